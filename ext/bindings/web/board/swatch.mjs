// One tile or marker as a small picture, for a brush or within a sentence.
import { make, penOf } from "../dom.mjs";
import { TILE_NAMES } from "../model/tiles.mjs";
import { groundOf, readPalette } from "./palette.mjs";
import { drawSprite } from "./sprites.mjs";

const PIXELS = 96;

/** @param {string} name  A tile is shown on its ground. */
export function swatchOf(name) {
  const canvas = make("canvas", { width: PIXELS, height: PIXELS });
  const [pen, palette] = [penOf(canvas), readPalette()];
  pen.fillStyle = groundOf(palette, name);
  if (name in TILE_NAMES) pen.fillRect(0, 0, PIXELS, PIXELS);
  drawSprite(pen, palette, name, PIXELS / 2, PIXELS / 2, PIXELS * 0.9);
  return canvas;
}
