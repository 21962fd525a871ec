"""Estimated ratings, by the formula that NASPA has used since 2009."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from math import exp, floor
from statistics import fmean

from tilehall.event.cache import cached_for_event, cached_for_record
from tilehall.event.event import Event
from tilehall.event.standings.table import card

Games = dict[int, list[tuple[int, float]]]  # each player's opponents, and what they won of each

_SLOPE = 0.0031879
_BANDS = (1800, 2000)
_MULTIPLIERS = (20, 16, 10)  # by band
_NOVICE_MULTIPLIERS = (30, 24, 15)
_EXPERIENCED = 50  # rated games; a player with fewer is a novice
_PAR = 5  # points a game; a gain beyond this is doubled
_FEEDBACK = 1 / 20
_LOWEST, _HIGHEST, _UNKNOWN = 500, 3000, 1500
_PASSES = 50


@cached_for_event
def new_ratings(event: Event) -> dict[int, int]:
    """Estimate each player's new rating, in every division in which somebody has a rating."""
    found: dict[int, int] = {}
    if not event.plan.ranked_by.estimates_ratings:
        return found
    for division in event.players.divisions:
        members = event.players.members(division)
        ratings = {each.id: each.profile.rating for each in members if each.profile.rating}
        if not ratings:
            continue
        novices = {
            each.id
            for each in members
            if each.profile.games is not None and each.profile.games < _EXPERIENCED
        }
        played = len(event.rounds.of_division(division))  # more than planned, with a playoff
        for part in _parts(max(played, event.plan.rounds_for(division))):
            games = {each.id: list(filter(None, _games(event, each.id)[part])) for each in members}
            ratings = _rate(ratings, {id: each for id, each in games.items() if each}, novices)
        found |= ratings
    return found


def _parts(rounds: int) -> list[slice]:
    """Split the rounds into the parts that are rated in turn: a long event has two or three."""
    ends = [rounds]
    if rounds > 35:
        ends = [(rounds - 1) // 3 + 1, (2 * rounds - 1) // 3 + 1, rounds]
    elif rounds > 16:
        ends = [(rounds + 1) // 2, rounds]
    return [slice(start, end) for start, end in zip([0, *ends], ends, strict=False)]


@cached_for_record
def _games(event: Event, player: int) -> list[tuple[int, float] | None]:
    """List a player's opponent and win in each round, with None where no game is rated."""
    return [
        (line.game.opponent(player), line.win)
        if line.game and line.score is not None and line.win is not None
        else None
        for line in card(event, player)
    ]


def _rate(old: dict[int, int], games: Games, novices: set[int]) -> dict[int, int]:
    """Return the ratings after one part of an event."""
    known = old | _first_ratings(old, games)
    change: defaultdict[int, float] = defaultdict(float)
    for player in games.keys() & old.keys():
        played = games[player]
        excess = sum(win - _expected(old[player], known[other]) for other, win in played)
        multipliers = _NOVICE_MULTIPLIERS if player in novices else _MULTIPLIERS
        base = _move(old[player], excess, multipliers)
        acceleration = max(0, base - _PAR * len(played))
        change[player] += base + acceleration
        if acceleration:
            for other, _ in played:
                if other in old:
                    change[other] += acceleration * _FEEDBACK
    return {player: max(1, _nearest(rating + change[player])) for player, rating in known.items()}


def _expected(own: float, other: float) -> float:
    return 1 / (1 + exp(-_SLOPE * (own - other)))


def _move(rating: int, excess: float, multipliers: tuple[int, ...]) -> float:
    """Return the change of rating for `excess` wins, with a new multiplier in each band reached."""
    now = float(rating)
    while True:
        band = bisect_right(_BANDS, now)
        target = now + multipliers[band] * excess
        if band < len(_BANDS) and target >= _BANDS[band]:
            edge = _BANDS[band]
        elif band and target < _BANDS[band - 1] - 1:
            edge = _BANDS[band - 1] - 1
        else:
            return target - rating
        excess, now = excess - (edge - now) / multipliers[band], edge


def _first_ratings(rated: dict[int, int], games: Games) -> dict[int, int]:
    """Rate the unrated players. They depend on each other, so repeat until that settles."""
    guess = {
        player: _nearest(fmean([rated[o] for o, _ in played if o in rated] or [_UNKNOWN]))
        for player, played in games.items()
        if player not in rated
    }
    unsettled = []
    for attempt in range(2 * _PASSES):
        before = guess
        guess = {player: _performance(games[player], rated, before) for player in before}
        if guess == before:
            return guess
        if attempt >= _PASSES:
            unsettled.append(guess)
    return {player: _nearest(fmean(each[player] for each in unsettled)) for player in guess}


def _performance(
    played: list[tuple[int, float]], rated: dict[int, int], guess: dict[int, int]
) -> int:
    """Return the rating at which these wins are the ones expected."""
    others = [rated.get(other) or guess[other] for other, _ in played]
    won = sum(win for _, win in played)
    wanted = won if 0 < won < len(played) else len(played) * (0.95 if won else 0.05)
    low = bisect_left(
        range(_HIGHEST), wanted, key=lambda own: sum(_expected(own, o) for o in others)
    )
    strongest = max([rated[other] for other, _ in played if other in rated] or others)
    return min(max(low, _LOWEST), _nearest(strongest + 400 * won / len(played)), _HIGHEST)


def _nearest(value: float) -> int:
    return floor(value + 0.5)
