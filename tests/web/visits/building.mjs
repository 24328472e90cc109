// Floors, stairs, portals, arrows and shutters.
import assert from "node:assert/strict";
import { PHONE, visit } from "../browser.mjs";
import { runNatively } from "../shells.mjs";
import { linkTo } from "../visitor.mjs";

const [WALL, PERSON] = ["#2b3442", "#1348c9"];

// On the board, floors of 3 × 7 stand one above the other, each under a row for its name. So the
// upper floor has the board's rows 2 to 4, and the ground floor its rows 6 to 8.
visit("a floor is added, joined by stairs, played, saved and kept", async (you, page) => {
  await you.open("#######/#....../#######");
  await you.choose("Stairs");
  await page.mouse.move(...(await you.at(2, 2)));
  await you.sees("#readout", /^Floor/);
  await you.sees("#pointer", /^Stairs need a second floor/);
  assert(await you.shows("#pointer"));
  await you.fill({ Floors: 2 });
  await you.press("Resize");
  await you.hasMap("#######/#....../#######/......./......./.......");
  await you.choose("Person");
  await you.drag([3, 4]);
  await you.sees("#headline", "No way out");
  await you.choose("Stairs");
  await you.drag([7, 4]);
  await you.sees("#notice-text", "Stairs cannot go there: floor 2 has “Person” in that place.");
  await you.drag([3, 2]);
  await you.sees("#headline", "Out in 11 minutes");
  await you.sees("#detail", "no hurry · route LL-RRRRR");
  await you.sees("#route-key", "U up, R right, D down, L left, - downstairs");
  await you.choose("Mud");
  await you.drag([4, 6], [6, 6]);
  const map = "#####m#/#H...../#######/......./.H.J.../.....m.";
  await you.hasMap(map);

  await you.scrub(3);
  assert.equal(await you.colour(2.16, 1.5), PERSON);
  await you.scrub(6);
  assert.equal(await you.colour(6.16, 2.5), PERSON);
  await page.mouse.move(...(await you.at(6, 1)));
  await you.sees("#readout", "Wall at row 1, column 1 (floor 1)");
  await you.keys("ArrowUp");
  await you.sees("#readout", /^Floor at row 6, column 1 \(floor 2\)/);

  const options = await you.text("#options");
  assert.equal(
    `${await you.download("Save as SVG", "map.svg")}\n`,
    runNatively(`SELECT fire_svg('${map}', NULL, '${options}');`),
  );
  await you.reload();
  await you.sees("#options", /^\{"floors":2,/);
  await you.run("SELECT fire_set(map, 1, 6, '#', options) FROM drawing");
  await you.press("Put on the board");
  await you.sees("#notice-text", /^The board keeps its own rule and floors\./);
  await you.hasMap(map.replace("m", "#"));
  await you.sees("#headline", "Out in 11 minutes");
  await you.panel("Pick or make");
  await you.fill({ Floors: 1 });
  await you.press("Resize");
  await you.sees("#notice-text", /^Resizing has cut off 1 floor and 3 painted cells/);
  await you.sees("#options", /^\{"floors":1,/);
});

visit(
  "fingers paint portals in pairs, arrows along a stroke, and a shutter",
  async (you) => {
    await you.open("#########/#J.#...../#########");
    await you.choose("Portal");
    for (const col of [3, 5]) await you.swipe([await you.at(2, col)]);
    await you.sees("#detail", "no hurry · route R(2,5)RRRR");
    await you.sees("#route-key", "U up, R right, D down, L left, (row,col) by portal to there");
    await you.swipe([await you.at(1, 2), await you.at(1, 4)]);
    await you.hasMap("#b#######/#Ja#a..../#########");
    await you.sees("#pointer", "Now pick the portal’s other end.");
    await you.press("Undo"); // Straight after a flick.

    await you.choose("One-way");
    await you.swipe([await you.at(2, 7), await you.at(2, 6)]);
    await you.hasMap("#########/#Ja#a<<../#########");
    await you.sees("#headline", "No way out");
    await you.swipe([await you.at(2, 6), await you.at(2, 7), await you.at(1, 7)]);
    await you.hasMap("######^##/#Ja#a>^../#########");
    await you.swipe([await you.at(2, 7)]);
    await you.hasMap("######^##/#Ja#a>>../#########");

    await you.choose("Shutter");
    await you.swipe([await you.at(2, 8)]);
    await you.sees("#detail", /^9 minutes to spare at row 2, column 8/);
    await you.sees("#clock", "Minute 0 of 15");
    await you.panel("Change the rule");
    await you.fill({ "Shutters close": 0 });
    await you.sees("#headline", "6 minutes short");
    await you.sees(
      "#detail",
      /column 8\. The person is there at minute 5, but it closes at minute 0$/,
    );
    await you.solved();
    assert.equal(await you.colour(1.04, 7.04), WALL);
  },
  PHONE,
);

visit("floors come from options, a link or a division, and are never lost unsaid", async (you) => {
  await you.paste('{"floors":2}');
  await you.sees("#notice-text", /Options go under “It has other symbols”/);
  await you.paste("####/#H../####/####/#HJ#/##.#");
  await you.sees("#notice-text", /^This map has stairs but one floor/);
  await you.fill({ Rows: 3, Floors: 2 });
  await you.press("Resize");
  await you.sees("#detail", "no hurry · route L-RR");

  await you.paste("####\n#H..\n####\n\n####\n#H.#\n##J#");
  await you.sees("#notice-text", /^These 2 maps all have stairs/);
  const [advice] = (await you.text("#notice-text")).match(/\{.*\}/);
  await you.panel("Open a map");
  await you.panel("It has other symbols");
  await you.fill({ "Options that": advice });
  await you.press("Open with these");
  await you.sees("#detail", "no hurry · route UL-RR");
  await you.fill({
    "Its text": "####\n#s..\n####\n\n####\n#sJ#\n##.#",
    "Options that": '{"floors":2,"tiles":{"s":{"stairs":true,"walk":3}}}',
  });
  await you.press("Open with these");
  await you.sees("#headline", "Out in 9 minutes");
  await you.sees("#options", '{"floors":2,"tiles":{"H":{"stairs":true,"walk":3}}}');

  await you.panel("Save or share");
  await you.press("Copy a link");
  await you.sees("#notice-text", "Link copied.");
  const link = await you.value("#link");
  await you.page.goto(linkTo({ map: "J\n.\n.", floors: 2 }));
  await you.sees("#notice-text", /link is damaged/);
  await you.open("J.");
  await you.page.goto(link);
  await you.sees("#headline", "Out in 9 minutes");
});
