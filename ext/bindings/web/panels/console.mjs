// The visitor's own SQL. Each run has a worker and a database to itself, so to stop it is to end
// the worker, and nothing else is lost.
import { find, make } from "../dom.mjs";
import { Engine } from "../engine/engine.mjs";
import { EXAMPLES } from "./examples.mjs";
import { tableOf } from "./results.mjs";

/** @import { History } from "../model/history.mjs" */

/**
 * @param {History} history
 * @param {(map: string) => void} edit
 */
export function setUpConsole(history, edit) {
  const editor = find("textarea", "sql");
  const examples = find("select", "example");
  const [runButton, stopButton] = [find("button", "run"), find("button", "stop")];
  const [status, results] = [find("p", "query-status"), find("div", "results")];
  /** @type {Engine | undefined} */
  let engine;

  /** @type {(message: string, isError?: boolean) => void} */
  const say = (message, isError = false) => {
    status.textContent = message;
    status.classList.toggle("error", isError);
  };

  async function run() {
    if (engine) return;
    engine = new Engine();
    [runButton.ariaDisabled, stopButton.ariaDisabled] = ["true", "false"];
    say("Running…");
    results.replaceChildren();
    try {
      const { tables, error } = await engine.ask("query", history.drawing, editor.value);
      results.replaceChildren(...tables.map((table) => tableOf(table, edit)));
      say(error || "Done.", Boolean(error));
    } catch (error) {
      say(/** @type {Error} */ (error).message, true);
    }
    engine.stop("");
    engine = undefined;
    [runButton.ariaDisabled, stopButton.ariaDisabled] = ["false", "true"];
  }

  runButton.onclick = run;
  stopButton.onclick = () => engine?.stop("Stopped.");
  editor.onkeydown = (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) run();
  };
  editor.oninput = () => (examples.selectedIndex = 0);
  examples.append(...Object.keys(EXAMPLES).map((question) => make("option", {}, question)));
  examples.onchange = () => (editor.value = EXAMPLES[examples.value]);
  examples.selectedIndex = 1;
  editor.value = EXAMPLES[examples.value];

  return {
    /** Empty while the editor holds an example. */
    ownSql: () => (examples.selectedIndex ? "" : editor.value),
    /**
     * Puts a query in the editor, and leaves running it to the visitor.
     * @param {string} sql
     * @param {string} note
     */
    offer(sql, note) {
      if (!sql) return;
      [editor.value, examples.selectedIndex] = [sql, 0];
      say(note);
    },
  };
}
