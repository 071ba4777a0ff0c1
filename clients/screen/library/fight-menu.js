// Naming, starting, setting aside, exporting and importing fights.

import { button, errorsOf, errorText, field, withText } from "../controls/controls.js";
import { closeDialog, openDialog } from "../controls/dialogs.js";
import { h } from "../dom.js";
import { exportFight, startAfresh, startSample } from "../store/fights.js";
import { attempt } from "../store/page.js";
import { partyInTheFight } from "../store/party.js";
import { fightName } from "../store/shelf.js";
import { creatures, run } from "../store/store.js";
import { filePicker } from "./importing.js";

export function openFightMenu() {
  /**
   * @param {string} label
   * @param {() => unknown} work
   */
  const entry = (label, work) =>
    button(label, async () => (await attempt("fight", work)) && closeDialog("fight"), { key: label });
  const rename = withText((text) =>
    attempt("fight", () => run({ type: "own", set: { name: text.trim() } }, { label: "Name the fight" })),
  );
  const party = partyInTheFight;
  openDialog("fight", "Fight", () =>
    h(
      "div.stack",
      {},
      field("fight-name", "This fight's name", { current: fightName(), maxlength: 80, onchange: rename }),
      party().length > 0 && [
        entry("New fight, same party", () => startAfresh({ party })),
        entry("New fight, party rested", () => startAfresh({ party, rest: "long" })),
      ],
      entry("New fight, nobody in it", () => startAfresh({})),
      entry("Sample fight", startSample),
      creatures().length > 0 && entry("Set this fight aside", () => startAfresh({ party, keep: true })),
      entry("Export this fight", exportFight),
      filePicker("fight", "Import a fight"),
      errorText(errorsOf("fight").rest()),
      h("p.help", {}, "The fight that you leave is kept in the library."),
    ),
  );
}
