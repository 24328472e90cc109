-- How do I build a map from a table of cells, or of lines?
-- A plain group_concat() may join its rows in any order. As a window function it keeps the one given.
.headers off
WITH cells(row, col, tile) AS (VALUES
  (2, 3, '.'), (1, 1, '#'), (2, 2, 'J'), (1, 3, '#'), (3, 2, 'F'),
  (2, 1, '#'), (3, 3, '#'), (1, 2, '#'), (3, 1, '#')),
-- With a table of lines, start here.
lines(row, line) AS (
  SELECT DISTINCT row, group_concat(tile, '') OVER (
    PARTITION BY row ORDER BY col ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING)
  FROM cells),
maps(map) AS (
  SELECT group_concat(line, char(10)) OVER (
    ORDER BY row ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING)
  FROM lines LIMIT 1)
SELECT fire_draw(map) FROM maps;
