"""The rule sheet says what is in force, in sentences that stand alone."""

from io import BytesIO

import pytest
from pypdf import PdfReader

from tilehall import Rules
from tilehall.event.prizes.prize import places
from tilehall.event.settings import actions as settings_actions
from tilehall.event.settings.formats import FORMATS
from tilehall.printing.documents import Order
from tilehall.printing.pdf import print_document
from tilehall.printing.rule_sheet import rule_sheet


def sheet(day):
    return " ".join(line for lines in rule_sheet(day.event).values() for line in lines)


@pytest.mark.parametrize("format", FORMATS)
def test_each_format_lists_its_prizes_and_fits_on_one_page(day, format):
    day = day(format=format, rounds=5)
    settings_actions.replan(day.file, prizes=places("$40", "a mug"), one_prize_each=True)
    assert "The prizes are $40 and a mug." in sheet(day)
    assert "A missed round is worth nothing." in sheet(day)
    assert len(PdfReader(BytesIO(print_document(day.file, "rules", "letter", Order()))).pages) == 1


@pytest.mark.parametrize(
    ("format", "rounds", "says"),
    [
        ("library", 2, "A challenge covers every word that the play made."),
        ("library", 2, "If you leave during a round, you get no bye for it."),
        ("library", 2, "(not counting exchanges)"),
        ("library", 2, "A tie is settled by lot."),
        ("club", 1, "Round 1: seeded."),
        ("club", 2, "Round 1: seeded. Round 2: by the chances of a prize."),
        ("club", 7, "Rounds 1 to 6: round robin. Round 7: by the chances of a prize."),
        ("club", 7, "goes more than 10 minutes over loses"),
        ("international", 7, "goes 10 minutes over loses"),
        ("school", 5, "Round 1: by lot. Rounds 2 to 5: Swiss."),
        ("library", 2, "The event has 2 rounds. Pairing is by lot."),
    ],
)
def test_the_sheet_says_what_the_format_does(day, format, rounds, says):
    assert says in sheet(day(format=format, rounds=rounds))


def test_the_sheet_mentions_a_tie_break_that_the_organiser_adds(day):
    settings_actions.change_rules((day := day()).file, Rules.preset("library", tie_break=True))
    assert "A tied game goes to whoever led" in sheet(day)
