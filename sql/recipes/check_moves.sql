-- Is a student's string of moves a valid escape? If not, at which move does it fail?
-- Each of U R D L takes a minute, so options that change how the person moves are refused.
.headers on
.nullvalue -
CREATE TEMP TABLE rules(options TEXT,
  CONSTRAINT "the options may give only symbols, fire_period and fire_moves" CHECK (
    json_remove(options, '$.wall', '$.floor', '$.person', '$.fire', '$.exit', '$.fire_period', '$.fire_moves') = '{}'));
INSERT INTO rules VALUES ('{}');

WITH RECURSIVE
  answers(moves) AS (VALUES ('RRUURRDDD'), ('UUU'), ('RUU'), ('RRUU'), ('RRX')),
  level(map) AS (VALUES (coalesce((SELECT map FROM mazes WHERE name = 'long way round'), ''))),
  cells AS (SELECT t.* FROM level, rules, fire_times(map, options) t),
  walk(moves, move, row, col) AS (
    SELECT moves, 0, row, col FROM rules, answers LEFT JOIN cells ON person_time = 0
    UNION ALL
    SELECT moves, move + 1,
      row + CASE substr(moves, move + 1, 1) WHEN 'U' THEN -1 WHEN 'D' THEN 1 WHEN 'L' THEN 0 WHEN 'R' THEN 0 END,
      col + CASE substr(moves, move + 1, 1) WHEN 'L' THEN -1 WHEN 'R' THEN 1 ELSE 0 END
    FROM walk WHERE move < length(moves)),
  verdicts AS (
    SELECT moves, move, CASE
      WHEN moves IS NULL THEN 'no answer'
      WHEN tile IS NULL THEN iif(move = 0, 'the map has no person', 'no move on the map')
      WHEN fire_time <= move THEN 'into the fire'
      WHEN person_time IS NULL THEN 'into a wall'
      WHEN move = length(moves) THEN CASE WHEN is_exit THEN 'valid' ELSE 'stops short of an exit' END
      END AS verdict
    FROM walk LEFT JOIN cells USING (row, col))
SELECT moves, min(move) AS at_move, verdict FROM verdicts WHERE verdict NOT NULL GROUP BY moves;
DROP TABLE rules;
