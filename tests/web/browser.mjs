// Opens the page from file:// in headless Chromium, and does there what a visitor would.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import path from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";

const { chromium } = createRequire(import.meta.url)("playwright-core");

export const PAGE = pathToFileURL(path.join(process.env.BUILD, "fire_escape.html")).href;
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** For tests that do not need the film, which would take a core. */
export const STILL = { reducedMotion: "reduce" };

const PATIENCE_MS = 30_000;

export function launch() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const folders = process.env.PATH.split(path.delimiter);
  const executablePath = names
    .flatMap((name) => folders.map((folder) => path.join(folder, name)))
    .find(existsSync);
  assert(executablePath, `none of ${names.join(", ")} is on PATH. On Debian: apt install chromium`);
  return chromium.launch({
    executablePath,
    chromiumSandbox: process.getuid?.() !== 0, // As root, Chromium does not start with it.
    args: ["--disable-gpu", "--disable-quic"],
  });
}

export class Visitor {
  /** Script errors, refusals by the page's policy, dialogs and requests to the network. */
  faults = [];

  static async arrive(browser, settings = {}, url = PAGE) {
    const context = await browser.newContext({
      offline: true,
      permissions: ["clipboard-read", "clipboard-write"],
      viewport: { width: 1280, height: 720 },
      ...settings,
    });
    const visitor = new Visitor(browser, await context.newPage());
    await visitor.page.goto(url);
    await visitor.solved();
    return visitor;
  }

  constructor(browser, page) {
    Object.assign(this, { browser, page });
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => this.faults.push(error.stack));
    page.on("console", (line) => line.type() === "error" && this.faults.push(line.text()));
    page.on("dialog", (dialog) => this.faults.push(dialog.message()) && dialog.dismiss());
    page.on("request", (request) => {
      if (!/^(file|blob|data):/.test(request.url())) this.faults.push(request.url());
    });
  }

  async leave() {
    await this.page.context().close();
    assert.deepEqual(this.faults, []);
  }

  /** Waits for the answers, and for the board to show them. */
  async solved() {
    await this.page.locator("#verdict[aria-busy=false]").waitFor();
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  /** Waits until `read` gives what is wanted, a value or a pattern. */
  async until(read, wanted) {
    const check = wanted instanceof RegExp ? assert.match : assert.deepEqual;
    for (const end = Date.now() + PATIENCE_MS; ; await this.page.waitForTimeout(20)) {
      const value = await read();
      try {
        return check(value, wanted);
      } catch (error) {
        if (Date.now() > end) throw error;
      }
    }
  }

  text = (selector) => this.page.locator(selector).textContent();
  sees = (selector, wanted) => this.until(() => this.text(selector), wanted);
  press = (name) => this.page.getByRole("button", { name, exact: true }).click();
  choose = (name) => this.page.locator(".choices").getByText(name, { exact: true }).click();
  clipboard = () => this.page.evaluate(() => navigator.clipboard.readText());

  /** The map, if it is small, with its rows between slashes. */
  map = async () => (await this.text("#table-sql")).split("'")[1].trim().replaceAll("\n", "/");
  hasMap = (map) => this.until(this.map, map).then(() => this.solved());

  async panel(title) {
    const closed = this.page.locator("details:not([open]) > summary", { hasText: title });
    if (await closed.count()) await closed.click();
  }

  /** Fills in controls by their labels. */
  async fill(values) {
    for (const [label, value] of Object.entries(values)) {
      const control = this.page.getByLabel(new RegExp(`^${label}`)).filter({ visible: true });
      if (await control.evaluate((it) => it.matches("select"))) await control.selectOption(value);
      else await control.fill(String(value)).then(() => control.blur());
    }
  }

  async paste(text) {
    await this.page.evaluate((it) => navigator.clipboard.writeText(it), text);
    await this.page.locator("h1").click();
    await this.page.keyboard.press("ControlOrMeta+V");
  }

  async open(map) {
    await this.paste(map);
    await this.hasMap(map);
  }

  async drop(bytes) {
    const dataTransfer = await this.page.evaluateHandle((base64) => {
      const content = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
      const transfer = new DataTransfer();
      transfer.items.add(new File([content], "dropped"));
      return transfer;
    }, Buffer.from(bytes).toString("base64"));
    await this.page.dispatchEvent("#board", "drop", { dataTransfer });
  }

  size = () =>
    Promise.all(
      ["rows", "cols"].map((name) => this.page.inputValue(`[name=${name}]`).then(Number)),
    );

  /** The middle of a cell on the screen. Rows and columns count from 1. */
  async at(row, col) {
    const board = this.page.locator("#board");
    await board.scrollIntoViewIfNeeded();
    const [[rows, cols], { x, y, width, height }] = [await this.size(), await board.boundingBox()];
    return [x + ((col - 0.5) * width) / cols, y + ((row - 0.5) * height) / rows];
  }

  async drag(from, to = from) {
    await this.page.mouse.move(...(await this.at(...from)));
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.at(...to)));
    await this.page.mouse.up();
    await this.solved();
  }

  async scrub(minute) {
    await this.page.locator("#minute").fill(String(minute));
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

  async run(sql) {
    await this.fill({ Query: sql });
    await this.press("Run");
    await this.sees("#query-status", /^(?!Running)/);
  }

  results = () =>
    this.page
      .locator("#results tr")
      .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));

  async download(button) {
    await this.panel("Save or share");
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    return readFile(await download.path(), "utf8");
  }
}

/** Gives a `test` whose body gets a new visitor, who must meet no fault. */
export function visits(usual = {}) {
  let browser;
  before(async () => (browser = await launch()));
  after(() => browser?.close());
  return (name, body, settings) =>
    test(name, async () => {
      const visitor = await Visitor.arrive(browser, { ...usual, ...settings });
      try {
        await body(visitor, visitor.page);
      } finally {
        await visitor.leave();
      }
    });
}
