"""How strong each player seems, from their rating and from their games in this event."""

from collections.abc import Sequence
from statistics import fmean

import numpy as np

from tilehall.event.chances.simulation import LUCK
from tilehall.event.event import Event
from tilehall.event.standings.table import card

SPREAD_PER_RATING_POINT = 0.19
# How far a player's strength may be from what was expected, as a standard deviation in spread.
DOUBT_IF_RATED = 25
DOUBT_IF_UNRATED = 40

_STEPS = 30


def strengths(event: Event, players: Sequence[int], after: int) -> tuple[int, ...]:
    """Estimate strengths whose differences are the spreads to expect between these players.

    A rating is the first guess. Each game then moves it, allowing for the opponent's strength.
    """
    ratings = np.array([event.players.anyone(id).profile.rating for id in players])
    rated = ratings > 0
    usual = fmean(ratings[rated]) if rated.any() else 0
    guess = np.where(rated, (ratings - usual) * SPREAD_PER_RATING_POINT, 0)
    worth_in_games = (LUCK / np.where(rated, DOUBT_IF_RATED, DOUBT_IF_UNRATED)) ** 2

    at = {id: index for index, id in enumerate(players)}
    games = [
        (at[id], at[opponent], line.spread)
        for id in players
        for line in card(event, id)[:after]
        if line.kind == "played" and line.game and (opponent := line.game.opponent(id)) in at
    ]
    own, opponents, spreads = np.array(games, int).reshape(-1, 3).T
    weight = worth_in_games + np.bincount(own, minlength=len(players))
    strength = guess
    for _ in range(_STEPS):
        shown = np.bincount(own, spreads + strength[opponents], minlength=len(players))
        strength = (worth_in_games * guess + shown) / weight
    return tuple(strength.round().astype(int).tolist())
