import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { after, test } from "node:test";
import { openTable } from "../screen/seat.mjs";

const KEY = "a-key-that-is-long-enough-for-a-test";
const [welcome, stranger] = await Promise.all([site(), site()]);
const table = await openTable({ ROUNDCALL_API_KEYS: KEY, ROUNDCALL_ALLOWED_ORIGINS: welcome });
const { url } = table.service;

const ROUND = {
  ruleset: "action_dice",
  combatants: [{ id: "lia", kind: "player" }],
  declarations: [{ combatant: "lia", actions: [{ type: "attack", weapon: "dagger" }] }],
  rolls: { lia: { action: 3 } },
};

/** An empty page on an origin of its own. */
async function site() {
  const server = createServer((_, response) => {
    response
      .writeHead(200, { "Content-Type": "text/html", Connection: "close" })
      .end("<title>A tool</title>");
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  after(() => server.close());
  return `http://127.0.0.1:${server.address().port}`;
}

async function pageAt(t, origin) {
  const page = await table.browser.newPage();
  t.after(() => page.close());
  await page.goto(origin);
  return page;
}

function call(page, { path = "/v1/rounds", method = "POST", key = KEY, body }) {
  const headers = { "Content-Type": "application/json", Authorization: `Bearer ${key}` };
  return page.evaluate(
    async ([address, init]) => {
      const response = await fetch(address, init);
      return {
        status: response.status,
        id: response.headers.get("X-Request-Id"),
        json: await response.json(),
      };
    },
    [url + path, { method, headers, body }],
  );
}

test("/docs renders and opens an operation with nothing from outside and no policy violation", async (t) => {
  const { page } = await table.sit(t, { path: "/docs" });
  await page.locator(".opblock-summary", { hasText: "/v1/rounds" }).click();
  await page.locator(".opblock.is-open").getByText("Request body").waitFor();
  await page.locator(".opblock.is-open").getByText('"ruleset"').first().waitFor();
  assert.match(await page.locator(".info").innerText(), /Roundcall/);
});

test("another origin imports the client and gets an order", async (t) => {
  const page = await pageAt(t, welcome);
  const round = await page.evaluate(
    async ([url, key, request]) => {
      const { Client } = await import(`${url}/clients/js/roundcall.js`);
      return new Client({ url, key }).round(request);
    },
    [url, KEY, ROUND],
  );
  assert.equal(round.order[0].initiative, 3);
});

test("another origin can read every kind of error", async (t) => {
  const page = await pageAt(t, welcome);
  const calls = {
    400: { body: "{" },
    401: { body: JSON.stringify(ROUND), key: "wrong" },
    404: { method: "GET", path: "/v1/monsters/nothing-of-the-sort" },
    405: { method: "GET" },
    413: { body: " ".repeat(2 ** 20 + 1) },
    422: { body: JSON.stringify({ ...ROUND, ruleset: "chess" }) },
  };
  for (const [status, request] of Object.entries(calls)) {
    const answer = await call(page, request);
    assert.deepEqual([answer.status, answer.json.status], [Number(status), Number(status)]);
    assert.ok(answer.json.errors[0].detail && answer.id);
  }
});

test("an origin that the host has not allowed reads nothing", async (t) => {
  const page = await pageAt(t, stranger);
  await assert.rejects(call(page, { body: JSON.stringify(ROUND) }), /Failed to fetch/);
});
