-- Which of a student's answers are wrong, missing or one too many?
.headers on
.nullvalue -
CREATE TEMP TABLE answers(answer TEXT);
.import sql/samples/student.out answers

WITH
  expected AS (
    SELECT number, CAST(coalesce(fire_escape(map), 'IMPOSSIBLE') AS TEXT) AS answer
    FROM fire_cases(readfile('sql/samples/contest.in'))),
  given AS (
    SELECT row_number() OVER (ORDER BY rowid) AS number, trim(answer, char(9, 13, 32)) AS answer
    FROM answers WHERE trim(answer, char(9, 13, 32)) <> '')
SELECT number, expected.answer AS expected, given.answer AS given
FROM (SELECT number FROM expected UNION SELECT number FROM given)
LEFT JOIN expected USING (number)
LEFT JOIN given USING (number)
WHERE expected.answer IS NOT given.answer
ORDER BY number;
DROP TABLE answers;
