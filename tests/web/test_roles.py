"""Every route, tried as every role."""

import re

import httpx
import pytest

from tests.support import Server
from tilehall.web.access import Role
from tilehall.web.app import ROUTERS

ROUTES = [route for router in ROUTERS for route in router.routes]
EVERYONE = {"stranger", "spectator", "player", "other player", "director"}


def who_may(method, path):
    if path == "/join":
        return EVERYONE
    if path.startswith("/play/"):
        players = {"player", "other player"}
        return players | {"spectator", "director"} if method == "GET" else players
    return {"director"}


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


def test_every_route_states_who_may_use_it():
    for route in ROUTES:
        assert route.tags, route.path
        assert set(route.tags) <= set(Role), route.path


def test_every_route_as_every_role(server, desk, phone, codes):
    player, other, spectator = codes
    event = desk.landing.removesuffix("/rounds/2")
    with httpx.Client(base_url=server.origin, trust_env=False) as keyless:
        roles = {
            "spectator": (phone, spectator),
            "player": (phone, player),
            "other player": (phone, other),
            "stranger": (keyless, "22222222"),
            "director": (desk, spectator),
        }
        for route in sorted(ROUTES, key=lambda route: route.path == "/quit"):
            (method,) = route.methods
            for role, (client, code) in roles.items():
                path = route.path.replace("/events/{slug}", event).replace("{code}", code)
                path = re.sub(r"{\w+}", "1", path.replace("{kind}", "csv"))
                with client.stream(method, path) as response:
                    status = response.status_code
                admitted = status in (200, 422)
                assert admitted or status in (303, 403, 404, 429), (role, path, status)
                assert admitted == (role in who_may(method, route.path)), (role, method, path)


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
    assert phone.post("/join", data={"code": "x" * 5000}).status_code == 413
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
