// The answer in words, above the board. Its headline is also above the rule's controls.
import { swatchOf } from "../board/swatch.mjs";
import { find, make } from "../dom.mjs";
import { countPeople } from "../engine/script.mjs";
import { inWholeMinutes } from "../model/rule.mjs";
import { clockOf, figure, plainly, shorten } from "../words.mjs";

/** @import { Solution } from "../engine/solve.mjs" */
/** @import { Cell, Drawing } from "../model/drawing.mjs" */
/** @import { History } from "../model/history.mjs" */
/** @import { Solver } from "../model/solver.mjs" */
/** @import { Clock } from "../words.mjs" */

/** @typedef {[mood: string, headline: string, ...detail: (string | Node)[]]} Wording */

const MOVES_SHOWN = 40;

const NO_MIXING =
  "Queues cannot be planned on a map with locks, rescues or cracked walls. Take those away, or " +
  "else the doors, and set “Exit’s minutes a person” to 0.";

/** @type {[RegExp, string][]} What a route may hold, once its numbers are left out. */
const KEY = [
  [/[URDL]/, "U up, R right, D down, L left"],
  [/\d/, "9↗ 3↘ 1↙ 7↖"],
  [/\+/, "+ upstairs"],
  [/-/, "- downstairs"],
  [/\(/, "(row,col) by portal to there"],
  [/\[/, "[n] a wait of n"],
];

/** @param {Solution} solution */
function keyTo({ verdict: { route = "" }, why }) {
  const moves = route.replace(/([([])[\d,]+/g, "$1");
  const key = KEY.flatMap(([sign, meaning]) => (sign.test(moves) ? meaning : [])).join(", ");
  return route && why?.isOtherWay ? `${key}. Dashed: the route for a late start` : key;
}

/**
 * A cell in words, after the marker that it has on the board.
 * @param {string} name
 * @param {Cell} cell
 */
const placeOf = (name, { row, col }) => [swatchOf(name), `row ${row + 1}, column ${col + 1}`];

/**
 * Where a near miss is cut, when the person is there, and what comes first.
 * @param {NonNullable<Solution["why"]>} why
 * @param {Clock} clock
 */
function cutOf({ margin, track, stop, tight, fire }, { moment }) {
  const [arrival, gone] = [track.arrivals[stop], track.arrivals[stop + 1] ?? track.out];
  const stay = gone - arrival > 1 ? ` until ${moment(gone - 1)}` : "";
  return [
    "cut at ",
    ...placeOf("cut", tight),
    `. The person is there at ${moment(arrival)}${stay}, but `,
    ...(fire ? ["the fire from ", ...placeOf("ring", fire), " comes"] : ["it closes"]),
    ` at ${moment(gone + margin)}`,
  ];
}

/** @type {(minutes: number, lead: string, clock: Clock) => string} */
const waitOf = (minutes, lead, { span }) => (minutes ? `${lead} ${span(minutes)}` : "no waiting");

/** @type {(why: Solution["why"], clock: Clock) => (string | Node)[]} */
const spareOf = (why, { spare }) =>
  why ? [`${spare(why.margin)} at `, ...placeOf("tight", why.tight)] : [spare(Infinity)];

/**
 * @param {Drawing} drawing
 * @param {string} error  The extension's.
 * @returns {Wording}
 */
function wordAbsence(drawing, error) {
  const { rule, origin, fault } = drawing;
  if (fault) {
    const headline = `Case ${figure(origin?.number ?? 1)} is refused`;
    return ["refused", headline, `Line ${figure(fault.line)}: ${fault.message}`];
  }
  const patience = countPeople(drawing) > 1 ? "A large crowd can take minutes." : "";
  if (!error) return ["", "Solving…", patience];
  if (/over the limit|out of memory/.test(error))
    return ["refused", "Too large to solve", plainly(error)];
  if (/cannot both queue/.test(error)) return ["refused", "These tiles do not mix", NO_MIXING];
  const mended = inWholeMinutes(rule);
  if (mended === rule) return ["refused", "This rule is refused", plainly(error)];
  const step = `a diagonal step at ${rule.diagonal_cost} times a straight one`;
  const cure = mended
    ? `For the same race, multiply all minutes by ${mended.person_period / rule.person_period} ` +
      "with the button under “Change the rule”."
    : "Try 1.5, with 2 minutes a step for both.";
  return ["refused", "This rule is refused", `Minutes are whole, and ${step} is not. ${cure}`];
}

/** @type {(solution: Solution, clock: Clock) => Wording} */
function wordPerson({ verdict: { curve, route, queuing }, why, tracks }, clock) {
  const [minutes] = curve.minutes;
  if (minutes) {
    const [delay] = tracks[0].arrivals;
    const start = delay ? `sets off at ${clock.moment(delay)} · ` : "";
    const way = route ? ["route ", make("code", {}, shorten(route, MOVES_SHOWN))] : ["on an exit"];
    const timing = queuing ? [waitOf(queuing.longestWait, "waits", clock)] : spareOf(why, clock);
    return ["good", `Out in ${clock.span(minutes)}`, start, ...timing, " · ", ...way];
  }
  const lead = "No way out. The dashed route is ";
  if (why) return ["bad", `${clock.span(-why.margin)} short`, lead, ...cutOf(why, clock)];
  if (queuing?.curve.minutes.length)
    return ["bad", "No way out", "The wait at a door is too long."];
  return ["bad", "No way out", "No route leads out, however early the start."];
}

/** @type {(solution: Solution, clock: Clock) => Wording} */
function wordCrowd({ verdict: { people, curve, queuing }, why, tracks }, clock) {
  const saved = curve.totals.at(-1) ?? 0;
  const lostByWaiting = (queuing?.curve.totals.at(-1) ?? saved) - saved;
  const trapped = people - saved - lostByWaiting;
  /** @type {(string | Node)[][]} */
  const details = [];
  if (saved) details.push([`last out in ${clock.span(curve.minutes.at(-1) ?? 0)}`]);
  if (saved && queuing) details.push([waitOf(queuing.longestWait, "longest wait", clock)]);
  if (lostByWaiting) details.push([`${figure(lostByWaiting)} lost by waiting`]);
  if (why && why.margin < 0)
    details.push([`nearest miss ${clock.span(-why.margin)} short, `, ...cutOf(why, clock)]);
  else if (trapped) details.push([`${figure(trapped)} trapped, however early the start`]);
  else if (!queuing) details.push([why ? "the closest call has " : "", ...spareOf(why, clock)]);
  if (tracks.length < people) details.push([`the film has a random ${figure(tracks.length)}`]);

  const share = saved === people ? "All" : `${saved ? figure(saved) : "None"} of`;
  const headline = `${share} ${figure(people)} ${saved > 1 ? "get" : "gets"} out`;
  const detail = details.flatMap((part) => [" · ", ...part]).slice(1);
  return [saved === people ? "good" : "bad", headline, ...detail];
}

/** @type {(solution: Solution, clock: Clock) => Wording} */
function word(solution, clock) {
  const { people } = solution.verdict;
  if (!people) return ["", "Nobody is here", "Paint a person to see the way out."];
  return people === 1 ? wordPerson(solution, clock) : wordCrowd(solution, clock);
}

/**
 * @param {History} history
 * @param {Solver} solver
 */
export function setUpVerdict(history, solver) {
  const [verdict, echo] = [find("div", "verdict"), find("p", "rule-verdict")];
  function show() {
    const [{ solution, error, isBusy }, { rule }] = [solver, history.drawing];
    const [mood, headline, ...detail] = solution
      ? word(solution, clockOf(rule))
      : wordAbsence(history.drawing, isBusy ? "" : error);
    verdict.ariaBusy = String(isBusy);
    verdict.dataset.mood = echo.dataset.mood = mood;
    echo.replaceChildren(make("b", {}, headline), mood === "refused" ? ` ${detail}` : "");
    find("p", "route-key").textContent = solution ? keyTo(solution) : "";
    find("p", "title").textContent = rule.title;
    find("h2", "headline").replaceChildren(headline);
    find("p", "detail").replaceChildren(...detail);
  }
  solver.addEventListener("change", show);
  show();
}
