-- fire_set. / stands for a line end in what is printed.
.nullvalue NULL
SELECT replace(map, char(10), '/') FROM (
  SELECT fire_set('#J/..', 1, 1, '.') AS map
  UNION ALL SELECT fire_set('#J/..', 2, 2.0, 'f')
  UNION ALL SELECT fire_set('#J/..', 2, 1, 'J')
  UNION ALL SELECT fire_set('#J/..', 1, 2, 'J')
  UNION ALL SELECT fire_set('#J/..', 1, 2, '#')
  UNION ALL SELECT fire_set('#./..', 1, 1, 'J')
  UNION ALL SELECT fire_set('2 2' || char(13, 10) || '#.' || char(13, 10) || '.J' || char(13, 10), 1, 2, 'J')
  UNION ALL SELECT fire_set('@,.', 1, 3, '@', '{"person":"@","floor":".,"}')
  UNION ALL SELECT fire_set('@,.', 1, 3, '@', '{"person":"@","floor":",."}')
  UNION ALL SELECT fire_set('J0', 1, 2, 1, '{"wall":"1","floor":"0"}'));
SELECT fire_set(NULL, 1, 1, '.'), fire_set('J', NULL, 1, '.'), fire_set('J', 1, NULL, '.'), fire_set('J', 1, 1, NULL);

.print -- refused
SELECT fire_set('J.', 2, 1, '.');
SELECT fire_set('J.', 1, 0, '.');
SELECT fire_set('J.', 4294967297, 1, '.');
SELECT fire_set('J.', 1, -1e300, '.');
SELECT fire_set('J.', 1.5, 1, '.');
SELECT fire_set('J.', 1, '1', '.');
SELECT fire_set('J.', 1, 1, 'E');
SELECT fire_set('J.', 1, 1, '..');
SELECT fire_set('J.', 1, 1, '');
SELECT fire_set('J#', 1, 2, 'J', '{"floor":""}');

.print -- beside several people, all but placing the person
SELECT fire_set('J.J', 1, 2, 'F'), fire_set('J.J', 1, 1, '.');
SELECT fire_set('J.J', 1, 2, 'j') IS NULL;

.print -- fire_set_all: it adds people, skips NULLs, and a later row wins
CREATE TABLE edits(r, c, t);
INSERT INTO edits VALUES (1, 2, 'J'), (2, 1, '#'), (2, 1, 'f'), (NULL, 1, '#'), (1, NULL, '#'), (1, 1, NULL);
SELECT replace(fire_set_all('J../...', r, c, t), char(10), '/') FROM edits;
SELECT r, fire_set_all('@,,', 1, c, '*', '{"person":"@","floor":",","fire":"*"}') FROM edits GROUP BY r;
.print -- no rows, only skipped rows, and a NULL grid
SELECT fire_set_all('J.', r, c, t) FROM edits WHERE r = 9;
SELECT fire_set_all('J,.', r, c, t) FROM edits WHERE t IS NULL;
SELECT fire_set_all(NULL, r, c, t) FROM edits;
.print -- refused
SELECT fire_set_all('J.', r, c, t) FROM edits;
SELECT fire_set_all('J.', 1, 'x', t) FROM edits;
SELECT fire_set_all('Jx', r, c, t) FROM edits;
SELECT fire_set_all(CASE r WHEN 1 THEN '../..' ELSE '##/##' END, r, c, t) FROM edits;
SELECT fire_set_all(CASE r WHEN 2 THEN '../..' END, r, c, t) FROM edits;
SELECT fire_set_all('../..', r, c, t, CASE r WHEN 1 THEN '{}' END) FROM edits;
