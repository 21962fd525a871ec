"""Reading players from a sign-up sheet."""

import re
from collections.abc import Iterator

from tilehall.event.players.entrants import Newcomer
from tilehall.event.players.facts import Profile
from tilehall.event.sheets import name_cells, roster_columns
from tilehall.event.sheets.layout import NO_CHOICES, Choices, Reading
from tilehall.event.sheets.name_cells import CANCELLED, DIVISION, NOTHING, SUFFIX, WAITING, bare
from tilehall.event.sheets.tables import Row, heading
from tilehall.event.sheets.typed_lists import TITLE, title_signs
from tilehall.names import LONGEST_NAME, fold
from tilehall.prose import quoted

_WHOLE = re.compile(r"(?i)(\d{1,3}(?:[,. ']\d{3})|\d{1,6})(?:[.,]0{1,2})?[*p]?")
_COMING = re.compile(
    r"(?i)|y|yes|true|x|ok|(?:un|not )?paid|confirmed|registered|entered|active|attending|going"
    r"|accepted|approved|completed?|checked.in"
)


class Roster(Reading[Newcomer]):
    @property
    def players(self) -> list[Newcomer]:
        return list(self)

    @property
    def names(self) -> list[str]:
        return [player.name for player in self]

    def entries(self) -> Iterator[tuple[int, Row, str, str]]:
        """Yield each row's index, the row, its division, and any reason to leave it out.

        A line such as "Division B" or "Waiting list" holds for the rows below it.
        """
        divisions, reason = set(), ""
        over_the_headings = self.rows[: self.start][-2:]
        division = "".join(map(self._division_headed, over_the_headings))
        for index, row in self.body():
            line = row.filled[0][:200] if len(row.filled) == 1 else ""
            if DIVISION.fullmatch(line) and not self.keeps(index, "heads a division"):
                division = self._division_headed(row)
                if fold(line) not in divisions:  # one that comes up again is in the waiting list
                    reason = ""
                divisions.add(fold(line))
            elif WAITING.fullmatch(line) and not self.keeps(index, "heads the waiting list"):
                reason = "on the waiting list"
            elif CANCELLED.fullmatch(line.strip(":")) and not self.keeps(index, "a heading"):
                reason = "cancelled"
            else:
                own_division = self.cell(row, "division") or division
                yield index, row, own_division, self._why_not_coming(row) or reason

    def written_name(self, row: Row, player: str = "") -> str:
        """Return a name as the sheet has it, from its own column or from those of its halves."""
        whole = self.cell(row, player or "name")
        first = self.cell(row, f"{player} first name".strip())
        last = self.cell(row, f"{player} last name".strip())
        if first and last:  # either may be the first on its line, or the last
            first, last = bare(first), bare(last)
        parts = [SUFFIX.sub("", first), whole, last, *SUFFIX.findall(first)]
        return " ".join(filter(None, [*parts, self.cell(row, "suffix")]))

    def are_surname_first(self, player: str = "") -> bool:
        names = (self.cell(row, player or "name") for row in self.rows[self.start :])
        return name_cells.are_surname_first(
            [bare(name) for name in names if _could_be_entered(name)]
        )

    def profile(self, index: int) -> Profile:
        row = self.rows[index]
        membership = self.cell(row, "membership")
        return Profile(
            school=self.cell(row, "school"),
            rating=self._number(index, "rating") or 0,
            games=self._number(index, "games"),
            membership="" if NOTHING.fullmatch(membership) else membership,
            prize_class=self.cell(row, "class"),
            table=self._number(index, "table") or 0,
            age="" if NOTHING.fullmatch(age := self.cell(row, "age")) else age,
        )

    def check(self, index: int, name: str) -> None:
        """Note what is wrong with a person's name or its row, or what may be."""
        row, header = self.rows[index], self.header
        extra = (
            header
            and self.sheet.separator
            and any(self.sheet.rows[index].cells[len(header.cells) :])
        )
        if len(name) > LONGEST_NAME:
            self.faults[index] = f"is too long for a name: {quoted(name)}."
        elif not any(map(str.isalpha, name)):
            self.faults[index] = "has no name."
        elif extra and (" " not in name or re.fullmatch(r"\d{3}", row.filled[-1])):
            self.faults[index] = (
                "has more columns than its headings, so it may hold half a name or half a number: "
                "put quotes round anything that holds a comma."
            )
        elif doubt := self._doubt(index, name):
            self.queries[index] = doubt

    def _doubt(self, index: int, name: str) -> str:
        """Say why a row deserves a second look, if it does."""
        if not _COMING.fullmatch(status := self.cell(self.rows[index], "status")):
            return f"its status is {quoted(status)}"
        if re.search(r"\d", name):
            return "the name holds digits"
        if TITLE.fullmatch(name) or roster_columns.ANY_HEADING.fullmatch(heading(name)):
            return "the name looks like a heading"
        if "," in SUFFIX.sub("", name) or name_cells.has_symbols(name):
            return "the name holds a comma or a symbol"
        if re.search(r" (?:and|&|or|-) ", name):
            return "the name may be two people, or hold a remark"
        if " " not in name and len(self.rows[index].filled) == 1 and self._among_full_names(index):
            return "this may be a title or a heading"
        is_first_line = index == self.start and not self.header
        if is_first_line and (below := self.rows[index + 1 : index + 100]):
            one_word = " " not in name and all(" " in self.written_name(row) for row in below)
            if one_word or title_signs(self.rows[index], below):
                return "this may be a title or a heading"
        return ""

    def _among_full_names(self, index: int) -> bool:
        near = [*self.rows[max(self.start, index - 2) : index], *self.rows[index + 1 : index + 3]]
        return len(near) > 1 and all(" " in self.written_name(row) for row in near)

    def _division_headed(self, row: Row) -> str:
        found = DIVISION.fullmatch(str(row)[:200])
        return (found[1] or found[2]) if found and "division" in self.kind.roles else ""

    def _why_not_coming(self, row: Row) -> str:
        """Return the reason to leave a row out, if its status gives one."""
        status = self.cell(row, "status")
        cancelled = CANCELLED.search(status) and not re.match(r"(?i)not (?:cancel|withdr)", status)
        out = cancelled or WAITING.match(status) or fold(status) in ("no", "false")
        return f"its status is {quoted(status)}" if out else ""

    def _number(self, index: int, role: str) -> int | None:
        """Read a whole number from a row, and record a fault if the cell holds anything else."""
        if NOTHING.fullmatch(text := self.cell(self.rows[index], role)):
            return None
        if found := _WHOLE.fullmatch(text):
            return int(re.sub(r"\D", "", found[1]))
        self.faults[index] = f"has {quoted(text)} for the {role}: give a whole number."
        return None


def _could_be_entered(text: str) -> bool:
    return not (name_cells.why_not_a_name(text) or DIVISION.match(text) or WAITING.match(text))


def read_roster(
    source: bytes | str, details: bool = False, choices: Choices = NO_CHOICES, ages: bool = False
) -> Roster:
    """Read a list of players. With `details`, read ratings, schools and the like too."""
    kind = roster_columns.WITH_DETAILS if details else roster_columns.NAMES_ONLY
    roster = Roster(source, kind if ages else roster_columns.without_ages(kind), choices)
    surname_first = roster.are_surname_first()
    for index, row, division, reason in roster.entries():
        written = roster.written_name(row)
        if roster.keeps(index, name_cells.why_not_a_name(written) or reason):
            name = bare(written)
            spoken = name_cells.turned_round(name) if surname_first else name
            profile = roster.profile(index)
            if details and spoken != name:
                profile = profile.changed(filed_as=name)
            elif details and " " in (last := bare(roster.cell(row, "last name"))) and last != name:
                profile = profile.changed(filed_as=f"{last}, {name.replace(last, '').strip()}")
            roster.check(index, spoken)
            roster.found[index] = Newcomer(spoken, division, profile)
    return roster
