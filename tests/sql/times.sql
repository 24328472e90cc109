-- fire_times: its columns, and how it behaves in joins.
.nullvalue -
.headers on
SELECT * FROM fire_times('####/#JF#/#..#/#..#');
SELECT * FROM fire_times('E.J.EF#.', '{"exit":"E","fire_period":3}');
.headers off

.print -- no person, and no fire
SELECT * FROM fire_times('.#');
.print -- minutes beyond 32 bits
SELECT max(fire_time), max(leave_by)
FROM fire_times('F' || printf('%.*c', 2200000, '.'), '{"fire_period":1000}');
.print -- a NULL grid, and NULL options
SELECT count(*) FROM fire_times(NULL);
SELECT count(*), fire_options FROM fire_times('J.', NULL);
.print -- the arguments come back as they went in
SELECT typeof(fire_grid), fire_grid = 'J' FROM fire_times('J');
SELECT typeof(fire_grid), hex(fire_grid), fire_options FROM fire_times(x'4a0d0a', '{ }');

.print -- a key compares as any INTEGER column does
CREATE TABLE wanted(value);
INSERT INTO wanted VALUES (2), (2.0), ('2'), (' 2'), ('20e-1'), (1.5), ('2x'), ('x'), (0), (-1),
  (4), (4294967298), (NULL);
SELECT quote(value), (SELECT count(*) FROM fire_times('J./../..') WHERE row = value),
  (SELECT count(*) FROM fire_times('J./../..') WHERE col = value)
FROM wanted;
SELECT count(*) FROM fire_times('J./../..') WHERE row = 1 AND row = 2;
SELECT count(*) FROM fire_times('J./../..') WHERE row > 1 AND col IN (1, 2) AND tile = '.';

.print -- OR
SELECT count(*) FROM fire_times('J./../..') WHERE row = 1 OR col = 1;
SELECT count(*) FROM fire_times WHERE (fire_grid = 'J.' AND row = 1) OR (fire_grid = '.J' AND row = 1);
SELECT count(*) FROM fire_times WHERE (fire_grid = 'J./..' AND row = 1) OR (fire_grid = 'J./..' AND col = 1);
SELECT count(*) FROM fire_times WHERE (fire_grid = 'JF' AND fire_options = '{}')
  OR (fire_grid = 'JF' AND fire_options = '{"fire_period":2}');

.print -- order
SELECT group_concat(cell, ' ') FROM (SELECT row || col AS cell FROM fire_times('J./..') ORDER BY row, col);
SELECT group_concat(cell, ' ') FROM (SELECT row || col AS cell FROM fire_times('J./..') ORDER BY row, col DESC);
SELECT group_concat(cell, ' ') FROM (SELECT row || col AS cell FROM fire_times('J./..') ORDER BY col, row);
SELECT group_concat(cell, ' ') FROM (SELECT row || col AS cell FROM fire_times('J./..') ORDER BY row, col, tile);
SELECT group_concat(row, ' ') FROM (SELECT row FROM fire_times WHERE fire_grid IN ('J/.', './J') ORDER BY row);

.print -- joins
CREATE TABLE levels(grid, options);
INSERT INTO levels VALUES ('J.F', NULL), ('J.F', '{"fire_period":2}'), ('J.F', '{"fire_period":3}'),
  (CAST('J.F' AS BLOB), NULL), ('JF.', NULL), ('J..F', NULL), (NULL, NULL);
SELECT max(fire_time) FROM levels LEFT JOIN fire_times(grid, options) GROUP BY levels.rowid;
SELECT count(*) FROM fire_times(grid), levels;
SELECT a.col, a.fire_time, b.fire_time FROM fire_times('J.F') a JOIN fire_times('F.J') b USING (row, col);
SELECT (SELECT fire_time FROM fire_times('J.F') WHERE col = levels.rowid),
       (SELECT fire_time FROM fire_times('F.J') WHERE col = levels.rowid)
FROM levels LIMIT 3;

.print -- no row is lost: NULL options under an OR, a random grid, and IS
SELECT count(*) FROM fire_times('J./.F', NULL) WHERE row = 1 OR col = 1;
SELECT count(*) FROM fire_times('J./.F' || printf('%.*c', random() & 1023, ' ')) WHERE row = 1 OR col = 1;
SELECT count(*) FROM fire_times WHERE fire_grid IS 'J./.F' AND fire_options IS '{}';
.print -- only person_time and step refuse a second person
SELECT group_concat(fire_time), group_concat(leave_by), sum(is_exit) FROM fire_times('JJ.F');
SELECT person_time FROM fire_times('JJ.F');
SELECT step FROM fire_times('Title' || char(10, 10) || 'J.' || char(10) || '.J');
