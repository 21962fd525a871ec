"""The computer against itself: to be measured, or to learn."""

import os
import time
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from tilehall.cli.engine import Workers, ready_engine
from tilehall.cli.judge import Words, judge_by
from tilehall.cli.terminal import (
    AsJson,
    Division,
    TileSetOption,
    print_json,
    progress_bar,
    read,
    tile_set,
)
from tilehall.errors import Refusal
from tilehall.prose import count

commands = Typer()

Seed = Annotated[int, Option(help="The same seed gives the same games.")]


@commands.command(epilog="Example: tilehall selfplay --games 1000 --seed 1")
def selfplay(
    games: Annotated[int, Option(min=1, max=100_000_000, help="How many.")] = 1000,
    seed: Seed = 0,
    workers: Workers = None,
    words: Words = None,
    division: Division = None,
    tiles: TileSetOption = None,
    top_score: Annotated[
        bool, Option("--against-top-score", help="Have one side ignore its leaves.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Have the computer play itself, by score and leave."""
    engine = ready_engine(judge_by(words, division, tile_set(tiles)).word_list)
    lexicon, weights = engine.lexicon, engine.weights
    sides = weights, 0 * weights if top_score else weights
    with progress_bar("Getting the engine ready"):
        from tilehall.engine.selfplay import play_games

        list(play_games(lexicon, sides, 1, seed, 1))
    points, wins, start = 0, 0.0, time.perf_counter()
    with progress_bar("Playing", games) as advance:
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
    tiles: TileSetOption = None,
) -> None:
    """Learn what leaves and leads are worth, from nothing, by self-play."""
    if out.exists() and read(out)[:8] != b"# Leaves":
        raise Refusal(f"{out} holds something else: choose another name.")
    by = judge_by(words, division, tile_set(tiles))
    ready_engine(by.word_list, leaves=False)
    with progress_bar("Training", 1) as advance:
        from tilehall.engine import learning

        cores = workers or os.cpu_count() or 1
        learned = learning.Learned.by_self_play(by.word_list, rounds, games, seed, cores, advance)
    about = f"# Leaves from {rounds} rounds of {games} games, with seed {seed}, by {by.name}\n"
    out.write_text(about + learned.text(by.word_list.tiles), encoding="utf-8")
    print(f"Wrote {out}.")
