// One user's Foundry: the globals that a module sees. It loads the module as its manifest says.

import { ApplicationV2, DialogV2, renderTemplate, tracker } from "./applications.mjs";
import { Combat } from "./combat.mjs";
import { Collection, merge, overTheWire, strict } from "./objects.mjs";
import { prepareActor } from "./sheets.mjs";

const { server } = window.parent;
const me = window.name;
const browser = location.search.slice(1);
server.storage[browser] ??= {};
let data = overTheWire(server.data);

const json = async (path) => (await fetch(`/modules/roundcall/${path}`)).json();
const manifest = await json("module.json");
const language = await json(manifest.languages[0].path);

// The tests wait until nothing is in flight, so whatever takes time is counted.
const [realFetch, realTimeout] = [window.fetch, window.setTimeout];
window.fetch = (url, options) => {
  if (url.startsWith("http"))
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
  getListFormatter: () => new Intl.ListFormat("en"),
});
Handlebars.registerHelper({ localize: (key, { hash }) => i18n.format(key, hash), eq: (a, b) => a === b });

const registered = {};
const settings = strict("settings", {
  menus: {},
  register: (scope, key, config) => Object.assign(registered, { [`${scope}.${key}`]: config }),
  registerMenu: (scope, key, menu) => Object.assign(settings.menus, { [`${scope}.${key}`]: menu }),
  get(scope, name) {
    const key = `${scope}.${name}`;
    const store = registered[key].scope === "client" ? server.storage[browser] : data.settings;
    return overTheWire(store[key] ?? registered[key].default);
  },
  async set(scope, name, value) {
    const key = `${scope}.${name}`;
    if (registered[key].scope === "client") server.storage[browser][key] = overTheWire(value);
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
        return source.id === me || server.clients.has(source.id);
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
    server.relay(me, channel, content, options);
  },
});

/** As Foundry does to a message's source, whatever its markup. */
const enriched = (content) =>
  content.replace(/\[\[.*?]]|@\w+\[.*?]|https?:\/\/[^\s<]+/g, '<a class="enriched"></a>');

const addTo = (list, innerHTML) =>
  document.getElementById(list).append(Object.assign(document.createElement("li"), { innerHTML }));
const notice = (html) => addTo("notifications", html);
const actors = new Collection();
Object.assign(window, {
  /** Every combatant that this browser has shown the turn marker on, in order. */
  marked: [],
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
    modules: new Map([[manifest.id, manifest]]),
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

function loadDocuments() {
  for (const [id, source] of Object.entries(data.actors)) {
    const rollSavingThrow = async (_config, _dialog, { create = true } = {}) => {
      const rolls = [await new Roll("1d20").evaluate({ allowInteractive: false })];
      if (create) await ChatMessage.create({ content: `${source.name} saves.`, rolls, whisper: [] });
      return rolls;
    };
    actors.set(
      id,
      Object.assign(prepareActor(source), { uuid: `Actor.${id}`, owner: source.owner, rollSavingThrow }),
    );
  }
  const combat = tracker.viewed ?? new CONFIG.Combat.documentClass();
  game.combats.clear();
  if (data.combat) game.combats.set(data.combat._id, combat).get(data.combat._id).load(data.combat);
  return combat;
}

function receive({ type, userId, options = {}, ...write }) {
  const hpBefore = data.actors[write.id]?.system.attributes.hp.value;
  data = write.data;
  const combat = loadDocuments();
  if (type === "message") return addTo("chat", enriched(write.message.content));
  if (type === "setting") return registered[write.key].onChange?.(write.value);
  if (type === "actor") {
    const total = actors.get(write.id).system.attributes.hp.value - hpBefore || 0;
    if (total < 0) Hooks.callAll("dnd5e.damageActor", actors.get(write.id), { hp: total, temp: 0, total });
    return Hooks.callAll(write.changes.statuses ? "createActiveEffect" : "updateActor");
  }
  const hasMoved = JSON.stringify(combat.previous) !== JSON.stringify(combat.current);
  if (type !== "deleteCombat" && hasMoved && options.turnEvents !== false)
    server.track(combat._manageTurnEvents());
  if (combat.combatant && marked.at(-1) !== combat.combatant.id) marked.push(combat.combatant.id);
  Hooks.callAll(
    { combat: "updateCombat", combatants: "updateCombatant" }[type] ?? type,
    /combatant/i.test(type) ? { parent: combat } : combat,
    write.changes,
    options,
    userId,
  );
  tracker.render();
}

for (const path of manifest.styles) {
  document.head.append(
    Object.assign(document.createElement("link"), { rel: "stylesheet", href: `/modules/roundcall/${path}` }),
  );
}
for (const path of manifest.esmodules) await import(`/modules/roundcall/${path}`);
Hooks.callAll("init");
data = overTheWire(server.data);
loadDocuments();
server.clients.set(me, {
  receive,
  hear: (channel, content, from) => void channels[channel]?.(content, from),
  lose: (id) => Hooks.callAll("userConnected", users.get(id), false),
});
tracker.render();
Hooks.callAll("ready");
window.frameElement.onready();
