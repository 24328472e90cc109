-- How much floor does each door serve, and how long does its farthest user take alone?
.headers on
.nullvalue none
CREATE TEMP VIEW floor_cells AS
WITH level(map) AS (VALUES (coalesce((SELECT map FROM mazes WHERE name = 'pincer'), '')))
SELECT starts.* FROM level, fire_starts(map) starts WHERE tile NOT IN ('#', 'F');

SELECT exit_row, exit_col, count(*) AS cells, max(minutes) AS slowest
FROM floor_cells GROUP BY exit_row, exit_col;

-- From which cells does nobody get out, even by leaving at once?
SELECT row, col, fire_time FROM floor_cells WHERE minutes IS NULL;
DROP VIEW floor_cells;
