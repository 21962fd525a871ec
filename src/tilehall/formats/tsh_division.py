"""tsh's .t files: a line for each player of one division."""

import re
from collections.abc import Iterable, Sequence
from itertools import zip_longest

from tilehall.errors import Refusal
from tilehall.formats.crosstable import Cell, Row, check_size
from tilehall.formats.text import in_ascii
from tilehall.prose import quoted
from tilehall.tournament.entrants import children_in
from tilehall.tournament.facts import Profile
from tilehall.tournament.names import tidy_name

NOT_SET = "00"

_NUMBER = re.compile(r"[-+]?\d{1,9}", flags=re.ASCII)
_RATING = re.compile(r"(\d{1,9})(?:[.+]\d+)*", flags=re.ASCII)
_FIELD = re.compile(r"((?:[^;\\]|\\.?)*)(?:;|$)")
_MEMBERSHIP = re.compile(r" ?:([A-Za-z]{0,3}\d+)$")
_SUFFIX = re.compile(r"[JS]r\.?|I{2,3}|IV")
# These are worked out afresh, and a password must never travel.
_DROPPED = ("newr", "rrank", "rcrank", "excwins", "rtime", "time", "password")


def read_rows(lines: Iterable[tuple[int, str]], zero_is_a_tie: bool = False) -> list[Row]:
    rows: list[Row] = []
    for number, line in lines:
        if line.strip() and not line.lstrip().startswith("#"):
            try:
                rows.append(_read_row(line, len(rows) + 1, zero_is_a_tie))
            except Refusal as error:
                raise Refusal(f"Line {number}: {error}") from error
            check_size(rows, number)
    return rows


def write_row(row: Row) -> str:
    """What tsh has no field for goes in tags of our own, which it keeps and ignores."""
    cells, profile = [cell or Cell(0, 0) for cell in row.cells], row.profile
    spreads = [_writable_spread(cell) for cell in cells]
    penalties = [
        (cell.score or 0) - (spread or 0) for cell, spread in zip(cells, spreads, strict=True)
    ]
    penalties = [*penalties[:-1], sum(penalties[-1:]) + row.penalty]
    name = _filed_name(row)
    tags = dict(_tags(profile.tags.split("\n"))) | {
        "board": _list(cell.table for cell in cells),
        "class": profile.prize_class,
        "halves": _list(n for n, c in enumerate(cells, 1) if not c.opponent and c.win == 0.5),
        "lifeg": "" if profile.games is None else str(profile.games),
        "name": "" if _spoken(name) == row.name else row.name,
        "off": "" if row.off is None else str(row.off),
        "p12": _list({True: 1, False: 2, None: 3}[c.first] if c.opponent else 0 for c in cells),
        "penalty": _list(penalties) if any(penalties) else "",
        "players": (" & ".join(profile.members) or "&") if profile.team else "",
        "team": profile.school,
    }
    written = (f"; {tag} {_escaped(words)}" for tag, words in sorted(tags.items()) if words)
    return _games(row, name, cells, spreads) + "".join(written)


def write_plain_row(row: Row) -> str:
    """As NASPA takes it: in ASCII, with no tags."""
    cells = [cell or Cell(0, 0) for cell in row.cells]
    name = in_ascii(_filed_name(row)).strip(", ") or f"Player{row.number}"
    return _games(row, name, cells, [_writable_spread(cell, least=50) for cell in cells])


def _read_row(line: str, number: int, zero_is_a_tie: bool) -> Row:
    head, *rest = (re.sub(r"\\([;\\])", r"\1", each) for each in _FIELD.findall(line))
    words = head.split()
    start = len(words)
    while start > 1 and (
        _RATING.fullmatch(words[start - 1]) or _NUMBER.fullmatch(words[start - 1])
    ):
        start -= 1
    if start == len(words) or not (rating := _RATING.fullmatch(words[start])):
        raise Refusal(f"{quoted(line)} is not a player, as in: Able, Ann 1600 2 3; 410 388.")
    filed = tidy_name(" ".join(words[:start]))
    membership = _MEMBERSHIP.search(filed)
    filed = _MEMBERSHIP.sub("", filed)
    tags = {tag: text for tag, text in _tags(rest[1:]) if tag not in _DROPPED}

    def numbers(tag: str) -> list[int | None]:
        return _numbers(tags.pop(tag, "").split())

    penalties, halves = numbers("penalty"), numbers("halves")
    columns = (
        _numbers(words[start + 1 :]),
        _numbers(rest[0].split()),
        numbers("p12"),
        numbers("board"),
    )
    cells: list[Cell | None] = []
    for at, (opponent, score, order, table) in enumerate(zip_longest(*columns)):
        if opponent:
            cells.append(
                Cell(opponent, score, None, {1: True, 2: False}.get(order or 0), table or 0)
            )
        elif opponent == 0 and score is not None:
            half = at + 1 in halves or (zero_is_a_tie and not score)
            win = 0.5 if half else float(score > 0) if score else None
            if at < len(penalties):
                score, penalties[at] = score + (penalties[at] or 0), 0
            cells.append(Cell(0, score, win))
        elif at < len(columns[0]):
            cells.append(None if opponent is None else Cell(0, None, 1))
        elif score is not None:
            raise Refusal(f"{filed} has more scores than opponents.")

    off, games, team = numbers("off"), numbers("lifeg"), tags.pop("players", None)
    name = tags.pop("name", "") or _spoken(filed)
    profile = Profile(
        team=team is not None,
        members=tuple(children_in(team or "")),
        school=tags.pop("team", ""),
        rating=int(rating[1]),
        games=games[0] if games else None,
        membership=membership[1] if membership else "",
        prize_class=tags.pop("class", ""),
        filed_as=filed if filed != name else "",
        tags="\n".join(f"{tag} {text}" for tag, text in tags.items()),
    )
    penalty = sum(filter(None, penalties))
    return Row(number, name, profile, cells, penalty, (off[0] or 0) if off else None)


def _tags(fields: Iterable[str]) -> Iterable[tuple[str, str]]:
    for field in fields:
        if words := field.split():
            yield words[0], tidy_name(" ".join(words[1:])) or "0" * (words[0] == "off")


def _numbers(words: Sequence[str]) -> list[int | None]:
    for word in words:
        if not _NUMBER.fullmatch(word):
            raise Refusal(f"{quoted(word)} stands where a whole number should.")
    return [None if word == NOT_SET else int(word) for word in words]


def _spoken(filed: str) -> str:
    """Ann Able Jr, from "Able, Ann, Jr"."""
    family, *rest = (part.strip() for part in filed.split(","))
    if not rest or not rest[0][:1].isalpha():
        return filed
    return " ".join(filter(None, [rest[0], family, *rest[1:]]))


def _filed_name(row: Row) -> str:
    """Surname first. It must not end in a number, start a comment or hold a semicolon."""
    name, words = row.profile.filed_as, row.name.split()
    if not name or _spoken(name) != row.name:
        suffix = [words.pop()] if len(words) > 2 and _SUFFIX.fullmatch(words[-1]) else []
        person = len(words) > 1 and not (row.profile.team or {"&", ","} & set(row.name))
        person = person and words[-1][:1].isalpha()
        name = ", ".join([words[-1], " ".join(words[:-1]), *suffix]) if person else row.name
    name = re.sub(r"[;\\:]|^#", "_", name)
    return re.sub(r" (?=[-+.\d ]+$)", "_", name)


def _writable_spread(cell: Cell, least: int = 1) -> int | None:
    """With no opponent the sign says who won, so a spread of 0 has to be written as more."""
    if cell.opponent or cell.score is None:
        return cell.score
    if cell.win in (None, 0.5):
        return 0
    return (abs(cell.score) or least) * (1 if cell.win else -1)


def _games(row: Row, name: str, cells: list[Cell], scores: list[int | None]) -> str:
    while scores and scores[-1] is None:
        scores = scores[:-1]
    number = re.sub(r"\W", "", in_ascii(row.profile.membership))
    name += f":{number}" * bool(_MEMBERSHIP.fullmatch(f":{number}"))
    opponents = _list(cell.opponent for cell in cells)
    written = _list(NOT_SET if score is None else score for score in scores)
    return f"{name:22} {row.profile.rating:5} {opponents}; {written}".rstrip()


def _list(items: Iterable[object]) -> str:
    return " ".join(map(str, items))


def _escaped(text: str) -> str:
    return re.sub(r"([;\\])", r"\\\1", text)
