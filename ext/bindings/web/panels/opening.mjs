// Opens what is typed, pasted, dropped or picked: a map, or a judge's file to step through.
// It is read by its text alone. Options and a legend count only when their own button is pressed.
import { field, find, isTyping } from "../dom.mjs";
import { NO_SYMBOLS } from "../engine/cases.mjs";
import { drawingOf } from "../model/drawing.mjs";
import { attempt, tell } from "../notice.mjs";

/** @import { Engine } from "../engine/engine.mjs" */
/** @import { Symbols } from "../engine/maps.mjs" */
/** @import { Drawing, Origin, Work } from "../model/drawing.mjs" */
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
 * Unlike File.text, a FileReader heeds a UTF-16 byte-order mark.
 * @param {File} file
 * @returns {Promise<string>}
 */
const textOf = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });

/**
 * @param {Engine} engine
 * @param {History} history
 * @param {(drawing: Drawing) => void} load
 * @param {(file: Origin["file"], work?: Work) => Promise<void>} openCases
 */
export function setUpOpening(engine, history, load, openCases) {
  const [form, naming] = [find("form", "open"), find("form", "symbols")];
  const [box, picker] = [field(form, "text"), field(form, "file")];
  /** @type {string | File} What came last, if the box cannot show it. */
  let unshown = "";

  /** @type {(given: string | File, symbols?: Symbols) => Promise<void>} */
  async function open(given, symbols = NO_SYMBOLS) {
    const isFile = given instanceof File;
    const size = isFile ? given.size : given.length;
    checkLength(size);
    if (size > SLOW_TO_READ) tell("Reading a large file…");
    const source = isFile ? new Uint8Array(await given.arrayBuffer()) : given;
    const text = isFile ? await textOf(given) : given;
    const read = await engine.ask("readFile", source, text, symbols);
    const work = isFile ? undefined : {}; // Text may exist nowhere else.
    tell("");
    if ("cases" in read) return openCases({ cases: read.cases, symbols }, work);
    if (symbols.options) tell("Read with your options, which have set the rule too.");
    const rule = read.rule ?? { ...history.drawing.rule, title: "" };
    load({ ...drawingOf(read.map, rule, read.floors), work });
  }

  /** @param {DataTransfer | HTMLInputElement} carrier */
  function receive(carrier) {
    const text = carrier instanceof DataTransfer ? carrier.getData("text/plain") : "";
    const given = carrier.files?.[0] ?? text;
    if (!given) return;
    // Text can be mended in the box, if it is broken. The box never keeps an earlier map's.
    box.value = given === text && text.length <= MOST_IN_BOX ? text : "";
    unshown = box.value ? "" : given;
    attempt(() => open(given));
  }

  form.onsubmit = (event) => {
    event.preventDefault();
    attempt(() => open(box.value));
  };
  naming.onsubmit = (event) => {
    event.preventDefault();
    const [options, legend] = ["options", "legend"].map((name) => field(naming, name).value.trim());
    attempt(() => open(box.value || unshown, { options, legend }));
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
}
