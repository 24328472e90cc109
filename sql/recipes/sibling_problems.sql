-- How do I answer other contests' problems of this family? Each is this rule with other options.
.headers off
.nullvalue IMPOSSIBLE

-- Slikar (COCI 2006, BOJ 3055): the den never floods, and reaching it is enough.
SELECT 'Slikar', fire_escape('D..*/.X../..S.',
  '{"person":"S", "fire":"*", "wall":"X", "exit":"D", "tiles":{"D":{"burn":"never"}}}') - 1;

-- Mecho (IOI 2009): the bear takes 3 steps a minute, and the bees never enter his home.
SELECT 'Mecho', fire_slack('TTTTTTT/TMGGGGD/TGTTTTT/TGGGGHT',
  '{"wall":"T", "floor":"G", "person":"M", "fire":"H", "exit":"D", "fire_period":3,
    "tiles":{"D":{"burn":"never"}}}') / 3;

-- Moving AI's octile lengths: eight directions, and no cutting of corners.
SELECT 'octile', fire_escape('J.../.@../...E',
  '{"wall":"@OTW", "floor":".GS", "exit":"E",
    "moves":8, "corner_walls":0, "diagonal_cost":1.414, "person_period":1000}') / 1000.0 - 1;

-- BOJ 1194: go from 0 to any 1, where the keys a to f open the doors A to F. It counts moves, so
-- stepping out does not count.
WITH inputs(grid) AS (VALUES ('b.A.0.a/###B###/1.....1'), ('0.F1/###f'), ('0.C1'))
SELECT 'BOJ 1194', coalesce(fire_escape(grid, '{"person":"0", "exit":"1", "fire":"", "floor":".abcdef", "tiles":{
  "A":{"needs":"a"}, "B":{"needs":"b"}, "C":{"needs":"c"}, "D":{"needs":"d"}, "E":{"needs":"e"}, "F":{"needs":"f"}}}') - 1, -1)
FROM inputs;

-- BOJ 2206: go from the top left to the bottom right, and break at most one wall (1). It counts cells,
-- the first and the last included, as fire_escape does. A map of one cell has no room for both J and E,
-- so this asks fire_starts. For BOJ 14442, which allows K walls, make the budget K.
WITH inputs(grid) AS (VALUES ('01000/01010/01010/00010'), ('011/111/110'), ('0')),
rules(options) AS (VALUES ('{"floor":"0", "wall":"1", "exit":"E", "budget":1, "tiles":{"1":{"walk":1, "toll":1}}}'))
SELECT 'BOJ 2206', coalesce(minutes, -1)
FROM inputs, rules, fire_starts(substr(grid, 1, length(grid) - 1) || 'E', options) WHERE row = 1 AND col = 1;

-- LeetCode 2258: 0 is grass, 1 fire and 2 wall. How long may one wait at the top left and still reach
-- the bottom right? A tie there goes to the person, so it burns a minute late.
WITH inputs(grid) AS (VALUES
  ('[[0,2,0,0,1],[0,2,0,2,2],[0,2,0,0,0],[0,0,2,2,0],[2,0,0,0,0]]'),
  ('[[0,0,0,0,0,0,0,1],[0,2,2,2,2,2,2,2],[0,0,0,0,0,0,0,0]]'),
  ('[[0,1],[0,0]]'),
  ('[[0,2,1],[0,2,2],[0,0,0]]')),
rules(options) AS (VALUES ('{"floor":"0", "fire":"1", "wall":"2", "exit":"E", "tiles":{"E":{"burn":2}}}')),
maps(options, map) AS (
  SELECT options, fire_set(fire_set(grid, 1, 1, 'J', options),
                           json_array_length(grid), json_array_length(grid, '$[0]'), 'E', options)
  FROM inputs, rules)
SELECT 'LeetCode 2258', coalesce(min(fire_slack(map, options), 1000000000), -1) FROM maps;

-- LeetCode 994: 0 is empty, 1 a fresh orange and 2 a rotten one. Rot spreads as fire does. When is the
-- last orange rotten, or -1 if one stays fresh?
WITH inputs(grid) AS (VALUES ('[[1,1,0,2],[0,1,1,1],[1,1,0,1]]'), ('[[2,0,1]]'), ('[[0,0]]'))
SELECT 'LeetCode 994', (
  SELECT iif(count(*) > count(fire_time), -1, coalesce(max(fire_time), 0))
  FROM fire_times(grid, '{"wall":"0", "floor":"1", "fire":"2"}') WHERE tile = '1')
FROM inputs;
