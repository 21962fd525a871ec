"""What players do from their own phones."""

from collections.abc import Callable, Sized
from dataclasses import replace
from functools import wraps
from typing import Concatenate

from tilehall.errors import Refusal
from tilehall.event.absences.actions import restore_byes
from tilehall.event.action import Done, P, Steps, action
from tilehall.event.base_fact import Pair, Seats
from tilehall.event.event import Event
from tilehall.event.hall.facts import Called, Clocked, Disputed, Reported, SignedUp
from tilehall.event.hall.phone_slips import recounted, report_of, slip_doubts
from tilehall.event.players.facts import CheckedIn
from tilehall.event.results.actions import first_player, replay_for_table
from tilehall.event.results.facts import Result
from tilehall.event.results.highlight_reading import in_record
from tilehall.event.results.highlights import Highlights
from tilehall.event.results.lookup import find_table
from tilehall.event.results.slips import Slip, slip_from
from tilehall.event.rounds.match import Match
from tilehall.event.rounds.scoreline import scoreline
from tilehall.names import LONGEST_NAME, read_name, tidy
from tilehall.notation import gcg
from tilehall.rules.challenge import Judge
from tilehall.store.event_file import EventFile

MOST_WAITING = 200
MOST_FROM_A_TABLE = 50


class Declined(Refusal):
    """A refusal whose cause is in the message itself, so that the phone may stop sending it."""


def from_outbox(
    decide: Callable[Concatenate[Event, P], Steps],
) -> Callable[Concatenate[EventFile, P], Done]:
    """Make an action whose own refusals are `Declined`, unlike those of a full or missing disk."""

    @wraps(decide)
    def steps(event: Event, /, *args: P.args, **kwargs: P.kwargs) -> Steps:
        try:
            yield from decide(event, *args, **kwargs)
        except Refusal as refusal:
            raise Declined(str(refusal), refusal.field) from refusal

    return action(steps)


@action
def sign_up(event: Event, name: str, contact: str, code: str) -> Steps:
    if not event.plan.sign_up:
        raise Refusal("Entries are not open on phones: sign up at the desk.")
    if len(event.hall.applicants) >= MOST_WAITING:
        raise Refusal("Too many people are waiting to be admitted: sign up at the desk.")
    if len(contact := tidy(contact)) > LONGEST_NAME:
        raise Refusal(f"This can have at most {LONGEST_NAME} characters.", "contact")
    yield SignedUp(event.next_entry, read_name(name), contact, code)


@action
def check_in(event: Event, player: int) -> Steps:
    if not event.players.get(player).here:
        yield CheckedIn(player, True, by_phone=True)
        yield from restore_byes(event, player)


@from_outbox
def send_slip(
    event: Event, round: int, players: Seats, slip: Slip, token: str, record: str = ""
) -> Steps:
    """Record one side's slip. The sender comes first, in `players` and on the slip."""
    if token in event.hall.tokens:
        return
    game = table_of(event, round, players)
    if players != game.starting_with(players[0]):
        raise Refusal("The seats at this table have changed: look at your round.")
    report = report_of(game, players[0], slip, token, event.rules_of(players[0]))
    earlier = game.slips.get(players[0])
    if record and game.two_player and (with_record := _with_record(event, game, report, record)):
        report = with_record
    elif earlier and earlier.agrees_with(report):
        highlights = report.highlights or earlier.highlights
        report = replace(report, record=earlier.record, highlights=highlights)
    elif record:
        yield "Your scoresheet gives another result, so it was left out."
    yield from _report(event, game, report)


@from_outbox
def send_overtime(
    event: Event, round: int, players: Seats, seconds_over: Pair, token: str
) -> Steps:
    """Keep a clock's overtime for the table's slips, and add it to any that were sent before."""
    if token in event.hall.tokens:
        return
    game = table_of(event, round, players)
    check_two_players(game.players)
    if seconds_over == game.overtime_for(players[0]):
        return
    if players != game.players:
        seconds_over = seconds_over[1], seconds_over[0]
    changed = [
        replace(new, token=f"{token}-{slip.sender}")
        for slip in game.slips.values()
        if (new := recounted(slip, seconds_over, event.rules_of(slip.sender))) != slip
    ]
    if game.outcome and game.slips and not changed:
        return
    _check_open(event, game)
    if len(game.clocked) >= MOST_FROM_A_TABLE:
        raise Refusal("This table's clock has sent too much: type the overtime on the slip.")
    yield Clocked(round, game.players, players[0], token, seconds_over)
    yield from changed


@from_outbox
def answer_slip(
    event: Event, round: int, players: Seats, seen: str, agreed: bool, token: str
) -> Steps:
    """Confirm or dispute another player's slip. `seen` is its token, as it was shown."""
    if token in event.hall.tokens:
        return
    game = table_of(event, round, players)
    theirs = game.slip_to_answer(players[0])
    if not theirs or not _is_as_seen(game, theirs, seen):
        raise Refusal("The slip has just changed: look at it again.")
    if agreed:
        own = game.slips.get(players[0])
        report = replace(theirs, sender=players[0], token=token, record="", highlights=())
        if own and own.agrees_with(theirs):
            report = replace(report, record=own.record, highlights=own.highlights)
        yield from _report(event, game, report)
    else:
        _check_open(event, game)
        yield Disputed(round, game.players, players[0], token)


@from_outbox
def call(event: Event, player: int, token: str) -> Steps:
    """Call the director to wherever the player is."""
    waiting = any(player in each.players and not each.words for each in event.hall.calling.values())
    if token in event.hall.tokens or waiting:
        return
    _check_calls(event, player)
    if games := event.rounds.unplayed(player):
        players = games[-1].starting_with(player)
        yield Called(event.next_entry, players, games[-1].round, games[-1].table, token)
    else:
        yield Called(event.next_entry, (player,), len(event.rounds.released) or None, None, token)


@action
def challenge(
    event: Event, round: int, players: Seats, words: tuple[str, ...], by: Judge | None, token: str
) -> Steps:
    """Record a challenge for the opponent and the desk. With no word list, call an official."""
    if token in event.hall.tokens:
        return
    game = table_of(event, round, players)
    if game.outcome:
        raise Refusal("That game is over, so its word judge is closed.")
    _check_calls(event, players[0])
    good = by.accepts(words) if by else None
    yield Called(event.next_entry, players, round, game.table, token, words, good)


@action
def challenge_at_station(
    event: Event, table: str, words: tuple[str, ...], token: str, division: str | None = None
) -> Steps:
    """Call an official to a challenge, which is all that a station can do by the book."""
    if token in event.hall.tokens:
        return
    latest = len(event.rounds.of_division(division)) or 1 if division else None
    round = event.rounds.get(latest) if event.plan.pace.has_rounds else None
    game = table_of(event, *find_table(event, round, table))
    if division not in (None, event.players.get(game.players[0]).division):
        raise Refusal(f"Table {game.table} is in another division: check both.", "table")
    if game.outcome:
        raise Refusal(f"Table {game.table} has its result.", "table")
    _check_calls(event, game.players[0])
    yield Called(event.next_entry, game.players, game.round, game.table, token, words)


def table_of(event: Event, round: int, players: Seats) -> Match:
    if round > 0 and (game := event.rounds.released_game(round, players)):
        return game
    page = f"look at your {event.plan.pace.turn}"
    raise Refusal(f"That game is not in the pairings, which may have changed: {page}.")


def _is_as_seen(game: Match, slip: Reported, token: str) -> bool:
    """Whether a slip is the one with this token, or a third player's confirmation of it."""
    return any(each.token == token and each.agrees_with(slip) for each in game.slips.values())


def check_two_players(sides: Sized) -> None:
    if len(sides) > 2:
        raise Refusal(
            "A phone's clock and scoresheet are for two players: "
            "keep the score on paper, and then fill in the slip."
        )


def _with_record(event: Event, game: Match, report: Reported, text: str) -> Reported | None:
    """Add a scoresheet's record to a slip, if it comes to the same result, overtime or not."""
    record, rules = gcg.read(text.encode()), event.rules_of(report.sender)
    if record.tile_set.tiles != rules.tiles.tiles:
        return None
    replay = replay_for_table(record)
    slip = slip_from(replay, corrected=False)
    named = first_player(event, game.round, record)
    times = report.times or ("", "")
    for first, own_first in zip(game.players, (times, (times[1], times[0])), strict=True):
        if named in (first, None) and any(
            report.agrees_with(report_of(game, first, slip._replace(overtime=over), "", rules))
            for over in (("0", "0"), own_first)
        ):
            found = in_record(replay) if first == game.players[0] else in_record(replay)[::-1]
            typed = report.highlights
            both = tuple(map(Highlights.filled_from, typed, found)) or typed or found
            return replace(report, record=text, highlights=both)
    return None


def _report(event: Event, game: Match, report: Reported) -> Steps:
    """Yield a slip, and the result too if it now counts without an official."""
    known = game.outcome
    if isinstance(known, Result) and known.same_as(game.result_from(report)):
        fuller = known.filled_from(report.players, report.highlights)
        if (fuller := replace(fuller, record=known.record or report.record)) != known:
            yield report
            yield replace(fuller, revision=game.revision)
        return
    _check_open(event, game)
    yield report
    doubtful = any(slip_doubts(event, game, slip) for slip in game.slips.values())
    if game.stage == "agreed" and not event.plan.accept_slips and not doubtful:
        yield game.result_from(report)


def _check_open(event: Event, game: Match) -> None:
    """Refuse if a table has its result, or has sent too many slips."""
    if game.outcome:
        raise Refusal(
            f"The desk already has a result: {scoreline(event, game.outcome)}. "
            f"If that is wrong, call the {event.plan.pace.official}."
        )
    if game.messages >= MOST_FROM_A_TABLE:
        raise Refusal("This table has sent too many slips: go to the desk.")


def _check_calls(event: Event, player: int) -> None:
    """Refuse if a player has called too often in this round."""
    latest = event.hall.calls_of[player][-MOST_FROM_A_TABLE:]
    rounds = {event.hall.calls[number].round for number in latest}
    now = {game.round for game in event.night.playing(player)} | {
        len(event.rounds.released) or None
    }
    if len(latest) == MOST_FROM_A_TABLE and rounds <= now:
        raise Refusal("This table has called too often: go to the desk.")
