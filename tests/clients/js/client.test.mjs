import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after, test } from "node:test";
import {
  Client,
  Fight,
  ProblemError,
  RoundcallError,
  TimeoutError,
  UnreachableError,
} from "../../../clients/js/roundcall.js";
import { freePort, startService } from "../../support/service.mjs";

const KEY = "a-key-that-is-long-enough-for-a-test";
const env = { ROUNDCALL_API_KEYS: KEY };
let service = await startService({ env });
after(() => service.stop());
const connected = (settings) => new Client({ url: service.url, key: KEY, ...settings });
const client = connected();

const attack = (weapon) => ({ type: "attack", weapon });
const DUEL = {
  ruleset: "action_dice",
  combatants: [
    { id: "lia", kind: "player" },
    { id: "orc", monster: "orc", hp: { current: 15, max: 15 } },
  ],
  declarations: [
    { combatant: "lia", actions: [attack("dagger"), { type: "move" }] },
    { combatant: "orc", actions: [attack("greataxe")] },
  ],
  rolls: { lia: { action: 2, move: 3 }, orc: { action: 4 } },
};
const places = (round) => round.order.map(({ combatant, status }) => `${combatant} ${status}`);

/** Something other than Roundcall, on a port of its own. */
async function impostor(t, status, body) {
  const calls = [];
  const server = createServer(async (request, response) => {
    calls.push(Buffer.concat(await request.toArray()).toString());
    response.writeHead(status, { Connection: "close" }).end(body);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  t.after(() => server.close());
  return { url: `http://127.0.0.1:${server.address().port}`, calls };
}

test("a round comes back in order", async () => {
  const { order } = await client.round(DUEL);
  assert.deepEqual(
    order.map((step) => [step.combatant, step.initiative]),
    [
      ["orc", 4],
      ["lia", 5],
    ],
  );
});

test("every other route has its method", async () => {
  assert.deepEqual(await client.health(), { status: "ok" });
  assert.equal((await client.rulesets())[0].id, "action_dice");
  assert.deepEqual(
    (await client.weapons("hand crossbow")).map(({ name }) => name),
    ["Hand crossbow"],
  );
  assert.equal((await client.spells("magic missile"))[0].level, 1);
  assert.equal((await client.monsters()).length, 334);
  assert.deepEqual(await client.monsters("a&b=#"), []);
  assert.equal((await client.monster("Succubus/Incubus")).combatant.size, "medium");
  assert.equal(
    (await client.statblock({ name: "Mudling", size: "Small", dexterity: 8 })).combatant.abilities.dex,
    8,
  );
  // A d4 against a 2 already rolled, and players win ties.
  const odds = await client.odds({
    ...DUEL,
    rolls: { orc: { action: 2 } },
    combatant: "lia",
    alternatives: [[attack("dagger")]],
  });
  assert.equal(odds.alternatives[0].before.orc, 0.5);
});

test("menus, imports and the other SRD have theirs", async () => {
  const { menus } = await client.menus({ ...DUEL, only: ["orc"] });
  assert.equal(menus[0].choices[0].label, "Greataxe");
  assert.equal((await client.monster("goblin warrior", { srd: "5.2" })).combatant.hp.max, 10);
  const sheets = ["Mööse", "Mudling"].map((name) => ({ name, size: "Small", hit_points: 9, dexterity: 8 }));
  const text = JSON.stringify(sheets);
  for (const content of [sheets, text, Buffer.from(`\uFEFF${text}`, "utf16le"), new Blob([text])]) {
    const { creatures } = await client.imports(content);
    assert.deepEqual(
      creatures.map(({ combatant }) => combatant.name),
      ["Mööse", "Mudling"],
    );
  }
  assert.equal((await client.imports(text, { start: 1 })).creatures[0].combatant.name, "Mudling");
});

test("a refusal is a ProblemError that points at the field", async () => {
  const misspelt = { ...DUEL, declarations: [{ combatant: "lia", actions: [attack("daggr")] }] };
  await assert.rejects(client.round(misspelt), (error) => {
    assert.ok(error instanceof ProblemError && error instanceof RoundcallError);
    assert.equal(error.status, 422);
    assert.equal(error.errors[0].pointer, "/declarations/0/actions/0/weapon");
    assert.match(error.message, /dagger/i);
    return true;
  });
});

test("a missing, wrong or mangled key says so, and a pasted one works", async () => {
  await assert.rejects(connected({ key: undefined }).rulesets(), {
    status: 401,
    message: /needs an API key/,
  });
  await assert.rejects(connected({ key: "wrong" }).rulesets(), { status: 401, message: /does not accept/ });
  assert.throws(() => connected({ key: "“quoted”" }), RoundcallError);
  const [first] = await connected({ url: ` ${service.url}/ `, key: ` ${KEY}\n` }).rulesets();
  assert.equal(first.id, "action_dice");
});

test("a service that is down is unreachable, by its address", async () => {
  const url = `http://127.0.0.1:${await freePort()}`;
  await assert.rejects(
    new Client({ url, retries: 1 }).health(),
    (error) => error instanceof UnreachableError && error.message.includes(url),
  );
});

test("a bad gateway is tried again with the very same seed", async (t) => {
  const { url, calls } = await impostor(t, 502, "<h1>Bad Gateway</h1>");
  await assert.rejects(new Client({ url, retries: 2 }).round(DUEL), UnreachableError);
  assert.equal(calls.length, 3);
  assert.equal(new Set(calls).size, 1);
  assert.ok(JSON.parse(calls[0]).seed);
});

test("another site is not taken for Roundcall, and a proxy's refusal is not repeated", async (t) => {
  const bodies = [
    "<h1>Welcome</h1>",
    "[]",
    "{}",
    "null",
    "7",
    '{"status": 200, "order": 7, "rulesets": null}',
  ];
  const problems = [[], [null], [{ msg: "field required" }], "none"].map((errors) => [
    422,
    JSON.stringify({ status: 422, detail: "No.", errors }),
  ]);
  for (const [status, body] of [...bodies.map((body) => [200, body]), ...problems]) {
    const misled = new Client({ url: (await impostor(t, status, body)).url, retries: 0 });
    for (const route of ["health", "rulesets", "round"])
      await assert.rejects(misled[route](DUEL), { name: "UnreachableError", message: /is not Roundcall/ });
  }
  const proxy = await impostor(t, 429, "slow down");
  await assert.rejects(new Client({ url: proxy.url }).health(), { name: "ProblemError", status: 429 });
  assert.equal(proxy.calls.length, 1);
});

test("a fight keeps its seed, events and carry", async () => {
  const fight = new Fight(client, DUEL);
  const { seed } = await fight.order();
  await fight.record({ type: "damage", combatant: "orc", amount: 6 });
  await fight.record({ type: "effect", combatant: "lia", name: "Bless", rounds: 2 });
  assert.deepEqual(places(await fight.change("orc", [{ type: "dodge" }])), ["lia pending", "orc pending"]);
  assert.deepEqual(places(await fight.undo()), ["orc pending", "lia pending"]);
  const joined = await fight.join({
    combatant: { id: "imp", kind: "monster", secret: ["all"] },
    declaration: { actions: [] },
  });
  assert.equal(joined.order.length, 3);
  assert.deepEqual(places(await fight.playersView()), ["orc pending", "lia pending"]);

  const resumed = new Fight(client, JSON.parse(JSON.stringify(fight.request)));
  const next = await resumed.nextRound(DUEL.declarations);
  assert.deepEqual([next.round, next.seed], [2, seed]);
  assert.deepEqual(next.effects, [{ combatant: "lia", name: "Bless", ends_after_round: 3 }]);
  assert.equal(resumed.request.combatants[1].hp.current, 9);
});

test("declaring for one creature keeps the others' declarations", async () => {
  const fight = new Fight(client, { ...DUEL, rolls: {} });
  const labels = ({ order }) => order.map(({ label }) => label).sort();
  assert.deepEqual(labels(await fight.declareFor("lia", { actions: [attack("club")] })), [
    "Club",
    "Greataxe",
  ]);
  assert.deepEqual(labels(await fight.declareFor("lia", null)), ["Greataxe"]);
  assert.deepEqual(labels(await fight.declare([])), []);
});

test("a declaration cannot change who has already acted", async () => {
  const [lia, orc] = DUEL.declarations;
  const fight = new Fight(client, { ...DUEL, declarations: [lia] });
  await fight.advance();
  const before = fight.request;
  await assert.rejects(fight.declareFor("orc", orc), /Use `join`/);
  await assert.rejects(new Fight(client, before).declare(DUEL.declarations), /Use `join`/);
  assert.deepEqual(fight.request, before);
  const joined = await fight.join({ combatant: "orc", declaration: orc });
  assert.deepEqual(places(joined), ["lia done", "orc pending"]);
});

test("an address outside an object is refused, and not replaced by the default", () => {
  assert.throws(() => new Client(service.url), RoundcallError);
});

test("a band is passed in one call", async () => {
  const orcs = ["a", "b", "c"].map((id) => ({ id, monster: "orc", group: "orcs" }));
  const fight = new Fight(client, {
    ruleset: "phased",
    combatants: [...orcs, DUEL.combatants[0]],
    declarations: [
      ...orcs.map(({ id }) => ({ combatant: id, actions: [attack("greataxe")] })),
      { combatant: "lia", actions: [{ type: "spell", spell: "sleep" }] },
    ],
  });
  assert.deepEqual(places(await fight.advance()), ["a done", "b pending", "c pending", "lia pending"]);
  assert.deepEqual(places(await fight.advance({ band: true })), [
    "a done",
    "b done",
    "c done",
    "lia pending",
  ]);
});

test("a fight that the first release saved in mid-round opens whole, and goes on", async () => {
  const saved = JSON.parse(readFileSync(new URL("../saved-in-mid-round-1.0.0.json", import.meta.url)));
  const fight = new Fight(client, saved.request);
  const { order, checks } = await fight.order();
  assert.deepEqual(
    order.map(({ id, name, label, status }) => [id, name, label, status]),
    saved.order,
  );
  assert.deepEqual(
    checks.map(({ id, outcome }) => [id, outcome]),
    saved.checks,
  );
  assert.equal((await fight.nextRound()).effects[0].name, "Bless");
  assert.deepEqual(
    fight.request.combatants.map(({ id, hp, conditions }) => [id, hp?.current ?? null, conditions ?? []]),
    saved.next,
  );
});

test("a fight that was saved with its done steps keeps them, even if the order has changed", async () => {
  const saved = JSON.parse(readFileSync(new URL("../saved-in-mid-round-1.2.0.json", import.meta.url)));
  const standing = ({ order }) => order.map(({ combatant, status }) => `${combatant} ${status}`);
  const opened = await new Fight(client, saved.request).order();
  assert.deepEqual(standing(opened), ["lia done", "orc pending", "oren pending"]);
  assert.deepEqual(
    [opened.creatures.find(({ id }) => id === "orc").hp.current, opened.effects[0].name],
    [9, "Bless"],
  );

  // A javelin is thrown with the missiles, and at 99 before Lia's shot.
  saved.request.combatants[2].initiative = 99;
  saved.request.declarations[1].actions = [{ ...attack("javelin"), mode: "ranged" }];
  assert.deepEqual(standing(await new Fight(client, saved.request).order()), standing(opened));
});

test("calls made at once run in turn, and one that is refused changes nothing", async () => {
  const fight = new Fight(client, DUEL);
  const calls = [
    fight.advance(),
    fight.record({ type: "trigger", combatant: "lia" }),
    fight.advance(),
    fight.advance(),
  ];
  const results = await Promise.allSettled(calls);
  assert.deepEqual(
    results.map(({ status }) => status),
    ["fulfilled", "rejected", "fulfilled", "fulfilled"],
  );
  assert.deepEqual(places(fight.answer), ["orc done", "lia done"]);
  assert.equal(fight.request.events.length, 2);
});

test("a slow service times out, and the fight goes on when it wakes", async () => {
  const fight = new Fight(connected({ timeout: 1500 }), DUEL);
  service.freeze();
  await assert.rejects(fight.advance(), TimeoutError).finally(service.thaw);
  await client.health();
  assert.deepEqual(places(await fight.advance()), ["orc done", "lia pending"]);
});

test("a fight rides out a restart with the same dice", async () => {
  const fight = new Fight(connected({ retries: 30 }), { ...DUEL, rolls: {} });
  const before = await fight.advance();
  await service.stop();
  const advancing = fight.advance();
  service = await startService({ env, port: service.port });
  const resumed = await advancing;
  assert.deepEqual(resumed.dice, before.dice);
  assert.deepEqual(
    resumed.order.map(({ id, status }) => [id, status]),
    before.order.map(({ id }) => [id, "done"]),
  );
});
