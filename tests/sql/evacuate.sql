-- fire_evacuate. Its plans are held against a plain maximum flow in tests/c/evacuation.c.
.nullvalue -
.headers on
SELECT * FROM fire_evacuate('JJE#J', '{"exit":"E","tiles":{"E":{"headway":3}}}');
.headers off
.print -- starting on a door takes no turn, and nor does leaving the map
SELECT col, minutes, route FROM fire_evacuate('JJ', '{"tiles":{"J":{"headway":9}}}');
.print -- the fire reaches the queue before the third turn
SELECT count(*), count(minutes), max(minutes) FROM fire_evacuate('FJJJE', '{"exit":"E","fire_period":2,"tiles":{"E":{"headway":3,"burn":"never"}}}');
.print -- a long way round is quicker than the queue for one of the three
SELECT minutes, waited, exit_col FROM fire_evacuate('EJJJ.....E', '{"exit":"E","tiles":{"E":{"headway":4}}}') ORDER BY minutes, exit_col;
.print -- the largest headway takes no longer to plan
SELECT max(minutes) FROM fire_evacuate(printf('%.*c', 3000, 'J') || 'E', '{"exit":"E","tiles":{"E":{"headway":1000000}}}');
.print -- the first to come goes first, since the second can wait one turn, though not two
SELECT row, col, minutes, route FROM fire_evacuate('JJ#/.E./#FJ', '{"exit":"E","fire_period":2,"tiles":{"E":{"headway":2,"burn":"never"}}}');
.print -- nobody steps onto a door and back
SELECT count(route), sum(route GLOB '*DU*') FROM fire_evacuate('JE.dd/...JJ/.Jd#./#...d', '{"exit":"E","fire_period":5,"tiles":{"E":{"headway":3,"burn":"never"},"d":{"headway":3}}}');

.print -- a hall of thousands: each of four exits lets someone out at every turn
WITH hall(map) AS (SELECT 'E' || printf('%.*c', 58, 'J') || 'E/' || replace(printf('%.*c', 58, 'x'), 'x', printf('%.*c', 60, 'J') || '/') || 'E' || printf('%.*c', 58, 'J') || 'E')
SELECT count(minutes), max(minutes), count(DISTINCT minutes || ',' || exit_row || ',' || exit_col) FROM hall, fire_evacuate(map, '{"exit":"E","tiles":{"E":{"headway":2}}}');
.print -- a line of 100,000 whose routes have billions of steps in all: to a door, and away from one
SELECT count(minutes), max(minutes) FROM fire_evacuate(printf('%.*c', 100000, 'J') || 'E', '{"exit":"E","tiles":{"E":{"headway":2}}}');
SELECT max(minutes), sum(waited) FROM fire_evacuate('X' || printf('%.*c', 100000, 'J') || '#E', '{"exit":"EX","tiles":{"E":{"headway":2}}}');
.print -- a latecomer who cannot wait goes ahead of a long queue
SELECT col, minutes, waited FROM fire_evacuate('JmcE' || printf('%.*c', 100000, 'J'), '{"exit":"E","tiles":{"E":{"headway":4},"m":{"walk":199998},"c":{"close":200001}}}') WHERE col IN (1, 50003, 50004);
.print -- one route is walked before the rest are swept
SELECT minutes, route FROM fire_evacuate('##K/J#./.../#XE', '{"exit":"EX","person":"JK","tiles":{"E":{"headway":9},"K":{"delay":80}}}');
.print -- a far exit takes over someone from the room of a busy one
SELECT group_concat(minutes) FROM (SELECT minutes FROM fire_evacuate('J###/#.##/##.#/##.#/##K#/#.##/##J#/###./###./##.#/#J#./###./##.#/##J#/##J#/.##./J..#/#J#K/##E./###X', '{"exit":"EX","person":"JK","moves":8,"tiles":{"E":{"headway":2},"K":{"delay":38}}}') ORDER BY 1);
.print -- a cell that opens late lies between a busy door and the exit
SELECT group_concat(minutes) FROM (SELECT minutes FROM fire_evacuate('####K/J#J#J/JJJ#J/JJJKK/JJJKJ/JJKJJ/KJJ##/##.../####d/###../##..#/##.o#/##.E#', '{"exit":"E","person":"JK","tiles":{"d":{"headway":3},"E":{"headway":1},"K":{"delay":14},"o":{"open":85}}}') ORDER BY 1);
.print -- without a headway, each row is as in fire_starts
SELECT count(*), sum(e.minutes IS s.minutes AND e.route IS s.route AND e.exit_row IS s.exit_row AND e.exit_col IS s.exit_col AND coalesce(waited, 0) = 0)
FROM fire_mazes(20, '{"rows":15,"cols":15,"people":30}') m, fire_evacuate(m.map) e, fire_starts(m.map) s WHERE s.row = e.row AND s.col = e.col;
.print -- the other functions ignore a headway
SELECT fire_escape('J.E', options), fire_route('J.E', options) FROM (SELECT '{"exit":"E","tiles":{"E":{"headway":9}}}' options);

.print -- nobody, a NULL grid, and the arguments
SELECT count(*) FROM fire_evacuate('.E', '{"exit":"E","tiles":{"E":{"headway":9}}}');
SELECT count(*) FROM fire_evacuate(NULL);
SELECT fire_grid, fire_options FROM fire_evacuate('J', '{}');
.print -- refused
SELECT * FROM fire_evacuate('JJx');
SELECT * FROM fire_evacuate;
SELECT max(minutes) FROM fire_evacuate(printf('%.*c', 71000, 'J'), '{"tiles":{"J":{"headway":1}}}');
SELECT max(minutes) FROM fire_evacuate(printf('%.*c', 448000, 'J') || 'E', '{"exit":"E","tiles":{"E":{"headway":1}}}');
SELECT count(*) FROM fire_evacuate(printf('J%.*cE', 66999999, '.'), '{"exit":"E","tiles":{"E":{"headway":1}}}');
