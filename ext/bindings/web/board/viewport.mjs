// Which part of the map the canvas shows, and how large. Lengths are in the screen's own pixels.

/** @import { Area } from "../model/drawing.mjs" */

/** To round a smaller cell down would waste too much of the frame. */
const SMALLEST_WHOLE_CELL = 12;

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

/** @param {number} exact */
const cellSizeOf = (exact) => (exact < SMALLEST_WHOLE_CELL ? exact : Math.floor(exact));

export class Viewport {
  /** How many times larger than the whole map in its frame. */
  zoom = 1;
  mostZoom = 1;
  /** Of a cell: a whole number, unless tiny. */
  size = 1;
  /** The canvas's size, and the place of its corner on the whole map. */
  box = { left: 0, top: 0, width: 1, height: 1 };
  /** The place of the frame's corner on the whole map. It is negative where there is a margin. */
  corner = { left: 0, top: 0 };
  /** The place on the map, in cells, that lies at the middle of the frame. */
  #middle = { x: 0, y: 0 };
  #limits = { rows: 1, cols: 1, wide: 1, high: 1, largestCell: 1 };

  /**
   * A map of another size is shown whole.
   * @param {{ rows: number, cols: number, wide: number, high: number, largestCell: number }} limits
   */
  fit(limits) {
    if (limits.rows !== this.#limits.rows || limits.cols !== this.#limits.cols) this.zoom = 1;
    this.#limits = limits;
    this.#settle();
  }

  /**
   * Keeps still the point that is (x, y) from the middle of the frame.
   * @param {number} factor
   * @param {number} x
   * @param {number} y
   */
  zoomBy(factor, x, y) {
    const [before, middle] = [this.size, this.#middle];
    this.zoom *= factor;
    this.#settle();
    const shift = 1 / before - 1 / this.size;
    this.#middle = { x: middle.x + x * shift, y: middle.y + y * shift };
    this.#settle();
  }

  /**
   * Drags the map, and gives how much of `down` its edge left unused.
   * @param {number} right
   * @param {number} down
   */
  panBy(right, down) {
    const { x, y } = this.#middle;
    this.#middle = { x: x - right / this.size, y: y - down / this.size };
    this.#settle();
    return down - (y - this.#middle.y) * this.size;
  }

  /** @returns {Area}  The cells that show or touch the canvas's edge. */
  get area() {
    const [{ left, top, width, height }, { rows, cols }] = [this.box, this.#limits];
    return {
      top: Math.floor(top / this.size),
      left: Math.floor(left / this.size),
      bottom: Math.min(rows - 1, Math.floor((top + height + 0.5) / this.size)),
      right: Math.min(cols - 1, Math.floor((left + width + 0.5) / this.size)),
    };
  }

  #settle() {
    const { rows, cols, wide, high, largestCell } = this.#limits;
    const whole = Math.min(wide / cols, high / rows, largestCell);
    this.mostZoom = largestCell / whole;
    this.zoom = clamp(this.zoom, 1, this.mostZoom);
    const size = (this.size = cellSizeOf(whole * this.zoom));
    // The map always covers the part of the frame that it fills when it is whole. So to zoom in on
    // any of its cells never moves that cell.
    const half = cellSizeOf(whole) / size / 2;
    const x = clamp(this.#middle.x, cols * half, cols * (1 - half));
    const y = clamp(this.#middle.y, rows * half, rows * (1 - half));
    this.#middle = { x, y };
    const corner = { left: Math.round(x * size - wide / 2), top: Math.round(y * size - high / 2) };
    const [left, top] = [Math.max(0, corner.left), Math.max(0, corner.top)];
    const width = Math.max(1, Math.round(Math.min(cols * size, corner.left + wide) - left));
    const height = Math.max(1, Math.round(Math.min(rows * size, corner.top + high) - top));
    [this.corner, this.box] = [corner, { left, top, width, height }];
  }
}
