// The rule as the page's controls have it, and the options JSON that it stands for.
import { ARROWS, PORTALS } from "./tiles.mjs";

/** The extension's defaults, under its own keys. */
export const DEFAULTS = {
  person_period: 1,
  fire_period: 1,
  moves: 4,
  fire_moves: 4,
  corner_walls: 2,
  diagonal_cost: 1,
};

/**
 * `mud`, `stairs` and `wood` say how many times slower than floor they are, to walk or to burn.
 * `headway` is a door's and `close` a shutter's. An `exit_headway` of 0 is none.
 */
export const CLASSIC = {
  ...DEFAULTS,
  mud: 3,
  wood: 4,
  stairs: 2,
  headway: 3,
  exit_headway: 0,
  close: 15,
};

/** @typedef {typeof CLASSIC} Rule */
/** @typedef {Record<string, string | number | boolean>} Entry  Of the option `tiles`. */

export const RULE_KEYS = /** @type {(keyof Rule)[]} */ (Object.keys(CLASSIC));

/** The keys that are in minutes, with the most that the extension takes for each. */
const MOST_MINUTES = {
  person_period: 1000,
  fire_period: 1000,
  headway: 1_000_000,
  exit_headway: 1_000_000,
  close: 1_000_000_000,
};

/** @param {Rule} rule */
export const isClassic = (rule) => RULE_KEYS.every((key) => rule[key] === CLASSIC[key]);

/**
 * For each tile that needs one.
 * @param {Rule} rule
 * @returns {Record<string, Entry | undefined>}
 */
export const entriesOf = (rule) => ({
  m: { walk: rule.person_period * rule.mud },
  "~": { burn: "never" },
  w: { walk: "never", burn: rule.fire_period * rule.wood },
  H: { stairs: true, walk: rule.person_period * rule.stairs },
  ...Object.fromEntries([...PORTALS].map((tile) => [tile, { link: tile }])),
  ...Object.fromEntries([...ARROWS].map((tile, turn) => [tile, { leave: "URDL"[turn] }])),
  D: { headway: rule.headway },
  C: { close: rule.close },
  ...(rule.exit_headway ? { E: { headway: rule.exit_headway } } : {}),
});

/**
 * Only what differs from the defaults, and only for the tiles that the map has.
 * @param {Rule} rule
 * @param {string} map
 * @param {number} [floors]
 */
export function optionsOf(rule, map, floors = 1) {
  const changed = RULE_KEYS.filter((key) => key in DEFAULTS && rule[key] !== CLASSIC[key]);
  const tiles = Object.entries(entriesOf(rule)).filter(([tile]) => map.includes(tile));
  return JSON.stringify({
    ...Object.fromEntries(changed.map((key) => [key, rule[key]])),
    floors: floors > 1 || map.includes("H") ? floors : undefined,
    exit: map.includes("E") ? "E" : undefined,
    tiles: tiles.length ? Object.fromEntries(tiles) : undefined,
  });
}

/**
 * The same race in finer minutes, so that every diagonal step takes a whole number of them.
 * @param {Rule} rule
 * @returns {Rule | undefined}  The rule itself if they do already, and nothing if none will do.
 */
export function inWholeMinutes(rule) {
  const { person_period: person, fire_period: fire, moves, fire_moves: fireMoves } = rule;
  const thousandths = Math.round(rule.diagonal_cost * 1000);
  const diagonals = [moves === 8 ? person : 0, fireMoves === 8 ? fire : 0];
  const keys = /** @type {(keyof MOST_MINUTES)[]} */ (Object.keys(MOST_MINUTES));
  for (let times = 1; times <= MOST_MINUTES.person_period; times++) {
    if (diagonals.some((period) => (period * times * thousandths) % 1000 !== 0)) continue;
    if (times === 1) return rule;
    if (keys.some((key) => rule[key] * times > MOST_MINUTES[key])) break;
    return { ...rule, ...Object.fromEntries(keys.map((key) => [key, rule[key] * times])) };
  }
  return undefined;
}
