// The choice of what to paint with.
import { find, make } from "../dom.mjs";
import { TILE_NAMES } from "../model/drawing.mjs";
import { penOf } from "./board.mjs";
import { darkScheme, groundOf, readPalette } from "./palette.mjs";
import { drawSprite } from "./sprites.mjs";

const SWATCH_PIXELS = 96;

/** @param {string} tile */
function swatchOf(tile) {
  const canvas = make("canvas", { width: SWATCH_PIXELS, height: SWATCH_PIXELS });
  const draw = () => {
    const [pen, palette, half] = [penOf(canvas), readPalette(), SWATCH_PIXELS / 2];
    pen.fillStyle = groundOf(palette, tile);
    pen.fillRect(0, 0, SWATCH_PIXELS, SWATCH_PIXELS);
    drawSprite(pen, palette, tile, half, half, SWATCH_PIXELS * 0.9);
  };
  draw();
  darkScheme.addEventListener("change", draw);
  return canvas;
}

export function setUpBrushes() {
  const group = find("fieldset", "brushes");
  const labels = Object.entries(TILE_NAMES).map(([tile, name]) => {
    const input = make("input", {
      type: "radio",
      name: "brush",
      value: tile,
      checked: tile === "#",
    });
    return make("label", {}, input, swatchOf(tile), name);
  });
  group.querySelector("legend")?.after(...labels);
  const inputs = [...group.querySelectorAll("input")];
  return {
    /** Empty while the visitor only points. */
    tile: () => inputs.find((input) => input.checked)?.value ?? "",
    /** @param {number} number  From 1. */
    choose: (number) => void (inputs[number - 1].checked = true),
  };
}
