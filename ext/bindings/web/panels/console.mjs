// Runs the visitor's own SQL. Each run has a worker and a database to itself, so to stop it is to
// end the worker, and nothing else is lost.
import { find, make } from "../dom.mjs";
import { Engine } from "../engine/engine.mjs";
import { tableSql } from "../engine/script.mjs";
import { bare } from "../model/drawing.mjs";
import { parts } from "../parts.mjs";
import { Results } from "./results.mjs";

/** @import { Drawing } from "../model/drawing.mjs" */
/** @import { History } from "../model/history.mjs" */
/** @import { Editor } from "./editor.mjs" */

/**
 * Puts the caret on an error, and gives its place in words. A visitor who has gone on to something
 * else keeps the keyboard there.
 * @param {HTMLTextAreaElement} box
 * @param {string} sql  What ran.
 * @param {number} index
 */
function pointAt(box, sql, index) {
  const before = sql.slice(0, index);
  if (box.value === sql) {
    if (document.activeElement?.closest("#console")) box.focus();
    box.setSelectionRange(index, index);
    // A box does not scroll to its caret. Another, with the text up to there, tells how far that is.
    const ruler = make("textarea", { value: before, rows: 1 });
    box.after(ruler);
    box.scrollTop = ruler.scrollHeight - box.clientHeight / 2;
    ruler.remove();
  }
  const lines = before.split("\n");
  return `Line ${lines.length}, column ${[...lines[lines.length - 1]].length + 1}: `;
}

/** @param {typeof parts.reference[0]} table */
function listOf({ heading, rows }) {
  const items = rows.flatMap(([name, meaning]) => [make("dt", {}, name), make("dd", {}, meaning)]);
  return [make("h3", {}, heading), make("dl", {}, ...items)];
}

/**
 * Gives a function that puts a query in the editor, and leaves running it to the visitor.
 * @param {History} history
 * @param {Editor} editor
 * @param {(map: string, options?: string) => void} edit
 */
export function setUpConsole(history, editor, edit) {
  const [runButton, stopButton] = [find("button", "run"), find("button", "stop")];
  const [status, stale] = [find("p", "query-status"), find("p", "stale")];
  const results = new Results(find("div", "results"), edit);
  /** @type {Engine | undefined} */
  let engine;
  /** @type {{ drawing: Drawing, sql: string } | undefined} */
  let ran;

  /** @type {(message: string, isError?: boolean) => void} */
  const say = (message, isError = false) => {
    status.textContent = message;
    status.classList.toggle("error", isError);
  };

  function showStaleness() {
    const [then, now] = [ran?.drawing, history.drawing];
    const isMoved = !then || tableSql(then) !== tableSql(now);
    let changed = ran && isMoved && /\bdrawing\b/i.test(ran.sql) ? "board" : "";
    if (ran && ran.sql !== editor.box.value) changed = "query";
    stale.textContent = changed && `The ${changed} has changed since this ran. Run it again.`;
  }

  async function run() {
    if (engine) return;
    const { drawing, sql } = (ran = { drawing: history.drawing, sql: editor.box.value });
    editor.settle(true);
    engine = new Engine((finding) => results.add(finding));
    [runButton.ariaDisabled, stopButton.ariaDisabled] = ["true", "false"];
    say("Running…");
    results.clear();
    showStaleness();
    const error = await engine.ask("run", bare(drawing), sql).catch((reason) => reason);
    const place = error?.index === undefined ? "" : pointAt(editor.box, sql, error.index);
    say(error ? place + error.message : "Done.", Boolean(error));
    engine.stop("");
    engine = undefined;
    [runButton.ariaDisabled, stopButton.ariaDisabled] = ["false", "true"];
  }

  runButton.onclick = run;
  stopButton.onclick = () => engine?.stop("Stopped.");
  editor.box.onkeydown = (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) run();
  };
  editor.addEventListener("change", () => (ran ? showStaleness() : say("")));
  history.addEventListener("change", showStaleness);
  find("div", "reference").append(...parts.reference.flatMap(listOf));

  /** @type {(sql: string, note: string) => void} */
  return (sql, note) => {
    editor.fill(sql);
    if (engine) return;
    ran = undefined;
    results.clear();
    showStaleness();
    say(note);
  };
}
