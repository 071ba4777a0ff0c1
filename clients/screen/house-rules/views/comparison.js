// The pane beside the form: which two rule sets are compared, the charts, and what they leave out.

/** @import { Compared, Question } from "../comparing.js" */
import { actionLabel, namesLabel, numberFrom } from "../../../js/front-end.js";
import { groupedBy } from "../../../js/objects.js";
import { button, errorText, field, withText } from "../../controls/controls.js";
import { h } from "../../dom.js";
import { redraw } from "../../store/page.js";
import { comparable, comparison, isOnSample, sides, tryActions } from "../comparing.js";
import { editor, tryAgain } from "../editing.js";
import { creaturesChart, headline, roundsSideBySide, SIDE_LETTERS } from "./chart.js";

export function comparisonPane() {
  const { result, failure } = comparison;
  const isStale = sides().some(({ rules }) => !rules) && editor.checked && !editor.checked.entry;
  const pickers = sides().map(({ value }, side) =>
    field(`compare-side-${side}`, `Rule set ${SIDE_LETTERS[side]}`, {
      options: comparable(),
      current: value,
      onchange: withText((picked) => {
        comparison.picked[side] = picked;
        redraw();
      }),
    }),
  );
  return h(
    "section.comparison",
    { "aria-labelledby": "compare-title" },
    h("h3", { id: "compare-title" }, isOnSample() ? "On a sample fight" : "On this fight"),
    isOnSample() && h("p.help", {}, "Add two or more creatures to your own fight to see it here."),
    h("div.sides", {}, pickers),
    failure && [errorText(`These cannot be compared. ${failure}`), button("Try again", tryAgain)],
    isStale
      ? h("p.waiting", {}, "The odds will show once the rules have been accepted.")
      : result && drawn(result),
  );
}

/** @param {Compared} result */
function drawn(result) {
  const assumed = result.members.filter((member) => member.assumed);
  const who = assumed.length === result.members.length ? "Nobody has declared" : "Some have not declared";
  return [
    whoIsLeftOut(result),
    result.noOdds ? h("p.headline-odds", { role: "status" }, result.noOdds) : odds(result),
    !result.noOdds && assumed.length > 0 && h("p.help", {}, `${who}, so the actions in italics are guesses.`),
    result.rounds.length > 0 && roundsSideBySide(result),
  ];
}

/** @param {Compared} result */
function odds(result) {
  return [
    result.overviews.length > 0 && h("p.headline-odds", { role: "status" }, headline(result)),
    creaturesChart(result),
    h(
      "p.help",
      {},
      "These are exact odds for each creature's main action. Moves and bonus actions are not counted. " +
        "Creatures that share a roll have the odds of the first of them.",
    ),
  ];
}

/** @param {Compared} result */
function whoIsLeftOut({ leftOut, questions }) {
  const lines = [...groupedBy(leftOut, ({ reason }) => reason)].map(([reason, some]) => {
    const why = reason ? `${some[0].under}: ${reason}` : `${some[0].under} needs these numbers:`;
    return h("p.warning", {}, `Left out of both: ${namesOf(some)}. ${why}`);
  });
  // A band is asked once.
  const alike = groupedBy(questions, ({ member, index, ask }) =>
    JSON.stringify([member.band, member.actions[index], ask.field]),
  );
  return [lines, alike.size > 0 && h("div.fields.thirds", {}, [...alike.values()].map(questionField))];
}

/** @param {Question[]} same */
function questionField(same) {
  const [{ member, index, ask }] = same;
  const label = `${namesOf(same)}, ${actionLabel(member.actions[index])}: ${ask.label}`;
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) => {
    const value = numberFrom(target.value);
    if (value === undefined || !target.reportValidity()) return;
    for (const each of same) {
      const actions = comparison.tried.get(each.member.id) ?? each.member.actions;
      tryActions([each.member.id], actions.with(each.index, { ...actions[each.index], [ask.field]: value }));
    }
  };
  const range = { type: "number", min: ask.minimum, max: ask.maximum };
  return field(`compare-${member.id}-${index}-${ask.field}`, label, { ...range, onchange });
}

/** @param {{member: {name: string}}[]} some */
function namesOf(some) {
  return namesLabel([...new Set(some.map(({ member }) => member.name))]);
}
