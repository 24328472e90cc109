// Each state of the page, on a light phone and a dark projector: everything fits and has a name.
// With SCREENSHOTS set, a picture of each is left in build/web/screenshots to be looked at.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync } from "node:fs";
import { PHONE, visit } from "../browser.mjs";

const FOLDER = `${process.env.BUILD}/web/screenshots`;
const SCREENS = {
  phone: PHONE,
  projector: { viewport: { width: 1920, height: 1080 }, isDark: true },
};

const STATES = {
  film: (you) => you.scrub(12),
  async rule(you) {
    await you.choose("When they burn");
    await you.panel("Change the rule");
    await you.fill({ "Person moves": "8", "Start from": "What does minute 8 look like?" });
    await you.press("Run");
    await you.sees("#query-status", "Done.");
    await you.find(".picture", "");
    await you.find("#results img", "");
  },
  async floors(you) {
    await you.panel("Pick or make");
    await you.fill({ Sample: "two storeys" });
  },
  async keys(you) {
    await you.fill({ Sample: "vault" });
    await you.solved();
    await you.scrub(26);
  },
  async miss(you) {
    await you.open("#############/#R.J.%.G.m.../#.###########/#F###########");
    await you.sees("#headline", /short$/);
    await you.scrub(3);
    await you.choose("Gate");
    await you.page.mouse.move(...(await you.at(2, 3)));
  },
  async crowd(you) {
    await you.fill({ Sample: "theatre" });
    await you.solved();
    await you.scrub(14);
    await you.choose("Time to spare");
    await you.panel("Save or share");
    await you.press("Copy a link");
    await you.sees("#notice-text", "Link copied.");
  },
  async recent(you) {
    await you.press("Zoom in");
    await you.panel("Recent drawings");
    await you.panel("The functions");
  },
  async broken(you) {
    await you.choose("Time to get out");
    assert.equal(await you.value("[name=shading]:checked"), "minutes");
    await you.panel("Open a map");
    await you.panel("It has other symbols");
    await you.run("SELECT nothing FROM mazes");
    await you.drop(readFileSync("sql/samples/broken.in"));
    await you.press("Previous case");
    await you.sees("#headline", /^Case 4/);
  },
};

/** In the page: what sticks out of the screen or of itself, and controls that have no label. */
function findFlaws() {
  const all = (selector) =>
    [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility());
  const tooWide = all("html, .card, button, label, h2").filter(
    (it) => it.clientWidth && it.scrollWidth > it.clientWidth + 1,
  );
  const unnamed = all("button, input, select, textarea").filter(
    (it) =>
      !it.labels.length && !(it.matches("button") && /\w/.test(it.ariaLabel ?? it.textContent)),
  );
  return [...tooWide, ...unnamed].map((it) => it.outerHTML.slice(0, 100));
}

if (process.env.SCREENSHOTS) mkdirSync(FOLDER, { recursive: true });
for (const [screen, settings] of Object.entries(SCREENS))
  visit(
    `everything fits and has a label on a ${screen}`,
    async (you, page) => {
      assert.equal((await you.colour(1.5, 12.5)) === "#e4ebf3", !settings.isDark);
      for (const [state, reach] of Object.entries(STATES)) {
        await reach(you);
        await you.solved();
        await page.evaluate(() => scrollTo(0, 0));
        const path = `${FOLDER}/${you.settings.name}-${screen}-${state}.png`;
        if (process.env.SCREENSHOTS) await page.screenshot({ path, fullPage: true });
        assert.deepEqual(await page.evaluate(findFlaws), [], state);
      }
    },
    settings,
  );
