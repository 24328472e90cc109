// The choice of what to paint with, and what each brush makes of a stroke.
import { find, make } from "../dom.mjs";
import { countTiles, sizeOf, tileAt } from "../model/drawing.mjs";
import { ARROWS, PORTALS, TAKEN, TILE_NAMES } from "../model/tiles.mjs";
import { tell } from "../notice.mjs";
import { clockOf, count } from "../words.mjs";
import { darkScheme } from "./palette.mjs";
import { swatchOf } from "./swatch.mjs";

/** @import { Cell, Drawing } from "../model/drawing.mjs" */
/** @import { History } from "../model/history.mjs" */

const [PORTAL, ARROW] = [PORTALS[0], ">"];
const BRUSHES = `#.FJEm~wH${PORTAL}${ARROW}DCG%RkKqQ`;
const SET = "Set that under “Change the rule”.";

/** @type {Record<string, ((drawing: Drawing) => string) | undefined>} */
const HINTS = {
  H: ({ floors }) =>
    floors > 1
      ? "Stairs are painted here and on the next floor."
      : "Stairs need a second floor. Add one under “Pick or make a map”.",
  [PORTAL](drawing) {
    const ends = countTiles(drawing, nextPortal(drawing));
    if (ends > 1) return "There are three pairs already. A new portal joins the square ones.";
    return ends ? "Now pick the portal’s other end." : "Pick two cells for a pair of portals.";
  },
  [ARROW]: () => "Drag the way that people may go. Pick an arrow to turn it.",
  D: ({ rule }) => `A door lets one person by every ${clockOf(rule).span(rule.headway)}. ${SET}`,
  C: ({ rule }) => `A shutter closes at ${clockOf(rule).moment(rule.close)}. ${SET}`,
  G: ({ rule }) => `A gate opens at ${clockOf(rule).moment(rule.open)}. ${SET}`,
  "%": ({ rule }) => `A person can break ${count(rule.budget, "cracked wall")}. ${SET}`,
  R: () => "Nobody goes out before reaching everyone who needs rescue.",
  k: () => "Whoever has been to key A can pass every lock A.",
  K: () => "Lock A stops people who lack key A, and not the fire.",
  q: () => "Whoever has been to key B can pass every lock B.",
  Q: () => "Lock B stops people who lack key B, and not the fire.",
};

/**
 * Each arrow points to the next cell, and the last goes on as the one before it.
 * @param {Drawing} drawing
 * @param {Cell[]} cells
 * @returns {[Cell, string][]}
 */
function arrowsOn(drawing, cells) {
  if (cells.length === 1) {
    const turn = ARROWS.indexOf(tileAt(drawing, cells[0]));
    return [[cells[0], turn < 0 ? ARROW : ARROWS[(turn + 1) % ARROWS.length]]];
  }
  return cells.map((cell, at) => {
    const [from, to] = at + 1 < cells.length ? [cell, cells[at + 1]] : [cells[at - 1], cell];
    if (from.row === to.row) return [cell, to.col > from.col ? ">" : "<"];
    return [cell, to.row > from.row ? "v" : "^"];
  });
}

/**
 * It ends a pair that has been begun, or else begins one. Past the last pair, that one grows.
 * @param {Drawing} drawing
 */
function nextPortal(drawing) {
  const withEnds = (/** @type {number} */ ends) =>
    [...PORTALS].find((tile) => countTiles(drawing, tile) === ends);
  return withEnds(1) ?? withEnds(0) ?? PORTALS.slice(-1);
}

/**
 * A cell and the same place one floor up, or down from the top floor. Neither, if that would erase
 * more than a wall there.
 * @param {Drawing} drawing
 * @param {Cell} cell
 */
function stairsOn(drawing, cell) {
  if (drawing.floors === 1) return [cell];
  const { rows } = sizeOf(drawing);
  const landing = { ...cell, row: cell.row + (cell.row + rows < drawing.rows ? rows : -rows) };
  const tile = tileAt(drawing, landing);
  if ("#.H".includes(tile)) return [cell, landing];
  const floor = Math.floor(landing.row / rows) + 1;
  tell(`Stairs cannot go there: floor ${floor} has “${TILE_NAMES[tile]}” in that place.`);
  return [];
}

/**
 * @param {Drawing} drawing
 * @param {string} brush
 * @param {Cell[]} cells  In the order of the stroke.
 * @returns {[Cell, string][]}
 */
export function tilesFor(drawing, brush, cells) {
  if (brush === ARROW) return arrowsOn(drawing, cells);
  if (brush === PORTAL)
    return cells
      .filter((cell) => !PORTALS.includes(tileAt(drawing, cell)))
      .map((cell) => [cell, nextPortal(drawing)]);
  const painted = brush === "H" ? cells.flatMap((cell) => stairsOn(drawing, cell)) : cells;
  return painted.map((cell) => [cell, brush]);
}

/** @param {string} brush  Whether it paints only the cell on which a stroke begins. */
export const isStamp = (brush) => brush === PORTAL || TAKEN.includes(brush);

/** @param {string} brush  Whether it needs to see which way a stroke goes. */
export const isDirected = (brush) => brush === ARROW;

/** @param {History} history */
export function setUpBrushes(history) {
  const [group, hint] = [find("fieldset", "brushes"), find("p", "pointer")];
  const usualHint = hint.textContent;
  const labels = [...BRUSHES].map((value) => {
    const input = make("input", { type: "radio", name: "brush", value, checked: value === "#" });
    return make("label", {}, input, swatchOf(value), TILE_NAMES[value]);
  });
  group.querySelector("legend")?.after(...labels);
  const inputs = [...group.querySelectorAll("input")];
  const chosen = () => inputs.findIndex((input) => input.checked);
  const tile = () => inputs[chosen()].value;

  function showHint() {
    hint.textContent = HINTS[tile()]?.(history.drawing) ?? usualHint;
    hint.classList.toggle("usual", !HINTS[tile()]);
  }

  group.onchange = showHint;
  history.addEventListener("change", showHint);
  darkScheme.addEventListener("change", () =>
    labels.forEach((label, at) => label.children[1].replaceWith(swatchOf(BRUSHES[at]))),
  );
  return {
    /** Empty while the visitor only points. */
    tile,
    /** @param {string} key  A digit picks that brush, and B the next. */
    choose(key) {
      if (/^[1-9]$/.test(key)) inputs[Number(key) - 1].checked = true;
      if (/^b$/i.test(key)) inputs[(chosen() + 1) % inputs.length].checked = true;
      showHint();
    },
  };
}
