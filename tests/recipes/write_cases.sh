#!/bin/sh
. tests/support/recipes.sh

# write TITLE MAPS: runs the recipe on these rows of VALUES, into a new folder.
write() {
  out=$folder/$((runs += 1))
  adapted "write_cases: $1" recipes/write_cases -e "s|build/contest|$out|" \
    -e "s|FROM (SELECT coalesce(map.*|FROM (SELECT column1 AS map FROM (VALUES $2));|"
}
show() { for name; do echo "SELECT replace(readfile('$out/$name'), char(10), '/') AS \"$name\";"; done; }
runs=0

write 'maps in several forms' "('#,j,#/#,.,f'), ('[\"###\", \"#J#\", \"###\"]'), ('J'), ('F/./J')"
show uva.in uva.out boj2.in boj2.out boj4.in
write '1000 columns' "(printf('J%.999c', '.'))"
write '1001 columns' "('J'), (printf('J%.1000c', '.'))"
write '1001 rows' "('J'\\|\\|replace(printf('%.1000c', 'x'), 'x', '/.'))"
write 'a broken map' "('J'), ('J.J')"
write 'a NULL' "('J'), (NULL)"
adapted 'write_cases: no maps' recipes/write_cases -e 's/FROM (SELECT coalesce(map.*/FROM (SELECT 1 AS map) WHERE 0;/'
adapted 'write_cases: a wrong name' recipes/write_cases -e "s/JOIN mazes/JOIN (SELECT 'doorstep' AS name, 'J' AS map)/"
