// The WebAssembly build, with its 32-bit sizes and its own kernels, against the native one.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { openWasm, runInWasm, runNatively } from "./shells.mjs";

for (const name of readdirSync("tests/sql").filter((file) => file.endsWith(".sql")))
  test(`tests/sql/${name} prints what it does natively`, async () => {
    const script = readFileSync(`tests/sql/${name}`, "utf8");
    assert.equal(await runInWasm(script), runNatively(script));
  });

const MAPS_OF_EACH_KIND = 1200;

let state = Number(process.env.SEED);
const random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
const pick = (...choices) => choices[Math.floor(random() * choices.length)];

/** From 3 to 400: any, mostly small, or next to the width of a vector or a word. */
function side() {
  const [any, small] = [3 + random() * 398, 3 * (401 / 3) ** random()].map(Math.floor);
  return pick(any, small, pick(16, 32, 64, 128, 256, 384) + pick(-2, -1, 0, 1, 2));
}

function randomSettings(kind) {
  const [fires, exits] = [pick(0, 1, 1, 1, 3, 30), pick(0, 0, 1, 4)];
  const walls = kind === "rubble" ? pick(0, 2, 10, 25, 40) : undefined;
  return { kind, rows: side(), cols: side(), walls, fires, exits, seed: state };
}

function fits(db, settings) {
  try {
    return db.all("SELECT seed FROM fire_mazes(1, :settings)", { settings }).length === 1;
  } catch (error) {
    assert.match(error.message, /has room for/);
    return false;
  }
}

for (const kind of ["rubble", "cave", "dungeon", "maze"])
  test(`${MAPS_OF_EACH_KIND} ${kind} maps get the native answers`, async () => {
    const db = await openWasm();
    const queries = [];
    while (queries.length < MAPS_OF_EACH_KIND) {
      const settings = randomSettings(kind);
      if (!fits(db, JSON.stringify(settings))) continue;
      const exit = settings.exits ? "E" : undefined;
      const rule = { exit, fire_period: pick(1, 2, 3), person_period: pick(1, 1, 1, 1, 2, 3) };
      queries.push(
        "SELECT fire_escape(map, o), fire_route(map, o), fire_slack(map, o) " +
          `FROM fire_mazes(1, '${JSON.stringify(settings)}'), (SELECT '${JSON.stringify(rule)}' AS o);`,
      );
    }
    const native = runNatively(queries.join("\n")).split("\n");
    const wasm = (await runInWasm(queries.join("\n"))).split("\n");
    queries.forEach((query, i) => assert.deepEqual([query, wasm[i]], [query, native[i]]));

    const lost = native.filter((answer) => answer === "||").length;
    assert(lost > queries.length / 20 && lost < queries.length * 0.9, `${lost} have no way out`);
  });

test("a query that takes all the module's memory fails, and the next one runs", async () => {
  const db = await openWasm();
  const settings = '{"rows":10000, "cols":10000, "walls":0}';
  const sql = `SELECT count(fire_time + person_time + leave_by + step)
               FROM fire_mazes(1, '${settings}'), fire_times(map)`;
  assert.throws(() => db.all(sql), /^Error: out of memory$/);
  assert.deepEqual(db.all("SELECT fire_escape('###/#J./###')"), [[2]]);
});

test("the module has a clock and random numbers, and no files", async () => {
  const [one, other] = [await openWasm(), await openWasm()];
  const before = Math.floor(Date.now() / 1000);
  const [[now]] = one.all("SELECT unixepoch()");
  assert(now >= before && now <= Date.now() / 1000);
  const sql = "SELECT hex(randomblob(16))";
  assert.notDeepEqual(one.all(sql), other.all(sql));
  assert.throws(() => one.all("ATTACH 'other.db' AS other"), /unable to open/);
});
