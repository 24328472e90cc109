-- fire_cases. In `input`, $ stands for LF and % for CR.
.nullvalue NULL
CREATE TABLE inputs(name, input);
INSERT INTO inputs VALUES
  ('with a count', '2$1 2$J.$2 1$J$F$'),
  ('without', '1 2$J.'),
  ('CRLF, blank lines and padding', char(65279) || '%$ 2 %$%$1 2 %$ J.%$%$1 1%J%$%$'),
  ('titles', 'Round one$1$Case list$1 1$J'),
  ('saved from a spreadsheet', '2,,$,,$1,3,$#,J,.$1,2,$J,.,'),
  ('ended by 0 0', '1 1$J$0 0$ $'),
  ('0 0 in the middle', '0 0$1 1$J'),
  ('0 1 is a case', '0 1'),
  ('broken cases', '2$2 2$J.$1 1$x'),
  ('split at blank lines', '$J.$..$ $$.J'),
  ('a title for each', 'Case 1:$1 2$J.$Case 2:$$7 1$J......$$Case 3:$of three$1 1$J$The end'),
  ('titles in a spreadsheet', '1,3,$#,J,.$,,$Case 2:,,$,,$2,1,$J,,$,,$.,,$Case 3:$1,1$J'),
  ('a title after too few rows', '2 2$J.$Case 2:$1 1$J'),
  ('a row too many is no title', '1 4$#J.#$#xx#$1 1$J'),
  ('rows of letters', '2 3$abc$abJ$1 1$Note'),
  ('a title above rows of letters', '2 3$xyz$$abc$abJ$1 1$J'),
  ('a title and no rows', '1 1$Case 2:$1 1$J'),
  ('a title below a stray line', '1 2$J.$x$Case 2:$1 1$J'),
  ('titles below spaced rows', '2 2$ J.$$ ..$Case 2:$1 2$J,.,.$Case 3:'),
  ('a size as wide as its fence', '```$1 1$J$```'), ('an empty fence', '```$```'),
  ('a last row of spaces', '2 2$J $  '),
  ('titles as wide as rows', '1 2$ab$Case 2:'),
  ('in a fence', '```$1 1$J$1 1$J$```'), ('unsized in a fence', '```$J.$$.J$```'),
  ('one map in a fence', '```$.J.$```'), ('Ctrl-Z', '1 1%$J%$' || char(26)),
  ('nothing', ''), ('white space', ' $$'), ('a count of none', '0$'), ('only the end', '0 0'), ('NULL', NULL);
UPDATE inputs SET input = replace(replace(input, '$', char(10)), '%', char(13));
INSERT INTO inputs VALUES ('UTF-16', x'fffe3100200031000d000a004a00');
SELECT name, number, line, replace(map, char(10), '$'), map IS NULL OR fire_error(map) IS NULL
FROM inputs LEFT JOIN fire_cases(input);

.print -- one case by its number, and two files in one OR
SELECT map FROM fire_cases('J.' || char(10, 10) || '.J') WHERE number = 2;
SELECT count(*) FROM fire_cases WHERE (fire_file = 'J.' AND number = 1) OR (fire_file = '.J' AND number = 1);

.print -- refused
SELECT * FROM fire_cases('3' || char(10) || '1 1' || char(10) || 'J') LIMIT 1;
SELECT * FROM fire_cases('3');
SELECT * FROM fire_cases('J.' || char(10) || '1 1' || char(10) || 'J');
SELECT * FROM fire_cases('1' || char(10) || '1' || char(10) || '1 1');
SELECT * FROM fire_cases(x'fffe31');
SELECT * FROM fire_cases(replace('#J$  $##', '$', char(10)));
SELECT * FROM fire_cases(replace('  $#J', '$', char(10)));
