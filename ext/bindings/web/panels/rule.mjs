// The controls for the rule, one for each of its keys. They show only what is in force: a value
// counts as soon as it is entered, and one that cannot is put back.
import { field, find } from "../dom.mjs";
import {
  CLASSIC,
  LABELS,
  RULE_KEYS,
  inWholeMinutes,
  isClassic,
  optionsOf,
} from "../model/rule.mjs";
import { figure } from "../words.mjs";

/** @import { History } from "../model/history.mjs" */

/** @param {HTMLInputElement} input */
function demandOf({ labels, min, max, step }) {
  const range = `from ${min} to ${figure(Number(max))}`;
  const decimals = step === "any" ? "" : ", with up to three decimals";
  const kind = step ? `a number ${range}${decimals}` : `a whole number ${range}`;
  return `“${labels?.[0].textContent?.trim()}” takes ${kind}`;
}

/** @param {History} history */
export function setUpRule(history) {
  const form = find("form", "rule");
  const [complaint, mend] = [find("p", "rule-error"), find("button", "mend-rule")];
  const notice = find("button", "own-rule");

  function show() {
    const { map, rule, fault } = history.drawing;
    for (const key of RULE_KEYS) field(form, key).value = String(rule[key]);
    const hasDiagonals = rule.moves === 8 || rule.fire_moves === 8;
    field(form, "corner_walls").disabled = field(form, "diagonal_cost").disabled = !hasDiagonals;
    find("span", "rule-changed").hidden = isClassic(rule);
    const [own, classic] = [{ ...rule, ...LABELS }, CLASSIC].map((it) => optionsOf(it, map));
    notice.hidden = own === classic && rule.scale === CLASSIC.scale;
    form.inert = Boolean(fault);
    complaint.textContent = "";

    const mended = inWholeMinutes(rule) ?? rule;
    mend.hidden = mended === rule;
    mend.textContent = `Multiply all minutes by ${mended.person_period / rule.person_period}`;
    mend.onclick = () => history.change({ ...history.drawing, rule: mended });
  }

  for (const key of RULE_KEYS) {
    const input = field(form, key);
    input.onchange = () => {
      const { drawing } = history;
      const isValid = input.checkValidity();
      const value = input.type === "text" ? input.value : Number(input.value);
      if (isValid) history.change({ ...drawing, rule: { ...drawing.rule, [key]: value } });
      show();
      if (!isValid) complaint.textContent = `${demandOf(input)}, so it stays ${input.value}.`;
    };
  }
  notice.onclick = () => {
    const panel = find("details", "rule-panel");
    panel.open = true;
    panel.scrollIntoView({ block: "nearest" });
  };
  form.onsubmit = (event) => event.preventDefault();
  form.onreset = (event) => {
    event.preventDefault();
    history.change({ ...history.drawing, rule: CLASSIC });
    show();
  };
  history.addEventListener("change", show);
  show();
}
