-- From which cells does nobody get out, even by leaving at once?
.headers on
SELECT row, col, tile, fire_time
FROM mazes, fire_starts(map)
WHERE name = 'photo finish' AND tile NOT IN ('#', 'F') AND minutes IS NULL;
