// The whole chain: the served Mod script, a stand-in chat page in Chromium, the served userscript, the service.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { framesIn, Inbox, PROTOCOL, toFrames } from "../../../clients/roll20/frames.js";
import { launchBrowser } from "../../support/browser.mjs";
import { openTab } from "./support/chat-page.mjs";
import { crypt, Game, GM, useService } from "./support/game.mjs";

const KEY = "a-key-for-the-tests-0123456789";
const service = useService({ ROUNDCALL_API_KEYS: KEY });
let browser;
before(async () => {
  browser = await launchBrowser();
});
after(() => browser.close());

async function enterKey({ page }) {
  page.once("dialog", (dialog) => dialog.accept(` ${KEY} `));
  await page.evaluate(() => window.userscriptMenu["Set the Roundcall API key"]());
}

/** A GM's tab whose userscript is the only way out of the game. */
async function relayTab(t, game, { withKey = true } = {}) {
  game.relayIsOn = false;
  const tab = await openTab(t, browser, game);
  await tab.install(`${service.url}/clients/roll20/roundcall.user.js`);
  if (withKey) await enterKey(tab);
  return tab;
}

test("a fight runs from chat buttons, and the key stays out of chat", async (t) => {
  const { game, archer, wizard, tor, everyone } = crypt(t, service);
  const gm = await relayTab(t, game, { withKey: false });
  const player = await openTab(t, browser, game, wizard);
  await gm.say("!roundcall rules phased");
  await gm.sees("needs an API key");
  await enterKey(gm);
  await gm.click("Retry");
  await gm.sees("Rules: Phased");

  gm.selected = everyone;
  await gm.say("!roundcall");
  await gm.click("Start the fight");
  await player.click("Fireball");
  await player.sees("Start over");
  await game.click(archer, "Shortbow");
  await gm.page.fill("textarea", "You hear a hiss");
  await gm.click("Call the round");
  await player.sees("Now Lia");
  assert.equal(await gm.page.inputValue("textarea"), "You hear a hiss");
  assert.deepEqual([game.turns[0], game.turns[2]], ["Lia", "Tor"]);

  await game.change(tor, { bar1_value: "12" });
  await player.click("Record", "9");
  await player.sees("The spell is lost");
  assert.equal(gm.requests.at(-1).headers.Authorization, `Bearer ${KEY}`);
  const inbox = new Inbox();
  const answers = framesIn(gm.typed.join(" ")).map((frame) => {
    const { message } = game.outbox.find((call) => call.frame.nonce === frame.nonce);
    return inbox.add(frame, message.call)?.value;
  });
  assert.match(JSON.stringify(answers), /needs an API key/);
  assert.ok(!JSON.stringify([game.messages, game.state, gm.typed, answers]).includes(KEY));
  assert.doesNotMatch(await gm.page.innerText("#textchat"), /ROUNDCALL2/);
});

test("thirty tokens with non-Latin names, through two GM tabs that see every message twice", async (t) => {
  const game = new Game(t, service);
  const [first, second] = [await relayTab(t, game), await relayTab(t, game)];
  game.on(
    "message",
    ({ html }) => html.includes("display:none") && !first.page.isClosed() && first.show({ html }),
  );
  const wolf = game.character("Wolf", { npc: "1" });
  first.selected = Array.from({ length: 30 }, (_, n) =>
    game.token(`Волк 狼 🐺 ${n + 1}`, { represents: wolf }),
  );
  await first.say("!roundcall start");
  await first.click("+ Move");
  game.state.Roundcall.encounter.smallFrames = true;
  await first.sees("Start over");
  const before = first.requests.length;
  await first.click("Call the round");
  await second.sees("Now Волк");
  assert.match(game.heard("-anyone"), /Round 1 1–30\. Волк 狼 🐺 1–30: Bite/);
  assert.equal(game.heard("-anyone").match(/Round 1/g).length, 1);
  assert.ok(first.requests.length - before <= 2, "the order, and the round's end");
  assert.ok(
    game.messages.some(({ html }) => /:2:\d+:[\w-]+:END/.test(html)),
    "the request took several frames",
  );
});

test("the relay follows the chat into a window of its own", async (t) => {
  const { game, archer, everyone } = crypt(t, service);
  const gm = await relayTab(t, game);
  const player = await openTab(t, browser, game, archer);
  await gm.popOut();
  await game.say(GM, "!roundcall start", { selected: everyone });
  await player.sees("Lia: round 1");
  assert.match(game.heard(GM), /SRD Goblin/);
});

test("the relay says to install both again when it cannot read the script's frames", async (t) => {
  const gm = await relayTab(t, new Game(t, service));
  await gm.show({ html: '<div style="display:none">ROUNDCALL1:abcdefgh:516acd24:1:1:eyJhIjoxfQ:END</div>' });
  await gm.sees("Install both again");
});

test("the page offers a house-rules file only once the service has accepted it", async (t) => {
  const page = await browser.newPage();
  t.after(() => page.context().close());
  await page.goto(`${service.url}/clients/roll20/#house-rules`);
  const choose = async (json, verdict) => {
    const buffer = Buffer.from(JSON.stringify(json));
    await page
      .getByLabel("A house-rules file")
      .setInputFiles({ name: "a.json", mimeType: "text/plain", buffer });
    await page.getByText(verdict).waitFor();
    return page.getByRole("button", { name: "Copy the rules" }).isVisible();
  };
  const rules = { version: 1, extends: "phased", name: "Ours" };
  assert.equal(await choose(rules, "needs an API key"), false);
  await page.getByLabel("API key").fill(KEY);
  for (const other of [{ name: "A package", dependencies: {} }, {}]) {
    assert.equal(await choose(rules, '"Ours" are ready'), true);
    assert.equal(await choose(other, "not a house-rules file"), false);
  }
});

test("a player's forged request achieves nothing, and no address is taken from chat", async (t) => {
  const { game } = crypt(t, service);
  const gm = await relayTab(t, game);
  const lookup = { kind: "lookup", ruleset: null, monsters: [], known: [] };
  const [forged] = toFrames("forgedbyaplayer", { call: lookup });
  // Roll20 shows what a player types as text.
  await gm.show({ text: forged });
  await gm.show({ text: `<div style="display:none">${forged}</div>` });
  await gm.show({ html: `<a style="display:none">${forged}</a>` });
  await gm.say("!roundcall help");
  await gm.sees("Show this list");
  assert.deepEqual([gm.requests, gm.typed], [[], ["!roundcall help"]]);

  // Even one that got into a hidden element reaches only the catalogue, and the Mod script ignores it.
  const state = JSON.stringify(game.state);
  const call = { ...lookup, url: `${gm.page.url()}elsewhere`, monsters: ["../../metrics"] };
  await gm.show({
    html: `<div style="display:none">${toFrames("forgedbyaplayer", { protocol: PROTOCOL, call })[0]}</div>`,
  });
  while (gm.typed.length < 2) await gm.page.waitForTimeout(20);
  const paths = gm.requests.map(({ url }) => url.replace(service.url, "")).sort();
  assert.deepEqual(paths, ["/v1/monsters/..%2F..%2Fmetrics", "/v1/rulesets", "/v1/weapons"]);
  assert.equal(JSON.stringify(game.state), state);
});

test("without the userscript, the GM carries requests through the service's page", async (t) => {
  const { game, goblins } = crypt(t, service);
  game.relayIsOn = false;
  const gm = await openTab(t, browser, game);
  const context = await browser.newContext({ permissions: ["clipboard-read"] });
  t.after(() => context.close());
  const page = await context.newPage();
  page.on("pageerror", (error) => game.faults.push(error.stack));
  const pasteBack = async () => {
    await page.getByRole("button", { name: "Copy the answer" }).click();
    await gm.say(await page.evaluate(() => navigator.clipboard.readText()));
  };

  await game.say(GM, "!roundcall start", { selected: goblins });
  await game.pause(8000);
  await page.goto(await gm.page.getByRole("link", { name: "Open the page" }).getAttribute("href"));
  await page.getByText("needs an API key").waitFor();
  await page.getByLabel("API key").fill(KEY);
  await page.getByRole("button", { name: "Get the answer" }).click();
  await pasteBack();
  await gm.sees("Open the round");
  await page.goto(await gm.page.getByRole("link", { name: "Open the page" }).last().getAttribute("href"));
  await pasteBack();

  await gm.click("Call the round");
  await gm.click("Show the code");
  const code = await gm.page.getByText("ROUNDCALL2").locator("visible=true").innerText();
  await page.goto(await gm.page.getByRole("link", { name: "Open the empty page" }).getAttribute("href"));
  for (const [typed, status] of [
    [code.slice(0, -30), "not whole"],
    [code.replace(/.{60}/g, "$&\n"), "ready"],
  ]) {
    await page.getByLabel("The code").fill(typed);
    await page.getByRole("button", { name: "Get the answer" }).click();
    await page.getByRole("status").getByText(status).waitFor();
  }
  await pasteBack();
  await gm.sees("Now Goblin");
  assert.match(game.turns.join(), /^Goblin \d,End of round 1/);
});
