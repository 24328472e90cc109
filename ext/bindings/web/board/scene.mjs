// What every layer of the board is drawn from, and how it puts a marker on a spot.
import { drawSprite } from "./sprites.mjs";

/** @import { Solution } from "../engine/solve.mjs" */
/** @import { Area, Drawing } from "../model/drawing.mjs" */
/** @import { Palette } from "./palette.mjs" */
/** @import { Sheet, Spot } from "./sheet.mjs" */

/**
 * @typedef {object} Scene
 * @property {Drawing} drawing
 * @property {Sheet} sheet
 * @property {Solution} [solution]
 * @property {Palette} palette
 * @property {number} size  Of a cell, in the canvas's pixels.
 * @property {Area} area  Of the sheet. Nothing outside it need be drawn.
 */

/** In CSS pixels: markers never shrink below it. */
const SMALLEST_MARKER = 14;
/** With more of one kind, markers that large would hide the map, and may be half the size. */
const MOST_ENLARGED = 50;
/** With more of one kind, markers would take too long. */
export const MOST_MARKERS = 300;

/**
 * @param {number} size
 * @param {number} count
 */
export const markerSize = (size, count) =>
  Math.max(size * 0.88, (SMALLEST_MARKER / (count > MOST_ENLARGED ? 2 : 1)) * devicePixelRatio);

/**
 * @param {Spot} spot
 * @param {number} size
 * @returns {[x: number, y: number]}
 */
export const middleOf = ({ row, col }, size) => [(col + 0.5) * size, (row + 0.5) * size];

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Scene} scene
 * @param {string} name
 * @param {Spot} spot
 * @param {number} across
 */
export function mark(pen, { palette, size }, name, spot, across) {
  drawSprite(pen, palette, name, ...middleOf(spot, size), across);
}

/**
 * Those in sight that have a tile.
 * @param {Scene} scene
 * @param {string} tile
 */
export function spotsOf({ drawing: { map, rows, cols }, sheet, area }, tile) {
  const spots = [];
  for (let mapRow = 0; mapRow < rows; mapRow++) {
    const { row, col: left } = sheet.spotOf({ row: mapRow, col: 0 });
    if (row < area.top || row > area.bottom || left > area.right) continue;
    const start = mapRow * (cols + 1);
    const line = map.slice(start, start + Math.min(cols, area.right + 1 - left));
    for (let at = line.indexOf(tile, area.left - left); at >= 0; at = line.indexOf(tile, at + 1))
      spots.push({ row, col: left + at });
  }
  return spots;
}
