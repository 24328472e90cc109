// The rule as the page's controls have it, and the options JSON that it stands for.

/** The extension's defaults, under its own keys. */
const DEFAULTS = {
  person_period: 1,
  fire_period: 1,
  moves: 4,
  fire_moves: 4,
  corner_walls: 2,
  diagonal_cost: 1,
};

/** `mud` and `wood` say how many times slower than floor they are, to walk and to burn. */
export const CLASSIC = { ...DEFAULTS, mud: 3, wood: 4 };

/** @typedef {typeof CLASSIC} Rule */

export const RULE_KEYS = /** @type {(keyof Rule)[]} */ (Object.keys(CLASSIC));

/** Stands for a map that has every tile that needs an option. */
export const ALL_TILES = "Em~w";

/**
 * The minutes that a straight step off a tile takes.
 * @param {Rule} rule
 * @param {string} tile
 */
export const walkOf = (rule, tile) => rule.person_period * (tile === "m" ? rule.mud : 1);

/**
 * Only what differs from the defaults, and only for the tiles that the map has.
 * @param {Rule} rule
 * @param {string} map
 */
export function optionsOf(rule, map) {
  const changed = RULE_KEYS.filter((key) => key in DEFAULTS && rule[key] !== CLASSIC[key]);
  const tiles = Object.entries({
    m: { walk: walkOf(rule, "m") },
    "~": { burn: "never" },
    w: { walk: "never", burn: rule.fire_period * rule.wood },
  }).filter(([tile]) => map.includes(tile));
  return JSON.stringify({
    ...Object.fromEntries(changed.map((key) => [key, rule[key]])),
    exit: map.includes("E") ? "E" : undefined,
    tiles: tiles.length ? Object.fromEntries(tiles) : undefined,
  });
}
