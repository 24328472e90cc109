-- Who gets out, by which door, and with how many minutes to spare? Each is taken as if alone.
.headers on
.nullvalue -
WITH level(map) AS (VALUES (coalesce((SELECT map FROM mazes WHERE name = 'office'), ''))),
people(name, r, c) AS (VALUES ('reception', 10, 10), ('archive', 11, 3), ('hall', 7, 9), ('corner desk', 2, 24))
SELECT name, coalesce(minutes, CASE coalesce(tile, '') WHEN '' THEN 'off the map' WHEN '#' THEN 'in a wall' END) AS minutes,
       exit_row, exit_col, slack
FROM level, people LEFT JOIN fire_starts(map) ON row = r AND col = c
ORDER BY name;
