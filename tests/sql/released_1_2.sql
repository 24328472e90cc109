-- A database made by release 1.2.0 opens whole, and gives the results that it stored.
.read tests/released/1.2.0.sql
.read tests/released/compare.sql
.print -- the views of what 1.1.0 and that release added, as above
SELECT count(*), (SELECT count(*) FROM imports), (SELECT count(*) FROM (SELECT * FROM stored_imports EXCEPT SELECT * FROM imports)) FROM stored_imports;
SELECT count(*), (SELECT count(*) FROM starts), (SELECT count(*) FROM (SELECT * FROM stored_starts EXCEPT SELECT * FROM starts)) FROM stored_starts;
SELECT count(*), (SELECT count(*) FROM generated), (SELECT count(*) FROM (SELECT * FROM stored_generated EXCEPT SELECT * FROM generated)) FROM stored_generated;
SELECT count(*), (SELECT count(*) FROM margins), (SELECT count(*) FROM (SELECT * FROM stored_margins EXCEPT SELECT * FROM margins)) FROM stored_margins;
SELECT count(*), (SELECT count(*) FROM explained), (SELECT count(*) FROM (SELECT * FROM stored_explained EXCEPT SELECT * FROM explained)) FROM stored_explained;
SELECT count(*), (SELECT count(*) FROM queues), (SELECT count(*) FROM (SELECT * FROM stored_queues EXCEPT SELECT * FROM queues)) FROM stored_queues;
