-- fire_import. In `input`, $ stands for LF, % for CR and ^ for a tab. Each prints its rows, or its error.
CREATE TABLE inputs(name, input, legend DEFAULT '{"#":101,"J":7,"F":0.5,".":-1}', cols);
INSERT INTO inputs(name, input) VALUES
  ('nested JSON', '[[101,7,101],$ [-1,-1,0.5]]'),
  ('numbers in strings', '[["101","7.","1.01e2"],["-1","\u002d1",".5"]]'),
  ('Python', '[[101, ''7'', 101,], [-1.0, -1, 5e-1],]'),
  ('commas', '101,7,101$-1,-1,0.5$'),
  ('semicolons, quoted', '"101";" 7" ;"101"%$"-1";-1;"0.5"%$'),
  ('tabs', '101^7^101^$-1 ^ -1^0.5^'),
  ('tabs as padding', '^101,^7^,101$^-1,-1,0.5'),
  ('a comma after each line but the last', '$101,7,101,$-1,-1,0.5$'),
  ('a comma after one line', '101,7,101$-1,-1,0.5,'),
  ('spaces', ' 101    +7 101$  -1  -001 0.50 '),
  ('np.savetxt', '1.010000000000000000e+02 7.000000000000000000e+00 1.01E2$-1.000000000000000000e+00 -1 5.000000000000000000e-01'),
  ('Python''s csv on Windows', '101,7,101%%$-1,-1,0.5%%$'),
  ('empty rows around', ',,$101,7,101$-1,-1,0.5$,,$'),
  ('pandas', '0,1,2$101,7,101$-1,-1,0.5'),
  ('pandas with its index', '^0^1^2%%$0^101^7^101%%$1^-1^-1^0.5%%$'),
  ('sep=', 'sep=|$101|7|101$-1|-1|0.5'),
  ('fence and Ctrl-Z', '```csv$101,7,101$-1,-1,0.5$```$' || char(26)),
  ('raster', 'ncols 3$nrows 2$xllcorner 0$NODATA_value -1$101 7 101$-1 -1 0.5$'),
  ('raster, any order and wrapping', 'CELLSIZE 5%$NRows^2.0%$NCOLS   3%$101^7%$%$101 -1 -1%$0.5'),
  ('one column and a tab', '101^$7^');
INSERT INTO inputs(name, input, cols) VALUES
  ('flat JSON', '[101,7,101,-1,-1,0.5]', 3),
  ('flat values', '101,7,$101,-1,$$-1,0.5', 3.0),
  ('a number to a line', '101$7$101$-1$-1$0.5', 3),
  ('nested JSON of that width', '[[101,7,101]]', 3),
  ('a raster of that width', 'ncols 1$nrows 1$7', 1);
INSERT INTO inputs(name, input, legend) VALUES
  ('booleans', '[[true,false],[True,0]]', '{"#":1,".":"0"}'),
  ('an exact value beats a range', '0,1,5,7,8,40,41', '{"#":[{"min":1,"max":7},{"min":41}],"J":5,"F":{"max":0},"else":"."}'),
  ('every number', '1,x,-1e999', '{"#":{},"J":[],"else":"."}'),
  ('as doubles', '1.000000000000000056e-01,0.30000000000000004,-0,1e-400,1e23,2147483649',
   '{"#":0.1,"J":0.3,"F":0,"E":[100000000000000000000000,2147483649],"else":"."}'),
  ('not quite numbers', '1e,e1,1.1.,-,0x1,1e999999999999999999999', '{"#":{},"else":"."}'),
  ('nan among numbers', '1 nan$-inf 10', '{"#":"nan","J":{},"else":"."}'),
  ('nan in a raster', 'ncols 2$nrows 2$nan 1$inf 1', '{"#":1,"else":"."}'),
  ('infinities in ranges', 'inf,+Inf,-inf,Infinity,-INFINITY,nan,info', '{"#":{"min":1},"F":{"max":0},"else":"."}'),
  ('infinities between spaces', '5 Infinity$-inf 0', '{"#":{"min":1},"F":{"max":0}}'),
  ('an infinity that is named beats a range', 'inf,Inf', '{"#":{"min":1},"J":"inf"}'),
  ('a raster that starts with null', 'ncols 2$nrows 2$null 1$1 1', '{"#":"null",".":1}'),
  ('a raster that starts with Infinity', 'ncols 2$nrows 1$Infinity 0', '{"#":{"min":1},".":0}'),
  ('a raster that starts with its NODATA_value', 'ncols 2$NODATA_value NA$nrows 2$NA 1$1 1', '{"#":"NA",".":1}'),
  ('a Float32 raster', 'ncols 2$nrows 1$0.30000001192092895508 0.3', '{"#":0.3,".":{"min":0.29,"max":0.31}}'),
  ('a drawing like a PGM image', 'P2$11$11', '{"#":1,"J":2,"else":"."}'),
  ('values like a PBM image', 'P1^2^2', '{"J":"P1",".":2}'),
  ('words', 'wall,Wall, the start$"a,b","say ""hi""",0;1x', '{"#":"wall","J":"the start","F":["a,b","say \"hi\""],"else":"."}'),
  ('a decimal comma that is named', '0,5;1', '{"F":"0,5",".":1}'),
  ('semicolons only in quotes', '"a;b",c', '{"#":"a;b",".":"c"}'),
  ('empty values', '1,,$,1,1', '{"#":1,".":""}'),
  ('empty values are spaces', '1, ,1$,,$1,"",1', '{"#":1,".":" "}'),
  ('empty values between tabs', '^1$1^', '{"#":1,"else":"."}'),
  ('short rows', '1,1,$1,$$1,1,1,$1,', '{"#":1,"pad":"."}'),
  ('an empty array as a row', '[[1],[]]', '{"#":1,"pad":" "}'),
  ('emoji', '🧱🧑‍🚒👍🏽$⬜️⬜🔥', '{"#":"🧱","J":"🧑‍🚒","E":"👍🏽",".":"⬜","F":"\ud83d\udd25\ufe0f"}'),
  ('a joined emoji is not its first part', '🧑‍🚒🧑', '{"J":"🧑","else":"."}'),
  ('keycaps and accents', '1️⃣1️e' || char(769) || 'e', '{"#":"1⃣","J":1,"F":"e\u0301",".":"e"}'),
  ('characters one space apart', ' █ · █$ · ☺ ·', '{"#":"█",".":"·","J":"☺"}'),
  ('characters further apart', '█  █', '{"#":"█","else":"."}'),
  ('a space that is named', '█ █', '{"#":"█",".":" "}'),
  ('separators that are named', ',;^"', '{"#":[",",";"],".":"\t","J":"\""}'),
  ('a comma in quotes', 'a","b', '{"#":["a","b"],"else":"."}'),
  ('a lone quote', '" a', '{"#":"a","else":"."}'),
  ('a quoted tab', '"a^b" ,c', '{"#":"a\tb",".":"c"}'),
  ('quotes between spaces', '"1" "10"^', '{"#":1,".":10}'),
  ('one column of characters and a tab', 'a^$b^', '{"#":"a",".":"b"}'),
  ('a tab that is named', '^a^', '{"#":"a",".":"\t"}'),
  ('an empty corner that is named', ',0,1$0,1,1', '{"#":1,".":0,"J":""}'),
  ('pandas over words', '0,1,2$#,J,x', '{"#":"#","J":"J","else":"."}'),
  ('pandas with one column', '0$#$J', '{"#":"#","J":"J"}'),
  ('pandas with its index and "else"', ',0,1$0,1,2$1,0,0', '{"#":1,"J":2,"else":"."}'),
  ('pandas over an empty column', '0,1$#,', '{"#":"#",".":""}'),
  ('labels that are named', '0,1,2$1,1,1', '{".":0,"#":1,"J":2}'),
  ('a narrow grid that starts with 0,1', '0,1$1,1', '{"#":1,"else":"."}'),
  ('a drawing of one column', '0$@', '{"J":"@","else":"."}'),
  ('zeros are no label', '000$0@0', '{"J":"@","else":"."}'),
  ('words among numbers', 'x,x,x$x,1,x', '{"J":1,"else":"#"}'),
  ('a raster''s first row is no heading', 'ncols 2$nrows 2$null null$1 1', '{"#":1,"else":"."}'),
  ('blanks inside the edges', 'aa $a a$ a', '{"#":"a","else":".","pad":"-"}'),
  ('blanks in an array', '[["",1],["",1]]', '{"#":1,"else":"."}'),
  ('JSON, though the legend names its bracket', '[[1,0]]', '{"#":["[",1],"else":"."}'),
  ('Float32', '0.30000001192092896,0.30000001,-3.4028234663852886e38,2147483648,0.5',
   '{"#":[0.3,-3.4028235e38,2147483649],"else":"."}'),
  ('words like numbers', '1-2,+1.e,1 a', '{"#":{},"else":"."}'),
  ('rows like base64', 'aaaabbbbaaaabbb-', '{"else":"."}'),
  ('Python''s brackets', '[''[a'']', '{"#":"[",".":"a"}'),
  ('digits', '101$020', '{"#":1,".":0,"J":2}'),
  ('padding around a drawing', '$^ab  $^ba$  ', '{"#":"a",".":"b"}'),
  ('Sokoban', '  ###$###@#$$#', '{"#":"#",".":" ","J":"@","pad":"-"}'),
  ('an empty line in a drawing', 'a$$a', '{"#":"a","pad":"."}'),
  ('doubled line ends in a drawing', 'aa%%$a%%$', '{"#":"a","pad":"."}'),
  ('row strings', '["█,█", "1 \u2588"]', '{"#":"█","else":"."}'),
  ('a drawing in brackets', '[ ]$[@]', '{"#":["[","]"],"J":"@",".":" "}'),
  ('JSON of brackets', '[["[",1]]', '{"#":"[",".":1}'),
  ('a drawing like XML', '<a=b>', '{"#":["<",">"],"else":"."}'),
  ('a row like base64', 'AAAABBBBAAAABBBB', '{"#":"B","else":"."}'),
  ('a short row among terminated ones', '1,1,1,$1,2,$1,1,1', '{"#":1,"J":2,"else":".","pad":"-"}'),
  ('an empty last value above a wider row', '1,2,$1,1,1', '{"#":1,"J":2,"else":".","pad":"-"}'),
  ('brackets alone and in words', '{,[,'',it''s,<NA>,é1,(1)', '{"#":"(1)","else":"."}'),
  ('a roguelike screen', '<d[1 ]{''$|@.2 }/>', '{"#":"|","J":"@","else":"."}'),
  ('a drawing that ends like a tag', '<@</.>', '{"J":"@","else":"."}'),
  ('digits as walls', '11111$1 @ 1$11111', '{"#":1,"J":"@","else":"."}'),
  ('rooms side by side', '┌─┐ 1 ┌┐$└─┘ @ └┘', '{"#":"─","J":"@","else":"."}'),
  ('a drawing that names its spaces', '1 NA 2', '{"#":1,"J":2,"-":" ","else":"."}'),
  ('a legend for words too', '## 01 # xy', '{"#":["#","wall",1],"else":"."}'),
  ('short lines like base64', 'WWWW$W12W$WWWW$WWWW', '{".":1,"J":2,"else":"#"}'),
  ('digits like base64', '1111111A21111111', '{"#":1,"J":2,"else":"."}'),
  ('many digits before letters', printf('%.130c%.134c', '1', 'A'), '{"#":1,"else":"."}'),
  ('padding of base64 too early', 'AA=AAA2=', '{"J":2,"else":"."}'),
  ('backticks', '```$`a`$```', '{"#":"`",".":"a"}');
INSERT INTO inputs VALUES
  ('flat strings', '["ab","c","ab"]', '{"#":"ab",".":"c","pad":"-"}', 2),
  ('labels that cols makes a row', '0,1,2' || char(10) || '1,1,1', '{"#":1,"else":"."}', 3),
  ('a flat list whose bracket is named', '["[",1]', '{"#":"[",".":1}', 2),
  ('flat characters', 'abba', '{"#":"a",".":"b"}', 2);
UPDATE inputs SET input = replace(replace(replace(input, '$', char(10)), '%', char(13)), '^', char(9));
INSERT INTO inputs(name, input) VALUES ('UTF-16', x'fffe37002c002d0031000d000a00');
SELECT name, '[' || replace(fire_import(input, legend, cols), char(10), '][') || ']' FROM inputs;

.print -- NULL
SELECT fire_import(NULL, '{}') IS NULL, fire_import('1', NULL) IS NULL, fire_import('1', '{"J":1}', NULL);
.print -- in a schema
PRAGMA trusted_schema = OFF;
CREATE TABLE levels(layer, map AS (fire_import(layer, '{"#":1,"J":2,"else":"."}', 3)) STORED);
INSERT INTO levels VALUES ('[1,1,1,1,2,0,1,1,1]');
SELECT fire_escape(map) FROM levels;

.print -- bad values and rows
SELECT fire_import('1,2' || char(10) || '3,44', '{"#":[1,2,3]}');
SELECT fire_import('🧱🔥', '{"#":"🧱"}');
SELECT fire_import('1,' || char(10) || '1,1', '{"#":1}');
SELECT fire_import('1,2' || char(10) || '3', '{"else":"."}');
SELECT fire_import('1,' || char(10) || '2,3,', '{"else":"."}');
SELECT fire_import('a' || char(10) || 'b' || char(10, 10) || 'c', '{"else":"."}');
SELECT fire_import('0,5;1', '{"#":0.5,"else":"."}');
SELECT fire_import('1;2 3;4,5', '{"else":"."}');
SELECT fire_import('1,"2,3', '{"else":"."}');
SELECT fire_import('"1"2,3', '{"else":"."}');
SELECT fire_import('1,"' || printf('%.*c', 1002, 'x') || '"', '{"else":"."}');
SELECT fire_import('1,' || printf('%.*c', 1001, '0'), '{"else":"."}');
SELECT fire_import(x'dbdb20db', '{"#":"█","else":"."}');
SELECT fire_import(x'31002c003200', '{"else":"."}');
SELECT fire_import('wall floor', '{"#":"wall","else":"."}');
SELECT fire_import('101' || char(10) || '7', '{"#":101,"else":"."}');
SELECT fire_import('', '{"else":"."}');
SELECT fire_import('[[],[]]', '{"pad":"."}');
SELECT fire_import(7, '{}');
.print -- misreadings
SELECT fire_import(replace('1,1,1,$1,2,$1,1,1', '$', char(10)), '{"#":1,"J":2,"else":"."}');
SELECT fire_import(replace('1,2,$1,1,1$1,1,1,', '$', char(10)), '{"#":1,"J":2,"else":"."}');
SELECT fire_import('<layer><data>1,0,1</data></layer>', '{"#":1,"J":2,"else":"."}');
SELECT fire_import(replace('<!-- a -->$<layer/>', '$', char(10)), '{"#":1,"J":2,"else":"."}');
SELECT fire_import(replace('<!DOCTYPE map>$<map>1</map>', '$', char(10)), '{"#":1,"J":2,"else":"."}');
SELECT fire_import('<layer><data>1,0', '{"#":1,"J":2,"else":"."}');
SELECT fire_import(replace(printf('%.76c$%.76c$AQ==', 'A', 'A'), '$', char(10)), '{"#":1,"J":2,"else":"."}');
SELECT fire_import(replace(printf('1%.63c$  %.64c$', 'A', 'A'), '$', char(10)), '{"#":1,"J":2,"else":"."}');
SELECT fire_import(replace('array([[1, 0],$ [2, 3]])', '$', char(10)), '{"#":1,"J":2,"else":"."}');
SELECT fire_import(replace('{1,0},${2,3}', '$', char(10)), '{"#":1,"J":2,"else":"."}');
SELECT fire_import(replace('''1'',''0''$''2'',''3''', '$', char(10)), '{"#":1,"J":2,"else":"."}');
SELECT fire_import('grid = [[1,0],[2,3]]', '{"#":1,"J":2,"else":"."}');
SELECT fire_import('grid = [[1,0],[2,3]];', '{"#":1,"J":2,"else":"."}');
SELECT fire_import('''wall'',''grass''', '{"#":"wall","else":"."}');
SELECT fire_import(replace('1 NA 2$1 NA 3', '$', char(10)), '{"#":1,"J":2,"else":"."}');
SELECT fire_import(replace('''1'' ''0''$''2'' ''3''', '$', char(10)), '{"#":1,"J":2,"else":"."}');
SELECT fire_import(replace('1$NA$NA$2', '$', char(10)), '{"#":1,"else":"."}', 2);
SELECT fire_import(replace('grass wall$wall grass', '$', char(10)), '{"#":"wall","else":"."}');
SELECT fire_import(replace(printf('%.1001c$@ wall', '@'), '$', char(10)), '{"#":"wall","J":"@","else":"."}');
SELECT fire_import('grass|wall', '{"#":"wall","else":"."}');
SELECT fire_import('["grass","wall"]', '{"#":"wall","else":"."}');
SELECT fire_import('"1,0"' || char(10) || '''2 3''', '{"#":1,"J":2,"else":"."}');
SELECT fire_import('1 ' || printf('%.1001c', 'x'), '{"#":1}');
.print -- footers, with else
SELECT fire_import('1,1' || char(10) || '1,0' || char(10) || 'Surveyed in May,', '{"#":1,"else":"."}');
SELECT fire_import('1,1' || char(10) || '1,0' || char(10, 10) || 'End', '{"#":1,"else":".","pad":"#"}');
SELECT fire_import('1,x' || char(10) || 'x,x', '{"#":1,"else":"."}');

.print -- headings and blank edges, with else
SELECT fire_import(replace('a,b,c$1,1,1$1,2,0', '$', char(10)), '{"#":1,"J":2,"else":"."}');
SELECT fire_import(replace('[["a","b"],[1,2]]', '$', char(10)), '{"#":1,"J":2,"else":"."}');
SELECT fire_import(replace('111 $120 $111 ', '$', char(10)), '{"#":1,"J":2,"else":"."}');
SELECT fire_import(replace('  111$  120', '$', char(10)), '{"#":1,"J":2,"else":"."}');
SELECT fire_import(replace('   $111$120', '$', char(10)), '{"#":1,"J":2,"else":"."}');
SELECT fire_import(replace('1,1$1,2$,,', '$', char(10)), '{"#":1,"J":2,"else":"."}');
SELECT fire_import(replace('1,1,,$1,2,,', '$', char(10)), '{"#":1,"J":2,"else":"."}');
SELECT fire_import(replace('0,1,2$1,1,1$1,2,0', '$', char(10)), '{"#":1,"J":2,"else":"."}');
SELECT fire_import(replace('111  $120$111', '$', char(10)), '{"#":1,"else":".","pad":"#"}');
SELECT fire_import(replace('Level one$$1,1$1,0', '$', char(10)), '{"#":1,"else":".","pad":"#"}');
.print -- bad labels
SELECT fire_import(replace(',0,1$1,1,1', '$', char(10)), '{"#":1,"J":2,"else":"."}');
SELECT fire_import(replace(',0,1,2$0,1,1', '$', char(10)), '{"#":1,"J":2,"else":"."}');
.print -- bad arrays and cols
SELECT fire_import('[1,2,3]', '{"else":"."}');
SELECT fire_import('[1,2,3]', '{"else":"."}', 2);
SELECT fire_import('[[1,2,3]]', '{"else":"."}', 2);
SELECT fire_import('[[1,null]]', '{"else":"."}');
SELECT fire_import('[[1,true.]]', '{"else":"."}');
SELECT fire_import('[[' || printf('%.*c', 1001, '1') || ']]', '{"else":"."}');
SELECT fire_import('[[1,2]', '{"else":"."}');
SELECT fire_import('["a\nb"]', '{"else":"."}');
SELECT fire_import('["ab"]', '{"#":"a"}');
SELECT fire_import(printf('%.*c', 1000000, '['), '{"else":"."}');
SELECT fire_import('1', '{}', 0);
SELECT fire_import('1', '{}', 1.5);
SELECT fire_import('1', '{}', 100000001);
.print -- bad rasters
CREATE TABLE rasters(id INTEGER PRIMARY KEY, text, source AS (replace(text, '$', char(10))));
INSERT INTO rasters(text) VALUES ('ncols 2$nrows 2$1 2 3'), ('ncols 1$nrows 1$1 2'), ('ncols 2$1 2'),
  ('nrows 1$nrows 1'), ('ncols 1.5$nrows 1'), ('nrows x'), ('ncols 90000$nrows 90000$1'), ('ncols 1e30');
SELECT fire_import(source, '{"pad":".","else":"."}') FROM rasters WHERE id = 1;
SELECT fire_import(source, '{"else":"."}') FROM rasters WHERE id = 2;
SELECT fire_import(source, '{"else":"."}') FROM rasters WHERE id = 3;
SELECT fire_import(source, '{"else":"."}') FROM rasters WHERE id = 4;
SELECT fire_import(source, '{"else":"."}') FROM rasters WHERE id = 5;
SELECT fire_import(source, '{"else":"."}') FROM rasters WHERE id = 6;
SELECT fire_import(source, '{"else":"."}') FROM rasters WHERE id = 7;
SELECT fire_import(source, '{"else":"."}') FROM rasters WHERE id = 8;
SELECT fire_import(source, '{"else":"."}', 3) FROM rasters WHERE id = 1;
.print -- too large once padded
SELECT fire_import(printf('%.*c', 20000, 'a') || printf('%.*c', 20000, char(10)) || 'a', '{"pad":"."}');
.print -- other files
SELECT fire_import(x'89504e470d0a1a0a0000', '{"else":"."}');
SELECT fire_import(replace('P2$3 2$255$0 0 0$0 254 254', '$', char(10)), '{"else":".","pad":"."}');
SELECT fire_import(replace('P5$# CREATOR: map_saver$2$1$255$~~', '$', char(13, 10)), '{"else":".","pad":"."}');
SELECT fire_import('P1 2 1 0 1', '{"else":".","pad":"."}');
SELECT fire_import(replace('north: 2$south: 0$east: 2$west: 0$rows: 1$cols: 2$1 0', '$', char(10)), '{"else":".","pad":"."}');
SELECT fire_import(replace('type octile$height 1$width 2$map$.@', '$', char(10)), '{"else":".","pad":"."}');
SELECT fire_import(' <map version="1.9"></map>', '{"else":"."}');
SELECT fire_import('{"data":[1,2]}', '{"else":"."}');
SELECT fire_import('AQAAAAIAAAADAAAA', '{"#":1,"else":"."}', 3);
SELECT fire_import('eJxj+/8AQQ==', '{"else":"."}');
.print -- bad legends
SELECT fire_import('1', '[]');
SELECT fire_import('1', 7);
SELECT fire_import('1', '{"#":1');
SELECT fire_import('1', '{"101":"#"}');
SELECT fire_import('1', '{"#":1,"#":2}');
SELECT fire_import('1', '{"else":".","else":"."}');
SELECT fire_import('1', '{"pad":"█"}');
SELECT fire_import('1', '{"else":0}');
SELECT fire_import('1', '{"#":true}');
SELECT fire_import('1', '{"#":[[1]]}');
SELECT fire_import('1', '{"#":[1 2]}');
SELECT fire_import('1', '{"#":01}');
SELECT fire_import('1', '{"#":1.}');
SELECT fire_import('1', '{"#":+1}');
SELECT fire_import('1', '{"#":1.');
SELECT fire_import('1', '{"#":[true]}');
SELECT fire_import('1', '{"\t":1}');
SELECT fire_import('1', '{"#":"\q"}');
SELECT fire_import('1', '{"#":"' || printf('%.*c', 1001, 'x') || '"}');
SELECT fire_import('1', '{"#":{"from":1}}');
SELECT fire_import('1', '{"#":{"min":"1"}}');
SELECT fire_import('1', '{"#":{"min":2,"max":1}}');
SELECT fire_import('1', '{"#":1,".":"1.0"}');
SELECT fire_import('1', '{"#":["⬜","a"],".":"⬜️"}');
SELECT fire_import('1', '{"#":{"max":5},".":{"min":5}}');
SELECT fire_import('1', '{}' || printf('%.*c', 4000000, ' '));

-- A constant legend is kept from row to row, and one that varies is not.
WITH rows(source, legend) AS (VALUES ('1,2', '{"a":1,"b":2}'), (NULL, '{'), ('2,1', '{"c":1,"d":2}'))
SELECT fire_import(source, '{"#":1,".":2}'), fire_import(source, '{"J":1,"F":2}'),
       fire_import(source, legend), fire_import('1,1', legend || iif(source IS NULL, '"e":1}', ''))
FROM rows;
