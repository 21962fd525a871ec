#!/bin/sh
# Double-click this, or choose "Run as a program". It needs no internet and installs nothing.
launcher=$(readlink -f "$0") # a shortcut on the desktop may be a link
python="$(dirname "$launcher")/runtime/bin/python3.12"
[ $# = 0 ] || exec "$python" -I -m tilehall "$@"

# A file manager gives it no window in which to show the desk's address, or what went wrong.
if [ ! -t 1 ] && [ "$DISPLAY$WAYLAND_DISPLAY" ] && command -v x-terminal-emulator > /dev/null; then
  exec x-terminal-emulator -e sh "$launcher"
fi

"$python" -I -m tilehall && exit
status=$?
if [ -t 0 ]; then
  echo "Tilehall could not start: see above. Press Enter."
  read -r _
fi
exit $status
