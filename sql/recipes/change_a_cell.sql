-- Which one wall, opened or built, helps most? Which fire matters, and where would one more be worst?
-- This solves the map again for each cell. `margin` is that of the person who is worst off.
-- Only the cell's symbol changes, so it keeps any numbers that a layer gives it.
.headers on
.nullvalue -
WITH level(map, options) AS (VALUES ('
  #############
  #F...J.......
  #######.###.#
  #....J..#..F#
  #############', '{}')),
-- An `aim` of 1 looks for the best outcomes, and -1 for the worst.
changes(change, old, new, aim) AS (VALUES
  ('open a wall', '#', '.', 1), ('build a wall', '.', '#', 1),
  ('put out a fire', 'F', '.', 1), ('start a fire', '.', 'F', -1)),
trials(change, aim, at_row, at_col, changed) AS (
  SELECT 'none', 1, NULL, NULL, map FROM level
  UNION ALL
  SELECT change, aim, row, col, fire_set(map, row, col, new, options)
  FROM level, fire_starts(map, options) CROSS JOIN changes ON tile = old),
-- Someone who is walled in has no margin, which counts as minus infinity.
outcomes AS (
  SELECT change, aim, at_row, at_col, count(CASE WHEN margin >= 0 THEN 1 END) AS saved,
         min(coalesce(margin, -9e999)) AS margin
  FROM level, trials, fire_explain(changed, options)
  GROUP BY change, at_row, at_col)
SELECT change, at_row AS row, at_col AS col, saved, margin FROM (
  SELECT *, row_number() OVER (
    PARTITION BY change ORDER BY aim * saved DESC, aim * margin DESC, at_row, at_col) AS place
  FROM outcomes)
WHERE place <= 2 ORDER BY change <> 'none', change, place;
