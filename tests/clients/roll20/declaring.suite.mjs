import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { crypt, Game, GM, orderedCrypt } from "./support/game.mjs";
import { service } from "./support/shared-service.mjs";

function declared(game, token) {
  return game.last.request.declarations.find(({ combatant }) => combatant === token);
}

function sent(game, token) {
  return game.last.request.combatants.find(({ id }) => id === token);
}

describe("declaring", () => {
  test("players click their own menus, and the GM clicks once", async (t) => {
    const { game, archer, wizard, lia, goblins, everyone } = crypt(t, service);
    await game.start(everyone);
    assert.match(game.heard(GM), /Waiting for Lia, Tor\./);
    assert.doesNotMatch(game.heard(archer), /Tor|Goblin/);

    await game.click(archer, "Shortbow");
    assert.match(game.heard(GM), /Lia: Shortbow\. Waiting for Tor\./);
    await game.click(archer, "+ Move");
    await game.click(wizard, "Fireball");
    assert.match(game.heard(GM), /Everyone has declared/);
    await game.click(GM, "Call the round");

    const dice = (owner) => game.last.gm.dice.filter((die) => die.owner === owner).map(({ sides }) => sides);
    assert.deepEqual(everyone.map(dice), [[4, 6], [12], [4], [4]]);
    assert.equal(declared(game, lia).actions[0].weapon, "Shortbow");
    assert.equal(sent(game, goblins[0]).monster, "Goblin");
    assert.deepEqual(game.last.gm.undeclared, []);
  });

  test("a player declares only for tokens that they control", async (t) => {
    const { game, archer, lia, tor, goblins, everyone } = crypt(t, service);
    await game.start(everyone);
    const before = JSON.stringify(game.state);
    for (const who of [tor, goblins[0], "1", "3", `${lia}+${tor}`, "-no-such-token", "99"]) {
      const reply = await game.hears(archer, () => game.say(archer, `!roundcall declare ${who} dodge`));
      assert.equal(reply, "You can do that only for tokens in the fight that you control.");
    }
    for (const command of [
      "resolve",
      "end",
      `set ${lia} dex 30`,
      "rules phased",
      "roster",
      "undo",
      "round",
    ]) {
      assert.equal(
        await game.hears(archer, () => game.say(archer, `!roundcall ${command}`)),
        "Only the GM can do that.",
      );
    }
    assert.equal(JSON.stringify(game.state), before);
  });

  test("one player runs several tokens, and several players one", async (t) => {
    const { game, archer, wizard, lia, tor } = crypt(t, service);
    const owl = game.token("Owl", { controlledby: archer });
    const cart = game.token("Cart", { controlledby: "all" });
    await game.start([lia, tor, owl, cart]);
    await game.click(archer, "Rapier");
    await game.click(archer, "Talons", { within: "Owl" });
    await game.click(wizard, "No action", { within: "Cart" });
    await game.click(GM, "Call the round");
    assert.deepEqual(game.last.gm.undeclared, [tor]);
    assert.deepEqual([sent(game, owl).kind, declared(game, cart).actions], ["player", []]);
  });

  test("a group shares its dice, and part of a band can do something else", async (t) => {
    const { game, goblins } = crypt(t, service);
    const third = game.token("Goblin 3");
    await game.start([...goblins, third]);
    await game.click(GM, "Group selected", { answers: ["Left flank"], selected: goblins });
    await game.say(GM, "!roundcall declare selected Dodge", { selected: [third] });
    await game.say(GM, "!roundcall resolve");
    assert.deepEqual(
      game.last.gm.dice.map(({ owner }) => owner),
      ["Left flank"],
    );
    assert.deepEqual(game.turns.slice(0, -1), ["Goblin 3", "Goblin 1"]);
  });

  test("last round can be repeated, and its buttons no longer count", async (t) => {
    const { game, archer, lia, tor } = await orderedCrypt(t, service);
    const old = game.href(archer, "Rapier");
    await game.say(GM, "!roundcall round");
    assert.match(await game.hears(archer, () => game.say(archer, old)), /is out of date.*Lia: round 2/s);
    await game.click(archer, "Same as last round: Shortbow");
    await game.click(GM, "Repeat last round");
    await game.click(GM, "Call the round");
    assert.deepEqual(
      [lia, tor].map((id) => game.last.gm.order.find(({ combatant }) => combatant === id).label),
      ["Shortbow", "Fireball"],
    );
    assert.deepEqual([game.last.gm.round, game.last.gm.undeclared], [2, []]);
  });

  test("a monster does not breathe again unless the GM says so", async (t) => {
    const game = new Game(t, service);
    await game.start([game.token("Young Red Dragon")]);
    await game.click(GM, "Change");
    await game.click(GM, "Fire Breath");
    await game.say(GM, "!roundcall resolve");
    assert.match(
      await game.hears(GM, () => game.say(GM, "!roundcall round")),
      /Young Red Dragon: Multiattack: Bite, 2 × Claw/,
    );
  });

  test("a bonus action can follow its trigger, and an action can be delayed", async (t) => {
    const { game, archer, lia } = await orderedCrypt(t, service, { resolve: false });
    await game.click(archer, "+ Bonus", { answers: ["Hide"] });
    await game.click(archer, "Details");
    await game.click(archer, "Comes right after", { answers: ["Shortbow"], within: "Hide" });
    await game.click(archer, "Delay to", { answers: ["Melee"], within: "Shortbow" });
    await game.say(GM, "!roundcall resolve");
    assert.deepEqual(game.turns.slice(0, 5), ["Goblin 1", "Goblin 2", "Lia", "Lia", "Tor"]);
    assert.equal(declared(game, lia).actions[1].follows, 0);
  });

  test("a monster, and only a monster, can split its turn", async (t) => {
    const { game, archer, lia } = crypt(t, service);
    await game.start([lia, game.token("Ancient Red Dragon")]);
    await game.click(archer, "Rapier");
    assert.doesNotMatch(
      await game.hears(archer, () => game.click(archer, "Details")),
      /Part of a split turn/,
    );
    await game.click(GM, "+ Move");
    await game.click(GM, "Details");
    await game.click(GM, "Part of a split turn", { answers: ["2"], within: "Claw" });
    await game.say(GM, "!roundcall resolve");
    assert.equal(game.turns.filter((name) => name === "Ancient Red Dragon").length, 2);
  });

  test("the monsters can be announced before the players choose", async (t) => {
    const { game, archer, everyone } = crypt(t, service);
    await game.start(everyone);
    await game.click(GM, "Rules");
    await game.click(GM, "Monsters' dice", { answers: ["Take the average"] });
    const told = await game.hears(archer, () => game.click(GM, "Announce monsters"));
    assert.match(told, /Goblins 1–2: Scimitar \(2\.5\)/);
    assert.deepEqual(game.tracker, []);
  });

  test("nobody waits for those who cannot act", async (t) => {
    const { game, archer, tor, everyone } = crypt(t, service);
    game.edit(tor, { statusmarkers: "Stunned::4821@2" });
    await game.start(everyone);
    assert.match(await game.hears(GM, () => game.click(archer, "Rapier")), /Everyone has declared/);
  });

  test("those who roll at the table type in a die or their total", async (t) => {
    const { game, archer, wizard, lia, tor, everyone } = crypt(t, service);
    await game.start(everyone);
    await game.click(archer, "Shortbow");
    await game.click(archer, "+ Move");
    assert.doesNotMatch(
      await game.hears(archer, () => game.click(archer, "Own dice")),
      /: \d/,
      "no face is shown",
    );
    const roll = (...answers) => game.click(archer, "Real dice", { answers });
    assert.match(await game.hears(archer, () => roll("5", "5")), /from 1 to 4/);
    await roll("4", "5");
    await game.click(wizard, "Fireball");
    await game.click(wizard, "Own dice");
    await game.click(wizard, "Real dice", { answers: ["12"] });
    await game.click(wizard, "Quarterstaff");
    await game.say(wizard, `!roundcall total ${tor} 7`);
    await game.click(GM, "Call the round");
    const scores = [lia, tor].map(
      (id) => game.last.gm.order.find((step) => step.combatant === id).initiative,
    );
    assert.deepEqual(scores, [9, 7]);
  });

  test("an action can be priced at another speed", async (t) => {
    const { game, archer, lia } = crypt(t, service);
    await game.start([lia]);
    await game.click(archer, "Shortbow");
    await game.click(archer, "Details");
    await game.click(archer, "Counts as", { answers: ["Slow"] });
    await game.click(GM, "Call the round");
    assert.equal(game.last.gm.dice[0].sides, 12);
  });

  test("tokens on the GM layer, which no selection can hold with the rest, are offered", async (t) => {
    const { game, archer, lia } = crypt(t, service);
    for (const name of ["Ghoul 1", "Ghoul 2"])
      game.token(name, { layer: "gmlayer", bar1_value: 22, bar1_max: 22 });
    game.token("Room 4", { layer: "gmlayer" });
    game.token("Lich", { layer: "gmlayer", _pageid: "-another-page" });
    await game.start([lia]);
    assert.doesNotMatch(game.heard(GM), /Lich/);
    await game.click(GM, "Add these 2");
    await game.click(GM, "Call the round");
    assert.deepEqual(game.last.gm.order.map(({ name }) => name).sort(), ["Ghoul 1", "Ghoul 2"]);
    assert.doesNotMatch(game.heard(archer), /Ghoul/);
  });

  test("typing mistakes are named", async (t) => {
    const { game, lia, everyone } = crypt(t, service);
    const reply = (text, extras) => game.hears(GM, () => game.say(GM, `!roundcall ${text}`, extras));
    assert.match(await reply("start"), /Select the tokens first/);
    assert.match(await reply("resolve"), /No fight is on/);
    await game.start(everyone);
    assert.match(await reply("constructor"), /no command "constructor"/);
    assert.match(await reply(`declare ${lia} lance of doom`), /no choice called "lance of doom"/);
    assert.match(await reply(`set ${lia} dex 3.7`), /Dex: type a whole number from 1 to 50/);
    assert.match(await reply("rules fast"), /one of: Action dice, Phased/);
    assert.match(await reply("start", { selected: everyone }), /A fight is already on/);
    assert.match(await reply(`DECLARE ${lia} Crossbow, Hand`), /Lia: Hand crossbow/i);
  });
});

describe("prefills", () => {
  test("the 2014 sheet, with its tiebreaker, advantage and numeric attributes", async (t) => {
    const game = new Game(t, service);
    const player = game.player("Player One");
    const scout = game.hero("Scout", player, {
      dexterity: 8,
      initiative_bonus: "-0.92",
      initiative_style: "{@{d20},@{d20}}kh1",
      constitution_save_bonus: 4,
      "repeating_traits_-Mt_name": "Alert",
      "repeating_attack_-Ma_atkname": "Moon Sickle of Woe +1",
      "repeating_attack_-Mb_atkname": "Katar",
      "repeating_attack_-Mb_itemid": "-MI",
      "repeating_inventory_-mi_itemproperties": "Finesse, Light",
    });
    await game.start([scout], "standard");
    assert.match(game.heard(GM), /Scout Edit player · 2014 sheet · Dex 8 · Con save 4 · Initiative bonus -1/);
    await game.say(player, `!roundcall declare ${scout} katar`);
    await game.say(player, `!roundcall also ${scout} moon sickle of woe +1`);
    await game.say(GM, "!roundcall resolve");
    const { monster, feats } = sent(game, scout);
    assert.deepEqual([monster, feats], [undefined, ["alert"]]);
    const [katar, sickle] = declared(game, scout).actions;
    assert.deepEqual([katar.weapon.properties.toSorted(), sickle.weapon], [["finesse", "light"], "Sickle"]);
    const faces = game.last.gm.dice.map(({ face }) => face);
    assert.deepEqual([faces.length, game.last.gm.order[0].initiative], [2, Math.max(...faces) - 1]);
  });

  test("an NPC sheet's formula text and gaps leave the SRD's figures alone", async (t) => {
    const game = new Game(t, service);
    const ogre = game.character("Ogre", { npc: "1", npc_con_save: "@{constitution_mod}", dexterity_mod: "" });
    const horror = game.character("Gloom Horror", {
      npc: 1,
      npc_type: "Huge aberration, unaligned",
      dexterity_mod: "2",
      "repeating_npcaction_-Ma_name": "Multiattack",
      "repeating_npcaction_-Mb_name": "Lash",
      "repeating_npcaction_-Mb_attack_flag": "on",
      "repeating_npcaction_-Mb_attack_range": "15 ft.",
    });
    const tokens = [game.token("Grunk", { represents: ogre }), game.token("", { represents: horror })];
    await game.start([...tokens, game.token("", { represents: "-deleted" })], "phased");
    assert.match(game.heard(GM), /Grunk Edit monster · SRD Ogre · 2014 sheet · Size large · Dex 8/);
    await game.say(GM, "!roundcall resolve");
    assert.deepEqual([sent(game, tokens[0]).saves, sent(game, tokens[1]).size], [undefined, "huge"]);
    assert.deepEqual([game.tracker[0].id, game.turns[2]], [tokens[1], "Grunk"], "reach strikes first");
  });

  test("a Huge NPC's blade is a weapon, and its claw is not", async (t) => {
    const game = new Game(t, service);
    const tokens = ["Soul Blade", "Claw"].map((attack) => {
      const sheet = {
        npc: 1,
        npc_type: "Huge fiend",
        "repeating_npcaction_-Ma_name": attack,
        "repeating_npcaction_-Ma_attack_flag": "on",
      };
      return game.token(attack, { represents: game.character(`Wielder of ${attack}`, sheet) });
    });
    await game.start(tokens, "phased");
    await game.say(GM, "!roundcall resolve");
    const reasons = Object.fromEntries(game.last.gm.order.map(({ name, rationale }) => [name, rationale]));
    assert.match(reasons["Soul Blade"], /ordinary weapon/);
    assert.match(reasons.Claw, /natural/i);
  });

  test("the 2024 sheet, in sandboxes that read it, answer 0, throw, hang or lack the function", async (t) => {
    const items = {
      dexterity: 18,
      initiative_bonus: 7,
      constitution_save_mod: 0,
      constitution_save_bonus: 5,
      npc: 0,
    };
    const readers = [
      async (_, name) => items[name],
      async () => 0,
      () => assert.fail(),
      () => new Promise(() => {}),
      undefined,
    ];
    const rosters = [];
    for (const sheetItem of readers) {
      const game = new Game(t, service, { sheetItem });
      const represents = game.character(
        "Mira",
        {},
        { charactersheetname: "dnd2024byroll20", controlledby: game.player("P") },
      );
      await game.say(GM, "!roundcall rules standard");
      await game.say(GM, "!roundcall start", { selected: [game.token("Mira", { represents })] });
      game.wait(3000);
      await game.settle();
      rosters.push(/player · (.*?) Add selected/.exec(game.heard(GM))[1]);
    }
    const unreadable = "2024 sheet unreadable: enter its statistics with Edit";
    assert.deepEqual(rosters, [
      "2024 sheet · Dex 18 · Con save 5 · Initiative bonus 7",
      ...Array(4).fill(unreadable),
    ]);
  });

  test("the GM's override wins, lasts to the next fight, and can be taken back", async (t) => {
    const { game, lia } = crypt(t, service);
    const dexterity = async () => {
      await game.say(GM, "!roundcall resolve");
      return sent(game, lia).abilities.dex;
    };
    await game.start([lia]);
    await game.click(GM, "Edit");
    await game.click(GM, "Dex: 16", { answers: [" +20 "] });
    assert.equal(await dexterity(), 20);
    await game.say(GM, "!roundcall end");
    await game.start([lia]);
    assert.equal(await dexterity(), 20);
    await game.click(GM, "Edit");
    await game.click(GM, "Dex: 20", { answers: [""] });
    await game.say(GM, "!roundcall undo");
    assert.equal(await dexterity(), 16);
  });

  test("the GM can say which SRD monster a token is", async (t) => {
    const game = new Game(t, service);
    const boss = game.token("Old Snaggle");
    await game.start([boss]);
    const naming = (name) => game.hears(GM, () => game.say(GM, `!roundcall set ${boss} monster ${name}`));
    assert.match(await naming("trol"), /no monster called "trol"/);
    assert.match(await naming("troll"), /SRD Troll.*Old Snaggle: Multiattack: Bite, 2 × Claw/s);
  });

  test("thirty tokens keep their own bonuses, though their names repeat", async (t) => {
    const game = new Game(t, service);
    const names = ["Гоблин", "小鬼", "عفريت", "Guard", "Wyrm 🐉", "Guard"];
    const tokens = Array.from({ length: 30 }, (_, n) =>
      game.token(names[n % 6], {
        represents: game.character(names[n % 6], { npc: "1", initiative_bonus: n }),
      }),
    );
    await game.start(tokens, "standard");
    await game.say(GM, "!roundcall option fixed_scores yes");
    await game.click(GM, "Call the round");
    assert.deepEqual(
      game.tracker.slice(0, 30).map(({ id }) => id),
      tokens.toReversed(),
    );
    for (const name of names) assert.ok(game.heard("-anyone").includes(`. ${name}: `), name);
  });
});
