"""The event as other programs keep it. It is for rating, so names are in full."""

from dataclasses import asdict, replace
from datetime import date

from tilehall.errors import Refusal
from tilehall.event.event import Event
from tilehall.event.interchange.crosstable import Cell, Crosstable, Row
from tilehall.event.interchange.losses import note_names
from tilehall.event.pairing.timeline import timeline
from tilehall.event.players.privacy import Surnames, surnames_of
from tilehall.event.standings.card import Line
from tilehall.event.standings.table import card, standings
from tilehall.rules.tiles import ENGLISH

_NO_GAME = Cell(0, 0)


def crosstable(event: Event, division: str | None = None) -> Crosstable:
    plan = event.plan
    if not plan.pace.has_rounds:
        raise Refusal("Those programs cannot hold a night's games: export a spreadsheet instead.")
    day = plan.date or date.fromtimestamp(event.log[0].at).isoformat()
    divisions = [event.players.division(division)] if division else event.players.divisions
    _check_two_players(event, divisions)
    rows = {each: _rows(event, each) for each in divisions}
    settings = asdict(plan) | {"date": day, "prizes": plan.prizes}
    if any(map(event.playoffs.rounds, divisions)):  # whose rounds other programs must allow for
        settings |= _with_playoff_rounds(event)
    table = Crosstable(rows, plan.format, settings, public=event.names.public)
    table.timelines = {each: timeline(event, each) for each in divisions if plan.steps_for(each)}
    if not plan.ranked_by.bye_is_a_win:
        table.notes.append(
            "These files rank by wins and spread, not by total points. A bye is worth nothing."
        )
    sets = dict.fromkeys(map(event.tile_set_for, divisions))
    others = (event.names.public(each.title) for each in sets if each != ENGLISH)
    note_names(table, "These files name no tile set, so choose it again after an import", others)
    for each in divisions:
        _note_playoff(event, table, each)
    everyone = (each for division in divisions for each in event.players.members(division))
    opponents_resigned = (
        each.name
        for each in everyone
        if any(line.kind == "unfinished" for line in card(event, each.id))
    )
    note_names(
        table,
        "After a resignation, the winner's score is set to give the margin",
        opponents_resigned,
    )
    asked = (
        f"{event.players.get(id).name} in round {number}"
        for number, requests in sorted(event.rounds.requested_byes.items())
        for id in requests.keys() & event.players.entrants.keys()
        if event.players.get(id).division in divisions and number > len(event.rounds.of_record(id))
    )
    note_names(table, "Byes asked for in advance are left out", asked)
    if not plan.full_names:
        _cut_unlisted_surnames(event, table)
    return table


def _check_two_players(event: Event, divisions: list[str]) -> None:
    for round in event.rounds.released:
        for game in round.larger.values():
            if event.players.anyone(game.players[0]).division in divisions:
                raise Refusal(
                    f"These programs know only games between two, and table {game.table} of round "
                    f"{round.number} has {len(game.players)} players: export a spreadsheet instead."
                )


def _note_playoff(event: Event, table: Crosstable, division: str) -> None:
    """Say what becomes of a division's playoff, which no other program's file can hold."""
    if not (begun := event.playoffs.rounds(division)):
        if division in event.playoffs.planned:
            table.notes.append(
                f"These files have no playoff, so division {division}'s is left out."
            )
        return
    players = [each.entrant for each in standings(event)[division] if each.playoff]
    forfeits = (
        f"{each.name} in round {line.round}"
        for each in players
        for line in card(event, each.id)
        if line.kind == "forfeit" and not line.counts
    )
    note_names(table, "A forfeit in a playoff is no game, and is left out", forfeits)
    note_names(
        table,
        f"These files have no playoff, so its games from round {begun[0].number} are ordinary "
        "ones, to be rated, and another program will count them in the standings. "
        f"The playoff's order{' so far' if event.playoffs.unfinished(division) else ''}",
        (each.name for each in players),
    )


def _with_playoff_rounds(event: Event) -> dict[str, object]:
    lengths = {
        each: max(event.plan.rounds_for(each), len(event.rounds.of_division(each)))
        for each in event.players.divisions
    }
    longest = max(lengths.values())
    shorter = tuple((each, length) for each, length in lengths.items() if length < longest)
    return {"rounds": longest, "division_rounds": shorter}


def _cut_unlisted_surnames(event: Event, table: Crosstable) -> None:
    """Cut the surnames of children who are not in the table, as an import could not hide them.

    They have left their team, or are in another division.
    """
    listed = Surnames(word for row in table.rows for word in surnames_of(row.name, row.profile))
    changed = []

    def safe(text: str) -> str:
        if listed.hidden_in(text) == (public := event.names.public(text)):
            return text
        changed.append(public)
        return public

    table.settings["title"] = safe(table.settings["title"])
    table.settings["prizes"] = tuple(
        replace(each, gift=safe(each.gift), name=safe(each.name)) for each in event.plan.prizes
    )
    for row in table.rows:
        row.profile = row.profile.changed(school=safe(row.profile.school))
        if row.profile.team:
            row.name = safe(row.name)
    note_names(
        table, "The surname of a child who is not in these files is cut", dict.fromkeys(changed)
    )


def _rows(event: Event, division: str) -> list[Row]:
    members = sorted(event.players.members(division), key=lambda each: each.number)
    numbers = {each.id: number for number, each in enumerate(members, 1)}
    rows = {
        each.id: Row(
            numbers[each.id],
            each.name,
            each.profile,
            [_cell(event, each.id, line, numbers) for line in card(event, each.id)],
            -event.rulings.penalties[each.id],
            None if each.playing else each.absence_spread,
            each.ejected,
            each.stand_in,
        )
        for each in members
    }
    # A make-up game counts for two different rounds, which no row can say: it gets one of its own.
    for round in event.rounds.of_division(division):
        for game in round.tables:
            if len(set(game.counts_for)) > 1 and game.players[0] in rows:
                for row in rows.values():
                    row.cells.append(_NO_GAME)
                for player, number in zip(game.players, game.counts_for, strict=True):
                    cells = rows[player].cells
                    if event.rounds.get(number).seats[player] is game:
                        cells[-1], cells[number - 1] = cells[number - 1], _NO_GAME
    _add_pairings_ahead(event, division, rows, numbers)
    return list(rows.values())


def _cell(event: Event, player: int, line: Line, numbers: dict[int, int]) -> Cell:
    game = line.game
    if not line.counts and line.kind in ("idle", "bye", "forfeit"):
        return _NO_GAME
    if not game or line.kind in ("bye", "forfeit", "missed"):
        return Cell(0, line.spread, line.win)
    score = line.score
    if line.kind == "unfinished" and line.against is not None:  # the margin has to be in the scores
        score = line.against + max(1, line.spread)
    first = None if game.starter is None else game.starter == player
    return Cell(numbers[game.opponent(player)], score, line.win, first, game.table)


def _add_pairings_ahead(
    event: Event, division: str, rows: dict[int, Row], numbers: dict[int, int]
) -> None:
    round = len(event.rounds.of_division(division)) + 1
    while games := event.rounds.promised.get((round, division)):
        against = {a: b for game in games for a, b in (game, game[::-1])}
        for id, row in rows.items():
            opponent = against.get(id)
            known = opponent == 0 or opponent in numbers
            row.cells.append(Cell(numbers.get(opponent or 0, 0)) if known else None)
        round += 1
