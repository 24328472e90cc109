-- Which of 10,000 generated levels make the longest escape with not a minute to spare?
.headers on
SELECT seed, fire_escape(map) AS minutes
FROM fire_mazes(10000, '{"kind":"dungeon", "rows":24, "cols":40, "fires":2}')
WHERE minutes > 40 AND fire_slack(map) = 0
ORDER BY minutes DESC, seed
LIMIT 3;
