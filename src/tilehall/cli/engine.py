"""What the commands that need the engine share. It is imported late, as Numba is slow to load."""

from typing import TYPE_CHECKING, Annotated

from typer import Option

from tilehall.cli.terminal import progress_bar
from tilehall.words.word_list import WordList

if TYPE_CHECKING:
    from tilehall.engine.search import Engine

Workers = Annotated[int | None, Option(min=1, max=256, help="By default, one for each core.")]


def ready_engine(words: WordList, leaves: bool = True) -> "Engine":
    """Return an engine, and show the progress of whatever it has to prepare."""
    with progress_bar("Getting the engine ready", 1) as advance:
        from tilehall.engine import learning, lexicon, search

        lexicon.prepare(words, advance)
        engine = search.Engine(words)
    if leaves:
        with progress_bar("Learning what the tiles are worth", 1) as advance:
            learning.learn(words, advance)
    return engine
