// All that some creatures are offered now, under the shared headings.

/** @import { Offer, Viewer } from "../../../js/front-end.js" */
/** @import { Participant } from "../state-types.js" */
import { effectText, grouped, orderRows } from "../../../js/front-end.js";
import { aside, button, card, line, mainButton, thisRound } from "../markup.js";
import { stepsOf } from "../offers.js";
import { handleOf, idsOf, labelOf } from "../roster.js";
import { offerButton } from "./offers.js";
import { turnRow } from "./order.js";

/** The offers whose actions are put together in the menus, and then confirmed. */
export const DECLARING_OFFERS = ["declare", "change", "declareStep"];

/**
 * @param {Viewer} viewer
 * @param {Participant[]} alike
 * @param {{all?: boolean, group?: string}} [what] `all` unfolds what is seldom wanted. `group` is the only one to show.
 */
export function optionsCard(viewer, alike, { all = false, group } = {}) {
  const who = [thisRound(), handleOf(alike)];
  const steps = group ? [] : stepsOf(viewer, alike);
  const ofSteps = steps.map((each) => viewer.stepOffers(idsOf(each)));
  const own = viewer.creatureOffers(idsOf(alike)).filter((offer) => (group ?? offer.group) === offer.group);
  /** @param {Offer} offer */
  const isShown = ({ more, pressed }) => all || !more || Boolean(pressed);
  /** @param {Offer} offer */
  const drawn = (offer) =>
    DECLARING_OFFERS.includes(offer.id)
      ? (offer.main ? mainButton : button)(offer.label, "declare", ...who)
      : offerButton(viewer, offer, alike);
  const isFolded = ![...ofSteps.flat(), ...own].every(isShown);
  return card(labelOf(alike), [
    statusLine(viewer, alike[0]),
    ...steps.map(
      ([step], nth) =>
        turnRow(orderRows({ order: [step] })[0]) + line(...ofSteps[nth].filter(isShown).map(drawn)),
    ),
    ...grouped(own.filter(isShown)).map(({ label, offers }) => aside(label) + offers.map(drawn).join("")),
    isFolded ? button("More…", "options", ...who, "all") : "",
  ]);
}

/**
 * Its turns, conditions and effects, and what is left of its uses.
 * @param {Viewer} viewer
 * @param {Participant} participant
 */
export function statusLine({ view }, { id }) {
  const creature = view.creatures.find((each) => each.id === id);
  const { turns = 1, conditions = [], concentration, uses = [] } = creature ?? {};
  const parts = [
    turns > 1 && `${turns} turns each round`,
    ...conditions,
    ...view.effects.filter(({ combatant }) => combatant === id).map((effect) => effectText(effect, view)),
    concentration && `Concentrating on ${concentration}`,
    ...uses.map(({ name, left, max }) => `${name} ${left}/${max}`),
  ];
  return aside(parts.filter(Boolean).join(" · "));
}
