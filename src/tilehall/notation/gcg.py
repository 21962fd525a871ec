"""GCG game records, read as leniently as real files need and written for other programs too."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tilehall.errors import Refusal
from tilehall.notation.fitting_set import fitting_replay
from tilehall.notation.gcg_portable import portable_lines
from tilehall.notation.named_sets import agreed, named_set
from tilehall.prose import quoted
from tilehall.rules.errors import NoSuchTile, RuleError
from tilehall.rules.faces import bracket
from tilehall.rules.play import Play
from tilehall.rules.record import BadRecord, Kind, OtherTiles, Player, Record, Remark, Turn
from tilehall.rules.replay import Replay
from tilehall.rules.tiles import ENGLISH, TileSet, read_tile_set
from tilehall.text import decode, split_lines

MOST_BYTES = 1_000_000
MOST_TURNS = 1_000

_LETTERS = r"A-Za-z\[\]\u00b7\u00c0-\u1fff"
_EVENT = re.compile(
    rf"""
    >(?P<nickname>\S+):\s*
    (?:(?P<rack>[{_LETTERS}?]{{1,30}})\s+)?
    (?: (?P<square>\d\d?[A-Za-z]|[A-Za-z]\d\d?)\s+(?P<word>[{_LETTERS}.()]+)
      | (?P<withdrawn>--)
      | -(?P<exchanged>\d|[{_LETTERS}?]{{0,30}})
      | \((?P<bracket>[{_LETTERS}?]{{1,100}})\)
    )
    (?:\s+(?P<score>\+?[-+]\d{{1,6}})(?:\s+(?P<total>[-+]?\d{{1,6}}))?(?:\s+[^\d\s+-].*)?)?
    """,
    flags=re.VERBOSE | re.ASCII,
)
_PLAYER = re.compile(r"player([1-4])")
# Other programs pass over #tile-set, so it can hold the whole of an organiser's own set.
_OWN_SET = "lines: "
_STANDARD = {
    "board-layout": ("standard15", "standard", "crosswordgame"),
    "game-type": ("classic", "wordsmog"),
}
_ADJUSTMENTS = {"challenge": Kind.CHALLENGE, "time": Kind.OVERTIME}
_TAKES_A_TURN = (Kind.PLAY, Kind.SCORE, Kind.PASS, Kind.EXCHANGE)
# GCG has no line for a play that was kept only as its score, so it is a pass that scores.
_BARE_SCORE = Remark("note", "#bare-score")
_LOST_TURN = Remark("note", "#unsuccessful-challenge")
# These notes undo what `gcg_portable` does for other programs.
_NOTED_LINE = "#line"
_STAND_IN = Remark("note", "#stand-in for other programs. The #line notes hold the true lines.")
_MADE_UP_RACK = Remark("note", "#rack-unknown")


def read(data: bytes, tile_set: TileSet | None = None) -> Record:
    """Read a record with the set that is given, or that it names, or else that fits it."""
    lines = _read_lines(data)
    if known := lines.tile_set(tile_set):
        return lines.record(known)
    try:
        return fitting_replay(lines.record).record
    except BadRecord as error:
        if isinstance(error, OtherTiles):
            raise
        return lines.record(ENGLISH)  # an impossible play does not stop it being read


def replay(data: bytes, tile_set: TileSet | None = None) -> Replay:
    """Read a record as `read` does, and put it through the referee."""
    lines = _read_lines(data)
    known = lines.tile_set(tile_set)
    return Replay(lines.record(known)) if known else fitting_replay(lines.record)


class _Lines(NamedTuple):
    """A file's lines, sorted by kind. Their tiles can be read once the set is known."""

    players: dict[int, Player]
    events: list[tuple[int, str]]
    remarks: dict[int, list[Remark]]  # by the number of events above them

    def tile_set(self, given: TileSet | None) -> TileSet | None:
        said = dict(remark for remarks in self.remarks.values() for remark in remarks)
        name, own = said.get("tile-distribution", ""), said.get("tile-set", "")
        if not own.startswith(_OWN_SET):
            return named_set(name, said.get("lexicon", ""), given)
        try:
            written = read_tile_set(own.removeprefix(_OWN_SET).replace("/", "\n").encode(), name)
        except Refusal as error:
            raise BadRecord(str(error)) from error
        return agreed(written, given)

    def record(self, tile_set: TileSet) -> Record:
        sheet = _Scoresheet(self.players, tile_set)
        for count, (number, line) in enumerate(self.events, 1):
            sheet.add(number, line, tuple(self.remarks.get(count, ())))
        return Record(sheet.players(), tuple(sheet.turns), tuple(self.remarks.get(0, ())), tile_set)


def _read_lines(data: bytes) -> _Lines:
    if len(data) > MOST_BYTES:
        raise BadRecord(f"A game record can be at most {MOST_BYTES // 1_000_000} MB.")
    players: dict[int, Player] = {}
    events: list[tuple[int, str]] = []
    remarks: dict[int, list[Remark]] = {}
    for number, line in _statements(decode(data)):
        if line[0] == ">":
            events.append((number, line))
            continue
        keyword, text = _first_word(line[1:])
        if heading := _PLAYER.fullmatch(keyword):
            nickname, name = _first_word(text)
            players[int(heading[1]) - 1] = Player(nickname, name or nickname)
        elif keyword == "note" and (event := _event_in_note(text)):
            events.append((number, event))
        elif keyword == "note" and text.startswith("#stand-in") and events:
            events.pop()
        elif keyword != "character-encoding":
            _check_supported(keyword, text, number)
            remarks.setdefault(len(events), []).append(Remark(keyword, text))
    if not events and not players:
        raise BadRecord("This is not a GCG game record: it names no player and has no turn.")
    if len(events) > MOST_TURNS:
        raise BadRecord(f"A game record can have at most {MOST_TURNS:,} turns.")
    return _Lines(players, events, remarks)


def write(record: Record) -> bytes:
    lines = ["#character-encoding UTF-8"]
    for number, player in enumerate(record.players, 1):
        lines.append(f"#player{number} {player.nickname} {' '.join(player.name.split())}")
    lines += map(_write_remark, _headings(record))
    for turn, form, made_up_rack in portable_lines(record):
        rack = "" if turn.kind is Kind.WENT_OUT else turn.rack
        nickname = record.players[turn.side].nickname
        event = f"{nickname}: {bracket(f'{rack} {_action(turn)}')} {turn.score:+} {turn.total}"
        lines.append(f"#note {_NOTED_LINE} {event}" if form == "in a note" else f">{event}")
        marks = {
            _STAND_IN: form == "stand-in",
            _MADE_UP_RACK: made_up_rack,
            _LOST_TURN: turn.kind is Kind.LOST_TURN,
            _BARE_SCORE: turn.kind is Kind.SCORE,
        }
        lines += [_write_remark(mark) for mark, applies in marks.items() if applies]
        lines += map(_write_remark, turn.remarks)
    return "".join(f"{line}\n" for line in lines).encode()


def _headings(record: Record) -> list[Remark]:
    """Return the remarks above the first turn, with any set but the English one named."""
    tile_set = record.tile_set
    if tile_set == ENGLISH:
        return list(record.remarks)
    named = [Remark("tile-distribution", tile_set.name)]
    if not tile_set.shipped:
        named.append(Remark("tile-set", _OWN_SET + tile_set.text.replace("\n", " / ")))
    replaced = {remark.keyword for remark in named}
    return named + [remark for remark in record.remarks if remark.keyword not in replaced]


def _statements(text: str) -> Iterator[tuple[int, str]]:
    """Yield events and pragmas with their line numbers. A note includes the lines it runs over."""
    note: list[str] = []
    start = 0
    for number, line in enumerate(split_lines(text), 1):
        if note:
            if not line.startswith(("#", ">")):
                note.append(line)
                continue
            yield start, "\n".join(note)
            note = []
        line = line.strip()
        if _first_word(line)[0] == "#note":
            start, note = number, [line]
        elif line.startswith(("#", ">")):
            yield number, line
        elif line:
            raise BadRecord(
                f"{quoted(line)} is not GCG, where a turn starts with > and a heading with #.",
                number,
            )
    if note:
        yield start, "\n".join(note)


def _event_in_note(note: str) -> str | None:
    mark, rest = _first_word(note)
    event = ">" + " ".join(rest.split())
    return event if mark == _NOTED_LINE and _EVENT.fullmatch(event) else None


def _first_word(text: str) -> tuple[str, str]:
    """Split text into its first word and the rest, either of which may be empty."""
    parts = text.split(maxsplit=1)
    if len(parts) < 2:
        return text.strip(), ""
    return parts[0], parts[1].strip()


def _check_supported(keyword: str, text: str, line: int) -> None:
    if text and keyword in _STANDARD and text.lower() not in _STANDARD[keyword]:
        raise BadRecord(f"{quoted(text)} is not the standard game, the only one scored.", line)


class _Scoresheet:
    """The turns read so far. Lines are added in order, since one may depend on those above it."""

    def __init__(self, declared: dict[int, Player], tile_set: TileSet) -> None:
        self._tile_set = tile_set
        sides = range(max(1, *declared, 0) + 1)
        self._players = [declared.get(side) for side in sides]
        self._totals = [0 for _ in sides]
        self._last: Turn | None = None  # the latest that took a turn
        self.turns: list[Turn] = []

    def players(self) -> tuple[Player, ...]:
        """Return every player, each with a nickname of their own."""
        players: list[Player] = []
        for number, player in enumerate(self._players, 1):
            nickname, name = player or ("", "")
            nickname = nickname or f"player{number}"
            while any(nickname == other.nickname for other in players):
                nickname += str(number)
            players.append(Player(nickname, name or nickname))
        return tuple(players)

    def add(self, line: int, text: str, remarks: tuple[Remark, ...]) -> None:
        if not text.isascii():
            text = " ".join(text.split())  # no-break spaces, from a web page
        event = _EVENT.fullmatch(text)
        if not event:
            raise BadRecord(
                f"{quoted(text)} is not a turn like >ann: EJMPSTU 8D JUMPS +48 48.", line
            )
        rack = event["rack"] or ""
        if rack.upper() == "UNKNOWN" or _MADE_UP_RACK in remarks:
            rack, remarks = "", tuple(each for each in remarks if each != _MADE_UP_RACK)
        score = int((event["score"] or "0").removeprefix("+"))
        try:
            kind, play, tiles = _read_action(event, rack, score, self._tile_set)
            rack = self._tile_set.read_tiles(rack)
        except NoSuchTile as error:
            problem = f"this game has tiles that are not in the {self._tile_set.title} set."
            raise OtherTiles(problem, line) from error
        except RuleError as error:
            raise BadRecord(str(error), line) from error
        if not event["score"] and kind not in (Kind.PASS, Kind.EXCHANGE, Kind.WITHDRAWN):
            raise BadRecord("the score is missing.", line)

        if kind is Kind.PASS and _BARE_SCORE in remarks:
            kind, remarks = Kind.SCORE, tuple(each for each in remarks if each != _BARE_SCORE)
        total = int(event["total"]) if event["total"] else None
        side = self._side(event["nickname"], kind, None if total is None else total - score, line)
        if kind is Kind.WITHDRAWN and not score and self._last:  # some write +0 for any amount
            score = -self._last.score
        self._totals[side] = self._totals[side] + score if total is None else total
        turn = Turn(kind, side, rack, score, self._totals[side], play, tiles, remarks, line)
        self.turns.append(turn)
        if kind in _TAKES_A_TURN:
            self._last = turn

    def _side(self, nickname: str, kind: Kind, total_before: int | None, line: int) -> int:
        """Work out which side a line belongs to."""
        sides = [i for i, each in enumerate(self._players) if each and each.nickname == nickname]
        if len(sides) == 1:
            return sides[0]
        if not sides:
            if None not in self._players:
                raise BadRecord(f"no #player line names {quoted(nickname)}.", line)
            side = self._players.index(None)
            self._players[side] = Player(nickname, nickname)
            return side
        # One nickname for two players: turns alternate, and a penalty follows on from its total.
        last = self._last.side if self._last else -1
        if kind in _TAKES_A_TURN:
            return next((side for side in sides if side > last), sides[0])
        if kind in (Kind.LEFT_OVER, Kind.OVERTIME):
            return next((side for side in sides if self._totals[side] == total_before), sides[0])
        return last if last in sides else sides[0]


def _read_action(
    event: re.Match[str], rack: str, score: int, tile_set: TileSet
) -> tuple[Kind, Play | None, str | int]:
    if word := event["word"]:
        word = word.replace("(", "").replace(")", "")
        return Kind.PLAY, Play.read(f"{event['square']} {word}", tile_set), ""
    if event["withdrawn"]:
        return Kind.WITHDRAWN, None, ""
    if inside := event["bracket"]:
        if inside in _ADJUSTMENTS:
            return _ADJUSTMENTS[inside], None, ""
        # Quackle writes a penalty like a bonus below zero.
        penalty = score < 0 or (score == 0 and rack)
        return Kind.LEFT_OVER if penalty else Kind.WENT_OUT, None, tile_set.read_tiles(inside)
    exchanged = event["exchanged"]
    tiles = int(exchanged) if exchanged.isdigit() else tile_set.read_tiles(exchanged)
    return (Kind.EXCHANGE, None, tiles) if tiles else (Kind.PASS, None, "")


def _action(turn: Turn) -> str:
    match turn.kind:
        case Kind.PLAY:
            assert turn.play
            return f"{turn.play.place} {turn.play.word}"
        case Kind.SCORE | Kind.PASS | Kind.EXCHANGE | Kind.LOST_TURN:
            return f"-{turn.tiles}"
        case Kind.WITHDRAWN:
            return "--"
        case Kind.CHALLENGE:
            return "(challenge)"
        case Kind.OVERTIME:
            return "(time)"
        case Kind.WENT_OUT | Kind.LEFT_OVER:
            return f"({turn.tiles})"


def _write_remark(remark: Remark) -> str:
    first, *rest = split_lines(remark.text)
    # Only a note may run on, and never with a line that would be read as something else.
    runs_on = remark.keyword == "note"
    rest = [
        line if runs_on and not line.startswith(("#", ">")) else f"#{remark.keyword} {line}"
        for line in rest
    ]
    return "\n".join([f"#{remark.keyword} {first}".rstrip(), *rest])
