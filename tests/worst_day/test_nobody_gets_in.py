"""Roles and codes are tried route by route in tests/web/test_roles.py."""

import csv
import io
import socket
from contextlib import ExitStack
from html.parser import HTMLParser
from zipfile import ZipFile

import pytest
from pypdf import PdfReader
from python_calamine import CalamineWorkbook

from tests.support import ELSEWHERE, Server
from tilehall.event.hall.actions import desk as hall_actions
from tilehall.event.hall.actions import phones
from tilehall.event.interchange.actions import importing
from tilehall.event.players.entrants import Newcomer
from tilehall.event.players.facts import Profile
from tilehall.event.prizes.prize import Prize
from tilehall.event.rulings import actions as rulings
from tilehall.event.settings import actions as settings_actions
from tilehall.event.standings.views.table import standings
from tilehall.notation import gcg
from tilehall.printing.documents import DOCUMENTS, Order
from tilehall.printing.pdf import print_document
from tilehall.web.server.app import ROUTERS
from tilehall.web.server.throttle import MOST_CONNECTIONS, Throttle

NAMES = [
    "<blink>Al</blink> \"'><blink x='",
    '#panic("x") $a$ *b* ] @c \\',
    "=HYPERLINK(A1)+Cy",
    "Di; 3 4; off 50;",
    "Ed\r\nEast\u2028\tJr",
    "{{ 7*7 }} ${a} $b %s {0}",
]
TIDIED = [*NAMES[:4], "Ed East Jr", NAMES[5]]


@pytest.fixture(params=["library", "club"])
def hostile(day, request):
    """A finished event, in which everything that people can type is awkward."""
    entrants = [Newcomer(name, "", Profile(rating=900, school=NAMES[0])) for name in NAMES]
    day = day(entrants, rounds=1, format=request.param)
    prizes = [Prize(place=place, gift=NAMES[at]) for place, at in enumerate((0, 2, 1), 1)]
    settings_actions.replan(day.file, title=NAMES[0] + NAMES[1], prizes=prizes)
    day.pair()
    for at, game in enumerate(day.event.rounds.missing):
        day.result(f"{game.players[0]} {300 + at} {game.players[1]} 200")
    rulings.warn(day.file, 1, NAMES[0])
    hall_actions.announce(day.file, NAMES[0])
    hall_actions.open_entries(day.file, True)
    phones.sign_up(day.file, NAMES[0], NAMES[0], "EEEEEEEE")
    hall_actions.invite(day.file, "helper", NAMES[0])
    return day


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(html)

    def handle_starttag(self, tag, _):
        self.tags.add(tag)

    def handle_data(self, text):
        self.text += text


def test_names_stay_text_in_every_page(hostile, home):
    event = hostile.event
    with Server(home, "serve", hostile.file.path, "--hall") as server, server.director() as desk:
        slug, table = desk.landing.split("/")[2], event.rounds.get().seats[1]
        known = {"slug": slug, "round": 1, "number": 1, "id": 1, "opponent": table.opponent(1)}
        links = (
            event.hall.codes[1][0],
            "EEEEEEEE",
            *(g.code for g in event.hall.guests.values()),
        )
        paths = {
            route.path.format(link=link, **known) + query
            for router in ROUTERS
            for route in router.routes
            if "GET" in route.methods and set(route.param_convertors) <= {"link", *known}
            if not route.path.endswith(("stream", "changes", "copy", "site"))
            for link in links
            for query in ("", "?show=standings", "?show=crosstable")
        }
        pages = [Page(desk.get(path).text) for path in paths]
        with ZipFile(io.BytesIO(desk.get(f"/events/{slug}/site").content)) as site:
            pages += [Page(site.read(name).decode()) for name in site.namelist()]
    assert not any("blink" in page.tags for page in pages)
    for name in TIDIED:
        assert sum(name in page.text for page in pages) > 10, name


def test_names_stay_text_on_paper(hostile):
    for kind in DOCUMENTS.keys() - {
        "schedule",
        "bracket",
        "report",
    }:  # these have tests of their own
        pdf = print_document(hostile.file, kind, "a4", Order(origin="http://192.0.2.7"))
        text = "".join("".join(p.extract_text() for p in PdfReader(io.BytesIO(pdf)).pages).split())
        everyone = kind in ("cards", "pairings", "slips", "scoresheets", "standings", "scorecards")
        for name in TIDIED if everyone else TIDIED[:2]:  # or as the event's title
            assert "".join(name.split()) in text, (kind, name)


def test_names_stay_text_in_every_export(hostile, home):
    with Server(home, "serve", hostile.file.path) as server, server.director() as desk:
        export = f"/events/{desk.landing.split('/')[2]}/export"
        files = {
            kind: desk.get(f"{export}/{kind}").content for kind in ("csv", "xlsx", "tsh", "tou")
        }
        game = desk.post("/games", data={"names": NAMES[3:5]}).json()["goto"]
        for move in ("ready", "pass", "resign"):
            desk.post(f"{game}/move", json={"kind": move})
        record = desk.get(f"{game}/gcg")
    assert {each.name for each in gcg.read(record.content).players} == set(TIDIED[3:5])
    assert record.headers["content-disposition"].count(";") == 1

    cells = [row[2] for row in csv.reader(io.StringIO(files["csv"].decode("utf-8-sig")))]
    assert set(cells[1:]) == {f"'{name}" if name[0] == "=" else name for name in TIDIED}
    book = CalamineWorkbook.from_filelike(io.BytesIO(files["xlsx"]))
    assert {
        row[2] for row in book.get_sheet_by_index(0, load_merged_cells=False).to_python()[1:]
    } == set(TIDIED)
    with ZipFile(io.BytesIO(files["xlsx"])) as sheets, ZipFile(io.BytesIO(files["tsh"])) as folder:
        assert not any(b"<f>" in sheets.read(name) for name in sheets.namelist())
        tsh = importing.imported({name: folder.read(name) for name in folder.namelist()})
    assert [each.name for each in tsh.players.entrants.values()] == TIDIED
    for event in (tsh, importing.imported({"a.tou": files["tou"]})):
        assert sorted(row.spread for row in standings(event).rows) == [
            -102,
            -101,
            -100,
            100,
            101,
            102,
        ]


def test_a_phone_with_many_connections_loses_only_its_own_oldest(home):
    with Server(home, "serve", "--hall") as server, server.phone(1) as other, ExitStack() as stack:
        assert other.get("/join").is_success
        held = [
            stack.enter_context(
                socket.create_connection((ELSEWHERE, server.port), 10, (ELSEWHERE, 0))
            )
            for _ in range(MOST_CONNECTIONS + 5)
        ]
        assert [each.recv(1) for each in held[:5]] == [b""] * 5
        held[-1].sendall(f"GET /join HTTP/1.1\r\nHost: {ELSEWHERE}\r\n\r\n".encode())
        assert held[-1].recv(15) == b"HTTP/1.1 200 OK"
        assert other.get("/join").is_success


def test_a_phone_that_asks_too_fast_waits_and_nobody_else_does(monkeypatch):
    waits, statuses = {}, []

    async def app(scope, receive, send):
        await send({"type": "http.response.start", "status": 200})

    async def send(message):
        statuses.append(message.get("status"))

    def ask(device):
        async def sleep(seconds):
            waits[device] = seconds

        monkeypatch.setattr("asyncio.sleep", sleep)
        with pytest.raises(StopIteration):
            queue({"type": "http", "client": (device, 1)}, None, send).send(None)

    monkeypatch.setattr("time.monotonic", lambda: 100)
    queue = Throttle(app)
    for _ in range(2000):
        ask("192.0.2.7")
    assert 429 in statuses
    ask("192.0.2.8")
    assert waits["192.0.2.8"] <= 0 < 20 < waits["192.0.2.7"]
    assert statuses[-1] == 200
