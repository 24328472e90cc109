-- What if a second fire (2) breaks out at minute 12? It shortens the time to spare, or shuts a way.
.headers on
WITH plan(map) AS (VALUES ('
  ##########################
  #F......................##
  #######################.##
  ...2........J...........##
  ##########################')),
fires(second_fire, ignite) AS (VALUES ('none', '"never"'), ('at minute 12', 12), ('at minute 9', 9))
SELECT second_fire, fire_slack(map, printf('{"tiles":{"2":{"ignite":%s}}}', ignite)) AS may_wait
FROM plan, fires;
