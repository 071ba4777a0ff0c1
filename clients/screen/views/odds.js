// "If I also move, do I still beat the dragon?"

/** @import * as Api from "../../js/types.js" */
/** @import { Cell } from "../store/odds.js" */
import { percent } from "../../js/front-end.js";
import { isSame } from "../../js/objects.js";
import { button, field, withText } from "../controls/controls.js";
import { h } from "../dom.js";
import { declare, sharedDeclaration } from "../store/declaring.js";
import { odds } from "../store/odds.js";
import { redraw } from "../store/page.js";
import { combatant, roster, ruleset } from "../store/store.js";

/** Whom the GM has asked to be weighed against. */
let rivalId = "";

/** @param {Api.Creature[]} members */
export function oddsTable(members) {
  const ids = members.map(({ id }) => id);
  if (ruleset().no_odds) return h("p.help", {}, ruleset().no_odds);
  if (!ids.includes(odds.of)) return undefined;
  const known = odds.rows.flatMap(({ cells }) => cells).find((cell) => cell.odds)?.odds;
  const rivals = roster()
    .flatMap(({ creatures }) => creatures)
    .filter(({ id }) => known && Object.hasOwn(known.before, id) && !ids.includes(id));
  const rival =
    rivals.find(({ id }) => id === rivalId) ??
    rivals.find(({ kind }) => kind !== members[0].kind) ??
    rivals[0];
  if (!rival) {
    const waiting = known ? "a rival has declared" : "the rule set has the numbers that it asks for";
    return h("p.help", {}, odds.failure || `Odds show once ${waiting}.`);
  }
  const onchange = withText((id) => {
    rivalId = id;
    redraw();
  });
  const options = rivals.map(({ id, name }) => ({
    value: id,
    label: combatant(id)?.secret?.length ? `${name} (secret)` : name,
  }));
  const heads = ["Action", "Standing", "Moving"].map((text) => h("th", { scope: "col" }, text));
  const rows = odds.rows.map(({ label, cells }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, label),
      cells.map((cell) => h("td", {}, chance(cell, rival.id, ids))),
    ),
  );
  return h(
    "section.odds",
    {},
    field("rival", "Chance to go before", { options, current: rival.id, onchange }),
    h(
      "table",
      { "aria-label": `Chance to go before ${rival.name}` },
      h("thead", {}, h("tr", {}, heads)),
      h("tbody", {}, rows),
    ),
  );
}

/**
 * @param {Cell} cell
 * @param {string} rival
 * @param {string[]} ids
 */
function chance({ actions, odds }, rival, ids) {
  if (!odds) return h("span", { title: "The rule set needs more to price this, or forbids it." }, "–");
  const declaration = sharedDeclaration(ids);
  const value = odds.before[rival];
  return button(
    [h("progress", { value, max: 1, "aria-hidden": true }), h("span", {}, percent(value))],
    () => declare(ids, { actions }),
    { "aria-pressed": isSame(declaration?.actions, actions), title: "Declare this" },
  );
}
