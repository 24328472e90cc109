// Runs a visitor's own SQL, and keeps no more of its results than a page can show.
import { tableSql } from "./script.mjs";

/** @import { Drawing } from "../model/drawing.mjs" */
/** @import { Database, Statement } from "./sqlite.mjs" */

/** @typedef {{ type: "number" | "text" | "blob" | "null", text: string }} Field */
/** @typedef {{ names: string[], rows: Field[][], isCut: boolean }} Table */

// For a whole script.
const MOST_ROWS = 1000;
const MOST_FIELDS = 12_000;
const MOST_CHARACTERS = 24_000_000;

const BLOB_BYTES_SHOWN = 32;

/**
 * @param {Statement} statement
 * @param {number} column
 * @returns {Field}
 */
function fieldOf(statement, column) {
  const type = statement.type(column);
  if (type === "null") return { type, text: "NULL" };
  const bytes = type === "number" ? undefined : statement.blob(column);
  if (bytes && bytes.length > MOST_CHARACTERS)
    return { type: "blob", text: `${bytes.length} bytes, too many to show` };
  if (!bytes || type === "text") return { type, text: statement.text(column) };
  const shown = [...bytes.subarray(0, BLOB_BYTES_SHOWN)];
  const hex = shown.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  const isWhole = shown.length === bytes.length;
  return { type, text: isWhole ? `x'${hex}'` : `x'${hex}…' (${bytes.length} bytes)` };
}

/**
 * A table for each statement that has columns, up to the first error.
 * @param {Database} db
 * @param {Drawing} drawing
 * @param {string} sql
 */
export function query(db, drawing, sql) {
  /** @type {Table[]} */
  const tables = [];
  let [rows, fields, characters] = [0, 0, 0];
  const isFull = () => rows >= MOST_ROWS || fields >= MOST_FIELDS || characters >= MOST_CHARACTERS;
  db.all(tableSql(drawing));
  try {
    for (const statement of db.statements(sql)) {
      /** @type {Table} */
      const table = { names: statement.names, rows: [], isCut: false };
      while (statement.step() && !(table.isCut = isFull())) {
        const row = table.names.map((_, column) => fieldOf(statement, column));
        table.rows.push(row);
        rows += 1;
        fields += row.length;
        characters += row.reduce((sum, field) => sum + field.text.length, 0);
      }
      if (table.names.length) tables.push(table);
    }
    return { tables, error: "" };
  } catch (error) {
    return { tables, error: /** @type {Error} */ (error).message };
  }
}
