"""Each player's chance of each prize place."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from tilehall.event.base_fact import Pair
from tilehall.event.chances.prospects import Prospects, Record, classes
from tilehall.event.chances.simulation import (
    WIDEST,
    Outlook,
    PlayoffToPlay,
    RoundToPlay,
    SeriesSoFar,
    count_finishes,
)
from tilehall.event.chances.strength import strengths
from tilehall.event.playoffs.bracket import seed_order
from tilehall.event.playoffs.series import Series
from tilehall.event.settings.plan import MOST_ROUNDS

USUAL_FINISHES = 100_000
FEWEST_FINISHES = 1_000
MOST_FINISHES = 1_000_000

_NO_CHANCE = -10_000  # the strength of somebody who has left a playoff
_OUT_OF_THE_RUNNING = Record(-MOST_ROUNDS - 1, 0)  # as a stand-in is, whatever they win

# By class, with "" for the whole division, and then by player: the chance of each place.
Chances = dict[str, dict[int, list[float]]]


class Question(NamedTuple):
    """What to simulate. It holds nothing of the event, which is free to change meanwhile."""

    players: tuple[int, ...]  # the ids of the outlook's players, less any who can win nothing
    classes: tuple[str, ...]
    outlook: Outlook
    seed: int

    def finishes_within(self, games: int) -> int:
        """Choose how many finishes to play, so that there are about this many games in all."""
        each = len(self.outlook.spreads) * (1 + len(self.outlook.rounds)) // 2
        return max(FEWEST_FINISHES, min(USUAL_FINISHES, round(games // max(1, each), -3)))

    def answer(self, finishes: int) -> Chances:
        """Play the event out so many times. The answer is shared, and must not be changed."""
        return _answer(self, finishes)


def question(
    prospects: Prospects, scheduled: Mapping[int, Sequence[Pair]] = {}, playoff: bool = True
) -> Question:
    """Describe the rest of a division's event, with or without playing its `playoff` out.

    Later rounds may be `scheduled` already, with 0 as the opponent in a bye.
    """
    event, plan, division = prospects.event, prospects.event.plan, prospects.division
    players = (*prospects.seeds, *prospects.records)
    outsiders = {id for game in prospects.games for id in game.players}.difference(players)
    at = {id: index for index, id in enumerate((*players, *sorted(outsiders)))}
    records = dict.fromkeys(at, _OUT_OF_THE_RUNNING) | prospects.records

    games = [(game.round, game.players) for game in prospects.games]
    to_pair = []
    for round in prospects.to_pair:
        here = set(prospects.playing).difference(prospects.away[round])
        if round not in scheduled:
            away = tuple(at[id] for id in prospects.playing if id not in here)
            to_pair.append(RoundToPlay(plan.capped(WIDEST, round), away=away))
        for pair in scheduled.get(round, ()):
            if here.issuperset(pair):
                games.append((round, pair))
                continue
            for id in here.intersection(pair):
                wins, spread = records[id]
                records[id] = Record(wins + 1, spread + plan.capped(plan.bye_spread, round))
    paired = _in_rounds((plan.capped(WIDEST, round), (at[a], at[b])) for round, (a, b) in games)

    by_class, seeds = classes(event, division), list(map(event.players.anyone, prospects.seeds))
    ejected = {each.id for each in seeds if each.ejected}
    gone = {each.id for each in seeds if not each.playing}
    estimated = zip(at, strengths(event, list(at), prospects.after), strict=True)
    outlook = Outlook(
        half_wins=tuple(int(2 * record.wins) for record in records.values()),
        spreads=tuple(record.spread for record in records.values()),
        strengths=tuple(_NO_CHANCE if id in gone else strength for id, strength in estimated),
        playing=tuple(at[id] for id in prospects.playing),
        rounds=(*paired, *to_pair),
        bye_spread=plan.bye_spread,
        places=min(len(players) - len(ejected), _places(prospects)),
        classes=tuple(
            (tuple(sorted(at[id] for id in members.intersection(players) - ejected)), places)
            for members, places in by_class.values()
        ),
        barred_from_classes=plan.paid_places(division) if plan.one_prize_each else 0,
        playoff=_playoff(prospects, playoff),
        ejected=tuple(at[id] for id in sorted(ejected)),
    )
    return Question(players, tuple(by_class), outlook, plan.seed % 2**64)


@lru_cache(maxsize=64)
def _answer(question: Question, finishes: int) -> Chances:
    counts = count_finishes(question.outlook, finishes, question.seed)
    return {
        name: dict(zip(question.players, (each / finishes).tolist(), strict=False))
        for name, each in zip(("", *question.classes), counts, strict=True)
    }


def _places(prospects: Prospects) -> int:
    plan, division = prospects.event.plan, prospects.division
    playoff = prospects.event.playoffs.planned.get(division)
    return max(plan.paid_places(division), *plan.bands_for(division), playoff.top if playoff else 0)


def _in_rounds(games: Iterable[tuple[int, Pair]]) -> Iterator[RoundToPlay]:
    """Put games, each with its cap, into as few rounds as leave nobody playing two at once."""
    rounds: defaultdict[tuple[int, int], list[Pair]] = defaultdict(list)
    busy_until: Counter[int] = Counter()
    for cap, (a, b) in games:
        busy_until[a] = busy_until[b] = 1 + max(busy_until[a], busy_until[b])
        rounds[busy_until[a], cap].append((a, b))
    return (RoundToPlay(cap, tuple(pairs)) for (_, cap), pairs in rounds.items())


def _playoff(prospects: Prospects, played_out: bool) -> PlayoffToPlay | None:
    playoff = prospects.event.playoffs.planned.get(prospects.division)
    if not playoff:
        return None
    if bracket := prospects.bracket:
        stages = [tuple(map(_so_far, stage)) for stage in bracket.stages]
    else:
        stages = [
            (SeriesSoFar(0, best_of),) * (playoff.top >> stage)
            for stage, best_of in enumerate(playoff.stages, 1)
        ]
        stages[-1] += (SeriesSoFar(0, min(playoff.stages)),) * playoff.third_place
    line = tuple(seed - 1 for seed in seed_order(playoff.top))
    return PlayoffToPlay(line, tuple(stages) if played_out else (), len(prospects.seeds))


def _so_far(series: Series) -> SeriesSoFar:
    first, second = series.players
    if series.winner is not None:
        return SeriesSoFar(1 if series.winner == first else -1, 0)
    if not (first and second):
        return SeriesSoFar(0, series.best_of)
    played = sum(1 for game in series.games if game.outcomes)
    lead = int(series.wins(first) - series.wins(second))
    return SeriesSoFar(lead, series.best_of - played, series.spread(first))
