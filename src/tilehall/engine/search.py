"""The engine's public face: the plays in a position, by one word list and its tile set."""

import threading
from collections.abc import Sequence
from functools import cached_property

import numpy as np

from tilehall.engine.all_plays import WORKSPACE_FULL, Workspace, all_plays
from tilehall.engine.alphabet import alphabet_of
from tilehall.engine.best_play import HOPELESS, Search, best_play
from tilehall.engine.grid import USED, VALUES, fill
from tilehall.engine.kernel import Array
from tilehall.engine.learning import learned_for
from tilehall.engine.leaves import SCALE, discount_for_endgame, fill_leaves
from tilehall.engine.lexicon import Lexicon, lexicon_for
from tilehall.engine.options import PLACES, Found, Option, Options, split_rack
from tilehall.prose import count
from tilehall.rules.board import Board
from tilehall.rules.errors import ImpossibleRack
from tilehall.rules.tiles import BLANK, RACK_SIZE
from tilehall.words.word_list import WordList

_ONE_USED = 1 << np.arange(RACK_SIZE)


class _Scratch(threading.local):
    def __init__(self) -> None:
        self.work, self.search = Workspace.new(), Search.new()


_scratch = _Scratch()


class Engine:
    """Finds plays by one word list: by default, the open one. It may be shared between threads."""

    def __init__(self, words: WordList | None = None) -> None:
        if not isinstance(words, WordList | None):
            raise TypeError("An engine takes a WordList, as from read_word_list or WordList.of.")
        self.words = WordList.bundled() if words is None else words
        self.alphabet = alphabet_of(self.words.tiles)
        self.lexicon: Lexicon = lexicon_for(self.words)

    @cached_property
    def weights(self) -> Array:
        """The weights of leaves for the list's tile set."""
        return learned_for(self.words).weights

    @cached_property
    def win_table(self) -> Array:
        return learned_for(self.words).win_table

    def plays(self, board: Board, rack: str) -> Sequence[Option]:
        """Return every legal play, from the highest score down."""
        tiles = self.alphabet.encode(self._read(rack))
        found = self.find(self.grid(board), tiles)
        return self.options(board, tiles, found.by_score(), self.leaves(tiles))

    def scores(self, board: Board, rack: str) -> Array:
        """Return the score of every legal play, in no order."""
        return self.find(self.grid(board), self.alphabet.encode(self._read(rack))).scores

    def best(self, board: Board, rack: str, bag: int | None = None) -> Option:
        """Return the best move by score and leave.

        `bag` is how many tiles the bag holds: by default, as many as it would with two sides.
        """
        rack = self._read(rack)
        tiles = self.alphabet.encode(rack)
        bag, search = self.bag_for(board, rack) if bag is None else bag, _scratch.search
        search.leaves[:] = self.leaves_on(board, rack, bag)
        choice = best_play(self.lexicon.anagrams, self.grid(board), tiles, bag >= RACK_SIZE, search)
        play = np.array([0 if choice.equity == HOPELESS else choice.play])
        return self.options(board, tiles, Found(play, np.array([choice.score])), search.leaves)[0]

    def ranked(self, board: Board, rack: str, most: int, bag: int | None = None) -> list[Option]:
        """Return the best few moves by score and leave, exchanges among them."""
        rack = self._read(rack)
        tiles = self.alphabet.encode(rack)
        bag = self.bag_for(board, rack) if bag is None else bag
        leaves = self.leaves_on(board, rack, bag)
        found = self.shortlist(self.grid(board), tiles, leaves, most, bag >= RACK_SIZE)
        return list(self.options(board, tiles, found, leaves))

    def options(self, board: Board, tiles: Array, found: Found, leaves: Array) -> Options:
        return Options(self.alphabet, board, tiles, found, leaves)

    def grid(self, board: Board) -> Array:
        grid = self.lexicon.empty_grid.copy()
        fill(self.lexicon.graph, grid, self.alphabet.squares(board))
        return grid

    def find(self, grid: Array, tiles: Array) -> Found:
        """Return every legal play, still packed."""
        while (
            found := all_plays(self.lexicon.graph, grid, tiles, _scratch.work)
        ) == WORKSPACE_FULL:
            _scratch.work = Workspace.new(4 * len(_scratch.work.plays))
        return Found(_scratch.work.plays[:found].copy(), _scratch.work.scores[:found].copy())

    def shortlist(
        self, grid: Array, tiles: Array, leaves: Array, most: int, exchanges: bool
    ) -> Found:
        """Return the best few moves by score and leave, still packed."""
        plays, scores = self.find(grid, tiles)
        if exchanges:
            rack, sets = self.alphabet.decode(tiles), range((1 << len(tiles)) - 1, 0, -1)
            swaps = {split_rack(rack, used): used for used in sets}
            plays = np.append(plays, np.array(list(swaps.values())) << USED)
            scores = np.append(scores, np.zeros(len(swaps), np.int64))
        equities = SCALE * scores + leaves[Found(plays, scores).used]
        return Found(plays, scores).at(np.argsort(-equities, kind="stable")[:most])

    def leaves(self, tiles: Array) -> Array:
        """Return the worth of the leave, for each set of the rack's places used."""
        worth = np.zeros(PLACES + 1, np.int64)
        fill_leaves(self.weights, self.lexicon.vowels, tiles, worth)
        if len(tiles) == RACK_SIZE:  # a whole rack is no leave, so it was never trained
            worth[0] = sum(worth[_ONE_USED].tolist()) / RACK_SIZE
        return worth

    def leaves_on(self, board: Board, rack: str, bag: int) -> Array:
        """Return `leaves` for this position. With the bag empty, the opponent holds all unseen."""
        tiles = self.alphabet.encode(rack)
        worth = self.leaves(tiles)
        if not bag:
            against = self.words.tiles.value(self.unseen_by(board, rack))
            discount_for_endgame(self.lexicon.empty_grid[VALUES], tiles, against, worth)
        return worth

    def unseen_by(self, board: Board, rack: str) -> str:
        unseen = board.unseen(self.words.tiles)
        unseen.subtract(rack)
        return "".join(unseen.elements())

    def bag_for(self, board: Board, rack: str) -> int:
        """Return the number of tiles that the bag would hold in a game with two sides."""
        return max(0, len(self.unseen_by(board, rack)) - RACK_SIZE)

    def _read(self, rack: str) -> str:
        rack, blanks = self.words.tiles.read_rack(rack), self.alphabet.blanks
        if rack.count(BLANK) > blanks:
            raise ImpossibleRack(f"The rack has more than the set's {count(blanks, 'blank')}.")
        return rack
