#!/bin/sh
. tests/support/recipes.sh

adapted 'the cases' recipes/tricky_cases -e '/^-- Each wrong/q'
adapted 'are written as files' recipes/write_cases -e "s|build/contest|$folder|" -e 's/FROM (SELECT coalesce(map.*/FROM tricky;/'
adapted 'that have no fault' recipes/validate_cases -e "s|sql/samples/sloppy.in|$folder/uva.in|"
adapted 'and whose answers are right' recipes/mark_answers \
  -e "s|sql/samples/contest.in|$folder/uva.in|" -e "s|sql/samples/student.out|$folder/uva.out|"
echo "SELECT replace(readfile('$folder/uva.out'), char(10), '/') AS answers;"
