"""Players' names out of a sign-up sheet, with or without headings."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import NamedTuple

from tilehall.errors import Refusal
from tilehall.formats.details import Details
from tilehall.formats.tables import Row, Sheet, heading, read_sheets
from tilehall.prose import listing, quoted
from tilehall.tournament.entrants import Newcomer
from tilehall.tournament.facts import Profile
from tilehall.tournament.names import LONGEST_NAME, tidy_name

_PERSON = (
    "(?:player|participant|entrant|student|competitor|contestant|member|attendee|patron"
    "|child|pupil)s?"
)
_WHOSE = f"(?:(?:please )?(?:what is |what |enter )?your |{_PERSON} )?"
_GIVEN = re.compile(f"{_WHOSE}(?:(?:first|given|fore) ?name|first|given|prenom|vorname)")
_FAMILY = re.compile(
    f"{_WHOSE}(?:(?:last|family|sur) ?(?:name|initial)|last|initial|family|nachname|apellidos?)"
)
_NAME = re.compile(
    f"{_WHOSE}(?:full ?|first (?:and )?last )?names?(?: of {_PERSON})?|who|nom|nombre|naam|spieler"
)
_ROLE = re.compile(_PERSON)
_PART = "(?: (?:full |first |last |given |family |sur)?name)?"
TEAM_MEMBER = re.compile(
    f"(?:{_PERSON}|partner|name) ([12ab]|one|two){_PART}|(first|second) {_PERSON}{_PART}"
)
_OTHER = re.compile(r"rating|e ?mail(?: address)?|(?:tele)?phone(?: number)?|timestamp|age|club")
_NOT_WHO = re.compile(r"team|school|club|parent|guardian|contact|user|file|event|coach|nick")
_RESULT = re.compile(r"opponent.*")

_BULLET = re.compile(
    r"(?:(?:[-*+]\s|-(?=\w)|[\u2013\u2014\u2022\u2023\u2043\u00b7\u25a0-\u27bf\uf0a7\uf0b7]"
    r"|\[[ xX]?\]|[#(]?\d{1,5}(?:\s?[.):-]|\s))\s*)+"
)
_CONTACT = re.compile(r"[\s,;:<(-]+(?:[^\s<(]+@\S+\.\S+|\+?\(?\d[\d ().-]{6,}\d)[>)]?$")
_RATING = re.compile(r"(?<=\S)[\s,-]+\(?(?:\d{3,4}|0|unrated)\)?$")
_LIKE_A_RATING = re.compile(r"[1-9]\d\d|[12]\d{3}")
_TITLE = re.compile(
    r".*(?:\b(?:tournament|sign.?ups?|scrabble|roster|players|entries|entrants|participants"
    r"|registrations?|championship|exported|generated)\b.*|:$)|#+ .*|.*: .*"
    r"|(?:player|entry|name|the) list|list(?: of .*)?",
    flags=re.IGNORECASE,
)
_FOOTER = re.compile(
    r"(?:grand |sub)?(?:totals?|sum|count|average)(?: (?:players|entries))?\W*\d*(?: players)?"
    r"|\d+ (?:players|entries)|\(.*\)|\[.*\]",
    flags=re.IGNORECASE,
)
_NO_VALUE = re.compile(r"unrated|unr|nr|n/a|none|new|yes|no|x|paid|true|false", flags=re.IGNORECASE)
_REMARK = re.compile(
    r"tb[acd]|#?n/a|none|unknown|#\w+[!?]|.*[:!]|please\b.*"
    r"|.*\b(?:cancell?ed|withdrawn|not coming)\b.*"
    r"|(?=(?:\S+ ){4}).*\b(?:the|to|is|or|for|in|with|your|of|this|be)\b.*",
    flags=re.IGNORECASE,
)
_NEXT_NUMBER = re.compile(r" (?=\d{1,4}[.)] )")
_HEADINGS_WITHIN = 30  # rows from the top
_REMEDY = "list one name a line, or head a column Name"
_NOT_A_ROSTER = f"This does not look like a list of players: {_REMEDY}."


class Roster(NamedTuple):
    players: list[Newcomer]
    left_out: list[Row]  # titles, totals and rows with no name

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.players]


class _Found(NamedTuple):
    named: list[tuple[Row, str]]
    left_out: list[Row]


class _Headings(NamedTuple):
    at: int
    columns: tuple[int, ...]  # joined to make the name


def read_roster(source: bytes | str, details: bool = False) -> Roster:
    """With `details`, ratings, divisions and the like are read too."""
    sheets = [sheet for sheet in read_sheets(source) if sheet.rows]
    if not sheets:
        raise Refusal("There are no names in it: it is empty.")
    headed = [(sheet, top) for sheet in sheets if (top := _find_headings(sheet))]
    if len(tabs := [sheet.name for sheet, _ in headed if sheet.name]) > 1:
        raise Refusal(
            f"The sheets {listing(map(quoted, tabs))} each list names: "
            "paste the one you mean, or save it on its own."
        )
    if headed:
        sheet, headings = headed[0]
        found, columns = _under_headings(sheet, headings), Details(sheet.rows[headings.at])
        names = [name for _, name in found.named]
        about = [
            (columns.text(row, "division"), columns.profile(row))
            for row, _ in found.named
            if details
        ]
    else:
        tab = max(sheets, key=lambda sheet: len(sheet.rows))
        found = _without_headings(tab if tab.name else sheets[0])
        names, ratings = _ratings_apart(found)
        about = [("", Profile(rating=rating)) for rating in ratings]
    if not names:
        raise Refusal(f"There are no names in it: {_REMEDY}.")
    spoken = _in_spoken_order(names)
    if not details:
        return Roster(list(map(Newcomer, spoken)), found.left_out)
    players = [
        Newcomer(name, division, profile.changed(filed_as=filed * (filed != name)))
        for name, filed, (division, profile) in zip(spoken, names, about, strict=True)
    ]
    return Roster(players, found.left_out)


def rows_of_names(sheet: Sheet, header: int) -> _Found | None:
    """The name in each row below these headings, if they have a column for one."""
    if not (columns := _name_columns(sheet.rows[header])):
        return None
    named, left_out = _under_headings(sheet, _Headings(header, columns))
    names = _in_spoken_order([name for _, name in named])
    return _Found([(row, name) for (row, _), name in zip(named, names, strict=True)], left_out)


def _ratings_apart(found: _Found) -> tuple[list[str], list[int]]:
    """With no headings, a number after most of the names is a rating."""
    names = [name for _, name in found.named]
    bare = [_RATING.sub("", name) for name in names]
    if _most(map(str.__ne__, bare, names)) and len(set(bare)) == len(set(names)):
        after = [[name[len(each) :].strip(" ,-()")] for name, each in zip(names, bare, strict=True)]
        names = bare
    else:
        after = [list(row.cells[1:]) for row, _ in found.named]
    numbers = [[int(each) for each in cells if _LIKE_A_RATING.fullmatch(each)] for cells in after]
    sure = _most(numbers) and all(len(each) < 2 for each in numbers)
    return names, [each[0] if each and sure else 0 for each in numbers]


def _in_spoken_order(names: list[str]) -> list[str]:
    """A whole list written "Able, Ann" is turned round. A lone comma is part of its name."""
    halves = [re.fullmatch(r"([^,]+), ?([^,]+)", name) for name in names]
    if len(names) < 2 or not _most(each and " " not in each[1] for each in halves):
        return names
    return [
        f"{each[2]} {each[1]}" if each else name for each, name in zip(halves, names, strict=True)
    ]


def _find_headings(sheet: Sheet) -> _Headings | None:
    found = [
        _Headings(at, columns)
        for at, row in enumerate(sheet.rows[:_HEADINGS_WITHIN])
        if (columns := _name_columns(row))
    ]
    # The fullest row, since a title such as "Players" may stand above the real headings.
    best = max(found, key=lambda each: len(sheet.rows[each.at].filled), default=None)
    return best if best and _really_heads(sheet, best) else None


def _really_heads(sheet: Sheet, headings: _Headings) -> bool:
    at, columns = headings
    row = sheet.rows[at]
    if len(row.filled) > 1:  # unless it is one more in a run of people, and called Name
        above = sheet.rows[at - 1].filled if at else ()
        people = len(above) == len(row.filled) and all(map(_is_name, above))
        return not people or len(columns) > 1 or _has_other_heading(row)
    if sheet.separator and len(row.cells) == 1:
        return False  # this is not what separates its columns
    title = _ROLE.fullmatch(heading(str(row)))
    return not title and _most(below.cell(columns[0]) for below in sheet.rows[at + 1 :])


def _has_other_heading(row: Row) -> bool:
    return any(_OTHER.fullmatch(heading(cell)) for cell in row.cells)


def _name_columns(row: Row) -> tuple[int, ...]:
    cells = [heading(cell) for cell in row.cells]

    def where(pattern: re.Pattern[str]) -> list[int]:
        return [at for at, cell in enumerate(cells) if pattern.fullmatch(cell)]

    if len(where(TEAM_MEMBER)) > 1:
        raise Refusal(
            f"Line {row.line} heads two players to a row, as for a school event: {_REMEDY}."
        )
    if where(_RESULT) and (where(_NAME) or where(_ROLE)):
        raise Refusal("It lists results, not players.")
    given, family, name = where(_GIVEN), where(_FAMILY), where(_NAME)
    if given and family:
        return given[0], family[0]
    if name and (given or family):  # "Name" is then the other half
        return (given[0], name[0]) if given else (name[0], family[0])
    if not name and where(_OTHER):
        name = [at for at, cell in enumerate(cells) if "name" in cell.split()]
        name = [at for at in name if not _NOT_WHO.search(cells[at])]
    if len(name) > 1:
        raise Refusal(f"Line {row.line} has more than one column of names: keep just one.")
    return tuple((name or where(_ROLE) or given or family)[:1])


def _under_headings(sheet: Sheet, headings: _Headings) -> _Found:
    header, *rows = sheet.rows[headings.at :]

    def name(row: Row) -> str:
        if row.cells == header.cells:
            return ""
        if any(row.cells[len(header.cells) :]) and " " not in (
            one := row.cell(headings.columns[0])
        ):
            raise Refusal(
                f"Line {row.line} has more columns than its headings, so {quoted(one)} may be "
                "half a name: put quotes round anything that holds a comma."
            )
        return " ".join(row.cell(column) for column in headings.columns)

    roster = _collect(rows, name)
    return _Found(roster.named, sheet.rows[: headings.at] + roster.left_out)


def _without_headings(sheet: Sheet) -> _Found:
    rows = _one_person_each(sheet)
    bulleted = len(rows) > 2 and _most(_BULLET.match(str(row)) for row in rows)
    start = 0
    while start < len(rows) and _is_title(rows[start], bulleted, rows[start + 1 : start + 3]):
        start += 1
    titles, rows = rows[:start], rows[start:]

    columns = _guess_columns(rows[:500])
    if len(columns) > 1 and sheet.separator == ", ":  # typed as "Able, Ann"
        roster = _collect(rows, lambda row: ", ".join(filter(_is_name, row.cells)) or str(row))
    else:
        roster = _collect(rows, lambda row: " ".join(map(row.cell, columns)))
    if len(roster.left_out) > max(2, len(roster.named) / 2):
        raise Refusal(_NOT_A_ROSTER)
    return _Found(roster.named, titles + roster.left_out)


def _one_person_each(sheet: Sheet) -> list[Row]:
    """Typed lists run several names along a line: "Ann Able, Bo Baker", or "1. Ann  2. Bo"."""
    rows = sheet.rows
    if len(rows) == 1 and _most(" " in cell for cell in rows[0].filled):
        return [Row(rows[0].line, (cell,)) for cell in rows[0].filled]
    if sheet.separator or sheet.name:
        return rows
    return [Row(row.line, (each,)) for row in rows for each in _NEXT_NUMBER.split(str(row))]


def _guess_columns(rows: list[Row]) -> list[int]:
    """The column of names, or the two that hold their halves."""
    width = min(50, max((len(row.cells) for row in rows), default=0))
    cells = [[_bare(row.cell(at)) for row in rows] for at in range(width)]
    columns = [at for at, column in enumerate(cells) if _most(map(_is_name, column))]
    if not columns or _has_unknown_headings(rows):
        raise Refusal(_NOT_A_ROSTER)
    first, *others = columns
    if first + 1 in others and _most(" " not in cell for cell in cells[first]):
        return [first, first + 1]
    for at in others:  # a school or a club would come up more than once
        filled = list(filter(None, cells[at]))
        if len(set(filled)) == len(filled) and _most(" " in cell for cell in filled):
            raise Refusal(f"More than one column could be the players: {_REMEDY}.")
    return [first]


def _is_title(row: Row, bulleted: bool, below: list[Row]) -> bool:
    text = str(row)
    if _BULLET.match(text):
        return False
    if _TITLE.fullmatch(text[:200]) or _ROLE.fullmatch(heading(text)):
        return True
    return bulleted or (len(row.cells) == 1 and len(below) == 2 and len(below[1].cells) > 2)


def _has_unknown_headings(rows: list[Row]) -> bool:
    """Words above a column of numbers: a table of something, with no column called Name."""
    first, *rest = rows[:500]
    return any(
        _is_name(cell) and _most(row.cell(at)[:1].isdigit() for row in rest) and at > 0
        for at, cell in enumerate(first.cells[:50])
    ) or (len(first.cells) > 1 and _has_other_heading(first))


def _collect(rows: list[Row], name_in: Callable[[Row], str]) -> _Found:
    roster = _Found([], [])
    for row in rows:
        text = tidy_name(name_in(row))
        name = _bare(text)
        if len(name) > LONGEST_NAME and not _REMARK.fullmatch(text[:200]):
            raise Refusal(f"Line {row.line} is too long for a name: {quoted(name)}.")
        if any(map(str.isalpha, name)) and not (
            _FOOTER.fullmatch(text) or _REMARK.fullmatch(text[:200])
        ):
            roster.named.append((row, name))
        else:
            roster.left_out.append(row)
    return roster


def _bare(text: str) -> str:
    """Without a bullet before it, or a phone number or address after it."""
    if len(text) > 3 * LONGEST_NAME:
        return text
    if bullet := _BULLET.match(text):
        text = text[bullet.end() :]
    return _CONTACT.sub("", _CONTACT.sub("", text)).rstrip(",; ")


def _is_name(cell: str) -> bool:
    text = _bare(tidy_name(cell))
    return (
        text[:1].isalpha()
        and text.count(" ") < 6
        and not _NO_VALUE.fullmatch(text)
        and not (text.endswith(".") and text.count(" ") > 3)
        and all(char in " '-.,()&\"" or unicodedata.category(char)[0] in "LMN" for char in text)
    )


def _most(answers: Iterable[object]) -> bool:
    answers = list(answers)
    return 2 * sum(map(bool, answers)) > len(answers)
