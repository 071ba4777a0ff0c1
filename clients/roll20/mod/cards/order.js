// The ordered round: its turns, its checks and the buttons that move it on.

/** @import { OrderRow } from "../../../js/views/rows.js" */
/** @import { Viewer } from "../../../js/front-end.js" */
/** @import { Check, Effect, Step, Warning } from "../../../js/types.js" */
/** @import { Answer } from "../../service-calls.js" */
import { effectEnding, faultsText, orderRows, reasonOf, scoreOf } from "../../../js/front-end.js";
import { aside, bold, button, card, line, mainButton, text, thisRound } from "../markup.js";
import { awaited } from "../offers.js";
import { alikeSets, handleOf, labelOf } from "../roster.js";
import { participantWith } from "../state.js";
import { now, theOrder, theRules } from "../store.js";
import { asSeen } from "../turns.js";
import { roundButtons } from "./offers.js";
import { endButton } from "./roster.js";

const MOST_WARNINGS = 4;

/** @type {Record<string, string>} */
const STATUS_WORDS = { done: "done", holding: "readied", lost: "lost", cancelled: "cancelled" };

/**
 * A step, or a band's steps, with the reason for its place.
 * @param {OrderRow} turn
 * @param {{numbered?: boolean, reasoned?: boolean, secret?: boolean}} [how]
 */
export function turnRow(
  { name, step, alike, status },
  { numbered = true, reasoned = true, secret = false } = {},
) {
  const notes = [
    scoreOf(alike),
    theRules().phases.find(({ id }) => id === step.phase)?.label,
    step.simultaneous && "simultaneous",
    STATUS_WORDS[status],
    secret && "secret",
  ].filter(Boolean);
  const places = new Set([alike[0].position, alike[alike.length - 1].position]);
  const heading = bold(numbered ? `${[...places].join("–")}. ${name}` : name);
  const remark = notes.length ? ` <i>${text(`(${notes.join(", ")})`)}</i>` : "";
  return `${heading}: ${text(step.label)}${remark}${reasoned ? aside(reasonOf(alike)) : ""}`;
}

/**
 * The GM's rows. A reason that the players have just been given is not repeated.
 * @param {Answer} answer
 * @param {OrderRow[]} turns
 */
export function fullRows(answer, turns) {
  return turns.map((turn) =>
    turnRow(turn, { reasoned: !isPublic(answer, turn.step), secret: isSecret(answer, turn.step) }),
  );
}

/**
 * Whether players know all that the GM does of it.
 * @param {Answer} answer
 * @param {Step} step
 */
export function isPublic(answer, step) {
  const seen = asSeen(answer, step);
  return seen?.label === step.label && seen.name === step.name && seen.rationale === step.rationale;
}

/**
 * False for a death save that a character sheet asks for and counts.
 * @param {Check} check
 */
export function isAsked({ kind, combatant }) {
  return kind !== "death_save" || !participantWith(combatant)?.character;
}

/**
 * What awaits this person's answer.
 * @param {Viewer} viewer
 */
export function promptsOf(viewer) {
  const unasked = viewer.view.checks.filter((check) => !isAsked(check));
  return viewer.prompts().filter(({ key }) => !unasked.some(({ id }) => id === key));
}

/**
 * @param {Pick<Answer, "round" | "creatures" | "effects">} view It says what the bearers are called.
 * @param {Effect[]} [effects]
 * @param {Effect[]} [ended]
 */
export function effectsRow(view, effects = view.effects, ended = []) {
  /** @param {Effect} effect */
  const borne = ({ combatant, name }) => {
    const bearer = view.creatures?.find(({ id }) => id === combatant);
    return bearer ? `${name} on ${bearer.name}` : name;
  };
  const lasting = effects.map((effect) => `${borne(effect)} lasts ${effectEnding(effect, view)}.`);
  return [...lasting, ...ended.map((effect) => `${borne(effect)} has ended.`)].map(aside).join("");
}

/**
 * @param {Answer} answer
 * @param {Warning[]} [warnings]
 */
export function warningsRow(answer, warnings = answer.warnings ?? []) {
  const more = warnings.length > MOST_WARNINGS ? `And ${warnings.length - MOST_WARNINGS} more warnings.` : "";
  return aside(faultsText(warnings.slice(0, MOST_WARNINGS), answer.creatures ?? [])) + aside(more);
}

/** Those who can still declare and join the round. */
export function latecomerRows() {
  return alikeSets(awaited()).map(
    (alike) =>
      `${bold(labelOf(alike))} has not declared. ${button("Declare", "declare", thisRound(), handleOf(alike))}`,
  );
}

/** @param {OrderRow} turn */
export function turnCard(turn, secret = false) {
  const members = turn.steps.filter(({ status }) => status === "pending").map(({ combatant }) => combatant);
  const buttons = [
    mainButton("Done", "next", thisRound(), turn.step.id),
    button("Options", "options", thisRound(), [...new Set(members)].join("+")),
  ];
  return card("", [`Now ${turnRow(turn, { numbered: false, reasoned: false, secret })}${line(...buttons)}`]);
}

export function endCard() {
  const declare = theRules().needs_declarations
    ? ""
    : button("Next round, declaring first", "round", thisRound(), "declare");
  return card(`Round ${now().fight.request.round} is over`, [roundButtons() + declare + endButton()]);
}

export function updateButton() {
  return mainButton("Update the order", "update", thisRound());
}

/** The GM's view of a round under way. */
export function playCard() {
  const answer = theOrder();
  const update = now().behind ? updateButton() : "";
  const others = [
    button("Options for selected", "options", thisRound(), "selected"),
    button("Roster", "roster"),
  ];
  return card(`Round ${answer.round}: ${theRules().name}`, [
    ...orderRows(answer).map((each) => turnRow(each, { secret: isSecret(answer, each.step) })),
    ...latecomerRows(),
    effectsRow(answer),
    update + roundButtons() + line(...others),
  ]);
}

/**
 * Whether players do not know what it is.
 * @param {Answer} answer
 * @param {Step} step
 */
function isSecret(answer, step) {
  return asSeen(answer, step)?.label !== step.label;
}
