// A drawing is a map and its rule. It never changes: an edit makes a new one.
import { CLASSIC } from "./rule.mjs";

/** @import { Case } from "../engine/cases.mjs" */
/** @import { Symbols } from "../engine/maps.mjs" */
/** @import { Place } from "../storage/shelf.mjs" */
/** @import { Rule } from "./rule.mjs" */

/**
 * @typedef {object} Drawing
 * @property {string} map  Clean text, in the symbols of tiles.mjs.
 * @property {number} rows  Of all the floors together, the ground floor's first.
 * @property {number} cols
 * @property {number} floors
 * @property {Rule} rule
 * @property {Work} [work]  Set if it is the visitor's own work. Its later edits have the same.
 * @property {Origin} [origin]  Set if it came from a file of cases. Its later edits have the same.
 * @property {Fault} [fault]  Set for a case that cannot go on the board. `map` is then the case's
 *   text, and there are no rows or columns.
 */
/** @typedef {Place & { base?: Drawing }} Work  `base` is the map that its first edit was made on. */
/**
 * @typedef {object} Origin
 * @property {{ cases: Case[], symbols: Symbols }} file
 * @property {number} number  From 1.
 * @property {string} map  Before any edit.
 */
/** @typedef {{ message: string, line: number, col?: number }} Fault  The line is the file's. */
/** @typedef {{ top: number, left: number, bottom: number, right: number }} Area  Ends included. */
/** @typedef {{ row: number, col: number }} Cell  Counted from 0, where SQL counts from 1. */

export const LONGEST_SIDE = 1000;

/**
 * @param {number} rows
 * @param {number} cols
 * @param {number} floors
 */
function checkSize(rows, cols, floors) {
  if (rows <= LONGEST_SIDE && cols <= LONGEST_SIDE) return;
  throw new Error(
    `This map is ${rows} × ${cols}${floors > 1 ? " with all its floors" : ""}, and the page takes up to ` +
      `${LONGEST_SIDE} × ${LONGEST_SIDE}. The extension itself takes far larger ones.`,
  );
}

/**
 * @param {string} map  Clean text.
 * @param {Rule} rule
 * @param {number} [floors]
 * @returns {Drawing}
 */
export function drawingOf(map, rule, floors = 1) {
  const cols = `${map}\n`.indexOf("\n");
  const rows = (map.length + 1) / (cols + 1);
  checkSize(rows, cols, floors);
  return { map, rows, cols, floors, rule };
}

/** @type {(origin: Origin, fault: Fault) => Drawing} */
export function brokenCase(origin, fault) {
  return { map: origin.map, rows: 0, cols: 0, floors: 1, rule: CLASSIC, origin, fault };
}

/**
 * For a worker, which would otherwise be sent a copy of a whole file of cases.
 * @param {Drawing} drawing
 * @returns {Drawing}
 */
export const bare = (drawing) => ({ ...drawing, work: undefined, origin: undefined });

/**
 * @param {Drawing} drawing
 * @param {Cell} cell
 */
export const tileAt = ({ map, cols }, { row, col }) => map[row * (cols + 1) + col];

/**
 * @param {{ rows: number, cols: number }} size
 * @param {Cell} cell
 */
export const contains = ({ rows, cols }, { row, col }) =>
  row >= 0 && row < rows && col >= 0 && col < cols;

/**
 * @param {Area} area
 * @param {Cell} cell
 */
export const isIn = ({ top, left, bottom, right }, { row, col }) =>
  row >= top && row <= bottom && col >= left && col <= right;

/**
 * @param {Drawing} drawing
 * @param {string} tile
 */
export function countTiles({ map }, tile) {
  let count = 0;
  for (let at = map.indexOf(tile); at >= 0; at = map.indexOf(tile, at + 1)) count++;
  return count;
}

/**
 * @param {Drawing} drawing
 * @returns {Cell | undefined}
 */
export function firstPerson({ map, cols }) {
  const at = map.indexOf("J");
  return at < 0 ? undefined : { row: Math.floor(at / (cols + 1)), col: at % (cols + 1) };
}

/**
 * @param {Drawing} drawing
 * @param {[Cell, string][]} tiles
 * @returns {Drawing}
 */
export function setTiles(drawing, tiles) {
  const bytes = new TextEncoder().encode(drawing.map);
  for (const [{ row, col }, tile] of tiles)
    bytes[row * (drawing.cols + 1) + col] = tile.charCodeAt(0);
  return { ...drawing, map: new TextDecoder().decode(bytes) };
}

/** @typedef {{ rows: number, cols: number, floors: number }} Size  The rows are one floor's. */

/**
 * @param {Drawing} drawing
 * @returns {Size}
 */
export const sizeOf = ({ rows, cols, floors }) => ({ rows: rows / floors, cols, floors });

/**
 * Cuts at the right, the bottom and the top floor, or adds open cells there. A map of one floor
 * that has just the rows for several is divided into those, and the other way round.
 * @param {Drawing} drawing
 * @param {Size} size
 */
export function resize(drawing, { rows, cols, floors }) {
  checkSize(rows * floors, cols, floors);
  const lines = drawing.map.split("\n");
  const isDivided = Math.min(floors, drawing.floors) === 1 && drawing.rows === rows * floors;
  const had = isDivided ? rows : sizeOf(drawing).rows;
  const resized = Array.from({ length: rows * floors }, (_, at) => {
    const [floor, row] = [Math.floor(at / rows), at % rows];
    const line = (row < had && lines[floor * had + row]) || "";
    return line.slice(0, cols).padEnd(cols, ".");
  });
  return drawingOf(resized.join("\n"), drawing.rule, floors);
}
