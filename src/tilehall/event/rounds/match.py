"""A game at one table of a round, with the slips that phones have sent for it."""

from dataclasses import dataclass, field
from itertools import pairwise
from operator import add
from typing import Literal

from tilehall.event.base_fact import Pair, Seats
from tilehall.event.hall.facts import Clocked, Disputed, Reported
from tilehall.event.results.facts import Forfeit, Result

MatchStage = Literal["playing", "sent", "disputed", "agreed", "done"]


def win_by(margin: int) -> float:
    """Return 1 for a win, a half for a tie and 0 for a loss."""
    return float(margin > 0) if margin else 0.5


@dataclass(slots=True, eq=False)
class Match:
    round: int
    table: int
    players: Seats
    counts_for: Seats  # each player's round, which in a make-up game is an earlier one
    starter: int | None = None  # with none, they draw tiles
    playoff: bool = False  # then it counts for its series, and not for anyone's record
    outcomes: list[Result | Forfeit] = field(default_factory=list)  # the last one stands
    slips: dict[int, Reported] = field(default_factory=dict)  # each side's latest, from a phone
    disputed: list[Reported] = field(default_factory=list)  # which the other side called wrong
    clocked: list[Clocked] = field(default_factory=list)  # the last one stands
    forfeited: Seats = ()  # who gave up a seat here, and left the others to play on
    messages: int = 0
    heard_in: int = 0  # the order in which tables were last heard from

    @property
    def outcome(self) -> Result | Forfeit | None:
        return self.outcomes[-1] if self.outcomes else None

    @property
    def revision(self) -> int:
        return len(self.outcomes)

    @property
    def make_up(self) -> bool:
        return self.counts_for.count(self.round) < len(self.players)

    @property
    def two_player(self) -> bool:
        """Whether it is one against one. Only a library that is short of boards seats more."""
        return len(self.players) == 2

    @property
    def stage(self) -> MatchStage:
        if self.outcomes:
            return "done"
        if not self.slips:
            return "playing"
        if not all(a.agrees_with(b) for a, b in pairwise(self.slips.values())):
            return "disputed"
        if len(self.slips) == len(self.players):
            return "agreed"
        if any(map(self.is_disputed, self.slips.values())):
            return "disputed"
        return "sent"

    def given_up_by(self, player: int) -> bool:
        """Whether a player forfeited or resigned."""
        if isinstance(outcome := self.outcome, Forfeit):
            return player in outcome.losers
        return outcome is not None and outcome.resigned == player

    def win_for(self, player: int) -> float | None:
        """Return 1 for a win, a half for a tie and 0 for a loss, or None with no outcome yet."""
        if not (outcome := self.outcome):
            return None
        if isinstance(outcome, Forfeit) or outcome.resigned is not None:
            return 0.0 if self.given_up_by(player) else 1.0
        score, against = outcome.score_and_against(player)
        return win_by(score - against)

    def is_disputed(self, slip: Reported) -> bool:
        """Whether the other side has called this slip wrong, or an earlier one that is the same."""
        return any(each.sender == slip.sender and each.agrees_with(slip) for each in self.disputed)

    def slip_to_answer(self, player: int) -> Reported | None:
        """Return the latest slip that anyone else at the table has sent."""
        return next((slip for slip in reversed(self.slips.values()) if slip.sender != player), None)

    def overtime_for(self, player: int) -> Pair:
        """Return the seconds over that a phone's clock sent: the player's, then the opponent's."""
        first, second = self.clocked[-1].seconds_over if self.clocked else (0, 0)
        return (first, second) if player == self.players[0] else (second, first)

    def hear(self, message: Reported | Disputed, order: int) -> None:
        """Take in a slip from one side, or its objection to the other side's slip."""
        self.messages, self.heard_in = self.messages + 1, order
        if isinstance(message, Reported):
            self.slips.pop(message.sender, None)  # so that the slips stay in the order sent
            self.slips[message.sender] = message
        elif theirs := self.slip_to_answer(message.sender):
            self.disputed.append(theirs)
            own = self.slips.get(message.sender)
            if own and own.agrees_with(theirs):  # it takes back a confirmation
                del self.slips[message.sender]

    def forget_slips(self) -> None:
        """Drop what phones have sent, which was about other players."""
        self.slips, self.disputed, self.clocked = {}, [], []

    def result_from(self, slip: Reported) -> Result:
        """Make the result that a slip gives, with the scoresheet of whichever side kept one.

        Bingos and best words come from that scoresheet, or else from the first slip to give them.
        """
        agreeing = [each for each in (*self.slips.values(), slip) if each.agrees_with(slip)]
        agreeing.sort(key=lambda each: not each.record)
        result = Result(
            self.round,
            self.revision,
            slip.players,
            slip.scores,
            tuple(map(add, slip.leftovers, slip.overtime)),
            slip.resigned,
            slip.record or agreeing[0].record,
        )
        for each in agreeing:
            result = result.filled_from(each.players, each.highlights)
        return result

    def others(self, entrant: int) -> Seats:
        at = self.players.index(entrant)
        return self.players[:at] + self.players[at + 1 :]

    def starting_with(self, entrant: int) -> Seats:
        return (entrant, *self.others(entrant))

    def opponent(self, entrant: int) -> int:
        """Return the other player of a two-player game."""
        first, second = self.players
        return second if entrant == first else first
