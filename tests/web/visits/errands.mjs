// Keys and locks, rescues, gates, cracked walls, the delay and the labels.
import assert from "node:assert/strict";
import { SAMPLES } from "../../../ext/bindings/web/model/samples.mjs";
import { visit } from "../browser.mjs";
import { runNatively } from "../shells.mjs";

const CORRIDOR = "#########/#..J...../#########";
const [ROUTE, FLOOR] = ["#1348c9", "#e4ebf3"];

/** Whether a cell looks different at two minutes. */
async function changes(you, cell, from, to) {
  await you.page.mouse.move(0, 0);
  await you.scrub(from);
  const before = await you.look(...cell);
  await you.scrub(to);
  return before !== (await you.look(...cell));
}

visit("each lock needs its own key, which is seen to be taken and to open it", async (you) => {
  await you.open(CORRIDOR);
  for (const [brush, col, detail] of [
    ["Lock A", 6, /^No route leads out/],
    ["Key B", 3, /^No route leads out/],
    ["Key A", 2, /route LLRRRRRRR$/],
    ["Lock B", 8, /route LLRRRRRRR$/],
  ]) {
    await you.choose(brush);
    await you.drag([2, col]);
    await you.sees("#detail", detail);
  }
  await you.hasMap("#########/#kqJ.K.Q./#########");
  assert(await changes(you, [2, 2], 0, 5), "the key is taken");
  assert(!(await changes(you, [2, 8], 0, 5)), "the lock stays shut");
  assert(await changes(you, [2, 6], 0, 9), "the lock is open");
  await you.scrub(9);
  const lanes = await Promise.all([1.3, 1.5, 1.7].map((down) => you.colour(down, 3.01)));
  assert.deepEqual([lanes[0], lanes[1] === ROUTE, lanes[2]], [ROUTE, false, ROUTE]);
  await you.page.mouse.move(...(await you.at(2, 3)));
  await you.sees("#readout", /the person arrives at minute 1 and minute 3/);
});

visit("someone is rescued, and cracked walls are broken within the budget", async (you) => {
  await you.open(CORRIDOR);
  await you.choose("Rescue");
  await you.drag([2, 2], [2, 3]);
  await you.sees("#headline", "Out in 10 minutes");
  assert(await changes(you, [2, 2], 0, 6));
  await you.scrub(0);
  await you.choose("Cracked");
  await you.drag([2, 6], [2, 7]);
  await you.hasMap("#########/#R.J.%%../#########");
  await you.sees("#headline", "No way out");
  await you.panel("Change the rule");
  await you.fill({ "Cracked walls": 2 });
  await you.sees("#headline", "Out in 10 minutes");
  assert(await changes(you, [2, 6], 0, 9));
  await you.scrub(0);
  await you.choose("Door");
  await you.drag([2, 8]);
  await you.sees("#headline", "These tiles do not mix");
  await you.sees("#detail", /^Queues cannot be planned on a map with locks/);
});

visit("a person is seen to wait, to set off and for a gate", async (you) => {
  await you.open(CORRIDOR);
  await you.choose("Gate");
  await you.drag([2, 7]);
  await you.panel("Change the rule");
  await you.fill({ "Gates open": 9, "People set off": 2 });
  await you.sees("#headline", "Out in 12 minutes");
  await you.sees("#detail", "sets off at minute 2 · no hurry · route RR[4]RRR");
  assert(await changes(you, [2, 4], 1, 2), "the wait to set off ends");
  assert(!(await changes(you, [2, 6], 4, 7)), "the wait goes on");
  assert(await changes(you, [2, 6], 7, 8), "the wait ends");
  assert(await changes(you, [2, 7], 0, 11), "the gate is open");
  assert.equal(await you.colour(1.16, 3.5), FLOOR);
});

visit("a large map with a gate is solved without a search from each cell", async (you, page) => {
  await you.drop(`JG${".".repeat(298)}${`\n${".".repeat(300)}`.repeat(299)}`);
  await you.sees("#headline", /^Out in/);
  await you.choose("Time to get out");
  await you.sees("#scale-title", /^This map is too large for that/);
  assert.doesNotMatch(await you.text("#queries-sql"), /'minutes'/);
  await page.mouse.move(...(await you.at(150, 150)));
  await you.sees("#readout", /never burns · if starting here: no hurry$/);
});

visit("labels change the words, stay text, and are kept", async (you) => {
  await you.panel("Open a map");
  await you.panel("It has other symbols");
  const options = '{"labels":{"title":"<b>East</b> wing","unit":"seconds","scale":0.5}}';
  await you.fill({ "Its text": "######/#FJ.../######", "Options that": options });
  await you.press("Open with these");
  await you.sees("#headline", "Out in 2 seconds");
  await you.reload();
  await you.sees("#options", options);
  await you.sees("#title", "<b>East</b> wing");
  assert(await you.shows("#own-rule"), "the scale changes the numbers");
  await you.sees("#clock", "0 of 2 seconds");
  await you.page.mouse.move(...(await you.at(2, 5)));
  await you.sees("#readout", /burns at 1\.5 seconds/);
  assert.doesNotMatch(await you.get("#stage", "innerText"), /minute/i);
  assert.doesNotMatch(await you.text("#legend"), /minute/i);
});

visit(
  "each of the page's own samples opens under its rule, with the native answer",
  async (you) => {
    for (const { name, lesson, rule = {} } of SAMPLES) {
      await you.fill({ Sample: name });
      await you.sees("#lesson", lesson);
      await you.solved();
      assert.equal(await you.shows("#own-rule"), Object.keys(rule).length > 0, name);
      const call = `fire_evacuate('${await you.map()}', '${await you.text("#options")}')`;
      const last = Number(runNatively(`SELECT max(minutes) FROM ${call};`));
      await you.sees("#verdict", new RegExp(`ut in ${last} minutes`));
    }
  },
);
