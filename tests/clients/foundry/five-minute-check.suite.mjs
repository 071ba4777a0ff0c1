import assert from "node:assert/strict";
import { test } from "node:test";
import { walkTheCheck } from "../../support/five-minute-check.mjs";
import { startService } from "../../support/service.mjs";
import { sharedFoundry } from "./world.mjs";

const foundry = sharedFoundry();

test("the manual's five-minute check holds, step by step", async (t) => {
  const world = await foundry.world(t, { fighters: ["orin", "g1", "g2"], users: ["gm", "wizard"] });
  const { wizard } = world;
  const logged = [];
  world.page.on("console", (line) => line.text().startsWith("_on") && logged.push(line.text()));
  let step;
  await walkTheCheck(t, "foundry.md", {
    async "Install, press Test connection, choose Phased, and save"(snippet) {
      await world.gm.run(`() => {${snippet}}`);
      await world.gm.openSettings();
      await world.gm.click("Test connection");
      assert.match((await world.gm.texts(".roundcall-settings"))[0], /Connected/);
      await world.gm.enter({ ruleset: "phased" });
      await world.gm.click("Save", ".application");
    },
    async "Hide one goblin, and Begin Combat"() {
      await world.gm.changeCombatant("g2", { hidden: true });
      await world.gm.click("Begin Combat");
      assert.equal((await world.gm.texts(".roundcall-offer")).length, 1);
      const spells = await wizard.texts("[name='pick.0'] :is([label=Spells], [label^=Bonus]) option");
      assert.deepEqual(
        spells.map((label) => label.split(" (")[0]),
        ["Cantrip", "Spell", "Fireball", "Misty Step"],
      );
    },
    async "Fill in monsters; declare a spell and Move; Call the round"() {
      await world.gm.click("Fill in monsters");
      await wizard.declare(["Fireball"], { moves: true });
      await world.gm.click("Call the round");
      for (const seat of [world.gm, wizard]) {
        const reasons = await seat.texts(".roundcall-step > details > summary .roundcall-why");
        assert.ok(reasons.length >= 3 && reasons.every(Boolean));
      }
      assert.ok((await wizard.texts("#chat .roundcall-chat li")).length >= 3);
      assert.doesNotMatch((await wizard.texts("body"))[0], /Goblin 2|Goblins/);
    },
    async "Take 4 hit points from the wizard, and type 5 for the save"() {
      await world.gm.setHp("orin", 26);
      await wizard.submit({ total: 5 });
      assert.deepEqual(await wizard.steps(".roundcall-lost"), ["Orin: Fireball"]);
      step = await world.gm.current();
    },
    async "Reload the GM's window, and paste the snippet again"(snippet) {
      await world.join("gm");
      await world.gm.run(`() => {${snippet}}`);
      assert.equal(await world.gm.current(), step);
    },
    async "Next Turn to the end; Fill in monsters; call round 2"() {
      await world.gm.playOut();
      await world.gm.click("Fill in monsters");
      await world.gm.click("Call without 1");
      assert.equal((await world.combat()).round, 2);
      const once = (name) => [`_onEndTurn ${name}`, `_onStartTurn ${name}`];
      // The last line is the start of round 2.
      assert.deepEqual(logged.slice(0, -1).sort(), ["Goblin 1", "Goblin 2", "Orin"].flatMap(once).sort());
    },
    async "Stop the service; Next Turn; start it; Retry"() {
      const before = await world.gm.current();
      await foundry.service.stop();
      await world.gm.click("Next Turn");
      assert.match((await world.gm.texts(".roundcall-panel [role=alert]"))[0], /^Nothing answers/);
      assert.equal(await world.gm.current(), before);
      foundry.service = await startService({ port: foundry.service.port });
      await world.gm.click("Retry");
      assert.notEqual(await world.gm.current(), before);
    },
  });
});
