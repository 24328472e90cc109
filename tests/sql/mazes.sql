-- fire_mazes. Its maps are permanent: one that differs here, on any platform, is a broken promise.
.nullvalue NULL
CREATE TABLE kinds(kind);
INSERT INTO kinds VALUES ('rubble'), ('cave'), ('dungeon'), ('maze');
SELECT kind || char(10) || map FROM kinds, fire_mazes(1, printf('{"kind":"%s","rows":15,"cols":41,"fires":2}', kind));
SELECT 'even sides and marked exits' || char(10) || map
FROM fire_mazes(1, '{"kind":"maze","rows":8,"cols":20,"exits":2,"people":3,"seed":-5}');

.print -- a checksum of each kind in many shapes, and whether every map holds exactly what was asked for
CREATE TABLE sides(n);
INSERT INTO sides VALUES (1), (2), (3), (4), (9), (16), (33), (110);
CREATE TABLE made AS
SELECT kind, a.n AS rows, b.n AS cols, a.n * b.n / 40 AS each, map FROM kinds, sides a, sides b,
  fire_mazes(2, printf('{"kind":"%s","rows":%d,"cols":%d,"fires":%d,"exits":%d}', kind, a.n, b.n, a.n * b.n / 40, a.n * b.n / 40 * (a.n % 2)));
SELECT kind, sum(unicode(tile) * (row * 131 + col * col) % 1000003) FROM made, fire_times(map, '{"exit":"E"}') GROUP BY kind;
SELECT kind, min(length(map) = rows * (cols + 1) - 1
  AND length(map) - length(replace(map, 'J', '')) = 1
  AND length(map) - length(replace(map, 'F', '')) = each
  AND length(map) - length(replace(map, 'E', '')) = each * (rows % 2)) FROM made GROUP BY kind;
.print -- open cells of dungeons and mazes that the person cannot reach, and such maps with no way out
SELECT sum(tile <> '#' AND person_time IS NULL) FROM made, fire_times(map, '{"floor":".FE"}') WHERE kind IN ('dungeon', 'maze');
SELECT count(*) FROM made WHERE kind IN ('dungeon', 'maze') AND map NOT GLOB '*E*' AND fire_escape(map, '{"floor":".F"}') IS NULL;

.print -- rubble has exactly its share of walls
SELECT walls, length(map) - length(replace(map, '#', ''))
FROM (SELECT 0 AS walls UNION VALUES (12.5), (25), (100)), fire_mazes(1, printf('{"walls":%s,"people":0,"fires":0}', walls));
.print -- caves and dungeons grow to hold what is asked for
SELECT kind, replace(map, char(10), '/') FROM kinds,
  fire_mazes(1, printf('{"kind":"%s","rows":4,"cols":6,"fires":20}', kind)) WHERE kind IN ('cave', 'dungeon');
SELECT group_concat(map, '') FROM fire_mazes(9, '{"kind":"cave","rows":1,"cols":1,"fires":0}');

.print -- seeds
SELECT group_concat(seed), count(DISTINCT map) FROM fire_mazes(3.0, '{"seed":-1}');
SELECT a.map = b.map FROM fire_mazes(9) a, fire_mazes(1, '{"seed":9}') b WHERE a.seed = 9;
SELECT seed FROM fire_mazes(2, '{"seed":9223372036854775806}');
SELECT count(*) FROM (SELECT fire_escape(map) FROM fire_mazes(1e18) LIMIT 2);
SELECT (SELECT count(*) FROM fire_mazes(0)), (SELECT count(*) FROM fire_mazes(NULL)), (SELECT count(*) FROM fire_mazes(2, NULL));
SELECT fire_count, fire_settings FROM fire_mazes(1, '{}');

.print -- refused
SELECT * FROM fire_mazes;
SELECT * FROM fire_mazes(-1);
SELECT * FROM fire_mazes(1.5);
SELECT * FROM fire_mazes(9e999);
SELECT * FROM fire_mazes('{"kind":"cave"}');
SELECT * FROM fire_mazes(1, 7);
SELECT * FROM fire_mazes(NULL, '[]');
SELECT * FROM fire_mazes(1, '{"size":9}');
SELECT * FROM fire_mazes(1, '{"kind":"swamp"}');
SELECT * FROM fire_mazes(1, '{"kind":2}');
SELECT * FROM fire_mazes(1, '{"rows":0}');
SELECT * FROM fire_mazes(1, '{"walls":101}');
SELECT * FROM fire_mazes(1, '{"walls":-1}');
SELECT * FROM fire_mazes(1, '{"walls":"25"}');
SELECT * FROM fire_mazes(1, '{"seed":0.5}');
SELECT * FROM fire_mazes(1, '{"rows":20000,"cols":20000}');
SELECT * FROM fire_mazes(1, '{"fires":192}');
SELECT * FROM fire_mazes(1, '{"kind":"maze","exits":96}');
SELECT * FROM fire_mazes(3, '{"seed":9223372036854775806}');
