-- Is the nearest exit the safest? `margin` is 1 more than the minutes that the person could wait at an
-- exit. Under the classic rule, that is how many minutes they get there before the fire.
.headers on
.nullvalue -
WITH plan(map, options) AS (VALUES ('
  ####.#######
  #F....J.....
  ############', '{}')),
-- With no delays, the `minutes` of an exit are those of stepping out through it.
prompt(prompt_options) AS (
  SELECT json_set(options, '$.layers.delay', json(json_group_array(0))) FROM plan, fire_starts(map, options)),
exits AS (
  SELECT row, col, person_time + minutes AS minutes, leave_by + 1 - person_time AS margin
  FROM plan, prompt, fire_times(map, options) JOIN fire_starts(map, prompt_options) USING (row, col)
  WHERE is_exit AND person_time <= leave_by),
obstacle(why) AS (
  SELECT CASE
    WHEN fire_escape(map, options) IS NULL THEN 'no way out'
    WHEN EXISTS (SELECT 1 FROM json_each(options, '$.tiles') WHERE json_extract(value, '$.collect'))
      THEN 'this recipe cannot follow things to collect' END
  FROM plan)
SELECT * FROM (SELECT 'nearest' AS choice, exits.* FROM exits, obstacle WHERE why IS NULL ORDER BY minutes, margin DESC LIMIT 1)
UNION ALL
SELECT * FROM (SELECT 'safest', exits.* FROM exits, obstacle WHERE why IS NULL ORDER BY margin DESC, minutes LIMIT 1)
UNION ALL
SELECT why, NULL, NULL, NULL, NULL FROM obstacle WHERE why NOT NULL;
