-- How do I build a map from a table of cells? Start from an open field of the right size.
.headers off
WITH cells(row, col, tile) AS (VALUES
  (2, 3, '.'), (1, 1, '#'), (2, 2, 'J'), (1, 3, '#'), (3, 2, 'F'),
  (2, 1, '#'), (3, 3, '#'), (1, 2, '#'), (3, 1, '#'))
SELECT fire_draw(fire_set_all(map, row, col, tile))
FROM fire_mazes(1, '{"rows":3, "cols":3, "walls":0, "people":0, "fires":0}'), cells;

-- And from a table of lines? group_concat() keeps a given order only as a window function.
WITH lines(row, line) AS (VALUES (2, '#J.'), (1, '###'), (3, '#F#'))
SELECT group_concat(line, char(10)) OVER (
  ORDER BY row ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING)
FROM lines LIMIT 1;
