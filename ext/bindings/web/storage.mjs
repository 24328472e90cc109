// Keeps the drawing and the query in the browser, for the next visit.
import { fromJson, toJson } from "./model/saved.mjs";
import { tell } from "./notice.mjs";

/** @import { Saved } from "./model/saved.mjs" */

const KEY = "fire_escape";
/** Storing a large map takes some milliseconds, too long to do at each cell of a stroke. */
const PAUSE_MS = 300;

export function recall() {
  try {
    return fromJson(localStorage.getItem(KEY) ?? "");
  } catch {
    return undefined;
  }
}

/**
 * Gives the function to call at each change.
 * @param {() => Saved} current
 */
export function keeperOf(current) {
  let timer = 0;
  let hasWarned = false;

  function store() {
    if (!timer) return;
    clearTimeout(timer);
    timer = 0;
    try {
      localStorage.setItem(KEY, toJson(current()));
    } catch {
      if (!hasWarned) tell("This browser will not keep the drawing. Save it before you go.", true);
      hasWarned = true;
    }
  }

  addEventListener("pagehide", store);
  return () => void (timer ||= window.setTimeout(store, PAUSE_MS));
}
