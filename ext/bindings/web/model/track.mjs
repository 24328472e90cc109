// People's timed paths: where each is, and who waits, at a minute.
import { tileAt } from "./drawing.mjs";
import { entriesOf } from "./rule.mjs";

/** @import { Cell, Drawing } from "./drawing.mjs" */

/**
 * @typedef {object} Track  One entry for each stop.
 * @property {number[]} cells  Numbered in reading order, from 0.
 * @property {number[]} arrivals  The first is the minute of setting off.
 * @property {number[]} departures  When the wait ends and the next step begins.
 * @property {number} out  The minute of being outside. Infinity for someone who has no way.
 */
/** @typedef {{ cell: number, joins: Float64Array, leaves: Float64Array }} Queue  Both sorted. */

/** @type {(track: Track, cell: number, arrival: number, waited?: number) => void} */
export function addStop({ cells, arrivals, departures }, cell, arrival, waited = 0) {
  cells.push(cell);
  arrivals.push(arrival);
  departures.push(arrival + waited);
}

/** @type {Record<string, [down: number, right: number, up?: number]>} */
const MOVES = {
  U: [-1, 0],
  R: [0, 1],
  D: [1, 0],
  L: [0, -1],
  9: [-1, 1],
  3: [1, 1],
  1: [1, -1],
  7: [-1, -1],
  "+": [0, 0, 1],
  "-": [0, 0, -1],
};

/**
 * The track of a route that SQL gives only as text, for someone who sets off at `minute`.
 * @param {Drawing} drawing
 * @param {Cell} start
 * @param {string} route
 * @param {number} minute
 * @returns {Track}
 */
export function follow(drawing, { row, col }, route, minute) {
  const { rows, cols, floors, rule } = drawing;
  const entries = entriesOf(rule);
  const walk = () => Number(entries[tileAt(drawing, { row, col })]?.walk ?? rule.person_period);
  const track = { cells: [row * cols + col], arrivals: [minute], departures: [minute], out: 0 };
  for (const [move, wait, toRow, toCol] of route.matchAll(/\[(\d+)\]|\((\d+),(\d+)\)|./g)) {
    if (wait) {
      track.departures[track.cells.length - 1] = minute += Number(wait);
      continue;
    }
    const [down, right, up = 0] = MOVES[move] ?? [Number(toRow) - 1 - row, Number(toCol) - 1 - col];
    minute += Math.round(walk() * (/^\d/.test(move) ? rule.diagonal_cost : 1));
    [row, col] = [row + down + (up * rows) / floors, col + right];
    addStop(track, row * cols + col, minute);
  }
  return { ...track, out: minute + walk() };
}

/**
 * @param {ArrayLike<number>} minutes  Sorted.
 * @param {number} minute
 */
export function countUpTo(minutes, minute) {
  let count = 0;
  for (let most = minutes.length; count < most;) {
    const middle = (count + most) >> 1;
    if (minutes[middle] <= minute) count = middle + 1;
    else most = middle;
  }
  return count;
}

/**
 * Where someone is: on the last cell arrived at, and part of the way to the next only in the last
 * minute before it. So at whole minutes it is what fire_draw shows. Nothing once outside.
 * @param {Track} track
 * @param {number} minute
 */
export function placeAt({ cells, arrivals, departures, out }, minute) {
  if (minute >= out) return undefined;
  const stop = Math.max(0, countUpTo(arrivals, minute) - 1);
  const isWaiting = minute < departures[stop];
  if (stop === cells.length - 1) return { from: cells[stop], to: cells[stop], part: 0, isWaiting };
  const part = Math.max(0, minute - arrivals[stop + 1] + 1);
  return { from: cells[stop], to: cells[stop + 1], part, isWaiting };
}

/**
 * The minute at which a track first comes to each cell that has one of some tiles.
 * @param {Drawing} drawing
 * @param {Track} track
 * @param {string} tiles
 */
export function visitsOf({ map, cols }, { cells, arrivals }, tiles) {
  /** @type {Map<number, { tile: string, minute: number }>} */
  const visits = new Map();
  cells.forEach((cell, stop) => {
    const tile = map[cell + Math.floor(cell / cols)];
    if (tiles.includes(tile) && !visits.has(cell))
      visits.set(cell, { tile, minute: arrivals[stop] });
  });
  return visits;
}

/** @param {Track} track  Gives all the minutes spent waiting. */
export const waitOf = ({ arrivals, departures }) =>
  departures.reduce((sum, departure, stop) => sum + departure - arrivals[stop], 0);

/**
 * One for each cell on which someone waits.
 * @param {Track[]} tracks
 * @returns {Queue[]}
 */
export function queuesOf(tracks) {
  /** @type {Map<number, { joins: number[], leaves: number[] }>} */
  const waits = new Map();
  for (const { cells, arrivals, departures } of tracks)
    cells.forEach((cell, stop) => {
      if (departures[stop] === arrivals[stop]) return;
      const here = waits.get(cell) ?? { joins: [], leaves: [] };
      here.joins.push(arrivals[stop]);
      here.leaves.push(departures[stop]);
      waits.set(cell, here);
    });
  return [...waits].map(([cell, { joins, leaves }]) => ({
    cell,
    joins: Float64Array.from(joins).sort(),
    leaves: Float64Array.from(leaves).sort(),
  }));
}

/**
 * @param {Queue} queue
 * @param {number} minute
 */
export const lengthAt = ({ joins, leaves }, minute) =>
  countUpTo(joins, minute) - countUpTo(leaves, minute);
