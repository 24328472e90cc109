// The rule as the page's controls have it, and the options JSON that it stands for.
import { ARROWS, KEYS, PORTALS } from "./tiles.mjs";

/** The extension's defaults, under its own keys. */
const DEFAULTS = {
  person_period: 1,
  fire_period: 1,
  moves: 4,
  fire_moves: 4,
  corner_walls: 2,
  diagonal_cost: 1,
};

/** The same for the option `labels`, where an empty text is left out. */
export const LABELS = { title: "", unit: "", scale: 1 };

/**
 * `mud`, `stairs` and `wood` say how many times slower than floor they are, to walk or to burn.
 * `headway` is a door's, `close` a shutter's, `open` a gate's and `delay` everyone's. An
 * `exit_headway` of 0 is none. A cracked wall has a toll of 1, so `budget` counts those.
 */
export const CLASSIC = {
  ...DEFAULTS,
  mud: 3,
  wood: 4,
  stairs: 2,
  headway: 3,
  exit_headway: 0,
  close: 15,
  open: 15,
  delay: 0,
  budget: 1,
  ...LABELS,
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
  open: 1_000_000_000,
  delay: 1_000_000_000,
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
  G: { open: rule.open },
  "%": { burn: "never", toll: 1 },
  R: { collect: true },
  ...Object.fromEntries([...KEYS].map((key) => [key, {}])),
  ...Object.fromEntries([...KEYS].map((key) => [key.toUpperCase(), { needs: key }])),
  ...(rule.delay ? { J: { delay: rule.delay } } : {}),
  ...(rule.exit_headway ? { E: { headway: rule.exit_headway } } : {}),
});

/**
 * Only what differs from the defaults, and only for the tiles that the map has.
 * @param {Rule} rule
 * @param {string} map
 * @param {number} [floors]
 */
export function optionsOf(rule, map, floors = 1) {
  /** @param {object} defaults */
  const changedOf = (defaults) =>
    RULE_KEYS.flatMap((key) =>
      key in defaults && rule[key] !== CLASSIC[key] ? [[key, rule[key]]] : [],
    );
  /** @param {unknown[][]} entries */
  const unlessEmpty = (entries) => (entries.length ? Object.fromEntries(entries) : undefined);
  // A lock may need only a symbol that has an entry, even if the map has no such key.
  const isUsed = (/** @type {string} */ tile) =>
    map.includes(tile) || (KEYS.includes(tile) && map.includes(tile.toUpperCase()));
  return JSON.stringify({
    ...unlessEmpty(changedOf(DEFAULTS)),
    floors: floors > 1 || map.includes("H") ? floors : undefined,
    exit: map.includes("E") ? "E" : undefined,
    budget: map.includes("%") ? rule.budget : undefined,
    tiles: unlessEmpty(Object.entries(entriesOf(rule)).filter(([tile]) => isUsed(tile))),
    labels: unlessEmpty(changedOf(LABELS)),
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
    const finer = Object.fromEntries(keys.map((key) => [key, rule[key] * times]));
    return { ...rule, ...finer, scale: rule.unit ? rule.scale / times : rule.scale };
  }
  return undefined;
}
