// Mid-round dialogs: new actions, delays, readied actions and the GM's override.

/** @import * as Api from "../../clients/js/types.js" */
/** @import { Creature, Recruit } from "../fight/roster.js" */
/** @import { Fight, Intent, Sheet } from "../fight/saved.js" */
import { changed, declaredLate, recorded, reinforced } from "../fight/playing.js";
import { sheet } from "../fight/roster.js";
import { record } from "../table/changes.js";
import { redraw, ruleset, select, state } from "../table/state.js";
import { composer } from "../views/composer.js";
import { blameOn, form, openDialog, submitButton } from "../views/controls.js";

/** @param {Creature} who */
export function openChangeOfMind(who) {
  compose(
    `${who.name} does something else`,
    "Change action",
    who,
    sheet(state.fight, who.id),
    (fight, { actions = [] }) => changed(fight, who.id, actions),
  );
}

/** @param {Creature} who */
export function openLateDeclaration(who) {
  compose(`${who.name} declares`, "Declare", who, sheet(state.fight, who.id), (fight, intent) =>
    declaredLate(fight, who.id, intent),
  );
}

/** @param {Recruit[]} added */
export function openArrival(added) {
  const [{ combatant, sheet }] = added;
  compose(`${sheet.band ?? combatant.name} joins the fight`, "Join", combatant, sheet, (fight, intent) =>
    reinforced(fight, added, intent.actions?.length || ruleset().needs_declarations ? intent : undefined),
  );
}

/** @param {Creature} who @param {Api.Step} step */
export function openDelay(who, step) {
  const offers = ruleset().delays.map(({ id, label }) => ({ value: id, label }));
  const hasMore = state.verdict.answer?.order.some(
    (each) => each !== step && each.combatant === who.id && each.status === "pending",
  );
  eventDialog(
    `${who.name} delays`,
    "Delay",
    (typed) => ({
      type: "delay",
      combatant: who.id,
      to: /** @type {NonNullable<Api.Action["delay_to"]>} */ (typed("to")),
      action: hasMore && !typed("all") ? step.actions[0] : undefined,
    }),
    (input) => [
      input("to", "Until", { offers, value: offers.at(-1)?.value }),
      hasMore && input("all", "Everything it has left, not just this step", { type: "checkbox" }),
    ],
  );
}

/** @param {Creature} who */
export function openReady(who) {
  eventDialog(
    `${who.name} readies an action`,
    "Ready",
    (typed) => ({ type: "ready", combatant: who.id, trigger: typed("trigger") || undefined }),
    (input) => input("trigger", "Waiting for", { placeholder: "the door opens" }),
  );
}

/** @param {Api.Step} step */
export function openPlace(step) {
  const ahead =
    state.verdict.answer?.order.filter(({ id, status }) => id !== step.id && status === "pending") ?? [];
  const offers = ahead.map(({ id, name, label }) => ({ value: id, label: `Before ${name}: ${label}` }));
  eventDialog(
    `Reorder ${step.name}: ${step.label}`,
    "Put it there",
    (typed) => ({ type: "place", step: step.id, before: typed("before") || undefined }),
    (input) => input("before", "New place", { offers: [...offers, { value: "", label: "Last" }] }),
  );
}

/**
 * @param {string} title @param {string} verb
 * @param {(typed: import("../views/controls.js").Typed) => Api.Event} event
 * @param {Parameters<typeof form>[2]} fields
 */
function eventDialog(title, verb, event, fields) {
  /** @param {import("../views/controls.js").Typed} typed */
  const submit = async (typed) => {
    await record((fight) => recorded(fight, event(typed)));
    select([]);
  };
  openDialog("event", title, () =>
    form("event", submit, (input) => [fields(input), submitButton(verb, { class: "primary" })]),
  );
}

/**
 * @param {string} title @param {string} verb @param {Creature} who @param {Sheet} own
 * @param {(fight: Fight, intent: Intent) => Fight} change
 */
function compose(title, verb, who, own, change) {
  /** @type {Intent} */
  let intent = { actions: [] };
  /** @param {Intent} next */
  const onchange = (next) => {
    intent = next;
    state.refusal = { by: "", faults: [] };
    redraw();
  };
  const submit = async () => {
    await record((fight) => change(fight, intent));
    select([]);
  };
  openDialog("intent", title, () => {
    const blame = blameOn("intent");
    return [
      composer({ id: "intent", who, sheet: own, intent, blame, onchange }),
      form(
        "intent",
        submit,
        () => submitButton(intent.actions?.length ? verb : `${verb}, doing nothing`, { class: "primary" }),
        {},
        blame,
      ),
    ];
  });
}
