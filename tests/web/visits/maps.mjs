// Getting maps in and out, and changing the rule.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { visit } from "../browser.mjs";
import { runNatively } from "../shells.mjs";
import { PAGE, Visitor, linkTo } from "../visitor.mjs";

const ROOM = "#####/#J..#/#..F#/#.###";

visit("every row of mazes is a sample, with the native verdict", async (you) => {
  const rows = runNatively(
    ".read sql/mazes.sql\nSELECT name, lesson, fire_escape(map), -fire_margin(map) FROM mazes;",
  );
  for (const [name, lesson, minutes, late] of rows
    .trim()
    .split("\n")
    .map((row) => row.split("|"))) {
    await you.fill({ Sample: name });
    await you.sees("#lesson", lesson);
    const lost = late ? `${late} minutes? short` : "No way out";
    await you.sees("#headline", new RegExp(`^${minutes ? `Out in ${minutes} minute` : lost}`));
  }
});

visit("resizing cuts or adds floor, and the generator fills that size", async (you) => {
  await you.open(ROOM);
  await you.fill({ Rows: 2, Columns: 7 });
  await you.press("Resize");
  await you.hasMap("#####../#J..#..");
  await you.fill({ Rows: 9, Columns: 11, People: 3, Fires: 2, "Marked exits": 1, Kind: "maze" });
  await you.press("Generate");
  await you.until(you.map, /^([#.JFE]{11}\/?){9}$/);
  const level = await you.map();
  assert.equal([...level.replace(/[^JFE]/g, "")].sort().join(""), "EFFJJJ");
  await you.fill({ People: 500 });
  await you.press("Generate");
  await you.sees("#notice-text", /^[A-Z][^_]* has room for/);
  assert.equal(await you.map(), level);
});

visit(
  "the rule changes the options, and the copied SQL gives the verdict natively",
  async (you) => {
    await you.open("#####/#J..#/#..F#/#m..#/###.#");
    await you.sees("#headline", /short$/);
    await you.panel("Change the rule");
    await you.fill({ "Person moves": "8", "Fire’s minutes": 6, "Diagonals slower": 1.5 });
    await you.sees("#detail", /^Minutes are whole.* multiply all minutes by 2 /);
    await you.press("Multiply all minutes by 2");
    await you.sees("#headline", "Out in 10 minutes");
    await you.press("Copy the options");
    assert.deepEqual(JSON.parse(await you.clipboard()), {
      person_period: 2,
      fire_period: 12,
      moves: 8,
      diagonal_cost: 1.5,
      tiles: { m: { walk: 6 } },
    });
    await you.press("Copy the SQL");
    await you.sees("#notice-text", "SQL copied.");
    const [, slack, route] = (await you.text("#detail")).match(/^(\d+) .* route (\w+)/);
    const [verdict, why] = runNatively(await you.clipboard()).split("\n");
    assert.equal(verdict, `10|1|${route}`);
    assert(why.startsWith(`2|2|${slack}|`), why);
    await you.press("Back to the classic rule");
    await you.sees("#options", '{"tiles":{"m":{"walk":3}}}');
  },
);

visit("a rule's field that is out of range is put back, and holds up no other", async (you) => {
  await you.open(ROOM);
  await you.panel("Change the rule");
  for (const value of [0, 1.5, 1001, ""]) {
    await you.fill({ "Person’s minutes": value });
    await you.sees("#rule-error", /^“Person’s minutes a step” takes a whole .* so it stays 1\.$/);
    assert.equal(await you.value("[name=person_period]"), "1");
  }
  await you.fill({ "Fire’s minutes": 3 });
  await you.sees("#options", '{"fire_period":3}');
  await you.sees("#rule-error", "");
});

visit("the opening options set the rule, and count only for their own button", async (you) => {
  await you.panel("Open a map");
  await you.panel("It has other symbols");
  const options = '{"fire_period":2,"tiles":{"m":{"walk":5},"w":{"walk":"never","burn":6}}}';
  await you.fill({ "Its text": "Jmw\n..F", "Options that": options });
  await you.press("Open with these");
  await you.sees("#options", options);
  await you.fill({ "Its text": "JD.", "Options that": '{"tiles":{"D":{"burn":9}}}' });
  await you.press("Open with these");
  await you.sees("#notice-text", /^The board has no tile like "D":\{"burn":9\}/);
  await you.fill({ "Its text": "J.", "Options that": '{"layers":{"walk":[1,2]}}' });
  await you.press("Open with these");
  await you.sees("#notice-text", /cannot take the option “layers”/);

  await you.fill({ "Options that": '{"person":"@"}', "Or a legend": '{"#":1,"else":"."}' });
  await you.open(ROOM);
  assert(await you.shows("#own-rule"));
  await you.fill({ "Its text": "1 2\nJ." });
  await you.press("Open the text");
  await you.sees("#case-note", /It prints 1\.$/);
  assert(!(await you.shows("#own-rule")));
  await you.drop("@.#");
  await you.sees("#notice-text", /^Unknown symbol '@'/);
  await you.fill({ "Or a legend": "" });
  await you.press("Open with these");
  await you.hasMap("J.#");
  await you.paste(`J${".".repeat(399)}\n`.repeat(300));
  await you.sees("#headline", "All 300 get out");
  assert.equal(await you.value("[name=text]"), "");
});

visit("a map opens in any form, from a paste, a drop, a file or the box", async (you, page) => {
  await you.paste("Level one\n\n#;j;#\n\n#;f;#");
  await you.hasMap("#J#/#F#");
  await you.drop(Buffer.from("\uFEFF#JE#\r\nm~wF\r\n", "utf16le"));
  await you.hasMap("#JE#/m~wF");
  await you.panel("Open a map");
  const [chooser] = await Promise.all([page.waitForFileChooser(), you.press("Choose a file…")]);
  writeFileSync(`${you.folder}/map.json`, '["J.", ".F"]');
  await chooser.accept([`${you.folder}/map.json`]);
  await you.hasMap("J./.F");
  await you.panel("It has other symbols");
  await you.fill({
    "Its text": "X@D\nX.*",
    "Options that": '{"wall":"X","person":"@","fire":"*","exit":"D"}',
  });
  await you.press("Open with these");
  await you.hasMap("#JE/#.F");
  await you.fill({
    "Its text": "10,20\n0,10",
    "Options that": "",
    "Or a legend": '{"#":10,"J":20,".":0}',
  });
  await you.press("Open with these");
  await you.hasMap("#J/.#");
});

visit("a broken map shows the extension's message and loses nothing", async (you) => {
  await you.open(ROOM);
  await you.paste("#J#\n#&<i>");
  await you.sees("#notice-text", /^Unknown symbol '&' at row 2, column 2.*It has other symbols/);
  assert.equal(await you.value("[name=text]"), "#J#\n#&<i>");
  await you.drop("#J#\n\n#x#\n\n###");
  await you.sees("#notice-text", /^Unknown symbol 'x' at row 2/);
  await you.drop("");
  await you.sees("#notice-text", "The map is empty.");
  assert.equal(await you.map(), ROOM);
});

visit("1000 × 1000 is solved and shared, and a larger map is refused in words", async (you) => {
  const settings = '{"kind":"maze", "rows":1000, "cols":1000, "fires":0}';
  const map = runNatively(`SELECT map FROM fire_mazes(1, '${settings}');`);
  const minutes = Number(runNatively(`SELECT fire_escape('${map}');`)).toLocaleString("en");
  await you.drop(map);
  await you.sees("#headline", `Out in ${minutes} minutes`);
  await you.drop("J\n".repeat(1001));
  await you.sees("#notice-text", /1001 × 1, and the page takes up to 1000 × 1000/);
  assert.equal(await you.download("Save as text", "map.txt"), map);
  await you.press("Copy a link");
  await you.sees("#notice-text", "Link copied.");
  const friend = await Visitor.arrive(you.browser, you.settings, await you.value("#link"));
  await friend.sees("#headline", `Out in ${minutes} minutes`);
  await friend.leave();
});

visit("the saved pictures are the extension's", async (you) => {
  await you.open(ROOM);
  assert.equal(
    `${await you.download("Save as SVG", "map.svg")}\n`,
    runNatively(`SELECT fire_svg('${ROOM}');`),
  );
  assert.equal(
    `${await you.download("Save as SVG film", "film.svg")}\n`,
    runNatively(`SELECT fire_animate('${ROOM}');`),
  );
});

visit("a link brings the map, the rule and a query, which does not run", async (you) => {
  await you.open(ROOM);
  await you.panel("Change the rule");
  await you.fill({ "Fire’s minutes": 2, Query: "SELECT '</textarea><b>'" });
  await you.panel("Save or share");
  await you.press("Copy a link");
  await you.sees("#notice-text", "Link copied.");

  const friend = await Visitor.arrive(you.browser, you.settings, await you.clipboard());
  await friend.hasMap(ROOM);
  await friend.sees("#options", '{"fire_period":2}');
  await friend.sees("#query-status", /has not been run/);
  await friend.drag([2, 4]);
  await friend.reload();
  await friend.hasMap("#####/#J.##/#..F#/#.###");
  assert.deepEqual(await friend.results(), []);
  await friend.press("Run");
  await friend.until(async () => (await friend.results())[1], ["</textarea><b>"]);
  await friend.leave();

  await you.page.bringToFront();
  assert(await you.shows("#link"));
  await you.fill({ Query: "SELECT 2" });
  assert(!(await you.shows("#link")));

  await you.press("Copy a link");
  await you.solved();
  await you.page.evaluate(() => navigator.clipboard.writeText("J.F"));
  await you.page.focus("#link");
  await you.keys("Control+v");
  await you.hasMap("J.F");
});

visit("a bad link is refused, and a good one can be undone", async (you, page) => {
  await you.open(ROOM);
  for (const link of [
    `${PAGE}#not-a-link`,
    linkTo({ map: "J.\n.." }).slice(0, -6),
    linkTo({ map: "J.\n." }),
    linkTo({ map: "J'; SELECT '" }),
    linkTo({ map: "J", rule: { moves: "<b>" } }),
    linkTo({ map: "J", sql: " ".repeat(10_000_000) }),
    linkTo(null),
  ]) {
    await page.goto(link);
    await you.sees("#notice-text", /link is damaged/);
    await you.press("Dismiss");
    assert.equal(await you.map(), ROOM);
  }
  await page.goto(linkTo({ map: "J.", rule: { moves: 5 } }));
  await you.sees("#detail", /"moves" must be 4, or 8/);
  await you.press("Undo");
  await you.hasMap(ROOM);
});
