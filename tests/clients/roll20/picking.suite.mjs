// Tables that choose who goes next, bosses with several turns, and moves in the order that last.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { toFrames } from "../../../clients/roll20/frames.js";
import { crypt, GM } from "./support/game.mjs";
import { service } from "./support/shared-service.mjs";

const END = "End of round 1 (Roundcall)";
const OPEN = "Who goes next? (Roundcall)";

/** Lia 18, an ogre 15, Tor 12 and a wolf 9, before the round is called. */
async function rolled(t, ruleset) {
  const table = crypt(t, service);
  const { game, lia, tor } = table;
  const [ogre, wolf] = [game.token("Ogre"), game.token("Wolf")];
  const tokens = [lia, ogre, tor, wolf];
  for (const [place, token] of tokens.entries()) await game.rollInitiative(token, 18 - 3 * place);
  await game.start(tokens, ruleset);
  return { ...table, ogre, wolf };
}

describe("under popcorn", () => {
  async function popcorn(t) {
    const table = await rolled(t, "popcorn");
    await table.game.click(GM, "Call the round");
    return table;
  }

  test("a player ends their turn by picking who goes next, and the last actor names the opener", async (t) => {
    const { game, archer, wizard } = await popcorn(t);
    assert.doesNotMatch(game.heard(wizard), /Done, and pick/);
    await game.click(archer, "Done, and pick", { answers: ["Wolf"] });
    assert.equal(game.turns[0], "Wolf");
    await game.click(GM, "Done, and pick", { answers: ["Ogre"] });
    await game.arrow();
    assert.deepEqual(game.turns, ["Tor", END, "Lia", "Wolf", "Ogre"]);
    await game.click(wizard, "Done, and pick", { answers: ["Tor"] });
    await game.click(GM, "Next round");
    assert.equal(game.turns[0], "Tor");
  });

  /** Lia, Tor and the wolf have acted, and the ogre's turn is the round's last. */
  async function lastTurn(t) {
    const table = await popcorn(t);
    const { game, archer, wizard } = table;
    await game.click(archer, "Done, and pick", { answers: ["Tor"] });
    await game.click(wizard, "Done, and pick", { answers: ["Wolf"] });
    await game.arrow();
    return table;
  }

  test("once the last turn is done, the opener is only picked", async (t) => {
    const { game } = await lastTurn(t);
    assert.doesNotMatch(await game.hears(GM, () => game.arrow()), /Done, and pick/);
    await game.click(GM, "Pick", { answers: ["Wolf"] });
    await game.click(GM, "Next round");
    assert.equal(game.turns[0], "Wolf");
  });

  test("a monster's last turn ends as the opener is picked", async (t) => {
    const { game } = await lastTurn(t);
    await game.click(GM, "Done, and pick", { answers: ["Wolf"] });
    assert.equal(game.turns[0], END);
  });

  test("an open slot has a row of its own, and nobody's turn is announced", async (t) => {
    const { game, archer } = await popcorn(t);
    assert.doesNotMatch(await game.hears(archer, () => game.arrow()), /Now /);
    assert.deepEqual(game.turns, [OPEN, "Ogre", "Tor", "Wolf", END, "Lia"]);
    await game.click(archer, "Pick", { answers: ["Tor"] });
    assert.deepEqual(game.turns.slice(0, 3), ["Tor", "Ogre", "Wolf"]);
  });

  test("the arrow takes the row below an open slot, and a row that is dragged to the top is picked", async (t) => {
    const { game } = await popcorn(t);
    await game.arrow();
    await game.arrow();
    assert.deepEqual(game.turns.slice(0, 3), ["Ogre", "Tor", "Wolf"]);
    await game.arrow();
    await game.editTracker(([open, tor, wolf, ...rest]) => [wolf, open, tor, ...rest]);
    assert.deepEqual(game.turns, ["Wolf", "Tor", END, "Lia", "Ogre"]);
  });

  test("a creature on the GM layer is never offered to players, and revealing it moves nobody", async (t) => {
    const { game, archer, ogre } = await rolled(t, "popcorn");
    await game.change(ogre, { layer: "gmlayer" });
    await game.click(GM, "Call the round");
    assert.doesNotMatch(game.seenBy(archer).join(), new RegExp(`Ogre|${ogre}`));
    await game.change(ogre, { layer: "objects" });
    assert.deepEqual(game.turns, ["Lia", "Tor", "Wolf", "Ogre", END]);
  });
});

test("under alternating, a boss has a row for each of its turns, in later rounds too", async (t) => {
  const { game, lia, tor } = crypt(t, service);
  const boss = game.token("Ogre");
  await game.start([lia, tor, boss], "alternating");
  await game.choose(GM, boss, "Turns each round", "2");
  await game.click(GM, "Call the round");
  for (const round of [1, 2]) {
    const sides = game.turns.filter((name) => !name.endsWith("(Roundcall)")).map((name) => name === "Ogre");
    assert.deepEqual([sides[0] !== sides[1], sides.slice(2)], [true, sides.slice(0, 2)], `round ${round}`);
    await game.say(GM, "!roundcall round");
  }
});

test("where play goes round the table, the GM gives the seats", async (t) => {
  const { game, lia, tor } = await rolled(t);
  const file = new URL("../../../docs/gm/rules/examples/shadowdark.json", import.meta.url);
  const frames = toFrames("houserules", JSON.parse(readFileSync(file, "utf8")));
  await game.say(GM, frames.map((frame) => `!roundcall house ${frame}`).join("\n"));
  await game.choose(GM, tor, "Seat at the table", "1");
  await game.choose(GM, lia, "Seat at the table", "2");
  await game.click(GM, "Call the round");
  // Lia has the best roll, and the GM sits between her and Tor.
  assert.deepEqual([game.turns[0], game.turns[3]], ["Lia", "Tor"]);
});

describe("under standard, a move lasts", () => {
  for (const [name, move, order] of [
    ["Alert's swap", ({ game, archer }) => game.click(archer, "Swap"), "Tor Ogre Lia Wolf"],
    [
      "the GM's swap",
      ({ game, ogre }) => game.choose(GM, ogre, "Swap places", "Wolf", "Yes"),
      "Lia Wolf Tor Ogre",
    ],
    [
      "Reorder",
      ({ game, wolf }) => game.choose(GM, wolf, "Reorder", "Before Tor", "Yes"),
      "Lia Ogre Wolf Tor",
    ],
    [
      "a player's own",
      ({ game, archer, lia }) => game.choose(archer, lia, "Go later", "Ogre"),
      "Ogre Lia Tor Wolf",
    ],
  ]) {
    test(name, async (t) => {
      const table = await rolled(t, "standard");
      const { game, lia } = table;
      await game.say(GM, "!roundcall edition 2024");
      await game.say(GM, `!roundcall set ${lia} alert yes`);
      await game.click(GM, "Call the round");
      await move(table);
      assert.equal(game.turns.slice(0, 4).join(" "), order);
      await game.say(GM, "!roundcall round");
      assert.equal(game.turns.slice(0, 4).join(" "), order);
    });
  }
});
