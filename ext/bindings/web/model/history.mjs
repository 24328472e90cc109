// The drawing, with those before and after it. Sends "change" whenever it becomes another.

/** @import { Drawing } from "./drawing.mjs" */

/** The oldest steps are forgotten past this: a hundred steps on the largest map. */
const MOST_CHARACTERS = 100_000_000;

/**
 * @param {Drawing} a
 * @param {Drawing} b
 */
const isSame = (a, b) => a.map === b.map && JSON.stringify(a.rule) === JSON.stringify(b.rule);

export class History extends EventTarget {
  /** @type {Drawing[]} */
  #past = [];
  /** @type {Drawing[]} */
  #future = [];
  /** @type {object | undefined} */
  #gesture;

  /** @param {Drawing} drawing */
  constructor(drawing) {
    super();
    this.drawing = drawing;
  }

  /** Whether the last change was part of a gesture, and so a small one. */
  get isInGesture() {
    return this.#gesture !== undefined;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /**
   * @param {Drawing} drawing
   * @param {object} [gesture]  Changes in a row with the same one are undone together.
   */
  change(drawing, gesture) {
    if (isSame(drawing, this.drawing)) return;
    if (!gesture || gesture !== this.#gesture) this.#past.push(this.drawing);
    let kept = this.#past.reduce((sum, { map }) => sum + map.length, 0);
    while (kept > MOST_CHARACTERS) kept -= this.#past.shift()?.map.length ?? kept;
    this.#future = [];
    this.#become(drawing, gesture);
  }

  /** @param {object} gesture  Its changes are taken back, and cannot be redone. */
  cancel(gesture) {
    if (gesture === this.#gesture) this.#move(this.#past, []);
  }

  undo() {
    this.#move(this.#past, this.#future);
  }

  redo() {
    this.#move(this.#future, this.#past);
  }

  /**
   * @param {Drawing[]} from
   * @param {Drawing[]} to
   */
  #move(from, to) {
    const drawing = from.pop();
    if (!drawing) return;
    to.push(this.drawing);
    this.#become(drawing);
  }

  /**
   * @param {Drawing} drawing
   * @param {object} [gesture]
   */
  #become(drawing, gesture) {
    this.drawing = drawing;
    this.#gesture = gesture;
    this.dispatchEvent(new Event("change"));
  }
}
