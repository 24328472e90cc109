-- Prints a judge's output for a UVa 11624 or BOJ 4179 input file, named by the parameter :file.
-- The parameter :options, if it is set, gives another problem's symbols or rule.
.bail on
.mode list
.headers off

-- readfile() gives NULL for a path that it cannot read, which would pass for a file of no cases.
CREATE TEMP TABLE judge_input(file BLOB, cases INT,
  CONSTRAINT "the parameter :file must name a readable file" CHECK (file IS NOT NULL),
  CONSTRAINT "the file holds no cases, and no count of 0" CHECK (cases > 0 OR instr(file, '0')));
INSERT INTO judge_input SELECT readfile(:file), count(*) FROM fire_cases(readfile(:file));

SELECT coalesce(fire_escape(map, :options), 'IMPOSSIBLE') FROM judge_input, fire_cases(file);
DROP TABLE judge_input;
