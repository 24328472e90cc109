// The controls for the rule, one for each of its keys.
import { field, find } from "../dom.mjs";
import { CLASSIC, RULE_KEYS } from "../model/rule.mjs";

/** @import { History } from "../model/history.mjs" */
/** @import { Solver } from "../model/solver.mjs" */

/**
 * @param {History} history
 * @param {Solver} solver
 */
export function setUpRule(history, solver) {
  const form = find("form", "rule");

  function show() {
    const { rule } = history.drawing;
    for (const key of RULE_KEYS) field(form, key).value = String(rule[key]);
    const hasDiagonals = rule.moves === 8 || rule.fire_moves === 8;
    field(form, "corner_walls").disabled = field(form, "diagonal_cost").disabled = !hasDiagonals;
    find("span", "rule-changed").hidden = RULE_KEYS.every((key) => rule[key] === CLASSIC[key]);
  }

  form.onchange = () => {
    if (!form.reportValidity()) return;
    const rule = { ...CLASSIC };
    for (const key of RULE_KEYS) rule[key] = Number(field(form, key).value);
    history.change({ ...history.drawing, rule });
  };
  form.onsubmit = (event) => event.preventDefault();
  form.onreset = (event) => {
    event.preventDefault();
    history.change({ ...history.drawing, rule: CLASSIC });
    show();
  };
  history.addEventListener("change", show);
  solver.addEventListener("change", () => (find("p", "rule-error").textContent = solver.error));
  show();
}
