// The side panel: the creatures in hand, and during the round everyone else within reach.

/** @import * as Api from "../../js/types.js" */
/** @import { Offer } from "../../js/front-end.js" */
import { actionsLabel, chosen, namesLabel, withoutActions } from "../../js/front-end.js";
import { composer } from "../controls/composer.js";
import { button, field, group, withText } from "../controls/controls.js";
import { inputProps } from "../controls/fields.js";
import { h } from "../dom.js";
import { editInTheFight } from "../library/by-hand.js";
import { statBlockOf } from "../library/stat-block.js";
import { declare, errorsOn, sharedDeclaration } from "../store/declaring.js";
import { FieldErrors } from "../store/errors.js";
import { attempt, redraw } from "../store/page.js";
import { removeCreatures } from "../store/party.js";
import { creatureOffers, send } from "../store/playing.js";
import { adjustSelection, select, selection } from "../store/selection.js";
import { editWithSheets } from "../store/sheets.js";
import { bandOf, creature, creatures, fight, ruleset, stepInPlay, viewer } from "../store/store.js";
import { offerGroups, WOUNDS, woundForm } from "./creature-controls.js";
import { oddsTable } from "./odds.js";
import { statusBadges } from "./status-badges.js";
import { tokens } from "./tokens.js";

/** A creature's row draws these. */
const IN_THE_ROW = ["hold", "withdraw", "dice", "total", "clearDice"];

/** Folding the stat block away lasts, for monsters and for players apart. */
const isStatBlockOpen = { monster: true, player: false };

export function panel() {
  const { called } = fight();
  const acting = stepInPlay();
  const isHeld = selection.ids.length > 0 || selection.gathering;
  const wanted = isHeld ? selection.ids : acting ? [acting.combatant] : [];
  const members = wanted.flatMap((id) => creature(id) ?? []);
  return h(
    "aside",
    {
      "aria-label": "Creatures",
      class: [selection.picked && members.length > 0 && "picked", called && "called"],
    },
    called && tokens(members.map(({ id }) => id)),
    members.length ? creatureSection(members) : !called && aboutTheRules(),
  );
}

function aboutTheRules() {
  const { name, summary, credit } = ruleset();
  const hint = "Click a creature's name for its odds, the whole menu, its conditions and its secrets.";
  return h(
    "section.about",
    {},
    h("h2", {}, name),
    h("p", {}, summary),
    h("p.help", {}, credit),
    creatures().length > 0 && h("p", {}, hint),
  );
}

/** @param {Api.Creature[]} members */
function creatureSection(members) {
  const [who] = members;
  const ids = members.map(({ id }) => id);
  const alone = members.length === 1;
  const able = members.filter(({ can_act }) => can_act);
  // Hiding or removing a band takes in its dead.
  const whole = bandOf(ids)?.ids ?? ids;
  const offers = [
    ...creatureOffers(ids).filter(({ group }) => group !== "secrets"),
    ...creatureOffers(whole).filter(({ group }) => group === "secrets"),
  ];
  const declaring = fight().called ? undefined : offers.find(({ id }) => id === "declare");
  const others = offers.filter(
    (offer) => offer !== declaring && ![...WOUNDS, ...IN_THE_ROW].includes(offer.id),
  );
  const remove = async () => (await attempt("", () => removeCreatures(whole))) && select([]);
  return h(
    "section.creature",
    { key: String(ids), class: who.kind, ...heldWhileInUse(ids) },
    heading(members),
    woundForm(offers),
    (alone || bandOf(ids)) && foldedStatBlock(who),
    declaring && [oddsTable(able), declaration(declaring, able)],
    offerGroups(others, members),
    button(alone ? "Remove from the fight" : "Remove them from the fight", remove, { class: "small danger" }),
  );
}

/**
 * Keeps these creatures in the panel, which a player's Done would otherwise move on from under the GM's hand.
 * @param {string[]} ids
 */
function heldWhileInUse(ids) {
  const hold = () => (selection.hovered || !selection.ids.length) && adjustSelection({ ids, hovered: false });
  return {
    onfocusin: hold,
    onpointerdown: hold,
    onpointerenter: () => !selection.ids.length && adjustSelection({ ids, hovered: true }),
    onpointerleave: () => selection.hovered && adjustSelection({ ids: [], hovered: false }),
  };
}

/** @param {Api.Creature} who */
function foldedStatBlock(who) {
  const open = isStatBlockOpen[who.kind];
  /** @param {{target: HTMLDetailsElement}} event */
  function ontoggle({ target }) {
    if (target.open === open) return;
    isStatBlockOpen[who.kind] = target.open;
    redraw();
  }
  return h(
    "details",
    { key: "stat-block", open, ontoggle },
    h("summary", {}, "Stat block"),
    open && statBlockOf(who),
  );
}

/** @param {Api.Creature[]} members */
function heading(members) {
  const [{ kind, ac }] = members;
  const ids = members.map(({ id }) => id);
  const editable = ids.length === 1 || bandOf(ids);
  return h(
    "header",
    {},
    h("h2", {}, h("bdi", {}, namesLabel(members.map(({ name }) => name)))),
    ac != null &&
      members.every((who) => who.ac === ac) &&
      h("span.tag.armour", { title: "Armour class" }, `AC ${ac}`),
    editable && button("Edit", () => editInTheFight(kind, ids), { class: "quiet small" }),
    button("✕", () => select([]), { class: "quiet small put-down", "aria-label": "Close the panel" }),
    statusBadges(members),
  );
}

/**
 * The form of the offer to declare, in which each change takes effect at once.
 * @param {Offer} offer
 * @param {Api.Creature[]} members
 */
function declaration(offer, members) {
  const ids = members.map(({ id }) => id);
  const { actions = [] } = sharedDeclaration(ids) ?? {};
  const details = offer.fields.filter(({ type }) => type !== "actions");
  return group(
    "Declaration",
    composer(
      {
        id: "compose",
        menu: viewer().menu(ids),
        actions,
        errors: new FieldErrors(errorsOn(ids).filter(({ pointer }) => pointer.includes("/actions"))),
        onchange: (next) => declare(ids, next.length ? { actions: next } : undefined),
      },
      { open: selection.menuOpen, ontoggle: (menuOpen) => adjustSelection({ menuOpen }) },
    ),
    selection.menuOpen &&
      details.map((each) =>
        field(`compose-${each.name}`, each.label, {
          ...inputProps(each),
          current: String(each.value ?? ""),
          onchange: withText((text) => send(offer, { values: { [each.name]: text }, draft: true })),
        }),
      ),
    h(
      "div.buttons",
      {},
      button("Does nothing", () => declare(ids, { actions: [] }), { class: "small" }),
      keepButton(ids, actions),
    ),
  );
}

/**
 * Offered when the declaration, its move apart, is not yet one of the creature's buttons.
 * @param {string[]} ids
 * @param {Api.Action[]} declared
 */
function keepButton(ids, declared) {
  const actions = withoutActions(declared, ({ type, bonus }) => type === "move" && !bonus);
  const { choices, unlisted } = chosen({ ...viewer().menu(ids), general: [] }, actions);
  if (!unlisted.length && choices.length < 2) return undefined;
  const kept = { label: actionsLabel(actions), actions };
  /** @param {Partial<Api.Combatant>} combatant */
  const withButton = ({ choices = [] }) => ({
    choices: [kept, ...choices.filter(({ label }) => label !== kept.label)],
  });
  const keep = () => attempt("", () => editWithSheets(ids, withButton));
  return button("Keep as a button", keep, { class: "small" });
}
