// Reads everyone's timed path from fire_paths, or as much of it as the page can use.
import { addStop } from "../model/track.mjs";
import { countPeople, hasQueues, optionsFor } from "./script.mjs";

/** @import { Drawing } from "../model/drawing.mjs" */
/** @import { Track } from "../model/track.mjs" */
/** @import { Database } from "./sqlite.mjs" */

/** A route may cover half the map, so the larger the map, the fewer of a crowd are played. */
const ROUTE_CELLS = 10_000_000;
const MOST_PLAYED = 200;

const PATHS_SQL = `SELECT stop, departure, waited, arrival, (row - 1) * :cols + col - 1,
  (start_row - 1) * :cols + start_col - 1 FROM fire_paths(:map, :options)`;

/**
 * The cells of a random sample of the people. The seed is fixed, so a map always gets the same.
 * @param {Drawing} drawing
 */
function sampleOf(drawing) {
  const { map, rows, cols } = drawing;
  const most = Math.min(MOST_PLAYED, Math.floor(ROUTE_CELLS / (rows * cols)));
  const cells = [];
  let [left, seed] = [countPeople(drawing), 1];
  for (let at = map.indexOf("J"); at >= 0; at = map.indexOf("J", at + 1), left--) {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    if ((seed / 2 ** 32) * left < most - cells.length) cells.push(at - Math.floor(at / (cols + 1)));
  }
  return cells;
}

/**
 * The map with no people but those on some cells.
 * @param {Drawing} drawing
 * @param {number[]} cells
 */
function withOnly({ map, cols }, cells) {
  const bytes = new TextEncoder().encode(map.replaceAll("J", "."));
  for (const cell of cells) bytes[cell + Math.floor(cell / cols)] = "J".charCodeAt(0);
  return bytes;
}

/**
 * `played` has the whole tracks of a sample. Where people may wait, `others` has the rest of those
 * who get out, with only the stops at which they do. Elsewhere nobody holds anyone up, so the rest
 * are taken off the map and cost nothing.
 * @param {Database} db
 * @param {Drawing} drawing
 */
export function readPlan(db, drawing) {
  const sample = sampleOf(drawing);
  const mayWait = hasQueues(drawing) || drawing.map.includes("G");
  const map = mayWait ? drawing.map : withOnly(drawing, sample);
  /** @returns {Track} */
  const blank = () => ({ cells: [], arrivals: [], departures: [], out: Infinity });
  const played = new Map(sample.map((cell) => [cell, blank()]));
  const others = [];
  let [track, isPlayed] = [blank(), false];
  const bindings = { map, options: optionsFor(drawing), cols: String(drawing.cols) };
  for (const stops of db.statements(PATHS_SQL, bindings))
    while (stops.step()) {
      if (stops.number(0) === 1) {
        isPlayed = played.has(stops.number(5));
        track = played.get(stops.number(5)) ?? blank();
        if (!isPlayed) others.push(track);
      }
      track.out = stops.number(1);
      const waited = stops.number(2);
      if (isPlayed || waited) addStop(track, stops.number(4), stops.number(3), waited);
    }
  for (const [cell, stuck] of played) if (!stuck.cells.length) addStop(stuck, cell, 0);
  return { played: [...played.values()], others };
}
