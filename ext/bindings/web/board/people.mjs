// Draws what changes: the people, what they take and open, and the length of each queue.
import { isIn } from "../model/drawing.mjs";
import { CHANGING, TAKEN } from "../model/tiles.mjs";
import { lengthAt, placeAt } from "../model/track.mjs";
import { figure } from "../words.mjs";
import { between } from "./routes.mjs";
import { MOST_MARKERS, mark, markerSize, middleOf, spotsOf } from "./scene.mjs";

/** @import { Solution } from "../engine/solve.mjs" */
/** @import { Scene } from "./scene.mjs" */

/** In CSS pixels. */
const SMALLEST_COUNT = 18;
/** What a person has taken, or that they wait, is shown round them at this share of their size. */
const BADGE = 0.7;

/**
 * Each person has their own keys, but the board shows a cell as the first to come has left it.
 * @param {CanvasRenderingContext2D} pen
 * @param {Scene} scene
 * @param {number} minute
 */
function drawChanging(pen, scene, minute) {
  const { drawing, solution, sheet, size } = scene;
  const visited = new Set();
  for (const visits of solution?.visits ?? [])
    for (const [cell, visit] of visits) if (visit.minute <= minute) visited.add(cell);
  for (const tile of CHANGING) {
    const spots = drawing.map.includes(tile) ? spotsOf(scene, tile) : [];
    for (const spot of spots.length > MOST_MARKERS ? [] : spots) {
      const { row = 0, col = 0 } = sheet.cellOn(spot) ?? {};
      const isAfter =
        tile === "G" ? minute >= drawing.rule.open : visited.has(row * drawing.cols + col);
      mark(pen, scene, isAfter ? `${tile} after` : tile, spot, markerSize(size, spots.length));
    }
  }
}

/**
 * Each count of two or more covers the people that it counts. Of too many, the longest are shown.
 * @param {CanvasRenderingContext2D} pen
 * @param {Scene} scene
 * @param {Solution["queues"]} queues
 * @param {number} minute
 */
function drawQueues(pen, { sheet, palette, size, area }, queues, minute) {
  const shown = queues
    .map((queue) => ({ spot: sheet.spotOfNumber(queue.cell), length: lengthAt(queue, minute) }))
    .filter(({ spot, length }) => length > 1 && isIn(area, spot))
    .sort((a, b) => a.length - b.length);
  const high = Math.max(size * 0.95, SMALLEST_COUNT * devicePixelRatio);
  pen.font = `700 ${high * 0.62}px system-ui, sans-serif`;
  [pen.textAlign, pen.strokeStyle, pen.lineWidth] = ["center", "#fff", high / 12];
  for (const { spot, length } of shown.slice(-MOST_MARKERS)) {
    const [[x, y], text] = [middleOf(spot, size), figure(length)];
    const wide = Math.max(high, pen.measureText(text).width + high / 4);
    pen.beginPath();
    pen.roundRect(x - wide / 2, y - high / 2, wide, high, high / 4);
    pen.fillStyle = palette.note;
    pen.fill();
    pen.stroke();
    pen.fillStyle = "#fff";
    pen.fillText(text, x, y + high * 0.22);
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Scene} scene
 * @param {number} minute
 */
export function drawPeople(pen, scene, minute) {
  const { solution, sheet, size } = scene;
  drawChanging(pen, scene, minute);
  if (!solution) return;
  const { tracks, visits, queues, cells, verdict } = solution;
  const across = markerSize(size, verdict.people);
  tracks.forEach((track, person) => {
    const place = placeAt(track, minute);
    if (!place) return;
    const { from, to, part, isWaiting } = place;
    let name = "J";
    if (track.out === Infinity) name = cells.fireTime[from] <= minute ? "caught" : "trapped";
    const spot = between(sheet.spotOfNumber(from), sheet.spotOfNumber(to), part, scene);
    mark(pen, scene, name, spot, across);

    const taken = [...visits[person].values()].filter((visit) => visit.minute <= minute);
    const badges = new Set(taken.map(({ tile }) => tile).filter((tile) => TAKEN.includes(tile)));
    [...badges, ...(isWaiting ? ["waiting"] : [])].forEach((badge, at) => {
      const [down, right] = [at & 2, ~at & 1].map((side) => ((side ? 0.5 : -0.5) * across) / size);
      mark(pen, scene, badge, { row: spot.row + down, col: spot.col + right }, across * BADGE);
    });
  });
  drawQueues(pen, scene, queues, minute);
}
