// Tells a judge's file from a map, and judges its cases as sql/judge.sql does.
import { CLASSIC, optionsOf } from "../model/rule.mjs";
import { count, figure } from "../words.mjs";
import { readMap } from "./maps.mjs";

/** @import { Fault } from "../model/drawing.mjs" */
/** @import { Symbols } from "./maps.mjs" */
/** @import { Database } from "./sqlite.mjs" */

/**
 * @typedef {object} Case
 * @property {number} line  Of the file.
 * @property {string} text
 * @property {string} refusal  Why the judge refuses it, or nothing.
 */
/** @typedef {string | Uint8Array} Source */

/** A line that starts with 0 is pandas' labels. */
const SIZE_LINE = /^[ \t"']*[1-9]\d*[ \t,;"']+\d+[ \t,;"']*$/;
const COUNT_LINE = /^[ \t"']*(\d+)[ \t,;"']*$/;

export const NO_SYMBOLS = { options: "", legend: "" };

/** @param {Symbols} symbols */
export const isJudged = ({ options, legend }) => !options && !legend;

/**
 * @param {Database} db
 * @param {Source} source
 * @returns {Case[]}
 */
const split = (db, source) =>
  db
    .all("SELECT line, map, ifnull(fire_error(map), '') FROM fire_cases(:source)", { source })
    .map(([line, text, why]) => ({ line: Number(line), text: String(text), refusal: String(why) }));

/**
 * A message counts lines from the start of its case, and one with no line is about the whole case.
 * @param {string} message
 * @param {Case} broken
 * @returns {Fault}
 */
export function faultOf(message, { line: start, text }) {
  // The extension measures every row by the first, which a size line may show to be the odd one.
  const [, width, first] = message.match(/\brow 2 .* is (\d+) wide, but .* (\d+) wide/) ?? [];
  const [head, ...lines] = text.split("\n");
  const size = head.match(/\d+/g) ?? [];
  const isTurned = Number(size[1]) === lines.filter((it) => it.trim()).length;
  if (SIZE_LINE.test(head) && size[isTurned ? 0 : 1] === width) {
    const line = start + 1 + lines.findIndex((it) => it.trim());
    return { message: `row 1 is ${first} wide, but the size line says ${width}`, line };
  }
  const line = start - 1 + Number(message.match(/\(line (\d+)\)/)?.[1] ?? 1);
  const col = Number(message.match(/, column (\d+)/)?.[1]) || undefined;
  return { message: message.replace(/^fire_\w+: | \(line \d+\)|; .*/g, ""), line, col };
}

/**
 * fire_cases gives no place for a wrong count, so the file is split again without its count. A
 * damaged size line then shows as a fault in the case above it.
 * @param {Database} db
 * @param {string} text
 * @returns {Error | undefined}  Nothing if the count's line cannot be found.
 */
function explainCount(db, text) {
  const lines = text.split(/\r\n?|\n/);
  const at = lines.findIndex((line) => COUNT_LINE.test(line));
  if (at < 0) return undefined;
  const said = Number(lines[at].match(COUNT_LINE)?.[1]);
  const cases = split(db, lines.with(at, "").join("\n"));
  let message = `Line ${figure(at + 1)} announces ${count(said, "case")}, `;
  message += `but the file holds ${figure(cases.length)}.`;

  const odd = Math.min(said, cases.length - 1); // The first one too many, or else the last.
  if (odd >= 0) message += ` Case ${figure(odd + 1)} starts on line ${figure(cases[odd].line)}.`;
  const faults = cases.filter((it) => it.refusal).map((it) => faultOf(it.refusal, it));
  const fault = faults.find(({ line }) => /\d/.test(lines[line - 1])) ?? faults[0];
  if (fault) message += ` Look at line ${figure(fault.line)}: ${fault.message}.`;
  return new Error(message);
}

/**
 * @param {Database} db
 * @param {Source} source
 * @param {string} text
 * @returns {{ cases: Case[], error?: unknown }}
 */
function trySplit(db, source, text) {
  try {
    return { cases: split(db, source) };
  } catch (error) {
    const isCount = String(error).includes("count of cases");
    return { cases: [], error: (isCount && explainCount(db, text)) || error };
  }
}

/**
 * Blank lines part a building's floors, as they do a file's maps. No judge's case has stairs.
 * @param {Case[]} cases
 */
function refuseBuilding(cases) {
  const texts = cases.map(({ text }) => text);
  if (texts.length < 2 || !texts.every((text) => text.includes("H"))) return;
  const options = optionsOf(CLASSIC, texts.join(""), texts.length);
  throw new Error(
    `These ${texts.length} maps all have stairs. To open them as the floors of one building, ` +
      `put ${options} under “It has other symbols”.`,
  );
}

/**
 * The cases of a file that has size lines or several maps, or else its one map.
 * @param {Database} db
 * @param {Source} source
 * @param {string} text  The source, decoded.
 * @param {Symbols} symbols
 * @returns {ReturnType<typeof readMap> | { cases: Case[] }}
 */
export function readFile(db, source, text, symbols) {
  const { cases, error: fileError } = trySplit(db, source, text);
  const isSized = SIZE_LINE.test(cases[0]?.text.split("\n", 1)[0] ?? "");
  if (isSized && isJudged(symbols)) return { cases };
  try {
    return readMap(db, source, symbols);
  } catch (error) {
    if (symbols.legend) throw error;
    // Blank lines alone may be those of one broken map, with a title or double spacing.
    const isSeveral = isSized || String(error).includes("fire_cases"); // The message's advice.
    if (isSeveral && isJudged(symbols)) refuseBuilding(cases);
    if (isSeveral && cases.length > 1) return { cases };
    throw fileError ?? error;
  }
}
