// A whole table in Chromium: the GM, a phone and a television, each in a browser profile of its own.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import jsQR from "jsqr";
import { Phone } from "../../clients/screen/phones/phone.js";
import { relayAt } from "../../clients/screen/phones/relay.js";
import { openTable } from "../screen/seat.mjs";
import { seriousViolations } from "../support/accessibility.mjs";
import { device, HOST, MAPPED, picture } from "./browsers.mjs";

const table = await openTable({}, MAPPED);
const relay = relayAt(() => `http://127.0.0.1:${table.service.port}/`);
// The screen shows a QR code only at an address that phones can reach.
table.service.url = `http://${HOST}:${table.service.port}`;

const MARKUP = "<img src=x onerror=alert(1)>";
const OTHERS = { Brakka: "Glaive", Oswin: "Fireball", Zanna: "Dagger", [MARKUP]: "Club" };

/** A phone without a page takes a seat and declares. */
async function declareElsewhere(link, name, label) {
  let stored;
  const kept = {
    read: () => stored,
    write(value) {
      stored = value;
    },
  };
  const phone = new Phone(relay, link.hash.slice(1), kept);
  async function until(found) {
    for (await phone.sync(); !found(); await phone.sync()) await sleep(200);
    return found();
  }
  const { id } = await until(() => phone.board?.characters.find((each) => each.name === name));
  phone.send({ type: "sit", id });
  const { menu, offers } = await until(() => phone.characters[0]?.play);
  const { actions } = menu.choices.find((choice) => choice.label === label);
  const { command } = offers.find((offer) => offer.id === "declare");
  phone.send({ type: "press", id, command, values: { actions } });
  await until(() => phone.characters[0].play.declaration);
}

async function textOfQrCode(page) {
  const size = 300;
  const pixels = await page.locator("img.qr").evaluate(async (image, size) => {
    await image.decode();
    const context = new OffscreenCanvas(size, size).getContext("2d");
    context.drawImage(image, 0, 0, size, size);
    // As one text, since a list of numbers is slow to hand over.
    return context.getImageData(0, 0, size, size).data.join();
  }, size);
  return jsQR(Uint8ClampedArray.from(pixels.split(",")), size, size).data;
}

test("an evening at the table", async (t) => {
  const gm = await table.sit(t);
  await gm.sample();
  await gm.addPlayer({ Name: "Zanna", Weapons: "dagger" });
  await gm.addPlayer({ Name: MARKUP, Weapons: "club" });
  await gm.click("Fight…");
  await gm.click("New fight, same party");
  await gm.addMonsters("goblin ×3");
  await gm.addMonsters("ogre");
  await gm.click("Invite players");
  await gm.dialog.getByLabel("Announce the monsters as each round opens").check();
  const link = new URL(await gm.dialog.locator(".link a").getAttribute("href"));
  const code = await gm.dialog.locator(".code").textContent();

  await t.test("the QR code on the screen holds the table's link", async () => {
    await picture(gm, "invitation");
    assert.equal(link.hostname, HOST);
    assert.equal(await textOfQrCode(gm.page), link.href);
  });

  await gm.press("Escape");
  await gm.click("Announce monsters");
  const television = await device(t, table, "/players", {
    viewport: { width: 1920, height: 1080 },
    isMobile: false,
  });
  await television.typeCode(code.toLowerCase());
  const lia = await device(t, table, "/join", { reducedMotion: "reduce" });

  await t.test("five players take seats and declare at once, and the GM clicks once", async () => {
    await lia.typeCode(code);
    await lia.sees(MARKUP);
    await picture(lia, "phone-seats");
    await Promise.all([
      lia.tap("Lia", "Shortbow"),
      ...Object.entries(OTHERS).map(([name, label]) => declareElsewhere(link, name, label)),
    ]);
    await lia.sees("The GM has it");
    await lia.sees("%");
    await picture(lia, "phone-declaring");
    assert.deepEqual(await seriousViolations(lia.page), []);
    assert.equal(lia.page.url(), link.href);
    await lia.page.reload();
    await lia.sees("The GM has it");

    await gm.type("Lia: action d4", "1");
    await gm.click("Call the round");
    assert.deepEqual(
      (await gm.names()).sort(),
      ["Lia", ...Object.keys(OTHERS), "Goblins 1–3", "Ogre"].sort(),
    );
    await television.sees(MARKUP, "body");
    await lia.sees("Done");
    await lia.sees("Glaive");
    await Promise.all([picture(lia, "phone-order"), picture(television, "television")]);
    assert.deepEqual(await seriousViolations(lia.page), []);
  });

  await t.test("a mistyped form keeps its text, and a turn is ended from the phone", async () => {
    await lia.tap("More", "Change shape");
    await lia.page.getByLabel("Into").fill("brwon bear");
    await lia.tap("Change shape");
    await lia.sees("brwon bear", "dialog .problem");
    assert.equal(await lia.page.getByLabel("Into").inputValue(), "brwon bear");
    await picture(lia, "phone-refused");

    await lia.tap("Close", "Change action");
    await lia.page.locator("dialog summary").click();
    await lia.tap("Dodge");
    await picture(lia, "phone-change");
    assert.deepEqual(await seriousViolations(lia.page), []);
    await lia.tap("Close", "Done");
    await gm.page.locator("[aria-current=step]").filter({ hasNotText: "Lia" }).waitFor();
  });

  await t.test("a phone can just watch, and the television shows who may go next", async () => {
    await gm.click("Fight…");
    await gm.click("New fight, same party");
    await lia.sees("What do you do?");
    await lia.tap("Seats");
    await lia.page.getByRole("link", { name: "Just watch" }).click();
    await lia.sees(/Still to declare: .*Lia/, ".board");
    await gm.choose("Rule set", "popcorn");
    await gm.click("Call the round");
    const first = await gm.inPlay();
    const others = ["Lia", ...Object.keys(OTHERS)].filter((name) => name !== first);
    await television.sees(others.sort().join(", "), ".candidates");
    await picture(television, "television-pick");
  });
});
