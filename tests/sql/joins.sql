-- Queries from which SQLite would drop rows give the right rows, or say what to change.
CREATE TABLE rules(o, settings);
INSERT INTO rules VALUES ('{"exit":"E"}', '{"rows":5}');

.print -- an argument from a table that must come later
SELECT count(*) FROM fire_times('J.', o) CROSS JOIN rules;
SELECT count(*) FROM fire_starts('J.', o) LEFT JOIN rules;
SELECT count(*) FROM fire_explain('JJ', o) CROSS JOIN rules;
SELECT count(*) FROM fire_evacuate('JJ', o) LEFT JOIN rules;
SELECT count(*) FROM fire_mazes(3, settings) CROSS JOIN rules;
SELECT count(*) FROM fire_cases(o) LEFT JOIN rules;
SELECT fire_options FROM fire_times('J');
.print -- and in the right order
SELECT count(*) FROM rules CROSS JOIN fire_times('J.E', o);
SELECT count(*) FROM rules LEFT JOIN fire_mazes(3, settings);

.print -- a random grid, under an OR of cells from another table
CREATE TABLE points(r, c);
INSERT INTO points VALUES (1, 1), (1, 1), (1, 1);
SELECT count(*) FROM points, fire_times('J./.F' || printf('%.*c', random() & 1023, ' '))
WHERE (row = r AND col = c + 1) OR (row = r + 1 AND col = c);

.print -- SQLite tests the seventeenth condition itself, and the arguments count last
CREATE VIEW picky AS SELECT * FROM fire_times('J./.F' || printf('%.*c', random() & 1023, ' '))
WHERE row > 0 AND row > -1 AND row > -2 AND row > -3 AND row > -4 AND row > -5 AND row > -6 AND row > -7
  AND col > 0 AND col > -1 AND col > -2 AND col > -3 AND col > -4 AND col > -5 AND col > -6;
SELECT count(*) FROM picky;
SELECT count(*) FROM picky WHERE col > 1 AND row > 1;
SELECT count(*) FROM picky WHERE (col > 1 AND row > 1) IS TRUE;

.print -- a blob equals no number, and is greater than all
SELECT count(*) FROM fire_starts('J..') WHERE row = x'0100000000000000';
SELECT count(*) FROM fire_times('J..', NULL) WHERE col IN (1, x'02');
SELECT count(*) FROM fire_cases('J..') WHERE number IS x'01';
SELECT count(*) FROM fire_starts('J..') WHERE minutes < x'01';
SELECT count(*) FROM fire_explain('J..') WHERE row BETWEEN 1 AND x'01';
SELECT count(*) FROM fire_mazes(2) WHERE seed <> x'01';
.print -- looking for blobs leaves a join its plan, though its arguments come from two tables
CREATE TABLE levels AS SELECT 'JJE' AS map;
SELECT count(*) FROM levels, rules, fire_evacuate(map, o) e JOIN fire_starts(map, o) s USING (row, col);
SELECT count(*) FROM levels, rules, fire_starts(map, o) a, fire_starts(map, o) b WHERE a.minutes < b.minutes;
.print -- but the arguments may be blobs
SELECT count(*) FROM fire_times(x'4a2e', x'7b7d') WHERE col > 1;

.print -- a table that is called as a function
SELECT fire_times('J.');
SELECT fire_starts('J.', NULL);
SELECT fire_explain('J.');
SELECT fire_evacuate('J.');
SELECT fire_cases('J.');
SELECT fire_mazes();
