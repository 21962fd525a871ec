"""Finding a night or a game from what somebody typed."""

from tilehall.club.club import Club
from tilehall.club.facts import Game, GameKey
from tilehall.club.night import Night
from tilehall.club.past.dates import read_date
from tilehall.errors import Refusal
from tilehall.event.base_fact import Pair
from tilehall.prose import count, listing


def nights_called(club: Club, text: str) -> list[Night]:
    """Find the nights of a date, or one by its number, as "#12"."""
    if text.startswith("#") and text[1:].isdecimal() and len(text) < 10:
        return [club.night(int(text[1:]))]
    day = read_date(text)
    return [night for night in club.nights.values() if night.date == day]


def one_night(nights: list[Night], text: str) -> Night:
    if len(nights) == 1:
        return nights[0]
    if not nights:
        raise Refusal(f"The club has no night on {text}: check the date.")
    each = (f'"#{n.id}" ({n.title or count(len(n.games), "game")})' for n in nights)
    raise Refusal(f"There are several on {text}: in place of the date, give {listing(each, 'or')}.")


def game_of(night: Night, key: GameKey) -> Game:
    for game in night.games:
        if game.key == key:
            return game
    raise Refusal("That game is no longer in the club: look at the night again.")


def find_game(club: Club, text: str, members: Pair, which: int | None) -> tuple[int, GameKey]:
    """Find the night and the key of two members' game, counted from 1 if they had several."""
    lines = (line for night in nights_called(club, text) for line in night.lines)
    found = [line for line in lines if (line.member, line.opponent) == members]
    names = listing(club.members.get(id).name for id in members)
    if not found:
        raise Refusal(f"{names} have no game on {text}: check the date.")
    if (which is None and len(found) > 1) or not 1 <= (1 if which is None else which) <= len(found):
        games = (f"{at} for {line.score}-{line.against}" for at, line in enumerate(found, 1))
        raise Refusal(f"Say which game of {names}: {listing(games, 'or')}.", "game")
    line = found[(which or 1) - 1]
    return line.night.id, line.key
