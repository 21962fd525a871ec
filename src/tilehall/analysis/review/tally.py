"""What each player's turns add up to, in one game or in many."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence

from tilehall.analysis.review.findings import SIZES, Reviewed
from tilehall.rules.tiles import RACK_SIZE
from tilehall.rules.turn_lines import Json

COLUMNS: dict[str, str] = {
    "games": "Games",
    "graded": "Turns graded",
    "bingos": "Bingos found",
    "missed_bingos": "Bingos missed",
    **{str(size): f"{size.capitalize()} mistakes" for size in SIZES},
}


def tallies(turns: Iterable[Reviewed], sides: int) -> list[Counter[str]]:
    """Count each side's game, by the keys of `COLUMNS`."""
    counts = [Counter(games=1) for _ in range(sides)]
    for turn in turns:
        own, move = counts[turn.situation.side], turn.situation.move
        own["graded"] += turn.made is not None
        own["bingos"] += bool(move and move.play and len(move.tiles) == RACK_SIZE)
        own["missed_bingos"] += turn.missed_bingo is not None
        if turn.mistake:
            own[turn.mistake.size] += 1
    return counts


class Summary:
    """A row for each player. Those with the same key are one person."""

    def __init__(self) -> None:
        self._players: dict[Hashable, tuple[str, Counter[str]]] = {}

    def add(
        self, keys: Sequence[Hashable], names: Sequence[str], counts: Sequence[Counter[str]]
    ) -> None:
        for key, name, own in zip(keys, names, counts, strict=True):
            self._players.setdefault(key, (name, Counter()))[1].update(own)

    @property
    def rows(self) -> list[Json]:
        players = sorted(self._players.values(), key=lambda each: each[0].casefold())
        return [row(name, counts) for name, counts in players]


def row(name: str, counts: Counter[str]) -> Json:
    return {"name": name} | {key: counts[key] for key in COLUMNS}
