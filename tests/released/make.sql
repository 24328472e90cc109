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
-- What release 1.1.0 added.
INSERT INTO levels(map, options)
SELECT replace(replace(map, '.#.', 'm#~'), '##.', '#w1'), json_set(column1, '$.tiles', json(
    '{"m":{"walk":6},"~":{"burn":"never"},"w":{"walk":"never","burn":4},"1":{"ignite":9}}'))
FROM (VALUES ('{"fire_period":2}'), ('{"moves":8,"corner_walls":1}'), ('{"exit":"m","fire_moves":8}'),
    ('{"moves":8,"fire_moves":8,"diagonal_cost":1.5,"person_period":2,"fire_period":4}')),
  fire_mazes(4, '{"rows":7,"cols":9,"walls":30}');
CREATE TABLE sources(source, legend, cols, map AS (fire_import(source, legend, cols)) STORED);
CREATE INDEX by_import ON sources(fire_import(source, legend, cols));
INSERT INTO sources VALUES
  ('[[1,0,2],[1,1,3]]', '{"#":1,".":0,"J":2,"F":3}', NULL), ('[7,0.5,-1,9]', '{"#":{"min":7},"else":"."}', 2),
  (replace('ncols 2$nrows 2$NODATA_value -9999$-9999 1$1e0 2', '$', char(10)), '{"#":-9999,".":1,"J":2}', NULL),
  (replace('wall;floor$"me"', '$', char(13, 10)), '{"#":"wall",".":"floor","J":"me","pad":"#"}', NULL),
  (char(129521, 129485, 10, 11036, 128293), json_object('#', char(129521), 'J', char(129485), 'else', '.'), NULL);
CREATE VIEW imports AS SELECT rowid AS id, fire_import(source, legend, cols) AS map FROM sources;
CREATE VIEW starts AS SELECT id, t.* FROM levels, fire_starts(map, options) t WHERE options LIKE '%tiles%' AND id % 4 = 0;
CREATE VIEW generated AS
  SELECT column1 AS kind, seed, map, fire_draw(map, 3, '{"exit":"E"}') AS crowd
  FROM (VALUES ('rubble'), ('cave'), ('dungeon'), ('maze')),
    fire_mazes(2, '{"rows":13,"cols":21,"people":3,"exits":2,"seed":41,"kind":"' || column1 || '"}');

-- What release 1.2.0 added. Who gets which place in a queue may change, so only the minutes are kept.
CREATE TABLE buildings(id INTEGER PRIMARY KEY, map, options, margin AS (fire_margin(map, options)) STORED);
CREATE INDEX by_margin ON buildings(fire_margin(map, options));
INSERT INTO buildings(map, options)
SELECT replace(replace(replace(replace(map, '...', '.HH'), '#.#', 'a>b'), '##', 'D#'), '.#.', 'Hb.'),
  json_set(column1, '$.exit', 'E', '$.tiles', json('{"H":{"stairs":true,"walk":2},"a":{"link":"b"},"b":{"link":"b"},
    ">":{"leave":"RD+"},"D":{"close":9,"headway":2},"E":{"headway":3}}'))
FROM (VALUES ('{"floors":2,"fire_period":3}'), ('{"floors":4,"moves":8}'), ('{"floors":1,"fire_period":2}')),
  fire_mazes(5, '{"rows":8,"cols":9,"walls":30,"exits":2}');
CREATE VIEW margins AS
  SELECT id, margin, fire_escape(map, options) AS minutes, fire_route(map, options) AS route,
    fire_draw(map, 3, options) AS drawing, CASE id % 5 WHEN 1 THEN fire_array(map, 'leave_by', options) END AS npy
  FROM buildings;
CREATE VIEW crowds AS SELECT id, replace(map, '..', 'JJ') AS map, options FROM buildings;
CREATE VIEW explained AS SELECT id, t.* FROM crowds, fire_explain(map, options) t WHERE id % 2;
CREATE VIEW queues AS
  SELECT id, minutes, count(*) AS people FROM crowds, fire_evacuate(map, options) GROUP BY id, minutes;

CREATE TABLE stored_margins AS SELECT * FROM margins;
CREATE TABLE stored_explained AS SELECT * FROM explained;
CREATE TABLE stored_queues AS SELECT * FROM queues;
CREATE TABLE stored_imports AS SELECT * FROM imports;
CREATE TABLE stored_starts AS SELECT * FROM starts;
CREATE TABLE stored_generated AS SELECT * FROM generated;
CREATE TABLE stored_results AS SELECT * FROM results;
CREATE TABLE stored_cells AS SELECT * FROM cells;
CREATE TABLE stored_cases AS SELECT * FROM cases;
DROP TABLE mazes;
.print -- Written by tests/released/make.sql. Never edit it: every later build must agree with it.
.dump
