-- Where would one more fire be worst? No way out comes first, then the least time to spare.
.headers on
.nullvalue trapped
SELECT row, col, fire_slack(fire_set(map, row, col, 'F')) AS may_wait
FROM mazes, fire_times(map)
WHERE name = 'breather' AND tile = '.'
ORDER BY may_wait NULLS FIRST, row, col
LIMIT 8;
