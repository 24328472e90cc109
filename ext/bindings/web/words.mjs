// Numbers and messages as the page words them.

/** @param {number} number */
export const figure = (number) => number.toLocaleString("en");

/**
 * @param {number} number
 * @param {string} noun
 */
export const count = (number, noun) => `${figure(number)} ${noun}${number === 1 ? "" : "s"}`;

/** @param {{ rows: number, cols: number, floors: number }} size */
export const spellSize = ({ rows, cols, floors }) =>
  `${floors > 1 ? `${floors} floors of ` : ""}${rows} × ${cols}`;

/** As in the extension's pictures, a time has three digits or more. */
const TIME = new Intl.NumberFormat("en", {
  maximumFractionDigits: 1,
  maximumSignificantDigits: 3,
  roundingPriority: "morePrecision",
});

/** @typedef {ReturnType<typeof clockOf>} Clock */

/**
 * Words for times, in a rule's own unit.
 * @param {{ unit: string, scale: number }} labels
 */
export function clockOf({ unit, scale }) {
  /** @param {number} minutes */
  const number = (minutes) => TIME.format(minutes * scale);
  /** @param {number} minutes */
  const span = (minutes) =>
    `${number(minutes)} ${unit || (minutes * scale === 1 ? "minute" : "minutes")}`;
  /** @param {number} minute */
  const moment = (minute) => (unit ? span(minute) : `minute ${number(minute)}`);
  /** @param {number} slack */
  const spare = (slack) =>
    slack === Infinity ? "no hurry" : `${slack ? span(slack) : "no time"} to spare`;
  return { number, span, moment, spare };
}

/**
 * @param {string} text
 * @param {number} most
 */
export const shorten = (text, most) => (text.length > most ? `${text.slice(0, most)}…` : text);

/**
 * A message of the extension's, less the names and the advice that are for someone who writes SQL.
 * @param {string} message
 */
export function plainly(message) {
  const text = message
    .replace(/^fire_\w+: /, "")
    .replace(/; options can name other symbols.*/, ". Name it under “It has other symbols”")
    .replace(/; pick one layer.*/, ". Options go under “It has other symbols”, beside the map")
    .replace(/; split the file with fire_cases/, "");
  return text.replace(/^./, (first) => first.toUpperCase()).replace(/(?<!\.)$/, ".");
}
