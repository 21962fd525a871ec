"""Every reader of files, with a small sample. Each returns what it read, or raises Refusal."""

from pathlib import Path

from tilehall.club.past.spreadsheets import Results, as_source
from tilehall.event.interchange.actions.importing import imported
from tilehall.event.interchange.views.crosstable import crosstable
from tilehall.event.sheets.result_tables import read_results
from tilehall.event.sheets.roster import read_roster
from tilehall.event.sheets.teams import read_teams
from tilehall.event.standings.views.table import every_division
from tilehall.notation import cgp, gcg
from tilehall.notation.report import steps
from tilehall.rules.replay import Replay
from tilehall.text import decode
from tilehall.words.reading import read_word_list

SAMPLES = Path(__file__).parents[1] / "samples"
DIVISION = """Able, Ann:AA000001 1600 2 3 0; 410 388 50; p12 1 2 0; team North School
Müller, Zoë 1500 1 0 3; 350 50 402; p12 2 0 1; penalty 0 0 -10
Cole, Cy 0 0 1 2; 50 401 377; p12 0 1 2; lifeg 12; class B; off -50
"""
CONFIG = """division A a.t
config event_name = "Café Open"
config max_rounds = 5
config spread_cap = [100, 150]
config reserved{'A'}[2] = 7
prize rank 1 a $100
"""
TOU = """*M12.04.2013 Spring
*A
                                      0
Ann Able             2410  +2  388   3 2001   1
Zoë Müller            350   1 2001   2 2402  +3
Cy Cole              2001   3 2401  +1  377   2
*** END OF FILE ***
"""


def record(data):
    found = gcg.read(data)
    assert gcg.write(gcg.read(written := gcg.write(found))) == written
    return found.players, steps(Replay(found))


def event(name, **others):
    def read(data):
        found = imported({name: data, **others})
        crosstable(found)
        rows = [row for view in every_division(found) for row in view.rows]
        return found.plan.title, [(row.name, row.wins, row.spread, row.new_rating) for row in rows]

    return read


def words(name):
    return lambda data: read_word_list(data, name).text


READERS = {
    "roster": (
        lambda data: read_roster(data).players,
        "Name,Phone\nAnn Able,555-0100\nZoë Müller,\n",
    ),
    "rated": (
        lambda data: read_roster(data, details=True).players,
        "Division,Name,Rating,Class\nA,Ann Able,1650,C\nB,Zoë Müller,unrated,\n",
    ),
    "teams": (
        lambda data: read_teams(data).players,
        "School,Team,Player 1,Player 2\nElm,Owls,Ann Able,Zoë Müller\nOak,,Cy Cole,\n",
    ),
    "results": (
        lambda data: [(row.players, row.scores) for row in read_results(data)],
        "Player,Score,Opponent,Opponent score\nAnn Able,350,Zoë Müller,312\n",
    ),
    "past": (
        lambda data: as_source("a.csv", Results(data).read()),
        "Date,Player,Score,Opponent,Opponent score\n2026-03-17,Ann Able,350,Zoë Müller,312\n",
    ),
    "gcg": (record, (SAMPLES / "short-game.gcg").read_text("utf-8").partition("\n")[2]),
    "cgp": (
        lambda data: list(cgp.read_positions(decode(data))),
        f"{'15/' * 7}7AT6{'/15' * 7} AT?/ 4/0 0\n",
    ),
    "tsh": (event("a.t"), DIVISION),
    "config": (event("config.tsh", **{"a.t": DIVISION.encode()}), CONFIG),
    "tou": (event("a.tou"), TOU),
    "words": (words("a.txt"), "AA\nAAH\nBLURP\nZORP\n"),
    "defined": (words("a.txt"), "Word,Meaning\nAA,a rock\nBLURP,a café\nZORP,a widget\n"),
}
GRAPHS = {kind: words(f"a.{kind}") for kind in ("kwg", "kbwg", "dawg")}
