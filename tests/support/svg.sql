-- Views that take apart the SVGs in the table `pictures`.
CREATE TABLE pictures(name, svg);

CREATE VIEW lines(id, name, number, line) AS
  SELECT pictures.rowid, name, key, value
  FROM pictures, json_each('["' || replace(svg, char(10), '","') || '"]');

CREATE VIEW legends(id, start) AS SELECT id, number FROM lines WHERE line = '<g aria-label=''legend''>';

-- Each <text> and <title>, by the part of the picture that it is in.
CREATE VIEW texts(id, name, part, words) AS
  WITH RECURSIVE pieces(id, name, number, tag, words, rest) AS (
    SELECT id, name, number, NULL, NULL, line FROM lines WHERE line LIKE '%<text%' OR line LIKE '<title>%'
    UNION ALL
    SELECT id, name, number, substr(rest, 1, instr(rest, '>')),
      substr(rest, instr(rest, '>') + 1, instr(substr(rest, instr(rest, '>') + 1) || '<', '<') - 1),
      substr(rest, instr(rest, '>') + instr(substr(rest, instr(rest, '>') + 1) || '<', '<'))
    FROM pieces WHERE rest <> '')
  SELECT id, name,
    CASE WHEN tag = '<title>' THEN 'title' WHEN number > start THEN 'legend'
         WHEN tag LIKE '% x=''0'' y=''44''%' THEN 'heading' WHEN tag LIKE '% x=''0'' y=''66''%' THEN 'subtitle'
         WHEN tag LIKE '% y=''68'' font-size=''16''%' THEN 'clock' ELSE 'cells' END,
    replace(replace(words, '·', '-'), '×', 'x')
  FROM pieces JOIN legends USING (id) WHERE words <> '' ORDER BY id, number, length(rest) DESC LIMIT -1;

CREATE VIEW parts(name, part, words) AS
  SELECT name, part, group_concat(words, '; ') FROM texts GROUP BY id, part ORDER BY id, part DESC;

-- The cells of each tint, with its opacity.
CREATE VIEW tints(name, opacity, runs) AS
  SELECT name, CAST(substr(line, instr(line, 'opacity=') + 9) AS REAL), rtrim(substr(line, instr(line, ' d=''M0 0.5') + 10), '''/>')
  FROM lines WHERE line LIKE '%<path opacity=%';

-- The blue line of each route, and the place of each marker on the map.
CREATE VIEW routes(name, path) AS
  SELECT DISTINCT name, rtrim(substr(line, instr(line, ' d=''') + 4), '''/>') FROM lines
  WHERE line GLOB '<path* d=''M*.5 *.5*' AND line NOT LIKE '%stroke=%';
CREATE VIEW marker_lines(name, kind, x_y, opening) AS
  SELECT name,
    CASE WHEN line LIKE '%M-2-2l4%' THEN 'cut' WHEN line LIKE '%r=''8.4''%' THEN 'tightest'
         WHEN line LIKE '%r=''9.6''%' THEN 'culprit' WHEN line LIKE '%M-6.5 6.5%' THEN 'stairs'
         WHEN line LIKE '%M0-10l8%' THEN 'link' WHEN line LIKE '%M-5 0H7%' THEN 'one way'
         WHEN line LIKE '%M-4 0h8%' THEN 'dead end' WHEN line LIKE '%M-5-7.5H5%' THEN 'door'
         WHEN line LIKE '%''#fff'' d=''M-5-7H5%' THEN 'closed' WHEN line LIKE '%M-5-7H5%' THEN 'closes'
         WHEN line LIKE '%''#fff'' d=''M-5-2.5H5%' THEN 'opens' WHEN line LIKE '%M-5-2.5H5%' THEN 'opened'
         WHEN line LIKE '%M2.2-2H11%' THEN 'key' WHEN line LIKE '%M0-10l3 %' THEN 'to collect'
         WHEN line LIKE '%M-4.5-3v-2%' THEN 'lock' WHEN line LIKE '%M4.5-3v-2%' THEN 'open lock'
         WHEN line LIKE '%M-3.5-8.5h7%' THEN 'toll' WHEN line LIKE '%M-4.5-5.5h9%' THEN 'wait'
         WHEN line LIKE '%r=''9'' fill=''#fff''%' THEN 'delayed' WHEN line LIKE '%width=''14''%' THEN 'other tile'
         WHEN line LIKE '%r=''9.5''%' THEN 'queue' WHEN line LIKE '%r=''5''%' OR line LIKE '%r=''6''%' THEN 'dot'
         WHEN line LIKE '%r=''4.6''%' THEN 'start' WHEN line LIKE '%r=''9''%' THEN 'person'
         WHEN line LIKE '%l7 7m%' THEN 'caught' WHEN line LIKE '%M0-11L%' THEN 'trapped'
         WHEN line LIKE '%r=''8''%' THEN 'late fire' WHEN line LIKE '%M-8-8%' THEN 'exit'
         ELSE 'fire' END,
    substr(line, 1, instr(line, ')') - 1), opening
  FROM (SELECT name, substr(line, 1, instr(line, 'translate(')) AS opening,
          substr(line, instr(line, 'translate(') + 10) AS line FROM lines JOIN legends USING (id)
        WHERE number < start AND line GLOB '*<g transform=''translate(*) scale(*)''><[^/]*');
CREATE VIEW markers AS SELECT name, kind, x_y FROM marker_lines;

-- Each arrow, by the cell that it starts from.
CREATE VIEW arrows(name, kind, x_y) AS
  SELECT name, iif(line LIKE '%dasharray%', 'jump', 'fire'), json_extract(matrix, '$[4]') || ' ' || json_extract(matrix, '$[5]')
  FROM (SELECT *, '[' || replace(substr(line, instr(line, 'matrix(') + 7, instr(line, ')') - instr(line, 'matrix(') - 7), ' ', ',') || ']' AS matrix
        FROM lines WHERE line LIKE '%matrix(%');
