"""Bytes into text, for every reader."""

import unicodedata

from tilehall.errors import Refusal

_UNACCENTED = str.maketrans("ŁłØøĐđ", "LlOoDd") | str.maketrans({"ß": "ss", "Æ": "Ae", "æ": "ae"})


def decode(data: bytes) -> str:
    from charset_normalizer import from_bytes  # most commands read no text

    # No sample is taken, so that the first encoding that fits wins: guessing by how the text
    # looks misreads short lists of accented names.
    text = from_bytes(
        data, steps=1, chunk_size=0, cp_isolation=["utf_8", "utf_16", "cp1252"]
    ).best()
    if text is None:
        raise Refusal("This file does not hold text.")
    return str(text)


def split_lines(text: str) -> list[str]:
    """Unlike `str.splitlines`, this breaks only where an editor would."""
    return text.replace("\r\n", "\n").replace("\r", "\n").split("\n")


def count_lines(text: str) -> int:
    """Near enough for a limit, and with no memory."""
    return max(text.count("\n"), text.count("\r"))


def in_ascii(text: str) -> str:
    """Without accents, and without whatever has no plain letter."""
    plain = unicodedata.normalize("NFKD", text.translate(_UNACCENTED))
    return " ".join(plain.encode("ascii", "ignore").decode().split())
