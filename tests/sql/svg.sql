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

.print -- the cells under each texture: slow ground, and a wall that burns
SELECT runs FROM tints WHERE name = 'terrain';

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
SELECT name, iif(svg LIKE '% stroke=''url%', CAST(substr(svg, instr(svg, ')'' stroke-width=''') + 17) AS INTEGER), 'none') FROM (
  SELECT name, fire_svg(replace(hex(zeroblob(height)), '00', cells || char(10)), NULL,
    '{"tiles":{"m":{"walk":2}}}') AS svg FROM large);

.print -- the symbols of the roles make no difference
SELECT fire_svg('<&>''"', NULL, '{"person":"<","floor":"&","wall":">","fire":"''","exit":"\""}')
  = fire_svg('J.#FE', NULL, '{"exit":"E"}');

.print -- floors are panels, and fixtures have marks and keys; a route breaks at stairs and links
DELETE FROM pictures;
INSERT INTO pictures VALUES
  ('two floors', fire_svg('####/#H../####/####/#HJ#/##.#', NULL, '{"floors":2,"tiles":{"H":{"stairs":true}}}')),
  ('one stairwell', fire_svg('HE/H./H./HJ', NULL, '{"exit":"E","floors":4,"tiles":{"H":{"stairs":true,"leave":"URDL-"}}}')),
  ('a pair', fire_svg('Ja#bE', NULL, '{"exit":"E","tiles":{"a":{"link":"b"},"b":{"link":"a"}}}')),
  ('a chain', fire_svg('Ja#b#cEd', NULL,
    '{"exit":"E","tiles":{"a":{"link":"b"},"b":{"link":"c"},"c":{},"d":{"link":"e"},"e":{}}}')),
  ('one way', fire_svg('J>+xE', NULL, '{"exit":"E","moves":8,"tiles":{">":{"leave":"R"},"+":{"leave":"U3"},"x":{"leave":""}}}')),
  ('open', fire_svg('JDEC', 4, '{"exit":"E","tiles":{"D":{"close":5},"C":{"close":1000}}}')),
  ('shut', fire_svg('JDEC', 5, '{"exit":"E","tiles":{"D":{"close":5},"C":{"close":1000}}}'));
SELECT name, part, words FROM parts WHERE part IN ('subtitle', 'cells', 'legend');
SELECT name, group_concat(kind || ' ' || x_y, ', ') FROM markers GROUP BY name;
SELECT * FROM routes;
SELECT * FROM arrows;
SELECT name, substr(line, instr(line, 'rotate'), 11) FROM lines WHERE line LIKE '%rotate(%M-5 0H7%';

.print -- many floors; a link with many ends; and more jumps than could be followed
DELETE FROM pictures;
INSERT INTO pictures
SELECT column1 || ' floors', fire_svg('E.H/' || replace(hex(zeroblob(column1 / 4)), '00', 'H.H/H../H.H/..H/') || 'J.H',
  NULL, json_object('exit', 'E', 'floors', column1, 'tiles', json('{"H":{"stairs":true}}')))
FROM (VALUES (42), (254), (1002));
INSERT INTO pictures VALUES
  ('many ends', fire_svg(printf('J%.*cE', 500, 'a'), NULL, '{"exit":"E","tiles":{"a":{"link":"a"}}}')),
  ('one arrow for all', fire_svg('JJJa####aE', NULL, '{"exit":"E","tiles":{"a":{"link":"a"}}}'));
SELECT name, words FROM parts WHERE part = 'subtitle';
SELECT name, (SELECT count(*) FROM texts WHERE texts.name = pictures.name AND words LIKE 'Floor %') || ' labels',
  (SELECT count(*) FROM arrows WHERE arrows.name = pictures.name) || ' arrows',
  (SELECT count(*) FROM markers WHERE markers.name = pictures.name) || ' markers',
  svg LIKE '%stroke=''rgba%'
FROM pictures;

.print -- near misses and narrow escapes
DELETE FROM pictures;
INSERT INTO pictures VALUES
  ('by fire', fire_svg('J...E/###.#/###.#/###F#', NULL, '{"exit":"E"}')),
  ('by a door', fire_svg('J..DE', NULL, '{"exit":"E","tiles":{"D":{"close":1}}}')),
  ('at a minute', fire_svg('J..DE', 1, '{"exit":"E","tiles":{"D":{"close":1}}}')),
  -- The near door closes at once, so whoever dawdles takes the far one.
  ('another route', fire_svg('EDJ..CE', NULL, '{"exit":"E","tiles":{"D":{"close":2},"C":{"close":9}}}')),
  ('two escapes', fire_svg('J.J.DE', NULL, '{"exit":"E","tiles":{"D":{"close":9}}}')),
  ('two misses', fire_svg('J.J.DEJ', NULL, '{"exit":"E","tiles":{"D":{"close":1}}}')),
  ('on the stairs', fire_svg('HE#/H.F/H##/HJ#', NULL, '{"exit":"E","floors":4,"tiles":{"H":{"stairs":true}}}'));
SELECT name, part, words FROM parts WHERE part IN ('title', 'subtitle', 'legend');
SELECT name, kind, x_y FROM markers WHERE kind IN ('cut', 'culprit', 'tightest');
SELECT * FROM routes;
SELECT * FROM arrows;

.print -- on generated maps they are those of fire_explain: the lost, the won, and those that differ
DELETE FROM pictures;
CREATE TABLE levels AS SELECT seed AS name, map FROM fire_mazes(40, '{"kind":"maze","rows":9,"cols":9,"fires":1}');
INSERT INTO pictures SELECT name, fire_svg(map) FROM levels;
CREATE TABLE marked AS SELECT * FROM markers;
SELECT sum(margin < 0) > 5, sum(margin >= 0) > 5, sum(NOT (
  svg LIKE printf('%% %d minute%% %s<%%', abs(margin), iif(margin < 0, 'short', 'to spare')) AND
  (name, iif(margin < 0, 'cut', 'tightest'), (tight_col - 0.5) || ' ' || (tight_row - 0.5)) IN marked AND
  (margin >= 0 OR (fire_row, fire_col) = (tight_row, tight_col) OR (name, 'culprit', (fire_col - 0.5) || ' ' || (fire_row - 0.5)) IN marked)))
FROM levels JOIN pictures USING (name), fire_explain(map) WHERE tight_row NOT NULL;

.print -- queues: doors that touch are one, and those who wait for stairs are counted where they stand
DELETE FROM pictures;
INSERT INTO pictures VALUES
  ('one door', fire_svg('JJJE', NULL, '{"exit":"E","tiles":{"E":{"headway":3}}}')),
  ('at minute 4', fire_svg('JJJE', 4, '{"exit":"E","tiles":{"E":{"headway":3}}}')),
  ('alone', fire_svg('JE', NULL, '{"exit":"E","tiles":{"E":{"headway":9}}}')),
  ('no wait', fire_svg('JJE', NULL, '{"exit":"E","tiles":{"E":{"headway":1}}}')),
  ('too late', fire_svg('F.JJJE', NULL, '{"exit":"E","tiles":{"E":{"headway":3}}}')),
  ('nobody in', fire_svg('.E', NULL, '{"exit":"E","tiles":{"E":{"headway":3}}}')),
  ('nobody out', fire_svg('JJ#E', NULL, '{"exit":"E","tiles":{"E":{"headway":3}}}')),
  ('tall door', fire_svg('JJE/JJE', NULL, '{"exit":"E","tiles":{"E":{"headway":5}}}')),
  ('wide door', fire_svg('JJ/JJ/EE', NULL, '{"exit":"E","tiles":{"E":{"headway":5}}}')),
  ('stairs', fire_svg('HEJ#/HJJJ', NULL, '{"exit":"E","floors":2,"tiles":{"H":{"stairs":true,"headway":2},"J":{}}}')),
  ('twenty doors', fire_svg(replace(hex(zeroblob(20)), '00', 'JE#'), NULL, '{"exit":"E","tiles":{"E":{"headway":5}}}')),
  ('a thousand', fire_svg(printf('%.*cE', 1500, 'J'), NULL, '{"exit":"E","tiles":{"E":{"headway":2000}}}'));
SELECT name, part, words FROM parts WHERE part <> 'heading';

.print -- a disc lies beside its door, on the map, and covers neither a fire nor another disc
DELETE FROM pictures;
INSERT INTO pictures VALUES
  ('both sides', fire_svg('###/JEJ/###', NULL, '{"exit":"E","tiles":{"E":{"headway":5}}}')),
  ('no room', fire_svg('JE', NULL, '{"exit":"E","tiles":{"E":{"headway":5}}}')),
  ('by a fire', fire_svg('.../J1E/...', NULL, '{"exit":"E","tiles":{"E":{"headway":5},"1":{"ignite":9}}}')),
  ('one front', fire_svg('#.J.#/.EJE./#.J.#', NULL, '{"exit":"E","tiles":{"E":{"headway":5}}}'));
SELECT name, x_y FROM markers WHERE kind = 'queue';

.print -- the counts at two doors, in a still and in each frame of a film
DELETE FROM pictures;
CREATE TABLE two_doors AS SELECT 'JJJE#EJ' AS map, '{"exit":"E","tiles":{"E":{"headway":4}}}' AS options;
INSERT INTO pictures SELECT 'still', fire_svg(map, NULL, options) FROM two_doors;
INSERT INTO pictures SELECT 'film', fire_animate(map, options) FROM two_doors;
SELECT name, words FROM parts WHERE part = 'cells';

.print -- an exit's frame goes around its door; the chart ends when the last person is out
DELETE FROM pictures;
INSERT INTO pictures VALUES
  ('plain', fire_svg('JE', NULL, '{"exit":"E"}')),
  ('door', fire_svg('JJE', NULL, '{"exit":"E","tiles":{"E":{"headway":501}}}'));
SELECT name, substr(line, 1, instr(line, '>')) FROM lines WHERE line LIKE '%M-8-8%' AND line LIKE '%(_.5 0.5)%';
SELECT words FROM parts WHERE name = 'door' AND part IN ('title', 'legend');

.print -- over all minutes, the counts add up to the waits of fire_evacuate
DELETE FROM pictures;
CREATE TABLE hall AS SELECT 'JJJ.D.J.E/JJJ.#.JJ#/JJ..D..JE' AS map,
  '{"exit":"E","tiles":{"D":{"headway":2},"E":{"headway":3}}}' AS options;
WITH RECURSIVE minutes(minute) AS (VALUES (0) UNION ALL SELECT minute + 1 FROM minutes WHERE minute < 20)
INSERT INTO pictures SELECT minute, fire_svg(map, minute, options) FROM hall, minutes;
SELECT sum(waited) > 30, sum(waited) = (SELECT sum(words) FROM texts WHERE part = 'cells') FROM hall, fire_evacuate(map, options);

.print -- a layer of fire times shades the map, with flames only if they are few; slow ground has shades
DELETE FROM pictures;
INSERT INTO pictures VALUES
  ('own fire times', fire_svg('J..........E', NULL, '{"exit":"E","fire_moves":0,
    "layers":{"ignite":[40,39,38,37,36,35,34,33,32,31,30,null]}}')),
  ('one late fire', fire_svg('J..E', NULL, '{"exit":"E","layers":{"ignite":[null,9,null,null]}}')),
  ('costs', fire_svg('J.....#E', NULL, '{"exit":"E","layers":{"walk":[1,2,4,6,9,"never",3,"never"]}}')),
  ('many open', fire_svg('J..........E', 3, '{"exit":"E","layers":{"open":[0,1,2,3,4,5,6,7,8,9,0,0]}}'));
SELECT name, words FROM parts WHERE part = 'legend';
SELECT * FROM markers WHERE kind IN ('late fire', 'exit');
SELECT * FROM tints;

.print -- delays, waits, cells that open, and a plain tile of one's own
DELETE FROM pictures;
CREATE TABLE gate AS SELECT 'K.xD.E' AS map, '{"exit":"E","person":"K","tiles":{"K":{"delay":2},"D":{"open":9},"x":{}}}' AS options;
INSERT INTO pictures SELECT coalesce(column1, 'overview'), fire_svg(map, column1, options) FROM gate, (VALUES (NULL), (1), (8), (9));
INSERT INTO pictures VALUES
  ('with a queue', fire_svg('EDJJH#JDE', NULL, '{"exit":"EH","tiles":{"D":{"open":3},"H":{"headway":9}}}'));
SELECT name, part, words FROM parts WHERE name IN ('overview', 'with a queue') AND part <> 'heading';
SELECT name, group_concat(kind || ' ' || x_y, ', ') FROM markers WHERE kind <> 'exit' GROUP BY name;

.print -- keys, locks, things to collect and tolls; a route changes lanes where it takes something
DELETE FROM pictures;
CREATE TABLE quest AS SELECT '<.J.c&Dw.E' AS map, '{"exit":"E","wall":"w","budget":5,"tiles":{"<":{},"&":{},
  "D":{"needs":"<&"},"c":{"collect":true},"w":{"walk":1,"toll":3}}}' AS options;
INSERT INTO pictures SELECT coalesce(column1, 'overview'), fire_svg(map, column1, options) FROM quest, (VALUES (NULL), (2), (7));
INSERT INTO pictures SELECT 'two people', fire_svg(replace(map, '.E', 'JE') || '/c.........', 99, options) FROM quest;
INSERT INTO pictures VALUES
  ('key on fire', fire_svg('Fk.JDE', NULL, '{"exit":"E","tiles":{"D":{"needs":"k"},"k":{}}}')),
  ('smoke', fire_svg('JJ..........E', NULL, '{"exit":"E","budget":99,"layers":{"toll":[0,7,1,1,1,1,1,2,2,2,2,2,0]}}'));
SELECT name, part, words FROM parts WHERE name IN ('overview', 'key on fire', 'smoke') AND part <> 'heading';
SELECT name, group_concat(kind, ', ') FROM markers WHERE kind <> 'exit' GROUP BY name;
SELECT * FROM routes WHERE name = 'overview';
SELECT 'the cut is a ring, wider than its cell', line LIKE '%scale(0.06)''><g fill=''none''>%'
FROM lines WHERE name = 'key on fire' AND line LIKE '%(1.5 0.5)%M-2-2l4%';
SELECT * FROM tints;

.print -- labels: the texts stay text, and every time is scaled, but no count or toll
DELETE FROM pictures;
INSERT INTO pictures VALUES
  ('seconds', fire_svg('F..JwD.E', NULL, '{"exit":"E","fire_period":4,"budget":2,
    "tiles":{"D":{"open":4,"close":40},"w":{"toll":2,"walk":2}},
    "labels":{"title":"<b>Süd & 東</b> ~~~~~~~~ %s","unit":"s<","scale":0.385}}')),
  ('one minute', fire_svg('JE', NULL, '{"exit":"E","labels":{"scale":0.5}}')),
  ('one turn', fire_svg('J', NULL, '{"labels":{"unit":"turn(s)"}}')),
  ('small', fire_svg('J', 0, '{"labels":{"scale":0.00012345}}')),
  ('too small', fire_svg('J', NULL, '{"labels":{"scale":2e-30}}')),
  ('too large', fire_svg('J', NULL, '{"labels":{"scale":1.25e300}}')),
  ('beyond a double', fire_svg('J.E', NULL, '{"exit":"E","labels":{"scale":1.5e308}}'));
SELECT name, part, words FROM parts WHERE name = 'seconds' OR part = 'title';

.print -- a fire that does not spread has no pace; tolls go untold unless every route is followed
DELETE FROM pictures;
INSERT INTO pictures VALUES
  ('still fire', fire_svg('FJE', NULL, '{"exit":"E","fire_moves":0,"fire_period":3}')),
  ('too dear', fire_svg('JwE', NULL, '{"exit":"E","budget":1,"tiles":{"w":{"toll":2}}}')),
  ('many payers', fire_svg(printf('%.*cwE', 130, 'J'), NULL, '{"exit":"E","budget":1,"tiles":{"w":{"toll":1}}}'));
SELECT name, words FROM parts WHERE part = 'subtitle';

.print -- a key is taken once; a link into a wall is none; a minute too long for its cell is left out
DELETE FROM pictures;
INSERT INTO pictures VALUES
  ('two of a key', fire_svg('JkkDE', 9, '{"exit":"E","tiles":{"D":{"needs":"k"},"k":{}}}')),
  ('link to a wall', fire_svg('JaE#', NULL, '{"exit":"E","tiles":{"a":{"link":"#"}}}')),
  ('long minute', fire_svg('1#.............#2', NULL, '{"tiles":{"1":{"ignite":1e9},"2":{"ignite":7}}}'));
SELECT name, group_concat(kind || ' ' || x_y, ', ') FROM markers GROUP BY name;
SELECT words FROM parts WHERE name = 'long minute' AND part = 'cells';

.print -- the card is wide enough for the longest labels, and none is cut short
WITH labelled(svg) AS (SELECT fire_svg('F.J.E', NULL, json_object('exit', 'E', 'fire_period', 2,
  'labels', json_object(column1, replace(hex(zeroblob(100)), '00', '𠮷')))) FROM (VALUES ('title'), ('unit')))
SELECT CAST(substr(svg, instr(svg, 'width=') + 7) AS INTEGER) > 1600, length(svg) - length(replace(svg, '𠮷', '')) FROM labelled;

.print -- a line through every other row gets thinner as the map grows, and then faint
DELETE FROM pictures;
INSERT INTO pictures
SELECT column1, fire_svg(printf('J%.*c/', column1 - 1, '.') || replace(hex(zeroblob(column1 / 4)), '00',
  printf('%.*c./%.*c/.%.*c/%.*c/', column1 - 1, '#', column1, '.', column1 - 1, '#', column1, '.'))
  || printf('%.*cE', column1 - 1, '#'), NULL, '{"exit":"E"}') FROM (VALUES (40), (120), (600));
SELECT name, group_concat(line, '') FROM lines WHERE line LIKE '<g stroke=%' OR line LIKE '<g %opacity=%' GROUP BY id;

.print -- the manual's pictures are up to date; `make picture` redraws them
.read sql/pictures.sql
SELECT file, svg = CAST(readfile(file) AS TEXT) FROM manual_pictures;
