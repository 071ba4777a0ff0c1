// Whole fights, played at random with Roll20's own controls. The checks read only the tracker, chat and the service.

import assert from "node:assert/strict";
import { test } from "node:test";
import { requestOf } from "../../../clients/js/store/state.js";
import { crypt, GM } from "./support/game.mjs";
import { service } from "./support/shared-service.mjs";

const ACTIONS = Number(process.env.ROUNDCALL_RANDOM_ACTIONS ?? 40);
const MONSTERS = ["Ogre", "Wolf", "Skeleton", "Zombie", "Kobold", "Bandit", "Boar", "Ghoul", "Gnoll", "Orc"];

/** A linear congruential generator, which gives whole numbers below its argument. */
function seeded(seed) {
  let state = seed;
  return (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
}

class Table {
  /** The tokens whose turns the arrow has passed this round. */
  passed = [];
  /** Those who were dead while play moved, and so may have missed their turn. */
  excused = new Set();
  #unused = [...MONSTERS];

  constructor(t, rules, seed) {
    const { game, archer, wizard, lia, tor } = crypt(t, service);
    Object.assign(this, { game, rules, random: seeded(seed), players: [archer, wizard], heroes: [lia, tor] });
    this.monsters = [this.newMonster(), this.newMonster(), this.newMonster()];
  }

  get tokens() {
    return [...this.heroes, ...this.monsters];
  }

  newMonster(layer = "objects") {
    return this.game.token(this.#unused.shift(), { layer, bar1_value: 500, bar1_max: 500 });
  }

  pick(list) {
    return list[this.random(list.length)];
  }

  isDead(token) {
    return this.game.read(token, "statusmarkers") === "dead";
  }

  isHidden(token) {
    return this.game.read(token, "layer") === "gmlayer";
  }

  async call() {
    if (this.rules.needs_declarations) {
      for (const token of this.tokens.filter((each) => !this.isDead(each)))
        await this.game.say(GM, `!roundcall declare ${token} dagger`);
    }
    if (!this.game.turns.some((name) => name.startsWith("End of")))
      await this.game.click(GM, "Call the round");
    this.passed = [];
    this.excused = new Set(this.tokens.filter((token) => this.isDead(token)));
  }

  #excuseTheDead() {
    for (const token of this.tokens) if (this.isDead(token)) this.excused.add(token);
  }

  habits = {
    arrow: async () => {
      const { id } = this.game.tracker[0];
      this.#excuseTheDead();
      if (id !== "-1") this.passed.push(id);
      else this.checkEveryoneActed();
      await this.game.arrow();
      if (id === "-1") await this.call();
    },
    back: async () => {
      this.#excuseTheDead();
      this.passed.pop();
      await this.game.backArrow();
    },
    roll: () => this.game.rollInitiative(this.pick(this.tokens), 11 + this.random(15)),
    reinforce: async () => {
      if (!this.#unused.length) return;
      const token = this.newMonster(this.pick(["objects", "gmlayer"]));
      await this.game.rollInitiative(token, 11 + this.random(15));
      await this.game.click(GM, `Add ${this.game.read(token, "name")}`);
      this.monsters.push(token);
      if (!this.rules.needs_declarations) return;
      await this.game.say(GM, `!roundcall declare ${token} dagger`);
      await this.game.click(GM, "Confirm");
    },
    destroy: async () => {
      if (this.monsters.length < 3) return;
      this.game.destroy(...this.monsters.splice(this.random(this.monsters.length), 1));
      await this.game.settle();
    },
    hide: () => {
      const token = this.pick(this.monsters);
      return this.game.change(token, { layer: this.isHidden(token) ? "objects" : "gmlayer" });
    },
    cross: () => {
      const token = this.monsters.find((each) => this.isDead(each)) ?? this.pick(this.monsters);
      return this.game.change(token, { statusmarkers: this.isDead(token) ? "" : "dead" });
    },
    wound: () => {
      const token = this.pick(this.monsters);
      return this.game.change(token, { bar1_value: this.game.read(token, "bar1_value") - 1 });
    },
    reload: () => {
      this.game.restart();
      return this.game.settle();
    },
    secondWindow: () => {
      this.game.relays = 3 - this.game.relays;
    },
  };

  checkEveryoneActed() {
    for (const token of this.tokens) {
      const turns = this.passed.filter((each) => each === token).length;
      assert.ok(
        turns === 1 || (turns === 0 && this.excused.has(token)),
        `${this.game.read(token, "name")}: ${turns} turns`,
      );
    }
  }

  async checkSettled() {
    const { game } = this;
    const written = () => JSON.stringify([game.tracker, game.state, game.messages.length]);
    await game.pause(1000);
    const before = written();
    await game.pause(10_000);
    assert.ok(written() === before, "the writes have not settled");
  }

  checkSecrets(since) {
    const { game } = this;
    const seen = this.players.flatMap((player) => game.seenBy(player, since)).join();
    const labels = game.tracker.map(({ custom }) => custom).join();
    for (const token of this.monsters.filter((each) => this.isHidden(each)))
      assert.doesNotMatch(seen + labels, new RegExp(`${game.read(token, "name")}|${token}`));
    const shown = game.tracker.filter(({ id }) => id !== "-1" && !this.isHidden(id));
    assert.ok(shown.every(({ pr }) => Number.isInteger(pr)));
  }

  async checkOrder() {
    const { game } = this;
    const { order } = await game.client.round(
      requestOf(game.state.Roundcall.encounter.fight.fight, this.rules),
    );
    const ahead = game.tracker.slice(
      0,
      game.tracker.findIndex(({ id }) => id === "-1"),
    );
    assert.deepEqual(
      ahead.map(({ id }) => id),
      order
        .filter(({ status, combatant }) => status === "pending" && this.tokens.includes(combatant))
        .map(({ combatant }) => combatant),
    );
  }
}

for (const [seed, id] of ["standard", "phased", "action_dice"].entries()) {
  test(`a fight under ${id}, with Roll20's habits at random`, async (t) => {
    const rules = (await service.rulesets()).find((each) => each.id === id);
    const table = new Table(t, rules, seed + ACTIONS);
    const names = [...Object.keys(table.habits), ...Array(7).fill("arrow")];
    await table.game.start(table.tokens, id);
    await table.call();
    const done = [];
    while (done.length < ACTIONS || table.game.last.gm.round < 2) {
      const since = table.game.messages.length;
      done.push(table.pick(names));
      try {
        await table.habits[done.at(-1)]();
        await table.checkSettled();
        table.checkSecrets(since);
        await table.checkOrder();
      } catch (error) {
        throw new Error(`After ${done.join(", ")}: ${error.message}`, { cause: error });
      }
    }
  });
}
