"""Commands that need the engine. Each imports it for itself, since Numba is slow to load."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from tilehall.cli.judge import Words, judge_by
from tilehall.cli.pipes import reader_has_left
from tilehall.cli.terminal import AsJson, Division, print_json, print_table, read
from tilehall.errors import Refusal
from tilehall.notation import cgp, gcg
from tilehall.prose import count
from tilehall.rules.replay import Replay
from tilehall.text import decode

commands = Typer()

Workers = Annotated[int | None, Option(min=1, max=256, help="By default, one for each core.")]
Seed = Annotated[int, Option(help="The same seed gives the same games.")]


@commands.command(epilog="Example: tilehall moves positions.cgp --summary")
def moves(
    positions: Annotated[
        str, Argument(metavar="POSITIONS", help="A CGP position, or a file of them.")
    ],
    words: Words = None,
    division: Division = None,
    summary: Annotated[bool, Option("--summary", help="Only count them.")] = False,
    as_json: AsJson = False,
) -> None:
    """List every legal play, from the highest score down."""
    typed = positions.count("/") > 7 and not os.path.exists(positions)  # noqa: PTH110 - it may be too long
    found = list(cgp.read_positions(positions if typed else decode(read(Path(positions)))))
    with _progress("Getting the engine ready"):
        from tilehall.engine.search import Engine

        engine = Engine(judge_by(words, division).word_list)
        engine.scores(found[0].board, found[0].rack)
    for board, rack, _ in found:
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
            (str(board.spelled(each.play)), each.score, each.leave, round(each.equity, 1))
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


@commands.command(epilog="Example: tilehall review final.gcg")
def review(
    game: Annotated[Path, Argument(metavar="GAME.gcg", help="A GCG record.")],
    words: Words = None,
    division: Division = None,
    as_json: AsJson = False,
) -> None:
    """Show what each turn could have been, where its rack is known."""
    replay = Replay(gcg.read(read(game)))
    names, by = [each.name for each in replay.record.players], judge_by(words, division)
    with _progress("Getting the engine ready"):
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


@commands.command(epilog="Example: tilehall selfplay --games 1000 --seed 1")
def selfplay(
    games: Annotated[int, Option(min=1, max=100_000_000, help="How many.")] = 1000,
    seed: Seed = 0,
    workers: Workers = None,
    words: Words = None,
    division: Division = None,
    top_score: Annotated[
        bool, Option("--against-top-score", help="Have one side ignore its leaves.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Have the computer play itself, by score and leave."""
    with _progress("Getting the engine ready"):
        from tilehall.engine.search import Engine
        from tilehall.engine.selfplay import play_games

        engine = Engine(judge_by(words, division).word_list)
        lexicon, weights = engine.lexicon, engine.weights
        no_leaves = weights * 0
        sides = weights, no_leaves if top_score else weights
        list(play_games(lexicon, sides, 1, seed, 1))
    points, wins, start = 0, 0.0, time.perf_counter()
    with _progress("Playing", games) as advance:
        for scores in play_games(lexicon, sides, games, seed, workers or os.cpu_count() or 1):
            first, second = scores.T
            points += int(scores.sum())
            wins += float((first > second).sum() + (first == second).sum() / 2)
            advance(len(scores))
    seconds, mean = round(time.perf_counter() - start, 3), round(points / games / 2, 1)
    if as_json:
        won = {"won": round(wins / games, 4)} if top_score else {}
        print_json({"games": games, "mean_score": mean, "seconds": seconds} | won)
        return
    print(f"{count(games, 'game')} in {seconds:g} s, with a mean score of {mean}.")
    if top_score:
        print(f"Leaves won {wins / games:.1%} of them.")


@commands.command(epilog="Example: tilehall train leaves.txt")
def train(
    out: Annotated[Path, Argument(metavar="OUT", help="The file to write.")],
    rounds: Annotated[int, Option(min=1, max=100, help="Each learns from the one before.")] = 5,
    games: Annotated[int, Option(min=1, max=10_000_000, help="In each round.")] = 15_000,
    seed: Seed = 0,
    workers: Workers = None,
    words: Words = None,
    division: Division = None,
) -> None:
    """Learn what leaves are worth, from nothing, by self-play."""
    if out.exists() and read(out)[:8] != b"# Leaves":
        raise Refusal(f"{out} holds something else: choose another name.")
    by = judge_by(words, division)
    with _progress("Training", 1) as advance:
        from tilehall.engine import leave_files, lexicon, training

        cores = workers or os.cpu_count() or 1
        weights = training.train(
            lexicon.lexicon_for(by.word_list), rounds, games, seed, cores, advance
        )
    about = f"# Leaves from {rounds} rounds of {games} games, with seed {seed}, by {by.name}\n"
    out.write_text(about + leave_files.as_text(weights, by.word_list.tiles), encoding="utf-8")
    print(f"Wrote {out}.")


@contextmanager
def _progress(doing: str, total: int | None = None) -> Iterator[Callable[[float], object]]:
    """Show a progress bar on standard error while a job runs, if that is a terminal."""
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task(doing, total=total)
        yield lambda done: progress.advance(task, done)
