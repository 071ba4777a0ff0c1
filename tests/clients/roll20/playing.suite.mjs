import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { crypt, GM, orderedCrypt } from "./support/game.mjs";
import { PAGE } from "./support/sandbox.mjs";
import { service } from "./support/shared-service.mjs";

const END = "End of round 1 (Roundcall)";
const ORDER = ["Lia", "Goblin 1", "Goblin 2", "Tor", END];

describe("the tracker", () => {
  test("has a row for each step, on its token's page", async (t) => {
    const { game, archer, lia, tor, goblins } = await orderedCrypt(t, service, { resolve: false });
    await game.click(archer, "+ Move");
    await game.click(GM, "Call the round");
    const rows = [lia, lia, ...goblins, tor].map((id, index) => ({
      id,
      pr: index + 1,
      custom: "",
      _pageid: PAGE,
    }));
    assert.deepEqual(game.tracker, [...rows, { id: "-1", pr: "", custom: END, _pageid: PAGE }]);
    assert.equal(game.read(game.campaign, "initiativepage"), PAGE);
    await game.arrow();
    assert.match(game.heard(archer), /Now Lia: Move[^\n]*$/, "adjacent rows of one token are two turns");
  });

  test("has one row for a band, which one click passes, and two clicks run the GM's next round", async (t) => {
    const { game, archer, wizard, goblins } = await orderedCrypt(t, service, { banded: true });
    assert.deepEqual(game.turns, ["Lia", "Goblin 1", "Tor", END]);
    assert.match(game.heard(archer), /2–3\. Goblins 1–2: Scimitar/);
    assert.match(await game.hears(GM, () => game.click(archer, "Done")), /^Now Goblins 1–2: Scimitar/);
    assert.match(await game.hears(GM, () => game.click(GM, "Done")), /^Now Tor/);
    await game.click(wizard, "Done");
    await game.click(GM, "Next round");
    await game.click(archer, "Same as last round");
    await game.click(wizard, "Same as last round");
    await game.click(GM, "Call the round");
    await game.change(goblins[0], { bar1_value: "0" });
    assert.deepEqual(game.turns.slice(0, -1), ["Lia", "Goblin 2", "Tor"]);
  });

  test("keeps other scripts' rows, and counts their rounds", async (t) => {
    const { game, lia } = await orderedCrypt(t, service, { resolve: false });
    const stranger = { id: game.token("Bystander"), pr: "?", custom: "", _pageid: PAGE, extra: 1 };
    const counter = { id: "-1", pr: 10, custom: "Bless", formula: "-1" };
    game.setTracker([counter, { id: lia, pr: 17, custom: "", _pageid: PAGE }, stranger]);
    await game.click(GM, "Call the round");
    assert.deepEqual(game.turns, [...ORDER, "Bless", "Bystander"]);
    for (let turn = 0; turn < 5; turn++) await game.arrow();
    assert.deepEqual(game.turns, ["Declaring round 2 (Roundcall)", "Bless", "Bystander"]);
    await game.say(GM, "!roundcall start", { selected: [lia] });
    await game.click(GM, "End the fight", { answers: ["No"] });
    assert.equal(game.tracker.length, 3);
    await game.say(GM, "!roundcall end");
    assert.deepEqual(game.tracker, [{ ...counter, pr: 9 }, stranger]);
  });

  test("a double click passes one; only its player may end it", async (t) => {
    const { game, archer, wizard } = await orderedCrypt(t, service);
    const done = game.href(archer, "Done");
    assert.equal(await game.hears(wizard, () => game.say(wizard, done)), "It is not your turn.");
    await game.say(archer, done);
    assert.equal(await game.hears(GM, () => game.say(GM, done)), "That turn is over.");
    assert.deepEqual(game.turns, [...ORDER.slice(1), "Lia"]);
  });

  test("follows its back arrow, a dragged row and another script's advance", async (t) => {
    const { game, tor } = await orderedCrypt(t, service);
    await game.arrow();
    await game.backArrow();
    assert.match(game.heard(GM), /Now Lia[^\n]*$/);

    const [lia, first, second, caster, end] = game.tracker;
    game.setTracker([lia, caster, first, second, end]);
    await game.settle();
    assert.deepEqual(game.turns, ["Lia", "Tor", "Goblin 1", "Goblin 2", END]);
    assert.match(game.last.gm.order[1].rationale, /Placed here by the GM/);

    await game.arrow({ byScript: true });
    await game.arrow({ byScript: true });
    await game.change(tor, { bar1_value: "5" });
    assert.deepEqual(game.last.gm.checks, [], "the fireball had gone off");
  });

  test("loses a deleted token's rows", async (t) => {
    const { game, goblins } = await orderedCrypt(t, service);
    game.destroy(goblins[0]);
    await game.settle();
    assert.deepEqual(game.turns, ["Lia", "Goblin 2", "Tor", END]);
    await game.say(GM, "!roundcall round");
    await game.say(GM, "!roundcall resolve");
    assert.equal(game.last.request.combatants.length, 3);
  });
});

describe("events", () => {
  test("bar damage asks the caster for a save, and a failure loses the spell", async (t) => {
    const { game, archer, wizard, tor } = await orderedCrypt(t, service);
    await game.arrow();
    await game.change(tor, { bar1_value: "40", bar1_max: "40" });
    assert.match(
      await game.hears(wizard, () => game.change(tor, { bar1_value: 16 })),
      /DC 12 Constitution save at \+2/,
    );
    const save = game.href(wizard, "Record").replace(/\?\{.*/, "$$[[0]]");
    const rolled = { inlinerolls: [{ results: { total: 11 } }] };
    assert.match(await game.hears(archer, () => game.say(archer, save, rolled)), /no longer possible/);
    assert.match(await game.hears(archer, () => game.say(wizard, save, rolled)), /Tor: Fireball .*lost/);
    assert.deepEqual(game.turns, ["Goblin 1", "Goblin 2", END, "Lia"]);
  });

  test("healing, a blank bar, another bar and a move are not damage", async (t) => {
    const { game, tor } = await orderedCrypt(t, service);
    const calls = game.carried.length;
    for (const edit of [
      { bar1_value: "25" },
      { bar1_value: "" },
      { bar1_value: "9" },
      { bar3_value: "8" },
      { left: 70 },
    ]) {
      await game.change(tor, edit);
    }
    assert.equal(game.carried.length, calls);
    await game.say(GM, "!roundcall bar 3");
    await game.change(tor, { bar3_value: "5" });
    const blows = game.last.request.events.filter(({ type }) => type !== "edit");
    assert.deepEqual(blows, [{ type: "damage", combatant: tor, amount: 3 }]);
  });

  test("another script's damage counts before the turn passes", async (t) => {
    const { game, tor } = await orderedCrypt(t, service);
    await game.change(tor, { bar1_value: "10" }, { byScript: true });
    await game.click(GM, "Done");
    assert.deepEqual(
      game.last.gm.checks.map(({ dc }) => dc),
      [10],
    );
    assert.equal(game.turns[0], "Goblin 1");
  });

  test("the red cross, 0 hit points and a mapped marker take steps away", async (t) => {
    const { game, lia, goblins } = await orderedCrypt(t, service);
    await game.change(goblins[0], { statusmarkers: "blue,dead" });
    await game.change(goblins[1], { bar1_value: "-2" });
    await game.say(GM, "!roundcall settings");
    await game.click(GM, "Status marker", { answers: ["sleepy", "Unconscious"] });
    await game.change(lia, { statusmarkers: "sleepy@3" });
    assert.deepEqual(game.turns, ["Tor", "Lia", END], "the unconscious keep a last step for saves");
    assert.match(game.heard(GM), /Now Tor[^\n]*$/);
  });

  test("a change of mind counts once confirmed", async (t) => {
    const { game, archer } = await orderedCrypt(t, service);
    await game.click(archer, "Options");
    await game.click(archer, "Change action");
    await game.click(archer, "Rapier");
    await game.click(archer, "+ Move");
    assert.deepEqual(game.turns, ORDER);
    await game.click(archer, "Confirm");
    assert.deepEqual(
      game.last.gm.order.filter(({ name }) => name === "Lia").map(({ phase }) => phase),
      ["movement", "melee"],
    );
    await game.say(GM, "!roundcall undo");
    assert.deepEqual(game.turns, ORDER);
  });

  test("a refused change is explained and leaves no trace", async (t) => {
    const { game, archer, lia } = await orderedCrypt(t, service);
    await game.say(archer, `!roundcall declare ${lia} scroll`);
    assert.match(await game.hears(archer, () => game.click(archer, "Confirm")), /Not done: .*spell's level/);
    await game.say(archer, `!roundcall options ${lia}`);
    assert.doesNotMatch(game.href(archer, "Delay…"), /Bonus/, "a phase that is past is not offered");
    assert.deepEqual(game.turns, ORDER);
    await game.click(archer, "Delay…", { answers: ["Melee"] });
    assert.deepEqual(game.turns, ["Goblin 1", "Goblin 2", "Lia", "Tor", END]);
    assert.equal(game.last.request.events.length, 1);
  });

  test("an action is readied, held into the next round and triggered", async (t) => {
    const { game, archer, wizard, lia, tor } = crypt(t, service);
    await game.start([lia, tor]);
    await game.click(archer, "Shortbow");
    await game.click(wizard, "Fireball");
    await game.click(GM, "Call the round");
    await game.say(archer, "!roundcall");
    await game.click(archer, "Ready", { answers: ["the door opens"] });
    assert.deepEqual(game.turns, ["Tor", END, "Lia"]);
    await game.say(GM, "!roundcall round");
    await game.click(archer, "Keep holding");
    await game.click(wizard, "Same as last round");
    await game.click(GM, "Call the round");
    await game.say(archer, "!roundcall");
    assert.match(
      await game.hears(wizard, () => game.click(archer, "Trigger")),
      /set off by "the door opens"/,
    );
    assert.deepEqual(
      game.last.gm.order.map(({ status }) => status),
      ["done", "pending"],
    );
  });

  test("the slow and the newly arrived join the round", async (t) => {
    const { game, archer, wizard, everyone } = crypt(t, service);
    await game.start(everyone, "phased");
    await game.click(archer, "Shortbow");
    assert.match(await game.hears(GM, () => game.click(GM, "Call the round")), /Tor has not declared/);
    await game.click(wizard, "Quarterstaff");
    await game.click(wizard, "Confirm");
    await game.say(GM, "!roundcall add", { selected: [game.token("Ogre")] });
    await game.click(GM, "Greatclub");
    await game.click(GM, "Confirm");
    assert.deepEqual(game.turns.slice(2), ["Tor", "Ogre", END]);
  });

  test("surprise lasts one round, and an effect is counted down", async (t) => {
    const { game, archer, lia, goblins } = await orderedCrypt(t, service, { resolve: false });
    await game.say(GM, "!roundcall condition selected Surprised", { selected: goblins });
    await game.click(GM, "Call the round");
    assert.deepEqual(game.turns.slice(0, 2), ["Lia", "Tor"]);
    await game.startEffect(archer, lia, "Shield of Faith");
    assert.match(
      await game.hears(GM, () => game.say(GM, "!roundcall round")),
      /Shield of Faith on Lia lasts until this round ends/,
    );
    await game.say(GM, "!roundcall resolve");
    assert.deepEqual(
      game.last.gm.order.map(({ label }) => label),
      ["Scimitar", "Scimitar"],
    );
  });

  test("going back to declaring rerolls nothing", async (t) => {
    const { game } = await orderedCrypt(t, service);
    const { gm } = game.last;
    await game.say(GM, "!roundcall");
    await game.click(GM, "Back to declaring");
    await game.click(GM, "Call the round");
    assert.deepEqual(game.last.gm, gm);
  });
});

describe("a simultaneous step", () => {
  /** Orders rounds until the dice tie. Tor is casting, and so is the mage. */
  async function tied(t, ruleset) {
    const { game, tor } = crypt(t, service);
    const mage = game.token("Mage", { bar1_value: "20", bar1_max: "20" });
    await game.start([tor, mage], ruleset);
    for (let round = 1; round < 100; round++) {
      await game.say(GM, `!roundcall declare ${tor} fireball = 3`);
      await game.say(GM, `!roundcall declare ${mage} fire bolt = 3`);
      await game.say(GM, "!roundcall resolve");
      const [first, second] = game.last.gm.order;
      if (first.simultaneous) return { game, first, second };
      await game.say(GM, "!roundcall round");
    }
    assert.fail("The dice never tied");
  }

  for (const ruleset of ["bx", "adnd2e"]) {
    test(`under ${ruleset} stops neither the spell nor the turn of the one it kills`, async (t) => {
      const { game, first, second } = await tied(t, ruleset);
      await game.change(second.combatant, { bar1_value: "0", statusmarkers: "dead" });
      assert.deepEqual(
        game.last.gm.order.map(({ id, status }) => [id, status]),
        [first, second].map(({ id }) => [id, "pending"]),
      );
      await game.arrow();
      assert.equal(game.turns[0], second.name);
    });
  }

  test("still counts as the cause when its blow is entered a turn late", async (t) => {
    const { game, second } = await tied(t, "bx");
    await game.arrow();
    await game.change(second.combatant, { bar1_value: "0", statusmarkers: "dead" });
    assert.equal(game.turns[0], second.name);
  });
});

describe("secrets", () => {
  test("a GM-layer token is in nothing that players see, until it is revealed", async (t) => {
    const { game, archer, wizard } = await orderedCrypt(t, service, { resolve: false });
    const lurker = game.token("Assassin", { layer: "gmlayer", controlledby: "all", bar1_value: "78" });
    await game.say(GM, "!roundcall add", { selected: [lurker] });
    await game.say(GM, `!roundcall declare ${lurker} light crossbow`);
    await game.say(GM, "!roundcall announce");
    await game.click(GM, "Call the round");
    await game.choose(GM, lurker, "Reorder", "Before Tor");
    assert.deepEqual(
      game.tracker.map(({ pr }) => pr),
      [1, 2, 3, 3.01, 4, ""],
    );
    for (let turn = 0; turn < 3; turn++) await game.arrow();
    await game.change(lurker, { bar1_value: "60" });
    await game.say(archer, "!roundcall");
    assert.match(game.heard(GM), /Now Assassin/);
    for (const player of [archer, wizard]) {
      assert.doesNotMatch(game.seenBy(player).join(), new RegExp(`Assassin|${lurker}|<b>5\\.`));
    }
    assert.match(await game.hears(archer, () => game.change(lurker, { layer: "objects" })), /4\. Assassin/);
  });

  test("a token on the lighting layer has no row, as the tracker would show it", async (t) => {
    const { game, archer, goblins } = await orderedCrypt(t, service, { resolve: false });
    await game.change(goblins[1], { layer: "walls" });
    await game.say(GM, "!roundcall resolve");
    assert.deepEqual(game.turns, ["Lia", "Goblin 1", "Tor", END]);
    assert.doesNotMatch(game.heard(archer), /Goblin 2/);
  });

  test("a name that the token hides stays out of the players' chat", async (t) => {
    const { game, archer, lia } = crypt(t, service);
    game.edit(lia, { showplayers_name: false });
    const hidden = game.token("Doppelganger", { showplayers_name: false, bar1_value: "52" });
    const blank = game.token("", { represents: game.character("Mimic") });
    await game.start([lia, hidden, blank], "phased");
    assert.match(game.heard(GM), /SRD Doppelganger · no sheet · name hidden from players/);
    await game.click(archer, "Shortbow");
    await game.say(GM, "!roundcall announce");
    await game.say(GM, "!roundcall resolve");
    await game.startEffect(GM, hidden, "Bane");
    await game.arrow();
    game.destroy(hidden);
    await game.settle();
    assert.match(game.heard(archer), /1\. Lia.*2\. Unknown creature.*Bane on Unknown creature/s);
    assert.doesNotMatch(game.heard(archer), /Doppelganger|Mimic/);
    assert.match(game.heard(GM), /for the GM.*\d\. Doppelganger/s);

    const renamed = await game.hears(archer, () => game.say(GM, `!roundcall set ${blank} name Chest`));
    assert.match(renamed, /Chest/);
    assert.doesNotMatch(game.heard(archer), /Mimic/);
  });

  test("a token that is renamed and then shown goes by its new name", async (t) => {
    const { game, archer } = crypt(t, service);
    const spy = game.token("Doppelganger", { showplayers_name: false });
    await game.start([spy]);
    await game.change(spy, { name: "Innkeeper", showplayers_name: true });
    await game.click(GM, "Call the round");
    assert.match(game.heard(archer), /1\. Innkeeper/);
    assert.doesNotMatch(game.heard(archer), /Doppelganger/);
  });

  test("the GM can have hidden names told", async (t) => {
    const { game, archer } = crypt(t, service);
    await game.start([game.token("Ogre", { showplayers_name: false })]);
    await game.click(GM, "Settings");
    await game.click(GM, "Tell players hidden names", { answers: ["Yes"] });
    await game.click(GM, "Call the round");
    assert.match(game.heard(archer), /1\. Ogre/);
  });

  test("a token hidden while the answer is on its way is not announced", async (t) => {
    const { game, archer, goblins } = await orderedCrypt(t, service, { resolve: false });
    game.type(GM, "!roundcall resolve");
    game.edit(goblins[1], { layer: "gmlayer" }, { byScript: true });
    await game.settle();
    assert.match(game.heard(archer), /Goblin 1/);
    assert.doesNotMatch(game.heard(archer), /Goblin 2/);
  });

  test("a token that another script reveals gets its row at the next turn", async (t) => {
    const { game, goblins } = await orderedCrypt(t, service, { resolve: false });
    await game.change(goblins[1], { layer: "gmlayer" });
    await game.say(GM, "!roundcall resolve");
    await game.change(goblins[1], { layer: "objects" }, { byScript: true });
    await game.arrow();
    assert.deepEqual(game.turns, [...ORDER.slice(1), "Lia"]);
  });

  test("secret actions show as one row, and a wholly secret token as none", async (t) => {
    const { game, archer, goblins } = await orderedCrypt(t, service, { resolve: false });
    await game.say(GM, `!roundcall also ${goblins[0]} move`);
    await game.say(GM, `!roundcall set ${goblins[0]} secret actions`);
    await game.say(GM, `!roundcall set ${goblins[1]} secret all`);
    await game.say(GM, "!roundcall resolve");
    assert.deepEqual(game.turns, ["Lia", "Goblin 1", "Tor", END]);
    for (let turn = 0; turn < 4; turn++) await game.arrow();
    assert.match(game.heard(GM), /Now Goblin 1: Scimitar.*Now Goblin 2.*Now Tor[^\n]*$/s);
    assert.doesNotMatch(game.heard(archer), /Scimitar|Goblin 1: Move|Goblin 2/);
  });

  test("a monster can show only its kind of action", async (t) => {
    const { game, archer, goblins } = await orderedCrypt(t, service, { resolve: false });
    await game.say(GM, `!roundcall set ${goblins[0]} secret details`);
    await game.say(GM, "!roundcall resolve");
    await game.arrow();
    assert.match(game.heard(archer), /Now Goblin 1: A melee attack/);
    assert.doesNotMatch(game.heard(archer), /Scimitar/);
  });

  test("morale is for the GM alone", async (t) => {
    const { game, archer, goblins } = await orderedCrypt(t, service);
    await game.change(goblins[0], { bar1_value: "3" });
    assert.match(await game.hears(GM, () => game.say(GM, "!roundcall round")), /As round 2 opens .*Goblin 1/);
    await game.say(GM, "!roundcall resolve");
    assert.doesNotMatch(game.heard(archer), /morale|Wisdom/i);
  });
});
