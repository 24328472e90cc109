-- Keys, things to collect, and tolls. / stands for a line end.
.nullvalue NULL
CREATE TABLE inputs(name, input, options);
INSERT INTO inputs VALUES
  ('back for the key', 'k.J.D.E', '{"exit":"E","tiles":{"D":{"needs":"k"},"k":{}}}'),
  ('a key that is walled in', '#k#J.D.E', '{"exit":"E","tiles":{"D":{"needs":"k"},"k":{}}}'),
  ('a key that is not on the map', 'J.D.E', '{"exit":"E","tiles":{"D":{"needs":"k"},"k":{}}}'),
  ('a key is not used up', 'kJDDE', '{"exit":"E","tiles":{"D":{"needs":"k"},"k":{}}}'),
  ('both keys', 'kJq/#D#/#E#', '{"exit":"E","tiles":{"D":{"needs":"kq"},"k":{},"q":{}}}'),
  ('the start counts, and needs nothing', 'JDE', '{"exit":"E","budget":0,"tiles":{"D":{"needs":"J"},"J":{"needs":"E","toll":5}}}'),
  ('the fire reaches the key first', 'F.k...JDE', '{"exit":"E","tiles":{"D":{"needs":"k"},"k":{}}}'),
  ('someone to rescue', 'F....c.JE', '{"exit":"E","tiles":{"c":{"collect":true}}}'),
  ('past the exit and back', 'JEc', '{"exit":"E","tiles":{"c":{"collect":true}}}'),
  ('any one of the coins opens the door', 'cJDcE', '{"exit":"E","tiles":{"c":{"collect":true},"D":{"needs":"c"}}}'),
  ('two walls to break', 'J#.#E', '{"exit":"E","budget":2,"tiles":{"#":{"walk":1,"toll":1}}}'),
  ('one too many', 'J#.#E', '{"exit":"E","budget":1,"tiles":{"#":{"walk":1,"toll":1}}}'),
  ('of two equally quick routes, the cheaper', 'xE/J.', '{"exit":"E","budget":1,"tiles":{"x":{"toll":1}}}'),
  ('a toll is paid each time', 'kxJDE', '{"exit":"E","budget":1,"tiles":{"x":{"toll":1},"D":{"needs":"k"},"k":{}}}'),
  ('tolls in a layer', 'J.E/...', '{"exit":"E","budget":3,"layers":{"toll":[0,4,1,null,1,1]}}');
SELECT name, fire_escape(input, options), fire_route(input, options), fire_slack(input, options), fire_margin(input, options)
FROM inputs;

.print -- why it is lost
SELECT e.* FROM inputs, fire_explain(input, options) e WHERE name = 'the fire reaches the key first';

.print -- the earliest arrival, the route's first, and the deadline of someone who holds nothing
SELECT col, person_time, step, leave_by FROM fire_times('k.J.D.E', '{"exit":"E","tiles":{"D":{"needs":"k"},"k":{"close":9}}}');

.print -- what cannot matter costs nothing
SELECT fire_escape('J' || printf('%.*c', 999, 'k'), '{"budget":1000000,"tiles":{"k":{},"D":{"needs":"k","toll":1}}}');

.print -- limits and mistakes
SELECT fire_error('J' || printf('%.*c', column1, 'c') || printf('%.*c', 94 - column1, '.'), '{"tiles":{"c":{"collect":true}}}')
FROM (VALUES (20), (21), (94));
SELECT fire_error('J' || printf('%.*c', column1, '.'), '{"budget":999999,"tiles":{".":{"toll":1}}}') FROM (VALUES (99), (100));
SELECT count(*) FROM fire_starts('JcD' || printf('%.*c', 999, '.'), '{"budget":99999,"tiles":{"c":{},"D":{"needs":"c","toll":1}}}');
SELECT fire_array('Jc' || printf('%.*c', 40000, '.'), 'exit_row', '{"tiles":{"c":{"collect":true}}}');
SELECT row FROM fire_evacuate('kJJDE', '{"exit":"E","tiles":{"D":{"needs":"k","headway":2},"k":{}}}');
SELECT minutes FROM fire_starts('kJJDE', '{"exit":"E","tiles":{"D":{"needs":"k","headway":2},"k":{}}}') WHERE tile = 'J';
SELECT fire_escape('J.', '{"tiles":{"D":{"needs":"z"}}}');
SELECT fire_escape('J.', '{"tiles":{"D":{"needs":"é"}}}');
SELECT fire_escape('J.', '{"tiles":{"D":{"needs":["k"]}}}');
SELECT fire_escape('J.', '{"tiles":{"c":{"collect":2}}}');
SELECT fire_escape('J.', '{"tiles":{".":{"toll":1}}}');
SELECT fire_escape('J.', '{"budget":1,"tiles":{".":{"toll":1000001}}}');
SELECT fire_escape('J.', '{"budget":-1}');
