-- The options: what they change, and what is refused.
.nullvalue NULL
CREATE TABLE inputs(input, options);
INSERT INTO inputs VALUES
  ('#J.F', '{}'),
  ('#J.F', char(32, 9, 10, 13) || '{ "fire_period" : 1000 } '),
  ('#J.F', '{"fire_period":2.0}'),
  ('#J.F', '{"fire_period":1e1}'), ('#J.F', '{"fire_period":0.04E+2}'), ('#J.F', '{"fire_period":500e-2}'),
  ('#J.F', '{"fire_period":6.0000000000000000000000000}'),
  ('#J.F', CAST(char(65279) || '{"fire_\u0070eriod":3}' AS BLOB)),
  ('@OTWJ.GSF', '{"wall":"@OTW","floor":".GS"}'),
  ('X@F#', '{"wall":"XX","floor":"F","person":"@","fire":"#"}'),
  ('#J.F', '{"wall":"#F"}'),
  ('J.F12', '{"exit":"12"}'),
  ('ABC*', '{"person":"AZ","fire":"B*","floor":"C"}'),
  ('\J/"', '{"wall":"\\\/\""}'),
  ('J.' || printf('%.*c', 9, 'a') || 'bcdefghijklmnopqrstuvwxyz.F', '{"floor":".abcdefghijklmnopqrstuvwxyz"}');
SELECT fire_draw(input, 0, options), fire_slack(input, options) FROM inputs;

.print -- refused
SELECT fire_escape('J.', '{"floor":""}');
SELECT fire_escape('J#', '{"wall":"X"}');
SELECT fire_escape('J', '');
SELECT fire_escape('J', '[]');
SELECT fire_escape('J', 2);
SELECT fire_escape('J', '{');
SELECT fire_escape('J', '{wall:"X"}');
SELECT fire_escape('J', '{"wall" "X"}');
SELECT fire_escape('J', '{"wall":"X",}');
SELECT fire_escape('J', '{"wall":"X"');
SELECT fire_escape('J', '{} and a good deal more text');
SELECT fire_escape('J', '{"colour":"X"}');
SELECT fire_escape('J', '{"walls":"X"}');
SELECT fire_escape('J', '{"wall":"X","wall":"Y"}');
SELECT fire_escape('J', '{"wall":3}');
SELECT fire_escape('J', '{"exit":null}');
SELECT fire_escape('J', '{"wall":"█"}');
SELECT fire_escape('J', '{"wall":"\t"}');
SELECT fire_escape('J', '{"wall":"X","floor":".X"}');
SELECT fire_escape('J', '{"fire_period":0}');
SELECT fire_escape('J', '{"fire_period":1001}');
SELECT fire_escape('J', '{"fire_period":-1}');
SELECT fire_escape('J', '{"fire_period":1.5}');
SELECT fire_escape('J', '{"fire_period":1.}');
SELECT fire_escape('J', '{"fire_period":01}');
SELECT fire_escape('J', '{"fire_period":1e9}');
SELECT fire_escape('J', '{"fire_period":15e-1}');
SELECT fire_escape('J', '{"fire_period":1e}');
SELECT fire_escape('J', '{"fire_period":1e99999999999999999999}');
SELECT fire_escape('J', '{"fire_period":1.0000000000000000000000001}');
SELECT fire_escape('J', '{"fire_period":"2"}');
SELECT fire_escape('J', '{"fire_period":18446744073709551617}');
SELECT fire_escape(NULL, '{');
SELECT * FROM fire_times(NULL, '{');

.print -- good options are read afresh after bad ones
SELECT fire_slack('J.F', '{"fire_period":5}');
SELECT fire_slack('J.F', '{"fire_period":7,}');
SELECT fire_slack('J.F', '{"fire_period":5}');
