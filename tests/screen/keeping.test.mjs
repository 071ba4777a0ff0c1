import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { startService } from "../support/service.mjs";
import { openTable, Seat } from "./seat.mjs";

const table = await openTable();
// Exported by version 1. Never regenerate it: every later release must open it as it is.
const VERSION_1 = readFileSync(new URL("fight-version-1.json", import.meta.url), "utf8");
const altered = (fields) => JSON.stringify({ ...JSON.parse(VERSION_1), ...fields });

async function downloaded(gm, button) {
  const [download] = await Promise.all([gm.page.waitForEvent("download"), gm.click(button)]);
  return readFileSync(await download.path(), "utf8");
}

async function importText(gm, text) {
  await gm.page
    .getByLabel("Import a fight")
    .setInputFiles({ name: "fight.json", mimeType: "application/json", buffer: Buffer.from(text) });
  await gm.settled();
}

test("a fight survives a reload, undo included, and goes to another browser as a file", async (t) => {
  const gm = await table.sit(t);
  await gm.sample("phased");
  await gm.click("Call the round");
  await gm.click("Next step");
  const shown = await gm.page.locator("main").innerText();
  await gm.click("Next step");
  await gm.reload();
  await gm.click("Undo");
  assert.equal(await gm.page.locator("main").innerText(), shown);

  await gm.click("Fight…");
  const file = await downloaded(gm, "Export this fight");
  const other = await table.sit(t);
  await other.click("Fight…");
  await importText(other, file);
  assert.equal(await other.page.locator("main").innerText(), shown);
});

test("a version 1 fight opens whole", async (t) => {
  const gm = await table.sit(t, { saved: VERSION_1 });
  assert.equal(await gm.page.locator("h1").textContent(), "Round 2");
  assert.match(await gm.step("Oswin").innerText(), /Fireball.*Lost/s);
  assert.match(await gm.step("Brakka").innerText(), /Bless, through round 4/);
  await gm.click("Fight…");
  assert.deepEqual(JSON.parse(await downloaded(gm, "Export this fight")), JSON.parse(VERSION_1));
  await gm.click("End round");
  assert.match(await gm.row("Oswin").innerText(), /7\/27/);
});

test("a newer or damaged file is refused, and the fight in hand stays", async (t) => {
  const gm = await table.sit(t, { saved: VERSION_1 });
  const { request } = JSON.parse(VERSION_1);
  await gm.click("Fight…");
  const files = [
    [altered({ version: 2 }), /newer Roundcall/],
    [altered({ sheets: [] }), /damaged/],
    [altered({ request: { ...request, combatants: [null] } }), /damaged/],
    [altered({ request: { ...request, ruleset: "chess" } }), /cannot be run/],
    [VERSION_1.slice(0, 200), /not whole JSON/],
    ["{}", /not a fight/],
  ];
  for (const [text, cause] of files) {
    await importText(gm, text);
    assert.match(await gm.errorAt("Import a fight"), cause);
  }
  assert.equal(await gm.stored(), VERSION_1);
});

test("a newer fight in the browser is not saved over until it has been handed back", async (t) => {
  const newer = altered({ version: 2 });
  const gm = await table.sit(t, { saved: newer });
  assert.match(await gm.page.getByRole("alert").textContent(), /newer Roundcall/);
  await gm.press("ArrowRight");
  await gm.reload();
  assert.equal(await gm.stored(), newer);
  assert.equal(await downloaded(gm, "Download it and start a new fight"), newer);
  await gm.page.getByText("Who is fighting?").waitFor();
});

test("a new fight keeps the party and its wounds, in every tab, and can be undone", async (t) => {
  const gm = await table.sit(t, { saved: VERSION_1 });
  const tab = new Seat(await gm.page.context().newPage());
  await tab.page.goto(table.service.url);
  await tab.settled();
  await gm.click("Fight…");
  await gm.click("New fight, same party");
  assert.deepEqual(await gm.page.locator(".row .name").allTextContents(), ["Brakka", "Lia", "Oswin"]);
  assert.match(await tab.row("Oswin").innerText(), /7\/27.*Fireball/s);
  await gm.click("Undo");
  assert.deepEqual(JSON.parse(await gm.stored()), JSON.parse(VERSION_1));
});

test("the service goes down mid-round and comes back wanting a key", async (t) => {
  const key = "a-key-that-is-long-enough-for-a-test";
  const gm = await table.sit(t, { saved: VERSION_1 });
  await table.service.stop();
  await gm.damage("Lia", 3);
  assert.match(await gm.panel.getByRole("alert").textContent(), /cannot be reached/);
  assert.equal(await gm.stored(), VERSION_1);

  table.service = await startService({ port: table.service.port, env: { ROUNDCALL_API_KEYS: key } });
  await gm.click("Damage");
  await gm.type("API key", "wrong");
  await gm.click("Use this key");
  assert.match(await gm.dialog.getByRole("alert").textContent(), /does not accept/);
  await gm.type("API key", key);
  await gm.click("Use this key");
  await gm.click("Damage");
  await gm.reload();
  assert.match(await gm.page.locator(".token", { hasText: "Lia" }).innerText(), /30\/33/);
  assert.ok(!(await gm.stored()).includes(key));

  const newcomer = await table.sit(t);
  await newcomer.type("API key", key);
  await newcomer.click("Use this key");
  await newcomer.sample();
  assert.equal(await newcomer.page.locator(".row").count(), 5);
});
