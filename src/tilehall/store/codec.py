"""Facts as rows of the event file."""

import json
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, get_args, get_type_hints

from pydantic import TypeAdapter

from tilehall.errors import Refusal
from tilehall.event.log import Fact
from tilehall.event.pairing.facts import Paired
from tilehall.event.pairing.methods import METHODS
from tilehall.event.prizes.facts import Awarded
from tilehall.event.prizes.kinds import KINDS as PRIZE_KINDS
from tilehall.event.prizes.prize import Prize
from tilehall.event.settings.facts import Replanned
from tilehall.event.settings.plan import Plan
from tilehall.store.database import checksum

KINDS: dict[str, type[Fact]] = {kind.__name__: kind for kind in get_args(Fact)}
_NUMEROUS = {"Reported", "Result"}  # nearly all of a long log, and with no key to check


class UnknownFact(Exception):
    """A row is as it was written, but holds a kind, a field or a value that is not known here."""


def to_row(fact: Any) -> tuple[str, str, str, int]:
    """Return a fact's kind, its data and any personal text as JSON, and their checksum."""
    kind = type(fact).__name__
    data = _adapter(fact.__class__).dump_python(fact, mode="json")
    # Words about people stay out of the log, so that they can be erased without rewriting it.
    personal = {key: text for key in getattr(fact, "personal", ()) if (text := data.pop(key))}
    text = json.dumps(personal, ensure_ascii=False) if personal else ""
    public = json.dumps(data, separators=(",", ":"))
    return kind, public, text, checksum(kind, public, text)


def from_row(
    kind: str, data: str, personal: str | None, check: int, kinds: Mapping[str, type] = KINDS
) -> Any:
    """Read a fact back from its row. Raise ValueError if the checksum is wrong."""
    if check != checksum(kind, data, personal or ""):
        raise ValueError("the row has changed")
    try:
        whole = _join_objects(data, personal) if personal else data
        fact = _reader(kinds[kind])(whole, extra="forbid")
        if kind in _NUMEROUS:
            return fact
        if isinstance(fact, Replanned):
            value = _setting(fact.setting).validate_json(json.dumps(fact.value), extra="forbid")
            fact = Replanned(fact.setting, value)
        _check_keys(fact)
    except (KeyError, ValueError, Refusal) as error:
        raise UnknownFact from error
    return fact


def _check_keys(fact: Fact) -> None:
    """Raise `KeyError` for a pairing method or a kind of prize that a later release added."""
    methods: list[str] = []
    prizes: Sequence[Prize] = ()
    match fact:
        case Plan():
            steps = [*fact.steps, *(step for _, own in fact.division_steps for step in own)]
            methods, prizes = [step.method for step in steps], fact.prizes
        case Replanned(setting="steps"):
            methods = [step.method for step in fact.value]
        case Replanned(setting="division_steps"):
            methods = [step.method for _, own in fact.value for step in own]
        case Replanned(setting="prizes"):
            prizes = fact.value
        case Paired(method=str(method)):
            methods = [method]
        case Awarded():
            prizes = [fact.prize]
        case _:
            return
    if set(methods) - METHODS.keys() or any(each.kind not in PRIZE_KINDS for each in prizes):
        raise KeyError(fact)


def _join_objects(first: str, second: str) -> str:
    """Make one JSON object of two, without the cost of parsing them."""
    if first == "{}":
        return second
    return f"{first.removesuffix('}')},{second.removeprefix('{')}"


@cache
def _reader(kind: type) -> Callable[..., Any]:
    return _adapter(kind).validator.validate_json


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


@cache
def _setting(name: str) -> TypeAdapter[Any]:
    return TypeAdapter(get_type_hints(Plan)[name])
