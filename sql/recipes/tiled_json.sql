-- How do I read a Tiled map that is saved as JSON? Tiled notes a flipped or turned tile in the top
-- four bits of its number, so those are masked off first.
WITH layers(layer) AS (
  SELECT value FROM json_each(CAST(readfile('sql/samples/cellar.tmj') AS TEXT), '$.layers')
  WHERE json_extract(value, '$.name') = 'ground'),
maps(map) AS (
  SELECT fire_import(
    (SELECT json_group_array(value & 0x0FFFFFFF) FROM json_each(layer, '$.data')),
    '{"#":{"min":1,"max":9}, "J":20, "F":30, "else":"."}',
    json_extract(layer, '$.width'))
  FROM layers)
SELECT fire_draw(map) FROM maps;
