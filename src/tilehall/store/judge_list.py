"""The word list that the free judge uses on this laptop, when there is no event."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from tilehall.store.folders import state_folder
from tilehall.words.judge import ListJudge
from tilehall.words.word_list import WordList


def judge_list() -> WordList:
    try:
        return _unpacked(_path().read_bytes())
    except FileNotFoundError:
        return WordList.bundled()


def house_judges() -> Iterator[ListJudge]:
    """Yield a judge for the list that has been imported, if one has."""
    if _path().exists():
        yield ListJudge.of(judge_list())


def choose_judge_list(words: WordList | None) -> None:
    """Keep a list for the free judge. None goes back to the open list."""
    if words is None:
        _path().unlink(missing_ok=True)
        return
    draft = _path().with_suffix(".new")
    draft.write_bytes(f"{' '.join(words.name.split())}\n".encode() + words.pack())
    draft.replace(_path())


@lru_cache(maxsize=1)
def _unpacked(stored: bytes) -> WordList:
    name, _, packed = stored.partition(b"\n")
    return WordList.unpack(name.decode(), packed)


def _path() -> Path:
    return state_folder() / "house-list"
