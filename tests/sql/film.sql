-- What fire_animate must play.
.read tests/support/svg.sql
.separator ": "

.print -- a NULL grid gives NULL; NULL options are none; a minute is refused
SELECT fire_animate(NULL) IS NULL, fire_animate('J', NULL) = fire_animate('J');
SELECT fire_animate('J', 3);

.print -- the clock
INSERT INTO pictures VALUES
  ('nothing happens', fire_animate('...')),
  ('corner', fire_animate('F.J.#/###.E', '{"exit":"E"}')),
  ('mud', fire_animate('#####/#Jm../#####', '{"tiles":{"m":{"walk":3}}}')),
  ('slow fire', fire_animate('F.JE', '{"exit":"E","fire_period":1000}')),
  ('fast fire', fire_animate('F..#JE', '{"exit":"E","person_period":100}')),
  ('late fire', fire_animate('1..JE', '{"exit":"E","tiles":{"1":{"ignite":1e9}}}')),
  ('three people', fire_animate('J#JF.JE', '{"exit":"E"}'));
SELECT name, words FROM parts WHERE part = 'clock';

-- A loop rests for a second on minute 0. The corner's is 6.9 seconds long, of which 3.4 play.
.print -- corner: minute m is at 14.49 + 9.86 m percent. Cells flare at minutes 1 to 5, and
.print -- the walker goes right, down and right, and is out at 4
CREATE VIEW keyframes(name, frames) AS
  SELECT name, substr(line, instr(line, '{')) FROM lines WHERE line LIKE '@keyframes%';
SELECT frames FROM keyframes WHERE name = 'corner' AND (frames LIKE '%stroke:%' OR frames LIKE '%transform%');
.print -- mud: minute m is at 13.93 + 8.54 m percent. Line and walker are slow from minute 1 to 4
SELECT frames FROM keyframes WHERE name = 'mud' AND (frames LIKE '% 1e9%' OR frames LIKE '%transform%');

CREATE TABLE large(name, map, options);
INSERT INTO large VALUES
  ('maze', (SELECT map FROM fire_mazes(1, '{"kind":"maze","rows":99,"cols":99,"people":40,"exits":1}')),
   '{"exit":"E","fire_period":3}'),
  ('crowd', (SELECT map FROM fire_mazes(1, '{"rows":70,"cols":70,"people":900,"fires":3}')), NULL),
  ('full room', (SELECT map FROM fire_mazes(1, '{"rows":25,"cols":25,"walls":0,"people":600}')),
   '{"moves":8,"fire_period":2}');
INSERT INTO pictures SELECT name, fire_animate(map, options) FROM large;

.print -- the loop's length; it plays each animation; it stops on request; it stands alone
SELECT name,
  CAST(substr(svg, instr(svg, 'animation:f') + 21) AS REAL) || ' s',
  (SELECT count(*) FROM keyframes WHERE keyframes.name = pictures.name) =
    (SELECT count(*) FROM lines WHERE lines.name = pictures.name AND line LIKE '@keyframes%'
       AND instr(svg, 'animation:' || substr(line, 12, instr(line, '{') - 12) || ' ')),
  svg LIKE '%class=''fire-film''%(prefers-reduced-motion:reduce){.fire-film *{animation:none!important}}%',
  svg LIKE '<svg xmlns=%</svg>_' AND svg NOT LIKE '%href%' AND svg NOT LIKE '%script%'
FROM pictures;

.print -- films in one page share no name for an animation
SELECT count(*) = count(DISTINCT substr(line, 1, instr(line, '{'))) FROM lines WHERE line LIKE '@keyframes%';

.print -- nor do films that differ only in the cost of a diagonal; and no two pictures share a pattern
WITH films(svg) AS (
  SELECT fire_animate('J../.../..E', json_object('exit', 'E', 'moves', 8, 'person_period', 2, 'diagonal_cost', column1))
  FROM (VALUES (1.5), (2)))
SELECT count(DISTINCT substr(svg, instr(svg, '@keyframes'), 20)) FROM films;
WITH stills(svg) AS (SELECT fire_svg(column1, NULL, '{"tiles":{"#":{"burn":2}}}') FROM (VALUES ('J#'), ('#J')))
SELECT count(DISTINCT substr(svg, instr(svg, '<pattern id'), 30)), min(svg LIKE '%DejaVu Sans%') FROM stills;

.print -- a film's routes and parts with words, and how many of those the still has too
INSERT INTO pictures SELECT name || ', still', fire_svg(map, NULL, options) FROM large;
CREATE TABLE said AS SELECT name, replace(replace(words, 'trapped; ', ''), 'start; ', '') AS words FROM parts WHERE part <> 'clock'
  UNION SELECT * FROM routes;
SELECT large.name, count(*), count(still.name)
FROM large JOIN said film USING (name)
  LEFT JOIN said still ON still.name = large.name || ', still' AND still.words = film.words
GROUP BY 1;

.print -- a million cells, each in another frame and texture than the last, stay under 10 MB
WITH strip(text) AS (SELECT '#F' || replace(hex(zeroblob(59)), '00', 'mw')),
  plan(map) AS (SELECT replace(hex(zeroblob(1000)), '00',
    substr(replace(hex(zeroblob(9)), '00', text), 1, 1000) || char(10)) FROM strip)
SELECT length(fire_animate(map, '{"wall":"#w","tiles":{"m":{"walk":2},"w":{"burn":1}}}'))
  BETWEEN 8e6 AND 1e7 FROM plan;

.print -- so does a route that turns at each of 200,000 steps, since its line cuts corners
SELECT length(fire_animate(
  'J#' || replace(hex(zeroblob(100000)), '00', '.#') || '#/#.' || replace(hex(zeroblob(100000)), '00', '#.') || 'E',
  '{"exit":"E","moves":8}')) BETWEEN 1e6 AND 2e6;

.print -- a second such route is left out
SELECT fire_svg('J#J#' || replace(hex(zeroblob(75000)), '00', '.#') || '#/#.#.' || replace(hex(zeroblob(75000)), '00', '#.') || 'E',
  NULL, '{"exit":"E","moves":8}') LIKE '%Drawn: 1 of 2 routes<%';

.print -- the clock runs until the last cell closes; with queues, it hurries once everyone is out
DELETE FROM pictures;
INSERT INTO pictures VALUES
  ('closing', fire_animate('JDE', '{"exit":"E","tiles":{"D":{"close":5}}}')),
  ('closing late', fire_animate('JDE', '{"exit":"E","tiles":{"D":{"close":1e6}}}')),
  ('epilogue', fire_animate(printf('EJ%.*cF', 100, '.'), '{"exit":"E","tiles":{"E":{"headway":2}}}'));
SELECT name, words FROM parts WHERE part = 'clock';

.print -- closing: the last frame is at 62.24 percent, and the cell is shut from then on
CREATE VIEW periods(name, kind, frames) AS
  SELECT name, kind, substr(line, instr(line, '{')) FROM marker_lines JOIN lines USING (name)
  WHERE line LIKE '@keyframes ' || substr(opening, instr(opening, 'animation:') + 10,
    instr(substr(opening, instr(opening, 'animation:')), ' ') - 11) || '{%';
SELECT kind, frames FROM periods WHERE name = 'closing' AND kind LIKE 'close_';

.print -- a cell that closes at minute 0 is never shown open
INSERT INTO pictures VALUES ('closed', fire_animate('DJE', '{"exit":"E","tiles":{"D":{"close":0}}}'));
SELECT kind FROM markers WHERE name = 'closed' AND kind LIKE 'close_';

DELETE FROM pictures;
INSERT INTO pictures VALUES
  ('link', fire_animate('J.a#a.E', '{"exit":"E","tiles":{"a":{"link":"a"}}}')),
  ('queue', fire_animate('JJJE', '{"exit":"E","tiles":{"E":{"headway":3}}}')),
  ('many close', fire_animate(printf('JE%.*c%.*c', 40, 'a', 40, 'b'),
    '{"exit":"E","tiles":{"a":{"close":2},"b":{"close":4}}}'));
.print -- link: minute m is at 13.93 + 8.54 m percent. A line with a jump does not grow
SELECT frames FROM keyframes WHERE name = 'link' AND (frames LIKE '% 1e9%' OR frames LIKE '%transform%');
.print -- queue: minute m is at 12.05 + 5.78 m percent. Each walker stands in front of the door
SELECT frames FROM keyframes WHERE name = 'queue' AND frames LIKE '%px,%' ORDER BY 1;
.print -- the count at its longest, for the still, and then in each frame in which someone waits
SELECT words FROM parts WHERE name = 'queue' AND part = 'cells';
.print -- cells that are too many for markers darken, each at its minute
SELECT runs FROM tints WHERE name = 'many close';

.print -- those who do not get out are trapped before they are caught
INSERT INTO pictures VALUES
  ('too late', fire_animate('F.JJJE', '{"exit":"E","tiles":{"E":{"headway":3}}}')),
  ('walled in', fire_animate('F.J#E', '{"exit":"E"}'));
SELECT words FROM parts WHERE name IN ('too late', 'walled in') AND part IN ('clock', 'legend');

.print -- minute m is at 12.05 + 5.78 m percent. The key goes at 2, and the lock opens then. The person
.print -- sets off at 1, and waits from 4 to 8 for the exit, which opens at 9
INSERT INTO pictures VALUES ('quest', fire_animate('kJDE', '{"exit":"E","labels":{"unit":"h","scale":0.5},
  "tiles":{"J":{"delay":1},"k":{},"D":{"needs":"k"},"E":{"open":9}}}'));
SELECT kind, frames FROM periods WHERE name = 'quest';
SELECT frames FROM keyframes WHERE name = 'quest' AND frames LIKE '%px,%';
SELECT words FROM parts WHERE name = 'quest' AND part = 'clock';

.print -- the style sheet comes before all that it animates
SELECT min(instr(svg, '</style>') BETWEEN 1 AND instr(svg, 'style=''animation')) FROM pictures;

.print -- a route down 20,000 floors, which crosses each, stays small
SELECT length(fire_animate('E.H/' || replace(hex(zeroblob(5000)), '00', 'H.H/H../H.H/..H/') || 'J.H',
  '{"exit":"E","floors":20002,"tiles":{"H":{"stairs":true}}}')) BETWEEN 1e5 AND 2e6;
