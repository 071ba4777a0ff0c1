// Stands in for Foundry's server: it holds the documents, checks who may write what, and tells every browser.
// Each window is an iframe with its own globals and its own copy of the module. A user may have several
// (foundryvtt#14728), and all of them hear what is sent to that user (socketlib#3).

import { merge, overTheWire } from "./objects.mjs";

const channel = new MessageChannel();
const tasks = [];
channel.port1.onmessage = () => tasks.shift()();

// No one deed takes this many writes, unless two windows are answering each other.
const ENDLESS = 150;

const WRITES = {
  setting(user, { key, value }) {
    allow(user.isGM, "change a world setting");
    server.data.settings[key] = value;
  },
  message(_user, { message }) {
    allow(Array.isArray(message.whisper), "leave `whisper` to the roll mode");
    server.data.messages.push(message);
  },
  actor(_user, { id, changes }) {
    merge(server.data.actors[id], changes);
  },
  token(user, { id, changes }) {
    allow(user.isGM, "change that Token");
    const row = server.data.combat.combatants.find((each) => each._id === id);
    merge(row, { token: changes });
  },
  combat(user, { changes }) {
    const theirs = ["round", "turn", "combatants"];
    allow(user.isGM || Object.keys(changes).every((key) => theirs.includes(key)), "change that in a Combat");
    // Whether partial rows are merged is not known, so here they are not.
    allow(
      (changes.combatants ?? []).every((row) => "actorId" in row),
      "send partial combatants",
    );
    merge(server.data.combat, changes);
  },
  combatants(user, { rows, options }) {
    const { combat, actors } = server.data;
    for (const { _id, ...changes } of rows) {
      const row = combat.combatants.find((each) => each._id === _id);
      const isTheirs = Object.keys(changes).every((key) => ["initiative", "flags", "defeated"].includes(key));
      allow(user.isGM || (isTheirs && actors[row.actorId].owner === user.id), "change that Combatant");
      merge(row, changes);
    }
    combat.turn = options.combatTurn;
  },
  createCombatant(_user, { row, options }) {
    server.data.combat.combatants.push(row);
    server.data.combat.turn = options.combatTurn;
  },
  deleteCombatant(_user, { id, options }) {
    const { combat } = server.data;
    combat.combatants = combat.combatants.filter((row) => row._id !== id);
    combat.turn = options.combatTurn ?? combat.turn;
  },
  deleteCombat() {
    server.data.combat = null;
  },
};

function allow(isAllowed, deed) {
  if (!isAllowed) throw new Error(`This user may not ${deed}.`);
}

/** What a world starts with, besides its documents and its browsers' storage. */
const blankWorld = () => ({
  /** By the window's name. */
  clients: new Map(),
  /** Faces for Foundry's next rolls; after them, the rolls go round each die in a fixed way. */
  faces: [],
  /** Milliseconds that the game system will take over the next end of a turn. */
  turnEndTakes: 0,
  rolls: [],
  turnEvents: [],
  /** The starts and ends of turns that other modules saw. */
  automation: [],
  recoveries: [],
  saves: [],
  /** Everything that each user's browser has been sent. */
  received: {},
  /** The part of that which the module wrote: flags, messages and what came over its socket. */
  heard: {},
  calls: [],
  /** Users whose writes are stuck on the way, with those writes. */
  lagging: new Map(),
  /** Whatever is in flight. */
  busy: new Set(),
  writes: 0,
  secondsTaken: 0,
});

const server = {
  /** The text of a window's page and script, and of the installed module's files. Fetching them would be slow. */
  files: null,

  /** `storage` is each browser's localStorage. With `asInstalled`, windows fetch the module's own scripts. */
  open({ data, storage, asInstalled }) {
    Object.assign(server, blankWorld(), { data, storage, asInstalled });
  },

  track(work) {
    const { busy } = server;
    const tracked = Promise.resolve(work).finally(() => busy.delete(tracked));
    busy.add(tracked);
    return tracked;
  },

  /** In order, and never in the same task, as over a socket. */
  later(work) {
    return server
      .track(
        new Promise((resolve) => {
          tasks.push(resolve);
          channel.port2.postMessage(0);
        }),
      )
      .then(work);
  },

  async settled() {
    const before = server.writes;
    for (let quiet = 0; quiet < 3; quiet = server.busy.size ? 0 : quiet + 1) {
      if (server.writes - before > ENDLESS) throw new Error("The writes do not settle.");
      await Promise.allSettled(server.busy);
      await new Promise((resume) => setTimeout(resume, 2));
    }
    server.secondsTaken += 3;
  },

  deliver(userId, content, work) {
    const text = JSON.stringify(content);
    server.received[userId] = (server.received[userId] ?? "") + text;
    const ours = content.type
      ? [content.changes?.flags, content.rows?.map(({ flags }) => flags), content.message]
      : content;
    server.heard[userId] = (server.heard[userId] ?? "") + JSON.stringify(ours);
    return server.later(() => work(JSON.parse(text)));
  },

  async write(userId, type, content) {
    server.writes++;
    const sent = overTheWire(content);
    if (server.lagging.has(userId)) await new Promise((resume) => server.lagging.get(userId).push(resume));
    await server.later(() => {});
    WRITES[type](
      server.data.users.find(({ id }) => id === userId),
      overTheWire(sent),
    );
    const { combat, actors } = server.data;
    const data = { actor: { actors }, setting: {}, message: {} }[type] ?? { combat };
    const write = { type, userId, ...sent, data };
    await Promise.all(
      [...server.clients.values()].map(({ user, receive }) => server.deliver(user, write, receive)),
    );
  },

  /** A module's socket. The server adds the sender's id, and with no recipients tells every other window. */
  relay(sender, channel, content, { recipients } = {}) {
    const from = server.clients.get(sender)?.user;
    for (const [name, client] of server.clients) {
      if (!(recipients?.includes(client.user) ?? name !== sender)) continue;
      server.deliver(client.user, content, (sent) => client.hear(channel, sent, from));
    }
  },

  /** A browser tells its other tabs of a change to its storage. */
  store(writer, browser, key, value) {
    server.storage[browser][key] = overTheWire(value);
    for (const [name, client] of server.clients) {
      if (name !== writer && client.browser === browser) server.later(() => client.stored(key));
    }
  },

  isActive(userId) {
    return [...server.clients.values()].some(({ user }) => user === userId);
  },

  async join(name, { user = name, browser = user } = {}) {
    server.leave(name);
    const frame = Object.assign(document.createElement("iframe"), { name });
    Object.assign(frame.dataset, { user, browser });
    const ready = new Promise((resolve) => Object.assign(frame, { onready: resolve }));
    const page = document.body.appendChild(frame).contentDocument;
    page.write(server.files.page);
    page.close();
    page.head.append(Object.assign(page.createElement("script"), { text: server.files.client }));
    await ready;
  },

  leave(name) {
    const { user } = server.clients.get(name) ?? {};
    server.clients.delete(name);
    if (user && !server.isActive(user)) for (const client of server.clients.values()) client.lose(user);
    document.querySelector(`iframe[name="${name}"]`)?.remove();
  },
};

window.server = server;
