-- How do I solve a folder of map files? fsdir() comes with the sqlite3 shell.
.headers on
.nullvalue IMPOSSIBLE
SELECT name, coalesce(fire_error(data), fire_escape(data)) AS outcome
FROM fsdir('sql/samples/floors')
WHERE data IS NOT NULL
ORDER BY name;
