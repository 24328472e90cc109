-- Is the nearest exit the safest? `margin` is 1 more than the minutes that the person could wait at an
-- exit. Under the classic rule, that is how many minutes they get there before the fire.
.headers on
.nullvalue -
WITH plan(map, options) AS (VALUES ('
  ####.#######
  #F....J.....
  ############', '{}')),
exits AS (
  SELECT row, col, person_time + minutes AS minutes, leave_by + 1 - person_time AS margin
  FROM plan, fire_times(map, options) JOIN fire_starts(map, options) USING (row, col)
  WHERE is_exit AND person_time <= leave_by),
-- Adding up the way to an exit and the way out of it goes wrong if the way out depends on what came before.
checked AS (
  SELECT fire_escape(map, options) AS best, fire_escape(map, options) IS (SELECT min(minutes) FROM exits) AS adds_up
  FROM plan)
SELECT * FROM (SELECT 'nearest' AS choice, exits.* FROM exits, checked WHERE adds_up ORDER BY minutes, margin DESC LIMIT 1)
UNION ALL
SELECT * FROM (SELECT 'safest', exits.* FROM exits, checked WHERE adds_up ORDER BY margin DESC, minutes LIMIT 1)
UNION ALL
SELECT iif(best IS NULL, 'no way out', 'this recipe cannot follow these options'), NULL, NULL, NULL, NULL
FROM checked WHERE best IS NULL OR NOT adds_up;
