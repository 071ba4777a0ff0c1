// The comparison, drawn: a pair of bars for each creature's odds, and one round under each rule set.

/** @import * as Api from "../../../js/types.js" */
/** @import { Compared, Overview } from "../comparing.js" */
/** @import { Member } from "../lineup.js" */
import { actionsLabel, namesLabel, orderRows, percent } from "../../../js/front-end.js";
import { groupedBy, isSame } from "../../../js/objects.js";
import { chosenIn, withChoice } from "../../../js/store/actions.js";
import { control } from "../../controls/controls.js";
import { h } from "../../dom.js";
import { tryActions } from "../comparing.js";
import { menuProps } from "./cells.js";

export const SIDE_LETTERS = ["A", "B"];

/**
 * What the change does to the party, in a sentence or two.
 * @param {Compared} compared
 */
export function headline({ members, overviews, rounds }) {
  const players = members.filter(({ kind }) => kind === "player");
  const shifts = (players.length ? players : members).flatMap(({ id, name }) => {
    const [from, to] = overviews.map((overview) => oddsIn(overview, id)?.enemies_before);
    if (from === undefined || to === undefined || decimal(from) === decimal(to)) return [];
    return { name, from: decimal(from), to: decimal(to), by: to - from };
  });
  const sorted = shifts.toSorted((one, other) => one.by - other.by);
  const [gains, loses] = [sorted[0], sorted[sorted.length - 1]];
  const sentences = [
    gains?.by < 0 &&
      `${gains.name} acts sooner: after ${gains.to} enemies on average, down from ${gains.from}.`,
    loses?.by > 0 && `${loses.name} waits longer: for ${loses.to} enemies on average, up from ${loses.from}.`,
  ].filter(Boolean);
  if (sentences.length) return `Under B, ${sentences.join(" ")}`;
  const [one, other] = rounds.map(stepLines);
  if (!isSame(one, other))
    return "Main actions come about as soon, but the round's order changes: see below.";
  if (isSame(overviews[0], overviews[1])) return "On this fight, the two give the same odds.";
  return `Under B, ${players.length ? "the party" : "everyone"} acts about as soon as under A.`;
}

/**
 * The steps that B puts somewhere else stand out.
 * @param {Compared} compared
 */
export function roundsSideBySide({ rounds }) {
  const both = rounds.map(stepLines);
  const lists = both.map((lines, side) => {
    const title = `${SIDE_LETTERS[side]}: ${lines.length} ${lines.length === 1 ? "step" : "steps"}`;
    const items = lines.map((line, index) =>
      h("li", { class: side > 0 && line !== both[0][index] && "moved" }, line),
    );
    return h(
      "div",
      {},
      h("h4", {}, title),
      h("ol", { "aria-label": `A round under ${SIDE_LETTERS[side]}` }, items),
    );
  });
  return [h("h3", {}, "How one round might go"), h("div.two-rounds", {}, lists)];
}

/** @param {Api.Round} round */
function stepLines(round) {
  return orderRows(round).map(({ name, step }) => `${name}: ${step.label}`);
}

/** @param {Compared} compared */
export function creaturesChart({ members, overviews }) {
  const best = Math.max(0.01, ...overviews.flatMap(({ creatures }) => creatures.map(({ first }) => first)));
  const lines = alike(members, overviews).map((some) => {
    const name = namesLabel(some.map((each) => each.name));
    const odds = overviews.map((overview) => oddsOfFirst(overview, some));
    const firsts = odds.map((each, side) => bar(side, each && [percent(each.first), each.first / best]));
    const waits = odds.map((each, side) =>
      bar(side, each && [decimal(each.enemies_before), each.enemies_before / (each.enemies || 1)]),
    );
    return h(
      "tr",
      { key: some[0].id, class: some[0].kind },
      h("th", { scope: "row" }, h("div", {}, name, actionPicker(name, some))),
      h("td", {}, firsts),
      h("td", {}, waits),
    );
  });
  const headings = ["Try an action", "Its action is first", "Enemies before it"].map((label) =>
    h("th", { scope: "col" }, label),
  );
  return h("table.odds-chart", {}, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, lines));
}

/**
 * The odds of whichever of them is the earliest. Undefined if none has any.
 * @param {Overview} overview
 * @param {Member[]} some
 */
function oddsOfFirst(overview, some) {
  return some
    .flatMap(({ id }) => oddsIn(overview, id) ?? [])
    .sort((one, other) => other.first - one.first)[0];
}

/**
 * @param {number} side
 * @param {[text: string, share: number] | undefined} value
 */
function bar(side, [text, share] = ["–", 0]) {
  const letter = SIDE_LETTERS[side];
  return h(
    "div.measure",
    { class: `under-${letter.toLowerCase()}` },
    h("span.letter", {}, `${letter} `),
    h("span.track", { style: { "--share": share } }),
    h("span.value", {}, `${text} `),
  );
}

/**
 * Tries another action for the comparison alone.
 * @param {string} name
 * @param {Member[]} some
 */
function actionPicker(name, some) {
  const [{ actions, menu, assumed }] = some;
  const { choices: chosen, unlisted } = chosenIn(actions, menu);
  const now = [...(unlisted.length ? [actionsLabel(unlisted)] : []), ...chosen.map(({ label }) => label)];
  const choices = menu.filter(
    (each) => each.slot === "move" || (each.slot === "action" && !each.used_up && !chosen.includes(each)),
  );
  const options = choices.map((choice, index) => {
    const sign = chosen.includes(choice) ? "Without: " : "With: ";
    return { value: String(index), label: `${choice.slot === "move" ? sign : ""}${choice.label}` };
  });
  const ids = some.map(({ id }) => id);
  /** @param {string} index */
  const onpick = (index) => tryActions(ids, withChoice(actions, choices[Number(index)], menu));
  return control({
    id: `compare-${ids[0]}`,
    "aria-label": `Try another action for ${name}`,
    class: assumed && "assumed",
    ...menuProps(now.join(", ") || "No action", options, onpick),
  });
}

/**
 * The members of a band who do the same thing share a line, if they share their dice or have the same odds.
 * @param {Member[]} members
 * @param {Overview[]} overviews
 */
function alike(members, overviews) {
  const lines = groupedBy(members, ({ id, band, actions, combatant }) => {
    const odds = overviews.map((overview) => percent(oddsIn(overview, id)?.first ?? 0));
    return JSON.stringify([band, actions, combatant.group ?? odds]);
  });
  return [...lines.values()];
}

/**
 * @param {Overview} overview
 * @param {string} id
 */
function oddsIn(overview, id) {
  return overview.creatures.find((each) => each.id === id);
}

/** @param {number} value */
function decimal(value) {
  return value.toFixed(1);
}
