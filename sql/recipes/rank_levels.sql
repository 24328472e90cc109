-- Which levels are won most narrowly, and which are lost most narrowly, and at which cell? With several
-- people, a level is judged by the one who is worst off. Of equal margins, long routes come first.
.headers on
.nullvalue -
WITH rules(options) AS (VALUES ('{}')),
levels(name, map) AS (
  SELECT name, map FROM mazes
  UNION ALL
  SELECT 'seed ' || seed, map FROM fire_mazes(1000, '{"kind":"dungeon", "rows":24, "cols":40, "fires":2}')),
-- Beside min(), the other columns come from the row that has the minimum.
worst_off AS (
  SELECT name, map, row, col, route, tight_row, tight_col, min(coalesce(margin, -9e999)) AS margin
  FROM rules, levels, fire_explain(map, options) GROUP BY name),
ranked AS (
  SELECT *, iif(margin >= 0, 'won', 'lost') AS outcome,
         row_number() OVER (PARTITION BY margin >= 0 ORDER BY abs(margin), length(route) DESC, name) AS place
  FROM worst_off)
SELECT outcome, name, margin, minutes, tight_row, tight_col
FROM rules, ranked CROSS JOIN fire_starts(map, options) USING (row, col)
WHERE place <= 3 ORDER BY outcome DESC, place;
