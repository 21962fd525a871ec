"""Errors that are meant for people to read."""


class Refusal(Exception):
    """Something was not done. The message gives the cause and the remedy."""

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.field = field  # the input at fault, so that a form can point at it


class Question(Refusal):
    """Something looks like a slip. It is done if asked for again with `sure=True`."""
