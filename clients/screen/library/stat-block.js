// A creature's stat block, with what has been entered by hand. The service calls its rows `figures`.

/** @import * as Api from "../../js/types.js" */
import { titled } from "../../js/front-end.js";
import { h } from "../dom.js";
import { editedIn } from "../fight/saved.js";
import { keptFresh } from "../store/menus.js";
import { client } from "../store/service.js";
import { sheetOf } from "../store/sheets.js";
import { combatant, fight, srd } from "../store/store.js";

/** The SRD's figures for the monster that is in the panel. */
const catalogued = { wanted: "", of: "", figures: /** @type {Api.Figure[]} */ ([]) };

const refreshFigures = keptFresh(
  () => [catalogued.wanted, srd()],
  async () => ({ of: catalogued.wanted, ...(await client.monster(catalogued.wanted, { srd: srd() })) }),
  ({ of, figures }) => Object.assign(catalogued, { of, figures }),
);

/** @param {Api.Creature} who */
export function statBlockOf(who) {
  const statistics = who.form ? { monster: who.form.name } : (combatant(who.id) ?? {});
  const { monster } = /** @type {Partial<Api.Combatant>} */ (statistics);
  if (monster) {
    catalogued.wanted = monster;
    refreshFigures();
  }
  const fromTheSrd = catalogued.of === monster ? catalogued.figures : [];
  const figures = monster ? fromTheSrd : ownFigures(who.id);
  return statBlock({ ...statistics, hp: who.hp ?? undefined }, figures, ["traits", "statistics"]);
}

/**
 * The rows of a creature that is not the SRD's: as it was edited in this fight, or else its sheet's.
 * @param {string} id
 */
export function ownFigures(id) {
  return editedIn(fight(), id)?.figures ?? sheetOf(id)?.figures ?? [];
}

/** @param {Partial<Api.Combatant>} statistics */
export function summaryOf({ size, hp, ac, conditions }) {
  const wounded = hp && hp.current < hp.max ? `${hp.current} of ` : "";
  const facts = [
    conditions?.includes("dead") && "Dead",
    size && titled(size),
    hp && `${wounded}${hp.max} hit points`,
    ac && `AC ${ac}`,
  ];
  return facts.filter(Boolean).join(" · ");
}

/**
 * @param {Partial<Api.Combatant>} statistics
 * @param {Api.Figure[]} read
 * @param {string[]} [last] Sections to put at the end. In a fight, what it can do matters most.
 */
export function statBlock(statistics, read, last = []) {
  const rows = [...read];
  for (const row of enteredRows(statistics)) {
    const index = rows.findIndex(({ name }) => name === row.name);
    if (index < 0) rows.push(row);
    // A figure that the GM has changed takes the place of the stat block's.
    else if (row.section === "statistics" && !`${rows[index].text} `.startsWith(`${row.text} `))
      rows[index] = row;
  }
  const sections = [...new Set(rows.map(({ section }) => section))].sort(
    (one, other) => last.indexOf(one) - last.indexOf(other),
  );
  return h(
    "div.stat-block",
    { tabindex: 0, role: "group", "aria-label": "Stat block" },
    sections.map((section) => [
      h("h3", {}, titled(section)),
      rows
        .filter((row) => row.section === section)
        .map(({ name, text }) => h("p", {}, h("b", {}, name), " ", text)),
    ]),
  );
}

/**
 * @param {Partial<Api.Combatant>} statistics
 * @returns {Api.Figure[]}
 */
function enteredRows({ ac, hp, abilities = {}, weapons = [], features = [], uses = [], tags = [] }) {
  const scores = /** @type {const} */ (["str", "dex", "con", "int", "wis", "cha"])
    .filter((name) => abilities[name] !== undefined)
    .map((name) => `${titled(name)} ${abilities[name]}`);
  const slots = uses.filter(({ slot, max }) => slot && max).map(({ slot, max }) => `${max} of level ${slot}`);
  /** @type {[Api.Figure["section"], string, unknown][]} */
  const rows = [
    ["statistics", "Armour class", ac],
    ["statistics", "Hit points", hp?.max],
    ["statistics", "Abilities", scores.join(", ")],
    ["statistics", "Spell slots", slots.join(", ")],
    ["statistics", "Class and armour", tags.join(", ")],
  ];
  for (const entry of [...features, ...weapons]) {
    if (typeof entry === "string") continue;
    const { name, text, recharge, reach, damage } = /** @type {Api.SheetWeapon} */ (entry);
    const facts = [
      text,
      recharge && `recharges on ${recharge} or more`,
      reach && `reach ${reach} ft.`,
      damage,
    ];
    rows.push(["actions", name, facts.filter(Boolean).join(", ")]);
  }
  return rows
    .filter(([, , text]) => text)
    .map(([section, name, text]) => ({ section, name, text: String(text) }));
}
