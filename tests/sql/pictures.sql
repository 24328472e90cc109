-- fire_draw. / stands for a line end.
CREATE TABLE scenes(name, map, options, minutes);
CREATE VIEW drawings AS
  SELECT printf('%-17s %-9s %s', name, coalesce('minute ' || value, 'overview'),
    replace(fire_draw(map, value, options), char(10), '/'))
  FROM scenes, json_each(minutes) ORDER BY scenes.rowid, key;

.print -- the classic rule
INSERT INTO scenes VALUES
  ('a way out', '######/F.J.../######', NULL, '[null, 0, 1, 2, 3, 4.0, 9e999]'),
  ('no way out', '####/F.J#/####', NULL, '[null, 0, 1, 2]'),
  ('own symbols', 'D*_@_DX',
   '{"wall":"X","floor":"_","person":"@","fire":"*","exit":"D","fire_period":2}',
   '[null, 0, 1, 2, 3, 4, 9e999]'),
  ('no person', 'F..', NULL, '[null, 0, 1, 2]'),
  ('no fire, no way', 'J#E', '{"exit":"E"}', '[null, 0, 9e999]');
SELECT * FROM drawings;

.print -- the whole rule
DELETE FROM scenes;
INSERT INTO scenes VALUES
  -- On the mud from minute 1 to 3, and out at 6.
  ('mud', 'Jm.E', '{"exit":"E","tiles":{"m":{"walk":3}}}', '[null, 0, 1, 3, 4, 5, 6]'),
  ('water', 'F~J.E', '{"exit":"E","tiles":{"~":{"burn":"never"}}}', '[99]'),
  ('late fire', 'J..E/##1#', '{"exit":"E","tiles":{"1":{"ignite":3}}}', '[null, 2, 3, 4, 5]'),
  ('late F', 'F.JE', '{"exit":"E","tiles":{"F":{"ignite":1e9}}}', '[null, 0, 999999999, 1000000001]'),
  ('wooden wall', 'FwJ#E', '{"exit":"E","wall":"#w","tiles":{"w":{"burn":3}}}', '[null, 2, 3, 4]'),
  ('diagonals', 'J#./#../..E', '{"exit":"E","moves":8}', '[null, 1]'),
  ('no squeezing', 'J#./#../..E', '{"exit":"E","moves":8,"corner_walls":1}', '[null]'),
  -- Each diagonal takes 3 minutes, and leaving 2.
  ('slow diagonals', 'J#./#../..E', '{"exit":"E","moves":8,"person_period":2,"diagonal_cost":1.5}',
   '[2, 3, 7, 8]'),
  ('diagonal fire', 'F#./#../...', '{"fire_moves":8}', '[1]'),
  -- A tile named * would pass for a route.
  ('a tile named *', 'J*mE', '{"exit":"E","tiles":{"*":{"walk":2},"m":{"walk":2}}}', '[0]');
SELECT * FROM drawings;

.print -- several people: fire over person over route
DELETE FROM scenes;
INSERT INTO scenes VALUES
  ('in single file', 'JJ.E', '{"exit":"E"}', '[null, 1, 3, 4]'),
  ('one is cut off', 'JF.JE', '{"exit":"E"}', '[null, 1, 2]'),
  -- The first is on the mud from minute 1 to 3, and the second from 2 to 4.
  ('both in the mud', 'JJmE', '{"exit":"E","tiles":{"m":{"walk":3}}}', '[2, 4, 5]');
SELECT * FROM drawings;

.print -- refused: a negative minute, half a minute, and options in the minute's place
SELECT fire_draw('J', -1);
SELECT fire_draw('J', 0.5);
SELECT fire_svg('J', '{"exit":"E"}');
