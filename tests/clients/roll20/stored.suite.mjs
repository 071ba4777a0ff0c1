// The samples are frozen: each is what the script of its version left in `state`, the tracker and the tokens.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { crypt, GM } from "./support/game.mjs";
import { service } from "./support/shared-service.mjs";

async function opened(t, name, edits = {}) {
  const {
    state,
    tracker,
    tokens = {},
  } = JSON.parse(readFileSync(new URL(`${name}.json`, import.meta.url), "utf8"));
  const table = crypt(t, service);
  const { game } = table;
  for (const [id, properties] of Object.entries(tokens))
    game.create("graphic", { showname: true, ...properties, _id: id });
  for (const [id, changes] of Object.entries(edits)) game.edit(id, changes, { byScript: true });
  game.state = structuredClone(state);
  game.setTracker(tracker, { byScript: true });
  game.restart();
  await game.settle();
  return { ...table, saved: state.Roundcall };
}

const steps = (game) => game.last.gm.order.map(({ name, label, status }) => `${name}: ${label} (${status})`);

describe("stored state", () => {
  test("version 1, while the table declares", async (t) => {
    const { game, wizard } = await opened(t, "state-v1-declaring");
    await game.say(wizard, "!roundcall");
    await game.click(wizard, "Same as last round: Fireball");
    await game.say(GM, "!roundcall resolve");
    assert.deepEqual(steps(game), [
      "Lia: Move (pending)",
      "Lia: Rapier (pending)",
      "Goblin 1: Scimitar (pending)",
      "Tor: Fireball (pending)",
      "Goblin 2: Stunned (pending)",
    ]);
    assert.deepEqual(
      game.last.gm.effects.map(({ name, ends_after_round }) => [name, ends_after_round]),
      [["Bless", 4]],
    );
  });

  for (const version of [1, 2]) {
    test(`version ${version}, after a delay, a death, a newcomer and a wound`, async (t) => {
      const { game, wizard } = await opened(t, `state-v${version}-eventful`);
      assert.deepEqual(game.turns, ["Ogre", "Lia", "Tor", "End of round 1 (Roundcall)", "Goblin 1"]);
      await game.say(GM, "!roundcall");
      await game.click(GM, "Record", { answers: ["2"] });
      assert.match(game.heard(wizard), /Fireball .*lost/);
      assert.ok(!game.turns.includes("Tor"));
      await game.say(GM, "!roundcall undo");
      assert.deepEqual(game.turns.slice(0, 3), ["Ogre", "Lia", "Tor"]);
      await game.say(GM, "!roundcall round");
      await game.click(GM, "Repeat last round");
      await game.click(GM, "Call the round");
      assert.deepEqual(game.turns, ["Lia", "Goblin 1", "Ogre", "Tor", "End of round 2 (Roundcall)"]);
    });
  }

  test("version 1, with a save open", async (t) => {
    const { game, archer, wizard } = await opened(t, "state-v1", {
      "-M016_graphicxxxxxxx": { bar1_value: "14" },
    });
    await game.say(GM, "!roundcall");
    await game.click(GM, "Record", { answers: ["15"] });
    assert.deepEqual(
      game.last.gm.checks.map(({ outcome }) => outcome),
      ["passed"],
    );
    assert.deepEqual(game.turns, ["Goblin 1", "Tor", "End of round 2 (Roundcall)", "Lia"]);
    await game.say(GM, "!roundcall round");
    await game.click(archer, "Same as last round: Shortbow");
    await game.click(wizard, "Same as last round: Fireball");
    await game.click(GM, "Call the round");
    assert.deepEqual([game.last.gm.round, game.turns.slice(0, 3)], [3, ["Lia", "Goblin 1", "Tor"]]);
    assert.deepEqual(game.last.request.options, { special_phase: "first", edition: "2014" });
  });

  // Each lists what the table had seen when the round was saved.
  for (const [name, done] of Object.entries({
    "state-v2-smite": ["Tor: Fireball", "Paladin: Divine Smite"],
    "state-v2-hit-casters": ["Lia: Shortbow", "Goblin 1: Scimitar", "Mage: Fireball"],
    "state-v2-standard": ["Tor: Turn", "Lia: Turn"],
  })) {
    test(`${name}, in a round that today's rules would play otherwise`, async (t) => {
      const { game, saved } = await opened(t, name);
      const books = ({ creatures, effects }) => [
        creatures.map(({ name, hp, conditions, uses = [] }) => {
          const spent = uses.filter(({ left, max, slot }) => left < max && !slot);
          return [name, hp, conditions, spent.map(({ name, left }) => [name, left])];
        }),
        effects.map(({ combatant, name }) => [combatant, name]),
      ];
      assert.deepEqual(books(game.last.gm), books(saved.encounter.fight.known.answer));
      for (const step of done) assert.ok(steps(game).includes(`${step} (done)`), `${step} in ${steps(game)}`);
      game.restart();
      await game.say(GM, "!roundcall round");
      assert.equal(game.heard(GM).match(/whose turn/g).length, 1);
      assert.equal(game.last.gm.round, saved.encounter.told.round + 1);
    });
  }

  test("version 2's 2014 gives way to 2024 sheets only with a word, and one click keeps it", async (t) => {
    const { game, archer, saved } = await opened(t, "state-v2-standard");
    assert.equal(saved.edition, "2014");
    const sheet = { charactersheetname: "dnd2024byroll20", controlledby: archer };
    const mira = game.token("Mira", { represents: game.character("Mira", {}, sheet) });
    const nextFight = async () => {
      await game.say(GM, "!roundcall end");
      await game.start([mira]);
    };
    assert.match(await game.hears(GM, nextFight), /plays by the 2024 rules/);
    await game.click(GM, "Play 2014");
    assert.equal(game.last.request.options.edition, "2014");
    assert.doesNotMatch(await game.hears(GM, nextFight), /2024 rules/);
    assert.equal(game.last.request.options.edition, "2014");
  });

  test("version 3, with an effect, a wound and its save open", async (t) => {
    const { game, wizard, tor } = await opened(t, "state-v3");
    assert.deepEqual(game.turns, [
      "Goblin 1",
      "Goblin 2",
      "Tor",
      "End of round 1 (Roundcall)",
      "Trap",
      "Lia",
    ]);
    await game.say(wizard, "!roundcall");
    await game.click(wizard, "Record", { answers: ["2"] });
    const { creatures, effects } = game.last.gm;
    assert.deepEqual(
      [steps(game).at(-1), creatures.find(({ id }) => id === tor).hp.current, effects[0].name],
      ["Tor: Fireball (lost)", 12, "Bless"],
    );
  });

  test("from a newer release is left alone", async (t) => {
    const state = { Roundcall: { version: 4, fight: "unknown" }, Other: { kept: true } };
    const { game, lia } = crypt(t, service, { state });
    assert.match(
      await game.hears(GM, () => game.say(GM, "!roundcall start", { selected: [lia] })),
      /newer Roundcall/,
    );
    assert.equal(await game.hears(GM, () => game.change(lia, { bar1_value: "1" })), "");
    assert.deepEqual(game.state, state);
  });
});
