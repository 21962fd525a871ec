"""Taking over an event from tsh, or from a .TOU file."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path, PurePath
from random import SystemRandom
from typing import Any

from tilehall.errors import Refusal
from tilehall.event.absences.facts import Credited
from tilehall.event.base_fact import Pair
from tilehall.event.event import Event
from tilehall.event.interchange.actions.import_kind import as_team, guess_kind
from tilehall.event.interchange.crosstable import MOST_BYTES, Cell, Crosstable, Row
from tilehall.event.interchange.reading import is_tsh_file, read_event
from tilehall.event.interchange.tsh import CONFIG
from tilehall.event.log import Entry, Fact, Noted
from tilehall.event.pairing.facts import Paired, Promised, Released
from tilehall.event.pairing.plan_checks import unmet
from tilehall.event.players.facts import Entered, Profile, Withdrew
from tilehall.event.results.facts import Result
from tilehall.event.rulings.facts import Ruling
from tilehall.event.settings.formats import Format, preset
from tilehall.event.settings.plan import LONGEST_LABEL, MOST_SPREAD
from tilehall.event.settings.tables import tables_given
from tilehall.names import LONGEST_NAME, tidy
from tilehall.prose import count, listing
from tilehall.store.backups import claim_folder
from tilehall.store.codes import new_code
from tilehall.store.event_file import EventFile


def imported(
    files: Mapping[str, bytes], format: str | None = None, rounds: int | None = None
) -> Event:
    """Build an event in memory from another program's files, with a note of each doubt."""
    table = read_event(files, rounds)
    played = {name: _rounds_played(rows) for name, rows in table.divisions.items()}
    title = table.settings.get("title") or _title(files, table)
    if not (format or table.marked):
        guess_kind(table, title)
    start = _format(table, format, rounds, max(played.values()), title)
    event = Event([Entry(1, 0, tuple(start))])
    ids: dict[tuple[str, int], int] = {}

    def add(steps: Iterator[Fact]) -> None:
        entry = []
        for fact in steps:
            event.check(fact)
            event.apply(fact)
            entry.append(fact)
        if entry:
            event.log.append(Entry(event.next_entry, 0, tuple(entry)))

    add(_entrants(event, table, ids))
    divisions = [
        _Division(name, rows, {row.number: ids[name, row.number] for row in rows}, played[name])
        for name, rows in table.divisions.items()
    ]
    for index in range(max(played.values())):
        playing = [each for each in divisions if each.rounds > index]
        add(_pairings(event, playing, index))
        add(fact for each in playing for fact in each.results(index, start.plan.bye_spread))
    add(fact for each in divisions for fact in each.afterwards())
    if ahead := sorted({round for round, _ in event.rounds.promised}):
        rounds_ahead = f"{'rounds' if len(ahead) > 1 else 'round'} {listing(ahead)}"
        table.notes.append(f"The pairings for {rounds_ahead} will be kept, as fixed games.")
    add(_own_tables(event, table))
    table.notes += [each.sentence for each in unmet(event)]
    add(Noted(note) for note in table.notes)
    return event


def files_at(source: Path) -> dict[str, bytes]:
    """Read a file, or all of tsh's if it is given their folder or their config."""
    paths = [source]
    if source.is_dir() or source.name.lower() == CONFIG:
        folder = source if source.is_dir() else source.parent
        paths = [
            each for each in sorted(folder.iterdir()) if each.is_file() and is_tsh_file(each.name)
        ]
    if not paths:
        raise Refusal(f"{source} has no config.tsh and no .t file: check the path.")
    files = {}
    for path in paths:
        with path.open("rb") as file:
            files[path.name] = file.read(MOST_BYTES + 1)  # so that the reader names the limit
    return files


def save(event: Event, path: Path) -> EventFile:
    file = EventFile.create(path, *(entry.facts for entry in event.log))
    claim_folder(file)
    return file


def _title(files: Mapping[str, bytes], table: Crosstable) -> str:
    """Take the title from the file's name, unless that could hold a surname no longer known."""
    if len(files) > 1 or table.children_lost:
        return "Imported event"
    return tidy(PurePath(min(files)).stem) or "Imported event"


def _usual_bye(table: Crosstable, default: int) -> int:
    """Find the spread that byes have had so far, so that later ones get the same."""
    byes = Counter(
        cell.score for row in table.rows for cell in row.unplayed if cell.win == 1 and cell.score
    )
    spread = max(byes, key=byes.__getitem__, default=default)
    if "bye_spread" in table.settings or spread == default or spread > MOST_SPREAD:
        return default
    table.notes.append(f"The byes so far have a spread of {spread}, so later ones will too.")
    return spread


def _format(
    table: Crosstable, name: str | None, rounds: int | None, played: int, title: str
) -> Format:
    """Make the event's settings from a preset and from what the files say."""
    start = preset(name or table.format)
    settings: dict[str, Any] = table.settings | {"seed": SystemRandom().getrandbits(63)}
    settings["title"] = title[:LONGEST_LABEL]
    settings.setdefault("bye_spread", _usual_bye(table, start.plan.bye_spread))
    longest = max((each for _, each in settings.get("division_rounds", ())), default=0)
    if rounds is not None and rounds < played:
        raise Refusal(
            f"It has {count(played, 'round')} already: give at least that many.", "rounds"
        )
    if planned := rounds or settings.get("rounds"):
        settings["rounds"] = max(planned, played, longest)
    elif played:
        settings |= {"rounds": max(played, longest), "open_ended": True}
    plan = replace(start.plan, **settings)
    plan.check()
    return start._replace(plan=plan)


def _rounds_played(rows: list[Row]) -> int:
    """Count the rounds that have begun, and the next if it is fully paired.

    tsh may have paired further ahead.
    """
    played = 0
    for index in range(max(len(row.cells) for row in rows)):
        cells = [cell for row in rows if (cell := row.cell(index))]
        games = [cell for cell in cells if cell.opponent]
        whole = all(row.cell(index) for row in rows if row.off is None)
        if any(game.score is not None or game.table for game in games) or (whole and not games):
            played = index + 1
    following = [row.cell(played) for row in rows if row.off is None]
    finished = all(c.score is not None for r in rows for c in r.cells[:played] if c and c.opponent)
    if finished and all(following) and any(cell and cell.opponent for cell in following):
        return played + 1
    return played


def _entrants(event: Event, table: Crosstable, ids: dict[tuple[str, int], int]) -> Iterator[Fact]:
    profiles = []
    for division, rows in table.divisions.items():
        for row in rows:
            ids[division, row.number] = id = event.players.next_id
            name = row.name[:LONGEST_NAME] or f"Player {row.number}"
            yield Entered(id, row.number, name, row.stand_in, new_code(), division)
            profile = row.profile
            if event.plan.teams and (table.children_lost or not table.marked):
                profile = as_team(name, profile, table.children_lost)
            if profile != Profile():
                profiles.append(profile.changed(entrant=id))
    yield from profiles


def _own_tables(event: Event, table: Crosstable) -> Iterator[Fact]:
    for division, tables in table.tables.items():
        try:
            yield tables_given(event, {division: tables})
        except Refusal as refusal:
            table.notes.append(f"The tables for division {division} were not used. {refusal}")


def _pairings(event: Event, divisions: list["_Division"], index: int) -> Iterator[Fact]:
    taken: set[int] = set()
    for each in divisions:
        paired = each.paired(index, taken, event.plan.bye_spread)
        yield replace(paired, joins=each is not divisions[0])
        taken |= set(paired.numbers)
    assert event.rounds.draft
    yield Released(index + 1, event.rounds.draft.revision)


class _Division:
    """One division's rows, from which its facts are made. Rounds are indexed from 0."""

    def __init__(self, name: str, rows: list[Row], ids: dict[int, int], rounds: int) -> None:
        self.name, self.rounds, self._ids = name, rounds, ids
        self._rows = {row.number: row for row in rows}

    def paired(self, index: int, taken: set[int], bye_spread: int) -> Paired:
        games = sorted(self._games(index), key=lambda game: game[1].table)
        numbers = [ours.table for _, ours, _ in games]
        if min(numbers, default=1) < 1 or len(set(numbers) - taken) < len(games):
            first_free = max(taken, default=0) + 1
            numbers = list(range(first_free, first_free + len(games)))
        return Paired(
            index + 1,
            tuple(players for players, *_ in games),
            tuple(id for id, cell in self._unplayed(index) if _is_bye(cell, bye_spread)),
            self.name,
            method=None,
            numbers=tuple(numbers),
            starters=tuple(players[0] for players, ours, _ in games if ours.first),
        )

    def results(self, index: int, bye_spread: int) -> Iterator[Fact]:
        for players, ours, theirs in self._games(index):
            if ours.score is not None and theirs.score is not None:
                yield Result(index + 1, 0, players, (ours.score, theirs.score))
        for id, cell in self._unplayed(index):
            if not _is_bye(cell, bye_spread) and (cell.win is not None or cell.score):
                yield Credited(index + 1, id, cell.win, cell.score or 0)

    def afterwards(self) -> Iterator[Fact]:
        """Yield what follows the rounds played: rulings, withdrawals and pairings made ahead."""
        for number, row in self._rows.items():
            if row.penalty:
                yield Ruling(self._ids[number], "penalty", -row.penalty)
            if row.ejected:
                yield Ruling(self._ids[number], "ejection")
            if row.off is not None:
                yield Withdrew(self._ids[number], row.off)
        for index in range(self.rounds, max(len(row.cells) for row in self._rows.values())):
            games = [players for players, *_ in self._games(index)]
            byes = [(id, 0) for id, cell in self._unplayed(index) if cell.win == 1]
            if games:
                yield Promised(index + 1, self.name, (*games, *byes))

    def _games(self, index: int) -> Iterator[tuple[Pair, Cell, Cell]]:
        """Yield a round's games, each with its two cells. Whoever started comes first."""
        for number, row in self._rows.items():
            if (ours := row.cell(index)) and ours.opponent > number:
                theirs = self._rows[ours.opponent].cell(index)
                assert theirs
                a, b = self._ids[number], self._ids[ours.opponent]
                yield ((b, a), theirs, ours) if theirs.first else ((a, b), ours, theirs)

    def _unplayed(self, index: int) -> Iterator[tuple[int, Cell]]:
        for number, row in self._rows.items():
            if (cell := row.cell(index)) and not cell.opponent:
                yield self._ids[number], cell


def _is_bye(cell: Cell, spread: int) -> bool:
    return cell.win == 1 and cell.score in (None, spread)
