-- How do I go from a plan in metres to an evacuation in seconds? The plan is rectangles, each drawn over
-- those before it, and the rest is wall. A cell is half a metre wide, and J puts a person on each.
.headers on
.nullvalue -
CREATE TEMP TABLE plan_parts(name TEXT, tile TEXT NOT NULL, x REAL, y REAL, width REAL, depth REAL,
  CONSTRAINT "a tile must be one symbol" CHECK (length(tile) = 1),
  CONSTRAINT "every measure must be a number, such as 1.5" CHECK (
    typeof(x) || typeof(y) || typeof(width) || typeof(depth) = 'realrealrealreal'),
  CONSTRAINT "every measure must be a multiple of half a metre" CHECK (
    2 * x = round(2 * x) AND 2 * y = round(2 * y) AND 2 * width = round(2 * width) AND 2 * depth = round(2 * depth)),
  CONSTRAINT "x and y may not be negative, and a part must have an area" CHECK (min(x, y) >= 0 AND min(width, depth) > 0));
INSERT INTO plan_parts VALUES
  ('hall',     '.',  0.5, 0.5, 12,   8),
  ('audience', 'J',  4,   2,    5,   4),
  ('door',     'E', 12.5, 4,    0.5, 1),
  ('fire',     'F',  0.5, 0.5,  0.5, 0.5);

WITH RECURSIVE
  -- In metres a second, and for a door in people a second for each metre of its width.
  -- The fire's speed may be from 0.01 to 4 times that of walking. For no fire, leave its part out above.
  speeds(walking, fire, door) AS (VALUES (1.3, 0.1, 1.3)),
  -- A straight step is 10 of the extension's "minutes", so that a diagonal can be 14. The fire's time
  -- for a cell is rounded to a multiple of 5 of them, so that its diagonal is whole too.
  rules(seconds_per_minute, options) AS (
    SELECT 0.5 / walking / 10, json_set(
      '{"exit":"E", "person_period":10, "moves":8, "fire_moves":8, "diagonal_cost":1.4, "corner_walls":0}',
      '$.fire_period', 5 * round(2.0 * walking / fire), '$.tiles.E.headway', round(10 * walking / (door * 0.5 * 0.5)))
    FROM speeds),
  size(rows, cols) AS (SELECT 2 * max(y + depth), 2 * max(x + width) FROM plan_parts),
  numbers(row) AS (VALUES (1) UNION ALL SELECT row + 1 FROM numbers, size WHERE row < rows),
  -- Each row starts as wall, and each step draws the next part that crosses it.
  drafts(row, part, line) AS (
    SELECT row, 0, printf('%.*c', cols, '#') FROM numbers, size
    UNION ALL
    SELECT row, plan_parts.rowid,
           substr(line, 1, 2 * x) || printf('%.*c', 2 * width, tile) || substr(line, 2 * (x + width) + 1)
    FROM drafts JOIN plan_parts ON plan_parts.rowid = (
      SELECT min(rowid) FROM plan_parts WHERE rowid > part AND row > 2 * y AND row <= 2 * (y + depth))),
  lines AS (SELECT row, line, max(part) FROM drafts GROUP BY row HAVING EXISTS (SELECT 1 FROM plan_parts)),
  -- group_concat() keeps a given order only as a window function.
  plan(map) AS (
    SELECT group_concat(line, char(10)) OVER (ORDER BY row ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING)
    FROM lines LIMIT 1)
SELECT count(*) AS people, count(minutes) AS saved,
       round(max(minutes) * seconds_per_minute, 1) AS seconds,
       round(max(waited) * seconds_per_minute, 1) AS longest_wait
FROM plan, rules, fire_evacuate(map, options);
DROP TABLE plan_parts;
