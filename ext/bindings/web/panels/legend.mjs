// The choice of shading, and the key to its colours.
import { darkScheme, readPalette } from "../board/palette.mjs";
import { scaleOf } from "../board/shading.mjs";
import { find, make } from "../dom.mjs";

/** @import { Board } from "../board/board.mjs" */
/** @import { Shading } from "../board/shading.mjs" */
/** @import { History } from "../model/history.mjs" */
/** @import { Solver } from "../model/solver.mjs" */

const brief = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

/** @param {{ colour: string, label: string }} key */
function keyOf({ colour, label }) {
  const swatch = make("i", {});
  swatch.style.background = colour;
  return make("span", {}, swatch, label);
}

/**
 * @param {History} history
 * @param {Solver} solver
 * @param {Board} board
 */
export function setUpLegend(history, solver, board) {
  const group = find("fieldset", "shadings");
  const chosen = () =>
    /** @type {Shading} */ (group.querySelector("input:checked")?.getAttribute("value"));

  function show() {
    if (!solver.isBusy) find("div", "legend").hidden = !solver.solution;
    if (!solver.solution) return;
    const palette = readPalette();
    const { title, colours, width, none, endless } = scaleOf(chosen(), solver.solution, palette);
    const { unit, scale } = history.drawing.rule;
    const bands = colours.map((colour, at) => ({
      colour,
      label: brief.format(at * width * scale),
    }));
    const keys = [none, endless];
    if (!none)
      keys.push({ colour: palette.floor, label: chosen() === "film" ? "unburnt" : "never burns" });
    if (chosen() !== "film") keys.push({ colour: palette.source, label: "fire’s front" });
    const caveat = none && solver.solution.verdict.queuing ? ", without waiting at doors" : "";
    find("p", "scale-title").textContent = `${title}, in ${unit || "minutes"}${caveat}`;
    find("div", "scale").replaceChildren(...bands.map(keyOf));
    find("div", "keys").replaceChildren(...keys.filter((key) => !!key).map(keyOf));
  }

  group.onchange = () => {
    board.show({ shading: chosen() });
    show();
  };
  solver.addEventListener("change", show);
  darkScheme.addEventListener("change", show);
}
