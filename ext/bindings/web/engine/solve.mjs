// Asks SQL everything that the page shows about a drawing.
import { trackOf } from "../model/track.mjs";
import { CELLS_SQL, CROWD_SQL, PERSON_SQL, isAlone, routesSql, tableSql } from "./script.mjs";

/** @import { Drawing } from "../model/drawing.mjs" */
/** @import { Database } from "./sqlite.mjs" */

/** @typedef {ReturnType<typeof solve>} Solution */

/**
 * @param {Database} db
 * @param {Drawing} drawing
 */
function solvePerson(db, drawing) {
  const [minutes, slack, route] = /** @type {[number?, number?, string?]} */ (
    db.all(PERSON_SQL)[0].map((value) => value ?? undefined)
  );
  const at = drawing.map.indexOf("J");
  const start = { row: Math.floor(at / (drawing.cols + 1)), col: at % (drawing.cols + 1) };
  const verdict = { people: 1, saved: minutes ? 1 : 0, minutes, slack, route };
  return { verdict, tracks: [trackOf(drawing, start, route)] };
}

/**
 * @param {Database} db
 * @param {Drawing} drawing
 */
function solveCrowd(db, drawing) {
  const [people, saved, minutes, slack] = /** @type {[number, number, number?, number?]} */ (
    db.all(CROWD_SQL)[0].map((value) => value ?? undefined)
  );
  const routes = /** @type {[number, number, string | null][]} */ (db.all(routesSql(drawing)));
  const tracks = routes.map(([row, col, route]) =>
    trackOf(drawing, { row: row - 1, col: col - 1 }, route ?? undefined),
  );
  return { verdict: { people, saved, minutes, slack, route: undefined }, tracks };
}

/**
 * Each column has the cells in reading order, with NaN for NULL.
 * @param {Database} db
 * @param {number} count
 */
function solveCells(db, count) {
  const [fireTime, slack, minutes] = [0, 1, 2].map(() => new Float64Array(count));
  for (const statement of db.statements(CELLS_SQL))
    for (let cell = 0; statement.step(); cell++) {
      fireTime[cell] = statement.number(0);
      slack[cell] = statement.number(1);
      minutes[cell] = statement.number(2);
    }
  return { fireTime, slack, minutes };
}

/** @param {Float64Array} column */
const largestFinite = (column) =>
  column.reduce((most, value) => (value > most && value < Infinity ? value : most), 0);

/**
 * @param {Database} db
 * @param {Drawing} drawing
 */
export function solve(db, drawing) {
  const { rows, cols } = drawing;
  db.all(tableSql(drawing));
  const { verdict, tracks } = isAlone(drawing) ? solvePerson(db, drawing) : solveCrowd(db, drawing);
  const cells = solveCells(db, rows * cols);
  const largest = {
    fireTime: largestFinite(cells.fireTime),
    slack: largestFinite(cells.slack),
    minutes: largestFinite(cells.minutes),
  };
  const lastMinute = Math.max(largest.fireTime, verdict.minutes ?? 0);
  return { rows, cols, verdict, tracks, cells, largest, lastMinute };
}
