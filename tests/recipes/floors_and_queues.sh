#!/bin/sh
. tests/support/recipes.sh

use recipes/uva_532 sql/samples/dungeon.in
try_missing
try 'an empty file' </dev/null
sed 's/^2 3 4/2  3 4 /' "$sample" | crlf | try 'CRLF and more spaces'
sed 's/ /~ /g' "$sample" | tr '~' '\t' | bom | try 'a byte-order mark, and tabs in the sizes'
tr '\n' '\r' <"$sample" | try 'CR alone'
printf '1 1 2\n0 0 0\n' | try 'a size and no rows'
sed '$d' "$sample" | try 'cut short'
sed '$s/.*/000/' "$sample" | try '000 for 0 0 0'
sed '$s/.*/  0   0 0 /' "$sample" | try 'more spaces in 0 0 0'
cat "$sample" "$sample" | try 'cases after 0 0 0'
sed 3d "$sample" | try 'a row missing'
sed 's/^2 3 4/2 3 5/' "$sample" | try 'a wrong size'
try 'another problem' <sql/samples/contest.in

use recipes/poj_3057 sql/samples/evacuation.in
try_missing
try 'an empty file' </dev/null
sed '$d' "$sample" | try 'cut short'
try 'another problem' <sql/samples/contest.in

plan() { adapted "metres_and_seconds: $1" recipes/metres_and_seconds -e "$2"; }
plan 'a door twice as wide' 's/0.5, 1),/0.5, 2),/'
plan 'a door that no cells fit' 's/0.5, 1),/0.5, 0.9),/'
plan 'a decimal comma' "s/12,   8/'12,5', 8/"
plan 'speeds as integers' 's/(1.3, 0.1, 1.3)/(1, 3, 1)/'
plan 'a wall drawn over the door' "s/  ('fire', /  ('wall', '#', 12.5, 4.5, 0.5, 3), &/"
plan 'a tile of two symbols' "s/'E',/'EE',/"
plan 'a part of no depth' 's/0.5, 1),/0.5, 0),/'

# drawn RECIPE TITLE MAP [SED_ARGUMENT...]: the recipe, with this SQL in place of the map that it draws.
drawn() {
  name=$1 title=$2 map=$3
  shift 3
  adapted "$name: $title" "recipes/$name" -e "/VALUES ('\$/,/'/{/^ *[#A-J][^']*\$/d;s|^ *##*'||;s|'\$|$map|;}" "$@"
}

for name in change_a_cell door_widths people_out; do
  drawn $name 'a missing file' "coalesce(readfile('$folder/missing'), '')"
done
for name in door_loads door_widths people_out; do drawn $name 'nobody' "'A.F'" -e 's/"exit":"E"/"exit":"A"/'; done
drawn door_loads 'stairs, a link and a diagonal' "'A####/#.DH#/oJ#J#/###Ho'" \
  -e 's/"fire_period":5/"floors":2, "moves":8/' \
  -e 's/"tiles":{/&"H":{"stairs":true, "headway":9}, "o":{"link":"o"}, /'
drawn door_widths 'no door C' "'#####/AJJ.#/B...#/#####'"
drawn door_loads 'a door that opens late, passed twice for a key' "'k.D.JA'" \
  -e 's/"tiles":{.*}}}/"tiles":{"D":{"open":6}, "A":{"needs":"k"}, "k":{}}}/'
drawn door_loads 'a delay is no wait' "'JJ.B'" -e 's/"fire_period":5/"layers":{"delay":[20,0,0,0]}/'
drawn door_loads 'a key and a queue' "'kJDA'" -e 's/"A":{/"k":{}, &"needs":"k", /'
drawn people_out 'delays' "'JJ.E'" -e 's/"fire_period":3/"layers":{"delay":[20,0,0,0]}/'
drawn change_a_cell 'a key, and a late start' "'F...k.J#E'" \
  -e 's/{}/{"exit":"E", "tiles":{"E":{"needs":"k"}, "k":{}, "J":{"delay":1}}}/'
drawn nearest_exit 'a lost map' "'####/#JF./####'"
drawn nearest_exit 'nobody' "'#..'"

# choke TITLE MAP OPTIONS
choke() {
  adapted "choke_points: $1" recipes/choke_points -e "/^  names/s/VALUES .*/VALUES ('ford')),/" \
    -e "s|JOIN mazes|JOIN (SELECT 'ford' AS name, '$2' AS map)|" -e "/^  rules/s|{}|$3|"
}

# Barring a cell must not change what the fire does there, or bar any other cell.
choke 'water that holds the fire back' '##F##/J.~.E/..~..' '{"exit":"E", "tiles":{"~":{"burn":"never"}}}'
choke 'a wall that can be walked on' '##F##/J.w.E/..w..' '{"exit":"E", "wall":"#w", "tiles":{"w":{"walk":1}}}'
choke 'a wall that ignites, and does not burn before' '##F##/J.w.E/#...#' \
  '{"exit":"E", "wall":"#w", "tiles":{"w":{"walk":1, "ignite":50}}}'
choke 'a late start' 'J.E' '{"exit":"E", "tiles":{"J":{"delay":3}}}'
choke 'a layer of its own' 'J../..E' '{"exit":"E", "layers":{"close":[[9,0,9],[9,9,9]]}}'
choke 'a key, and a door that opens' 'k.J.DE/#...##' '{"exit":"E", "tiles":{"D":{"needs":"k", "open":9}, "k":{}}}'
choke 'a wall to break' 'J#E/.##' '{"exit":"E", "budget":1, "tiles":{"#":{"walk":1, "toll":1}}}'
adapted 'choke_points: a wrong name' recipes/choke_points -e "s/JOIN mazes/JOIN (SELECT 'office' AS name, 'J' AS map)/"

nearest() { adapted "nearest_exit: $1" recipes/nearest_exit -e "s|'{}'|'$2'|"; }
nearest 'slow exits that close' '{"fire_period":9, "tiles":{".":{"walk":2, "close":11}}}'
nearest 'exits with a delay' '{"fire_period":9, "tiles":{".":{"delay":2}}}'

drawn nearest_exit 'a key' "'Ek.J.D...F'" -e 's/{}/{"exit":"DE", "tiles":{"D":{"needs":"k"}, "k":{}}}/'
drawn nearest_exit 'something to collect' "'JEcE'" -e 's/{}/{"exit":"E", "tiles":{"c":{"collect":true}}}/'

adapted 'rank_levels: the worst off of five people' recipes/rank_levels -e 's/1000, /200, /' -e 's/"fires":2/&, "people":5/' \
  -e '/FROM mazes$/,/UNION ALL/d'
adapted 'rank_levels: a late start, a wait and a key' recipes/rank_levels -e 's/1000, /0, /' \
  -e "s|FROM mazes\$|FROM (SELECT column1 AS name, column1 AS map FROM (VALUES ('F....kJE'), ('F.......kJE'), ('F..kJE'), ('J#E')))|" \
  -e 's/{}/{"exit":"E", "tiles":{"E":{"needs":"k", "open":6}, "k":{}, "J":{"delay":2}}}/'
