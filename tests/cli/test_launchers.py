"""The Linux launchers, started as a file manager starts them: with no terminal."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

PROJECT = Path(__file__).parents[2]
# As on Xfce and MATE, a lone argument is a command line. What it starts has no display here, since
# it is given no terminal either, and would otherwise ask for another.
TERMINAL = """
shift
echo "In a terminal:"
unset DISPLAY
if [ $# = 1 ]; then exec $1; else exec "$@"; fi
"""


def program(path, script):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)


@pytest.mark.parametrize(
    ("source", "python", "by_link", "arguments"),
    [
        ("Start Tilehall.sh", ".venv/bin/python", False, "run.py"),
        ("scripts/archive/launchers/linux.sh", "runtime/bin/python3.12", False, "-I -m tilehall"),
        ("scripts/archive/launchers/linux.sh", "runtime/bin/python3.12", True, "-I -m tilehall"),
    ],
)
def test_a_double_click_starts_python_in_a_terminal(tmp_path, source, python, by_link, arguments):
    folder = tmp_path / "Clé USB"
    program(folder / python, '[ "$1" = -c ] || echo "$@"')
    program(tmp_path / "bin" / "x-terminal-emulator", TERMINAL)
    launcher = Path(shutil.copyfile(PROJECT / source, folder / "Start Tilehall.sh"))
    launcher.chmod(0o755)
    (link := tmp_path / "shortcut").symlink_to(launcher)
    desktop = {"DISPLAY": ":0", "PATH": f"{tmp_path / 'bin'}:{os.defpath}"}
    shown = subprocess.check_output([link if by_link else launcher], env=desktop, text=True)
    assert shown == f"In a terminal:\n{arguments}\n"
