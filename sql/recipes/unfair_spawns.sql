-- Which spawn points are unfair: doomed, or half as far again from safety as the best in their level?
.headers on
.nullvalue doomed
SELECT seed, row, col, minutes, best FROM (
  SELECT seed, row, col, minutes, min(minutes) OVER (PARTITION BY seed) AS best
  FROM fire_mazes(2, '{"kind":"dungeon", "people":4}'), fire_starts(map)
  WHERE tile = 'J')
WHERE minutes IS NULL OR minutes > 1.5 * best
ORDER BY seed, row, col;
