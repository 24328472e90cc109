-- Makes the database that a release's dump holds. With that release loaded, from the project's root:
--   sqlite3 -cmd '.load build/fire_escape' <tests/released/make.sql >tests/released/X.Y.Z.sql
-- A dump leaves out generated columns and indexes' entries, so the `stored_` tables hold copies.
.read sql/mazes.sql
CREATE TABLE levels(
  id INTEGER PRIMARY KEY, map CHECK (fire_error(map, options) IS NULL), options,
  minutes AS (fire_escape(map, options)) STORED, slack AS (fire_slack(map, options)));
CREATE INDEX by_route ON levels(fire_route(map, options), slack);
CREATE INDEX by_drawing ON levels(fire_draw(fire_set(map, 1, 1, 'J', options), 2, options));
CREATE VIEW results AS
  SELECT id, minutes, slack, fire_route(map, options) AS route, fire_draw(map, NULL, options) AS overview,
    fire_draw(fire_set(map, 1, 1, 'J', options), 2, options) AS drawing FROM levels;
CREATE VIEW cells AS SELECT id, t.* FROM levels, fire_times(map, options) t WHERE length(map) < 32;
CREATE VIEW cases AS
  SELECT * FROM fire_cases(replace('Round one$2$1 2$J.$$2 1$J$F$0 0', '$', char(13, 10)));

INSERT INTO levels(map) SELECT map FROM mazes;
INSERT INTO levels(map, options) SELECT map, '{"fire_period":3}' FROM mazes WHERE rowid % 3 = 0;
INSERT INTO levels(map, options) VALUES
  ('J..#E/.F.../E....', '{"exit":"E","fire_period":2}'), ('X_*/_J_/XXX', '{"wall":"X","floor":"_","fire":"*"}'),
  ('#J /# F', '{"floor":" "}'), ('["###","#j.","#.f"]', NULL), (x'fffe4a000d000a004600', NULL),
  (replace('Level one$$#;.;#$#;J;F', '$', char(13, 10)), NULL),
  (replace('type octile$height 2$width 3$map$@J.$T.F', '$', char(10)), '{"wall":"@T"}');
CREATE TABLE stored_results AS SELECT * FROM results;
CREATE TABLE stored_cells AS SELECT * FROM cells;
CREATE TABLE stored_cases AS SELECT * FROM cases;
DROP TABLE mazes;
.print -- Written by tests/released/make.sql. Never edit it: every later build must agree with it.
.dump
