"""One error for each way to break the rules."""

from tilehall.errors import Refusal


class RuleError(Refusal):
    """The rules do not allow this."""


class BadNotation(RuleError):
    """The text does not spell a play or a rack."""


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


class UnnamedBlank(IllegalPlacement):
    """A blank has not been given its letter."""
