"""Reading prizes from typed lines, such as "1st: $100" or "Class B - $20".

A line that is not clearly one kind of prize is refused.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from tilehall.errors import Refusal
from tilehall.event.event import Event
from tilehall.event.prizes.kinds import KINDS
from tilehall.event.prizes.prize import Prize
from tilehall.event.settings.plan import LONGEST_LABEL, MOST_PRIZES
from tilehall.names import tidy
from tilehall.prose import quoted

_ORDINALS = "first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth"
_TITLES = {"winner": 1, "champion": 1, "runner-up": 2, "runner up": 2}
_PLACE_NUMBERS = {word: at for at, word in enumerate(_ORDINALS.split("|"), 1)} | _TITLES
_AMOUNT = r"(?:[$£€¥₹₦]\s?\d|\d[\d,.]*(?:\s?[$£€]| (?:dollars|pounds|euros?)\b|$))"


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, flags=re.IGNORECASE)


_PLACE = _pattern(
    rf"(?:(\d{{1,3}})(?:st|nd|rd|th)|({'|'.join(_PLACE_NUMBERS)}))\b(?: place)?(?: prize)?"
    r"|(?:place |#|^)(\d{1,3})[.)]?$"
)
_DIVISION = _pattern(r"\bdiv(?:ision|\.)? (.+)|^(.+) division$")
_IN_DIVISION = _pattern(r"div(?:ision|\.)? (\w+),? (.+)|(.+?),? (?:in )?div(?:ision|\.)? (\w+)")
_CLASS = _pattern(r"\bclass (?!(?-i:[a-z]{3,})$)(.+)|^(\S+) class$")  # not "Class clown"
_SEPARATOR = _pattern(
    r"\s*[:=]\s*|\s+[-\u2013\u2014]\s+|\u2014"
    r"|(?:(?<=^\d)|(?<=^\d\d))[.)] |[-,]? ?(?=[$£€¥₹₦]\s?\d)"
)
_FILLER = _pattern(r"^(?:\W|\b(?:in|of|for|among|prize)\b)+|(?:\W|\b(?:in|of|for|prize)\b)+$")
_GIFT = _pattern(
    rf"{_AMOUNT}|\d+ |(?:an?|one|two|free) |(?:gold|silver|bronze|gift|book|scrabble|deluxe)\b"
    r"|(?:trophy|trophies|medal|cup|shield|plaque|ribbon|rosette|certificate|voucher|cash|cake"
    r"|chocolate|candy|sweet|wine|flower|book|bookmark|dictionary|pen|mug|t-shirt|tote|board"
    r"|tile|clock|game|sticker|badge|pizza|hamper)s?\b"
)
_SAYS_WHAT_FOR = _pattern(
    r"\b(?:for|to|best|most|top|high|low|\w{3,}est|award|under|junior|senior|player|upset"
    r"|raffle|door|booby|spoon|lucky|special|prize)\b"
)
_RESERVED = _pattern(r"\b(?:div|division)\b|^class$|\bclass \w{1,2}\b|\d\w\w (?:and|&|to) \d")


def read_for(event: Event, lines: Iterable[str]) -> tuple[Prize, ...]:
    """Read prizes, any of which may begin with one of the event's divisions or age groups."""
    plan, divisions = event.plan, event.players.divisions
    if plan.groups_apart:
        return read_prizes(lines, list(dict.fromkeys([*plan.groups, *divisions])))
    return read_prizes(lines, divisions, plan.groups)


def read_prizes(
    lines: Iterable[str], divisions: Sequence[str] = (), classes: Sequence[str] = ()
) -> tuple[Prize, ...]:
    """Read one prize from each line. A line that names no place takes the next of its kind."""
    prizes: list[Prize] = []
    for line in filter(None, (tidy(each.replace("\t", ": ")).strip(": ") for each in lines)):
        if len(prizes) == MOST_PRIZES or len(line) > 2 * LONGEST_LABEL:
            raise Refusal(
                f"List up to {MOST_PRIZES} prizes, of up to {LONGEST_LABEL} characters each.",
                "prizes",
            )
        line = line.lstrip("-*\u2022 ")
        prize = _for_a_group(line, divisions, classes) or _read_line(
            _with_division_named(line, divisions)
        )
        prizes.append(prize if prize.place else in_next_place(prize, prizes))
    return tuple(prizes)


def in_next_place(prize: Prize, others: Iterable[Prize]) -> Prize:
    """Give a prize the place after the last of its kind."""
    taken = (each.place for each in others if each.is_same(replace(prize, place=each.place)))
    return replace(prize, place=max(taken, default=0) + 1)


def seems_another_kind(prize: Prize) -> bool:
    """Whether a place's gift reads like a prize of its own, as an older release allowed."""
    try:
        return prize.kind == "place" and _read_line(prize.gift or "$0").kind != "place"
    except Refusal:
        return False


def _for_a_group(line: str, divisions: Sequence[str], classes: Sequence[str]) -> Prize | None:
    """Read a line that begins with a group's name, as "Under 12, 2nd: a book" does."""
    names = [*classes, *(divisions if len(divisions) > 1 else ())]
    for name in sorted((each for each in names if len(each) > 2), key=len, reverse=True):
        if found := re.fullmatch(rf"{re.escape(name)}(?::|,? ) ?(.+)", line, flags=re.IGNORECASE):
            just_a_gift = line[len(name)] == ":" and ":" not in found[1]
            prize = Prize(place=0, gift=found[1]) if just_a_gift else _read_line(found[1])
            if name in divisions:
                return replace(prize, division=name)
            if prize.kind == "place":
                return replace(prize, kind="class", prize_class=name)
    return None


def _with_division_named(line: str, divisions: Sequence[str]) -> str:
    """Write "Open 1st: $70" as "Division Open 1st: $70", if Open is one of several divisions."""
    first, _, rest = line.partition(" ")
    named = first.rstrip(":,").lower() in map(str.lower, divisions) and len(divisions) > 1
    if named and (len(first) > 1 or _PLACE.match(rest)):
        return f"Division {line}"
    return line


def _read_line(line: str) -> Prize:
    heading, gift = line, ""
    if separator := _SEPARATOR.search(line):
        heading, gift = line[: separator.start()], line[separator.end() :]
    if (gift or not line.isdecimal()) and (prize := _read_heading(heading)):
        return replace(prize, gift=gift or (line if prize.kind == "place" else ""))
    if _is_only_a_gift(line):
        return Prize(place=0, gift=line)
    if separator and separator[0].strip(", ") and heading and not re.match(_AMOUNT, heading):
        divided = _IN_DIVISION.fullmatch(heading)
        name = (divided[2] or divided[3]) if divided else heading
        division = (divided[1] or divided[4]) if divided else ""
        if not (_RESERVED.search(name) or (_PLACE.search(gift) and _read_heading(gift))):
            return Prize("named", 0, gift, division, name=name)
    raise Refusal(
        f"It is not clear what {quoted(line)} is for: put that first, with a colon, as in "
        '"2nd: a mug", "High game: $10" or "Youngest player: a bookmark".',
        "prizes",
    )


def _is_only_a_gift(line: str) -> bool:
    telltales = (_SAYS_WHAT_FOR, _RESERVED, _pattern(r"[:=]|\s[-\u2013\u2014]\s"))
    if any(pattern.search(line) for pattern in telltales):
        return False
    return bool(_GIFT.match(line)) and (line.isdecimal() or not _PLACE.search(line))


def _read_heading(heading: str) -> Prize | None:
    """Read what a prize is for, if every word is understood. Place 0 means that none is named."""
    prize, rest = Prize(place=0), heading
    if place := _PLACE.search(rest):
        digits = place[1] or place[3]
        prize = replace(prize, place=int(digits) if digits else _PLACE_NUMBERS[place[2].lower()])
        rest = f"{rest[: place.start()]} {rest[place.end() :]}"
    for kind, about in KINDS.items():
        found = re.search(rf"(?<!div )(?<!division )\b(?:{about.spellings})\b", rest.lower())
        if found and kind not in ("class", "named"):
            prize = replace(prize, kind=kind)
            rest = f"{rest[: found.start()]} {rest[found.end() :]}"
            break
    rest, prize_class = _take(_CLASS, rest)
    rest, division = _take(_DIVISION, rest)
    if not division:  # "Class B, division A" leaves it with the class
        prize_class, division = _take(_DIVISION, prize_class)
    unclear = _PLACE.search(prize_class) or (prize_class and prize.kind != "place")
    if rest or not heading.strip() or (unclear and not prize_class.isdecimal()):
        return None
    if len(division.split()) > 1 and _SAYS_WHAT_FOR.search(division.partition(" ")[2]):
        return None
    kind = "class" if prize_class else prize.kind
    return replace(prize, kind=kind, division=division, prize_class=prize_class)


def _take(pattern: re.Pattern[str], text: str) -> tuple[str, str]:
    """Split the name of a class or a division off the end of a heading."""
    text = _FILLER.sub("", " ".join(text.split()))
    found = pattern.search(text)
    if not found:
        return text, ""
    return _FILLER.sub("", text[: found.start()]), _FILLER.sub("", found[1] or found[2])
