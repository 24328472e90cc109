// The SQL behind the board. The page shows this very text, and it also runs in the sqlite3 shell.
import { countTiles } from "../model/drawing.mjs";
import { entriesOf, optionsOf } from "../model/rule.mjs";

/** @import { Drawing } from "../model/drawing.mjs" */

/** About a quarter of a second's worth. */
const MOST_STEPS_FOR_MINUTES = 40_000_000;

/** @param {string} text */
const quote = (text) => `'${text.replaceAll("'", "''")}'`;

/**
 * The text of a broken case has no tiles, whatever letters it holds.
 * @param {Drawing} drawing
 */
export const optionsFor = ({ map, rule, floors, fault }) =>
  optionsOf(rule, fault ? "" : map, floors);

/**
 * Makes the table `drawing`, whose one row has the map and its options.
 * @param {Drawing} drawing
 * @param {string} map  What to write for the map.
 */
export function tableSql(drawing, map = drawing.map) {
  return `DROP TABLE IF EXISTS temp.drawing;
CREATE TEMP TABLE drawing AS SELECT ${quote(`\n${map}`)} AS map,
${quote(optionsFor(drawing))} AS options;`;
}

/** @param {Drawing} drawing */
export const countPeople = (drawing) => countTiles(drawing, "J");

/** @param {Drawing} drawing */
export const hasQueues = ({ map, rule }) =>
  Object.entries(entriesOf(rule)).some(([tile, entry]) => entry?.headway && map.includes(tile));

/** @param {number} people */
export const aloneSql = (people) =>
  people === 1
    ? `-- The verdict.
SELECT fire_escape(map, options) AS minutes, 1 AS people,
       fire_route(map, options) AS route
FROM drawing;`
    : `-- How many get out at each minute.
SELECT minutes, count(*) AS people
FROM drawing, fire_starts(map, options) WHERE tile = 'J'
GROUP BY minutes ORDER BY minutes;`;

/** @param {number} people */
export const queuesSql = (people) => `-- The same, with the waits at doors.
SELECT minutes, count(*) AS people, max(waited)${people === 1 ? ", route" : ""}
FROM drawing, fire_evacuate(map, options)
GROUP BY minutes ORDER BY minutes;`;

export const WHY_SQL = `-- The nearest miss, or else the closest call.
SELECT row, col, margin, tight_row, tight_col,
       fire_row, fire_col, route
FROM drawing, fire_explain(map, options)
WHERE (row, col) = (
  SELECT row, col FROM drawing, fire_explain(map, options)
  WHERE margin < 9e999
  ORDER BY margin >= 0, abs(margin), row, col LIMIT 1);`;

/**
 * With a gate, or anything to hold or pay, the minutes from each cell take a search of their own.
 * @param {Drawing} drawing
 */
function areMinutesSlow(drawing) {
  const { map, rows, cols, rule } = drawing;
  const things = countTiles(drawing, "R") + Number(map.includes("K")) + Number(map.includes("Q"));
  const states = 2 ** things * (map.includes("%") ? rule.budget + 1 : 1);
  return /[GRKQ%]/.test(map) && (rows * cols) ** 2 * states > MOST_STEPS_FOR_MINUTES;
}

/** @param {Drawing} drawing */
export function cellsSql(drawing) {
  const columns = ["fire_time", "slack", ...(areMinutesSlow(drawing) ? [] : ["minutes"])];
  return `-- The fire and the shading, as NumPy arrays.
SELECT ${columns.map((column) => `fire_array(map, '${column}', options)`).join(",\n       ")}
FROM drawing;`;
}

/**
 * The queries that solve a drawing, once it is in its table.
 * @param {Drawing} drawing
 */
export function queriesSql(drawing) {
  const people = countPeople(drawing);
  const queues = hasQueues(drawing) ? [queuesSql(people)] : [];
  return [aloneSql(people), ...queues, WHY_SQL, cellsSql(drawing)].join("\n\n");
}
