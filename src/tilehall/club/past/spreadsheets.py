"""Reading a club's own spreadsheet: date, player, score, opponent, opponent score."""

import re
from collections import Counter, defaultdict
from contextlib import suppress
from datetime import date
from functools import lru_cache
from typing import NamedTuple
from unicodedata import normalize

from tilehall.club.facts import Game
from tilehall.club.members import spelling_key
from tilehall.club.past.columns import (
    BOTH,
    DATED_RESULTS,
    HIGHLIGHTS,
    SCORELINE,
    SCORES,
    date_alone,
)
from tilehall.club.past.dates import Order, TwoWays, read_dates
from tilehall.club.past.source import Person, Source
from tilehall.errors import Refusal
from tilehall.event.results.highlight_reading import on_slip
from tilehall.event.results.highlights import NOTHING, Highlights, as_stored
from tilehall.event.results.slips import POSSIBLE, Slip
from tilehall.event.sheets import name_cells
from tilehall.event.sheets.layout import NO_CHOICES, Choices, Reading
from tilehall.event.sheets.result_tables import NEEDED, NOT_DIGITS
from tilehall.event.sheets.tables import Row
from tilehall.names import LONGEST_NAME
from tilehall.prose import count, quoted
from tilehall.rules.tiles import shipped_sets

DATE, BYE, FORFEIT, NO_SCORES = "a date", "a bye", "a forfeit", "a game with no scores"
LARGER, OTHER_SIDE = "a table of more than two", "the other side of a game"
EXPECTED = DATE, BYE, FORFEIT, OTHER_SIDE, "headings"  # reasons that need no word for each row

_NO_OPPONENT = re.compile(r"(?i)\W*(?:(bye)|(forfeit|ff|default|walkover|w/?o|absent|no.show))\W*")
_SCORE = re.compile(r"[-+]?[0-9]{1,4}")
_NAMESAKE = re.compile(r" #\d+$")  # as an export tells two people of one name apart
_DITTO = "\"'\u201d\u3003"
_LIKE_A_DATE = re.compile(
    r"(?i)\d[-/.]\d|^(?=.*\d).*\b(?:jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec)"
)

_key = lru_cache(maxsize=4096)(spelling_key)


class Result(NamedTuple):
    day: date
    players: tuple[str, str]
    scores: tuple[int, int]
    round: str
    resigned: int | None
    highlights: tuple[Highlights, Highlights] | None

    @property
    def sides(self) -> tuple[tuple[str, int], tuple[str, int]]:
        return (_key(self.players[0]), self.scores[0]), (_key(self.players[1]), self.scores[1])


class Results(Reading[Result]):
    """A sheet of games. Each has its own date, or that of the nearest row above which has one."""

    def __init__(self, source: bytes | str, choices: Choices = NO_CHOICES) -> None:
        super().__init__(source, DATED_RESULTS, choices)
        self.undated = self.day_used = False
        self.two_ways: TwoWays | None = None
        self._has_highlights = any(role.endswith(HIGHLIGHTS) for role in self.roles.values())

    @property
    def surprises(self) -> bool:
        """Whether a row was left out for a reason that somebody should check."""
        return not set(self.left_out.values()) <= {*EXPECTED, "a title", NO_SCORES}

    def cell(self, row: Row, role: str) -> str:
        if role not in SCORES or not self.has(BOTH):
            return super().cell(row, role)
        both = SCORELINE.fullmatch(text := super().cell(row, BOTH))
        if both:
            return both[SCORES.index(role) + 1]
        return text if role == SCORES[0] else ""

    def read(self, day: date | None = None, order: Order | None = None) -> "Results":
        """Read the rows. The `day` is for those with no date, and the `order` for any in doubt."""
        body = list(self.body())
        titles = [text for row in self.rows[: self.start] if (text := date_alone(row))]
        texts = {index: self.cell(row, "date") or date_alone(row) for index, row in body}
        try:
            dates, self.two_ways = read_dates([*titles, *texts.values()], order)
        except Refusal as refusal:
            self.problem = refusal
            self.two_ways = refusal if isinstance(refusal, TwoWays) else None
            return self
        self.undated = not dates
        current = dates[titles[-1]] if titles else None
        for index, row in body:
            current = dates.get(texts[index], current)
            text = texts[index].strip(_DITTO)
            # A date that cannot be read must not leave the rows below it under the one before.
            heads_rows = (
                len(row.filled) == 1 and text not in dates and _LIKE_A_DATE.search(str(row)[:60])
            )
            if not self.keeps(
                index, "" if heads_rows else self._why_not_a_game(row, text in dates)
            ):
                continue
            if heads_rows or (text and text not in dates):
                written = quoted(text or str(row))
                self.faults[index] = f"has {written} for the date: write it as 2027-03-06."
            elif when := current or day:
                self.day_used |= not current
                self._read_row(index, row, when)
            else:
                what = f"Line {row.line}" if dates else "The sheet"
                self.problem = Refusal(f"{what} has no date: say when it was played.", "date")
                return self
        self._count_each_once()
        return self

    def _why_not_a_game(self, row: Row, dated: bool) -> str:
        cells = [self.cell(row, role) for role in NEEDED]
        if dated and (not any(cells) or date_alone(row)):
            return DATE
        for word in filter(None, map(_NO_OPPONENT.fullmatch, cells)):
            return BYE if word[1] else FORFEIT
        if (
            len(row.filled) == 1
            or not any(cells)
            or name_cells.FOOTER.fullmatch(row.filled[0][:200])
        ):
            return "a total or a note"
        if self.cell(row, "third player"):
            return LARGER
        return "" if (cells[1] + cells[3]).strip("-0") or self.cell(row, "resigned") else NO_SCORES

    def _read_row(self, index: int, row: Row, day: date) -> None:
        names = self.cell(row, "player"), self.cell(row, "opponent")
        a, b = (
            NOT_DIGITS.sub("", normalize("NFKC", self.cell(row, role))).replace("\u2212", "-")
            for role in SCORES
        )
        if fault := _fault(names, (a, b)):
            self.faults[index] = fault
            return
        sides = [self._highlights(index, *each) for each in (("", int(a)), ("opponent ", int(b)))]
        highlights = (sides[0], sides[1]) if as_stored(sides) else None
        round, resigned = self.cell(row, "round"), self._resigned(index, names)
        self.found[index] = Result(day, names, (int(a), int(b)), round, resigned, highlights)
        if day > date.today():
            self.queries[index] = "its date is still to come"

    def _resigned(self, index: int, names: tuple[str, str]) -> int | None:
        if not (who := self.cell(self.rows[index], "resigned")):
            return None
        side = next((at for at, name in enumerate(names) if _key(name) == _key(who)), None)
        if side is None:
            self.queries[index] = "neither player is named as resigning, so the scores decide"
        return side

    def _highlights(self, index: int, whose: str, score: int) -> Highlights:
        if not self._has_highlights:
            return NOTHING
        bingos, word, points = (self.cell(self.rows[index], whose + role) for role in HIGHLIGHTS)
        slip = Slip((str(score), "0"), bingos=(bingos,), best=(f"{word} {points}",))
        for tiles in shipped_sets():  # English first, for a sheet does not say its language
            with suppress(Refusal):
                return next(iter(on_slip(slip, tiles)), NOTHING)
        self.queries[index] = "its bingos or best word cannot be read, and are left out"
        return NOTHING

    def _count_each_once(self) -> None:
        """Leave out the second of two rows that give one game, once from each side."""
        waiting: defaultdict[object, list[int]] = defaultdict(list)
        pairs = []
        for index, result in self.found.items():
            ours, theirs = result.sides
            if earlier := waiting.get((result.day, theirs, ours)):
                pairs.append((earlier.pop(0), index))
            else:
                waiting[result.day, ours, theirs].append(index)
        # Where most games are listed twice, each player may have numbered their own.
        both_sides = len(pairs) > 1 and 4 * len(pairs) >= len(self.found)
        for first, second in pairs:
            one_game = both_sides or self.found[first].round == self.found[second].round
            if one_game and not self.keeps(second, OTHER_SIDE):
                del self.found[second]
        if both_sides:
            self._find_disagreements(sorted(index for rest in waiting.values() for index in rest))

    def _find_disagreements(self, lone: list[int]) -> None:
        seen: dict[tuple[date, str, str], int] = {}
        for index in lone:
            day, ((a, _), (b, _)) = self.found[index].day, self.found[index].sides
            if (other := seen.pop((day, b, a), None)) is None:
                seen[day, a, b] = index
            elif not self.choices.ticks.get(index):
                self.faults[index] = (
                    f"gives other scores than line {self.rows[other].line} for what seems the same "
                    "game: mend one, or list each of two games from both sides."
                )


def as_source(name: str, sheet: Results) -> Source:
    """Gather the games that were read, or refuse if something must be put right first."""
    results = list(sheet)
    source = Source(name, "sheet", undated=sheet.undated, two_ways=bool(sheet.two_ways))
    spellings: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for written, times in Counter(name for each in results for name in each.players).items():
        spellings[_key(written)][name_cells.turned_round(written)] += times
    ids = {key: id for id, key in enumerate(spellings, 1)}
    for key, seen in spellings.items():
        usual = max(seen, key=lambda each: (not (each.islower() or each.isupper()), seen[each]))
        source.people[ids[key]] = Person(_NAMESAKE.sub("", usual))
    for each in results:
        (a, _), (b, _) = each.sides
        source.days.setdefault(each.day, []).append(
            Game((), (ids[a], ids[b]), each.scores, each.resigned, each.highlights)
        )
    reasons = Counter(sheet.left_out.values())
    source.left_out = Counter(
        {"bye": reasons[BYE], "forfeit": reasons[FORFEIT], "unfinished game": reasons[NO_SCORES]}
        | {"larger table": reasons[LARGER]}
    )
    if twice := reasons[OTHER_SIDE]:
        source.notes.append(f"Listed from both sides, and counted once: {count(twice, 'game')}.")
    return source


def _fault(names: tuple[str, str], scores: tuple[str, str]) -> str:
    if not all((*names, *scores)):
        return "lacks a name or a score: give both players, and both their scores."
    for name in names:
        if len(name) > LONGEST_NAME or not any(map(str.isalpha, name)):
            return f"has {quoted(name)} for a name: give both players' names."
    if _key(names[0]) == _key(names[1]):
        return f"has {quoted(names[0])} on both sides: give two people different names."
    for score in scores:
        if not _SCORE.fullmatch(score) or int(score) not in POSSIBLE:
            return (
                f"has {quoted(score)} for a score: give a whole number from {POSSIBLE[0]} to "
                f"{POSSIBLE[-1]:,}."
            )
    return ""
