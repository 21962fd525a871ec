"""Proposing roles for a sign-up sheet's columns, from its headings or else from what they hold."""

import re

from tilehall.event.sheets.layout import (
    HEADINGS_WITHIN,
    Guess,
    Kind,
    Roles,
    filled_columns,
    mostly,
    role_of,
)
from tilehall.event.sheets.tables import Row, Sheet, heading
from tilehall.event.sheets.typed_lists import TITLE, guess_from_contents, with_ratings

PLAYERS = ("player 1", "player 2", "player 3")
_NAMES = ("name", "first name", "last name")
_DETAILS = ("rating", "division", "school", "membership", "games", "class", "table", "age")

_PERSON = (
    "(?:player|participant|entrant|student|competitor|contestant|(?:team )?member|attendee"
    "|patron|child|kid|pupil)"
)
_WHOSE = f"(?:{_PERSON}s? )?"
_FIRST = "(?:(?:first|given|fore) ?name|first|given|prenom|vorname)"
_LAST = "(?:(?:last|family|sur) ?(?:name|initial)|last|initial|family|nachname|apellidos?)"
_FULL = "(?:full ?|first (?:and )?last )?name"
_BODY = "(?:naspa|wespa|absp|nwl|twl|csw|otcwl)"
_NTH = "(?:(?:{0}|partner|name) (?:{1})|{2} {0}{3})"
_PLAYERS = {
    "player 1": _NTH.format(_PERSON, "1|a|one", "(?:first|1 st)", "|(?:team )?captain"),
    "player 2": _NTH.format(_PERSON, "2|b|two", "(?:second|2 nd)", "|partner|team ?mate"),
    "player 3": _NTH.format(_PERSON, "[3-9]|c|three", "(?:third|3 rd)", "|alternate|reserve"),
}
HEADINGS = {
    **{
        f"{role}{half}": f"{who} {part}|{part} (?:of )?{who}" + ("" if half else f"|{who}")
        for role, who in _PLAYERS.items()
        for half, part in (("", _FULL), (" first name", _FIRST), (" last name", _LAST))
    },
    "first name": _WHOSE + _FIRST,
    "last name": _WHOSE + _LAST,
    "name": f"{_WHOSE}{_FULL}(?: of {_PERSON})?|who|nom|nombre|naam|spieler",
    "players": f"{_WHOSE}{_FULL}s(?: of {_PERSON}s)?|{_PERSON}s|children",
    "person": _PERSON,  # the name, if no other column is
    "suffix": "(?:name )?suffix",
    "rating": f"{_WHOSE}(?:old |pre )?(?:{_BODY} |scrabble )?(?:rating|rtg|elo)",
    "membership": f"{_BODY}(?: member(?:ship)?)?(?: (?:id|no|number))?"
    "|member(?:ship)? (?:id|no|number)|membership",
    "games": "(?:(?:career|life ?time|life|rated) )+games|games(?: played)?|lifeg",
    "division": f"{_WHOSE}(?:preferred )?(?:div(?:ision)?|section)",
    "class": "(?:prize )?class",
    "age": f"{_WHOSE}(?:age(?: (?:group|range|bracket|band|category|in years))?|grade(?: level)?"
    "|(?:school )?year(?: group| of school| in school)?|group|category)|how old",
    "table": "(?:fixed|reserved|assigned|stationary) (?:table|board)|table",
    "school": f"{_WHOSE}school(?: name)?|name of (?:your )?school",
    "team": "team(?: name)?|name of (?:your )?team",
    "team number": "team (?:no|number|id)",  # the team, if no other column is
    "status": f"(?:(?:{_PERSON}|registration|entry|booking|order|ticket|rsvp) )?status|rsvp"
    "|(?:(?:are|will) you (?:be )?)?(?:attending|coming)",
    "opponent": "opponent.*",
    "other": "e ?mail(?: address)?|(?:tele)?phone(?: number)?|timestamp|club|notes?",
}
ANY_HEADING = re.compile("|".join(HEADINGS.values()))
_SOMEONE_ELSE = re.compile(r"team|school|club|parent|guardian|contact|user|file|event|coach|nick")


def _find_headings(sheet: Sheet) -> int | None:
    """Find the row with the most headings, since a title such as "Players" may stand above it."""
    known = {
        index: len(found)
        for index, row in enumerate(sheet.rows[:HEADINGS_WITHIN])
        if (found := _recognised_headings(row))
        and (len(found) > 1 or _heads_alone(sheet, index, found))
    }
    return max(known, key=lambda index: (known[index], len(sheet.rows[index].filled)), default=None)


def _recognised_headings(row: Row) -> Roles:
    return {
        column: role for column, cell in enumerate(row.cells) if (role := role_of(cell, HEADINGS))
    }


def _heads_alone(sheet: Sheet, index: int, found: Roles) -> bool:
    """Say whether a row's only heading really is one: a player may be called Gary Player."""
    ((column, role),) = found.items()
    row, below = sheet.rows[index], sheet.rows[index + 1 :]
    if len(row.filled) > 1:
        above = sheet.rows[index - 1].filled if index else ()
        in_a_run = len(above) == len(row.filled) and not TITLE.fullmatch(above[0][:200])
        repeated = any(
            each.cell(column) == row.cell(column) and each.cells != row.cells for each in below
        )
        return not (in_a_run or repeated or role in PLAYERS)
    splits_it = sheet.separator and len(row.cells) == 1
    return (
        role in (*_NAMES, "team") and not splits_it and mostly(each.cell(column) for each in below)
    )


def _by_headings(header: Row, below: list[Row], teams: bool) -> Roles:
    filled, known = filled_columns(below), _recognised_headings(header)
    roles = {column: role for column, role in known.items() if column in filled}
    if "opponent" in known.values() or (
        not teams and {"player 1", "player 2"} <= set(known.values())
    ):
        return {}

    def change_role(old: str, new: str) -> None:
        roles.update({column: new for column, role in roles.items() if role == old})

    if not teams:
        change_role("players", "name")
    if {"first name", "last name"} <= set(roles.values()):
        change_role("name", "")
    if not {*_NAMES, "player 1"} & {*roles.values()}:
        change_role("person", "name")
    for role, half in zip(_NAMES, ("", " first name", " last name"), strict=True):
        twice = [column for column in roles if roles[column] == role]
        if teams and len(twice) == 2:  # once for each child
            roles |= {twice[0]: f"player 1{half}", twice[1]: f"player 2{half}"}
    if "team" not in roles.values():
        change_role("team number", "team")
    if not {*_NAMES, "players", "player 1"} & {*roles.values()}:  # "Library card name"
        others = {column: heading(header.cell(column)) for column in filled if column not in roles}
        for column, text in others.items():
            if "name" in text.split() and not _SOMEONE_ELSE.search(text):
                roles[column] = "name"
    return roles


def _kind(*roles: str) -> Kind:
    """Make the kind of sheet whose columns can have these roles."""
    teams = "team" in roles

    def guess(sheet: Sheet, top: int | None) -> Guess:
        if top is None:
            return guess_from_contents(sheet, teams)
        header = sheet.rows[top]
        found = _by_headings(header, sheet.rows[top + 1 :], teams)
        laid_out = Guess(sheet.rows, top + 1, header, found)
        return with_ratings(laid_out) if len(header.filled) == 1 else laid_out

    def lacking(chosen: set[str], header: Row | None) -> str:
        if set(_NAMES) <= chosen:
            return "The name is in one column, and in two more as halves: leave out one or both."
        if any(role.endswith("name") or role.startswith(("player", "team")) for role in chosen):
            return ""
        headings = set(_recognised_headings(header).values()) if header else set()
        if "opponent" in headings:
            return "It lists results, not players. If it is meant, say which column has the names."
        if "player 2" in headings and not teams:
            return "It has two players to a row, as for a school event: say which column to read."
        return "This does not look like a list of players: say which column has the names."

    return Kind(roles, _find_headings, guess, lacking)


def without_ages(kind: Kind) -> Kind:
    """Leave out a column of ages unless it is chosen, since an event with no groups needs none."""

    def guess(sheet: Sheet, top: int | None) -> Guess:
        found = kind.guess(sheet, top)
        return found._replace(roles={at: role for at, role in found.roles.items() if role != "age"})

    return kind._replace(guess=guess)


_HALVES = (f"{player} {half}" for player in PLAYERS for half in _NAMES[1:])
NAMES_ONLY = _kind(*_NAMES, "suffix", "division", "age", "status")
WITH_DETAILS = _kind(*_NAMES, "suffix", *_DETAILS, "status")
TEAMS = _kind("team", *_NAMES, "players", *PLAYERS, *_HALVES, *_DETAILS, "status")
