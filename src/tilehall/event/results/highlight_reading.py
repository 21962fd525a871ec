"""Reading each side's bingos and best word, from a slip or from a game's record."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest
from unicodedata import normalize

from tilehall.errors import Refusal
from tilehall.event.results.highlights import NOTHING, Highlights, as_stored
from tilehall.event.results.slips import Slip, add_up
from tilehall.prose import count, quoted
from tilehall.rules.faces import spell
from tilehall.rules.record import Kind
from tilehall.rules.replay import Checked, Replay
from tilehall.rules.squares import SIZE
from tilehall.rules.tiles import BINGO_BONUS, BLANK, RACK_SIZE, TileSet

_NONE = ("-", "0")  # what is typed to take back a best word
_WORD = r"((?:[^\W\d_]|[][\u00b7.])+)"  # with any long tile, as [CH], L·L or L.L
_PLAY = re.compile(rf"(?:{_WORD}[\s,:(]*(?:for\s+)?)?(\d{{1,4}})\)?|(\d{{1,4}})[\s,:]*{_WORD}")


def on_slip(
    slip: Slip, tile_set: TileSet, known: Sequence[Highlights] = ()
) -> tuple[Highlights, ...]:
    """Read a slip's bingos and best words. A box that is left empty keeps what is `known`."""
    sides = []
    boxes = zip_longest(slip.scores, slip.bingos, slip.best, fillvalue="")
    for side, (score, bingos, best) in enumerate(boxes):
        found = known[side] if known else NOTHING
        if bingos := bingos.strip():
            found = found._replace(bingos=_bingos(bingos, add_up(score), f"bingos{side}"))
        if best := best.strip():
            found = Highlights(found.bingos, *_best(best, add_up(score), tile_set, f"best{side}"))
        sides.append(found)
    return as_stored(sides)


def in_record(replay: Replay, corrected: bool = False) -> tuple[Highlights, ...]:
    """Find each side's bingos and best word, among the plays that stayed on the board."""
    plays: list[list[Checked]] = [[] for _ in replay.record.players]
    for line in replay.turns:
        if line.turn.kind in (Kind.PLAY, Kind.SCORE):
            plays[line.turn.side].append(
                line if corrected else line._replace(score=line.turn.score)
            )
        elif line.turn.kind is Kind.WITHDRAWN:
            plays[line.turn.side].pop()
    return as_stored(map(_among, plays))


def _among(plays: Sequence[Checked]) -> Highlights:
    bingos = sum(len(each.placement.tiles) == RACK_SIZE for each in plays if each.placement)
    best = max(plays, key=lambda each: each.score, default=None)
    if not best or best.score <= 0:
        return Highlights(bingos)
    return Highlights(bingos, best.placement.words[0].upper() if best.placement else "", best.score)


def _bingos(text: str, score: int, field: str) -> int:
    if not text.isdecimal() or len(text) > 2:
        raise Refusal(f"{quoted(text)} is not a number of bingos: type one such as 2.", field)
    if (bingos := int(text)) and bingos * BINGO_BONUS > score:
        raise Refusal(
            f"A score of {score} is too low for {count(bingos, 'bingo')}: check both.", field
        )
    return bingos


def _best(text: str, score: int, tile_set: TileSet, field: str) -> tuple[str, int]:
    if text in _NONE:
        return "", 0
    if not (play := _PLAY.fullmatch(normalize("NFC", text))) or not (
        points := int(play[2] or play[3])
    ):
        raise Refusal("Type the best word and then its score, as QUARTZ 86.", field)
    if points > score:
        raise Refusal(f"A play of {points} is more than the whole score of {score}.", field)
    word = tile_set.split_word(play[1] or play[4] or "")
    lacking = Counter(word) - Counter(tile_set.counts)
    playable = set(word) <= tile_set.counts.keys() and lacking.total() <= tile_set.counts[BLANK]
    if word and not (playable and 2 <= len(word) <= SIZE):
        raise Refusal(
            f"{quoted(spell(word).upper())} cannot be made on the board: check its spelling.", field
        )
    return spell(word), points
