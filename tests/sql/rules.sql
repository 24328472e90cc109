-- The whole rule, an option at a time. / stands for a line end.
.nullvalue NULL
CREATE TABLE inputs(name, input, options);
INSERT INTO inputs VALUES
  ('mud is paid for on leaving it', 'JmE', '{"exit":"E","tiles":{"m":{"walk":3}}}'),
  ('round the mud is quicker', 'JmE/...', '{"exit":"E","tiles":{"m":{"walk":4}}}'),
  ('a tie with going round goes to the first move', 'JmE/...', '{"exit":"E","tiles":{"m":{"walk":3}}}'),
  ('the fire catches one who is stuck in mud', 'FJmE', '{"exit":"E","tiles":{"m":{"walk":3}}}'),
  ('and just misses one who is not', 'F.JmE', '{"exit":"E","tiles":{"m":{"walk":2}}}'),
  ('water stops the fire', 'F~J.E', '{"exit":"E","tiles":{"~":{"burn":"never"}}}'),
  ('a wooden wall only slows it', 'F#J.E', '{"exit":"E","tiles":{"#":{"burn":5}}}'),
  ('a wall that can be climbed', 'J#E', '{"exit":"E","tiles":{"#":{"walk":9}}}'),
  ('a late fire', 'J1.E', '{"exit":"E","tiles":{"1":{"ignite":12}}}'),
  ('a very late fire', 'JFE', '{"exit":"E","tiles":{"F":{"ignite":1e9}}}'),
  ('a fire that never starts', 'JFE', '{"exit":"E","tiles":{"F":{"ignite":"never"}}}'),
  ('a start that burns at once', 'J', '{"tiles":{"J":{"ignite":0}}}'),
  ('leaving takes the exit''s walk', 'JE', '{"exit":"E","tiles":{"E":{"walk":5}}}'),
  ('an exit that cannot be walked on is none', 'JE', '{"exit":"E","tiles":{"E":{"walk":"never"}}}'),
  ('a fire that is faster overtakes', 'F..J...E', '{"exit":"E","person_period":2}'),
  ('speeds of two to three', 'F..J...E', '{"exit":"E","person_period":2,"fire_period":3}'),
  ('diagonals', 'J../.../..E', '{"exit":"E","moves":8}'),
  ('straight moves come first', 'J../..E', '{"exit":"E","moves":8}'),
  ('diagonals are keys of a number pad', '###J#/E#.#./#.#.#/##.##', '{"exit":"E","moves":8}'),
  ('between two walls', 'J#/#E', '{"exit":"E","moves":8}'),
  ('but not with one allowed', 'J#/#E', '{"exit":"E","moves":8,"corner_walls":1}'),
  ('round a corner with none', 'J./#E', '{"exit":"E","moves":8,"corner_walls":0}'),
  ('dearer diagonals', 'E./.J', '{"exit":"E","moves":8,"diagonal_cost":1.414,"person_period":1000}'),
  ('the fire cuts corners', 'F##/#JE', '{"exit":"E","fire_moves":8}'),
  ('minutes beyond 32 bits', 'J' || printf('%.*c', 5000, '.') || 'E', '{"exit":"E","tiles":{".":{"walk":1e6}}}'),
  ('a claimed letter is floor', 'Jj.E', '{"exit":"E","tiles":{"j":{}}}'),
  ('a default that was given away is floor', 'J#E', '{"exit":"E","wall":"X","tiles":{"#":{"walk":2}}}');
SELECT name, fire_escape(input, options), substr(fire_route(input, options), 1, 9), fire_slack(input, options)
FROM inputs;

.print -- refused
SELECT fire_escape('J', '{"moves":6}');
SELECT fire_escape('J', '{"fire_moves":"8"}');
SELECT fire_escape('J', '{"corner_walls":3}');
SELECT fire_escape('J', '{"person_period":1001}');
SELECT fire_escape('J', '{"diagonal_cost":0.999}');
SELECT fire_escape('J', '{"diagonal_cost":2.001}');
SELECT fire_escape('J', '{"diagonal_cost":1.4142}');
SELECT fire_escape('J', '{"moves":8,"diagonal_cost":1.5}');
SELECT fire_escape('J', '{"fire_moves":8,"diagonal_cost":1.5,"fire_period":2,"tiles":{"g":{"burn":3}}}');
SELECT fire_escape('J', '{"tiles":[]}');
SELECT fire_escape('J', '{"tiles":{"ab":{}}}');
SELECT fire_escape('J', '{"tiles":{"\t":{}}}');
SELECT fire_escape('J', '{"tiles":{"m":3}}');
SELECT fire_escape('J', '{"tiles":{"m":{},"m":{}}}');
SELECT fire_escape('J', '{"tiles":{"m":{"speed":2}}}');
SELECT fire_escape('J', '{"tiles":{"m":{"walk":2,"walk":2}}}');
SELECT fire_escape('J', '{"tiles":{"m":{"walk":0}}}');
SELECT fire_escape('J', '{"tiles":{"m":{"burn":"nevermore"}}}');
SELECT fire_escape('J', '{"tiles":{"m":{"ignite":1000000001}}}');
SELECT fire_escape('J', '{"tiles":{"m":{"walk":2}');
SELECT fire_escape('@', '{"tiles":{"@":{"walk":"never"}},"person":"@"}');
SELECT fire_set('Jm', 1, 2, 'J', '{"floor":"","tiles":{"m":{}}}');
