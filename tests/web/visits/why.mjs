// Near misses, close calls and queues.
import assert from "node:assert/strict";
import { visit } from "../browser.mjs";
import { runNatively } from "../shells.mjs";
import { linkTo } from "../visitor.mjs";

const [FLOOR, RED, DARK] = ["#e4ebf3", "#a8112d", "#1f2733"];

visit("a lost map shows its near miss, and a won map its tightest cell", async (you) => {
  await you.open("########/#J....../####.###/#F##F###/########");
  await you.sees("#headline", "2 minutes short");
  await you.sees(
    "#detail",
    "No way out. The dashed route is cut at row 2, column 5. The person is there at minute 3, " +
      "but the fire from row 4, column 5 comes at minute 2",
  );
  await you.page.mouse.move(...(await you.at(2, 5)));
  await you.sees("#readout", /at minute 2 · the person arrives at minute 3 · if starting here: /);
  await you.page.mouse.move(0, 0);
  await you.solved();
  const line = await Promise.all([2, 2.2, 2.4, 2.6, 2.8, 3].map((x) => you.colour(1.5, x)));
  assert(line.includes(RED) && line.some((colour) => colour !== RED), "the route is dashed");
  assert.equal(await you.colour(1.5, 4.5), RED, "the cut");
  assert.equal(await you.colour(2.85, 4.5), RED, "the fire's ring");
  assert.equal(await you.colour(2.85, 1.5), "#2b3442", "the other fire has none");

  await you.drag([2, 2], [2, 4]);
  await you.sees("#detail", "no time to spare at row 2, column 5 · route RRRR");
  assert.equal(await you.colour(1.12, 4.5), DARK);
  assert.equal(await you.colour(2.85, 4.5), FLOOR);

  await you.choose("Person");
  for (const col of [2, 3]) await you.drag([2, col]);
  await you.sees("#headline", "1 of 3 gets out");
  await you.sees("#detail", /nearest miss 1 minute short, cut at row 2, column 5\. /);
  await you.open("#####/#J#J./#####");
  await you.sees("#detail", "last out in 2 minutes · 1 trapped, however early the start");

  await you.fill({ Sample: "long way round" });
  await you.sees("#route-key", "U up, R right, D down, L left");
  await you.open("#########/.J......./.########/F########");
  await you.sees("#route-key", /\. Dashed: /);
  await you.open("J".repeat(201));
  await you.sees("#detail", / · the film has a random 200$/);
});

visit("people queue at a door, with counts on the board and a chart", async (you) => {
  await you.open("#######/#JJJ.../#######");
  await you.sees("#detail", "last out in 6 minutes · no hurry");
  await you.choose("Door");
  await you.drag([2, 6]);
  await you.panel("Change the rule");
  await you.fill({ "Door’s minutes": 5 });
  await you.sees("#pointer", /every 5 minutes/);
  await you.sees("#detail", "last out in 17 minutes · longest wait 11 minutes");
  await you.sees("#chart-last", "minute 17");
  const steps = (name) =>
    you.page.$eval(`#chart .${name}`, (path) =>
      [...path.getAttribute("d").matchAll(/H([\d.]+)V([\d.]+)/g)].map(([, x, y]) =>
        [x * 17, (1 - y) * 3].map(Math.round).join(":"),
      ),
    );
  assert.deepEqual(await steps("out"), ["7:1", "12:2", "17:3"]);
  assert.deepEqual(await steps("unqueued"), ["4:1", "5:2", "6:3"]);

  await you.page.evaluate(() => {
    const pen = document.getElementById("board").getContext("2d");
    pen.fillText = (text, x) => (window.written = [text, Math.ceil((7 * x) / pen.canvas.width)]);
  });
  for (const [minute, written, caption] of [
    [3, ["3", 5], "0 out by minute 3"],
    [7, ["2", 5], "1 out by minute 7"],
    [14, [], "2 out by minute 14"],
  ]) {
    await you.page.evaluate(() => (window.written = []));
    await you.scrub(minute);
    assert.deepEqual(await you.page.evaluate(() => window.written), written);
    assert.equal(await you.text("#chart-now"), caption);
  }

  await you.open("#########/#JJJ.D.../#.#######/#F#######");
  await you.sees("#detail", /2 lost by waiting$/);
  const [rule, side] = [await you.box("#rule"), await you.box("#side")];
  await you.fill({ "Person’s minutes": 50 });
  await you.sees("#headline", "None of 3 gets out");
  assert.equal((await you.box("#rule")).top - (await you.box("#side")).top, rule.top - side.top);
  await you.press("Undo");
  await you.open("#D##/#J../####");
  await you.sees("#detail", "no waiting · route RR");
  await you.open("####/#J.E/####");
  await you.fill({ "Exit’s minutes": 6 });
  await you.sees("#detail", "waits 4 minutes · route R[4]R");
  await you.sees("#route-key", /, \[n\] a wait of n$/);
  assert(!(await you.shows("#chart")));
  await you.press("Copy the SQL");
  await you.sees("#notice-text", "SQL copied.");
  assert.equal(runNatively(await you.clipboard()).split("\n")[1], "7|1|4|R[4]R");
});

visit("a plan that takes minutes leaves no old answer up, and holds up nothing", async (you) => {
  await you.open("#####/#JJ../#####");
  // A real plan's time depends on the machine. So a worker that is given a door answers no more.
  await you.page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      this.isStuck ||= message.values?.[0]?.map?.includes("D");
      if (!this.isStuck) postMessage.call(this, message);
    };
  });
  await you.choose("Door");
  await you.page.mouse.click(...(await you.at(2, 4)));
  await you.sees("#headline", "Solving…");
  await you.sees("#detail", /can take minutes/);
  assert(!(await you.shows("#chart .out")));
  you.solved = async () => {}; // The film below is never done.
  await you.page.$eval("#save-film", (button) => button.click());
  await you.paste("J.");
  await you.sees("#headline", "Out in 1 minute");
  assert.match(await you.download("Save as SVG", "map.svg"), /^<svg/);
  delete you.solved;
});

visit("a crowd that is past the limit for queues is called too large", async (you) => {
  await you.page.goto(linkTo({ map: Array(400).fill("JD".repeat(200)).join("\n") }));
  await you.sees("#headline", "Too large to solve");
  await you.sees("#detail", /^80000 people times .* over the limit/);
});
