// All that some creatures are offered now, under the shared headings.

/** @import { Offer } from "../../../js/front-end.js" */
/** @import { Subject } from "../offers.js" */
import { effectText, grouped, orderRows } from "../../../js/front-end.js";
import { aside, button, card, line, mainButton } from "../markup.js";
import { idsOf } from "../roster.js";
import { offerButton } from "./offers.js";
import { turnRow } from "./order.js";

/** The offers whose actions are put together in the menus, and then confirmed. */
export const DECLARING_OFFERS = ["declare", "change", "declareStep"];

/**
 * @param {Subject} subject
 * @param {{all?: boolean, group?: string}} [what] `all` unfolds what is seldom wanted. `group` is the only one to show.
 */
export function optionsCard(subject, { all = false, group } = {}) {
  const { viewer, ids, who } = subject;
  const steps = group ? [] : subject.steps;
  const ofSteps = steps.map((each) => viewer.stepOffers(idsOf(each)));
  const own = viewer.creatureOffers(ids).filter((offer) => (group ?? offer.group) === offer.group);
  /** @param {Offer} offer */
  const isShown = ({ more, pressed }) => all || !more || Boolean(pressed);
  /** @param {Offer} offer */
  const drawn = (offer) =>
    DECLARING_OFFERS.includes(offer.id)
      ? (offer.main ? mainButton : button)(offer.label, "declare", ...who)
      : offerButton(viewer, offer, who);
  const isFolded = ![...ofSteps.flat(), ...own].every(isShown);
  return card(subject.name, [
    statusLine(subject),
    ...steps.map(
      ([step], nth) =>
        turnRow(orderRows({ order: [step] })[0]) + line(...ofSteps[nth].filter(isShown).map(drawn)),
    ),
    ...grouped(own.filter(isShown)).map(({ label, offers }) => aside(label) + offers.map(drawn).join("")),
    isFolded ? button("More…", "options", ...who, "all") : "",
  ]);
}

/**
 * The first one's turns, conditions and effects, and what is left of its uses.
 * @param {Subject} subject
 */
export function statusLine({ viewer: { view }, ids: [id] }) {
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
