-- Late starts, cells that open, and routes as rows. / stands for a line end.
.nullvalue NULL
CREATE TABLE inputs(name, input, options);
INSERT INTO inputs VALUES
  ('a wait in front of a door', 'J.D.E', '{"exit":"E","tiles":{"D":{"open":6}}}'),
  ('the cell in front must last', 'F..J.D.E', '{"exit":"E","tiles":{"D":{"open":15}}}'),
  ('it opens and closes again', 'J.D.E', '{"exit":"E","tiles":{"D":{"open":6,"close":9}}}'),
  ('it holds up nobody who starts there', 'J.E', '{"exit":"E","tiles":{"J":{"open":9}}}'),
  ('nor the fire', 'FDJ.E', '{"exit":"E","tiles":{"D":{"open":99}}}'),
  ('each cell is reached as early as can be', '..##/J.DE', '{"exit":"E","tiles":{"D":{"open":9}}}'),
  ('a wait for a link', 'Ja#bE', '{"exit":"E","tiles":{"a":{"link":"b"},"b":{"open":7}}}'),
  ('the nearer link closes too soon', 'aJ.a#bE', '{"exit":"E","tiles":{"a":{"link":"b"},"b":{"open":7}},"layers":{"close":[5,null,null,null,null,null,null]}}'),
  ('a delay', 'F...J.E', '{"exit":"E","tiles":{"J":{"delay":2}}}'),
  ('too long a delay', 'F...J.E', '{"exit":"E","tiles":{"J":{"delay":4}}}'),
  ('those who pass through pay no delay', 'J.E', '{"exit":"E","tiles":{".":{"delay":50}}}');
SELECT name, fire_escape(input, options), fire_route(input, options), fire_slack(input, options), fire_margin(input, options)
FROM inputs;

.print -- leave_by is a minute, and the slack is what is left after the delay
SELECT t.leave_by, s.slack, s.minutes FROM inputs, fire_times(input, options) t, fire_starts(input, options) s
WHERE name = 'a delay' AND t.tile = 'J' AND s.tile = 'J';
SELECT column1, fire_draw(input, column1, options) FROM inputs, (VALUES (1), (5), (6)) WHERE name = 'a wait in front of a door';

.print -- crowds
SELECT * FROM fire_evacuate('JK..E', '{"exit":"E","person":"JK","tiles":{"K":{"delay":9}}}');
SELECT * FROM fire_evacuate('JJD.E', '{"exit":"E","tiles":{"D":{"open":6}}}');
SELECT * FROM fire_evacuate('JJD.E', '{"exit":"E","tiles":{"D":{"open":6,"headway":4}}}');

.print -- routes as rows
SELECT * FROM fire_paths('J#JJE', '{"exit":"E","tiles":{"E":{"headway":3}}}');
SELECT count(*) FROM fire_paths(NULL);
SELECT count(*) FROM fire_paths('J#E', '{"exit":"E"}');
SELECT count(*), count(DISTINCT rowid), fire_grid FROM fire_paths('J../.J./..J');
.print -- who shares a cell with whom
SELECT a.start_col, b.start_col, a.col FROM fire_paths('JJJE', '{"exit":"E","tiles":{"E":{"open":3}}}') a
JOIN fire_paths('JJJE', '{"exit":"E","tiles":{"E":{"open":3}}}') b
  ON a.col = b.col AND a.start_col < b.start_col AND a.arrival < b.departure AND b.arrival < a.departure AND a.col < 4
ORDER BY 1, 2;

.print -- limits and mistakes
SELECT fire_array('D' || printf('%.*c', 50000, '.'), 'minutes', '{"tiles":{"D":{"open":1}}}');
SELECT length(fire_array('D' || printf('%.*c', 50000, '.'), 'slack', '{"tiles":{"D":{"open":1}}}')),
       length(fire_array(printf('%.*c', 50001, '.'), 'minutes', '{"tiles":{"D":{"open":1}}}'));
SELECT fire_escape('J.', '{"tiles":{"D":{"open":-1}}}');
SELECT fire_escape('J.', '{"tiles":{"J":{"delay":"never"}}}');

.print -- labels change no result
SELECT fire_escape('J.E', json_object('exit', 'E', 'labels', json_object('title', replace(hex(zeroblob(50)), '0', '東'), 'unit', 's', 'scale', 0.5)));
SELECT fire_escape('J.', json_object('labels', json_object('title', printf('%.*c', 101, 'x'))));
SELECT fire_escape('J.', '{"labels":{"unit":"a\nb"}}');
SELECT fire_escape('J.', '{"labels":{"unit":"\u0085\uffff"}}');
SELECT fire_escape('J.', '{"labels":{"unit":1}}');
SELECT fire_escape('J.', '{"labels":{"scale":0}}');
SELECT fire_escape('J.', '{"labels":{"scale":1e999}}');
SELECT fire_escape('J.', '{"labels":{"scale":"2"}}');
SELECT fire_escape('J.', '{"labels":{"colour":"red"}}');
SELECT fire_escape('J.', '{"labels":"East wing"}');
