"""What is printed on a tile, and the one character that stands for it inside the program.

That character is the tile's symbol, so a board or a rack is a string with one character for each
tile. A tile of one letter is its own symbol. A blank once played is the symbol's small form.
"""

from typing import Any

BLANK = "?"

# Stored games hold these tiles' symbols, so a new one goes at the end.
LONG_FACES = (
    *("CH", "LL", "RR", "NY", "QU", "L·L", "IJ", "CS", "GY", "LY", "SZ", "TY", "ZS", "DZ", "DZS"),
    *("DD", "FF", "NG", "PH", "RH", "TH", "DŽ", "LJ", "NJ", "ZH", "SH", "WH", "TS", "TX", "TZ"),
    *("GĦ", "IE", "GB", "KP", "LH", "NH", "OU", "DH", "GJ", "XH"),
)
# Glagolitic has capitals and small letters, one UTF-16 unit each, and is on nobody's tiles.
_SYMBOLS = {face: chr(0x2C00 + at) for at, face in enumerate(LONG_FACES)}
_FACES = {ord(symbol): face for face, symbol in _SYMBOLS.items()} | {
    ord(symbol.lower()): face.lower() for face, symbol in _SYMBOLS.items()
}
_IN_BRACKETS = {symbol: f"[{face}]" for symbol, face in _FACES.items()}


def symbol_of(face: str) -> str:
    return _SYMBOLS.get(face, face)


def spell(tiles: str) -> str:
    """Spell out a word or one tile for people to read, as CHORRO."""
    return tiles if tiles.isascii() else tiles.translate(_FACES)


def bracket(tiles: str) -> str:
    """Spell out tiles so that each can be told from the next, as [CH]O[RR]O."""
    return tiles if tiles.isascii() else tiles.translate(_IN_BRACKETS)


def readable(value: Any) -> str:
    """Write a named tuple as `repr` would, with its tiles in brackets and not as symbols."""
    fields = ", ".join(f"{name}={each!r}" for name, each in value._asdict().items())
    return bracket(f"{type(value).__name__}({fields})")
