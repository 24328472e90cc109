// Shows the options and the SQL behind the board, to copy.
import { find } from "../dom.mjs";
import { queriesSql, tableSql } from "../engine/script.mjs";
import { optionsOf } from "../model/rule.mjs";
import { copy } from "../notice.mjs";

/** @import { History } from "../model/history.mjs" */

/** A longer map is left out of what is shown, though not of what is copied. */
const LONGEST_SHOWN = 2500;

/** @param {History} history */
export function setUpBehind(history) {
  const options = find("pre", "options");

  function show() {
    const { drawing } = history;
    const { map, rule, rows, cols } = drawing;
    let table = tableSql(drawing);
    if (map.length > LONGEST_SHOWN) table = table.replace(map, `… ${rows} rows of ${cols} …`);
    options.textContent = optionsOf(rule, map);
    find("pre", "table-sql").textContent = table;
    find("pre", "queries-sql").textContent = queriesSql(drawing);
  }

  find("button", "copy-options").onclick = () => copy(options.textContent ?? "", "Options");
  find("button", "copy-sql").onclick = () =>
    copy(`${tableSql(history.drawing)}\n\n${queriesSql(history.drawing)}\n`, "SQL");
  history.addEventListener("change", show);
  show();
}
