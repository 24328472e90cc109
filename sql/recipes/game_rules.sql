-- How do I play by my game's rules? Mud (m) is slow, water (~) is slow and stops the fire, and
-- everyone moves in eight directions. A straight step is 2 minutes, so that a diagonal can be 3.
.headers off
WITH level(map, rules) AS (VALUES ('
  ############
  #J..mm~....E
  #...mm~.####
  #F.....~...#
  ############',
  '{"exit":"E", "moves":8, "fire_moves":8, "corner_walls":0, "diagonal_cost":1.5,
    "person_period":2, "fire_period":4,
    "tiles":{"m":{"walk":6}, "~":{"walk":4, "burn":"never"}}}'))
SELECT printf('%d minutes by %s', fire_escape(map, rules), fire_route(map, rules))
  || char(10) || fire_draw(map, NULL, rules)
FROM level;
