// Gets maps into the page's own symbols, from text, files and the generator, and out as pictures.
import { CLASSIC, ALL_TILES, optionsOf } from "../model/rule.mjs";
import { tableSql } from "./script.mjs";

/** @import { Drawing } from "../model/drawing.mjs" */
/** @import { Rule } from "../model/rule.mjs" */
/** @import { Database } from "./sqlite.mjs" */

/**
 * @typedef {object} Symbols  How to read a map that has other symbols. Either may be empty.
 * @property {string} options
 * @property {string} legend  For fire_import.
 */
/** @typedef {{ line: number, map: string }} Case */

const SIZE_LINE = /^[^\w\n]*\d+[^\w\n]+\d+/;

const MOST_TRIES = 20;
const CELLS_TRIED = 200_000;

const OWN_OPTIONS = optionsOf(CLASSIC, ALL_TILES);

/**
 * fire_draw at minute 0 is the map itself, in the usual symbols. Its name would only puzzle here.
 * @param {Database} db
 * @param {string | Uint8Array} map
 * @param {string} options
 */
function clean(db, map, options) {
  try {
    return String(db.all("SELECT fire_draw(:map, 0, :options)", { map, options })[0][0]);
  } catch (error) {
    if (error instanceof Error) error.message = error.message.replace(/^fire_draw: /, "");
    throw error;
  }
}

/**
 * Clean text, whatever the form.
 * @param {Database} db
 * @param {string | Uint8Array} source
 * @param {Symbols} symbols
 */
export function readMap(db, source, { options, legend }) {
  let map = source;
  if (legend) map = String(db.all("SELECT fire_import(:map, :legend)", { map, legend })[0][0]);
  if (options) map = clean(db, map, options);
  return clean(db, map, OWN_OPTIONS);
}

/**
 * One map if the source is one, or else the cases of a judge's file, which may be broken.
 * @param {Database} db
 * @param {string | Uint8Array} source
 * @param {Symbols} symbols
 * @returns {{ map: string } | { cases: Case[] }}
 */
export function readFile(db, source, symbols) {
  try {
    return { map: readMap(db, source, symbols) };
  } catch (error) {
    const isSeveral = String(error).includes("fire_cases"); // The message's advice.
    let rows;
    try {
      rows = db.all("SELECT line, map FROM fire_cases(:source)", { source });
    } catch (fileError) {
      throw isSeveral ? fileError : error;
    }
    // Blank lines alone may be those of one broken map, with a title or double spacing.
    const hasSizeLines = SIZE_LINE.test(String(rows[1]?.[1]));
    if (!rows.length || !(isSeveral || hasSizeLines)) throw error;
    return { cases: rows.map(([line, map]) => ({ line: Number(line), map: String(map) })) };
  }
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

/** @param {Database} db */
export function samples(db) {
  const rows = db.all("SELECT name, lesson, fire_draw(map, 0) FROM mazes ORDER BY rowid");
  return rows.map((row) => row.map(String)).map(([name, lesson, map]) => ({ name, lesson, map }));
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
