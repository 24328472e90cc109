-- What fire_svg must say and show. Coordinates are x and y, in cells from the top left corner.
.read tests/support/svg.sql
.separator ": "

.print -- the title, the subtitle and the legend, which names only what the picture has
INSERT INTO pictures VALUES
  ('alone', fire_svg('J')),
  ('nobody', fire_svg('F..')),
  ('all wall', fire_svg('#')),
  ('walled in', fire_svg('###/#J#/F##')),
  ('caught', fire_svg('###/FJ#/###')),
  ('not yet caught', fire_svg('###/FJ#/###', 0)),
  ('under way', fire_svg('F.J..E', 1, '{"exit":"E","fire_period":2}')),
  ('long gone', fire_svg('J.E', 9e999, '{"exit":"E"}')),
  ('terrain', fire_svg('FwJm~E/#1####', NULL, '{"exit":"E","wall":"#w","tiles":
    {"w":{"burn":3},"m":{"walk":3},"~":{"burn":"never"},"1":{"ignite":12}}}')),
  ('unused terrain', fire_svg('JE', NULL, '{"exit":"E","tiles":{"m":{"walk":3},"1":{"ignite":9}}}')),
  ('slow person', fire_svg('JE', NULL, '{"exit":"E","person_period":5}')),
  ('every tile named', fire_svg('J.m', NULL, '{"fire":"F","person":"J","tiles":
    {"J":{"walk":2},".":{"walk":2},"F":{"walk":2},"m":{"walk":3}}}')),
  ('nothing spreads', fire_svg('J.1', NULL, '{"tiles":{"J":{"burn":"never"},".":{"burn":"never"},
    "F":{"burn":"never"},"1":{"burn":"never","ignite":7},"j":{"burn":"never"},"f":{"burn":"never"}}}')),
  ('billions', fire_svg('F..#1.2#Jmn.E', NULL, '{"exit":"E","tiles":{"1":{"ignite":1e9},
    "2":{"ignite":999999990},"m":{"walk":1e6},"n":{"walk":2}}}')),
  ('three people', fire_svg('J#JF.JE', NULL, '{"exit":"E"}')),
  ('both out', fire_svg('JJ.E', NULL, '{"exit":"E"}')),
  ('neither out', fire_svg('JJ#E', NULL, '{"exit":"E"}'));
SELECT name, part, words FROM parts WHERE part IN ('title', 'subtitle', 'legend');

.print -- the minutes written on the cells
SELECT name, words FROM parts WHERE part = 'cells' AND name IN ('nobody', 'terrain', 'billions');

.print -- the markers
SELECT name, kind, x_y FROM markers WHERE name IN ('under way', 'terrain', 'three people')
ORDER BY name, kind;

.print -- the cells under each texture: 0 is slow ground, and 1 a wall that burns
SELECT line FROM lines WHERE name = 'terrain' AND line LIKE '<path stroke=''url%';

.print -- a route runs through the middles of its cells as far as the minute, and off an open edge
DELETE FROM pictures;
INSERT INTO pictures VALUES
  ('whole', fire_svg('####/#J.#/##.#/##.E', NULL, '{"exit":"E"}')),
  ('minute 2', fire_svg('####/#J.#/##.#/##.E', 2, '{"exit":"E"}')),
  ('diagonal', fire_svg('...J/..../E...', NULL, '{"exit":"E","moves":8}')),
  ('up', fire_svg('#.#/#J#/###')), ('right', fire_svg('###/#J./###')),
  ('down', fire_svg('###/#J#/#.#')), ('left', fire_svg('###/.J#/###'));
SELECT * FROM routes;

.print -- fires and exits that are too many for markers, and crowds
DELETE FROM pictures;
CREATE TABLE crowd AS SELECT replace(hex(zeroblob(100)), '00', printf('%.*c/', 100, 'J')) AS map;
INSERT INTO pictures VALUES
  ('many fires', fire_svg('J' || replace(hex(zeroblob(50)), '00', 'EF1'), NULL,
    '{"exit":"E","tiles":{"1":{"ignite":5}}}')),
  ('forty people', fire_svg(printf('%.*c%.*cE', 40, 'J', 40, '.'), NULL, '{"exit":"E"}')),
  -- The fire is in the door from the start, and the only other is behind it.
  ('crowd, all caught', fire_svg('EF' || printf('%.*c', 2000, 'J'), NULL, '{"exit":"E"}')),
  ('crowd, half out', fire_svg(printf('E%.*cF%.*c', 1000, 'J', 1000, 'J'), NULL, '{"exit":"E"}')),
  ('crowd, under way', (SELECT fire_svg(rtrim(map, '/'), 10) FROM crowd)),
  -- These routes are 20 billion steps long together.
  ('long queue', fire_svg(printf('E%.*c', 200000, 'J'), 100000, '{"exit":"E"}'));
SELECT name, part, words FROM parts WHERE part IN ('title', 'legend');
SELECT name, count(*) || ' markers' FROM markers GROUP BY name;

.print -- on 600,000 cells, a texture is exact unless the terrain is noise: the side of its squares
CREATE TABLE large(name, cells, height);
INSERT INTO large VALUES
  ('a belt of mud', printf('%.*c%.*c', 900, '.', 100, 'm'), 600),
  ('mud in every other cell', replace(hex(zeroblob(500)), '00', 'm.'), 600),
  ('the same, in two rows', replace(hex(zeroblob(150000)), '00', 'm.'), 2),
  ('the same, in two columns', 'm.', 300000);
SELECT name, CAST(substr(svg, instr(svg, ')'' stroke-width=''') + 17) AS INTEGER) FROM (
  SELECT name, fire_svg(replace(hex(zeroblob(height)), '00', cells || char(10)), NULL,
    '{"tiles":{"m":{"walk":2}}}') AS svg FROM large);

.print -- whatever the symbols, none gets into the picture
SELECT fire_svg('<&>''"', NULL, '{"person":"<","floor":"&","wall":">","fire":"''","exit":"\""}')
  = fire_svg('J.#FE', NULL, '{"exit":"E"}');

.print -- the manual's example, and whether sql/terrain.svg is up to date; `make picture` redraws it
.read sql/recipes/terrain_picture.sql
SELECT fire_svg(map, NULL, options) = CAST(readfile('sql/terrain.svg') AS TEXT) FROM terrain;
