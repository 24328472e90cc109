// Steps through a file of cases. Which case is shown is part of the drawing, so the label follows
// Undo and can never be another case's.
import { find, make } from "../dom.mjs";
import { NO_SYMBOLS, faultOf, isJudged } from "../engine/cases.mjs";
import { brokenCase, drawingOf } from "../model/drawing.mjs";
import { CLASSIC, isClassic } from "../model/rule.mjs";
import { attempt, tell } from "../notice.mjs";
import { count, figure, shorten } from "../words.mjs";

/** @import { Engine } from "../engine/engine.mjs" */
/** @import { Drawing, Fault, Origin, Work } from "../model/drawing.mjs" */
/** @import { History } from "../model/history.mjs" */
/** @import { Solver } from "../model/solver.mjs" */

/** Of a broken case, on either side of its fault. */
const LINES_SHOWN = 50;
const LONGEST_LINE = 2000;

/**
 * Marks the cell, or the whole line if there is none or its cells are not single characters.
 * @param {string} line
 * @param {Fault} fault
 */
function marked(line, { col }) {
  const at = line.search(/\S/) + (col ?? 0) - 1;
  if (!col || !line[at] || /[\s,;"']/.test(line.trim())) return [make("mark", {}, line || " ")];
  return [line.slice(0, at), make("mark", {}, line[at]), line.slice(at + 1)];
}

/**
 * @param {string} text
 * @param {number} start  The number of its first line.
 * @param {Fault} fault
 */
function showListing(text, start, fault) {
  const listing = find("ol", "listing");
  listing.start = Math.max(start, fault.line - LINES_SHOWN);
  const lines = text.split("\n", fault.line - start + LINES_SHOWN).slice(listing.start - start);
  const items = lines.map((line, index) => {
    const shown = shorten(line, LONGEST_LINE);
    return make(
      "li",
      {},
      ...(listing.start + index === fault.line ? marked(shown, fault) : [shown]),
    );
  });
  listing.replaceChildren(...items);
  const { offsetLeft = 0, offsetTop = 0 } = listing.querySelector("mark") ?? {};
  listing.scrollTo(offsetLeft - listing.clientWidth / 2, offsetTop - listing.clientHeight / 2);
}

/**
 * @param {Drawing} drawing
 * @param {Origin} origin
 * @param {Solver} solver
 */
function noteOn({ map, floors, rule, fault }, origin, { solution, isBusy }) {
  if (!isJudged(origin.file.symbols))
    return "Read with your own symbols, and not as a judge would.";
  if (fault) return "A judge’s case has one J, and otherwise only walls, floor and fires.";
  if (map !== origin.map || floors > 1 || !isClassic(rule))
    return "You have changed this case or its rule, so this is not the judge’s answer.";
  const answer = isBusy || !solution ? "…" : (solution.verdict.curve.minutes[0] ?? "IMPOSSIBLE");
  return `Judged under the classic rule, as sql/judge.sql does. It prints ${answer}.`;
}

/**
 * Gives the function that opens a file at its first case.
 * @param {Engine} engine
 * @param {History} history
 * @param {Solver} solver
 * @param {(drawing: Drawing) => void} load
 */
export function setUpCases(engine, history, solver, load) {
  const number = find("input", "case");
  /** @type {{ number: number } | undefined} The last step asked for, until the drawing changes. */
  let wanted;

  /**
   * @param {Origin["file"]} file
   * @param {number} index
   * @returns {Promise<Drawing>}
   */
  async function read(file, index) {
    const { text, refusal } = file.cases[index];
    const origin = { file, number: index + 1, map: text };
    try {
      if (isJudged(file.symbols) && refusal) throw new Error(refusal);
      const { map, rule = CLASSIC, floors } = await engine.ask("readMap", text, file.symbols);
      return { ...drawingOf(map, rule, floors), origin: { ...origin, map } };
    } catch (error) {
      return brokenCase(origin, faultOf(/** @type {Error} */ (error).message, file.cases[index]));
    }
  }

  /**
   * @param {Origin["file"]} file
   * @param {number} to  From 1. It wraps round.
   * @param {Work} [work]
   */
  async function goTo(file, to, work) {
    const { length } = file.cases;
    const step = (wanted = { number: ((to - 1 + length) % length) + 1 });
    const drawing = await read(file, step.number - 1);
    if (step === wanted) load(drawing.fault ? drawing : { ...drawing, work });
  }

  /** @param {(from: number, last: number) => number} choose */
  function move(choose) {
    const { origin } = history.drawing;
    if (!origin) return;
    const to = choose(wanted?.number ?? origin.number, origin.file.cases.length);
    attempt(() => goTo(origin.file, to));
  }

  function show() {
    const { map, origin, fault } = history.drawing;
    wanted = undefined;
    find("div", "cases").hidden = !origin;
    find("div", "broken").hidden = !fault;
    if (!origin) return;
    number.valueAsNumber = origin.number;
    const { cases } = origin.file;
    const { line } = cases[origin.number - 1];
    find("span", "case-place").textContent =
      `of ${figure(cases.length)}, from line ${figure(line)}`;
    if (fault) showListing(map, line, fault);
  }

  find("button", "previous-case").onclick = () => move((from) => from - 1);
  find("button", "next-case").onclick = () => move((from) => from + 1);
  number.onchange = () =>
    move((from, last) => Math.max(1, Math.min(Math.round(Number(number.value || from)), last)));
  find("button", "unjudged").onclick = () =>
    attempt(async () => {
      const { map } = await engine.ask("readMap", history.drawing.map, NO_SYMBOLS);
      load({ ...drawingOf(map, CLASSIC), work: {} });
    });
  history.addEventListener("change", show);
  show();
  solver.addEventListener("change", () => {
    const { drawing } = history;
    if (drawing.origin)
      find("p", "case-note").textContent = noteOn(drawing, drawing.origin, solver);
  });

  /** @type {(file: Origin["file"], work?: Work) => Promise<void>} */
  return async (file, work) => {
    const { cases, symbols } = file;
    await goTo(file, 1, cases.length === 1 ? work : undefined);
    const broken = isJudged(symbols) ? cases.filter(({ refusal }) => refusal) : [];
    if (!broken.length || cases.length === 1) return;
    const first = figure(cases.indexOf(broken[0]) + 1);
    tell(
      `The file has ${count(broken.length, "broken case")}. A judge stops at case ${first}.`,
      true,
    );
  };
}
