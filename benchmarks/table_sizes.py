"""How fair the standings are across table sizes: python -m benchmarks.table_sizes [GAMES]

Real games are played for every mix of strengths at a table. Whole events are then drawn as
Tilehall draws them, and each table is given one of the games that its mix of strengths played.
"""

import sys
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import combinations_with_replacement, product
from random import Random
from statistics import fmean

from benchmarks.table_games import STRENGTHS, play
from tilehall.event.pairing.grouping import group
from tilehall.event.standings.table_sizes import counted, for_high_game

Games = dict[tuple[str, ...], list[tuple[int, ...]]]
Card = list[tuple[int, int]]  # a player's score in each round, with the size of their table
EVENTS = 2_000
FIELDS = {"mixed": STRENGTHS, "level": ("middling",)}
HALLS = ((24, 10), (24, 7), (15, 7))  # players and boards
MERITS: dict[str, Callable[[Card], int]] = {
    "total, unscaled": lambda card: sum(score for score, _ in card),
    "total": lambda card: sum(counted(*game) for game in card),
    "high game, unscaled": lambda card: max(score for score, _ in card),
    "high game, scaled as totals": lambda card: max(counted(*game) for game in card),
    "high game": lambda card: max(for_high_game(*game) for game in card),
}


def cards(games: Games, field: list[str], boards: int, chance: Random) -> list[Card]:
    """Play two rounds between players of these strengths."""
    met: dict[int, Counter[int]] = {id: Counter() for id in range(len(field))}
    found: list[Card] = [[] for _ in field]
    for _ in range(2):
        crowding = {id: sum(size - 2 for _, size in found[id]) for id in met}
        for table in group(met, crowding, boards, chance):
            seats = sorted(table, key=lambda id: STRENGTHS.index(field[id]))
            scores = chance.choice(games[tuple(field[id] for id in seats)])
            for id, score in zip(seats, scores, strict=True):
                found[id].append((score, len(table)))
                met[id].update(other for other in table if other != id)
    return found


def shares(events: list[list[Card]], chance: Random) -> Iterator[str]:
    """Compare the larger tables' share of the winners with their share of the seats."""
    larger = max(size for card in events[0] for _, size in card)
    for rounds in (1, 2):
        played = [[card[:rounds] for card in event] for event in events]
        seats = fmean(size == larger for card in played[0] for _, size in card)
        yield f"  {rounds} round(s), with {seats:.0%} of seats at tables of {larger}:"
        for name, merit in MERITS.items():
            winners = [
                max(each, key=lambda card: (merit(card), chance.random())) for each in played
            ]
            if "high game" in name:
                winners = [[max(card, key=lambda game: merit([game]))] for card in winners]
            won = fmean(size == larger for card in winners for _, size in card)
            yield f"    {name}: {won:.0%} of the winners' games"


def main(each_mix: int) -> None:
    chance = Random(1)
    mixes = (mix for size in (2, 3, 4) for mix in combinations_with_replacement(STRENGTHS, size))
    games = {mix: [play(mix, chance.getrandbits(32)) for _ in range(each_mix)] for mix in mixes}
    print(f"{len(games) * each_mix:,} games. Mean score, and what it counts for, by table size:")
    for strength in STRENGTHS:
        means = []
        for size in (2, 3, 4):
            scores = [
                fmean(game[mix.index(strength)] for game in games[mix])
                for others in product(STRENGTHS, repeat=size - 1)
                if (mix := tuple(sorted((strength, *others), key=STRENGTHS.index)))
            ]
            means.append(f"{size}: {fmean(scores):.0f} ({fmean(scores) * size / 2:.0f})")
        print(f"  {strength}, against anyone: {', '.join(means)}")
    for (name, strengths), (size, boards) in product(FIELDS.items(), HALLS):
        print(f"A {name} field of {size} at {boards} boards, {EVENTS:,} times:")
        fields = (chance.choices(strengths, k=size) for _ in range(EVENTS))
        events = [cards(games, field, boards, chance) for field in fields]
        print(*shares(events, chance), sep="\n")


main(int(sys.argv[1]) if sys.argv[1:] else 500)
