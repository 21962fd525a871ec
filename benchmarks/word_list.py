"""Time reading a long word list: python -m benchmarks.word_list /usr/share/dict/polish polish."""

import resource
import sys
from time import process_time

from tilehall import WordList, read_word_list


def step(label, job):
    start = process_time()
    result = job()
    print(f"{label}: {process_time() - start:.2f} s of processor time")
    return result


if __name__ == "__main__":
    path, tile_set = sys.argv[1:]
    words = step("Reading the file", lambda: read_word_list(path, tile_set))
    packed = step("Packing it for an event", words.pack)
    step("Opening it again", lambda: WordList.unpack(words.name, packed))
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024  # as Linux counts
    print(f"{len(words):,} words, {len(packed) // 1_000_000} MB packed, {megabytes} MB of memory")
