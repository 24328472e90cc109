#!/bin/sh
# Cross-compiles for ARM64 and runs all the tests in an emulator, on Debian's ARM64 SQLite.
. tests/platforms/common.sh
need aarch64-linux-gnu-gcc "gcc-aarch64-linux-gnu and libc6-dev-arm64-cross"
need qemu-aarch64 qemu-user
need apt-get "Debian"

# Unpacked here, so that the machine's own packages stay as they are.
root=$work/root
if [ ! -d "$root" ]; then
  mkdir -p "$work/apt/partial"
  set -- -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o Dir::State::Lists="$work/apt" \
    -o Dir::Cache="$work/apt" -o Dir::State::status=/dev/null -o APT::Sandbox::User="$(id -un)"
  apt-get "$@" update
  (cd "$work/apt" && apt-get "$@" download sqlite3 libsqlite3-0 libsqlite3-dev libreadline8 libtinfo6 zlib1g libc6)
  for package in "$work"/apt/*.deb; do dpkg-deb -x "$package" "$root"; done
fi

emulator="qemu-aarch64 -L $root"
make --no-print-directory test BUILD="${work#"$PWD"/}/build" CC=aarch64-linux-gnu-gcc AR=aarch64-linux-gnu-ar \
  CPPFLAGS="-isystem $root/usr/include" LDFLAGS="-L$root/usr/lib/aarch64-linux-gnu" \
  EMULATOR="$emulator" SQLITE3="$emulator $root/usr/bin/sqlite3"
