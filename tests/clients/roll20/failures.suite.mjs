import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { Client } from "../../../clients/js/api/client.js";
import { PROTOCOL, toFrames } from "../../../clients/roll20/frames.js";
import { freePort } from "../../support/service.mjs";
import { crypt, Game, GM, orderedCrypt } from "./support/game.mjs";
import { service } from "./support/shared-service.mjs";

const ORDER = ["Lia", "Goblin 1", "Goblin 2", "Tor", "End of round 1 (Roundcall)"];

/** The GM has asked for the order. `lines` is the answer, which has not been typed yet. */
async function awaitingOrder(t, { small = true } = {}) {
  const table = await orderedCrypt(t, service, { resolve: false });
  table.game.relayIsOn = false;
  table.game.state.Roundcall.encounter.smallFrames = small; // So that the answer takes several lines.
  await table.game.click(GM, "Call the round");
  const asked = table.game.outbox.shift();
  return { ...table, asked, lines: await table.game.answer(asked) };
}

const announcements = (game) => game.messages.filter(({ archived }) => archived).length;

describe("answers", () => {
  test("reordered and repeated, as from two GM tabs, are applied once", async (t) => {
    const { game, lines } = await awaitingOrder(t);
    assert.ok(lines.length > 1);
    await game.say(GM, [lines.at(-1), ...lines.toReversed(), ...lines].join("\n"));
    await game.arrow();
    await game.say(GM, lines.join("\n"));
    assert.deepEqual([game.turns[0], announcements(game)], ["Goblin 1", 1]);
  });

  test("count only from a GM, for the pending nonce, about the fight's tokens", async (t) => {
    const { game, archer, asked, lines } = await awaitingOrder(t);
    const { answer } = game.carried.at(-1).outcome;
    const typed = (nonce, value) =>
      toFrames(nonce, value && { protocol: PROTOCOL, ...value })
        .map((frame) => `!roundcall result ${frame}`)
        .join("\n");
    await game.say(archer, lines.join("\n"));
    await game.say(archer, lines.join("\n").replaceAll("result", "paste"));
    await game.say("API", lines.join("\n"));
    await game.say(GM, typed("anothernonce", { answer }));
    const stranger = { ...answer.round.order[0], combatant: game.token("Bystander") };
    for (const wrong of [
      { answer: { round: { ...answer.round, order: [stranger] } } },
      { answer: 7 },
      {},
      null,
    ]) {
      await game.say(GM, typed(asked.frame.nonce, wrong));
    }
    assert.deepEqual([game.tracker, announcements(game)], [[], 0]);
    await game.say(GM, lines.join("\n"));
    assert.deepEqual(game.turns, ORDER);
  });

  test("are void once a declaration is edited", async (t) => {
    const { game, archer, lines } = await awaitingOrder(t);
    await game.click(archer, "+ Move");
    await game.say(GM, lines.join("\n"));
    assert.deepEqual(game.tracker, []);
    game.relayIsOn = true;
    await game.settle();
    assert.deepEqual(game.turns, ["Lia", ...ORDER]);
  });

  test("are void once a token is removed, and it stays out", async (t) => {
    const { game, goblins } = await awaitingOrder(t);
    game.relayIsOn = true;
    await game.say(GM, `!roundcall remove ${goblins[0]}`);
    assert.deepEqual(
      game.last.gm.order.map(({ name }) => name),
      ["Lia", "Goblin 2", "Tor"],
    );
  });

  test("that come after the fight's end do nothing", async (t) => {
    const { game, lines } = await awaitingOrder(t);
    await game.say(GM, "!roundcall end");
    assert.equal(await game.hears(GM, () => game.say(GM, lines.join("\n"))), "");
    assert.deepEqual(game.tracker, []);
  });

  test("that are damaged can be asked for again, with the same dice", async (t) => {
    const { game, lines } = await awaitingOrder(t);
    const { gm } = game.last;
    const damaged = lines.join("\n").replace(/.:END/, ":END");
    assert.match(await game.hears(GM, () => game.say(GM, damaged)), /damaged/);
    game.relayIsOn = true;
    await game.click(GM, "Retry");
    assert.deepEqual([game.turns, game.last.gm], [ORDER, gm]);
  });

  test("that are slow lose neither the turns nor the wounds that came meanwhile", async (t) => {
    const { game, tor, goblins } = await orderedCrypt(t, service);
    game.relayIsOn = false;
    await game.change(goblins[1], { statusmarkers: "dead" });
    await game.arrow();
    await game.change(tor, { bar1_value: "12" });
    await game.arrow();
    game.relayIsOn = true;
    await game.settle();
    assert.deepEqual(game.turns, ["Tor", ORDER[4], "Lia", "Goblin 1"]);
    assert.equal(game.last.gm.checks[0].outcome, "open");
  });
});

describe("chat's traffic", () => {
  test("an order is one whisper and one line back", async (t) => {
    const { game } = await orderedCrypt(t, service, { resolve: false });
    const [since, calls] = [game.messages.length, game.carried.length];
    await game.click(GM, "Call the round");
    assert.equal(game.messages.slice(since).filter(({ html }) => html.includes("display:none")).length, 1);
    assert.deepEqual(
      game.carried.slice(calls).map(({ frames }) => frames.length),
      [1],
    );
  });

  test("falls back to small frames where chat cuts long commands short", async (t) => {
    const { game } = await orderedCrypt(t, service, { resolve: false });
    game.longestCommand = 1024;
    await game.click(GM, "Call the round");
    assert.deepEqual(game.turns, ORDER);
    const calls = game.carried.length;
    await game.say(GM, "!roundcall round");
    assert.equal(game.carried.length, calls + 1, "it remembers");
  });

  test("falls back to small frames where chat drops them", async (t) => {
    const { game } = await awaitingOrder(t, { small: false });
    game.relayIsOn = true;
    await game.pause(8000);
    assert.deepEqual(game.turns, ORDER);
    assert.ok(game.carried.at(-1).frames.every((frame) => frame.length < 1000));
  });
});

describe("a script and a relay of different releases", () => {
  test("say to install both again, whichever is the older", async (t) => {
    const { game, asked } = await awaitingOrder(t);
    const [older] = toFrames(asked.frame.nonce, game.carried.at(-1).outcome, { known: asked.message.call });
    assert.match(
      await game.hears(GM, () => game.say(GM, `!roundcall result ${older}`)),
      /Install both again/,
    );
    assert.deepEqual(game.tracker, []);
    await game.answer({ ...asked, message: { ...asked.message, protocol: undefined } });
    assert.match(game.carried.at(-1).outcome.failure.message, /Install both again/);
  });
});

describe("a service that is down", () => {
  const nowhere = async () => new Client({ url: `http://127.0.0.1:${await freePort()}`, retries: 0 });

  test("leaves the tracker and the declarations as they were", async (t) => {
    const { game } = await orderedCrypt(t, service, { resolve: false });
    game.setTracker([{ id: "-1", pr: 1, custom: "Torch" }]);
    const [working, before] = [
      game.client,
      JSON.stringify([game.tracker, game.state.Roundcall.encounter.fight.fight]),
    ];
    game.client = await nowhere();
    assert.match(await game.hears(GM, () => game.click(GM, "Call the round")), /cannot be reached/);
    assert.equal(JSON.stringify([game.tracker, game.state.Roundcall.encounter.fight.fight]), before);
    game.client = working;
    await game.click(GM, "Retry");
    assert.deepEqual(game.turns, [...ORDER, "Torch"]);
  });

  test("is named as the cause of each retry that fails", async (t) => {
    const { game } = await orderedCrypt(t, service, { resolve: false });
    game.client = await nowhere();
    await game.click(GM, "Call the round");
    assert.match(await game.hears(GM, () => game.click(GM, "Retry")), /cannot be reached/);
    assert.equal(await game.hears(GM, () => game.wait(60_000)), "");
  });

  test("does not stop turns, and is complained of once", async (t) => {
    const { game, tor } = await orderedCrypt(t, service);
    const working = game.client;
    game.client = await nowhere();
    for (const bar1_value of [19, 18, 17]) {
      await game.change(tor, { bar1_value });
      await game.arrow();
    }
    assert.deepEqual([game.turns[0], game.heard(GM).match(/cannot be reached/g).length], ["Tor", 1]);
    game.client = working;
    await game.click(GM, "Retry");
    assert.equal(game.last.gm.checks.length, 3);
  });

  test("does not use a total that was waiting when the GM cancelled", async (t) => {
    const { game, archer, lia } = await orderedCrypt(t, service, { resolve: false });
    const working = game.client;
    game.client = await nowhere();
    await game.say(archer, `!roundcall total ${lia} 7`);
    await game.say(GM, "!roundcall cancel");
    game.client = working;
    assert.match(await game.hears(archer, () => game.say(GM, "!roundcall retry")), /not used/);
    assert.doesNotMatch(await game.hears(archer, () => game.say(archer, "!roundcall")), /total/);
  });

  test("holds play at an unanswered delay until it is taken back", async (t) => {
    const { game, archer, lia } = await orderedCrypt(t, service);
    game.client = await nowhere();
    await game.choose(archer, lia, "Delay", "Melee");
    assert.match(await game.hears(GM, () => game.arrow()), /waiting for the service/);
    assert.deepEqual(game.turns, ORDER);
    await game.say(GM, "!roundcall undo");
    await game.arrow();
    assert.equal(game.turns[0], "Goblin 1");
  });
});

describe("without the relay", () => {
  test("the page is offered after some seconds, and only if needed", async (t) => {
    const { game, lines } = await awaitingOrder(t);
    assert.equal(await game.hears(GM, () => game.wait(7000)), "");
    assert.match(await game.hears(GM, () => game.wait(1000)), /has not answered/);
    assert.ok(game.href(GM, "Open the page").startsWith(`${service.url}/clients/roll20/#ROUNDCALL2:`));
    await game.say(GM, lines.join("\n"));
    assert.equal(await game.hears(GM, () => game.wait(60_000)), "");
  });

  for (const [how, takeOut] of Object.entries({
    removed: (game, token) => game.say(GM, `!roundcall remove ${token}`),
    deleted: (game, token) => game.destroy(token),
  })) {
    test(`a token that is ${how} has no turn announced before the order is updated`, async (t) => {
      const { game, archer, asked, goblins } = await awaitingOrder(t);
      await game.say(GM, (await game.answer(asked, "paste")).join("\n"));
      await game.hears(GM, () => takeOut(game, goblins[0]));
      assert.doesNotMatch(await game.hears(archer, () => game.arrow()), /Goblin 1/);
      await game.click(GM, "Update the order", { within: "a creature that is gone" });
      await game.say(GM, (await game.answer(game.outbox.shift(), "paste")).join("\n"));
      assert.match(game.heard(archer), /Now Goblin 2[^\n]*$/);
    });
  }

  test("a round costs one paste, and wounds wait to go together", async (t) => {
    const { game, asked, tor, goblins } = await awaitingOrder(t);
    const paste = async (call) => game.say(GM, (await game.answer(call, "paste")).join("\n"));
    await paste(asked);
    assert.match(await game.hears(GM, () => paste(asked)), /^That answer is used or out of date[^\n]*$/);
    await game.change(tor, { bar1_value: "15" });
    await game.change(goblins[0], { bar1_value: "0" });
    assert.deepEqual(game.outbox, []);
    assert.match(await game.hears(GM, () => game.click(GM, "Update the order")), /Open the page/);
    await paste(game.outbox.shift());
    assert.deepEqual(game.turns, ["Lia", "Goblin 2", "Tor", ORDER[4]]);
    assert.match(
      await game.hears(GM, () => game.say(GM, "!roundcall round")),
      /Goblin 2: Handaxe.*Call the round/,
    );
    assert.deepEqual(game.outbox, []);
    assert.doesNotMatch(game.heard(GM).split("Round 2").at(-1), /Goblin 1/);
  });
});

describe("a sandbox restart", () => {
  test("at every point of a round loses nothing", async (t) => {
    const { game, archer, wizard, tor, everyone } = crypt(t, service);
    const unanswered = (command) => {
      game.relayIsOn = false;
      return game.say(GM, command);
    };
    const moments = [
      () => unanswered("!roundcall rules phased"),
      () => game.say(GM, "!roundcall start", { selected: everyone }),
      () => game.click(archer, "Shortbow"),
      () => game.click(wizard, "Fireball"),
      () => unanswered("!roundcall resolve"),
      () => game.arrow(),
      () => game.edit(tor, { bar1_value: "10" }, { byScript: true }),
      () => game.click(wizard, "Record", { answers: ["4"] }),
    ];
    for (const moment of moments) {
      await moment();
      game.outbox.length = 0;
      game.relayIsOn = true;
      game.restart();
      await game.settle();
    }
    assert.deepEqual(
      game.last.gm.order.map(({ status }) => status),
      ["done", "pending", "pending", "lost"],
    );
  });

  test("between an answer's frames asks again", async (t) => {
    const { game, lines } = await awaitingOrder(t);
    await game.say(GM, lines[0]);
    game.restart();
    game.relayIsOn = true;
    await game.say(GM, lines.slice(1).join("\n"));
    assert.deepEqual([game.turns, announcements(game)], [ORDER, 1]);
  });
});

describe("the sandbox is never harmed", () => {
  const NAMES = [
    "[[1d0",
    "@{x|y}",
    "%{a|b}",
    "?{q|a,b}",
    '<img src="x">',
    "[a](!roundcall end)",
    "**b** `c` &{template:x}",
    "a\n!roundcall end",
    "#macro $[[0]]",
    "&#91;&#91;",
    "\0\ud83d",
    "x".repeat(500),
  ];

  test("by a name, a label or a trigger", async (t) => {
    const game = new Game(t, service);
    const player = game.player("Player One");
    const attacks = Object.fromEntries(NAMES.map((name, n) => [`repeating_attack_-M${n}_atkname`, name]));
    const tokens = NAMES.map((name) => game.hero(name, player, attacks));
    await game.start([...tokens, ...NAMES.map((name) => game.token(name))], "phased");
    for (const [n, token] of tokens.entries()) {
      await game.say(player, `!roundcall declare ${token} dagger`);
      await game.click(player, "+ Action", { answers: ["1d0"] });
      await game.say(player, `!roundcall detail ${token} 1 label ${NAMES[n].replace("\n", " ")}`);
    }
    await game.say(GM, "!roundcall resolve");
    await game.say(player, `!roundcall options ${tokens[0]}`);
    await game.say(
      player,
      game.href(player, "Ready").replace(/\?\{.*/, () => NAMES.slice(0, 7).join("")),
    );
    await game.say(GM, `!roundcall options ${tokens[1]}`);
    await game.click(GM, "Reorder", { answers: ["Last"] });
    await game.say(GM, "!roundcall");
    assert.equal(game.last.request.events.length, 2);
    for (const name of NAMES.slice(0, 7)) assert.ok(game.heard(player).includes(`. ${name}: ${name}`), name);
  });

  test("by a display name that cannot be whispered to", async (t) => {
    const game = new Game(t, service);
    await game.start([game.hero("Lia", game.player('Sly "[[1d0]]"'))]);
    assert.match(game.heard(GM), /cannot whisper to Sly/);
  });

  test("by any command with any arguments, at any stage", async (t) => {
    const { game, archer, lia, everyone } = crypt(t, service);
    const commands = [...service.script.matchAll(/^ {4}(\w+): \{\s+(?:forPlayers|help|run):/gm)].map(
      ([, name]) => name,
    );
    assert.ok(commands.length > 40);
    const tails = ["", "__proto__ constructor =", `${lia} 1 toString NaN`, "selected -1 1e99", `${lia} 1`];
    await game.start(everyone);
    const declaring = JSON.stringify(game.state);
    await game.click(archer, "Shortbow");
    await game.say(GM, "!roundcall resolve");
    const stages = [{}, declaring, game.state].map((each) =>
      typeof each === "string" ? each : JSON.stringify(each),
    );
    game.relayIsOn = false;
    for (const stage of stages) {
      for (const command of commands) {
        delete game.state.Roundcall;
        Object.assign(game.state, JSON.parse(stage));
        for (const tail of tails)
          await game.say(GM, `!roundcall ${command} ${tail}`, { selected: [lia, "-gone"] });
      }
    }
    assert.doesNotMatch(game.heard(GM), /hit an error|undefined|\[object/);
  });

  test("by a broken tracker, broken data or broken chat", async (t) => {
    const { game } = await orderedCrypt(t, service);
    for (const turnorder of ["{", "null", "[null]", ""]) await game.change(game.campaign, { turnorder });
    await game.say(GM, "!roundcall next");
    assert.equal(game.turns[0], "Goblin 1");
    game.state.Roundcall.encounter.told = null;
    assert.match(await game.hears(GM, () => game.say(GM, "!roundcall next")), /hit an error/);
    game.chatIsBroken = true;
    await game.say(GM, "!roundcall next");
    game.chatIsBroken = false;
    assert.match(game.logs.splice(0).join(), /TypeError.*could not write to chat/s);
    assert.match(await game.hears(GM, () => game.say(GM, "!roundcall end")), /The fight is over/);
  });

  test("by Roll20's script editor, which decodes entities in what was pasted", () => {
    assert.doesNotMatch(service.script, /&#?\w+;/);
  });

  test("by syntax that no published script is known to use", () => {
    assert.doesNotMatch(service.script, /\\[pP]\{|\(\?<[!=a-z]/);
  });

  test("by our names: the script has one global, and is not strict for the others", (t) => {
    const game = new Game(t, service);
    const { globalNames } = new Game(t, { ...service, script: "" });
    const added = game.globalNames.filter((name) => !globalNames.includes(name));
    assert.deepEqual(added, ["Roundcall"]);
    assert.deepEqual(Object.keys(game.run("Roundcall")), ["ask", "observe"]);
    assert.equal(game.run(`${service.script}\nloose = 1`), 1);
  });
});

describe("other scripts", () => {
  const docs = readFileSync(new URL("../../../docs/api/roll20-scripts.md", import.meta.url), "utf8");

  test("the documented example runs", async (t) => {
    const { game } = await orderedCrypt(t, service, { resolve: false });
    game.source += /```js\n(.*?)```/s.exec(docs)[1];
    game.restart();
    await game.settle();
    assert.deepEqual(game.tracker, []);
    await game.say(GM, "!roundcall resolve");
    await game.arrow();
    assert.deepEqual(game.logs.splice(0), ["First: Goblin", "Round 1: Lia", "Round 1: Goblin 1"]);
  });

  test("TokenMod's damage counts at once", async (t) => {
    const { game, wizard, tor } = await orderedCrypt(t, service);
    game.source += "const TokenMod = { ObserveTokenChange(observer) { TokenMod.tell = observer; } };";
    game.restart();
    game.edit(tor, { bar1_value: 10 }, { byScript: true });
    const told = await game.hears(wizard, () => game.run(`TokenMod.tell(getObj("graphic", "${tor}"))`));
    assert.match(told, /Record/);
  });

  test("hear of refusals and cancellations, and their own faults harm nobody", async (t) => {
    const { game } = await orderedCrypt(t, service);
    game.run(`
      var heard = [];
      var note = (failure) => heard.push(failure.errors ? failure.errors[0].pointer : failure.message);
      var stop = Roundcall.observe(async (round) => { round.order.length = 0; throw new Error("theirs"); });
      Roundcall.ask({ruleset: "phased", combatants: [{id: "a", monster: "gobln"}]}, note);`);
    await game.arrow();
    game.relayIsOn = false;
    game.run(`stop(); Roundcall.ask({ruleset: "phased", combatants: []}, note);`);
    await game.say(GM, "!roundcall cancel");
    await game.arrow();
    assert.deepEqual([...game.run("heard")], ["/combatants/0/monster", "The GM cancelled the request."]);
    assert.deepEqual([game.logs.splice(0).length, game.turns[0]], [1, "Goblin 2"]);
  });
});
