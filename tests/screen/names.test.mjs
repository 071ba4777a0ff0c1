import assert from "node:assert/strict";
import { test } from "node:test";
import { dieLabel, numberFrom, percent } from "../../clients/js/front-end.js";
import { counted, namesIn } from "../../clients/screen/names.js";

test("a count is read however it is typed", () => {
  for (const text of [
    "goblin ×4",
    "goblin×4",
    "goblin x4",
    "goblin X 4",
    "goblin*4",
    " goblin 4 ",
    "4 goblin",
    "4x goblin",
    "4 × goblin",
  ]) {
    assert.deepEqual(counted(text), { name: "goblin", count: 4 }, text);
  }
});

test("an x that belongs to the name stays in it", () => {
  assert.deepEqual(counted("2 xorn"), { name: "xorn", count: 2 });
  assert.deepEqual(counted("androsphinx 2"), { name: "androsphinx", count: 2 });
  assert.deepEqual(counted("androsphinx"), { name: "androsphinx", count: 1 });
});

test("only what is plainly a number becomes one", () => {
  const typed = ["+2", " −1 ", "0", "", "1e3", "0x10", "d6"];
  assert.deepEqual(typed.map(numberFrom), [2, -1, 0, undefined, "1e3", "0x10", "d6"]);
});

test("rounding never makes a chance look certain", () => {
  assert.deepEqual([0, 0.001, 0.625, 0.999, 1].map(percent), ["0%", "<1%", "63%", ">99%", "100%"]);
});

test("a list is split at its commas, but not inside brackets or a known name", () => {
  const names = namesIn("crossbow, light, RAPIER,, Blade (longsword, +1); light", [
    "Light crossbow",
    "Rapier",
  ]);
  assert.deepEqual(names, ["crossbow, light", "Rapier", "Blade (longsword, +1)", "light"]);
});

test("a die is named in the table's words", () => {
  const names = ["action.2.d8", "action.player.d8", "initiative.reroll1", "initiative.b"];
  assert.deepEqual(names.map(dieLabel), ["action 2", "action", "tie-break", "initiative, die 2"]);
});
