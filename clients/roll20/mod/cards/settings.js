// The rule set and the script's settings.

/** @import { Option } from "../../../js/types.js" */
/** @import { Question } from "../fields.js" */
import { isSame } from "../../../js/objects.js";
import { choiceField, numberField, queryFor, switchField, valueButton } from "../fields.js";
import { aside, askFor, button, card, line, mainButton, pickFrom, text } from "../markup.js";
import { chosenOptions, saved, theCatalogue, theEdition } from "../state.js";

export const EDITION = choiceField("Edition", ["2014", "2024", { value: "sheets", label: "As the sheets" }]);
export const BAR = choiceField("Hit point bar", [1, 2, 3, 4]);
export const DROP_AT_ZERO = switchField("Drop at 0 hit points");
export const TELL_NAMES = switchField("Tell players hidden names");
export const DIE = numberField("Sides of the die, or 0 for none", 0, 100);

export function rulesCard() {
  const { ruleset } = theCatalogue();
  const current = isSame(saved().ruleset, saved().house?.definition) ? "house" : ruleset.id;
  const others = rulesetChoices()
    .filter(({ value }) => value !== current)
    .map(({ value, label }) => button(label, "rules", value));
  return card(`Rules: ${ruleset.name}`, [
    text(ruleset.summary) + aside(ruleset.credit),
    ...ruleset.options.map(optionRow),
    `Switch to ${line(...others, button("A house-rules file…", "house"))}`,
  ]);
}

/** The service's rule sets, and the table's own. */
export function rulesetChoices() {
  const { house } = saved();
  const builtIn = theCatalogue().rulesets.map(({ id, name }) => ({ value: id, label: name }));
  return house ? [...builtIn, { value: "house", label: `House rules: ${house.name}` }] : builtIn;
}

/**
 * A choice or a switch, as something to ask for.
 * @param {Option} option
 * @returns {Question}
 */
export function optionField({ label, type, choices }) {
  return type === "boolean" ? switchField(label) : choiceField(label, choices);
}

/**
 * @param {Option} option
 * @returns {any}
 */
export function optionValue({ name, default: usual }) {
  return name === "edition" ? theEdition() : (chosenOptions()[name] ?? usual);
}

export function settingsCard() {
  const { edition, bar, dropAtZero, tellNames, markers } = saved();
  const mapped = Object.entries(markers).map(([marker, condition]) => `${marker} is ${condition}`);
  return card("Settings", [
    valueButton(EDITION, edition ?? "sheets", "edition") +
      aside("It chooses the rules, and the SRD's monsters, spells and weapons."),
    valueButton(BAR, bar, "bar"),
    valueButton(DROP_AT_ZERO, dropAtZero, "zero") +
      aside("A monster is then dead, and a player character unconscious. The bar needs a maximum."),
    valueButton(TELL_NAMES, tellNames, "names") +
      aside("Otherwise chat names a monster only if players may see its nameplate."),
    button(
      "Status marker…",
      "marker",
      askFor("Marker such as sleepy"),
      "=",
      askFor("Condition such as unconscious"),
    ) + aside(["A marker named after a condition needs no setting", ...mapped].join(" · ")),
  ]);
}

export function welcomeCard() {
  const others = [button("Rules", "rules"), button("Settings", "settings"), button("Help", "help")];
  return card("Roundcall", [
    `Select everyone's tokens, then ${line(mainButton("Start the fight", "start"), ...others)}`,
  ]);
}

/** @param {Option} option */
function optionRow(option) {
  const value = optionValue(option);
  if (option.type !== "dice")
    return valueButton(optionField(option), value, "option", option.name) + aside(option.description);
  const dice = option.choices.map((die) => ({
    value: die.value,
    label: `${die.label} - ${value[die.value] ? `d${value[die.value]}` : "no die"}`,
  }));
  const change = button(
    `${option.label}…`,
    "option",
    option.name,
    pickFrom(option.label, dice),
    queryFor(DIE),
  );
  return change + button("Reset", "option", option.name) + aside(option.description);
}
