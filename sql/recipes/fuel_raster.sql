-- When does a fire reach each fuel in a raster? The table gives each fuel its range of codes, a
-- symbol, and the minutes that the fire takes for a cell of it. Other codes do not burn.
.headers on
WITH fuels(name, symbol, least, most, burn) AS (VALUES
  ('grass', 'g', 101, 109, 1), ('shrub', 's', 141, 149, 3), ('timber', 't', 181, 189, 10)),
setup(legend, options) AS (
  SELECT json_set(json_group_object(symbol, json_object('min', least, 'max', most)), '$.else', '#'),
         json_object('tiles', json_group_object(symbol, json_object('burn', burn)))
  FROM fuels),
scene(map, options) AS (
  SELECT fire_set(fire_import(readfile('sql/samples/fuels.asc'), legend), 1, 1, 'F', options), options
  FROM setup)
SELECT name, count(*) AS cells, min(fire_time) AS first, max(fire_time) AS last
FROM scene, fire_times(map, options) JOIN fuels ON symbol = tile
GROUP BY name ORDER BY first;
