"""Makes the list of common words from SCOWL, as Debian's package `scowl` installs it.

python scripts/make_common_list.py /usr/share/dict/scowl
"""

import sys
from pathlib import Path

from tilehall.words.word_list import COMMON, WordList

SIZES = (10, 20, 35)  # SCOWL's grades, up to that of a small dictionary

files = (
    Path(sys.argv[1], f"{kind}-words.{size}") for kind in ("english", "american") for size in SIZES
)
listed = (word for file in files for word in file.read_text("utf-8").split() if word.islower())
words = WordList.of(word for word in listed if word in WordList.bundled())
COMMON.write_bytes(words.pack())
print(f"{len(words):,} words")
