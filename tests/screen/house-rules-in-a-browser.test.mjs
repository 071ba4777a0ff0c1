// What the house-rules editor needs Chromium for: typing, the focus, files and reloads.

import assert from "node:assert/strict";
import { test } from "node:test";
import { seriousViolations } from "../support/accessibility.mjs";
import { openTable } from "./seat.mjs";

const table = await openTable();
const SPELLS = "Spell of level 1 or higher: Dice";

test("spells go from a d12 to d4 + level: the party's odds change, and it is played, kept and exported", async (t) => {
  const gm = await table.sit(t);
  await gm.sample();
  await gm.click("House rules");
  assert.match(await gm.dialog.innerText(), /the two give the same odds/);
  await gm.type(SPELLS, "d4 + levle");
  assert.match(await gm.errorAt(SPELLS), /level/);
  await gm.click("Keep and play");
  assert.match(await gm.dialog.innerText(), /Mend what is marked/);
  await gm.page.getByLabel(SPELLS).and(gm.page.locator(":focus")).waitFor();
  await gm.type(SPELLS, "d4 + level");
  // Three goblins on a d4 and a dragon on d8 + d6 come first 3 × 19/24 + 196/576 times, and then 3 × 15/16 + 34/192.
  assert.match(await gm.dialog.innerText(), /Oswin waits longer: for 3\.0 enemies on average, up from 2\.7/);
  assert.deepEqual(await seriousViolations(gm.page), []);
  await gm.type("Name", "Quick magic", gm.dialog);
  const file = JSON.parse(await gm.download("Export"));
  assert.deepEqual([file.version, file.extends, file.name], [1, "action_dice", "Quick magic"]);
  assert.deepEqual(file.costs, [{ name: "levelled_spell", add: "d4 + level" }]);

  await gm.click("Keep and play");
  await gm.type("Oswin: action d4", "2");
  await gm.click("Call the round");
  assert.match(await gm.step("Oswin").innerText(), /Fireball d4 \(2\) \+ level 3 = 5/);

  // An edit in mid-round waits for the next, and survives a reload before it is kept.
  await gm.press("ArrowRight");
  await gm.click("House rules");
  await gm.type(SPELLS, "d6 + level");
  await gm.reload();
  assert.match(await gm.step("Oswin").innerText(), /= 5/);
  await gm.click("House rules");
  await gm.click("Keep for next round");
  assert.match(await gm.step("Oswin").innerText(), /d4 \(2\)/);
  await gm.click("End round");
  await gm.declare("Oswin", "Fireball");
  await gm.type("Oswin: action d6", "6");

  // A dropped file opens in the editor. What is added there gets the keyboard.
  await gm.drop({ "quick.rules.json": JSON.stringify(file) });
  assert.equal(await gm.dialog.getByLabel(SPELLS).inputValue(), "d4 + level");
  await gm.choose("Slow down or speed up", "wizard");
  await gm.page.getByLabel("Wizard: by how much").and(gm.page.locator(":focus")).waitFor();
});
