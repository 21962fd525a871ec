"""A club's website, paper and spreadsheets: what they show, and whom they protect."""

import csv
import re
from contextlib import suppress
from datetime import date
from io import BytesIO
from random import Random
from types import SimpleNamespace
from zipfile import ZipFile

import pytest
from pypdf import PdfReader

from tests.club.keeping import Secretary
from tilehall.cli import run
from tilehall.club.actions import games, history, members, settings
from tilehall.club.actions.erasing import erase
from tilehall.club.facts import Game, GamesSet, Matched, NightSet
from tilehall.club.glicko import Rating
from tilehall.club.views.chart import rating_chart
from tilehall.errors import Refusal
from tilehall.event.results.highlights import Highlights
from tilehall.printing import live_site
from tilehall.printing.club import site
from tilehall.store.club_file import ClubFile
from tilehall.store.event_catalog import EventCatalog
from tilehall.web.server.site_writer import SiteWriter


@pytest.fixture
def club(tmp_path):
    """Ann is a child, and her surname is wherever a secretary could type it."""
    club = Secretary(tmp_path / "club.tilehall", ["Ann Quartz", "Bo <b>Best", "=Cy", "Anny Kwarts"])
    members.set_status(club.file, club["Anny"], child=True)
    settings.change_settings(club.file, "The Quartz Circle", least_games=1)
    settings.set_season(club.file, date(2020, 1, 1), "Kwarts Memorial")
    words = Highlights(0, "QUARTZ", 90), Highlights(1, "RETINAS", 70)
    club.add(
        NightSet(1, date(2020, 1, 7), "Quartz's Cup"),
        GamesSet(1, (Game((1,), (1, 2), (400, 300), None, words),)),
    )
    club.night("2020-01-14", "Anny 350 =Cy 360", "Bo 310 =Cy 310")
    members.merge(club.file, club["Anny"], club["Ann Quartz"])
    return club


def pages_in(folder):
    return {path.name: path.read_text("utf-8") for path in folder.glob("*.html")}


def text_of(path):
    if path.suffix == ".pdf":
        return " ".join(page.extract_text() for page in PdfReader(path).pages)
    if path.suffix == ".xlsx":
        with ZipFile(BytesIO(path.read_bytes())) as book:
            return b"".join(map(book.read, book.namelist())).decode()
    return str(pages_in(path)) if path.is_dir() else path.read_text("utf-8")


@pytest.mark.parametrize(
    "line",
    [
        "export site www",
        "export csv table.csv",
        "export games games.csv",
        "export xlsx club.xlsx",
        "print season season.pdf",
        "print cards cards.pdf --address 192.0.2.7",
    ],
)
def test_nothing_public_has_a_childs_surname(club, tmp_path, line):
    verb, kind, name, *options = line.split()
    assert run(["club", verb, str(club.file.path), kind, str(tmp_path / name), *options]) == 0
    text = text_of(tmp_path / name)
    assert "Ann Q." in text
    assert not re.search("quartz|kwarts", text, re.IGNORECASE)
    has_codes = club.club.members.get(1).code in text.replace("-", "")
    assert has_codes == (kind == "cards")


def test_the_secretary_may_export_full_names_and_formulas_stay_text(club, tmp_path):
    out = tmp_path / "games.csv"
    assert run(["club", "export", str(club.file.path), "games", str(out), "--full-names"]) == 0
    _, first, second, _ = csv.reader(out.read_text("utf-8-sig").splitlines())
    assert first[:5] == ["2020-01-07", "Ann Quartz", "400", "Bo <b>Best", "300"]
    assert first[8:] == ["QUARTZ", "90", "1", "RETINAS", "70"]
    assert second[3] == "'=Cy"


def test_every_link_leads_to_a_page_and_names_stay_text(club):
    pages = site.pages(club.club)
    links = {link for page in pages.values() for link in re.findall(r'<a href="(.*?)"', page)}
    assert links <= pages.keys()
    assert {"member-1.html", "night-2.html", "table-2020-01-01.html"} <= links
    assert "Bo &lt;b&gt;Best" in pages["index.html"]
    assert not any("<b>Best" in page for page in pages.values())
    assert "RETINAS" in pages["records.html"]


def test_erasing_reaches_the_sites_folder(club, tmp_path):
    path, folder = str(club.file.path), tmp_path / "www"
    assert run(["club", "site", path, str(folder)]) == 0
    assert "Best</a>" in pages_in(folder)["member-1.html"]
    assert run(["erase", path, "Bo", "--yes"]) == 0
    pages = pages_in(folder)
    assert "member-2.html" not in pages
    assert not re.search("Bo &lt;|member-2", str(pages))
    assert "Erased person" in pages["night-1.html"]


def test_erasing_at_the_desk_reaches_the_site_of_an_event_that_is_not_open(club, day, tmp_path):
    event = day(["Bo Best", "Di"], format="club")
    event.play("1 400 2 300")
    live_site.start(event.file, tmp_path / "www")
    club.add(NightSet(3, date(2020, 2, 4), path=event.file.path.name), Matched(3, ((1, 2),)))
    assert "Bo Best" in text_of(tmp_path / "www")

    def turns():
        erase(club.file, 2, sure=True)
        yield from (False, True)

    stop = turns()
    SiteWriter(EventCatalog()).keep_writing(SimpleNamespace(wait=lambda _: next(stop)))
    assert "Bo Best" not in text_of(tmp_path / "www")


def test_a_site_kept_through_any_changes_is_the_one_that_the_file_gives_afresh(tmp_path):
    """So nothing stale is left in the folder, or in what the club has worked out."""
    club = Secretary(tmp_path / "club.tilehall", "Ann Bo Cy Di Ed Flo Gus Hal Ida")
    file, chance, folder = club.file, Random(3), tmp_path / "www"
    live_site.start(file, folder)

    def anyone():
        return chance.choice(list(club.club.members.all))

    def a_night():
        return chance.choice([*club.club.nights, 1])

    def a_day():
        return date(chance.randint(2020, 2021), chance.randint(1, 12), 1)

    def scores():
        return chance.randint(200, 500), chance.randint(200, 500)

    def attempt(change):
        with suppress(Refusal):
            change()
            live_site.refresh(file)
            with ClubFile(file.path).reading() as afresh:
                assert pages_in(folder) == site.pages(afresh)

    changes = [
        lambda: games.add_game(file, a_day(), (anyone(), anyone()), scores()),
        lambda: games.add_game(file, a_night(), (anyone(), anyone()), scores()),
        lambda: games.correct_game(file, a_night(), (1,), scores()),
        lambda: games.move_night(file, a_night(), a_day()),
        lambda: members.merge(file, anyone(), anyone()),
        lambda: members.set_status(file, anyone(), guest=chance.random() < 0.5),
    ]
    for change in [changes[0]] * 5 + changes * 4:
        attempt(change)
        if chance.random() < 0.6 and len(club.club.log) > 6:
            attempt(lambda: history.undo(file, len(club.club.log) - chance.randrange(2)))
    attempt(lambda: erase(file, anyone(), sure=True))
    undone = {type(club.club.log[number - 1].facts[0]).__name__ for number in club.club.undone}
    assert {"Merged", "GamesSet", "NightSet"} <= undone


def test_a_chart_keeps_its_band_within_the_grid_and_needs_two_dates():
    first = date(2020, 1, 7), Rating(1500, 200)
    chart = rating_chart([first, (date(2021, 1, 7), Rating(1650, 90))])
    assert [level for _, level in chart.levels] == [1300, 1400, 1500, 1600, 1700, 1800]
    assert chart.line == "0.0,60.0 100.0,30.0"
    assert chart.band == "0.0,20.0 100.0,12.0 100.0,48.0 0.0,100.0"
    assert rating_chart([first, first]) is None
