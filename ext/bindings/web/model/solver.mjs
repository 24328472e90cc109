// Keeps the answers up with the drawing. Sends "change" whenever they, or `isBusy`, change.
import { Engine } from "../engine/engine.mjs";
import { bare } from "./drawing.mjs";

/** @import { Solution } from "../engine/solve.mjs" */
/** @import { History } from "./history.mjs" */

/** A map this small is mostly solved before anyone can read the answers to the one before it. */
const QUICK_CELLS = 40_000;
/** Queues can take minutes to plan. A drawing that has been replaced gets only this much longer. */
const PATIENCE_MS = 1000;
/** The answers to an earlier drawing are never shown for longer than this. */
const STALE_MS = 2000;

export class Solver extends EventTarget {
  /** @type {Solution | undefined} While busy, it may be of an earlier drawing of the same size. */
  solution;
  /** Why there is no solution, if the extension refused the drawing. */
  error = "";
  isBusy = false;
  /** Its own, so that to end it loses no other job. */
  #engine = new Engine();
  #history;
  #patience = 0;
  #expiry = 0;

  /** @param {History} history */
  constructor(history) {
    super();
    this.#history = history;
    history.addEventListener("change", () => this.#catchUp());
    this.#catchUp();
  }

  /** Solves one drawing at a time, and skips those that came and went meanwhile. */
  async #catchUp() {
    const wasBusy = this.isBusy;
    this.isBusy = true;
    this.#publish();
    if (wasBusy) this.#patience ||= window.setTimeout(() => this.#startOver(), PATIENCE_MS);
    while (!wasBusy && this.isBusy) {
      const [{ drawing }, engine] = [this.#history, this.#engine];
      try {
        const solution = drawing.fault ? undefined : await engine.ask("solve", bare(drawing));
        [this.solution, this.error] = [solution, ""];
      } catch (error) {
        if (engine !== this.#engine) continue;
        [this.solution, this.error] = [undefined, /** @type {Error} */ (error).message];
      } finally {
        clearTimeout(this.#patience);
        this.#patience = 0;
      }
      clearTimeout(this.#expiry);
      this.#expiry = 0;
      this.isBusy = drawing !== this.#history.drawing;
      this.#publish();
    }
  }

  #startOver() {
    this.#engine.stop("");
    this.#engine = new Engine();
  }

  #expire() {
    this.solution = undefined;
    this.#publish();
  }

  #publish() {
    const [{ rows, cols, floors }, { solution }] = [this.#history.drawing, this];
    const fits = solution?.rows === rows && solution.cols === cols && solution.floors === floors;
    const misleads = this.isBusy && !this.#history.isInGesture && rows * cols > QUICK_CELLS;
    if (!fits || misleads) this.solution = undefined;
    if (this.isBusy) this.#expiry ||= window.setTimeout(() => this.#expire(), STALE_MS);
    this.dispatchEvent(new Event("change"));
  }
}
