// Asks SQL everything that the page shows about a drawing.
import { CHANGING } from "../model/tiles.mjs";
import { follow, queuesOf, visitsOf, waitOf } from "../model/track.mjs";
import { readPlan } from "./plan.mjs";
import * as script from "./script.mjs";

/** @import { Drawing } from "../model/drawing.mjs" */
/** @import { Track } from "../model/track.mjs" */
/** @import { Database } from "./sqlite.mjs" */

/** @typedef {ReturnType<typeof solve>} Solution */
/** @typedef {{ minutes: number[], totals: number[] }} Curve  How many are out by each minute. */
/**
 * @typedef {object} Verdict
 * @property {number} people
 * @property {Curve} curve
 * @property {string} [route]  Of someone who is alone and gets out.
 * @property {{ curve: Curve, longestWait: number }} [queuing]  Set if anyone may have to wait. Its
 *   curve is how they would fare if nobody did.
 */

/** In a .npy file, the header's length is the two bytes before this. */
const NPY_PREAMBLE = 10;

/**
 * Each value of a query's one row, which are NumPy arrays of doubles.
 * @param {Database} db
 * @param {string} sql
 */
function arraysOf(db, sql) {
  const arrays = [];
  for (const statement of db.statements(sql))
    while (statement.step())
      for (const column of statement.names.keys()) {
        const npy = statement.blob(column);
        const start = NPY_PREAMBLE + npy[NPY_PREAMBLE - 2] + 256 * npy[NPY_PREAMBLE - 1];
        arrays.push(new Float64Array(npy.slice(start).buffer));
      }
  return arrays;
}

/**
 * @param {unknown[][]} rows  Each starts with a minute, or NULL for never, and a count of people.
 * @returns {Curve}
 */
function curveOf(rows) {
  const saved = /** @type {number[][]} */ (rows.filter(([minute]) => minute !== null));
  let total = 0;
  return { minutes: saved.map(([minute]) => minute), totals: saved.map(([, n]) => (total += n)) };
}

/**
 * What script.queuesSql gives, from the paths. A crowd's plan can take minutes, so it is made once.
 * @param {Track[]} plan  Of everyone who gets out, at least.
 */
function sumUp(plan) {
  const outs = Float64Array.from(plan, ({ out }) => out).filter(Number.isFinite);
  const counts = new Map();
  for (const out of outs.sort()) counts.set(out, (counts.get(out) ?? 0) + 1);
  const longestWait = plan.reduce((most, track) => Math.max(most, waitOf(track)), 0);
  return { curve: curveOf([...counts]), longestWait };
}

/**
 * @param {Database} db
 * @param {Drawing} drawing
 * @param {Track[]} plan
 * @returns {Verdict}
 */
function judge(db, drawing, plan) {
  const people = script.countPeople(drawing);
  const rows = db.all(script.aloneSql(people));
  const verdict = { people, curve: curveOf(rows) };
  const routeIn = (/** @type {unknown[][]} */ [row]) =>
    people === 1 ? (/** @type {string | null} */ (row.at(-1)) ?? undefined) : undefined;
  if (!script.hasQueues(drawing)) return { ...verdict, route: routeIn(rows) };

  const { curve, longestWait } = sumUp(plan);
  const route = people === 1 ? routeIn(db.all(script.queuesSql(people))) : undefined;
  return { people, curve, route, queuing: { curve: verdict.curve, longestWait } };
}

/**
 * The nearest miss, or else the closest call. Nothing if nobody's start time matters.
 * @param {Database} db
 * @param {Drawing} drawing
 * @param {Verdict} verdict
 */
function explain(db, drawing, verdict) {
  const [found] = db.all(script.WHY_SQL);
  if (!found) return undefined;
  const [row, col, margin, tightRow, tightCol, fireRow, fireCol] = found.map(Number);
  const [route, tight] = [String(found.at(-1)), { row: tightRow - 1, col: tightCol - 1 }];
  // It has the minutes of someone who sets off on time. They hold up to the tight cell, since a
  // route with no minute to spare there cannot have waited before.
  const track = follow(drawing, { row: row - 1, col: col - 1 }, route, drawing.rule.delay);
  const stop = track.cells.lastIndexOf(tight.row * drawing.cols + tight.col);
  const fire = fireRow ? { row: fireRow - 1, col: fireCol - 1 } : undefined;
  const [late, early] = [route, verdict.route].map((moves) => moves?.replace(/\[\d+\]/g, ""));
  return { margin, isOtherWay: late !== early, track, stop, tight, fire };
}

/** @param {Float64Array} column */
const largestFinite = (column) =>
  column.reduce((most, value) => (value > most && value < Infinity ? value : most), 0);

/**
 * Each column of `cells` is in reading order, with NaN for NULL. `minutes` may be left out.
 * @param {Database} db
 * @param {Drawing} drawing
 */
export function solve(db, drawing) {
  const { map, rows, cols, floors, rule } = drawing;
  db.all(script.tableSql(drawing));
  const { played: tracks, others } = readPlan(db, drawing);
  const plan = [...tracks, ...others];
  const verdict = judge(db, drawing, plan);
  const found = explain(db, drawing, verdict);
  // Time to spare is that of someone who does not queue, but a miss is one in any case.
  const why = found && (found.margin < 0 || !verdict.queuing) ? found : undefined;
  const [fireTime, slack, ...rest] = arraysOf(db, script.cellsSql(drawing));
  const cells = { fireTime, slack, minutes: rest.at(0) };
  const largest = {
    fireTime: largestFinite(fireTime),
    slack: largestFinite(slack),
    minutes: cells.minutes ? largestFinite(cells.minutes) : 0,
  };
  const lastMinute = Math.max(
    largest.fireTime,
    verdict.curve.minutes.at(-1) ?? 0,
    map.includes("C") ? rule.close : 0,
    map.includes("G") ? rule.open : 0,
  );
  const visits = tracks.map((track) => visitsOf(drawing, track, CHANGING));
  const film = { tracks, visits, queues: queuesOf(plan), lastMinute };
  return { rows, cols, floors, verdict, why, cells, largest, ...film };
}
