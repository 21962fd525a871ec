"""The review of one game's record, or of many."""

import os
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Annotated, NamedTuple

from typer import Argument, Exit, Option, Typer

from tilehall.analysis.review.findings import USUAL_EFFORT
from tilehall.analysis.review.report import game_report, percent
from tilehall.analysis.review.situations import situations
from tilehall.analysis.review.tally import COLUMNS, Summary, tallies
from tilehall.analysis.review.word_choice import ReviewList, choose_list
from tilehall.cli.judge import judge_by
from tilehall.cli.terminal import (
    AsJson,
    Division,
    TileSetOption,
    note,
    print_json,
    print_table,
    progress_bar,
    read,
    tile_set,
)
from tilehall.errors import Refusal
from tilehall.event.results.recorded_games import RecordedGame, recorded_games
from tilehall.names import fold
from tilehall.notation import gcg
from tilehall.prose import count, listing
from tilehall.rules.faces import bracket
from tilehall.rules.replay import Replay
from tilehall.rules.tiles import TileSet
from tilehall.rules.turn_lines import Json
from tilehall.store.database import is_event_file
from tilehall.store.event_file import EventFile
from tilehall.store.judge_list import house_judges
from tilehall.store.word_lists import judge_for
from tilehall.words.judge import ListJudge

commands = Typer()

Lists = Callable[[TileSet], list[ListJudge] | Refusal]


class _Game(NamedTuple):
    replay: Replay
    people: Sequence[Hashable]
    by: ReviewList


@commands.command(epilog="Example: tilehall review final.gcg")
def review(
    paths: Annotated[
        list[Path], Argument(metavar="GAME.gcg...", help="Records, folders of them, or events.")
    ],
    words: Annotated[
        list[Path] | None,
        Option(
            metavar="LIST",
            help="A word list or an event. Give several, and each record gets the one that it "
            "names, or else the first. By default, the open list.",
        ),
    ] = None,
    effort: Annotated[
        int, Option(min=0, max=10_000, help="The thought for each turn. 0 is the quick answer.")
    ] = USUAL_EFFORT,
    workers: Annotated[int | None, Option(min=1, max=64, help="By default, all cores.")] = None,
    division: Division = None,
    tiles: TileSetOption = None,
    as_json: AsJson = False,
) -> None:
    """Grade each turn of a game, or sum up many games for each player.

    Exits with 1 if some of the games could not be reviewed.
    """
    if division and not words:
        raise Refusal("Only an event has divisions: give its file with --words.")
    lists = cache(partial(_given_lists, words or [], division))
    files = dict.fromkeys(file for path in paths for file in _files(path))
    games = [game for file in files for game in _games(file, tile_set(tiles), lists)]
    if not games:
        raise Refusal("There is no game record there: give GCG files, or an event that has some.")
    alone = [name for name, _ in games] == list(map(str, paths)) and len(paths) == 1
    summary, reports, failed = Summary(), [], []
    with progress_bar("Reviewing", len(games)) as advance:
        for name, load in games:
            try:
                report = _review(load(), effort, workers or os.cpu_count() or 1, summary)
                reports.append({"file": name} | report)
            except Refusal as refusal:
                if alone:
                    raise
                failed.append({"file": name, "error": str(refusal)})
                note(f"{name}: {refusal}")
            advance(1)
    if as_json:
        many = {"games": reports, "summary": summary.rows, "failed": failed}
        print_json(reports[0] if alone else many)
    elif alone:
        _print_game(reports[0])
    elif reports:
        _print_many(reports, summary)
    raise Exit(1 if failed else 0)


def _given_lists(
    paths: list[Path], division: str | None, tiles: TileSet
) -> list[ListJudge] | Refusal:
    """Read the lists that are for these tiles. If none is, return the reason."""
    judges, refusals = [], []
    for path in paths or (None,):
        try:
            judges.append(judge_by(path, division, tiles))
        except Refusal as refusal:
            refusals.append(refusal)
    for each in refusals if judges else ():
        note(f"For the {tiles.title} tiles, a list is left out. {each}")
    return judges or refusals[0]


def _files(path: Path) -> list[Path]:
    """Return the records in a folder and those within it, or else the path itself."""
    if not path.is_dir():
        return [path]
    files = (each for each in path.rglob("*") if each.suffix.lower() == ".gcg")
    return sorted(each for each in files if not each.name.startswith("._"))  # a Mac's own


def _games(
    path: Path, tiles: TileSet | None, lists: Lists
) -> Iterator[tuple[str, Callable[[], _Game]]]:
    """Yield each game's name, and a way to load it that may be refused."""
    if path.is_file() and is_event_file(path):
        try:
            with EventFile(path).reading() as event:
                games = list(recorded_games(event))
        except Refusal as refusal:
            yield str(path), partial(_refuse, refusal)
            return
        for game in games:
            name = f"{path}: {game.title}, {' v '.join(game.names)}"
            yield name, partial(_from_event, path, game, lists)
    else:
        yield str(path), partial(_from_file, path, tiles, lists)


def _refuse(refusal: Refusal) -> _Game:
    raise refusal


def _from_file(path: Path, tiles: TileSet | None, lists: Lists) -> _Game:
    try:
        replay = gcg.replay(read(path), tiles)
    except OSError as error:
        raise Refusal(f"{path.name} cannot be read ({error.strerror}).") from error
    people = [fold(player.name) for player in replay.record.players]
    return _Game(replay, people, choose_list(replay.record, _lists(lists, replay), house_judges()))


def _from_event(path: Path, game: RecordedGame, lists: Lists) -> _Game:
    (replay, seats), own = game.replay(), judge_for(path, game.dictionary)
    offered, given = [own] if own else _lists(lists, replay), lists(replay.rules.tiles)
    loaded = [*(given if isinstance(given, list) else ()), *house_judges()]
    by = choose_list(replay.record, offered, loaded, game.dictionary)
    return _Game(replay, [game.people[seat] for seat in seats], by)


def _lists(lists: Lists, replay: Replay) -> list[ListJudge]:
    if isinstance(found := lists(replay.rules.tiles), Refusal):
        raise found
    return found


def _review(game: _Game, effort: int, workers: int, summary: Summary) -> Json:
    from tilehall.analysis.review.game import GameReview  # Numba loads only now

    review = GameReview(situations(game.replay), game.by)
    review.think(effort, workers)
    report = game_report(game.replay, game.by, review.turns, review.chances)
    summary.add(game.people, report["players"], tallies(review.turns, len(game.people)))
    return report


def _print_game(report: Json) -> None:
    def chance(choice: Json | None) -> str:
        return "" if not choice or choice["win"] is None else percent(choice["win"])

    def cells(turn: Json) -> tuple[object, ...]:
        best = turn["best"][0] if turn["mistake"] or (turn["best"] and not turn["made"]) else None
        made = report["players"][turn["side"]], bracket(turn["rack"]), turn["played"], turn["score"]
        better = (best["text"], best["score"]) if best else ("", "")
        notes = [turn["verdict"]] if turn["mistake"] else []
        return *made, chance(turn["made"]), *better, chance(best), " ".join(notes + turn["remarks"])

    headings = ["Player", "Rack", "Played", "Score", "Wins", "Best", "For", "Wins", "Notes"]
    print_table(headings, map(cells, report["turns"]), left="Player Rack Played Best Notes")
    for turn in report["turns"]:
        if turn["method"] == "endgame" and turn["mistake"]:
            line = ", ".join(f"{m['text']} for {m['score']}" for m in turn["best"][0]["line"])
            print(f"The best line, in place of {turn['played']}: {line}.")
    _print_summary(report["summary"])
    known = zip(report["players"], report["given_up"], strict=True)
    if given_up := [f"{points:.0f} by {name}" for name, points in known if points is not None]:
        print(f"Points given up, counting the tiles kept: {listing(given_up)}.")
    if point := report["turning_point"]:
        print(point["sentence"])
    print(report["list_note"])


def _print_many(reports: list[Json], summary: Summary) -> None:
    for report in reports:
        point = report["turning_point"]
        print(f"{report['file']}: {point['sentence'] if point else 'No turning point was found.'}")
    _print_summary(summary.rows)
    notes = [report["list_note"] for report in reports]
    for each in dict.fromkeys(notes):
        print(f"{count(notes.count(each), 'game')}: {each}")


def _print_summary(rows: list[Json]) -> None:
    print()
    print_table(["Player", *COLUMNS.values()], (list(row.values()) for row in rows), left="Player")
    print()
