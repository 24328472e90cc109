-- LeetCode 2258, from its array: 0 is grass, 1 fire and 2 wall. How long may one wait at the top
-- left and still reach the bottom right? A tie there goes to the person, so it burns a minute late.
.headers on
WITH inputs(grid) AS (VALUES
  ('[[0,2,0,0,1],[0,2,0,2,2],[0,2,0,0,0],[0,0,2,2,0],[2,0,0,0,0]]'),
  ('[[0,0,0,0,0,0,0,1],[0,2,2,2,2,2,2,2],[0,0,0,0,0,0,0,0]]'),
  ('[[0,1],[0,0]]'),
  ('[[0,2,1],[0,2,2],[0,0,0]]')),
rules(options) AS (VALUES ('{"floor":"0", "fire":"1", "wall":"2", "exit":"E", "tiles":{"E":{"burn":2}}}')),
maps(grid, options, map) AS (
  SELECT grid, options,
         fire_set(fire_set(grid, 1, 1, 'J', options),
                  json_array_length(grid), json_array_length(grid, '$[0]'), 'E', options)
  FROM inputs, rules)
SELECT grid, coalesce(min(fire_slack(map, options), 1000000000), -1) AS answer FROM maps;
