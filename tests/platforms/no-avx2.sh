#!/bin/sh
# Runs all the tests, with the usual x86-64 binary, on an emulated CPU that has no AVX.
. tests/platforms/common.sh
need qemu-x86_64 qemu-user
need sqlite3 sqlite3
emulator="qemu-x86_64 -cpu core2duo"
make --no-print-directory test EMULATOR="$emulator" SQLITE3="$emulator $(command -v sqlite3)"
