"""Commands on pairings."""

import re
from typing import Annotated

from typer import Argument, Option, Typer

from tilehall.cli.terminal import (
    AsJson,
    Division,
    EventPath,
    Name,
    RoundNumber,
    find,
    find_both,
    note,
    print_json,
    print_table,
    report,
)
from tilehall.errors import Refusal
from tilehall.event.absences import actions as absences
from tilehall.event.base_fact import Pair
from tilehall.event.event import Event
from tilehall.event.night import actions as night
from tilehall.event.night.facts import Seating
from tilehall.event.night.waiting import free
from tilehall.event.pairing import actions as pairing
from tilehall.event.pairing.facts import Released
from tilehall.event.pairing.methods import METHODS, read_method
from tilehall.event.pairing.views.draft import to_draw
from tilehall.event.pairing.views.round import Seat, Table, round_view, table
from tilehall.event.rounds import actions as rounds
from tilehall.event.rounds.match import Match
from tilehall.prose import listing, quoted
from tilehall.store.event_file import EventFile

commands = Typer()


@commands.command(epilog='Example: tilehall pair spring.tilehall --method swiss --game "Ann v Bo"')
def pair(
    path: EventPath,
    method: Annotated[
        str | None, Option(help=f"{', '.join(METHODS)} or hand. By default, as the format plans.")
    ] = None,
    game: Annotated[
        list[str] | None, Option(metavar='"NAME v NAME"', help="A game to fix. May be repeated.")
    ] = None,
    bye: Annotated[list[str] | None, Option(metavar="NAME", help="Someone to have a bye.")] = None,
    division: Division = None,
    after: Annotated[int | None, Option(help="Go by the standings after this round.")] = None,
    draft: Annotated[bool, Option("--draft", help="Draw, but do not release.")] = False,
    early: Annotated[bool, Option("--early", help="Even though results are missing.")] = False,
    two_boards: Annotated[
        str | None, Option(metavar="NAME", help="On a night, who plays the odd one out as well.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Pair the next round and release it. A draft that is waiting is released as it stands.

    On a night, seat whoever is free.
    """
    file = EventFile(path)
    fixed = [_fixed(file, each, division) for each in game or ()]
    fixed += [(find(file, name, division), 0) for name in bye or ()]
    by_hand = (method or "").lower() in ("hand", "manual", "by hand")
    if by_hand and not fixed:
        raise Refusal('To pair by hand, give each game as --game "NAME v NAME".')
    with file.reading() as event:
        pace = event.plan.pace
    if draft or after is not None or (method and not by_hand):
        pace.need_rounds()
    if two_boards or not pace.has_rounds:
        _seat(file, fixed, by_hand, find(file, two_boards) if two_boards else None, as_json)
        return
    with file.reading() as event:
        divisions = {event.players.division(division): None} if division else {}
        fits = not (method or event.rounds.released) and any(
            each.round_robin_fits for each in to_draw(event, 1)
        )
    chosen = read_method(method) if method and not by_hand else None
    options = pairing.DrawOptions(divisions, chosen, fixed or None, after=after)
    done = pairing.draw(file, early, None, options) if draft else pairing.pair(file, early, options)
    with file.reading() as event:
        last = event.log[done.entry - 1].facts[-1] if done.entry else None
        _show(event, last.round if isinstance(last, Released) else None, division, as_json)
    for notice in done.notices:
        note(notice)
    if fits:
        note("A round robin would fit this event: undo, and use --method round-robin for one.")


@commands.command(epilog="Example: tilehall pairings spring.tilehall --round 1")
def pairings(
    path: EventPath, round: RoundNumber = None, division: Division = None, as_json: AsJson = False
) -> None:
    """Show a round's tables, with their results so far. On a night, show the games under way."""
    with EventFile(path).reading() as event:
        if event.plan.pace.has_rounds:
            _show(event, round, division, as_json)
        else:
            games = event.night.under_way if round is None else event.rounds.get(round).tables
            _show_night(event, games, as_json)


@commands.command(epilog='Example: tilehall swap spring.tilehall "Ann Able" "Bo Baker"')
def swap(path: EventPath, name: Name, other: Name, division: Division = None) -> None:
    """Have two players change places in their latest round. This also moves the bye."""
    file = EventFile(path)
    players = find_both(file, name, other, division)
    with file.reading() as event:
        own = event.players.get(players[0]).division
        latest = max((each.number for each in event.rounds.all if own in each.draws), default=1)
    report(pairing.swap(file, latest, players))


@commands.command(epilog='Example: tilehall starts spring.tilehall "Ann Able"')
def starts(
    path: EventPath, name: Name, round: RoundNumber = None, division: Division = None
) -> None:
    """Say who really starts a game, or started it."""
    file = EventFile(path)
    report(rounds.let_start(file, round, find(file, name, division)))


@commands.command(epilog="Example: tilehall make-up spring.tilehall")
def make_up(
    path: EventPath,
    names: Annotated[tuple[str, str] | None, Argument(metavar="[NAME NAME]")] = None,
    round: Annotated[int | None, Option(help="The round in which neither has a game.")] = None,
    division: Division = None,
) -> None:
    """Give a game to players who had a bye or missed a round: all who can meet, or two."""
    file = EventFile(path)
    report(absences.seat(file, [find_both(file, *names, division)] if names else [], round))


@commands.command(epilog='Example: tilehall join spring.tilehall "Ann Able" 3')
def join(
    path: EventPath,
    name: Name,
    table: Annotated[int, Argument(metavar="TABLE")],
    round: RoundNumber = None,
    division: Division = None,
) -> None:
    """Where boards are short, give a late arrival a third or fourth seat at a table."""
    file = EventFile(path)
    report(absences.join(file, find(file, name, division), table, round))


def _seat(
    file: EventFile, fixed: list[Pair], by_hand: bool, two_boards: int | None, as_json: bool
) -> None:
    """Seat a night's games. Whoever is given a bye sits this one out."""
    games, resting = [each for each in fixed if all(each)], [a for a, b in fixed if not b]
    if by_hand and games:
        done = night.start(file, games, sure=True)
    else:
        done = night.seat(file, games, resting, two_boards)
    with file.reading() as event:
        facts = event.log[done.entry - 1].facts if done.entry else ()
        rounds = (event.rounds.get(each.round) for each in facts if isinstance(each, Seating))
        _show_night(event, [game for round in rounds for game in round.tables], as_json)
    for notice in done.notices:
        note(notice)


def _fixed(file: EventFile, text: str, division: str | None) -> Pair:
    names = re.split(r" vs?\.? ", text)
    if len(names) != 2:
        raise Refusal(f'{quoted(text)} is not a game: write "NAME v NAME".')
    return find_both(file, names[0], names[1], division)


def _named(event: Event, seat: Seat) -> str:
    name = event.names.full_label(seat.id)
    if seat.starts:
        name += " *"
    return f"{name} ({seat.form})" if seat.form else name


def _as_json(event: Event, table: Table) -> dict[str, object]:
    name = event.names.full_label
    return {
        "table": table.number,
        "division": table.division,
        "players": [name(seat.id) for seat in table.seats],
        "starts": next((name(seat.id) for seat in table.seats if seat.starts), None),
        "scores": [seat.score for seat in table.seats],
        "make_up": table.make_up,
        "why": table.why,
        "playoff": table.playoff or None,
    }


def _show_night(event: Event, games: list[Match], as_json: bool) -> None:
    """Print some of a night's games, and who is waiting."""
    tables = [table(event, game) for game in games]
    waiting = [event.names.full_label(id) for id in free(event)]
    if as_json:
        number = games[0].round if games else len(event.rounds.released)
        listed = [_as_json(event, each) for each in tables]
        more = {"draft": False, "notes": [], "waiting": waiting}
        print_json({"round": number, "games": listed, "byes": []} | more)
        return
    rows = [(each.number, *(_named(event, seat) for seat in each.seats)) for each in tables]
    if rows:
        print_table(["Table", "Player", "Opponent"], rows, left="Player Opponent")
    print("* starts" if rows else "No game is under way.")
    if waiting:
        print(f"Waiting: {listing(waiting, most=len(waiting))}.")


def _show(event: Event, round: int | None, division: str | None, as_json: bool) -> None:
    """Print a round's warnings and its tables."""
    view = round_view(event, round, division, draft=True)
    if view.out_of_date:
        note(f"{view.out_of_date}: tilehall pair will draw it again.")
    for warning in view.warnings:
        note(warning)
    name = event.names.full_label
    if as_json:
        games = [_as_json(event, each) for each in view.tables]
        byes = [name(seat.id) for seat in view.byes]
        more = {"draft": not view.released, "notes": view.warnings + view.reasons}
        print_json({"round": view.number, "games": games, "byes": byes} | more)
        return
    print(
        f"Round {view.number}{'' if view.released else ', draft'}. {' '.join(view.methods)}".strip()
    )
    rows: list[tuple[object, ...]] = []
    for each in view.tables:
        remarks = ["make-up game" if each.make_up else "", each.playoff, each.met, each.outcome]
        said = "; ".join(filter(None, [*remarks, each.forfeited]))
        first, *others = (_named(event, seat) for seat in each.seats)
        rows.append((each.number, each.division, first, listing(others), said))
    for where, seats in (("Bye", view.byes), ("Later", view.made_up)):
        rows += [
            (where, event.players.anyone(seat.id).division, _named(event, seat), "", seat.remark)
            for seat in seats
        ]
    headings = ["Table", "Division", "Player", "Opponent", "Result"]
    shown = [at for at in range(len(headings)) if at != 1 or len(event.players.divisions) > 1]
    print_table(
        [headings[at] for at in shown],
        ([row[at] for at in shown] for row in rows),
        left="Division Player Opponent Result",
    )
    if any(seat.starts for table in view.tables for seat in table.seats):
        print("* starts")
    for each in view.tables:
        if each.why:
            print(f"Table {each.number}: {each.why}")
    for reason in view.reasons:
        print(reason)
