import assert from "node:assert/strict";
import { test } from "node:test";
import { walkTheCheck } from "../../support/five-minute-check.mjs";
import { Game, GM } from "./support/game.mjs";
import { service } from "./support/shared-service.mjs";

test("the manual's five-minute check holds, step by step", async (t) => {
  const game = new Game(t, service);
  const player = game.player("Player One");
  const sheet = { dexterity: "12", "repeating_spell-3_-Mb2_spellname": "Fireball" };
  const tor = game.hero("Tor", player, sheet);
  const goblin = game.token("Goblin 1", { showplayers_name: false });
  game.token("Goblin 2", { layer: "gmlayer" });
  await walkTheCheck(t, "roll20.md", {
    async "Type `!roundcall`"() {
      await game.say(GM, "!roundcall");
      assert.ok(game.href(GM, "Start the fight"));
    },
    async "Select the character and Goblin 1, and click **Start the fight**"() {
      await game.click(GM, "Start the fight", { selected: [tor, goblin] });
      assert.match(game.heard(GM), /Tor.*Dex 12.*SRD Goblin.*On the GM layer/s);
    },
    async "Click **Add Goblin 2**, type `!roundcall rules phased`, declare a spell, and call the round"() {
      await game.click(GM, "Add Goblin 2");
      await game.say(GM, "!roundcall rules phased");
      await game.click(GM, "Declare", { within: "Tor" });
      await game.click(GM, "Fireball");
      await game.click(GM, "Call the round");
      assert.deepEqual(
        new Set(game.turns),
        new Set(["Goblin 1", "Goblin 2", "Tor", "End of round 1 (Roundcall)"]),
      );
    },
    async "Lower the character's bar 1"() {
      await game.change(tor, { bar1_value: "15" });
      assert.ok(game.href(player, "Record"));
    },
    async "Press the tracker's arrow, and then its back arrow"() {
      const before = game.turns;
      assert.match(await game.hears(GM, () => game.arrow()), /Now /);
      assert.match(await game.hears(GM, () => game.backArrow()), /Now /);
      assert.deepEqual(game.turns, before);
    },
    "Rejoin as a player"() {
      assert.match(game.heard(player), /Unknown creature/);
      assert.doesNotMatch(game.heard(player), /Goblin/);
    },
    async "Rejoin as GM, switch the userscript off, reload, type `!roundcall round`, and call it"() {
      game.relayIsOn = false;
      const paste = async () => {
        await game.pause(8000);
        assert.ok(game.href(GM, "Open the page"));
        await game.say(GM, (await game.answer(game.outbox.splice(0).at(-1), "paste")).join("\n"));
      };
      await game.say(GM, "!roundcall round");
      if (game.outbox.length) await paste();
      await game.click(GM, "Call the round");
      await paste();
      assert.ok(game.turns.includes("End of round 2 (Roundcall)"));
    },
  });
});
