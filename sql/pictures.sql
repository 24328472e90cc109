-- The manual's pictures. `make picture` writes each row of the view to its file.
.read sql/mazes.sql
.read sql/recipes/terrain_picture.sql

CREATE TEMP VIEW guide_level AS
SELECT fire_set(fire_set(map, 9, 1, 'D', options), 7, 16, 'k', options) AS map, options
FROM fire_mazes(1, '{"kind":"dungeon", "rows":13, "cols":31, "fires":2, "seed":695}'),
     (SELECT '{"tiles":{"D":{"needs":"k"}, "k":{}}}' AS options);

CREATE TEMP VIEW manual_pictures(file, svg) AS
SELECT 'sql/guide/lost.svg', fire_svg(map, NULL, options) FROM guide_level
UNION ALL
SELECT 'sql/guide/mended.svg', fire_svg(fire_set(map, 8, 16, '#', options), NULL, options) FROM guide_level
UNION ALL
SELECT 'sql/guide/tie.svg', fire_svg(map) FROM fire_mazes(1, '{"kind":"maze", "rows":7, "cols":13, "seed":75}')
UNION ALL
SELECT 'sql/guide/school.svg', fire_animate(readfile('sql/samples/school.txt'), '{"floors": 2, "exit": "E",
  "fire_period": 10, "tiles": {"H": {"stairs": true, "walk": 4, "headway": 3}, "E": {"headway": 2}, "D": {}},
  "labels": {"title": "The school", "unit": "seconds", "scale": 0.385}}')
UNION ALL
SELECT 'sql/terrain.svg', fire_svg(map, NULL, options) FROM terrain
UNION ALL
SELECT 'sql/office.svg', fire_animate(map) FROM mazes WHERE name = 'office'
UNION ALL
SELECT 'sql/floors.svg', fire_svg('
  ###############
  #..F...#.....H#
  #......#......#
  #......#......#
  #H............#
  #......####v###
  ########......#
  E......D......#
  ########......#
  ###############

  ###############
  #.....#......H#
  #.....#.......#
  #.....#.......#
  #H...........a#
  #.....#########
  #######.......#
  #.a.........J.#
  #.....#.......#
  ###############', NULL, '{"floors": 2, "exit": "E", "fire_period": 3, "tiles": {
  "H": {"stairs": true}, "a": {"link": "a"}, "v": {"leave": "D"}, "D": {"close": 40}}}')
UNION ALL
SELECT 'sql/keys.svg', fire_animate('
  #####################
  #k....#.......#...F.#
  #.....#.......#.....#
  ###.###.......###.###
  #.......#####.......#
  #.J.....#...#...#####
  #.......w.c.#...D...E
  #.......#...#...#####
  #####################', '{"exit": "E", "wall": "#w", "fire_period": 6, "budget": 2, "tiles": {
  "k": {}, "D": {"needs": "k"}, "c": {"collect": true}, "w": {"walk": 1, "toll": 1}},
  "labels": {"title": "Level 3: the cellar", "unit": "turns"}}')
UNION ALL
SELECT 'sql/near_miss.svg', fire_svg('
  #####################
  #.....#.......#.....#
  #.J...#.......#...F.#
  #.....#..###..#.....#
  #........#.#..###.###
  #.....#..#.#........#
  ###.###..#.#..###...E
  #.....#..#....#.#...#
  #.....####.####.#####
  #F....#.............#
  #####################', NULL, '{"exit": "E", "fire_period": 4}')
UNION ALL
SELECT 'sql/queue.svg', fire_animate('
  ###########################
  #F......#.................#
  #.......#..J.J.J.J.J.J....#
  #.......#.................#
  #.J.J.J.#..J.J.J.J.J.J....E
  #.......#.................E
  #.J.J.J.#..J.J.J.J.J.J....#
  #.......#.................#
  #.J.J.J.D.................#
  #.......#..J.J.J.J.J.J....#
  #.J.J.J.#.................#
  #.......#.................#
  ###############E###########', '{"exit": "E", "fire_period": 3,
  "tiles": {"E": {"headway": 4}, "D": {"headway": 3}}}');
