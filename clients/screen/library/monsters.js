// The ways of adding monsters to the fight: by name, from a stat block, or by hand.

import { button } from "../controls/controls.js";
import { openDialog } from "../controls/dialogs.js";
import { h } from "../dom.js";
import { addCreatures } from "../forms/adding.js";
import { fight } from "../store/store.js";
import { addToTheFight, partyAdder } from "./by-hand.js";
import { openImport } from "./importing.js";
import { monsterSearch, typedMonsters } from "./monster-search.js";

/** @param {string} [id] */
export function monsterAdder(id = "monsters") {
  const more = h(
    "span.buttons",
    {},
    button("Stat block…", openImport, { class: "quiet small" }),
    button("By hand…", () => addToTheFight("monster"), { class: "quiet small" }),
  );
  // In mid-round, each newcomer leads to a dialog of its own.
  const how = { more, once: fight().called };
  return monsterSearch(`${id}-form`, async (typed) => addCreatures([await typedMonsters(typed)]), how);
}

export function openReinforcements() {
  openDialog("joining-form", "Reinforcements", () => [monsterAdder("joining"), partyAdder()]);
}
