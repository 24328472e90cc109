-- LeetCode 994, from its array: 0 is empty, 1 a fresh orange and 2 a rotten one. Rot spreads as fire
-- does. When is the last orange rotten, or -1 if one stays fresh?
.headers on
WITH inputs(grid) AS (VALUES ('[[1,1,0,2],[0,1,1,1],[1,1,0,1]]'), ('[[2,0,1]]'), ('[[0,0]]'))
SELECT grid, (
  SELECT iif(count(*) > count(fire_time), -1, coalesce(max(fire_time), 0))
  FROM fire_times(grid, '{"wall":"0", "floor":"1", "fire":"2"}') WHERE tile = '1'
) AS answer
FROM inputs;
