// Painting, pointing and moving people on the board, by mouse, touch or keyboard.
import { contains, firstPerson, isIn, setTiles, tileAt } from "../model/drawing.mjs";
import { tell } from "../notice.mjs";
import { isDirected, isStamp, setUpBrushes, tilesFor } from "./brushes.mjs";
import { lineBetween } from "./sheet.mjs";

/** @import { Cell } from "../model/drawing.mjs" */
/** @import { History } from "../model/history.mjs" */
/** @import { Board } from "./board.mjs" */
/** @import { Spot } from "./sheet.mjs" */

/**
 * @typedef {object} Stroke
 * @property {string} tile  Empty to paint nothing.
 * @property {Spot} last
 * @property {Spot} [carried]  Where the person is whom it moves instead of painting.
 * @property {boolean} [waits]  It may yet be a tap, or the first finger of two, so it does nothing
 *   until it leaves its spot or ends.
 * @property {boolean} [hasPainted]
 */

/** @type {Record<string, Spot | undefined>} */
const STEPS = {
  ArrowUp: { row: -1, col: 0 },
  ArrowRight: { row: 0, col: 1 },
  ArrowDown: { row: 1, col: 0 },
  ArrowLeft: { row: 0, col: -1 },
};

// In widths of a marker. A press this near a walking figure takes hold of it, or is meant for it.
const HOLD = 0.6;
const BESIDE = 2.5;
/** In CSS pixels: how far apart the two presses of a double click may be. */
const SAME_PLACE = 12;

/** @type {(a: Spot, b: Spot) => boolean} */
const isSame = (a, b) => a.row === b.row && a.col === b.col;

/**
 * Gives a function that tells whether a stroke is under way.
 * @param {History} history
 * @param {Board} board
 * @param {{ onPoint: (cell: Cell | undefined) => void, rewind: () => void }} listeners
 */
export function setUpPainting(history, board, { onPoint, rewind }) {
  const { canvas } = board;
  const brushes = setUpBrushes(history);
  /** @type {Spot | undefined} */
  let cursor;
  /** @type {PointerEvent | undefined} The mouse, while it is on the board and no key has been used. */
  let hovering;
  /** @type {MouseEvent | undefined} The last click, if it was not on the board. */
  let elsewhere;
  /** @type {Stroke | undefined} */
  let stroke;

  /** @param {Spot | undefined} spot */
  function tileOn(spot) {
    const cell = spot && board.sheet.cellOn(spot);
    return cell && tileAt(history.drawing, cell);
  }

  /** @param {Spot | undefined} spot */
  function point(spot) {
    const cell = spot && board.sheet.cellOn(spot);
    if (cell) cursor = spot;
    canvas.classList.toggle("on-person", tileOn(spot) === "J");
    board.show({ cursor: cell && spot });
    onPoint(cell);
  }

  /**
   * Nothing is painted out of sight, unless a brush adds it.
   * @param {Stroke} going
   * @param {Spot} spot
   * @returns {[Cell, string][]}
   */
  function changesOf({ tile, last, carried, hasPainted }, spot) {
    const { sheet, viewport } = board;
    const { area } = viewport;
    /** @param {Spot[]} spots */
    const inSight = (spots) => spots.flatMap((it) => (isIn(area, it) && sheet.cellOn(it)) || []);
    if (carried) {
      const [from, [to]] = [sheet.cellOn(carried), inSight([spot])];
      if (!from || !to || tileOn(spot) !== ".") return [];
      return [
        [from, "."],
        [to, "J"],
      ];
    }
    if (!tile || (hasPainted && (isStamp(tile) || isSame(last, spot)))) return [];
    return tilesFor(
      history.drawing,
      tile,
      inSight(isStamp(tile) ? [last] : lineBetween(last, spot)),
    );
  }

  /** @param {Spot} spot */
  function continueStroke(spot) {
    if (stroke?.waits) stroke.waits = isSame(spot, stroke.last);
    if (stroke && !stroke.waits) {
      const changes = changesOf(stroke, spot);
      stroke.last = spot;
      if (changes.length) {
        stroke.hasPainted = true;
        stroke.carried &&= spot;
        rewind();
        history.change(setTiles(history.drawing, changes), stroke);
      }
    }
    point(spot);
  }

  function endStroke() {
    if (stroke?.hasPainted) history.rest();
    stroke = undefined;
  }

  function cancelStroke() {
    if (stroke) history.cancel(stroke);
    stroke = undefined;
  }

  /** The cursor if it is on the map, or else the first person. */
  function settledCursor() {
    const [{ sheet }, person] = [board, firstPerson(history.drawing)];
    if (cursor && sheet.cellOn(cursor)) return cursor;
    return person ? sheet.spotOf(person) : sheet.corners[0];
  }

  /**
   * The next cell that way, across any gap.
   * @param {Spot} from
   * @param {Spot} step
   */
  function beside(from, step) {
    const { sheet } = board;
    for (let spot = from; contains(sheet, spot);) {
      spot = { row: spot.row + step.row, col: spot.col + step.col };
      if (sheet.cellOn(spot)) return spot;
    }
    return from;
  }

  /**
   * A figure in the film is not where its person is on the map, so nothing is painted beside one.
   * @param {PointerEvent} event
   * @returns {Stroke | undefined}
   */
  function strokeFrom(event) {
    const [last, isMain] = [board.spotAt(event), event.button === 0];
    const tile = isMain ? brushes.tile() : ".";
    if (isMain && tileOn(last) === "J") return { tile, last, carried: last, waits: true };
    const { start, markers = Infinity } = (isMain && board.walkerNear(last)) || {};
    if (markers <= (tile ? BESIDE : 0)) {
      rewind();
      tell("The film is back at its start, where the person stands on the map.");
      return { tile: "", last, carried: markers <= HOLD ? start : undefined, waits: true };
    }
    if (!brushes.tile() || event.button === 1) return undefined;
    return { tile, last, waits: isDirected(tile) || event.pointerType === "touch" };
  }

  addEventListener("click", (event) => (elsewhere = event.target === canvas ? undefined : event));
  canvas.onpointerdown = (event) => {
    if (!event.isPrimary) return cancelStroke();
    // The first half of a double click on a button may have scrolled the board under the pointer.
    const apart = elsewhere ? Math.hypot(event.x - elsewhere.x, event.y - elsewhere.y) : Infinity;
    elsewhere = undefined;
    if (apart < SAME_PLACE) return;
    // A number that is still being typed counts only once its field is left.
    const typing = document.activeElement;
    if (typing instanceof HTMLInputElement) typing.blur();
    stroke = strokeFrom(event);
    if (stroke) canvas.setPointerCapture(event.pointerId);
    continueStroke(board.spotAt(event));
  };
  canvas.onpointermove = (event) => {
    if (!event.buttons) endStroke();
    hovering = event.pointerType === "touch" ? undefined : event;
    if (event.isPrimary) continueStroke(board.spotAt(event));
  };
  canvas.onpointerup = () => {
    if (stroke?.waits) {
      stroke = { tile: stroke.tile, last: stroke.last };
      continueStroke(stroke.last);
    }
    endStroke();
  };
  canvas.onpointercancel = cancelStroke;
  canvas.onpointerleave = (event) => {
    hovering = undefined;
    // A finger leaves as it lifts, and its cell's numbers should stay.
    if (event.pointerType !== "touch") point(undefined);
  };
  board.addEventListener("change", () => hovering && point(board.spotAt(hovering)));
  // Or Chromium takes a quick stroke for a fling, and swallows the next tap to stop it.
  canvas.addEventListener("touchmove", (event) => event.preventDefault());
  canvas.oncontextmenu = (event) => event.preventDefault();

  canvas.onfocus = () => canvas.matches(":focus-visible") && point(settledCursor());
  canvas.onblur = () => {
    endStroke();
    point(undefined);
  };
  canvas.onkeyup = (event) => event.key in STEPS || endStroke();
  canvas.onkeydown = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [step, isPress] = [STEPS[event.key], event.key === " " || event.key === "Enter"];
    brushes.choose(event.key);
    if (!step && !isPress) return;
    event.preventDefault();
    const here = settledCursor();
    const carried = step && tileOn(here) === "J" ? here : undefined;
    if (isPress || event.shiftKey) stroke ??= { tile: brushes.tile(), last: here, carried };
    hovering = undefined;
    const next = step ? beside(here, step) : here;
    board.reveal(next);
    continueStroke(next);
  };

  return () => stroke !== undefined;
}
