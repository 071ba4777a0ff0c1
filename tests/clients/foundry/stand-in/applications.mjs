// Foundry's windows: ApplicationV2 with Handlebars parts, DialogV2, and the combat tracker.

import Handlebars from "handlebars/runtime.js";

const { server } = window.parent;
const templates = new Map();

export function renderTemplate(path, context) {
  if (!templates.has(path)) templates.set(path, load(path));
  return server.track(templates.get(path).then((template) => template(context)));
}

async function load(path) {
  const compiled = server.files.module[path.replace(/^modules\/roundcall\//, "")];
  if (!compiled) throw new Error(`No template at ${path}.`);
  return Handlebars.template(new Function(`return ${compiled}`)());
}

function element(html) {
  const holder = Object.assign(document.createElement("template"), { innerHTML: html });
  if (holder.content.children.length !== 1) throw new Error("A template part must render a single element.");
  return holder.content.firstElementChild;
}

function frame({ classes = [], position, window: { title } }, close) {
  const form = element(`<form class="application"><header class="window-header"><span></span>
    <button type="button" aria-label="Close">×</button></header><section class="window-content"></section></form>`);
  form.classList.add(...classes);
  form.style.width = `${position.width}px`;
  form.querySelector("span").textContent = game.i18n.has(title) ? game.i18n.localize(title) : title;
  form.querySelector("button").onclick = close;
  form.onsubmit = (event) => event.preventDefault();
  return document.body.appendChild(form);
}

export class ApplicationV2 {
  element = null;
  #queue = Promise.resolve();

  get rendered() {
    return Boolean(this.element);
  }

  /** Renders and closes take turns, and only `force` opens a closed window. */
  render({ force, parts = Object.keys(this.constructor.PARTS) } = {}) {
    this.#queue = this.#queue.then(() => (force || this.rendered) && this.#draw(parts));
    return server.track(this.#queue);
  }

  close() {
    this.#queue = this.#queue.then(() => {
      this.element?.remove();
      this.element = null;
    });
    return server.track(this.#queue);
  }

  async #draw(parts) {
    const context = await this._prepareContext({});
    const drawn = [];
    for (const part of parts) {
      drawn.push(element(await renderTemplate(this.constructor.PARTS[part].template, context)));
    }
    this.element ??= this.#open(this.constructor.DEFAULT_OPTIONS);
    for (const [index, part] of parts.entries()) {
      drawn[index].dataset.applicationPart = part;
      const old = this.element.querySelector(`[data-application-part="${part}"]`);
      if (old) old.replaceWith(drawn[index]);
      else this.element.querySelector(".window-content").append(drawn[index]);
    }
  }

  #open(options) {
    const form = frame(options, () => this.close());
    form.addEventListener("submit", (event) => options.form.handler.call(this, event, form));
    form.addEventListener("change", (event) => this._onChangeForm(options.form, event));
    form.addEventListener("click", (event) => {
      const target = event.target.closest("[data-action]");
      if (target) options.actions[target.dataset.action].call(this, event, target);
    });
    return form;
  }
}

export const DialogV2 = {
  prompt(options) {
    return new Promise((resolve, reject) => {
      const form = frame({ ...options, classes: ["dialog", ...options.classes] }, () => {
        form.remove();
        if (options.rejectClose === false) resolve(null);
        else reject(new Error("The dialog was dismissed."));
      });
      const button = element('<button type="submit"></button>');
      button.textContent = options.ok.label;
      // Foundry takes the click at the frame, and so before the browser has checked the fields.
      form.onclick = (event) => {
        if (event.target !== button) return;
        event.preventDefault();
        resolve(options.ok.callback(event, button));
        form.remove();
      };
      form.querySelector(".window-content").append(element(options.content), button);
      options.render?.(new Event("render"), { element: form });
    });
  },
};

export const tracker = {
  get viewed() {
    return game.combats.contents[0] ?? null;
  },

  /** Like Foundry's, it replaces its own parts and leaves whatever a module has put between them. */
  render() {
    const combat = this.viewed;
    const root = document.getElementById("combat");
    root.querySelector(":scope > header").textContent = combat?.started
      ? `Round ${combat.round}`
      : "Not Started";
    const rows = (combat?.turns ?? [])
      .filter(({ visible }) => visible)
      .map((combatant) => {
        const row = element('<li class="combatant"><span></span><span></span></li>');
        row.classList.toggle("active", combatant === combat.combatant);
        row.children[0].textContent = combatant.name;
        row.children[1].textContent = combatant.initiative?.toFixed(0) ?? "";
        return row;
      });
    root.querySelector(".combat-tracker").replaceChildren(...rows);
    const buttons = Object.entries(controls(combat)).map(([textContent, method]) =>
      Object.assign(document.createElement("button"), { textContent, onclick: () => combat[method]() }),
    );
    root.querySelector(":scope > nav").replaceChildren(...buttons);
    Hooks.callAll("renderCombatTracker", this, root, {}, {});
  },
};

function controls(combat) {
  if (!combat) return {};
  if (!game.user.isGM) return combat.combatant?.isOwner ? { "End Turn": "nextTurn" } : {};
  if (!combat.started) return { "Begin Combat": "startCombat" };
  return {
    "Previous Round": "previousRound",
    "Previous Turn": "previousTurn",
    "Next Turn": "nextTurn",
    "Next Round": "nextRound",
  };
}
