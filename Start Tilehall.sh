#!/bin/sh
# On Linux, double-click this, or choose "Run as a program". The first time, it needs the internet.
cd "$(dirname "$0")" || exit

# A file manager gives it no window in which to show how the setting up goes. Some terminals split
# a lone argument at its spaces, so sh is named as well.
if [ ! -t 1 ] && [ $# = 0 ] && [ "$DISPLAY$WAYLAND_DISPLAY" ] && command -v x-terminal-emulator > /dev/null; then
  exec x-terminal-emulator -e sh "./Start Tilehall.sh"
fi

start() {
  for python in .venv/bin/python python3.13 python3.12 python3.11 python3; do
    # On a Mac, python3 may be only a stub that offers the developer tools.
    [ "$python $(uname)" = "python3 Darwin" ] && continue
    if "$python" -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 11))' 2> /dev/null; then
      "$python" run.py "$@"
      return
    fi
  done
  if [ ! -x .uv/uv ]; then
    echo "Fetching uv, which installs Python for Tilehall."
    installer=https://astral.sh/uv/0.14.0/install.sh
    { curl -fsSL $installer || wget -qO- $installer; } | UV_UNMANAGED_INSTALL="$PWD/.uv" sh
  fi
  .uv/uv run --no-project --python 3.12 run.py "$@"
}

start "$@" && exit
status=$?
if [ -t 0 ] && [ $# = 0 ]; then
  echo "Tilehall could not start: see above. The first time, it needs the internet. Press Enter."
  read -r _
fi
exit $status
