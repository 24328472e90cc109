-- How do I read a Tiled map that is saved as TMX? Its Tile Layer Format must be CSV. For flipped
-- tiles, put the CSV between [ and ], and mask it as tiled_json.sql does.
WITH file(xml) AS (SELECT CAST(readfile('sql/samples/cellar.tmx') AS TEXT)),
layer(xml) AS (SELECT substr(xml, instr(xml, 'name="ground"')) FROM file),
data(xml) AS (SELECT substr(xml, instr(xml, '"csv">') + length('"csv">')) FROM layer)
SELECT fire_draw(fire_import(substr(xml, 1, instr(xml, '</data>') - 1),
                             '{"#":{"min":1,"max":9}, "J":20, "F":30, "else":"."}'))
FROM data;
