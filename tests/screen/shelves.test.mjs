// What the GM keeps, and how the next fight starts. The library-version-*.json files are frozen.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as gm from "./headless.mjs";

const from = (path) => import(`../../clients/screen/${path}.js`);
const { backupText } = await from("library/backup");
const { take } = await from("library/importing");
const { LIBRARY, library, rereadLibrary } = await from("store/library");
const { keepImported } = await from("library/imported");
const { editWithSheets } = await from("store/sheets");
const { setTrait } = await from("house-rules/traits");
const { deletedRules, deleteRules, keep } = await from("house-rules/kept");
const { combatant, viewer } = await from("store/store");
const { closeDialog } = await from("controls/dialogs");

const frozen = (name) => readFileSync(new URL(`library-version-${name}.json`, import.meta.url), "utf8");
const sheet = (name) => [...library().party, ...library().monsters].find((each) => each.name === name);
const shelf = (title) => gm.all("group", gm.dialog()).find(({ props }) => props["aria-label"] === title);
const line = (title, name) => gm.all("li", shelf(title)).find((row) => gm.texts("bdi", row)[0] === name);
const statBlock = () => gm.texts("stat-block", gm.panel())[0];
const hp = (id) => `${gm.creature(id).hp.current}/${gm.creature(id).hp.max}`;
const fighting = () =>
  gm
    .answer()
    .creatures.map(({ name }) => name)
    .sort();

async function drop(text) {
  await take([text]);
  await gm.settled();
}

async function inTheLibrary(title, name, control) {
  closeDialog();
  await gm.click("Library");
  await gm.click(control, name ? line(title, name) : shelf(title));
}

async function fromTheMenu(entry) {
  closeDialog();
  await gm.click("Fight…");
  await gm.click(entry);
}

async function setAside() {
  closeDialog();
  await gm.click("Library");
  const names = shelf("Fights set aside") ? gm.texts("bdi", shelf("Fights set aside")) : [];
  closeDialog();
  return names;
}

async function undo(type = "undo") {
  await gm.run({ type });
  await gm.settled();
}

/** Changes the stored library as another tab would, before this one has heard of it. */
function inAnotherTab(change) {
  const stored = JSON.parse(localStorage.getItem(LIBRARY));
  change(stored);
  localStorage.setItem(LIBRARY, JSON.stringify(stored));
}

/** Ana and Bo, with 20 hit points each, at the start of Fen: two Fen Stalkers. */
async function inTheFen() {
  await gm.open();
  await drop(JSON.stringify({ ...JSON.parse(frozen("1")), fights: [] }));
  await start();
}

const start = (how = "Start rested") => inTheLibrary("Encounters", "Fen", how);

test("an edit in a fight stays in that fight, but its wounds go on", async () => {
  await inTheFen();
  const before = library();
  assert.equal(await gm.edit("Ana", { name: "Bear", size: "large", "hp/max": 34, "hp/current": 29 }), "");
  assert.equal(library(), before);
  await start("Start wounded");
  assert.deepEqual(fighting(), ["Ana", "Bo", "Fen Stalker 1", "Fen Stalker 2"]);
  assert.equal(hp("Ana"), "15/20");
});

test("the library follows a fight when the GM says so, and Undo takes back both", async () => {
  await inTheFen();
  await gm.wound("Ana", 5);
  await gm.edit("Ana", { "hp/max": 28 });
  await gm.edit("Ana", { name: "Anita", keeping: "on" });
  assert.deepEqual([hp("Ana"), sheet("Anita").combatant.hp], ["23/28", { current: 28, max: 28 }]);
  await undo();
  assert.deepEqual([hp("Ana"), sheet("Ana").combatant.hp.max], ["23/28", 20]);
  await undo("redo");
  await setTrait(["Ana"], "heavy armour", true);
  await start();
  assert.deepEqual(fighting().slice(0, 2), ["Anita", "Bo"]);
  assert.deepEqual(gm.fight().request.combatants[0].tags, ["heavy armour"]);
});

test("every way of leaving a fight sets it aside, and Undo puts each fight back where it was", async () => {
  await inTheFen();
  for (const way of ["New fight, same party", "New fight, nobody in it", "Sample fight"]) {
    await fromTheMenu(way);
    assert.deepEqual(await setAside(), ["Fen"]);
    await undo();
    assert.deepEqual(await setAside(), []);
  }
  await fromTheMenu("Sample fight");
  await inTheLibrary("Fights set aside", "Fen", "Resume");
  assert.deepEqual(await setAside(), ["Sample fight"]);
  await undo();
  await gm.addMonsters("ogre");
  assert.deepEqual(await setAside(), ["Fen"]);
});

test("a click in a fight neither reads nor writes the stored library", async (t) => {
  await inTheFen();
  const uses = ["getItem", "setItem"].map((method) => t.mock.method(localStorage, method).mock);
  await gm.wound("Ana", 5);
  await gm.pick("Fen Stalkers 1–2");
  await undo();
  const keys = uses.flatMap(({ calls }) => calls.map((call) => call.arguments[0]));
  assert.ok(keys.includes("roundcall.fight") && !keys.includes(LIBRARY), String(keys));
});

test("an ally with no sheet goes on too, with what this rule set ignores", async () => {
  await inTheFen();
  await gm.addCreatures([{ combatant: { monster: "wolf", name: "Fang", side: "party", tags: ["pet"] } }]);
  await gm.wound("Fang", 3);
  await gm.run({ type: "edit", ids: ["Bo"], set: { side: "monsters" } });
  await fromTheMenu("New fight, same party");
  assert.deepEqual(fighting(), ["Ana", "Bo", "Fang"]);
  assert.deepEqual([hp("Fang"), gm.fight().request.combatants[2].tags], ["8/11", ["pet"]]);
});

test("the last ten finished fights are kept, and every unfinished one", async () => {
  await inTheFen();
  for (let count = 0; count < 13; count++) await fromTheMenu("New fight, same party");
  assert.deepEqual(
    library().fights.map(({ finished }) => finished),
    [undefined, ...Array(10).fill(true)],
  );
});

test("only wounds, uses and exhaustion go on, and a rest mends them", async () => {
  await inTheFen();
  await inTheLibrary("Party", "Ana", "Edit");
  assert.equal(await gm.submit("creature", { "slots/1": 3, "slots/pact": 1, "slots/pact-level": 2 }), "");
  closeDialog();
  const left = () => gm.creature("Ana").uses.map(({ slot, left }) => [slot, left]);
  const uses = gm.creature("Ana").uses.map((use) => ({ ...use, left: use.max - 1 }));
  const set = { uses, exhaustion: 2, conditions: ["stunned", "prone"], acts_with: "Fen Stalker 1" };
  await gm.run({ type: "edit", ids: ["Ana"], set });
  await gm.wound("Ana", 5);
  await start("Start wounded");
  const ana = () => gm.fight().request.combatants[0];
  assert.deepEqual([hp("Ana"), ana().exhaustion, ana().acts_with], ["15/20", 2, undefined]);
  assert.deepEqual(gm.creature("Ana").conditions, []);
  assert.deepEqual(left(), [
    [1, 2],
    [2, 0],
  ]);
  await start();
  assert.deepEqual([hp("Ana"), ana().exhaustion], ["20/20", 1]);
  assert.deepEqual(left(), [
    [1, 3],
    [2, 1],
  ]);
  await gm.pick("Ana");
  await gm.click("Edit");
  assert.equal(gm.field("Level 1").props.value, 3);
});

test("a player who is away is left out, and comes back as they were, even after the sample", async () => {
  await inTheFen();
  await gm.wound("Bo", 7);
  await inTheLibrary("Party", "Bo", "Away");
  await fromTheMenu("New fight, party rested");
  assert.deepEqual(fighting(), ["Ana"]);
  await inTheLibrary("Party", "Ana", "Edit");
  await gm.submit("creature", { name: "Lia" });
  await fromTheMenu("Sample fight");
  await inTheLibrary("Party", "Bo", "Away");
  await start("Start wounded");
  assert.deepEqual(fighting(), ["Bo", "Fen Stalker 1", "Fen Stalker 2", "Lia"]);
  assert.deepEqual(["Lia", "Bo"].map(hp), ["20/20", "13/20"]);
});

test("a player who is removed from a fight, or deleted and brought back, keeps their wounds", async () => {
  await inTheFen();
  await gm.wound("Ana", 4);
  await gm.wound("Bo", 7);
  await gm.click("Remove from the fight");
  assert.equal(gm.creature("Bo"), undefined);
  await inTheLibrary("Party", "Ana", "Delete");
  await start("Start wounded");
  assert.equal(hp("Bo"), "13/20");
  await gm.click("Library");
  await gm.click("Bring back");
  await gm.wound("Bo", 99);
  await start("Start wounded");
  assert.equal(hp("Ana"), "16/20");
  await gm.click("Library");
  assert.match(gm.texts("small", line("Party", "Bo"))[0], /^Dead/);
});

test("what is added by hand gets a button, and takes none off a long row", async () => {
  await gm.open();
  await gm.addMonsters("lich");
  const featured = () =>
    viewer()
      .menu(["Lich"])
      .choices.filter((each) => each.featured);
  const before = featured().map(({ label }) => label);
  await gm.click("Lich");
  await gm.click("Edit", gm.panel());
  for (const adds of ["Add an attack", "Add an ability", "Add a spell"]) await gm.click(adds);
  const typed = { "weapons/0/name": "Bone Whip", "features/0/name": "Wail" };
  assert.equal(await gm.submit("creature", { ...typed, "spells/0/name": "Doom", "spells/0/level": 9 }), "");
  const after = featured().map(({ label }) => label.replace(/^Doom.*/, "Doom"));
  assert.deepEqual(after.sort(), [...before, "Bone Whip", "Doom", "Wail"].sort());
});

test("a form is saved over what another tab has done, and asks if both changed one thing", async () => {
  await inTheFen();
  await inTheLibrary("Your monsters", "Fen Stalker", "Edit");
  inAnotherTab(({ monsters: [stalker] }) => {
    Object.assign(stalker, { name: "Bog Stalker" });
    Object.assign(stalker.combatant, { name: "Bog Stalker", weapons: ["Net"], ac: 17 });
  });
  const typed = { weapons: "Dagger", ac: 12 };
  assert.match(await gm.submit("creature", typed), /changed elsewhere.*: Armour class\. Click Save again/);
  assert.equal(sheet("Bog Stalker").combatant.ac, 17);
  assert.equal(await gm.submit("creature", typed), "");
  assert.deepEqual(
    library().monsters.map(({ name, combatant }) => [name, combatant.weapons, combatant.ac]),
    [["Bog Stalker", ["Net", "Dagger"], 12]],
  );
  closeDialog();
  await gm.pick("Fen Stalkers 1–2");
  assert.match(statBlock(), /Gaff Spear/);
});

test("Done adds what was typed to this tab's new encounter, and a hidden monster starts hidden", async () => {
  await inTheFen();
  await inTheLibrary("Encounters", "", "New encounter");
  inAnotherTab(({ encounters }) => encounters.push({ id: "theirs", name: "Encounter", monsters: [] }));
  await gm.submit("encounter-form", { name: "goblin x2" });
  await gm.click("Unseen: Goblin × 2");
  assert.match(await gm.submit("encounter-form", { name: "trol", done: "yes" }), /Troll/);
  await gm.submit("encounter-form", { name: "goblin", done: "yes" });
  assert.deepEqual(
    gm.all("title", shelf("Encounters")).flatMap((each) => gm.texts("small", each)),
    ["Fen Stalker × 2", "", "Goblin × 2 (unseen), Goblin"],
  );

  const seen = new Set();
  const stop = gm.store.subscribe(({ answer }) =>
    answer?.players.creatures.forEach(({ name }) => void seen.add(name)),
  );
  await inTheLibrary("Encounters", "Encounter 2", "Start rested");
  stop();
  assert.deepEqual(fighting(), ["Ana", "Bo", "Goblin", "Goblin 2", "Goblin 3"]);
  assert.deepEqual(
    [...seen].filter((name) => name.startsWith("Goblin")),
    ["Goblin"],
  );
});

test("what was deleted comes back, on another evening too, and an encounter brings its monsters", async () => {
  await inTheFen();
  const before = library();
  await inTheLibrary("Encounters", "Fen", "Delete");
  await inTheLibrary("Your monsters", "Fen Stalker", "Delete");
  const stored = localStorage.getItem(LIBRARY);
  await gm.open();
  localStorage.setItem(LIBRARY, stored);
  rereadLibrary();
  await gm.click("Library");
  await gm.click("Bring back", gm.all("li", gm.all("folded")[0]).at(-1));
  assert.deepEqual(library(), before);
});

test("a monster by hand may have an attack of any name, and its limits are counted", async () => {
  await gm.open();
  await gm.click("By hand…");
  await gm.click("Add an ability");
  const abilities = {
    "features/0/name": "Spit",
    "features/0/recharge": 6,
    "features/1/name": "Roar (2/Day)",
  };
  assert.equal(await gm.submit("creature", { name: "Ooze", "weapons/0/name": "Engulf", ...abilities }), "");
  await gm.declare("Ooze", /^Spit/);
  await gm.run([{ type: "call" }, { type: "passAll" }]);
  assert.deepEqual(
    gm.creature("Ooze").uses.map(({ name, left, recharge }) => [name, left, recharge]),
    [
      ["Spit", 0, 6],
      ["Roar", 2, undefined],
    ],
  );
});

test("an imported monster's figures and buttons follow its edits", async () => {
  await inTheFen();
  await inTheLibrary("Your monsters", "Fen Stalker", "Edit");
  const typed = { "weapons/0/reach": 15, "weapons/0/damage": "3d6", "uses/0/recharge": 6 };
  assert.equal(await gm.submit("creature", typed), "");
  await start();
  await gm.declare("Fen Stalkers 1–2", /^Marsh Gas.*Recharge 6/);
  assert.equal(gm.creature("Fen Stalker 1").uses[0].recharge, 6);
  assert.match(statBlock(), /Gaff Spear \+6 to hit, reach 15 ft\..* 3d6 \+ 4 .*Marsh Gas \(Recharge 6\)/);

  await gm.edit("Fen Stalkers 1–2", { "weapons/1/name": "Talon", "weapons/1/damage": "2d4 + 1" });
  assert.match(statBlock(), /Talon \+6 to hit, reach 5 ft\., 2d4 \+ 1 /);
  assert.doesNotMatch(JSON.stringify(sheet("Fen Stalker")), /Talon/);
});

test("importing again replaces what the last import gave, and keeps what the GM added", async () => {
  await inTheFen();
  const read = (...spells) =>
    keepImported([
      { id: "read", name: "Ana", combatant: { name: "Ana", kind: "player", spells }, figures: [] },
    ]);
  const learning =
    (...names) =>
    ({ spells }) => ({ spells: [...spells, ...names] });
  await read("Sleep", "Shield");
  await editWithSheets(["Ana"], learning("Bless", "magic missile"));
  await gm.run({ type: "edit", ids: ["Ana"], set: learning("Fly")(combatant("Ana")) });
  for (const _ of ["once", "twice"]) {
    await read("Shield", "Magic Missile");
    assert.deepEqual(sheet("Ana").combatant.spells, ["Shield", "Magic Missile", "Bless"]);
    assert.deepEqual(combatant("Ana").spells, ["Shield", "Magic Missile", "Bless", "Fly"]);
  }
});

test("a backup gives a fresh browser the game as it was, and a used one loses nothing to it", async () => {
  await inTheFen();
  await gm.run([
    { type: "settings", srd: "5.2" },
    { type: "own", set: { name: "" } },
  ]);
  await gm.wound("Ana", 5);
  keep({ id: "gone", name: "Gone", extends: "phased" });
  deleteRules("gone");
  const file = backupText();
  await drop(file);
  assert.match(gm.page.notice, /already had all/);

  await gm.open();
  await drop(file);
  await start("Start wounded");
  assert.deepEqual([gm.fight().request.srd, hp("Ana"), deletedRules()[0].name], ["5.2", "15/20", "Gone"]);

  // The GM tried the sample before they thought of the backup.
  await gm.open();
  await gm.click("Try a sample fight");
  await drop(file);
  assert.match(gm.page.notice, /“Sample fight” is set aside/);
  await start("Start wounded");
  assert.deepEqual([gm.fight().request.srd, hp("Ana")], ["5.2", "15/20"]);

  await gm.open();
  await gm.click("Add a player");
  await gm.submit("creature", { name: "Ana", ac: 19 });
  await gm.addMonsters("ogre");
  await fromTheMenu("Set this fight aside");
  await drop(file);
  await drop(file);
  assert.match(gm.page.notice, /resume “Fight 2” in the library/);
  assert.deepEqual(await setAside(), ["Fight 2", "Fight"]);
  assert.deepEqual(
    library().party.map(({ name, away }) => [name, away]),
    [
      ["Ana", undefined],
      ["Ana 2", true],
      ["Bo", undefined],
    ],
  );
});

// From each frozen fight's hit points and its events.
const WOUNDS = {
  "Night ambush": { Ana: "15/20" },
  Bridge: { Lia: "12/33", Ogre: "0/59" },
  Cave: { Bo: "0/20", Oswin: "21/27", Troll: "0/94" },
  Ford: { Bo: "20/70", Ogre: "40/68" },
};

for (const version of ["1", "1-mid-round", "2"]) {
  test(`a library of version ${version} opens whole, and so does each of its fights`, async () => {
    const old = JSON.parse(frozen(version));
    await gm.open();
    localStorage.setItem(LIBRARY, frozen(version));
    rereadLibrary();
    for (const name of ["party", "monsters", "fights"]) {
      assert.deepEqual(
        library()[name],
        old[name].map((each, index) => ({ id: library()[name][index].id, ...each })),
      );
    }
    assert.equal(library().encounters[0].monsters[0].sheet, sheet("Fen Stalker").id);
    assert.equal(localStorage.getItem(LIBRARY), frozen(version));
    for (const { name, saved } of old.fights) {
      await inTheLibrary("Fights set aside", name, "Resume");
      assert.deepEqual(fighting(), saved.store.fight.request.combatants.map(({ name }) => name).sort());
      for (const [id, left] of Object.entries(WOUNDS[name])) assert.equal(hp(id), left);
    }
    assert.equal((await setAside()).length, old.fights.length - 1);
  });
}

test("a version 2 backup opens with its fight, its unseen monster, its absent player and what was deleted", async () => {
  await gm.open();
  await drop(frozen("2"));
  assert.deepEqual(library().deleted, JSON.parse(frozen("2")).deleted);
  await inTheLibrary("Party", "Bo", "Add");
  assert.deepEqual(["Ana", "Bo"].map(hp), ["12/20", "13/20"]);
  await start();
  assert.deepEqual(gm.fight().request.combatants.at(-1).secret, ["all"]);
  assert.deepEqual(fighting(), ["Ana", "Bugbear", "Fen Stalker 1", "Fen Stalker 2"]);
});

test("a bonus that is entered by hand counts on top of the sheet's, and advantage needs no name", async () => {
  await gm.open();
  await gm.type("Rule set", "standard");
  await gm.addPlayer({ name: "Lia", initiative_bonus: 3 });
  assert.equal(await gm.edit("Lia", { "modifiers/0/source": "Luckstone", "modifiers/0/value": "1" }), "");
  await gm.type("Lia: initiative d20", 10);
  assert.equal(await gm.edit("Lia", { ac: "15" }), "");
  assert.equal(gm.answer().order[0].initiative, 10 + 3 + 1);
  assert.equal(await gm.edit("Lia", { "modifiers/1/effect": "advantage" }), "");
  assert.equal(gm.answer().dice.length, 2);
});
