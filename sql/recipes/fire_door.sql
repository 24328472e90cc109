-- What is a fire door (D) worth? Open, it is floor. Shut, it holds the fire for 30 minutes.
.headers on
WITH plan(map) AS (VALUES ('
  ###########
  #F..D......
  #...#.###.#
  #####J..#.#
  ###########')),
doors(door, burn) AS (VALUES ('open', 1), ('shut', 30))
SELECT door, fire_slack(map, printf('{"tiles":{"D":{"burn":%d}}}', burn)) AS may_wait
FROM plan, doors;
