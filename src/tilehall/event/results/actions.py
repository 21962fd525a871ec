"""Results: typed from a slip, read from a table of them, or taken from a game record."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import permutations
from operator import sub

from tilehall.errors import Question, Refusal
from tilehall.event.action import Steps, action
from tilehall.event.base_fact import MOST_AT_A_TABLE, Seats
from tilehall.event.event import Event
from tilehall.event.night.actions import seat_if_need_be
from tilehall.event.players.lookup import find_player, find_players
from tilehall.event.playoffs.doubts import overtaken
from tilehall.event.results.doubts import about_best_words, doubts_about
from tilehall.event.results.facts import Forfeit, Result
from tilehall.event.results.highlight_reading import in_record, on_slip
from tilehall.event.results.highlights import Highlights, as_stored
from tilehall.event.results.records import check_tiles, offer
from tilehall.event.results.slips import Slip, slip_from, total
from tilehall.event.rounds.checks import game_between
from tilehall.event.rounds.match import Match
from tilehall.event.rounds.scoreline import scoreline
from tilehall.event.rounds.seats import in_order
from tilehall.event.sheets.layout import Reading
from tilehall.event.sheets.result_tables import ResultRow
from tilehall.notation import gcg
from tilehall.notation.report import report
from tilehall.prose import listing, quoted
from tilehall.rules.game import Game
from tilehall.rules.record import Record
from tilehall.rules.replay import Replay

_MOST_FAULTS = 20  # each looks through every name for a near one


@action
def enter(
    event: Event,
    round: int | None,
    players: Seats,
    slip: Slip,
    revision: int | None = None,
    correcting: bool = True,
    sure: bool = False,
    helper: int = 0,
) -> Steps:
    """Record a game, or correct it.

    `revision` is the game as the official last saw it. `helper` is the number of the link that
    they came by, or 0 for the desk.
    """
    yield from seat_if_need_be(event, round, players)
    game = _game(event, round, players)
    result = _result(event, game, players, slip)
    if not result:
        return
    doubts = doubts_about(event, result)
    if game.outcome and not correcting and not sure:  # most often a slip in the table's number
        doubts.append(f"This replaces table {game.table}'s {scoreline(event, game.outcome)}.")
    if doubts and not sure:
        raise Question(f"{' '.join(doubts)} Is that right?")
    rescored = not (isinstance(game.outcome, Result) and game.outcome.same_as(result))
    yield replace(result, revision=game.revision if revision is None else revision, helper=helper)
    yield from about_best_words(event, result)
    if result.record and rescored:
        yield "The game's record is kept as it was, and may not add up to these scores."
    yield from doubts
    if result.revision:
        yield from overtaken(event, event.players.get(players[0]).division)


@action
def enter_many(
    event: Event, round: int | None, rows: Iterable[ResultRow], division: str | None = None
) -> Steps:
    """Record every row of a table of results, or none if one is refused."""
    seen: dict[Match, int] = {}
    for row in list(rows):
        try:
            if not event.plan.pace.has_rounds:
                row = row._replace(round="")
                yield from seat_if_need_be(event, round, find_players(event, row.players, division))
            game, result = _from_table(event, round, row, division)
            if result:
                if game in seen:
                    raise Refusal(f"line {seen[game]} gives other scores for the same game.")
                yield result
                yield from doubts_about(event, result)
            seen[game] = row.line
        except Refusal as error:
            raise Refusal(f"Line {row.line}: {error}") from error
    for each in event.playoffs.planned:
        yield from overtaken(event, each)


def try_table(event: Event, round: int, table: Reading[ResultRow]) -> dict[int, str]:
    """Say what entering each row would do, and note its faults and doubts in the table."""
    outcomes = {}
    for at, row in table.found.items():
        try:
            game, result = _from_table(event, round, row, None)
        except Refusal as error:
            table.faults[at] = f"cannot be entered. {error}"
            if len(table.faults) == _MOST_FAULTS:
                break
            continue
        outcomes[at] = f"round {game.round}, table {game.table}"
        if not result:
            outcomes[at] += ", already entered"
        elif game.outcome:
            table.queries[at] = f"it replaces {scoreline(event, game.outcome)}"
        elif doubts := doubts_about(event, result):
            table.queries[at] = " ".join(doubts).removesuffix(".")
    return outcomes


def _from_table(
    event: Event, round: int | None, row: ResultRow, division: str | None
) -> tuple[Match, Result | None]:
    if row.round and not (row.round.isdecimal() and len(row.round) < 6):
        raise Refusal(f"{quoted(row.round)} is not a round's number.")
    players = find_players(event, row.players, division)
    game = _game(event, int(row.round) if row.round else round, players)
    return game, _result(event, game, players, Slip(row.scores))


@action
def enter_record(
    event: Event, round: int | None, record: Record, first: int, corrected: bool = False
) -> Steps:
    """Record a game from its GCG record.

    `first` is the record's first player. Announced scores count unless `corrected`.
    """
    replay = replay_for_table(record)
    game = _game_for(event, round, first, record)
    check_tiles(record, [event.tile_set_of(first)])
    players, named = game.starting_with(first), _players_named_in(event, record)
    if len(named) != len(players):
        raise Refusal(
            f"The record has {len(named)} players, and table {game.table} has {len(players)}."
        )
    if not game.two_player:
        if named[0] != first or set(named) != set(players):
            raise Refusal(
                f"Table {game.table}'s record must name {listing(event.names.labels(players))}, "
                "as they are entered here: change its names, or type the scores."
            )
        players = tuple(filter(None, named))
    elif first == named[1] or players[1] == named[0]:
        raise Refusal(
            f"The record's first player is {event.names.label(players[1])}, "
            f"not {event.names.label(first)}.",
            "first",
        )
    slip = slip_from(replay, corrected)
    text = gcg.write(record).decode()
    if result := _result(event, game, players, slip, text, in_record(replay, corrected)):
        yield result
    yield from report(replay).faults
    for recorded, who, player in zip(record.players, named, players, strict=True):
        if who != player:
            label = event.names.label(player)
            yield f"The record's {quoted(recorded.name)} is taken to be {label}."
    if offer(replay, event.rules).recounted:
        yield "Leftover tiles are counted by this event's rule, not the record's."
    if not (replay.ending or replay.noted):
        yield "The record has no ending, so no leftover tiles were counted."


@action
def enter_game(event: Event, round: int, players: Seats, played: Game) -> Steps:
    """Record a game that has ended on screen, unless the desk has entered its result."""
    game = event.rounds.released_game(round, players)
    if not game or game.outcome or not (ending := played.ending):
        return
    loser = None if ending.side is None else players[ending.side]
    if ending.reason == "forfeited" and loser:
        yield Forfeit(round, 0, players, (loser,))
        return
    record = played.record()
    # That lists the starter first, and the result lists the players as they were seated.
    as_seated = record._replace(turns=played.turns)
    yield Result(
        round,
        0,
        players,
        played.scores,
        tuple(map(sub, played.scores, ending.before)),
        loser if ending.reason == "resigned" else None,
        gcg.write(record).decode(),
        highlights=in_record(Replay(as_seated)),
    )


def replay_for_table(record: Record) -> Replay:
    """Replay a record, or refuse one that cannot give a table its result."""
    if not (2 <= len(record.players) <= MOST_AT_A_TABLE and record.turns):
        raise Refusal("A table's record needs its players and their turns.")
    replay = Replay(record)
    if replay.noted and replay.noted[0] == "forfeited":
        raise Refusal("That game was forfeited: record a forfeit instead.")
    return replay


def first_player(event: Event, round: int | None, record: Record) -> int | None:
    """Return the record's first player, if its names point to one table and one way round."""
    found = set()
    first, second, *more = _players_named_in(event, record)
    if more:
        return first
    tonight = round is None and not event.plan.pace.has_rounds
    for game in event.night.under_way if tonight else event.rounds.get(round).tables:
        for a, b in permutations(game.players, 2):
            if (first, second) in ((a, b), (a, None), (None, b)):
                found.add(a)
    return found.pop() if len(found) == 1 else None


def _game(event: Event, round: int | None, players: Seats) -> Match:
    """Find these players' game. With no round, take one that is waiting, or their latest round."""
    waiting = (
        game for game in event.rounds.unplayed(players[0]) if set(game.players) == set(players)
    )
    if round is None and (game := next(waiting, None)):
        return game
    return game_between(event, event.rounds.get(round, players[0]), players)


def _players_named_in(event: Event, record: Record) -> list[int | None]:
    """Return the entrant whom a record names on each side, where there is exactly one."""

    def named(name: str) -> int | None:
        try:
            return find_player(event, name.replace("_", " "))
        except Refusal:
            return None

    return [named(player.name) for player in record.players]


def _game_for(event: Event, round: int | None, player: int, record: Record) -> Match:
    """Find the game of a player's that a record belongs to."""
    if round is not None or event.plan.pace.has_rounds:
        games = event.rounds.get(round, player).games_of(event.players.get(player).id)
    elif not (games := event.night.playing(player)):
        raise Refusal(f"{event.names.label(player)} has no game under way: seat it first.")
    if len(games) > 1:  # one of them is a make-up game, or a second board
        named = [
            game for game in games if _players_named_in(event, record)[1] in game.others(player)
        ]
        games = named or [game for game in games if not game.outcomes]
    if len(games) != 1:
        when = "in this round" if event.plan.pace.has_rounds else "under way"
        raise Refusal(f"{event.names.label(player)} has no one game {when} to put the record to.")
    return games[0]


def _result(
    event: Event,
    game: Match,
    players: Seats,
    slip: Slip,
    record: str = "",
    recorded: tuple[Highlights, ...] = (),
) -> Result | None:
    """Return the result that a slip gives, or None if the game has that result already."""
    rules = event.rules_of(players[0])
    totals = total(slip, rules)
    resigned = None if slip.resigned is None else players[slip.resigned]
    new = Result(
        game.round, game.revision, players, totals.final, totals.after_play, resigned, record
    )
    if not isinstance(old := game.outcome, Result):
        return replace(new, highlights=on_slip(slip, rules.tiles, recorded))
    known = as_stored(map(old.highlights_of, players))
    highlights = on_slip(slip, rules.tiles, recorded or known)
    if old.same_as(new) and record in ("", old.record):
        if highlights == known:
            return None
        new = replace(new, leftovers=in_order(old.leftovers, old.players, players))
    return replace(new, record=record or old.record, highlights=highlights)
