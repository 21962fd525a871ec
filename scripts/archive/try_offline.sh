#!/usr/bin/env bash
# Tries a Linux or Windows archive: scripts/archive/try_offline.sh ARCHIVE [TESTS ...]
#
# It runs trial.py, or else pytest on the archive's own Python, with the arguments given.
# The archive runs from its launcher, in a read-only folder with spaces and accents in its path, on a
# bare Debian 13 with no Python and no network. Windows is Wine, and another processor is QEMU.
# This needs Debian, iproute2, uv and Linux 6.7 or later. It installs nothing outside `build`.
set -euo pipefail
here=$(dirname "$(realpath "$0")")
project=$(realpath "$here/../..")
archive=$(realpath "$1") tests=("${@:2}")
work=$project/build/trial
folder="Clé USB/Tournoi d'été"
mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' | sed -n '\|/debian/$|p' | tail -1)

unpack_debian() { # a folder, an architecture, and packages
  local root=$1 architecture=$2 state=$1.apt
  [ -e "$state/unpacked" ] && return
  mkdir -p "$root" "$state"/{lists,archives}/partial
  touch "$state/status"
  echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg]" \
    "$mirror trixie main" > "$state/sources.list"
  local apt=(apt-get -qq -o Dir::Etc::SourceList="$state/sources.list" -o Dir::Etc::SourceParts=-
    -o Dir::State::Lists="$state/lists" -o Dir::State::status="$state/status" -o Dir::Cache="$state"
    -o APT::Architecture="$architecture" -o APT::Architectures="$architecture")
  "${apt[@]}" update
  "${apt[@]}" install --yes --download-only --no-install-recommends "${@:3}"
  for package in "$state"/archives/*.deb; do dpkg-deb --extract "$package" "$root"; done
  touch "$state/unpacked"
}

add_tests() { # the tests, and the wheels that they need, but not Tilehall's source
  local library
  library=$(find "$root/media" -name site-packages)
  python3 -c 'import sys, tomllib
print(*tomllib.load(sys.stdin.buffer)["project"]["optional-dependencies"]["test"], sep="\n")' \
    < "$project/pyproject.toml" |
    uv pip install --quiet --only-binary :all: --python-version 3.12 --python-platform "$wheels" \
      --target "$library/for-tests" --requirements -
  echo for-tests > "$library/for-tests.pth"
  cp -r "$project"/{LICENSE,pyproject.toml,docs,scripts,tests} "$root/home/volunteer"
}

packages=(base-files coreutils dash libc-bin libstdc++6)
case $archive in
  *-windows-x64.zip)
    system=windows architecture=amd64 wheels=x86_64-pc-windows-msvc packages+=(wine wine64)
    python=(/usr/lib/wine/wine64 "Z:/media/$folder/Tilehall/runtime/python.exe")
    start=(/usr/lib/wine/wine64 cmd /c call "Z:/media/$folder/Tilehall/Start Tilehall.bat") ;;
  *-linux-x64.tar.xz) system=linux architecture=amd64 wheels=x86_64-manylinux_2_28 ;;
  *-linux-arm.tar.xz) system=linux architecture=arm64 wheels=aarch64-manylinux_2_28 ;;
  *) echo "Give a Linux or Windows archive." >&2 && exit 2 ;;
esac
if [ $system = linux ]; then
  python=("/media/$folder/Tilehall/runtime/bin/python3.12")
  start=("/media/$folder/Tilehall/Start Tilehall.sh")
fi
root=$work/$system-$architecture
own=$(dpkg --print-architecture)

if [ "${IN_NAMESPACES:-}" != yes ]; then
  unpack_debian "$root" $architecture "${packages[@]}"
  [ $architecture = "$own" ] || unpack_debian "$work/qemu" "$own" qemu-user
  rm -rf "$root"/{media,home,tmp}
  mkdir -p "$root"/{"media/$folder",home/volunteer,tmp,dev,mnt,proc}
  python3 -c 'import shutil, sys; shutil.unpack_archive(*sys.argv[1:])' "$archive" "$root/media/$folder"
  [ ${#tests[@]} = 0 ] || add_tests
  IN_NAMESPACES=yes exec unshare --map-root-user --mount --net "$0" "$@"
fi

ip link set lo up
mount --rbind /dev "$root/dev"
mount --bind -o ro "$root/media" "$root/media"
if [ $architecture != "$own" ]; then # this registration lasts only as long as the namespace
  mount -t binfmt_misc none "$root/mnt"
  processor=$([ $architecture = amd64 ] && echo x86_64 || echo aarch64)
  sed "s|:/usr/libexec/qemu-binfmt/.*|:$work/qemu/usr/bin/qemu-$processor:F|" \
    "$work/qemu/usr/share/qemu/binfmt.d/qemu-$processor.conf" > "$root/mnt/register"
fi
inside=(unshare --map-user=1000 --map-group=1000 # an ordinary user, whom a read-only file stops
  --pid --kill-child --root="$root" --wd=/home/volunteer --mount-proc
  env -i HOME=/home/volunteer LANG=C.UTF-8 PATH=/usr/bin XDG_RUNTIME_DIR=/tmp
  WINEDEBUG=-all WINEDLLOVERRIDES=ucrtbase=n,b)
if [ $system = windows ]; then # finish installing Wine, and make its Windows folder
  dpkg-deb --info "$root".apt/archives/libwine_*.deb postinst | "${inside[@]}" sh -s configure
  "${inside[@]}" sh -c '/usr/lib/wine/wine64 wineboot --init; /usr/lib/wine/wineserver64 --wait'
fi
if [ ${#tests[@]} = 0 ]; then
  python3 "$here/trial.py" "${inside[@]}" "${start[@]}"
else
  "${inside[@]}" "${python[@]}" -m pytest --disable-plugin-autoload "${tests[@]}" 2>&1 | cat
fi
