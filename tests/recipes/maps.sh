#!/bin/sh
. tests/support/recipes.sh

use recipes/fuel_raster sql/samples/fuels.asc
try_missing
try 'an empty file' </dev/null
tr '[:lower:]' '[:upper:]' <"$sample" | sed '7,$s/[0-9][0-9]*/&.0/g' | utf16 | try 'capitals, decimals and UTF-16'
sed '7,$s/1[0-9][0-9]/7/g' "$sample" | try 'other codes'
sed '7,8s/^102 102/-9999 -9999/' "$sample" | try 'no data around the fire'
sed '$d' "$sample" | try 'cut short'

# A path in a result would differ from one build folder to the next.
in_folder() {
  adapted "load_folder: $1" recipes/load_folder -e "s|sql/samples/floors|$folder/$2|" \
    -e "s|^SELECT name,|SELECT replace(name, '$folder/', '') AS name,|"
}
mkdir -p "$folder/empty/inner" "$folder/mixed/inner"
printf '###\n#J.\n###\n' | utf16 >"$folder/mixed/inner/level.txt"
: >"$folder/mixed/empty.txt"
echo 'Notes' >"$folder/mixed/notes.txt"
adapted 'load_folder: a missing folder' recipes/load_folder -e 's|samples/floors|samples/missing|'
in_folder 'no files' empty
in_folder 'a folder inside, and files that are no maps' mixed

cell() { adapted "build_map: $1" recipes/build_map -e "s/(1, 1, '#'),/$2/" -e '/^DROP/q'; }
cell 'a cell left out' ''
cell 'a cell off the map' "(4, 1, '#'),"
cell 'a cell between two' "(1.5, 1, '#'),"
cell 'a cell twice' "(2, 2, '#'),"
cell 'two symbols' "(1, 1, '##'),"
adapted 'build_map: another size' recipes/build_map -e 's/rows AS (3)/rows AS (4)/' -e "s/(1, 1, '#'),/& (4, 1, '#'),/" -e '/^DROP/q'

for name in check_moves door_catchments explain_case who_gets_out; do
  adapted "$name: a wrong name" "recipes/$name" -e "s/FROM mazes WHERE/FROM (SELECT 'other' AS name, 'J' AS map) WHERE/"
done

# picked RECIPE TITLE MAP [SED_ARGUMENT...]: the recipe, with this map in place of the one that it picks.
picked() {
  name=$1 title=$2 map=$3
  shift 3
  adapted "$name: $title" "recipes/$name" -e "s|(SELECT map FROM mazes [^)]*)|'$map'|" "$@"
}
picked check_moves 'nobody' '...' -e "s/('RRUURRDDD'), .*/('R')),/"
picked check_moves 'a NULL' '.J.' -e "s/('RRUURRDDD'), .*/('R'), (NULL)),/"
moves="s/('RRUURRDDD'), .*/('RR'), ('U'), ('L')),/"
picked check_moves 'other symbols' 'XXXX/*@..' -e "$moves" -e 's/(.{}.)/('\''{"wall":"X", "person":"@", "fire":"*"}'\'')/'
picked check_moves 'a rule that it cannot replay' '.J..' -e "$moves" -e 's/(.{}.)/('\''{"moves":8}'\'')/'
picked who_gets_out 'in a wall, and off the map' 'J#' -e 's/10, 10/1, 1/; s/11, 3/1, 2/'
picked who_gets_out 'in a wall that can be broken, and a late start' '##.' -e 's/10, 10/1, 1/; s/11, 3/1, 3/' \
  -e 's/fire_starts(map/&, '\''{"budget":1, "tiles":{"#":{"walk":2, "toll":1}, ".":{"delay":5}}}'\''/'
