// Opens what is typed, pasted, dropped or picked: a map, or a judge's file to step through.
import { field, find, isTyping, make } from "../dom.mjs";
import { drawingOf } from "../model/drawing.mjs";
import { CLASSIC } from "../model/rule.mjs";
import { attempt, tell } from "../notice.mjs";
import { figure } from "../words.mjs";

/** @import { Engine } from "../engine/engine.mjs" */
/** @import { Case } from "../engine/maps.mjs" */
/** @import { Drawing } from "../model/drawing.mjs" */
/** @import { History } from "../model/history.mjs" */

const MOST_MEGABYTES = 32;
const SLOW_TO_READ = 2_000_000;
/** A text box takes seconds to lay out much more than this. */
const MOST_IN_BOX = 100_000;

/** @param {number} bytes */
function checkLength(bytes) {
  if (bytes > MOST_MEGABYTES * 1e6)
    throw new Error(`The page opens files of up to ${MOST_MEGABYTES} MB, and this is larger.`);
}

/**
 * @param {Engine} engine
 * @param {History} history
 * @param {(drawing: Drawing) => void} load
 */
export function setUpOpening(engine, history, load) {
  const form = find("form", "open");
  const [box, picker] = [field(form, "text"), field(form, "file")];
  const [stepper, number] = [find("div", "cases"), find("input", "case")];
  /** @type {Case[]} */
  let cases = [];

  const symbols = () => ({
    options: field(form, "options").value.trim(),
    legend: field(form, "legend").value.trim(),
  });

  /**
   * @param {number} wanted  From 1. It wraps round.
   * @param {Drawing["rule"]} rule
   */
  async function showCase(wanted, rule) {
    const index = (((Math.round(wanted) - 1 || 0) % cases.length) + cases.length) % cases.length;
    const { line, map } = cases[index];
    const where = find("span", "case-place");
    number.valueAsNumber = index + 1;
    where.textContent = `of ${figure(cases.length)}, from line ${figure(line)}`;
    try {
      load(drawingOf(await engine.ask("readMap", map, symbols()), rule));
    } catch (error) {
      where.append(make("b", { className: "error" }, " · not on the board"));
      throw new Error(`Case ${index + 1}: ${/** @type {Error} */ (error).message}`, {
        cause: error,
      });
    } finally {
      stepper.hidden = false;
    }
  }

  /** @param {string | Uint8Array} source */
  async function open(source) {
    checkLength(source.length);
    if (source.length > SLOW_TO_READ) tell("Reading a large file…");
    const read = await engine.ask("readFile", source, symbols());
    if ("map" in read) return load(drawingOf(read.map, history.drawing.rule));
    cases = read.cases;
    await showCase(1, CLASSIC); // The judge's rule.
  }

  /** @param {DataTransfer | HTMLInputElement} carrier */
  function receive(carrier) {
    const file = carrier.files?.[0];
    const text = carrier instanceof DataTransfer ? carrier.getData("text/plain") : "";
    if (file) {
      attempt(async () => {
        checkLength(file.size);
        await open(new Uint8Array(await file.arrayBuffer()));
      });
    } else if (text) {
      if (text.length <= MOST_IN_BOX) box.value = text; // To be mended there, if it is broken.
      attempt(() => open(text));
    }
  }

  form.onsubmit = (event) => {
    event.preventDefault();
    attempt(() => open(box.value));
  };
  find("button", "pick").onclick = () => picker.click();
  picker.onchange = () => {
    receive(picker);
    picker.value = "";
  };
  document.addEventListener("paste", (event) => {
    const length = event.clipboardData?.getData("text/plain").length ?? 0;
    const isTooLong = event.target === box && length > MOST_IN_BOX;
    if (!event.clipboardData || (isTyping(event) && !isTooLong)) return;
    event.preventDefault();
    receive(event.clipboardData);
  });
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    if (!event.dataTransfer || (isTyping(event) && !event.dataTransfer.files.length)) return;
    event.preventDefault();
    receive(event.dataTransfer);
  });

  /** @param {number} by */
  const step = (by) => attempt(() => showCase(number.valueAsNumber + by, history.drawing.rule));
  find("button", "previous-case").onclick = () => step(-1);
  find("button", "next-case").onclick = () => step(1);
  number.onchange = () => step(0);
}
