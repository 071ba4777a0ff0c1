// Before the round is called: the monsters, the character's choices, and whether the GM has its declaration.

/** @import { Declaration } from "../../../js/front-end.js" */
/** @import { Choosing } from "./choices.js" */
/** @import { Me } from "./state.js" */
import { chosen, describeDeclaration, scoreText } from "../../../js/front-end.js";
import { h } from "../../dom.js";
import { announcements } from "../../players/contents.js";
import { generalChoices, moveButton, ownChoices } from "./choices.js";
import { closeSheet, openSheet, tap } from "./controls.js";
import { moreButton, offerButton } from "./offers.js";
import { offerOf, page, phone, press, sendingText, show } from "./state.js";

// These have places of their own on the page. Any other offer is under More.
const PLACED = ["declare", "repeat", "hold", "dice", "total", "clearDice"];

/**
 * What the player last asked for, or else what the GM has.
 * @param {Me} me
 * @returns {Declaration | undefined}
 */
export function intended({ id, play }) {
  const wish = phone.pressed(id, ["declare", "withdraw"]);
  return wish ? wish.values : play.declaration;
}

/** @param {Me} me */
export function declaring(me) {
  const { who, board } = me;
  if (!who.can_act) return lull("You cannot act", "Wait for the GM to call the round.");
  if (!board.declares)
    return lull(
      "Get ready",
      `There is nothing to declare.${offerOf(me, "dice") ? " Roll real dice if you like." : ""}`,
    );
  const { cards, rival } = monsters(me);
  const others = () => openSheet("Something else", (now) => generalChoices(choosingFor(now)));
  return [
    cards,
    h(
      "div.heading",
      {},
      h("h2", {}, "What do you do?"),
      rival && me.play.odds && h("p.hint", {}, "Odds to beat ", h("bdi.monster", {}, rival.name)),
    ),
    ownChoices(choosingFor(me, rival?.combatant)),
    tap("plain", "Something else…", others),
    inspiration(me),
  ];
}

/** @param {Me} me */
export function declaringDock(me) {
  const isWaiting = phone.waiting.some(({ id }) => id === me.id);
  const again = !intended(me) && !isWaiting && (offerOf(me, "hold") ?? offerOf(me, "repeat"));
  const buttons = [
    me.board.declares && me.who.can_act && moveButton(choosingFor(me)),
    diceButton(me),
    moreButton(me, ({ play }) => play.offers.filter(({ id, pressed }) => pressed || !PLACED.includes(id))),
  ];
  return [
    again
      ? tap(
          "primary.again",
          [again.label, " ", h("small", {}, again.words.actions)],
          () => press(me, again),
          { "data-offer": again.id },
        )
      : receipt(me, isWaiting),
    h("div.buttons", {}, buttons),
  ];
}

/**
 * @param {string} title
 * @param {string} text
 */
function lull(title, text) {
  return h("section.lull", {}, h("h2", {}, title), h("p.hint", {}, text));
}

/**
 * @param {Me} me
 * @param {boolean} isWaiting
 */
function receipt(me, isWaiting) {
  const declaration = intended(me);
  const declares = me.board.declares && me.who.can_act;
  if (!declares && !declaration && !isWaiting) return undefined;
  let [look, words] = declaration ? ["held", "The GM has it"] : ["none", "Not declared yet"];
  if (isWaiting) [look, words] = ["sending", sendingText()];
  const detail = declaration && (declares || declaration.hold) && describeDeclaration(me.menu, declaration);
  return h(
    "p.receipt",
    { role: "status", class: look },
    h("strong", {}, words),
    detail && [" ", h("bdi", {}, detail)],
  );
}

/** @param {Me} me */
function diceButton(me) {
  const offer = offerOf(me, "dice") ?? offerOf(me, "total");
  // Which dice there are is known only once the GM has the declaration.
  const isUnknown =
    me.board.declares && me.who.can_act && (!me.play.declaration || phone.pressed(me.id, ["declare"]));
  if (isUnknown) return tap("plain", "Real dice", () => {}, { disabled: true });
  if (!offer) return undefined;
  const total = me.play.declaration?.total;
  const faces = offer.fields.map(({ value }) => value);
  if (total !== undefined) return offerButton(me, offer, `Total ${scoreText(total)}`);
  return offerButton(
    me,
    offer,
    faces.some(Boolean) ? `Rolled ${faces.map((face) => face ?? "–").join(", ")}` : undefined,
  );
}

/**
 * @param {Me} me
 * @param {Declaration} declaration With no actions, it is withdrawn.
 */
function declare(me, { actions = [], inspiration }) {
  const offer = offerOf(me, "declare");
  if (!offer) return;
  if (actions.length) press(me, offer, { actions, inspiration: inspiration ?? null });
  // Withdrawing is not on the board until the GM has the declaration, which may still be on its way.
  else press(me, { ...offer, command: { ...offer.command, offer: "withdraw" } });
  closeSheet();
}

/**
 * @param {Me} me
 * @param {string} [rival]
 * @returns {Choosing}
 */
function choosingFor(me, rival = "") {
  const { actions = [], inspiration } = intended(me) ?? {};
  const { rivals = [], rows = [] } = me.play.odds ?? {};
  const isMoving = chosen(me.menu, actions).choices.some(({ slot }) => slot === "move");
  return {
    menu: me.menu,
    actions,
    onchange: (next) => declare(me, { actions: next, inspiration }),
    chanceOf: (choice) =>
      rows.find(({ label }) => label === choice.label)?.chances[Number(isMoving)]?.[rivals.indexOf(rival)],
  };
}

/**
 * The announced monsters. A tap makes one the rival.
 * @param {Me} me
 */
function monsters({ feed }) {
  const entries = announcements(feed);
  if (!entries.length)
    return { cards: h("p.hint.unannounced", {}, "Your odds show if the GM announces the monsters.") };
  const rival = entries.find(({ combatant }) => combatant === page.rival) ?? entries[0];
  const cards = entries.map(({ combatant, name, label, score }) =>
    tap(
      "foe",
      [score && [h("span.count", {}, score), " "], h("bdi.name", {}, name), " ", h("bdi.deed", {}, label)],
      () => show({ rival: combatant }),
      { key: combatant, "aria-pressed": combatant === rival.combatant },
    ),
  );
  return { rival, cards: h("div.foes.monster", { role: "group", "aria-label": "The monsters" }, cards) };
}

/** @param {Me} me */
function inspiration(me) {
  const field = offerOf(me, "declare")?.fields.find(({ name }) => name === "inspiration");
  const { actions, inspiration: spent } = intended(me) ?? {};
  if (!field || !actions) return undefined;
  const options = [...(field.options ?? []), { value: 0, label: "None" }].map(({ value, label }) =>
    tap("key", label, () => declare(me, { actions, inspiration: Number(value) || undefined }), {
      "aria-pressed": value === (spent ?? 0),
    }),
  );
  const open = () => openSheet(field.label, () => h("div.pad", { style: { "--across": "3" } }, options));
  return tap("plain", spent ? `${field.label}: d${spent}` : `${field.label}…`, open, { key: "inspiration" });
}
