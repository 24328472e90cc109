// Nothing that a visitor made is lost.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { visit } from "../browser.mjs";
import { PAGE, linkTo } from "../visitor.mjs";

const ROOM = "#####/#J..#/#..F#/#.###";
const DRAWN = "#####/#J.##/#..F#/#.###";

/** Waits until there are so many recent drawings, and opens each, which must leave them as many. */
async function hasRecent(you, maps) {
  await you.panel("Recent drawings");
  await you.until(async () => (await you.all("#drawings li")).length, maps.length);
  for (const [at, map] of maps.entries()) {
    await you.touch(`#drawings li:nth-child(${at + 1}) button`, "");
    await you.hasMap(map);
  }
  assert.equal((await you.all("#drawings li")).length, maps.length);
}

const ownQueries = (you) => you.all("#example optgroup:last-child option");

visit("the map, the rule and the query are there after a reload", async (you) => {
  await you.open(ROOM);
  await you.panel("Change the rule");
  await you.fill({ "Fire moves": "8", Query: "SELECT 42" });
  await you.drag([2, 4]);
  await you.reload();
  await you.hasMap(DRAWN);
  await you.sees("#options", '{"fire_moves":8}');
  assert.equal(await you.value("#sql"), "SELECT 42");
});

visit(
  "a drawing outlives a sample, a link, a resize and a reload, until forgotten",
  async (you) => {
    await you.open(ROOM);
    await you.drag([2, 4]);
    await you.fill({ Rows: 1, Columns: 2 });
    await you.press("Resize");
    await you.fill({ Sample: "cellar" });
    await you.reload();
    await you.page.goto(linkTo({ map: "J.\n.F" }));
    await you.hasMap("J./.F");
    await you.reload();
    await hasRecent(you, ["##", DRAWN]);
    await you.press("Forget", { count: 2 });
    await hasRecent(you, ["##", DRAWN]);
    await you.press("Forget");
    await you.press("For good");
    await you.reload();
    await hasRecent(you, [DRAWN]);
  },
);

visit("a drawing that is undone altogether stays whole, and an undone stroke goes", async (you) => {
  await you.open("J..");
  await you.press("Blank map");
  for (const col of [1, 2, 3]) await you.drag([1, col]);
  for (let step = 0; step < 4; step++) await you.press("Undo");
  await you.drag([1, 2]);
  await you.drag([1, 3]);
  await you.press("Undo");
  await you.reload();
  await hasRecent(you, ["J#.", "###"]);
});

visit("a drawing has one entry, however often it is tried, pasted or taken up", async (you) => {
  await you.drop("J...");
  for (const col of [2, 3, 4]) {
    await you.drag([1, col]);
    if (col < 4) await you.press("Undo");
  }
  await you.reload();
  await you.drag([1, 3]);
  await you.open("J.");
  await you.open("J.##");
  await you.drag([1, 2]);
  await you.paste("1 3\n.J.");
  await hasRecent(you, [".J.", "J###", "J."]);
  await you.drag([1, 2]);
  await hasRecent(you, ["J#", ".J.", "J###"]);
});

visit("a duplicate of a tab shows what that does, and each keeps its own edits", async (you) => {
  await you.open("J.");
  await you.reload();
  await you.open("J..");
  const twin = await you.duplicateTab();
  await twin.hasMap("J..");
  await twin.drag([1, 2]);
  await you.page.bringToFront();
  await you.until(
    () => you.page.evaluate(() => /J#\./.test(localStorage["fire_escape/last"])),
    true,
  );
  await you.panel("Recent drawings");
  await you.until(async () => (await you.all("#drawings li")).length, 3);
  await you.fill({ Query: "SELECT 'first tab'" });
  await you.until(
    () => twin.page.evaluate(() => /first tab/.test(JSON.stringify(localStorage))),
    true,
  );
  const next = await you.openTab();
  assert.deepEqual([await next.map(), await next.value("#sql")], ["J#.", "SELECT 'first tab'"]);
  await you.page.bringToFront();
  await you.drag([1, 3]);
  await hasRecent(you, ["J.#", "J#.", "J."]);
});

visit("tabs do not write over each other's drawings or queries", async (older) => {
  const newer = await older.openTab();
  await newer.open(DRAWN);
  await newer.fill({ Query: "SELECT 'newer'" });
  await older.page.bringToFront();
  await older.fill({ Query: "SELECT 'older'" });
  await older.open(ROOM);
  await older.reload();
  await newer.page.bringToFront();
  await newer.reload();
  await newer.hasMap(DRAWN);
  await hasRecent(newer, [ROOM, DRAWN]);
  await newer.until(() => ownQueries(newer), ["SELECT 'older'", "SELECT 'newer'"]);
});

// Each file has the storage and the link that the page of that release wrote, and what it showed.
for (const [release, drawings, queries] of [
  ["1.1.0", [], []],
  ["1.2.0", ["####/#J../#F##"], ["SELECT 1"]],
])
  visit(`all that release ${release} saved opens whole`, async (you, page) => {
    const { storage, link, shown } = JSON.parse(readFileSync(`tests/web/saved/${release}.json`));
    const isWhole = async () => {
      await you.hasMap(shown.map);
      for (const id of ["options", "headline"]) await you.sees(`#${id}`, shown[id]);
      await you.until(() => you.value("#sql"), shown.sql);
    };
    await page.evaluate((it) => Object.assign(localStorage, it) && sessionStorage.clear(), storage);
    await you.reload();
    await isWhole();
    assert.equal(await page.evaluate(() => localStorage.getItem("fire_escape")), null);
    await you.fill({ Sample: "cellar", Query: "" });
    await you.reload();
    assert.deepEqual(await ownQueries(you), [shown.sql.replace("\n", " "), ...queries]);
    await hasRecent(you, [shown.map, ...drawings]);

    await you.open(ROOM);
    await page.goto(`${PAGE}#${link}`);
    await isWhole();
  });

visit(
  "a full store is reported until there is room, and nothing is thrown out",
  async (you, page) => {
    await you.open(ROOM);
    await you.reload();
    await page.evaluate(() => {
      for (let size = 1 << 23; size; size >>= 1)
        try {
          localStorage.setItem(`filler ${size}`, "x".repeat(size));
        } catch {
          // A smaller one may fit.
        }
    });
    await you.drag([2, 4]);
    await you.open("J.");
    await you.drag([1, 2]);
    assert(await you.shows("#unkept"));
    await hasRecent(you, ["J#", DRAWN]);
    assert(await you.shows("#unkept"));
    await page.evaluate(() => {
      for (const key of Object.keys(localStorage))
        if (/^filler/.test(key)) delete localStorage[key];
    });
    await you.drag([2, 3]);
    assert(!(await you.shows("#unkept")));
    await you.reload();
    await hasRecent(you, [DRAWN.replace("J.", "J#"), "J#"]);
  },
);

visit("a query that has run, or is typed over whole, stays", async (you, page) => {
  await you.run("SELECT 1");
  await page.focus("#sql");
  await you.keys("End 2 3 Control+a 4 5");
  assert.deepEqual((await ownQueries(you)).sort(), ["45", "SELECT 1", "SELECT 123"]);
});

visit("a query that is run again becomes the newest", async (you) => {
  for (const sql of ["SELECT 1", "SELECT 2"]) await you.run(sql);
  await you.fill({ "Start from": "SELECT 1" });
  assert.deepEqual(await ownQueries(you), ["SELECT 2", "SELECT 1"]);
  await you.press("Run");
  await you.until(() => ownQueries(you), ["SELECT 1", "SELECT 2"]);
});

visit("an own query outlives an example and a link's query", async (you) => {
  await you.fill({ Query: "SELECT 'mine'", "Start from": "Which exits do people use?" });
  assert.match(await you.value("#sql"), /^SELECT exit_row/);
  await you.fill({ "Start from": "SELECT 'mine'" });
  await you.page.goto(linkTo({ map: "J", sql: "SELECT 'theirs'" }));
  await you.until(() => you.value("#sql"), "SELECT 'theirs'");
  await you.reload();
  await you.fill({ "Start from": "SELECT 'mine'" });
  assert.equal(await you.value("#sql"), "SELECT 'mine'");
});

visit("Ctrl+Z leaves the drawing alone after Run, and while it is out of view", async (you) => {
  await you.open(ROOM);
  await you.run("SELECT 1");
  await you.page.evaluate(() => scrollTo(0, 0));
  await you.keys("Control+z");
  await you.panel("The functions");
  await you.press("Copy the SQL");
  await you.page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await you.keys("Control+z");
  assert.equal(await you.map(), ROOM);
});

visit("a number that is still being typed survives a stroke", async (you) => {
  await you.open(ROOM);
  await you.type("Rows", 2);
  await you.drag([2, 4]);
  await you.sees("#size-note", /^The map is still 4 × 5/);
  await you.press("Resize");
  await you.hasMap("#####/#J.##");
  await you.panel("Change the rule");
  await you.type("Fire’s minutes", 7);
  await you.drag([2, 3]);
  await you.hasMap("#####/#J###");
  await you.sees("#options", '{"fire_period":7}');
});
