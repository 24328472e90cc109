-- UVa 532 (Dungeon Master), from its input file. Every open cell is stairs, and reaching E is enough.
-- fire_cases cannot split this file, since its size lines have three numbers: floors, rows and columns.
.headers off
CREATE TEMP TABLE test_file(file TEXT,
  CONSTRAINT "the file cannot be read" CHECK (file NOT NULL),
  CONSTRAINT "the file must be ASCII, start with a size line and end with 0 0 0" CHECK (
    ltrim(file, char(10, 32)) GLOB '[0-9]*' AND
    replace(char(10) || rtrim(file, char(10, 32)), char(10, 32), char(10)) GLOB '*' || char(10) || '0 0 0'));
WITH
  input(file) AS (VALUES (replace(replace(replace(ltrim(readfile('sql/samples/dungeon.in'), char(0xFEFF)),
    char(13, 10), char(10)), char(13), char(10)), char(9), ' ')))
-- This makes each run of spaces one space.
INSERT INTO test_file SELECT replace(replace(replace(file, ' ', ' ' || char(1)), char(1, 32), ''), char(1), '') FROM input;

WITH
  -- The text as a JSON string, which is then cut into one string for each line.
  quoted(string) AS (SELECT replace(json_quote(file), '\\', '\u005c') FROM test_file),
  lines AS (
    SELECT key, trim(value) AS text, sum(ltrim(value) GLOB '[0-9]*') OVER (ORDER BY key) AS number
    FROM quoted, json_each('[' || replace(string, '\n', '","') || ']')),
  cases AS (
    SELECT DISTINCT number, first_value(text) OVER one_case AS size,
           group_concat(iif(text GLOB '[0-9]*', '', text), char(10)) OVER one_case AS map
    FROM lines WHERE number > 0
    WINDOW one_case AS (PARTITION BY number ORDER BY key ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING)),
  sizes AS (
    SELECT *, CAST(size AS INT) AS floors, ltrim(ltrim(size, '0123456789')) AS rest
    FROM cases WHERE number < (SELECT max(number) FROM lines)),
  -- With a size line of two numbers above it, a map is checked against its size.
  answers AS (
    SELECT number, fire_escape(printf('%d %d%s%s', floors * rest, ltrim(rest, '0123456789'), char(10), map), json_set(
      '{"person":"S", "fire":"", "exit":"E", "tiles":{".":{"stairs":true}, "S":{"stairs":true}, "E":{"stairs":true}}}',
      '$.floors', floors)) - 1 AS minutes
    FROM sizes)
SELECT coalesce('Escaped in ' || minutes || ' minute(s).', 'Trapped!') FROM answers ORDER BY number;
DROP TABLE test_file;
