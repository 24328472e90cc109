// Lays a route, as SQL gives it, out in space and time, for playing.
import { tileAt } from "./drawing.mjs";
import { walkOf } from "./rule.mjs";

/** @import { Cell, Drawing } from "./drawing.mjs" */

/**
 * @typedef {object} Track  One entry for each cell of the route.
 * @property {Int16Array} rows
 * @property {Int16Array} cols
 * @property {Float64Array} arrivals
 * @property {number} out  The minute of being outside. Infinity for someone who has no way.
 */

/** @type {Record<string, [down: number, right: number]>} */
const MOVES = {
  U: [-1, 0],
  R: [0, 1],
  D: [1, 0],
  L: [0, -1],
  9: [-1, 1],
  3: [1, 1],
  1: [1, -1],
  7: [-1, -1],
};

/**
 * @param {Drawing} drawing
 * @param {Cell} start
 * @param {string | undefined} route
 * @returns {Track}
 */
export function trackOf(drawing, start, route) {
  const moves = route ?? "";
  const [rows, cols] = [start.row, start.col].map((n) => new Int16Array(moves.length + 1).fill(n));
  const arrivals = new Float64Array(moves.length + 1);
  const walk = (/** @type {number} */ step) =>
    walkOf(drawing.rule, tileAt(drawing, { row: rows[step], col: cols[step] }));
  for (let step = 0; step < moves.length; step++) {
    const [down, right] = MOVES[moves[step]];
    rows[step + 1] = rows[step] + down;
    cols[step + 1] = cols[step] + right;
    const cost = down && right ? drawing.rule.diagonal_cost : 1;
    arrivals[step + 1] = arrivals[step] + Math.round(walk(step) * cost);
  }
  const out = route === undefined ? Infinity : arrivals[moves.length] + walk(moves.length);
  return { rows, cols, arrivals, out };
}

/**
 * Where someone is: on the last cell arrived at, and between cells only in the last minute before
 * the next. So at whole minutes it is what fire_draw shows.
 * @param {Track} track
 * @param {number} minute
 * @returns {Cell | undefined}  Nothing once outside.
 */
export function placeAt({ rows, cols, arrivals, out }, minute) {
  if (minute >= out) return undefined;
  let step = 0;
  for (let after = arrivals.length; after - step > 1;) {
    const middle = (step + after) >> 1;
    if (arrivals[middle] <= minute) step = middle;
    else after = middle;
  }
  const next = Math.min(step + 1, arrivals.length - 1);
  const part = Math.max(0, minute - arrivals[next] + 1);
  return {
    row: rows[step] + part * (rows[next] - rows[step]),
    col: cols[step] + part * (cols[next] - cols[step]),
  };
}
