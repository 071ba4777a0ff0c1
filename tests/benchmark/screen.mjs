// How soon a click on the GM's screen is drawn, in a fight of 30 creatures, with a library of 300 monsters and
// 20 fights. Run: node tests/benchmark/screen.mjs

import { Client } from "../../clients/js/roundcall.js";
import { emptyLibrary, sheetFrom, wrappedLibrary } from "../../clients/screen/store/library-format.js";
import { bigFight } from "../screen/big-fight.mjs";
import { seatAt } from "../screen/seat.mjs";
import { launchBrowser } from "../support/browser.mjs";
import { startService } from "../support/service.mjs";

const ROUNDS = 5;
const MONSTERS = 300;
const FIGHTS = 20;
const PLAYERS = ["Brakka", "Lia", "Merric", "Oswin", "Zanna"];

/** As the browser stores it: SRD monsters with their whole stat blocks, the party, and fights of 29. */
async function bigLibrary(service) {
  const client = new Client({ url: service.url });
  const monsters = [];
  for (const { name } of (await client.monsters("")).slice(0, MONSTERS))
    monsters.push(sheetFrom(await client.monster(name)));
  const fights = Array.from({ length: FIGHTS }, (_, index) => {
    const name = `Fight ${index + 1}`;
    return { id: name, name, summary: "Round 1", saved: JSON.parse(bigFight("phased", { seed: name })) };
  });
  const party = fights[0].saved.store.fight.request.combatants
    .filter(({ kind }) => kind === "player")
    .map((combatant) => sheetFrom({ combatant, figures: [] }));
  return JSON.stringify(wrappedLibrary({ ...emptyLibrary(), party, monsters, fights }));
}

/**
 * Runs in the page. After each click, `timing` gives the milliseconds until a frame has shown its result
 * (`drawn`), and until one has shown the odds and menus that follow it too (`settled`).
 */
async function timeClicks() {
  const { store } = await import("/clients/screen/store/store.js");
  const { page, watch } = await import("/clients/screen/store/page.js");
  const waiters = new Set();
  watch(() => {
    for (const waiter of waiters) waiter();
  });
  const until = (isReached) =>
    new Promise((resolve) => {
      const waiter = () => isReached() && waiters.delete(waiter) && resolve();
      waiters.add(waiter);
      waiter();
    });
  const nextTask = () => scheduler.postTask(() => {}, { priority: "user-blocking" });
  // A task posted from a frame's callback runs once that frame has been laid out and painted.
  const painted = () => new Promise(requestAnimationFrame).then(nextTask);
  addEventListener("click", ({ timeStamp }) => {
    const after = async (isReached) => {
      await nextTask();
      await until(isReached);
      await painted();
      return performance.now() - timeStamp;
    };
    globalThis.timing = Promise.all([
      after(() => !store.state.waiting),
      after(() => !store.state.waiting && !page.busy),
    ]).then(([drawn, settled]) => ({ drawn, settled }));
  });
}

/** Each player changes its declaration; then every other step wounds someone, and every fifth is undone. */
async function play(gm, click) {
  const onward = gm.page.locator("#onward");
  for (let round = 1; round <= ROUNDS; round++) {
    if (round > 1) await click(onward);
    for (const name of PLAYERS) await click(gm.row(name).locator(".chip.action[aria-pressed=false]").first());
    await click(onward);
    for (let step = 1; (await gm.page.locator("h1").textContent()) === `Round ${round}`; step++) {
      if (step % 2 === 0) {
        await click(gm.page.locator(".tokens .token").nth((round * 7 + step) % 30));
        await gm.page.locator("#wound-amount").fill("1");
        await click(gm.page.locator("#wound .danger"));
      }
      if (step % 5 === 0) for (const id of ["#undo", "#redo"]) await click(gm.page.locator(id));
      await click(onward);
    }
  }
}

/** The clicks that do write the library: a player is marked away, and each fight is resumed in turn. */
async function browse(gm, click) {
  const button = (name) => gm.page.getByRole("button", { name, exact: true });
  for (let count = 0; count < FIGHTS; count++) {
    await click(button("Library"));
    await click(button("Away").first());
    await click(button("Resume").nth(count));
  }
}

async function timingsOf(clicks, gm) {
  const timings = [];
  await gm.page.evaluate(timeClicks);
  await clicks(gm, async (locator) => {
    await locator.click();
    timings.push(await gm.page.evaluate(() => globalThis.timing));
    await gm.settled();
  });
  return timings;
}

function percentile(values, share) {
  return Math.round(values.toSorted((one, other) => one - other)[Math.ceil(values.length * share) - 1]);
}

function report(name, timings) {
  const [drawn, settled] = ["drawn", "settled"].map((field) => timings.map((each) => each[field]));
  const figures = [percentile(drawn, 0.5), percentile(drawn, 0.95), percentile(settled, 0.95)];
  console.log(`| ${[name, timings.length, ...figures].join(" | ")} |`);
}

const [service, browser] = await Promise.all([startService(), launchBrowser()]);
try {
  const library = await bigLibrary(service);
  console.log(`\nChromium ${browser.version()}, with a library of ${Math.round(library.length / 1000)} kB\n`);
  console.log("| Case | Clicks | Drawn, p50, ms | Drawn, p95, ms | With odds and menus, p95, ms |");
  console.log("|---|---|---|---|---|");
  const cases = [
    ["A fight, action_dice", "action_dice", play],
    ["A fight, phased", "phased", play],
    ["The library", "phased", browse],
  ];
  const all = [];
  for (const [name, ruleset, clicks] of cases) {
    const saved = bigFight(ruleset, { more: [["Adult Red Dragon", 1, "Bite"]] });
    const gm = await seatAt({ service, browser }, { saved });
    await gm.page.evaluate((text) => localStorage.setItem("roundcall.library", text), library);
    await gm.reload();
    const timings = await timingsOf(clicks, gm);
    await gm.page.context().close();
    report(name, timings);
    all.push(...timings);
  }
  report("All of these", all);
} finally {
  await Promise.all([service.stop(), browser.close()]);
}
