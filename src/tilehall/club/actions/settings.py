"""Creating a club, and changing its name, its table's rule and its seasons."""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path

from tilehall.club.actions.action import Steps, club_action
from tilehall.club.club import Club
from tilehall.club.facts import ClubFact, ClubSettings, Founded, Season, SeasonsSet
from tilehall.club.seasons import ALL_TIME, usual_name
from tilehall.club.table import RULES
from tilehall.errors import Refusal
from tilehall.event.settings.plan import LONGEST_LABEL
from tilehall.names import fold, tidy
from tilehall.prose import listing, quoted
from tilehall.store.backups import claim_folder
from tilehall.store.club_file import ClubFile

MOST_LEAST_GAMES = 1_000
MOST_SEASONS = 500
_FIRST_YEAR = 1900


def founding(name: str) -> list[ClubFact]:
    """Return a club's first entry. Its backups know it by the time of its first three facts."""
    return [Founded(name), ClubSettings(name), SeasonsSet(())]


def create(path: Path, name: str) -> ClubFile:
    file = ClubFile.create(path, founding(_label(name, "club")))
    claim_folder(file)
    return file


@club_action
def change_settings(
    club: Club, name: str | None = None, rank_by: str | None = None, least_games: int | None = None
) -> Steps:
    """Whatever is None stays as it is."""
    settings = club.settings
    if name is not None:
        settings = replace(settings, name=_label(name, "club"))
    if rank_by is not None:
        if not (rule := next((key for key in RULES if key in fold(rank_by).split()), None)):
            raise Refusal(f"The table can be ranked by {listing(RULES, 'or')}.", "rank_by")
        settings = replace(settings, rank_by=rule)
    if least_games is not None:
        if not 0 <= least_games <= MOST_LEAST_GAMES:
            raise Refusal(f"Ask for 0 to {MOST_LEAST_GAMES:,} games.", "least_games")
        settings = replace(settings, least_games=least_games)
    if settings != club.settings:
        yield settings


@club_action
def set_season(club: Club, starts: date, name: str = "") -> Steps:
    """Start a season on a day, past or to come, or rename the one that starts then."""
    season = Season(starts, _label(name or usual_name(starts), "season"))
    others = [each for each in club.seasons if each.starts != starts]
    if fold(season.name) in ("all", fold(ALL_TIME), *(fold(each.name) for each in others)):
        raise Refusal(f"The name {quoted(season.name)} is taken: give another.", "name")
    if len(others) >= MOST_SEASONS:
        raise Refusal(f"A club can have up to {MOST_SEASONS} seasons.")
    if season not in club.seasons:
        yield SeasonsSet(tuple(sorted([*others, season])))


@club_action
def remove_season(club: Club, name: str) -> Steps:
    """Take away a season's start, so that its nights join the season before."""
    others = tuple(each for each in club.seasons if fold(each.name) != fold(tidy(name)))
    if others == club.seasons:
        raise Refusal(f"No season called {quoted(name)} has been set.", "name")
    yield SeasonsSet(others)


def first_day(text: str) -> date:
    """Read the day on which a season starts."""
    with suppress(ValueError):
        if (day := date.fromisoformat(text.strip())).year >= _FIRST_YEAR:
            return day
    raise Refusal("Give the first day as year, month and day, such as 2027-09-01.", "starts")


def _label(text: str, noun: str) -> str:
    if not 1 <= len(label := tidy(text)) <= LONGEST_LABEL:
        raise Refusal(f"Give the {noun} a name of up to {LONGEST_LABEL} characters.", "name")
    return label
