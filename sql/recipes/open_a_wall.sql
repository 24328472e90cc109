-- Which one wall, opened, saves the person?
.headers on
SELECT row, col, fire_escape(fire_set(map, row, col, '.')) AS minutes
FROM mazes, fire_times(map)
WHERE name = 'thin wall' AND tile = '#' AND minutes IS NOT NULL
ORDER BY minutes, row, col;
