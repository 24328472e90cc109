// The answer in words, above the board.
import { find, make } from "../dom.mjs";
import { count, figure, shorten, spare } from "../words.mjs";

/** @import { Solution } from "../engine/solve.mjs" */
/** @import { Solver } from "../model/solver.mjs" */

const MOVES_SHOWN = 40;

/** @param {string} route */
function wordRoute(route) {
  const key = /\d/.test(route) ? " (9 ↗ 3 ↘ 1 ↙ 7 ↖)" : "";
  return ["route ", make("code", {}, route), key];
}

/**
 * @param {Solution} solution
 * @returns {[mood: string, headline: string, ...detail: (string | Node)[]]}
 */
function word({ verdict: { people, saved, minutes = 0, slack = 0, route }, tracks }) {
  if (!people) return ["", "Nobody is here", "Paint a person to see the way out."];
  if (people === 1 && !saved) return ["bad", "No way out", "Walls or the fire close every route."];
  if (people === 1) {
    const way = route ? wordRoute(shorten(route, MOVES_SHOWN)) : ["on an exit"];
    return ["good", `Out in ${count(minutes, "minute")}`, `${spare(slack)} · `, ...way];
  }
  if (!saved) return ["bad", `None of ${figure(people)} gets out`, "Every route is closed."];
  const share = saved === people ? "All" : `${figure(saved)} of`;
  const details = [`last out in ${count(minutes, "minute")}`];
  details.push(slack === Infinity ? spare(slack) : `the closest call has ${spare(slack)}`);
  if (tracks.length < people) details.push(`the first ${figure(tracks.length)} are played`);
  const headline = `${share} ${figure(people)} ${saved === 1 ? "gets" : "get"} out`;
  return [saved === people ? "good" : "bad", headline, details.join(" · ")];
}

/** @param {Solver} solver */
export function setUpVerdict(solver) {
  const verdict = find("div", "verdict");
  function show() {
    const { solution, error, isBusy } = solver;
    const waiting = error ? ["refused", "This rule is refused", error] : ["", "Solving…"];
    const [mood, headline, ...detail] = solution ? word(solution) : waiting;
    verdict.ariaBusy = String(isBusy);
    verdict.dataset.mood = String(mood);
    find("h2", "headline").replaceChildren(headline);
    find("p", "detail").replaceChildren(...detail);
  }
  solver.addEventListener("change", show);
  show();
}
