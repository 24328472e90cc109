// Turns a visitor's options into the board's own rule and symbols, or says why they do not fit.
import { CLASSIC, entriesOf } from "./rule.mjs";

/** @import { Entry, Rule } from "./rule.mjs" */

/** fire_draw writes these for the roles, so a tile that has one cannot be told from those. */
const RESERVED = "#.JF*E";

/**
 * What the rule must hold for one of the board's tiles to have an entry's numbers.
 * @param {string} tile
 * @param {Entry} entry
 * @param {Rule} rule
 * @returns {Partial<Rule>}
 */
function settingFor(
  tile,
  { walk, burn, headway, close, open, delay },
  { person_period, fire_period },
) {
  const settings = {
    m: { mud: Number(walk) / person_period },
    w: { wood: Number(burn) / fire_period },
    H: { stairs: Number(walk ?? person_period) / person_period },
    D: { headway: Number(headway) },
    E: { exit_headway: Number(headway) },
    C: { close: Number(close) },
    G: { open: Number(open) },
    J: { delay: Number(delay) },
  };
  return settings[/** @type {keyof settings} */ (tile)] ?? {};
}

/**
 * The same text for entries that mean the same, whatever their symbols.
 * @param {string} symbol
 * @param {Entry} entry
 * @param {Rule} rule
 */
function spell(symbol, entry, rule) {
  const link = entry.link === symbol ? "itself" : entry.link;
  const whole = { walk: rule.person_period, burn: rule.fire_period, ...entry, link };
  return String(Object.entries(whole).sort());
}

/**
 * The board's tiles that a symbol may become, the best first.
 * @param {string} symbol
 * @param {Record<string, string | undefined>} roles
 */
function candidatesFor(symbol, { wall = "", person = "J", fire = "", exit = "" }) {
  if (symbol === exit) return ["E"];
  if (symbol === person) return ["J"];
  if ((RESERVED + wall + person + fire + exit).includes(symbol)) return [];
  const own = Object.keys(entriesOf(CLASSIC));
  return own.includes(symbol) ? [symbol, ...own] : own;
}

/**
 * `symbols` has the board's tile for each of the options' own.
 * @param {string} json  Options that the extension has accepted.
 */
export function adopt(json) {
  const { tiles = {}, floors = 1, labels, layers, ...options } = JSON.parse(json) ?? {};
  if (layers)
    throw new Error(
      "The board has no numbers for single cells, so it cannot take the option “layers”. " +
        "A query under “Ask in SQL” can.",
    );
  const numbers = Object.entries(options).filter(([key]) => key in CLASSIC);
  /** @type {Rule} */
  const rule = { ...CLASSIC, ...Object.fromEntries(numbers), ...labels };
  /** @type {Map<string, string>} */
  const symbols = new Map();

  // Locks come last, when their keys have the board's symbols.
  const entries = Object.entries(tiles).sort(([, a], [, b]) => +("needs" in a) - +("needs" in b));
  for (const [symbol, given] of entries) {
    const entry = given.needs ? { ...given, needs: symbols.get(given.needs) } : given;
    const tile = candidatesFor(symbol, options).find((candidate) => {
      const setting = settingFor(candidate, entry, rule);
      const own = entriesOf({ ...rule, ...setting })[candidate];
      const isFree = ![...symbols.values()].includes(candidate);
      const isWhole = Object.values(setting).every(Number.isInteger);
      return own && isFree && isWhole && spell(candidate, own, rule) === spell(symbol, entry, rule);
    });
    if (!tile)
      throw new Error(
        `The board has no tile like "${symbol}":${JSON.stringify(given)}. It has one of each ` +
          "kind that its brushes paint, three pairs of portals, and two of key and lock. A query " +
          "under “Ask in SQL” can have any tiles.",
      );
    Object.assign(rule, settingFor(tile, entry, rule));
    symbols.set(symbol, tile);
  }
  return { rule, floors: Number(floors), symbols, hasMarkedExits: "exit" in options };
}
