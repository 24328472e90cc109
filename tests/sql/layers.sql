-- Numbers for each cell. / stands for a line end.
.nullvalue NULL
CREATE TABLE inputs(name, input, options);
INSERT INTO inputs VALUES
  ('a layer opens no wall', 'J.#E', '{"exit":"E","layers":{"walk":[2,2,2,2]}}'),
  ('null keeps the tile''s number', 'J..E', '{"exit":"E","layers":{"walk":[[2,null,5,1]]}}'),
  ('never closes a cell', 'J.E/...', '{"exit":"E","layers":{"walk":[[1,"never",1], [1,1,1]]}}'),
  ('any spelling of a number', 'J..E', '{"exit":"E","layers":{"walk":[ 2.0 ,1e1,
     1000000, 1 ]}}'),
  ('one''s own fire times', 'J..E', '{"exit":"E","fire_moves":0,"layers":{"ignite":[null,9,5,null]}}'),
  ('never puts a fire out', 'FJ.E', '{"exit":"E","layers":{"ignite":["never",null,null,null]}}'),
  ('a fire that does not spread stays downstairs', 'FE/J.', '{"floors":2,"exit":"E","fire_moves":0,"tiles":{"F":{"stairs":true},"J":{"stairs":true},".":{"stairs":true},"E":{"stairs":true}}}'),
  ('fuel', 'F.J..E', '{"exit":"E","layers":{"burn":[1,7,1,1,1,1]}}'),
  ('a layer does not dry water', 'F~J.E', '{"exit":"E","tiles":{"~":{"burn":"never"}},"layers":{"burn":[1,1,1,1,1]}}'),
  ('closing', 'J..E', '{"exit":"E","tiles":{".":{"close":1}},"layers":{"close":[null,"never",9,null]}}'),
  ('diagonals', 'J./.E', '{"exit":"E","moves":8,"diagonal_cost":1.5,"person_period":2,"layers":{"walk":[4,6,6,2]}}'),
  ('no layers at all', 'J.', '{"layers":{}}');
SELECT name, fire_escape(input, options), fire_route(input, options), fire_slack(input, options) FROM inputs;

.print -- a layer that does not fit the map
SELECT fire_error('J./..', '{"layers":{' || column1 || '}}') FROM (VALUES
  ('"walk":[1,1,1]'), ('"walk":[[1,1,1,1]]'), ('"close":[[1],[1],[1],[1]]'),
  ('"walk":[1,1,1.5,1]'), ('"burn":[[1,0],[1,1]]'), ('"walk":[1,1000001,1,"x"]'), ('"walk":[1,01,1,1000000000000]'),
  ('"ignite":[0,0,0,-1]'), ('"open":[0,"never",0,0]'), ('"delay":[0,true,0,0]'), ('"walk":[1,1,1,NaN]'),
  ('"walk":["never",1,1,1]'));
SELECT fire_error('J./..', '{"moves":8,"diagonal_cost":1.5,"person_period":2,"layers":{"walk":[2,2,2,3]}}');
SELECT fire_error('J./..', '{"fire_moves":8,"diagonal_cost":1.5,"fire_period":2,"layers":{"walk":[3,3,3,3],"burn":[2,null,5,2]}}');
SELECT fire_set('J.', 1, 2, '#', '{"layers":{"walk":[1]}}');

.print -- bad options
SELECT fire_escape('J.', '{"layers":[1,1]}');
SELECT fire_escape('J.', '{"layers":{"headway":[1,1]}}');
SELECT fire_escape('J.', '{"layers":{"walk":1}}');
SELECT fire_escape('J.', '{"layers":{"walk":[]}}');
SELECT fire_escape('J.', '{"layers":{"walk":[1,1,]}}');
SELECT fire_escape('J.', '{"layers":{"walk":[1,1');
SELECT fire_escape('J.', '{"layers":{"walk":[[1,1],1]}}');
SELECT fire_escape('J.', '{"layers":{"walk":[[1,1] [1,1]]}}');
SELECT fire_escape('J.', '{"layers":{"walk":[[[1,1]]]}}');
SELECT fire_escape('J.', '{"layers":{"walk":[[1,1],[1]]}}');
SELECT fire_escape('J.', '{"layers":{"walk":[1,1],"walk":[1,1]}}');
SELECT fire_escape('J.', '{"moves":0}');

.print -- a fire's own times give its routes, with a layer that is too long to be remembered
CREATE TABLE caves AS SELECT map, json_object('fire_moves', 0, 'layers', json_object('ignite',
  json((SELECT json_group_array(fire_time) FROM fire_times(map))))) options
FROM fire_mazes(4, '{"kind":"cave","rows":300,"cols":300}');
SELECT length(options) > 262144, fire_escape(map), fire_route(map, options) IS fire_route(map),
       (SELECT total(min(leave_by, 1e6)) FROM fire_times(map, options)) = (SELECT total(min(leave_by, 1e6)) FROM fire_times(map))
FROM caves;
