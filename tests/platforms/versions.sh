#!/bin/sh
# Runs the SQL tests with one binary on old and new SQLites, and checks that too old a one is refused.
. tests/platforms/common.sh

rm -rf "$work/newest"
from_conda "$work/newest" sqlite
for version in 3.30.1 3.32.3; do from_conda "$work/$version" "sqlite=$version"; done

for shell in "$work/3.32.3/bin/sqlite3" sqlite3 "$work/newest/bin/sqlite3"; do
  "$shell" -version | cut -d ' ' -f 1
  SQLITE3=$shell sh tests/run.sh "$work/results"
done

"$work/3.30.1/bin/sqlite3" :memory: ".load $EXTENSION" 2>&1 |
  grep 'needs SQLite 3.31.0 or later, but this is 3.30.1' || fail "3.30.1 is not refused"
