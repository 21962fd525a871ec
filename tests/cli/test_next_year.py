from datetime import date
from pathlib import Path

import pytest

from tilehall.event.start.titles import next_title
from tilehall.store.event_file import EventFile

NEXT = date.today().year + 1
ROSTER = """Name,Rating,School,Games
Ann Power,1500,Oak,10
Bo Baker,1400,Oak,
Cy Cole,1300,Elm,
Di Dunne,1200,Elm,
"""


def state(name):
    with EventFile(Path(name)).reading() as event:
        return event


def play_out(tilehall, name, rounds):
    """The first in the alphabet wins every game."""
    for _ in range(rounds):
        for game in tilehall(f"pair {name} --json")["games"]:
            winner, loser = sorted(game["players"])
            tilehall(f'result {name} "{winner}" 400 "{loser}" 300')


def site(tilehall, name):
    tilehall(f"export {name} site {name}-site")
    return "".join(page.read_text() for page in Path(f"{name}-site").glob("*.html"))


@pytest.mark.parametrize(
    ("title", "following"),
    [
        ("Spring Open 2030", "Spring Open 2031"),
        ("Spring Open 2019", "Spring Open 2030"),
        ("League 2029-30", "League 2030-31"),
        ("League 2029/2030", "League 2030/2031"),
        ("The 10th Annual Cup, 5th May", "The 11th Annual Cup, 5th May"),
        ("Room 12030", "Room 12030"),
    ],
)
def test_a_title_moves_its_year_on(title, following):
    assert next_title(title, 2030) == following


def test_next_year_has_the_settings_and_new_ratings_but_nothing_that_happened(tilehall):
    Path("roster.csv").write_text(ROSTER)
    Path("words.txt").write_text("AA\nZZZ\n" + "\n".join(a + b for a in "BCDFG" for b in "AEIOU"))
    tilehall(f"new old --format club --rounds 3 --seed 5 --title 'Cup {NEXT}' --words words.txt")
    tilehall("add old roster.csv")
    tilehall("set old --date 2027-03-06 --cap 150 --prize '1st: $9' --prize 'Best word: a pen'")
    tilehall("plan old '1- round robin'")
    play_out(tilehall, "old", 3)
    tilehall("playoff old --top 2 --best-of 1")
    play_out(tilehall, "old", 1)
    rated = tilehall("standings old --json")["divisions"][0]["standings"]

    tilehall("new new --like old --players")
    old, new = state("old"), state("new")
    assert (new.plan.title, new.plan.date, new.rounds.all) == (f"Cup {NEXT + 1}", "", [])
    assert new.plan.seed != old.plan.seed
    for setting in ("rounds", "caps", "prizes", "steps"):
        assert getattr(new.plan, setting) == getattr(old.plan, setting)
    assert (new.rules, new.playoffs.planned) == (old.rules, old.playoffs.planned)
    entered = tilehall("players new --json")["players"]
    assert {each["name"]: each["rating"] for each in entered} == {
        each["name"]: each["new_rating"] for each in rated
    }
    assert [each["games"] for each in entered] == [14, None, None, None]
    assert not set(map(str, new.hall.codes.values())) & set(map(str, old.hall.codes.values()))
    Path("old").unlink()
    tilehall("judge ZZZ --words new")

    tilehall("new short --like new --rounds 2 --seed 9")
    short = state("short")
    assert (short.plan.rounds, short.plan.seed, short.players.entrants) == (2, 9, {})
    assert f'{NEXT}</td><td class="name"><bdi>Ann Power' in site(tilehall, "short")
    tilehall("set short --no-name-past-winners")
    assert "Ann" not in site(tilehall, "short")

    tilehall("new library --like new --format library --players")
    assert "library format" in tilehall.err
    assert state("library").plan.ranking == "points"
    assert state("library").plan.prizes == old.plan.prizes


def test_children_playing_singly_keep_their_surnames_this_year_and_next(tilehall):
    Path("roster.csv").write_text(ROSTER.replace("1400,Oak", "1400,").replace("Cole", "Cole (5th)"))
    tilehall("new old --format school --singles --rounds 2")
    tilehall("add old roster.csv")
    tilehall("set old --teams", status=2)
    play_out(tilehall, "old", 2)
    winner, loser = sorted(tilehall("pairings old --json")["games"][0]["players"])
    tilehall(f'result old "{winner}" 400 "{loser}" 300 --best "BAKER 40" "POWER 30"')
    shown = site(tilehall, "old")
    assert "Ann P." in shown
    assert "<h2>Schools</h2>" in shown
    tilehall("export old csv old.csv")
    tilehall("export old tsh tsh")
    tilehall("import tsh back")
    assert not state("back").plan.teams

    tilehall("erase old 'Di Dunne' --yes")
    tilehall("new new --like old --players")
    assert [each["name"] for each in tilehall("players new --json")["players"]] == [
        "Ann Power",
        "Bo Baker",
        "Cy Cole",
    ]
    tilehall("new club --like old --format club")
    assert "Ann P." in site(tilehall, "club")
    shown += "".join(site(tilehall, each) for each in ("back", "new", "club"))
    shown += Path("old.csv").read_text()
    assert not [each for each in ("power", "baker", "cole", "dunne") if each in shown.lower()]

    tilehall("erase club 'Ann Power' --yes")
    assert b"Ann" not in Path("club").read_bytes()
    assert "Past winners" not in site(tilehall, "club")


def test_teams_cannot_go_on_to_an_event_for_single_players(tilehall):
    tilehall("new old --format school")
    tilehall("add old --name 'Ann Able & Bo Baker'")
    tilehall("new new --like old --format club --players", status=2)
    tilehall("new new --players", status=2)
    assert not Path("new").exists()


def test_a_tie_for_a_side_prize_does_not_cost_the_event_its_winner(tilehall):
    tilehall("new old --rounds 1")
    tilehall("set old --prize '$9' --prize 'Most bingos: a pen'")
    tilehall("add old --name Ann --name Bo")
    tilehall("pair old")
    tilehall("result old Ann 400 Bo 300 --bingos 1 1")
    tilehall("new new --like old")
    assert "tie" not in tilehall.err
    assert [each.name for each in state("new").prizes.past] == ["Ann"]
    assert tilehall("award old 'Most bingos' Bo").startswith("Most bingos goes to Bo.")
