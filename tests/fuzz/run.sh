#!/bin/sh
# Seeds the fuzzers from the SQL tests' `inputs` tables, then runs each: run.sh FOLDER SECONDS NAME...
set -eu
folder=$1
seconds=$2
shift 2
for name in "$@"; do mkdir -p "$folder/corpus-$name"; done

# seed TEST TARGET EXPRESSION LABEL. The tests raise errors on purpose, so the shell's status says nothing.
seed() {
  mkdir -p "$folder/corpus-$2"
  {
    cat "tests/sql/$1.sql"
    echo "SELECT writefile('$folder/corpus-$2/$1-$4-' || rowid, $3) FROM inputs WHERE $3 NOT NULL;"
  } | $SQLITE3 -batch -cmd ".load $EXTENSION" >/dev/null 2>&1 || true
  [ -n "$(find "$folder/corpus-$2" -name "$1-$4-*")" ] || { echo "no seeds from $1" >&2 && exit 1; }
}

# A map's first byte picks one of the options in map.c.
for choice in 0 1 3 4 5 8 9; do
  for test in escape forms errors; do seed $test map "char($choice) || input" $choice; done
done
for choice in 10 11 12 13; do
  for test in buildings explain; do seed $test map "char($choice) || input" $choice; done
done
seed waiting map 'char(14) || input' 14
seed quests map 'char(15) || input' 15
for test in buildings layers waiting quests; do seed $test options options json; done
seed cases cases input file
for choice in 0 1 2 3 4 5; do seed import source "'$choice' || input" $choice; done
seed import legend legend json
seed options options options json

for name in "$@"; do
  log=$folder/$name.log
  "$folder/fuzz-$name" -seed="$SEED" -max_total_time="$seconds" -max_len=6000 -timeout=10 \
    -artifact_prefix="$folder/$name-" "$folder/corpus-$name" >"$log" 2>&1 || { tail -n 60 "$log" && exit 1; }
  echo "fuzz $name: $(tail -n 1 "$log")"
done
