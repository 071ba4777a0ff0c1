import assert from "node:assert/strict";
import { test } from "node:test";
import { chosenIn, withActions, withChoice, withoutActions } from "../../../clients/js/store/actions.js";
import { namesLabel, orderRows, reasonOf, scoreOf } from "../../../clients/js/views/rows.js";

const choice = (label, slot, ...actions) => ({ label, slot, actions });
const AXE = choice("Greataxe", "action", { type: "attack", weapon: "Greataxe" });
const JAVELIN = choice("Javelin", "action", { type: "attack", weapon: "Javelin" });
const THROWN = choice("Javelin (thrown)", "action", { type: "attack", weapon: "Javelin", mode: "ranged" });
const ANY_ATTACK = choice("Attack", "action", { type: "attack" });
const AGGRESSIVE = choice("Aggressive", "bonus", { type: "move", label: "Aggressive", bonus: true });
const MOVE = choice("Move", "move", { type: "move" });
const LAIR = choice("Lair action", "lair", { type: "lair" });
const MENU = [ANY_ATTACK, AXE, JAVELIN, THROWN, AGGRESSIVE, MOVE, LAIR];

const clicked = (...choices) => choices.reduce((actions, each) => withChoice(actions, each, MENU), []);
const lit = (actions) => chosenIn(actions, MENU).choices.map(({ label }) => label);

test("a choice replaces the one in its slot, and keeps the others", () => {
  assert.deepEqual(lit(clicked(MOVE, AXE, LAIR, JAVELIN)), ["Javelin", "Move", "Lair action"]);
  assert.deepEqual(clicked(MOVE, AXE), [...AXE.actions, ...MOVE.actions]);
  assert.deepEqual(clicked(AXE, MOVE, AXE), MOVE.actions);
});

test("a bonus move is not the move", () => {
  assert.deepEqual(lit(clicked(AXE, AGGRESSIVE)), ["Greataxe", "Aggressive"]);
  assert.equal(clicked(AXE, AGGRESSIVE, MOVE).length, 3);
});

test("the most detailed choice is the one that is lit, and a plainer one replaces it", () => {
  assert.deepEqual(lit(clicked(THROWN)), ["Javelin (thrown)"]);
  assert.deepEqual(clicked(THROWN, JAVELIN), JAVELIN.actions);
  assert.deepEqual(lit([{ ...AXE.actions[0], speed_factor: 7 }]), ["Greataxe"]);
});

test("`on` sets a choice whatever it was, and a copy of a choice will do", () => {
  const both = clicked(AXE, MOVE);
  assert.deepEqual(withChoice(both, structuredClone(MOVE), MENU, true), both);
  assert.deepEqual(withChoice(both, structuredClone(MOVE), MENU), AXE.actions);
  assert.deepEqual(withChoice(both, JAVELIN, MENU, false), both);
  const timed = choice("Greataxe", "action", { ...AXE.actions[0], speed_factor: 7 });
  assert.deepEqual(withChoice(both, timed, MENU, true), [...timed.actions, ...MOVE.actions]);
});

test("actions that no choice stands for are listed, and give way to a main choice", () => {
  const actions = [{ type: "dodge" }, { type: "move" }];
  assert.deepEqual(chosenIn(actions, MENU).unlisted, [{ type: "dodge" }]);
  assert.deepEqual(lit(withChoice(actions, AXE, MENU)), ["Greataxe", "Move"]);
});

test("`follows` is renumbered as actions come and go", () => {
  const twoWeapons = [{ type: "attack" }, { type: "attack", bonus: true, follows: 0 }];
  const all = withActions([{ type: "move" }], twoWeapons);
  assert.equal(all[2].follows, 1);
  assert.deepEqual(
    withoutActions(all, ({ type }) => type === "move"),
    twoWeapons,
  );
  assert.deepEqual(withoutActions(all, (_, index) => index === 1)[1], { type: "attack", bonus: true });
});

test("several names read as one", () => {
  const cases = {
    "Werewolf, Human Form 1|Werewolf, Human Form 2": "Werewolves, Human Form 1–2",
    "Goblin 1|Goblin 2|Goblin 3|Goblin 4": "Goblins 1–4",
    "Goblin 5|Goblin 1|Goblin 2|Goblin 10": "Goblins 1–2, 5, 10",
    "Wolf|Wolf|Wolf": "Wolves × 3",
    "Harpy 1|Harpy 2|Boss": "Harpies 1–2, Boss",
    "Swarm of Rats 1|Swarm of Rats 2": "Swarms of Rats 1–2",
    "Lizardfolk 1|Lizardfolk 2": "Lizardfolk 1–2",
    "Octopus 1|Octopus 2": "Octopuses 1–2",
    "Guards 1|Guards 2": "Guards 1–2",
    "Goblin 7": "Goblin 7",
  };
  for (const [names, label] of Object.entries(cases)) assert.equal(namesLabel(names.split("|")), label);
});

test("a band's row names those who are still to act, and is passed by the last of them", () => {
  const step = (id, name, status, band = null) => ({ id, name, status, band });
  const order = [
    step("a", "Lia", "done"),
    step("b", "Orc 1", "done", "orcs"),
    step("c", "Orc 2", "pending", "orcs"),
    step("d", "Orc 3", "pending", "orcs"),
    step("e", "Orc 4", "cancelled", "orcs"),
    step("f", "Bo", "pending"),
  ];
  assert.deepEqual(
    orderRows({ order, current: "c" }).map(({ name, last, status, current }) => [
      name,
      last,
      status,
      current,
    ]),
    [
      ["Lia", "a", "done", false],
      ["Orcs 2–3", "d", "pending", true],
      ["Bo", "f", "pending", false],
    ],
  );
});

test("a band's row gives no member another's score or reason", () => {
  const told = (...scores) => {
    const steps = scores.map((initiative, index) => ({
      name: `Orc ${index + 1}`,
      initiative,
      rationale: `d8 (${initiative}).`,
    }));
    return [scoreOf(steps), reasonOf(steps)];
  };
  assert.deepEqual(told(4, 4), ["4", "d8 (4)."]);
  assert.deepEqual(told(3, 4, 4), ["3, 4", "Orc 1: d8 (3). Orcs 2–3: d8 (4)."]);
  assert.deepEqual(told(1, 2, 3, 7, 7), ["1…7", "Orc 1: d8 (1). Orc 2: d8 (2). Orc 3: d8 (3). And 2 more."]);
});

test("a band's row does not repeat a reason that one member only adds to", () => {
  const steps = ["Melee.", "Melee.", "Melee. Ahead of Lia."].map((rationale, index) => ({
    name: `Orc ${index + 1}`,
    rationale,
  }));
  assert.equal(reasonOf(steps), "Melee. Orc 3: Ahead of Lia.");
});
