// Takes a drawing out of the page, as a file or a link.
import { find, make } from "../dom.mjs";
import { Engine } from "../engine/engine.mjs";
import { bare } from "../model/drawing.mjs";
import { toLink } from "../model/saved.mjs";
import { attempt, copy, tell } from "../notice.mjs";

/** @import { Drawing } from "../model/drawing.mjs" */
/** @import { History } from "../model/history.mjs" */
/** @import { Editor } from "./editor.mjs" */

/** Long enough for any browser to have begun the download. */
const DOWNLOAD_MS = 60_000;

/**
 * @param {string} name
 * @param {string} type
 * @param {string} content
 */
function download(name, type, content) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/**
 * In a worker of its own, since a picture's queues may take minutes to plan.
 * @param {Drawing} drawing
 * @param {boolean} animated
 */
async function savePicture(drawing, animated) {
  const engine = new Engine();
  tell("Making the picture…");
  const svg = await engine.ask("picture", bare(drawing), animated).finally(() => engine.stop(""));
  download(animated ? "film.svg" : "map.svg", "image/svg+xml", svg);
}

/**
 * @param {History} history
 * @param {Editor} editor
 */
export function setUpSaving(history, editor) {
  const [shared, link] = [find("div", "shared"), find("input", "link")];

  async function share() {
    const saved = { drawing: history.drawing, sql: editor.ownSql };
    if (saved.drawing.fault) throw new Error("A link can hold only a map that is on the board.");
    const url = new URL(location.href);
    url.hash = await toLink(saved);
    link.value = url.href;
    shared.hidden = false;
    link.select();
    await copy(url.href, "Link");
  }

  find("button", "save-text").onclick = () =>
    download("map.txt", "text/plain", `${history.drawing.map}\n`);
  find("button", "save-svg").onclick = () => attempt(() => savePicture(history.drawing, false));
  find("button", "save-film").onclick = () => attempt(() => savePicture(history.drawing, true));
  find("button", "share").onclick = () => attempt(share);
  find("span", "local-link").hidden = location.protocol !== "file:";
  for (const source of [history, editor])
    source.addEventListener("change", () => (shared.hidden = true));
}
