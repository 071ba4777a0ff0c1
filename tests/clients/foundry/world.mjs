// Seats a GM and two players at the stand-in, in Chromium, with the module from the real service's zip.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { after, before } from "node:test";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import Handlebars from "handlebars";
import { launchBrowser } from "../../support/browser.mjs";
import { startService } from "../../support/service.mjs";
import { ACTORS } from "./actors.mjs";
import { callOf, Seat } from "./seat.mjs";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
};
const USERS = [
  { id: "gm", name: "Gamemaster", isGM: true },
  { id: "assistant", name: "Assistant", isGM: true },
  { id: "archer", name: "Player 1", isGM: false },
  { id: "wizard", name: "Player 2", isGM: false },
];

/**
 * Call once in a test file. Returns the stand-in, whose `world(t, …)` starts a fresh world. The installed scripts
 * are joined into one, which loads in a fraction of the time, unless `asInstalled` is set here or for a world.
 * `manifest()` gives another address to install from than the service's.
 */
export function startFoundry({ asInstalled = false, manifest } = {}) {
  const foundry = { world: (t, setup) => openWorld(foundry, t, { asInstalled, ...setup }), sparePages: [] };
  before(async () => {
    [foundry.service, foundry.browser] = await Promise.all([startService(), launchBrowser()]);
    foundry.folder = await install(manifest?.() ?? `${foundry.service.url}/clients/foundry/module.json`);
    foundry.site = await serve(foundry.folder);
    foundry.url = `http://127.0.0.1:${foundry.site.address().port}`;
    foundry.files = await filesFor(foundry);
    foundry.context = await foundry.browser.newContext({ viewport: { width: 900, height: 760 } });
    foundry.context.setDefaultTimeout(15_000);
  });
  after(async () => {
    await Promise.all([foundry.browser?.close(), foundry.service?.stop()]);
    foundry.site?.close();
    if (foundry.folder) await rm(foundry.folder, { recursive: true });
  });
  return foundry;
}

let shared;

/** One stand-in for all the suites that a process runs. */
export function sharedFoundry() {
  shared ??= startFoundry();
  return shared;
}

/** As Foundry's installer does it. */
async function install(manifestUrl) {
  const { download } = await (await fetch(manifestUrl)).json();
  const folder = await mkdtemp(join(tmpdir(), "roundcall-"));
  await writeFile(join(folder, "module.zip"), Buffer.from(await (await fetch(download)).arrayBuffer()));
  execFileSync(here("../../../.venv/bin/python"), ["-m", "zipfile", "-e", "module.zip", "."], {
    cwd: folder,
  });
  return folder;
}

/** What the stand-in's server hands to each window. Scripts are joined and templates compiled here, once. */
async function filesFor({ folder, url }) {
  const module = {};
  for (const name of await readdir(folder, { recursive: true })) {
    if (!/\.(json|css|hbs)$/.test(name)) continue;
    const text = await readFile(join(folder, name), "utf8");
    module[name] = name.endsWith(".hbs") ? Handlebars.precompile(text) : text;
  }
  for (const name of JSON.parse(module["module.json"]).esmodules)
    module[name] = await joined(join(folder, name), `${url}/modules/roundcall/${name}`);
  return {
    module,
    client: await joined(here("stand-in/client.mjs"), `${url}/client.mjs`),
    page: await readFile(here("stand-in/client.html"), "utf8"),
    theme: await readFile(here("stand-in/theme.css"), "utf8"),
  };
}

/** A module and its imports as one plain script, which the browser compiles once for all windows. */
async function joined(path, url) {
  const define = { "import.meta.url": JSON.stringify(url) };
  const { outputFiles } = await build({
    entryPoints: [path],
    bundle: true,
    format: "esm",
    write: false,
    define,
  });
  return `(async () => { "use strict"; ${outputFiles[0].text} })();\n//# sourceURL=${url}`;
}

async function serve(module) {
  const site = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const [, installed] = pathname.split("/modules/roundcall/");
    const path = installed ? join(module, installed) : here(`stand-in${pathname}`);
    const body = await readFile(path).catch(() => null);
    const headers = { "Content-Type": TYPES[extname(path)] ?? "text/plain", "Cache-Control": "max-age=600" };
    response.writeHead(body ? 200 : 404, headers).end(body);
  });
  await once(site.listen(0, "127.0.0.1"), "listening");
  return site;
}

/** dnd5e makes a character's token friendly. Any other is hostile at first. */
export function rowFor(id, { name, type, base = id, hidden = false, owner, disposition }) {
  disposition ??= owner || type === "character" ? 1 : -1;
  return {
    _id: id,
    actorId: base,
    name,
    hidden,
    disposition,
    defeated: false,
    initiative: null,
    group: null,
    flags: {},
  };
}

/** A page with the stand-in's server. One world after another is opened in it. */
async function newPage({ context, url, files }) {
  const page = await context.newPage();
  await page.goto(`${url}/world.html`);
  await page.evaluate((files) => void Object.assign(server, { files }), files);
  return page;
}

async function openWorld(foundry, t, setup) {
  const {
    asInstalled,
    fighters = ["lia", "orin", "g1", "g2"],
    users = ["gm", "archer", "wizard"],
    settings = {},
    storage = {},
  } = setup;
  const actors = { ...ACTORS, ...setup.actors };
  const combatants = fighters.map((id) => rowFor(id, actors[id]));
  const data = {
    users: USERS,
    system: setup.system ?? { id: "dnd5e", primaryTokenAttribute: "attributes.hp" },
    modules: setup.modules ?? [],
    actors,
    messages: [],
    settings: Object.fromEntries(
      Object.entries(settings).map(([key, value]) => [key.includes(".") ? key : `roundcall.${key}`, value]),
    ),
    combat: { _id: "fight", round: 0, turn: null, flags: {}, combatants, ...setup.combat },
  };
  const page = foundry.sparePages.pop() ?? (await newPage(foundry));
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.stack));
  t.after(async () => {
    await page.evaluate(() => document.body.replaceChildren());
    page.removeAllListeners("pageerror").removeAllListeners("console");
    foundry.sparePages.push(page);
    assert.deepEqual(errors, []);
  });
  await page.evaluate(`server.open(${JSON.stringify({ data, storage, asInstalled })})`);

  const world = {
    page,
    /** Runs in the stand-in's server, once nothing is in flight. */
    inspect: (look, value) => page.evaluate(`server.settled().then(() => ${callOf(look, value)})`),
    combat: () => world.inspect(() => server.data.combat),
    /** Sets the faces of Foundry's next rolls. */
    willRoll: (...faces) => world.inspect((next) => server.faces.push(...next), faces),
    /** The creatures whose turn has started, or ended, in a round: for Foundry, or for other modules' `automation`. */
    turns: (event, round, log = "turnEvents") =>
      world.inspect(
        ([e, r, log]) =>
          server[log].filter((each) => each.event === e && each.round === r).map(({ id }) => id),
        [event, round, log],
      ),
    lastRequest: () => world.inspect(() => server.calls.findLast(({ url }) => url.endsWith("/rounds")).body),
    /** The creatures as the service last had them. */
    books: () =>
      world.inspect(() => server.storage.gm["roundcall.ledgers"].fight.saved.known.answer.creatures),
    /** Everything that the Combat's flags, the chat and the socket have brought to this user's browser. */
    heardBy: (user) => world.inspect((id) => server.heard[id] ?? "", user),
    leave: (user) => world.inspect((id) => server.leave(id), user),
    /** Opens a window, or reloads it. It is its namesake's, unless `user` is given. `browser` names its storage. */
    async join(name, where) {
      await world.inspect(
        ([name, where]) => server.join(name, where).then(server.settled),
        [name, where ?? {}],
      );
      world[name] = new Seat(page, name);
      return world[name];
    },
  };
  for (const user of users) await world.join(user);
  return world;
}

/**
 * The usual first round. Under the default rule set, with these dice, it goes
 * Goblin 1 (2 + 3), Lia (3 + 5), Orin (9), Goblin 2 (4 + 6).
 */
export async function declareAll(world, monsters = {}) {
  const { gm, archer, wizard } = world;
  await gm.click("Begin Combat");
  await world.willRoll(2, 3, 4, 6, 3, 5, 9);
  await gm.declare(["Scimitar"], { moves: true, ...monsters });
  await archer.declare(["Shortbow"], { moves: true });
  await wizard.declare(["Fireball"]);
}

export async function firstRound(world, monsters) {
  await declareAll(world, monsters);
  await world.gm.click("Call the round");
}

/** The GM's two clicks, with or without the characters. */
export async function orderMonsters(gm) {
  await gm.click("Fill in monsters");
  await gm.run(() => document.querySelector("[name^=call]").click());
}

/** Names alone. */
export const namesIn = (steps) => steps.map((step) => step.split(":")[0]);

/** Each of these creatures started and ended one turn in the round, for Foundry and for other modules. */
export async function assertOneTurnEach(world, round, ids) {
  for (const log of ["turnEvents", "automation"]) {
    for (const event of ["start", "end"]) {
      const seen = (await world.turns(event, round, log)).sort();
      assert.deepEqual(seen, ids.toSorted(), `${log}: ${event}s of round ${round}`);
    }
  }
}
