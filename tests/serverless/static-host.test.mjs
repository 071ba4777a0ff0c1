// The folder from `make dist`, in a sub-folder of a plain file server.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { after, afterEach, before, describe, test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { firstRound, namesIn, startFoundry } from "../clients/foundry/world.mjs";
import { device, MAPPED } from "../phones/browsers.mjs";
import { Seat } from "../screen/seat.mjs";
import { launchBrowser } from "../support/browser.mjs";
import { launchFirefox, NO_EMULATION } from "../support/firefox.mjs";
import { startService } from "../support/service.mjs";
import { python, startHost } from "./host.mjs";
import { playOnTheScreen } from "./scripted-seat.mjs";

const KEY = "the-key-of-this-table-0123456789abcdef";
const STAT_BLOCK = new URL("../catalog/importers/samples/fen-stalker.md", import.meta.url);

let host, service, chromium;
before(async () => {
  [host, service, chromium] = await Promise.all([
    startHost(),
    startService({ env: { ROUNDCALL_API_KEYS: KEY } }),
    launchBrowser(MAPPED),
  ]);
});
afterEach(() => {
  host.alter = (_, bytes) => bytes;
});
after(() => Promise.all([host.stop(), service.stop(), chromium.close()]));

/** The GM's page in a fresh profile. A script error, or a request to a host not `allowed`, fails the test. */
async function visit(t, browser = chromium, allowed = []) {
  const context = await browser.newContext({ viewport: { width: 1440, height: 900 }, ...NO_EMULATION });
  context.setDefaultTimeout(60_000);
  const page = await context.newPage();
  const mishaps = [];
  page.on("pageerror", (error) => mishaps.push(error.stack));
  page.on("request", (request) => {
    const isAllowed = [host.url, "blob:", "data:", ...allowed].some((start) =>
      request.url().startsWith(start),
    );
    if (!isAllowed) mishaps.push(request.url());
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(mishaps, []);
  });
  await page.goto(host.url);
  return new Seat(page);
}

const keptForOffline = (gm) => gm.page.locator("html[data-offline]").waitFor();
const releaseOf = (gm) => gm.page.locator("#serverless").getAttribute("data-release");
const alertOf = (gm) => gm.page.locator("#serverless [role=alert]").textContent();

async function nameService(gm, address, key) {
  await gm.dialog.getByLabel("The service's address").fill(address);
  await gm.dialog.getByLabel("Its key, if it has one").fill(key);
  await gm.click("Use this service");
}

for (const [name, launch] of [
  ["Chromium", () => launchBrowser()],
  ["Firefox", launchFirefox],
]) {
  describe(name, () => {
    let browser;
    before(async () => {
      browser = await launch();
    });
    after(() => browser.close());

    test("the scripted fight is played; offline, so is one with an import, house rules and a reload", async (t) => {
      const gm = await visit(t, browser);
      await gm.settled();
      await playOnTheScreen(gm);
      await gm.click("Fight…");
      await gm.click("New fight, nobody in it");
      await gm.addPlayer({ Name: "Oswin", "Maximum hit points": "20", Spells: "fireball" });
      await keptForOffline(gm);
      host.alter = () => null;

      await gm.click("Stat block…");
      await gm.type("Stat block", await readFile(STAT_BLOCK, "utf8"));
      await gm.click("Read it");
      await gm.click("Keep and add to the fight");
      await gm.click("House rules");
      await gm.click("Move up: Spells");
      await gm.click("Keep and play");
      await gm.declare("Oswin", "Fireball");
      await gm.click("Call the round");
      assert.equal((await gm.names()).at(-1), "Fen Stalker", "melee now comes after spells");
      await gm.damage("Fen Stalker", 6);

      const before = await gm.page.locator("main").innerText();
      await gm.reload();
      assert.equal(await gm.page.locator("main").innerText(), before);
      await gm.page
        .context()
        .newPage()
        .then((window) => window.goto(`${host.url}players.html`));
      await gm.page.context().pages()[1].getByText("Fen Stalker").first().waitFor();
    });
  });
}

describe("the Foundry module", () => {
  const foundry = startFoundry({ asInstalled: true, manifest: () => `${host.url}module.json` });

  /** Runs in each window. The stand-in waits for whatever it is told is in flight, and knows no workers. */
  function trackWorkers() {
    window.Worker = class extends Worker {
      #until = (isAwaited) =>
        parent.server.track(
          new Promise((resume) =>
            this.addEventListener("message", ({ data }) => isAwaited(data) && setTimeout(resume)),
          ),
        );
      constructor(...settings) {
        super(...settings);
        parent.workersOf = [...(parent.workersOf ?? []), window.name];
        this.#until(({ type }) => type !== "progress");
      }
      postMessage(call) {
        this.#until(({ id }) => id === call.id);
        super.postMessage(call);
      }
    };
  }

  test("runs a fight from its manifest alone, with players declaring and only the GM running the engine", async (t) => {
    await foundry.context.addInitScript(trackWorkers);
    const world = await foundry.world(t);
    const { gm, archer, wizard } = world;
    await firstRound(world);
    assert.deepEqual(namesIn(await archer.steps()), ["Goblin 1", "Lia", "Orin", "Goblin 2"]);
    await gm.playOut();
    await archer.repeat();
    await wizard.repeat();
    await gm.click("Fill in monsters");
    await gm.click("Call the round");
    assert.match(await wizard.title(), /Round 2/);
    assert.deepEqual(await world.inspect(() => [workersOf, server.calls]), [["gm"], []]);
  });
});

test("several hundred requests get the same answers as over HTTP", async (t) => {
  const calls = JSON.parse((await python("-m", "tests.serverless.requests")).stdout);
  const gm = await visit(t);
  await gm.settled();
  const inTheBrowser = await gm.page.evaluate(async (all) => {
    const { Engine } = await import("./clients/js/api/engine.js");
    const { url, fetch } = new Engine(new URL("clients/engine/worker.js", location.href)).settings;
    const answers = [];
    for (const { target, body } of all) {
      const bytes = body === null ? undefined : Uint8Array.from(atob(body), (each) => each.charCodeAt(0));
      const answer = await fetch(url + target, { method: bytes ? "POST" : "GET", body: bytes });
      answers.push([answer.status, await answer.text()]);
    }
    return answers;
  }, calls);
  assert.ok(calls.length > 400);
  const differing = [];
  for (const [index, { target, body }] of calls.entries()) {
    const sent = body === null ? {} : { method: "POST", body: Buffer.from(body, "base64") };
    const answer = await fetch(service.url + target, {
      ...sent,
      headers: { Authorization: `Bearer ${KEY}` },
    });
    const overHttp = [answer.status, await answer.text()];
    if (!isDeepStrictEqual(inTheBrowser[index], overHttp))
      differing.push([index, target, inTheBrowser[index], overHttp]);
  }
  assert.deepEqual(differing, []);
});

test("the page draws and shows progress, and a download that is cut short can be tried again", async (t) => {
  let letGo;
  const held = new Promise((resolve) => {
    letGo = resolve;
  });
  host.alter = (name, bytes) =>
    name.endsWith("runtime.bin") ? held.then(() => bytes.subarray(0, 9999)) : bytes;
  const gm = await visit(t);
  await gm.page.getByRole("progressbar", { name: "Loading Roundcall…" }).waitFor();
  await gm.page.locator("#screen .brand img").waitFor();
  letGo();
  assert.match(await alertOf(gm), /could not be downloaded/);
  host.alter = (_, bytes) => bytes;
  await gm.click("Try again");
  await gm.sample();
  assert.ok(await gm.row("Lia").isVisible());
});

test("with WebAssembly blocked it says so, and a service plays the fight that was saved", async (t) => {
  host.alter = (name, bytes) =>
    name.endsWith("worker.js") ? Buffer.from(`delete self.WebAssembly;${bytes}`) : bytes;
  const gm = await visit(t, chromium, [service.url]);
  const saved = await readFile(new URL("../screen/fight-version-2.json", import.meta.url), "utf8");
  await gm.page.evaluate((text) => localStorage.setItem("roundcall.fight", text), saved);
  await gm.page.reload();
  assert.match(await alertOf(gm), /WebAssembly/);
  assert.equal(await gm.stored(), saved);

  await gm.page.getByRole("button", { name: "Use a service…" }).click();
  await gm.dialog.getByLabel("The service's address").fill(`127.0.0.1:${service.port}`);
  await gm.page.getByRole("button", { name: "Use this service" }).click();
  await gm.dialog.getByText("needs a key that it accepts").waitFor();
  await nameService(gm, `${service.url}/join#pasted`, KEY);
  await gm.page.locator("main").getByText("Young Green Dragon").first().waitFor();
});

test("phones join through a service that the GM names", async (t) => {
  const gm = await visit(t, chromium, [service.url]);
  await gm.sample();
  await gm.click("Invite players");
  assert.match(await gm.dialog.innerText(), /make run ARGS=--lan/);
  await nameService(gm, service.url, KEY);
  const link = new URL(await gm.dialog.getByRole("link").getAttribute("href"));
  const phone = await device(t, { service, browser: chromium }, link.pathname + link.hash);
  await phone.tap("Lia");
  await gm.dialog.getByText("On a phone").waitFor();
});

test("a new release is kept only when whole, and comes into use only between fights", async (t) => {
  const gm = await visit(t);
  await gm.sample();
  await gm.click("Call the round");
  await keptForOffline(gm);
  const old = await releaseOf(gm);

  const read = (name) => readFile(join(host.folder, name), "utf8");
  const style = "clients/screen/styles/base.css";
  const changed = {
    "index.html": (await read("index.html")).replace(old, "next"),
    [style]: `${await read(style)} body { --release: next }`,
  };
  const { files } = JSON.parse(await read("release.json"));
  for (const [name, text] of Object.entries(changed))
    files[name] = `sha256-${createHash("sha256").update(text).digest("base64")}`;
  changed["release.json"] = JSON.stringify({ release: "next", files });
  const styledAs = () =>
    gm.page.evaluate(() => getComputedStyle(document.body).getPropertyValue("--release"));
  const filesKept = () =>
    gm.page.evaluate(async () => (await (await caches.open((await caches.keys()).at(-1))).keys()).length);

  host.alter = (name, bytes) => (name !== style && changed[name] ? Buffer.from(changed[name]) : bytes);
  const refused = gm.page.waitForEvent("console", (line) => line.text().includes("could not check"));
  await gm.reload();
  await refused;
  await keptForOffline(gm);
  assert.equal(await filesKept(), 0, "the upload is half done");

  host.alter = (name, bytes) => (changed[name] ? Buffer.from(changed[name]) : bytes);
  // The tab stays open, and is shown again.
  await gm.page.evaluate(() => {
    delete document.documentElement.dataset.offline;
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await keptForOffline(gm);
  assert.equal(await filesKept(), Object.keys(files).length);
  host.alter = () => null;
  await gm.reload();
  await keptForOffline(gm);
  assert.deepEqual([await releaseOf(gm), await styledAs()], [old, ""]);
  assert.equal(await gm.page.getByRole("button", { name: "Update now" }).count(), 0);

  await gm.click("Fight…");
  await gm.click("Sample fight");
  await Promise.all([
    gm.page.waitForEvent("load"),
    gm.page.getByRole("button", { name: "Update now" }).click(),
  ]);
  await gm.settled();
  assert.deepEqual([await releaseOf(gm), await styledAs()], ["next", "next"]);
  assert.ok(await gm.row("Lia").isVisible());
  assert.equal((await gm.page.evaluate(() => caches.keys())).length, 1);
});

test("the folder has each package's licence, and none of hosting's packages", async () => {
  const script = `
import gzip, io, sys, zipfile
names = zipfile.ZipFile(io.BytesIO(gzip.open(sys.argv[1]).read())).namelist()
print(*{"/".join(name.split("/")[: 2 if name.startswith("roundcall/") else 1]) for name in names})`;
  const { stdout } = await python("-c", script, join(host.folder, "clients/engine/service.bin"));
  const packed = stdout.trim().split(" ");
  const licences = (await readdir(join(host.folder, "licences"))).map((name) => name.split(/[-.]/)[0]);
  for (const name of ["flask", "werkzeug", "marshmallow", "msgspec", "pyodide", "python", "roundcall"])
    assert.ok(licences.includes(name), name);
  assert.ok(packed.includes("roundcall/combat"));
  const forHosts = /gunicorn|requests|flask_cors|segno|rich|apispec|hosting|relay|pages/;
  assert.deepEqual(
    packed.filter((name) => forHosts.test(name)),
    [],
  );
});
