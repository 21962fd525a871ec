"""The review of a game's record."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Typer

from tilehall.cli.judge import Words, judge_by
from tilehall.cli.terminal import (
    AsJson,
    Division,
    TileSetOption,
    print_json,
    print_table,
    progress_bar,
    read,
    tile_set,
)
from tilehall.notation import gcg
from tilehall.rules.replay import Replay

commands = Typer()


@commands.command(epilog="Example: tilehall review final.gcg")
def review(
    game: Annotated[Path, Argument(metavar="GAME.gcg", help="A GCG record.")],
    words: Words = None,
    division: Division = None,
    tiles: TileSetOption = None,
    as_json: AsJson = False,
) -> None:
    """Show what each turn could have been, where its rack is known."""
    replay = Replay(gcg.read(read(game), tile_set(tiles)))
    names, by = (
        [each.name for each in replay.record.players],
        judge_by(words, division, replay.rules.tiles),
    )
    with progress_bar("Getting the engine ready"):
        from tilehall.analysis import review

        turns = review.review(replay, by.word_list)
    totals = review.totals(turns, len(names))
    if as_json:
        print_json(
            {"list": by.name, "players": names, "given_up": totals, "turns": review.as_json(turns)}
        )
        return
    rows = (
        (
            *(names[turn.side], turn.rack, turn.played, turn.score),
            *(turn.best[0][:2] if turn.best and turn.given_up != 0 else ("", "")),
            turn.given_up or "",
            " ".join(review.remarks(turn)),
        )
        for turn in turns
    )
    headings = ["Player", "Rack", "Played", "Score", "Best", "For", "Given up", "Notes"]
    print_table(headings, rows, left="Player Rack Played Best Notes")
    print(review.summary(turns, names, by.name))
