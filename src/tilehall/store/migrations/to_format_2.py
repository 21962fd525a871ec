"""Prizes and the reasons for pairings were sentences in format 1. They become values.

Each prize is read as format 1 read it, so that it keeps its winner. The methods for the first,
later and last rounds become the steps of a plan.
"""

import json
import re
import sqlite3
import unicodedata
from collections import Counter
from typing import Any
from zlib import crc32

_PRIZE_KINDS = {
    "(?:best |top )?school": "school",
    "high(?:est)? (?:game|score|win)": "high game",
    "high(?:est)? (?:loss|losing score)": "high loss",
    "(?:biggest |best )?upset": "upset",
    "(?:biggest |best |highest )?ratings? gain": "rating gain",
}
_PRIZE_HEADING = re.compile(
    r"(?:div(?:ision)? (?P<division>.+?),? ?)??"
    rf"(?:class (?P<group>.+)|(?P<kind>{'|'.join(_PRIZE_KINDS)}))?"
)
_NOW_WORKED_OUT = ("by hand.", "two fixed tables clash.")
_REASONS = {
    "nobody else in the round robin": "nobody else",
    "the opponent has left": "opponent left",
    "came after the round robin began": "came late",
    "nobody free has less at stake": "gibson, against a contender",
    "who is out of the prizes": "gibson",
    "those level with them": "unequal wins",
    "king of the hill goes by rank alone": "rematch by rank",
    "from one school": "same school",
    "due the same start": "same start",
    "has the bye and can still win": "bye for a contender",
    "has another bye": "second bye",
    "spoil nobody's prize": "gibson bye",
    "could have it can still win": "lower can win",
    "is needed for a fair draw": "lower is needed",
}
_FIRST_ROUNDS = {"first_method": 1, "method": 2, "last_method": -1}


def migrate(db: sqlite3.Connection) -> None:
    rows = db.execute(
        "SELECT id, entry, kind, data, checksum FROM log "
        "WHERE kind IN ('Plan', 'Replanned', 'Paired') ORDER BY id"
    )
    undone, methods = _undone(db), {}
    for id, entry, kind, text, checksum in rows.fetchall():
        if checksum != crc32(f"{kind}{text}".encode()):
            raise ValueError("the row has changed")
        data = json.loads(text)
        if kind == "Plan":
            data["prizes"] = _prizes(data["prizes"])
            methods = {setting: data.pop(setting, "lot") for setting in _FIRST_ROUNDS}
            data["steps"] = _steps(methods)
        elif kind == "Paired":
            kept = (each for each in data["notes"] if not each[2].endswith(_NOW_WORKED_OUT))
            data["notes"] = [_note(*each) for each in kept]
        elif data["setting"] == "prizes":
            data["value"] = _prizes(data["value"])
        elif data["setting"] in _FIRST_ROUNDS:
            changed = methods | {data["setting"]: data["value"]}
            data = {"setting": "steps", "value": _steps(changed)}
            methods = methods if entry in undone else changed
        text = json.dumps(data, separators=(",", ":"))
        db.execute(
            "UPDATE log SET data = ?, checksum = ? WHERE id = ?",
            (text, crc32(f"{kind}{text}".encode()), id),
        )


def _undone(db: sqlite3.Connection) -> set[int]:
    undone: set[int] = set()
    for entry, text in db.execute("SELECT entry, data FROM log WHERE kind = 'Undone' ORDER BY -id"):
        if entry not in undone:
            undone.add(json.loads(text)["entry"])
    return undone


def _steps(methods: dict[str, str]) -> list[dict[str, Any]]:
    steps: list[dict[str, Any]] = []
    for setting, method in methods.items():
        if not steps or steps[-1]["method"] != method:
            runs_on = method in ("round-robin", "groups")
            steps.append({"first": _FIRST_ROUNDS[setting], "method": method, "runs_on": runs_on})
    return steps


def _prizes(lines: list[str]) -> list[dict[str, Any]]:
    prizes: list[dict[str, Any]] = []
    places: Counter[tuple[str, str, str]] = Counter()
    for line in lines:
        kind, division, group, gift = _prize(line)
        places[kind, division, group] += 1
        place = places[kind, division, group]
        about = {"division": division.title(), "prize_class": group.upper()}
        prizes.append({"kind": kind, "place": place, "gift": gift} | about)
    return prizes


def _prize(line: str) -> tuple[str, str, str, str]:
    heading, _, gift = line.partition(":")
    folded = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", heading.casefold()))
    found = _PRIZE_HEADING.fullmatch(folded.strip())
    if not found or not found[0]:
        return "place", "", "", line
    kind = "class" if found["group"] else "place"
    for spellings, meant in _PRIZE_KINDS.items():
        if re.fullmatch(spellings, found["kind"] or ""):
            kind = meant
    return kind, found["division"] or "", found["group"] or "", gift.strip()


def _note(first: int, second: int, sentence: str) -> list[Any]:
    reason = next((reason for words, reason in _REASONS.items() if words in sentence), sentence)
    wins = re.search(r"have (\S+) and (\S+) wins", sentence)
    return [first, second, reason, list(map(float, wins.groups())) if wins else []]
