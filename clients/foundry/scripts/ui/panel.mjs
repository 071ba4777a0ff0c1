// What the panel in the combat tracker shows to this user. Its buttons are the viewer's offers.

import {
  describeDeclaration,
  effectText,
  faultsText,
  namesLabel,
  orderRows,
  reasonOf,
  scoreOf,
} from "../../../js/front-end.js";
import { NATIVE_OFFERS } from "../combat.mjs";
import { flagOf, isOurs } from "../flags.mjs";
import { whyNoLedger } from "../ledgers.mjs";
import { conflicts, wasFreed } from "../other-modules.mjs";
import { ownStepOffers } from "../own-offers.mjs";
import { sightOf } from "../routing.mjs";
import { rulesetNamed } from "../settings.mjs";
import { byName, ModuleError, say } from "../text.mjs";
import { ownersOf } from "../turn-order.mjs";
import { folded, isDrawn, wordsOf } from "./fields.mjs";

/** @import { Offer } from "../../../js/front-end.js" */
/** @import { Step } from "../../../js/types.js" */
/** @import { Encounter, Sight } from "../types.js" */
/** @typedef {Sight & {combat: Encounter, offers: Offer[]}} Drawing Each button's offer is added to `offers`. */

/**
 * @param {Encounter} combat
 * @returns {Record<string, unknown> & {offers?: Offer[]}}
 */
export function panelFor(combat) {
  const { isGM } = game.user;
  try {
    const flag = flagOf(combat);
    if (!isOurs(combat)) return { isOff: true, isGM };
    const sight = sightOf(combat);
    const isInCharge = Boolean(sight?.host) || (isGM && !flag.ledger);
    const host = game.users.get(flag.host ?? "");
    const elsewhere = host?.isSelf ? whyNoLedger(combat) : say("Panel.RunBy", { name: host?.name ?? "" });
    const frame = { isGM, isInCharge, elsewhere: isGM && !isInCharge && elsewhere };
    if (sight) return { ...frame, ...fightPanel({ ...sight, combat, offers: [] }) };
    const { name, needs_declarations } = rulesetNamed();
    const isOfUse = (needs_declarations || isGM) && combat.combatants.some(({ isOwner }) => isOwner);
    const early = isOfUse && say(needs_declarations ? "Button.declareEarly" : "Button.prepare");
    return { ...frame, title: say("Title"), ruleset: name, early, warnings: isInCharge && conflicts() };
  } catch (error) {
    if (!(error instanceof ModuleError)) throw error;
    return { isGM, failure: isGM && error.message, isInCharge: isGM && isOurs(combat) };
  }
}

/** @param {Drawing} drawing */
function fightPanel(drawing) {
  const { board, viewer, host, offers } = drawing;
  const { round, called, current } = board.view;
  const prompts = viewer.prompts();
  return {
    offers,
    title: board.isOpen ? say(called ? "Panel.Playing" : "Panel.Declaring", { round }) : say("Title"),
    ruleset: board.ruleset.name,
    current,
    prompts: prompts.map(({ text, offers, urgent }) => ({ text, urgent, ...buttons(offers, drawing) })),
    checks: board.view.checks.filter(({ id }) => !prompts.some(({ key }) => key === id)),
    steps: called && stepRows(drawing),
    creatures: creatureRows(drawing),
    effects: effectRows(drawing),
    ...(board.isOpen && roundButtons(drawing)),
    ...(host && hostNotes(drawing)),
  };
}

/**
 * @param {Offer} offer
 * @param {Drawing} drawing
 */
function button(offer, { offers }) {
  const pressed = String(offer.pressed ?? "");
  return { ...offer, label: wordsOf(offer), pressed, index: offers.push(offer) - 1 };
}

/**
 * @param {Offer[]} offered
 * @param {Drawing} drawing
 */
function buttons(offered, drawing) {
  return folded(offered.map((offer) => button(offer, drawing)));
}

/** @param {Drawing} drawing */
function roundButtons(drawing) {
  const { viewer, board } = drawing;
  const awaited = viewer.awaited();
  const monsters = awaited.filter((id) => board.monsters.some((each) => each.id === id));
  const fill = viewer.creatureOffers(monsters).filter(({ id }) => id === "repeat");
  const offered = viewer
    .roundOffers()
    .filter((offer) => !NATIVE_OFFERS.includes(offer.id) && isDrawn(offer, drawing.combat));
  const labelled = offered.map((offer) =>
    offer.id === "call" && awaited.length
      ? { ...offer, id: "callWithout", main: false, words: { count: awaited.length } }
      : offer,
  );
  const main = labelled.filter(({ group, more, id }) => group !== "history" && !more && id !== "repeatAll");
  const others = labelled.filter((offer) => !main.includes(offer));
  return {
    main: [...fill.map((offer) => ({ ...offer, id: "fill" })), ...main].map((offer) =>
      button(offer, drawing),
    ),
    footer: others.map((offer) => button({ ...offer, main: false }, drawing)),
  };
}

/** @param {Drawing} drawing */
function stepRows(drawing) {
  const { view, ruleset } = drawing.board;
  return orderRows(view).map(({ name, step, steps, alike, current }, index, rows) => {
    const isNewPhase = step.phase !== rows[index - 1]?.step.phase;
    return {
      ...stepRow(alike, drawing),
      name,
      score: scoreOf(alike),
      rationale: reasonOf(alike),
      heading: isNewPhase && ruleset.phases.find(({ id }) => id === step.phase)?.label,
      isCurrent: current,
      members: steps.length > 1 && steps.map((each) => stepRow([each], drawing)),
    };
  });
}

/**
 * @param {Step[]} steps One, or those of a band that are alike.
 * @param {Drawing} drawing
 */
function stepRow(steps, drawing) {
  const { viewer, board, combat } = drawing;
  const [step] = steps;
  const who = board.view.creatures.find(({ id }) => id === step.combatant);
  const tags = [
    !["pending", "done"].includes(step.status) && step.status,
    step.simultaneous && "simultaneous",
    step.eligible?.length && "open",
    step.status === "pending" && who?.reaction === false && "reacted",
    secrecyOf(step.combatant, drawing),
  ];
  const offered = [
    ...viewer.stepOffers(steps.map(({ id }) => id)),
    ...ownStepOffers(steps, drawing, combat),
    ...creatureOffers(ownersOf(steps), drawing),
  ];
  return { ...step, tags: tagWords(tags), ...buttons(offered, drawing) };
}

/**
 * While the table declares, everyone who can act; in mid-round, those who have no step. Those who are holding
 * things up come first, and players before monsters. Like monsters of whom the same is said share a row.
 * @param {Drawing} drawing
 */
function creatureRows(drawing) {
  const { board, viewer, combat } = drawing;
  const { called, creatures, order, rules } = board.view;
  const awaited = viewer.awaited();
  const able = creatures.filter(({ id, can_act }) =>
    called
      ? awaited.includes(id) && !order.some((step) => step.combatant === id && step.status === "pending")
      : can_act,
  );
  const monsters = board.monsters.filter(({ id }) => !creatures.some((who) => who.id === id));
  const entries = [...able, ...monsters].map(({ id, name }) => {
    const who = creatures.find((each) => each.id === id);
    const told = board.announced.filter(({ combatant }) => combatant === id);
    const isMissing = who ? awaited.includes(id) : rules.needs_declarations && !told.length;
    const isOwn = combat.combatants.get(id)?.isOwner && who?.declaration;
    const own = isOwn && describeDeclaration(viewer.menu([id]), who.declaration);
    const said = {
      isMissing,
      label:
        told.map(({ label }) => label).join(", ") || own || say(isMissing ? "Panel.Missing" : "Panel.Ready"),
      score: scoreOf(told),
      tags: tagWords([secrecyOf(id, drawing)]),
    };
    const isPlayer = who?.kind === "player";
    const likeness = JSON.stringify([isPlayer ? id : combat.combatants.get(id)?.actorId, said]);
    return { id, name, said, likeness, urgency: 2 * Number(isMissing) + Number(isPlayer) };
  });
  const sorted = entries.sort((a, b) => b.urgency - a.urgency || byName(a, b));
  return [...Map.groupBy(sorted, ({ likeness }) => likeness).values()].map((members) => {
    const [{ said }] = members;
    const ids = members.map(({ id }) => id);
    const offered = creatureOffers(ids, drawing);
    const declare = offered.find(({ id }) => id === "declare");
    const others = offered.filter((offer) => offer !== declare);
    const id = said.isMissing || !rules.needs_declarations ? "declare" : "redeclare";
    return {
      ...said,
      name: namesLabel(members.map(({ name }) => name)),
      declare: declare && button({ ...declare, id }, drawing),
      ...buttons(others, drawing),
    };
  });
}

/**
 * An effect is ended from its own row.
 * @param {string[]} ids
 * @param {Drawing} drawing
 */
function creatureOffers(ids, { viewer, combat }) {
  return viewer.creatureOffers(ids).filter((offer) => offer.id !== "endEffect" && isDrawn(offer, combat));
}

/** @param {Drawing} drawing */
function effectRows(drawing) {
  const { viewer, board } = drawing;
  return board.view.effects.map((effect) => {
    const name = board.view.creatures.find(({ id }) => id === effect.combatant)?.name ?? "";
    const text = say("About", { name, detail: effectText(effect, board.view) });
    const end = viewer
      .creatureOffers([effect.combatant])
      .find(({ id, command }) => id === "endEffect" && command.key === effect.name);
    return { text, end: end && button(end, drawing) };
  });
}

/** @param {Drawing} drawing */
function hostNotes({ host, board, combat }) {
  const { errors = [], answer, notice } = host?.front.state ?? {};
  const served = (answer?.warnings ?? []).map((warning) => faultsText([warning], board.view.creatures));
  const freed = combat.combatants
    .filter(wasFreed)
    .map(({ name }) => say("Note.Freed", { name: String(name) }));
  return {
    failure: host?.failure,
    mayRetry: true,
    refusals: faultsText(errors, board.view.creatures),
    notice,
    warnings: [...new Set([...conflicts(), ...freed, ...(host?.sheetWarnings ?? []), ...served])],
  };
}

/** @param {unknown[]} tags Those that do not apply are falsy. */
function tagWords(tags) {
  return tags.filter(Boolean).map((tag) => say(`Tag.${tag}`));
}

/**
 * Reminds the GM of what the players cannot see.
 * @param {string} id
 * @param {Drawing} drawing
 */
function secrecyOf(id, { board }) {
  const { secret = [] } = board.view.creatures.find((who) => who.id === id) ?? {};
  return /** @type {const} */ (["all", "actions", "details"]).find((what) => secret.includes(what));
}
