"""Finding the tile set of a record that names none, from its letters and its scores."""

from collections.abc import Callable
from contextlib import suppress

from tilehall.prose import listing
from tilehall.rules.record import BadRecord, OtherTiles, Record
from tilehall.rules.replay import Replay
from tilehall.rules.tiles import ENGLISH, SHIPPED, TileSet, shipped_sets

# One or two slips in an English game may happen to be another set's scores.
_BEYOND_CHANCE = 3


def fitting_replay(read: Callable[[TileSet], Record]) -> Replay:
    """Replay a record with the English set, unless another clearly fits it better."""
    try:
        english = Replay(read(ENGLISH))
    except OtherTiles as error:
        return _by_its_letters(read, error)
    except BadRecord:  # as when CH, with no brackets, takes up two squares
        best = _best_of_the_others(read)
        if not best or _faults(best[0]):
            raise
        return _the_one(best)
    if not english.wrong_scores or not (best := _best_of_the_others(read)):
        return english
    if _faults(english) - _faults(best[0]) >= _BEYOND_CHANCE and _fits(best[0]):
        return _the_one(best)
    if not _faults(best[0]):
        english.tiles_note = f"The scores would be right with the {_titles(best)} tiles."
    return english


def _by_its_letters(read: Callable[[TileSet], Record], not_english: OtherTiles) -> Replay:
    best = _best_of_the_others(read)
    if best and _fits(best[0]):
        return _the_one(best)
    raise OtherTiles(
        f"{not_english} No other set fits the record's letters and scores: name its tile set."
    )


def _best_of_the_others(read: Callable[[TileSet], Record]) -> list[Replay]:
    replays = []
    for tile_set in shipped_sets():
        if tile_set != ENGLISH:
            with suppress(BadRecord):
                replays.append(Replay(read(tile_set)))
    fewest = min(map(_faults, replays), default=0)
    return [replay for replay in replays if _faults(replay) == fewest]


def _the_one(best: list[Replay]) -> Replay:
    if len(best) > 1:
        raise OtherTiles(f"The record could be of the {_titles(best)} tiles: name its tile set.")
    best[0].tiles_note = f"The record names no tile set, and fits the {_titles(best)} tiles."
    return best[0]


def _faults(replay: Replay) -> int:
    return len(replay.wrong_scores) + len(replay.bad_totals)


def _fits(replay: Replay) -> bool:
    """Tell whether so few plays are misscored that the players could be to blame."""
    return 4 * len(replay.wrong_scores) <= sum(1 for each in replay.turns if each.placement)


def _titles(replays: list[Replay]) -> str:
    return listing((replay.rules.tiles.title for replay in replays), "or", most=len(SHIPPED))
