// What the page keeps. Each drawing and query of the visitor's own has one place on a shelf, and only
// an edit of it replaces it there. Apart from that, each tab notes what it shows, for a reload.
import { brokenCase } from "../model/drawing.mjs";
import { fromJson, toJson } from "../model/saved.mjs";
import { Shelf, ifPossible } from "./shelf.mjs";

/** @import { Drawing } from "../model/drawing.mjs" */
/** @import { History } from "../model/history.mjs" */

const [LAST, CASE, SQL] = ["last", "case", "sql"].map((name) => `fire_escape/${name}`);

export const drawings = new Shelf("fire_escape/drawing/");
export const queries = new Shelf("fire_escape/query/");

/** @param {Drawing} drawing */
const textOf = (drawing) => toJson({ drawing, sql: "" });

/**
 * If there is no room for the text, the key is left empty and not out of date.
 * @param {"localStorage" | "sessionStorage"} storage
 * @param {string} key
 * @param {string} text
 */
function note(storage, key, text) {
  ifPossible(() => window[storage].removeItem(key));
  ifPossible(() => window[storage].setItem(key, text));
}

/** The first page kept its one drawing and query under a single key. They move to the shelves. */
function migrate() {
  const { drawing, sql } = fromJson(localStorage.fire_escape);
  drawings.put({}, textOf(drawing), 0);
  if (sql) queries.put({}, sql, 0);
  localStorage[LAST] ??= textOf(drawing);
  if (Shelf.isWritten) delete localStorage.fire_escape;
}

/** @returns {Drawing} */
function recallDrawing() {
  const { origin, fault } = JSON.parse(sessionStorage[CASE] ?? "{}");
  if (fault) return brokenCase(origin, fault);
  const { drawing } = fromJson(sessionStorage[LAST] ?? localStorage[LAST]);
  return { ...drawing, origin, work: drawings.placeOf(textOf(drawing)) };
}

/** What this tab showed before a reload, or else the last map of any tab and the newest query. */
export function recall() {
  ifPossible(migrate);
  const sql = ifPossible(() => sessionStorage.getItem(SQL)) ?? queries.list()[0]?.text;
  return { drawing: ifPossible(recallDrawing), sql };
}

/**
 * @param {History} history
 * @param {EventTarget & { box: HTMLTextAreaElement }} editor
 */
export function setUpKeeping(history, editor) {
  let before = history.drawing;

  /** @param {Drawing} drawing */
  function shelve({ work }) {
    const latest = work && history.latestOf(work);
    if (!latest) return;
    const text = textOf(latest);
    drawings.put(work.key ? work : Object.assign(work, drawings.placeOf(text)), text);
  }

  history.addEventListener("rest", () => {
    const { drawing } = history;
    const { origin, fault } = drawing;
    for (const each of new Set([before, drawing])) shelve(each);
    if (!fault) note("localStorage", LAST, textOf(drawing));
    if (!fault) note("sessionStorage", LAST, textOf(drawing));
    if (origin !== before.origin) note("sessionStorage", CASE, JSON.stringify({ origin, fault }));
    before = drawing;
  });
  // Another tab may have edited what this one still shows.
  addEventListener("storage", () => shelve(before));
  const noteQuery = () => note("sessionStorage", SQL, editor.box.value);
  editor.addEventListener("change", noteQuery);
  noteQuery();
  if (!before.fault) note("sessionStorage", LAST, textOf(before));
}
