// Painting and pointing on the board, by mouse, touch or keyboard.
import { find, isTyping } from "../dom.mjs";
import { contains, paintLine } from "../model/drawing.mjs";
import { setUpBrushes } from "./brushes.mjs";

/** @import { Cell } from "../model/drawing.mjs" */
/** @import { History } from "../model/history.mjs" */
/** @import { Board } from "./board.mjs" */

/** @type {Record<string, Cell | undefined>} */
const ARROWS = {
  ArrowUp: { row: -1, col: 0 },
  ArrowRight: { row: 0, col: 1 },
  ArrowDown: { row: 1, col: 0 },
  ArrowLeft: { row: 0, col: -1 },
};

/**
 * @param {History} history
 * @param {Board} board
 * @param {{ onPoint: (cell: Cell | undefined) => void, onPaint: () => void }} listeners
 */
export function setUpPainting(history, board, { onPoint, onPaint }) {
  const { canvas } = board;
  const brushes = setUpBrushes();
  let cursor = { row: 0, col: 0 };
  /** @type {{ tile: string, last: Cell } | undefined} */
  let stroke;

  /** @param {Cell | undefined} cell */
  function point(cell) {
    const shown = cell && contains(history.drawing, cell) ? cell : undefined;
    cursor = shown ?? cursor;
    board.show({ cursor: shown });
    onPoint(shown);
  }

  /** @param {Cell} cell */
  function continueStroke(cell) {
    if (stroke?.tile) {
      onPaint();
      history.change(paintLine(history.drawing, stroke.last, cell, stroke.tile), stroke);
      stroke.last = cell;
    }
    point(cell);
  }

  /** @param {Cell} step */
  function besideCursor(step) {
    const { rows, cols } = history.drawing;
    const row = Math.max(0, Math.min(rows - 1, cursor.row + step.row));
    return { row, col: Math.max(0, Math.min(cols - 1, cursor.col + step.col)) };
  }

  canvas.onpointerdown = (event) => {
    if (!event.isPrimary || event.button === 1) return;
    canvas.setPointerCapture(event.pointerId);
    stroke = { tile: event.button === 0 ? brushes.tile() : ".", last: board.cellAt(event) };
    continueStroke(stroke.last);
  };
  canvas.onpointermove = (event) => {
    if (!event.buttons) stroke = undefined;
    if (event.isPrimary) continueStroke(board.cellAt(event));
  };
  canvas.onpointerup = () => (stroke = undefined);
  // The finger was the first of a pinch.
  canvas.onpointercancel = () => {
    if (stroke) history.cancel(stroke);
    stroke = undefined;
  };
  // A finger leaves as it lifts, and its cell's numbers should stay.
  canvas.onpointerleave = (event) => event.pointerType === "touch" || point(undefined);
  canvas.oncontextmenu = (event) => event.preventDefault();

  canvas.onfocus = () =>
    canvas.matches(":focus-visible") && point(besideCursor({ row: 0, col: 0 }));
  canvas.onblur = () => {
    stroke = undefined;
    point(undefined);
  };
  canvas.onkeyup = (event) => event.key in ARROWS || (stroke = undefined);
  canvas.onkeydown = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [arrow, isPress] = [ARROWS[event.key], event.key === " " || event.key === "Enter"];
    const here = besideCursor({ row: 0, col: 0 });
    if (/^[1-9]$/.test(event.key)) brushes.choose(Number(event.key));
    if (!arrow && !isPress) return;
    event.preventDefault();
    if (isPress || event.shiftKey) stroke ??= { tile: brushes.tile(), last: here };
    continueStroke(arrow ? besideCursor(arrow) : here);
  };
}

/** @param {History} history */
export function setUpUndo(history) {
  const [undo, redo] = [find("button", "undo"), find("button", "redo")];
  undo.onclick = () => history.undo();
  redo.onclick = () => history.redo();
  // Not `disabled`, which would drop the focus at the last step.
  history.addEventListener("change", () => {
    undo.ariaDisabled = String(!history.canUndo);
    redo.ariaDisabled = String(!history.canRedo);
  });
  addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || isTyping(event) || (key !== "z" && key !== "y"))
      return;
    event.preventDefault();
    (key === "y" || event.shiftKey ? redo : undo).click();
  });
}
