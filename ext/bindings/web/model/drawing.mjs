// A drawing is a map and its rule. It never changes: an edit makes a new one.

/** @import { Rule } from "./rule.mjs" */

/**
 * @typedef {object} Drawing
 * @property {string} map  Clean text, in the symbols of TILE_NAMES.
 * @property {number} rows
 * @property {number} cols
 * @property {Rule} rule
 */
/** @typedef {{ row: number, col: number }} Cell  Counted from 0, where SQL counts from 1. */

export const LONGEST_SIDE = 1000;

/** @type {Record<string, string>} */
export const TILE_NAMES = {
  "#": "Wall",
  ".": "Floor",
  F: "Fire",
  J: "Person",
  E: "Exit",
  m: "Mud",
  "~": "Water",
  w: "Wood",
};

const ROW = new RegExp(`^[${Object.keys(TILE_NAMES).join("")}]+$`);

/**
 * Whether text is already a drawing's map. Any other form is for SQL to read.
 * @param {string} text
 */
export const isMap = (text) =>
  text.split("\n").every((row, _, [first]) => row.length === first.length && ROW.test(row));

/**
 * @param {number} rows
 * @param {number} cols
 */
function checkSize(rows, cols) {
  if (rows <= LONGEST_SIDE && cols <= LONGEST_SIDE) return;
  throw new Error(
    `This map is ${rows} × ${cols}, and the page takes up to ${LONGEST_SIDE} × ${LONGEST_SIDE}. ` +
      "The extension itself takes far larger ones.",
  );
}

/**
 * @param {string} map  Clean text.
 * @param {Rule} rule
 * @returns {Drawing}
 */
export function drawingOf(map, rule) {
  const cols = `${map}\n`.indexOf("\n");
  const rows = (map.length + 1) / (cols + 1);
  checkSize(rows, cols);
  return { map, rows, cols, rule };
}

/**
 * @param {Drawing} drawing
 * @param {Cell} cell
 */
export const tileAt = ({ map, cols }, { row, col }) => map[row * (cols + 1) + col];

/**
 * @param {Drawing} drawing
 * @param {Cell} cell
 */
export const contains = ({ rows, cols }, { row, col }) =>
  row >= 0 && row < rows && col >= 0 && col < cols;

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
 * Paints a line whose cells share sides, so that a wall has no diagonal gaps. Its ends may be off
 * the map.
 * @param {Drawing} drawing
 * @param {Cell} from
 * @param {Cell} to
 * @param {string} tile
 * @returns {Drawing}
 */
export function paintLine(drawing, from, to, tile) {
  const bytes = new TextEncoder().encode(drawing.map);
  const [high, wide] = [Math.abs(to.row - from.row), Math.abs(to.col - from.col)];
  for (let down = 0, across = 0; down + across <= high + wide;) {
    const row = from.row + down * Math.sign(to.row - from.row);
    const col = from.col + across * Math.sign(to.col - from.col);
    if (contains(drawing, { row, col })) bytes[row * (drawing.cols + 1) + col] = tile.charCodeAt(0);
    if ((across + 0.5) * high < (down + 0.5) * wide) across++;
    else down++;
  }
  return { ...drawing, map: new TextDecoder().decode(bytes) };
}

/**
 * Cuts at the right and the bottom, or adds floor there.
 * @param {Drawing} drawing
 * @param {number} rows
 * @param {number} cols
 */
export function resize({ map, rule }, rows, cols) {
  checkSize(rows, cols);
  const lines = map.split("\n");
  const line = (/** @type {number} */ row) => (lines[row] ?? "").slice(0, cols).padEnd(cols, ".");
  return drawingOf(Array.from({ length: rows }, (_, row) => line(row)).join("\n"), rule);
}
