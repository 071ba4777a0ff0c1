// The edition, what Roundcall keeps track of, and the rule set's options and rules as the service lists them.

/** @import * as Api from "../../js/types.js" */
import { optionsOf } from "../../js/front-end.js";
import { button, errorsOf, errorText, field, tickProps, withText } from "../controls/controls.js";
import { closeDialog, openDialog } from "../controls/dialogs.js";
import { h } from "../dom.js";
import { attempt } from "../store/page.js";
import { canChangeRules, changeRules, edition, setOptions, useEdition } from "../store/rules.js";
import { creatures, fight, ruleset } from "../store/store.js";

const EDITIONS = [
  { value: "2014", label: "2014 rules, with SRD 5.1" },
  { value: "2024", label: "2024 rules, with SRD 5.2" },
];
const TRACKED = /** @type {const} */ ([
  ["death_saves", "Ask for death saves"],
  ["concentration", "Ask for concentration saves"],
  ["uses", "Count spell slots, recharges, daily uses and legendary actions"],
]);

/** @param {() => unknown} editRules Opens the house rules, which is the one place where dice are changed. */
export function openOptions(editRules) {
  openDialog("options", ruleset().name, () => {
    const { summary, credit, options, brief } = ruleset();
    const locked = !canChangeRules();
    return [
      h("p", {}, summary),
      h("p.help", {}, credit),
      locked && h("p.warning", {}, "Options can be changed between rounds."),
      h(
        "fieldset.options",
        { disabled: locked, "aria-label": "Options" },
        editionField("option-edition", "options"),
        options.filter(({ name, type }) => name !== "edition" && type !== "dice").map(optionField),
        h("div", {}, trackSwitches()),
      ),
      errorText(errorsOf("options").rest()),
      h(
        "details",
        {},
        h("summary", {}, "The rules in brief"),
        h(
          "ul.rule-list",
          {},
          brief.map((text) => h("li", {}, text)),
        ),
      ),
      h(
        "div.line.ending",
        {},
        button("Change dice, phases and more…", () => {
          closeDialog("options");
          editRules();
        }),
        button("Done", () => closeDialog("options"), { class: "primary" }),
      ),
    ];
  });
}

/**
 * The one setting for both the rules and the SRD that monsters and spells come from.
 * @param {string} id
 * @param {string} by Where a refusal is shown.
 */
export function editionField(id, by) {
  return field(id, "Edition", {
    options: EDITIONS,
    current: edition(),
    help:
      creatures().length > 0
        ? "Monsters that are already in the fight keep their hit points and scores."
        : undefined,
    onchange: withText((text) => attempt(by, () => useEdition(text === "2024" ? text : "2014"))),
  });
}

function trackSwitches() {
  const { track } = fight().request;
  const on = TRACKED.map(([name]) => name).filter((name) =>
    Array.isArray(track) ? track.includes(name) : track,
  );
  return TRACKED.map(([name, label]) => {
    const next = on.includes(name) ? on.filter((each) => each !== name) : [...on, name];
    const flip = () => attempt("options", () => changeRules([{ type: "settings", track: ["hp", ...next] }]));
    return field(`track-${name}`, label, tickProps(on.includes(name), flip));
  });
}

/** @param {Api.Option} option */
function optionField(option) {
  const { name, label, description: help, type, choices } = option;
  const id = `option-${name}`;
  const value = optionsOf(fight())[name] ?? option.default;
  /** @param {unknown} next */
  const set = (next) => attempt("options", () => setOptions({ [name]: next }));
  if (type === "boolean") return field(id, label, { help, ...tickProps(value, set) });
  return field(id, label, { help, options: choices, current: value, onchange: withText(set) });
}
