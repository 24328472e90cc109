// A worker with one database. Its first message is the module and the schema; the rest are jobs.
import { readFile } from "./cases.mjs";
import { addSamples, generate, picture, readLike, readMap, samples } from "./maps.mjs";
import { query } from "./query.mjs";
import { solve } from "./solve.mjs";
import { Database } from "./sqlite.mjs";

/** @import { Drawing } from "../model/drawing.mjs" */

/**
 * @param {Database} db
 * @param {Drawing} drawing
 * @param {string} sql
 */
const run = (db, drawing, sql) =>
  query(db, drawing, sql, (finding) => self.postMessage({ finding }));

const jobs = { generate, picture, readFile, readLike, readMap, run, samples, solve };

/** @typedef {typeof jobs} Jobs */

/** @param {{ deflatedWasm: BufferSource, schema: string }} start */
async function open({ deflatedWasm, schema }) {
  const inflating = new DecompressionStream("deflate");
  const wasm = new Response(new Response(deflatedWasm).body?.pipeThrough(inflating));
  const db = await Database.open(await wasm.arrayBuffer());
  db.all(schema);
  addSamples(db);
  return db;
}

self.onmessage = (first) => {
  let opened = open(first.data);
  /** @param {MessageEvent<{ id: number, job: keyof Jobs, values: unknown[] }>} message */
  self.onmessage = async ({ data: { id, job, values } }) => {
    try {
      self.postMessage({ id, result: Reflect.apply(jobs[job], null, [await opened, ...values]) });
    } catch (error) {
      // A trap leaves the module's memory in no known state.
      if (error instanceof WebAssembly.RuntimeError) opened = open(first.data);
      self.postMessage({ id, error: /** @type {Error} */ (error).message });
    }
  };
};
