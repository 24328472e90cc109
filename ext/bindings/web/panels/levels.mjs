// Where a new map comes from without typing: the samples, the generator, a blank one, and the size.
import { field, find, make } from "../dom.mjs";
import { drawingOf, resize, sizeOf } from "../model/drawing.mjs";
import { attempt, tell } from "../notice.mjs";
import { count, spellSize } from "../words.mjs";

/** @import { Engine } from "../engine/engine.mjs" */
/** @import { Drawing } from "../model/drawing.mjs" */
/** @import { History } from "../model/history.mjs" */

/**
 * @param {Engine} engine
 * @param {History} history
 * @param {(drawing: Drawing) => void} load
 */
export async function setUpSamples(engine, history, load) {
  const select = find("select", "sample");
  const samples = await engine.ask("samples");
  select.append(...samples.map(({ name }) => make("option", {}, name)));
  select.onchange = () => attempt(() => load(samples[select.selectedIndex - 1].drawing));

  function show() {
    const index = samples.findIndex(({ drawing }) => drawing.map === history.drawing.map);
    select.selectedIndex = index + 1;
    find("p", "lesson").textContent = samples[index]?.lesson ?? "";
  }
  history.addEventListener("change", show);
  show();
}

/**
 * In words, or nothing if only bare floor is gone.
 * @param {Drawing} whole
 * @param {Drawing} resized
 */
function lossOf(whole, resized) {
  const [before, after] = [whole, resized].map(({ map }) => map.replace(/[.\n]/g, "").length);
  const floors = whole.floors - resized.floors;
  if (before === after) return "";
  return `${floors > 0 ? `${count(floors, "floor")} and ` : ""}${count(before - after, "painted cell")}`;
}

/**
 * @param {Engine} engine
 * @param {History} history
 * @param {(drawing: Drawing) => void} load
 */
export function setUpLevels(engine, history, load) {
  const [size, level] = [find("form", "size"), find("form", "level")];
  const fields = ["rows", "cols", "floors"].map((name) => field(size, name));

  function typedSize() {
    const [rows, cols, floors] = fields.map((input) => input.valueAsNumber);
    return { rows, cols, floors };
  }

  find("button", "blank").onclick = () => {
    const speck = drawingOf(".", history.drawing.rule);
    if (size.reportValidity()) attempt(() => load(resize(speck, typedSize())));
  };

  size.onsubmit = (event) => {
    event.preventDefault();
    attempt(() => {
      if (history.drawing.fault) throw new Error("There is no map on the board to resize.");
      const [whole, resized] = [history.drawing, resize(history.drawing, typedSize())];
      const loss = lossOf(whole, resized);
      // What is left after a cut is new work, so that the whole drawing stays kept too.
      history.change({ ...resized, work: loss ? {} : whole.work });
      if (loss) tell(`Resizing has cut off ${loss}. Undo brings it all back.`, true);
    });
  };

  level.onsubmit = (event) => {
    event.preventDefault();
    if (!size.reportValidity()) return;
    const [people, fires, exits] = ["people", "fires", "exits"].map(
      (name) => field(level, name).valueAsNumber,
    );
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const { floors, ...shape } = typedSize();
    const settings = { kind: field(level, "kind").value, ...shape, people, fires, exits, seed };
    const { rule } = history.drawing;
    attempt(async () => {
      load(drawingOf(await engine.ask("generate", settings, rule), rule));
      if (floors > 1) tell("A generated level has one floor. Resize adds more.");
    });
  };

  // A size that was typed waits in its fields for a button, until the map gets another.
  let shown = "";
  function show() {
    const { drawing } = history;
    if (drawing.fault) return;
    const { rows, cols, floors } = sizeOf(drawing);
    const now = spellSize({ rows, cols, floors });
    if (now !== shown) fields.forEach((it, at) => (it.valueAsNumber = [rows, cols, floors][at]));
    shown = now;
    const isWaiting = spellSize(typedSize()) !== now;
    find("p", "size-note").textContent = isWaiting
      ? `The map is still ${now}. This size is for Resize, Blank map or Generate.`
      : "";
  }
  size.oninput = show;
  history.addEventListener("change", show);
  show();
}
