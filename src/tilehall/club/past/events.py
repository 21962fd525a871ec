"""Reading an event for a club: its real games between two players, and its date."""

from datetime import date

from tilehall.club.facts import Game
from tilehall.club.night import Night
from tilehall.club.past.source import Kind, Person, Source
from tilehall.errors import Refusal
from tilehall.event.event import Event
from tilehall.event.players.entrants import Entrant, children_in
from tilehall.event.players.privacy import Surnames, public_children, public_name
from tilehall.event.players.public_words import public_word
from tilehall.event.results.facts import Result
from tilehall.event.results.highlights import NOTHING
from tilehall.event.rounds.match import Match


def source_of(event: Event) -> str:
    """Return what tells an event from all others, in every copy and under any name."""
    return f"{_kind(event)} {event.log[0].at!r}"


def is_of(night: Night, event: Event) -> bool:
    return night.source.partition(" ")[2] == repr(event.log[0].at)


def own_date(event: Event) -> date:
    """Return the date that an event's exports carry."""
    stated = event.plan.date
    return date.fromisoformat(stated) if stated else date.fromtimestamp(event.log[0].at)


def first_result(event: Event) -> float:
    """Return when an event's first result was entered, or 0 if it has had none."""
    return next((entry.at for entry in event.log for f in entry.facts if type(f) is Result), 0)


def read_event(name: str, event: Event, day: date | None = None) -> Source:
    """Read the games of an event, which were played on its own date unless a `day` is given."""
    source = Source(name, _kind(event), title=event.title)
    source.undated = source.kind != "event" and not event.plan.date
    if source.undated and not day:
        raise Refusal(f"{name} has no date: say when its games were played.", "date")
    people = {id: _person(event, each) for id, each in event.players.entrants.items()}
    games = []
    for round in event.rounds.released:
        source.left_out["bye"] += len(round.byes - round.seats.keys())
        source.left_out["missed round"] += len(round.credits.keys() - round.byes)
        for match in round.tables:
            if why := _why_not_counted(event, match, people):
                source.left_out[why] += 1
            elif isinstance(match.outcome, Result):
                games.append(_game(event, match.outcome))
    played = {id for game in games for id in game.members}
    source.people = {id: each for id, each in people.items() if each and id in played}
    source.idle = {id: each for id, each in people.items() if each and id not in played}
    source.days[day or _day_of_play(event)] = sorted(games)
    return source


def _kind(event: Event) -> Kind:
    if not event.log[0].at:  # it is only in memory
        return "report"
    first = event.rounds.released[:1]
    imported = any(draw.imported for round in first for draw in round.draws.values())
    return "imported" if imported else "event"


def _day_of_play(event: Event) -> date:
    """Return an event's date if one was set, and otherwise the day of its first result."""
    first = 0 if event.plan.date else first_result(event)
    return date.fromtimestamp(first) if first else own_date(event)


def _person(event: Event, entrant: Entrant) -> Person | None:
    """Say who an entrant is, or nobody if they are a team of more than one."""
    name, profile = entrant.name, entrant.profile
    if entrant.stand_in:
        return None
    if event.plan.teams:
        children = profile.members or children_in(name)
        if len(children) != 1:
            return None
        # With no children listed, it is one child only if the event shows it as it would a child.
        if not profile.members and public_name(name, profile, Surnames(())) != public_children(
            children
        ):
            return None
        name = children[0]
    child = event.plan.teams or not (event.plan.full_names or profile.adult)
    return Person(name, profile.membership, child)


def _why_not_counted(event: Event, match: Match, people: dict[int, Person | None]) -> str:
    if not match.outcome:
        return "unfinished game"
    if not isinstance(match.outcome, Result):
        return "forfeit"
    if len(match.players) > 2:
        return "larger table"
    if any(event.players.anyone(id).stand_in for id in match.players):
        return "stand-in's game"
    return "" if all(map(people.get, match.players)) else "team game"


def _game(event: Event, result: Result) -> Game:
    (a, score), (b, against) = sorted(zip(result.players, result.scores, strict=True))
    ours, theirs = (
        side._replace(best_word=public_word(event, side.best_word))
        for side in map(result.highlights_of, (a, b))
    )
    return Game(
        (result.round, a, b),
        (a, b),
        (score, against),
        None if result.resigned is None else int(result.resigned == b),
        None if ours == theirs == NOTHING else (ours, theirs),
    )
