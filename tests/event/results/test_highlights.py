import pytest

from tests.day import Day
from tilehall import Game
from tilehall.errors import Refusal
from tilehall.event.hall.actions import phones
from tilehall.event.results import actions as results
from tilehall.event.results.highlights import Highlights
from tilehall.event.results.slips import Slip
from tilehall.event.settings.actions import replan
from tilehall.notation import gcg
from tilehall.store.event_file import EventFile

RECORD = """#player1 Bo Bo
#player2 Ann Ann
>Bo: AEINRST 8D RETAINS +66 66
>Ann: EEIOQUZ E5 QUI.EZO +140 140
>Ann: EEIOQUZ -- -140 0
>Bo: ADDGGOO - +0 66
>Ann: EEIOQUZ E7 Z.E +12 12
"""


@pytest.fixture
def table(tmp_path):
    day = Day(tmp_path / "day.tilehall", ["Ann", "Bo"], format="club")
    day.pair("Ann Bo")
    return day


def highlights(day):
    """Ann's and Bo's, as they are read back from the file."""
    with EventFile(day.file.path).reading() as event:
        result = event.rounds.get(1).tables[0].outcome
    return [result.highlights_of(day[name]) for name in ("Ann", "Bo")]


def test_a_correction_keeps_what_it_does_not_mention_whichever_way_round_it_is_typed(table):
    table.result("Ann 400 Bo 300", bingos=("2", "1"), best=("quartz 86", "70, jinxed"))
    table.result("Bo 310 Ann 400")
    assert highlights(table) == [(2, "QUARTZ", 86), (1, "JINXED", 70)]
    table.result("Bo 310 Ann 400", bingos=("", "0"), best=("-", ""))
    assert highlights(table) == [(0, "QUARTZ", 86), (1, "", 0)]
    assert table.result("Ann 400 Bo 310", best=("QUARTZ 86", "")).entry is None


@pytest.mark.parametrize(
    ("boxes", "reason"),
    [
        ({"best": ("QUARTZ 401", "")}, "more than the whole score"),
        ({"best": ("QUARTZ", "")}, "and then its score"),
        ({"best": ("PIZZAZZ 90", "")}, "cannot be made"),
        ({"best": ("Q 20", "")}, "cannot be made"),
        ({"best": ("ÉTÉ 20", "")}, "cannot be made"),
        ({"bingos": ("9", "")}, "too low for 9 bingos"),
        ({"bingos": ("two", "")}, "not a number of bingos"),
    ],
)
def test_nonsense_is_refused_beside_its_box(table, boxes, reason):
    with pytest.raises(Refusal, match=reason) as refused:
        table.result("Ann 400 Bo 300", **boxes)
    assert refused.value.field == f"{next(iter(boxes))}0"


def test_a_record_gives_them_without_the_plays_that_came_off(table):
    results.enter_record(table.file, 1, gcg.read(RECORD.encode()), table["Bo"])
    assert highlights(table) == [(0, "ZEE", 12), (1, "RETAINS", 66)]


@pytest.mark.parametrize("seated", ["Bo Ann", "Ann Bo", "Ann Bo Cy", "Cy Ann Bo"])
def test_a_game_on_screen_gives_each_their_own_wherever_the_starter_sat(tmp_path, seated):
    names = seated.split()
    day = Day(tmp_path / "day.tilehall", names)
    replan(day.file, boards=1)
    day.pair()
    first = names.index("Bo")
    game = Game.start(names, "home", tiles="AEINRSTEEIOQUZDOGDOGADOGDOGA", first=first)
    game = game.play("8D RETAINS").play("E7 Z.E").call_time()
    results.enter_game(day.file, 1, tuple(day[name] for name in names), game)
    result = day.event.rounds.get(1).tables[0].outcome
    found = [result.highlights_of(day[name]) for name in names[first:] + names[:first]]
    assert found[:2] == [(1, "RETAINS", 66), (0, "ZEE", 12)]


def test_two_slips_agree_whatever_words_they_name(table):
    table.slip("Ann 400 Bo 300", best=("QUARTZ 86", ""))
    table.slip("Bo 300 Ann 400", bingos=("1", ""), best=("JINXED 70", "QUARTS 68"))
    game = table.event.rounds.get(1).tables[0]
    assert game.stage in ("agreed", "done")
    result = game.result_from(game.slips[table["Bo"]])
    assert result.highlights == (Highlights(0, "QUARTZ", 86), Highlights(1, "JINXED", 70))


def test_a_scoresheet_that_comes_after_the_result_adds_them(table):
    table.result("Ann 12 Bo 66")
    players = table["Ann"], table["Bo"]
    phones.send_slip(table.file, 1, players, Slip(("12", "66")), "token", RECORD)
    assert highlights(table) == [(0, "ZEE", 12), (1, "RETAINS", 66)]
