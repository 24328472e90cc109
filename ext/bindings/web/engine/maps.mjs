// Gets maps into the page's own symbols, from text, files and the generator, and out as pictures.
import { adopt } from "../model/adopt.mjs";
import { drawingOf } from "../model/drawing.mjs";
import { CLASSIC, entriesOf, optionsOf } from "../model/rule.mjs";
import { SAMPLES } from "../model/samples.mjs";
import { tableSql } from "./script.mjs";

/** @import { Drawing } from "../model/drawing.mjs" */
/** @import { Rule } from "../model/rule.mjs" */
/** @import { Database } from "./sqlite.mjs" */

/**
 * @typedef {object} Symbols  How to read a map that has other symbols. Either may be empty.
 * @property {string} options
 * @property {string} legend  For fire_import.
 */

const MOST_TRIES = 20;
const CELLS_TRIED = 200_000;

/** Options that only name the board's symbols, so that a map is read whatever its rule would say. */
function ownOptions(floors = 1) {
  const tiles = Object.fromEntries(Object.keys(entriesOf(CLASSIC)).map((tile) => [tile, {}]));
  return JSON.stringify({ floors, exit: "E", tiles });
}

/**
 * fire_draw at minute 0 is the map itself, in the usual symbols and with blank lines between floors.
 * @param {Database} db
 * @param {string | Uint8Array} map
 * @param {string} options
 */
const clean = (db, map, options) =>
  String(db.all("SELECT fire_draw(:map, 0, :options)", { map, options })[0][0]).replaceAll(
    "\n\n",
    "\n",
  );

/**
 * Clean text, whatever the form, and the rule and floors of the options if there are any.
 * @param {Database} db
 * @param {string | Uint8Array} source
 * @param {Symbols} symbols
 * @returns {{ map: string, rule?: Rule, floors?: number }}
 */
export function readMap(db, source, { options, legend }) {
  let map = source;
  if (legend) map = String(db.all("SELECT fire_import(:map, :legend)", { map, legend })[0][0]);
  if (!options) return { map: clean(db, map, ownOptions()) };

  const drawn = clean(db, map, options);
  const { rule, floors, symbols, hasMarkedExits } = adopt(options);
  if (hasMarkedExits && !drawn.includes("E"))
    throw new Error("The options mark exits, but the map has none. The board would use its edge.");
  return { map: drawn.replace(/[^\n#.]/g, (it) => symbols.get(it) ?? it), rule, floors };
}

/** @type {(db: Database, map: string, options: string) => boolean} */
function isReadable(db, map, options) {
  try {
    return (
      db.all("SELECT row FROM fire_starts(:map, :options) LIMIT 1", { map, options }).length > 0
    );
  } catch {
    return false;
  }
}

/**
 * Whether a text in a query's result is a map. One tile is not, and nor is a route or a word that
 * happens to be made of the board's letters.
 * @param {Database} db
 * @param {string} text
 * @param {string | undefined} options  Its row's.
 * @param {number} floors  The board's.
 */
export const isMap = (db, text, options, floors) =>
  text.length > 1 &&
  /\W|J/.test(text) &&
  (options ? [options] : [1, floors].map(ownOptions)).some((it) => isReadable(db, text, it));

/**
 * A map from a row with no options. If it has the board's size, as fire_set's has, it keeps the
 * board's floors as well as its rule.
 * @param {Database} db
 * @param {string} text
 * @param {Drawing} board
 */
export function readLike(db, text, { rows, cols, floors, rule }) {
  const inText = isReadable(db, text, ownOptions()) ? 1 : floors;
  const read = drawingOf(clean(db, text, ownOptions(inText)), rule, inText);
  return read.rows === rows && read.cols === cols ? { ...read, floors } : read;
}

/**
 * Many generated maps have no way out or a trivial one, so this is the longest escape of a few.
 * @param {Database} db
 * @param {{ rows: number, cols: number, exits: number }} settings  For fire_mazes, with any others.
 * @param {Rule} rule
 */
export function generate(db, settings, rule) {
  const tries = Math.min(MOST_TRIES, Math.ceil(CELLS_TRIED / (settings.rows * settings.cols)));
  const sql = `SELECT map FROM fire_mazes(${tries}, :settings)
    ORDER BY (SELECT sum(minutes) FROM fire_starts(map, :options) WHERE tile = 'J') DESC LIMIT 1`;
  const options = optionsOf(rule, settings.exits ? "E" : "");
  return String(db.all(sql, { settings: JSON.stringify(settings), options })[0][0]);
}

/**
 * Makes the table `samples`, of the page's own and the `mazes`.
 * @param {Database} db
 */
export function addSamples(db) {
  db.all("CREATE TABLE samples(name TEXT PRIMARY KEY, lesson TEXT, map TEXT, options TEXT)");
  for (const { floors, rule, ...sample } of SAMPLES) {
    const options = optionsOf({ ...CLASSIC, ...rule }, sample.map, floors);
    db.all("INSERT INTO samples VALUES (:name, :lesson, :map, :options)", { ...sample, options });
  }
  db.all("INSERT INTO samples SELECT name, lesson, fire_draw(map, 0), '{}' FROM mazes");
}

/** @param {Database} db */
export function samples(db) {
  const rows = /** @type {string[][]} */ (db.all("SELECT * FROM samples ORDER BY rowid"));
  return rows.map(([name, lesson, map, options]) => {
    const { rule, floors } = adopt(options);
    return { name, lesson, drawing: drawingOf(map, rule, floors) };
  });
}

/**
 * @param {Database} db
 * @param {Drawing} drawing
 * @param {boolean} animated
 */
export function picture(db, drawing, animated) {
  const call = animated ? "fire_animate(map, options)" : "fire_svg(map, NULL, options)";
  return String(db.all(`${tableSql(drawing)} SELECT ${call} FROM drawing`)[0][0]);
}
