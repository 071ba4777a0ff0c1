// One user's Foundry: the globals that a module sees. It loads the module as its manifest says.

import Handlebars from "handlebars/runtime.js";
import { ApplicationV2, DialogV2, renderTemplate, tracker } from "./applications.mjs";
import { Combat } from "./combat.mjs";
import { Collection, merge, overTheWire, strict } from "./objects.mjs";
import { loadOtherModules } from "./other-modules.mjs";
import { prepareActor } from "./sheets.mjs";

const { server } = window.parent;
const { user: me, browser } = window.frameElement.dataset;
server.storage[browser] ??= {};
let data = overTheWire(server.data);
const isDnd5e = data.system.id === "dnd5e";

const installed = server.files.module;
const manifest = JSON.parse(installed["module.json"]);
// A manifest that lists game systems keeps the module from every other (foundryvtt#10385).
const { systems = [] } = manifest.relationships ?? {};
const isOffered = !systems.length || systems.some(({ id }) => id === data.system.id);
const language = JSON.parse(installed[manifest.languages[0].path]);

// The tests wait until nothing is in flight, so whatever takes time is counted.
const [realFetch, realTimeout] = [window.fetch, window.setTimeout];
window.fetch = (url, options) => {
  server.calls.push({ user: me, url, body: options?.body && JSON.parse(options.body) });
  const whole = realFetch(url, options).then((response) =>
    response
      .clone()
      .arrayBuffer()
      .then(() => response),
  );
  return server.track(whole);
};
window.setTimeout = (work, delay = 0) => {
  if (delay < 1000) server.track(new Promise((resume) => window.parent.setTimeout(resume, delay + 1)));
  return realTimeout(work, delay);
};

// People take a few seconds over each deed, which the tests do not.
const realNow = Date.now;
Date.now = () => realNow() + server.secondsTaken * 1000;

const hooks = {};
window.Hooks = strict("Hooks", {
  on: (name, listener) => Object.assign(hooks, { [name]: [...(hooks[name] ?? []), listener] }),
  once: (name, listener) => Hooks.on(name, listener),
  call: (name, ...values) => (hooks[name] ?? []).every((listener) => listener(...values) !== false),
  callAll(name, ...values) {
    for (const listener of hooks[name] ?? []) listener(...values);
  },
});

const getProperty = (object, path) => path.split(".").reduce((branch, part) => branch?.[part], object);
const text = (key) => getProperty(language, key);
const fail = (message) => {
  throw new Error(message);
};
const i18n = strict("i18n", {
  lang: "en",
  has: (key) => typeof text(key) === "string",
  localize: (key) => (i18n.has(key) ? text(key) : fail(`No text for ${key}.`)),
  format: (key, values) =>
    i18n.localize(key).replace(/{(\w+)}/g, (_, name) => values[name] ?? fail(`${key} needs ${name}.`)),
});
Handlebars.registerHelper({ localize: (key, { hash }) => i18n.format(key, hash) });

// Other packages' settings are registered if the world has a value for them.
const registered = Object.fromEntries(Object.keys(data.settings).map((key) => [key, { scope: "world" }]));
// As dnd5e's settings.mjs has it.
if (isDnd5e) registered["dnd5e.rulesVersion"] = { scope: "world", default: "modern" };
const settings = strict("settings", {
  settings: { has: (key) => key in registered },
  menus: {},
  register: (scope, key, config) => Object.assign(registered, { [`${scope}.${key}`]: config }),
  registerMenu: (scope, key, menu) => Object.assign(settings.menus, { [`${scope}.${key}`]: menu }),
  get(scope, name) {
    const key = `${scope}.${name}`;
    if (!registered[key]) fail(`"${key}" is not a registered game setting.`);
    const stored =
      registered[key].scope === "client" ? overTheWire(server.storage[browser][key]) : data.settings[key];
    return stored ?? overTheWire(registered[key].default);
  },
  async set(scope, name, value) {
    const key = `${scope}.${name}`;
    if (registered[key].scope === "client") server.store(window.name, browser, key, value);
    else await server.write(me, "setting", { key, value });
  },
});

const users = new Collection(
  data.users.map((source) => [
    source.id,
    strict("user", {
      ...source,
      isSelf: source.id === me,
      get active() {
        return source.id === me || server.isActive(source.id);
      },
      get isActiveGM() {
        return users.activeGM?.id === source.id;
      },
    }),
  ]),
);
Object.defineProperty(users, "activeGM", {
  get: () => users.find((user) => user.isGM && user.active) ?? null,
});

window.Roll = class Roll {
  constructor(formula) {
    this.formula = formula;
  }
  static fromJSON(source) {
    return Object.assign(new Roll(), JSON.parse(source));
  }
  async evaluate({ allowInteractive } = {}) {
    if (allowInteractive !== false) fail("This roll could open Foundry's own prompt for dice.");
    const sides = Number(/^1d(\d+)$/.exec(this.formula)[1]);
    this.total = server.faces.shift() ?? (((server.rolls.length * 7 + 2) % 23) % sides) + 1;
    server.rolls.push({ user: me, sides, face: this.total });
    return this;
  }
};

const channels = {};
const socket = strict("socket", {
  on: (channel, listener) => Object.assign(channels, { [channel]: listener }),
  emit(channel, content, options) {
    if (!manifest.socket || channel !== `module.${manifest.id}`) fail(`Nothing relays ${channel}.`);
    server.relay(window.name, channel, content, options);
  },
});

/** As Foundry does to a message's source, whatever its markup. */
const enriched = (content) =>
  content.replace(/\[\[.*?]]|@\w+\[.*?]|https?:\/\/[^\s<]+/g, '<a class="enriched"></a>');

const addTo = (list, innerHTML) =>
  document.getElementById(list).appendChild(Object.assign(document.createElement("li"), { innerHTML }));

/** Foundry draws a message's rolls only when it has no content of its own (dnd5e#1414). */
function drawMessage(message) {
  const content = message.content ? enriched(message.content) : message.rolls.map(({ total }) => total);
  const getFlag = (scope, key) => message.flags?.[scope]?.[key];
  Hooks.callAll("renderChatMessageHTML", strict("message", { getFlag }), addTo("chat", content), {});
}

const notice = (html) => addTo("notifications", html);
const actors = new Collection();
Object.assign(window, {
  animated: [],
  CONFIG: strict("CONFIG", { Combat: { documentClass: Combat } }),
  ChatMessage: strict("ChatMessage", { create: (message) => server.write(me, "message", { message }) }),
  ui: strict("ui", {
    combat: tracker,
    notifications: strict("notifications", { info: notice, warn: notice, error: notice }),
  }),
  game: strict("game", {
    user: users.get(me),
    users,
    actors,
    i18n,
    settings,
    socket,
    combats: new Collection(),
    world: { id: "stand-in" },
    system: data.system,
    modules: new Map([[manifest.id, manifest], ...data.modules.map((id) => [id, { active: true }])]),
    dice3d: {
      showForRoll: (roll, _user, synchronize) =>
        synchronize === false ? animated.push(roll.total) : fail("Everyone would see this die."),
    },
  }),
  foundry: strict("foundry", {
    applications: strict("applications", {
      api: strict("api", { ApplicationV2, DialogV2, HandlebarsApplicationMixin: (Base) => Base }),
      handlebars: strict("handlebars", { renderTemplate }),
    }),
    utils: strict("utils", {
      mergeObject: merge,
      getProperty,
      escapeHTML: Handlebars.escapeExpression,
      randomID: (length = 16) => crypto.randomUUID().replaceAll("-", "").slice(0, length),
    }),
  }),
});

function loadActors() {
  for (const [id, source] of Object.entries(data.actors)) {
    const rollSavingThrow = async ({ ability, target }, _dialog, { create = true } = {}) => {
      server.saves.push(`${id} ${ability} ${target}`);
      const rolls = [await new Roll("1d20").evaluate({ allowInteractive: false })];
      if (create) await ChatMessage.create({ content: `${source.name} saves.`, rolls, whisper: [] });
      return rolls;
    };
    const update = (changes, options = {}) => {
      Hooks.call("preUpdateActor", actors.get(id), changes, options, me);
      return server.write(me, "actor", { id, changes, options });
    };
    const sheet = isDnd5e
      ? Object.assign(prepareActor(source, { ...data.system, ...data.settings }), { rollSavingThrow })
      : { ...overTheWire(source), statuses: new Set(source.statuses) };
    actors.set(
      id,
      Object.assign(sheet, {
        uuid: `Actor.${id}`,
        owner: source.owner,
        isOwner: game.user.isGM || source.owner === me,
        flags: source.flags ?? {},
        update,
      }),
    );
  }
}

function loadCombat() {
  const combat = tracker.viewed ?? new CONFIG.Combat.documentClass();
  game.combats.clear();
  if (data.combat) game.combats.set(data.combat._id, combat).get(data.combat._id).load(data.combat);
  return combat;
}

function receive({ type, userId, options = {}, ...write }) {
  Object.assign(data, write.data);
  if (type === "actor") loadActors();
  const combat = loadCombat();
  if (type === "message") return drawMessage(write.message);
  if (type === "setting") {
    data.settings[write.key] = write.value;
    registered[write.key].onChange?.(write.value);
    return Hooks.callAll("updateSetting", { key: write.key });
  }
  if (type === "actor") {
    const actor = actors.get(write.id);
    const hook = write.changes.statuses
      ? "createActiveEffect"
      : write.changes.items
        ? "updateItem"
        : "updateActor";
    return Hooks.callAll(hook, actor, write.changes, options, userId);
  }
  if (type === "token")
    return Hooks.callAll("updateToken", combat.combatants.get(write.id).token, write.changes);
  if (type === "combat") combat._onUpdate(write.changes, options, userId);
  else if (type !== "deleteCombat") combat.followMove(options);
  if (type === "combat") Hooks.callAll("updateCombat", combat, write.changes, options, userId);
  if (type === "deleteCombat") Hooks.callAll(type, combat, options, userId);
  if (type === "createCombatant") Hooks.callAll(type, combat.combatants.get(write.row._id), options, userId);
  if (type === "deleteCombatant") Hooks.callAll(type, { parent: combat }, options, userId);
  for (const { _id, ...changes } of write.rows ?? [])
    Hooks.callAll("updateCombatant", combat.combatants.get(_id), changes, options, userId);
  tracker.render();
}

const addToHead = (tag, textContent) =>
  document.head.append(Object.assign(document.createElement(tag), { textContent }));
addToHead("style", server.files.theme);
for (const path of manifest.styles) addToHead("style", installed[path]);
for (const path of isOffered ? manifest.esmodules : []) {
  if (server.asInstalled) await import(new URL(`/modules/roundcall/${path}`, location.href));
  else addToHead("script", installed[path]);
}
loadOtherModules();
Hooks.callAll("init");
data = overTheWire(server.data);
loadActors();
loadCombat();
server.clients.set(window.name, {
  user: me,
  browser,
  stored: (key) => dispatchEvent(new StorageEvent("storage", { key })),
  receive,
  hear: (channel, content, from) => void channels[channel]?.(content, from),
  lose: (id) => Hooks.callAll("userConnected", users.get(id), false),
});
tracker.render();
Hooks.callAll("ready");
window.frameElement.onready();
