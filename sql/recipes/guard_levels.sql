-- How do I keep broken maps out of a table, and find its tight levels without solving them again?
-- Every connection that writes to this table must load the extension.
.headers on
CREATE TEMP TABLE levels(
  name TEXT,
  map  TEXT CONSTRAINT sound_map CHECK (fire_error(map) IS NULL),
  -- Generated columns are worked out before the CHECK, so this one steps around broken maps.
  may_wait AS (CASE WHEN fire_error(map) IS NULL THEN fire_slack(map) END) STORED
);
CREATE INDEX levels_by_wait ON levels(may_wait);

INSERT INTO levels SELECT name, map FROM mazes;
INSERT OR IGNORE INTO levels VALUES ('two players', 'J.J');  -- A plain INSERT would fail.

SELECT count(*) AS kept FROM levels;
SELECT name, may_wait FROM levels WHERE may_wait BETWEEN 1 AND 20 ORDER BY may_wait, name;
DROP TABLE levels;
