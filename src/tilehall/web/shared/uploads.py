"""Word lists and tile sets that the director uploads."""

from pathlib import PurePath

from fastapi import UploadFile

from tilehall.errors import about_field
from tilehall.rules.tiles import TileSet, read_tile_set
from tilehall.words.reading import read_word_list
from tilehall.words.word_list import WordList

_being_read: dict[UploadFile, float] = {}  # the fraction of each list that is done


def uploaded_list(file: UploadFile, tile_set: TileSet, field: str) -> WordList:
    def advance(part: float) -> None:
        _being_read[file] = _being_read.get(file, 0) + part

    try:
        with about_field(field):
            return read_word_list(file.file.read(), file.filename or "", tile_set, advance)
    finally:
        _being_read.pop(file, None)


def list_progress() -> float:
    """Say how much of the list now being read is done, as a fraction."""
    return min(_being_read.copy().values(), default=0)


def uploaded_set(file: UploadFile, field: str) -> TileSet:
    with about_field(field):
        return read_tile_set(file.file.read(), PurePath(file.filename or "").stem)
