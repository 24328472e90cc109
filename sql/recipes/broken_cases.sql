-- Which cases in a test file are broken, and on what line does each start?
-- A line number inside a message counts from the start of its case.
.headers on
SELECT number, line, fire_error(map) AS fault
FROM fire_cases(readfile('sql/samples/broken.in'))
WHERE fault IS NOT NULL;
