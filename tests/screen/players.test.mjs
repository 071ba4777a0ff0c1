import assert from "node:assert/strict";
import { test } from "node:test";
import { openTable } from "./seat.mjs";

const table = await openTable();

test("the players' window gets the players' view and nothing else", async (t) => {
  const gm = await table.sit(t);
  await gm.sample("phased");
  await gm.addMonsters("assassin");
  await gm.declare("Assassin", "Light Crossbow");
  await gm.click("Everything");
  await gm.click("Young Green Dragon");
  await gm.click("Actions");
  await gm.declare("Oswin", "Fireball");
  await gm.page.evaluate(() => {
    globalThis.overheard = [];
    globalThis.ear = new BroadcastChannel("roundcall.players");
    globalThis.ear.onmessage = ({ data }) => globalThis.overheard.push(data);
  });
  const players = await gm.openPlayersWindow();
  const names = () => players.locator(".name").allTextContents();
  await players.getByText("Still to declare: Oswin").waitFor();
  assert.deepEqual(await names(), []);

  await gm.click("Announce monsters");
  await players.getByText("Hidden action").waitFor();
  assert.deepEqual((await names()).sort(), ["Goblin 1", "Goblin 2", "Goblin 3", "Young Green Dragon"]);

  await gm.click("Call the round");
  await players.getByText("Now: Lia").waitFor();
  // The first step may be the assassin's.
  await gm.press("ArrowRight");
  await gm.press("ArrowRight");
  await players.locator(".step.done").first().waitFor();
  await gm.click("Reinforcements…");
  await gm.addMonsters("wolf");
  await gm.dialog.getByLabel("Unseen by players").check();
  await gm.click("Join, doing nothing");
  assert.ok((await gm.names()).includes("Wolf"));
  const overheard = await gm.page.evaluate(() => JSON.stringify(globalThis.overheard));
  assert.match(overheard, /Scimitar/);
  assert.doesNotMatch(
    overheard,
    new RegExp(`Assassin|Wolf|Crossbow|Bite|Claw|${JSON.parse(await gm.stored()).request.seed}`),
  );

  await gm.reload();
  await gm.pick("Assassin");
  await gm.click("Everything");
  await players.getByText("Assassin", { exact: true }).waitFor();
});

test("hostile names stay text on both screens, and survive a reload", async (t) => {
  const names = [
    "<img src=x onerror=alert(1)>",
    "__proto__",
    "constructor",
    "party",
    `a/b~1 "c" \u202Eevil`,
    "🐉".repeat(40),
  ];
  const gm = await table.sit(t);
  for (const name of names) {
    await gm.addPlayer({ Name: name, Weapons: "dagger" });
    await gm.page.locator(".row").last().getByRole("button", { name: "Dagger" }).click();
    await gm.page
      .locator(".row")
      .last()
      .locator("input")
      .fill(String(1 + (names.indexOf(name) % 4)));
    await gm.press("Tab");
  }
  await gm.reload();
  await gm.click("Call the round");
  const players = await gm.openPlayersWindow();
  await gm.type("Timed effect", "<script>alert(2)</script>");
  await gm.click("Start");
  await players.getByText("<script>alert(2)</script>").waitFor();
  for (const page of [gm.page, players]) {
    assert.deepEqual((await page.locator(".headline > .name").allTextContents()).sort(), [...names].sort());
    assert.deepEqual(
      (await page.locator(".count").allTextContents()).map((text) => text.at(-1)),
      [..."112234"],
    );
    assert.equal(await page.locator("main img, main script, aside img, aside script").count(), 0);
    assert.ok(await page.locator("main").evaluate((main) => main.scrollWidth <= main.clientWidth));
  }
});
