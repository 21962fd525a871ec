"""The hall as the desk sees it: who is playing, waiting, disputing or calling."""

from collections import Counter, defaultdict
from difflib import SequenceMatcher
from typing import NamedTuple

from tilehall.event.base_fact import Seats
from tilehall.event.cache import cached_for_event, cached_for_names
from tilehall.event.event import Event
from tilehall.event.hall.facts import Called, Reported, SignedUp
from tilehall.event.hall.phone_slips import slip_doubts
from tilehall.event.players.public_words import highlights_by_name
from tilehall.event.results.doubts import sums
from tilehall.event.results.slips import Totals
from tilehall.event.rounds.match import Match, MatchStage
from tilehall.event.rounds.scoreline import scoreline
from tilehall.names import fold, words
from tilehall.prose import count, listing
from tilehall.words.judge import look_up

_RECENT_CHALLENGES = 10
_MOST_ALIKE = 3


class SlipShown(NamedTuple):
    sender: str
    token: str
    scoreline: str
    working: list[str]  # only where there is any
    doubts: list[str]


class AtTable(NamedTuple):
    round: int
    table: int
    players: Seats
    names: list[str]
    stage: MatchStage
    slips: list[SlipShown]
    calling: bool
    make_up: bool


class Call(NamedTuple):
    number: int
    where: str
    words: dict[str, str]  # each with anything to know beyond the book
    book: str


class Applicant(NamedTuple):
    sign_up: SignedUp
    entered: dict[int, str]  # players of the same name
    alike: dict[int, str]  # others who may be the same person, the likeliest first


class HallView(NamedTuple):
    tables: list[AtTable]
    calls: list[Call]
    challenges: list[Called]  # the latest first
    applicants: list[Applicant]
    entrants: dict[int, str]  # by name, while there is a sign-up to link to one


def hall_view(event: Event) -> HallView:
    state = event.hall
    settled = [call for call in state.calls.values() if call.good is not None]
    return HallView(
        tables(event),
        [_call(event, call) for call in state.calling.values()],
        settled[::-1][:_RECENT_CHALLENGES],
        [_applicant(event, each) for each in state.applicants.values()],
        _by_name(event) if state.applicants else {},
    )


def tables(event: Event) -> list[AtTable]:
    """List the tables with no result. The slip that has waited longest comes first."""
    calling = {(call.round, call.table) for call in event.hall.calling.values()}
    return [
        AtTable(
            game.round,
            game.table,
            game.players,
            event.names.labels(game.players),
            game.stage,
            [slip_shown(event, game, slip) for slip in game.slips.values()],
            (game.round, game.table) in calling,
            game.make_up,
        )
        for game in sorted(event.rounds.missing, key=lambda game: game.heard_in)
    ]


@cached_for_event
def waiting_for_the_desk(event: Event) -> str:
    """Say in a few words what waits for the desk, or nothing if nothing does."""
    stages = Counter(game.stage for game in event.rounds.missing)
    things = [
        (len(event.hall.calling), "call", ""),
        (stages["disputed"], "disputed slip", ""),
        (stages["agreed"], "slip", " to accept"),
        (len(event.hall.applicants), "sign-up", ""),
    ]
    return listing(count(number, noun) + rest for number, noun, rest in things if number)


def slip_shown(event: Event, game: Match, slip: Reported) -> SlipShown:
    totals = Totals(slip.before, slip.leftovers, slip.overtime)
    working = (
        sums(event.names.labels(slip.players), totals)
        if any(slip.leftovers + slip.overtime)
        else []
    )
    return SlipShown(
        event.names.label(slip.sender),
        slip.token,
        scoreline(event, slip),
        working + highlights_by_name(event, slip),
        slip_doubts(event, game, slip),
    )


def _applicant(event: Event, sign_up: SignedUp) -> Applicant:
    entered = {same.id: event.names.label(same.id) for same in event.players.named(sign_up.name)}
    name, typed = fold(sign_up.name), words(sign_up.name)
    alike = {
        id: SequenceMatcher(None, name, fold(other)).ratio()
        for id, other in _by_surname(event).get(typed[-1] if typed else "", [])
        if id not in entered
    }
    likeliest = sorted(alike, key=alike.__getitem__, reverse=True)[:_MOST_ALIKE]
    return Applicant(sign_up, entered, {id: event.names.label(id) for id in likeliest})


@cached_for_names
def _by_surname(event: Event) -> dict[str, list[tuple[int, str]]]:
    """Index each entrant's id and name by its last word. A team is also under its players'."""
    found: defaultdict[str, list[tuple[int, str]]] = defaultdict(list)
    for id, entrant in event.players.entrants.items():
        for name in (entrant.name, *entrant.profile.members):
            if spelled := words(name):
                found[spelled[-1]].append((id, name))
    return found


@cached_for_names
def _by_name(event: Event) -> dict[int, str]:
    names = {id: event.names.full_label(id) for id in event.players.entrants}
    return dict(sorted(names.items(), key=lambda each: fold(each[1])))


def _call(event: Event, call: Called) -> Call:
    book = event.dictionary_of(call.players[0])
    return Call(call.number, _where(event, call), look_up(book, call.words), book.title)


def _where(event: Event, call: Called) -> str:
    names = listing(event.names.labels(call.players))
    return f"Table {call.table}, {names}" if call.table else names
