"""The draw where boards are short, or the number is odd: tables of three and four."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import count as from_one_up
from math import ceil
from random import Random

from tilehall.errors import Refusal
from tilehall.event.base_fact import MOST_AT_A_TABLE, Seats
from tilehall.event.event import Event
from tilehall.event.pairing.facts import Paired
from tilehall.event.pairing.field import candidates
from tilehall.event.pairing.grouping import group
from tilehall.event.pairing.staleness import basis
from tilehall.event.pairing.tables import own_tables, table_numbers
from tilehall.event.pairing.timeline import next_step
from tilehall.event.playoffs.next_round import next_round, ordinary_field
from tilehall.prose import count


def needs_larger_tables(event: Event, division: str, fixed: Sequence[Seats]) -> bool:
    """Whether a division's next round is drawn by the boards, and not simply in pairs."""
    if not event.plan.boards:
        return False
    left = len(ordinary_field(event, division)) - sum(1 for game in fixed for id in game if id)
    return event.rounds.short_of_boards or left % 2 == 1 or any(len(game) > 2 for game in fixed)


def share_boards(event: Event) -> dict[str, int]:
    """Share the boards between the divisions, each next one going where it is most crowded."""
    divisions = event.players.divisions
    sizes = {each: size for each in divisions if (size := len(ordinary_field(event, each))) > 1}
    playoffs = sum(len(games.games) for each in divisions if (games := next_round(event, each)))
    shares = {each: ceil(size / MOST_AT_A_TABLE) for each, size in sizes.items()}
    if (needed := playoffs + sum(shares.values())) > event.plan.boards:
        raise Refusal(
            f"At most four can share a board, so this round needs {count(needed, 'board')}, "
            f"not {event.plan.boards}: find more, and change the number in the settings."
        )
    for _ in range(event.plan.boards - needed):
        if not (crowded := [each for each in sizes if shares[each] < sizes[each] // 2]):
            break
        shares[max(crowded, key=lambda each: sizes[each] / shares[each])] += 1
    return shares


class LargerTables:
    """A division's draw by lot, at tables whose sizes differ by one at most.

    `fixed` games stand, with (player, 0) for a bye, and the rest share the boards that are left.
    """

    def __init__(
        self, event: Event, division: str, method: str, fixed: Sequence[Seats], chance: Random
    ) -> None:
        if method != "lot":
            raise Refusal(
                "Tables of three and four are drawn by lot: use that method, "
                "or clear the number of boards in the settings."
            )
        self._event, self._division, self._fixed, self._chance = event, division, fixed, chance

    def make(self, after: int | None = None, taken: Collection[int] = ()) -> Paired:
        event, division = self._event, self._division
        games = [game for game in self._fixed if all(game)]
        byes = [game[0] for game in self._fixed if not all(game)]
        placed = {id for game in self._fixed for id in game}
        rest = [id for id in ordinary_field(event, division) if id not in placed]
        if len(rest) > 1:
            games += self._seat(rest, share_boards(event)[division] - len(games))
        else:
            byes += rest
        in_turn = () if own_tables(event) else from_one_up(1)
        played = len(event.rounds.of_division(division))
        draw = Paired(
            played + 1,
            tuple(games),
            tuple(byes),
            division,
            numbers=table_numbers(event, division, games, taken, in_turn),
            after=played if after is None else after,
            fixed=tuple(self._fixed),
            planned=next_step(event, division).method == "lot",
        )
        return replace(draw, basis=basis(event, draw))

    def _seat(self, players: list[int], boards: int) -> list[Seats]:
        if len(players) > MOST_AT_A_TABLE * boards:
            raise Refusal(
                "The games that were fixed by hand leave too few boards for the rest: "
                "let one of them go."
            )
        met = {id: each.met for id, each in candidates(self._event, players).items()}
        crowding = {id: self._crowding(id) for id in players}
        return group(met, crowding, min(boards, len(players) // 2), self._chance)

    def _crowding(self, player: int) -> int:
        """Count the third and fourth players that someone has had at their tables."""
        games = (round.seats.get(player) for round in self._event.rounds.released)
        return sum(len(game.players) - 2 for game in games if game)
