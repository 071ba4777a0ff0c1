// What tables do with Roll20's own controls is taken up, or answered in words.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { crypt, Game, GM, orderedCrypt } from "./support/game.mjs";
import { service } from "./support/shared-service.mjs";

const END = "End of round 1 (Roundcall)";
const ORDER = ["Lia", "Goblin 1", "Goblin 2", "Tor", END];
const scoreOf = (game, token) => game.last.gm.order.find(({ combatant }) => combatant === token).initiative;

describe("a reinforcement in the tracker", () => {
  test("is offered once, and Add gives it a turn at its roll", async (t) => {
    const { game, archer, everyone } = crypt(t, service);
    await game.start(everyone, "standard");
    await game.click(GM, "Call the round");
    const ogre = game.token("Ogre");
    assert.match(await game.hears(GM, () => game.rollInitiative(ogre, -3)), /Ogre .*not in the fight/);
    assert.doesNotMatch(await game.hears(GM, () => game.arrow()), /not in the fight/);
    assert.doesNotMatch(game.heard(archer), /Ogre/);
    await game.click(GM, "Add Ogre");
    assert.deepEqual([game.turns[game.turns.indexOf(END) - 1], scoreOf(game, ogre)], ["Ogre", -3]);
  });

  test("is offered when another script rolls for it, or when it was removed before", async (t) => {
    const { game, goblins } = await orderedCrypt(t, service);
    const wolf = game.token("Wolf", { bar1_value: 11, bar1_max: 11 });
    game.setTracker([...game.tracker, { id: wolf, pr: 12, custom: "" }], { byScript: true });
    assert.match(await game.hears(GM, () => game.pause(1000)), /Wolf .*not in the fight/);
    await game.say(GM, `!roundcall remove ${goblins[0]}`);
    assert.match(await game.hears(GM, () => game.addTurn(goblins[0])), /Goblin 1 .*not in the fight/);
  });
});

describe("a roll into the tracker", () => {
  test("is the score, whether it comes before the start, before the order or before the first turn ends", async (t) => {
    const { game, wizard, lia, tor, goblins, everyone } = crypt(t, service);
    await game.rollInitiative(lia, "23.16");
    await game.start(everyone, "standard");
    assert.match(await game.hears(wizard, () => game.rollInitiative(tor, 31)), /Tor.*31/);
    await game.click(GM, "Call the round");
    await game.rollInitiative(goblins[1], 27);
    assert.deepEqual(game.turns.slice(0, 3), ["Tor", "Goblin 2", "Lia"]);
    await game.say(GM, `!roundcall set ${goblins[0]} initiative 40`);
    assert.equal(game.turns[0], "Goblin 1");
    await game.say(GM, "!roundcall round");
    assert.deepEqual(
      [tor, goblins[1], lia].map((id) => scoreOf(game, id)),
      [31, 27, 23],
    );
  });

  test("counts from the next round once turns have been taken, and says so", async (t) => {
    const { game, wizard, tor, everyone } = crypt(t, service);
    await game.start(everyone, "standard");
    await game.click(GM, "Call the round");
    await game.arrow();
    const before = game.turns;
    assert.match(await game.hears(wizard, () => game.rollInitiative(tor, 40)), /Tor.*40.*next round/);
    assert.deepEqual(game.turns, before);
    await game.say(GM, "!roundcall round");
    assert.deepEqual([game.turns[0], scoreOf(game, tor)], ["Tor", 40]);
  });

  test("is answered where the rule set reads none", async (t) => {
    const { game, archer, lia } = crypt(t, service);
    await game.start([lia], "action_dice");
    assert.match(await game.hears(archer, () => game.rollInitiative(lia, 23)), /Action dice .*not use/);
  });
});

describe("the red cross", () => {
  test("set by mistake and taken back gives the step back", async (t) => {
    const { game, goblins } = await orderedCrypt(t, service);
    await game.change(goblins[0], { statusmarkers: "dead" });
    await game.change(goblins[0], { statusmarkers: "" });
    assert.deepEqual(game.turns, ORDER);
  });

  test("on a downed hero changes nothing, while it is on or after they are healed", async (t) => {
    const seen = [];
    for (const statusmarkers of ["", "dead"]) {
      const { game, tor } = await orderedCrypt(t, service);
      const turns = [];
      for (const edit of [
        { bar1_value: "0" },
        { statusmarkers },
        { bar1_value: "6" },
        { statusmarkers: "" },
      ]) {
        await game.change(tor, edit);
        turns.push(game.turns);
      }
      seen.push(turns);
    }
    assert.deepEqual(seen[1], seen[0]);
  });

  test("on a downed hero offers their death", async (t) => {
    const { game, tor } = await orderedCrypt(t, service);
    await game.change(tor, { bar1_value: "0", statusmarkers: "dead" });
    await game.click(GM, "Tor is dead");
    assert.ok(!game.turns.includes("Tor"));
  });
});

describe("the tracker's controls", () => {
  test("closing it offers to end the fight, and it stays closed", async (t) => {
    const { game, lia, goblins } = await orderedCrypt(t, service);
    for (const goblin of goblins) await game.change(goblin, { bar1_value: "0" });
    assert.match(await game.hears(GM, () => game.closeTracker()), /End the fight/);
    await game.change(lia, { bar1_value: "3" });
    assert.equal(game.isTrackerOpen, false);
    await game.click(GM, "End the fight", { answers: ["Yes"] });
    assert.deepEqual(game.tracker, []);
  });

  test("the back arrow after a wound takes back the pass, and keeps the wound", async (t) => {
    const { game, goblins } = await orderedCrypt(t, service);
    await game.arrow();
    await game.change(goblins[1], { bar1_value: "3" });
    await game.backArrow();
    assert.deepEqual(game.turns, ORDER);
    assert.equal(game.last.gm.creatures.find(({ id }) => id === goblins[1]).hp.current, 3);
  });

  const UNDONE = {
    "the back arrow on the first turn": [(game) => game.backArrow(), /first turn/],
    "a sort": [(game) => game.editTracker((rows) => rows.toSorted((a, b) => b.pr - a.pr)), /Drag a row/],
    "a deleted row": [
      (game) => game.editTracker((rows) => rows.slice(1)),
      /Lia is still in the fight.*Remove/,
    ],
    "a second turn": [(game) => game.addTurn(game.tracker[0].id), /Lia is in the fight already/],
    "a number that is no score": [(game) => game.rollInitiative(game.tracker[0].id, "?"), /Drag a row/],
  };
  for (const [name, [act, words]] of Object.entries(UNDONE)) {
    test(`${name} is answered`, async (t) => {
      const { game } = await orderedCrypt(t, service);
      assert.match(await game.hears(GM, () => act(game)), words);
      assert.deepEqual(game.turns, ORDER);
    });
  }

  test("a custom row is told that it gets no turn", async (t) => {
    const { game } = await orderedCrypt(t, service);
    const add = () => game.editTracker((rows) => [...rows, { id: "-1", pr: 20, custom: "Trap" }]);
    assert.match(await game.hears(GM, add), /Trap.*no turn/);
  });

  test("the arrow while the table declares is answered", async (t) => {
    const { game } = await orderedCrypt(t, service);
    await game.editTracker((rows) => [...rows, { id: "-1", pr: 20, custom: "Trap" }]);
    await game.say(GM, "!roundcall round");
    assert.match(await game.hears(GM, () => game.arrow()), /not been called.*Call the round/);
    assert.equal(game.turns[0], "Declaring round 2 (Roundcall)");
  });
});

describe("sheets and tokens", () => {
  const sheet2024 = (game, name, controlledby = "") =>
    game.token(name, {
      represents: game.character(name, {}, { charactersheetname: "dnd2024byroll20", controlledby }),
    });

  test("a 2024 sheet plays 2024 with no setting touched, unless the GM chooses", async (t) => {
    const game = new Game(t, service, { sheetItem: async () => 12 });
    const ogre = game.token("Ogre", { represents: game.character("Ogre", { npc: "1" }) });
    const tokens = [ogre, sheet2024(game, "Mira", game.player("Player One"))];
    // SRD 5.1 gives an ogre 59 hit points, and SRD 5.2 gives it 68.
    const played = () => [game.last.request.options.edition, game.last.gm.creatures[0].hp.max];
    await game.start(tokens, "standard");
    assert.deepEqual(played(), ["2024", 68]);
    await game.say(GM, "!roundcall edition 2014");
    await game.say(GM, "!roundcall end");
    await game.start(tokens);
    assert.deepEqual(played(), ["2014", 59]);
  });

  test("an unreadable 2024 sheet names the sandbox only where that is the cause", async (t) => {
    const rosters = [];
    for (const sandboxVersion of ["1.0", "1.5"]) {
      const game = new Game(t, service, { sheetItem: async () => 0, sandboxVersion });
      await game.start([sheet2024(game, "Mira")]);
      rosters.push(game.heard(GM));
    }
    assert.match(rosters[0], /unreadable.*sandbox 1\.5/);
    assert.doesNotMatch(rosters[1], /sandbox/);
  });

  test("only prepared spells are offered, unless none is; a list that is cut short says so", async (t) => {
    const game = new Game(t, service);
    const book = Object.fromEntries(
      Array.from({ length: 120 }, (_, n) => [`repeating_spell-1_-M${n}_spellname`, `Charm ${n}`]),
    );
    const [wizard, sorcerer] = [game.player("Player One"), game.player("Player Two")];
    const prepared = {
      ...book,
      "repeating_spell-1_-M0_spellprepared": "0",
      "repeating_spell-cantrip_-Ma_spellname": "Fire Bolt",
      "repeating_spell-5_-Mb_spellname": "Cone of Cold",
      "repeating_spell-5_-Mb_spellprepared": "1",
    };
    await game.start([game.hero("Tor", wizard, prepared), game.hero("Zed", sorcerer, book)]);
    assert.match(game.heard(wizard), /Fire Bolt.*Cone of Cold/);
    assert.doesNotMatch(game.seenBy(wizard).join(), /Charm/);
    assert.match(game.heard(sorcerer), /Charm 0/);
    assert.match(game.heard(GM), /Zed .*only the first \d+ spells/);
  });

  test("a nameplate that is switched off hides the name, although players have See", async (t) => {
    const { game, archer } = crypt(t, service);
    await game.start([game.token("Doppelganger", { showname: false })]);
    await game.click(GM, "Call the round");
    assert.match(game.heard(archer), /Unknown creature/);
    assert.doesNotMatch(game.heard(archer), /Doppelganger/);
  });

  test("a token that is made to stand for another character has that one's attacks, and then its own again", async (t) => {
    const { game, archer, lia } = await orderedCrypt(t, service, { resolve: false });
    const own = game.read(lia, "represents");
    const menu = async (represents) => {
      await game.change(lia, { represents });
      return game.hears(archer, () => game.say(archer, "!roundcall"));
    };
    const bear = game.character("Brown Bear", { npc: "1" }, { controlledby: archer });
    assert.match(await menu(bear), /^(?!.*Rapier).*Claws/);
    assert.match(await menu(own), /^(?!.*Claws).*Rapier/);
  });

  test("exhaustion and the GM's modifier count on top of a sheet's bonus", async (t) => {
    const { game, lia } = crypt(t, service);
    await game.say(GM, "!roundcall edition 2024");
    await game.start([lia], "standard");
    await game.say(GM, `!roundcall set ${lia} exhaustion 2`);
    await game.say(GM, `!roundcall set ${lia} modifier 10`);
    await game.click(GM, "Call the round");
    assert.equal(scoreOf(game, lia), game.last.gm.dice[0].face + 3 - 4 + 10);
  });
});

describe("slips", () => {
  test("a rule set's name or a typo is read even as the game's first command", async (t) => {
    const [named, mistyped] = [new Game(t, service), new Game(t, service)];
    await named.say(GM, "!roundcall rules Standard 5e");
    assert.equal(named.state.Roundcall.ruleset, "standard");
    await mistyped.say(GM, "!roundcall rules standrd");
    assert.match(mistyped.heard(GM), /The rule set is one of: .*Standard 5e/);
  });

  test("a name in place of a token, and a total before a declaration, are told what to do", async (t) => {
    const { game, lia, everyone } = crypt(t, service);
    await game.start(everyone, "action_dice");
    const answerTo = (command) => game.hears(GM, () => game.say(GM, command));
    assert.match(await answerTo("!roundcall remove Goblin 1"), /Select the token/);
    assert.match(await answerTo(`!roundcall total ${lia} 4`), /Declare first/);
  });

  for (const resolve of [false, true]) {
    test(`a token that was removed ${resolve ? "in mid-round" : "while declaring"} can be brought back`, async (t) => {
      const { game, goblins } = await orderedCrypt(t, service, { resolve });
      await game.say(GM, `!roundcall remove ${goblins[0]}`);
      await game.click(GM, "Bring back");
      if (!resolve) await game.click(GM, "Call the round");
      assert.deepEqual(game.turns, ORDER);
    });
  }

  test("a turn that is taken back is announced as it was the first time", async (t) => {
    const { game, archer } = await orderedCrypt(t, service);
    const first = await game.hears(archer, () => game.arrow());
    await game.arrow();
    assert.equal(await game.hears(archer, () => game.backArrow()), first);
  });

  test("a boss's turns are confirmed, and its regeneration is named once", async (t) => {
    const game = new Game(t, service);
    const troll = game.token("Troll", { bar1_value: "50", bar1_max: "84" });
    await game.start([troll], "standard");
    await game.say(GM, `!roundcall options ${troll} all`);
    const told = await game.hears(GM, () => game.click(GM, "Turns each round", { answers: ["2"] }));
    assert.match(told, /2 turns each round/);
    await game.click(GM, "Call the round");
    assert.match(game.heard(GM), /^Regeneration Troll regains 10/m);
  });
});

describe("small frames", () => {
  const isSmall = (game) => game.carried.at(-1).message.small;

  test("are not kept because one answer was slow", async (t) => {
    const { game } = await orderedCrypt(t, service, { resolve: false });
    game.relayIsOn = false;
    await game.click(GM, "Call the round");
    await game.pause(8000);
    game.relayIsOn = true;
    await game.say(GM, "!roundcall round");
    await game.say(GM, "!roundcall round");
    assert.equal(isSmall(game), false);
  });

  test("are kept after a cut frame, for that fight", async (t) => {
    const { game, everyone } = await orderedCrypt(t, service, { resolve: false });
    game.longestCommand = 1024;
    await game.click(GM, "Call the round");
    game.longestCommand = Infinity;
    await game.say(GM, "!roundcall round");
    assert.equal(isSmall(game), true);
    await game.say(GM, "!roundcall end");
    await game.start(everyone);
    assert.equal(isSmall(game), false);
  });
});
