// The service keeps the books that sheets and token bars do not, and is corrected by those that they do.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { playScriptedFight, SCRIPT } from "../../support/scripted-fight.mjs";
import { crypt, Game, GM, orderedCrypt } from "./support/game.mjs";
import { service } from "./support/shared-service.mjs";

const creature = (game, token) => game.last.gm.creatures.find(({ id }) => id === token);

test("the scripted fight, through chat commands and token bars", async (t) => {
  const game = new Game(t, service);
  const player = game.player("Player One");
  const spells = {
    "repeating_spell-1_-Ma_spellname": "Sleep",
    "repeating_spell-cantrip_-Mb_spellname": "Fire Bolt",
  };
  const ids = {};
  const place = ({ name, kind, hp }) => {
    const represents = kind === "player" ? game.character(name, spells, { controlledby: player }) : "";
    ids[name] = game.token(name, { represents, bar1_value: hp.current, bar1_max: hp.max });
    return ids[name];
  };
  const command = (verb, name, rest = "") => game.say(GM, `!roundcall ${verb} ${ids[name]} ${rest}`);
  const declare = async (name, actions) => {
    for (const [index, { weapon, spell, type }] of actions.entries())
      await command(index ? "also" : "declare", name, weapon ?? spell ?? type);
  };
  const change = (name, actions) => declare(name, actions).then(() => command("confirm", name));
  const moveBar = (name, by) =>
    game.change(ids[name], { bar1_value: game.read(ids[name], "bar1_value") + by });

  await game.start(SCRIPT.combatants.map(place), SCRIPT.ruleset);
  for (const { name, initiative } of SCRIPT.combatants)
    await command("set", name, `initiative ${initiative}`);
  game.run("var observed; Roundcall.observe((round) => { observed = round; })");
  const observed = () => JSON.parse(game.run("JSON.stringify(observed)"));
  await playScriptedFight({
    declare,
    change,
    call: () => game.say(GM, "!roundcall resolve"),
    steps: () => observed().order,
    pass: () => game.arrow(),
    damage: (name, amount) => moveBar(name, -amount),
    heal: moveBar,
    save: (_name, total) => game.click(player, "Record", { answers: [total] }),
    condition: (name, added) => game.change(ids[name], { statusmarkers: added.join() }),
    join: async (combatant, actions) => {
      await game.say(GM, "!roundcall add", { selected: [place(combatant)] });
      await command("set", combatant.name, `initiative ${combatant.initiative}`);
      await change(combatant.name, actions);
    },
    hp: (name) => observed().creatures.find(({ id }) => id === ids[name]).hp.current,
    nextRound: () => game.say(GM, "!roundcall round"),
  });
});

describe("hit points", () => {
  test("a bar raised from 0 wakes its hero, who can act again; the sheet keeps the death saves", async (t) => {
    const { game, archer, lia } = await orderedCrypt(t, service);
    await game.change(lia, { bar1_value: "0" });
    assert.equal(creature(game, lia).can_act, false);
    await game.change(lia, { bar1_value: "25" });
    assert.deepEqual(creature(game, lia).hp, { current: 20, max: 20, temp: 5 });
    await game.say(archer, `!roundcall declare ${lia}`);
    await game.click(archer, "Rapier");
    await game.click(archer, "Confirm");
    assert.ok(game.turns.slice(0, 4).includes("Lia"));
    await game.change(lia, { bar1_value: "0" });
    await game.say(GM, "!roundcall round");
    await game.say(GM, "!roundcall resolve");
    assert.doesNotMatch(game.heard(archer), /Record/);
  });

  test("a monster whose bar was lowered by mistake comes back", async (t) => {
    const { game, goblins } = await orderedCrypt(t, service);
    await game.change(goblins[0], { bar1_value: "0" });
    await game.say(GM, "!roundcall undo");
    await game.change(goblins[0], { bar1_value: "7" });
    assert.equal(game.turns[1], "Goblin 1");
    await game.change(goblins[1], { bar1_value: "0" });
    await game.say(GM, "!roundcall round");
    await game.change(goblins[1], { bar1_value: "3" });
    assert.deepEqual(
      goblins.map((id) => [creature(game, id).hp.current, creature(game, id).can_act]),
      [
        [7, true],
        [3, true],
      ],
    );
  });

  test("a hero with no sheet is asked for death saves", async (t) => {
    const { game, archer } = crypt(t, service);
    const owl = game.token("Pip", { controlledby: archer, bar1_value: "0", bar1_max: "9" });
    await game.start([owl], "standard");
    await game.click(GM, "Call the round");
    await game.click(archer, "Record", { answers: ["1"] });
    assert.deepEqual(creature(game, owl).death_saves, { successes: 0, failures: 2 });
  });
});

describe("concentration", () => {
  async function holding(t, script) {
    const { game, wizard, goblins } = crypt(t, service);
    if (script) await game.install(script);
    const caster = game.hero("Mira", wizard, { "repeating_spell-2_-Ma_spellname": "Hold Person" });
    await game.start([caster, goblins[0]], "standard");
    await game.say(GM, `!roundcall set ${caster} initiative 30`);
    await game.say(wizard, `!roundcall declare ${caster} hold person`);
    await game.click(GM, "Call the round");
    return { game, wizard, caster, goblin: goblins[0] };
  }

  test("that a wound breaks ends its effect and that effect's condition", async (t) => {
    const { game, wizard, caster, goblin } = await holding(t);
    await game.startEffect(GM, goblin, "Hold Person", ["Rounds", "10"], ["Paralyzed"], ["Who conc", "Mira"]);
    await game.arrow();
    assert.deepEqual(creature(game, goblin).conditions, ["paralyzed"]);
    await game.change(caster, { bar1_value: "12" });
    const told = await game.hears(wizard, () => game.click(wizard, "Record", { answers: ["9"] }));
    assert.match(told, /Hold Person on Goblin 1 has ended/);
    assert.deepEqual(creature(game, goblin).conditions, []);
  });

  test("is asked about once: by the Concentration script, if the game has it", async (t) => {
    for (const [script, asks] of [
      ["", 1],
      ["var Concentration = {};", 0],
    ]) {
      const { game, wizard, caster } = await holding(t, script);
      await game.arrow();
      await game.change(caster, { bar1_value: "12" });
      await game.arrow();
      assert.equal(game.heard(wizard).split("Record").length - 1, asks);
    }
  });

  test("an effect ends with a turn, or by hand", async (t) => {
    const { game, goblin } = await holding(t);
    await game.startEffect(GM, goblin, "Mocked", ["Lasts", "Until a turn ends"], ["Whose turn", "Goblin 1"]);
    await game.startEffect(GM, goblin, "Hunter's Mark", ["Rounds", "3"]);
    await game.arrow();
    assert.match(await game.hears(GM, () => game.arrow()), /Mocked on Goblin 1 has ended/);
    await game.say(GM, `!roundcall options ${goblin}`);
    await game.click(GM, "End Hunter's Mark");
    assert.deepEqual(game.last.gm.effects, []);
  });
});

describe("a boss", () => {
  async function lair(t) {
    const { game, archer, wizard, lia, tor } = crypt(t, service);
    const dragon = game.token("Adult Red Dragon");
    await game.start([lia, tor, dragon], "phased");
    await game.click(archer, "Shortbow");
    await game.click(wizard, "Fireball");
    const left = (name) => creature(game, dragon).uses.find((use) => use.name.startsWith(name)).left;
    return { game, archer, dragon, left };
  }

  test("is offered its legendary actions after a hero's turn, and they are counted", async (t) => {
    const { game, archer, dragon, left } = await lair(t);
    await game.click(GM, "Call the round");
    await game.click(archer, "Done");
    await game.click(GM, "Wing Attack");
    assert.equal(left("Legendary actions"), 1);
    await game.say(GM, `!roundcall options ${dragon}`);
    const told = await game.hears(GM, () => game.click(GM, "Spend Legendary resistance"));
    assert.match(told, /Legendary resistance 2\/3/);
    assert.doesNotMatch(game.heard(archer), /resistance|\d\/3/);
  });

  test("has its breath marked as used up until the die brings it back", async (t) => {
    const { game, dragon, left } = await lair(t);
    const faces = [];
    while (!faces.some((face) => face < 5) || !faces.some((face) => face >= 5)) {
      if (left("Fire Breath")) await game.say(GM, `!roundcall declare ${dragon} fire breath`);
      await game.say(GM, "!roundcall resolve");
      await game.say(GM, "!roundcall round");
      faces.push(game.last.gm.dice.find(({ name }) => name.includes("recharge")).face);
      const menu = await game.hears(GM, () => game.say(GM, `!roundcall declare ${dragon}`));
      assert.equal(/Fire Breath[^.]*?used up/.test(menu), faces.at(-1) < 5, menu);
    }
  });
});

test("a reaction is offered until it is taken", async (t) => {
  const { game, archer } = await orderedCrypt(t, service);
  await game.arrow();
  await game.say(archer, "!roundcall");
  assert.match(
    await game.hears(GM, () => game.click(archer, "Act now", { answers: ["Rapier", "A reaction"] })),
    /Lia: Rapier/,
  );
  assert.doesNotMatch(await game.hears(archer, () => game.say(archer, "!roundcall")), /Opportunity attack/);
  assert.equal(game.turns[0], "Goblin 1");
});

test("a mount goes right after its rider", async (t) => {
  const { game, lia, everyone } = crypt(t, service);
  const horse = game.token("Warhorse");
  await game.start([...everyone, horse], "standard");
  await game.say(GM, `!roundcall set ${horse} acts_with lia`);
  await game.click(GM, "Call the round");
  assert.equal(game.turns[game.turns.indexOf("Lia") + 1], "Warhorse");
  await game.say(GM, `!roundcall remove ${lia}`);
  await game.say(GM, "!roundcall round");
  assert.deepEqual([game.turns.includes("Warhorse"), game.last.gm.round], [true, 2]);
});

test("a mount whose rider is removed while the table declares has a turn of its own", async (t) => {
  const { game, lia, everyone } = crypt(t, service);
  const horse = game.token("Warhorse");
  await game.start([...everyone, horse], "standard");
  await game.say(GM, `!roundcall set ${horse} acts_with lia`);
  await game.say(GM, `!roundcall remove ${lia}`);
  await game.click(GM, "Call the round");
  assert.deepEqual([game.turns.includes("Warhorse"), game.last.gm.warnings], [true, []]);
});

test("a condition that healing has ended is given again, not taken off", async (t) => {
  const { game, lia } = await orderedCrypt(t, service);
  await game.change(lia, { bar1_value: "0" });
  await game.say(GM, "!roundcall round");
  await game.change(lia, { bar1_value: "5" });
  await game.say(GM, `!roundcall condition ${lia} unconscious`);
  assert.deepEqual(creature(game, lia).conditions, ["unconscious"]);
});

test("a token is removed and brought back, and a figure corrected, in mid-round", async (t) => {
  const { game, wizard, tor, goblins } = await orderedCrypt(t, service);
  await game.say(GM, `!roundcall remove ${goblins[0]}`);
  assert.deepEqual(game.turns.slice(0, 2), ["Lia", "Goblin 2"]);
  await game.say(GM, "!roundcall add", { selected: [goblins[0]] });
  assert.deepEqual(game.turns.slice(0, 2), ["Lia", "Goblin 1"]);
  await game.say(GM, `!roundcall set ${tor} con_save 7`);
  assert.match(await game.hears(wizard, () => game.change(tor, { bar1_value: "15" })), /save at \+7/);
});
