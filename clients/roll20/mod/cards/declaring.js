// The menus from which the table declares.

/** @import { Menu, Viewer } from "../../../js/front-end.js" */
/** @import { MenuChoice } from "../../../js/types.js" */
/** @import { Participant } from "../state-types.js" */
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
import { awaited, viewerOf } from "../offers.js";
import { alikeSets, canAct, declaredBy, handleOf, idsOf, labelOf, onTable } from "../roster.js";
import { isPlayer, secretOf } from "../stats.js";
import { isCalled, now, theRules } from "../store.js";
import { playersOf } from "../tokens.js";
import { fieldButton, offerButton, roundButtons } from "./offers.js";
import { statusLine } from "./options.js";

const MOST_BUTTONS = 8; // The rest of a list folds into a drop-down.

/**
 * Everything that they can declare.
 * @param {Viewer} viewer
 * @param {Participant[]} alike
 */
export function menuCard(viewer, alike) {
  const menu = viewer.menu(idsOf(alike));
  insistLoaded(menu);
  const declared = declaredBy(alike[0]);
  const shortcuts = viewer
    .creatureOffers(idsOf(alike))
    .filter(({ id, group, more }) => group === "declaring" && id !== "declare" && !more)
    .map((offer) => {
      const label = [offer.label, offer.words.actions].filter(Boolean).join(": ");
      return offerButton(viewer, { ...offer, label, main: true }, alike);
    });
  const general = allChoices(menu).slice(menu.choices.length);
  const weapons = [...general.filter(({ section }) => section === "attacks"), ...weaponChoices()];
  const others = general.filter(({ section }) => section !== "attacks");
  /** @type {(choices: MenuChoice[], more: string, most?: number) => string} */
  const buttons = (choices, more, most) => choiceButtons(menu, alike, choices, more, most);
  return card(`${labelOf(alike)}: round ${now().fight.request.round}`, [
    declared ? `Declared: ${bold(describeDeclaration(menu, declared))}` : "",
    shortcuts.join(""),
    // Kinds of weapon get buttons only where no sheet or stat block gives better ones.
    buttons(menu.choices, "More…") + buttons(weapons, "Other weapon…", menu.choices.length ? 0 : undefined),
    buttons(others, "Other…") +
      button("No action", "pass", thisRound(), handleOf(alike)) +
      (theRules().needs_declarations ? "" : diceButton(alike)),
  ]);
}

/**
 * What they have declared, and ways to add to it.
 * @param {Viewer} viewer
 * @param {Participant[]} alike
 */
export function declaredCard(viewer, alike) {
  const who = [thisRound(), handleOf(alike)];
  const menu = viewer.menu(idsOf(alike));
  const declared = declaredBy(alike[0]);
  const choices = allChoices(menu);
  const bonuses = new Set([...choices.filter(({ slot }) => slot === "bonus"), ...choices]);
  const adding = [
    missingButtons(viewer, alike),
    moveButton(menu, alike),
    button("+ Action…", "also", ...who, dropDown("Action", choices)),
    button("+ Bonus…", "bonus", ...who, dropDown("Bonus action", [...bonuses])),
    button("Details", "details", ...who),
    diceButton(alike),
  ];
  const buttons = line(...(declared?.actions ? adding : []), button("Start over", "declare", ...who));
  const confirm = isCalled() && declared ? line(mainButton("Confirm", "confirm", ...who)) : "";
  return card("", [
    `${bold(labelOf(alike))}: ${text(describeDeclaration(menu, declared))}${buttons}${confirm}`,
  ]);
}

/**
 * @param {Viewer} viewer
 * @param {Participant[]} alike
 */
export function detailsCard(viewer, alike) {
  const who = [thisRound(), handleOf(alike)];
  const actions = declaredBy(alike[0])?.actions ?? [];
  const rows = actions.map((action, index) => {
    const buttons = actionFields(viewer.menu(idsOf(alike)), actions, index).map((field) =>
      valueButton(field, field.value, "detail", ...who, index + 1, field.name),
    );
    return bold(actionLabel(action)) + line(...buttons, button("Drop", "drop", ...who, index + 1));
  });
  const declare = isCalled()
    ? undefined
    : viewer.creatureOffers(idsOf(alike)).find(({ id }) => id === "declare");
  const others = declare?.fields.flatMap((field) =>
    field.type === "actions" ? [] : fieldButton(viewer, declare, alike, field),
  );
  return card(labelOf(alike), [...rows, others?.join("") ?? ""]);
}

/** The GM's view of the declarations, with the button that calls the round. */
export function declarationsCard() {
  const rules = theRules();
  const listed = onTable().filter((each) => canAct(each) && (declaredBy(each) || rules.needs_declarations));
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
    ...[...alikeSets(byGM), ...alikeSets(byPlayers)].map(declarationRow),
    aside(waitingLine()) + roundButtons() + line(...buttons.map((html) => html || "")),
  ]);
}

export function waitingLine() {
  const names = alikeSets(awaited()).map(labelOf);
  return names.length ? `Waiting for ${names.join(", ")}.` : "";
}

/**
 * A button for each detail that the rule set needs and the declaration lacks.
 * @param {Viewer} viewer
 * @param {Participant[]} alike
 */
export function missingButtons(viewer, alike) {
  const who = [thisRound(), handleOf(alike)];
  return missingFields(viewer.menu(idsOf(alike)), declaredBy(alike[0])?.actions ?? [])
    .map(({ index, field }) =>
      mainButton(`${field.label}?`, "detail", ...who, index + 1, field.name, queryFor(field)),
    )
    .join("");
}

/** @param {Participant[]} alike */
function declarationRow(alike) {
  const [first] = alike;
  const viewer = viewerOf();
  const menu = viewer.menu(idsOf(alike));
  const declared = declaredBy(first);
  const choose = button(declared ? "Change" : "Declare", "declare", thisRound(), handleOf(alike));
  const said =
    bold(labelOf(alike)) +
    text(`${secretOf(first) ? " (secret)" : ""}: ${describeDeclaration(menu, declared)}`);
  if (playersOf(first).length) return `${said} ${choose}`;
  const move = declared?.actions ? moveButton(menu, alike) : "";
  return said + statusLine(viewer, first) + line(missingButtons(viewer, alike), move, choose);
}

/**
 * @param {Menu} menu
 * @param {Participant[]} alike
 */
function moveButton(menu, alike) {
  const move = allChoices(menu).find(({ slot }) => slot === "move");
  if (!move || declaredBy(alike[0])?.actions?.some(({ type }) => type === move.actions[0].type)) return "";
  return button(`+ ${priced(move)}`, "also", thisRound(), handleOf(alike), keyOf(move));
}

/** @param {Participant[]} alike */
function diceButton(alike) {
  return isCalled() ? "" : button("Own dice", "dice", thisRound(), handleOf(alike));
}

/**
 * Buttons for the likeliest choices, and a drop-down for the rest.
 * @param {Menu} menu
 * @param {Participant[]} alike
 * @param {MenuChoice[]} choices
 * @param {string} more The drop-down's label.
 */
function choiceButtons(menu, alike, choices, more, most = MOST_BUTTONS) {
  const who = [thisRound(), handleOf(alike)];
  const ranked = [...choices].sort((one, other) => Number(other.featured) - Number(one.featured));
  const likeliest = choices.length > most + 1 ? ranked.slice(0, most) : choices;
  const buttons = likeliest.map((choice) => {
    // Ask for a detail that the rule set needs in the same click.
    const [needed] = missingFields(menu, choice.actions);
    return button(
      priced(choice),
      "declare",
      ...who,
      keyOf(choice),
      ...(needed ? ["=", queryFor(needed.field)] : []),
    );
  });
  const rest = choices.filter((choice) => !likeliest.includes(choice));
  return buttons.join("") + (rest.length ? button(more, "declare", ...who, dropDown("Action", rest)) : "");
}
