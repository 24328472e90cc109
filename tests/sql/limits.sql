-- Shapes that would never finish if some step were not linear.
.nullvalue NULL
.print -- one long row, one long column
SELECT fire_escape('E' || printf('%.*c', 2000000, '.') || 'J', '{"exit":"E"}');
SELECT fire_escape('J' || replace(hex(zeroblob(500000)), '00', char(10) || '.') || char(10) || 'E', '{"exit":"E"}');
SELECT length(fire_route('E' || printf('%.*c', 1000000, '.') || 'JF', '{"exit":"E","fire_period":1000}'));
.print -- a long row of cells, and many rows on one line
SELECT fire_slack('J' || replace(hex(zeroblob(300000)), '00', ',.') || ',F');
SELECT fire_slack('J' || replace(hex(zeroblob(300000)), '00', '/.') || '/F');
.print -- megabytes of blank lines, padding and titles
SELECT fire_escape(blanks || 'J' || blanks || '.' || blanks)
FROM (SELECT replace(hex(zeroblob(500000)), '00', ' ' || char(10)) AS blanks);
SELECT fire_escape(printf('%.*c', 1000000, ' ') || 'J' || printf('%.*c', 1000000, ','));
SELECT fire_escape(replace(hex(zeroblob(100000)), '00', 'type' || char(10, 10)) || 'J');
.print -- many cases
SELECT count(*), max(line), sum(fire_escape(map))
FROM fire_cases(replace(hex(zeroblob(200000)), '00', '1 1' || char(10) || 'J' || char(10)));
.print -- many look-ups in one map
CREATE TABLE big AS SELECT 'F' || printf('%.*c', 299, '.') || replace(hex(zeroblob(299)), '00', char(10) || printf('%.*c', 300, '.')) AS map;
WITH RECURSIVE n(i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n WHERE i < 300)
SELECT sum((SELECT fire_time FROM big, fire_times(map) WHERE row = i AND col = i)) FROM n;
.print -- wrappings, arrays and titles between cases
SELECT fire_slack('[["J"' || replace(hex(zeroblob(300000)), '00', ',"\u002e"') || ',"F"]]');
SELECT fire_escape(replace(hex(zeroblob(100000)), '00', 'Level' || char(10, 10)) || 'J.' || char(10, 10) || '..');
SELECT count(*), sum(fire_escape(map))
FROM fire_cases(replace(hex(zeroblob(100000)), '00', 'Case' || char(10) || '1 1' || char(10) || 'J' || char(10)));
.print -- importing one long row, one long column, and with a long legend
SELECT length(fire_import(replace(hex(zeroblob(500000)), '00', '"10",'), '{"#":10}'));
SELECT length(fire_import(replace(hex(zeroblob(500000)), '00', '10' || char(10)), '{"#":10}', 1));
WITH RECURSIVE n(i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n WHERE i < 100000)
SELECT length(replace(fire_import(json_group_array(i), json_object(
  '#', json_group_array(i * 7919 % 100003) FILTER (WHERE i % 2), 'else', '.'), 100000), '.', ''))
FROM n;
