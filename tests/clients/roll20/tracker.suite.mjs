// The tracker is shared with the players, the GM and other scripts. Whatever they do, no turn is lost.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { GM, orderedCrypt } from "./support/game.mjs";
import { groupInitiative, turnMarker } from "./support/other-scripts.mjs";
import { service } from "./support/shared-service.mjs";

const END = "End of round 1 (Roundcall)";
const ORDER = ["Lia", "Goblin 1", "Goblin 2", "Tor", END];
const after = (turns) => [...ORDER.slice(turns), ...ORDER.slice(0, turns)];
const numbers = (game) => game.tracker.map(({ pr }) => pr);
const ours = (game) => game.turns.filter((name) => name !== "Round marker");

describe("people", () => {
  test("retype the top number, and a token moves", async (t) => {
    const { game, tor } = await orderedCrypt(t, service);
    await game.editTracker(([top, ...rest]) => [{ ...top, pr: "?" }, ...rest]);
    await game.change(tor, { left: 70 });
    assert.deepEqual([game.turns, numbers(game)], [ORDER, [1, 2, 3, 4, ""]]);
  });

  test("sort it, with many rows left or two", async (t) => {
    const { game } = await orderedCrypt(t, service);
    const descending = (rows) => rows.toSorted((a, b) => b.pr - a.pr);
    await game.editTracker(descending);
    assert.deepEqual(game.turns, ORDER);
    await game.arrow();
    await game.arrow();
    for (const sort of [descending, (rows) => descending(rows).reverse()]) {
      await game.editTracker(sort);
      assert.deepEqual(game.turns, after(2));
    }
  });

  test("clear it", async (t) => {
    const { game } = await orderedCrypt(t, service);
    await game.arrow();
    assert.match(await game.hears(GM, () => game.editTracker(() => [])), /fight is still on.*End the fight/);
    assert.deepEqual(game.turns, after(1));
  });

  test("go back before the first turn", async (t) => {
    const { game, tor } = await orderedCrypt(t, service);
    await game.editTracker((rows) => [rows.at(-1), ...rows.slice(0, -1)]);
    await game.change(tor, { left: 70 });
    assert.deepEqual(game.turns, ORDER);
  });
});

describe("other scripts", () => {
  test("GroupInitiative rerolls and sorts, and the arrow then passes one turn", async (t) => {
    const { game, lia, tor, goblins } = await orderedCrypt(t, service);
    await game.install(groupInitiative({ [tor]: 19, [goblins[1]]: 12, [lia]: 7, [goblins[0]]: 5 }));
    await game.say(GM, "!group-init --reroll");
    await game.pause(200);
    // Under these rules a roll only breaks ties, such as the goblins'.
    assert.deepEqual(game.turns, ["Lia", "Goblin 2", "Goblin 1", "Tor", END]);
    assert.deepEqual(numbers(game), [1, 2, 3, 4, ""]);
    await game.arrow();
    assert.deepEqual(game.turns, ["Goblin 2", "Goblin 1", "Tor", END, "Lia"]);
  });

  test("one that tells nobody is noticed within a second, and an arrow before then passes one turn", async (t) => {
    const { game } = await orderedCrypt(t, service);
    const reroll = () =>
      game.setTracker(game.tracker.map((row, index) => ({ ...row, pr: 20 - index })).reverse(), {
        byScript: true,
      });
    reroll();
    await game.pause(1000);
    assert.deepEqual(game.turns, ORDER);
    reroll();
    await game.arrow();
    assert.deepEqual(game.turns, after(1));
  });

  for (const [how, pass] of Object.entries({
    "the arrow": (game) => game.arrow(),
    "!eot": (game) => game.say(GM, "!eot"),
  })) {
    for (const layer of ["objects", "gmlayer"]) {
      test(`beside TurnMarker1 (marker on ${layer}), ${how} gives a hidden monster its turn and opens the next round`, async (t) => {
        const { game, goblins } = await orderedCrypt(t, service);
        await game.install(turnMarker(game.token("Round marker", { layer })));
        await game.change(goblins[1], { layer: "gmlayer" });
        for (const turns of [1, 2, 3, 4]) {
          await pass(game);
          assert.deepEqual(ours(game), after(turns));
        }
        await pass(game);
        assert.deepEqual(ours(game), ["Declaring round 2 (Roundcall)"]);
      });
    }
  }

  test("!pot goes back one turn", async (t) => {
    const { game } = await orderedCrypt(t, service);
    await game.install(turnMarker(game.token("Round marker")));
    for (const command of ["!eot", "!eot", "!pot"]) await game.say(GM, command);
    assert.deepEqual(ours(game), after(1));
  });
});

test("after any mix of edits, the tracker shows the turn that the arrows have reached", async (t) => {
  const { game } = await orderedCrypt(t, service);
  const edits = [
    (rows, at) => rows.map((row, index) => (index === at ? { ...row, pr: "?" } : row)),
    (rows, at) => rows.filter((_, index) => index !== at),
    (rows, at) => [rows[at], ...rows],
    (rows) => rows.toSorted((a, b) => b.pr - a.pr),
  ];
  for (let turns = 0; turns <= 4; turns++) {
    for (const [edit, at, byScript] of edits.flatMap((edit) =>
      [0, 1, 2, 3].flatMap((at) => [false, true].map((byScript) => [edit, at, byScript])),
    )) {
      game.setTracker(edit(game.tracker, at), { byScript });
      await game.pause(1000);
      assert.deepEqual(game.turns, after(turns), `${edit} at ${at}`);
    }
    await game.arrow();
  }
});
