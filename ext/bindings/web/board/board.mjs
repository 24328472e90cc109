// The canvas: fits the map in its frame, and redraws only the layers that are out of date.
import { find, make } from "../dom.mjs";
import { drawMarks, drawPeople } from "./marks.mjs";
import { darkScheme, readPalette } from "./palette.mjs";
import { shade } from "./shading.mjs";

/** @import { Cell } from "../model/drawing.mjs" */
/** @import { History } from "../model/history.mjs" */
/** @import { Solver } from "../model/solver.mjs" */
/** @import { Shading } from "./shading.mjs" */

const LARGEST_CELL_EMS = 5;
/** In pixels. To round a smaller cell down would waste too much of the frame. */
const SMALLEST_WHOLE_CELL = 12;

/** @param {HTMLCanvasElement} canvas */
export const penOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

export class Board {
  canvas = find("canvas", "board");
  #frame = find("div", "frame");
  #ground = make("canvas", {});
  #marks = make("canvas", {});
  #image = new ImageData(1, 1);
  #palette = readPalette();
  #history;
  #solver;
  #isDrawDue = false;
  #areMarksStale = true;
  /** The whole minute that the ground shows, or NaN if it is out of date. */
  #groundMinute = NaN;
  #view = {
    minute: 0,
    shading: /** @type {Shading} */ ("film"),
    cursor: /** @type {Cell | undefined} */ (undefined),
  };

  /**
   * @param {History} history
   * @param {Solver} solver
   */
  constructor(history, solver) {
    this.#history = history;
    this.#solver = solver;
    const redraw = () => {
      this.#areMarksStale = true;
      this.#groundMinute = NaN;
      this.show({});
    };
    solver.addEventListener("change", redraw);
    new ResizeObserver(redraw).observe(this.#frame);
    darkScheme.addEventListener("change", () => {
      this.#palette = readPalette();
      redraw();
    });
  }

  /** @param {{ minute?: number, shading?: Shading, cursor?: Cell }} changes */
  show(changes) {
    if (changes.shading) this.#groundMinute = NaN;
    Object.assign(this.#view, changes);
    if (!this.#isDrawDue) requestAnimationFrame(() => this.#draw());
    this.#isDrawDue = true;
  }

  /**
   * The cell under a pointer, which may be off the map.
   * @param {MouseEvent} event
   * @returns {Cell}
   */
  cellAt({ clientX, clientY }) {
    const { rows, cols } = this.#history.drawing;
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const row = Math.floor(((clientY - top) / height) * rows);
    return { row, col: Math.floor(((clientX - left) / width) * cols) };
  }

  /** Sizes the canvas, and gives a cell's size in its pixels: a whole number, unless tiny. */
  #fit() {
    const { rows, cols } = this.#history.drawing;
    this.#frame.style.setProperty("--shape", `${cols} / ${rows}`);
    const [wide, high] = [this.#frame.clientWidth, this.#frame.clientHeight];
    const largest = LARGEST_CELL_EMS * parseFloat(getComputedStyle(this.#frame).fontSize);
    const exact = Math.min(wide / cols, high / rows, largest) * devicePixelRatio;
    const size = exact < SMALLEST_WHOLE_CELL ? exact : Math.floor(exact);
    const [width, height] = [cols, rows].map((cells) => Math.max(1, Math.round(cells * size)));
    for (const canvas of [this.canvas, this.#marks]) Object.assign(canvas, { width, height });
    this.canvas.style.width = `${width / devicePixelRatio}px`;
    this.canvas.style.height = `${height / devicePixelRatio}px`;
    return size;
  }

  #draw() {
    this.#isDrawDue = false;
    const { minute, shading, cursor } = this.#view;
    const { drawing } = this.#history;
    const { rows, cols } = drawing;
    const size = this.#areMarksStale ? this.#fit() : this.canvas.width / cols;
    const scene = {
      drawing,
      solution: this.#solver.solution,
      palette: this.#palette,
      shading,
      size,
    };
    if (this.#areMarksStale) drawMarks(penOf(this.#marks), scene);
    this.#areMarksStale = false;

    if (this.#groundMinute !== Math.floor(minute)) {
      this.#groundMinute = Math.floor(minute);
      if (this.#image.width !== cols || this.#image.height !== rows)
        this.#image = new ImageData(cols, rows);
      Object.assign(this.#ground, { width: cols, height: rows });
      shade(new Uint32Array(this.#image.data.buffer), scene, this.#groundMinute);
      penOf(this.#ground).putImageData(this.#image, 0, 0);
    }

    const pen = penOf(this.canvas);
    pen.imageSmoothingEnabled = size < 2;
    pen.imageSmoothingQuality = "medium";
    pen.drawImage(this.#ground, 0, 0, this.canvas.width, this.canvas.height);
    pen.drawImage(this.#marks, 0, 0);
    drawPeople(pen, scene, minute);
    if (cursor) drawCursor(pen, cursor, size);
  }
}

/**
 * Black in white, to show on any cell.
 * @param {CanvasRenderingContext2D} pen
 * @param {Cell} cell
 * @param {number} size
 */
function drawCursor(pen, { row, col }, size) {
  const across = Math.max(size, 8 * devicePixelRatio);
  const [x, y] = [col, row].map((cells) => (cells + 0.5) * size - across / 2);
  for (const [colour, width] of /** @type {const} */ ([
    ["#fff", 4],
    ["#000", 2],
  ])) {
    [pen.strokeStyle, pen.lineWidth] = [colour, width * devicePixelRatio];
    pen.strokeRect(x, y, across, across);
  }
}
