"""One error for each way to break the rules."""

from tilehall.errors import Refusal


class RuleError(Refusal):
    """The rules do not allow this."""


class BadNotation(RuleError):
    """The text does not spell a play or a rack."""


class NoSuchTile(BadNotation):
    """The text has a letter that the tile set lacks."""


class ImpossibleRack(RuleError):
    """Nobody could hold these tiles."""


class IllegalPlacement(RuleError):
    """The tiles cannot lie there."""


class OffBoard(IllegalPlacement):
    """A tile lies beyond the edge."""


class SquareTaken(IllegalPlacement):
    """A tile lies on top of another."""


class NotInLine(IllegalPlacement):
    """The tiles are not in one row or column."""


class Gap(IllegalPlacement):
    """The word crosses an empty square."""


class NoTiles(IllegalPlacement):
    """Nothing new is placed."""


class TooManyTiles(IllegalPlacement):
    """More tiles are placed than a rack holds."""


class TooShort(IllegalPlacement):
    """No word of two letters is made."""


class MissesCentre(IllegalPlacement):
    """The first play does not cover the centre."""


class NotConnected(IllegalPlacement):
    """The play touches no tile on the board."""


class SplitTile(IllegalPlacement):
    """Two tiles spell what the set has one tile for, such as CH."""


class UnnamedBlank(IllegalPlacement):
    """A blank has not been given its letter."""


class NotOnRack(RuleError):
    """The side does not hold those tiles."""


class BagTooLow(RuleError):
    """Too few tiles are left to exchange."""


class FalseWord(RuleError):
    """The play makes a word that is not in the list, and the rules refuse such plays on entry."""


class NothingToChallenge(RuleError):
    """No play is open to a challenge."""


class ChallengePending(RuleError):
    """A challenge is waiting for its verdict."""


class NotAllowed(RuleError):
    """These rules have no such move, or it is not this side's to make."""


class GameOver(RuleError):
    """The game has ended, or its last play has been made."""
