"""Commands on positions: all the plays, or the best."""

import os
import time
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from tilehall.analysis.review.word_choice import same_name
from tilehall.analysis.sight import Sight
from tilehall.cli.engine import ready_engine
from tilehall.cli.judge import Words, judge_by
from tilehall.cli.pipes import reader_has_left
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
from tilehall.notation import cgp
from tilehall.prose import count, listing, quoted
from tilehall.rules.faces import bracket
from tilehall.rules.tiles import ENGLISH
from tilehall.store.database import is_event_file
from tilehall.text import decode
from tilehall.words.word_list import WordList

commands = Typer()

Positions = Annotated[str, Argument(metavar="POSITIONS", help="A CGP position, or a file of them.")]

_RUNNERS_UP = 5
_MEGABYTES_A_SECOND, _MOST_MEGABYTES = 4, 128  # for the positions that an ending has met


@commands.command(epilog="Example: tilehall moves positions.cgp --summary")
def moves(
    positions: Positions,
    words: Words = None,
    division: Division = None,
    tiles: TileSetOption = None,
    summary: Annotated[bool, Option("--summary", help="Only count them.")] = False,
    as_json: AsJson = False,
) -> None:
    """List every legal play, from the highest score down."""
    found, by = _read(positions, words, division, tiles)
    engine = ready_engine(by, leaves=not summary)
    for board, rack, *_ in found:
        if reader_has_left():
            return
        if summary:
            scores = engine.scores(board, rack)
            plays, total, best = len(scores), int(scores.sum()), int(scores.max(initial=0))
            if as_json:
                print_json({"plays": plays, "score_sum": total, "best": best})
            else:
                print(f"{count(plays, 'play')}, scoring {total:,} in all and {best} at best")
            continue
        rows = [
            (str(board.spelled(each.play)), each.score, bracket(each.leave), round(each.equity, 1))
            for each in engine.plays(board, rack)
            if each.play
        ]
        if as_json:
            keys = ("play", "score", "leave", "equity")
            print_json({"plays": [dict(zip(keys, row, strict=True)) for row in rows]})
        elif not rows:
            print("No play is possible.")
        else:
            print_table(["Play", "Score", "Leave", "Equity"], rows, left="Play Leave")


@commands.command(epilog="Example: tilehall solve endings.cgp --seconds 10")
def solve(
    positions: Positions,
    words: Words = None,
    division: Division = None,
    tiles: TileSetOption = None,
    seconds: Annotated[float, Option(min=0, max=86_400, help="The most for each position.")] = 5,
    workers: Annotated[int, Option(min=1, max=256, help="The cores to think on.")] = 1,
    as_json: AsJson = False,
) -> None:
    """Find the best play, what it gains and its chance of winning."""
    found, by = _read(positions, words, division, tiles)
    sights = []
    for number, position in enumerate(found, 1):
        try:
            sights.append(Sight.of_position(position._replace(tile_set=by.tiles)))
        except Refusal as error:
            raise Refusal(f"Position {number}: {error}") from error
    if any(sight.set_aside for sight in sights):
        note(
            "Where the mover's rack is short, the bag is taken as empty, though tiles are missing."
        )
    if not all(position.has_scores for position in found):
        note("Where a position gives no scores, the chance of winning takes them as level.")
    named = {each.lexicon for each in found if not same_name(each.lexicon or by.name, by.name)}
    if named:
        asked = listing(map(quoted, sorted(named)), most=3)
        note(f"The words are from {by.name}, and not {asked}: choose a list with --words.")
    engine = ready_engine(by)
    with progress_bar("Getting the engine ready"):
        from tilehall.analysis.position import Analysis, for_seconds, rehearse

        rehearse(engine, sights)
    megabytes = min(_MOST_MEGABYTES, _MEGABYTES_A_SECOND * workers * (1 + int(seconds)))
    for sight in sights:
        if reader_has_left():
            return
        began, go_on = time.monotonic(), for_seconds(seconds)
        analysis = Analysis(engine, sight, megabytes=megabytes)
        analysis.think_until_proved(go_on, workers)
        best, *others = analysis.best(1 + _RUNNERS_UP)
        if as_json:
            took = round(time.monotonic() - began, 3)
            more = {"seconds": took, "method": analysis.method}
            print_json(best.as_json() | more | {"others": [each.as_json() for each in others]})
        else:
            print(best)


def _read(
    typed: str, words: Path | None, division: str | None, tiles: str | None
) -> tuple[list[cgp.Position], WordList]:
    """Read the positions, and the word list for their tile set."""
    is_cgp = typed.count("/") > 7 and not os.path.exists(typed)  # noqa: PTH110 - it may be too long
    given = tile_set(tiles)
    text = typed if is_cgp else decode(read(Path(typed)))
    if words and is_event_file(words):  # which says what the tiles are
        by = judge_by(words, division, given)
        return list(cgp.read_positions(text, by.tiles)), by.word_list
    found = list(cgp.read_positions(text, given))
    if found[0].tile_set != ENGLISH:
        given = found[0].tile_set
    return found, judge_by(words, division, given).word_list
