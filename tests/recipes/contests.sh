#!/bin/sh
. tests/support/recipes.sh

# The parameter becomes the sample's path.
judge() { try "$1" -e "s|readfile(:file)|readfile('$file')|g"; }
use judge sql/samples/contest.in
adapted 'judge: no parameter' judge
judge 'an empty file' </dev/null
echo 0 | judge 'a count of 0'
utf16 <"$sample" | judge 'UTF-16'
sed 9q "$sample" | judge 'cut short'
printf '%s\n' ".param set :options '{\"person\":\"@\",\"fire\":\"*\"}'"
printf '2\n4 3\n####\n#*@.\n####\n3 3\n###\n#@#\n###\n' | judge 'options, for BOJ 5427'
echo '.param unset :options'

use recipes/broken_cases sql/samples/broken.in
try_missing
echo | try 'a blank file'
try 'a sound file' <sql/samples/contest.in
utf16 <"$sample" | try 'UTF-16'

use recipes/mark_answers sql/samples/contest.in
try_missing
try 'an empty input file' </dev/null

use recipes/mark_answers sql/samples/student.out
right() { printf '3\nIMPOSSIBLE\n1\n5\n'; }
try_missing
try 'no answers' </dev/null
right | try 'all right'
right | crlf | bom | try 'CRLF and a byte-order mark'
printf '\n 3\t\rIMPOSSIBLE \n\n1\n5' | try 'padding, a CR and no last line end'
right | utf16 | try 'UTF-16'
printf '3\n"IMPOSSIBLE"\n1\n5\n' | try 'quotes'
printf '"3\nIMPOSSIBLE|debug\n1,\n05\n' | try 'an open quote, separators and a zero'
printf '3\\nIMPOSSIBLE\nIMPOSSIBLE\\\n1\n5\n6\n' | try 'backslashes, and one too many'
