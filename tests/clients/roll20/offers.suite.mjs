// Each kind of offer is pressed through its chat button, and its queries are answered. Those for declaring,
// dice, delaying, readying, effects and typed saves are pressed in the other files, where they are the subject.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { crypt, GM, orderedCrypt } from "./support/game.mjs";
import { service } from "./support/shared-service.mjs";

const END = "End of round 1 (Roundcall)";
const creature = (game, token) => game.last.gm.creatures.find(({ id }) => id === token);
const stepOf = (game, token) => game.last.gm.order.find(({ combatant }) => combatant === token);

/** Clicks a button of the GM's card for the round. */
async function onTheCard(game, label) {
  await game.say(GM, "!roundcall");
  await game.click(GM, label);
}

test("an offer that the script has never heard of is drawn, asked and pressed", async (t) => {
  const { game, archer, lia, tor } = await orderedCrypt(t, service);
  const offer = `(sight, [{ id }]) => ({
    id: "curse", label: "Curse",
    fields: [
      { name: "words", label: "With", type: "text", required: true },
      { name: "depth", label: "Depth", type: "number", min: 1, max: 3, required: true },
      { name: "loud", label: "Loud", type: "switch" },
      { name: "whom", label: "Whom", type: "several", required: true,
        options: sight.view.creatures.map((who) => ({ value: who.id, label: who.name })) },
    ],
    commands: ({ words, depth, loud, whom }) => [{ type: "condition", ids: whom, add: [words + depth + loud] }],
  }),`;
  game.source = game.source.replace("CREATURE_OFFERS = [", (start) => start + offer);
  game.restart();
  await game.choose(archer, lia, "Curse", "hex", "2", "Yes", "More than one");
  for (const label of ["Goblin 1", "Lia", "Tor", "✓ Goblin 1", "Curse"]) await game.click(archer, label);
  assert.deepEqual(
    game.last.gm.creatures.filter(({ conditions }) => conditions.includes("hex2true")).map(({ id }) => id),
    [lia, tor],
  );
});

test("a form that was abandoned leaves nothing in the next", async (t) => {
  const { game, lia } = await orderedCrypt(t, service);
  await game.choose(GM, lia, "Start an effect", "Hold Person");
  await game.click(GM, "Paralyzed");
  await game.startEffect(GM, lia, "Bless");
  assert.deepEqual([game.last.gm.effects[0].name, creature(game, lia).conditions], ["Bless", []]);
});

test("the round's offers", async (t) => {
  const { game } = await orderedCrypt(t, service, { banded: true });
  const pending = () =>
    game.last.gm.order.filter(({ status }) => status === "pending").map(({ name }) => name);
  for (const [label, left] of [
    ["Next step", ["Goblin 1", "Goblin 2", "Tor"]],
    ["Only Goblin 1", ["Goblin 2", "Tor"]],
    ["Undo", ["Goblin 1", "Goblin 2", "Tor"]],
    ["Redo", ["Goblin 2", "Tor"]],
    ["Previous step", ["Goblin 1", "Goblin 2", "Tor"]],
  ]) {
    await onTheCard(game, label);
    assert.deepEqual(pending(), left, label);
  }
  await onTheCard(game, "End round");
  assert.deepEqual(game.turns, ["Declaring round 2 (Roundcall)"]);
  await onTheCard(game, "Previous round");
  assert.deepEqual(game.turns, ["Goblin 1", "Tor", END, "Lia"]);
});

test("a step's and a creature's offers", async (t) => {
  const { game, archer, wizard, lia, tor, goblins } = await orderedCrypt(t, service, { resolve: false });
  await game.say(archer, `!roundcall total ${lia} 7`);
  await game.choose(archer, lia, "Give a total", "9");
  assert.match(await game.hears(archer, () => game.say(archer, "!roundcall")), /total 9/);
  await game.choose(archer, lia, "Roll for me");
  assert.doesNotMatch(await game.hears(archer, () => game.say(archer, "!roundcall")), /total/);
  assert.match(await game.hears(archer, () => game.choose(archer, lia, "Withdraw")), /Lia: Not declared/);
  await game.click(archer, "Shortbow");
  await game.click(GM, "Call the round");

  await game.choose(GM, goblins[1], "Go now");
  assert.deepEqual(game.turns, ["Goblin 2", "Lia", "Goblin 1", "Tor", END]);
  await game.choose(GM, goblins[0], "Skip to here");
  assert.deepEqual(game.turns, ["Goblin 1", "Tor", END, "Goblin 2", "Lia"]);
  await game.choose(GM, lia, "Prone");
  await game.choose(GM, lia, "Another condition", "marked");
  assert.deepEqual(creature(game, lia).conditions.toSorted(), ["marked", "prone"]);
  await game.choose(GM, lia, "✓ Prone");
  assert.deepEqual(creature(game, lia).conditions, ["marked"]);

  await game.change(tor, { bar1_value: "19" });
  await game.click(wizard, "Roll it");
  assert.match(game.last.gm.checks[0].outcome, /passed|failed/);
});

test("the GM overrules what the rules refuse", async (t) => {
  const { game, wizard, tor, lia } = await orderedCrypt(t, service);
  await game.change(tor, { bar1_value: "10" });
  await game.click(wizard, "Record", { answers: ["1"] });
  await game.choose(GM, tor, "Change anyway", "Quarterstaff");
  assert.equal(stepOf(game, tor).label, "Quarterstaff");
  await game.choose(GM, tor, "Ready", "Lia shoots");
  await game.choose(GM, tor, "Trigger anyway");
  assert.deepEqual([stepOf(game, tor).status, stepOf(game, lia).status], ["done", "pending"]);
});

test("a use is spent and given back, and an action is declared where none need be", async (t) => {
  const { game } = crypt(t, service);
  const dragon = game.token("Adult Red Dragon");
  const left = () => creature(game, dragon).uses.find(({ name }) => name === "Legendary resistance").left;
  await game.start([dragon], "standard");
  await game.click(GM, "Call the round");
  await game.choose(GM, dragon, "Spend Legendary resistance");
  assert.equal(left(), 2);
  await game.click(GM, "Give back Legendary resistance");
  assert.equal(left(), 3);
  await game.choose(GM, dragon, "Declare an action");
  await game.click(GM, "Tail");
  await game.click(GM, "Confirm");
  assert.equal(stepOf(game, dragon).label, "Tail");
});

describe("what a turn brings", () => {
  /** A cleric who has declared only "Spell", and whose turn it is. */
  async function casting(t) {
    const { game, wizard, goblins } = crypt(t, service);
    const mira = game.hero("Mira", wizard, { "repeating_spell-2_-Ma_spellname": "Hold Person" });
    await game.start([mira, ...goblins], "action_dice");
    await game.say(wizard, `!roundcall declare ${mira} spell`);
    await game.say(wizard, `!roundcall total ${mira} 1`);
    await game.say(GM, `!roundcall total ${goblins.join("+")} 4`);
    await game.click(GM, "Call the round");
    return { game, wizard, mira, goblins };
  }

  test("a player says which spell, picks who failed the save, and the target is asked as its turn ends", async (t) => {
    const { game, wizard, mira, goblins } = await casting(t);
    await game.click(wizard, "Say which");
    assert.deepEqual([stepOf(game, mira).label, game.turns[0]], ["Hold Person", "Mira"]);
    await game.click(wizard, "Pick them", { answers: ["Goblin 1", "13"] });
    assert.deepEqual(creature(game, goblins[0]).conditions, ["paralyzed"]);
    assert.equal(creature(game, mira).concentration, "Hold Person");
    while (game.turns[0] !== END) await game.arrow();
    await game.click(GM, "Record", { answers: ["13"] });
    assert.deepEqual(creature(game, goblins[0]).conditions, []);
  });

  test("where a spell's level decides its place, only spells that keep the place are offered", async (t) => {
    const { game, wizard } = crypt(t, service);
    const mira = game.hero("Mira", wizard, {
      "repeating_spell-1_-Ma_spellname": "Sleep",
      "repeating_spell-1_-Mb_spellname": "Bless",
      "repeating_spell-3_-Mc_spellname": "Fireball",
    });
    await game.start([mira], "phased");
    await game.click(wizard, "Spell", { answers: ["1"] });
    await game.click(GM, "Call the round");
    assert.doesNotMatch(game.href(wizard, "Say which"), /Fireball/);
    await game.click(wizard, "Say which", { answers: ["Sleep"] });
    assert.equal(stepOf(game, mira).label, "Sleep");
  });

  test("a monster says which spell, and with a higher slot", async (t) => {
    const { game } = crypt(t, service);
    const mage = game.token("Mage");
    await game.start([mage], "action_dice");
    await game.say(GM, `!roundcall declare ${mage} spell`);
    await game.click(GM, "Call the round");
    await game.click(GM, "With a higher slot", { answers: ["Fireball", "Level 5"] });
    await game.arrow();
    assert.equal(creature(game, mage).uses.find(({ slot }) => slot === 5).left, 0);
  });

  test("a troll at 0 hit points is not dead, as its stat block says", async (t) => {
    const { game } = crypt(t, service);
    const troll = game.token("Troll", { bar1_value: 5, bar1_max: 84 });
    await game.start([troll], "standard");
    await game.click(GM, "Call the round");
    await game.change(troll, { bar1_value: 0 });
    assert.ok(!creature(game, troll).conditions.includes("dead"));
  });

  test("a spell that no sheet lists is named, and countered", async (t) => {
    const { game, wizard, mira } = await casting(t);
    await game.click(wizard, "Another spell", { answers: ["Fireball"] });
    await game.choose(GM, mira, "Counter Fireball");
    assert.deepEqual([stepOf(game, mira).label, stepOf(game, mira).status], ["Fireball", "lost"]);
  });

  for (const [label, answers, bar] of [
    ["Heal 10", [], 60],
    ["Another amount", ["4"], 54],
    ["Skip", [], 50],
  ]) {
    test(`"${label}" on a troll's regeneration leaves its bar at ${bar}, and can be undone`, async (t) => {
      const { game } = crypt(t, service);
      const troll = game.token("Troll", { bar1_value: 50, bar1_max: 84 });
      const bars = async () => {
        await game.pause(1000);
        return [game.read(troll, "bar1_value"), creature(game, troll).hp.current];
      };
      await game.start([troll], "standard");
      await game.click(GM, "Call the round");
      await game.click(GM, label, { answers });
      assert.deepEqual(await bars(), [bar, bar]);
      await game.say(GM, "!roundcall undo");
      assert.deepEqual(await bars(), [50, 50]);
    });
  }

  test("damage on each turn lowers the bar once", async (t) => {
    const { game, goblins } = await orderedCrypt(t, service);
    const burning = [
      ["On each of its turns", "As the turn starts"],
      ["It takes damage", "2"],
    ];
    await game.startEffect(GM, goblins[0], "Burning", ...burning);
    await game.arrow();
    await game.click(GM, "Take 2");
    await game.arrow();
    assert.deepEqual([game.read(goblins[0], "bar1_value"), creature(game, goblins[0]).hp.current], [5, 5]);
  });

  test("damage that is rolled on a turn is told to the GM", async (t) => {
    const { game, goblins } = await orderedCrypt(t, service);
    const burning = [
      ["On each of its turns", "As the turn starts"],
      ["It takes damage", "1d4"],
    ];
    await game.startEffect(GM, goblins[0], "Burning", ...burning);
    await game.arrow();
    const told = await game.hears(GM, () => game.click(GM, "Take 1d4"));
    assert.match(told, new RegExp(`Burning rolled ${7 - game.read(goblins[0], "bar1_value")} on 1d4`));
  });

  test("what bars and sheets do is not offered", async (t) => {
    const { game, tor } = await orderedCrypt(t, service);
    const card = await game.hears(GM, () => game.say(GM, `!roundcall options ${tor} all`));
    assert.match(card, /Start an effect/);
    assert.doesNotMatch(card, /Damage|Heal|Change shape|Spend/);
  });
});
