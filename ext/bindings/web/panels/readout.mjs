// The numbers of the cell that the visitor points at, below the board.
import { find } from "../dom.mjs";
import { contains, sizeOf, tileAt } from "../model/drawing.mjs";
import { TILE_NAMES } from "../model/tiles.mjs";
import { clockOf } from "../words.mjs";

/** @import { Solution } from "../engine/solve.mjs" */
/** @import { Cell } from "../model/drawing.mjs" */
/** @import { History } from "../model/history.mjs" */
/** @import { Solver } from "../model/solver.mjs" */
/** @import { Clock } from "../words.mjs" */

/**
 * When the person of a near miss, or the only one, comes to a cell.
 * @param {Solution} solution
 * @param {number} cell
 */
function arrivalsAt({ why, tracks }, cell) {
  const miss = why && why.margin < 0 ? why : undefined;
  const track = miss?.track ?? (tracks.length === 1 ? tracks[0] : undefined);
  const last = miss?.stop ?? Infinity;
  return track?.arrivals.filter((_, stop) => stop && stop <= last && track.cells[stop] === cell);
}

/** @type {(solution: Solution, cell: Cell, tile: string, clock: Clock) => string[]} */
function factsOf(solution, { row, col }, tile, { span, moment, spare }) {
  const [{ cells, verdict }, cell] = [solution, row * solution.cols + col];
  const [fireTime, minutes, slack] = [
    cells.fireTime[cell],
    cells.minutes?.[cell],
    cells.slack[cell],
  ];
  if (tile === "#") return [];
  const facts = [Number.isNaN(fireTime) ? "never burns" : `burns at ${moment(fireTime)}`];
  if (tile === "w" || tile === "F") return facts;
  const arrivals = arrivalsAt(solution, cell) ?? [];
  if (arrivals.length) facts.push(`the person arrives at ${arrivals.map(moment).join(" and ")}`);
  const waiting = verdict.queuing ? " without waiting" : "";
  const out = minutes ? `out in ${span(minutes)}${waiting}, ` : "";
  const fate = Number.isNaN(slack) ? "no way out" : out + spare(slack);
  return [...facts, tile === "J" ? fate : `if starting here: ${fate}`];
}

/**
 * Gives the function to call with the cell.
 * @param {History} history
 * @param {Solver} solver
 */
export function setUpReadout(history, solver) {
  const readout = find("p", "readout");
  /** @type {Cell | undefined} */
  let cell;

  function describe() {
    const { drawing } = history;
    if (!cell || !contains(drawing, cell)) return "";
    const [tile, clock] = [tileAt(drawing, cell), clockOf(drawing.rule)];
    const facts = solver.solution ? factsOf(solver.solution, cell, tile, clock) : [];
    const floor = Math.floor(cell.row / sizeOf(drawing).rows) + 1;
    let place = `row ${cell.row + 1}, column ${cell.col + 1}`;
    if (drawing.floors > 1) place += ` (floor ${floor})`;
    return [`${TILE_NAMES[tile]} at ${place}`, ...facts].join(" · ");
  }

  function show() {
    const text = describe();
    if (readout.textContent !== text) readout.textContent = text;
  }

  solver.addEventListener("change", show);
  return (/** @type {Cell | undefined} */ pointedAt) => {
    cell = pointedAt;
    show();
  };
}
