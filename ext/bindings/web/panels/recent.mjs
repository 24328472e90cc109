// The list of the visitor's own drawings, to open again or to forget.
import { pixelOf, readPalette } from "../board/palette.mjs";
import { shade } from "../board/shading.mjs";
import { find, make, penOf } from "../dom.mjs";
import { sizeOf } from "../model/drawing.mjs";
import { isClassic } from "../model/rule.mjs";
import { fromJson } from "../model/saved.mjs";
import { drawings } from "../storage/keeping.mjs";
import { spellSize } from "../words.mjs";

/** @import { Drawing } from "../model/drawing.mjs" */
/** @import { Entry } from "../storage/shelf.mjs" */

/** Older ones are kept too, and a button shows them. */
const SHOWN_AT_A_TIME = 20;

const when = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "short" });

/** @param {Drawing} drawing */
function thumbnailOf(drawing) {
  const { map, rows, cols } = drawing;
  const [image, palette] = [new ImageData(cols, rows), readPalette()];
  const pixels = new Uint32Array(image.data.buffer);
  shade(pixels, { drawing, palette, shading: "film" }, 0);
  for (const { index } of map.matchAll(/J/g))
    pixels[index - Math.floor(index / (cols + 1))] = pixelOf(palette.route);
  const canvas = make("canvas", { width: cols, height: rows });
  penOf(canvas).putImageData(image, 0, 0);
  return canvas;
}

/** @param {(drawing: Drawing) => void} load */
export function setUpRecent(load) {
  const [panel, list] = [find("details", "recent"), find("ul", "drawings")];
  const older = find("button", "older");
  let most = SHOWN_AT_A_TIME;

  /** @param {Entry} entry */
  function itemOf(entry) {
    // It appears beside the first button, where the second click of a double click cannot reach it.
    const confirm = make("button", { className: "error", hidden: true }, "For good");
    const forget = make("button", {}, "Forget");
    confirm.onclick = () => drawings.forget(entry);
    forget.onclick = () => {
      confirm.hidden = !confirm.hidden;
      forget.textContent = confirm.hidden ? "Forget" : "Keep";
    };
    try {
      const { drawing } = fromJson(entry.text);
      const size = `${spellSize(sizeOf(drawing))}${isClassic(drawing.rule) ? "" : ", own rule"}`;
      const time = make("small", {}, entry.time ? when.format(entry.time) : "An earlier visit");
      const words = make("span", {}, size, time);
      const onclick = () => load({ ...drawing, work: drawings.placeOf(entry.text) ?? {} });
      const open = make("button", { onclick }, thumbnailOf(drawing), words);
      return make("li", {}, open, confirm, forget);
    } catch {
      const excuse = make("span", {}, "A drawing that this page cannot read");
      return make("li", {}, excuse, confirm, forget);
    }
  }

  function show() {
    if (!panel.open) return;
    const entries = drawings.list();
    list.replaceChildren(...entries.slice(0, most).map(itemOf));
    older.hidden = entries.length <= most;
  }

  older.onclick = () => {
    most += SHOWN_AT_A_TIME;
    show();
  };
  panel.ontoggle = show;
  drawings.addEventListener("change", show);
}
