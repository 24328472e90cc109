// Draws what lies over the cells' colours: the marks that stay put, and the people who move.
import { countTiles, tileAt } from "../model/drawing.mjs";
import { placeAt } from "../model/track.mjs";
import { drawSprite } from "./sprites.mjs";

/** @import { Solution } from "../engine/solve.mjs" */
/** @import { Cell, Drawing } from "../model/drawing.mjs" */
/** @import { Palette } from "./palette.mjs" */

/**
 * @typedef {object} Scene
 * @property {Drawing} drawing
 * @property {Solution} [solution]
 * @property {Palette} palette
 * @property {number} size  Of a cell, in the canvas's pixels.
 */

/** In CSS pixels: cells any smaller have no grid or texture, and markers never shrink below it. */
const SMALLEST_DETAIL = 9;
const SMALLEST_MARKER = 14;
/** With more of one kind, markers that large would hide the map, and may be half the size. */
const MOST_ENLARGED = 50;
/** With more of one kind, markers would take too long, and plain squares stand in. */
const MOST_MARKERS = 300;

/**
 * @param {number} size
 * @param {number} count
 */
const markerSize = (size, count) =>
  Math.max(size * 0.88, (SMALLEST_MARKER / (count > MOST_ENLARGED ? 2 : 1)) * devicePixelRatio);

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Scene} scene
 * @param {string} name
 * @param {Cell} cell
 * @param {number} across
 */
function mark(pen, { palette, size }, name, { row, col }, across) {
  drawSprite(pen, palette, name, (col + 0.5) * size, (row + 0.5) * size, across);
}

/**
 * @param {Drawing} drawing
 * @param {string} tile
 */
function* cellsOf({ map, cols }, tile) {
  for (let at = map.indexOf(tile); at >= 0; at = map.indexOf(tile, at + 1))
    yield { row: Math.floor(at / (cols + 1)), col: at % (cols + 1) };
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Scene} scene
 */
function drawDetail(pen, scene) {
  const { drawing, palette, size } = scene;
  pen.fillStyle = palette.grid;
  for (let row = 1; row < drawing.rows; row++) pen.fillRect(0, row * size, pen.canvas.width, 1);
  for (let col = 1; col < drawing.cols; col++) pen.fillRect(col * size, 0, 1, pen.canvas.height);
  for (const tile of "m~w")
    for (const cell of cellsOf(drawing, tile)) mark(pen, scene, tile, cell, size);
}

/**
 * A bar on the outer side of each open edge cell.
 * @param {CanvasRenderingContext2D} pen
 * @param {Scene} scene
 */
function drawEdgeExits(pen, { drawing, palette, size }) {
  const { rows, cols } = drawing;
  const thick = Math.max(Math.min(size / 6, 8 * devicePixelRatio), 2 * devicePixelRatio);
  const isOpen = (/** @type {Cell} */ cell) => !"#w".includes(tileAt(drawing, cell));
  pen.fillStyle = palette.exit;
  for (let col = 0; col < cols; col++) {
    if (isOpen({ row: 0, col })) pen.fillRect(col * size, 0, size, thick);
    if (isOpen({ row: rows - 1, col })) pen.fillRect(col * size, rows * size - thick, size, thick);
  }
  for (let row = 0; row < rows; row++) {
    if (isOpen({ row, col: 0 })) pen.fillRect(0, row * size, thick, size);
    if (isOpen({ row, col: cols - 1 })) pen.fillRect(cols * size - thick, row * size, thick, size);
  }
}

/**
 * A crowd's routes mostly coincide, and overlapping strokes are slow, so each stretch goes in once.
 * @param {Solution} solution
 * @param {number} size
 * @param {number} finest  In pixels. Smaller bends would not show.
 */
function pathOf({ tracks, rows: high, cols: wide }, size, finest) {
  const path = new Path2D();
  const stretches = new Set();
  for (const { rows, cols } of tracks)
    for (let from = 0, to = 1, isJoined = false; to < rows.length; to++) {
      const away = Math.abs(rows[to] - rows[from]) + Math.abs(cols[to] - cols[from]);
      if (to < rows.length - 1 && away * size < finest) continue;
      const stretch = (rows[from] * wide + cols[from]) * high * wide + rows[to] * wide + cols[to];
      const isNew = !stretches.has(stretch);
      if (isNew && !isJoined) path.moveTo((cols[from] + 0.5) * size, (rows[from] + 0.5) * size);
      if (isNew) path.lineTo((cols[to] + 0.5) * size, (rows[to] + 0.5) * size);
      stretches.add(stretch);
      [from, isJoined] = [to, isNew];
    }
  return path;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Scene} scene
 */
function drawRoutes(pen, { solution, palette, size }) {
  if (!solution) return;
  const share = solution.tracks.length > 1 ? 0.11 : 0.17;
  const width = Math.max(size * share, 1.5 * devicePixelRatio);
  const path = pathOf(solution, size, 2 * width);
  pen.lineCap = pen.lineJoin = "round";
  [pen.strokeStyle, pen.lineWidth] = ["#fff", width * 1.9];
  pen.stroke(path);
  [pen.strokeStyle, pen.lineWidth] = [palette.route, width];
  pen.stroke(path);
}

/**
 * Everything that is the same at every minute.
 * @param {CanvasRenderingContext2D} pen
 * @param {Scene} scene
 */
export function drawMarks(pen, scene) {
  const { drawing, palette, size } = scene;
  if (size >= SMALLEST_DETAIL * devicePixelRatio) drawDetail(pen, scene);
  if (!drawing.map.includes("E")) drawEdgeExits(pen, scene);
  drawRoutes(pen, scene);
  for (const [tile, name, colour] of [
    ["E", "E", palette.exit],
    ["F", "F", ""],
    ["J", "start", palette.route],
  ]) {
    const count = countTiles(drawing, tile);
    if (count <= MOST_MARKERS) {
      for (const cell of cellsOf(drawing, tile))
        mark(pen, scene, name, cell, markerSize(size, count));
    } else if (colour) {
      pen.fillStyle = colour;
      for (const { row, col } of cellsOf(drawing, tile))
        pen.fillRect(col * size, row * size, size, size);
    }
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Scene} scene
 * @param {number} minute
 */
export function drawPeople(pen, scene, minute) {
  if (!scene.solution) return;
  const { tracks, cells, cols, verdict } = scene.solution;
  for (const track of tracks) {
    const place = placeAt(track, minute);
    if (!place) continue;
    let name = "J";
    if (track.out === Infinity)
      name = cells.fireTime[place.row * cols + place.col] <= minute ? "caught" : "trapped";
    mark(pen, scene, name, place, markerSize(scene.size, verdict.people));
  }
}
