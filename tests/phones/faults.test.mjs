// No declaration that was confirmed is lost, and none is applied twice or to the wrong round.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import {
  ask,
  BOW,
  declare,
  die,
  exchange,
  FIREBALL,
  offered,
  phoneAt,
  playOf,
  RAPIER,
  restart,
  screen,
  seated,
  storage,
  tab,
} from "./parties.mjs";

const declaring = (id, actions) => offered(id, "declare", { actions });
const changing = offered("Lia", "change", { actions: RAPIER });

/** A called round in which Lia is first, and her phone has sent a change of mind that no screen has read. */
async function withAChangeSent() {
  const gm = await screen();
  const lia = await seated(gm, "Lia");
  await gm.run([declare("Lia", BOW), die("Lia", 1), die("Goblin", 4), { type: "call" }]);
  await exchange(gm, lia);
  lia.send(changing(lia));
  await lia.sync();
  return { gm, lia };
}

test("the service restarts with an empty store in mid-round", async () => {
  const gm = await screen();
  const [lia, oswin] = [await seated(gm, "Lia"), await seated(gm, "Oswin")];
  await ask(gm, lia, declaring("Lia", BOW));
  await gm.run([die("Lia", 1), die("Goblin", 4), { type: "call" }]);
  await exchange(gm, lia, oswin);
  // The screen has applied Lia's change, though she has not heard. Oswin's is only in the store.
  lia.send(changing(lia));
  await lia.sync();
  await gm.sync();
  oswin.send(declaring("Oswin", FIREBALL)(oswin));
  await oswin.sync();

  await restart(async () => {
    await exchange(gm, lia, oswin);
    assert.equal(gm.table.trouble, "Roundcall cannot be reached.");
    assert.match(oswin.trouble, /may have been stopped/);
    assert.equal(oswin.waiting.length, 1);
  });
  await oswin.sync();
  assert.equal(oswin.trouble, "Waiting for the GM's screen.");
  await gm.sync();
  await exchange(gm, lia, oswin);

  assert.deepEqual([gm.declared("Lia"), gm.declared("Oswin")], [BOW, FIREBALL]);
  assert.deepEqual([gm.events("change").length, gm.events("join").length], [1, 1]);
  for (const phone of [lia, oswin])
    assert.deepEqual([phone.trouble, phone.waiting, phone.refusal], ["", [], undefined]);
});

test("a phone that sleeps through a round keeps its seat, and its old tap is not used", async () => {
  const gm = await screen();
  const lia = await seated(gm, "Lia");
  lia.send(declaring("Lia", BOW)(lia));
  await gm.run([{ type: "call" }, { type: "nextRound" }]);
  await exchange(gm, lia);
  assert.equal(gm.declared("Lia"), undefined);
  assert.equal(lia.refusal.text, "That was for an earlier round, so it was not used.");
  assert.equal(await ask(gm, lia, declaring("Lia", RAPIER)), undefined);
  assert.deepEqual([lia.board.feed.answer.round, gm.declared("Lia")], [2, RAPIER]);
});

test("a tap is not used in another fight's round of the same number", async () => {
  const gm = await screen();
  const lia = await seated(gm, "Lia");
  lia.send(declaring("Lia", BOW)(lia));
  const { fight } = gm.store.state;
  await gm.run({ type: "replace", fight: { ...fight, request: { ...fight.request, seed: "another" } } });
  await exchange(gm, lia);
  assert.deepEqual([gm.declared("Lia"), lia.characters.length], [undefined, 1]);
});

test("a reloaded phone is in its seat, and sends what it had not", async () => {
  const gm = await screen();
  const before = await seated(gm, "Lia");
  before.send(declaring("Lia", BOW)(before));
  const lia = await phoneAt(gm, before.kept);
  assert.equal(playOf(lia).declaration, undefined);
  await exchange(gm, lia);
  assert.deepEqual([gm.declared("Lia"), playOf(lia).declaration], [BOW, { actions: BOW }]);
});

test("a double tap changes a mind once and passes one step, whether or not the first has arrived", async () => {
  const { gm, lia } = await withAChangeSent();
  const again = () => lia.send(changing(lia));
  again();
  await gm.sync();
  again();
  await exchange(gm, lia);
  assert.deepEqual([gm.events("change").length, lia.refusal], [1, undefined]);

  await gm.run({ type: "undo" });
  await exchange(gm, lia);
  const done = offered("Lia", "done")(lia);
  await ask(gm, lia, done);
  await ask(gm, lia, done);
  assert.equal(gm.events("advance").length, 1);
  assert.equal(gm.store.state.answer.order.find(({ status }) => status === "pending").name, "Goblin");
});

test("a declaration that arrives after the call is refused in words, and can be made late", async () => {
  const gm = await screen();
  const [lia, oswin] = [await seated(gm, "Lia"), await seated(gm, "Oswin")];
  await ask(gm, lia, declaring("Lia", BOW));
  lia.send(declaring("Lia", RAPIER)(lia));
  oswin.send(declaring("Oswin", FIREBALL)(oswin));
  await gm.run({ type: "call" });
  await exchange(gm, lia, oswin);
  assert.deepEqual([gm.declared("Lia"), gm.declared("Oswin"), gm.events("change")], [BOW, undefined, []]);
  for (const phone of [lia, oswin])
    assert.equal(phone.refusal.text, "The round was called before that arrived.");

  const late = declaring("Oswin", FIREBALL)(oswin);
  assert.equal(await ask(gm, oswin, late), undefined);
  assert.ok(await ask(gm, oswin, late));
  assert.deepEqual([gm.events("join").length, gm.events("change").length], [1, 0]);
});

test("the GM's overruling stands, though the phone's request is still in the store", async () => {
  const gm = await screen();
  const lia = await seated(gm, "Lia");
  lia.send(declaring("Lia", BOW)(lia));
  await lia.sync();
  await gm.sync();
  await gm.run(declare("Lia", RAPIER));
  await gm.sync();
  await exchange(gm, lia);
  assert.deepEqual([gm.declared("Lia"), playOf(lia).declaration.actions], [RAPIER, RAPIER]);
});

test("the GM reloads after applying a request and before noting that it did", async () => {
  const { gm, lia } = await withAChangeSent();
  const noted = gm.browser.table.read();
  await gm.sync();
  gm.browser.table.write(noted);
  const reloaded = await tab(gm.browser);
  await exchange(reloaded, lia);
  assert.equal(reloaded.events("change").length, 1);
  assert.deepEqual([lia.waiting, lia.refusal, lia.characters.length], [[], undefined, 1]);
});

test("of the GM's two tabs, only the one in use applies a request", async () => {
  const { gm, lia } = await withAChangeSent();
  const second = await tab(gm.browser);
  await second.sync();
  await gm.sync();
  assert.deepEqual([gm.events("change").length, second.events("change").length], [0, 1]);

  gm.store.load(gm.browser.fight.read());
  await gm.store.resume();
  gm.table.takeOver();
  await exchange(gm, lia);
  assert.deepEqual([gm.events("change").length, lia.waiting, lia.refusal], [1, [], undefined]);
});

test("of two phones that want one seat, one gets it and the other is told", async () => {
  const gm = await screen();
  const phones = [await phoneAt(gm), await phoneAt(gm)];
  for (const phone of phones) phone.send({ type: "sit", id: "Lia" });
  await exchange(gm, ...phones);
  const [loser, winner] = phones.sort((one, other) => one.characters.length - other.characters.length);
  assert.deepEqual([loser.characters.length, winner.characters.length], [0, 1]);
  assert.match(loser.refusal.text, /^Another phone has that character/);

  gm.table.unseat("Lia");
  assert.equal(await ask(gm, loser, { type: "sit", id: "Lia" }), undefined);
  assert.equal(await ask(gm, winner, declaring("Lia", BOW)(loser)), "That is not your character.");
});

test("a phone acts for no creature, step or save but its own", async () => {
  const gm = await screen({ ruleset: "phased" });
  const [lia] = [await seated(gm, "Lia"), await seated(gm, "Oswin")];
  await gm.run([declare("Lia", RAPIER), declare("Oswin", FIREBALL), { type: "call" }]);
  await gm.run({ type: "damage", ids: ["Oswin"], amount: 3 });
  const { fight, answer } = gm.store.state;
  const [step, check] = [answer.order.find(({ name }) => name === "Oswin").id, answer.checks[0].id];
  const commands = [
    ...["change", "delay", "ready"].map((offer) => ({ offer, steps: [step] })),
    { offer: "save", prompt: check },
    { offer: "act", ids: ["Goblin"] },
    { offer: "damage", ids: ["Lia"] },
    { offer: "next" },
  ];
  const values = { total: 1, amount: 1, to: "end", actions: BOW };
  const wishes = [
    ...["Lia", "Oswin", "__proto__"].flatMap((id) =>
      commands.map((command) => ({ type: "press", id, command, values })),
    ),
    { type: "leave", id: "Oswin" },
    { type: "sit", id: "Goblin" },
  ];
  await exchange(gm, lia);
  for (const wish of wishes) {
    lia.send(wish);
    await exchange(gm, lia);
    assert.ok(lia.refusal, JSON.stringify(wish));
  }
  assert.deepEqual([gm.store.state.fight, gm.table.seats.length], [fight, 2]);
});

test("a damaged request is refused, changes nothing, and holds up no other", async () => {
  const gm = await screen();
  const lia = await seated(gm, "Lia");
  const { fight } = gm.store.state;
  for (const wish of [
    ...["all", [null], [{ type: "attack", weapon: 7 }]].map((actions) => declaring("Lia", actions)(lia)),
    { type: "press" },
    { type: "press", command: { offer: "dice", ids: ["Lia"] }, values: { action: 1 } },
    { type: "press", command: { offer: "declare", ids: 7 } },
    { type: "replace", fight: {} },
  ]) {
    lia.send({ ...wish, id: "Lia" });
    await exchange(gm, lia);
    assert.ok(lia.refusal, JSON.stringify(wish));
  }
  assert.deepEqual([gm.store.state.fight, gm.store.state.failure], [fight, undefined]);
  assert.equal(await ask(gm, lia, declaring("Lia", BOW)), undefined);
});

test("a phone says that it is out of date when it has not heard for some seconds", async (t) => {
  const gm = await screen();
  const lia = await phoneAt(gm);
  const later = Date.now() + 7000;
  t.mock.method(Date, "now", () => later);
  assert.equal(lia.trouble, "Reconnecting…");
});

for (const version of [1, 2]) {
  test(`a table, and a phone that was stored at version ${version}, go on`, async () => {
    const stored = JSON.parse(readFileSync(new URL(`stored-v${version}.json`, import.meta.url)));
    const gm = await screen({}, storage(JSON.stringify(stored["roundcall.table"])));
    const lia = await phoneAt(gm, storage(JSON.stringify(stored["roundcall.phone"])));
    await exchange(gm, lia);
    assert.deepEqual(gm.table.settings, { locked: true, announces: true });
    assert.deepEqual([gm.declared("Lia"), lia.waiting], [BOW, []]);
  });
}

test("each request that a phone stored at version 1 is still granted", async () => {
  const gm = await screen();
  const { kept } = await seated(gm, "Lia");
  async function resent(wish) {
    const { board } = await phoneAt(gm, kept);
    const saved = kept.read();
    const request = { ...wish, id: "Lia", n: saved.sent + 1, moment: board.moment, called: board.called };
    kept.write({ ...saved, version: 1, sent: request.n, outbox: [request] });
    const lia = await phoneAt(gm, kept);
    await exchange(gm, lia);
    assert.deepEqual([lia.waiting, lia.refusal], [[], undefined]);
    return gm.store.state.answer.order.find(({ name }) => name === "Lia");
  }
  await resent({ type: "declare", actions: BOW });
  assert.equal((await resent({ type: "dice", dice: [], total: 9 })).initiative, 9);
  await resent({ type: "dice", dice: [], total: null });
  const { id: step, initiative } = await resent({
    type: "dice",
    dice: [{ name: "action", sides: 4, face: 1 }],
    total: null,
  });
  await gm.run([die("Goblin", 4), { type: "call" }]);
  assert.deepEqual([initiative, (await resent({ type: "ready", step })).status], [1, "holding"]);
  assert.equal((await resent({ type: "trigger", step })).status, "done");
});
