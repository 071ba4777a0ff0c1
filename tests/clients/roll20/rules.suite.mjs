import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { orderRows } from "../../../clients/js/views/rows.js";
import { SMALL_FRAME_SIZE, toFrames } from "../../../clients/roll20/frames.js";
import { crypt, Game, GM, orderedCrypt } from "./support/game.mjs";
import { service } from "./support/shared-service.mjs";

describe("one fight under every rule set", () => {
  test("two rounds each, from the buttons that /v1/rulesets gives", async (t) => {
    const rulesets = await service.rulesets();
    assert.ok(rulesets.length >= 10);
    const { game, archer, wizard, lia, tor, goblins, everyone } = crypt(t, service);
    await game.start(everyone);
    let round = 0;
    for (const rules of rulesets) {
      // A combatant has a field called `side`.
      if (rules.id !== "side") assert.doesNotMatch(service.script, new RegExp(`\\b${rules.id}\\b`));
      await game.say(GM, `!roundcall rules ${rules.name}`);
      const figure = (type) =>
        rules.asks.some((ask) => ask.action === type && ask.required && ask.field !== "level") ? ["3"] : [];
      for (const player of [archer, wizard]) await game.say(player, "!roundcall");
      await game.click(archer, "Shortbow", { answers: figure("attack") });
      await game.click(wizard, "Fireball", { answers: figure("spell") });
      await game.say(GM, "!roundcall declare selected", { selected: goblins });
      await game.click(GM, "Scimitar", { answers: figure("attack") });

      for (const again of [false, true]) {
        if (again) await game.say(GM, `!roundcall repeat ${everyone.join("+")}`);
        await game.click(GM, "Call the round");
        const { gm } = game.last;
        const warnings = gm.warnings.filter(({ pointer }) => again || !pointer.startsWith("/carry"));
        assert.deepEqual([gm.ruleset, gm.round, warnings], [rules.id, ++round, []]);
        assert.deepEqual(
          game.tracker.map(({ id }) => id).filter((id) => id !== "-1"),
          orderRows(gm).map(({ step }) => step.combatant),
        );
        assert.deepEqual(
          new Set(gm.order.map(({ combatant }) => combatant)),
          new Set([lia, tor, ...goblins]),
        );

        const since = game.messages.length;
        await game.say(archer, `!roundcall options ${lia}`);
        const labels = game.buttons(archer, since).map(({ label }) => label);
        const allows = gm.order.find(({ combatant }) => combatant === lia).allows;
        assert.deepEqual(
          [/^(Change|Declare an) action/, /^Delay/, /^Ready…/].map((label) =>
            labels.some((each) => label.test(each)),
          ),
          [allows.change, allows.delays.length > 0, allows.ready],
          rules.id,
        );
        for (const _ of orderRows(gm)) {
          if (game.turns[0].startsWith("Who goes next")) await game.arrow();
          await (rules.picks === "none" ? game.click(GM, "Done") : game.arrow());
        }
        assert.match(game.turns[0], /^End of round/);
        await game.click(GM, rules.needs_declarations ? "Next round" : "Next round, declaring first");
      }
    }
  });

  test("every option can be set from its button", async (t) => {
    const rulesets = await service.rulesets();
    const game = new Game(t, service);
    await game.start([game.token("Wolf")]);
    const firstWords = ({ label }) => label.match(/^[\w /-]+/)[0].trim();
    for (const { id, options } of rulesets) {
      await game.say(GM, `!roundcall rules ${id}`);
      const wanted = {};
      for (const { name, label, type, choices, default: usual } of options) {
        const other = choices.find(({ value }) => value !== usual);
        const [answers, value] = {
          boolean: () => [[usual ? "No" : "Yes"], !usual],
          choice: () => [[firstWords(other)], other.value],
          dice: () => [[firstWords(other), "d20"], { ...usual, [other.value]: 20 }],
        }[type]();
        await game.click(GM, label, { answers });
        wanted[name] = value;
      }
      await game.say(GM, "!roundcall announce");
      assert.deepEqual([game.last.request.ruleset, game.last.request.options], [id, wanted]);
    }
  });

  test("where nothing is declared, the next round takes one click", async (t) => {
    const { game, archer, everyone } = crypt(t, service);
    await game.start(everyone, "standard");
    assert.equal(game.heard(archer), "");
    await game.click(GM, "Call the round");
    const first = game.turns.slice(0, -1);
    for (let turn = 0; turn <= first.length; turn++) await game.arrow();
    assert.deepEqual(game.turns, [...first, "End of round 2 (Roundcall)"]);
  });

  test("a figure is not asked for where the rule set calls it needless", async (t) => {
    const game = new Game(t, service);
    await game.start([game.token("Drow")], "adnd2e");
    await game.click(GM, "Declare");
    assert.match(game.href(GM, "Shortsword"), /\?\{Weapon speed factor/);
    assert.doesNotMatch(await game.hears(GM, () => game.click(GM, "Darkness")), /Casting time/);
    const claws = () => game.click(GM, "+ Action", { answers: ["Natural weapon"] });
    assert.doesNotMatch(await game.hears(GM, claws), /speed factor/);
    await game.say(GM, "!roundcall resolve");
    assert.equal(game.turns[0], "Drow");
  });

  test("a missing figure is asked of the one who declared", async (t) => {
    const { game, archer, lia } = crypt(t, service);
    await game.start([lia], "adnd2e");
    await game.say(archer, `!roundcall declare ${lia} rapier`);
    assert.match(await game.hears(GM, () => game.say(GM, "!roundcall resolve")), /not called Lia: .*speed/is);
    await game.click(archer, "Weapon speed factor", { answers: ["4"] });
    await game.click(GM, "Call the round");
    assert.equal(game.last.gm.order[0].initiative, game.last.gm.dice[0].face + 4);
  });
});

describe("the edition", () => {
  for (const command of ["edition 2024", "option edition 2024"]) {
    test(`"${command}" chooses the rules and the SRD, under every rule set`, async (t) => {
      const game = new Game(t, service);
      await game.start([game.token("Ogre")], "standard");
      await game.say(GM, `!roundcall ${command}`);
      await game.say(GM, "!roundcall rules phased");
      const { srd, options } = game.last.request;
      assert.deepEqual([srd, options.edition, game.last.gm.warnings], ["5.2", "2024", []]);
      // SRD 5.1 gives an ogre 59 hit points, and SRD 5.2 gives it 68.
      assert.equal(game.last.gm.creatures[0].hp.max, 68);
      assert.match(await game.hears(GM, () => game.say(GM, "!roundcall settings")), /Edition: 2024/);
    });
  }
});

describe("house rules", () => {
  const RULES = {
    version: 1,
    extends: "action_dice",
    name: "Our [[table]] @{rules}",
    costs: [{ name: "spell", label: "Spell", when: ["spell"], add: "d4 + level" }],
  };
  const lines = (definition, size = SMALL_FRAME_SIZE) =>
    toFrames("houserules", definition, { size }).map((frame) => `!roundcall house ${frame}`);

  test("are pasted, priced in the menus, played, and kept through a restart and a switch", async (t) => {
    const { game, wizard, tor } = crypt(t, service);
    await game.start([tor]);
    assert.match(
      await game.hears(GM, () => game.say(GM, lines(RULES, 60).join("\n"))),
      /Rules: Our \[\[table/,
    );
    await game.say(GM, "!roundcall rules phased");
    game.restart();
    await game.click(GM, "House rules: Our");
    await game.click(wizard, "Fireball (d4");
    await game.click(GM, "Call the round");
    const { dice, order } = game.last.gm;
    assert.deepEqual([dice.map(({ sides }) => sides), order[0].initiative], [[4], dice[0].face + 3]);
  });

  test("that are wrong are explained, and change nothing", async (t) => {
    const { game } = await orderedCrypt(t, service, { resolve: false });
    const before = JSON.stringify(game.state);
    const reply = (text) => game.hears(GM, () => game.say(GM, text));
    const wrong = { ...RULES, costs: [{ ...RULES.costs[0], add: "d4 + levle" }] };
    assert.match(await reply(lines(wrong)[0]), /refused.*levle.*\/costs\/0\/add.*Nothing has changed/s);
    assert.match(await reply('!roundcall house {"extends": "phased"}'), /chat alters a file.*Open the page/);
    assert.match(await reply(lines(RULES, 60).slice(1).join("\n")), /Some lines of those rules are missing/);
    assert.match(await reply(lines(RULES)[0].replace(/.:END/, ":END")), /damaged/);
    assert.equal(JSON.stringify(game.state), before);
    await game.click(GM, "Call the round");
    assert.match(
      await reply(lines(RULES, 60).join("\n")),
      /^The rules can change only between rounds[^\n]*$/,
    );
  });
});

describe("the newer systems", () => {
  test("under fast_slow, moving as well as acting puts a player after the monsters' fast turns", async (t) => {
    const { game, archer, wizard, everyone } = crypt(t, service);
    await game.start(everyone, "fast_slow");
    await game.click(archer, "Shortbow");
    await game.click(archer, "+ Move");
    await game.click(wizard, "Fireball");
    await game.click(GM, "Call the round");
    assert.deepEqual(game.turns.slice(0, -1), ["Tor", "Goblin 1", "Lia"]);
  });

  test("under chainmail, an archer who stands still fires at a mover", async (t) => {
    const { game, archer, lia, goblins } = crypt(t, service);
    await game.start([lia, goblins[0]], "chainmail");
    await game.click(GM, "+ Move");
    await game.click(archer, "Shortbow");
    await game.click(GM, "Call the round");
    for (const [label, ...answers] of [["Ready…", "it crosses the hall"], ["Trigger"]]) {
      await game.say(archer, "!roundcall");
      await game.click(archer, label, { answers });
    }
    assert.deepEqual(
      game.last.gm.order.map(({ label, status }) => `${label} ${status}`),
      ["Shortbow done", "Move pending", "Scimitar pending"],
    );
  });
});
