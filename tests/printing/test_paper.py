from io import BytesIO

import pytest
from pypdf import PdfReader

from tests.day import Day
from tilehall import Rules
from tilehall.cli import run
from tilehall.event.players import actions as players
from tilehall.event.playoffs.actions import plan_playoff
from tilehall.event.prizes.prize import places
from tilehall.event.rulings import actions as rulings
from tilehall.event.settings import actions as settings_actions
from tilehall.event.settings.words import WordsChoice
from tilehall.printing.documents import DOCUMENTS, Order
from tilehall.printing.pdf import print_document

MARKUP = '#panic("x") *b* $y$ <i>'
ORDER = Order(origin="http://192.0.2.7:8453")


@pytest.fixture
def day(day):
    day = day("Ann Łucja Cy Di Ed", rounds=1)
    day.play("Ann 400 Łucja 350", "Cy 300 Di 200", bye="Ed")
    players.rename(day.file, day["Ann"], MARKUP)
    settings_actions.replan(day.file, title=MARKUP, prizes=places(MARKUP, "$20"))
    rulings.penalise(day.file, day["Di"], 5, "whistling")
    return day


def pages(day, document, paper="letter"):
    pdf = PdfReader(BytesIO(print_document(day.file, document, paper, ORDER)))
    return [" ".join(page.extract_text().split()) for page in pdf.pages]


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("document", sorted(DOCUMENTS.keys() - {"schedule", "report"}))
def test_each_document_has_its_pages_and_keeps_text_as_text(day, document, paper):
    if document == "bracket":
        plan_playoff(day.file, top=4, best_of=3, third_place=True)
    found = pages(day, document, paper)
    assert len(found) == {"pairings": 2, "scoresheets": 4, "certificates": 2}.get(document, 1)
    assert MARKUP in found[0]
    assert "whistling" not in str(found)


def test_documents_say_what_the_event_does(day):
    assert "Ed bye Łucja 1" in pages(day, "pairings")[1]
    assert "2 Łucja 350 350" in pages(day, "standings")[0]
    assert "Łucja 2nd place: 350 points" in pages(day, "certificates")[1]


def test_a_schedule_is_by_round_and_by_player(tmp_path):
    day = Day(tmp_path / "club.tilehall", [MARKUP, "Bo", "Cy"], rounds=3, format="club")
    settings_actions.replan(day.file, first_method="round-robin")
    by_round, by_player = pages(day, "schedule")
    assert by_round.count("(starts)") == by_round.count("Bye") == by_round.count(MARKUP) == 3
    assert by_player.count("bye") == by_player.count(MARKUP) == 3


def test_standings_are_printed_as_they_were_after_a_round(day):
    settings_actions.replan(day.file, rounds=2)
    day.pair()
    pdf = PdfReader(BytesIO(print_document(day.file, "standings", "a4", Order(1))))
    assert "Standings after round 1" in pdf.pages[0].extract_text()
    assert "Standings during round 2" in pages(day, "standings")[0]


def test_a_scorecard_holds_a_long_name_whole(day):
    name = " ".join(["Wolfeschlegel"] * 7)
    players.rename(day.file, day["Cy"], name)
    assert f"lost to {name}" in " ".join(pages(day, "scorecards"))


def test_the_rule_sheet_follows_the_rules_in_force(day):
    before = pages(day, "rules")[0]
    changed = Rules.preset("library", clock=900, failed_challenge="points a play")
    settings_actions.change_rules(day.file, changed)
    settings_actions.choose_words(day.file, WordsChoice("open", refuse="OK"))
    after = " ".join(pages(day, "rules"))
    for words in ("loses a turn", "4th edition", "nine letters"):
        assert (words in before, words in after) == (True, False)
    for words in ("gains 5 points", "has 15 minutes", "OK refused"):
        assert (words in before, words in after) == (False, True)


def test_the_site_has_the_results_and_replaces_only_its_own_pages(day, tmp_path):
    export = ["export", str(day.file.path), "site", str(folder := tmp_path / "www")]
    assert (run(export), run(export)) == (0, 0)
    site = {page.name: page.read_text(encoding="utf-8") for page in folder.iterdir()}
    assert sorted(site) == ["index.html", "round-1.html"]
    assert all("Łucja" in text and "&lt;i&gt;" in text for text in site.values())
    assert not any("<i>" in text or "whistling" in text for text in site.values())
    (folder / "index.html").write_text("The library's own home page")
    assert (run(export), (folder / "index.html").read_text()) == (2, "The library's own home page")
