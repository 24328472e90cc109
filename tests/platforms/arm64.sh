#!/bin/sh
# Cross-compiles for ARM64 and runs all the tests in an emulator, on Debian's ARM64 SQLite.
. tests/platforms/common.sh
need aarch64-linux-gnu-gcc "gcc-aarch64-linux-gnu and libc6-dev-arm64-cross"
need qemu-aarch64 qemu-user
root=$work/root
from_debian "$root" arm64 sqlite3 libsqlite3-0 libsqlite3-dev libreadline8 libtinfo6 zlib1g libc6

emulator="qemu-aarch64 -L $root"
make --no-print-directory test BUILD="${work#"$PWD"/}/build" CC=aarch64-linux-gnu-gcc AR=aarch64-linux-gnu-ar \
  CPPFLAGS="-isystem $root/usr/include" LDFLAGS="-L$root/usr/lib/aarch64-linux-gnu" \
  EMULATOR="$emulator" SQLITE3="$emulator $root/usr/bin/sqlite3"
