-- The demo: solve every sample maze and look at one, then show why a map is lost, floors, keys and queues.
-- Needs mazes.sql.
.mode list
.headers off
.separator " "
.nullvalue IMPOSSIBLE

.print "SELECT name, fire_escape(map) FROM mazes;"
.print
SELECT printf('%-15s', name), fire_escape(map) FROM mazes;

.print
.print "SELECT fire_draw(map) FROM mazes WHERE name = 'office';"
.print
SELECT fire_draw(map) FROM mazes WHERE name = 'office';

.print
.print "-- Why is a map lost?"
.print "SELECT ... FROM mazes, fire_explain(map) WHERE margin < 0;"
.print
SELECT printf('%-15s %d %s short: the fire from (%d,%d) cuts the route %s at (%d,%d)', name,
              -margin, iif(margin = -1, 'minute', 'minutes'), fire_row, fire_col, route, tight_row, tight_col)
FROM mazes, fire_explain(map) WHERE margin < 0;

CREATE TEMP VIEW house(map, options) AS VALUES ('
  ###########
  #H.F#....H#
  #...#.....#
  ######.####

  ###########
  #H..J....H#
  #.........#
  ###########', '{"floors":2, "tiles":{"H":{"stairs":true}}}');

.print
.print "-- Floors: the ground floor comes first, and the move - goes down the stairs."
.print "SELECT fire_route(map, options), fire_draw(map, NULL, options) FROM house;"
.print
SELECT fire_route(map, options) || char(10, 10) || fire_draw(map, NULL, options) FROM house;

CREATE TEMP VIEW vault(map, options) AS VALUES ('
  #########
  #k.J..D.E
  #.#######
  #.F######
  #########', '{"exit":"E", "tiles":{"D":{"needs":"k"}, "k":{}}}');

.print
.print "-- Keys: the door D needs the key k, and the fire is on its way there."
.print "SELECT map FROM vault;"
.print
SELECT fire_draw(map, 0, options) FROM vault;
.print
.print "SELECT fire_route(map, options), fire_slack(map, options) FROM vault;"
.print
SELECT fire_route(map, options), fire_slack(map, options) FROM vault;

CREATE TEMP VIEW hall(map, options) AS VALUES ('
  #########
  #.JJJ...E
  #.JJJ...#
  #F......#
  #########', '{"exit":"E", "fire_period":2, "tiles":{"E":{"headway":3}}}');

.print
.print "-- Queues: the exit lets one person through every 3 minutes, and [2] is a wait of 2."
.print "SELECT map FROM hall;"
.print
SELECT fire_draw(map, 0, options) FROM hall;
.print
.print "SELECT minutes, route FROM hall, fire_evacuate(map, options) ORDER BY minutes NULLS LAST;"
.print
SELECT iif(minutes IS NULL, 'not saved', printf('%2d %s', minutes, route))
FROM hall, fire_evacuate(map, options) ORDER BY minutes NULLS LAST;

DROP VIEW house;
DROP VIEW vault;
DROP VIEW hall;
