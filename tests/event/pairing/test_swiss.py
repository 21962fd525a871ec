"""Pairing where wins decide."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest
import rustworkx

from tests.simulation import Simulation
from tilehall.errors import Refusal
from tilehall.event.absences import actions as absences
from tilehall.event.history import actions as history_actions
from tilehall.event.pairing import actions as pairing
from tilehall.event.pairing.actions import DrawOptions
from tilehall.event.pairing.views.draft import to_draw
from tilehall.event.pairing.views.round import round_view
from tilehall.event.players.entrants import Newcomer
from tilehall.event.players.facts import Profile
from tilehall.event.prizes.lines import read_prizes
from tilehall.event.settings import actions as settings_actions


@pytest.fixture
def club(day):
    """Rated from the first name down, and paired seeded, Swiss and king of the hill."""

    def club(names="A B C D E F G H", rounds=7, **profiles):
        entrants = [
            Newcomer(name, "", Profile(rating=2000 - 10 * at, **profiles.get(name, {})))
            for at, name in enumerate(names.split())
        ]
        made = day(entrants, rounds=rounds, format="club")
        settings_actions.replan(
            made.file, first_method="seeded", method="swiss", last_method="koth"
        )
        return made

    return club


def pair(day, method=None, early=False, **options):
    pairing.pair(day.file, early, DrawOptions(method=method, **options))
    return sorted("".join(sorted(table)) for table in day.tables)


def favourites_win(day):
    for game in day.event.rounds.missing:
        a, b = sorted(day.event.names.labels(game.players))
        day.result(f"{a} {500 - ord(a)} {b} 300")


def said(day):
    view = round_view(day.event, None, draft=True)
    return " ".join(view.warnings + view.reasons)


def byes(day):
    return day.event.names.labels(day.event.rounds.all[-1].byes)


def test_a_plan_of_seeded_then_swiss_then_king_of_the_hill(club):
    day = club(rounds=3)
    assert pair(day) == ["AE", "BF", "CG", "DH"]
    favourites_win(day)
    assert {frozenset(t) <= set("ABCD") or frozenset(t) <= set("EFGH") for t in pair(day)} == {True}
    favourites_win(day)
    ranked = list(day.rows)
    assert pair(day) == sorted("".join(sorted(ranked[at : at + 2])) for at in (0, 2, 4, 6))
    assert [each.draws["A"].method for each in day.event.rounds.all] == ["seeded", "swiss", "koth"]


def test_king_of_the_hill_makes_a_rematch_and_swiss_does_not(club):
    day = club("A B C D")
    day.play("A 400 B 399", "C 400 D 100")
    day.play("A 500 C 100", "B 500 D 100")
    assert pair(day, "koth") == ["AB", "CD"]
    assert "meet again: king of the hill" in said(day)
    history_actions.undo(day.file)
    assert pair(day, "swiss") == ["AD", "BC"]
    assert "A and D have 2 and 0 wins" in said(day)


def test_a_rematch_that_cannot_be_avoided_is_made_with_a_warning(club):
    day = club("A B")
    day.play("A 400 B 300")
    assert pair(day) == ["AB"]
    assert "no draw could avoid a rematch" in said(day)


def test_equal_wins_come_before_different_schools(club):
    schools = {name: {"school": "North" if name in "ABEF" else "South"} for name in "ABCDEFGH"}
    day = club(**schools)
    assert all(len({schools[name]["school"] for name in table}) == 2 for table in pair(day))
    history_actions.undo(day.file)
    day.play("A 400 C 300", "B 400 D 300", "E 400 G 300", "F 400 H 300")
    assert all(len({schools[name]["school"] for name in table}) == 1 for table in pair(day))
    assert "from one school" in said(day)


@pytest.mark.parametrize(("lead", "caught"), [(500, True), (501, False)])
def test_whoever_cannot_be_caught_plays_someone_out_of_the_prizes(club, lead, caught):
    day = club("A B C D E F", rounds=3)
    settings_actions.replan(day.file, prizes=read_prizes(["$20", "$10"]))
    day.play("A 700 F 100", "B 400 E 300", "C 400 D 390")
    day.play(f"A {lead - 200} B 100", "C 390 E 400", "D 400 F 300")
    # A leads by a win, and leads D, on +90, by more; the margin is 250 each way.
    day.result(f"A {lead - 410 + 300} B 300", round=2)
    assert day.records["A"][2] - day.records["D"][2] == lead + 100
    settings_actions.replan(day.file, gibson_margin=300)
    tables = pair(day)
    assert ("cannot be caught" not in said(day)) == caught
    assert ("AD" in tables) == caught


def test_the_bye_goes_to_the_lowest_who_has_not_had_one(club):
    day = club("A B C D E", rounds=9)
    seen = []
    for _ in range(5):
        lowest = [name for name in day.rows if name not in seen][-1]
        pair(day)
        seen += byes(day)
        assert len(seen) > 3 or seen[-1] == lowest
        favourites_win(day)
    assert sorted(seen) == list("ABCDE")
    assert day.records["E"] == (1, 4, 50 - 135 - 134 - 133 - 132)


def test_in_the_last_round_nobody_who_can_still_win_gets_the_bye_unasked(club):
    day = club("A B C D E F G", rounds=7)
    for bye in "GFEDCB":
        pair(day, fixed=[(day[bye], 0)])
        favourites_win(day)
    pair(day)
    assert day.records["A"][0] - day.records["B"][0] <= 1
    assert byes(day) == ["G"]
    assert "those with fewer can still win" in said(day)


def test_moving_the_bye_leaves_one_bye_and_the_standings_follow(club):
    day = club("A B C D E F G H I")
    pair(day)
    pairing.swap(day.file, 1, (day["I"], day["C"]))
    assert (byes(day), day.records["C"], day.records["I"]) == (["C"], (1, 0, 50), (0, 0, 0))
    assert all(game.starter in game.players for game in day.event.rounds.missing)


def test_fixed_games_stand_through_a_redraw_and_the_rest_are_paired_round_them(club):
    day = club("A B C D E F G")
    pairing.draw(day.file, options=DrawOptions(fixed=[(day["A"], day["B"]), (day["C"], 0)]))
    pairing.draw(day.file)
    assert (pair(day), byes(day)) == (["AB", "DF", "EG"], ["C"])
    assert "paired by hand" in said(day)
    with pytest.raises(Refusal, match="two fixed games"):
        pair(day, early=True, fixed=[(day["A"], day["C"]), (day["C"], 0)])


def test_a_round_is_paired_from_the_round_before_while_a_game_finishes(club):
    day = club()
    day.play("A 400 E 300", "B 400 F 300", "C 400 G 300", "D 400 H 300")
    day.pair("A B", "C D", "E F", "G H")
    day.result("E 600 F 100")
    with pytest.raises(Refusal, match="no result for tables"):
        pair(day)
    assert all(len(set(table) & set("ABCD")) in (0, 2) for table in pair(day, early=True))
    assert "after round 1" in round_view(day.event, 3).methods[0]
    assert "Round 2" in day.result("A 400 B 300").message


def test_a_fixed_table_is_kept_even_through_a_swap(club):
    day = club(H={"table": 1})
    pair(day)
    pairing.swap(day.file, 1, (day["H"], day["A"]))
    assert day.event.names.labels(day.event.rounds.get().at(1).players).count("H") == 1
    assert {"H", "E"} in day.tables


@pytest.mark.parametrize("size", [4, 5, 6, 7])
def test_in_a_double_round_robin_each_starts_once_against_each(club, size):
    length = size - 1 + size % 2
    day = club(" ".join("ABCDEFG"[:size]), rounds=2 * length)
    assert to_draw(day.event, 1)[0].round_robin_fits
    for number in range(2 * length):
        pair(day, None if number else "round-robin", early=True)
    games = [game for round in day.event.rounds.all for game in round.tables]
    starts = Counter((game.starter, game.opponent(game.starter)) for game in games)
    assert (len(starts), set(starts.values())) == (size * (size - 1), {1})
    firsts = Counter(game.starter for game in games[: len(games) // 2])
    assert max(firsts.values()) - min(firsts.values()) <= 1
    assert said(day) == ""


def test_whoever_leaves_a_round_robin_leaves_byes_and_no_other_change(club):
    day = club("A B C D E F", rounds=5)
    pair(day, "round-robin")
    planned = [pair(day, early=True) for _ in range(4)]
    for _ in planned:
        history_actions.undo(day.file)
    absences.withdraw(day.file, day["C"], forfeit=True)
    for tables in planned:
        assert pair(day, early=True) == [each for each in tables if "C" not in each]
        assert "".join(sorted(["C", *byes(day)])) in tables


@pytest.mark.parametrize("size", [8, 9, 10, 11])
def test_opening_groups_mix_the_seeding_for_three_rounds(club, size):
    day = club(" ".join("ABCDEFGHIJK"[:size]))
    tables = [pair(day, None if number else "groups", early=True) for number in range(3)]
    assert len({each for round in tables for each in round}) == 3 * (size // 2)
    if size == 8:
        assert {each for round in tables for each in round if "A" in each} == {"AD", "AE", "AH"}
    pair(day, early=True)
    assert day.event.rounds.get().draws["A"].method == "swiss"


def test_a_division_goes_ahead_alone_and_the_other_catches_up(day):
    day = day([Newcomer(name, "AB"[name > "D"]) for name in "ABCDEFGH"], rounds=3, format="club")
    day.pair()
    for game in day.event.rounds.missing[:2]:
        day.result("{} 400 {} 300".format(*day.event.names.labels(game.players)))
    pairing.pair(day.file, options=DrawOptions({"a": None}))
    assert [list(each.draws) for each in day.event.rounds.released] == [["A", "B"], ["A"]]
    for game in day.event.rounds.get(1).missing:
        day.result("{} 400 {} 300".format(*day.event.names.labels(game.players)))
    pairing.pair(day.file)
    assert [game.table for game in day.event.rounds.get(2).tables] == [1, 2, 3, 4]
    assert day["B1"] == day["E"]
    with pytest.raises(Refusal, match="could be A #A1 or E #B1"):
        day["1"]


def fewest_rematches(event, field):
    """By a matching over everyone who has not met."""
    met = {pair for round in event.rounds.released[:-1] for pair in round.games}
    graph = rustworkx.PyGraph()
    graph.extend_from_edge_list(
        [pair for pair in combinations(sorted(field), 2) if pair not in met]
    )
    return len(field) // 2 - len(rustworkx.max_weight_matching(graph, max_cardinality=True)), met


@pytest.mark.parametrize(("size", "seed"), [(30, 1), (30, 2), (31, 3), (18, 4), (200, 5), (201, 6)])
def test_sixteen_rounds_have_no_avoidable_rematch_and_even_starts(size, seed):
    simulation = Simulation(size, 16, Random(seed))
    event, balance = simulation.event, Counter()
    for number in range(1, 17):
        simulation.play_round()
        round = event.rounds.get()
        fewest, met = fewest_rematches(event, list(round.seats))
        assert number == 16 or len(met & round.games.keys()) == fewest
        for game in round.tables:
            balance.update({game.starter: 1, game.opponent(game.starter): -1})
        assert max(map(abs, balance.values())) <= 2 + (number == 16 and size % 2)


def test_fixed_tables_that_clash_are_pointed_out(club):
    day = club("A B C D", A={"table": 2}, B={"table": 2})
    pair(day)
    assert "B has to leave table 2" in said(day)
