// The page under fingers, on a phone and a tablet.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { PHONE, TABLET, visit } from "../browser.mjs";

const ROOM = "#####/#J.../#...#/#...#/#####";
const WALLED = "#####/#J#../#.#.#/#.#.#/#####";

/** In the page: the visible controls, with where to tap each. A tap is noted, and does nothing. */
function listenForTaps() {
  const controls = "button, summary, select, textarea, label, input:not([type=radio]), #board";
  window.untapped = new Set([...document.querySelectorAll(controls)]);
  const note = (event) => {
    for (const element of event.composedPath()) window.untapped.delete(element);
    event.preventDefault();
    event.stopPropagation();
  };
  window.listening = new AbortController();
  for (const type of ["pointerdown", "mousedown", "click"])
    addEventListener(type, note, { capture: true, signal: window.listening.signal });
}

/** In the page: brings the next control of a part into view, and gives its middle. */
function nextControl(part, last) {
  const next = [...window.untapped].find((it) => it.closest(part) && it.checkVisibility());
  next?.scrollIntoView({ block: "center" });
  if (!next) return window.listening.abort();
  const { x, y, width, height } = next.getBoundingClientRect();
  if (next.outerHTML === last) throw new Error(`a tap did not reach ${last}`);
  return { html: next.outerHTML, place: [x + width / 2, y + height / 2].map(Math.round) };
}

async function tapEverything(page, part) {
  await page.evaluate(listenForTaps);
  let [control, taps] = [undefined, 0];
  for (; (control = await page.evaluate(nextControl, part, control?.html)); taps++)
    await page.touchscreen.tap(...control.place);
  assert(taps > 0, part);
}

for (const [screen, settings] of Object.entries({ phone: PHONE, tablet: TABLET }))
  visit(
    `every control gets its tap on a ${screen}`,
    async (you, page) => {
      await you.open(ROOM);
      await you.swipe([await you.at(4, 3), await you.at(3, 3), await you.at(2, 3)]);
      await you.hasMap(WALLED);
      await you.press("Undo");
      await you.hasMap(ROOM);
      await you.press("Redo");
      await you.hasMap(WALLED);

      await you.drop(readFileSync("sql/samples/contest.in"));
      await you.sees("#headline", "Out in 3 minutes");
      await tapEverything(page, "main");
      for (const title of ["Recent", "Change the rule", "Open a map", "Save or share"]) {
        await you.panel(title);
        await you.solved();
        await tapEverything(page, "#side > [open]");
      }
    },
    settings,
  );

visit(
  "one finger paints, points and moves a person",
  async (you) => {
    await you.open(ROOM);
    assert(await you.shows("#fingers"));
    await you.swipe([await you.at(3, 4)]);
    await you.swipe([await you.at(2, 2), await you.at(3, 2), await you.at(4, 2)]);
    await you.hasMap("#####/#..../#..##/#J..#/#####");
    await you.choose("Point");
    await you.swipe([await you.at(2, 4)]);
    await you.sees("#readout", /^Floor at row 2, column 4 · never burns · .* out in 2 minutes/);
  },
  PHONE,
);

visit(
  "two fingers zoom and scroll, and neither paint nor spoil Redo",
  async (you, page) => {
    const sample = await you.map();
    await you.swipe([await you.at(2, 2)]);
    await you.until(async () => (await you.map()) === sample, false);
    const painted = await you.map();
    await you.press("Undo");
    await you.hasMap(sample);

    // The first finger has begun a stroke by the time that the second comes.
    const [x, y] = await you.at(8, 10);
    const first = await page.touchscreen.touchStart(x, y);
    await first.move(x - 25, y);
    await you.until(async () => (await you.map()) === sample, false);
    const second = await page.touchscreen.touchStart(x + 25, y);
    await second.move(x + 125, y);
    await first.end();
    await second.end();
    await you.hasMap(sample);
    await you.until(() => you.get("#zoom-fit", "ariaDisabled"), "false");
    await you.press("Redo");
    await you.hasMap(painted);

    await you.press("Fit");
    await you.solved();
    const upwards = ([across, down]) => [0, 40, 80].map((by) => [across, down - by]);
    const fingers = [upwards(await you.at(14, 5)), upwards(await you.at(14, 20))];
    const { top } = await you.box("#frame");
    await you.swipe(...fingers);
    await you.until(async () => top - (await you.box("#frame")).top > 50, true);
    assert.equal(await you.map(), painted);
  },
  PHONE,
);

visit(
  "Undo and Play are in view with the board",
  async (you, page) => {
    await you.open(Array(30).fill("J....").join("/"));
    await page.evaluate(() => scrollTo(0, 0));
    const { bottom: board } = await you.box("#board");
    for (const button of ["#undo", "#play"]) {
      const { top, bottom } = await you.box(button);
      assert(top > board && bottom <= PHONE.viewport.height, button);
    }
  },
  PHONE,
);

visit(
  "the verdict is in view while the rule is changed",
  async (you, page) => {
    await you.panel("Change the rule");
    await you.fill({ "Person’s minutes": 9 });
    await page.$eval("[name=mud]", (it) => it.scrollIntoView({ block: "center" }));
    await you.sees("#rule-verdict", /^\d+ minutes short$/);
    const { top, bottom } = await you.box("#rule-verdict");
    assert(top >= 0 && bottom < (await you.box("[name=mud]")).top);
  },
  PHONE,
);
