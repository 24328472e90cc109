// The visitor's own SQL.
import assert from "node:assert/strict";
import { CLASSIC, entriesOf } from "../../../ext/bindings/web/model/rule.mjs";
import { EXAMPLES } from "../../../ext/bindings/web/panels/examples.mjs";
import { visit } from "../browser.mjs";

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

visit("a picture is shown as one, and a map can go on the board", async (you) => {
  await you.run("SELECT fire_svg('J.F'), fire_set('J./..', 2, 2, 'F'), '<svg broken'");
  await you.find("#results", "");
  await you.sees("#results td:last-child .picture", "<svg broken");
  await you.until(async () => (await you.all("#results img", "naturalWidth")).map(Boolean), [true]);
  await you.press("Put on the board");
  await you.hasMap("J./.F");
});

visit("a map in any form can go on the board, and nothing else can", async (you) => {
  await you.run(`SELECT 'J.F', '#J/#.', '["J#"]', map FROM fire_cases('1 2' || char(10) || '.J');
    SELECT '@X*', '{"person":"@", "wall":"X", "fire":"*"}' AS options;
    SELECT 'J', 'RRD', 'cab', '1.5', 'J.' || char(10) || 'J'`);
  const maps = ["J.F", "#J/#.", "J#", ".J", "J#F"];
  assert.equal((await you.all("#results button")).filter((it) => /^Put/.test(it)).length, 5);
  for (const [at, map] of maps.entries()) {
    await you.touch(at < 4 ? `td:nth-child(${at + 1}) button` : "table + table button", "Put on");
    await you.hasMap(map);
  }
});

visit(
  "a double click on a result paints nothing on the board that scrolls under it",
  async (you, page) => {
    const map = Array(9).fill(".........").join("/");
    await you.run(`SELECT replace('${map}', '/', char(10))`);
    const button = await you.find("button", "Put on the board");
    await button.evaluate((it) => it.scrollIntoView({ block: "center" }));
    const { x, y } = await button.clickablePoint();
    await page.mouse.click(x, y);
    await you.hasMap(map);
    assert.equal(
      await page.evaluate((...at) => document.elementFromPoint(...at).id, x, y),
      "board",
    );
    await page.mouse.click(x, y);
    assert.equal(await you.map(), map);
    await page.mouse.click(x, y);
    await you.until(you.map, /#/);
  },
  { viewport: { width: 400, height: 720 } },
);

visit("a map goes on the board under its row's options, or else the board's rule", async (you) => {
  const slow = `'{"person_period":2, "fire_period":3}' AS options`;
  const rows = [
    [slow, /^The row’s options/, 6],
    ["1", /^The board keeps its own rule\./, 6],
    ["NULL AS options", /^The row’s options/, 3],
    [`${slow}, '{}' AS options`, /^The board keeps its own rule\./, 3],
    [`'{"tiles":{"x":{"ignite":5}}}' AS options`, /^The board has no tile like/, 3],
  ];
  const map = "fire_draw('#####/#FJ../#####', 0)";
  await you.run(rows.map(([columns]) => `SELECT ${map}, ${columns};`).join("\n"));
  for (const [at, [, notice, minutes]] of rows.entries()) {
    await you.touch(`#results table:nth-child(${at + 1}) button`, "Put on the board");
    await you.sees("#notice-text", notice);
    await you.solved();
    assert.equal(await you.text("#headline"), `Out in ${minutes} minutes`);
  }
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
  await you.sees("#query-status", /^Line 1, column \d+: no such column: <img src=x/);
  await you.find("#results", "");
  await (await page.waitForSelector("#results img")).evaluate((image) => image.decode());
  assert.equal((await you.all("img, #results svg")).length, 1);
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

visit("Stop and a later row's error keep the rows that were found", async (you) => {
  await you.fill({ Query: `${FOREVER} SELECT i FROM n WHERE i < 3` });
  await you.press("Run");
  await you.sees("#results caption", "2 rows so far");
  await you.press("Stop");
  await you.sees("#query-status", "Stopped.");
  assert.deepEqual(await you.results(), [["i"], ["1"], ["2"]]);
  await you.run("SELECT fire_escape(column1) AS m FROM (VALUES ('J'), ('?'))");
  await you.sees("#query-status", /unknown symbol/);
  assert.deepEqual(await you.results(), [["m"], ["1"]]);
});

visit("a syntax error gives its place, and the box scrolls to the caret there", async (you) => {
  const gap = "\n".repeat(50);
  const sql = `.headers on\nSELECT '🔥\n.mode x';${gap}SELECT 'é' FORM mazes;${gap}`;
  await you.run(sql);
  await you.sees("#query-status", 'Line 53, column 17: near "mazes": syntax error');
  assert.deepEqual((await you.results())[1], ["🔥\n.mode x"]);
  assert.equal(await you.get("#sql", "selectionStart"), sql.indexOf("mazes"));
  const [top, high, all] = await Promise.all(
    ["scrollTop", "clientHeight", "scrollHeight"].map((key) => you.get("#sql", key)),
  );
  assert(top < (all * 52) / 103 && top + high > (all * 53) / 103, `${top} of ${all}`);
});

visit("the shell's commands in the manual's examples are skipped", async (you) => {
  await you.run(".load ./build/fire_escape\n/* It's here. */\n.nullvalue NULL\nSELECT 'a' AS b;");
  await you.sees("#query-status", "Done.");
  assert.deepEqual(await you.results(), [["b"], ["a"]]);
});

visit("an error leaves the keyboard on the board, if it has gone there", async (you, page) => {
  await you.fill({ Query: "SELECT nothing FROM mazes" });
  await page.$eval("#run", (run) => {
    run.focus();
    run.click();
    document.getElementById("board").focus();
  });
  await you.sees("#query-status", /^Line 1/);
  assert.equal(await page.evaluate(() => document.activeElement.id), "board");
});

visit("each statement's rows and long values are cut short, and copied whole", async (you) => {
  await you.run(`${FOREVER} SELECT i FROM n; SELECT 1`);
  assert.deepEqual(await you.all("caption"), ["The first 1,000 rows; there are more", "1 row"]);
  await you.run("SELECT printf('%.*c', 30000000, 'x'), printf('%.*c', 5000, 'x'), zeroblob(99)");
  const [, [huge, long, blob]] = await you.results();
  assert.equal(huge, "30000000 bytes, too many to show");
  assert.equal(long, `${"x".repeat(4000)}…`);
  assert.match(blob, /^x'0{64}…' \(99 bytes\)$/);
  await you.touch("td.text button", "Copy");
  await you.until(you.clipboard, "x".repeat(5000));
  await you.touch("td.blob button", "Copy");
  await you.until(you.clipboard, `x'${"00".repeat(99)}'`);
});

visit("of 500 pictures only those in view are drawn, whole beside other columns", async (you) => {
  await you.run("SELECT seed, map, hex(map), fire_svg(map) FROM fire_mazes(500)");
  await you.sees("caption", "500 rows");
  for (const row of [1, 500]) {
    await you.find(`tr:nth-child(${row}) .picture`, "");
    const image = `tr:nth-child(${row}) img`;
    await you.until(async () => (await you.get(image, "naturalWidth")) > 100, true);
    assert((await you.box(image)).right <= (await you.box("#results")).right);
  }
  assert((await you.all("#results img")).length < 10);
});

visit("results say when the board or the query is no longer theirs", async (you) => {
  await you.open(ROOM);
  await you.run("SELECT fire_escape(map) FROM drawing");
  await you.sees("#stale", "");
  await you.drag([2, 4]);
  await you.sees("#stale", /^The board has changed/);
  await you.press("Undo");
  await you.sees("#stale", "");
  await you.fill({ Query: "SELECT 1" });
  await you.sees("#stale", /^The query has changed/);
});

visit(
  "every sample is in a table, and every function, column and option is listed",
  async (you) => {
    const column = async (sql) =>
      you.run(sql).then(async () => (await you.results()).slice(1).flat());
    assert.deepEqual(
      await column("SELECT name FROM samples ORDER BY rowid"),
      await you.all("#sample :enabled"),
    );
    const names = await column(`SELECT name FROM pragma_function_list WHERE name GLOB 'fire_*'
    UNION SELECT name FROM pragma_module_list WHERE name GLOB 'fire_*' ORDER BY 1`);
    const columns = await column(`SELECT DISTINCT c.name
    FROM pragma_module_list m, pragma_table_info(m.name) c WHERE m.name GLOB 'fire_*'`);
    const entries = Object.values(entriesOf({ ...CLASSIC, delay: 1 }));
    const options = ["floors", "budget", "labels", "moves", ...entries.flatMap(Object.keys)];
    const listed = (await you.all("#reference dt")).flatMap((term) => term.match(/\w+/g));
    assert.doesNotMatch(await you.text("#reference"), /[|`]|undefined/);
    assert(names.length > 15 && columns.length > 15);
    assert.deepEqual(
      [...names, ...columns, ...options].filter((name) => !listed.includes(name)),
      [],
    );
  },
);
