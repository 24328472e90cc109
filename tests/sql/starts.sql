-- fire_starts. Its numbers are held against the simulation in tests/c/rules.c.
.nullvalue -
.headers on
SELECT * FROM fire_starts('#.####/#J.J../###F##');
.print -- someone in a doorway, a start that is too late, and no hurry
SELECT * FROM fire_starts('E.F#.E', '{"exit":"E"}');
.print -- the nearer door is lost to whoever starts further back
SELECT col, minutes, route FROM fire_starts('E.......E/#F#######', '{"exit":"E","fire_period":2}') WHERE row = 1;
.headers off

.print -- people from a table
CREATE TABLE people(name, r, c);
INSERT INTO people VALUES ('by the door', 2, 2), ('in a wall', 1, 1), ('off the map', 9, 9);
SELECT name, minutes, exit_row, exit_col FROM people LEFT JOIN fire_starts('#.####/#J.J../###F##') ON row = r AND col = c;
.print -- a NULL grid, and the arguments
SELECT count(*) FROM fire_starts(NULL);
SELECT fire_grid, fire_options FROM fire_starts('J', '{}');
.print -- refused
SELECT * FROM fire_starts('JJx');
SELECT * FROM fire_starts;
