// Runs a visitor's own SQL, and reports no more of its results than a page can show.
import { isMap } from "./maps.mjs";
import { tableSql } from "./script.mjs";
import { SqlError } from "./sqlite.mjs";

/** @import { Drawing } from "../model/drawing.mjs" */
/** @import { Database, Statement } from "./sqlite.mjs" */

/** @typedef {{ type: "number" | "text" | "null" | "huge", value: string }} TextField */
/** @typedef {{ type: "map", value: string, options?: string }} MapField  With its row's options. */
/** @typedef {TextField | MapField | { type: "blob", value: Uint8Array }} Field */
/**
 * A table's start, one of its rows, or its end.
 * @typedef {{ names: string[] } | { row: Field[] } | { isCut: boolean }} Finding
 */

// For each statement.
const MOST_ROWS = 1000;
const MOST_FIELDS = 12_000;
const MOST_BYTES = 24_000_000;

/** The shell's commands that a page can do without. Strings and comments match too, to be skipped. */
const SHELL_COMMAND = /'[^']*'|--.*|\/\*[^]*?\*\/|^\.(headers|load|mode|nullvalue)\b.*/gm;

/**
 * @param {Statement} statement
 * @param {number} column
 * @returns {Field}
 */
function fieldOf(statement, column) {
  const type = statement.type(column);
  if (type === "null") return { type, value: "NULL" };
  if (type === "number") return { type, value: statement.text(column) };
  const bytes = statement.blob(column);
  if (bytes.length > MOST_BYTES)
    return { type: "huge", value: `${bytes.length} bytes, too many to show` };
  return type === "text" ? { type, value: statement.text(column) } : { type, value: bytes.slice() };
}

/**
 * A row's texts that the extension reads as maps become those. They take the row's options if it
 * states just one set, where NULL is the same as none.
 * @param {Statement} statement
 * @param {Drawing} drawing
 * @returns {Field[]}
 */
function rowOf(statement, { floors }) {
  const row = statement.names.map((_, column) => fieldOf(statement, column));
  const stated = row
    .filter((_, column) => /^(fire_)?options$/i.test(statement.names[column]))
    .map(({ type, value }) => (type === "null" ? "{}" : String(value)));
  const options = new Set(stated).size === 1 ? stated[0] : undefined;
  return row.map((field) =>
    field.type === "text" && isMap(statement.database, field.value, options, floors)
      ? { type: "map", value: field.value, options }
      : field,
  );
}

/**
 * @param {Statement} statement
 * @param {Drawing} drawing
 * @param {(finding: Finding) => void} report
 */
function runStatement(statement, drawing, report) {
  const { names } = statement;
  let hasRow = statement.step();
  if (!names.length) return;
  report({ names });
  const most = Math.min(MOST_ROWS, MOST_FIELDS / names.length);
  for (let rows = 0, bytes = 0; hasRow && rows < most && bytes < MOST_BYTES; rows++) {
    const row = rowOf(statement, drawing);
    report({ row });
    bytes += row.reduce((sum, { value }) => sum + value.length, 0);
    hasRow = statement.step();
  }
  report({ isCut: hasRow });
}

/**
 * Reports each row as it is found, so that neither an error nor the worker's end loses it.
 * @param {Database} db
 * @param {Drawing} drawing
 * @param {string} sql
 * @param {(finding: Finding) => void} report
 * @returns {{ message: string, index?: number } | undefined}  The first error.
 */
export function query(db, drawing, sql, report) {
  db.all(tableSql(drawing));
  const script = sql.replace(SHELL_COMMAND, (all, name) => (name ? " ".repeat(all.length) : all));
  try {
    for (const statement of db.statements(script)) runStatement(statement, drawing, report);
    return undefined;
  } catch (error) {
    if (error instanceof SqlError) return { message: error.message, index: error.index };
    throw error;
  }
}
