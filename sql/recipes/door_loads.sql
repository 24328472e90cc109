-- How many people pass each door, and what is the longest wait in front of it? A door is all the cells
-- of a tile that is a marked exit, has a headway or opens late, so inner doors and stairs count too.
.headers on
.nullvalue -
WITH hall(map, options) AS (VALUES ('
  ##########C###
  A..JJJJJJ#...#
  A..JJJJJJ#####
  #..JJJJJJ.D..B
  #F........#..#
  ##############', '{"exit":"ABC", "fire_period":5,
  "tiles":{"A":{"headway":4}, "B":{"headway":2}, "C":{"headway":4}, "D":{"headway":4}}}')),
doors(tile, row, col) AS (
  SELECT tile, row, col FROM hall, fire_starts(map, options)
  WHERE instr(json_extract(options, '$.exit'), tile) OR tile IN (
    SELECT key FROM json_each(options, '$.tiles')
    WHERE json_extract(value, '$.headway') <> 'none' OR json_extract(value, '$.open') > 0)),
-- The wait for a cell is spent at the stop before it.
stops AS (
  SELECT start_row || ',' || start_col AS person, row, col,
         lag(waited, 1, 0) OVER (PARTITION BY start_row, start_col ORDER BY stop) AS wait
  FROM hall, fire_paths(map, options))
SELECT tile AS door, count(DISTINCT person) AS people, max(wait) AS longest_wait
FROM doors LEFT JOIN stops USING (row, col) GROUP BY tile
UNION ALL
SELECT 'not saved', count(*) - (SELECT count(DISTINCT person) FROM stops), NULL FROM hall, fire_explain(map, options);
