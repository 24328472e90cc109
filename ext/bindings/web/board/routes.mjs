// Draws routes: a line from cell to cell, and a dotted arc where stairs or a portal lead elsewhere.
import { isIn } from "../model/drawing.mjs";
import { TAKEN } from "../model/tiles.mjs";
import { markerSize, middleOf } from "./scene.mjs";

/** @import { Track } from "../model/track.mjs" */
/** @import { Scene } from "./scene.mjs" */
/** @import { Spot } from "./sheet.mjs" */

/** Routes wider than their cells that would cover more of the canvas than this are drawn faint. */
const MOST_COVERED = 0.1;
const FAINT = 0.3;
/** So are routes with more arcs than this. */
const MOST_ARCS = 100;
/** How far an arc's middle lies from the straight line, as a share of its length. */
const BULGE = 0.12;
const ARC_PIECES = 24;
/** In cells. Where a route doubles back it keeps this far to the right, so that both ways show. */
const LANE = 0.2;

/** @type {(from: Spot, to: Spot) => boolean} */
const isJump = (from, to) => Math.abs(to.row - from.row) > 1 || Math.abs(to.col - from.col) > 1;

/**
 * Where someone is who has made a part of a step.
 * @param {Spot} from
 * @param {Spot} to
 * @param {number} part
 * @param {Scene} scene
 * @returns {Spot}
 */
export function between(from, to, part, { sheet }) {
  const [down, right] = [to.row - from.row, to.col - from.col];
  // It bends towards the middle of the sheet, and so stays on it.
  const side =
    (sheet.rows / 2 - from.row) * right - (sheet.cols / 2 - from.col) * down < 0 ? -1 : 1;
  const bend = isJump(from, to) ? side * 4 * BULGE * part * (1 - part) : 0;
  return { row: from.row + part * down + bend * right, col: from.col + part * right - bend * down };
}

/**
 * The ends of a stretch in its lane. They are drawn in as far, so that a right turn is one corner.
 * @param {Spot} from
 * @param {Spot} to
 * @param {number} lane
 * @returns {Spot[]}
 */
function inLane(from, to, lane) {
  const share = lane / (Math.hypot(to.row - from.row, to.col - from.col) || 1);
  const [down, right] = [(to.row - from.row) * share, (to.col - from.col) * share];
  return [
    { row: from.row + right + down, col: from.col - down + right },
    { row: to.row + right - down, col: to.col - down - right },
  ];
}

/**
 * A crowd's routes mostly coincide, and overlapping strokes are slow, so each stretch goes in once.
 * @param {Track[]} tracks
 * @param {Scene} scene
 * @param {number} finest  In pixels. Smaller bends would not show.
 */
function shapeOf(tracks, { drawing, sheet, size, area }, finest) {
  const hasErrands = [...TAKEN].some((tile) => drawing.map.includes(tile));
  const doublesBack = hasErrands && tracks.some(({ cells }) => new Set(cells).size < cells.length);
  const walks = new Path2D();
  /** @type {[Spot, Spot][]} */
  const jumps = [];
  const stretches = new Set();
  let length = 0;
  for (const { cells } of tracks) {
    let [first, from, isJoined] = [cells[0], sheet.spotOfNumber(cells[0]), false];
    for (let stop = 1, last = from; stop < cells.length; stop++) {
      const to = sheet.spotOfNumber(cells[stop]);
      const next = stop + 1 < cells.length ? sheet.spotOfNumber(cells[stop + 1]) : undefined;
      const hasJumped = isJump(last, to);
      const away = (Math.abs(to.row - from.row) + Math.abs(to.col - from.col)) * size;
      last = to;
      if (!hasJumped && next && !isJump(to, next) && away < finest) continue;

      const stretch = first * sheet.rows * sheet.cols + cells[stop];
      const isNew = !stretches.has(stretch) && (hasJumped || isIn(area, from) || isIn(area, to));
      if (isNew) stretches.add(stretch);
      if (isNew && hasJumped) jumps.push([from, to]);
      else if (isNew) {
        const [start, end] = doublesBack ? inLane(from, to, LANE) : [from, to];
        if (!isJoined) walks.moveTo(...middleOf(start, size));
        else if (doublesBack) walks.lineTo(...middleOf(start, size));
        walks.lineTo(...middleOf(end, size));
        length += away;
      }
      [first, from, isJoined] = [cells[stop], to, isNew && !hasJumped];
    }
  }
  return { walks, jumps, length };
}

/**
 * Each arc ends in an arrowhead, just short of the marker that it leads to.
 * @param {[Spot, Spot][]} jumps
 * @param {Scene} scene
 */
function arcsOf(jumps, scene) {
  const [arcs, heads] = [new Path2D(), new Path2D()];
  const { size } = scene;
  const clear = markerSize(size, 1) * 0.7;
  for (const [from, to] of jumps) {
    const at = (/** @type {number} */ part) => middleOf(between(from, to, part, scene), size);
    const end = Math.max(0.5, 1 - clear / size / Math.hypot(to.row - from.row, to.col - from.col));
    arcs.moveTo(...at(0));
    for (let piece = 1; piece <= ARC_PIECES; piece++)
      arcs.lineTo(...at((end * piece) / ARC_PIECES));
    const [[x, y], [backX, backY]] = [at(end), at(end - 0.01)];
    for (const barb of [-0.55, 0.55]) {
      const angle = Math.atan2(backY - y, backX - x) + barb;
      heads.moveTo(x, y);
      heads.lineTo(x + 0.7 * clear * Math.cos(angle), y + 0.7 * clear * Math.sin(angle));
    }
  }
  return { arcs, heads };
}

/**
 * In a white casing, to show on any cell.
 * @param {CanvasRenderingContext2D} pen
 * @param {Scene} scene
 * @param {Track[]} tracks
 * @param {{ colour: string, share: number, isDashed?: boolean }} look  `share` is of a cell's width.
 */
function drawTracks(pen, scene, tracks, { colour, share, isDashed }) {
  const width = Math.max(scene.size * share, 1.5 * devicePixelRatio);
  const { walks, jumps, length } = shapeOf(tracks, scene, 2 * width);
  const { arcs, heads } = arcsOf(jumps, scene);
  const casing = width * 1.9;
  const covered = (length * casing) / (pen.canvas.width * pen.canvas.height);
  const isFaint = jumps.length > MOST_ARCS || (casing > scene.size / 2 && covered > MOST_COVERED);
  pen.save();
  pen.lineCap = pen.lineJoin = "round";
  pen.globalAlpha = isFaint ? FAINT : 1;
  for (const [path, dashes] of /** @type {[Path2D, number[]][]} */ ([
    [walks, isDashed ? [2 * width, 2.6 * width] : []],
    [arcs, [0.1 * width, 2.4 * width]],
    [heads, []],
  ])) {
    pen.setLineDash(isFaint ? [] : dashes);
    [pen.strokeStyle, pen.lineWidth] = ["#fff", casing];
    if (!isFaint) pen.stroke(path);
    [pen.strokeStyle, pen.lineWidth] = [colour, width];
    pen.stroke(path);
  }
  pen.restore();
}

/**
 * The route of the last minute is dashed. It lies below the others, so it shows only where it
 * leaves them.
 * @param {CanvasRenderingContext2D} pen
 * @param {Scene} scene
 */
export function drawRoutes(pen, scene) {
  if (!scene.solution) return;
  const [{ tracks, why }, { source, route }] = [scene.solution, scene.palette];
  const share = tracks.length > 1 ? 0.11 : 0.17;
  if (why?.isOtherWay) {
    const look = why.margin < 0 ? { colour: source, share } : { colour: route, share: 0.1 };
    drawTracks(pen, scene, [why.track], { ...look, isDashed: true });
  }
  drawTracks(pen, scene, tracks, { colour: route, share });
}
