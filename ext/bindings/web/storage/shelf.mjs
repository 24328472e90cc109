// Texts kept in the browser. A tab replaces only a text that it has seen, so it never writes over
// another tab's work.
import { find } from "../dom.mjs";

/**
 * Where one piece of work is kept, and what this tab last saw there. It is empty until then.
 * @typedef {{ key?: string, text?: string }} Place
 */
/** @typedef {{ keys: string[], text: string, time: number }} Entry  Equal texts make one entry. */

/** @type {Map<string, string>} What the browser has refused. This visit can still find it. */
const unwritten = new Map();

/**
 * A browser may refuse all storage, and then even to name it throws.
 * @template Result
 * @param {() => Result} action
 */
export function ifPossible(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function write() {
  for (const [key, value] of unwritten)
    ifPossible(() => {
      localStorage.setItem(key, value);
      unwritten.delete(key);
    });
  find("p", "unkept").hidden = !unwritten.size;
}

/** @param {string} key  Its value is the time, a space and the text. */
function read(key) {
  const value = unwritten.get(key) ?? ifPossible(() => localStorage.getItem(key)) ?? "";
  return { time: parseInt(value) || 0, text: value.slice(value.indexOf(" ") + 1) };
}

/** Sends "change" whenever any tab changes it. */
export class Shelf extends EventTarget {
  #prefix;

  /** @param {string} prefix  Of its keys. */
  constructor(prefix) {
    super();
    this.#prefix = prefix;
    addEventListener("storage", ({ key }) => key?.startsWith(prefix) && this.#announce());
  }

  /**
   * @param {Place} place
   * @param {string} text
   */
  put(place, text, time = Date.now()) {
    const there = place.key ? read(place.key).text : "";
    // What has been forgotten comes back only if it is edited.
    if (text === place.text && (!there || there === text)) return;
    if (!place.key || there !== place.text)
      place.key = this.#prefix + crypto.getRandomValues(new Uint32Array(2)).join("-");
    place.text = text;
    unwritten.set(place.key, `${time} ${text}`);
    write();
    this.#announce();
  }

  /** The newest first. */
  list() {
    /** @type {Map<string, Entry>} */
    const entries = new Map();
    const stored = ifPossible(() => Object.keys(localStorage)) ?? [];
    for (const key of new Set([...stored, ...unwritten.keys()])) {
      if (!key.startsWith(this.#prefix)) continue;
      const { time, text } = read(key);
      const { keys = [], time: other = 0 } = entries.get(text) ?? {};
      entries.set(text, { keys: [...keys, key], text, time: Math.max(time, other) });
    }
    return [...entries.values()].sort((a, b) => b.time - a.time);
  }

  /**
   * @param {string} text
   * @returns {Place | undefined}
   */
  placeOf(text) {
    const entry = this.list().find((it) => it.text === text);
    return entry && { key: entry.keys[0], text };
  }

  /** @param {Entry} entry */
  forget({ keys }) {
    for (const key of keys) {
      unwritten.delete(key);
      ifPossible(() => localStorage.removeItem(key));
    }
    write();
    this.#announce();
  }

  #announce() {
    this.dispatchEvent(new Event("change"));
  }

  /** Whether all that was put on any shelf is in the browser's storage. */
  static get isWritten() {
    return !unwritten.size;
  }
}
