// Once the round is called: where the character stands in the order, and what it may still do.

/** @import { Child } from "../../dom.js" */
/** @import { Step } from "../../players/feed.js" */
/** @import { Me } from "./state.js" */
import { h } from "../../dom.js";
import { stepsAhead } from "../../players/contents.js";
import { moreButton, offerButton } from "./offers.js";
import { offerOf, phone, sendingText } from "./state.js";

/**
 * Its next step, and how many rows are before that.
 * @param {Me} me
 */
export function placeOf({ id, feed, play }) {
  const own = feed.answer.order.filter(({ combatant }) => combatant === id);
  const step = own.find(({ status }) => status === "pending");
  const ahead = stepsAhead(feed);
  const isFinished = play.steps.some((each) => each.id === step?.id && each.finished);
  const place = ahead.findIndex(({ key }) => key === step?.id);
  // Until someone is picked for it, a place is only the default.
  const isKnown = !feed.pick || (place === 0 && !feed.pick.isOpen);
  return { own, step, ahead, isFinished, before: isKnown ? place : undefined };
}

/**
 * @param {Me} me
 * @param {Child} prompts
 */
export function playing(me, prompts) {
  const { own, ahead } = placeOf(me);
  const { look, title, step, why } = standing(me);
  const rows = ahead.map(({ key, kind, score, name, label, phase }, index) =>
    h(
      "li",
      {
        key,
        class: [kind, own.some(({ id }) => id === key) && "own"],
        "aria-current": index === 0 && !me.feed.pick?.isOpen && "step",
      },
      h("span.count", {}, score),
      h("p", {}, h("bdi.name", {}, name), " ", h("bdi.deed", {}, label)),
      phase && phase !== ahead[index - 1]?.phase && h("span.tag", {}, phase),
    ),
  );
  return [
    h(
      "section.standing",
      { class: look, "aria-live": "polite" },
      h("h2", {}, title),
      step && h("p.deed", {}, h("bdi", {}, step.label)),
      h("p.why", {}, why ?? step?.rationale),
    ),
    prompts,
    rows.length > 0 &&
      h("section.order", {}, h("h3", {}, me.feed.pick ? "Yet to act" : "The order"), h("ol", {}, rows)),
  ];
}

/**
 * @param {Me} me
 * @returns {{title: string, look?: string, step?: Step, why?: string}}
 */
function standing(me) {
  const { own, step, before, isFinished } = placeOf(me);
  const { who, feed } = me;
  if (step && isFinished) return { title: "Done", why: "Waiting for the GM." };
  if (step && before === undefined) return { title: "You have yet to act", why: feed.pick?.text };
  if (step && before === 0) return { title: "Your turn", look: "now", step };
  if (step && before === 1) return { title: "You are next", look: "next", step };
  if (step) return { title: `${before} before you`, step };
  const held = own.find(({ status }) => status === "holding");
  if (held) return { title: "Readied", look: "next", step: held };
  if (!who.can_act) return { title: "You cannot act" };
  if (!own.length && offerOf(me, "declare"))
    return { title: "You have not declared", why: "You can still join the round." };
  const lost = own.find(({ status }) => status === "lost");
  if (lost) return { title: "Interrupted", step: lost };
  return feed.answer.current
    ? { title: "Your turn is over" }
    : { title: "The round is over", why: "Waiting for the GM." };
}

/** @param {Me} me */
export function playingDock(me) {
  if (phone.waiting.some((each) => each.id === me.id))
    return h("p.receipt.sending", { role: "status" }, h("strong", {}, sendingText()));
  const { main, lesser } = dockOffers(me);
  const buttons = [
    ...lesser.map((offer) => offerButton(me, offer)),
    moreButton(me, (now) => dockOffers(now).rest),
  ];
  return [
    buttons.some(Boolean) && h("div.buttons", {}, buttons),
    main.map((offer) => offerButton(me, offer)),
  ];
}

/**
 * The dock has the main offers, and those of the next step. The rest are under More.
 * @param {Me} me
 */
function dockOffers(me) {
  const { steps, offers } = me.play;
  const next = steps.find(({ id }) => id === placeOf(me).step?.id)?.offers ?? [];
  const lesser = next.filter(({ main, more }) => !main && !more);
  // A later step's offer says which step it is about.
  const later = steps.flatMap((step) => step.offers).filter((offer) => !lesser.includes(offer));
  const all = [...later, ...offers];
  const rest = all
    .filter(({ main }) => !main)
    .map((offer) => (later.includes(offer) ? { ...offer, label: offer.title } : offer));
  return {
    main: all.filter(({ main }) => main),
    lesser,
    rest: rest.filter(({ id }) => id !== "change" || !lesser.some((each) => each.id === id)),
  };
}
