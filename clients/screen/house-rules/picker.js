// The list of rule sets in the top bar, with the house rules that this browser keeps.

import { button, control, withText } from "../controls/controls.js";
import { openOptions } from "../forms/options.js";
import { catalogue } from "../store/catalogue.js";
import { attempt } from "../store/page.js";
import { canChangeRules } from "../store/rules.js";
import { ruleset } from "../store/store.js";
import { openEditor } from "./editor.js";
import { builtIn, listedIdInPlay, playListed } from "./in-play.js";
import { keptAs, keptRules } from "./kept.js";

/** Stands for house rules that only the fight holds. No id has a space. */
const THE_FIGHTS = "the fight's";

export function rulesetPicker() {
  const open = canChangeRules();
  const current = listedIdInPlay();
  const houseRules = [
    ...(current ? [] : [{ value: THE_FIGHTS, label: `${ruleset().name} (this fight's copy)` }]),
    ...keptRules().map(({ id, name }) => ({ value: id, label: name })),
  ];
  return control({
    "aria-label": "Rule set",
    options: [
      ...catalogue.rulesets.map(({ id, name }) => ({ value: id, label: name })),
      { label: "House rules", options: houseRules },
    ],
    current: current ?? THE_FIGHTS,
    disabled: !open,
    title: open ? ruleset().summary : "The rules can be changed between rounds.",
    onchange: withText((id) => id !== THE_FIGHTS && attempt("", () => playListed(keptAs(id) ?? builtIn(id)))),
  });
}

export function rulesButtons() {
  const editRules = () => attempt("", openEditor);
  return [
    button("Options", () => openOptions(editRules), { class: "quiet" }),
    button("House rules", editRules, { class: "quiet" }),
  ];
}
