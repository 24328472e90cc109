-- How do I use my game's symbols, its doors and its slower fire?
.headers on
.nullvalue trapped
WITH level(map) AS (VALUES ('
  TTTTTTTTTTT
  T@,,,.....D
  T~~~~~.~~~T
  T~~~~~^~~~T')),
speeds(period) AS (VALUES (1), (2), (3), (4))
SELECT period, fire_escape(map, printf(
  '{"wall":"T~", "floor":".,", "person":"@", "fire":"^", "exit":"D", "fire_period":%d}', period)
) AS minutes
FROM level, speeds;
