// Each state of the page, on a phone and a projector, in light and dark. The screenshots are left
// in build/web/screenshots to be looked at; what is checked here is that everything fits and
// has a name.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { PHONE, STILL, visits } from "./browser.mjs";

const visit = visits(STILL);
const SCREENS = { phone: PHONE, projector: { viewport: { width: 1920, height: 1080 } } };

const STATES = {
  film: (you) => you.scrub(12),
  async rule(you) {
    await you.choose("When they burn");
    await you.panel("Change the rule");
    await you.fill({ "Person moves": "8", "Start from": "What does minute 8 look like?" });
    await you.press("Run");
    await you.sees("#query-status", "Done.");
  },
  async crowd(you) {
    await you.panel("Pick or make");
    await you.fill({ Sample: "school" });
    await you.choose("Time to spare");
    await you.panel("Save or share");
    await you.press("Copy a link");
    await you.sees("#notice-text", "Link copied.");
  },
  async broken(you) {
    await you.choose("Minutes to get out");
    await you.panel("Open a map");
    await you.panel("It has other symbols");
    await you.run("SELECT nothing FROM mazes");
    await you.drop(readFileSync("sql/samples/broken.in"));
    await you.press("Previous case");
    await you.sees("#notice-text", /^Case 4/);
  },
};

/** In the page: what sticks out of the screen or of itself, and controls that have no label. */
function findFlaws() {
  const all = (selector) =>
    [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility());
  const tooWide = all("html, .card, button, label, h2").filter(
    (it) => it.scrollWidth > it.clientWidth + 1,
  );
  const unnamed = all("button, input, select, textarea").filter(
    (it) =>
      !it.labels.length && !(it.matches("button") && /\w/.test(it.ariaLabel ?? it.textContent)),
  );
  return [...tooWide, ...unnamed].map((it) => it.outerHTML.slice(0, 100));
}

for (const [screen, settings] of Object.entries(SCREENS))
  for (const colorScheme of ["light", "dark"])
    visit(
      `everything fits and has a label on a ${screen}, in ${colorScheme}`,
      async (you, page) => {
        assert.equal((await you.colour(1.5, 12.5)) === "#e4ebf3", colorScheme === "light");
        for (const [state, reach] of Object.entries(STATES)) {
          await reach(you);
          await you.solved();
          await page.evaluate(() => scrollTo(0, 0));
          const path = `${process.env.BUILD}/web/screenshots/${screen}-${colorScheme}-${state}.png`;
          await page.screenshot({ path, fullPage: true });
          assert.deepEqual(await page.evaluate(findFlaws), [], state);
        }
      },
      { ...settings, colorScheme },
    );
