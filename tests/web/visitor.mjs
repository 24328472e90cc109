// Opens the page from file://, and does there what a visitor would, with real clicks, keys and taps.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";

export const PAGE = pathToFileURL(path.join(process.env.BUILD, "fire_escape.html")).href;
export const linkTo = (saved) =>
  `${PAGE}#${deflateSync(JSON.stringify(saved)).toString("base64url")}`;

/** Only a test that fails waits this long, so it allows for a busy machine. */
export const PATIENCE_MS = 120_000;

/** In the page: empties the storage, and keeps the page from writing more as it is left. */
function forgetForGood() {
  Storage.prototype.setItem = () => {};
  localStorage.clear();
  sessionStorage.clear();
}

/** In the page: scrolls an element from under an error's notice. */
function clearOfNotice(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  const notice = document.elementFromPoint(x + width / 2, y + height / 2)?.closest("#notice");
  if (!notice || notice.contains(element)) return true;
  element.scrollIntoView({ block: "center" });
  return false;
}

/** In the page: whether it has nothing under way, two frames after whatever came last. */
async function isSettled() {
  const isBusy = () => document.querySelector("body.busy, #verdict:not([aria-busy=false])");
  if (isBusy()) return false;
  // The first frame may change the board's size, and the second then draws it anew.
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  return !isBusy();
}

export class Visitor {
  /** Script errors, refusals by the page's policy, dialogs and requests to the network. */
  faults = [];

  /** With storage and a folder for downloads of their own. */
  static async arrive(browser, settings, url = PAGE) {
    const folder = mkdtempSync(path.join(tmpdir(), "fire_escape-"));
    const downloadBehavior = { policy: "allow", downloadPath: folder };
    const context = await browser.createBrowserContext({ downloadBehavior });
    if (settings.name === "chromium")
      await context.overridePermissions("file://", ["clipboard-read", "clipboard-sanitized-write"]);
    return Object.assign(new Visitor(), { browser, context, folder, settings }).start(url);
  }

  /** The same visitor in another tab. */
  openTab(url = PAGE, tab = undefined) {
    const { browser, context, folder, settings, faults } = this;
    return Object.assign(new Visitor(), { browser, context, folder, settings, faults }).start(
      url,
      tab,
    );
  }

  /** Like a duplicate, a tab that the page opens starts with a copy of this one's own storage. */
  async duplicateTab() {
    const before = await this.context.pages();
    await this.page.evaluate(() => void window.open("about:blank"));
    const newTab = async () => (await this.context.pages()).find((it) => !before.includes(it));
    await this.until(async () => Boolean(await newTab()), true);
    return this.openTab(PAGE, await newTab());
  }

  async start(url, tab) {
    const { name, isMoving, isDark, viewport = { width: 1280, height: 720 } } = this.settings;
    const page = (this.page = tab ?? (await this.context.newPage()));
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => this.faults.push(error.stack));
    page.on("console", (line) => line.type() === "error" && this.faults.push(line.text()));
    page.on("dialog", (dialog) => this.faults.push(dialog.message()) && dialog.dismiss());
    page.on("request", (request) => {
      if (!/^(file|blob|data):/.test(request.url())) this.faults.push(request.url());
    });
    await page.setViewport(viewport);
    await page.setOfflineMode(true);
    if (name === "chromium")
      await page.emulateMediaFeatures([
        { name: "prefers-reduced-motion", value: isMoving ? "no-preference" : "reduce" },
        { name: "prefers-color-scheme", value: isDark ? "dark" : "light" },
      ]);
    await page.goto(url);
    await this.solved();
    return this;
  }

  async leave() {
    await this.context.close();
    rmSync(this.folder, { recursive: true });
    assert.deepEqual(this.faults, []);
  }

  /**
   * Leaves empty storage and one blank tab, which takes no time from other tests. To empty it as
   * the next page starts would be unsafe: Chromium sometimes loses the writes of a page that
   * touches its storage so early.
   */
  async stepOut() {
    for (const tab of await this.context.pages()) {
      if (tab.url().startsWith(PAGE)) await tab.evaluate(forgetForGood);
      if (tab !== this.page) await tab.close();
    }
    await this.page.goto("about:blank");
    for (const name of readdirSync(this.folder)) rmSync(path.join(this.folder, name));
    assert.deepEqual(this.faults, []);
  }

  /** As if for the first time, but several times quicker than to arrive. */
  async comeBack() {
    await this.page.bringToFront();
    await this.page.goto(PAGE);
    await this.solved();
    return this;
  }

  reload = () => this.page.reload().then(() => this.solved());

  /** Waits until all that was asked for is done and shown. Until then, anything may yet move. */
  solved() {
    return this.until(() => this.page.evaluate(isSettled), true);
  }

  /** Waits until `read` gives what is wanted, a value or a pattern. */
  async until(read, wanted) {
    const check = wanted instanceof RegExp ? assert.match : assert.deepEqual;
    for (const end = Date.now() + PATIENCE_MS; ; await pause(20)) {
      const value = await read();
      assert.deepEqual(this.faults, []);
      try {
        return check(value, wanted);
      } catch (error) {
        if (Date.now() > end) throw error;
      }
    }
  }

  /** A property of every element that a selector picks. */
  all = (selector, key = "textContent") =>
    this.page.evaluate(
      (s, k) => [...document.querySelectorAll(s)].map((it) => it[k]),
      selector,
      key,
    );
  get = async (selector, key) => (await this.all(selector, key))[0];
  text = (selector) => this.get(selector);
  value = (selector) => this.get(selector, "value");
  sees = (selector, wanted) => this.until(() => this.text(selector), wanted);
  shows = (selector) =>
    this.page.$eval(selector, (it) => it.checkVisibility({ visibilityProperty: true }));
  box = (selector) => this.page.$eval(selector, (it) => it.getBoundingClientRect().toJSON());
  clipboard = () =>
    this.solved().then(() => this.page.evaluate(() => navigator.clipboard.readText()));

  /** The map, if it is small, with its rows between slashes. */
  map = async () => (await this.text("#table-sql")).split("'")[1].trim().replaceAll("\n", "/");
  hasMap = (map) => this.until(this.map, map).then(() => this.solved());

  /** Waits for a visible element whose name starts so, and brings it into view. */
  async find(selector, name) {
    const search = (s, start) => {
      const found = [...document.querySelectorAll(s)].filter(
        (it) => it.checkVisibility() && (it.ariaLabel ?? it.textContent).trim().startsWith(start),
      );
      const best = found.find((it) => it.textContent === start) ?? found[0];
      best?.scrollIntoView({ block: "nearest" });
      return best;
    };
    return this.page.waitForFunction(search, { polling: 20 }, selector, name);
  }

  /** At the element's place on the screen, so whatever lies over it gets the click. */
  async touch(selector, name, how) {
    await this.solved();
    const element = await this.find(selector, name);
    await this.until(() => element.evaluate(clearOfNotice), true);
    await (this.settings.viewport?.hasTouch ? element.tap() : element.click(how));
  }

  press = (name, how) => this.touch("button", name, how);
  choose = (name) => this.touch(".choices label", name);

  async panel(title) {
    const summary = await this.find("summary", title);
    const isOpen = () => summary.evaluate((it) => it.parentNode.open);
    if (!(await isOpen())) await this.touch("summary", title);
    await this.until(isOpen, true);
  }

  /** Names like "Shift+ArrowUp", between spaces. */
  async keys(names) {
    for (const chord of names.split(" ").map((name) => name.replace("Space", " ").split("+"))) {
      for (const key of chord) await this.page.keyboard.down(key);
      for (const key of chord.reverse()) await this.page.keyboard.up(key);
    }
  }

  /** Puts a value in the control with that label, and stays in it. */
  async type(label, value) {
    const control = await (await this.find("label", label)).getProperty("control");
    const option = await control.evaluate((it, text) => {
      if (it.options) return [...it.options].find((o) => o.text === text || o.value === text).value;
      it.focus();
      it.select();
      document.execCommand(text ? "insertText" : "delete", false, text);
      return null;
    }, String(value));
    if (option !== null) await control.select(option);
    return control;
  }

  /** Fills in controls by their labels. */
  async fill(values) {
    for (const [label, value] of Object.entries(values))
      await (await this.type(label, value)).evaluate((it) => it.blur());
  }

  async paste(text) {
    await this.page.evaluate(() => document.activeElement.blur());
    await this.page.evaluate((it) => navigator.clipboard.writeText(it), text);
    await this.keys("Control+v");
  }

  async open(map) {
    await this.paste(map);
    await this.hasMap(map);
  }

  drop = (bytes) =>
    this.page.evaluate((base64) => {
      const content = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([content], "dropped"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, Buffer.from(bytes).toString("base64"));

  async size() {
    const shape = await this.page.$eval("#frame", (it) => it.style.getPropertyValue("--shape"));
    return shape.split("/").map(Number).reverse();
  }

  /** The middle of one of the board's squares, from 1, on the screen. The whole map must show. */
  async at(row, col) {
    await this.solved();
    await this.page.$eval("#board", (it) => it.scrollIntoView({ block: "nearest" }));
    const [[rows, cols], { x, y, width, height }] = [await this.size(), await this.box("#board")];
    return [x + ((col - 0.5) * width) / cols, y + ((row - 0.5) * height) / rows].map(Math.round);
  }

  async drag(from, to = from) {
    await this.page.mouse.move(...(await this.at(...from)));
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.at(...to)));
    await this.page.mouse.up();
    await this.solved();
  }

  /** Each finger is the places on the screen that it goes through. */
  async swipe(...fingers) {
    const touches = [];
    for (const [first] of fingers) touches.push(await this.page.touchscreen.touchStart(...first));
    for (let step = 1; step < fingers[0].length; step++)
      for (const [i, touch] of touches.entries()) await touch.move(...fingers[i][step]);
    for (const touch of touches) await touch.end();
    await this.solved();
  }

  async scrub(minute) {
    const slide = (slider, value) =>
      Object.assign(slider, { value }).dispatchEvent(new Event("input"));
    await this.page.$eval("#minute", slide, minute);
    await this.solved();
  }

  /** The board's colour at a place, in cells from its top left corner. */
  colour = async (down, across) =>
    this.page.evaluate(
      ([[rows, cols], y, x]) => {
        const canvas = document.getElementById("board");
        const place = [(x * canvas.width) / cols, (y * canvas.height) / rows];
        const { data } = canvas.getContext("2d").getImageData(...place, 1, 1);
        return `#${[...data.slice(0, 3)].map((n) => n.toString(16).padStart(2, "0")).join("")}`;
      },
      [await this.size(), down, across],
    );

  /** What the board shows of a cell, as a text that is equal only for equal looks. */
  look = async (row, col) =>
    this.page.evaluate(
      ([[rows, cols], y, x]) => {
        const canvas = document.getElementById("board");
        const [wide, high] = [canvas.width / cols, canvas.height / rows];
        return canvas
          .getContext("2d")
          .getImageData(x * wide, y * high, wide, high)
          .data.join();
      },
      [await this.size(), row - 1, col - 1],
    );

  async run(sql) {
    await this.fill({ Query: sql });
    await this.press("Run");
    await this.sees("#query-status", /^(?!Running)./);
  }

  /** The rows of every table, with each value less its buttons. */
  results = () =>
    this.page.$$eval("#results tr", (rows) =>
      rows.map((row) => [...row.cells].map((cell) => cell.firstChild?.textContent ?? "")),
    );

  async download(button, name) {
    await this.panel("Save or share");
    await this.press(button);
    await this.until(() => readdirSync(this.folder), [name]);
    const file = path.join(this.folder, name);
    await this.until(() => readFileSync(file).length > 0, true);
    const content = readFileSync(file, "utf8");
    rmSync(file);
    return content;
  }
}
