// The drawing, with those before and after it. Sends "change" whenever it becomes another, and
// "rest" after that once no gesture is under way.

/** @import { Drawing, Work } from "./drawing.mjs" */

/** The oldest steps are forgotten past this: a hundred steps on the largest map. */
const MOST_CHARACTERS = 100_000_000;

/**
 * @param {Drawing} a
 * @param {Drawing} b
 */
const isSame = (a, b) =>
  a.map === b.map &&
  a.floors === b.floors &&
  a.origin === b.origin &&
  JSON.stringify(a.rule) === JSON.stringify(b.rule);

export class History extends EventTarget {
  /** @type {Drawing[]} */
  #past = [];
  /** @type {Drawing[]} */
  #future = [];
  /** @type {Drawing[]} What could be redone before the gesture began. */
  #lostFuture = [];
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
   * An edit, which makes the drawing the visitor's own work.
   * @param {Drawing} drawing
   * @param {object} [gesture]  Changes in a row with the same one are undone together.
   */
  change(drawing, gesture) {
    // A first stroke that is undone and made anew is the same work, and no look-alike of it.
    const undone = this.#future.length === 1 ? this.#future[0].work : undefined;
    const work = drawing.work ?? (undone?.base === this.drawing ? undone : { base: this.drawing });
    this.#add({ ...drawing, work }, gesture);
  }

  /** Ends a gesture. */
  rest() {
    this.dispatchEvent(new Event("rest"));
  }

  /**
   * A piece of work as it was last left. One that has been undone altogether counts as whole.
   * @param {Work} work
   */
  latestOf(work) {
    return [this.drawing, ...this.#past.toReversed(), ...this.#future].find(
      (drawing) => drawing.work === work,
    );
  }

  /** @param {Drawing} drawing  Another one, taken as it is. */
  open(drawing) {
    this.#add(drawing);
  }

  /** @param {object} gesture  It is as if its changes had never been made. */
  cancel(gesture) {
    if (gesture !== this.#gesture) return;
    this.#future = this.#lostFuture;
    this.#move(this.#past, []);
  }

  undo() {
    this.#move(this.#past, this.#future);
  }

  redo() {
    this.#move(this.#future, this.#past);
  }

  /**
   * @param {Drawing} drawing
   * @param {object} [gesture]
   */
  #add(drawing, gesture) {
    if (isSame(drawing, this.drawing)) return;
    if (!gesture || gesture !== this.#gesture) {
      this.#past.push(this.drawing);
      [this.#lostFuture, this.#future] = [this.#future, []];
    }
    let kept = this.#past.reduce((sum, { map }) => sum + map.length, 0);
    while (kept > MOST_CHARACTERS) kept -= this.#past.shift()?.map.length ?? kept;
    this.#become(drawing, gesture);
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
    if (!gesture) this.rest();
  }
}
