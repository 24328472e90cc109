-- How do I write a table of maps as a contest's test files, with their answers? UVa 11624 has all the
-- cases in one file, under their count, and BOJ 4179 has a file for each. They go to build/contest.
.headers on
CREATE TEMP TABLE test_cases(number INTEGER PRIMARY KEY, map TEXT, answer TEXT,
  cols AS (instr(map || char(10), char(10)) - 1),
  rows AS ((length(map) + 1) / (cols + 1)),
  input AS (printf('%d %d', rows, cols) || char(10) || map || char(10)),
  output AS (coalesce(answer, 'IMPOSSIBLE') || char(10)),
  CONSTRAINT "a map is NULL" CHECK (map NOT NULL),
  CONSTRAINT "a map may have at most 1000 rows and 1000 columns" CHECK (max(rows, cols) <= 1000));
CREATE TEMP TABLE test_files(name TEXT, content TEXT,
  CONSTRAINT "there are no maps to write" CHECK (content NOT NULL));

-- At minute 0, fire_draw gives the bare rows of a map in any form.
INSERT INTO test_cases(map, answer)
SELECT fire_draw(map, 0), fire_escape(map)
FROM (SELECT coalesce(map, '') AS map FROM (VALUES ('doorstep'), ('photo finish')) LEFT JOIN mazes ON name = column1);

WITH uva(input, output) AS (
  SELECT count(*) OVER cases || char(10) || group_concat(input, '') OVER cases, group_concat(output, '') OVER cases
  FROM test_cases
  WINDOW cases AS (ORDER BY number ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING)
  LIMIT 1)
INSERT INTO test_files
VALUES ('uva.in', (SELECT input FROM uva)), ('uva.out', (SELECT output FROM uva))
UNION ALL SELECT printf('boj%d.in', number), input FROM test_cases
UNION ALL SELECT printf('boj%d.out', number), output FROM test_cases;

-- Given a mode, here rw-r--r--, writefile() raises an error if it fails.
SELECT name, writefile('build/contest/' || name, content, 0x1A4) AS bytes FROM test_files;
DROP TABLE test_cases;
DROP TABLE test_files;
