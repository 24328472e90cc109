-- How do I solve each level of an LDtk project, from its IntGrid layer?
.headers on
.nullvalue trapped
SELECT json_extract(level.value, '$.identifier') AS level,
       fire_escape(fire_import(json_extract(layer.value, '$.intGridCsv'),
                               '{".":0, "#":1, "J":2, "F":3}',
                               json_extract(layer.value, '$.__cWid'))) AS minutes
FROM json_each(CAST(readfile('sql/samples/tower.ldtk') AS TEXT), '$.levels') AS level,
     json_each(level.value, '$.layerInstances') AS layer
WHERE json_extract(layer.value, '$.__identifier') = 'Collisions';
