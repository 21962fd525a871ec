"""What the computer has learned about a tile set: from a file that ships, or else on first use."""

import os
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from tilehall.engine.alphabet import alphabet_of
from tilehall.engine.cache import keep
from tilehall.engine.kernel import Array
from tilehall.engine.leaves import SCALE
from tilehall.engine.lexicon import Progress, cached_as, lexicon_for, unwatched
from tilehall.engine.training import train
from tilehall.engine.win_table import learn_table
from tilehall.rules.faces import bracket
from tilehall.rules.tiles import RACK_SIZE, SHIPPED, TileSet, tile_set_named
from tilehall.words.word_list import WordList

TRAINED = Path(__file__).with_name("trained")
_ROUNDS, _GAMES = 4, 3_000  # for a set of the organiser's own


class Learned(NamedTuple):
    weights: Array  # of leaves
    win_table: Array

    @classmethod
    def by_self_play(
        cls, words: WordList, rounds: int, games: int, seed: int, workers: int, progress: Progress
    ) -> Self:
        lexicon = lexicon_for(words)
        weights = train(lexicon, rounds, games, seed, workers, progress)
        return cls(weights, learn_table(lexicon, weights, games, seed, workers))

    @classmethod
    def read(cls, text: str, tile_set: TileSet) -> Self:
        lines = [line.split() for line in text.splitlines() if not line.startswith("#")]
        points = dict(line for line in lines if line[0] != "bag")
        weights = [round(SCALE * float(points.get(name, 0))) for name in _names(tile_set)]
        table = np.array([line[2:] for line in lines if line[0] == "bag"], float)
        return cls(np.array(weights), table.reshape(-1, 2))

    def text(self, tile_set: TileSet) -> str:
        named = zip(_names(tile_set), self.weights / SCALE, strict=True)
        lines = [f"{name} {points:.2f}" for name, points in named if points]
        lines.append("# Tiles in the bag, what the side to move gains, and how far games swing")
        lines += [f"bag {bag} {gain} {swing}" for bag, (gain, swing) in enumerate(self.win_table)]
        return "\n".join([*lines, ""])


@lru_cache(maxsize=8)
def learned_for(words: WordList) -> Learned:
    return learn(words, unwatched)


def learn(words: WordList, progress: Progress) -> Learned:
    """Return what is known of a list's tile set, and train only if nothing is."""
    path = cached_as(words).with_suffix(".txt")
    for name in SHIPPED:
        if tile_set_named(name).tiles == words.tiles.tiles:
            return Learned.read((TRAINED / f"{name}.txt").read_text("utf-8"), words.tiles)
    with suppress(OSError, ValueError, IndexError):  # a damaged file is learned again
        if len((learned := Learned.read(path.read_text("utf-8"), words.tiles)).win_table):
            return learned
    learned = Learned.by_self_play(words, _ROUNDS, _GAMES, 0, os.cpu_count() or 1, progress)
    keep(path, lambda file: file.write(learned.text(words.tiles).encode()))
    return learned


def _names(tile_set: TileSet) -> list[str]:
    """Name each feature, in the order of the weights."""
    faces = [bracket(symbol) for symbol in alphabet_of(tile_set).symbols]
    copies = [face * count for face in faces for count in range(1, RACK_SIZE + 1)]
    pairs = [f"{first}+{second}" for first in faces for second in faces]
    sizes = range(RACK_SIZE + 1)
    return [*copies, *pairs, *(f"{vowels}v{others}c" for vowels in sizes for others in sizes)]
