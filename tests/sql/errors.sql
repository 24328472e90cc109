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
  ('["J\ud83d\u0041"]'), ('["J\u12"]'), ('["J>"]');
INSERT INTO inputs VALUES
  ('#J#$$###', '{"floor":" "}'), ('#,J$,', '{"floor":" "}'), ('#,J,$#,#,', '{"floor":" "}'),
  ('#j#', '{"wall":"#"}'), ('#j#', '{"exit":"J"}'), ('...', '{"person":"@"}'), ('...', '{"person":""}');
UPDATE inputs SET input = replace(replace(replace(input, '$', char(10)), '%', char(13)), '>', char(9));
SELECT replace(replace(replace(input, char(10), '$'), char(13), '%'), char(9), '>'), fire_error(input, options)
FROM inputs;

.print -- bytes
INSERT INTO inputs(input) VALUES (x''), (x'4a002e00'), (x'4a7f'), (x'4ae92e'), (x'4aa0'), (x'4ac0af'),
  (x'4aeda080'), (x'4af4908080'), (x'4aff'), (x'4ae282'), (x'fffe4a'), (x'fffe4a003dd8');
SELECT hex(input), fire_error(input) FROM inputs WHERE typeof(input) = 'blob';

.print -- a fault far into a large map, where the vector reader finds it
SELECT fire_error(replace(hex(zeroblob(99)), '00', printf('%.*c', 100, '.') || char(10))
                  || 'J' || printf('%.*c', 98, '.') || char(value))
FROM (SELECT 46 AS value UNION ALL VALUES (120), (74), (11), (233));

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
