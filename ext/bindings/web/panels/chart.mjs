// A chart of how many of a crowd are out against time, with the minute that the board shows.
import { find } from "../dom.mjs";
import { countPeople } from "../engine/script.mjs";
import { countUpTo } from "../model/track.mjs";
import { clockOf, figure } from "../words.mjs";

/** @import { Curve } from "../engine/solve.mjs" */
/** @import { History } from "../model/history.mjs" */
/** @import { Solver } from "../model/solver.mjs" */

/**
 * Steps, in a square of side 1 that has minute 0 and nobody at its bottom left.
 * @param {Curve} curve
 * @param {number} last  The minute at its right.
 * @param {number} people
 */
const stepsOf = ({ minutes, totals }, last, people) =>
  `M0 1${minutes.map((minute, at) => `H${minute / last}V${1 - totals[at] / people}`).join("")}H1`;

/**
 * Gives the function to call with the minute, which it needs after each new solution too.
 * @param {History} history
 * @param {Solver} solver
 */
export function setUpChart(history, solver) {
  const [chart, caption] = [find("figure", "chart"), find("span", "chart-now")];
  /** @type {(name: string, path: string) => void} */
  const draw = (name, path) => chart.querySelector(`path.${name}`)?.setAttribute("d", path);
  let last = 1;

  // It keeps its place while it has nothing to show, so that the rule's controls below stay still.
  solver.addEventListener("change", () => {
    chart.hidden = countPeople(history.drawing) < 2;
    chart.classList.toggle("blank", !solver.solution);
    if (chart.hidden || !solver.solution) return;
    const { verdict, lastMinute } = solver.solution;
    const { people, curve, queuing } = verdict;
    const ends = [curve, queuing?.curve].map((it) => it?.minutes.at(-1) ?? 0);
    last = Math.max(...ends) || lastMinute || 1;
    draw("out", stepsOf(curve, last, people));
    draw("under", `${stepsOf(curve, last, people)}V1z`);
    draw("unqueued", queuing ? stepsOf(queuing.curve, last, people) : "");
    find("span", "chart-key").hidden = !queuing;
    find("span", "chart-people").textContent = figure(people);
    find("span", "chart-last").textContent = clockOf(history.drawing.rule).moment(last);
  });

  return (/** @type {number} */ minute) => {
    if (chart.hidden || !solver.solution) return;
    const { minutes, totals } = solver.solution.verdict.curve;
    const out = totals[countUpTo(minutes, minute) - 1] ?? 0;
    const { moment } = clockOf(history.drawing.rule);
    caption.textContent = `${figure(out)} out by ${moment(Math.floor(minute))}`;
    draw("now", `M${Math.min(1, minute / last)} 0V1`);
  };
}
