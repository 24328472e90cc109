// The box for a query, and the list of examples and own queries to fill it from. Sends "change"
// whenever its text changes.
import { find, make } from "../dom.mjs";
import { queries } from "../storage/keeping.mjs";
import { shorten } from "../words.mjs";
import { EXAMPLES } from "./examples.mjs";

const MOST_QUERIES = 200;
const LONGEST_NAME = 60;

export class Editor extends EventTarget {
  box = find("textarea", "sql");
  #list = find("select", "example");
  #own = make("optgroup", { label: "Your own queries" });
  /** Where what is typed is kept. It gets a new place once it has run, or is replaced whole. */
  #draft = {};

  constructor() {
    super();
    const examples = Object.entries(EXAMPLES).map(([name, sql]) => new Option(name, sql));
    this.#list.append(make("optgroup", { label: "Examples" }, ...examples), this.#own);
    this.#list.onchange = () => this.fill(this.#list.value);
    this.box.onbeforeinput = () => {
      const { selectionStart, selectionEnd, value } = this.box;
      if (selectionEnd - selectionStart === value.length) this.#draft = {};
    };
    this.box.oninput = () => {
      if (this.ownSql) queries.put(this.#draft, this.ownSql);
      this.#show();
    };
    this.fill(examples[0].value);
  }

  /** Empty while the box holds an example. */
  get ownSql() {
    const sql = this.box.value;
    return !sql.trim() || Object.values(EXAMPLES).includes(sql) ? "" : sql;
  }

  /** @param {string} sql */
  fill(sql) {
    this.box.value = sql;
    this.settle();
  }

  /** Keeps the query as it is now, whatever is typed next. One that is run becomes the newest. */
  settle(isRun = false) {
    const sql = this.ownSql;
    const kept = queries.list().find(({ text }) => text === sql);
    if (kept && isRun) queries.forget(kept);
    if (sql && (!kept || isRun)) queries.put({}, sql);
    this.#draft = {};
    this.#show();
  }

  #show() {
    const entries = queries.list();
    for (const oldest of entries.splice(MOST_QUERIES)) queries.forget(oldest);
    const nameOf = (/** @type {string} */ sql) => shorten(sql.replace(/\s+/g, " "), LONGEST_NAME);
    this.#own.replaceChildren(...entries.map(({ text }) => new Option(nameOf(text), text)));
    this.#own.hidden = !entries.length;
    this.#list.value = this.box.value;
    this.dispatchEvent(new Event("change"));
  }
}
