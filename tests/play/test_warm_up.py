"""The engine is compiled in the background, for whichever process needs it next."""

import os
import subprocess
import sys

from tilehall.play.warm_up import start_warming_up

THINKING = """
from tilehall.analysis.opponent import vocabulary, warm_up
from tilehall.engine.search import Engine
from tilehall.words.word_list import WordList

for level in ("beginner", "casual", "club", "expert"):
    warm_up(Engine(vocabulary(WordList.bundled(), level)), level)
"""


def test_after_the_warm_up_no_level_has_anything_to_compile():
    process = start_warming_up()
    process.join()
    assert process.exitcode == 0
    environment = os.environ | {"NUMBA_DEBUG_CACHE": "1"}
    log = subprocess.check_output([sys.executable, "-c", THINKING], env=environment, text=True)
    assert "data loaded" in log and "data saved" not in log
