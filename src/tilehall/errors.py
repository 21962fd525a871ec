"""Errors that are meant for people to read."""

from collections.abc import Iterator
from contextlib import contextmanager


class Refusal(Exception):
    """An error that says why something was not done, and how to put it right."""

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.field = field  # the input at fault, so that a form can point at it


class Question(Refusal):
    """A refusal of something that looks like a mistake. Repeat it with `sure=True` to do it."""


@contextmanager
def about_field(field: str) -> Iterator[None]:
    """Tie any refusal to a field, so that a form can show it there."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(str(refusal), field) from None
