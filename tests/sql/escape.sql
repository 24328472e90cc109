-- The rule, through fire_escape, fire_route and fire_slack. / stands for a line end.
.nullvalue NULL
CREATE TABLE inputs(name, input, options);
INSERT INTO inputs VALUES
  ('only the person', 'J', NULL),
  ('on the edge beside a fire', '#JF/###', NULL),
  ('one step', '###/#J./###', NULL),
  ('a tie goes to the fire', '###/#J./#.F', NULL),
  ('a minute ahead of it', '###/#J./##./##F', NULL),
  ('walled in', '###/#J#/###', NULL),
  ('fire does not cross corners', '###F/#J.#/##.#', NULL),
  ('up before right', '.../.J./...', NULL),
  ('right before down', '###/.J./...', NULL),
  ('down before left', '###/.J#/...', NULL),
  ('dictionary order, not the first turn', '#####/#J..#/#...#/###.#', NULL),
  ('the far door', '#.####/#.J.../#F####', NULL),
  ('a marked exit inside', '...../.J.E./.....', '{"exit":"E"}'),
  ('the edge is no exit then', 'J..#E', '{"exit":"E"}'),
  ('the last door walled up', 'J..', '{"exit":"E"}'),
  ('no symbol for an exit', 'J..', '{"exit":""}'),
  ('marked exits burn', 'J.E.F', '{"exit":"E"}'),
  ('slower fire', 'J.E.F', '{"exit":"E","fire_period":2}'),
  ('slow fire still in the way', 'J....E/##F###', '{"exit":"E","fire_period":2}'),
  ('slow enough', 'J....E/##F###', '{"exit":"E","fire_period":3}');
UPDATE inputs SET input = replace(input, '/', char(10));
SELECT name, fire_escape(input, options), quote(fire_route(input, options)), fire_slack(input, options)
FROM inputs;

.print -- types
SELECT typeof(fire_escape('J')), typeof(fire_route('J')), typeof(fire_slack('J')), typeof(fire_slack('J.F'));
SELECT fire_slack('J') = 9e999, fire_version() GLOB '[0-9]*.[0-9]*.[0-9]*';

.print -- a NULL grid
SELECT fire_escape(NULL), fire_route(NULL), fire_slack(NULL), fire_draw(NULL), fire_svg(NULL);
