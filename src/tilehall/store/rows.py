"""Facts as rows of the event file."""

import json
from dataclasses import fields
from typing import Any, get_args

from tilehall.store.database import checksum
from tilehall.tournament.facts import Fact

KINDS: dict[str, type[Fact]] = {kind.__name__: kind for kind in get_args(Fact)}

_read = json.JSONDecoder().raw_decode  # half the time of `loads`, which looks for spaces

# Words about people stay out of the log, so that they can be erased without rewriting it.
_PERSONAL = {
    "Entered": ("name", "code"),
    "Profile": ("members", "school", "membership", "filed_as", "tags"),
    "Renamed": ("name",),
    "Result": ("record",),
    "Forfeit": ("reason",),
    "Ruling": ("reason",),
    "SignedUp": ("name", "contact", "code"),
    "Relinked": ("code",),
    "Invited": ("name", "code"),
    "Reported": ("record",),
    "Noted": ("text",),
    "Announced": ("text",),
}


def to_row(fact: Fact) -> tuple[str, str, str, int]:
    """Its kind, its data as JSON, any personal text, also as JSON, and their checksum."""
    kind = type(fact).__name__
    data = {field.name: getattr(fact, field.name) for field in fields(fact)}
    personal = {key: text for key in _PERSONAL.get(kind, ()) if (text := data.pop(key))}
    text = json.dumps(personal, ensure_ascii=False) if personal else ""
    public = json.dumps(data, separators=(",", ":"))
    return kind, public, text, checksum(kind, public, text)


def from_row(kind: str, data: str, personal: str | None, check: int) -> Fact:
    if check != checksum(kind, data, personal or ""):
        raise ValueError("the row has changed")
    values = _read(data)[0] | _read(personal)[0] if personal else _read(data)[0]
    for key, value in values.items():
        if type(value) is list:
            values[key] = _frozen(value)
    return KINDS[kind](**values)


def _frozen(items: list[Any]) -> tuple[Any, ...]:
    return tuple(map(tuple, items)) if items and type(items[0]) is list else tuple(items)
