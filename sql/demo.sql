-- The demo: solve every sample maze, then look at one. Needs mazes.sql.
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
