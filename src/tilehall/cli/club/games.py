"""The commands that correct a club's games and nights in the club itself."""

from typing import Annotated

from typer import Argument, Option

from tilehall.cli.club.group import ClubPath, MemberName, club_commands, open_club
from tilehall.cli.terminal import report
from tilehall.club.actions import games
from tilehall.club.club import Club
from tilehall.club.naming import find_member
from tilehall.club.past.dates import read_date
from tilehall.club.past.lookup import find_game, nights_called, one_night
from tilehall.event.base_fact import Pair

When = Annotated[str, Argument(metavar="DATE", help="The night's date, as 2027-03-06.")]
Score = Annotated[int, Argument(metavar="SCORE")]
Which = Annotated[int | None, Option("--game", help="Of several between them, from 1.")]

_NEGATIVE_SCORES = {"ignore_unknown_options": True}
_GAME = 'tuesday.tilehall 2027-03-02 "Ann Able" 410 "Bo Baker" 388'


@club_commands.command(
    epilog=f"Example: tilehall club add-game {_GAME}", context_settings=_NEGATIVE_SCORES
)
def add_game(
    path: ClubPath, when: When, name: MemberName, score: Score, other: MemberName, against: Score
) -> None:
    """Add one game, to the night of its date or to a new one."""
    file = open_club(path)
    with file.reading() as club:
        members, nights = _both(club, name, other), nights_called(club, when)
    night = one_night(nights, when).id if nights else read_date(when)
    report(games.add_game(file, night, members, (score, against)))


@club_commands.command(
    epilog=f"Example: tilehall club correct {_GAME}", context_settings=_NEGATIVE_SCORES
)
def correct(
    path: ClubPath,
    when: When,
    name: MemberName,
    score: Score,
    other: MemberName,
    against: Score,
    which: Which = None,
) -> None:
    """Correct a game's scores. The table, the ratings and the records follow."""
    file = open_club(path)
    with file.reading() as club:
        members = _both(club, name, other)
        night, key = find_game(club, when, members, which)
    report(games.correct_game(file, night, key, (score, against), members))


@club_commands.command(
    epilog="Example: tilehall club remove-game tuesday.tilehall 2027-03-02 Ann Bo"
)
def remove_game(
    path: ClubPath, when: When, name: MemberName, other: MemberName, which: Which = None
) -> None:
    """Take one game out of the club."""
    file = open_club(path)
    with file.reading() as club:
        night, key = find_game(club, when, _both(club, name, other), which)
    report(games.remove_game(file, night, key))


@club_commands.command(
    epilog="Example: tilehall club move-night tuesday.tilehall 2027-02-03 2027-03-02"
)
def move_night(
    path: ClubPath, when: When, to: Annotated[str, Argument(metavar="NEW-DATE")]
) -> None:
    """Change a night's date."""
    file = open_club(path)
    with file.reading() as club:
        night = one_night(nights_called(club, when), when)
    report(games.move_night(file, night.id, read_date(to)))


@club_commands.command(epilog="Example: tilehall club remove-night tuesday.tilehall 2027-03-02")
def remove_night(path: ClubPath, when: When) -> None:
    """Take a night's games out of the club. Its event file is left alone."""
    file = open_club(path)
    with file.reading() as club:
        night = one_night(nights_called(club, when), when)
    report(games.remove_night(file, night.id))


def _both(club: Club, name: str, other: str) -> Pair:
    return find_member(club, name).id, find_member(club, other).id
