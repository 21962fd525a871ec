"""The program's entry point."""

import gc
import io
import sys

SELDOM = 50_000, 20, 100  # to collect: an event is many small objects, and few are garbage


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")  # whatever the locale
    # Collecting what imports make, here and again at exit, is a fifth of a short command's time.
    gc.disable()
    from tilehall.cli import run

    gc.freeze()
    gc.set_threshold(*SELDOM)
    gc.enable()
    status = run(sys.argv[1:])
    gc.freeze()
    sys.exit(status)


if __name__ == "__main__":
    main()
