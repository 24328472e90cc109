-- What do mud, water, a wooden wall, a late fire and diagonal steps do to an escape?
-- The view `terrain` is the example that sql/terrain.svg shows.
DROP VIEW IF EXISTS temp.terrain;
CREATE TEMP VIEW terrain(map, options) AS VALUES ('
  ############
  #F..w......#
  #...w.J.mm.#
  #...#...mm..
  #~~~#...mm.#
  #...#......#
  #.......1..#
  ######.#####', '{
  "wall": "#w", "moves": 8, "corner_walls": 0,
  "tiles": {"m": {"walk": 3}, "~": {"burn": "never"}, "w": {"burn": 4}, "1": {"ignite": 2}}}');

SELECT fire_escape(map, options), fire_route(map, options) FROM terrain;
SELECT fire_draw(map, NULL, options) FROM terrain;
