"""tsh's config.tsh. tsh runs its values as Perl; here only plain literals are read."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from tilehall.event.interchange.tsh_plan import OPTIONS, Autopair, read_autopair
from tilehall.event.interchange.tsh_prizes import PrizeList, single_quoted
from tilehall.event.players.entrants import MOST_TABLE
from tilehall.event.settings.plan import MOST_BANDS, MOST_ROUNDS
from tilehall.names import tidy
from tilehall.prose import listing, quoted

Value = int | str | list[int]

_LONGEST_LIST = 2_000
_DIVISION = re.compile(r"division\s+(\S+)\s+(\S.*)", flags=re.IGNORECASE)
_CONFIG = re.compile(
    r"""config\s+(\w+)(?:\{\s*['"]?([^'"{}]*)['"]?\s*\})?(?:\[(\d{1,6})\])?\s*=\s*(.*)""",
    flags=re.IGNORECASE,
)
_LITERAL = re.compile(
    r"""(?:(?P<number>-?\d{1,9})
         | '(?P<plain>(?:[^'\\]|\\.)*)'
         | "(?P<quoted>(?:[^"\\$@]|\\.)*)"
         | \[(?P<list>[-\d\s,.]{0,20000})\]
        )\s*;?\s*(?:\#.*)?""",
    flags=re.VERBOSE | re.ASCII,
)
_ENCODING = re.compile(r"(?:^|[\r\n])[ \t]*encoding[ \t]+([-\w]+)", flags=re.IGNORECASE)
_SETTING = r"""(?i)(?:^|[\r\n])[ \t]*config[ \t]+{}[ \t]*=[ \t]*['"]?([-\w]+)"""
# Perl's names where Python has others. UTF-8 is what is tried first anyway.
_ENCODINGS = {"isolatin1": "latin-1", "windows-874": "cp874", "utf8": "", "utf-8": ""}
_REALMS: dict[str, dict[str, Any]] = {
    "absp": {},
    "wespa": {},
    "ken": {},
    "thai": {"caps": (350,)},
    "pol": {"bye_spread": 300},
}
# Tilehall does these anyway, or they only say how tsh should look.
_IGNORED = re.compile(
    r"track_firsts|assign_firsts|rating_system|tfile_encoding|html_\w+|colou?r|port|entry"
    r"|prize_bands_from_prizes"
)


@dataclass
class Config:
    files: dict[str, str] = field(default_factory=dict)  # by division
    format: str = ""
    settings: dict[str, Any] = field(default_factory=dict)
    tables: dict[tuple[str, int], int] = field(default_factory=dict)  # by division and player
    own_tables: dict[str, list[int]] = field(default_factory=dict)  # by division
    autopairs: list[Autopair] = field(default_factory=list)
    pairing: dict[str, int] = field(default_factory=dict)  # options for tsh's default pairings
    zero_is_a_tie: bool = False
    bye_is_a_tie: bool = False
    caps_penalties: bool = False
    unused: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def declared_encoding(config: bytes, for_divisions: bool) -> str:
    """Find the encoding that a config gives for itself or for its .t files, if it gives one."""
    if not any(word in config.lower() for word in (b"encoding", b"realm")):
        return ""  # sooner than the patterns could say so, for a large file
    text = config.decode("latin-1")
    found = re.findall(_SETTING.format("tfile_encoding"), text)
    if not found and "thai" in map(str.lower, re.findall(_SETTING.format("realm"), text)):
        found = ["windows-874"]
    if not for_divisions:
        found += _ENCODING.findall(text)
    name = found[-1].lower() if found else ""
    return _ENCODINGS.get(name, name)


def read_config(lines: Iterable[str]) -> Config:
    config, prize_lines = Config(), []
    for line in map(str.strip, lines):
        if not line or line.startswith("#") or line.lower().startswith("encoding"):
            continue
        if division := _DIVISION.fullmatch(line):
            config.files[division[1].upper()] = division[2]
        elif line.lower().split()[0] == "prize":
            prize_lines.append(line)
        elif (autopair := read_autopair(line)) and autopair.division in config.files:
            config.autopairs.append(autopair)
        elif not ((setting := _CONFIG.fullmatch(line)) and _apply(config, *setting.groups())):
            config.unused.append(line)
    planned = {each.division for each in config.autopairs}
    if planned and planned == set(config.files):  # as in tsh, they overrule the default pairings
        config.unused += [f"config {key}" for key in OPTIONS if config.pairing.get(key)]
    prizes = PrizeList(prize_lines, list(config.files))
    if prizes.prizes:
        config.settings |= {"prizes": prizes.prizes, "one_prize_each": prizes.one_each}
    if unused := listing((quoted(line, 50) for line in config.unused + prizes.unused), most=100):
        config.notes.append(f"These lines of config.tsh were not run or used: {unused}.")
    if prizes.partly_exclusive:
        config.notes.append("Only some prizes were exclusive. Here a player can win any number.")
    return config


def write_config(files: dict[str, str], format: str, settings: dict[str, Any]) -> list[str]:
    lines = ["encoding utf8", *(f"division {name} {file}" for name, file in files.items())]
    values: dict[str, Value] = {
        "tfile_encoding": "utf8",
        "event_name": settings["title"],
        "event_date": settings["date"],
    }
    if format == "international":
        values["realm"] = "wespa"
    else:
        values["rating_system"] = "nsa2008"
    if not settings["open_ended"]:
        values["max_rounds"] = settings["rounds"]
    for name, rounds in settings["division_rounds"]:
        values[f"max_div_rounds{{'{name}'}}"] = rounds
    values["bye_spread"] = settings["bye_spread"]
    if settings["caps"]:  # unlike standings_spread_cap, this leaves penalties whole
        values["spread_cap"] = list(settings["caps"])
    values["track_firsts"] = int(settings["assign_starts"])
    values["exagony"] = int(settings["schools_apart"])
    values["gibson"] = int(settings["gibson_margin"] > 0)
    if settings["gibson_margin"]:
        values["gibson_spread"] = [settings["gibson_margin"]]
    if settings["breaks"]:
        values["session_breaks"] = list(settings["breaks"])
    for name, ends in settings["prize_bands"]:
        values[f"prize_bands{{'{name}'}}"] = list(ends)
    return lines + [f"config {key} = {_perl(value)}" for key, value in values.items()]


def _perl(value: Value) -> str:
    return single_quoted(value) if isinstance(value, str) else str(value)


def _literal(text: str) -> Value | None:
    if not (found := _LITERAL.fullmatch(text)):
        return None
    if found["list"] is not None:
        return _numbers(found["list"])
    words = re.sub(r"\\(.)", r"\1", found["number"] or found["plain"] or found["quoted"] or "")
    return int(words) if re.fullmatch(r"-?\d{1,9}", words, flags=re.ASCII) else tidy(words)


def _numbers(text: str) -> list[int] | None:
    """Read the inside of a list, in which 1..4 is a range."""
    numbers: list[int] = []
    for part in re.sub(r"\s*\.\.\s*", "..", text).replace(",", " ").split():
        if not (found := re.fullmatch(r"(-?\d{1,9})(?:\.\.(\d{1,9}))?", part)):
            return None
        span = range(int(found[1]), int(found[2] or found[1]) + 1)
        if len(numbers) + len(span) > _LONGEST_LIST:
            return None
        numbers += span
    return numbers


def _apply(config: Config, key: str, division: str | None, index: str | None, text: str) -> bool:  # noqa: C901 - a case per key
    """Apply one `config` line, and say whether it was understood."""
    settings, division = config.settings, (division or "").upper()
    match key.lower(), _literal(text):
        case "max_rounds", int(rounds):
            settings["rounds"] = rounds
        case "max_div_rounds", int(rounds) if division:
            settings["division_rounds"] = (*settings.get("division_rounds", ()), (division, rounds))
        case "event_name", str(title) | int(title):
            settings["title"] = str(title)
        case "event_date", str(day) if _date(day):
            settings["date"] = _date(day)
        case "realm", str(realm):
            config.format = "international" if realm.lower() in _REALMS else ""
            config.settings = _REALMS.get(realm.lower(), {}) | settings
            config.bye_is_a_tie |= realm.lower() == "pol"
        case "bye_spread", int(spread):
            settings["bye_spread"] = spread
        case "spread_cap" | "standings_spread_cap", int(cap) if not division:
            settings["caps"] = (cap,) if cap else ()
            config.caps_penalties = bool(cap) and key.lower() != "spread_cap"
        case "spread_cap" | "standings_spread_cap", list(caps) if not division:
            settings["caps"] = tuple(caps)
            config.caps_penalties = bool(caps) and key.lower() != "spread_cap"
        case "gibson", int(on) | str(on):
            if not on:
                settings["gibson_margin"] = 0
        case "gibson_spread", [int(margin), *_] | int(margin):
            settings.setdefault("gibson_margin", margin)
        case "exagony", int(on):
            settings["schools_apart"] = bool(on)
        case "reserved", int(table) if index:
            config.tables[division, int(index)] = table
        case "zero_byes_tie", int(on):
            config.zero_is_a_tie = bool(on)
        case "all_byes_tie", int(on):
            config.bye_is_a_tie = bool(on)
        case name, value:
            known = value is not None and bool(_IGNORED.fullmatch(name))
            return known or _apply_to_plan(config, name, division, value)
    return True


def _apply_to_plan(config: Config, key: str, division: str, value: Value | None) -> bool:
    match key, value:
        case "session_breaks", list(rounds) if all(0 < each <= MOST_ROUNDS for each in rounds):
            config.settings["breaks"] = tuple(sorted(set(rounds)))
        case "prize_bands", list(ends) if ends == sorted({each for each in ends if each > 0}):
            if not 0 < len(ends) <= MOST_BANDS:
                return False
            bands = dict(config.settings.get("prize_bands", ())) | {division: tuple(ends)}
            config.settings["prize_bands"] = tuple(bands.items())
        case "tables", list(tables) if division in config.files:
            if len({each for each in tables if 0 < each <= MOST_TABLE}) < max(1, len(tables)):
                return False  # such as two boards at one table
            config.own_tables[division] = tables
        case "pairing_system", "chew" | "auto":
            config.pairing[key] = value == "chew"
        case _, int(number) if key in OPTIONS and number >= 0 and not division:
            config.pairing[key] = number
        case _:
            return False
    return True


def _date(text: str) -> str:
    """Read a date in ISO form, or return nothing. Of "April 12-13, 2013" it takes the first day."""
    day = re.sub(r"(?<=\b\d\d)[-\u2013]\d\d?(?=[ ,])|(?<=\b\d)[-\u2013]\d\d?(?=[ ,])|,", "", text)
    for spelling in ("%Y-%m-%d", "%B %d %Y", "%b %d %Y", "%d %B %Y", "%d %b %Y"):
        with suppress(ValueError):
            return datetime.strptime(day, spelling).date().isoformat()
    return ""
