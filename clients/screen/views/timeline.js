// Once the round is called: the order, a row for each step or band.

/** @import * as Api from "../../js/types.js" */
/** @import { OrderRow } from "../../js/views/rows.js" */
import { reasonOf, scoreOf, titled } from "../../js/front-end.js";
import { button } from "../controls/controls.js";
import { h } from "../dom.js";
import { offerButton } from "../forms/offers.js";
import { creatureOffer, stepRows } from "../store/playing.js";
import { pick, select, selection } from "../store/selection.js";
import { answer, creature, ruleset, viewer } from "../store/store.js";
import { notices } from "./checks.js";
import { marks } from "./status-badges.js";
import { stepControls } from "./step-controls.js";

/** @type {Record<string, string>} */
const STATUSES = { holding: "Readied", lost: "Lost", cancelled: "Cancelled", done: "Done" };

export function playing() {
  /** @type {string | undefined} */
  let heading;
  const items = stepRows().map((row) => {
    const { phase } = row.step;
    const opensPhase = phase && phase !== heading;
    heading = phase ?? heading;
    const label = opensPhase && (ruleset().phases.find(({ id }) => id === phase)?.label ?? titled(phase));
    return h(
      "li",
      { key: row.steps[0].id, class: row.current && "now" },
      label && h("h3.phase", {}, label),
      stepRow(row),
    );
  });
  return [notices(), undeclared(), h("ol.timeline", { "aria-label": "Order of the round" }, items)];
}

/** @param {Api.Step} step */
export function count(step) {
  return scoreBadge(scoreOf([step]));
}

/** @param {string} score */
function scoreBadge(score) {
  if (!score) return h("span.count.blank", { "aria-hidden": true });
  return h(
    "span.count",
    { class: /[,…]/.test(score) && "several" },
    h("span.unseen", {}, "Initiative "),
    score,
  );
}

/** @param {OrderRow} row */
function stepRow(row) {
  const { name, step, alike: steps, status, current } = row;
  const members = steps.flatMap(({ combatant }) => creature(combatant) ?? []);
  const chosen = row.steps.some(({ id }) => id === selection.openStep);
  const open = chosen || current || status === "holding";
  const ids = members.map(({ id }) => id);
  const choose = () => select(ids, { openStep: step.id });
  const onclick = (/** @type {{target: Element}} */ { target }) => {
    if (!chosen && !target.closest("button, details")) choose();
  };
  return h(
    "div.step",
    {
      class: [members[0]?.kind ?? "monster", status, status === "done" && !open && "past"],
      "aria-current": current ? "step" : undefined,
      "data-about": `${name}, ${step.label}`,
      onclick,
    },
    scoreBadge(scoreOf(steps)),
    h(
      "div.told",
      {},
      h(
        "p.headline",
        {},
        h(
          "bdi.name",
          {},
          button(name, () => pick(ids, { openStep: step.id }), { class: "name", "aria-expanded": open }),
        ),
        " ",
        h("bdi.deed", {}, step.label),
        step.turn && h("span.tag", {}, `Turn ${step.turn}`),
        step.eligible && h("span.tag.held", {}, "Unless another is picked"),
        step.simultaneous && h("span.tag", {}, "Simultaneous"),
        STATUSES[status] && h("span.tag.status", {}, STATUSES[status]),
        spentIn(step),
      ),
      (open || status !== "done") && [
        h("p.rationale", {}, reasonOf(steps)),
        h("p.tags", {}, (step.opens_turn || current) && marks(members)),
      ],
      open && stepControls(steps, !chosen && choose),
    ),
  );
}

/** @param {Api.Step} step */
function spentIn({ id }) {
  return answer()
    ?.spent.filter(({ step }) => step === id)
    .map(({ kind, level, name }) =>
      kind === "slot" ? `${level ? `a level ${level}` : "a"} slot` : kind === "scroll" ? "a scroll" : name,
    )
    .map((what) => h("span.tag", {}, `Spent ${what}`));
}

function undeclared() {
  const buttons = viewer().view.undeclared.flatMap((id) => {
    const offer = creatureOffer([id], "declare");
    return offer ? offerButton(offer, { key: id, label: offer.title }) : [];
  });
  return buttons.length > 0 && h("div.late.menu", { role: "group", "aria-label": "Not declared" }, buttons);
}
