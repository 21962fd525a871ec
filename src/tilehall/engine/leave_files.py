"""Where the weights of leaves come from: a file that ships, or else training on first use."""

import os
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import numpy as np

from tilehall.engine.alphabet import alphabet_of
from tilehall.engine.cache import keep
from tilehall.engine.kernel import Array
from tilehall.engine.leaves import SCALE
from tilehall.engine.lexicon import Progress, cached_as, lexicon_for, unwatched
from tilehall.rules.faces import bracket
from tilehall.rules.tiles import RACK_SIZE, SHIPPED, TileSet, tile_set_named
from tilehall.words.word_list import WordList

TRAINED = Path(__file__).with_name("trained")
_ROUNDS, _GAMES = 4, 3_000  # for a set of the organiser's own


@lru_cache(maxsize=8)
def weights_for(words: WordList) -> Array:
    return learn(words, unwatched)


def learn(words: WordList, progress: Progress) -> Array:
    """Return the weights for a list's tile set, training them only if there are none yet."""
    path = cached_as(words).with_suffix(".txt")
    for name in SHIPPED:
        if tile_set_named(name).tiles == words.tiles.tiles:
            path = TRAINED / f"{name}.txt"
    with suppress(OSError, ValueError):
        return from_text(path.read_text("utf-8"), words.tiles)
    from tilehall.engine.training import train

    weights = train(lexicon_for(words), _ROUNDS, _GAMES, 0, os.cpu_count() or 1, progress)
    text = as_text(weights, words.tiles).encode()
    keep(cached_as(words).with_suffix(".txt"), lambda file: file.write(text))
    return weights


def from_text(text: str, tile_set: TileSet) -> Array:
    points = dict(line.split() for line in text.splitlines() if not line.startswith("#"))
    return np.array([round(SCALE * float(points.get(name, 0))) for name in _names(tile_set)])


def as_text(weights: Array, tile_set: TileSet) -> str:
    named = zip(_names(tile_set), weights / SCALE, strict=True)
    return "".join(f"{name} {points:.2f}\n" for name, points in named if points)


def _names(tile_set: TileSet) -> list[str]:
    """Name each feature, in the order of the weights."""
    faces = [bracket(symbol) for symbol in alphabet_of(tile_set).symbols]
    copies = [face * count for face in faces for count in range(1, RACK_SIZE + 1)]
    pairs = [f"{first}+{second}" for first in faces for second in faces]
    sizes = range(RACK_SIZE + 1)
    return [*copies, *pairs, *(f"{vowels}v{others}c" for vowels in sizes for others in sizes)]
