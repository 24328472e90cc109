#!/bin/sh
# Runs the SQL tests, and the C tests that depend on SQLite's version, with one binary on old and new
# SQLites. Checks that too old a one is refused.
. tests/platforms/common.sh

rm -rf "$work/newest"
from_conda "$work/newest" sqlite
for version in 3.30.1 3.32.3; do from_conda "$work/$version" "sqlite=$version"; done

tests=$(dirname "$EXTENSION")/tests
for root in "$work/3.32.3" "$work/newest"; do
  "$root/bin/sqlite3" -version | cut -d ' ' -f 1
  SQLITE3=$root/bin/sqlite3 EMULATOR="env LD_PRELOAD=$root/lib/libsqlite3.so.0" sh tests/run.sh \
    "$work/results" "$tests/queries" "$tests/cache" "$tests/interrupts" "$tests/connections"
done

"$work/3.30.1/bin/sqlite3" :memory: ".load $EXTENSION" 2>&1 |
  grep 'needs SQLite 3.31.0 or later, but this is 3.30.1' || fail "3.30.1 is not refused"
