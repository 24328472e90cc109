// Turns a solution's numbers into the cells' colours, and says what the colours mean.
import { ALL_TILES } from "../model/tiles.mjs";
import { groundOf, pixelOf } from "./palette.mjs";

/** @import { Solution } from "../engine/solve.mjs" */
/** @import { Drawing } from "../model/drawing.mjs" */
/** @import { Palette } from "./palette.mjs" */

/** @typedef {"film" | keyof Solution["cells"]} Shading  The fire as it spreads, or a column. */

/**
 * @typedef {object} Scale  Bands of equal width, from 0.
 * @property {string} title
 * @property {string[]} colours
 * @property {number} width  In minutes.
 * @property {{ colour: string, label: string }} [none]  For NULL, on a cell that can be stood on.
 * @property {{ colour: string, label: string }} [endless]  For infinity.
 */

/**
 * @param {string[]} ramp
 * @param {number} largest
 */
function bandsOf(ramp, largest) {
  const width = Math.ceil((largest + 1) / ramp.length);
  const length = Math.floor(largest / width) + 1;
  const stride = (ramp.length - 1) / Math.max(1, length - 1);
  return { width, colours: Array.from({ length }, (_, band) => ramp[Math.round(band * stride)]) };
}

/**
 * @param {Shading} shading
 * @param {Solution} solution
 * @param {Palette} palette
 * @returns {Scale}
 */
export function scaleOf(shading, { cells, largest }, { heat, calm, doomed }) {
  const none = { colour: doomed, label: "no way out" };
  switch (shading === "minutes" && !cells.minutes ? "film" : shading) {
    case "film":
      // The last band takes all later minutes too.
      return {
        title: `${shading === "film" ? "" : "This map is too large for that. "}Time alight`,
        ...bandsOf(heat.slice(0, 6).reverse(), Math.max(5, largest.fireTime / 3)),
      };
    case "fireTime":
      return { title: "Time of catching fire", ...bandsOf(heat, largest.fireTime) };
    case "minutes":
      return { title: "Time to get out", ...bandsOf(calm, largest.minutes), none };
    case "slack": {
      const endless = { colour: calm[calm.length - 1], label: "no hurry" };
      const bands = bandsOf(calm.slice(0, -2), largest.slack);
      return { title: "Time to spare", ...bands, none, endless };
    }
  }
}

/**
 * One pixel for each cell. Over a column's shading, the fire shows only where it has just caught.
 * @param {Uint32Array} pixels
 * @param {{ drawing: Drawing, solution?: Solution, shading: Shading, palette: Palette }} scene
 * @param {number} minute
 */
export function shade(pixels, { drawing, solution, shading, palette }, minute) {
  const { map, rows, cols, rule } = drawing;
  const grounds = new Uint32Array(128);
  for (const tile of ALL_TILES) {
    const looksLike = tile === "C" && minute >= rule.close ? "#" : tile;
    grounds[tile.charCodeAt(0)] = pixelOf(groundOf(palette, looksLike));
  }
  for (let row = 0, cell = 0; row < rows; row++)
    for (let col = 0; col < cols; col++, cell++) pixels[cell] = grounds[map.charCodeAt(cell + row)];
  if (!solution) return;

  const { colours, width, none, endless } = scaleOf(shading, solution, palette);
  const bands = colours.map(pixelOf);
  const [nonePixel, endlessPixel] = [none, endless].map((key) => key && pixelOf(key.colour));
  const [wall, wood, fire] = [..."#wF"].map((tile) => grounds[tile.charCodeAt(0)]);
  const front = pixelOf(palette.source);
  const { fireTime } = solution.cells;
  const column = shading === "film" ? undefined : solution.cells[shading];
  for (let cell = 0; cell < pixels.length; cell++) {
    const ground = pixels[cell];
    if (ground === wall || ground === fire) continue;
    const alight = minute - fireTime[cell];
    if (!column) {
      if (alight >= 0) pixels[cell] = bands[Math.min(Math.floor(alight / width), bands.length - 1)];
    } else if (alight >= 0 && alight < rule.fire_period) pixels[cell] = front;
    else if (column[cell] < Infinity) pixels[cell] = bands[Math.floor(column[cell] / width)];
    else if (column[cell] === Infinity) pixels[cell] = endlessPixel ?? ground;
    else if (ground !== wood) pixels[cell] = nonePixel ?? ground;
  }
}
