"""What a sign-up sheet says of each entrant beyond the name: rating, division, school and so on."""

import re

from tilehall.errors import Refusal
from tilehall.formats.tables import Row, heading
from tilehall.prose import quoted
from tilehall.tournament.facts import Profile
from tilehall.tournament.names import tidy_name

_BODY = "(?:(?:naspa|wespa|absp|nwl|twl|csw|otcwl) )?"
COLUMNS = {
    "rating": re.compile(f"(?:current |old |pre )?{_BODY}(?:rating|rtg|elo)"),
    "membership": re.compile(
        r"(?:naspa|wespa|absp)(?: member(?:ship)?)?(?: (?:id|no|number))?"
        r"|member(?:ship)? (?:id|no|number)|membership"
    ),
    "games": re.compile(r"(?:(?:career|life ?time|life|rated) )+games|games(?: played)?|lifeg"),
    "division": re.compile(r"div(?:ision)?|section"),
    "prize_class": re.compile(r"(?:prize )?class"),
    "table": re.compile(r"(?:fixed|reserved|assigned|stationary) (?:table|board)|table"),
    "school": re.compile(r"(?:your )?school(?: name)?|name of school"),
    "team": re.compile(r"(?:your )?team(?: name)?|name of team"),
}
_NOTHING = re.compile(r"|-+|\?|un?r(?:ated)?|nr|n/?a|none|no|new|tb[acd]", flags=re.IGNORECASE)
_WHOLE = re.compile(r"(\d{1,3}(?:[,. ']\d{3})|\d{1,6})(?:[.,]0{1,2})?[*p]?", flags=re.IGNORECASE)


class Details:
    """Reads the rows under one row of headings."""

    def __init__(self, header: Row) -> None:
        cells = [heading(cell) for cell in header.cells]
        self.columns = {
            name: found
            for name, pattern in COLUMNS.items()
            if (found := [at for at, cell in enumerate(cells) if pattern.fullmatch(cell)])
        }
        self._line = header.line

    def text(self, row: Row, name: str) -> str:
        columns = self.columns.get(name, [])
        if columns[1:]:
            what = name.replace("_", " ")
            raise Refusal(f"Line {self._line} has more than one column for the {what}: keep one.")
        return tidy_name(row.cell(columns[0])) if columns else ""

    def profile(self, row: Row) -> Profile:
        membership = self.text(row, "membership")
        return Profile(
            school=self.text(row, "school"),
            rating=self._number(row, "rating") or 0,
            games=self._number(row, "games"),
            membership="" if _NOTHING.fullmatch(membership) else membership,
            prize_class=self.text(row, "prize_class"),
            table=self._number(row, "table") or 0,
        )

    def _number(self, row: Row, name: str) -> int | None:
        if _NOTHING.fullmatch(text := self.text(row, name)):
            return None
        if not (found := _WHOLE.fullmatch(text)):
            raise Refusal(
                f"Line {row.line} has {quoted(text)} for the {name}: give a whole number."
            )
        return int(re.sub(r"\D", "", found[1]))
