// Undo and Redo move the fight, while tokens, the tracker and chat stay as they are until the script follows.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { crypt, GM, orderedCrypt } from "./support/game.mjs";
import { service } from "./support/shared-service.mjs";

const END = "End of round 1 (Roundcall)";
const undo = (game) => game.say(GM, "!roundcall undo");
const gmsCard = (game) => game.hears(GM, () => game.say(GM, "!roundcall"));
const redo = (game) => game.say(GM, "!roundcall redo");

describe("undo while the table declares", () => {
  async function secondRound(t) {
    const table = await orderedCrypt(t, service);
    await table.game.say(GM, "!roundcall round");
    return table;
  }

  test("takes back the GM's own slip, and never what a player has declared since", async (t) => {
    const { game, lia, wizard } = await secondRound(t);
    await game.say(GM, `!roundcall declare ${lia} rapier`);
    await game.click(wizard, "Quarterstaff");
    await undo(game);
    assert.match(await gmsCard(game), /^Round 2.*Tor: Quarterstaff.*Waiting for Lia\./);
    await redo(game);
    assert.match(await gmsCard(game), /Lia: Rapier.*Tor: Quarterstaff/);
    await undo(game);
    await undo(game);
    assert.ok(game.turns.includes(END));
    await game.say(GM, "!roundcall round");
    assert.match(await gmsCard(game), /^Round 2.*Tor: Quarterstaff/);
  });

  test("takes back a removal, a condition or a wound, and nothing before it", async (t) => {
    const { game, archer, goblins } = await secondRound(t);
    await game.click(archer, "Rapier");
    const before = await gmsCard(game);
    for (const slip of [
      () => game.say(GM, `!roundcall remove ${goblins[0]}`),
      () => game.say(GM, `!roundcall condition ${goblins[0]} prone`),
      () => game.change(goblins[0], { bar1_value: "6" }),
    ]) {
      await slip();
      await undo(game);
      assert.equal((await gmsCard(game)).replace(" Redo", ""), before);
    }
  });

  test("leaves a monster that came since its likely declaration", async (t) => {
    const { game, lia } = await secondRound(t);
    await game.say(GM, `!roundcall declare ${lia} rapier`);
    await game.say(GM, "!roundcall add", { selected: [game.token("Ogre")] });
    await undo(game);
    assert.match(await gmsCard(game), /Ogre: Greatclub.*Lia: Not declared/);
  });
});

describe("undo across a switch of rule set", () => {
  for (const [from, to, waiting] of [
    ["phased", "popcorn", undefined],
    ["popcorn", "phased", "Waiting for Lia, Tor."],
  ]) {
    test(`from ${from} to ${to} waits for those whom the new rules need`, async (t) => {
      const { game, lia, everyone } = crypt(t, service);
      await game.start(everyone, from);
      await game.say(GM, `!roundcall declare ${lia} rapier`);
      await game.say(GM, `!roundcall rules ${to}`);
      const card = await game.hears(GM, () => undo(game));
      assert.equal(card.match(/Waiting for [^.]*\./g)?.at(-1), waiting);
    });
  }
});

describe("undo around the call", () => {
  async function calledWithoutTor(t) {
    const table = crypt(t, service);
    await table.game.start(table.everyone, "phased");
    await table.game.click(table.archer, "Shortbow");
    await table.game.click(GM, "Call the round");
    return table;
  }

  for (const restarts of [false, true]) {
    test(`keeps a late declaration${restarts ? ", after a restart" : ""}`, async (t) => {
      const { game, wizard } = await calledWithoutTor(t);
      await game.arrow();
      await game.click(wizard, "Fireball");
      await game.click(wizard, "Confirm");
      if (restarts) await game.install("");
      await undo(game);
      assert.deepEqual([game.turns[0], game.turns.at(-2)], ["Lia", "Tor"]);
      assert.match(await game.hears(GM, () => undo(game)), /Lia: Shortbow.*Tor: Fireball/);
    });
  }

  test("tells the players, and asks again those who have not declared", async (t) => {
    const { game, wizard } = await calledWithoutTor(t);
    assert.match(
      await game.hears(wizard, () => undo(game)),
      /Round 1 has not been called yet.*Tor: round 1/s,
    );
  });

  test("is redone with what a player has declared meanwhile", async (t) => {
    const { game, archer } = await calledWithoutTor(t);
    await undo(game);
    await game.click(archer, "Rapier");
    const heard = await game.hears(archer, () => redo(game));
    assert.match(heard, /Lia: Rapier/);
    assert.doesNotMatch(heard, /Shortbow/);
  });
});

describe("a deleted token", () => {
  for (const [way, goBack] of Object.entries({
    undo,
    "undo, twice": (game) => undo(game).then(() => undo(game)),
    async "the previous round"(game) {
      await game.say(GM, "!roundcall round");
      await gmsCard(game);
      await game.click(GM, "Previous round");
    },
  })) {
    test(`gets no turn from ${way}`, async (t) => {
      const { game, archer, goblins } = await orderedCrypt(t, service);
      await game.arrow();
      game.destroy(goblins[0]);
      await game.settle();
      assert.doesNotMatch(await game.hears(archer, () => goBack(game)), /Goblin 1/);
      const now = game.last.gm.order.filter(({ status }) => status === "pending").map(({ name }) => name);
      assert.deepEqual(game.turns.slice(0, game.turns.indexOf(END)), now);
    });
  }

  test("is dead, although its red cross had been undone", async (t) => {
    const { game, goblins } = await orderedCrypt(t, service);
    await game.change(goblins[0], { statusmarkers: "dead" });
    await undo(game);
    game.destroy(goblins[0]);
    assert.match(await game.hears(GM, () => game.arrow()), /Now Goblin 2/);
  });

  test("is named as the reason that undo did not bring its creature back", async (t) => {
    const { game, goblins } = await orderedCrypt(t, service);
    game.destroy(goblins[0]);
    await game.settle();
    assert.match(
      await game.hears(GM, () => undo(game)),
      /Goblin 1 stays dead, because its token was deleted/,
    );
  });
});

test("undo goes on back through a call and a round, to the rolls that the first round had", async (t) => {
  const { game, lia, everyone } = crypt(t, service);
  await game.rollInitiative(lia, 30);
  await game.start(everyone, "standard");
  await game.click(GM, "Call the round");
  await game.say(GM, "!roundcall round");
  for (const row of ["Declaring round 2 (Roundcall)", END, "Declaring round 1 (Roundcall)"]) {
    await undo(game);
    assert.equal(game.turns.at(-1), row);
  }
  await game.click(GM, "Call the round");
  assert.deepEqual([game.turns[0], game.last.gm.order[0].initiative], ["Lia", 30]);
});

test("a removal can be redone", async (t) => {
  const { game, goblins } = await orderedCrypt(t, service);
  await game.say(GM, `!roundcall remove ${goblins[0]}`);
  await undo(game);
  assert.ok(game.turns.includes("Goblin 1"));
  await gmsCard(game);
  await game.click(GM, "Redo");
  assert.deepEqual(game.turns, ["Lia", "Goblin 2", "Tor", END]);
});

test("another script's counter loses one round, however often that round is ended", async (t) => {
  const { game } = await orderedCrypt(t, service);
  await game.editTracker((rows) => [...rows, { id: "-1", pr: 10, custom: "Bless", formula: "-1" }]);
  const counts = [];
  for (const command of ["round", "undo", "round"]) {
    await game.say(GM, `!roundcall ${command}`);
    counts.push(game.tracker.find(({ custom }) => custom === "Bless").pr);
  }
  assert.deepEqual(counts, [9, 10, 9]);
});
