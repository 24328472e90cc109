-- Which levels can be solved, and how long may the player wait in each? Tightest first.
.headers on
SELECT name, fire_escape(map) AS minutes, fire_slack(map) AS may_wait
FROM mazes
WHERE minutes IS NOT NULL
ORDER BY may_wait, minutes DESC, name;
