// The board's colours, which style/theme.css sets for light and for dark.
import { ARROWS, KEYS, PORTALS } from "../model/tiles.mjs";

export const darkScheme = matchMedia("(prefers-color-scheme: dark)");

/** @typedef {ReturnType<typeof readPalette>} Palette */

export function readPalette() {
  const style = getComputedStyle(document.documentElement);
  const colour = (/** @type {string} */ name) => style.getPropertyValue(`--${name}`).trim();
  return {
    wall: colour("wall"),
    floor: colour("floor"),
    mud: colour("mud"),
    water: colour("water"),
    wood: colour("wood"),
    source: colour("source"),
    exit: colour("exit"),
    route: colour("route"),
    doomed: colour("doomed"),
    passage: colour("passage"),
    portal: colour("portal"),
    door: colour("door"),
    cracked: colour("cracked"),
    brass: colour("brass"),
    copper: colour("copper"),
    note: colour("note"),
    ink: colour("ink"),
    texture: colour("texture"),
    grid: colour("grid"),
    heat: colour("heat").split(/\s+/),
    calm: colour("calm").split(/\s+/),
  };
}

/**
 * @param {Palette} palette
 * @param {string} tile
 */
export function groundOf({ wall, floor, mud, water, wood, cracked, passage, heat }, tile) {
  if (`HDCG${KEYS.toUpperCase()}${PORTALS}${ARROWS}`.includes(tile)) return passage;
  return { "#": wall, m: mud, "~": water, w: wood, "%": cracked, F: heat[0] }[tile] ?? floor;
}

/**
 * As ImageData holds it. WebAssembly's hosts are all little-endian.
 * @param {string} colour  #rrggbb
 */
export function pixelOf(colour) {
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  return ((255 << 24) | (blue << 16) | (green << 8) | red) >>> 0;
}
