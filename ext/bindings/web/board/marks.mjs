// Draws what lies over the cells' colours and is the same at every minute.
import { tileAt } from "../model/drawing.mjs";
import { ARROWS, PORTALS } from "../model/tiles.mjs";
import { drawRoutes } from "./routes.mjs";
import { MOST_MARKERS, mark, markerSize, spotsOf } from "./scene.mjs";

/** @import { Cell } from "../model/drawing.mjs" */
/** @import { Scene } from "./scene.mjs" */

/** In CSS pixels. Cells any smaller have no grid or texture, and a smaller name is left out. */
const SMALLEST_DETAIL = 9;
const SMALLEST_NAME = 7;
const LARGEST_NAME = 15;

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Scene} scene
 * @param {string} tiles
 */
function drawTextures(pen, scene, tiles) {
  for (const tile of tiles)
    for (const spot of spotsOf(scene, tile)) mark(pen, scene, tile, spot, scene.size);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Scene} scene
 */
function drawDetail(pen, scene) {
  const { sheet, palette, size, area } = scene;
  const { rows, cols } = sheet.panel;
  pen.fillStyle = palette.grid;
  for (const { row: top, col: left } of sheet.corners) {
    const [bottom, right] = [top + rows - 1, left + cols - 1];
    if (bottom < area.top || top > area.bottom || right < area.left || left > area.right) continue;
    for (let row = top + 1; row <= bottom; row++)
      pen.fillRect(left * size, row * size, cols * size, 1);
    for (let col = left + 1; col <= right; col++)
      pen.fillRect(col * size, top * size, 1, rows * size);
  }
  drawTextures(pen, scene, "m~w");
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Scene} scene
 */
function drawFloorNames(pen, { sheet, palette, size }) {
  const height = Math.min(sheet.gap * size * 0.7, LARGEST_NAME * devicePixelRatio);
  if (height < SMALLEST_NAME * devicePixelRatio) return;
  [pen.font, pen.fillStyle] = [`600 ${height}px system-ui, sans-serif`, palette.ink];
  sheet.corners.forEach(({ row, col }, floor) => {
    const name = `Floor ${floor + 1}${floor ? "" : " (ground)"}`;
    pen.fillText(name, col * size, row * size - height / 3, sheet.panel.cols * size);
  });
}

/**
 * A bar on the outer side of each open cell at the ground floor's edge.
 * @param {CanvasRenderingContext2D} pen
 * @param {Scene} scene
 */
function drawEdgeExits(pen, { drawing, sheet, palette, size }) {
  const { rows, cols } = sheet.panel;
  const thick = Math.max(Math.min(size / 6, 8 * devicePixelRatio), 2 * devicePixelRatio);
  const isOpen = (/** @type {Cell} */ cell) => !"#w".includes(tileAt(drawing, cell));
  const [top, bottom] = [(sheet.rows - rows) * size, sheet.rows * size];
  pen.fillStyle = palette.exit;
  for (let col = 0; col < cols; col++) {
    if (isOpen({ row: 0, col })) pen.fillRect(col * size, top, size, thick);
    if (isOpen({ row: rows - 1, col })) pen.fillRect(col * size, bottom - thick, size, thick);
  }
  for (let row = 0; row < rows; row++) {
    const y = top + row * size;
    if (isOpen({ row, col: 0 })) pen.fillRect(0, y, thick, size);
    if (isOpen({ row, col: cols - 1 })) pen.fillRect(cols * size - thick, y, thick, size);
  }
}

/**
 * Where there are too many, plain squares stand in.
 * @param {CanvasRenderingContext2D} pen
 * @param {Scene} scene
 * @param {string} tile
 * @param {{ name?: string, colour?: string }} look  Without a colour, the ground's is enough.
 */
function drawMarkers(pen, scene, tile, { name = tile, colour }) {
  const [spots, { size }] = [spotsOf(scene, tile), scene];
  if (spots.length <= MOST_MARKERS) {
    for (const spot of spots) mark(pen, scene, name, spot, markerSize(size, spots.length));
  } else if (colour) {
    pen.fillStyle = colour;
    for (const { row, col } of spots) pen.fillRect(col * size, row * size, size, size);
  }
}

/**
 * The tightest cell. On a lost map the route is cut there, and the fire that cuts it has a ring.
 * @param {CanvasRenderingContext2D} pen
 * @param {Scene} scene
 */
function drawCause(pen, scene) {
  const { solution, sheet, size } = scene;
  if (!solution?.why) return;
  const [{ margin, tight, fire }, across] = [solution.why, markerSize(size, 1)];
  if (margin < 0 && fire) mark(pen, scene, "ring", sheet.spotOf(fire), across * 1.8);
  mark(pen, scene, margin < 0 ? "cut" : "tight", sheet.spotOf(tight), across * 1.2);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Scene} scene
 */
export function drawMarks(pen, scene) {
  const { drawing, palette, size } = scene;
  const hasDetail = size >= SMALLEST_DETAIL * devicePixelRatio;
  if (hasDetail) drawDetail(pen, scene);
  drawFloorNames(pen, scene);
  drawRoutes(pen, scene);
  if (hasDetail) drawTextures(pen, scene, ARROWS);
  for (const tile of `H${PORTALS}DC`) drawMarkers(pen, scene, tile, {});
  if (!drawing.map.includes("E")) drawEdgeExits(pen, scene);
  drawMarkers(pen, scene, "E", { colour: palette.exit });
  drawMarkers(pen, scene, "F", {});
  drawMarkers(pen, scene, "J", { name: "start", colour: palette.route });
  drawCause(pen, scene);
}
