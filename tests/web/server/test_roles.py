"""Every route, tried as every role."""

import re
from collections import defaultdict
from io import BytesIO
from zipfile import ZipFile

import httpx
import pytest

from tests.support import Server
from tilehall.event.hall.actions import desk as hall_actions
from tilehall.event.hall.actions import phones
from tilehall.event.results.slips import Slip
from tilehall.event.rulings import actions as rulings
from tilehall.store.club_file import ClubFile
from tilehall.store.event_file import EventFile
from tilehall.web.server.access import Role
from tilehall.web.server.app import ROUTERS

ROUTES = [route for router in ROUTERS for route in router.routes]
IN_THE_HALL = {"spectator", "player", "other player", "entrant", "applicant", "helper", "station"}
EVERYONE = IN_THE_HALL | {"stranger", "director"}


def who_may(method, path):
    """The director is given a spectator's code, and so opens what that does."""
    if path in ("/join", "/judge") or path.startswith(("/table/", "/hall/")):
        return EVERYONE
    if path.startswith("/play/"):
        players = {"player", "other player"}
        return players | {"spectator", "director"} if method == "GET" else players
    if path.startswith("/me/"):
        return (
            {"entrant", "applicant"} if path in ("/me/{link}", "/me/{link}/stream") else {"entrant"}
        )
    return {path.split("/")[1]} if "{link}" in path else {"director"}


@pytest.fixture
def server(home):
    with Server(home, "demo", "--hall") as server:
        yield server


@pytest.fixture
def desk(server):
    with server.director() as desk:
        yield desk


@pytest.fixture
def phone(server):
    with server.phone() as phone:
        yield phone


@pytest.fixture
def codes(desk):
    """For each side, and then for spectators."""
    page = desk.get(desk.post(f"{desk.landing}/tables/1/screen").json()["goto"]).text
    first, second, _shared, watch = re.findall(r'class="code">(.*?)<', page)
    return [code.replace("-", "") for code in (first, second, watch)]


@pytest.fixture
def file(server, home):
    return EventFile(next(home.glob("*.tilehall")))


@pytest.fixture
def links(file):
    hall_actions.open_entries(file, True)
    phones.sign_up(file, "Eve", "555-0100", "EEEEEEEE")
    for job in ("helper", "station"):
        hall_actions.invite(file, job, "Hal")
    with file.reading() as event:
        found = {guest.job: guest.code for guest in event.hall.guests.values()}
        entrant = event.hall.codes[event.rounds.missing[1].players[0]][0]
    return found | {"entrant": entrant, "applicant": "EEEEEEEE"}


def test_every_route_states_who_may_use_it():
    for route in ROUTES:
        assert route.tags, route.path
        assert set(route.tags) <= set(Role), route.path


def test_every_route_as_every_role(server, desk, phone, codes, file, links):
    player, other, spectator = codes
    slug = desk.landing.split("/")[2]
    club = desk.post("/clubs", data={"name": "Club"}).json()["goto"].split("/")[2]
    with httpx.Client(base_url=server.origin, trust_env=False) as keyless:
        roles = {
            "spectator": (phone, spectator),
            "player": (phone, player),
            "other player": (phone, other),
            **{role: (phone, code) for role, code in links.items()},
            "stranger": (keyless, "22222222"),
            "director": (desk, spectator),
        }
        # These would take away what the other tries need.
        last = ("/events/{slug}/players/{id}/relink", "/games/{code}/revoke", "/quit")
        for route in sorted(ROUTES, key=lambda r: last.index(r.path) if r.path in last else -1):
            (method,) = route.methods
            for role, (client, code) in roles.items():
                known = {"slug": slug, "code": code, "link": code, "kind": "csv", "preset": "club"}
                known["club_slug"] = club
                path = route.path.format_map(defaultdict(lambda: "1", known))
                with client.stream(method, path) as response:
                    status = response.status_code
                admitted = status in (200, 422)
                assert admitted or status in (303, 403, 404, 429), (role, path, status)
                assert status != 429 or role == "stranger", (role, path)
                assert admitted == (role in who_may(method, route.path)), (role, method, path)


def test_a_link_acts_for_its_own_player_only(phone, file, links):
    with file.reading() as event:
        me = event.hall.links[links["entrant"]].number
        other = next(game for game in event.rounds.missing if me not in game.players)
    slip = {"score0": 300, "score1": 200, "token": "t"}
    reply = phone.post(f"/me/{links['entrant']}/2/{other.players[0]}/slip", data=slip)
    assert "not in the pairings" in reply.json()["error"]


def test_no_page_for_the_hall_shows_a_code_a_contact_or_a_reason(desk, phone, file, links, codes):
    rulings.warn(file, 1, "whistling")
    with file.reading() as event:
        secrets = {*event.hall.links, *codes, "whistling", "555-0100"}
    event = desk.landing.removesuffix("/rounds/2")
    lists = event.replace("events", "hall")
    homes = {f"/me/{links[role]}" for role in ("entrant", "applicant")}
    homes |= {f"/{job}/{links[job]}" for job in ("helper", "station")}
    for path in ("/join", lists, f"{lists}?show=standings", f"{lists}/wall", *homes):
        text = phone.get(path).raise_for_status().text.replace("-", "")
        assert {each for each in secrets if each.replace("-", "") in text} <= {path[-8:]}, path
    for path in ("site", "export/xlsx"):
        with ZipFile(BytesIO(desk.get(f"{event}/{path}").content)) as files:
            text = b"".join(map(files.read, files.namelist())).decode()
        assert not [each for each in secrets if each in text]


def test_an_event_is_closed_to_the_hall_until_it_is_opened(desk, phone, day):
    day = day()
    slug = desk.post("/open", data={"path": str(day.file.path)}).json()["goto"].split("/")[-1]
    pages = (f"/hall/{slug}", f"/me/{day.code('Ann')}")
    assert [phone.get(page).status_code for page in pages] == [403, 404]
    desk.post("/hall", data={"open": True, "event": slug})
    assert [phone.get(page).status_code for page in pages] == [200, 200]
    desk.post("/hall", data={"open": False, "event": slug})
    other = f"/hall/{desk.landing.split('/')[2]}"
    assert [phone.get(page).status_code for page in (*pages, other)] == [403, 404, 200]


def test_a_club_stays_closed_to_the_hall_even_while_its_night_is_open(desk, phone, home):
    club = desk.post("/clubs", data={"name": "Tuesday"}).json()["goto"].split("/")[2]
    desk.post(f"/clubs/{club}/members", data={"names": "Ann\nBo"})
    with ClubFile(home / "Tuesday.tilehall").reading() as state:
        ann, bo = (each.code for each in state.members.all.values())
    desk.post("/hall", data={"open": True, "event": club})
    assert phone.get(f"/me/{ann}").status_code == 404
    night = desk.post(f"/clubs/{club}/tonight", data={"here": [1, 2]}).json()["goto"].split("/")[2]
    desk.post("/hall", data={"open": True, "event": night})
    for path in (f"/me/{ann}", f"/hall/{night}", f"/hall/{night}/wall", "/join"):
        page = phone.get(path).raise_for_status().text
        assert "/clubs/" not in page and bo not in page.replace("-", ""), path
    for path in (f"/hall/{club}", f"/hall/{club}/wall", f"/events/{club}", f"/clubs/{club}/table"):
        assert phone.get(path).status_code in (403, 404), path


def test_after_quitting_the_desk_offers_to_open_the_hall_again(server, desk, file):
    desk.post("/quit")
    server.process.communicate()
    server.arguments = ["serve", str(file.path)]
    server.start()
    assert "Open it again" in desk.get(desk.landing).text


def test_a_games_code_can_be_revoked(desk, phone, codes):
    desk.post(f"/games/{codes[0]}/revoke").raise_for_status()
    assert [phone.get(f"/play/{code}").status_code for code in codes] == [404, 200, 200]


def test_only_the_side_on_turn_moves_and_each_sees_one_rack(phone, codes):
    for code in codes[:2]:
        phone.post(f"/play/{code}/move", json={"kind": "ready"})
    views = [phone.post(f"/play/{code}/rack").json() for code in codes[:2]]
    turn = views[0]["turn"]
    pages = [phone.get(f"/play/{code}").text for code in codes]
    assert [[view["rack"] in page for view in views] for page in pages] == [
        [True, False],
        [False, True],
        [False, False],
    ]
    assert [[code in page for code in codes].count(True) for page in pages] == [1, 1, 1]
    replies = [
        phone.post(f"/play/{codes[n]}/move", json={"kind": "pass"}) for n in (1 - turn, turn)
    ]
    assert [reply.status_code for reply in replies] == [422, 200]
    verdict = phone.post(f"/play/{codes[0]}/verdict", json={"good": True, "seen": 1})
    assert "for an official" in verdict.json()["error"]


def test_the_preview_says_why_and_treats_true_and_false_words_alike(phone, codes):
    def preview(tiles):
        return phone.post(f"/play/{codes[0]}/preview", json={"tiles": tiles}).json()

    assert preview({112: "A", 113: "T"}) == {"score": 4, "words": ["AT"]}
    assert preview({112: "L", 113: "T"}) == {"score": 4, "words": ["LT"]}
    assert "centre" in preview({0: "A", 1: "T"})["illegal"]
    assert "one row" in preview({112: "A", 128: "T"})["illegal"]
    assert "off the board" in preview({-1: "A"})["illegal"]
    assert "one letter" in preview({112: "AT"})["illegal"]


def test_the_key_is_no_use_from_the_hall(server, desk, phone):
    phone.cookies.update(dict(desk.cookies))
    for headers in ({}, {"Host": f"127.0.0.1:{server.port}"}):
        response = phone.get("/hall", params={"key": server.link.split("=")[-1]}, headers=headers)
        assert response.status_code == 403
    assert phone.get("/").headers["location"] == "/join"
    assert phone.get("/join", headers={"Host": "example.org"}).status_code == 403


def test_guessing_codes_is_slowed_and_large_requests_are_refused(desk, phone, codes):
    assert phone.post("/join", data={"code": f"{codes[0][:4]} {codes[0][4:].lower()}"}).json()[
        "goto"
    ]
    assert phone.post("/join", data={"code": "x" * 25_000}).status_code == 413
    statuses = [phone.get(f"/play/{n}").status_code for n in range(11)]
    assert statuses == [404] * 10 + [429]
    assert desk.get(f"/play/{codes[0]}").status_code == 200


def test_the_hall_is_closed_until_opened_and_stays_open_through_a_crash(home):
    def phone_gets_in():
        with server.phone() as phone:
            try:
                return phone.get("/join").status_code == 200
            except httpx.ConnectError:
                return False

    with Server(home) as server:
        with server.director() as desk:
            assert not phone_gets_in()
            desk.post("/hall", data={"open": True})
            assert phone_gets_in()
        server.kill()
        server.start()
        with server.director() as desk, server.phone() as connected:
            assert connected.get("/join").status_code == 200
            desk.post("/hall", data={"open": False})
            assert (connected.get("/join").status_code, phone_gets_in()) == (403, False)


def test_one_dead_code_locks_nobody_out_and_the_new_one_works_at_once(phone, file, links):
    with file.reading() as event:
        player = event.hall.links[links["entrant"]].number
    hall_actions.relink(file, player)
    for _ in range(12):
        reply = phone.post(f"/me/{links['entrant']}/call", data={"token": "call"})
        assert (reply.status_code, reply.json()["declined"]) == (404, False)
    assert "no longer in use" in reply.json()["error"]
    with file.reading() as event:
        assert phone.get(f"/me/{event.hall.codes[player][0]}").status_code == 200


def test_a_result_says_which_helper_typed_or_accepted_it(desk, phone, file, links):
    with file.reading() as event:
        typed, accepted, *_ = event.rounds.missing
        helper = event.hall.links[links["helper"]].number
    address = f"/helper/{links['helper']}/rounds/2"
    phones.send_slip(file, 2, accepted.players, Slip(("300", "200")), "slip")
    first, second = accepted.players
    phone.post(f"{address}/accept", data={"first": first, "second": second, "seen": "slip"})
    phone.post(f"{address}/result", data={"table": typed.table, "score0": 300, "score1": 200})
    with file.reading() as event:
        games = [event.rounds.get(2).at(game.table) for game in (typed, accepted)]
    assert [game.outcome.helper for game in games] == [helper, helper]
