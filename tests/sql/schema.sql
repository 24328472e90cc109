-- Use in a schema that is not trusted, in a UTF-16 database.
PRAGMA encoding = 'UTF-16le';
PRAGMA trusted_schema = OFF;
.nullvalue NULL
CREATE TABLE levels(
  grid TEXT CHECK (grid IS NULL OR fire_error(grid) IS NULL),
  minutes AS (fire_escape(grid, '{"fire_period":2}')) STORED);
CREATE INDEX by_results ON levels(fire_slack(grid), fire_route(grid), fire_draw(fire_set(grid, 1, 1, '#')));
CREATE VIEW cells AS SELECT levels.rowid AS level, t.* FROM levels LEFT JOIN fire_times(grid) t;
CREATE TABLE log(cases, has_picture, has_version);
CREATE TRIGGER logger AFTER INSERT ON levels BEGIN
  INSERT INTO log SELECT count(*), fire_svg(new.grid) NOT NULL, fire_version() NOT NULL FROM fire_cases(new.grid);
END;
INSERT INTO levels VALUES ('###/#J./##.'), (x'4a0d0a46'), (NULL);
SELECT minutes FROM levels;
SELECT level, count(row), max(tile) FROM cells GROUP BY level;
SELECT * FROM log;
PRAGMA integrity_check;
SELECT fire_error('J█'), fire_error('');
SELECT fire_slack(fire_grid, fire_options) FROM fire_times('J.F', '{"fire_period":2}') WHERE col = 1;
SELECT fire_escape(fire_file) FROM fire_cases('J.');

.print -- every function, its numbers of arguments, and whether an index may hold it
SELECT name, min(narg), max(narg), min(flags & 0x800 > 0) FROM pragma_function_list
WHERE name LIKE 'fire%' GROUP BY name;
SELECT name FROM pragma_module_list WHERE name LIKE 'fire%' ORDER BY name;
