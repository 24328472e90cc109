-- What is refused, and in what words. In `input`, $ stands for LF, % for CR and > for a tab.
CREATE TABLE inputs(input, options);
INSERT INTO inputs(input) VALUES
  (''), (' $>$'), ('[]'),
  ('###$#.#'), ('#J#$#.j'), ('J$J'),
  ('###$#J#$#x#'), ('$$###$#J█'), ('#J#$#>#'), ('# #$#J#$###'), ('#,##$#J.#'), ('J..$,,,'),
  (',,,$J..$...'), ('J.$.' || char(8203)), ('J🔥'), ('J.×÷'), ('#Jx$#'), ('J.$.%.$..'),
  ('#####$#J#..##'), ('#J#$#$#x#'), ('J.$..$.'), ('#,J$#,.,#'),
  ('#,J,#$#,..,#'), ('#,J,#$#;.;#$#,#,#'), ('#,J,#$#,,#'), ('#,J,#$#,█,#'), ('# J #$#   #'),
  ('>#>J$>#>.'), ('"#,J$#,#'),
  ('Level one$#J#'), ('# Level one$#,J$#,#'), ('Level one$$'), ('hello world'), ('1$#J#'), ('x$$#J#'), ('[x]$J..'),
  ('7 9$#J#$#.#'), ('2 3'), ('99999999999999999999999 1$J'), ('1 2%J.%..'),
  ('type octile$height 3$width 2$map$#J#$...'), ('type octile$height 1$map$J'),
  ('type octile$height 1$width 1$J'), ('type octile$height 1$width 1$maps$J'), ('type octile$height x'),
  ('2$1 1$J$1 1$J'), ('1 1$J$1 1$J'), ('###$#J#$$#.#$#.#'), ('J.$$###$###'),
  ('1$1 1$J$$1$1 1$J'), ('1 1$J$Second$type octile$height 1$width 1$map$J'), ('1 1$J$0 0'),
  ('#EE#%%$#J.#%%$####'), ('2 4$#EE#$$#J.#'), (',,$,,'), ('#,J,.$#;#;#'),
  ('J./.x'), ('J.,...'),
  ('["J.", ".x"]'), ('["J.", 7]'), ('["J."'), ('["J."] x'), ('["J.\n.."]'), ('["J\q"]'), ('["J\ud83d\udd25"]'),
  ('["J\ud83d\u0041"]'), ('["J\u12"]'), ('["J>"]'), ('[''\U00110000'']'),
  -- A row is never dropped as a title.
  ('#,#,exit,#%%$#,J,.,#%%$#,#,#,#'), ('##éé#$$#.J.#$$#####'), ('##e' || char(769) || 'ab$$#.J.#'),
  ('##### top wall$$#.J.#$$#####'), ('J,F,F the start$$.,.,.'), ('#,x,#,note$$#,J,#,'),
  ('Level$$#xx#$$Part one$$#J.#'), ('#xx#//#J.#//####'), ('"#xx#",$$"#J.#",'), ('"####", // top$$"#J.#",'),
  ('["#xx#","","#J.#","####"]'), ('["Level","1 1","J"]'), ('Level$,,,$#J#'), ('#,J.,exit$#,.,#'),
  ('typewriter$height 1$width 1$map$J'), ('typeoctile$height1$width 1$map$J'),
  ('Level$$#xx#/####$$#J.#/####'), ('["#xx#"]$$["#J.#"]'),
  -- Arrays, wrappings and labels.
  ('[["J","."],["."]]'), ('[["J","J"]]'), ('[["J.",".."]]'), ('[["J"],"."]'), ('[["J" "."]]'), ('[["J",,]]'),
  ('[[["J"]]]'), ('[[],[]]'), ('[["J"]'), ('['), ('[0,1,0]'),
  ('```$#J#'), ('```#J#$...$```'), ('```$#J#$#x#$```'), ('sep=;$#;J$#;x'), ('sep=;$#,J$#;#'), ('sep=x$J'),
  ('"#J#",$"..F'), ('0,1,2$#,J'), (',0,1$0,#,J$2,#,#'), (',a,b$0,#,J'), ('0,#,J$1,#,#'), ('0,2,1$1,1,1'),
  ('``$J$``'), ('```$J$``'), ('```a$J$```'), ('sep='), ('sepia$J'), ('sep;$J'), ('sep=1$J'), ('sep="$J'), ('sep=é$J'),
  ('sep=;;$J'), ('"J.",$"'), ('"J.",$''..'''), ('"J"$"."x'), ('0,,1$J,.,.'), ('0,1x$J,.'), ('[-1]'), ('[''ab'''),
  ('1 1$J$1 1'), (',0$0,J$1234567890,.'), ('0,#$1,'), ('0,#$1'), ('0,#'), ('#;ab;cd$#;ef;gh'), ('1e3>2$J'), ('J,e.$.,.$.,.'),
  ('type$width 1$height 1x$map$J'), ('type$height 1$width 1'),
  ('<b'), ('{J}'), ('{"J"}'), ('P2 x'), ('ncols'), ('nrows>1$7'),
  ('type octile$height 1$width 1$map$x'),
  -- What needs fire_import, or options.
  ('[[10,-1],[3,4]]'), ('10,20$30,40'), ('0.5 1.5 2.5'), ('J,-1$.,.'), ('wall,floor$wall,start'), ('🧱,⬜️$🧍,🔥'),
  ('NCOLS 1$NROWS 1$7'), ('<?xml version="1.0"?' || char(62)), ('{"layers":[]}'),
  ('type octile$height 1$width 2$map$.@');
INSERT INTO inputs VALUES
  ('#J#$$###', '{"floor":" "}'), ('#,J$,', '{"floor":" "}'), ('#,J,$#,#,', '{"floor":" "}'),
  ('#xx#$    $#J #', '{"floor":" "}'), ('1xx1$$1J01$$1111', '{"wall":"1","floor":"0"}'),
  ('#J# $###', '{"floor":" "}'), ('#J#$###  ', '{"floor":" "}'), ('#J#$## #', '{"floor":" "}'),
  ('1 5$["J"]', '{"wall":"[]\""}'),
  ('#j#', '{"wall":"#"}'), ('#j#', '{"exit":"J"}'), ('...', '{"person":"@"}'), ('...', '{"person":""}');
INSERT INTO inputs SELECT column1, '{"floors":2}' FROM (VALUES
  ('J.$$..$..$..'), ('J.$..$$..'), ('J.$$..$$..$$..'), ('4 2$J.$..$..$$$..'), ('J,.$,$.,.$.,.$.,.'),
  ('J.//../../..'), ('["J.","","..","..",".."]'), ('J.$$Upstairs$..'), ('1 2$J.$$1 2$..'),
  -- A ground floor is never dropped as a title.
  ('#HH#$#aa#$$#J.#$####'), ('HHHH$aaaa$$#J.#$####'), ('#HH$#aa$$#J.#$####'), ('HH,H$aa,a$,$J,.$.,.'),
  ('JFJF hall$$#J.#$####'), ('HHHH/aaaa$$#J.#/####'), ('#HH#$#aa#$$#J.#/####'));
UPDATE inputs SET input = replace(replace(replace(input, '$', char(10)), '%', char(13)), '>', char(9));
SELECT replace(replace(replace(input, char(10), '$'), char(13), '%'), char(9), '>'), fire_error(input, options)
FROM inputs;

.print -- bytes
INSERT INTO inputs(input) VALUES (x''), (x'4a002e00'), (x'4a7f'), (x'4ae92e'), (x'4aa0'), (x'4ac0af'),
  (x'4aeda080'), (x'4af4908080'), (x'4aff'), (x'4ae282'), (x'fffe4a'), (x'fffe4a003dd8'),
  (x'89504e470d0a1a0a'), (x'ffd8ffe0'), (x'934e554d5059'), (x'504b0304');
SELECT hex(input), fire_error(input) FROM inputs WHERE typeof(input) = 'blob';

.print -- a fault far into a large map, where the vector reader finds it
SELECT fire_error(replace(hex(zeroblob(99)), '00', printf('%.*c', 100, '.') || char(10))
                  || 'J' || printf('%.*c', 98, '.') || char(value))
FROM (SELECT 46 AS value UNION ALL VALUES (120), (74), (11), (233));

.print -- XML, and what is not
SELECT fire_error(column1) FROM (VALUES ('<map>'), ('<data>'), ('<b>'), ('<.>'));

.print -- stairs need the option floors, if the map has any
CREATE TABLE stairs AS SELECT '{"tiles":{"H":{"stairs":true}}}' AS options;
SELECT fire_error('H./HJ', options), fire_escape('../.J', options),
       fire_escape('H./HJ', json_set(options, '$.floors', 1)) FROM stairs;
SELECT fire_set('H.' || char(10) || 'HJ', 1, 1, '#', options) FROM stairs;
SELECT fire_escape(fire_set('../.J', 1, 1, 'H', options), options) FROM stairs;

.print -- not text
SELECT fire_error(7), fire_error(0.5);
SELECT fire_error(NULL);

.print -- every function raises under its own name
SELECT fire_escape('x');
SELECT fire_route('..');
SELECT fire_slack('..');
SELECT fire_set('JJ', 1, 1, 'J');
SELECT fire_draw(7);
SELECT fire_svg('');
SELECT fire_error('J', 'x');
SELECT * FROM fire_times('JJ');
SELECT * FROM fire_times(7);
SELECT * FROM fire_times;
SELECT * FROM fire_cases;
SELECT * FROM fire_cases(7);
