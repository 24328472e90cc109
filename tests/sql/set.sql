-- fire_set. / stands for a line end in what is printed.
.nullvalue NULL
SELECT replace(map, char(10), '/') FROM (
  SELECT fire_set('#J/..', 1, 1, '.') AS map
  UNION ALL SELECT fire_set('#J/..', 2, 2.0, 'f')
  UNION ALL SELECT fire_set('#J/..', 2, 1, 'J')
  UNION ALL SELECT fire_set('#J/..', 1, 2, 'J')
  UNION ALL SELECT fire_set('#J/..', 1, 2, '#')
  UNION ALL SELECT fire_set('#./..', 1, 1, 'J')
  UNION ALL SELECT fire_set('2 2' || char(13, 10) || '#.' || char(13, 10) || '.J' || char(13, 10), 1, 2, 'J')
  UNION ALL SELECT fire_set('@,.', 1, 3, '@', '{"person":"@","floor":".,"}')
  UNION ALL SELECT fire_set('@,.', 1, 3, '@', '{"person":"@","floor":",."}')
  UNION ALL SELECT fire_set('J0', 1, 2, 1, '{"wall":"1","floor":"0"}'));
SELECT fire_set(NULL, 1, 1, '.'), fire_set('J', NULL, 1, '.'), fire_set('J', 1, NULL, '.'), fire_set('J', 1, 1, NULL);

.print -- refused
SELECT fire_set('J.', 2, 1, '.');
SELECT fire_set('J.', 1, 0, '.');
SELECT fire_set('J.', 4294967297, 1, '.');
SELECT fire_set('J.', 1, -1e300, '.');
SELECT fire_set('J.', 1.5, 1, '.');
SELECT fire_set('J.', 1, '1', '.');
SELECT fire_set('J.', 1, 1, 'E');
SELECT fire_set('J.', 1, 1, '..');
SELECT fire_set('J.', 1, 1, '');
SELECT fire_set('J#', 1, 2, 'J', '{"floor":""}');
