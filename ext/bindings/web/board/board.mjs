// The canvas: fits the map in its frame, and redraws only the layers that are out of date. Sends
// "change" whenever the viewport may have changed.
import { find, make, penOf } from "../dom.mjs";
import { firstPerson, isIn } from "../model/drawing.mjs";
import { placeAt } from "../model/track.mjs";
import { drawMarks } from "./marks.mjs";
import { darkScheme, readPalette } from "./palette.mjs";
import { drawPeople } from "./people.mjs";
import { markerSize, middleOf } from "./scene.mjs";
import { shade } from "./shading.mjs";
import { Sheet } from "./sheet.mjs";
import { Viewport } from "./viewport.mjs";

/** @import { History } from "../model/history.mjs" */
/** @import { Solver } from "../model/solver.mjs" */
/** @import { Shading } from "./shading.mjs" */
/** @import { Spot } from "./sheet.mjs" */

const LARGEST_CELL_EMS = 5;

export class Board extends EventTarget {
  canvas = find("canvas", "board");
  viewport = new Viewport();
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
    cursor: /** @type {Spot | undefined} */ (undefined),
  };

  /**
   * @param {History} history
   * @param {Solver} solver
   */
  constructor(history, solver) {
    super();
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

  get sheet() {
    return new Sheet(this.#history.drawing);
  }

  /** @param {{ minute?: number, shading?: Shading, cursor?: Spot }} changes */
  show(changes) {
    if (changes.shading) this.#groundMinute = NaN;
    Object.assign(this.#view, changes);
    if (!this.#isDrawDue) requestAnimationFrame(() => this.#draw());
    this.#isDrawDue = true;
  }

  /**
   * The spot under a pointer, which may be off the sheet.
   * @param {MouseEvent} event
   * @returns {Spot}
   */
  spotAt({ clientX, clientY }) {
    const { size, corner } = this.viewport;
    const { left, top } = this.#frame.getBoundingClientRect();
    const row = Math.floor(((clientY - top) * devicePixelRatio + corner.top) / size);
    return { row, col: Math.floor(((clientX - left) * devicePixelRatio + corner.left) / size) };
  }

  /**
   * The person whom the film shows nearest to a spot, of those who have left their start. The
   * distance is in widths of a marker.
   * @param {Spot} spot
   */
  walkerNear({ row, col }) {
    const { sheet } = this;
    const walkers = (this.#solver.solution?.tracks ?? []).flatMap((track) => {
      const place = placeAt(track, this.#view.minute);
      const cell = place && (place.part < 0.5 ? place.from : place.to);
      if (cell === undefined || cell === track.cells[0]) return [];
      const at = sheet.spotOfNumber(cell);
      const pixels = Math.max(Math.abs(at.row - row), Math.abs(at.col - col)) * this.viewport.size;
      const markers = pixels / markerSize(this.viewport.size, 1);
      return { start: sheet.spotOfNumber(track.cells[0]), markers };
    });
    return walkers.sort((a, b) => a.markers - b.markers).at(0);
  }

  /**
   * @param {number} factor  0 shows the whole map.
   * @param {{ clientX: number, clientY: number }} [about]  The point to keep still. Without one it
   *   is the cursor, or else the first person, if that is in sight.
   */
  zoomBy(factor, about) {
    const { size, corner, area } = this.viewport;
    const { left, top, width, height } = this.#frame.getBoundingClientRect();
    const person = firstPerson(this.#history.drawing);
    const spot = this.#view.cursor ?? (person && this.sheet.spotOf(person));
    let [x, y] = [width / 2, height / 2];
    if (about) [x, y] = [about.clientX - left, about.clientY - top];
    else if (spot && isIn(area, spot)) {
      const [across, down] = middleOf(spot, size);
      [x, y] = [(across - corner.left) / devicePixelRatio, (down - corner.top) / devicePixelRatio];
    }
    const [right, below] = [x - width / 2, y - height / 2];
    this.viewport.zoomBy(factor, right * devicePixelRatio, below * devicePixelRatio);
    this.#moved();
  }

  /**
   * In CSS pixels. Gives how much of `down` the map's edge left unused.
   * @param {number} right
   * @param {number} down
   */
  panBy(right, down) {
    const unused = this.viewport.panBy(right * devicePixelRatio, down * devicePixelRatio);
    if (this.viewport.zoom > 1) this.#moved();
    return unused / devicePixelRatio;
  }

  /** @param {Spot} spot  The map moves no more than it must to show this. */
  reveal({ row, col }) {
    const { size, box } = this.viewport;
    /** @type {(at: number, length: number) => number} */
    const shift = (at, length) =>
      (Math.max(0, -at) + Math.min(0, length - at - size)) / devicePixelRatio;
    this.panBy(shift(col * size - box.left, box.width), shift(row * size - box.top, box.height));
  }

  #moved() {
    this.#areMarksStale = true;
    this.show({});
  }

  /** Sizes the canvases, which clears them, and has their pens draw on the whole sheet. */
  #fit() {
    const { rows, cols, gap } = this.sheet;
    this.canvas.classList.toggle("has-gaps", gap > 0);
    this.#frame.style.setProperty("--shape", `${cols} / ${rows}`);
    const em = parseFloat(getComputedStyle(this.#frame).fontSize);
    this.viewport.fit({
      rows,
      cols,
      wide: this.#frame.clientWidth * devicePixelRatio,
      high: this.#frame.clientHeight * devicePixelRatio,
      largestCell: LARGEST_CELL_EMS * em * devicePixelRatio,
    });
    const { left, top, width, height } = this.viewport.box;
    for (const canvas of [this.canvas, this.#marks])
      penOf(Object.assign(canvas, { width, height })).translate(-left, -top);
    const { corner } = this.viewport;
    const place = { left: left - corner.left, top: top - corner.top, width, height };
    for (const [name, pixels] of Object.entries(place))
      this.canvas.style.setProperty(name, `${pixels / devicePixelRatio}px`);
    this.dispatchEvent(new Event("change"));
  }

  #draw() {
    this.#isDrawDue = false;
    const { minute, shading, cursor } = this.#view;
    const { drawing } = this.#history;
    const { rows, cols, fault } = drawing;
    this.canvas.hidden = Boolean(fault);
    if (fault) return;
    if (this.#areMarksStale) this.#fit();
    const { size, area, box } = this.viewport;
    const [{ solution }, { sheet }] = [this.#solver, this];
    const scene = { drawing, sheet, solution, palette: this.#palette, shading, size, area };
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
    pen.clearRect(box.left, box.top, box.width, box.height);
    const high = sheet.panel.rows;
    sheet.corners.forEach(({ row, col }, floor) => {
      const [x, y, width, height] = [col, row, cols, high].map((n) => Math.round(n * size));
      pen.drawImage(this.#ground, 0, floor * high, cols, high, x, y, width || 1, height || 1);
    });
    pen.drawImage(this.#marks, box.left, box.top);
    drawPeople(pen, scene, minute);
    if (cursor) drawCursor(pen, cursor, size);
  }
}

/**
 * Black in white, to show on any cell.
 * @param {CanvasRenderingContext2D} pen
 * @param {Spot} spot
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
