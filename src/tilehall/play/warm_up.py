"""Compiling the engine in the background, so that the first game or review does not wait for it."""

import os
import signal
import sys
import time
from multiprocessing import get_context
from multiprocessing.process import BaseProcess

_HEAD_START = 2  # seconds, in which the desk has the laptop to itself


def start_warming_up() -> BaseProcess:
    """Fill the engine's cache from another process, which is stopped when this one exits.

    A thread would not do: compiling holds the GIL, and would keep Numba in the desk's memory.
    """
    process = get_context("spawn").Process(target=_warm_up, name="warm-up", daemon=True)
    process.start()
    return process


def _warm_up() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the desk to handle
    if sys.platform != "win32":
        os.nice(10)
    time.sleep(_HEAD_START)
    from tilehall.analysis.opponent import vocabulary, warm_up
    from tilehall.engine.lexicon import lexicon_for
    from tilehall.engine.search import Engine
    from tilehall.words.word_list import WordList

    # The four levels know two vocabularies, and the review knows the whole list.
    for level in ("casual", "expert"):
        warm_up(Engine(vocabulary(WordList.bundled(), level)), level)
        lexicon_for.cache_clear()  # so that only one list is in memory at a time
    lexicon_for(WordList.bundled())
