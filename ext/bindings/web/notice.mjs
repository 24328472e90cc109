// The one line in which the page reports: good news fades, and an error stays.
import { find } from "./dom.mjs";
import { plainly } from "./words.mjs";

const GOOD_NEWS_MS = 4000;

const notice = find("div", "notice");
const text = find("p", "notice-text");
let [timer, underWay] = [0, 0];

/**
 * @param {string} message  Empty to clear the line.
 * @param {boolean} [isError]
 */
export function tell(message, isError = false) {
  clearTimeout(timer);
  text.textContent = message;
  notice.dataset.kind = message && (isError ? "error" : "news");
  // The words stay for a screen reader, which may come to them late.
  if (!isError) timer = window.setTimeout(() => (notice.dataset.kind = ""), GOOD_NEWS_MS);
}

/**
 * Runs what a visitor asked for, and shows why if it fails.
 * @param {() => unknown} action
 */
export async function attempt(action) {
  tell("");
  document.body.classList.toggle("busy", ++underWay > 0);
  try {
    await action();
  } catch (error) {
    tell(plainly(/** @type {Error} */ (error).message), true);
  }
  document.body.classList.toggle("busy", --underWay > 0);
}

/**
 * @param {string} content
 * @param {string} what
 */
export const copy = (content, what) =>
  attempt(async () => {
    try {
      await navigator.clipboard.writeText(content);
      tell(`${what} copied.`);
    } catch {
      tell("The browser refused the clipboard. Select the text and copy it.", true);
    }
  });

find("button", "notice-close").onclick = () => tell("");
