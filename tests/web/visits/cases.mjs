// A judge's file.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { visit } from "../browser.mjs";
import { runNatively } from "../shells.mjs";

const CONTEST = readFileSync("sql/samples/contest.in");

visit("each case gets what sql/judge.sql prints, whatever rule was left on", async (you) => {
  const printed = runNatively(".param set :file sql/samples/contest.in\n.read sql/judge.sql");
  await you.panel("Change the rule");
  await you.fill({ "Person’s minutes": 5 });
  await you.drop(CONTEST);
  for (const [i, answer] of printed.trim().split("\n").entries()) {
    await you.until(() => you.value("#case"), String(i + 1));
    await you.sees("#case-note", new RegExp(`classic rule, .* It prints ${answer}\\.$`));
    await you.fill({ "Person’s minutes": 5 });
    await you.sees("#case-note", /not the judge’s answer/);
    await you.press("Next case");
  }
  await you.sees("#case-place", "of 4, from line 2");
  await you.fill({ "Person’s minutes": 5 });
  await you.drop("4 4\n####\n#JF#\n#..#\n#..#\n");
  await you.sees("#case-place", "of 1, from line 1");
  await you.sees("#headline", "Out in 3 minutes");
});

visit("a broken case shows its own text, with the fault marked", async (you) => {
  const refused = async (detail, start, lines, mark) => {
    await you.sees("#detail", detail);
    await you.solved();
    assert.match(await you.text("#headline"), /^Case \d is refused$/);
    assert.equal(await you.get("#listing", "start"), start);
    assert.equal((await you.all("#listing li")).join("/"), lines);
    assert.equal(await you.text("#listing mark"), mark);
    assert(!(await you.shows("#board")));
  };
  await you.drop(readFileSync("sql/samples/broken.in"));
  await you.sees("#notice-text", "The file has 3 broken cases. A judge stops at case 2.");
  await you.press("Next case");
  await refused("Line 7: a second person at row 2, column 3", 5, "2 3/#J./#.J", "J");
  await you.press("Next case");
  await refused(/^Line 8: the size given .* 3 by 3/, 8, "3 3/#J#/#.#", "3 3");
  await you.press("Next case");
  await refused("Line 13: unknown symbol 'o' at row 2, column 2", 11, "2 4/#J../#o.F", "o");
  await you.reload();
  await refused(/^Line 13: unknown symbol/, 11, "2 4/#J../#o.F", "o");
  await you.press("Next case");
  await you.hasMap("#J./#.F");
  await you.reload();
  await you.sees("#case-note", /It prints 1\.$/);

  await you.drop("3 4\n###\n#J..\n####");
  await refused("Line 2: row 1 is 3 wide, but the size line says 4", 1, "3 4/###/#J../####", "###");
  await you.drop("3 4\n####\n#J.\n####");
  await refused(/^Line 3: row 2 is 3 wide/, 1, "3 4/####/#J./####", "#J.");
  await you.drop("1 2\n..");
  await refused("Line 1: the map has no person", 1, "1 2/..", "1 2");
  await you.drop("1 3\nJwE");
  await refused(/^Line 2: unknown symbol 'w'/, 1, "1 3/JwE", "w");
  await you.press("Try it as an ordinary map");
  await you.hasMap("JwE");
  assert(!(await you.shows("#cases")));
});

visit("a wrong count or a damaged size line is named by its place", async (you) => {
  await you.drop(CONTEST);
  await you.fill({ Case: 3 });
  await you.solved();
  for (const [file, message] of [
    ["3\n1 1\nJ\n1 1\nJ\n", /^Line 1 announces 3 cases, .* holds 2\. Case 2 starts on line 4\.$/],
    ["\n1\n1 1\nJ\n1 1\nJ\n", /^Line 2 announces 1 case, .* Case 2 starts on line 5\.$/],
    [Buffer.from("\uFEFF2\r\n1 2\r\nJ.\r\n1 x\r\nJ.\r\n", "utf16le"), /Look at line 4: .* '1'/],
    ["2\n1 x\nJ.\n1 2\nJ.\n", /^Line 2 holds/],
  ]) {
    await you.drop(file);
    await you.sees("#notice-text", message);
    assert.equal(await you.text("#case-place"), "of 4, from line 10");
  }
  await you.press("Next case");
  await you.sees("#headline", "Out in 5 minutes");
});

visit("the label stays with its case through quick steps and Undo", async (you, page) => {
  const isAt = async (number, map) => {
    await you.hasMap(map);
    assert.equal(await you.value("#case"), String(number));
  };
  const sample = await you.map();
  await you.drop("1 1\nJ\n1 1\nJ\n1 2\nJ.\n1 2\nJx\n1 3\nJ..\n");
  await isAt(1, "J");
  await you.press("Next case");
  await you.sees("#case-place", "of 5, from line 3");
  await page.$eval("#next-case", (button) => [1, 2, 3].forEach(() => button.click()));
  await isAt(5, "J..");
  await you.press("Undo");
  await isAt(2, "J");
  await you.press("Undo");
  await isAt(1, "J");
  await you.press("Undo");
  await you.hasMap(sample);
  assert(!(await you.shows("#cases")));
  await you.press("Redo");
  await you.press("Previous case");
  await isAt(5, "J..");
});
