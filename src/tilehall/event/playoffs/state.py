"""The playoffs of an event: what each division plans, and how far it has come."""

from collections.abc import Collection
from typing import TYPE_CHECKING

from tilehall.errors import Refusal
from tilehall.event.players.state import Players
from tilehall.event.playoffs.bracket import Bracket
from tilehall.event.playoffs.facts import Playoff, PlayoffRound
from tilehall.event.rounds.match import Match
from tilehall.event.rounds.round import Round
from tilehall.event.settings.plan import Plan

if TYPE_CHECKING:
    from tilehall.event.rounds.state import Rounds


class Playoffs:
    def __init__(self, players: Players, rounds: "Rounds") -> None:
        self._players, self._rounds = players, rounds
        self.planned: dict[str, Playoff] = {}

    def rounds(self, division: str) -> list[Round]:
        """List a division's released rounds since its playoff began."""
        if division not in self.planned:
            return []
        return [each for each in self._rounds.of_division(division) if each.playoff(division)]

    def last_qualifying_round(self, division: str) -> int:
        """Return the round whose standings give the seeds: with no playoff, the division's last."""
        if begun := self.rounds(division):
            return begun[0].number - 1
        playoff = self.planned.get(division)
        return (
            playoff.after if playoff and playoff.after else self._rounds.plan.rounds_for(division)
        )

    def covers(self, division: str, round: int) -> bool:
        """Whether a division's qualifiers have left its ordinary games by this round."""
        return division in self.planned and round > self.last_qualifying_round(division)

    def bracket(self, division: str, after: int | None = None) -> Bracket | None:
        """Return a playoff as it is now, or was `after` a round. There is none until it begins."""
        rounds = [each for each in self.rounds(division) if after is None or each.number <= after]
        if not rounds or not (latest := rounds[-1].playoff(division)):
            return None
        entrants = map(self._players.anyone, latest.seeds)
        gone = {each.id for each in entrants if each.withdrawn or each.ejected}
        if after is not None and after < len(self._rounds.of_division(division)):
            gone = set()  # they may have left since
        return self.as_drawn(division, latest, rounds[-1].number + 1, gone)

    def as_drawn(
        self, division: str, drawn: PlayoffRound, before: int, gone: Collection[int] = ()
    ) -> Bracket:
        """Return the bracket that a draw has settled, with the games `before` a round."""
        games = [
            game
            for round in self.rounds(division)
            for seed in drawn.seeds
            if round.number < before and (game := round.seats.get(seed)) and game.players[0] == seed
        ]
        return Bracket(self.planned[division], drawn.seeds, games, drawn.settled, gone)

    def unfinished(self, division: str) -> bool:
        """Whether a division has a playoff that is still to come, or under way."""
        if division not in self.planned:
            return False
        if bracket := self.bracket(division):
            return not bracket.over
        return (
            sum(each.playing and not each.stand_in for each in self._players.members(division)) > 1
        )

    def has_seeded(self, player: int) -> bool:
        brackets = filter(None, map(self.bracket, self.planned))
        return any(player in bracket.seeds for bracket in brackets)

    def check_lengths(self, plan: Plan) -> None:
        """Refuse a change to the number of rounds that a playoff would not fit."""
        for division, playoff in self.planned.items():
            begun, rounds = self.rounds(division), plan.rounds_for(division)
            if not begun:
                playoff.check_fits(rounds, "rounds")
            elif begun[-1].draws[division].playoff_only and rounds > self._rounds.plan.rounds_for(
                division
            ):
                raise Refusal(
                    f"The playoff began in round {begun[0].number}, so no round can be added: "
                    "undo its pairings first.",
                    "rounds",
                )

    def check_round(self, division: str, number: int, drawn: PlayoffRound | None) -> None:
        """Refuse a draw that does not fit the playoff, or that goes by a result which is not in."""
        if drawn and not self.covers(division, number):
            raise Refusal(f"Round {number} is not a round of a playoff.")
        if not drawn:
            if self.covers(division, number):
                raise Refusal(f"Round {number} belongs to the playoff: draw it again.")
            return
        self.check_results(division)

    def check_results(self, division: str) -> None:
        """Refuse while a result is missing that the playoff's next round depends on."""
        for game in self.awaited(division):
            raise Refusal(
                f"The playoff waits for table {game.table} of round {game.round}: "
                "enter its result first."
            )

    def awaited(self, division: str) -> list[Match]:
        """List the games without whose results the playoff's next round cannot be drawn."""
        if not self.covers(division, len(self._rounds.of_division(division)) + 1):
            return []
        begun, entrants = self.rounds(division), self._players.entrants
        own = (
            each for each in self._rounds.missing if entrants[each.players[0]].division == division
        )
        return [game for game in own if game.playoff or not begun]

    def plan(self, division: str, playoff: Playoff | None) -> None:
        """Set a division's playoff, and drop a draft that was drawn for the old one."""
        draft = self._rounds.draft
        if draft and draft.playoff(division):
            self._rounds.draft = None
        if playoff:
            self.planned[division] = playoff
        else:
            self.planned.pop(division, None)
