// Painting, playing and shading.
import assert from "node:assert/strict";
import { visit } from "../browser.mjs";

const ROOM = "#####/#J.../#...#/#...#/#####";
const FLOOR = "#e4ebf3";

visit(
  "it opens on a sample that is playing, and can be paused",
  async (you) => {
    await you.sees("#headline", /^Out in \d+ minutes$/);
    await you.sees("#clock", /^Minute [1-9]/);
    await you.press("Pause");
    await you.sees("#play", "Play");
    const paused = await you.text("#clock");
    for (let frames = 0; frames < 40; frames += 2) await you.solved();
    assert.equal(await you.text("#clock"), paused);
    await you.press("Play");
    await you.until(async () => (await you.text("#clock")) === paused, false);
  },
  { isMoving: true },
);

visit("the verdict, route and slack follow each brush", async (you) => {
  await you.open(ROOM);
  await you.sees("#detail", "no hurry · route RRR");
  await you.sees("#route-key", "U up, R right, D down, L left");
  for (const [brush, cell, headline, detail] of [
    ["Mud", [2, 4], "Out in 6 minutes", "no hurry · route RRR"],
    ["Wall", [2, 3], "Out in 8 minutes", "no hurry · route DRRUR"],
    ["Fire", [4, 2], "3 minutes short", /at minute 4 until minute 6, but .* row 4, column 2 /],
    ["Water", [3, 2], "3 minutes short", /^No way out/],
    ["Wood", [4, 3], "Out in 8 minutes", "no time to spare at row 2, column 4 · route DRRUR"],
    ["Floor", [2, 3], "Out in 6 minutes", "2 minutes to spare at row 2, column 4 · route RRR"],
    ["Exit", [1, 2], "Out in 2 minutes", "6 minutes to spare at row 2, column 2 · route U"],
    ["Person", [3, 4], "All 2 get out", /^last out in 5 minutes · the closest call has 3 minutes/],
  ]) {
    await you.choose(brush);
    await you.drag(cell);
    await you.sees("#headline", headline);
    await you.sees("#detail", detail);
  }
  await you.hasMap("#E###/#J.m./#~.J#/#Fw.#/#####");
});

visit("a stroke has no gaps, is answered as it goes, and is undone whole", async (you, page) => {
  await you.open(ROOM);
  const board = await you.box("#board");
  await page.mouse.move(...(await you.at(4, 2)));
  await page.mouse.down();
  await page.mouse.move(...(await you.at(2, 4)));
  await you.sees("#headline", "No way out");
  assert.deepEqual(await you.box("#board"), board);
  await page.mouse.move(...(await you.at(2, 9)));
  await page.mouse.up();
  const walled = "#####/#J###/###.#/##..#/#####";
  await you.hasMap(walled);
  await you.press("Undo");
  await you.hasMap(ROOM);
  await you.press("Redo");
  await you.hasMap(walled);
  await you.keys("Control+z");
  await you.hasMap(ROOM);
  await page.mouse.click(...(await you.at(1, 1)), { button: "right" });
  await you.hasMap(`.${ROOM.slice(1)}`);
  assert.equal(await you.get("#redo", "ariaDisabled"), "true");
  await you.choose("Point");
  await page.mouse.click(...(await you.at(1, 2)), { button: "right" });
  await you.sees("#readout", "Wall at row 1, column 2");
  assert.equal(await you.map(), `.${ROOM.slice(1)}`);
});

visit("a person is dragged over floor with any brush, and painted over by a click", async (you) => {
  await you.open(ROOM);
  await you.drag([2, 2], [4, 3]);
  await you.hasMap("#####/#..../#...#/#.J.#/#####");
  await you.choose("Point");
  await you.drag([4, 3], [5, 3]);
  await you.drag([4, 3], [2, 5]);
  await you.sees("#headline", "Out in 1 minute");
  await you.choose("Mud");
  await you.drag([2, 5]);
  await you.hasMap("#####/#...m/#...#/#...#/#####");
});

visit("the walking figure can be dragged, and nothing is painted beside it", async (you) => {
  await you.open("#########/#J......./#.......#/#.......#/#.......#/#########");
  const map = await you.map();
  await you.scrub(4);
  await you.drag([2, 8]);
  await you.sees("#notice-text", /^The film is back at its start/);
  assert.deepEqual([await you.map(), await you.value("#minute")], [map, "0"]);
  await you.scrub(4);
  await you.drag([2, 6], [4, 4]);
  await you.hasMap("#########/#......../#.......#/#..J....#/#.......#/#########");
  await you.scrub(6);
  await you.drag([5, 2]);
  await you.hasMap("#########/#......../#.......#/#..J....#/##......#/#########");
});

visit("on the largest map, zoom keeps to the pointer, and + to the person", async (you, page) => {
  const rows = Array(1000).fill(".".repeat(1000));
  await you.drop(rows.with(99, `${".".repeat(879)}J${".".repeat(120)}`).join("\n"));
  const [person, pointed] = [await you.at(100, 880), await you.at(500, 60)];
  const place = async () => {
    await you.solved();
    return (await you.text("#readout")).match(/\d+/g).slice(0, 2).map(Number);
  };
  const isNear = (a, b) => assert(Math.hypot(a[0] - b[0], a[1] - b[1]) < 4, `${a} is not ${b}`);
  await page.mouse.move(...pointed);
  await page.keyboard.down("Control");
  for (let turn = 0; turn < 8; turn++) await page.mouse.wheel({ deltaY: -100 });
  await page.keyboard.up("Control");
  await you.until(() => you.get("#zoom-fit", "ariaDisabled"), "false");
  isNear(await place(), [500, 60]);
  await page.mouse.wheel({ deltaY: 300 });
  await you.until(async () => (await place())[0] > 510, true);

  await you.press("Fit");
  for (let press = 0; press < 6; press++) await you.press("Zoom in");
  await page.mouse.move(...person);
  isNear(await place(), [100, 880]);
});

visit("the board zooms and moves, and a stroke lands where it is seen to", async (you, page) => {
  await you.fill({ Rows: 100, Columns: 100 });
  await you.press("Blank map");
  await you.sees("#headline", "Nobody is here");
  await you.solved();
  const [x, y] = await you.at(30, 70);
  const place = async (across) => {
    await you.solved();
    await page.mouse.move(x + across, y);
    await you.solved();
    return (await you.text("#readout")).match(/\d+/g).slice(0, 2).map(Number);
  };
  assert.deepEqual(await place(0), [30, 70]);
  await page.keyboard.down("Control");
  await page.mouse.wheel({ deltaY: -600 });
  await page.keyboard.up("Control");
  await you.until(() => you.get("#zoom-fit", "ariaDisabled"), "false");
  assert.deepEqual(await place(1), [30, 70]);
  const [, beside] = await place(-100);
  assert(beside >= 66 && beside < 70, `100 px to the left is column ${beside}`);
  await page.mouse.click(x - 100, y);

  await you.choose("Point");
  await page.mouse.move(x - 100, y);
  await page.mouse.down();
  await page.mouse.move(x + 50, y);
  await page.mouse.up();
  assert.deepEqual(await place(51), [30, beside]);
  await you.press("Fit");
  await you.solved();
  assert.equal(await you.colour(29.5, beside - 0.5), "#2b3442");
  await you.press("Zoom in");
  assert((await place(0))[1] < 70);
});

visit("a route through every corridor of the largest map does not hide it", async (you) => {
  const turn = (row) => (row % 4 === 2 ? `${"#".repeat(998)}.#` : `#.${"#".repeat(998)}`);
  const rows = Array.from({ length: 1000 }, (_, row) =>
    row % 2 ? `#${".".repeat(998)}#` : turn(row),
  );
  await you.drop(["#".repeat(1000), `#J${rows[1].slice(2)}`, ...rows.slice(2)].join("\n"));
  await you.sees("#headline", /^Out in 49\d,\d{3} minutes$/);
  await you.solved();
  for (const row of [200, 500, 503]) {
    const [red, , blue] = (await you.colour(row, 500)).match(/\w\w/g).map((n) => parseInt(n, 16));
    assert(blue - red < 100, `the route's own blue is 182 above its red, and this ${blue - red}`);
  }
});

visit("the keyboard paints and points", async (you, page) => {
  await you.open(ROOM);
  await page.focus("[name=brush]:checked");
  await you.keys("Tab ArrowUp ArrowDown");
  await you.sees(
    "#readout",
    "Person at row 2, column 2 · never burns · out in 4 minutes, no hurry",
  );
  assert(await you.shows("#keyboard"));
  await you.keys("ArrowDown 6 Space ArrowDown 7 Shift+ArrowRight Shift+ArrowRight ArrowUp");
  await you.hasMap("#####/#J.../#m..#/#~~~#/#####");
  await you.keys("9 b b Space Space Shift+ArrowLeft");
  await you.hasMap("#####/#J.../#m<<#/#~~~#/#####");
  await you.keys("ArrowUp ArrowLeft Shift+ArrowRight Shift+ArrowRight");
  await you.hasMap("#####/#..J./#m<<#/#~~~#/#####");
});

visit("with reduced motion it waits, and scrubbing shows the fire and the person", async (you) => {
  await you.open("########/#F.J..../########");
  await you.sees("#play", "Play");
  const person = "#1348c9";
  await you.scrub(1);
  assert.notEqual(await you.colour(1.1, 2.5), FLOOR);
  assert.equal(await you.colour(1.04, 3.04), FLOOR);
  assert.equal(await you.colour(1.16, 4.5), person);
  await you.scrub(2);
  assert.notEqual(await you.colour(1.04, 3.04), FLOOR);
  assert.equal(await you.colour(1.16, 4.5), FLOOR);
  assert.equal(await you.colour(1.16, 5.5), person);
  for (const shading of ["Time to spare", "The fire so far"]) {
    await you.choose(shading);
    await you.solved();
    assert.equal(await you.text("#clock"), "Minute 2 of 6");
    assert.equal(await you.colour(1.16, 5.5), person);
  }
  await you.press("Play");
  await you.sees("#clock", /^Minute [013-6] of/);
});

visit("each shading colours a cell as its key says of the cell's numbers", async (you, page) => {
  await you.open("########/#F....../########/#.#...../########");
  await page.mouse.move(...(await you.at(2, 4)));
  await you.sees(
    "#readout",
    "Floor at row 2, column 4 · burns at minute 2 · if starting here: out in 5 minutes, 1 minute to spare",
  );
  for (const [shading, row, col, label] of [
    ["When they burn", 2, 4, "2"],
    ["When they burn", 4, 4, "never burns"],
    ["Time to spare", 2, 4, "1"],
    ["Time to spare", 4, 4, "no hurry"],
    ["Time to spare", 4, 2, "no way out"],
    ["Time to get out", 2, 4, "5"],
    ["Time to get out", 4, 7, "2"],
  ]) {
    await you.choose(shading);
    await you.solved();
    const key = await you.find("#legend span", label);
    const rgb = (await key.$eval("i", (it) => it.style.backgroundColor)).match(/\d+/g);
    const hex = rgb.map((part) => Number(part).toString(16).padStart(2, "0")).join("");
    assert.equal(await you.colour(row - 0.5, col - 0.5), `#${hex}`, `${shading}: ${label}`);
  }
});
