"""The two ways that games come about: in rounds, or on a night, whenever two people are free.

A night stores each seating as a round that holds only its own games. Nobody is shown its number,
so the words for "which round" are here, and no other module needs to ask which kind it has.
"""

from typing import NamedTuple

from tilehall.errors import Refusal


class Pace(NamedTuple):
    has_rounds: bool
    turn: str  # what a scorecard has a line for
    official: str  # whom a player calls

    def which(self, round: int, word: str = "in") -> str:
        """Write " in round 3" to follow something, or nothing on a night."""
        return f" {word} round {round}" if self.has_rounds else ""

    def headed(self, round: int, text: str, remark: str = "") -> str:
        """Write "Round 3, corrected: ..." or, on a night, "Corrected: ..."."""
        heading = ", ".join(filter(None, [f"round {round}" if self.has_rounds else "", remark]))
        return f"{heading[0].upper()}{heading[1:]}: {text}" if heading else text

    def table(self, round: int, number: int) -> str:
        """Write "Round 3, table 2" or, on a night, "Table 2"."""
        return f"Round {round}, table {number}" if self.has_rounds else f"Table {number}"

    def need_rounds(self) -> None:
        if not self.has_rounds:
            raise Refusal(
                "A night only seats whoever is free, and this needs an event in the club format."
            )

    def need_a_night(self) -> None:
        if self.has_rounds:
            raise Refusal("That is for a club night, and this event is played in rounds.")


IN_ROUNDS = Pace(has_rounds=True, turn="round", official="director")
WHEN_FREE = Pace(has_rounds=False, turn="game", official="organiser")
