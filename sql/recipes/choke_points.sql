-- Which cells must every escape pass through? Each cell of the route is barred in turn, by a layer in
-- which it closes at minute 0. A wall would not do, since it would stop the fire too.
.headers on
WITH
  rules(options) AS (VALUES ('{}')),
  names(name) AS (VALUES ('courtyard'), ('firewall'), ('office'), ('pincer')),
  levels AS (SELECT name, coalesce(map, '') AS map, options FROM rules, names LEFT JOIN mazes USING (name)),
  -- Options that have no such layer get one that changes nothing.
  layered AS (
    SELECT name, map, max(col) AS cols, min(step) AS start,
      json_insert(options, '$.layers.close', json(json_group_array(NULL))) AS options
    FROM levels, fire_times(map, options) GROUP BY name)
SELECT name, CASE WHEN fire_escape(map, options) IS NULL THEN 'the level cannot be won' ELSE (
  SELECT coalesce(group_concat(printf('(%d,%d)', row, col), ' '), 'none') FROM (
    SELECT row, col FROM fire_times(map, options)
    WHERE CASE WHEN step > start
      THEN fire_escape(map, json_replace(options, '$.layers.close' || iif(json_type(options, '$.layers.close[0]') = 'array',
        printf('[%d][%d]', row - 1, col - 1), printf('[%d]', (row - 1) * cols + col - 1)), 0)) IS NULL END
    ORDER BY step))
  END AS choke_points
FROM layered ORDER BY name;
