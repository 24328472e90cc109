// The visitor's own SQL.
import assert from "node:assert/strict";
import { EXAMPLES } from "../../ext/bindings/web/panels/examples.mjs";
import { STILL, visits } from "./browser.mjs";

const visit = visits(STILL);
const ROOM = "####/#J../####";
const FOREVER = "WITH RECURSIVE n(i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n)";

visit("a script sees the drawing and the mazes, and runs up to its first error", async (you) => {
  await you.open(ROOM);
  await you.run(`CREATE TABLE t AS SELECT fire_route(map, options) AS route FROM drawing;
    SELECT route, NULL AS a, x'00ff' AS b, 9007199254740993 AS c, 9e999 AS d FROM t; -- A comment.
    SELECT fire_escape(map) AS minutes FROM mazes WHERE name = 'long way round';
    SELECT fire_escape('J?'); SELECT 1;`);
  assert.deepEqual(await you.results(), [
    ["route", "a", "b", "c", "d"],
    ["RR", "NULL", "x'00ff'", "9007199254740993", "Inf"],
    ["minutes"],
    ["10"],
  ]);
  await you.sees("#query-status", /^fire_escape: unknown symbol '\?'/);
});

visit("every example gives rows", async (you) => {
  for (const question of Object.keys(EXAMPLES)) {
    await you.fill({ "Start from": question });
    await you.press("Run");
    await you.sees("#query-status", "Done.");
    assert((await you.results()).length > 1, question);
  }
});

visit("a picture is shown as one, and a map can go on the board", async (you, page) => {
  await you.run("SELECT fire_svg('J.F'), fire_set('J./..', 2, 2, 'F'), '<svg broken'");
  await you.until(
    () => page.locator("#results img").evaluateAll((all) => all.map((it) => it.naturalWidth > 100)),
    [true],
  );
  await you.sees("#results td:last-child", "<svg broken");
  await you.press("Put on the board");
  await you.hasMap("J./.F");
});

visit("markup in a result stays text, and script in a picture does not run", async (you, page) => {
  const markup = "<img src=x onerror=alert(1)>";
  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg" onload="alert(1)"><script>alert(2)</script></svg>';
  await you.run(`SELECT '${markup}' AS "${markup}", '${svg}' AS picture; SELECT [${markup}]`);
  assert.deepEqual(await you.results(), [
    [markup, "picture"],
    [markup, ""],
  ]);
  await you.sees("#query-status", `no such column: ${markup}`);
  await page.locator("#results img").evaluate((image) => image.decode());
  assert.equal(await page.locator("img, #results svg").count(), 1);
});

visit("a runaway query is stopped, and the board works meanwhile and after", async (you) => {
  await you.open(ROOM);
  await you.fill({
    Query: `DROP TABLE drawing; DROP TABLE mazes; ${FOREVER} SELECT count(*) FROM n`,
  });
  await you.press("Run");
  await you.drag([2, 4]);
  await you.sees("#headline", "No way out");
  await you.sees("#query-status", "Running…");
  await you.press("Stop");
  await you.sees("#query-status", "Stopped.");
  await you.hasMap("####/#J.#/####");
  await you.run("SELECT count(*) > 0 AS both FROM drawing, mazes");
  assert.deepEqual(await you.results(), [["both"], ["1"]]);
});

visit("endless rows and huge values are cut short", async (you) => {
  await you.run(`${FOREVER} SELECT i FROM n`);
  await you.sees("#results caption", "The first 1,000 rows; there are more");
  await you.run("SELECT printf('%.*c', 30000000, 'x'), printf('%.*c', 5000, 'x'), zeroblob(99)");
  const [, [huge, long, blob]] = await you.results();
  assert.equal(huge, "30000000 bytes, too many to show");
  assert.equal(long, `${"x".repeat(4000)}…`);
  assert.match(blob, /^x'0{64}…' \(99 bytes\)$/);
});
