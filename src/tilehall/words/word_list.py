"""Word lists, which are searched as sorted text and so are ready as soon as they are read."""

import gzip
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

from tilehall.errors import Refusal
from tilehall.prose import count, quoted
from tilehall.rules.faces import spell
from tilehall.rules.squares import SIZE
from tilehall.rules.tiles import ENGLISH, TileSet, tile_set_named

BUNDLED = Path(__file__).with_name("open-list.txt.gz")
SUPPLEMENT = BUNDLED.with_name("supplement.txt")
OFFENSIVE = BUNDLED.with_name("offensive.txt.gz")
COMMON = BUNDLED.with_name("common.txt.gz")
UNKNOWN = b"\0"  # the byte for anything that is not one of a set's letters
PLAYABLE = re.compile(rb"^[^\n\0]{2,%d}$" % SIZE, flags=re.MULTILINE)
MOST_WORDS = 5_000_000
_MOST_IN_A_PLAY = 8


@dataclass(frozen=True)
class WordList:
    name: str
    # Sorted words, with a byte for each tile and a newline on each side of each. Searching this
    # from cold takes an eighth of the time that building a set would.
    text: bytes = field(repr=False)
    tiles: TileSet = ENGLISH
    left_out: str = field(default="", repr=False, compare=False)  # of the words that were given

    @classmethod
    def of(
        cls, words: Iterable[str], name: str = "a list of words", tile_set: TileSet | str = ENGLISH
    ) -> "WordList":
        """Make a list of those words that could be played with the set, and count the others."""
        tiles = tile_set_named(tile_set)
        given = [word.replace("\n", " ") for word in _each(words) if word]
        playable = PLAYABLE.findall(encode("\n".join(given), tiles))
        left_out = ""
        if others := len(given) - len(playable):
            what = f"{count(others, 'word')} that the {tiles.title} tiles cannot make"
            left_out = f"Left out of the list: {what}."
        return cls(name, sorted_text(playable), tiles, left_out)

    @staticmethod
    @cache
    def bundled() -> "WordList":
        """Return the open word list: the Letterpress list and our supplement.

        It is not official.
        """
        return WordList.unpack("the open word list", BUNDLED.read_bytes())

    @staticmethod
    def supplement() -> "WordList":
        """Return the newer words.

        They are packed into the open list, so judging never reads this.
        """
        lines = SUPPLEMENT.read_text(encoding="utf-8").splitlines()
        words = " ".join(line for line in lines if not line.startswith("#"))
        return WordList.of(read_words(words), "the supplement")

    @staticmethod
    @cache
    def offensive() -> "WordList":
        """Return the open list's words to keep from children. No such list is complete."""
        return WordList.unpack("offensive words", OFFENSIVE.read_bytes())

    @staticmethod
    @cache
    def common() -> "WordList":
        """Return the words that most people know."""
        return WordList.unpack("common words", COMMON.read_bytes())

    def without(self, others: "WordList") -> "WordList":
        """Leave out the others' words. A list for another tile set changes nothing."""
        return _filtered(self, others, keep=False)

    def within(self, others: "WordList") -> "WordList":
        """Keep only the others' words. A list for another tile set changes nothing."""
        return _filtered(self, others, keep=True)

    def up_to(self, tiles: int) -> "WordList":
        """Keep only the words of at most this many tiles."""
        return _short(self, tiles)

    def plus(self, others: "WordList") -> "WordList":
        return _joined(self, others)

    @classmethod
    def unpack(cls, name: str, packed: bytes) -> "WordList":
        text = gzip.decompress(packed)
        if text.startswith(b"\n"):
            return cls(name, text)
        heading, _, text = text.partition(UNKNOWN)
        set_name, _, lines = heading.decode().partition("\n")
        return cls(name, text, TileSet.read(lines, set_name))

    def pack(self) -> bytes:
        return gzip.compress(self._heading + self.text, compresslevel=6, mtime=0)

    @property
    def sha256(self) -> str:
        from hashlib import sha256  # judging does not need it

        return sha256(self._heading + self.text).hexdigest()

    @property
    def _heading(self) -> bytes:
        """The tile set, which gives the bytes their meaning. English needs none."""
        tiles = self.tiles
        return b"" if tiles == ENGLISH else f"{tiles.name}\n{tiles.text}".encode() + UNKNOWN

    def accepts(self, words: Iterable[str]) -> bool:
        """Tell whether every one of the words is in the list."""
        return all([word in self for word in _each(words)])  # noqa: C419 - no early exit

    def __contains__(self, word: object) -> bool:
        if not isinstance(word, str):
            return False
        wanted, text = encode(word, self.tiles), self.text
        low, high = 0, len(text) - 1  # both at newlines
        while low < high:
            start = text.rindex(b"\n", low, (low + high) // 2 + 1)
            end = text.index(b"\n", start + 1)
            if (found := text[start + 1 : end]) == wanted:
                return True
            low, high = (end, high) if found < wanted else (low, start)
        return False

    def __iter__(self) -> Iterator[str]:
        """Go through the words, spelled out."""
        return iter(spell(decode(self.text, self.tiles)).split())

    def __len__(self) -> int:
        return self.text.count(b"\n") - 1


def check_size(words: int) -> None:
    if words > MOST_WORDS:
        raise Refusal(f"A word list can have at most {MOST_WORDS:,} words.")


def encode(words: str, tiles: TileSet) -> bytes:
    """Turn words into a byte for each tile. Newlines stay, and all else becomes `UNKNOWN`."""
    return tiles.split_word(words).translate(_codes(tiles)).encode("latin-1")


def decode(text: bytes, tiles: TileSet) -> str:
    """Turn a list's bytes into the symbols of tiles."""
    return text.decode("latin-1").translate(dict(zip(tiles.codes, tiles.letters, strict=True)))


@lru_cache(maxsize=32)
def _codes(tiles: TileSet) -> dict[int, int]:
    codes = zip(map(ord, f"{tiles.letters}\n"), tiles.codes + b"\n", strict=True)
    return defaultdict(lambda: ord(UNKNOWN), codes)


def sorted_text(words: Iterable[bytes]) -> bytes:
    return b"\n".join([b"", *(word for word, _ in groupby(sorted(words))), b""])


@lru_cache(maxsize=8)
def _filtered(words: WordList, others: WordList, keep: bool) -> WordList:
    named = set(others.text.split())
    if others.tiles != words.tiles or not (named or keep):
        return words
    kept = (word for word in words.text.split() if (word in named) == keep)
    return WordList(words.name, b"\n".join([b"", *kept, b""]), words.tiles)


@lru_cache(maxsize=2)
def _short(words: WordList, tiles: int) -> WordList:
    kept = re.findall(rb"\n[^\n]{1,%d}(?=\n)" % tiles, words.text)
    return WordList(words.name, b"".join([*kept, b"\n"]), words.tiles)


@lru_cache(maxsize=2)
def _joined(words: WordList, others: WordList) -> WordList:
    if not len(others):
        return words
    if others.tiles != words.tiles:
        raise Refusal(f"{words.name} and {others.name} are for different tile sets.")
    return WordList(words.name, sorted_text((words.text + others.text).split()), words.tiles)


def _each(words: Iterable[str]) -> Iterable[str]:
    return words.split() if isinstance(words, str) else words


def read_words(text: str, field: str | None = None, tiles: TileSet = ENGLISH) -> tuple[str, ...]:
    """Read words as someone types them, with spaces, commas or lines between."""
    words = text.replace(",", " ").split()
    for word in words:
        if not PLAYABLE.fullmatch(encode(word, tiles)):
            what = "letters, A to Z" if tiles == ENGLISH else f"of the {tiles.title} tiles"
            raise Refusal(f"{quoted(word)} cannot be played: use 2 to {SIZE} {what}.", field)
    return tuple(dict.fromkeys(map(tiles.as_played, words)))


def read_challenge(text: str, tiles: TileSet = ENGLISH) -> tuple[str, ...]:
    words = read_words(text, "words", tiles)
    if not words:
        raise Refusal("Give at least one word to judge.", "words")
    if len(words) > _MOST_IN_A_PLAY:
        raise Refusal(f"One play makes at most {_MOST_IN_A_PLAY} words.", "words")
    return words
