"""How a night's event stands to what the club last read of it."""

from collections.abc import Iterator
from datetime import date

from tilehall.club.club import Club
from tilehall.club.facts import Followed, Game, GamesSet, Matched
from tilehall.club.night import Night
from tilehall.club.past.events import first_result, own_date
from tilehall.club.past.overlap import sides_of
from tilehall.club.past.source import Source
from tilehall.event.event import Event
from tilehall.event.players.facts import Entered, Renamed
from tilehall.event.results.facts import Result
from tilehall.names import ERASED
from tilehall.rules.tiles import ENGLISH


def read_to_the_end(night: int, event: Event) -> Followed:
    english = all(each == ENGLISH for each in event.tile_sets)
    last = event.log[-1]
    return Followed(night, last.number, last.at, own_date(event), first_result(event), english)


def is_behind(night: Night, event: Event) -> bool:
    """Whether an event lacks part of the history that the club has read: it is an old copy."""
    read = night.followed
    return bool(read and (read.entry > len(event.log) or event.log[read.entry - 1].at != read.at))


def has_news(night: Night, event: Event) -> bool:
    return not night.followed or night.followed.at != event.log[-1].at


def is_a_fork(night: Night, event: Event) -> bool:
    """Whether an event and a night began as copies of one file, before any game was played."""
    ours, theirs = night.followed and night.followed.began, first_result(event)
    return bool(ours and theirs) and ours != theirs


def new_date(night: Night, event: Event) -> date | None:
    """Return the date that an event has been given since the club last read it."""
    known = {night.followed.date} if night.followed else night.dates
    day = own_date(event)
    return day if event.plan.date and day not in known and day != night.date else None


def played_since(night: Night, event: Event, games: list[Game]) -> list[Game]:
    """Pick the results that were entered in an old copy after the club last read the event."""
    since = night.followed.at if night.followed else 0
    facts = (fact for entry in event.log if entry.at > since for fact in entry.facts)
    keys = {(fact.round, *sorted(fact.players)) for fact in facts if isinstance(fact, Result)}
    lost = night.from_source.keys() - {game.key for game in games}
    again = {(key[1:], night.from_source[key].scores) for key in lost}  # in another round now
    return [game for game in games if game.key in keys and (game.key[1:], game.scores) not in again]


def entrants_known(
    club: Club, night: Night, event: Event, source: Source
) -> tuple[dict[int, int], dict[int, int]]:
    """Return the members whom entrants still are, and whom others were until they were renamed.

    An entrant who is newer than their match has an id that a restore gave out again.
    """
    matched = {
        id: entry.at
        for entry in club.log
        for fact in entry.facts
        if isinstance(fact, Matched) and fact.night == night.id and entry.number not in club.undone
        for id, _ in fact.members
    }
    entered, renamed = dict(_times(event, Entered)), dict(_times(event, Renamed))
    same: dict[int, int] = {}
    changed: dict[int, int] = {}
    for id in source.people.keys() & night.entrants.keys():
        member, name = club.members.get(night.entrants[id]), source.people[id].name
        since = matched.get(id, float("inf"))
        if member in club.members.spelled(name):
            same[id] = member.id
        elif entered[id] <= since:
            holds = renamed.get(id, 0) <= since or ERASED in (name, member.name)
            (same if holds else changed)[id] = member.id
    return same, changed


def difference(club: Club, night: Night, games: list[Game], whole: bool) -> GamesSet | None:
    """Return what brings a night into line with some of its event's games, or the `whole` lot."""

    def differs(game: Game) -> bool:
        old = night.from_source.get(game.key)
        return not old or old[2:] != game[2:] or sides_of(club, old) != sides_of(club, game)

    changed = tuple(filter(differs, games))
    keys = {game.key for game in games}
    removed = tuple(key for key in night.from_source if whole and key not in keys)
    return GamesSet(night.id, changed, removed) if changed or removed else None


def _times(event: Event, kind: type[Entered | Renamed]) -> Iterator[tuple[int, float]]:
    """Yield each entrant of whom there is such a fact, with when it was made or else undone."""
    for entry in event.log:
        for fact in entry.facts:
            if isinstance(fact, kind):
                yield fact.entrant, event.log[event.undone.get(entry.number, entry.number) - 1].at
