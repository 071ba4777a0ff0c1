// The menus from which the table declares.

/** @import { MenuChoice } from "../../../js/types.js" */
/** @import { Subject } from "../offers.js" */
import {
  actionFields,
  actionLabel,
  allChoices,
  describeDeclaration,
  missingFields,
} from "../../../js/front-end.js";
import { dropDown, insistLoaded, keyOf, priced, weaponChoices } from "../choices.js";
import { queryFor, valueButton } from "../fields.js";
import { aside, bold, button, card, line, mainButton, text, thisRound } from "../markup.js";
import { awaited, subjectOf } from "../offers.js";
import { alikeSets, declaredBy, labelOf, onTable } from "../roster.js";
import { isPlayer, secretOf } from "../stats.js";
import { creatureWith, isCalled, now, theRules } from "../store.js";
import { playersOf } from "../tokens.js";
import { fieldButton, offerButton, roundButtons } from "./offers.js";
import { statusLine } from "./options.js";

const MOST_BUTTONS = 8; // The rest of a list folds into a drop-down.

/**
 * Everything that they can declare.
 * @param {Subject} subject
 */
export function menuCard(subject) {
  const { viewer, ids, name, who, menu, declared } = subject;
  insistLoaded(menu);
  const shortcuts = viewer
    .creatureOffers(ids)
    .filter(({ id, group, more }) => group === "declaring" && id !== "declare" && !more)
    .map((offer) => {
      const label = [offer.label, offer.words.actions].filter(Boolean).join(": ");
      return offerButton(viewer, { ...offer, label, main: true }, who);
    });
  const general = allChoices(menu).slice(menu.choices.length);
  const weapons = [...general.filter(({ section }) => section === "attacks"), ...weaponChoices()];
  const others = general.filter(({ section }) => section !== "attacks");
  return card(`${name}: round ${viewer.view.round}`, [
    declared ? `Declared: ${bold(describeDeclaration(menu, declared))}` : "",
    shortcuts.join(""),
    choiceButtons(subject, menu.choices, "More…") +
      // Kinds of weapon get buttons only where no sheet or stat block gives better ones.
      choiceButtons(subject, weapons, "Other weapon…", menu.choices.length ? 0 : undefined),
    choiceButtons(subject, others, "Other…") +
      button("No action", "pass", ...who) +
      (theRules().needs_declarations ? "" : diceButton(subject)),
  ]);
}

/**
 * What they have declared, and ways to add to it.
 * @param {Subject} subject
 */
export function declaredCard(subject) {
  const { name, who, menu, declared } = subject;
  const choices = allChoices(menu);
  const bonuses = new Set([...choices.filter(({ slot }) => slot === "bonus"), ...choices]);
  const adding = [
    missingButtons(subject),
    moveButton(subject),
    button("+ Action…", "also", ...who, dropDown("Action", choices)),
    button("+ Bonus…", "bonus", ...who, dropDown("Bonus action", [...bonuses])),
    button("Details", "details", ...who),
    diceButton(subject),
  ];
  const buttons = line(...(declared?.actions ? adding : []), button("Start over", "declare", ...who));
  const confirm = isCalled() && declared ? line(mainButton("Confirm", "confirm", ...who)) : "";
  return card("", [`${bold(name)}: ${text(describeDeclaration(menu, declared))}${buttons}${confirm}`]);
}

/** @param {Subject} subject */
export function detailsCard(subject) {
  const { viewer, ids, name, who, menu, declared } = subject;
  const rows = (declared?.actions ?? []).map((action, index, actions) => {
    const buttons = actionFields(menu, actions, index).map((field) =>
      valueButton(field, field.value, "detail", ...who, index + 1, field.name),
    );
    return bold(actionLabel(action)) + line(...buttons, button("Drop", "drop", ...who, index + 1));
  });
  const declare = viewer.creatureOffers(ids).find(({ id }) => id === "declare");
  const others = declare?.fields.flatMap((field) =>
    field.type === "actions" ? [] : fieldButton(subject, declare, field),
  );
  return card(name, [...rows, others?.join("") ?? ""]);
}

/** The GM's view of the declarations, with the button that calls the round. */
export function declarationsCard() {
  const rules = theRules();
  const able = onTable().filter(({ id }) => creatureWith(id)?.can_act !== false);
  const listed = able.filter((each) => declaredBy(each) || rules.needs_declarations);
  const byPlayers = listed.filter((each) => playersOf(each).length);
  const byGM = listed.filter((each) => !byPlayers.includes(each));
  const buttons = [
    byGM.some((each) => declaredBy(each) && !isPlayer(each)) &&
      button("Announce monsters", "announce", thisRound()),
    awaited().some((each) => playersOf(each).length) && button("Remind", "remind", thisRound()),
    !rules.needs_declarations && button("Declare for selected", "declare", thisRound(), "selected"),
    button("Options for selected", "options", thisRound(), "selected"),
    button("Roster", "roster"),
    button("Rules", "rules"),
  ];
  return card(`Round ${now().fight.request.round}: ${rules.name}`, [
    ...[...alikeSets(byGM), ...alikeSets(byPlayers)].map((alike) => declarationRow(subjectOf(alike))),
    aside(waitingLine()) + roundButtons() + line(...buttons.map((html) => html || "")),
  ]);
}

export function waitingLine() {
  const names = alikeSets(awaited()).map(labelOf);
  return names.length ? `Waiting for ${names.join(", ")}.` : "";
}

/**
 * A button for each detail that the rule set needs and the declaration lacks.
 * @param {Subject} subject
 */
export function missingButtons({ who, menu, declared }) {
  return missingFields(menu, declared?.actions ?? [])
    .map(({ index, field }) =>
      mainButton(`${field.label}?`, "detail", ...who, index + 1, field.name, queryFor(field)),
    )
    .join("");
}

/** @param {Subject} subject */
function declarationRow(subject) {
  const { alike, name, who, menu, declared } = subject;
  const choose = button(declared ? "Change" : "Declare", "declare", ...who);
  const secret = secretOf(alike[0]) ? " (secret)" : "";
  const said = bold(name) + text(`${secret}: ${describeDeclaration(menu, declared)}`);
  if (playersOf(alike[0]).length) return `${said} ${choose}`;
  return said + statusLine(subject) + line(missingButtons(subject), moveButton(subject), choose);
}

/** @param {Subject} subject */
function moveButton({ who, menu, declared }) {
  const move = allChoices(menu).find(({ slot }) => slot === "move");
  if (!move || !declared?.actions?.every(({ type }) => type !== move.actions[0].type)) return "";
  return button(`+ ${priced(move)}`, "also", ...who, keyOf(move));
}

/** @param {Subject} subject */
function diceButton({ who }) {
  return isCalled() ? "" : button("Own dice", "dice", ...who);
}

/**
 * Buttons for the likeliest choices, and a drop-down for the rest.
 * @param {Subject} subject
 * @param {MenuChoice[]} choices
 * @param {string} more The drop-down's label.
 */
function choiceButtons({ who, menu }, choices, more, most = MOST_BUTTONS) {
  const ranked = [...choices].sort((one, other) => Number(other.featured) - Number(one.featured));
  const likeliest = choices.length > most + 1 ? ranked.slice(0, most) : choices;
  const buttons = likeliest.map((choice) => {
    // Ask for a detail that the rule set needs in the same click.
    const [needed] = missingFields(menu, choice.actions);
    const question = needed ? ["=", queryFor(needed.field)] : [];
    return button(priced(choice), "declare", ...who, keyOf(choice), ...question);
  });
  const rest = choices.filter((choice) => !likeliest.includes(choice));
  return buttons.join("") + (rest.length ? button(more, "declare", ...who, dropDown("Action", rest)) : "");
}
