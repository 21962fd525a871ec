"""Correcting games and nights in the club itself."""

from datetime import date

from tilehall.club.actions.action import Steps, club_action
from tilehall.club.club import Club
from tilehall.club.facts import Game, GameKey, GamesSet, NightRemoved, NightSet
from tilehall.club.night import Night
from tilehall.club.past.dates import FIRST_YEAR, LAST_YEAR
from tilehall.club.past.lookup import game_of
from tilehall.errors import Refusal
from tilehall.event.base_fact import Pair
from tilehall.event.results.slips import POSSIBLE


@club_action
def correct_game(
    club: Club, night: int, key: GameKey, scores: Pair, members: Pair | None = None
) -> Steps:
    """Correct a game's scores, in the order of its `members`: by default, as it has them."""
    old = game_of(club.night(night), key)
    was = [club.members.get(id).id for id in old.members]
    now = [club.members.get(id).id for id in members] if members else was
    if now[0] == was[1] or now[1] == was[0]:
        now, scores = now[::-1], (scores[1], scores[0])
    if (now, scores) != (was, old.scores):
        # Whoever stays keeps their stored id, which a merge that is undone gives back to them.
        a, b = (old.members[side] if now[side] == was[side] else now[side] for side in (0, 1))
        game = old._replace(members=(a, b), scores=_checked(scores))
        yield GamesSet(night, (game,), correction=True)
        yield from _still_in_its_event(club.night(night))


@club_action
def add_game(club: Club, night: int | date, members: Pair, scores: Pair) -> Steps:
    """Add a game to a night, or to a new night on a date."""
    if isinstance(night, date):
        yield (new := NightSet(club.next_night, _possible(night)))
        night = new.night
    game = Game(club.night(night).next_key, members, _checked(scores))
    yield GamesSet(night, (game,), correction=True)


@club_action
def remove_game(club: Club, night: int, key: GameKey) -> Steps:
    yield GamesSet(night, (), (game_of(club.night(night), key).key,), correction=True)
    yield from _still_in_its_event(club.night(night))


@club_action
def move_night(club: Club, night: int, day: date) -> Steps:
    old = club.night(night)
    if day != old.date:
        yield NightSet(night, _possible(day), old.title, old.source, old.path)


@club_action
def remove_night(club: Club, night: int) -> Steps:
    """Take a night's games out of the club. Its event file, if it has one, is left alone."""
    yield NightRemoved(night)


def _checked(scores: Pair) -> Pair:
    if not all(score in POSSIBLE for score in scores):
        raise Refusal(f"A score is from {POSSIBLE[0]} to {POSSIBLE[-1]:,}.", "scores")
    return scores


def _possible(day: date) -> date:
    if not FIRST_YEAR <= day.year <= LAST_YEAR:
        raise Refusal(f"Give a date from {FIRST_YEAR} to {LAST_YEAR}.", "date")
    return day


def _still_in_its_event(night: Night) -> Steps:
    if night.path:
        yield f"{night.path.rpartition('/')[2]} is not changed: correct it there to change both."
