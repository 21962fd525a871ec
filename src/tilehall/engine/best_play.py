"""Finding the play with the best score plus leave, without listing the others.

Every span of squares that the rack could fill gets a ceiling, with no dictionary. Spans are then
tried from the highest ceiling down, by looking up anagrams, until none left could do better.
"""

from typing import NamedTuple

import numpy as np

from tilehall.engine.alphabet import BLANK, LETTERS
from tilehall.engine.anagrams import KEYS, MORE, Anagrams, completions, first_row, may_spell
from tilehall.engine.grid import (
    ANCHOR,
    CELL,
    EMPTY,
    END,
    FIRST,
    LETTER,
    LETTER_TIMES,
    LINE,
    NO_CROSS,
    POINTS,
    TILE_BITS,
    USED,
    VALUES,
    WORD_TIMES,
    allowed,
    bingo_bonus,
)
from tilehall.engine.kernel import (
    Array,
    count_bits,
    highest_bit,
    index,
    kernel,
    lowest_bit,
    signed,
    step,
)
from tilehall.engine.leaves import SCALE
from tilehall.rules.squares import SIZE
from tilehall.rules.tiles import RACK_SIZE

HOPELESS = -(1 << 30)

_SETS = 1 << RACK_SIZE
_KEY, _VALUE, _LETTERS, _BLANKS = range(4)  # of a set of the rack's tiles
_SPELLS, _ANY = range(2)  # sets that are a word on their own; and all of them
_ALONG, _ACROSS, _FITS = range(3)  # of a square
_TIMES = 4  # ceilings are exact for word premiums below this
_BUCKETS, _BUCKET_WIDTH, _LOWEST_BUCKET = 128, 2 * SCALE, -40 * SCALE
# What is kept of a span.
_START, _END, _TILES, _TIMES_AT, _THROUGH, _EXTRA, _TIGHTEST, _CEILING, _NEXT = range(9)


class Search(NamedTuple):
    """The arrays that a search for the best play works in."""

    leaves: Array  # to be filled in first, by the set of tiles used
    sets: Array
    by_size: Array  # each list starts with its length
    ceilings: Array  # the best that a set of each size can do, by word premium
    squares: Array  # for one line: what each square could add at most, along it and across it
    spans: Array
    buckets: Array  # the first of the spans with much the same ceiling

    @classmethod
    def new(cls) -> "Search":
        sizes = RACK_SIZE + 1
        shapes = (
            _SETS,
            (_SETS, 4),
            (2, sizes, 64),
            (2, sizes, _TIMES),
            (LINE, 4),
            (4096, 9),
            _BUCKETS,
        )
        return cls(*(np.zeros(shape, np.int64) for shape in shapes))


class Choice(NamedTuple):
    """A move, packed as the kernels use it."""

    equity: int  # score and leave, scaled
    score: int
    play: int  # with no cell, it is an exchange of the tiles used, which may be none


@kernel
def best_play(
    words: Anagrams, grid: Array, rack: Array, may_exchange: bool, search: Search
) -> Choice:
    best = Choice(HOPELESS, 0, 0)
    if may_exchange:
        for used in range(1, 1 << len(rack)):
            if search.leaves[index(used)] > best.equity:
                best = Choice(search.leaves[index(used)], 0, used << USED)
    _list_sets(words, grid[VALUES], rack, search)
    for bucket in range(_BUCKETS):
        search.buckets[bucket] = 0
    spans = 1
    for line in range(FIRST, END, LINE):
        spans = _measure_line(words, grid, rack, search, line, spans, best.equity)

    for bucket in range(_BUCKETS - 1, -1, -1):
        if bucket < _bucket(best.equity):
            break
        span = search.buckets[bucket]
        while span:
            if search.spans[index(span), _CEILING] > best.equity:
                best = _try_span(words, grid, search, search.spans[index(span)], best)
            span = search.spans[index(span), _NEXT]
    return best


@step
def _bucket(equity: int) -> int:
    return min(max(equity - _LOWEST_BUCKET, 0) // _BUCKET_WIDTH, _BUCKETS - 1)


@step
def _list_sets(words: Anagrams, values: Array, rack: Array, search: Search) -> None:
    """List every set of the rack's tiles by size, with the ceilings for each size.

    Of two like tiles the first is always used first, so no set comes up twice.
    """
    sets, repeats = search.sets, 0
    for at in range(1, len(rack)):
        if rack[at] == rack[at - 1]:
            repeats |= 1 << at
    for kind in range(2):
        for size in range(RACK_SIZE + 1):
            search.by_size[kind, size, 0] = 0
            for times in range(_TIMES):
                search.ceilings[kind, size, times] = HOPELESS
    for used in range(1, 1 << len(rack)):
        if (used & repeats) >> 1 & ~used:
            continue
        tile, rest = index(rack[index(highest_bit(used))]), index(used ^ 1 << highest_bit(used))
        key, value = sets[rest, _KEY] + KEYS[tile], sets[rest, _VALUE] + values[tile]
        blanks, row = sets[rest, _BLANKS], sets[index(used)]
        if tile == BLANK:
            blanks += 1
        row[_KEY], row[_VALUE], row[_BLANKS] = key, value, blanks
        row[_LETTERS] = LETTERS if blanks else sets[rest, _LETTERS] | 1 << signed(tile)
        _list_set(search, _ANY, used, value)
        if blanks > 1 or may_spell(words, key, blanks):
            _list_set(search, _SPELLS, used, value)


@step
def _list_set(search: Search, kind: int, used: int, value: int) -> None:
    """Add a set of tiles to the list for its size, and raise that size's ceilings."""
    size = index(count_bits(used))
    listed, ceilings = search.by_size[kind, size], search.ceilings[kind, size]
    listed[0] += 1
    listed[index(listed[0])] = used
    ceilings[0] = max(ceilings[0], SCALE * value)  # for each premium beyond the exact ones
    for times in range(1, _TIMES):
        ceilings[times] = max(ceilings[times], SCALE * times * value + search.leaves[index(used)])


@step
def _measure_line(
    words: Anagrams, grid: Array, rack: Array, search: Search, line: int, spans: int, to_beat: int
) -> int:
    """Put each span of this line whose ceiling is above `to_beat` in its bucket."""
    anchors = 0
    for at in range(SIZE):
        anchors |= signed(grid[ANCHOR, index(line + at)]) << at
    if not anchors:
        return spans
    usable = _measure_squares(grid, rack, search, line)
    for start in range(SIZE - 1):
        ahead = (anchors & usable) >> start
        if not ahead:
            break
        if grid[LETTER, index(line + start - 1)] < 0:
            first = lowest_bit(ahead)
            before = usable >> start & (1 << first) - 1
            if count_bits(before) < RACK_SIZE or grid[LETTER, index(line + start)] >= 0:
                spans = _measure_from(
                    words, grid, search, line, start, usable, len(rack), spans, to_beat
                )
    return spans


@step
def _measure_squares(grid: Array, rack: Array, search: Search, line: int) -> int:
    """Note the most that each square could add, and return those that some tile may go on."""
    letters, usable = search.sets[index((1 << len(rack)) - 1), _LETTERS], 0
    for at in range(SIZE):
        cell = index(line + at)
        fits = allowed(grid, cell) & letters
        if grid[LETTER, cell] != EMPTY or not fits:
            continue
        usable |= 1 << at
        dearest, crossed = search.ceilings[_ANY, 1, 0] // SCALE, grid[POINTS, cell] != NO_CROSS
        if crossed:
            dearest = 0
            for place in range(len(rack)):
                value = grid[VALUES, index(rack[place])]
                dearest = max(dearest, value if fits >> rack[place] & 1 else 0)
        square = search.squares[at]
        square[_ALONG] = dearest * (LETTER_TIMES[cell] - 1)
        cross_word = (grid[POINTS, cell] + dearest * LETTER_TIMES[cell]) * WORD_TIMES[cell]
        square[_ACROSS] = cross_word if crossed else 0
        square[_FITS] = count_bits(fits) << 32 | fits
    return usable


@step
def _measure_from(
    words: Anagrams,
    grid: Array,
    search: Search,
    line: int,
    start: int,
    usable: int,
    most: int,
    spans: int,
    to_beat: int,
) -> int:
    """Put the promising spans with this start in their buckets, and return the next free row."""
    tiles = along = across = through = joined = 0
    times, tightest = 1, 1 << 40
    for at in range(start, SIZE):
        cell = index(line + at)
        if grid[LETTER, cell] >= 0:
            along, through = along + grid[POINTS, cell], through + KEYS[index(grid[LETTER, cell])]
        elif usable >> at & 1 and tiles < most:
            square = search.squares[index(at)]
            tiles, times, joined = tiles + 1, times * WORD_TIMES[cell], joined | grid[ANCHOR, cell]
            along, across = along + square[_ALONG], across + square[_ACROSS]
            tightest = min(tightest, square[_FITS])
        else:
            break
        if not joined or at == start or grid[LETTER, index(line + at + 1)] >= 0:
            continue
        ceilings = search.ceilings[index(_ANY if through else _SPELLS), index(tiles)]
        extra = SCALE * (along * times + across + bingo_bonus(tiles))
        exact = min(times, _TIMES - 1)
        ceiling = extra + ceilings[index(exact)] + (times - exact) * ceilings[0]
        if ceiling > to_beat:
            span, bucket = search.spans[index(spans)], index(_bucket(ceiling))
            span[_START], span[_END], span[_TILES] = line + start, line + at + 1, tiles
            span[_TIMES_AT], span[_THROUGH], span[_EXTRA] = times, through, extra
            span[_TIGHTEST], span[_CEILING] = tightest & LETTERS, ceiling
            span[_NEXT] = search.buckets[bucket]
            search.buckets[bucket] = spans
            spans += 1
    return spans


@step
def _try_span(words: Anagrams, grid: Array, search: Search, span: Array, best: Choice) -> Choice:
    """Try each set of tiles that could beat the best play in this span, and return the best."""
    through, times, extra = span[_THROUGH], SCALE * span[_TIMES_AT], span[_EXTRA]
    listed = search.by_size[index(_ANY if through else _SPELLS), index(span[_TILES])]
    for at in range(1, listed[0] + 1):
        used = listed[index(at)]
        tiles, leave = search.sets[index(used)], search.leaves[index(used)]
        if (extra + times * tiles[_VALUE] + leave > best.equity) & (
            tiles[_LETTERS] & span[_TIGHTEST] != 0
        ):
            key = tiles[_KEY] + through
            if tiles[_BLANKS] > 1 or may_spell(words, key, tiles[_BLANKS]):
                best = _try_tiles(
                    words, grid, span, key, tiles[_BLANKS], Choice(leave, 0, used << USED), best
                )
    return best


@kernel
def _try_tiles(
    words: Anagrams, grid: Array, span: Array, key: int, blanks: int, empty: Choice, best: Choice
) -> Choice:
    """Try the words that one set of tiles makes in a span, and return the best play so far.

    Each blank becomes each letter that could make a word. BLANK stands for no such blank.
    """
    firsts = words.letters if blanks > 1 else 1 << BLANK
    while firsts:
        first = lowest_bit(firsts)
        firsts &= firsts - 1
        with_first = key - KEYS[BLANK] + KEYS[index(first)]
        seconds = 1 << BLANK
        if blanks > 1:  # the pair in one order only
            seconds = (
                completions(words, with_first) >> first << first
                if may_spell(words, with_first, 1)
                else 0
            )
        elif blanks:
            seconds = completions(words, with_first)
        while seconds:
            second = lowest_bit(seconds)
            seconds &= seconds - 1
            row = first_row(words, with_first - KEYS[BLANK] + KEYS[index(second)])
            while row:
                word = words.words[index(row - 1)]
                if _fits(grid, span, word):
                    play = _scored(grid, span, word, first, second, empty)
                    best = play if play.equity > best.equity else best
                row = row + 1 if word[MORE] else 0
    return best


@step
def _fits(grid: Array, span: Array, word: Array) -> bool:
    for cell in range(span[_START], span[_END]):
        letter, there = signed(word[index(cell - span[_START])]), grid[LETTER, index(cell)]
        if not (1 << there if there >= 0 else allowed(grid, index(cell))) >> letter & 1:
            return False
    return True


@step
def _scored(
    grid: Array, span: Array, word: Array, first: int, second: int, empty: Choice
) -> Choice:
    """Score a word in a span, with each blank where its letter would have scored least."""
    start, times = span[_START], span[_TIMES_AT]
    one = _cheapest(grid, span, word, first, 0)
    other = _cheapest(grid, span, word, second, one)
    score, play, tiles = bingo_bonus(span[_TILES]), empty.play, 0
    for cell in range(start, span[_END]):
        points = grid[POINTS, cell]
        if grid[LETTER, cell] >= 0:
            score += points * times
            continue
        tile = signed(word[cell - start])
        if cell == one or cell == other:  # noqa: SIM109 - Numba would loop over a tuple
            tile |= BLANK
        score += grid[VALUES, tile] * _weight(grid, cell, times) + max(points, 0) * WORD_TIMES[cell]
        play |= tile << TILE_BITS * tiles | (0 if tiles else cell << CELL)
        tiles += 1
    return Choice(empty.equity + SCALE * score, score, play)


@step
def _cheapest(grid: Array, span: Array, word: Array, letter: int, taken: int) -> int:
    """Return the free cell of the span where this letter counts least, or 0 if there is none."""
    if letter == BLANK:
        return 0
    found, least = 0, -HOPELESS
    for cell in range(span[_START], span[_END]):
        if word[cell - span[_START]] == letter and grid[LETTER, cell] == EMPTY and cell != taken:
            weight = _weight(grid, cell, span[_TIMES_AT])
            if weight < least:
                found, least = cell, weight
    return found


@step
def _weight(grid: Array, cell: int, times: int) -> int:
    """Return how many times a tile on this cell counts."""
    across = WORD_TIMES[cell] if grid[POINTS, cell] != NO_CROSS else 0
    return int(LETTER_TIMES[cell] * (times + across))
