-- fire_draw, and what fire_svg must say. / stands for a line end.
CREATE TABLE minutes(minute);
INSERT INTO minutes VALUES (NULL), (0), (1), (2), (3), (4.0), (9e999);
.print -- a way out; none; marked exits and other symbols; no person; no fire and no way
SELECT coalesce(minute, 'all'),
  replace(fire_draw('######/F.J.../######', minute), char(10), '/'),
  replace(fire_draw('####/F.J#/####', minute), char(10), '/'),
  fire_draw('D*_@_DX', minute, '{"wall":"X","floor":"_","person":"@","fire":"*","exit":"D","fire_period":2}'),
  fire_draw('F..', minute),
  fire_draw('J#E', minute, '{"exit":"E"}')
FROM minutes;

.print -- refused
SELECT fire_draw('J', -1);
SELECT fire_draw('J', 0.5);
SELECT fire_svg('J', '{"exit":"E"}');

.print -- the title, and whether there is a route, a fire scale and a person
CREATE TABLE scenes(map, minute, options);
INSERT INTO scenes VALUES
  ('J', NULL, NULL), ('###/.J#/###', NULL, NULL), ('###/#J./###', 2, NULL), ('###/#J#/#.#', 1, NULL),
  ('###/#J#/F##', NULL, NULL), ('###/FJ#/###', 1, NULL), ('F..', NULL, NULL),
  ('F.J..E', 1, '{"exit":"E","fire_period":2}'),
  ('FJ' || printf('%.*c', 2000, '.') || 'E', NULL, '{"exit":"E","fire_period":1000}'),
  ('J' || replace(hex(zeroblob(150)), '00', 'EF'), NULL, '{"exit":"E"}');
SELECT substr(svg, instr(svg, '<title>') + 7, instr(svg, '</title>') - instr(svg, '<title>') - 7),
  svg LIKE '%>route<%', svg LIKE '%catches fire%', svg LIKE '%<circle r=''9''%',
  svg LIKE '<svg xmlns=%</svg>_' AND svg NOT LIKE '%href%' AND svg NOT LIKE '%script%'
FROM (SELECT fire_svg(map, minute, options) AS svg FROM scenes);

.print -- the route is drawn through the middles of its cells, as far as the minute
SELECT fire_svg('####/#J.#/##.#/##.E', NULL, '{"exit":"E"}') LIKE '%d=''M1.5 1.5l1 0l0 1l0 1l1 0''%',
       fire_svg('####/#J.#/##.#/##.E', 2, '{"exit":"E"}') LIKE '%d=''M1.5 1.5l1 0l0 1''%';

.print -- a million cells, each of another colour than the last, stay under 10 MB
SELECT length(fire_svg(replace(hex(zeroblob(1000)), '00',
  substr(replace(hex(zeroblob(63)), '00', 'F...............'), 1, 1000) || char(10)))) BETWEEN 1e6 AND 1e7;

.print -- the picture in the README is up to date; `make picture` redraws it
.read sql/mazes.sql
SELECT fire_animate(map) = CAST(readfile('sql/office.svg') AS TEXT) FROM mazes WHERE name = 'office';
