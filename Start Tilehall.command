#!/bin/sh
# Double-click this on a Mac. The first time, it needs the internet.
exec sh "$(dirname "$0")/Start Tilehall.sh" "$@"
