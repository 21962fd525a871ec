import re

import pytest

from tests.support import Server
from tilehall.event.players import actions as players
from tilehall.store.event_file import EventFile
from tilehall.web.server.app import ROUTERS

ROUTES = [
    (min(route.methods), route.path)
    for router in ROUTERS
    for route in router.routes
    if not re.search("{(code|link|preset)}|^/hall", route.path)
]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("home")) as server:
        yield server


@pytest.fixture
def desk(server):
    with server.director() as client:
        yield client


@pytest.fixture
def opened(desk, day):
    day = day()
    day.pair("Ann Bo", "Cy Di")
    day.home = desk.post("/open", data={"path": f'"{day.file.path}"'}).json()["goto"]
    day.club = desk.post("/clubs", data={"name": "Club"}).json()["goto"]
    return day


def address(day, path):
    path = path.replace("/clubs/{club_slug}", day.club)
    return re.sub(r"{\w+}", "1", path.replace("/events/{slug}", day.home).replace("{kind}", "csv"))


@pytest.mark.parametrize(
    "headers",
    [{"Origin": "http://example.org"}, {"Origin": "null"}, {"Host": "example.org"}],
)
def test_another_site_cannot_drive_the_desk(desk, opened, headers):
    response = desk.post(f"{opened.home}/players", data={"name": "Eve"}, headers=headers)
    assert (response.status_code, "Eve" in opened.totals) == (403, False)


def test_every_route_answers_an_empty_or_odd_form_in_words(desk, opened):
    fields = "name path text title player players revision rounds minutes table score0 first kind"
    for method, path in ROUTES:
        if path.endswith(("quit", "changes")):
            continue
        for value in ("", "-1", "9" * 30, "\0é"):
            form = dict.fromkeys(fields.split(), value) if method == "POST" else None
            response = desk.request(method, address(opened, path), data=form)
            assert response.status_code in (200, 422), (path, value)
            if form and response.status_code == 422:
                assert response.json()["error"].endswith((".", "?"))


def test_names_stay_text_on_every_page(desk, opened):
    players.rename(opened.file, opened["Ann"], "<i>x</i>")
    desk.post(f"{opened.home}/settings", data={"title": "<i>x</i>", "rounds": 2, "minutes": 60})
    pages = [
        desk.get(address(opened, path))
        for how, path in ROUTES
        if how == "GET" and "changes" not in path
    ]
    pages = [page.text for page in pages if "html" in page.headers["content-type"]]
    assert sum("&lt;i&gt;x" in page for page in pages) > 10
    assert not any("<i>x" in page for page in pages)


def test_a_saved_copy_opens_whole_and_can_be_restored(desk, opened, tmp_path):
    copy = tmp_path / "copy.tilehall"
    copy.write_bytes(desk.get(f"{opened.home}/copy").content)
    with EventFile(copy).reading() as event:
        assert event.log == opened.event.log
    opened.result("Ann 300 Bo 200")
    desk.post(f"{opened.home}/restore", data={"path": str(copy)}).raise_for_status()
    assert opened.totals["Ann"] == 0


def test_the_folders_can_be_browsed_and_what_was_opened_is_recent(desk, opened, tmp_path):
    assert "day.tilehall" in desk.get("/open", params={"folder": str(tmp_path)}).text
    assert opened.home in desk.get("/").text
    (tmp_path / "notes.txt").write_text("not an event")
    refused = desk.post("/open", data={"path": str(tmp_path / "notes.txt")})
    assert "not a Tilehall event" in refused.json()["error"]
