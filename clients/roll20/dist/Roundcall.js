// Roundcall 1.2.0, MIT licence. Built by clients/roll20/build.mjs: edit the sources.
var Roundcall = (() => {
  var __defProp = Object.defineProperty;
  var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
  var __getOwnPropNames = Object.getOwnPropertyNames;
  var __hasOwnProp = Object.prototype.hasOwnProperty;
  var __typeError = (msg) => {
    throw TypeError(msg);
  };
  var __defNormalProp = (obj, key, value) => key in obj ? __defProp(obj, key, { enumerable: true, configurable: true, writable: true, value }) : obj[key] = value;
  var __export = (target, all) => {
    for (var name in all)
      __defProp(target, name, { get: all[name], enumerable: true });
  };
  var __copyProps = (to, from, except, desc) => {
    if (from && typeof from === "object" || typeof from === "function") {
      for (let key of __getOwnPropNames(from))
        if (!__hasOwnProp.call(to, key) && key !== except)
          __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
    }
    return to;
  };
  var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
  var __publicField = (obj, key, value) => __defNormalProp(obj, typeof key !== "symbol" ? key + "" : key, value);
  var __accessCheck = (obj, member, msg) => member.has(obj) || __typeError("Cannot " + msg);
  var __privateGet = (obj, member, getter) => (__accessCheck(obj, member, "read from private field"), getter ? getter.call(obj) : member.get(obj));
  var __privateAdd = (obj, member, value) => member.has(obj) ? __typeError("Cannot add the same private member more than once") : member instanceof WeakSet ? member.add(obj) : member.set(obj, value);
  var __privateSet = (obj, member, value, setter) => (__accessCheck(obj, member, "write to private field"), setter ? setter.call(obj, value) : member.set(obj, value), value);
  var __privateMethod = (obj, member, method) => (__accessCheck(obj, member, "access private method"), method);
  var __privateWrapper = (obj, member, setter, getter) => ({
    set _(value) {
      __privateSet(obj, member, value, setter);
    },
    get _() {
      return __privateGet(obj, member, getter);
    }
  });

  // mod/main.js
  var main_exports = {};
  __export(main_exports, {
    ask: () => ask,
    observe: () => observe
  });

  // ../js/api/errors.js
  var RoundcallError = class extends Error {
    constructor() {
      super(...arguments);
      /** @override */
      __publicField(this, "name", "RoundcallError");
    }
  };
  var ProblemError = class extends RoundcallError {
    /** @param {Problem} problem */
    constructor(problem) {
      super(problem.detail);
      /** @override */
      __publicField(this, "name", "ProblemError");
      this.status = problem.status;
      this.problem = problem;
      this.errors = problem.errors;
    }
  };
  var CommandError = class extends RoundcallError {
    constructor() {
      super(...arguments);
      /** @override */
      __publicField(this, "name", "CommandError");
    }
  };
  var FieldError = class extends CommandError {
    /**
     * @param {string} field Its name.
     * @param {string} message
     */
    constructor(field, message) {
      super(message);
      /** @override */
      __publicField(this, "name", "FieldError");
      this.field = field;
    }
  };

  // ../js/objects.js
  function copy(value) {
    return JSON.parse(JSON.stringify(value));
  }
  function isSame(one, other) {
    return JSON.stringify(one) === JSON.stringify(other);
  }
  function filtered(entry, wanted) {
    const kept = Object.entries(entry).filter(([field, value]) => wanted(field, value));
    return (
      /** @type {Entry} */
      Object.fromEntries(kept)
    );
  }
  function without(entry, fields) {
    return filtered(entry, (field) => !fields.includes(field));
  }
  function only(entry, fields) {
    return filtered(entry, (field) => fields.includes(field));
  }
  function present(entry) {
    return filtered(entry, (_, value) => value != null);
  }
  function entryOf(entries, key) {
    return Object.keys(entries).includes(key) ? entries[key] : void 0;
  }
  function groupedBy(items, keyOf3) {
    const groups = /* @__PURE__ */ new Map();
    for (const item of items) {
      const key = keyOf3(item);
      if (!groups.get(key)?.push(item)) groups.set(key, [item]);
    }
    return groups;
  }
  function plain(keyword) {
    return keyword.toLowerCase().replace(/[\s\-‐‑–_'’]/g, "");
  }
  function fits(value, shape) {
    if (typeof shape === "string") return typeof value === shape;
    if (Array.isArray(shape)) return Array.isArray(value) && value.every((each) => fits(each, shape[0]));
    if (typeof value !== "object" || value === null) return false;
    return Object.entries(shape).every(([field, part]) => {
      const inner = value[field.replace("?", "")];
      return field.endsWith("?") && inner === void 0 || fits(inner, part);
    });
  }

  // ../js/store/actions.js
  var MAIN_SLOT = "action";
  function renumbered(actions, earlier) {
    return actions.map(
      (action) => action.follows == null ? action : { ...action, follows: Number(action.follows) + earlier }
    );
  }
  function withActions(actions, added) {
    return [...actions, ...renumbered(added, actions.length)];
  }
  function withoutActions(actions, unwanted) {
    const kept = [...actions.keys()].filter((index) => !unwanted(actions[index], index));
    return kept.map((index) => {
      const { follows, ...action } = actions[index];
      return follows != null && kept.includes(follows) ? { ...action, follows: kept.indexOf(follows) } : action;
    });
  }
  function actionsOfSteps(actions, steps) {
    const taken = steps.flatMap((step) => step.actions);
    return withoutActions(actions, ({ type }, index) => type === "lair" || !taken.includes(index));
  }
  function chosenIn(actions, menu) {
    const owners = ownersOf(actions, menu);
    const choices = menu.filter((choice) => owners.includes(choice));
    return { choices, unlisted: withoutActions(actions, (_, index) => owners[index] !== void 0) };
  }
  function isChosen(actions, choice, menu) {
    return ownersOf(actions, including(menu, choice)).includes(choice);
  }
  function withChoice(actions, choice, menu, on2) {
    const owners = ownersOf(actions, including(menu, choice));
    const isOn2 = owners.includes(choice);
    if (on2 === isOn2) return actions;
    const others = withoutActions(actions, (_, index) => slotOf(owners[index]) === slotOf(choice));
    if (isOn2) return others;
    return slotOf(choice) === MAIN_SLOT ? withActions(choice.actions, others) : withActions(others, choice.actions);
  }
  function including(menu, choice) {
    return [choice, ...menu.filter((each) => each.label !== choice.label || slotOf(each) !== slotOf(choice))];
  }
  function ownersOf(actions, menu) {
    let owners = actions.map(() => void 0);
    const candidates = menu.filter(
      (choice) => choice.actions.every((listed) => actions.some(({ type }) => type === listed.type))
    );
    for (const choice of candidates.sort((one, other) => detail(other) - detail(one))) {
      if (owners.some((owner) => owner && slotOf(owner) === slotOf(choice))) continue;
      const claimed = [...owners];
      const fits2 = choice.actions.every((listed) => {
        const isNamed = "spell" in listed || "label" in listed;
        const offered = choice.levels && isNamed ? without(listed, ["level"]) : listed;
        const index = actions.findIndex((action, place2) => !claimed[place2] && covers(action, offered));
        if (index >= 0) claimed[index] = choice;
        return index >= 0;
      });
      if (fits2) owners = claimed;
    }
    return owners;
  }
  function slotOf(choice) {
    return choice?.slot ?? MAIN_SLOT;
  }
  function detail(choice) {
    return choice.actions.flatMap(Object.keys).length;
  }
  function covers(action, offered) {
    const fields = Object.keys(offered).filter((field) => field !== "follows" && field !== "bonus");
    return Boolean(action.bonus) === Boolean(offered.bonus) && fields.every((field) => isSame(action[field], offered[field]));
  }

  // ../js/api/requests.js
  function withEvent(request, event2) {
    return { ...request, events: [...request.events ?? [], event2] };
  }
  function withDeclaration(request, combatant, declaration) {
    const declarations = [...request.declarations ?? []];
    const found = declarations.findIndex((each) => String(each.combatant) === String(combatant));
    const own2 = declaration ? [{ combatant, ...without(declaration, ["combatant"]) }] : [];
    declarations.splice(found < 0 ? declarations.length : found, 1, ...own2);
    return { ...request, declarations };
  }
  function withChange(request, combatant, actions) {
    return withEvent(request, countedOn(request, { type: "change", combatant, actions }));
  }
  function countedOn(request, event2) {
    return { ...event2, actions: renumbered(event2.actions, actionsSoFar(request, event2.combatant).length) };
  }
  function actionsSoFar(request, combatant) {
    return [...request.declarations ?? [], ...request.events ?? []].flatMap(
      (entry) => "actions" in entry && String(entry.combatant) === String(combatant) ? entry.actions ?? [] : []
    );
  }
  function withJoin(request, { combatant, declaration }) {
    const id = typeof combatant === "object" ? combatant.id : combatant;
    const joined = { ...request };
    if (declaration) joined.declarations = [...request.declarations ?? [], { ...declaration, combatant: id }];
    if (typeof combatant !== "object" || request.combatants.some((other) => String(other.id) === String(id))) {
      return withEvent(joined, { type: "join", combatant: id, late: true });
    }
    joined.combatants = [...request.combatants, combatant];
    return withEvent(joined, { type: "join", combatant: id });
  }
  function withoutLastEvent(request) {
    const events = request.events ?? [];
    const last = events[events.length - 1];
    const undone = { ...request, events: events.slice(0, -1) };
    if (!last || plain(last.type) !== "join") return undone;
    const { combatant: joiner, late } = (
      /** @type {JoinEvent} */
      last
    );
    const id = String(joiner);
    undone.declarations = (request.declarations ?? []).filter(({ combatant }) => String(combatant) !== id);
    if (late) return undone;
    undone.combatants = request.combatants.filter((combatant) => String(combatant.id) !== id);
    if (request.rolls) undone.rolls = without(request.rolls, [id]);
    return undone;
  }
  function currentStep({ order, current }) {
    return order.find((step) => current === void 0 ? step.status === "pending" : step.id === current);
  }
  function ignoredBy({ ignores, several_turns }) {
    return several_turns ? ignores : [...ignores, "turns"];
  }
  function withoutIgnored(request, ruleset2) {
    const ignored = ignoredBy(ruleset2);
    const used = (entry) => without(entry, ignored);
    const withUsedActions = (entry) => "actions" in entry && Array.isArray(entry.actions) ? { ...entry, actions: entry.actions.map(used) } : entry;
    const lean2 = { ...request, combatants: request.combatants.map(used) };
    if (request.declarations) lean2.declarations = request.declarations.map(used).map(withUsedActions);
    if (request.events) {
      lean2.events = request.events.map(withUsedActions).map((event2) => "set" in event2 ? { ...event2, set: used(event2.set) } : event2);
    }
    if (request.options) {
      const foreign = Object.keys(request.options).filter(
        (name) => !ruleset2.options.some((o) => o.name === name)
      );
      lean2.options = without(request.options, foreign);
    }
    return lean2;
  }

  // ../js/offers/offer.js
  var GROUPS = {
    round: "The round",
    history: "Undo",
    step: "This step",
    prompt: "To answer",
    declaring: "Declaring",
    dice: "Real dice",
    hp: "Hit points",
    conditions: "Conditions",
    effects: "Effects",
    uses: "Uses",
    outOfTurn: "Out of turn",
    shape: "Shape",
    order: "Place in the order",
    secrets: "Hide from players",
    mount: "Mounts and summons"
  };
  function grouped(offers) {
    return [...new Set(offers.map(({ group }) => group))].map((id) => ({
      id,
      label: GROUPS[id] ?? id,
      offers: offers.filter(({ group }) => group === id)
    }));
  }
  function completed(drafts, { sight, group, name, subject }) {
    return drafts.flat().flatMap((draft) => {
      if (!draft) return [];
      const { key, anyTime, ...offer } = draft;
      const title = name ? `${offer.label}: ${name}` : offer.label;
      const command2 = present({ offer: offer.id, ...subject, key, at: anyTime ? void 0 : sight.stage });
      return { words: {}, title, deed: title, verb: offer.label, group, fields: [], ...offer, command: command2 };
    });
  }
  function drawable({ commands, lasting, deed, ...offer }) {
    return present(offer);
  }
  function record(event2) {
    return { type: "event", event: present(event2) };
  }
  function actionsField(ids, value) {
    return { name: "actions", label: "Actions", type: "actions", ids, value };
  }
  function pressedFor(states) {
    return states.every(Boolean) || states.some(Boolean) && "mixed";
  }

  // ../js/views/words.js
  var CONDITIONS = {
    common: ["dead", "unconscious", "stunned", "prone", "surprised"],
    ofEffects: [
      "blinded",
      "charmed",
      "deafened",
      "frightened",
      "grappled",
      "hasted",
      "incapacitated",
      "invisible",
      "paralyzed",
      "petrified",
      "poisoned",
      "prone",
      "restrained",
      "slowed",
      "stunned",
      "unconscious"
    ]
  };
  var ABILITIES = {
    str: "Strength",
    dex: "Dexterity",
    con: "Constitution",
    int: "Intelligence",
    wis: "Wisdom",
    cha: "Charisma"
  };
  var CHECK_TITLES = {
    morale: "Morale",
    concentration: "Concentration save",
    death_save: "Death save"
  };
  var IN_PLAY_WORDS = {
    nothing_to_hold: () => "A readied action does not carry over to other rules. Declare something else.",
    action_spent: (detail3) => detail3.replace(/An extra one .*$/, "For an extra one, use Act now."),
    no_slot: (detail3) => detail3.replace(/ If it needs none.*$/, "")
  };
  function titled(id) {
    return capitalised(id).replace(/_/g, " ");
  }
  function scoreText(score) {
    return String(score).replace("-", "\u2212");
  }
  function dieLabel(name) {
    return name.replace(/(\.player)?\.d\d+$/, "").replace(/^.*\.reroll(\d+)/, (_, nth) => nth === "1" ? "tie-break" : `tie-break ${nth}`).replace(/\.([b-z])$/, (_, letter) => `, die ${letter.charCodeAt(0) - 96}`).replace(/[._]/g, " ");
  }
  function subjectOf({ spell, weapon }) {
    return spell ?? (typeof weapon === "string" ? weapon : weapon?.name);
  }
  function actionLabel(action) {
    const name = capitalised(action.label ?? subjectOf(action) ?? titled(action.type));
    return action.count > 1 ? `${action.count} \xD7 ${name}` : name;
  }
  function actionsLabel(actions) {
    return actions.map(actionLabel).join(", ") || "No action";
  }
  function checkTitle({ kind, ability }) {
    return CHECK_TITLES[kind] ?? (kind === "ends_effect" && ability ? `${ABILITIES[ability]} save` : "Save");
  }
  function effectEnding({ until, ends_on, ends_after_round: last }, { round, creatures }) {
    const whose = creatures?.find(({ id }) => id === (until?.of ?? ends_on))?.name;
    if (until && whose) return `until the ${until.turn} of ${whose}'s turn`;
    if (whose) return `until ${whose}'s turn${last === round ? "" : ` in round ${last}`}`;
    return last === round ? "until this round ends" : `through round ${last}`;
  }
  function effectText(effect3, answer) {
    return `${effect3.name}, ${effectEnding(effect3, answer)}`;
  }
  function faultsText(faults, creatures) {
    const details = faults.map(({ code: code2, detail: detail3 }) => IN_PLAY_WORDS[code2]?.(detail3) ?? detail3);
    return [...new Set(details)].join(" ").replace(/"([^"]+)"/g, (quoted, id) => creatures.find((who) => who.id === id)?.name ?? quoted).replace(/`([a-z_]+)`/g, (_, name) => name.replace(/_/g, " "));
  }
  function capitalised(text2) {
    return text2.charAt(0).toUpperCase() + text2.slice(1);
  }

  // ../js/store/state.js
  var UnreadableFight = class extends RoundcallError {
    /** @param {boolean} newer A later release saved it. */
    constructor(newer) {
      super(
        newer ? "That fight was saved by a newer Roundcall. Update this one to open it." : "That saved fight is damaged: part of it is missing or of the wrong kind."
      );
      /** @override */
      __publicField(this, "name", "UnreadableFight");
      this.newer = newer;
    }
  };
  function newFight(request) {
    return fightFrom({ combatants: [], ...request }, { done: {} });
  }
  function fightFrom(request, { dice: dice3 = [], options: options3 = {}, usedIds = [], ...rest } = {}) {
    const key = rulesetKey(request.ruleset);
    return {
      request: {
        round: (request.carry?.round ?? 0) + 1,
        declarations: [],
        events: [],
        ...present(without(request, ["options", "rolls", "view", "include"]))
      },
      called: Boolean(request.events?.some((event2) => !isEarly(event2))),
      options: request.options ? { ...options3, [key]: request.options } : options3,
      dice: dice3.length ? { [key]: dice3 } : {},
      carries: {},
      bands: [],
      usedIds: [.../* @__PURE__ */ new Set([...usedIds, ...request.combatants.map(({ id }) => id)])],
      synced: [],
      own: {},
      ...present(rest)
    };
  }
  function checkedFight(json) {
    const isWhole = fits(json, SHAPE) && json.request.ruleset != null && Object.values(json.dice).every((dice3) => fits(dice3, [{ owner: "string", name: "string" }]));
    if (!isWhole) throw new UnreadableFight(false);
    return json;
  }
  function rulesetKey(ruleset2) {
    return typeof ruleset2 === "string" ? ruleset2 : ruleset2.id ?? ruleset2.extends ?? "custom";
  }
  function optionsOf(fight) {
    return entryOf(fight.options, rulesetKey(fight.request.ruleset)) ?? {};
  }
  function withOptions(fight, options3) {
    return { ...fight, options: { ...fight.options, [rulesetKey(fight.request.ruleset)]: options3 } };
  }
  function typedDice(fight) {
    return entryOf(fight.dice, rulesetKey(fight.request.ruleset)) ?? [];
  }
  function withTypedDice(fight, dice3) {
    return { ...fight, dice: { ...fight.dice, [rulesetKey(fight.request.ruleset)]: dice3 } };
  }
  function withRequest(fight, fields) {
    return { ...fight, request: { ...fight.request, ...fields } };
  }
  function declarationOf(fight, id) {
    const found = fight.request.declarations.find(({ combatant }) => combatant === id);
    return found && without(found, ["combatant"]);
  }
  function aheadOf({ ahead = [], request }) {
    return ahead.map((each) => ({ round: request.round + 1, ...each }));
  }
  function combatantsOf({ request }) {
    const byId = new Map(request.combatants.map((combatant) => [combatant.id, combatant]));
    for (const event2 of request.events) {
      if (event2.type === "leave") byId.delete(event2.combatant);
      if (event2.type !== "edit") continue;
      const before = byId.get(event2.combatant);
      if (!before) continue;
      const hp = event2.set.hp ? { ...before.hp, ...event2.set.hp } : before.hp;
      byId.set(
        before.id,
        /** @type {Api.Combatant} */
        present({ ...before, ...event2.set, hp })
      );
    }
    return [...byId.values()];
  }
  function combatantOf(fight, id) {
    return combatantsOf(fight).find((combatant) => combatant.id === id);
  }
  function isUntouched(fight) {
    return fight.request.events.every(isEarly);
  }
  function requestOf(fight, ruleset2) {
    const rolls = rollsOf(typedDice(fight));
    return withoutIgnored({ ...fight.request, options: optionsOf(fight), rolls }, ruleset2);
  }
  function rollsOf(dice3) {
    const faces = (owner) => dice3.filter((die2) => die2.owner === owner).map((die2) => [die2.name, die2.face]);
    return Object.fromEntries(dice3.map(({ owner }) => [owner, Object.fromEntries(faces(owner))]));
  }
  function isEarly(event2) {
    return "early" in event2 && event2.early === true;
  }
  var ACTIONS = [{ type: "string" }];
  var SHAPE = {
    request: {
      round: "number",
      combatants: [{ id: "string" }],
      declarations: [{ combatant: "string", "actions?": ACTIONS }],
      events: [{ type: "string", "actions?": ACTIONS }]
    },
    called: "boolean",
    options: {},
    dice: {},
    carries: {},
    bands: [{ name: "string", ids: ["string"] }],
    usedIds: ["string"],
    synced: [{ id: "string", conditions: ["string"] }],
    own: {}
  };

  // ../js/store/refit.js
  var CHECK_THE_TURN = "This round was saved by an earlier version of Roundcall. Check whose turn it is.";
  function needsRefit({ fight, ruleset: ruleset2 }) {
    const { combatants, events } = fight.request;
    return combatants.length > 0 && (!fight.done || !ruleset2 && (fight.called || events.length > 0));
  }
  function isAboutThePast(errors, { request }) {
    return errors.some(
      ({ pointer }) => Number(/^\/events\/(\d+)/.exec(pointer)?.[1]) < (request?.events.length ?? 0)
    );
  }
  function withMendings(fight, sent, { events = sent.events, refitted = {} }) {
    const { options: options3, declarations = sent.declarations } = refitted;
    const unsent2 = fight.request.declarations.filter(
      ({ combatant }) => !sent.declarations.some((each) => each.combatant === combatant)
    );
    const mended = withRequest(fight, {
      ...only(
        /** @type {Partial<Api.RoundRequest>} */
        refitted,
        ["srd", "track"]
      ),
      ...!isSame(events, sent.events) && { events },
      ...!isSame(declarations, sent.declarations) && { declarations: [...declarations, ...unsent2] }
    });
    const marked = fight.done ? mended : { ...mended, done: {} };
    return options3 ? withOptions(marked, { ...optionsOf(fight), ...options3 }) : marked;
  }
  function openingNotice(saved2, answer) {
    const changes = answer?.warnings?.filter(({ code: code2 }) => code2 === "refitted") ?? [];
    const parts = [!saved2.done && saved2.called && CHECK_THE_TURN, faultsText(changes, answer?.creatures ?? [])];
    return parts.filter(Boolean).join(" ") || void 0;
  }

  // ../js/store/asking.js
  async function answered(fight, ruleset2, send3, { before, refit } = {}) {
    if (!fight.request.combatants.length) return { fight, ruleset: ruleset2, errors: [] };
    const errors = [];
    for (let tried = fight; ; ) {
      const request = requestOf(tried, ruleset2);
      let answer;
      try {
        answer = await send3(refit ? { ...request, refit, done: fight.done } : request);
      } catch (error) {
        if (!isRefusal(error) || fight.called) throw error;
        const rest = withoutRefused(tried, error.errors, before);
        if (!rest) throw error;
        errors.push(...error.errors);
        tried = rest;
        continue;
      }
      const dice3 = diceStillRolled(fight, tried, answer);
      if (dice3.length < typedDice(fight).length)
        return answered(withTypedDice(fight, dice3), ruleset2, send3, { before, refit });
      const updated = (each) => withChoicesMade(refit ? withMendings(each, request, answer) : each, answer);
      const after = updated(fight);
      return {
        fight: isSame(after, fight) ? fight : after,
        ruleset: ruleset2,
        request: requestOf(updated(tried), ruleset2),
        answer,
        errors
      };
    }
  }
  function withChoicesMade(fight, { seed, next: next3, done: done2 }) {
    const { srd, options: { edition } = {} } = fight.called && next3 || {};
    const chosen3 = withRequest(
      fight,
      present({ seed: fight.request.seed ?? seed, srd: fight.request.srd ?? srd })
    );
    const marked = fight.done && done2 ? { ...chosen3, done: done2 } : chosen3;
    return edition && !optionsOf(fight).edition ? withOptions(marked, { ...optionsOf(fight), edition }) : marked;
  }
  function isRefusal(error) {
    return error instanceof ProblemError && error.status === 422;
  }
  function pointerToDie({ owner, name }) {
    return ["", "rolls", owner, name].map((part) => part.replace(/~/g, "~0").replace(/\//g, "~1")).join("/");
  }
  function withoutRefused(fight, errors, before) {
    const isRefused = (part) => errors.some(({ pointer }) => `${pointer}/`.startsWith(`${part}/`));
    const declarations = fight.request.declarations.filter((_, index) => isRefused(`/declarations/${index}`));
    const dice3 = typedDice(fight).filter((die2) => isRefused(pointerToDie(die2)));
    const isNew = before && (declarations.some(({ combatant: id }) => !isSame(declarationOf(fight, id), declarationOf(before, id))) || dice3.some((die2) => !typedDice(before).some((old) => isSame(old, die2))));
    if (isNew || declarations.length + dice3.length === 0) return void 0;
    return withTypedDice(
      withRequest(fight, {
        declarations: fight.request.declarations.filter((each) => !declarations.includes(each))
      }),
      typedDice(fight).filter((die2) => !dice3.includes(die2))
    );
  }
  function diceStillRolled(fight, tried, answer) {
    const isUnsure = tried.request.declarations.length < fight.request.declarations.length;
    return typedDice(fight).filter(({ owner, name, sides }) => {
      const die2 = answer.dice.find((each) => each.owner === owner && each.name === name);
      return die2 ? die2.sides === sides : isUnsure || fight.called;
    });
  }

  // ../js/views/rows.js
  var MOST_REASONS = 3;
  function orderRows({ order, current = order.find(isPending)?.id }) {
    const runs = [];
    for (const step of order) {
      const run = runs[runs.length - 1];
      if (step.band && run?.[0].band === step.band) run.push(step);
      else runs.push([step]);
    }
    return runs.map((steps) => {
      const step = steps.find(isPending) ?? steps.find(({ status }) => status === "done") ?? steps[0];
      const alike = steps.filter(({ status }) => status === step.status);
      return {
        name: namesLabel(alike.map(({ name }) => name)),
        steps,
        alike,
        step,
        last: alike[alike.length - 1].id,
        status: step.status,
        current: steps.some(({ id }) => id === current)
      };
    });
  }
  function scoreOf(steps) {
    const scores = [...new Set(steps.flatMap(({ initiative }) => initiative ?? []))].map(scoreText);
    return scores.length > 2 ? `${scores[0]}\u2026${scores[scores.length - 1]}` : scores.join(", ");
  }
  function reasonOf(steps) {
    const byReason = groupedBy(steps, ({ rationale }) => rationale);
    const reasons = [...byReason.keys()];
    const shared = reasons.find((reason) => reasons.every((other) => other.startsWith(reason))) ?? "";
    byReason.delete(shared);
    const groups = [...byReason.values()];
    const told = groups.slice(0, MOST_REASONS).map((alike) => {
      const own2 = alike[0].rationale.slice(shared.length).trim();
      return `${namesLabel(alike.map(({ name }) => name))}: ${own2}`;
    });
    const untold = groups.slice(MOST_REASONS).flat().length;
    return [shared, ...told].join(" ").trim() + (untold ? ` And ${untold} more.` : "");
  }
  function interjections(order, actors) {
    return [...new Set(actors)].flatMap(
      (id) => order.filter(({ combatant, status }) => combatant === id && status === "done").slice(-actors.filter((each) => each === id).length)
    );
  }
  function namesLabel(names) {
    const parsed = names.map((name) => {
      const [, stem = name, digits] = /^(.+) ([1-9]\d{0,5})$/.exec(name) ?? [];
      return { name, stem, number: digits ? Number(digits) : void 0 };
    });
    const labels = [...groupedBy(parsed, ({ stem }) => stem)].map(([stem, members]) => {
      if (members.length === 1) return members[0].name;
      const numbers = [...new Set(members.flatMap(({ number }) => number ?? []))];
      return `${plural(stem)} ${numbers.length === members.length ? ranges(numbers) : `\xD7 ${members.length}`}`;
    });
    return labels.join(", ");
  }
  function ranges(numbers) {
    const sorted = [...numbers].sort((one, other) => one - other);
    const firsts = sorted.filter((number) => !sorted.includes(number - 1));
    const lasts = sorted.filter((number) => !sorted.includes(number + 1));
    return firsts.map((first, index) => first === lasts[index] ? first : `${first}\u2013${lasts[index]}`).join(", ");
  }
  var PLURALS = [
    [/(folk|fish|sheep|deer|elk|drow|duergar|sahuagin|[^su]s|[^a-z])$/i, "$1"],
    [/(wol|el|dwar|thie)f$/i, "$1ves"],
    [/([^aeiou])y$/i, "$1ies"],
    [/(s|x|sh|ch)$/i, "$&es"],
    [/$/, "s"]
  ];
  function plural(name) {
    const [, head = name, rest = ""] = /^(.+?)( of .+| \(.+\)|, .+)$/.exec(name) ?? [];
    const [pattern, ending] = (
      /** @type {[RegExp, string]} */
      PLURALS.find(([each]) => each.test(head))
    );
    return head.replace(pattern, ending) + rest;
  }
  function isPending({ status }) {
    return status === "pending";
  }

  // ../js/store/commands-playing.js
  function recorded(fight, events) {
    const timed = fight.called ? events : events.map((event2) => ({ ...event2, early: true }));
    return withRequest(fight, timed.reduce(
      withEvent,
      /** @type {Api.RoundRequest} */
      fight.request
    ));
  }
  function event(fight, { event: event2 }) {
    const hasActions = event2.type === "act" || event2.type === "change";
    return recorded(fight, [hasActions ? countedOn(fight.request, event2) : event2]);
  }
  function pass(fight, { step }, { answer }) {
    if (!fight.called || !answer) return fight;
    const after = step ?? orderRows(answer).find((row) => row.current)?.last;
    const pending = answer.order.filter(({ status }) => status === "pending").map(({ id }) => id);
    let reached = pending.indexOf(after ?? "");
    if (reached < 0) return fight;
    while (fight.finished?.includes(pending[reached + 1])) reached++;
    const passed = recorded(fight, [{ type: "advance", after: pending[reached] }]);
    return fight.finished ? { ...passed, finished: fight.finished.filter((id) => pending.indexOf(id) > reached) } : passed;
  }
  function finish(fight, { steps }, context) {
    const current = context.answer && currentStep(context.answer)?.id;
    const waiting2 = { ...fight, finished: [.../* @__PURE__ */ new Set([...fight.finished ?? [], ...steps])] };
    return current && steps.includes(current) ? pass(waiting2, { step: current }, context) : waiting2;
  }
  function pick(fight, { combatant, after }, { answer }) {
    if (after && after !== answer?.pick?.after)
      throw new CommandError("That is not possible yet. Wait for the GM.");
    return recorded(fight, [present({ type: "pick", combatant, after })]);
  }
  function nameOpener(fight, { combatant }) {
    return { ...fight, opener: combatant };
  }
  function back(fight, _command, { previous }) {
    if (fight.called) return withoutLastPass(fight);
    if (!previous) throw new CommandError("There is no earlier round to go back to.");
    const wasOver = previous.answer ? !currentStep(previous.answer) : previous.pending?.length === 0;
    const earlier = wasOver ? withoutLastPass(previous.fight) : previous.fight;
    const { events, declarations } = fight.request;
    const since = events.filter((event2) => "combatant" in event2 && combatantOf(earlier, event2.combatant));
    return recorded(
      { ...earlier, ahead: [...declarations, ...aheadOf(fight)] },
      since.map((event2) => without(event2, ["early"]))
    );
  }
  function withoutLastPass(fight) {
    const { events } = fight.request;
    const last = events.filter(isPass).pop();
    if (!last) return fight;
    return withRequest(without(fight, ["opener"]), { events: events.filter((each) => each !== last) });
  }
  function interjecting({ request: { events } }) {
    const since = events.slice(events.map(isPass).lastIndexOf(true) + 1);
    return since.flatMap((event2) => event2.type === "trigger" || event2.type === "act" ? event2.combatant : []);
  }
  function isPass({ type }) {
    return type === "advance" || type === "pick";
  }
  function passAll(fight, _command, context) {
    const last = context.answer?.order.filter(({ status }) => status === "pending").pop();
    return last ? pass(fight, { step: last.id }, context) : fight;
  }
  function damage(fight, command2, context) {
    return struck(fight, eventsFor("damage", command2), context);
  }
  function condition(fight, command2, context) {
    return struck(fight, eventsFor("condition", command2), context);
  }
  function heal(fight, command2) {
    return recorded(fight, eventsFor("heal", command2));
  }
  function effect(fight, command2, { answer }) {
    const during = fight.called && answer && (command2.until || command2.concentration) ? currentStep(answer)?.id : void 0;
    return recorded(fight, eventsFor("effect", { during, ...command2 }));
  }
  function intoNextRound(fight, { answer, ruleset: ruleset2 }) {
    if (!answer?.next) throw new CommandError("The service did not give the next round. It may need updating.");
    const combatants = answer.next.combatants.map((each) => ({
      ...only(combatantOf(fight, each.id) ?? {}, ignoredBy(ruleset2)),
      ...each
    }));
    const carry = answer.next.carry ?? answer.carry;
    const round = answer.round + 1;
    const ahead = aheadOf(fight).filter(({ combatant }) => combatants.some(({ id }) => id === combatant));
    const declarations = ahead.filter((each) => each.round === round).map((each) => without(each, ["round"]));
    const later2 = ahead.filter((each) => each.round > round);
    const request = { round, carry, combatants, declarations, events: [] };
    return {
      ...without(withRequest(fight, request), ["finished", "totals", "ahead"]),
      ...later2.length > 0 && { ahead: later2 },
      called: false,
      dice: {}
    };
  }
  function eventsFor(type, command2) {
    const fields = present(without(command2, ["type", "ids", "at", "draft"]));
    const events = command2.ids.map((combatant) => ({ type, combatant, ...fields }));
    return (
      /** @type {(Api.Event & {combatant: string})[]} */
      /** @type {unknown} */
      events
    );
  }
  function struck(fight, events, { answer }) {
    const step = fight.called && answer ? currentStep(answer) : void 0;
    return recorded(
      fight,
      events.map(
        (event2) => step?.simultaneous && step.combatant !== event2.combatant ? { during: step.id, ...event2 } : event2
      )
    );
  }

  // ../js/store/snapshots.js
  function withFight(snapshot, fight, ruleset2) {
    if (isSame(snapshot.fight, fight)) return snapshot;
    const [was, is] = [requestOf(snapshot.fight, ruleset2), requestOf(fight, ruleset2)];
    if (isSame(was, is)) return { ...snapshot, fight };
    const isPassing = snapshot.unsent !== "more" && isSame(withoutPasses(was), withoutPasses(is));
    const isSameRound = was.round === is.round && was.seed === is.seed;
    const answer = isSameRound ? snapshot.answer : void 0;
    const added = is.events.slice(was.events.length);
    return {
      ...snapshot,
      fight,
      answer: answer && withPasses(withoutLostPasses(answer, was, is), added),
      unsent: isPassing ? "passes" : "more"
    };
  }
  function guessedSnapshot(now2, { fight, pending = [] }) {
    if (!now2.ruleset) return { fight };
    const guess = withFight(now2, fight, now2.ruleset);
    if (!guess.answer || !guess.unsent) return guess;
    const answer = restated(guess.answer, "done", "pending", ({ id }) => pending.includes(id));
    const yetToDeclare = now2.fight.request.declarations.map(({ combatant }) => combatant).filter((id) => now2.ruleset?.needs_declarations && !declarationOf(fight, id));
    return {
      ...guess,
      answer: { ...answer, undeclared: [.../* @__PURE__ */ new Set([...answer.undeclared, ...yetToDeclare])] }
    };
  }
  function withoutAnswer({ fight, answer, pending }) {
    const steps = fight.called ? answer?.order.filter(({ status }) => status === "pending") : void 0;
    return { fight, pending: steps?.map(({ id }) => id) ?? pending };
  }
  function leadsTo({ request: earlier }, { request: later2 }) {
    const isSameRound = earlier.round === later2.round && earlier.seed === later2.seed;
    const hasSameEvents = isSame(earlier.events, later2.events.slice(0, earlier.events.length));
    return isSameRound && hasSameEvents && isSame(earlier.ruleset, later2.ruleset);
  }
  function rolledBetween({ answer: earlier }, { answer: later2 }) {
    if (!earlier || earlier.round !== later2?.round || earlier.seed !== later2.seed) return void 0;
    const added = later2.rolled?.slice(earlier.rolled?.length ?? 0);
    return added?.map(({ text: text2 }) => text2).join(" ") || void 0;
  }
  function refusedEvent({ fight, request }, [{ pointer, combatant }]) {
    const { events, round } = fight.request;
    const unsent2 = events.slice(request?.round === round ? request.events.length : 0);
    const [, list, index] = pointer.split("/");
    return unsent2.find(
      (event2) => list === "events" ? event2 === events[Number(index)] : event2.type === "join" && event2.combatant === combatant
    );
  }
  function withoutEvent(fight, event2) {
    const others = fight.request.events.filter((each) => each !== event2);
    return withRequest(fight, withoutLastEvent({ ...fight.request, events: [...others, event2] }));
  }
  function momentOf({ fight, answer }) {
    const stage = fight.called ? `at ${(answer && currentStep(answer)?.id) ?? "end"}` : "declaring";
    return `${fight.request.round} ${stage}`;
  }
  function withPasses(answer, events) {
    const places = events.map(({ after }) => answer.order.findIndex(({ id }) => id === after));
    const reached = Math.max(-1, ...places);
    return reached < 0 ? answer : restated(answer, "pending", "done", (_, index) => index <= reached);
  }
  function withoutLostPasses(answer, was, is) {
    const reach = ({ events }) => {
      const passed = new Set(events.map(({ after }) => after));
      return answer.order.map(({ id }) => passed.has(id)).lastIndexOf(true);
    };
    const [from, to] = [reach(is), reach(was)];
    return from < to ? restated(answer, "done", "pending", (_, index) => index > from && index <= to) : answer;
  }
  function restated(answer, from, status, isMeant) {
    const order = answer.order.map(
      (step, index) => step.status === from && isMeant(step, index) ? { ...step, status } : step
    );
    return { ...without(answer, ["pick"]), order, current: currentStep({ order })?.id ?? null };
  }
  function withoutPasses(request) {
    return { ...request, events: request.events.filter(({ type }) => type !== "advance") };
  }

  // ../js/store/history.js
  var MOST_UNDONE = 200;
  var MOST_ANSWERS_KEPT = 40;
  var DEEDS = {
    add: "Add",
    recruit: "Add",
    edit: "Edit",
    remove: "Remove",
    rename: "Rename",
    declare: "Declare",
    choose: "Declare",
    repeat: "Repeat last round",
    total: "Type a total",
    die: "Type a die",
    ruleset: "Change the rules",
    options: "Change an option",
    settings: "Change an option",
    call: "Call the round",
    pass: "Next step",
    damage: "Damage",
    heal: "Heal",
    condition: "Condition",
    effect: "Start an effect",
    nextRound: "Next round",
    replace: "Change fights"
  };
  function withStep(history2, now2, label) {
    const kept = [...history2.past, { ...history2.now, label }].slice(-MOST_UNDONE);
    const past = kept.map((each, index) => index < kept.length - MOST_ANSWERS_KEPT ? lean(each) : each);
    return { now: now2, past, future: [] };
  }
  function withLasting(entries, runs) {
    const latest = latestOf(entries);
    if (!latest || !runs.length) return entries;
    return [...entries.slice(0, -1), { ...latest, since: [...latest.since ?? [], ...runs] }];
  }
  function replayOf({ commands, stage }, fight) {
    if (!stage || stage === stageOf(fight)) return commands;
    const round = Number.parseInt(stage, 10);
    if (round > fight.request.round)
      return commands.flatMap(
        (each) => each.type === "declare" ? { ...each, type: "declareAhead", round } : []
      );
    if (round < fight.request.round) return void 0;
    if (!fight.called) return commands;
    return isUntouched(fight) ? [{ type: "reopen" }, ...commands, { type: "call" }] : void 0;
  }
  function losesDeclarations({ fight, since = [] }, from) {
    return fight.request.seed === from.request.seed && since.some((run) => !replayOf(run, fight));
  }
  function stageOf({ request, called }) {
    return `${request.round} ${called ? "playing" : "declaring"}`;
  }
  function lean(entry) {
    return present({ ...withoutAnswer(entry), label: entry.label, since: entry.since });
  }
  function latestOf(entries) {
    return entries[entries.length - 1];
  }
  function labelOf(commands, fight) {
    const command2 = commands.find(({ type: type2 }) => DEEDS[type2]);
    if (!command2) return "The last change";
    const { type, ids = [], combatant, combatants = combatant ? [combatant] : [] } = command2;
    const whom = ["add", "recruit"].includes(type) ? combatants : combatantsOf(fight).filter(({ id }) => ids.includes(id));
    const names = namesLabel(whom.flatMap(({ name, monster, id }) => name ?? monster ?? id ?? []));
    return names ? `${DEEDS[type]}: ${names}` : DEEDS[type];
  }

  // ../js/store/asked.js
  function askedOf(fight, id) {
    return everyonesAsked(fight).find((each) => each.id === id)?.actions ?? [];
  }
  function withAsked(actions, asked) {
    return actions.map((action) => ({ ...asked.find((known) => isAlike(known, action)), ...action }));
  }
  function withAskedNoted(fight, id, actions, { asks }) {
    const before = askedOf(fight, id);
    let noted = before;
    for (const action of actions.filter(subjectOf)) {
      const names = asks.filter((ask2) => ask2.required && ask2.action === action.type).map(({ field }) => field);
      if (!names.some((name) => action[name] != null)) continue;
      const known = noted.find((each) => isAlike(each, action));
      const given = present(only(action, ["type", "weapon", "spell", ...names]));
      noted = [
        ...noted.filter((each) => each !== known),
        /** @type {Action} */
        { ...known, ...given }
      ];
    }
    if (noted === before) return fight;
    const asked = [...everyonesAsked(fight).filter((each) => each.id !== id), { id, actions: noted }];
    return { ...fight, own: { ...fight.own, asked } };
  }
  function isAlike(one, other) {
    return one.type === other.type && subjectOf(one) === subjectOf(other);
  }
  function everyonesAsked({ own: own2 }) {
    return own2.asked ?? [];
  }

  // ../js/store/commands-declaring.js
  var RULESETS_OWN = ["ruleset", "scores", "dice", "sides", "morale"];
  function declare(fight, { ids, declaration }, { answer, ruleset: ruleset2 }) {
    let request = fight.request;
    for (const combatant of ids) {
      if (!fight.called) request = withDeclaration(request, combatant, declaration);
      else if (!declaration) throw new CommandError("The round is called, so it is too late to withdraw.");
      else if (answer?.undeclared.includes(combatant) && !declarationOf(fight, combatant)) {
        request = withLateDeclaration(request, combatant, declaration);
      } else request = withChange(request, combatant, declaration.actions ?? []);
    }
    const actions = declaration?.actions ?? [];
    return ids.reduce((noted, id) => withAskedNoted(noted, id, actions, ruleset2), withRequest(fight, request));
  }
  function withLateDeclaration(request, combatant, declaration) {
    const { events = [] } = request;
    const own2 = events.filter((event2) => "combatant" in event2 && event2.combatant === combatant);
    const joined = withJoin(request, { combatant, declaration });
    if (!own2.some(({ type }) => type === "join")) return joined;
    return {
      ...joined,
      events: [
        ...events.filter((event2) => !own2.includes(event2)),
        ...own2.map((event2) => without(event2, ["during"]))
      ]
    };
  }
  function declareAhead(fight, { ids, declaration, round = fight.request.round + 1 }) {
    const others = aheadOf(fight).filter((each) => each.round !== round || !ids.includes(each.combatant));
    const theirs = declaration ? ids.map((combatant) => ({ combatant, ...declaration, round })) : [];
    return { ...fight, ahead: [...others, ...theirs] };
  }
  function choose(fight, { ids, choice, menu, on: on2 }, context) {
    if (fight.called) throw new CommandError("The round is called. Change the action from its step.");
    const actionsOf = (id) => declarationOf(fight, id)?.actions ?? [];
    const wanted = on2 ?? !ids.every((id) => isChosen(actionsOf(id), choice, menu));
    return ids.reduce((chosen3, id) => {
      const before = actionsOf(id);
      const actions = withChoice(before, choice, menu, wanted);
      if (actions === before) return chosen3;
      const isWithdrawn = !actions.length && !wanted;
      const kept = without(declarationOf(fight, id) ?? {}, ["hold", "total"]);
      return declare(chosen3, { ids: [id], declaration: isWithdrawn ? null : { ...kept, actions } }, context);
    }, fight);
  }
  function repeat(fight, { ids, kind, creatures }, context) {
    const { answer, ruleset: rules2 } = context;
    const round = { called: fight.called, undeclared: answer?.undeclared ?? [], rules: rules2 };
    return (creatures ?? answer?.creatures ?? []).filter((who) => (!ids || ids.includes(who.id)) && (!kind || who.kind === kind)).map((who) => ({ ...who, repeat: repeatOf(fight, who), declaration: declarationOf(fight, who.id) })).filter((who) => mayRepeat(who, round)).reduce((more, { id, repeat: repeat4 }) => declare(more, { ids: [id], declaration: repeat4 }, context), fight);
  }
  function mayRepeat({ id, can_act, repeat: repeat4, declaration }, { called, undeclared, rules: rules2 }) {
    if (!repeat4 || !can_act || declaration) return false;
    return called ? undeclared.includes(id) : rules2.needs_declarations || Boolean(repeat4.hold);
  }
  function repeatOf(fight, { id, repeat: repeat4 }) {
    const { round, declarations = [] } = fight.own.lastDeclared ?? {};
    const last = round === fight.request.round && declarations.find(({ combatant }) => combatant === id) || repeat4;
    if (!last) return null;
    return last.actions && !last.hold ? { actions: withAsked(last.actions, askedOf(fight, id)) } : { hold: true };
  }
  function total(fight, { ids, total: total3 }) {
    insistUntouched(fight, "A total");
    let request = fight.request;
    for (const id of ids) {
      const declaration = declarationOf(fight, id) ?? (total3 === null ? null : { actions: [] });
      request = withDeclaration(
        request,
        id,
        declaration && present({ ...declaration, total: total3 ?? void 0 })
      );
    }
    return withRequest(fight, request);
  }
  function die(fight, { owner, name, sides, face }) {
    const others = typedDice(fight).filter((each) => each.owner !== owner || each.name !== name);
    return withTypedDice(fight, face == null ? others : [...others, { owner, name, sides, face }]);
  }
  function ruleset(before, { ruleset: ruleset2 }, context) {
    insistUntouched(before, "The rule set");
    const key = rulesetKey(ruleset2);
    const fight = withTotalsOf(before, key, context.ruleset);
    const { carry, declarations } = fight.request;
    if (!carry) return withRequest(fight, { ruleset: ruleset2 });
    const carries = { ...fight.carries, [carry.ruleset]: carry };
    const last = entryOf(carries, key);
    const switched = withRequest({ ...fight, carries }, { ruleset: ruleset2 });
    if (key === rulesetKey(fight.request.ruleset)) return switched;
    const readied = last?.round === carry.round ? last.readied : [];
    return withRequest(switched, {
      carry: last ? { ...carry, ...only(last, RULESETS_OWN), readied } : carry,
      declarations: declarations.filter(({ hold: hold2 }) => !hold2)
    });
  }
  function withTotalsOf(fight, key, ruleset2) {
    const from = rulesetKey(fight.request.ruleset);
    const totalled = fight.request.declarations.filter(({ total: total3 }) => total3 != null);
    const kept = entryOf(fight.totals ?? {}, key) ?? [];
    if (key === from || totalled.length + kept.length === 0) return fight;
    const declarations = fight.request.declarations.filter((each) => !totalled.includes(each) || ruleset2.needs_declarations || each.actions?.length).map((each) => without(each, ["total"]));
    const bare = withRequest(
      { ...fight, totals: { ...fight.totals, [from]: totalled, [key]: [] } },
      { declarations }
    );
    const standing = kept.filter(
      ({ combatant, actions }) => combatantOf(bare, combatant) && isSame(actions, declarationOf(bare, combatant)?.actions ?? [])
    );
    return standing.reduce(
      (more, each) => total(more, { ids: [each.combatant], total: each.total ?? null }),
      bare
    );
  }
  function options(fight, { options: options3 }) {
    insistUntouched(fight, "An option");
    return withOptions(fight, { ...options3, ...only({ ...optionsOf(fight), ...options3 }, ["edition"]) });
  }
  function settings(fight, command2) {
    return withRequest(fight, only(command2, ["track", "srd"]));
  }
  function call(fight, _command, { answer }) {
    const combatants = fight.request.combatants.map(
      (each) => each.secret?.includes("all") ? { began_hidden: true, ...each } : each
    );
    const called = withRequest({ ...without(fight, ["opener"]), called: true }, { combatants });
    const opener = combatantOf(fight, fight.opener ?? "");
    const mayOpen = opener && (answer ? answer.pick?.when === "now" && answer.pick.eligible.includes(opener.id) : !opener.conditions?.length);
    return mayOpen ? withRequest(called, withEvent(called.request, { type: "pick", combatant: opener.id })) : called;
  }
  function reopen(fight) {
    insistUntouched(fight, "A declaration");
    const combatants = fight.request.combatants.map((each) => without(each, ["began_hidden"]));
    return withRequest({ ...fight, called: false }, { combatants });
  }
  function insistUntouched(fight, what) {
    if (isUntouched(fight)) return;
    throw new CommandError(`${what} cannot be changed once the round is under way. Undo, or end the round.`);
  }

  // ../js/store/commands-roster.js
  var FOR_THE_WHOLE_ROUND = ["name", "secret"];
  var KEPT_BY_THE_SERVICE = ["hp", "conditions", "uses"];
  var NOT_ON_EVERY_SHEET = ["hp", "uses", "exhaustion", "turns", "seat", "began_hidden"];
  var LONGEST_STEM = 180;
  function add(before, { combatants: added, declaration, band }) {
    const leaves = before.request.events.filter(
      (event2) => event2.type === "leave" && added.some(({ id }) => id === event2.combatant)
    );
    const fight = withRequest(before, {
      events: before.request.events.filter((event2) => !leaves.includes(event2))
    });
    const combatants = added.filter(({ id }) => !leaves.some((event2) => "combatant" in event2 && event2.combatant === id)).map((each) => fight.own.kindsOnly && each.kind !== "player" ? showingKindsOnly(each, true) : each);
    const ids = combatants.map(({ id }) => id);
    const earlier = fight.bands.find(({ name }) => name === band)?.ids ?? [];
    const others = fight.bands.filter(({ name }) => name !== band);
    const listed = {
      ...fight,
      bands: band === void 0 ? fight.bands : [...others, { name: band, ids: [...earlier, ...ids] }],
      usedIds: [.../* @__PURE__ */ new Set([...fight.usedIds, ...ids])]
    };
    if (fight.called) {
      let request = fight.request;
      for (const combatant of combatants) request = withJoin(request, { combatant, declaration });
      return withRequest(listed, request);
    }
    const declared = declaration ? ids.map((combatant) => ({ combatant, ...declaration })) : [];
    return withRequest(listed, {
      combatants: [...fight.request.combatants, ...combatants],
      declarations: [...fight.request.declarations, ...declared]
    });
  }
  function kindsOnly(fight, { on: on2 }) {
    const combatants = fight.request.combatants.map(
      (each) => each.kind === "player" ? each : showingKindsOnly(each, on2)
    );
    return withRequest({ ...fight, own: { ...fight.own, kindsOnly: on2 } }, { combatants });
  }
  function showingKindsOnly(combatant, on2) {
    const others = (combatant.secret ?? []).filter((each) => each !== "details");
    return { ...combatant, secret: on2 ? [...others, "details"] : others };
  }
  function recruit(fight, { combatant, count = 1, shareDice = true, declaration, origin }) {
    const here = combatantsOf(fight);
    const stem = (combatant.name ?? combatant.monster ?? "Creature").slice(0, LONGEST_STEM);
    const names = here.map(({ id, name }) => name ?? id);
    const highest = Math.max(0, ...names.map((name) => numberAfter(stem, name)));
    const owners = [...fight.request.combatants, combatant].flatMap(({ side, group: group2 }) => [side, group2]);
    const bands = fight.bands.map(({ name }) => name);
    const taken = /* @__PURE__ */ new Set(["party", "monsters", ...owners, ...fight.usedIds, ...bands]);
    const unused = (wanted) => {
      let id = wanted;
      for (let number = 2; taken.has(id); number++) id = `${wanted} (${number})`;
      taken.add(id);
      return id;
    };
    const band = count > 1 ? unused(`${stem} group`) : void 0;
    const group = band && shareDice ? band : combatant.group;
    const combatants = Array.from({ length: count }, (_, index) => {
      const name = count > 1 || highest ? `${stem} ${highest + index + 1}` : stem;
      return present({ ...combatant, id: unused(name), name, group });
    });
    const origins = { ...fight.origins, ...Object.fromEntries(combatants.map(({ id }) => [id, origin])) };
    return add(origin ? { ...fight, origins } : fight, { combatants, declaration, band });
  }
  function edit(fight, { ids, set: set2 }) {
    const byEvent = filtered(set2, (field, value) => {
      if (value === void 0 || FOR_THE_WHOLE_ROUND.includes(field)) return false;
      return fight.called || value !== null && KEPT_BY_THE_SERVICE.includes(field);
    });
    const direct = filtered(set2, (field, value) => value !== void 0 && !(field in byEvent));
    const asItBegan = ({ secret }) => fight.called && "secret" in direct && { began_hidden: Boolean(secret?.includes("all")) };
    const combatants = fight.request.combatants.map(
      (combatant) => ids.includes(combatant.id) ? (
        /** @type {Api.Combatant} */
        present({ ...asItBegan(combatant), ...combatant, ...direct })
      ) : combatant
    );
    const events = ids.flatMap((id) => {
      const before = combatantOf(fight, id) ?? {};
      const fields = Object.entries(byEvent).map(([field, value]) => [field, value ?? blank(before[field])]);
      const changes = present(Object.fromEntries(fields));
      return Object.keys(changes).length ? [{ type: "edit", combatant: id, set: changes }] : [];
    });
    return recorded(
      withRequest(fight, { combatants }),
      /** @type {Api.Event[]} */
      events
    );
  }
  function remove(fight, { ids }) {
    const going = ids.filter((id) => combatantOf(fight, id));
    const events = JSON.stringify(fight.request.events);
    const named = going.filter((id) => fight.called || events.includes(JSON.stringify(id)));
    const { combatants, declarations } = fight.request;
    const fewer = withRequest(fight, {
      combatants: combatants.filter(({ id }) => !going.includes(id) || named.includes(id)),
      declarations: declarations.filter(({ combatant }) => fight.called || !going.includes(combatant))
    });
    const bands = fight.bands.map((band) => ({ ...band, ids: band.ids.filter((id) => !going.includes(id)) })).filter((band) => band.ids.length);
    return recorded(
      { ...fewer, bands },
      named.map((combatant) => ({ type: "leave", combatant }))
    );
  }
  function rename(fight, { band, name }) {
    const ids = fight.bands.find((each) => each.name === band)?.ids ?? [];
    const stem = name.slice(0, LONGEST_STEM);
    const others = combatantsOf(fight).filter(({ id }) => !ids.includes(id));
    const highest = Math.max(0, ...others.map((other) => numberAfter(stem, other.name ?? other.id)));
    return ids.reduce(
      (renamed, id, index) => edit(renamed, { ids: [id], set: { name: `${stem} ${highest + index + 1}` } }),
      fight
    );
  }
  function sync(fight, { combatants, keep = [] }, context) {
    const gone = combatantsOf(fight).filter(({ id }) => !combatants.some((sheet) => sheet.id === id));
    let synced = remove(fight, { ids: gone.map(({ id }) => id) });
    for (const sheet of combatants) {
      const known = combatantOf(synced, sheet.id);
      const hasLeft = !known && synced.request.combatants.some(({ id }) => id === sheet.id);
      const mustDeclareFirst = fight.called && context.ruleset.needs_declarations;
      if (known) synced = caughtUp(synced, known, { ...only(known, keep), ...sheet }, context);
      else if (!hasLeft && !mustDeclareFirst) synced = add(synced, { combatants: [sheet] });
    }
    return synced;
  }
  function nextRound(fight, { combatants }, context) {
    if (!fight.called) return fight;
    const next3 = intoNextRound(fight, context);
    if (!combatants) return next3;
    const synced = combatantsOf(fight).map(
      ({ id, conditions: conditions2 = [] }) => fight.synced.find((each) => each.id === id) ?? { id, conditions: conditions2 }
    );
    return sync({ ...next3, synced }, { combatants }, context);
  }
  function caughtUp(fight, known, sheet, context) {
    const { id, conditions: conditions2 = [] } = sheet;
    const whole = { ...only(known, NOT_ON_EVERY_SHEET), ...sheet };
    const before = fight.synced.find((each) => each.id === id)?.conditions ?? known.conditions ?? [];
    const add4 = conditions2.filter((name) => !before.includes(name));
    const remove3 = before.filter((name) => !conditions2.includes(name));
    const isAltered = add4.length + remove3.length > 0;
    const synced = [...fight.synced.filter((each) => each.id !== id), { id, conditions: conditions2 }];
    const noted = isAltered ? { ...fight, synced } : fight;
    const mayRecover = Boolean(known.conditions?.length) && known.hp?.current !== whole.hp?.current;
    if (fight.called || mayRecover || fight.request.events.some((event2) => "combatant" in event2 && event2.combatant === id)) {
      const set2 = without(differences(known, whole), ["conditions", ...fight.called ? ["initiative"] : []]);
      const edited = edit(noted, { ids: [id], set: set2 });
      return isAltered ? condition(edited, { ids: [id], add: add4, remove: remove3 }, context) : edited;
    }
    const lasting = (known.conditions ?? []).filter((name) => !remove3.includes(name) && !add4.includes(name));
    if (sheet.conditions || lasting.length) whole.conditions = [...lasting, ...add4];
    if (!Object.keys(differences(known, whole)).length) return noted;
    return withRequest(noted, {
      combatants: fight.request.combatants.map((each) => each.id === id ? whole : each)
    });
  }
  function differences(before, after) {
    const fields = Object.keys({ ...before, ...after }).filter(
      (field) => !isSame(before[field] ?? blank(after[field]), after[field] ?? blank(before[field]))
    );
    return { ...Object.fromEntries(fields.map((field) => [field, null])), ...only(present(after), fields) };
  }
  function blank(value) {
    if (Array.isArray(value)) return [];
    if (typeof value === "string") return "";
    return typeof value === "boolean" ? false : void 0;
  }
  function numberAfter(stem, name) {
    if (name === stem) return 1;
    return name.startsWith(stem) ? Number(/^ (\d{1,6})$/.exec(name.slice(stem.length))?.[1] ?? 0) : 0;
  }

  // ../js/store/commands.js
  var COMMANDS = {
    add,
    recruit,
    edit,
    remove,
    rename,
    kindsOnly,
    sync,
    declare,
    declareAhead,
    choose,
    repeat,
    total,
    die,
    ruleset,
    options,
    settings,
    call,
    reopen,
    pass,
    finish,
    pick,
    nameOpener,
    back,
    passAll,
    damage,
    heal,
    condition,
    effect,
    event,
    nextRound,
    own,
    replace
  };
  function applied(fight, command2, context) {
    const run = entryOf(COMMANDS, command2.type);
    if (!run) throw new CommandError(`There is no command called "${command2.type}".`);
    return run(
      fight,
      /** @type {never} */
      command2,
      context
    );
  }
  function own(fight, { set: set2 }) {
    return { ...fight, own: { ...fight.own, ...set2 } };
  }
  function replace(_fight, { fight }) {
    return checkedFight(fight);
  }

  // ../js/store/runner.js
  var ASK = { include: ["creatures", "next", "allows"] };
  var LENIENT = ["replace", "ruleset", "repeat", "nextRound"];
  var _settings, _store, _described, _Runner_instances, outcome_fn, travelled_fn, after_fn, mustAskBefore_fn, known_fn, refitted_fn, asked_fn, rulesetOf_fn;
  var Runner = class {
    /**
     * @param {StoreSettings} settings
     * @param {Store} store
     */
    constructor(settings2, store) {
      __privateAdd(this, _Runner_instances);
      __privateAdd(this, _settings);
      __privateAdd(this, _store);
      /** @type {{of: string, entry: Api.Ruleset} | undefined} */
      __privateAdd(this, _described);
      __privateSet(this, _settings, settings2);
      __privateSet(this, _store, store);
    }
    /**
     * @param {Api.RoundRequest} request
     * @param {FightState} fight
     */
    send(request, fight) {
      return __privateGet(this, _settings).send({ ...ASK, ...__privateGet(this, _settings).ask, ...request }, fight);
    }
    /**
     * If the service now refuses what it once accepted, the fight is refitted and the run is tried again.
     * @param {Run} run
     * @param {History} history
     */
    async outcome(run, history2) {
      try {
        return await __privateMethod(this, _Runner_instances, outcome_fn).call(this, run, history2);
      } catch (error) {
        if (!isRefusal(error) || !isAboutThePast(error.errors, history2.now)) throw error;
        return __privateMethod(this, _Runner_instances, outcome_fn).call(this, run, { ...history2, now: await __privateMethod(this, _Runner_instances, refitted_fn).call(this, history2.now.fight) });
      }
    }
    /**
     * The entry that Undo or Redo would go to.
     * @param {Entry[]} entries
     */
    reachable(entries) {
      const entry = latestOf(entries);
      const { fight } = __privateGet(this, _store).history().now;
      if (!entry || losesDeclarations(entry, fight)) return void 0;
      return __privateGet(this, _settings).callIsFinal && stageOf(entry.fight) !== stageOf(fight) ? void 0 : entry;
    }
    /**
     * How the round before ended, if the history reaches it and nobody has joined since.
     * @param {FightState} fight
     */
    previous({ called, request }) {
      const ended = called ? void 0 : latestOf(__privateGet(this, _store).history().past.filter((each) => each.fight.request.round < request.round));
      if (!ended?.fight.called || ended.fight.request.seed !== request.seed) return void 0;
      const ids = new Set(ended.fight.usedIds);
      return request.combatants.every(({ id }) => ids.has(id)) ? ended : void 0;
    }
    /** @param {Snapshot} snapshot */
    refreshed(snapshot) {
      return needsRefit(snapshot) ? __privateMethod(this, _Runner_instances, refitted_fn).call(this, snapshot.fight) : __privateMethod(this, _Runner_instances, asked_fn).call(this, snapshot.fight);
    }
  };
  _settings = new WeakMap();
  _store = new WeakMap();
  _described = new WeakMap();
  _Runner_instances = new WeakSet();
  outcome_fn = async function(given, history2) {
    const { past, future } = history2;
    let { now: now2 } = history2;
    if (given.commands.some(({ at }) => at !== void 0 && at !== momentOf(now2))) return void 0;
    let run = given;
    const press2 = given.commands.find((command2) => command2.type === "press");
    if (press2) {
      if ((!now2.ruleset || needsRefit(now2)) && !given.defer) now2 = await this.refreshed(now2);
      const ruleset2 = await __privateMethod(this, _Runner_instances, rulesetOf_fn).call(this, now2.fight, now2);
      const plan = __privateGet(this, _store).planned(press2, {
        ...history2,
        now: now2.ruleset === ruleset2 ? now2 : { ...now2, ruleset: ruleset2 }
      });
      if (!plan?.commands.length) return void 0;
      run = {
        ...given,
        ...plan,
        commands: given.commands.flatMap((each) => each === press2 ? plan.commands : each)
      };
    }
    const { commands, defer = false, undoable = true } = run;
    if (commands.length === 1 && commands[0].type === "refresh")
      return { past, future, now: await this.refreshed(now2) };
    const direction = commands.find(({ type }) => type === "undo" || type === "redo")?.type;
    if (direction) return __privateMethod(this, _Runner_instances, travelled_fn).call(this, history2, direction === "undo", defer);
    if (!defer && needsRefit(now2) && commands[0]?.type !== "replace") now2 = await __privateMethod(this, _Runner_instances, refitted_fn).call(this, now2.fight);
    const after = await __privateMethod(this, _Runner_instances, after_fn).call(this, now2, commands, defer);
    if (isSame(after.fight, now2.fight)) return void 0;
    const label = run.label ?? labelOf(commands, now2.fight);
    if (!run.lasting) {
      const changed = undoable ? withStep({ past, future, now: now2 }, after, label) : { past, future, now: after };
      return { ...changed, notice: rolledBetween(now2, after) };
    }
    const lasting = present({
      commands: (
        /** @type {PureCommand[]} */
        commands
      ),
      label,
      stage: press2 && stageOf(now2.fight)
    });
    return { now: after, past: withLasting(past, [lasting]), future: withLasting(future, [lasting]) };
  };
  travelled_fn = async function(history2, isUndo, defer) {
    const [from, to] = isUndo ? [history2.past, history2.future] : [history2.future, history2.past];
    const entry = this.reachable(from);
    if (!entry) return void 0;
    const { label, since = [], ...snapshot } = entry;
    let now2 = await __privateMethod(this, _Runner_instances, known_fn).call(this, snapshot, defer);
    const isSameFight = now2.fight.request.seed === history2.now.fight.request.seed;
    const kept = [];
    for (const run of isSameFight ? since : []) {
      try {
        now2 = await __privateMethod(this, _Runner_instances, after_fn).call(this, now2, replayOf(run, now2.fight) ?? [], defer);
        kept.push(run);
      } catch (error) {
        if (!isRefusal(error) && !(error instanceof CommandError)) throw error;
      }
    }
    const lost = isSameFight ? since.filter((run) => run.stage && !kept.includes(run)) : [];
    const notice = lost.length ? `This went too: ${[...new Set(lost.map((run) => run.label))].join("; ")}.` : void 0;
    const [left, reached] = [withLasting(from.slice(0, -1), kept), [...to, { ...history2.now, label }]];
    return isUndo ? { now: now2, past: left, future: reached, notice } : { now: now2, past: reached, future: left, notice };
  };
  after_fn = async function(start2, commands, defer) {
    const isLenient = commands.some(({ type, draft }) => draft || LENIENT.includes(type));
    const before = isLenient ? void 0 : start2.fight;
    let now2 = start2;
    for (const command2 of commands.flatMap(inParts)) {
      if (__privateMethod(this, _Runner_instances, mustAskBefore_fn).call(this, command2, now2, defer)) now2 = await __privateMethod(this, _Runner_instances, asked_fn).call(this, now2.fight, { before });
      const ruleset2 = await __privateMethod(this, _Runner_instances, rulesetOf_fn).call(this, now2.fight, now2);
      const previous = command2.type === "back" ? this.previous(now2.fight) : void 0;
      const fight = applied(now2.fight, command2, { answer: now2.answer, ruleset: ruleset2, previous });
      const mustRefit = !defer && (command2.type === "back" || command2.type === "replace" && needsRefit({ fight }));
      now2 = mustRefit ? await __privateMethod(this, _Runner_instances, refitted_fn).call(this, fight) : withFight(now2, fight, ruleset2);
    }
    const isCalled2 = now2.fight.called && (now2.errors?.length || __privateGet(this, _settings).callIsFinal && !start2.fight.called);
    const mustAsk = now2.unsent || !now2.ruleset || isCalled2;
    if (!defer && mustAsk && now2 !== start2) return __privateMethod(this, _Runner_instances, asked_fn).call(this, now2.fight, { before });
    const hasSwitched = now2.ruleset && !isSame(now2.fight.request.ruleset, start2.fight.request.ruleset);
    return hasSwitched ? { ...now2, ruleset: await __privateMethod(this, _Runner_instances, rulesetOf_fn).call(this, now2.fight, start2) } : now2;
  };
  /**
   * Whether a command reads the answer, and the one at hand will not do. Passes show in it without a call.
   * @param {PureCommand} command
   * @param {Snapshot} now
   * @param {boolean} defer
   */
  mustAskBefore_fn = function(command2, { fight, ruleset: ruleset2, unsent: unsent2 }, defer) {
    if (!readsAnswer(command2, fight)) return false;
    if (!ruleset2) return true;
    if (command2.type === "nextRound") return unsent2 === "more" || unsent2 && !__privateGet(this, _settings).answersAhead;
    return unsent2 === "more" && !defer;
  };
  known_fn = async function(snapshot, defer) {
    const known = snapshot.ruleset ? snapshot : guessedSnapshot(__privateGet(this, _store).history().now, snapshot);
    if (defer || known.ruleset && !known.unsent && !needsRefit(known)) return known;
    return __privateMethod(this, _Runner_instances, asked_fn).call(this, snapshot.fight, { refit: needsRefit(snapshot) });
  };
  refitted_fn = async function(fight) {
    const snapshot = await __privateMethod(this, _Runner_instances, asked_fn).call(this, fight, { refit: true });
    const notice = openingNotice(fight, snapshot.answer);
    if (notice) __privateGet(this, _store).note(notice);
    return snapshot;
  };
  asked_fn = async function(fight, how) {
    const ruleset2 = await __privateMethod(this, _Runner_instances, rulesetOf_fn).call(this, fight, __privateGet(this, _store).history().now);
    return answered(fight, ruleset2, (request) => this.send(request, fight), how);
  };
  rulesetOf_fn = async function({ request: { ruleset: ruleset2 } }, known) {
    const isKnown = [known.request, known.fight.request].every((each) => isSame(each?.ruleset, ruleset2));
    if (known.ruleset && isKnown) return known.ruleset;
    const of = JSON.stringify(ruleset2);
    if (__privateGet(this, _described)?.of !== of) __privateSet(this, _described, { of, entry: await __privateGet(this, _settings).describe(ruleset2) });
    return __privateGet(this, _described).entry;
  };
  function inParts(command2) {
    if (command2.type !== "nextRound") return [
      /** @type {PureCommand} */
      command2
    ];
    const parts = [{ type: "passAll" }, command2];
    const who = "repeat" in command2 && command2.repeat;
    return who ? [...parts, { type: "repeat", kind: who === "monsters" ? "monster" : void 0 }] : parts;
  }
  function readsAnswer(command2, fight) {
    if (command2.type === "repeat") return !command2.creatures;
    const inMidRound = ["pass", "finish", "pick", "passAll", "nextRound", "declare"];
    return fight.called && inMidRound.includes(command2.type);
  }

  // ../js/store/saved.js
  var VERSION = 2;
  function savedFrom({ now: { fight, ...known }, past, future }, queue, { history: history2 = 0, answer = false }) {
    const recent = (entries) => history2 ? entries.slice(-history2).map(lean) : [];
    return copy({
      version: VERSION,
      fight,
      past: recent(past),
      future: recent(future),
      queue,
      known: answer ? known : void 0
    });
  }
  function historyIn(saved2) {
    const { version = VERSION, fight, known, past = [], future = [] } = saved2 ?? {};
    if (version > VERSION) throw new UnreadableFight(true);
    const runs = [{ commands: [{ type: "string" }] }];
    const entries = [{ "pending?": ["string"], "label?": "string", "since?": runs }];
    const lists = { "past?": entries, "future?": entries, "queue?": runs };
    if (![1, VERSION].includes(version) || !fits(saved2, lists)) throw new UnreadableFight(false);
    const snapshot = ({ fight: fight2, pending, label, since }) => ({
      fight: checkedFight(fight2),
      pending,
      label,
      since
    });
    return {
      now: { ...known, fight: checkedFight(fight) },
      past: past.map(snapshot),
      future: future.map(snapshot)
    };
  }

  // ../js/store/store.js
  var _runner, _cancellations, _notice, _history, _queue, _cutOff, _catchingUp, _failed, _subscribers, _state, _FightStore_instances, failToCatchUp_fn, work_fn, stateNow_fn;
  var FightStore = class {
    /** @param {StoreSettings} settings */
    constructor(settings2) {
      __privateAdd(this, _FightStore_instances);
      __privateAdd(this, _runner);
      __privateAdd(this, _cancellations, 0);
      /** @type {string | undefined} */
      __privateAdd(this, _notice);
      /** @type {History} */
      __privateAdd(this, _history);
      /** @type {Waiter[]} The first is running. */
      __privateAdd(this, _queue, []);
      /** @type {Run[]} From a saved queue, until `resume`. */
      __privateAdd(this, _cutOff, []);
      /** @type {object | undefined} Stands for the latest `catchUp`, while it waits. */
      __privateAdd(this, _catchingUp);
      /** @type {{run: Run, failure: Failure} | undefined} */
      __privateAdd(this, _failed);
      /** @type {Set<(state: State) => void>} */
      __privateAdd(this, _subscribers, /* @__PURE__ */ new Set());
      /** @type {State} */
      __privateAdd(this, _state);
      __privateSet(this, _runner, new Runner(settings2, {
        history: () => __privateGet(this, _history),
        planned: (press2, history2) => this.planned(press2, history2),
        note: (notice) => {
          __privateSet(this, _notice, notice);
        }
      }));
      __privateSet(this, _history, historyIn(settings2.saved));
      __privateSet(this, _cutOff, settings2.saved.queue ?? []);
      __privateSet(this, _state, __privateMethod(this, _FightStore_instances, stateNow_fn).call(this));
    }
    get state() {
      return __privateGet(this, _state);
    }
    /**
     * @param {(state: State) => void} subscriber Called after every change of state.
     * @returns {() => void} Unsubscribes.
     */
    subscribe(subscriber) {
      __privateGet(this, _subscribers).add(subscriber);
      return () => void __privateGet(this, _subscribers).delete(subscriber);
    }
    /**
     * Runs commands after those that are waiting. If one fails, none has any effect.
     * @param {Command | Command[]} commands
     * @param {Omit<Run, "commands">} [how]
     * @returns {Promise<boolean>} False if they were stale or cancelled, or changed nothing.
     */
    run(commands, how = {}) {
      const run = { ...how, commands: copy([commands].flat()) };
      return new Promise((resolve, reject) => {
        if (!isPlayers(run)) __privateSet(this, _failed, void 0);
        if (__privateGet(this, _queue).push({ run, resolve, reject }) === 1) __privateMethod(this, _FightStore_instances, work_fn).call(this);
        this.publish();
      });
    }
    /** Runs the commands that a restart cut off, and fetches the answer if none was saved. */
    async resume() {
      const runs = __privateGet(this, _cutOff).splice(0);
      const { now: now2 } = __privateGet(this, _history);
      if (!now2.ruleset || needsRefit(now2)) runs.unshift({ commands: [{ type: "refresh" }] });
      await Promise.all(runs.map(({ commands, ...how }) => this.run(commands, how)));
    }
    /**
     * Shows deferred commands to the service, while more go on being run. A deferred event that the service
     * refuses is dropped, and reported in `failure`. It never rejects.
     * @returns {Promise<boolean>} Whether an answer was taken.
     */
    async catchUp() {
      const asked = __privateGet(this, _history).now;
      const ticket = {};
      __privateSet(this, _catchingUp, ticket);
      this.publish();
      const outcome = await __privateGet(this, _runner).refreshed(asked).then(
        (snapshot) => ({ snapshot }),
        (error) => ({ error })
      );
      if (__privateGet(this, _catchingUp) !== ticket) return false;
      __privateSet(this, _catchingUp, void 0);
      const { now: now2 } = __privateGet(this, _history);
      const isWanted = (now2 === asked || now2.unsent || !now2.ruleset) && leadsTo(asked.fight, now2.fight);
      if (isWanted && "error" in outcome) return __privateMethod(this, _FightStore_instances, failToCatchUp_fn).call(this, asked, outcome.error);
      if (isWanted && "snapshot" in outcome) {
        const { snapshot } = outcome;
        const ruleset2 = (
          /** @type {Api.Ruleset} */
          snapshot.ruleset
        );
        const later2 = snapshot.answer ? withChoicesMade(now2.fight, snapshot.answer) : now2.fight;
        const caughtUp2 = now2.fight === asked.fight ? snapshot : withFight(snapshot, later2, ruleset2);
        __privateSet(this, _history, { ...__privateGet(this, _history), now: caughtUp2 });
        __privateSet(this, _notice, rolledBetween(now2, caughtUp2) ?? __privateGet(this, _notice));
      }
      this.publish();
      return isWanted;
    }
    /** Runs again what last failed. */
    async retry() {
      if (!__privateGet(this, _failed)) return false;
      const { commands, ...how } = __privateGet(this, _failed).run;
      return this.run(commands, how);
    }
    /** Gives up on every command that is waiting. A late answer is ignored. */
    cancel() {
      __privateWrapper(this, _cancellations)._++;
      __privateSet(this, _cutOff, []);
      __privateSet(this, _catchingUp, void 0);
      for (const { resolve } of __privateGet(this, _queue).splice(0)) resolve(false);
      this.publish();
    }
    /** Clears `failure` and `notice`. */
    dismiss() {
      __privateSet(this, _failed, void 0);
      __privateSet(this, _notice, void 0);
      this.publish();
    }
    /** @param {Parameters<typeof savedFrom>[2]} [what] How many undos to keep, and whether the answer too. */
    save(what = {}) {
      const queue = [...__privateGet(this, _cutOff), ...__privateGet(this, _queue).map(({ run }) => run)];
      return savedFrom(__privateGet(this, _history), queue, what);
    }
    /**
     * Takes what another tab saved, and gives up on waiting commands. That tab runs its own queue.
     * @param {Saved} saved
     */
    load(saved2) {
      __privateSet(this, _history, historyIn(saved2));
      __privateSet(this, _failed, void 0);
      this.cancel();
    }
    /** The request that the service last accepted, for menus and odds. */
    request() {
      return __privateGet(this, _history).now.request;
    }
    /**
     * What the players may see. Until the round is called it leaves out their own declarations, or a player
     * could see a roll and think again.
     * @returns {Promise<Api.Round | undefined>}
     */
    async playersAnswer() {
      const { fight, request, answer } = __privateGet(this, _history).now;
      if (!request || !answer) return void 0;
      const players = (answer.creatures ?? request.combatants).filter(({ kind }) => kind === "player");
      const declarations = request.declarations.filter(
        ({ combatant }) => fight.called || !players.some(({ id }) => id === combatant)
      );
      if (answer.players && declarations.length === request.declarations.length) return answer.players;
      const seen = await __privateGet(this, _runner).send({ ...request, declarations, view: "players" }, fight);
      return { ...seen, checks: answer.players?.checks ?? seen.checks };
    }
    /** @protected */
    get history() {
      return __privateGet(this, _history);
    }
    /**
     * What a press stands for now.
     * @protected
     * @param {Press} _press
     * @param {History} _history
     * @returns {Run | undefined} Undefined if there is nothing left to do.
     */
    planned(_press, _history2) {
      throw new CommandError("Only a front end has offers to press.");
    }
    /**
     * @protected
     * @param {string} notice
     */
    tell(notice) {
      __privateSet(this, _notice, notice);
      this.publish();
    }
    /** @protected */
    publish() {
      __privateSet(this, _state, __privateMethod(this, _FightStore_instances, stateNow_fn).call(this));
      for (const subscriber of [...__privateGet(this, _subscribers)]) subscriber(__privateGet(this, _state));
    }
  };
  _runner = new WeakMap();
  _cancellations = new WeakMap();
  _notice = new WeakMap();
  _history = new WeakMap();
  _queue = new WeakMap();
  _cutOff = new WeakMap();
  _catchingUp = new WeakMap();
  _failed = new WeakMap();
  _subscribers = new WeakMap();
  _state = new WeakMap();
  _FightStore_instances = new WeakSet();
  /**
   * @param {Snapshot} asked
   * @param {unknown} error
   */
  failToCatchUp_fn = function(asked, error) {
    const commands = [{ type: "refresh" }];
    __privateSet(this, _failed, { run: { commands }, failure: failureOf(error, commands) });
    const event2 = isRefusal(error) && refusedEvent(asked, error.errors);
    if (event2) {
      const { now: now2 } = __privateGet(this, _history);
      const same = now2.fight.request.events[asked.fight.request.events.indexOf(event2)];
      __privateSet(this, _history, { ...__privateGet(this, _history), now: { ...now2, fight: withoutEvent(now2.fight, same) } });
      return this.catchUp();
    }
    this.publish();
    return false;
  };
  work_fn = async function() {
    const [waiter] = __privateGet(this, _queue);
    try {
      const start2 = __privateGet(this, _history);
      const told = __privateGet(this, _notice);
      const outcome = await __privateGet(this, _runner).outcome(waiter.run, start2);
      if (__privateGet(this, _queue)[0] !== waiter) return;
      const done2 = outcome !== void 0;
      if (done2) {
        const { notice, ...history2 } = outcome;
        const isStep = latestOf(history2.past)?.fight !== latestOf(start2.past)?.fight;
        if (notice || isStep && __privateGet(this, _notice) === told) __privateSet(this, _notice, notice);
        __privateSet(this, _history, history2);
      }
      __privateGet(this, _queue).shift();
      waiter.resolve(done2);
    } catch (error) {
      if (__privateGet(this, _queue)[0] !== waiter) return;
      const failure = failureOf(error, waiter.run.commands);
      if (!isPlayers(waiter.run)) __privateSet(this, _failed, { run: waiter.run, failure });
      for (const { reject } of __privateGet(this, _queue).splice(0, failure.refused ? 1 : Infinity)) reject(error);
    }
    if (__privateGet(this, _queue).length) __privateMethod(this, _FightStore_instances, work_fn).call(this);
    this.publish();
  };
  /** @returns {State} */
  stateNow_fn = function() {
    const { now: now2, past, future } = __privateGet(this, _history);
    const [undo2, redo2] = [past, future].map((entries) => __privateGet(this, _runner).reachable(entries)).map((entry) => entry && (entry.label ?? labelOf([], entry.fight)));
    return {
      fight: now2.fight,
      answer: now2.answer,
      ruleset: now2.ruleset,
      errors: now2.errors ?? [],
      behind: now2.unsent === "more" || now2.ruleset !== void 0 && needsRefit(now2),
      waiting: __privateGet(this, _queue).length + (__privateGet(this, _catchingUp) ? 1 : 0),
      cancellations: __privateGet(this, _cancellations),
      failure: __privateGet(this, _failed)?.failure,
      undo: undo2,
      redo: redo2,
      canGoBack: now2.fight.called ? now2.fight.request.events.some(isPass) : Boolean(__privateGet(this, _runner).previous(now2.fight)),
      notice: __privateGet(this, _notice),
      at: momentOf(now2)
    };
  };
  function failureOf(error, commands) {
    const message = error instanceof Error ? error.message : String(error);
    const refused2 = isRefusal(error) || error instanceof CommandError || error instanceof UnreadableFight;
    if (!(error instanceof ProblemError)) return { message, errors: [], refused: refused2, commands };
    return { message, status: error.status, errors: error.errors, refused: refused2, commands };
  }
  function isPlayers({ commands }) {
    return commands.some((each) => each.type === "press" && each.seat && !each.seat.assists);
  }

  // ../js/views/fields.js
  var LONGEST_TEXT = 200;
  var YES = ["true", "yes", "on", "1"];
  var NO = ["false", "no", "off", "0"];
  function shownFields(fields, values) {
    const shown2 = /* @__PURE__ */ new Map();
    for (const { name, value, when } of fields) {
      const entered = entryOf(values, name);
      if (!when || when.values.includes(shown2.get(when.field)))
        shown2.set(name, entered === void 0 ? value : entered);
    }
    return fields.filter(({ name }) => shown2.has(name));
  }
  function readValues(fields, given, actionsCalled2) {
    const values = {};
    for (const field of fields) {
      if (!shownFields(fields, values).includes(field)) continue;
      const entered = entryOf(given, field.name);
      const typed = entered === void 0 ? field.value : entered;
      const isNamed = field.type === "actions" && typeof typed === "string";
      const value = readValue(field, isNamed ? actionsCalled2(field, typed) : typed);
      if (field.required && (value === void 0 || value.length === 0)) throw complaint(field, true);
      values[field.name] = value;
    }
    return values;
  }
  function readValue(field, typed) {
    const given = typeof typed === "string" ? typed.trim() : typed;
    if (given == null || given === "") return void 0;
    const value = READERS[field.type](field, given);
    if (value === void 0) throw complaint(field);
    return value;
  }
  function numberFrom(text2) {
    const typed = text2.trim().replace("\u2212", "-");
    if (!typed) return void 0;
    return (
      /** @type {number} */
      /^[+-]?\d{1,15}(\.\d+)?$/.test(typed) ? Number(typed) : typed
    );
  }
  function fieldFrom({ name, label, input, minimum, maximum, options: options3 }) {
    const type = input === "pick" || input === "action" ? "choice" : input;
    const range = { min: minimum ?? void 0, max: maximum ?? void 0 };
    return present({ name, label, type, ...range, options: type === "choice" ? options3 : void 0 });
  }
  function creatureOptions(creatures) {
    const counts = /* @__PURE__ */ new Map();
    return creatures.map(({ id, name }) => {
      const count = (counts.get(name) ?? 0) + 1;
      counts.set(name, count);
      return { value: id, label: count > 1 ? `${name} (${count})` : name };
    });
  }
  var READERS = {
    choice: optionCalled,
    several(field, given) {
      const isOne = !Array.isArray(given) && optionCalled(field, given) !== void 0;
      const parts = Array.isArray(given) ? given : isOne ? [given] : String(given).split(",");
      const picked = parts.map((part) => optionCalled(field, part));
      return picked.includes(void 0) ? void 0 : [...new Set(picked)];
    },
    number({ min = -Infinity, max = Infinity }, given) {
      const number = typeof given === "string" ? numberFrom(given) : given;
      return Number.isInteger(number) && number >= min && number <= max ? number : void 0;
    },
    text: (_, given) => typeof given === "string" && given.length <= LONGEST_TEXT ? given : void 0,
    switch(_, given) {
      const word = String(given).toLowerCase();
      return YES.includes(word) || NO.includes(word) ? YES.includes(word) : void 0;
    },
    actions: (_, given) => fits(given, [{ type: "string" }]) ? given : void 0
  };
  function optionCalled({ options: options3 = [] }, given) {
    if (fits(given, { label: "string" })) return options3.find(({ label }) => label === given.label)?.value;
    if (typeof given !== "string" && typeof given !== "number") return void 0;
    const text2 = String(given).trim();
    const found = options3.find(({ value }) => String(value) === text2) ?? options3.find(({ label }) => label === text2) ?? options3.find(({ value, label }) => [String(value), label].some((name) => plain(name) === plain(text2)));
    return found?.value;
  }
  function complaint({ name, label, type, min = 0, max = 0 }, isBlank = false) {
    const remedies = {
      choice: "pick one of those that are offered now",
      several: "pick from those that are offered now",
      number: `type a whole number from ${scoreText(min)} to ${max}`,
      text: isBlank ? "fill this in" : `keep it to ${LONGEST_TEXT} letters`,
      switch: "answer yes or no",
      actions: "pick an action"
    };
    return new FieldError(name, `${label}: ${remedies[type]}.`);
  }

  // ../js/views/declaration.js
  function menuIn(menus, ids, asked = []) {
    const fields = menus?.fields ?? { action: [], declaration: [], combatant: [] };
    const found = new Set(ids.map((id) => menus?.menus.find(({ combatants }) => combatants.includes(id))));
    const [first, ...others] = found;
    if (!menus || !first || found.has(void 0))
      return { kind: "monster", choices: [], general: [], off_turn: [], slots: [], fields };
    const shared = (list) => first[list].filter((choice) => others.every((menu) => menu?.[list].some((each) => each.label === choice.label))).map((choice) => asked.length ? { ...choice, actions: withAsked(choice.actions, asked) } : choice);
    const { kind, slots = [] } = first;
    return {
      kind,
      choices: kind === "player" ? withBroadSpells(shared("choices"), menus.general.player) : shared("choices"),
      general: menus.general[kind],
      off_turn: shared("off_turn"),
      slots,
      fields
    };
  }
  function isBroad({ section, actions: [first] }) {
    return section === "spells" && first.type === "spell" && !first.spell && !first.label;
  }
  function allChoices({ choices, general }) {
    return [...choices, ...general.filter(({ label }) => !choices.some((own2) => own2.label === label))];
  }
  function chosen(menu, actions) {
    return chosenIn(actions, allChoices(menu));
  }
  function choiceCalled(choices, text2) {
    const wordsOf2 = (name) => name.split(/[\s\-_,:()]+/).map(plain).filter(Boolean);
    const typed = wordsOf2(text2);
    if (!typed.length) return void 0;
    return choices.find(({ label }) => label === text2) ?? choices.find(({ label }) => isSame(wordsOf2(label).sort(), [...typed].sort())) ?? choices.find(({ label }) => isSame(wordsOf2(label).slice(0, typed.length), typed));
  }
  function actionsCalled(choices, text2) {
    const names = choiceCalled(choices, text2) ? [text2] : text2.split(" + ").filter((name) => name.trim());
    return names.reduce(
      (actions, name) => {
        const choice = choiceCalled(choices, name.trim());
        if (!choice) throw new FieldError("actions", `There is no choice called "${name.trim()}".`);
        return withActions(actions, choice.actions);
      },
      /** @type {Api.Action[]} */
      []
    );
  }
  function actionFields(menu, actions, index) {
    const action = actions[index];
    const { asks, levels } = askedAbout(menu, action);
    const others = actions.flatMap(
      (each, value) => value === index ? [] : { value, label: actionLabel(each) }
    );
    const fields = menu.fields.action.flatMap((described3) => {
      const { name, type, kinds, unless, input } = described3;
      if ((type ?? action.type) !== action.type || unless.some((path) => isSet(action, path))) return [];
      const required = asks ? asks.includes(name) : described3.required;
      if (!required && (!kinds.includes(menu.kind) || input === "action" && !others.length)) return [];
      const field = { ...fieldFrom(described3), required, more: !required, value: action[name] };
      return present(input === "action" ? { ...field, options: others } : field);
    });
    if (!levels?.length) return fields;
    return [slotField(menu, action, levels), ...fields.filter(({ name }) => name !== "level")];
  }
  function missingFields(menu, actions) {
    return actions.flatMap(
      (_, index) => actionFields(menu, actions, index).filter(({ required, value }) => required && value === void 0).map((field) => ({ index, field }))
    );
  }
  function withValue(actions, index, field, typed) {
    const value = readValue(field, typed);
    const edited = present({ ...actions[index], [field.name]: value === false ? void 0 : value });
    return actions.map((action, place2) => place2 === index ? edited : action);
  }
  function slotOptions({ slots }) {
    return slots.filter(({ left }) => left > 0).map(({ level, left }) => ({ value: level, label: `Level ${level} (${left} left)` }));
  }
  function choiceWords({ label, used_up }) {
    const [, name = label, detail3] = /^(.+?) (\(.*\))$/s.exec(label) ?? [];
    return { name, aside: [detail3, used_up && "used up"].filter(Boolean).join(" ") };
  }
  function describeActions(menu, actions) {
    const { choices, unlisted } = chosen(menu, actions);
    const labels = (isMain) => choices.filter(({ slot }) => slot === "action" === isMain).map(({ label }) => label);
    return [...labels(true), ...unlisted.map(actionLabel), ...labels(false)].join(" + ") || actionsLabel([]);
  }
  function describeDeclaration(menu, declaration) {
    if (!declaration) return "Not declared";
    const { hold: hold2, actions = [], inspiration, total: total3 } = declaration;
    if (hold2) return "Keep holding";
    const extras = [inspiration && `inspiration d${inspiration}`, total3 != null && `total ${total3}`];
    return [describeActions(menu, actions), ...extras.filter(Boolean)].join(", ");
  }
  function withBroadSpells(choices, general) {
    const first = choices.findIndex(({ section }) => section === "spells");
    if (first < 0 || choices.some(isBroad)) return choices;
    return [...choices.slice(0, first), ...general.filter(isBroad), ...choices.slice(first)];
  }
  function askedAbout(menu, action) {
    for (const { actions, asks, levels } of [...allChoices(menu), ...menu.off_turn]) {
      const index = actions.findIndex((each) => isListedAs(action, each));
      if (index < 0) continue;
      const own2 = asks.filter((ask2) => ask2.action === index).map(({ field }) => field);
      return { asks: own2, levels: action.type === "spell" ? levels : void 0 };
    }
    return {};
  }
  function isListedAs(action, listed) {
    const hasItsLevel = listed.spell || listed.label || listed.level === void 0 || listed.level === action.level;
    return isAlike(listed, action) && listed.label === action.label && hasItsLevel;
  }
  function slotField(menu, action, levels) {
    const options3 = slotOptions(menu).filter(({ value }) => levels.includes(value));
    return present({
      name: "level",
      label: "Spell slot",
      type: "choice",
      options: options3,
      more: true,
      value: action.level
    });
  }
  function isSet(action, path) {
    return (path.split(".").reduce((inner, part) => inner?.[part], action) ?? false) !== false;
  }

  // ../js/session/odds.js
  var MOST_AT_ONCE = 20;
  async function oddsOf(alternatives, { send: send3, request, ruleset: ruleset2, id }) {
    const declarations = alternatives.map((actions) => ({ combatant: id, actions }));
    const lean2 = withoutIgnored({ ...request, declarations }, ruleset2).declarations;
    const chances = alternatives.map(() => void 0);
    for (let left = [...alternatives.keys()]; left.length; ) {
      const batch = left.slice(0, MOST_AT_ONCE);
      try {
        const answer = await send3({
          ...request,
          combatant: id,
          alternatives: batch.map((at) => lean2[at].actions)
        });
        for (const [place2, at] of batch.entries()) chances[at] = answer.alternatives[place2];
        left = left.slice(MOST_AT_ONCE);
      } catch (error) {
        if (!isRefusal(error)) throw error;
        const refused2 = error.errors.map(({ pointer }) => /^\/alternatives\/(\d+)/.exec(pointer)?.[1]);
        if (!refused2.some(Boolean)) throw error;
        left = left.filter((_, place2) => !refused2.includes(String(place2)));
      }
    }
    return chances;
  }

  // ../js/offers/declaring.js
  var DECLARING = { group: "declaring", lasting: true };
  var DICE = { group: "dice", lasting: true };
  function declare2(sight, members) {
    const able = members.filter(({ can_act }) => can_act);
    const { called } = sight.view;
    if (!able.length || called && !able.every((who) => isLate(sight, who))) return void 0;
    const ids = able.map(({ id }) => id);
    const isShared = !called && able.every(({ declaration }) => isSame(declaration, able[0].declaration));
    const { actions = [], inspiration } = isShared && able[0].declaration || {};
    const die2 = sight.menu(ids).fields.declaration.find(({ name }) => name === "inspiration");
    const fields = [actionsField(ids, actions)];
    if (die2?.kinds.includes(able[0].kind) && !called)
      fields.push(present({ ...fieldFrom(die2), value: inspiration, more: true }));
    return {
      ...DECLARING,
      id: "declare",
      label: "Declare",
      title: `Declare for ${sight.names(ids)}`,
      main: called || sight.view.rules.needs_declarations && !able.some(({ declaration }) => declaration),
      // The action of one who is back on its feet goes with whatever brought it back.
      lasting: !called || ids.every((id) => sight.view.undeclared.includes(id)),
      fields,
      commands: ({ actions: actions2 = [], inspiration: inspiration2 }) => able.map(({ id, declaration: before = {} }) => {
        const declaration = present({ actions: actions2, inspiration: inspiration2 });
        const isKept = isSame([before.actions, before.inspiration], [actions2, inspiration2]);
        return {
          type: "declare",
          ids: [id],
          declaration: { ...declaration, ...isKept && only(before, ["total"]) }
        };
      })
    };
  }
  function withdraw({ view }, members) {
    const ids = members.filter(({ declaration }) => declaration).map(({ id }) => id);
    if (view.called || !ids.length) return void 0;
    return {
      ...DECLARING,
      id: "withdraw",
      label: "Withdraw",
      more: true,
      commands: () => [{ type: "declare", ids, declaration: null }]
    };
  }
  function repeat2(sight, members) {
    const repeaters = members.filter((who) => mayRepeat(who, sight.view) && !who.repeat?.hold);
    if (!repeaters.length) return void 0;
    const [first] = repeaters;
    return {
      ...DECLARING,
      id: "repeat",
      label: "Same as last round",
      words: { actions: describeActions(sight.menu([first.id]), first.repeat?.actions ?? []) },
      commands: () => repeaters.map(({ id, repeat: repeat4 }) => ({ type: "declare", ids: [id], declaration: repeat4 ?? null }))
    };
  }
  function hold({ view }, members) {
    const holders = members.filter(
      ({ can_act, repeat: repeat4, declaration }) => can_act && (repeat4?.hold || declaration?.hold)
    );
    if (view.called || !holders.length) return void 0;
    const pressed = pressedFor(holders.map(({ declaration }) => Boolean(declaration?.hold)));
    const action = holders[0].holding?.label ?? "";
    return {
      ...DECLARING,
      id: "hold",
      label: `Keep holding ${action}`.trim(),
      words: { action },
      key: pressed === true ? "off" : "on",
      pressed,
      commands: () => [
        {
          type: "declare",
          ids: holders.map(({ id }) => id),
          declaration: pressed === true ? null : { hold: true }
        }
      ]
    };
  }
  function dice(sight, members) {
    if (members.length > 1 || sight.view.called || !sight.does("dice")) return void 0;
    const [{ id, dice: dice3 = [], declaration }] = members;
    const total3 = declaration?.total;
    const key = dice3.map(({ sides }) => `d${sides}`).join("");
    const rolled = (faces2, total4) => [
      ...dice3.map(({ owner, name, sides }) => ({
        type: (
          /** @type {const} */
          "die"
        ),
        owner,
        name,
        sides,
        face: faces2[name] ?? null
      })),
      { type: "total", ids: [id], total: total4 ?? null }
    ];
    const faces = dice3.map(
      ({ name, sides, face }) => present({
        name,
        label: `${titled(dieLabel(name))} d${sides}`,
        type: "number",
        min: 1,
        max: sides,
        value: face
      })
    );
    const takesTotal = !sight.view.rules.ignores.includes("total") && (dice3.some(({ owner }) => owner === id) || total3 !== void 0);
    return [
      dice3.length && {
        ...DICE,
        id: "dice",
        label: "Real dice",
        verb: "Use these",
        key,
        fields: faces,
        commands: (faces2) => rolled(faces2)
      },
      takesTotal && {
        ...DICE,
        id: "total",
        label: "Give a total",
        key,
        fields: [
          present({
            name: "total",
            label: "Dice and modifiers, added up",
            type: "number",
            required: true,
            min: -99,
            max: 999,
            value: total3
          })
        ],
        commands: ({ total: total4 }) => rolled({}, total4)
      },
      (total3 !== void 0 || dice3.some(({ face }) => face !== null)) && {
        ...DICE,
        id: "clearDice",
        label: "Roll for me",
        commands: () => rolled({})
      }
    ];
  }
  function isLate(sight, { id, can_change }) {
    return sight.view.undeclared.includes(id) || Boolean(can_change) && !sight.pendingSteps(id).length;
  }

  // ../js/offers/effects.js
  var HIGHEST_DC = 50;
  var MOST_ROUNDS = 1e5;
  var LASTING = [
    { value: "rounds", label: "A number of rounds" },
    { value: "start", label: "Until a turn starts" },
    { value: "end", label: "Until a turn ends" }
  ];
  var ON_A_TURN = { more: true, when: { field: "each_turn", values: ["start", "end"] } };
  var EACH_TURN = [
    {
      name: "each_turn",
      label: "On each of its turns",
      type: "choice",
      more: true,
      options: [
        { value: "start", label: "As the turn starts" },
        { value: "end", label: "As the turn ends" }
      ]
    },
    {
      ...ON_A_TURN,
      name: "ability",
      label: "A save ends it",
      type: "choice",
      options: Object.entries(ABILITIES).map(([value, label]) => ({ value, label }))
    },
    {
      name: "dc",
      label: "DC",
      type: "number",
      required: true,
      min: 1,
      max: HIGHEST_DC,
      more: true,
      when: { field: "ability", values: Object.keys(ABILITIES) }
    },
    { ...ON_A_TURN, name: "damage", label: "It takes damage", type: "text", hint: "1d6" },
    { ...ON_A_TURN, name: "heal", label: "It regains hit points", type: "text", hint: "5" }
  ];
  function effect2(sight, members) {
    if (!sight.hasEvent("effect")) return void 0;
    const ids = members.map(({ id }) => id);
    return {
      id: "effect",
      label: "Start an effect",
      title: `An effect on ${sight.names(ids)}`,
      verb: "Start",
      group: "effects",
      anyTime: true,
      fields: [
        { name: "name", label: "Effect", type: "text", required: true, list: "spells", hint: "Hold Person" },
        ...durationFields(sight, ids[0]),
        ...sight.isGm ? [...consequenceFields(sight), ...EACH_TURN] : []
      ],
      commands: ({ name, lasts, rounds, of, conditions: conditions2, concentration, secret, ...rest }) => [
        {
          type: "effect",
          ids,
          name,
          ...lasts === "rounds" ? { rounds } : { until: { turn: lasts, of } },
          conditions: conditions2,
          concentration,
          each_turn: eachTurn(rest),
          secret: secret || void 0
        }
      ]
    };
  }
  function endEffect(sight, members) {
    const ids = members.map(({ id: id2 }) => id2);
    const effects = sight.view.effects.filter(
      ({ combatant, conditions: conditions2, concentration }) => ids.includes(combatant) && (sight.isGm || (concentration ? sight.speaksFor(concentration) : !conditions2?.length))
    );
    const ending = (name, text2, whose) => ({
      id: "endEffect",
      label: `End ${name}`,
      words: { name, text: text2 },
      key: name,
      group: "effects",
      anyTime: true,
      commands: () => whose.map((combatant) => record({ type: "end_effect", combatant, name }))
    });
    const named = new Map(effects.map((each) => [each.name, each]));
    const endings = [...named].map(([name, each]) => {
      const bearers = effects.filter((other) => other.name === name).map(({ combatant }) => combatant);
      return ending(name, effectText(each, sight.view), bearers);
    });
    const [{ id, concentration: spell }] = members;
    const isListed = members.length > 1 || !spell || named.has(spell);
    return isListed ? endings : [...endings, ending(spell, `Concentrating on ${spell}`, [id])];
  }
  function concentrationField({ view }) {
    const options3 = creatureOptions(view.creatures.filter(({ can_act }) => can_act));
    return { name: "concentration", label: "Who concentrates on it", type: "choice", options: options3 };
  }
  function eachTurn({ each_turn: at, ability, dc, damage: damage2 = "", heal: heal2 = "" }) {
    if (!at) return void 0;
    if (!ability && !damage2 && !heal2)
      throw new FieldError("each_turn", "Say what happens on each turn: a save, damage or healing.");
    return present({
      at,
      save: ability && { ability, dc },
      damage: amountFrom(damage2),
      heal: amountFrom(heal2)
    });
  }
  function amountFrom(typed) {
    return numberFrom(typed.replace(/(\d)( [a-z]{2,})+ ?$/i, "$1"));
  }
  function durationFields(sight, bearer) {
    return [
      { name: "lasts", label: "Lasts", type: "choice", required: true, options: LASTING, value: "rounds" },
      {
        name: "rounds",
        label: "Rounds",
        type: "number",
        required: true,
        min: 0,
        max: MOST_ROUNDS,
        value: 1,
        when: { field: "lasts", values: ["rounds"] }
      },
      {
        name: "of",
        label: "Whose turn",
        type: "choice",
        required: true,
        options: creatureOptions(sight.view.creatures),
        value: sight.currentStep()?.combatant ?? bearer,
        when: { field: "lasts", values: ["start", "end"] }
      }
    ];
  }
  function consequenceFields(sight) {
    const conditions2 = CONDITIONS.ofEffects.map((value) => ({ value, label: titled(value) }));
    return [
      concentrationField(sight),
      { name: "conditions", label: "Conditions that end with it", type: "several", options: conditions2 },
      { name: "secret", label: "Hide it from the players", type: "switch", more: true }
    ];
  }

  // ../js/offers/shapes.js
  var HIGHEST_LEVEL = 20;
  var WAYS = [
    { value: "wild_shape", label: "Wild Shape" },
    { value: "polymorph", label: "Polymorph" }
  ];
  function transform(sight, members) {
    const [{ id: combatant, name, hp, conditions: conditions2 }] = members;
    if (members.length > 1 || conditions2.includes("dead") || !sight.hasEvent("transform") || !sight.does("forms"))
      return void 0;
    const fields = [
      { name: "into", label: "Into", type: "text", required: true, list: "monsters", hint: "Brown Bear" },
      { name: "by", label: "By", type: "choice", required: true, options: WAYS, value: "wild_shape" },
      { ...concentrationField(sight), when: { field: "by", values: ["polymorph"] } }
    ];
    if (sight.view.edition === "2024" && hp) {
      const when = { field: "by", values: ["wild_shape"] };
      fields.push({
        name: "temp",
        label: "Druid level",
        type: "number",
        required: true,
        min: 1,
        max: HIGHEST_LEVEL,
        when
      });
    }
    return {
      id: "transform",
      label: "Change shape",
      title: `${name} changes shape`,
      group: "shape",
      anyTime: true,
      fields,
      commands: ({ into, by, temp, concentration }) => [
        record({ type: "transform", combatant, into: { monster: into }, by, temp, concentration })
      ]
    };
  }
  function changeBack(sight, members) {
    const changed = members.filter(({ form }) => form && (sight.isGm || form.by === "wild_shape"));
    if (!changed.length || !sight.does("forms")) return void 0;
    const name = changed[0].form?.name ?? "";
    return {
      id: "changeBack",
      label: `Change back from ${name}`,
      words: { name },
      group: "shape",
      anyTime: true,
      commands: () => changed.map(({ id }) => record({ type: "transform", combatant: id }))
    };
  }

  // ../js/offers/turns.js
  var MOST_TURNS = 5;
  var LAST_SEAT = 500;
  function pickPrompts(sight) {
    const { pick: pick2, order, called, round, finished } = sight.view;
    const pickers = pick2?.by.filter((id) => sight.speaksFor(id)) ?? [];
    if (!called || !pick2 || !(sight.leads || pickers.length)) return [];
    const options3 = pickOptions(sight, pick2);
    if (!options3.length) return [];
    const { when, after, text: text2 } = pick2;
    const offer = {
      id: "pick",
      label: after && !finished.includes(after) ? "Done, and pick" : "Pick",
      title: when === "next_round" ? "Who opens the next round?" : "Who goes next?",
      deed: "Pick who goes next",
      main: true,
      fields: [{ name: "who", label: "Who goes next", type: "choice", required: true, options: options3 }],
      commands({ who: combatant }) {
        if (when !== "next_round")
          return [{ type: "pick", combatant, after: pick2.hidden?.includes(combatant) ? void 0 : after }];
        const pending = sight.pendingSteps();
        const turn = pending.slice(0, pending.findIndex(({ id }) => id === after) + 1);
        const steps = turn.filter((step) => sight.leads || pickers.includes(step.combatant));
        return [
          { type: "nameOpener", combatant },
          { type: "finish", steps: steps.map(({ id }) => id) }
        ];
      }
    };
    const key = `pick ${round} ${order.filter(({ status }) => status === "done").length} ${when}`;
    return [
      {
        id: "pick",
        key,
        ids: pickers,
        title: offer.title ?? "",
        text: text2,
        urgent: when === "now",
        offers: [offer]
      }
    ];
  }
  function alertPrompts(sight) {
    const { moves, called } = sight.view;
    return (called && moves?.alert || []).filter(({ combatant }) => sight.speaksFor(combatant)).map(({ combatant, with: allies }) => ({
      id: "alert",
      key: `alert ${combatant}`,
      ids: [combatant],
      title: "Alert",
      text: `${sight.names([combatant])} may swap initiative with a willing ally.`,
      urgent: false,
      offers: [
        {
          id: "alertSwap",
          label: "Swap",
          main: true,
          fields: [partnerField(sight, allies)],
          commands: ({ partner }) => [
            record({ type: "swap", combatant, with: partner, lasts: moves?.lasts || void 0 })
          ]
        }
      ]
    }));
  }
  function swap(sight, steps) {
    const [{ combatant, status }] = steps;
    const able = sight.view.moves?.swap ?? [];
    if (!sight.isGm || steps.length > 1 || status !== "pending" || able.length < 2 || !able.includes(combatant))
      return void 0;
    return {
      id: "swap",
      label: "Swap places",
      more: true,
      fields: [
        partnerField(
          sight,
          able.filter((id) => id !== combatant)
        ),
        ...lastsFields(sight, true)
      ],
      commands: ({ partner, lasts }) => [
        record({ type: "swap", combatant, with: partner, lasts: lasts || void 0 })
      ]
    };
  }
  function dropBack(sight, steps) {
    const [{ id: step }] = steps;
    const [current, ...later2] = sight.pendingSteps();
    if (sight.isGm || steps.length > 1 || current?.id !== step || !later2.length) return void 0;
    if (!sight.view.moves?.lasts || sight.view.pick || !sight.hasEvent("place")) return void 0;
    const owners = later2.map(({ combatant }) => combatant);
    const options3 = creatureOptions(sight.creatures([...new Set(owners)]));
    return {
      id: "dropBack",
      label: "Go later from now on",
      more: true,
      fields: [{ name: "after", label: "After", type: "choice", required: true, options: options3 }],
      commands: ({ after }) => [
        record({ type: "place", step, before: later2[owners.indexOf(after) + 1]?.id, lasts: true })
      ]
    };
  }
  function turnsAndSeat(sight, members) {
    if (!sight.isGm) return void 0;
    const { several_turns, ignores } = sight.view.rules;
    const [{ turns = 1, seat, kind }] = members;
    const ids = members.map(({ id }) => id);
    const shared = { group: "order", verb: "Save", anyTime: true };
    return [
      several_turns && {
        ...shared,
        id: "turns",
        label: "Turns each round",
        more: true,
        fields: [
          {
            name: "turns",
            label: "Turns",
            type: "number",
            required: true,
            min: 1,
            max: MOST_TURNS,
            value: turns
          }
        ],
        commands: ({ turns: turns2 }) => [{ type: "edit", ids, set: { turns: turns2 } }]
      },
      members.length === 1 && kind === "player" && !ignores.includes("seat") && {
        ...shared,
        id: "seat",
        label: "Seat at the table",
        fields: [
          {
            name: "seat",
            label: "Seat, clockwise from the GM",
            type: "number",
            required: true,
            min: 1,
            max: LAST_SEAT,
            value: seat
          }
        ],
        commands: ({ seat: seat2 }) => [{ type: "edit", ids, set: { seat: seat2 } }]
      }
    ];
  }
  function lastsFields({ view }, value) {
    return view.moves?.lasts ? [{ name: "lasts", label: "For the rest of the fight", type: "switch", value }] : [];
  }
  function pickOptions(sight, { when, eligible, hidden = [] }) {
    const bands = new Map(sight.view.order.map(({ combatant, band }) => [combatant, band]));
    const slots = groupedBy(sight.creatures(eligible), ({ id }) => bands.get(id) ?? id);
    return creatureOptions([
      ...[...slots.values()].map((members) => ({
        id: members[0].id,
        name: sight.names(members.map(({ id }) => id))
      })),
      ...sight.creatures(when === "next_round" ? [] : hidden).map(({ id, name }) => ({ id, name: `${name} (hidden)` }))
    ]);
  }
  function partnerField(sight, ids) {
    return {
      name: "partner",
      label: "With",
      type: "choice",
      required: true,
      options: creatureOptions(sight.creatures(ids))
    };
  }

  // ../js/offers/creatures.js
  var HIT_POINTS = {
    name: "amount",
    label: "Hit points",
    type: "number",
    required: true,
    min: 0,
    max: 1e4
  };
  var SECRETS = (
    /** @type {const} */
    [
      ["details", "All but the kind of action"],
      ["actions", "Actions"],
      ["initiative", "Initiative"],
      ["all", "Everything"]
    ]
  );
  var CREATURE_OFFERS = [
    declare2,
    repeat2,
    hold,
    withdraw,
    dice,
    wounds,
    conditions,
    endEffect,
    effect2,
    uses,
    offTurn,
    act,
    changeBack,
    transform,
    turnsAndSeat,
    secrets,
    actsWith
  ];
  function creatureOffers(sight, ids) {
    const members = sight.creatures([...new Set(ids)]);
    if (!members.length || !members.every(({ id }) => sight.speaksFor(id))) return [];
    const drafts = CREATURE_OFFERS.map((make) => make(sight, members));
    return completed(drafts, { sight, group: "other", name: sight.names(ids), subject: { ids } });
  }
  function wounds(sight, members) {
    if (!sight.isGm || !sight.does("hp")) return void 0;
    const ids = members.map(({ id }) => id);
    const critical = members.some(({ death_saves }) => death_saves) ? [{ name: "critical", label: "A critical hit", type: "switch" }] : [];
    const shared = { group: "hp", anyTime: true, fields: [HIT_POINTS] };
    return [
      {
        ...shared,
        id: "damage",
        label: "Damage",
        fields: [HIT_POINTS, ...critical],
        commands: ({ amount, critical: critical2 }) => [{ type: "damage", ids, amount, critical: critical2 || void 0 }]
      },
      { ...shared, id: "heal", label: "Heal", commands: ({ amount }) => [{ type: "heal", ids, amount }] },
      {
        ...shared,
        id: "temp",
        label: "Temporary hit points",
        commands: ({ amount }) => [{ type: "heal", ids, amount, temp: true }]
      }
    ];
  }
  function conditions(sight, members) {
    if (!sight.isGm || !sight.does("conditions")) return void 0;
    const ids = members.map(({ id }) => id);
    const dying = members.some(({ death_saves }) => death_saves) ? ["stable"] : [];
    const likely = [...CONDITIONS.common, ...dying, ...members.flatMap((who) => who.conditions)];
    const given = sight.view.effects.flatMap((each) => ids.includes(each.combatant) && each.conditions || []);
    const shared = { group: "conditions", anyTime: true };
    const toggles = [.../* @__PURE__ */ new Set([...likely, ...CONDITIONS.ofEffects])].map((name) => {
      const pressed = pressedFor(members.map((who) => who.conditions.includes(name)));
      if (pressed === true && given.includes(name)) return false;
      return {
        ...shared,
        id: "condition",
        label: titled(name),
        words: { name },
        key: name,
        pressed,
        more: !likely.includes(name),
        commands: () => [{ type: "condition", ids, [pressed === true ? "remove" : "add"]: [name] }]
      };
    });
    return [
      ...toggles,
      {
        ...shared,
        id: "otherCondition",
        label: "Another condition",
        verb: "Give",
        more: true,
        fields: [{ name: "name", label: "Condition", type: "text", required: true }],
        commands: ({ name }) => [{ type: "condition", ids, add: [name] }]
      }
    ];
  }
  function uses(sight, members) {
    if (members.length > 1 || !sight.does("uses")) return void 0;
    const [{ id: combatant, uses: uses2 = [] }] = members;
    return uses2.flatMap(({ name, left, max }) => {
      const counting = (id, verb, amount) => ({
        id,
        label: `${verb} ${name}`,
        words: { name, left, max },
        key: name,
        group: "uses",
        anyTime: true,
        commands: () => [record({ type: "use", combatant, name, amount })]
      });
      return [left > 0 && counting("spend", "Spend", 1), left < max && counting("giveBack", "Give back", -1)];
    });
  }
  function offTurn(sight, members) {
    if (!mayAct(sight, members)) return void 0;
    const [{ id: combatant, reaction }] = members;
    return sight.menu([combatant]).off_turn.filter(({ slot, used_up }) => !used_up && (slot !== "reaction" || reaction)).map(({ label, slot, actions }) => ({
      id: "offTurn",
      label,
      words: { name: label, as: slot },
      key: `${slot} ${label}`,
      group: "outOfTurn",
      commands: () => [
        record({ type: "act", combatant, actions, as: (
          /** @type {Api.ActEvent["as"]} */
          slot
        ) })
      ]
    }));
  }
  function act(sight, members) {
    if (!mayAct(sight, members)) return void 0;
    const [{ id: combatant, name, reaction, asked = [] }] = members;
    const options3 = [
      { value: "extra", label: "An extra action" },
      ...reaction ? [{ value: "reaction", label: "A reaction" }] : []
    ];
    return {
      id: "act",
      label: "Act now",
      title: `${name} acts now`,
      group: "outOfTurn",
      fields: [
        { ...actionsField([combatant], []), required: true },
        { name: "as", label: "As", type: "choice", required: true, options: options3, value: "extra" }
      ],
      commands: ({ actions, as }) => [
        record({ type: "act", combatant, actions: withAsked(actions, asked), as })
      ]
    };
  }
  function secrets(sight, members) {
    if (!sight.isGm || !sight.does("secrets")) return void 0;
    return SECRETS.map(([key, label]) => {
      const pressed = pressedFor(members.map(({ secret = [] }) => secret.includes(key)));
      return {
        id: "secret",
        label,
        words: { name: key },
        key,
        deed: `${pressed === true ? "Show" : "Hide"} ${label.toLowerCase()}: ${sight.names(members.map(({ id }) => id))}`,
        group: "secrets",
        anyTime: true,
        pressed,
        commands: () => members.map(({ id, secret = [] }) => {
          const others = secret.filter((each) => each !== key);
          return { type: "edit", ids: [id], set: { secret: pressed === true ? others : [...others, key] } };
        })
      };
    });
  }
  function actsWith(sight, members) {
    if (!sight.isGm || !sight.does("mounts")) return void 0;
    const ids = members.map(({ id }) => id);
    const [{ acts_with: current }] = members;
    if (sight.view.creatures.some((who) => ids.includes(who.acts_with ?? ""))) return void 0;
    const free = sight.living().filter((who) => !ids.includes(who.id) && !who.acts_with && who.id !== current);
    const options3 = creatureOptions([...sight.creatures(current ? [current] : []), ...free]);
    if (!options3.length) return void 0;
    return {
      id: "actsWith",
      label: "Acts with",
      verb: "Save",
      group: "mount",
      anyTime: true,
      more: true,
      fields: [
        { name: "rider", label: "Its rider or summoner", type: "choice", options: options3, value: current ?? void 0 }
      ],
      commands: ({ rider }) => [{ type: "edit", ids, set: { acts_with: rider ?? null } }]
    };
  }
  function mayAct(sight, members) {
    return members.length === 1 && members[0].can_act && sight.view.called && sight.hasEvent("act");
  }

  // ../js/offers/spells.js
  function whichPrompts(sight) {
    const step = sight.currentStep();
    if (!step || !sight.speaksFor(step.combatant)) return [];
    return (step.allows?.which ?? []).flatMap((index) => {
      const declared = sight.creature(step.combatant)?.actions?.[index];
      const offers = declared ? whichOffers(sight, step.combatant, index, declared) : [];
      if (!offers.some(Boolean)) return [];
      const title = declared?.type === "spell" ? "Which spell?" : "Which weapon?";
      const text2 = `${step.name} can say which now, without losing their place in the order.`;
      return {
        id: "which",
        key: `which ${step.id} ${index}`,
        ids: [step.combatant],
        title,
        text: text2,
        urgent: false,
        offers
      };
    });
  }
  function touchPrompts(sight) {
    const current = sight.currentStep();
    const steps = [...sight.interjections(), ...current ? [current] : []];
    return steps.filter(({ combatant }) => sight.speaksFor(combatant) && sight.does("spell_effects")).flatMap(
      (step) => (step.allows?.effects ?? []).filter(({ touched }) => !touched.length).map((spell) => ({
        id: "touches",
        key: `touches ${step.id} ${spell.name}`,
        ids: [step.combatant],
        title: spell.name,
        text: `Whom does ${step.name}'s spell affect? Roundcall keeps track of it from then on.`,
        urgent: false,
        offers: [touching(sight, step, spell, { label: "Pick them", main: true })]
      }))
    );
  }
  function touches(sight, steps) {
    const spells = steps.length === 1 && sight.does("spell_effects") && steps[0].allows?.effects || [];
    return spells.map(
      (spell) => touching(sight, steps[0], spell, { label: `Put ${spell.name} on someone`, more: true })
    );
  }
  function counter(sight, steps) {
    const [{ combatant, allows }] = steps;
    return (sight.isGm && steps.length === 1 && allows?.counter || []).map(({ action, label }) => ({
      id: "counter",
      label: `Counter ${label}`,
      words: { name: label },
      key: String(action),
      commands: () => [record({ type: "counter", combatant, action: action ?? void 0 })]
    }));
  }
  function touching(sight, step, { name, event: event2, touched, dc, dc_guessed }, look) {
    const options3 = creatureOptions(sight.living().filter(({ id }) => !touched.includes(id)));
    const label = dc === void 0 ? "Whom it affects" : "Who failed the save";
    const fields = [{ name: "targets", label, type: "several", required: true, options: options3 }];
    if (dc_guessed)
      fields.push({ name: "dc", label: "Spell save DC", type: "number", min: 1, max: HIGHEST_DC, value: dc });
    if (!options3.length) return void 0;
    return {
      ...look,
      id: "touches",
      words: { name },
      key: name,
      title: name,
      verb: "Apply it",
      deed: `Apply ${name}`,
      fields,
      commands: ({ targets, dc: typed = dc }) => [
        // A guess that was corrected is not asked about again.
        ...typed === dc ? [] : [{ type: "edit", ids: [step.combatant], set: { spell_save_dc: typed } }],
        ...targets.map((combatant) => record({ ...event2, combatant }))
      ]
    };
  }
  function whichOffers(sight, combatant, index, declared) {
    const menu = sight.menu([combatant]);
    const choices = menu.choices.filter((choice) => mayReplace(choice, index, declared));
    const options3 = choices.map(({ label }) => ({ value: label, label }));
    const isSpell = declared.type === "spell";
    const what = isSpell ? "Spell" : "Weapon";
    const field = { name: "choice", label: what, type: "choice", required: true, options: options3 };
    const said = ([first, ...rest], level = declared.level) => {
      const named = (
        /** @type {Action} */
        present({ ...without(declared, ["follows"]), ...first, level: level ?? first.level })
      );
      return [record({ type: "change", combatant, actions: [named, ...rest], replaces: [index] })];
    };
    const commands = ({ choice, level }) => said(choices.find(({ label }) => label === choice)?.actions ?? [], level);
    const slots = isSpell && declared.level === void 0 ? slotOptions(menu).slice(1) : [];
    const shared = {
      deed: `Say which: ${sight.names([combatant])}`,
      title: `Which ${what.toLowerCase()}?`,
      verb: "That one"
    };
    return [
      options3.length && { ...shared, id: "which", label: "Say which", main: true, fields: [field], commands },
      options3.length && slots.length && {
        ...shared,
        id: "whichHigher",
        label: "With a higher slot",
        fields: [
          field,
          { name: "level", label: "Spell slot", type: "choice", required: true, options: slots }
        ],
        commands
      },
      isSpell && {
        ...shared,
        id: "whichNamed",
        label: options3.length ? "Another spell" : "Name it",
        fields: [{ name: "name", label: "Its name", type: "text", required: true, list: "spells" }],
        commands: ({ name }) => said([{ type: "spell", spell: name }])
      }
    ];
  }
  function mayReplace(choice, index, declared) {
    const { actions, slot, used_up, replaces, levels } = choice;
    const isSameKind = actions[0].type === declared.type && slot === "bonus" === Boolean(declared.bonus);
    if (used_up || isBroad(choice) || !isSameKind) return false;
    return replaces === void 0 || Boolean(replaces?.includes(index) || levels?.includes(declared.level));
  }

  // ../js/offers/prompts.js
  var PROMPTS = [saves, reminders, whichPrompts, touchPrompts, legendary, alertPrompts, pickPrompts];
  function prompts(sight) {
    return PROMPTS.flatMap((make) => make(sight)).map((prompt) => {
      const about = { sight, group: "prompt", name: sight.names(prompt.ids), subject: { prompt: prompt.key } };
      return { ...prompt, offers: completed(prompt.offers, about) };
    });
  }
  function saves(sight) {
    const isAsked2 = ({ kind, outcome, combatant, waits }) => outcome === "open" && !waits && sight.speaksFor(combatant) && sight.does(kind === "death_save" ? "death_saves" : kind);
    return sight.view.checks.filter(isAsked2).map((check) => ({
      id: "save",
      key: check.id,
      ids: [check.combatant],
      title: checkTitle(check),
      text: check.rationale,
      urgent: true,
      offers: saveOffers(sight, check)
    }));
  }
  function saveOffers(sight, check) {
    const bonus = check.bonus ?? 0;
    const title = `${checkTitle(check)}: ${sight.names([check.combatant])}`;
    const field = check.kind === "death_save" ? { name: "face", label: "The d20", type: "number", min: 1, max: 20 } : {
      name: "total",
      label: "Save total",
      type: "number",
      min: -20,
      max: 99,
      hint: `d20 ${bonus < 0 ? "\u2212" : "+"} ${Math.abs(bonus)}`
    };
    const saved2 = ({ face, total: total3 = Number(face) + bonus }) => [
      record({ type: "save", check: check.id, total: total3, face })
    ];
    const shared = { title, deed: title, anyTime: true };
    return [
      {
        ...shared,
        id: "save",
        label: "Record",
        main: true,
        fields: [{ ...field, required: true }],
        commands: saved2
      },
      sight.does("rolling") && {
        ...shared,
        id: "rollSave",
        label: "Roll it",
        commands: (_, { roll: roll2 }) => saved2({ face: roll2(20) })
      }
    ];
  }
  function reminders(sight) {
    return sight.view.reminders.flatMap(({ kind, id, combatant, name = "", amount = 0, text: text2, event: event2 }) => {
      if (!event2 || !sight.speaksFor(combatant) || !sight.does("reminders")) return [];
      const shared = {
        words: { name, amount, kind },
        anyTime: true,
        deed: `${name}: ${sight.names([combatant])}`
      };
      const offers = [
        {
          ...shared,
          id: kind === "heal" ? "applyHealing" : "applyDamage",
          label: kind === "heal" ? `Heal ${amount}` : `Take ${amount}`,
          main: true,
          commands: () => [record(event2)]
        },
        {
          ...shared,
          id: "applyAmount",
          label: "Another amount",
          title: name,
          verb: "Apply",
          fields: [{ ...HIT_POINTS, hint: String(amount) }],
          commands: ({ amount: amount2 }) => [record({ ...event2, amount: amount2 })]
        },
        {
          ...shared,
          id: "skipReminder",
          label: "Skip",
          deed: `Skip ${shared.deed}`,
          commands: () => [record({ ...event2, skip: true })]
        },
        // A troll that cannot regenerate at 0 hit points dies. Whether it can is the GM's to say.
        kind === "heal" && sight.creature(combatant)?.hp?.current === 0 && [conditions(sight, sight.creatures([combatant]))].flat().find((each) => each && each.key === "dead")
      ];
      return {
        id: "reminder",
        key: `reminder ${id}`,
        ids: [combatant],
        title: name,
        text: text2,
        urgent: false,
        offers
      };
    });
  }
  function legendary(sight) {
    const reminders2 = sight.isGm && sight.view.called ? sight.view.reminders : [];
    return reminders2.filter(({ kind }) => kind === "legendary").map(({ combatant, text: text2 }) => ({
      id: "legendary",
      key: `legendary ${combatant} ${sight.view.current}`,
      ids: [combatant],
      title: "Legendary action",
      text: text2,
      urgent: false,
      offers: [offTurn(sight, sight.creatures([combatant]))].flat().filter((draft) => draft && draft.words?.as === "legendary")
    }));
  }

  // ../js/offers/rounds.js
  var ROUND_OFFERS = [call2, repeatAll, announce, kindsOnly2, next, nextRound2, back2, reopen2, history];
  function roundOffers(sight) {
    const drafts = sight.leads ? ROUND_OFFERS.map((make) => make(sight)) : [];
    return completed(drafts, { sight, group: "round" });
  }
  function call2(sight) {
    const { called, creatures, control } = sight.view;
    if (called || sight.isGm && !creatures.length) return void 0;
    const main = !control.hasErrors && !hasNotBegun(sight);
    return { id: "call", label: "Call the round", main, commands: () => [{ type: "call" }] };
  }
  function repeatAll(sight) {
    const repeaters = sight.isGm ? sight.view.creatures.filter((who) => mayRepeat(who, sight.view)) : [];
    if (sight.view.called || !repeaters.length) return void 0;
    return {
      id: "repeatAll",
      label: "Repeat last round",
      main: hasNotBegun(sight),
      commands: () => [{ type: "repeat", creatures: repeaters }]
    };
  }
  function announce(sight) {
    const { called, announced, round, rules: rules2, creatures } = sight.view;
    const isOfUse = announced || rules2.needs_declarations && creatures.some(({ kind }) => kind !== "player");
    if (!sight.isGm || called || !isOfUse || !sight.does("announcing")) return void 0;
    return {
      id: "announce",
      label: "Announce monsters",
      pressed: announced,
      commands: () => [{ type: "own", set: { announced: announced ? null : round } }]
    };
  }
  function kindsOnly2(sight) {
    const monsters = sight.view.creatures.filter(({ kind }) => kind !== "player");
    if (!sight.isGm || sight.view.called || !sight.view.rules.needs_declarations || !monsters.length || !sight.does("secrets"))
      return void 0;
    const pressed = pressedFor(monsters.map(({ secret = [] }) => secret.includes("details")));
    return {
      id: "kindsOnly",
      label: "Show only the kind of monsters' actions",
      pressed,
      more: true,
      commands: () => [{ type: "kindsOnly", on: pressed !== true }]
    };
  }
  function next(sight) {
    const step = sight.currentStep();
    const row = step && orderRows(sight.view).find(({ current }) => current);
    if (!step || !row) return void 0;
    if (step.eligible) {
      const { name } = row;
      return {
        id: "next",
        label: `${name} next`,
        words: { name },
        key: `${step.id} open`,
        main: true,
        deed: "Pick who goes next",
        commands: () => [{ type: "pick", combatant: step.combatant }]
      };
    }
    const pending = row.steps.filter(({ status }) => status === "pending").map(({ id }) => id);
    const passing = (id, label, name, steps) => ({
      id,
      label,
      words: { name },
      key: step.id,
      deed: `Next step, after ${name}`,
      commands: () => [{ type: "finish", steps }]
    });
    return [
      { ...passing("next", "Next step", row.name, pending), main: true },
      pending.length > 1 && { ...passing("nextOne", `Only ${step.name}`, step.name, [step.id]), more: true }
    ];
  }
  function nextRound2(sight) {
    if (!sight.view.called) return void 0;
    const commands = (_, { sheets, monstersRepeat }) => [
      { type: "nextRound", combatants: sheets, repeat: monstersRepeat ? "monsters" : void 0 }
    ];
    if (sight.currentStep()) return { id: "endRound", label: "End round", commands };
    return { id: "nextRound", label: "Next round", main: true, commands };
  }
  function back2({ view }) {
    if (!view.control.canGoBack) return void 0;
    return {
      id: "back",
      label: view.called ? "Previous step" : "Previous round",
      key: view.current ?? "end",
      more: true,
      commands: () => [{ type: "back" }]
    };
  }
  function reopen2({ isGm, view }) {
    if (!isGm || !view.control.canReopen) return void 0;
    return { id: "reopen", label: "Back to declaring", commands: () => [{ type: "reopen" }] };
  }
  function history({ isGm, view: { control } }) {
    const travel = (type, label) => {
      const what = control[type];
      if (!isGm || what === void 0) return void 0;
      const title = `${label}: ${what}`;
      return {
        id: type,
        label,
        title,
        words: { what },
        key: what,
        group: "history",
        anyTime: true,
        commands: () => [{ type }]
      };
    };
    return [travel("undo", "Undo"), travel("redo", "Redo")];
  }
  function hasNotBegun(sight) {
    const awaited2 = sight.awaited();
    const awaitsPlayers = awaited2.some(({ kind }) => kind === "player");
    const hasBegun = sight.view.creatures.some(
      ({ declaration, kind }) => declaration && (kind === "player" || !awaitsPlayers)
    );
    return awaited2.length > 0 && !hasBegun;
  }

  // ../js/offers/steps.js
  var STEP_OFFERS = [
    done,
    trigger,
    change,
    delay,
    ready,
    touches,
    counter,
    goNext,
    place,
    swap,
    dropBack,
    skipTo,
    rulings
  ];
  function stepOffers(sight, ids) {
    const steps = sight.view.called ? sight.view.order.filter(({ id }) => ids.includes(id)) : [];
    const isTheirs = steps.every(
      ({ id, combatant }) => sight.speaksFor(combatant) && (sight.isGm || !sight.view.finished.includes(id))
    );
    if (!steps.length || !isTheirs) return [];
    const drafts = STEP_OFFERS.map((make) => make(sight, steps));
    return completed(drafts, {
      sight,
      group: "step",
      name: sight.names(ownersOf2(steps)),
      subject: { steps: ids }
    });
  }
  function done(sight, steps) {
    if (sight.isGm || steps[0].id !== sight.view.current || steps[0].eligible || !arePending(steps))
      return void 0;
    const coming = sight.pendingSteps().slice(0, steps.length);
    if (!coming.every((step) => steps.includes(step))) return void 0;
    return {
      id: "done",
      label: "Done",
      main: true,
      commands: () => [{ type: "finish", steps: steps.map(({ id }) => id) }]
    };
  }
  function trigger(_, steps) {
    if (!steps.every(({ allows }) => allows?.trigger)) return void 0;
    return {
      id: "trigger",
      label: "Trigger now",
      main: true,
      commands: () => ownersOf2(steps).map((combatant) => record({ type: "trigger", combatant }))
    };
  }
  function change(sight, steps) {
    if (!steps.every(({ allows }) => allows?.change)) return void 0;
    const ids = ownersOf2(steps);
    const declared = sight.pendingActions(ids[0]);
    return {
      ...steps[0].actions.length ? { id: "change", label: "Change action" } : { id: "declareStep", label: "Declare an action" },
      fields: [actionsField(ids, declared)],
      commands: ({ actions = [] }) => isSame(actions, declared) ? [] : [{ type: "declare", ids, declaration: { actions } }]
    };
  }
  function delay(sight, steps) {
    const options3 = sight.view.rules.delays.filter(({ id }) => steps.every(({ allows }) => allows?.delays.includes(id))).map(({ id, label }) => ({ value: id, label }));
    if (!options3.length) return void 0;
    const others = ownersOf2(steps).flatMap((id) => sight.pendingSteps(id)).filter((step) => !steps.includes(step) && step.allows?.delays.length);
    const fields = [
      {
        name: "to",
        label: "Until",
        type: "choice",
        required: true,
        options: options3,
        value: options3[options3.length - 1].value
      }
    ];
    if (others.length) fields.push({ name: "all", label: "Its other steps before then too", type: "switch" });
    return {
      id: "delay",
      label: "Delay",
      title: `Delay ${described(sight, steps)}`,
      fields,
      commands: ({ to, all }) => [...steps, ...others.filter(({ allows }) => all && allows?.delays.includes(to))].map(
        ({ combatant, actions }) => record({ type: "delay", combatant, action: actions[0], to })
      )
    };
  }
  function ready(sight, steps) {
    if (!steps.every(({ allows }) => allows?.ready)) return void 0;
    return {
      id: "ready",
      label: "Ready",
      title: `Ready ${described(sight, steps)}`,
      verb: "Ready it",
      fields: [{ name: "trigger", label: "Waiting for", type: "text", hint: "the door opens" }],
      commands: ({ trigger: trigger2 }) => steps.map(({ id, combatant }) => record({ type: "ready", combatant, step: id, trigger: trigger2 }))
    };
  }
  function goNext(sight, steps) {
    const before = sight.view.current;
    if (!mayPlace(sight, steps) || !before || steps.some(({ id }) => id === before)) return void 0;
    return {
      id: "goNext",
      label: "Go now",
      more: true,
      commands: () => steps.map(({ id }) => record({ type: "place", step: id, before }))
    };
  }
  function place(sight, steps) {
    if (!mayPlace(sight, steps)) return void 0;
    const others = sight.pendingSteps().filter((step) => !steps.includes(step));
    if (!others.length) return void 0;
    const places = orderRows({ order: others }).map(({ name, step }) => ({
      value: step.id,
      label: `Before ${name}: ${step.label}`
    }));
    const options3 = [...places, { value: "last", label: "Last" }];
    return {
      id: "place",
      label: "Reorder",
      title: `Reorder ${described(sight, steps)}`,
      verb: "Put it there",
      fields: [
        { name: "before", label: "New place", type: "choice", required: true, options: options3 },
        ...lastsFields(sight, false)
      ],
      commands: ({ before, lasts }) => steps.map(
        ({ id }) => record({
          type: "place",
          step: id,
          before: before === "last" ? void 0 : before,
          lasts: lasts || void 0
        })
      )
    };
  }
  function skipTo(sight, steps) {
    const pending = sight.pendingSteps();
    const before = pending[pending.indexOf(steps[0]) - 1];
    if (!sight.isGm || !before) return void 0;
    return {
      id: "skipTo",
      label: "Skip to here",
      more: true,
      commands: () => [{ type: "pass", step: before.id }]
    };
  }
  function rulings(sight, steps) {
    const [{ combatant, status, allows }] = steps;
    if (!sight.isGm || steps.length > 1 || !sight.creature(combatant)?.can_act) return void 0;
    const isBarred = status === "lost" || status === "pending" && !allows?.change;
    return [
      status === "holding" && !allows?.trigger && {
        id: "triggerAnyway",
        label: "Trigger anyway",
        more: true,
        commands: () => [record({ type: "trigger", combatant, ruling: true })]
      },
      isBarred && sight.hasEvent("change") && {
        id: "changeAnyway",
        label: "Change anyway",
        more: true,
        fields: [actionsField([combatant], sight.pendingActions(combatant))],
        commands: ({ actions = [] }) => [record({ type: "change", combatant, actions, ruling: true })]
      }
    ];
  }
  function mayPlace(sight, steps) {
    return sight.isGm && sight.hasEvent("place") && arePending(steps);
  }
  function arePending(steps) {
    return steps.every(({ status }) => status === "pending");
  }
  function ownersOf2(steps) {
    return [...new Set(steps.map(({ combatant }) => combatant))];
  }
  function described(sight, steps) {
    const names = sight.names(ownersOf2(steps));
    return steps[0].actions.length ? `${names}: ${steps[0].label}` : names;
  }

  // ../js/session/permissions.js
  var COMMAND = {
    offer: "string",
    "ids?": ["string"],
    "steps?": ["string"],
    "prompt?": "string",
    "key?": "string",
    "at?": "string"
  };
  var SHARED = ["done", "skipTo", "pick"];
  function offerNamed(sight, command2) {
    checkCommand(command2);
    const { offer: id, ids, steps, prompt, key, at = sight.stage } = command2;
    const isOfTheRound = !ids && !steps && prompt === void 0;
    if (isOfTheRound && !sight.leads) throw new CommandError("Only the GM can do that.");
    const owners = ids ?? sight.view.order.filter((step) => steps?.includes(step.id)).map((step) => step.combatant);
    if (!owners.every((owner) => sight.speaksFor(owner))) throw new CommandError("That is not your character.");
    const offers = at === sight.stage ? offersBeside(sight, command2).filter((offer) => offer.id === id) : [];
    const named = key === void 0 ? offers : offers.filter((offer) => offer.command.key === key);
    if (named.length === 1) return named[0];
    if (isOfTheRound || SHARED.includes(id)) return void 0;
    throw new CommandError(whyNot(sight, at));
  }
  function checkCommand(command2) {
    if (!fits(command2, COMMAND)) throw new CommandError("That cannot be read. Reload the page.");
  }
  function offersBeside(sight, { ids, steps, prompt }) {
    if (prompt !== void 0) return prompts(sight).find(({ key }) => key === prompt)?.offers ?? [];
    if (steps) return stepOffers(sight, steps);
    return ids ? creatureOffers(sight, ids) : roundOffers(sight);
  }
  function whyNot({ stage, view }, at) {
    if (at === stage) return "That is no longer possible. Play may have moved on.";
    if (!at.startsWith(`${view.round} `)) return "That was for another round, so it was not used.";
    return view.called ? "The round was called before that arrived." : "The GM went back to declaring.";
  }

  // ../js/session/sight.js
  var _creatures;
  var Sight = class {
    /**
     * @param {View} view
     * @param {Seat} [seat] Absent for the GM.
     */
    constructor(view, seat) {
      __privateAdd(this, _creatures);
      this.view = view;
      this.seat = seat;
      this.isGm = view.isGms && !seat;
      this.leads = this.isGm || Boolean(seat?.assists);
      this.stage = `${view.round} ${view.called ? "playing" : "declaring"}`;
      __privateSet(this, _creatures, new Map(view.creatures.map((who) => [who.id, who])));
    }
    /** @param {string} id */
    speaksFor(id) {
      return this.isGm || Boolean(this.seat?.ids.includes(id)) && this.creature(id)?.can_act !== void 0;
    }
    /** @param {string} id */
    creature(id) {
      return __privateGet(this, _creatures).get(id);
    }
    /**
     * @param {string[]} ids
     * @returns {Creature[]}
     */
    creatures(ids) {
      return ids.flatMap((id) => this.creature(id) ?? []);
    }
    /** Those who are not dead. */
    living() {
      return this.view.creatures.filter(({ conditions: conditions2 }) => !conditions2.includes("dead"));
    }
    /** @param {string[]} ids */
    names(ids) {
      return namesLabel(this.creatures(ids).map(({ name }) => name));
    }
    /** @param {string[]} ids */
    menu(ids) {
      return menuIn(this.view.menus, ids, this.creature(ids[0])?.asked);
    }
    /** @param {string} [id] Whose. Default: everyone's. */
    pendingSteps(id) {
      return this.view.order.filter(
        ({ combatant, status }) => status === "pending" && (id ?? combatant) === combatant
      );
    }
    /**
     * What a creature has still to do, ready to be edited and declared again.
     * @param {string} id
     */
    pendingActions(id) {
      return actionsOfSteps(this.creature(id)?.actions ?? [], this.pendingSteps(id));
    }
    /** The step in play, once the round is called. */
    currentStep() {
      return this.view.called ? this.view.order.find(({ id }) => id === this.view.current) : void 0;
    }
    /** The steps that have just been taken out of turn. */
    interjections() {
      return interjections(this.view.order, this.view.interjecting);
    }
    /** Those who can act and have not declared. */
    awaited() {
      return this.creatures(this.view.undeclared).filter(({ declaration }) => !declaration);
    }
    /**
     * Whether the rule set has an event.
     * @param {Api.Event["type"]} type
     */
    hasEvent(type) {
      return this.view.rules.events.includes(type);
    }
    /**
     * Whether a job is Roundcall's, and not that of the tabletop's sheets.
     * @param {string} job
     */
    does(job) {
      return !this.view.sheetsDo.includes(job);
    }
  };
  _creatures = new WeakMap();

  // ../js/session/view.js
  var NO_RULES = { needs_declarations: false, events: [], delays: [], ignores: [], several_turns: false };
  function gmsView({ fight, answer, ruleset: ruleset2 }, { menus, creatures = [], sheetsDo, control }) {
    const known = answer?.creatures ?? creatures;
    const rules2 = ruleset2 ?? NO_RULES;
    const awaited2 = known.filter(({ can_act }) => can_act && rules2.needs_declarations);
    return {
      isGms: true,
      round: fight.request.round,
      called: fight.called,
      edition: optionsOf(fight).edition ?? answer?.next?.options?.edition ?? "2014",
      interjecting: interjecting(fight),
      announced: fight.own.announced === fight.request.round,
      rules: (
        /** @type {View["rules"]} */
        only(rules2, Object.keys(NO_RULES))
      ),
      creatures: described2(everyone(fight, known), fight, answer?.dice ?? []),
      order: answer?.order ?? [],
      current: answer?.current ?? null,
      finished: fight.finished ?? [],
      undeclared: fight.called ? answer?.undeclared ?? [] : awaited2.map(({ id }) => id),
      checks: answer?.checks ?? [],
      effects: answer?.effects ?? [],
      reminders: answer?.reminders ?? [],
      pick: fight.opener ? void 0 : answer?.pick,
      moves: answer?.moves,
      menus,
      sheetsDo,
      control
    };
  }
  function playersView(gms, answer, own2 = []) {
    const told = new Map((answer?.creatures ?? []).map((who) => [who.id, who]));
    const creatures = gms.creatures.flatMap((who) => {
      const shown2 = told.get(who.id);
      if (isOpen(shown2))
        return { ...withoutSecrets(who), ...without(
          /** @type {Api.Creature} */
          shown2,
          ["repeat"]
        ) };
      if (own2.includes(who.id)) return withoutSecrets(who);
      return shown2 && (gms.called || shown2.kind === "player") ? shown2 : [];
    });
    const unshown = own2.filter((id) => !isOpen(told.get(id)));
    const order = gms.called ? orderSeen(gms.order, answer?.order ?? [], unshown) : [];
    const seen = new Set(creatures.map(({ id }) => id));
    const open = new Set(creatures.filter(({ can_act }) => can_act !== void 0).map(({ id }) => id));
    const known = (all, shown2 = []) => [
      ...shown2.filter(({ combatant }) => seen.has(combatant) && !unshown.includes(combatant)),
      ...all.filter(({ combatant }) => unshown.includes(combatant))
    ];
    const { canGoBack, canReopen } = gms.control;
    return {
      ...gms,
      isGms: false,
      creatures,
      order,
      current: currentStep({ order })?.id ?? null,
      finished: gms.finished.filter((id) => order.some((step) => step.id === id)),
      undeclared: gms.undeclared.filter(
        (id) => open.has(id) || seen.has(id) && answer?.undeclared.includes(id)
      ),
      checks: known(gms.checks, answer?.checks),
      effects: (answer?.effects ?? []).filter(({ combatant }) => seen.has(combatant)),
      interjecting: gms.interjecting.filter((id) => seen.has(id)),
      reminders: known(gms.reminders, answer?.reminders).filter(({ kind }) => kind !== "legendary"),
      pick: gms.called && gms.pick ? answer?.pick : void 0,
      moves: gms.called ? answer?.moves : void 0,
      menus: gms.menus && menusOf(gms.menus, open),
      // Whether a step has been passed could give a hidden creature away, so going back is always offered.
      control: { canGoBack: gms.called || canGoBack && !canReopen }
    };
  }
  function orderSeen(all, shown2, unshown) {
    const statuses = new Map(all.map(({ id, status }) => [id, status]));
    const seen = shown2.map((step) => {
      const status = statuses.get(step.id) ?? step.status;
      return [status, step.status].every((each) => each === "pending" || each === "done") ? { ...step, status } : step;
    });
    if (!unshown.length) return seen;
    const byId = new Map(seen.map((step) => [step.id, step]));
    return all.flatMap((step) => unshown.includes(step.combatant) ? step : byId.get(step.id) ?? []);
  }
  function isOpen(who) {
    return who?.kind === "player" && who.can_act !== void 0;
  }
  function withoutSecrets({ secret, declaration, dice: dice3, ...who }) {
    if (secret?.includes("initiative"))
      return { ...who, declaration: declaration && without(declaration, ["total"]) };
    return { ...who, declaration, dice: dice3?.filter(({ owner }) => owner === who.id) };
  }
  function menusOf({ menus, general, fields }, ids) {
    const own2 = menus.map((menu) => ({ ...menu, combatants: menu.combatants.filter((id) => ids.has(id)) }));
    return { menus: own2.filter(({ combatants }) => combatants.length), general, fields, warnings: [] };
  }
  function everyone(fight, known) {
    const byId = new Map(known.map((who) => [who.id, who]));
    return combatantsOf(fight).map(
      ({ id, name = id, kind = "monster", conditions: conditions2 = [], secret, turns, seat }) => {
        const who = byId.get(id) ?? { id, name, kind, conditions: conditions2, bloodied: false, can_act: true };
        return present({ ...who, secret, turns, seat });
      }
    );
  }
  function described2(creatures, fight, dice3) {
    const { declarations, events } = fight.request;
    const declared = new Map(declarations.map(({ combatant, ...declaration }) => [combatant, declaration]));
    const acts = fight.called ? [...declarations, ...events].flatMap((entry) => "actions" in entry ? entry : []) : [];
    const actions = groupedBy(acts, ({ combatant }) => combatant);
    const typed = groupedBy(typedDice(fight), ({ owner }) => owner);
    const rollable = groupedBy(
      dice3.filter(
        ({ name, source }) => !fight.called && source !== "average" && !/^recharge|\.reroll/.test(name)
      ),
      ({ owner }) => owner
    );
    const combatants = new Map(combatantsOf(fight).map((each) => [each.id, each]));
    const diceOf = ({ id, kind }) => {
      const { group = id, side = kind === "player" ? "party" : "monsters" } = combatants.get(id) ?? {};
      return [.../* @__PURE__ */ new Set([id, group, side])].flatMap((owner) => rollable.get(owner) ?? []).map(({ owner, name, sides }) => ({
        owner,
        name,
        sides,
        face: typed.get(owner)?.find((die2) => die2.name === name)?.face ?? null
      }));
    };
    return creatures.map((who) => ({
      ...who,
      repeat: repeatOf(fight, who),
      declaration: declared.get(who.id),
      actions: actions.get(who.id)?.flatMap((entry) => entry.actions ?? []),
      asked: askedOf(fight, who.id),
      dice: diceOf(who)
    }));
  }

  // ../js/session/viewer.js
  var _sight;
  var Viewer = class {
    /**
     * @param {View} view
     * @param {Seat} [seat] Absent for the GM.
     */
    constructor(view, seat) {
      __privateAdd(this, _sight);
      this.view = view;
      __privateSet(this, _sight, new Sight(view, seat));
    }
    /** @returns {Offer[]} */
    roundOffers() {
      return roundOffers(__privateGet(this, _sight)).map(drawable);
    }
    /**
     * @param {string[]} steps The ids of one step, or of a band's.
     * @returns {Offer[]}
     */
    stepOffers(steps) {
      return stepOffers(__privateGet(this, _sight), steps).map(drawable);
    }
    /**
     * @param {string[]} ids One creature, or several at once.
     * @returns {Offer[]}
     */
    creatureOffers(ids) {
      return creatureOffers(__privateGet(this, _sight), ids).map(drawable);
    }
    /** @returns {Prompt[]} What awaits this person's answer. */
    prompts() {
      return prompts(__privateGet(this, _sight)).map((prompt) => ({ ...prompt, offers: prompt.offers.map(drawable) }));
    }
    /**
     * The offers about the same prompt, steps or creatures as a command, or else the round's.
     * @param {Command} command
     * @returns {Offer[]}
     */
    offersBeside(command2) {
      return offersBeside(__privateGet(this, _sight), command2).map(drawable);
    }
    /** @param {string[]} ids */
    menu(ids) {
      return __privateGet(this, _sight).menu(ids);
    }
    /** The ids of those who can act and have not declared. */
    awaited() {
      return __privateGet(this, _sight).awaited().map(({ id }) => id);
    }
  };
  _sight = new WeakMap();

  // ../js/session/front-end.js
  var ONWARD = ["next", "nextOne", "nextRound"];
  var WHAT_WAS_TYPED = /^\/(declarations|events\/\d+\/(actions|into))\//;
  var NO_REASON = "That is not possible now. Ask the GM.";
  var _settings2, _known, _loading, _viewed, _pressed, _passedAt, _FrontEnd_instances, wasJustPassed_fn, view_fn;
  var FrontEnd = class extends FightStore {
    /** @param {Settings & Partial<StoreSettings> & Pick<StoreSettings, "saved">} settings */
    constructor(settings2) {
      const client = (
        /** @type {Client} */
        settings2.client
      );
      super({
        send: (request) => client.round(request),
        describe: (ruleset2) => client.ruleset(ruleset2),
        ...settings2,
        ask: { view: "both", ...settings2.ask }
      });
      __privateAdd(this, _FrontEnd_instances);
      __privateAdd(this, _settings2);
      /** @type {{menus?: Api.Menus, creatures?: Api.Creature[]}} */
      __privateAdd(this, _known, {});
      /** @type {{key: string, loaded: Promise<void>} | undefined} */
      __privateAdd(this, _loading);
      /** @type {{from: unknown[], view: View} | undefined} */
      __privateAdd(this, _viewed);
      /** @type {Command[]} The presses that have not finished. */
      __privateAdd(this, _pressed, []);
      /** When a player last passed a step. */
      __privateAdd(this, _passedAt, -Infinity);
      __privateSet(this, _settings2, { sheetsDo: [], monstersRepeat: true, grace: 1e3, roll, ...settings2, client });
    }
    /** @param {Seat} [seat] Absent for the GM. */
    viewer(seat) {
      return new Viewer(__privateMethod(this, _FrontEnd_instances, view_fn).call(this, this.history, seat), seat);
    }
    /** What every player may know, as JSON for `new Viewer(view, seat)` somewhere else. */
    playersView() {
      return __privateMethod(this, _FrontEnd_instances, view_fn).call(this, this.history, { ids: [] });
    }
    /**
     * Does what an offer stands for, if it is still offered to that seat when its turn in the queue comes.
     * @param {Command} command
     * @param {Pressing} [how]
     * @returns {Promise<boolean>} False if it had been done already, or changed nothing.
     */
    async press(command2, { defer, again, before = [], after = [], ...how } = {}) {
      const isPlayers2 = how.seat !== void 0 && !how.seat.assists;
      if (!isPlayers2 && ONWARD.includes(command2?.offer) && __privateMethod(this, _FrontEnd_instances, wasJustPassed_fn).call(this)) return false;
      const isFurther = again && __privateGet(this, _pressed).some((each) => each?.offer === command2.offer);
      const press2 = {
        ...how,
        type: (
          /** @type {const} */
          "press"
        ),
        command: isFurther ? without(command2, ["key"]) : command2
      };
      const passes = this.state.fight.request.events.filter(isPass).length;
      __privateGet(this, _pressed).push(command2);
      try {
        const done2 = await this.run([...before, press2, ...after], { defer });
        if (done2 && isPlayers2 && this.state.fight.request.events.filter(isPass).length > passes)
          __privateSet(this, _passedAt, Date.now());
        return done2;
      } finally {
        __privateGet(this, _pressed).splice(__privateGet(this, _pressed).indexOf(command2), 1);
      }
    }
    /**
     * Why something failed, in words that this seat may read.
     * @param {unknown} error
     * @param {Seat} [seat]
     */
    explain(error, seat) {
      const { creatures } = __privateMethod(this, _FrontEnd_instances, view_fn).call(this, this.history, seat);
      if (error instanceof CommandError) return error.message;
      if (!isRefusal(error)) return seat ? NO_REASON : error instanceof Error ? error.message : String(error);
      if (!seat) return faultsText(error.errors, creatures);
      const hasSecrets = combatantsOf(this.state.fight).some(({ secret }) => secret?.length);
      const told = error.errors.filter(
        ({ combatant, pointer }) => (combatant == null || seat.ids.includes(combatant)) && (!hasSecrets || WHAT_WAS_TYPED.test(pointer))
      );
      return faultsText(told, creatures) || NO_REASON;
    }
    /** Fetches the menus if they may have changed, and then tells the subscribers. */
    loadMenus() {
      const request = this.request();
      if (!request) return Promise.resolve();
      const key = JSON.stringify(whatMenusRead(this.history));
      if (__privateGet(this, _loading)?.key === key) return __privateGet(this, _loading).loaded;
      const loaded = __privateGet(this, _settings2).client.menus(request).then(
        (menus) => {
          if (__privateGet(this, _loading)?.loaded === loaded) this.assume({ menus });
        },
        (error) => {
          if (__privateGet(this, _loading)?.loaded === loaded) __privateSet(this, _loading, void 0);
          throw error;
        }
      );
      __privateSet(this, _loading, { key, loaded });
      return loaded;
    }
    /**
     * Takes menus that came another way, and creatures that stand in until the service has answered.
     * @param {{menus?: Api.Menus, creatures?: Api.Creature[]}} known
     */
    assume(known) {
      const before = __privateGet(this, _known);
      __privateSet(this, _known, { ...before, ...known });
      if (before.menus !== __privateGet(this, _known).menus || before.creatures !== __privateGet(this, _known).creatures) this.publish();
    }
    /**
     * @param {string[]} ids
     * @param {Seat} [seat]
     */
    async menu(ids, seat) {
      await this.loadMenus();
      return this.viewer(seat).menu(ids);
    }
    /**
     * A creature's chances with each of several declarations. A seat's are against the monsters alone.
     * @param {string} id
     * @param {Api.Action[][]} alternatives
     * @param {{seat?: Seat, inspiration?: number, rolls?: Api.RoundRequest["rolls"]}} [how] `rolls` are the dice
     *   that count as known. Default: those that were typed in or announced.
     */
    async odds(id, alternatives, { seat, inspiration, rolls } = {}) {
      const { request: whole, ruleset: ruleset2, fight, answer } = this.history.now;
      const sight = new Sight(__privateMethod(this, _FrontEnd_instances, view_fn).call(this, this.history, seat), seat);
      if (!whole || !ruleset2 || ruleset2.no_odds || !sight.speaksFor(id))
        return alternatives.map(() => void 0);
      let request = whole;
      if (seat) {
        const declarations = whole.declarations.filter(
          ({ combatant }) => sight.creature(combatant)?.kind !== "player"
        );
        request = { ...whole, declarations, view: "players" };
      }
      if (inspiration) request = withDeclaration(request, id, { actions: [], inspiration });
      const shown2 = !rolls && sight.view.announced ? (await this.playersAnswer())?.dice ?? [] : [];
      const typed = seat ? [] : answer?.dice.filter(({ source }) => source === "supplied") ?? [];
      const own2 = [id, combatantsOf(fight).find((each) => each.id === id)?.group];
      const known = rolls ?? rollsOf([...shown2, ...typed].filter(({ owner }) => !own2.includes(owner)));
      const { client } = __privateGet(this, _settings2);
      return oddsOf(alternatives, {
        send: (asked) => client.odds(asked),
        request: { ...request, rolls: known },
        ruleset: ruleset2,
        id
      });
    }
    /**
     * @override
     * @protected
     * @param {Press} press
     * @param {History} history
     * @returns {Run | undefined}
     */
    planned({ command: command2, values, seat, draft, sheets }, history2) {
      const sight = new Sight(__privateMethod(this, _FrontEnd_instances, view_fn).call(this, history2, seat), seat);
      const offer = offerNamed(sight, command2);
      if (!offer) return void 0;
      const read2 = readValues(offer.fields, values ?? {}, ({ ids = [] }, text2) => {
        const menu = sight.menu(ids);
        return actionsCalled([...allChoices(menu), ...menu.off_turn], text2);
      });
      const commands = offer.commands(read2, { ...__privateGet(this, _settings2), sheets });
      return {
        commands: commands.map((each) => present({ ...each, draft })),
        label: offer.deed,
        lasting: Boolean(seat && offer.lasting)
      };
    }
  };
  _settings2 = new WeakMap();
  _known = new WeakMap();
  _loading = new WeakMap();
  _viewed = new WeakMap();
  _pressed = new WeakMap();
  _passedAt = new WeakMap();
  _FrontEnd_instances = new WeakSet();
  /** A click that comes just after a player's Done was aimed at the same step. It is used up on that one. */
  wasJustPassed_fn = function() {
    if (Date.now() - __privateGet(this, _passedAt) >= __privateGet(this, _settings2).grace) return false;
    __privateSet(this, _passedAt, -Infinity);
    this.tell("A player had just finished that step, so your click passed nothing more.");
    return true;
  };
  /**
   * @param {History} history
   * @param {Seat} [seat]
   */
  view_fn = function({ now: now2 }, seat) {
    const { undo: undo2, redo: redo2, canGoBack } = this.state;
    const canReopen = now2.fight.called && isUntouched(now2.fight) && !__privateGet(this, _settings2).callIsFinal;
    const control = { undo: undo2, redo: redo2, canGoBack, canReopen, hasErrors: Boolean(now2.errors?.length) };
    const from = [now2, __privateGet(this, _known)];
    if (!__privateGet(this, _viewed)?.from.every((part, index) => part === from[index]) || !isSame(control, __privateGet(this, _viewed).view.control))
      __privateSet(this, _viewed, {
        from,
        view: gmsView(now2, { ...__privateGet(this, _known), sheetsDo: __privateGet(this, _settings2).sheetsDo, control })
      });
    return seat ? playersView(__privateGet(this, _viewed).view, now2.answer?.players, seat.ids) : __privateGet(this, _viewed).view;
  };
  function whatMenusRead({ now: { fight, answer } }) {
    const { round, ruleset: ruleset2, srd, combatants, events } = fight.request;
    const edits = events.filter(({ type }) => type === "edit");
    const states = answer?.creatures?.map(({ uses: uses2, reaction, form }) => [uses2, reaction, form]);
    const unsaid = fight.called ? answer?.order.flatMap(({ id, allows }) => allows?.which?.length ? [id, allows.which] : []) : [];
    return [round, ruleset2, optionsOf(fight), srd, combatants, edits, states, unsaid];
  }
  function roll(sides) {
    return 1 + Math.floor(Math.random() * sides);
  }

  // compression.js
  var SHORTEST = 4;
  var LONGEST = SHORTEST + 127;
  var FARTHEST = 65535;
  var MOST_TRIES = 16;
  function compress(text2, known) {
    const all = known + text2;
    const places = /* @__PURE__ */ new Map();
    const bytes = [];
    for (let at = 0, next3 = known.length; at < all.length; at++) {
      const start2 = all.slice(at, at + SHORTEST);
      const earlier = places.get(start2) ?? [];
      if (at === next3) {
        const { length, back: back3 } = longestRepeat(all, at, earlier);
        bytes.push(...length ? [128 + length - SHORTEST, back3 >> 8, back3 & 255] : [all.charCodeAt(at)]);
        next3 += length || 1;
      }
      if (earlier.push(at) > MOST_TRIES) earlier.shift();
      places.set(start2, earlier);
    }
    return bytes;
  }
  function expand(bytes, known) {
    const all = [...known];
    for (let at = 0; at < bytes.length; at++) {
      if (bytes[at] < 128) {
        all.push(String.fromCharCode(bytes[at]));
        continue;
      }
      const length = bytes[at] - 128 + SHORTEST;
      const back3 = bytes[++at] << 8 | bytes[++at];
      for (let count = 0; count < length; count++) all.push(all[all.length - back3]);
    }
    return all.slice(known.length).join("");
  }
  function longestRepeat(all, at, earlier) {
    let best = { length: 0, back: 0 };
    for (const from of earlier) {
      if (at - from > FARTHEST) continue;
      let length = SHORTEST;
      while (length < LONGEST && all[from + length] === all[at + length]) length++;
      if (length > best.length) best = { length, back: at - from };
    }
    return best;
  }

  // frames.js
  var PROTOCOL = 3;
  var MISMATCH = "The Mod script and the relay are from different releases of Roundcall. Install both again, and reload the game.";
  var FRAME_SIZE = 4e3;
  var SMALL_FRAME_SIZE = 900;
  var ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
  var FRAME = /ROUNDCALL2:([a-z0-9]{8,40}):([a-f0-9]{1,8}):(\d{1,3}):(\d{1,3}):([\w-]{1,4000}):END/g;
  var MOST_FRAMES = 999;
  var MOST_REMEMBERED = 100;
  function toFrames(nonce, value, { size = FRAME_SIZE, known = null } = {}) {
    const whole = regroup(compress(ascii(value), ascii(known)), 8, 6).map((digit) => ALPHABET[digit]).join("");
    const count = Math.ceil(whole.length / size);
    if (count > MOST_FRAMES) throw new RangeError("That is too much to send through Roll20's chat.");
    const sum = checksum(whole);
    return Array.from({ length: count }, (_, index) => {
      const payload = whole.slice(index * size, (index + 1) * size);
      return `ROUNDCALL2:${nonce}:${sum}:${index + 1}:${count}:${payload}:END`;
    });
  }
  function framesIn(text2) {
    return [...text2.matchAll(FRAME)].map(([, nonce, sum, number, count, payload]) => ({
      nonce,
      sum,
      number: +number,
      count: +count,
      payload
    })).filter(({ number, count }) => number >= 1 && number <= count);
  }
  var Inbox = class {
    constructor() {
      /** @type {Map<string, Map<number, string> | "delivered">} */
      __publicField(this, "messages", /* @__PURE__ */ new Map());
    }
    /**
     * @param {Frame} frame
     * @param {unknown} [known] As given to `toFrames`.
     * @returns {{value: any} | "damaged" | undefined} The value only once: with its last missing frame.
     */
    add({ nonce, sum, number, count, payload }, known = null) {
      const key = `${nonce}:${sum}:${count}`;
      const parts = this.messages.get(key) ?? /* @__PURE__ */ new Map();
      if (parts === "delivered") return void 0;
      this.messages.set(key, parts.set(number, payload));
      if (this.messages.size > MOST_REMEMBERED) this.messages.delete([...this.messages.keys()][0]);
      if (parts.size < count) return void 0;
      const whole = Array.from({ length: count }, (_, index) => parts.get(index + 1)).join("");
      this.messages.delete(key);
      if (checksum(whole) !== sum) return "damaged";
      const digits = Array.from(whole, (digit) => ALPHABET.indexOf(digit));
      const bytes = regroup(digits, 6, 8).slice(0, Math.floor(digits.length * 6 / 8));
      try {
        const value = JSON.parse(expand(bytes, ascii(known)));
        this.messages.set(key, "delivered");
        return { value };
      } catch {
        return "damaged";
      }
    }
  };
  function ascii(value) {
    return JSON.stringify(value).replace(
      /[^ -~]/g,
      (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`
    );
  }
  function regroup(groups, from, to) {
    const regrouped = [];
    let bits = 0;
    let held = 0;
    for (const group of groups) {
      bits = bits << from | group;
      for (held += from; held >= to; held -= to) regrouped.push(bits >> held - to & (1 << to) - 1);
    }
    if (held) regrouped.push(bits << to - held & (1 << to) - 1);
    return regrouped;
  }
  function checksum(text2) {
    let hash = 2166136261;
    for (const letter of text2) hash = Math.imul(hash ^ letter.charCodeAt(0), 16777619);
    return (hash >>> 0).toString(16);
  }

  // mod/parsing.js
  var LONGEST_NAME = 80;
  var LETTERS = "a-zA-Z0-9\\u00c0-\\u00d6\\u00d8-\\u00f6\\u00f8-\\u1fff\\u3040-\\ud7ff\\uf900-\\ufdff\\ufe70-\\ufefc";
  var WORD = new RegExp(`[${LETTERS}]+`, "g");
  var UNPRINTABLE = /(?:[^!-~\u00a1-\ud7ff\ue000-\u{10ffff}]|[\s\u202a-\u202e\u2066-\u2069])+/gu;
  function tidy(value, longest = LONGEST_NAME) {
    const line2 = String(value ?? "").replace(UNPRINTABLE, " ");
    return Array.from(line2.trim()).slice(0, longest).join("").trim();
  }
  function wordsOf(name) {
    return name.toLowerCase().match(WORD) ?? [];
  }
  function slug(name) {
    return wordsOf(name).join("-");
  }
  function numberIn(value) {
    const number = numberFrom(String(value ?? ""));
    return typeof number === "number" ? number : null;
  }
  function unnumbered(name) {
    return name.replace(/[\s#_(-]*\d+\)?$|\s\(?[A-Z]\)?$/, "") || name;
  }

  // mod/state.js
  var VERSION2 = 3;
  var NO_ANSWER = "The service has not answered yet. The GM can type !roundcall retry.";
  function isFromNewerRelease() {
    return state.Roundcall?.version > VERSION2;
  }
  function saved() {
    if (isFromNewerRelease())
      refuse("A newer Roundcall script saved this game's data. Install that one: nothing is lost.");
    state.Roundcall ?? (state.Roundcall = {
      version: VERSION2,
      bar: 1,
      dropAtZero: true,
      tellNames: false,
      markers: {},
      edition: null,
      ruleset: null,
      house: null,
      options: {},
      characters: {},
      catalogue: null,
      lookup: null,
      byHand: false,
      stamp: 0,
      encounter: null
    });
    return state.Roundcall;
  }
  function theCatalogue() {
    return saved().catalogue ?? refuse(NO_ANSWER);
  }
  function chosenRuleset() {
    return saved().ruleset ?? refuse(NO_ANSWER);
  }
  function chosenOptions() {
    return saved().options[rulesetKey(chosenRuleset())] ?? {};
  }
  function theEdition() {
    const { encounter, edition } = saved();
    return encounter?.edition ?? edition ?? "2014";
  }
  function theEncounter() {
    return saved().encounter ?? refuse("No fight is on. The GM selects tokens and types !roundcall start.");
  }
  function participantWith(id) {
    return saved().encounter?.participants.find((participant) => participant.id === id);
  }
  function refuse(message) {
    throw new CommandError(message);
  }

  // mod/markup.js
  var BUTTON = "display:inline-block;margin:2px 3px 2px 0;padding:2px 7px;border-radius:4px;text-decoration:none";
  var PLAIN = `${BUTTON};border:1px solid #b9ab94;background:#fff;color:#2b2118`;
  var STRONG = `${BUTTON};border:1px solid #7a2518;background:#7a2518;color:#fff;font-weight:bold`;
  var CARD = "border:1px solid #b9ab94;border-radius:4px;background:#faf6ee;color:#2b2118;word-wrap:break-word";
  var TITLE = "padding:4px 7px;background:#3b2f27;color:#fff;font-weight:bold";
  var ROW = "padding:4px 7px;border-top:1px solid #e4dccb";
  var NOT_FOR_COMMANDS = new RegExp(`[^${LETTERS}_+=.-]`, "g");
  var NOT_FOR_QUERIES = new RegExp(`[^${LETTERS}+\xD7\u2019./\u2013\u2212-]+`, "g");
  var LONGEST_MESSAGE = 8e3;
  function text(value) {
    return String(value).replace(/\s+/g, " ").replace(/[<>&"'@{|}[\]*%?()`#:$\\]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  }
  function bold(value) {
    return `<b>${text(value)}</b>`;
  }
  function aside(value) {
    return value ? `<div style="font-size:11px;line-height:14px;color:#645748">${text(value)}</div>` : "";
  }
  function line(...html) {
    return `<div>${html.join("")}</div>`;
  }
  function button(label, ...words) {
    return anchor(PLAIN, label, command(words));
  }
  function mainButton(label, ...words) {
    return anchor(STRONG, label, command(words));
  }
  function link(label, address) {
    return anchor(
      STRONG,
      label,
      address.replace(/[^\w:/.#-]/g, (mark) => `&#${mark.charCodeAt(0)};`)
    );
  }
  function thisRound() {
    return `--at=${saved().stamp}`;
  }
  function askFor(label, value) {
    return { query: `?{${inQuery(label)}${value == null ? "" : `|${inQuery(String(value))}`}}` };
  }
  function pickFrom(label, choices) {
    if (choices.length === 1) return String(choices[0].value);
    const listed = choices.map((choice) => `${inQuery(choice.label)},${inCommand(choice.value)}`);
    return { query: `?{${inQuery(label)}|${listed.join("|")}}` };
  }
  function card(title, html) {
    const pages = [""];
    for (const row of html.filter(Boolean)) {
      const last = pages[pages.length - 1];
      if (last && last.length + row.length > LONGEST_MESSAGE) pages.push("");
      pages[pages.length - 1] += `<div style="${ROW}">${row}</div>`;
    }
    const heading = title ? `<div style="${TITLE}">${text(title)}</div>` : "";
    return pages.map((page, index) => `<div style="${CARD}">${index ? "" : heading}${page}</div>`);
  }
  function messageCard(message, ...html) {
    return card("", [text(message) + line(...html)]);
  }
  function anchor(style, label, href) {
    return `<a href="${href}" style="${style}">${text(label)}</a>`;
  }
  function command(words) {
    return [
      "!roundcall",
      ...words.map((word) => typeof word === "object" ? word.query : inCommand(word))
    ].join(" ");
  }
  function inCommand(word) {
    return String(word).replace(NOT_FOR_COMMANDS, "");
  }
  function inQuery(label) {
    return label.replace(NOT_FOR_QUERIES, " ").trim() || "-";
  }

  // mod/chat.js
  var SPEAKER = "Roundcall";
  var unsent = [];
  function announce2(messages) {
    say("", true, messages);
  }
  function mention(messages) {
    say("", false, messages);
  }
  function tellGM(messages, { alone = false } = {}) {
    say("/w gm ", false, messages, alone);
  }
  function tell(player, messages) {
    if (player === void 0 || playerIsGM(player)) return tellGM(messages);
    const name = getObj("player", player)?.get("_displayname");
    if (!name) return;
    if (/["<>\r\n]|\[\[|[@%?&]\{/.test(name)) {
      return tellGM(messageCard(`Roll20 cannot whisper to ${name}. Ask them to use a plainer display name.`));
    }
    say(`/w "${name}" `, false, messages);
  }
  function say(prefix, archived, messages, alone = false) {
    for (const html of messages) {
      if (!unsent.length) setTimeout(flush, 0);
      const last = unsent.filter((each) => !prefix || !each.prefix || each.prefix === prefix).pop();
      const joins = last?.prefix === prefix && last.archived === archived && !alone && !last.alone;
      if (joins && last.html.length + html.length <= LONGEST_MESSAGE) last.html += html;
      else unsent.push({ prefix, archived, alone, html });
    }
  }
  function flush() {
    const messages = unsent;
    unsent = [];
    try {
      for (const { prefix, archived, html } of messages) {
        sendChat(SPEAKER, prefix + html, null, { noarchive: !archived });
      }
    } catch (error) {
      log(`Roundcall could not write to chat: ${error}`);
    }
  }

  // mod/error-guard.js
  function guarded(handler, player) {
    return (...values) => {
      try {
        Promise.resolve(handler(...values)).catch((error) => report(error, player));
      } catch (error) {
        report(error, player);
      }
    };
  }
  function later(handler, milliseconds = 0) {
    return (...values) => void setTimeout(() => guarded(handler)(...values), milliseconds);
  }
  function report(error, player) {
    if (error instanceof RoundcallError) return tell(player, messageCard(error.message));
    log(`Roundcall: ${error?.stack ?? error}`);
    tellGM(messageCard(`Roundcall hit an error: ${error?.message ?? error}. The Mod console has the details.`));
  }

  // address.js
  var ADDRESS = "http://127.0.0.1:8000/";

  // mod/relay-calls.js
  var PAGE = `${ADDRESS}clients/roll20/`;
  var PATIENCE = 8e3;
  var LONGEST_LINK = 8e3;
  var SILENT = "The relay userscript has not answered. Install it, or carry this by hand. After an update, install both again.";
  var inbox = new Inbox();
  var waiting = [];
  function randomText() {
    return Array.from({ length: 20 }, () => (randomInteger(36) - 1).toString(36)).join("");
  }
  function callService(purpose, title, call3) {
    return new Promise((resolve, reject) => {
      const { byHand, encounter } = saved();
      const told = !byHand && Boolean(waitingFor(purpose)?.told);
      const small = Boolean(encounter?.smallFrames);
      const progress = { nonce: randomText(), tries: 0, small, failed: false, told };
      const pending = { purpose, title, call: copy(call3), ...progress, resolve, reject };
      send(pending);
      hangUp(purpose);
      waiting.push(pending);
    });
  }
  function waitingCalls() {
    return waiting;
  }
  function waitingFor(purpose) {
    return waiting.find((each) => each.purpose === purpose);
  }
  function hangUp(purpose) {
    waiting = waiting.filter((each) => each.purpose !== purpose);
  }
  function hangUpOnFight() {
    waiting = waiting.filter(({ call: call3 }) => call3.kind === "round");
  }
  function cancelCalls() {
    for (const { call: call3, reject } of waiting.splice(0)) {
      if (call3.kind === "round") reject(new RoundcallError("The GM cancelled the request."));
    }
  }
  function retryCalls() {
    for (const pending of waiting) send(Object.assign(pending, { told: false }));
  }
  function receiveFrame(frame, byHand) {
    const pending = waiting.find(({ nonce }) => nonce === frame.nonce);
    if (!pending) return false;
    const whole = inbox.add({ ...frame, nonce: `${pending.nonce}-${pending.tries}` }, pending.call);
    if (whole === "damaged") fail(pending, "The answer was damaged on its way.");
    else if (whole?.value?.protocol === PROTOCOL) settle(pending, whole.value, byHand);
    else if (whole) fail(pending, MISMATCH, link("Install both", PAGE));
    return true;
  }
  function receiveFragment(line2) {
    const pending = waiting.find(({ nonce, small }) => !small && line2.includes(nonce));
    if (!pending) return false;
    const { encounter } = saved();
    if (encounter) encounter.smallFrames = true;
    send(Object.assign(pending, { small: true }));
    return true;
  }
  function byChecksum(parts) {
    return new Map(parts.filter(Boolean).map((part) => [checksum(JSON.stringify(part)), part]));
  }
  function showCode(pending) {
    const box = "max-height:60px;overflow:auto;word-break:break-all;font-size:9px";
    const rows2 = framesOf(pending).map((frame) => `<div style="${box}">${frame}</div>`);
    tellGM(card("Copy all of this into the page", [...rows2, link("Open the empty page", `${PAGE}#by-hand`)]));
  }
  function send(pending) {
    const tries = ++pending.tries;
    pending.failed = false;
    for (const frame of framesOf(pending))
      tellGM([`<div style="display:none">${frame}</div>`], { alone: pending.small });
    if (saved().byHand) return offerPage(pending, "");
    const whenSilent = () => {
      if (!waiting.includes(pending) || pending.tries !== tries || pending.failed) return;
      if (!pending.small) send(Object.assign(pending, { small: true }));
      fail(pending, SILENT, link("Install", PAGE));
    };
    later(whenSilent, PATIENCE)();
  }
  function settle(pending, outcome, byHand) {
    const { failure } = outcome;
    if (failure && !failure.errors && pending.call.kind !== "round")
      return fail(pending, `${failure.message} Nothing has changed.`);
    if (!failure && !isAnswerTo(pending.call, outcome.answer))
      return fail(pending, "The answer does not fit the request.");
    hangUp(pending.purpose);
    saved().byHand = byHand;
    if (!failure) return pending.resolve(outcome.answer);
    const { message: detail3, errors } = failure;
    const problem = errors && { type: "about:blank", title: "Refused", status: 422, detail: detail3, errors };
    pending.reject(problem ? new ProblemError(problem) : new RoundcallError(detail3));
  }
  function isAnswerTo(call3, answer) {
    if (call3.kind === "lookup") return Boolean(answer?.catalogue) && Array.isArray(answer.monsters);
    if (call3.kind === "round") return Array.isArray(answer?.order);
    const tokens = call3.request.combatants.map(({ id }) => id);
    return [answer?.round?.order, answer?.round?.players?.order].every(
      (order) => Array.isArray(order) && order.every((step) => tokens.includes(step?.combatant))
    );
  }
  function fail(pending, why, html) {
    if (!pending.told) offerPage(pending, why, html);
    pending.failed = pending.told = true;
  }
  function offerPage(pending, why, html = "") {
    const address = `${PAGE}#${framesOf(pending).join("")}`;
    const page = address.length > LONGEST_LINK ? "" : link("Open the page", address);
    const others = [
      button("Retry", "retry"),
      button("Show the code", "code", pending.nonce),
      button("Cancel", "cancel")
    ];
    const how = aside("The page gives an answer to paste into chat.");
    tellGM(card(pending.title, [text(why) + line(html, page, how, ...others)]));
  }
  function framesOf({ nonce, tries, small, call: call3 }) {
    return toFrames(
      nonce,
      { protocol: PROTOCOL, tries, small, call: call3 },
      { size: small ? SMALL_FRAME_SIZE : FRAME_SIZE }
    );
  }

  // mod/fields.js
  var LONGEST_TEXT2 = 200;
  var YES_OR_NO = [
    { value: "yes", label: "Yes" },
    { value: "no", label: "No" }
  ];
  function choiceField(label, options3) {
    const labelled = options3.map(
      (each) => typeof each === "object" ? each : { value: each, label: `${each}` }
    );
    return { label, type: "choice", options: labelled };
  }
  var numberField = (label, min, max) => ({ label, type: "number", min, max });
  var textField = (label) => ({ label, type: "text" });
  var switchField = (label) => ({ label, type: "switch" });
  function queryFor({ label, type, options: options3, min, max, hint, value, required }) {
    if (type === "switch")
      return pickFrom(label, value || required === void 0 ? YES_OR_NO : YES_OR_NO.slice().reverse());
    if (!options3) {
      const range = max === void 0 ? void 0 : `from ${min} to ${max}`;
      return askFor([label, hint ?? range].filter(Boolean).join(" - "), value);
    }
    const listed = required === false ? [{ value: "", label: "None" }, ...options3] : options3;
    const chosen3 = listed.filter((option2) => option2.value === value);
    return pickFrom(label, [.../* @__PURE__ */ new Set([...chosen3, ...listed])]);
  }
  function valueButton(field, value, ...words) {
    const label = value == null ? `${field.label}\u2026` : `${field.label}: ${shown(field, value)}`;
    return button(label, ...words, queryFor(field));
  }
  function read(field, typed) {
    const given = tidy(typed, LONGEST_TEXT2);
    const { label, options: options3 } = field;
    if (!given || !options3) return readValue({ name: "", ...field }, given);
    const chosen3 = options3.find(({ value }) => inCommand(value) === given) ?? options3.find((option2) => [String(option2.value), option2.label].map(slug).includes(slug(given)));
    return chosen3 ? chosen3.value : refuse(`${label} is one of: ${options3.map((each) => each.label).join(", ")}.`);
  }
  function readRequired(field, typed) {
    return read(field, typed) ?? refuse(`${field.label} is missing.`);
  }
  function shown({ type, options: options3 }, value) {
    if (type === "switch") return value ? "Yes" : "No";
    return options3?.find((option2) => option2.value === value)?.label ?? String(value);
  }

  // mod/stats.js
  var [LOWEST_SCORE, HIGHEST_SCORE] = [-20, 99];
  var SIZES = ["tiny", "small", "medium", "large", "huge", "gargantuan"];
  var STATS = {
    name: textField("Name"),
    kind: choiceField("Kind", ["player", "monster"]),
    monster: textField("SRD monster"),
    secret: choiceField("Secret", ["nothing", "details", "actions", "initiative", "both", "all"]),
    group: textField("Group"),
    side: textField("Side"),
    size: choiceField("Size", SIZES),
    ...Object.fromEntries(
      Object.keys(ABILITIES).map((name) => [name, { ...numberField(titled(name), 1, 50), sets: "abilities" }])
    ),
    con_save: { ...numberField("Con save", -20, 50), sets: "saves" },
    initiative_bonus: numberField("Initiative bonus", -20, 50),
    initiative: numberField("Rolled initiative", LOWEST_SCORE, HIGHEST_SCORE),
    roll: { ...choiceField("Roll", ["normal", "advantage", "disadvantage"]), sets: "modifiers" },
    modifier: { ...numberField("Modifier", -20, 20), sets: "modifiers" },
    alert: { ...switchField("Alert"), sets: "feats" },
    spellcasting_ability: choiceField("Casts with", Object.keys(ABILITIES)),
    reach_bonus: numberField("Extra reach", 0, 100),
    morale: numberField("Morale", 2, 12),
    leader: switchField("Leader"),
    exhaustion: numberField("Exhaustion", 0, 6),
    acts_with: textField("Rider or summoner"),
    tags: { ...textField("Tags"), sets: "tags" }
  };
  function isScore(number) {
    return number >= LOWEST_SCORE && number <= HIGHEST_SCORE;
  }
  var SECRETS2 = {
    details: ["details"],
    actions: ["actions"],
    initiative: ["initiative"],
    both: ["actions", "initiative"],
    all: ["all"]
  };
  function statsOf(participant) {
    return { ...participant.sheet.stats, ...participant.overrides };
  }
  function nameOf(participant) {
    return statsOf(participant).name;
  }
  function isPlayer(participant) {
    return statsOf(participant).kind === "player";
  }
  function secretOf(participant) {
    return participant.hidden ? SECRETS2.all : SECRETS2[statsOf(participant).secret];
  }
  function isUnseen(participant) {
    return secretOf(participant) === SECRETS2.all;
  }
  function isUnnamed({ nameHidden, overrides }) {
    return nameHidden && !saved().tellNames && !overrides.name;
  }
  function secrecyOf(participant) {
    return [nameOf(participant), secretOf(participant), isUnnamed(participant)].join("|");
  }
  function fieldsFrom(participant) {
    const stats = statsOf(participant);
    const { con_save, roll: roll2 = "normal", modifier, alert, tags } = stats;
    const picked = (names) => Object.fromEntries(names.map((name) => [name, stats[name] ?? null]));
    const modifiers = [
      roll2 !== "normal" && { source: `Initiative ${roll2}`, effect: roll2 },
      modifier && {
        source: "GM's modifier",
        effect: modifier > 0 ? "bonus" : "penalty",
        value: Math.abs(modifier),
        on_top: true
      }
    ].filter(Boolean);
    return {
      ...picked(Object.keys(STATS).filter((name) => !STATS[name].sets)),
      // An unchecked name waits for its lookup.
      monster: participant.sheet.stats.monster ?? null,
      secret: secretOf(participant) ?? null,
      abilities: present(picked(Object.keys(ABILITIES))),
      saves: con_save === void 0 ? null : { con: con_save },
      modifiers: modifiers.length ? modifiers : null,
      feats: alert ? ["alert"] : null,
      tags: tags?.match(/[^, ][^,]*/g) ?? null,
      at_zero: zeroRule(participant)
    };
  }
  function combatantFrom(participant) {
    const { id, vitals } = participant;
    const max = statsOf(participant).legendary_actions;
    const combatant = {
      id,
      ...fieldsFrom(participant),
      hp: hitPointsFrom(vitals),
      conditions: vitals.conditions,
      uses: max ? [{ name: "Legendary actions", max, refresh: "turn" }] : null
    };
    return (
      /** @type {Combatant} */
      copy(present(combatant))
    );
  }
  function hitPointsFrom({ hp, max }) {
    if (!max || hp === null) return void 0;
    return { current: Math.max(0, Math.min(hp, max)), max, temp: Math.max(0, hp - max) };
  }
  function zeroRule(participant) {
    if (!saved().dropAtZero || !hitPointsFrom(participant.vitals)) return "nothing";
    return isPlayer(participant) ? "unconscious" : participant.srd?.at_zero ?? "dead";
  }

  // mod/tokens.js
  var UNSEEN_LAYERS = ["gmlayer", "walls"];
  var MOST_HIT_POINTS = 9999;
  function tokenOf(id) {
    return getObj("graphic", id);
  }
  function characterOf(token) {
    const id = token.get("represents");
    return id ? getObj("character", id) : void 0;
  }
  function namesOf(token) {
    return [token, characterOf(token)].map((each) => tidy(each?.get("name"))).filter(Boolean);
  }
  function noteVisibility(participant) {
    const token = tokenOf(participant.id);
    if (!token) return;
    const name = tidy(token.get("name"));
    if (name) participant.sheet.stats.name = name;
    participant.hidden = UNSEEN_LAYERS.includes(token.get("layer"));
    const hasNameplate = name && token.get("showname") && token.get("showplayers_name");
    participant.nameHidden = !hasNameplate && !controllersOf(token).length;
  }
  function controllersOf(token) {
    if (!token) return [];
    const listed = [token, characterOf(token)].flatMap(
      (each) => String(each?.get("controlledby") ?? "").split(",")
    );
    const ids = listed.includes("all") ? findObjs({ _type: "player" }).map((player) => player.id) : listed;
    return [...new Set(ids)].filter((id) => id && getObj("player", id) && !playerIsGM(id));
  }
  function vitalsOf(token) {
    const { bar, markers } = saved();
    const [hp, max] = ["value", "max"].map((part) => numberIn(token.get(`bar${bar}_${part}`)));
    const marked = String(token.get("statusmarkers") ?? "").split(",").map((tag) => slug(tag.split(/::|@/)[0])).filter(Boolean).map((name) => entryOf(markers, name) ?? name);
    return { hp: bounded(hp, -MOST_HIT_POINTS), max: bounded(max, 0), conditions: [...new Set(marked)].sort() };
  }
  function hiddenTokensNear(ids) {
    const tokens = ids.flatMap((id) => tokenOf(id) ?? []);
    if (!tokens.length) return [];
    const distance = (other) => Math.min(
      ...tokens.map((token) => Math.hypot(...["left", "top"].map((at) => token.get(at) - other.get(at))))
    );
    return findObjs({
      _type: "graphic",
      _subtype: "token",
      _pageid: tokens[0].get("_pageid"),
      layer: "gmlayer"
    }).filter((token) => !ids.includes(token.id) && namesOf(token).length).sort((one, other) => distance(one) - distance(other));
  }
  function bounded(number, least) {
    return number === null ? null : Math.min(Math.max(Math.floor(number), least), MOST_HIT_POINTS);
  }
  function playersOf(participant) {
    return participant.hidden ? [] : controllersOf(tokenOf(participant.id));
  }

  // mod/fight-calls.js
  function hasOldSecrets(answer) {
    return !isSame(answer.secrecy, secrecyNow(Object.keys(answer.secrecy)));
  }
  async function askService(purpose, title, request, called = false) {
    const encounter = theEncounter();
    const ids = request.combatants.map(({ id }) => id);
    const secrecy = secrecyNow(ids);
    const combatants = request.combatants.map((combatant) => {
      const participant = participantWith(combatant.id);
      if (!participant) return combatant;
      const beganHidden = combatant.began_hidden ?? Boolean(combatant.secret?.includes("all"));
      const began_hidden = called && beganHidden !== isUnseen(participant) ? beganHidden : void 0;
      return present({ ...combatant, name: nameOf(participant), secret: secretOf(participant), began_hidden });
    });
    const wanted = purpose === "fight" ? encounter.menusWanted : 0;
    const listed = ids.flatMap((id) => participantWith(id) ?? []);
    const sheets = listed.filter((each) => (wanted || !isPlayer(each)) && Object.keys(each.sheet.lists).length);
    const { general, fields, own: own2 = [] } = encounter.menus ?? {};
    const known = byChecksum(wanted ? [general, fields, ...own2.map(({ menu }) => menu)] : []);
    const { round, menus } = await callService(purpose, title, {
      kind: "fight",
      request: { ...request, combatants },
      sheets: Object.fromEntries(sheets.map(({ id, sheet }) => [id, sheet.lists])),
      unnamed: listed.filter(isUnnamed).map(({ id }) => id),
      opening: purpose === "fight" && saved().byHand || void 0,
      menus: wanted ? { known: [...known.keys()] } : void 0
    });
    if (menus) {
      encounter.menus = { ...filledIn(menus, known), madeDuring: called ? request.round : void 0 };
      if (encounter.menusWanted === wanted) encounter.menusWanted = 0;
    }
    return { ...round, order: round.order.map(inOwnBand), secrecy };
  }
  function menusNow() {
    const { menus } = theEncounter();
    if (!menus) return void 0;
    const { general, fields, own: own2 } = menus;
    return {
      general,
      fields,
      menus: own2.map(({ combatants, menu }) => ({ ...menu, combatants })),
      warnings: []
    };
  }
  function inOwnBand(step) {
    const participant = step.band ? participantWith(step.combatant) : void 0;
    if (!participant) return step;
    const seen = [secretOf(participant), participant.hidden, playersOf(participant)];
    return { ...step, band: `${step.band} ${seen.join("|")}` };
  }
  function secrecyNow(ids) {
    const participants = ids.flatMap((id) => participantWith(id) ?? []);
    participants.forEach(noteVisibility);
    return Object.fromEntries(participants.map((each) => [each.id, secrecyOf(each)]));
  }
  function filledIn({ general, fields, own: own2 }, known) {
    const whole = (part) => typeof part === "string" ? known.get(part) : part;
    return {
      general: whole(general),
      fields: whole(fields),
      own: own2.map(({ combatants, menu }) => ({ combatants, menu: whole(menu) }))
    };
  }

  // mod/store.js
  var UNDOS_SAVED = 5;
  var SHEETS_DO = ["hp", "secrets", "mounts", "roster", "announcing", "forms"];
  var front;
  var proposal;
  var isRefreshOwed = false;
  var refused;
  var awaitingAnswer = [];
  var listeners = [];
  function onChange(listener) {
    listeners.push(guarded(listener));
  }
  function openStore({ queue = [], ...fight }) {
    const encounter = theEncounter();
    const opened = new FrontEnd({
      saved: fight,
      send: send2,
      describe,
      sheetsDo: SHEETS_DO,
      answersAhead: true,
      // `inviteNewcomers` gives monsters their declarations once the menus have come, which saves a call.
      monstersRepeat: false,
      // A button names its step, so a late click passes nothing.
      grace: 0,
      roll: (sides) => randomInteger(sides)
    });
    opened.assume({ menus: menusNow(), creatures: encounter.opening });
    let assumed = encounter.menus;
    let lastSaved = [];
    front = opened;
    encounter.fight = fight;
    opened.subscribe(() => {
      if (front !== opened) return;
      if (assumed !== encounter.menus) {
        assumed = encounter.menus;
        return opened.assume({ menus: menusNow() });
      }
      const kept = [opened.state.fight, opened.state.answer, opened.state.ruleset, proposal];
      if (kept.some((part, index) => part !== lastSaved[index]))
        encounter.fight = opened.save({ history: UNDOS_SAVED, answer: true });
      lastSaved = kept;
      for (const listener of listeners) listener();
    });
    return queue.find(({ defer }) => !defer)?.commands ?? [];
  }
  function closeStore() {
    front = proposal = void 0;
    awaitingAnswer = [];
    hangUpOnFight();
  }
  function isOpen2() {
    return front !== void 0;
  }
  function theFront() {
    theEncounter();
    return front ?? refuse("The fight is waiting for the service. The GM can type !roundcall retry.");
  }
  function now() {
    const { state: state2 } = theFront();
    return { ...state2, answer: (
      /** @type {StampedAnswer | undefined} */
      state2.answer
    ) };
  }
  function isCalled() {
    return isOpen2() && now().fight.called;
  }
  function unsentEvents() {
    const { fight, answer } = now();
    return fight.request.events.slice(answer && theFront().request()?.events.length);
  }
  function isAnswered() {
    const { fight, answer, behind } = now();
    return Boolean(answer) && !behind && theFront().request()?.events.length === fight.request.events.length;
  }
  function theOrder() {
    const { fight, answer } = now();
    if (!fight.called) refuse("This round has not been called yet.");
    return answer ?? refuse("The order is waiting for the service. The GM can type !roundcall retry.");
  }
  function insistDeclaring() {
    if (now().fight.called) refuse("This round has been called. Type !roundcall to see it.");
  }
  function theRules() {
    return isCalled() && now().ruleset || theCatalogue().ruleset;
  }
  function creatureWith(id) {
    return (now().answer?.creatures ?? theEncounter().opening)?.find((creature) => creature.id === id);
  }
  function assumeOpening(creatures) {
    theEncounter().opening = creatures;
    theFront().assume({ creatures });
  }
  function apply(commands, { undoable = false } = {}) {
    insistNoProposal();
    return theFront().run(commands, { defer: true, undoable });
  }
  function pressDeferred(command2, how) {
    insistNoProposal();
    return theFront().press(command2, { ...how, defer: true });
  }
  async function propose(change2, seat) {
    insistNoProposal();
    const [asked, ticket] = [theFront(), {}];
    proposal = ticket;
    const wasAsking = Boolean(waitingFor("fight"));
    if (!waitingFor("fight")?.told) hangUp("fight");
    isRefreshOwed = false;
    try {
      return await change2(asked);
    } catch (error) {
      throw isRefusal(error) && isCalled() ? refuse(`Not done: ${asked.explain(error, seat)}`) : error;
    } finally {
      if (proposal === ticket) {
        proposal = void 0;
        asked.dismiss();
        const isBehind = isCalled() && (now().behind || wasAsking && !isAnswered());
        if ((isBehind || isRefreshOwed) && !saved().byHand) refresh();
      }
    }
  }
  function whenApplied() {
    return proposal ? void 0 : front?.run([], { defer: true });
  }
  function isProposing() {
    return proposal !== void 0;
  }
  function insistNoProposal() {
    if (proposal)
      refuse(
        "A change to the order is waiting for the service. The GM can type !roundcall retry, or !roundcall undo."
      );
  }
  function dropProposal() {
    proposal = void 0;
    hangUp("fight");
    front?.cancel();
  }
  function refresh() {
    const waiting2 = waitingFor("fight");
    isRefreshOwed = Boolean(proposal || waiting2 && !waiting2.failed && !saved().byHand);
    if (!isRefreshOwed) guarded(catchUp)();
  }
  function whenAnswered() {
    if (isAnswered()) return void 0;
    refresh();
    return new Promise((resolve) => awaitingAnswer.push(resolve));
  }
  function isRefreshInVain() {
    return Boolean(waitingFor("fight")) || now().fight === refused;
  }
  function wantMenus() {
    theEncounter().menusWanted++;
  }
  async function catchUp() {
    const asked = theFront();
    await asked.catchUp();
    if (front !== asked) return;
    const { failure } = asked.state;
    if (failure?.commands[0]?.type === "refresh") {
      tellGM(messageCard(`Not done: ${failure.message}`));
      refused = asked.state.fight;
      asked.dismiss();
    }
    if (isRefreshOwed) refresh();
    else for (const resolve of awaitingAnswer.splice(0)) resolve();
  }
  function send2(request, { called }) {
    const title = isCalled() ? "Update the order" : called ? "Call the round" : "Open the round";
    return askService("fight", title, request, called);
  }
  async function describe(ruleset2) {
    if (isSame(ruleset2, saved().ruleset)) return theCatalogue().ruleset;
    const call3 = { kind: (
      /** @type {const} */
      "lookup"
    ), ruleset: ruleset2, monsters: [], known: [] };
    return (await callService("fight", "Look up the rules", call3)).catalogue.ruleset;
  }

  // mod/choices.js
  function keyOf({ label }) {
    return `c${checksum(label)}`;
  }
  function weaponChoices() {
    const common = { slot: "action", section: "attacks", price: "", featured: false, used_up: false };
    const choices = theCatalogue().weapons.map((weapon) => ({
      ...common,
      label: weapon,
      actions: [{ type: "attack", weapon }]
    }));
    return (
      /** @type {MenuChoice[]} */
      choices
    );
  }
  function choiceIn(menu, typed) {
    insistLoaded(menu);
    const choices = [...allChoices(menu), ...menu.off_turn, ...weaponChoices()];
    const listed = theRules().menu.find(({ id }) => slug(id) === slug(typed))?.label;
    return choices.find(
      (choice) => keyOf(choice) === typed.trim() || slug(choice.label) === (slug(typed) || null)
    ) ?? choiceCalled(choices, listed ?? typed.trim()) ?? refuse(`There is no choice called "${tidy(typed)}".`);
  }
  function insistLoaded({ general }) {
    if (!general.length) refuse("The menus are waiting for the service. The GM can type !roundcall retry.");
  }
  function priced(choice) {
    const { name, aside: aside2 } = choiceWords(choice);
    return [name, aside2, choice.price && !choice.used_up && `(${choice.price})`].filter(Boolean).join(" ");
  }
  function dropDown(label, choices) {
    return pickFrom(
      label,
      choices.map((choice) => ({ value: keyOf(choice), label: priced(choice) }))
    );
  }

  // mod/sheets.js
  var PATIENCE2 = 3e3;
  var MOST_LISTED = 80;
  var SHEET_2024 = "dnd2024byroll20";
  var BEACON_SANDBOX = "1.5";
  var LONGEST_TEXT3 = 2e3;
  var ABILITY_NAMES = Object.entries(ABILITIES).map(([short, name]) => [short, name.toLowerCase()]);
  var ACTIVATIONS = {
    npcaction: void 0,
    npcbonusaction: "bonus",
    npcreaction: "reaction",
    "npcaction-l": "legendary"
  };
  async function readSheet(character) {
    if (!character) return blank2("no sheet");
    return is2024(character) ? read2024(character.id) : read2014(character.id);
  }
  function editionOfSheets(heroes) {
    const own2 = heroes.flatMap((id) => getObj("character", id) ?? []);
    const characters = own2.length ? own2 : findObjs({ _type: "character" });
    const newer = characters.filter(is2024).length;
    return newer && newer * 2 >= own2.length ? "2024" : "2014";
  }
  function is2024(character) {
    return character.get("charactersheetname") === SHEET_2024;
  }
  function blank2(source) {
    return { source, npc: false, stats: {}, lists: {} };
  }
  async function read2024(id) {
    const tooLate = new Promise((resolve) => setTimeout(() => resolve(null), PATIENCE2));
    const item = async (name) => {
      try {
        return typeof getSheetItem === "function" ? await Promise.race([getSheetItem(id, name), tooLate]) : null;
      } catch {
        return null;
      }
    };
    const abilities = ABILITY_NAMES.map(([, name]) => name);
    const names = ["npc", "size", "initiative_bonus", "constitution_save_bonus", ...abilities];
    const [npc, size, ...values] = await Promise.all(names.map(item));
    const numbers = values.map(numberIn);
    if (!numbers.some(Boolean)) {
      const advice = Campaign().sandboxVersion === BEACON_SANDBOX ? "enter its statistics with Edit" : `choose sandbox ${BEACON_SANDBOX} on the game's Mod Scripts page`;
      return blank2(`2024 sheet unreadable: ${advice}`);
    }
    const keys = ["initiative_bonus", "con_save", ...Object.keys(ABILITIES)];
    const stats = plausible(Object.fromEntries(keys.map((key, index) => [key, numbers[index]])));
    return { ...blank2("2024 sheet"), npc: isOn(npc), stats: { ...stats, ...present({ size: sizeIn(size) }) } };
  }
  function read2014(id) {
    const attributes = new Map(
      findObjs({ _type: "attribute", _characterid: id }).map((attribute) => [
        String(attribute.get("name")).toLowerCase(),
        tidy(attribute.get("current"), LONGEST_TEXT3)
      ])
    );
    if (!attributes.size) return blank2("empty sheet");
    const npc = isOn(attributes.get("npc"));
    const { weapons, features } = npc ? npcActions(attributes) : { weapons: weaponsOf(attributes), features: [] };
    const all = Object.entries({ weapons, features, spells: spellsOf(attributes, npc) });
    const lists = all.filter(([, list]) => list.length).map(([name, list]) => [name, list.slice(0, MOST_LISTED)]);
    const cut = all.filter(([, list]) => list.length > MOST_LISTED).map(([name]) => name);
    return {
      source: cut.length ? `2014 sheet, only the first ${MOST_LISTED} ${cut.join(" and ")}` : "2014 sheet",
      npc,
      stats: stats2014(attributes, npc),
      lists: copy(Object.fromEntries(lists))
    };
  }
  function stats2014(attributes, npc) {
    const number = (name) => numberIn(attributes.get(name));
    const castsWith = wordsOf(attributes.get("spellcasting_ability") ?? "");
    const scores = ABILITY_NAMES.map(([short, name]) => {
      const modifier = number(`${name}_mod`);
      return [short, number(name) ?? number(`${name}_base`) ?? (modifier === null ? null : 10 + 2 * modifier)];
    });
    const kept = /k([hl])1$/.exec(attributes.get("initiative_style") ?? "")?.[1];
    const others = {
      size: sizeIn(attributes.get(npc ? "npc_type" : "size")),
      tags: !npc && tidy(attributes.get("class")),
      legendary_actions: npc && Math.max(0, Math.min(Math.floor(number("npc_legendary_actions") ?? 0), 20)),
      roll: kept && (kept === "h" ? "advantage" : "disadvantage"),
      alert: rows(attributes, "traits").some((trait) => /^alert\b/i.test(trait("name"))),
      spellcasting_ability: ABILITY_NAMES.find(([, name]) => castsWith.includes(name))?.[0]
    };
    return {
      ...plausible({
        ...Object.fromEntries(scores),
        initiative_bonus: number("initiative_bonus"),
        con_save: number(npc ? "npc_con_save" : "constitution_save_bonus")
      }),
      ...filtered(others, (_, value) => Boolean(value))
    };
  }
  function weaponsOf(attributes) {
    return rows(attributes, "attack").filter((attack) => attack("atkname") && !attack("spellid") && !attack("spelllevel")).map((attack) => {
      const listed = tidy(
        attributes.get(`repeating_inventory_${attack("itemid").toLowerCase()}_itemproperties`)
      );
      return {
        name: attack("atkname"),
        properties: listed ? [listed] : void 0,
        mode: attack("atkrange").includes("/") ? "ranged" : void 0,
        damage: attack("dmgbase") || void 0
      };
    });
  }
  function npcActions(attributes) {
    const actions = Object.entries(ACTIVATIONS).flatMap(
      ([section, activation]) => rows(attributes, section).filter((field) => field("name")).map((field) => ({ field, name: field("name"), activation }))
    );
    const attacks = actions.filter(({ field }) => isOn(field("attack_flag")));
    const weapons = attacks.map(({ field, ...common }) => {
      const isRanged = /ranged/i.test(field("attack_type"));
      const feet = /\b\d\d?\b/.exec(field("attack_range"))?.[0];
      return {
        ...common,
        mode: (
          /** @type {"ranged" | "melee"} */
          isRanged ? "ranged" : "melee"
        ),
        reach: isRanged || !feet ? void 0 : Number(feet),
        damage: field("attack_damage") || void 0
      };
    });
    const features = actions.filter((action) => !attacks.includes(action)).map(({ field, ...common }) => ({
      ...common,
      text: /^(multiattack|spellcasting)/i.test(common.name) && field("description", LONGEST_TEXT3) || void 0
    }));
    return { weapons, features };
  }
  function spellsOf(attributes, npc) {
    const listed = ["cantrip", 1, 2, 3, 4, 5, 6, 7, 8, 9].flatMap(
      (section, level) => rows(attributes, `spell-${section}`).filter((field) => field("spellname")).map((field) => ({ field, level }))
    );
    const prepares = !npc && listed.some(({ field, level }) => level && isOn(field("spellprepared")));
    return listed.filter(({ field, level }) => !prepares || !level || isOn(field("spellprepared")) || field("innate")).map(({ field, level }) => ({
      name: field("spellname"),
      level,
      activation: field("spellcastingtime") || void 0
    }));
  }
  function sizeIn(text2) {
    return SIZES.find((size) => wordsOf(String(text2))[0] === size);
  }
  function rows(attributes, section) {
    const prefix = `repeating_${section}_`;
    const ids = [...attributes.keys()].filter((name) => name.startsWith(prefix)).map((name) => name.slice(prefix.length).split("_")[0]);
    return [...new Set(ids)].map(
      (id) => (field, longest = void 0) => tidy(attributes.get(`${prefix}${id}_${field}`), longest)
    );
  }
  function plausible(numbers) {
    return Object.fromEntries(
      Object.entries(numbers).flatMap(([name, number]) => {
        const { min, max } = STATS[name];
        return number !== null && number >= Number(min) && number <= Number(max) ? [[name, Math.floor(number)]] : [];
      })
    );
  }
  function isOn(flag) {
    return ["1", "on", "true"].includes(String(flag));
  }

  // mod/tracker.js
  var CUSTOM = "-1";
  var OUR_LABEL = / \(Roundcall\)$/;
  var OPEN_SLOT = "open";
  function drawTracker(label, turns, isSlotOpen) {
    const rows2 = turns.map(({ token, number, step }) => ({
      row: { id: token.id, pr: number, custom: "", _pageid: token.get("_pageid") },
      step
    }));
    const own2 = (label2, step) => ({
      row: { id: CUSTOM, pr: "", custom: `${label2} (Roundcall)`, _pageid: fightsPage() },
      step
    });
    const slot = isSlotOpen ? [own2("Who goes next?", OPEN_SLOT)] : [];
    const ahead = [...slot, ...rows2.filter(({ step }) => step), own2(label, null)];
    const behind = rows2.filter(({ step }) => !step);
    const all = [...ahead.map(({ row }) => row), ...othersRows(), ...behind.map(({ row }) => row)];
    Campaign().set({ turnorder: JSON.stringify(all) });
    theEncounter().tracker = [...ahead, ...behind].map(({ row, step }) => ({ key: keyOf2(row), step }));
  }
  function openTracker() {
    if (!Campaign().get("initiativepage")) Campaign().set({ initiativepage: fightsPage() });
  }
  function clearTracker() {
    const rows2 = othersRows();
    Campaign().set({ turnorder: JSON.stringify(rows2), ...!rows2.length && { initiativepage: false } });
  }
  function tickCounters(rounds) {
    const rows2 = rowsNow().map((row) => {
      const [count, change2] = [numberIn(row.pr), numberIn(row.formula)];
      return String(row.id) === CUSTOM && count !== null && change2 !== null ? { ...row, pr: count + change2 * rounds } : row;
    });
    Campaign().set({ turnorder: JSON.stringify(rows2) });
  }
  function strayRows(drawn2) {
    const undrawn = drawn2.map(({ key }) => key);
    return rowsNow().flatMap((row) => {
      const key = keyOf2(row);
      const place2 = undrawn.indexOf(key);
      if (place2 >= 0) undrawn.splice(place2, 1);
      const label = String(row.custom ?? "");
      if (place2 >= 0 || row.formula || OUR_LABEL.test(label)) return [];
      if (String(row.id) === CUSTOM) return { key, label };
      const number = drawn2.some((each) => each.key === key) ? null : numberIn(row.pr);
      return {
        key,
        label,
        token: row.id,
        roll: number && isScore(Math.floor(number)) ? Math.floor(number) : void 0
      };
    });
  }
  function personsMove(before) {
    const drawn2 = theEncounter().tracker;
    if (!drawn2.length) return void 0;
    const places = placesOf(drawn2);
    const rotation = rotationOf(places, drawn2);
    const arrow = arrowBetween(parse(before), rowsNow());
    if (rotation === 0 && (!arrow || drawn2.length > 1)) return void 0;
    if (arrow < 0) return { turns: -1 };
    if (arrow > 0) return { turns: rotation && rotation <= countAhead(drawn2) ? rotation : 1 };
    if (!places.length) return { cleared: true };
    if (places.includes(-1) || new Set(places).size < places.length) return {};
    const gone = drawn2.find((_, place2) => !places.includes(place2));
    if (gone) return { deleted: gone.key.split(" ")[0] };
    const dragged = draggedIn(places, drawn2);
    return { dragged, shuffled: !dragged };
  }
  function scriptsMove(asked) {
    const drawn2 = theEncounter().tracker;
    const rotation = rotationOf(placesOf(drawn2), drawn2);
    if (!drawn2.length || rotation === 0) return void 0;
    if (rotation === void 0) return {};
    if (asked) return { turns: asked };
    if (rotation > 1 && rotation === drawn2.length - 1) return { turns: -1 };
    if (rotation > Math.max(countAhead(drawn2), 1)) return {};
    const hidden = drawn2.findIndex(
      ({ key }, index) => index > 0 && tokenOf(key.split(" ")[0])?.get("layer") === "gmlayer"
    );
    return { turns: hidden > 0 ? Math.min(rotation, hidden) : rotation };
  }
  function placesOf(drawn2) {
    return rowsNow().filter(isOurs).map((row) => drawn2.findIndex(({ key }) => key === keyOf2(row)));
  }
  function rotationOf(places, { length }) {
    const isRotation = places.length === length && places.every((place2, index) => place2 === (places[0] + index) % length);
    return isRotation && places[0] >= 0 ? places[0] : void 0;
  }
  function arrowBetween(before, after) {
    const [was, is] = [before, after].map((rows2) => rows2.map(keyOf2));
    const turned = (from, to) => from.length > 1 && [...from.slice(1), from[0]].join("\n") === to.join("\n");
    if (turned(was, is)) return 1;
    return turned(is, was) ? -1 : 0;
  }
  function draggedIn(places, drawn2) {
    const count = countAhead(drawn2);
    const ahead = places.slice(0, count);
    if (places.some((place2, index) => index >= count && place2 !== index)) return;
    if (ahead.length === drawn2.length - 1 && isRising([...ahead].reverse())) return;
    const moved = ahead.findIndex((candidate) => isRising(ahead.filter((place2) => place2 !== candidate)));
    if (moved < 0) return;
    return { step: String(drawn2[ahead[moved]].step), before: drawn2[ahead[moved + 1]]?.step ?? void 0 };
  }
  function isRising(numbers) {
    return numbers.every((number, index) => !index || numbers[index - 1] < number);
  }
  function countAhead(drawn2) {
    return drawn2.filter(({ step }) => step).length;
  }
  function fightsPage() {
    const pages = theEncounter().participants.map(({ id }) => tokenOf(id)?.get("_pageid"));
    return pages.find(Boolean) ?? Campaign().get("playerpageid");
  }
  function othersRows() {
    return rowsNow().filter((row) => !isOurs(row));
  }
  function isOurs(row) {
    return Boolean(participantWith(row.id)) || OUR_LABEL.test(row.custom ?? "");
  }
  function keyOf2(row) {
    return String(row.id) === CUSTOM ? String(row.custom) : `${row.id} ${row.pr}`;
  }
  function rowsNow() {
    return parse(Campaign().get("turnorder"));
  }
  function parse(turnorder) {
    try {
      return JSON.parse(turnorder).filter(Boolean);
    } catch {
      return [];
    }
  }

  // mod/roster.js
  var MOST_TOKENS = 100;
  function participantsFrom(ids) {
    const tokens = [...new Set(ids)].flatMap((id) => tokenOf(id) ?? []);
    if (!tokens.length) refuse("Select the tokens first.");
    if (tokens.length > MOST_TOKENS) refuse(`A fight has at most ${MOST_TOKENS} tokens.`);
    return Promise.all(tokens.map(participantFrom));
  }
  async function participantFrom(token) {
    const character = characterOf(token);
    const names = namesOf(token);
    const kind = controllersOf(token).length ? "player" : "monster";
    const sheet = await readSheet(character);
    sheet.stats = { ...sheet.stats, name: names[0] ?? "Unnamed", kind };
    const overrides = copy(saved().characters[character?.id ?? ""] ?? {});
    const roll2 = strayRows([]).find((row) => row.token === token.id)?.roll;
    if (roll2 !== void 0) overrides.initiative = roll2;
    const mayBeMonster = (overrides.kind ?? kind) === "monster" || sheet.npc || !character;
    const participant = {
      id: token.id,
      character: character?.id ?? "",
      sheet,
      overrides,
      lookups: mayBeMonster ? [...new Set(names.reverse().map(unnumbered))] : [],
      vitals: vitalsOf(token),
      hidden: true,
      nameHidden: true,
      left: false,
      invited: false
    };
    noteVisibility(participant);
    return participant;
  }
  async function readAgain(participant, token) {
    participant.character = characterOf(token)?.id ?? "";
    const { sheet, lookups } = await participantFrom(token);
    Object.assign(participant, { sheet, lookups, srd: void 0 });
  }
  function editionFor(participants) {
    return saved().edition ?? editionOfSheets(participants.filter(isPlayer).map(({ character }) => character));
  }
  function onTable() {
    return theEncounter().participants.filter(({ id, left }) => !left && tokenOf(id));
  }
  function deletedTokens() {
    return theEncounter().participants.filter((each) => !tokenOf(each.id) && isInFight(each));
  }
  function isInFight({ id }) {
    return combatantOf(now().fight, id) !== void 0;
  }
  function seatOf(player) {
    if (player === void 0 || playerIsGM(player)) return void 0;
    return { ids: idsOf(onTable().filter((each) => playersOf(each).includes(player))) };
  }
  function idsOf(items) {
    return items.map(({ id }) => id);
  }
  function conditionsOf({ id }) {
    const conditions2 = new Set(creatureWith(id)?.conditions.map(slug));
    for (const event2 of unsentEvents()) {
      if (event2.type !== "condition" || event2.combatant !== id) continue;
      for (const name of event2.remove ?? []) conditions2.delete(name);
      for (const name of event2.add ?? []) conditions2.add(name);
    }
    return [...conditions2];
  }
  function declaredBy({ id, draft }) {
    const { fight } = now();
    return fight.called ? draft : declarationOf(fight, id);
  }
  function alikeSets(participants, respect = (each) => [declaredBy(each), creatureWith(each.id)?.uses]) {
    const sets = groupedBy(participants, (each) => {
      const { kind, group, monster, name } = statsOf(each);
      const kin = [kind, group, monster, each.character, unnumbered(name), playersOf(each)];
      return JSON.stringify([kin, secretOf(each), respect(each)]);
    });
    return [...sets.values()];
  }
  function labelOf2(participants) {
    return namesLabel(participants.map(nameOf));
  }
  function handleOf(alike) {
    const { participants } = theEncounter();
    return alike.map((each) => playersOf(each).length ? each.id : participants.indexOf(each) + 1).join("+");
  }
  function namedIn({ player, words: [who = "selected"], selected }) {
    const { participants } = theEncounter();
    const parts = who.toLowerCase() === "selected" ? selected : who.split("+");
    if (!parts.length) refuse("Select a token first.");
    const seat = seatOf(player);
    const numbered = seat ? [] : participants;
    return [...new Set(parts.map((part) => participantWith(part) ?? numbered[Number(part) - 1]))].map(
      (each) => {
        if (seat && !seat.ids.includes(each?.id))
          refuse("You can do that only for tokens in the fight that you control.");
        if (!each && parts !== selected && !parts.every((part) => part.startsWith("-")))
          refuse('Select the token, and type "selected" in place of its name.');
        return onTable().includes(each) ? each : refuse("That token is not in the fight.");
      }
    );
  }

  // mod/offers.js
  function viewerOf(player) {
    return theFront().viewer(seatOf(player));
  }
  function subjectOf2(alike, player) {
    const viewer = viewerOf(player);
    const ids = idsOf(alike);
    const { called, order } = viewer.view;
    const own2 = ids.map((id) => called ? order.filter(({ combatant }) => combatant === id) : []);
    return {
      alike,
      ids,
      viewer,
      name: labelOf2(alike),
      /** The words that name them in a button. */
      who: [thisRound(), handleOf(alike)],
      menu: viewer.menu(ids),
      declared: declaredBy(alike[0]),
      /** Their first steps together, then their second, and so on. */
      steps: own2[0].map((_, nth) => own2.flatMap((steps) => steps[nth] ?? []))
    };
  }
  function offersFor({ viewer, ids, steps }) {
    return [...viewer.creatureOffers(ids), ...steps.flatMap((each) => viewer.stepOffers(idsOf(each)))];
  }
  function roundOffer(...ids) {
    return viewerOf().roundOffers().find(({ id }) => ids.includes(id));
  }
  function codeOf({ id, command: command2 }) {
    return `${id}.${checksum(JSON.stringify(command2))}`;
  }
  function awaited() {
    const ids = viewerOf().awaited();
    return onTable().filter(({ id }) => ids.includes(id));
  }

  // mod/cards/offers.js
  var SEVERAL = "=";
  function hasForm({ fields }) {
    return fields.some(({ when }) => when);
  }
  function offerButton(viewer, offer, who = [thisRound()]) {
    const asked = offer.fields.filter(
      ({ more, when, required, value }) => hasForm(offer) ? required && !when && value === void 0 : !more
    );
    const label = [offer.pressed === true && "\u2713 ", offer.label, offer.fields.length > 0 && "\u2026"];
    return (offer.main ? mainButton : button)(
      label.filter(Boolean).join(""),
      "do",
      ...addressOf(offer, who),
      ...asked.flatMap((field) => questionFor(viewer, field))
    );
  }
  function roundButtons() {
    const viewer = viewerOf();
    const offers = viewer.roundOffers();
    const mainFirst = /* @__PURE__ */ new Set([...offers.filter(({ main }) => main), ...offers]);
    return [...mainFirst].map((offer) => offerButton(viewer, offer)).join("");
  }
  function roundButton(id) {
    const offer = roundOffer(id);
    return offer ? offerButton(viewerOf(), { ...offer, main: true }) : "";
  }
  function fieldButton({ viewer, who }, offer, field) {
    return button(`${field.label}\u2026`, "do", ...addressOf(offer, who), ...questionFor(viewer, field));
  }
  function formCard(viewer, offer, who, values) {
    const address = addressOf(offer, who);
    const rows2 = shownFields(offer.fields, values).map((field) => {
      const value = values[field.name] ?? field.value;
      if (field.type !== "several") {
        const label = value == null ? `${field.label}\u2026` : `${field.label}: ${valueText(viewer, field, value)}`;
        return button(label, "form", ...address, ...questionFor(viewer, { ...field, value }));
      }
      const toggles = (field.options ?? []).map(
        (option2) => button(
          `${value?.includes(option2.value) ? "\u2713 " : ""}${option2.label}`,
          "form",
          ...address,
          `--${field.name}`,
          option2.value
        )
      );
      return text(field.label) + line(...toggles);
    });
    return card(offer.title, [...rows2, mainButton(offer.verb, "submit", ...address)]);
  }
  function promptRow(viewer, prompt) {
    const { title, offers } = prompt;
    const said = prompt.text.startsWith(`${title}: `) ? prompt.text.slice(title.length + 2) : prompt.text;
    return bold(title) + line(text(said)) + line(...offers.map((offer) => offerButton(viewer, offer)));
  }
  function addressOf(offer, [round, ...handle]) {
    return [round, codeOf(offer), ...handle];
  }
  function questionFor(viewer, field) {
    const { name, label, type, ids = [], options: options3 = [], required = false } = field;
    if (type === "actions") return [`--${name}`, dropDown(label, allChoices(viewer.menu(ids)))];
    const many = type === "several" && options3.length > 1 ? [{ value: SEVERAL, label: "More than one" }] : [];
    return [`--${name}`, queryFor({ ...field, required, options: field.options && [...options3, ...many] })];
  }
  function valueText(viewer, field, value) {
    return field.type === "actions" ? describeActions(viewer.menu(field.ids ?? []), value) : shown(field, value);
  }

  // mod/turns.js
  function turnNow(answer) {
    return orderRows(answer).find(({ current }) => current);
  }
  function asSeen({ order, players }, step) {
    const nth = order.filter((each) => each.combatant === step.combatant).findIndex(({ id }) => id === step.id);
    return players.order.filter((each) => each.combatant === step.combatant)[nth];
  }
  function turnAsSeen(answer, turn) {
    const participant = participantWith(turn.step.combatant);
    const step = participant && !isUnseen(participant) && asSeen(answer, turn.step);
    if (!step) return void 0;
    const steps = turn.alike.flatMap((each) => asSeen(answer, each) ?? []).map(
      (seen) => seen.status === "done" && turn.status === "pending" ? { ...seen, status: turn.status } : seen
    );
    return {
      ...turn,
      step,
      steps,
      alike: steps.filter(({ status }) => status === turn.status),
      name: namesLabel(steps.map(({ name }) => name)),
      last: steps[steps.length - 1].id
    };
  }
  function showTracker() {
    const { fight, answer } = now();
    const label = `${fight.called ? "End of" : "Declaring"} round ${fight.request.round}`;
    const order = fight.called ? answer : void 0;
    const rows2 = order ? trackerRows(order) : [];
    drawTracker(label, rows2, order?.pick?.when === "now");
  }
  function trackerRows(answer) {
    let hundredths = 0;
    return orderRows(answer).flatMap((turn) => {
      const seen = turnAsSeen(answer, turn);
      hundredths = seen ? seen.step.position * 100 : hundredths + 1;
      const token = turn.alike.filter(({ combatant }) => !participantWith(combatant)?.left).map(({ combatant }) => tokenOf(combatant)).find(Boolean);
      if (!token || ["lost", "cancelled"].includes(turn.status)) return [];
      if (!seen && token.get("layer") !== "gmlayer") return [];
      return { token, number: hundredths / 100, step: turn.status === "pending" ? turn.step.id : null };
    });
  }

  // mod/cards/roster.js
  var SURE = switchField("End the fight");
  var ALWAYS_LISTED = [
    "size",
    "dex",
    "initiative_bonus",
    "con_save",
    "roll",
    "alert",
    "group",
    "side",
    "secret"
  ];
  var MOST_HIDDEN = 12;
  function rosterCard(participants = onTable()) {
    const rows2 = rosterSets(participants).map((alike) => {
      const [first] = alike;
      const stats = shownStats(first);
      const known = usedStats().filter(
        (name) => stats[name] !== void 0 && (ALWAYS_LISTED.includes(name) || name in first.overrides)
      ).map((name) => `${STATS[name].label} ${shown(STATS[name], stats[name])}`);
      const source = [
        stats.kind,
        stats.monster && `SRD ${stats.monster}`,
        first.sheet.source,
        first.hidden && "GM layer",
        isUnnamed(first) && "name hidden from players"
      ];
      const edit3 = button("Edit", "edit", thisRound(), handleOf(alike));
      return `${bold(labelOf2(alike))} ${edit3}${aside([...source.filter(Boolean), ...known].join(" \xB7 "))}`;
    });
    const group = button("Group selected\u2026", "set", "selected", "group", askFor("Group name"));
    return card(`Roster: ${theEdition()} rules`, [
      participants.length === onTable().length ? editionRow() : "",
      ...rows2,
      participants.some(({ overrides }) => "initiative" in overrides) ? aside(unusedRolls()) : "",
      hiddenRow(),
      button("Add selected", "add") + group + button("Settings", "settings")
    ]);
  }
  function rosterSets(participants) {
    return alikeSets(participants, (each) => ({ ...statsOf(each), name: isUnnamed(each) }));
  }
  function editCard(alike) {
    const who = [thisRound(), handleOf(alike)];
    const stats = shownStats(alike[0]);
    const buttons = usedStats().map((name) => valueButton(STATS[name], stats[name], "set", ...who, name));
    const conditions2 = conditionsOf(alike[0]);
    const label = conditions2.length ? `Conditions: ${conditions2.join(", ")}` : "Conditions\u2026";
    return card(labelOf2(alike), [
      buttons.join("") + aside("A blank restores the prefilled value."),
      button(label, "condition", ...who, askFor("Condition to add or remove")) + button("Options", "options", ...who) + button("Remove from the fight", "remove", ...who)
    ]);
  }
  function unusedRolls() {
    const { name, ignores } = theRules();
    return ignores.includes("initiative") ? `${name} does not use initiative that is rolled into the tracker.` : "";
  }
  function endButton() {
    return button("End the fight\u2026", "end", thisRound(), queryFor(SURE));
  }
  function editionRow() {
    if (saved().edition || theEdition() === "2014") return "";
    const why = "This fight plays by the 2024 rules, to match your game's 2024 sheets.";
    return text(why) + line(button("Keep to 2024", "edition", "2024"), button("Play 2014", "edition", "2014"));
  }
  function hiddenRow() {
    const hidden = hiddenTokensNear(idsOf(theEncounter().participants));
    if (!hidden.length) return "";
    const nearest = hidden.slice(0, MOST_HIDDEN);
    const buttons = nearest.map((token) => button(`Add ${namesOf(token)[0]}`, "add", token.id));
    const creatures = nearest.filter((token) => characterOf(token) || vitalsOf(token).max).map(({ id }) => id);
    if (creatures.length > 1)
      buttons.push(button(`Add these ${creatures.length} creatures`, "add", creatures.join("+")));
    const more = hidden.length > nearest.length ? "These are the nearest. Select any others on the GM layer." : "";
    return `On the GM layer, and not in the fight:${line(...buttons)}${aside(more)}`;
  }
  function shownStats(participant) {
    const stats = statsOf(participant);
    const rider = participantWith(stats.acts_with);
    return {
      size: participant.srd?.size,
      dex: participant.srd?.dex,
      ...stats,
      acts_with: rider && nameOf(rider)
    };
  }
  function usedStats() {
    return Object.keys(STATS).filter((name) => !theRules().ignores.includes(STATS[name].sets ?? name));
  }

  // mod/cards/order.js
  var MOST_WARNINGS = 4;
  var STATUS_WORDS = { done: "done", holding: "readied", lost: "lost", cancelled: "cancelled" };
  function turnRow({ name, step, alike, status }, { numbered = true, reasoned = true, secret = false } = {}) {
    const notes = [
      scoreOf(alike),
      theRules().phases.find(({ id }) => id === step.phase)?.label,
      step.simultaneous && "simultaneous",
      STATUS_WORDS[status],
      secret && "secret"
    ].filter(Boolean);
    const places = /* @__PURE__ */ new Set([alike[0].position, alike[alike.length - 1].position]);
    const heading = bold(numbered ? `${[...places].join("\u2013")}. ${name}` : name);
    const remark = notes.length ? ` <i>${text(`(${notes.join(", ")})`)}</i>` : "";
    return `${heading}: ${text(step.label)}${remark}${reasoned ? aside(reasonOf(alike)) : ""}`;
  }
  function fullRows(answer, turns) {
    return turns.map(
      (turn) => turnRow(turn, { reasoned: !isPublic(answer, turn.step), secret: isSecret(answer, turn.step) })
    );
  }
  function isPublic(answer, step) {
    const seen = asSeen(answer, step);
    return seen?.label === step.label && seen.name === step.name && seen.rationale === step.rationale;
  }
  function isAsked({ kind, combatant }) {
    return kind !== "death_save" || !participantWith(combatant)?.character;
  }
  function promptsOf(viewer) {
    const unasked = viewer.view.checks.filter((check) => !isAsked(check));
    return viewer.prompts().filter(({ key }) => !unasked.some(({ id }) => id === key));
  }
  function effectsRow(view, effects = view.effects, ended = []) {
    const borne = ({ combatant, name }) => {
      const bearer = view.creatures?.find(({ id }) => id === combatant);
      return bearer ? `${name} on ${bearer.name}` : name;
    };
    const lasting = effects.map((effect3) => `${borne(effect3)} lasts ${effectEnding(effect3, view)}.`);
    return [...lasting, ...ended.map((effect3) => `${borne(effect3)} has ended.`)].map(aside).join("");
  }
  function warningsRow(answer, warnings = answer.warnings ?? []) {
    const more = warnings.length > MOST_WARNINGS ? `And ${warnings.length - MOST_WARNINGS} more warnings.` : "";
    return aside(faultsText(warnings.slice(0, MOST_WARNINGS), answer.creatures ?? [])) + aside(more);
  }
  function latecomerRows() {
    return alikeSets(awaited()).map(
      (alike) => `${bold(labelOf2(alike))} has not declared. ${button("Declare", "declare", thisRound(), handleOf(alike))}`
    );
  }
  function turnCard(turn, secret = false) {
    const members = turn.steps.filter(({ status }) => status === "pending").map(({ combatant }) => combatant);
    const buttons = [
      mainButton("Done", "next", thisRound(), turn.step.id),
      button("Options", "options", thisRound(), [...new Set(members)].join("+"))
    ];
    return card("", [`Now ${turnRow(turn, { numbered: false, reasoned: false, secret })}${line(...buttons)}`]);
  }
  function endCard() {
    const declare3 = theRules().needs_declarations ? "" : button("Next round, declaring first", "round", thisRound(), "declare");
    return card(`Round ${now().fight.request.round} is over`, [roundButtons() + declare3 + endButton()]);
  }
  function updateButton() {
    return mainButton("Update the order", "update", thisRound());
  }
  function playCard() {
    const answer = theOrder();
    const update = now().behind ? updateButton() : "";
    const others = [
      button("Options for selected", "options", thisRound(), "selected"),
      button("Roster", "roster")
    ];
    return card(`Round ${answer.round}: ${theRules().name}`, [
      ...orderRows(answer).map((each) => turnRow(each, { secret: isSecret(answer, each.step) })),
      ...latecomerRows(),
      effectsRow(answer),
      update + roundButtons() + line(...others)
    ]);
  }
  function isSecret(answer, step) {
    return asSeen(answer, step)?.label !== step.label;
  }

  // mod/cards/options.js
  var DECLARING_OFFERS = ["declare", "change", "declareStep"];
  function optionsCard(subject, { all = false, group } = {}) {
    const { viewer, ids, who } = subject;
    const steps = group ? [] : subject.steps;
    const ofSteps = steps.map((each) => viewer.stepOffers(idsOf(each)));
    const own2 = viewer.creatureOffers(ids).filter((offer) => (group ?? offer.group) === offer.group);
    const isShown = ({ more, pressed }) => all || !more || Boolean(pressed);
    const drawn2 = (offer) => DECLARING_OFFERS.includes(offer.id) ? (offer.main ? mainButton : button)(offer.label, "declare", ...who) : offerButton(viewer, offer, who);
    const isFolded = ![...ofSteps.flat(), ...own2].every(isShown);
    return card(subject.name, [
      statusLine(subject),
      ...steps.map(
        ([step], nth) => turnRow(orderRows({ order: [step] })[0]) + line(...ofSteps[nth].filter(isShown).map(drawn2))
      ),
      ...grouped(own2.filter(isShown)).map(({ label, offers }) => aside(label) + offers.map(drawn2).join("")),
      isFolded ? button("More\u2026", "options", ...who, "all") : ""
    ]);
  }
  function statusLine({ viewer: { view }, ids: [id] }) {
    const creature = view.creatures.find((each) => each.id === id);
    const { turns = 1, conditions: conditions2 = [], concentration, uses: uses2 = [] } = creature ?? {};
    const parts = [
      turns > 1 && `${turns} turns each round`,
      ...conditions2,
      ...view.effects.filter(({ combatant }) => combatant === id).map((effect3) => effectText(effect3, view)),
      concentration && `Concentrating on ${concentration}`,
      ...uses2.map(({ name, left, max }) => `${name} ${left}/${max}`)
    ];
    return aside(parts.filter(Boolean).join(" \xB7 "));
  }

  // mod/cards/declaring.js
  var MOST_BUTTONS = 8;
  function menuCard(subject) {
    const { viewer, ids, name, who, menu, declared } = subject;
    insistLoaded(menu);
    const shortcuts = viewer.creatureOffers(ids).filter(({ id, group, more }) => group === "declaring" && id !== "declare" && !more).map((offer) => {
      const label = [offer.label, offer.words.actions].filter(Boolean).join(": ");
      return offerButton(viewer, { ...offer, label, main: true }, who);
    });
    const general = allChoices(menu).slice(menu.choices.length);
    const weapons = [...general.filter(({ section }) => section === "attacks"), ...weaponChoices()];
    const others = general.filter(({ section }) => section !== "attacks");
    return card(`${name}: round ${viewer.view.round}`, [
      declared ? `Declared: ${bold(describeDeclaration(menu, declared))}` : "",
      shortcuts.join(""),
      choiceButtons(subject, menu.choices, "More\u2026") + // Kinds of weapon get buttons only where no sheet or stat block gives better ones.
      choiceButtons(subject, weapons, "Other weapon\u2026", menu.choices.length ? 0 : void 0),
      choiceButtons(subject, others, "Other\u2026") + button("No action", "pass", ...who) + (theRules().needs_declarations ? "" : diceButton(subject))
    ]);
  }
  function declaredCard(subject) {
    const { name, who, menu, declared } = subject;
    const choices = allChoices(menu);
    const bonuses = /* @__PURE__ */ new Set([...choices.filter(({ slot }) => slot === "bonus"), ...choices]);
    const adding = [
      missingButtons(subject),
      moveButton(subject),
      button("+ Action\u2026", "also", ...who, dropDown("Action", choices)),
      button("+ Bonus\u2026", "bonus", ...who, dropDown("Bonus action", [...bonuses])),
      button("Details", "details", ...who),
      diceButton(subject)
    ];
    const buttons = line(...declared?.actions ? adding : [], button("Start over", "declare", ...who));
    const confirm2 = isCalled() && declared ? line(mainButton("Confirm", "confirm", ...who)) : "";
    return card("", [`${bold(name)}: ${text(describeDeclaration(menu, declared))}${buttons}${confirm2}`]);
  }
  function detailsCard(subject) {
    const { viewer, ids, name, who, menu, declared } = subject;
    const rows2 = (declared?.actions ?? []).map((action, index, actions) => {
      const buttons = actionFields(menu, actions, index).map(
        (field) => valueButton(field, field.value, "detail", ...who, index + 1, field.name)
      );
      return bold(actionLabel(action)) + line(...buttons, button("Drop", "drop", ...who, index + 1));
    });
    const declare3 = viewer.creatureOffers(ids).find(({ id }) => id === "declare");
    const others = declare3?.fields.flatMap(
      (field) => field.type === "actions" ? [] : fieldButton(subject, declare3, field)
    );
    return card(name, [...rows2, others?.join("") ?? ""]);
  }
  function declarationsCard() {
    const rules2 = theRules();
    const able = onTable().filter(({ id }) => creatureWith(id)?.can_act !== false);
    const listed = able.filter((each) => declaredBy(each) || rules2.needs_declarations);
    const byPlayers = listed.filter((each) => playersOf(each).length);
    const byGM = listed.filter((each) => !byPlayers.includes(each));
    const buttons = [
      byGM.some((each) => declaredBy(each) && !isPlayer(each)) && button("Announce monsters", "announce", thisRound()),
      awaited().some((each) => playersOf(each).length) && button("Remind", "remind", thisRound()),
      !rules2.needs_declarations && button("Declare for selected", "declare", thisRound(), "selected"),
      button("Options for selected", "options", thisRound(), "selected"),
      button("Roster", "roster"),
      button("Rules", "rules")
    ];
    return card(`Round ${now().fight.request.round}: ${rules2.name}`, [
      ...[...alikeSets(byGM), ...alikeSets(byPlayers)].map((alike) => declarationRow(subjectOf2(alike))),
      aside(waitingLine()) + roundButtons() + line(...buttons.map((html) => html || ""))
    ]);
  }
  function waitingLine() {
    const names = alikeSets(awaited()).map(labelOf2);
    return names.length ? `Waiting for ${names.join(", ")}.` : "";
  }
  function missingButtons({ who, menu, declared }) {
    return missingFields(menu, declared?.actions ?? []).map(
      ({ index, field }) => mainButton(`${field.label}?`, "detail", ...who, index + 1, field.name, queryFor(field))
    ).join("");
  }
  function declarationRow(subject) {
    const { alike, name, who, menu, declared } = subject;
    const choose3 = button(declared ? "Change" : "Declare", "declare", ...who);
    const secret = secretOf(alike[0]) ? " (secret)" : "";
    const said = bold(name) + text(`${secret}: ${describeDeclaration(menu, declared)}`);
    if (playersOf(alike[0]).length) return `${said} ${choose3}`;
    return said + statusLine(subject) + line(missingButtons(subject), moveButton(subject), choose3);
  }
  function moveButton({ who, menu, declared }) {
    const move = allChoices(menu).find(({ slot }) => slot === "move");
    if (!move || !declared?.actions?.every(({ type }) => type !== move.actions[0].type)) return "";
    return button(`+ ${priced(move)}`, "also", ...who, keyOf(move));
  }
  function diceButton({ who }) {
    return isCalled() ? "" : button("Own dice", "dice", ...who);
  }
  function choiceButtons({ who, menu }, choices, more, most = MOST_BUTTONS) {
    const ranked = [...choices].sort((one, other) => Number(other.featured) - Number(one.featured));
    const likeliest = choices.length > most + 1 ? ranked.slice(0, most) : choices;
    const buttons = likeliest.map((choice) => {
      const [needed] = missingFields(menu, choice.actions);
      const question = needed ? ["=", queryFor(needed.field)] : [];
      return button(priced(choice), "declare", ...who, keyOf(choice), ...question);
    });
    const rest = choices.filter((choice) => !likeliest.includes(choice));
    return buttons.join("") + (rest.length ? button(more, "declare", ...who, dropDown("Action", rest)) : "");
  }

  // mod/script-api.js
  var MOST_WAITING = 10;
  var observers = /* @__PURE__ */ new Set();
  var observed;
  function ask(request, callback) {
    const reply = guarded(callback);
    answerTo(request).then(
      (round) => reply(null, round),
      ({ message, errors }) => reply(errors ? { message, errors } : { message })
    );
  }
  async function answerTo(request) {
    if (waitingCalls().filter(({ call: call3 }) => call3.kind === "round").length >= MOST_WAITING)
      throw new Error(`${MOST_WAITING} requests are already waiting.`);
    const fresh = !request.events?.length && request.view !== "players";
    const seed = request.seed ?? (fresh ? randomText() : void 0);
    return callService(randomText(), "Order a round for another script", {
      kind: "round",
      request: { ...request, seed }
    });
  }
  function observe(callback) {
    const observer = guarded(callback);
    observers.add(observer);
    return () => void observers.delete(observer);
  }
  function notifyObservers(round, isNew) {
    const { order, creatures = [], effects, checks } = round;
    const gist = [
      order.map(({ id, name, label, status }) => [id, name, label, status]),
      creatures.map(({ hp, conditions: conditions2 }) => [hp, conditions2]),
      effects,
      checks
    ];
    if (!isNew && isSame(gist, observed)) return;
    observed = gist;
    for (const observer of [...observers]) observer(copy(round));
  }

  // mod/token-changes.js
  var UNKNOWN = { hp: null, max: null, conditions: [] };
  function changesTo(participants) {
    return participants.flatMap((participant) => {
      noteVisibility(participant);
      const token = tokenOf(participant.id);
      const was = participant.vitals;
      const is = token ? readVitals(participant, token) : { ...was, conditions: ["dead"] };
      participant.vitals = is;
      if (token && isSame(was, is) || !isInFight(participant)) return [];
      const amount = was.hp === null || is.hp === null || was.max !== is.max ? 0 : was.hp - is.hp;
      return corrections(participant, amount);
    });
  }
  function unsentDepartures() {
    const unsent2 = unsentEvents().flatMap((event2) => "combatant" in event2 ? event2.combatant : []);
    const untold = deletedTokens().filter((each) => corrections(each).length);
    const here = idsOf(onTable());
    return [...idsOf(untold), ...unsent2.filter((id) => !here.includes(id))];
  }
  function readVitals(participant, token) {
    const vitals = vitalsOf(token);
    const { crossedWhileDown } = participant.vitals;
    const isDown = hitPointsFrom(vitals)?.current === 0 && isPlayer(participant) && saved().dropAtZero;
    if (!vitals.conditions.includes("dead") || !(isDown || crossedWhileDown)) return vitals;
    if (!crossedWhileDown) {
      const name = nameOf(participant);
      const dead = button(`${name} is dead`, "condition", participant.id, "dead");
      tellGM(
        messageCard(`${name} is at 0 hit points, so the red cross is taken to mean down, not dead.`, dead)
      );
    }
    return {
      ...vitals,
      conditions: vitals.conditions.filter((name) => name !== "dead"),
      crossedWhileDown: true
    };
  }
  function corrections(participant, damage2 = 0) {
    const { id, vitals } = participant;
    const told = now().fight.own[id] ?? UNKNOWN;
    const ids = [id];
    const hp = hitPointsFrom({ ...vitals, hp: vitals.hp === null ? null : vitals.hp + Math.max(0, damage2) });
    const add4 = vitals.conditions.filter((name) => !told.conditions.includes(name));
    const remove3 = told.conditions.filter((name) => !vitals.conditions.includes(name));
    const commands = [];
    if (!isSame(hp, hitPointsFrom(told)))
      commands.push({ type: "edit", ids, set: { hp, at_zero: zeroRule(participant) } });
    if (damage2 > 0) commands.push({ type: "damage", ids, amount: damage2 });
    if (add4.length || remove3.length) commands.push({ type: "condition", ids, add: add4, remove: remove3 });
    return commands.length ? [...commands, { type: "own", set: { [id]: vitals } }] : [];
  }

  // mod/announcements.js
  var reported;
  var drawn = {};
  var toldNotice;
  function assumeTold() {
    const { fight, answer } = now();
    drawn = { fight, answer };
    reported = answer;
  }
  function showFight() {
    const { fight, answer, behind } = now();
    if (drawn.fight === fight && drawn.answer === answer) return;
    drawn = { fight, answer };
    const { told } = theEncounter();
    const { round } = fight.request;
    if (told.round && told.round !== round) {
      saved().stamp++;
      tickCounters(round - told.round);
    }
    if (fight.called || theEncounter().tracker.length) showTracker();
    if (told.round !== round || !fight.called) Object.assign(told, { round, order: fight.called, turn: "" });
    if (!fight.called || !answer) {
      reported = void 0;
      return;
    }
    notifyObservers(without(answer, ["players", "secrecy", "next", "opening"]), !told.order);
    const gone = unsentDepartures();
    if (!hasOldSecrets(answer) && !(told.order ? gone.length : behind)) {
      if (!told.order) reportOrder(answer);
      else if (reported) reportChanges(reported, answer);
      told.order = true;
      reported = answer;
    }
    const turn = turnNow(answer);
    const key = turn ? `${turn.steps[0].id} ${turn.step.label} ${answer.pick?.when === "now"}` : "end";
    if (!told.order || key === told.turn) return;
    if (turn?.steps.every(({ combatant, status }) => status !== "pending" || gone.includes(combatant))) {
      if (saved().byHand) tellGM(messageCard("This turn belongs to a creature that is gone.", updateButton()));
      return;
    }
    told.turn = key;
    reportTurn(answer);
  }
  function sendPrompts() {
    const { answer } = now();
    const { told, menusWanted } = theEncounter();
    if (!answer || !isAnswered() || hasOldSecrets(answer) || menusWanted && !saved().byHand) return;
    const before = told.prompts;
    told.prompts = [];
    for (const player of /* @__PURE__ */ new Set([void 0, ...onTable().flatMap(playersOf)])) {
      const viewer = viewerOf(player);
      const rows2 = promptsOf(viewer).flatMap((prompt) => {
        const key = `${player ?? "gm"} ${answer.round} ${prompt.key}`;
        told.prompts.push(key);
        return before.includes(key) ? [] : promptRow(viewer, prompt);
      });
      if (rows2.length) tell(player, card("", rows2));
    }
  }
  function passOnNotice() {
    const { notice } = now();
    if (notice && notice !== toldNotice) tellGM(messageCard(notice));
    toldNotice = notice;
  }
  function sendMenus(participants = awaited(), cardFor = menuCard) {
    for (const alike of alikeSets(participants)) {
      for (const player of playersOf(alike[0])) tell(player, cardFor(subjectOf2(alike, player)));
    }
  }
  function reportOpening(answer) {
    const rows2 = [...outcomeRows(answer.checks), effectsRow(answer)];
    if (rows2.some(Boolean)) tellGM(card(`As round ${answer.round} opens`, rows2));
  }
  function reportMonsters(answer, monsters) {
    const rowsOf = (steps) => {
      const order = steps.filter(({ combatant }) => monsters.includes(combatant));
      return orderRows({ order }).map((turn) => turnRow(turn, { numbered: false }));
    };
    const rows2 = rowsOf(answer.players.order);
    if (rows2.length) announce2(card(`Round ${answer.round}: the monsters`, rows2));
    const secrets2 = rowsOf(answer.order.filter((step) => !isPublic(answer, step)));
    if (secrets2.length) tellGM(card("Kept from the players", secrets2));
  }
  function reportRefusal(error) {
    if (!isRefusal(error)) throw error;
    const { message, errors } = error;
    const errorFor = ({ id }) => errors.find(({ combatant }) => combatant === id);
    const rows2 = alikeSets(onTable().filter(errorFor)).map((alike) => {
      const { detail: detail3 = "", pointer = "" } = errorFor(alike[0]) ?? {};
      const isStats = pointer.startsWith("/combatants");
      const subject = subjectOf2(alike);
      const fix = isStats ? button("Edit", "edit", ...subject.who) : button("Change", "declare", ...subject.who);
      const row = `${bold(subject.name)}: ${text(detail3)}${line(missingButtons(subject), fix)}`;
      for (const player of isStats ? [] : playersOf(alike[0])) tell(player, card("", [row]));
      return row;
    });
    const general = rows2.length ? errors.find(({ combatant }) => !combatant)?.detail : message;
    const again = roundButton("call");
    tellGM(card("The round was not called", [general ? text(general) : "", ...rows2, again]));
  }
  function reportOrder(answer) {
    const { round, players, checks } = answer;
    openTracker();
    const rows2 = [...orderRows(players).map((turn) => turnRow(turn)), effectsRow(players)];
    if (players.order.length) announce2(card(`Round ${round}`, rows2));
    const extras = [...outcomeRows(checks), ...latecomerRows(), warningsRow(answer)];
    const own2 = answer.order.every((step) => isPublic(answer, step)) ? [] : fullRows(answer, orderRows(answer));
    if (own2.length || extras.some(Boolean)) tellGM(card(`Round ${round}, for the GM`, [...own2, ...extras]));
  }
  function reportChanges(before, answer) {
    const { players } = answer;
    const seenChecks = newIn(players.checks, before.players.checks);
    const rows2 = [
      ...orderRows({ order: movedSteps(before.players.order, players.order) }).map((turn) => turnRow(turn)),
      ...outcomeRows(seenChecks),
      effectsRow(
        players,
        newIn(players.effects, before.players.effects),
        endedEffects(before.players, players)
      )
    ];
    if (rows2.some(Boolean)) announce2(card("", rows2));
    const order = movedSteps(before.order, answer.order).filter((step) => !isPublic(answer, step));
    const secrets2 = [
      ...fullRows(answer, orderRows({ order })),
      ...outcomeRows(
        newIn(answer.checks, before.checks).filter(({ id }) => !seenChecks.some((seen) => seen.id === id))
      ),
      effectsRow(
        answer,
        newIn(answer.effects, before.effects).filter((effect3) => !bears(players, effect3)),
        endedEffects(before, answer).filter((effect3) => !bears(before.players, effect3))
      ),
      warningsRow(answer, newIn(answer.warnings ?? [], before.warnings ?? []))
    ];
    if (secrets2.some(Boolean)) tellGM(card("", secrets2));
  }
  function outcomeRows(checks) {
    return checks.filter((check) => check.outcome !== "open" && isAsked(check)).map(({ rationale }) => text(rationale));
  }
  function reportTurn(answer) {
    const turn = turnNow(answer);
    if (!turn) return tellGM(endCard());
    if (answer.pick?.when === "now")
      return mention(messageCard(answer.players.pick?.text ?? "The GM picks who goes next."));
    const seen = turnAsSeen(answer, turn);
    if (seen) mention(turnCard(seen));
    if (seen?.step.label !== turn.step.label) tellGM(turnCard(turn, true));
  }
  function bears({ effects }, { combatant, name }) {
    return effects.some((each) => each.combatant === combatant && each.name === name);
  }
  function endedEffects(before, after) {
    return before.effects.filter(
      (effect3) => !bears(after, effect3) && after.order.some(({ combatant }) => combatant === effect3.combatant)
    );
  }
  function newIn(items, earlier) {
    const known = new Set(earlier.map((item) => JSON.stringify(item)));
    return items.filter((item) => !known.has(JSON.stringify(item)));
  }
  function movedSteps(before, after) {
    const gist = ({ id, name, label, phase, rationale, status }) => JSON.stringify([id, name, label, phase, rationale, status === "done" ? "pending" : status]);
    const known = new Set(before.map(gist));
    const done2 = new Set(before.filter(({ status }) => status === "done").map(({ id, name }) => id + name));
    return after.filter(
      (step) => !known.has(gist(step)) && !(step.status === "done" && done2.has(step.id + step.name))
    );
  }

  // mod/cards/settings.js
  var EDITION = choiceField("Edition", ["2014", "2024", { value: "sheets", label: "As the sheets" }]);
  var BAR = choiceField("Hit point bar", [1, 2, 3, 4]);
  var DROP_AT_ZERO = switchField("Drop at 0 hit points");
  var TELL_NAMES = switchField("Tell players hidden names");
  var DIE = numberField("Sides of the die, or 0 for none", 0, 100);
  function rulesCard() {
    const { ruleset: ruleset2 } = theCatalogue();
    const current = isSame(saved().ruleset, saved().house?.definition) ? "house" : ruleset2.id;
    const others = rulesetChoices().filter(({ value }) => value !== current).map(({ value, label }) => button(label, "rules", value));
    return card(`Rules: ${ruleset2.name}`, [
      text(ruleset2.summary) + aside(ruleset2.credit),
      ...ruleset2.options.map(optionRow),
      `Switch to ${line(...others, button("A house-rules file\u2026", "house"))}`
    ]);
  }
  function rulesetChoices() {
    const { house: house2 } = saved();
    const builtIn = theCatalogue().rulesets.map(({ id, name }) => ({ value: id, label: name }));
    return house2 ? [...builtIn, { value: "house", label: `House rules: ${house2.name}` }] : builtIn;
  }
  function optionField({ label, type, choices }) {
    return type === "boolean" ? switchField(label) : choiceField(label, choices);
  }
  function optionValue({ name, default: usual }) {
    return name === "edition" ? theEdition() : chosenOptions()[name] ?? usual;
  }
  function settingsCard() {
    const { edition, bar, dropAtZero, tellNames, markers } = saved();
    const mapped = Object.entries(markers).map(([marker2, condition2]) => `${marker2} is ${condition2}`);
    return card("Settings", [
      valueButton(EDITION, edition ?? "sheets", "edition") + aside("It chooses the rules, and the SRD's monsters, spells and weapons."),
      valueButton(BAR, bar, "bar"),
      valueButton(DROP_AT_ZERO, dropAtZero, "zero") + aside("A monster is then dead, and a player character unconscious. The bar needs a maximum."),
      valueButton(TELL_NAMES, tellNames, "names") + aside("Otherwise chat names a monster only if players may see its nameplate."),
      button(
        "Status marker\u2026",
        "marker",
        askFor("Marker such as sleepy"),
        "=",
        askFor("Condition such as unconscious")
      ) + aside(["A marker named after a condition needs no setting", ...mapped].join(" \xB7 "))
    ]);
  }
  function welcomeCard() {
    const others = [button("Rules", "rules"), button("Settings", "settings"), button("Help", "help")];
    return card("Roundcall", [
      `Select everyone's tokens, then ${line(mainButton("Start the fight", "start"), ...others)}`
    ]);
  }
  function optionRow(option2) {
    const value = optionValue(option2);
    if (option2.type !== "dice")
      return valueButton(optionField(option2), value, "option", option2.name) + aside(option2.description);
    const dice3 = option2.choices.map((die2) => ({
      value: die2.value,
      label: `${die2.label} - ${value[die2.value] ? `d${value[die2.value]}` : "no die"}`
    }));
    const change2 = button(
      `${option2.label}\u2026`,
      "option",
      option2.name,
      pickFrom(option2.label, dice3),
      queryFor(DIE)
    );
    return change2 + button("Reset", "option", option2.name) + aside(option2.description);
  }

  // mod/rounds.js
  function chosenSrd() {
    return theEdition() === "2024" ? "5.2" : "5.1";
  }
  function openFight() {
    openStore({ fight: newFight({ ruleset: chosenRuleset(), seed: theEncounter().seed }) });
  }
  function endFight() {
    if (isOpen2()) clearTracker();
    closeStore();
    Object.assign(saved(), { encounter: null, lookup: null, stamp: saved().stamp + 1 });
  }
  async function whileDeclaring(change2, { ask: ask2 = false } = {}) {
    const wasCalling = isProposing();
    if (wasCalling) dropProposal();
    try {
      return await change2();
    } finally {
      if (wasCalling) guarded(callRound)();
      else if (ask2) refresh();
    }
  }
  function catchUpWithSettings(how = {}) {
    if (how.ask) wantMenus();
    return whileDeclaring(() => apply([...settingsCommands(), ...rosterCommands()]), how);
  }
  function settingsCommands() {
    const edition = theEdition();
    const hasEdition = theCatalogue().ruleset.options.some(({ name }) => name === "edition");
    const track = (
      /** @type {const} */
      ["hp", "uses", "concentration", "death_saves"].filter((kind) => {
        if (kind === "concentration") return typeof Concentration === "undefined";
        return kind !== "death_saves" || onTable().some((each) => isPlayer(each) && !each.character);
      })
    );
    return [
      { type: "ruleset", ruleset: chosenRuleset() },
      { type: "options", options: { ...chosenOptions(), ...hasEdition && { edition } } },
      { type: "settings", track, srd: chosenSrd() }
    ];
  }
  function rosterCommands() {
    const here = idsOf(onTable());
    const gone = idsOf(combatantsOf(now().fight)).filter((id) => !here.includes(id));
    const edits = onTable().map((participant) => {
      const set2 = fieldsFrom(participant);
      if (!here.includes(set2.acts_with)) set2.acts_with = null;
      return { type: "edit", ids: [participant.id], set: set2 };
    });
    const wounds2 = onTable().flatMap((each) => isInFight(each) ? corrections(each) : []);
    return [{ type: "remove", ids: gone }, ...joinCommands(), ...edits, ...wounds2];
  }
  function joinCommands() {
    const newcomers = onTable().filter((each) => !isInFight(each) && !each.lookups.length);
    return newcomers.flatMap((participant) => [
      { type: "add", combatants: [combatantFrom(participant)] },
      { type: "own", set: { [participant.id]: participant.vitals } }
    ]);
  }
  async function bringInNewcomers() {
    if (!isCalled()) return catchUpWithSettings({ ask: true });
    wantMenus();
    await apply(joinCommands());
    refresh();
  }
  async function inviteNewcomers() {
    const { fight, answer } = now();
    const { opening, menusWanted } = theEncounter();
    const newcomers = onTable().filter(({ invited, lookups }) => !invited && !lookups.length);
    if (!newcomers.length || !(answer || opening) || menusWanted || isProposing()) return;
    for (const participant of newcomers) participant.invited = true;
    const monsters = newcomers.filter((each) => !playersOf(each).length);
    sendMenus(awaited().filter((each) => newcomers.includes(each)));
    if (fight.called) {
      const late = alikeSets(awaited().filter((each) => monsters.includes(each)));
      return tellGM(late.flatMap((alike) => menuCard(subjectOf2(alike))));
    }
    await apply([{ type: "repeat", creatures: monsters.flatMap(({ id }) => creatureWith(id) ?? []) }]);
    if (answer && newcomers.length === onTable().length) reportOpening(answer);
    tellGM(declarationsCard());
  }
  function fetchMenusForSayingWhich() {
    const { fight, answer } = now();
    const { menus, menusWanted } = theEncounter();
    if (!fight.called || menusWanted || menus?.madeDuring === fight.request.round || saved().byHand) return;
    if (!answer?.order.some(({ allows }) => allows?.which?.length)) return;
    wantMenus();
    refresh();
  }
  async function callRound() {
    insistDeclaring();
    if (!onTable().length) refuse("No token is left in the fight. Add some, or type !roundcall end.");
    dropProposal();
    hangUp("announcement");
    await apply(changesTo(onTable()));
    await apply(rosterCommands());
    for (const participant of onTable()) participant.invited = true;
    await propose((front2) => front2.press({ offer: "call" })).catch(reportRefusal);
  }
  async function announceMonsters() {
    insistDeclaring();
    const { fight } = now();
    const monsters = idsOf(onTable().filter((each) => !isPlayer(each)));
    const declarations = fight.request.declarations.filter(({ combatant }) => monsters.includes(combatant));
    const request = requestOf(withRequest({ ...fight, dice: {} }, { declarations }), theRules());
    const answer = await askService("announcement", "Announce the monsters", request).catch(reportRefusal);
    if (answer && hasOldSecrets(answer)) await announceMonsters();
    else if (answer) reportMonsters(answer, monsters);
  }
  async function startNextRound(declareFirst) {
    const { round } = theOrder();
    if (now().behind) await propose((front2) => front2.run({ type: "refresh" }));
    if (!isCalled() || now().behind || theOrder().round !== round) return;
    const [{ opening }, ended] = [theOrder(), now().fight];
    const mustDeclare = declareFirst || theRules().needs_declarations;
    const offer = roundOffer("nextRound", "endRound");
    if (!offer || !await pressDeferred(offer.command)) return;
    hangUp("fight");
    for (const participant of theEncounter().participants) {
      participant.invited = false;
      delete participant.draft;
      if (combatantOf(ended, participant.id)?.initiative === participant.overrides.initiative)
        delete participant.overrides.initiative;
    }
    assumeOpening(opening);
    if (mustDeclare) return catchUpWithSettings({ ask: !opening || mayChangeMenus(opening) });
    wantMenus();
    await catchUpWithSettings();
    return callRound();
  }
  function mayChangeMenus(creatures) {
    const { menus, menusWanted } = theEncounter();
    return menusWanted > 0 || onTable().some(({ id }) => !creatures.some((each) => each.id === id)) || creatures.some(({ uses: uses2 = [] }) => uses2.some(({ left, max, refresh: refresh2 }) => left < max && !refresh2)) || Boolean(menus?.own.some(({ menu }) => menu.choices.some(({ used_up }) => used_up)));
  }

  // mod/lookups.js
  var MOST_ERRORS = 5;
  async function lookUp(switchTo) {
    const game = saved();
    const ruleset2 = switchTo ?? game.lookup?.ruleset ?? game.ruleset;
    const names = [...new Set(game.encounter?.participants.flatMap(({ lookups }) => lookups))];
    const known = byChecksum([game.catalogue]);
    game.lookup = { ruleset: ruleset2 };
    let answer;
    try {
      const call3 = { kind: "lookup", ruleset: ruleset2, srd: chosenSrd(), monsters: names, known: [...known.keys()] };
      answer = await callService("lookup", "Look up the rules and monsters", call3);
    } catch (error) {
      if (!(error instanceof ProblemError)) throw error;
      game.lookup = null;
      const rows2 = error.errors.slice(0, MOST_ERRORS).map(({ detail: detail3, pointer }) => text(detail3) + aside(pointer));
      return tellGM(card("Those rules were refused", [...rows2, "Nothing has changed."]));
    }
    game.lookup = null;
    const { catalogue, monsters } = answer;
    const switched = adopt(ruleset2, typeof catalogue === "string" ? known.get(catalogue) : catalogue);
    if (!game.encounter) return tellGM(rulesCard());
    wantMenus();
    const identified = game.encounter.participants.filter((each) => identify(each, monsters));
    const isNew = !isOpen2();
    if (isNew) openFight();
    if (isNew || identified.length) tellGM(rosterCard(isNew ? onTable() : identified));
    if (switched && !isNew) {
      tellGM(rulesCard());
      for (const participant of onTable()) participant.invited = false;
    }
    if (!isCalled())
      await whileDeclaring(() => apply([{ type: "declare", ids: idsOf(identified), declaration: null }]));
    return bringInNewcomers();
  }
  async function followSheet(participant) {
    const token = tokenOf(participant.id);
    if (!token || participant.left || (characterOf(token)?.id ?? "") === participant.character) return;
    await readAgain(participant, token);
    if (participant.lookups.length) return lookUp();
    tellGM(rosterCard([participant]));
    return bringInNewcomers();
  }
  function adopt(wanted, catalogue) {
    const game = saved();
    const isHouse = wanted !== null && typeof wanted === "object";
    const ruleset2 = isHouse ? wanted : (
      /** @type {Ruleset} */
      catalogue.ruleset.id
    );
    const switched = !isSame(ruleset2, game.ruleset);
    if (isHouse) game.house = { name: catalogue.ruleset.name, definition: ruleset2 };
    if (switched && isCalled()) {
      tellGM(messageCard("The round was called meanwhile, so the rules stay as they were."));
      return false;
    }
    Object.assign(game, { ruleset: ruleset2, catalogue });
    return switched;
  }
  function identify(participant, answers) {
    const asked = participant.lookups.flatMap((name) => answers.filter((answer) => answer.asked === name));
    if (!asked.length) return false;
    const monster = asked.find((answer) => answer.monster)?.monster;
    const isOverride = participant.lookups[0] === participant.overrides.monster;
    Object.assign(participant, { lookups: [], invited: false });
    if (isOverride) delete participant.overrides.monster;
    if (monster) {
      participant.sheet.stats.monster = monster.name;
      participant.srd = monster;
    } else if (isOverride) tellGM(messageCard(`The SRD has no monster called "${asked[0].asked}".`));
    return true;
  }

  // mod/bars.js
  async function showHitPoints(id) {
    const [participant, hp] = [participantWith(id), creatureWith(id)?.hp];
    if (!participant || !hp || !hitPointsFrom(participant.vitals)) return;
    const barChange = { id, from: Number(participant.vitals.hp), to: hp.current + (hp.temp ?? 0) };
    setBar(participant, barChange.to);
    await apply([{ type: "own", set: { [id]: participant.vitals, barChange } }]);
  }
  function rewindBar(direction, before) {
    const [was, is] = [before.own.barChange, now().fight.own.barChange];
    const change2 = direction === "undo" ? was : is;
    const participant = participantWith(change2?.id);
    if (!change2 || !participant || isSame(was, is)) return;
    const [from, to] = direction === "undo" ? [change2.to, change2.from] : [change2.from, change2.to];
    if (participant.vitals.hp === from) setBar(participant, to);
  }
  function setBar(participant, hp) {
    tokenOf(participant.id)?.set({ [`bar${saved().bar}_value`]: hp });
    participant.vitals = { ...participant.vitals, hp };
  }

  // mod/rewinding.js
  async function rewind({ id, title, command: command2 }) {
    const before = now().fight;
    await pressDeferred(command2);
    if (id === "undo" || id === "redo") {
      rewindBar(id, before);
      tellGM(messageCard(`${title}.`));
    }
    for (const participant of theEncounter().participants) rewindParticipant(participant, id, before);
    await keepDeletedDead();
    const mustSwitch = !isCalled() && !isSame(now().fight.request.ruleset, chosenRuleset());
    const uninvited = onTable().filter((each) => mustSwitch || !isInFight(each));
    if (!isCalled()) {
      if (before.called) mention(messageCard(`Round ${now().fight.request.round} has not been called yet.`));
      if (!mustSwitch) await showDeclarations(before);
    }
    for (const participant of uninvited) participant.invited = false;
    if (uninvited.length) return bringInNewcomers();
    const { answer, behind } = now();
    if (!answer || !saved().byHand || isCalled() && behind) refresh();
  }
  function rewindParticipant(participant, offer, before) {
    const { fight } = now();
    const combatant = combatantOf(fight, participant.id);
    delete participant.draft;
    if (combatant) participant.left = false;
    else if (offer === "redo" && fight.usedIds.includes(participant.id)) participant.left = true;
    if (fight.request.round === before.request.round) return;
    const waiting2 = fight.request.round < before.request.round ? participant.overrides.initiative : void 0;
    participant.overrides = present({ ...participant.overrides, initiative: waiting2 ?? combatant?.initiative });
  }
  async function keepDeletedDead() {
    for (const participant of deletedTokens()) {
      if (await apply(corrections(participant)))
        tellGM(messageCard(`${labelOf2([participant])} stays dead, because its token was deleted.`));
    }
  }
  async function showDeclarations(before) {
    await catchUpWithSettings();
    const { fight } = now();
    const changed = onTable().filter(({ id }) => !isSame(declarationOf(before, id), declarationOf(fight, id)));
    const asked = before.called ? awaited() : [];
    sendMenus(asked);
    sendMenus(
      changed.filter((each) => !asked.includes(each)),
      declaredCard
    );
    tellGM(declarationsCard());
  }

  // mod/pressing.js
  var PASSES = ["next", "nextOne", "done"];
  var REWINDS = ["undo", "redo", "back", "reopen"];
  var PLANS = ["declaring", "dice", "round"];
  async function press(offer, { player, values } = {}) {
    const { id, command: command2 } = offer;
    const how = { seat: seatOf(player), values };
    if (id === "call") return callRound();
    if (id === "nextRound" || id === "endRound") return startNextRound(false);
    if (REWINDS.includes(id)) return rewind(offer);
    if (PASSES.includes(id) && !theRules().events.includes("pick")) {
      const passed = await pressDeferred(command2, how);
      if (!saved().byHand) refresh();
      return passed;
    }
    const reminder = viewerOf(player).prompts().find((prompt) => prompt.id === "reminder" && prompt.key === command2.prompt);
    const changed = await (isCalled() ? propose((front2) => front2.press(command2, how), how.seat) : pressWhileDeclaring(offer, how));
    if (changed && reminder) {
      await whenAnswered();
      await showHitPoints(reminder.ids[0]);
    }
    return changed;
  }
  async function pressWhileDeclaring({ group, command: command2 }, how) {
    const before = awaited();
    const changed = await whileDeclaring(() => pressDeferred(command2, how), { ask: !PLANS.includes(group) });
    const after = awaited();
    const declared = before.filter((each) => !after.includes(each));
    if (declared.length) reportProgress(how.seat ? declared : []);
    return changed;
  }
  async function passTurns(count = 1) {
    if (!roundOffer("next")) return startNextRound(false);
    for (let left = count; left; left--) {
      const next3 = roundOffer("next");
      if (next3) await press(next3);
    }
  }
  function undo() {
    if (!isProposing()) return press(roundOffer("undo") ?? refuse("There is nothing to take back."));
    dropProposal();
    return tellGM(messageCard("Took back the change that was waiting."));
  }
  function redo() {
    return press(roundOffer("redo") ?? refuse("There is nothing to redo."));
  }
  function reportProgress(declarers) {
    const waiting2 = waitingLine();
    const said = alikeSets(declarers).map((alike) => {
      const { name, menu, declared } = subjectOf2(alike);
      return `${name}: ${describeDeclaration(menu, declared)}.`;
    });
    const news = [...said, waiting2 || "Everyone has declared."].join(" ");
    tellGM(messageCard(news, waiting2 ? "" : roundButton("call")));
  }

  // mod/recording.js
  var offeredFor;
  async function watchTokens(participants) {
    if (isProposing()) return;
    const commands = changesTo(participants);
    if (commands.length) return record2(commands, { urgent: commands.some(mayChangeOrder) });
    const { fight, answer } = now();
    if (!fight.called || !answer || !hasOldSecrets(answer)) return;
    showTracker();
    if (!isRefreshInVain()) refresh();
  }
  async function record2(commands, { undoable = true, urgent = true } = {}) {
    if (!isCalled())
      return whileDeclaring(() => apply(commands, { undoable }), { ask: urgent && !saved().byHand });
    await apply(commands, { undoable });
    if (!urgent) return;
    if (!saved().byHand) return refresh();
    if (offeredFor !== now().answer?.carry)
      tellGM(messageCard("Wounds and conditions are noted, but not yet in the order.", updateButton()));
    offeredFor = now().answer?.carry;
  }
  function mayChangeOrder(command2) {
    if (command2.type !== "edit") return command2.type !== "own";
    return command2.set.hp?.current === 0 || command2.ids.some((id) => !creatureWith(id)?.can_act);
  }

  // mod/tracker-changes.js
  var DRAG_ADVICE = "Drag a row to move one turn.";
  function followPerson(before) {
    return followAll(personsMove(before));
  }
  function noticeScripts(asked) {
    return isOpen2() && followAll(scriptsMove(asked));
  }
  async function followToken({ id }) {
    const participant = isOpen2() && participantWith(id);
    if (!participant) return;
    const move = scriptsMove();
    await Promise.all([answerStrayRows(), follow(move)]);
    if (isOpen2()) await Promise.all([watchTokens([participant]), followSheet(participant)]);
  }
  function followClosing() {
    if (isOpen2() && !Campaign().get("initiativepage"))
      tellGM(messageCard("The tracker is closed, but the fight is still on.", endButton()));
  }
  function followAll(move) {
    return Promise.all([answerStrayRows(), watchTokens(theEncounter().participants), follow(move)]);
  }
  async function follow(move) {
    if (!move) return;
    const { turns = 0, dragged, deleted, cleared, shuffled } = move;
    showTracker();
    if (turns && !isCalled())
      return tellGM(messageCard("This round has not been called yet.", roundButton("call")));
    if (turns) return turns > 0 ? passTurns(turns) : goBack();
    if (dragged && dragged.step !== OPEN_SLOT) return placeTurn(dragged.step, dragged.before);
    if (shuffled || dragged)
      return tellGM(messageCard(`The rows are back in the round's order. ${DRAG_ADVICE}`));
    const participant = participantWith(deleted);
    if (participant && tokenOf(participant.id)) {
      const remove3 = button("Remove from the fight", "remove", participant.id);
      tellGM(messageCard(`${nameOf(participant)} is still in the fight, so its row is back.`, remove3));
    } else if (cleared || deleted && !participant) {
      tellGM(messageCard("The fight is still on, so its rows are back in the tracker.", endButton()));
    }
  }
  function goBack() {
    return press(
      roundOffer("back") ?? refuse("This is the round's first turn. Type !roundcall undo to go further back.")
    );
  }
  function placeTurn(step, before = "last") {
    const band = orderRows(theOrder()).find((turn) => turn.step.id === step)?.steps ?? [];
    const { current } = theOrder();
    if (before === OPEN_SLOT && step === current) return passTurns();
    const offers = viewerOf().stepOffers(idsOf(band.filter(({ status }) => status === "pending")));
    const place2 = offers.find(({ id }) => id === "place") ?? refuse("That turn cannot be moved.");
    return press(place2, { values: { before: before === OPEN_SLOT ? current : before } });
  }
  function answerStrayRows() {
    const encounter = theEncounter();
    const rows2 = strayRows(encounter.tracker);
    const fresh = rows2.filter(({ key }) => !encounter.answeredRows.includes(key));
    encounter.answeredRows = rows2.map(({ key }) => key);
    const rolled = [];
    for (const row of fresh) {
      const participant = row.roll === void 0 ? void 0 : participantWith(row.token);
      if (participant) participant.overrides.initiative = row.roll;
      if (participant && onTable().includes(participant)) rolled.push(participant);
      else tellGM(whyNoTurn(row));
    }
    return rolled.length ? takeRolls(rolled) : void 0;
  }
  function whyNoTurn({ token: id, label }) {
    if (!id)
      return messageCard(
        `The row "${label}" is not a creature, so it gets no turn. It stays below the round's end.`
      );
    const [token, participant] = [tokenOf(id), participantWith(id)];
    if (!token) return [];
    if (participant && !participant.left)
      return messageCard(`${nameOf(participant)} is in the fight already, and that is no roll. ${DRAG_ADVICE}`);
    const [name = "A token with no name"] = namesOf(token);
    const add4 = mainButton(`Add ${name}`, "add", id);
    return messageCard(`${name} is in the tracker but not in the fight, so it gets no turn.`, add4);
  }
  function takeRolls(participants) {
    const unused = unusedRolls();
    const isInTime = !isCalled() || roundOffer("reopen") && !isProposing();
    for (const participant of participants) {
      const when = isInTime || !isInFight(participant) ? "" : ", from the next round";
      const said = unused || `${nameOf(participant)}'s initiative is ${participant.overrides.initiative}${when}.`;
      for (const player of playersOf(participant)) tell(player, messageCard(said));
      if (!unused) tellGM(messageCard(said));
    }
    if (unused) return tellGM(messageCard(unused));
    if (!isInTime) return;
    const edits = participants.filter(isInFight).map(({ id, overrides: { initiative } }) => ({
      type: (
        /** @type {const} */
        "edit"
      ),
      ids: [id],
      set: { initiative }
    }));
    return isCalled() ? record2([{ type: "reopen" }, ...edits, { type: "call" }]) : record2(edits, { undoable: false, urgent: false });
  }

  // mod/commands/declaring.js
  var MOST_ACTIONS = 20;
  var NO_DICE = "has no dice to roll. Declare first, as that decides them";
  var DECLARING_COMMANDS = {
    declare: {
      forPlayers: true,
      help: ["[WHO] [CHOICE]", "Declare an action, or show the menu."],
      run: (asked) => asked.words.length < 2 ? show(asked, menuCard) : edit2(asked, (menu) => chosen2(asked, menu))
    },
    also: {
      forPlayers: true,
      help: ["WHO CHOICE", "Add an action or a move."],
      run: (asked) => add2(asked, {})
    },
    bonus: {
      forPlayers: true,
      help: ["WHO CHOICE", "Add a bonus action."],
      run: (asked) => add2(asked, { bonus: true })
    },
    pass: { forPlayers: true, help: ["[WHO]", "Declare no action."], run: (asked) => edit2(asked, () => []) },
    hold: {
      forPlayers: true,
      help: ["[WHO]", "Keep last round's readied action."],
      run: (asked) => pressFor(asked, "hold", "has no readied action from last round to hold")
    },
    repeat: { forPlayers: true, help: ["[WHO]", "Declare the same as last round."], run: repeat3 },
    details: { forPlayers: true, run: (asked) => show(asked, detailsCard) },
    detail: { forPlayers: true, run: detail2 },
    drop: {
      forPlayers: true,
      run: (asked) => edit2(asked, (_, actions) => withoutActions(actions, (_2, at) => at === placeIn(actions, asked)))
    },
    confirm: { forPlayers: true, help: ["[WHO]", "Make a mid-round declaration count."], run: confirm },
    dice: { forPlayers: true, help: ["[WHO]", "Type in the dice that you rolled yourself."], run: dice2 },
    total: {
      forPlayers: true,
      help: ["WHO [TOTAL]", "Give a score that you rolled and added up."],
      run: total2
    },
    remind: { help: ["", "Send the menus again to those who have not declared."], run: remind },
    announce: { help: ["", "Show the players what the monsters will do."], run: announceMonsters },
    resolve: { help: ["", "Call the round."], run: callRound }
  };
  function show(asked, cardFor, participants = namedIn(asked)) {
    for (const alike of alikeSets(participants)) tell(asked.player, cardFor(subjectOf2(alike, asked.player)));
  }
  async function edit2(asked, change2) {
    const { player } = asked;
    const edits = alikeSets(namedIn(asked)).map((alike) => {
      const { menu, declared } = subjectOf2(alike, player);
      const actions = change2(menu, declared?.actions ?? []);
      if (actions.length > MOST_ACTIONS) refuse(`A turn has at most ${MOST_ACTIONS} actions.`);
      const offer = !isCalled() && offerTo(player, alike, ["declare"], "cannot act");
      return { alike, actions, offer };
    });
    for (const { alike, actions, offer } of edits) {
      if (offer) await press(offer, { player, values: { actions } });
      else for (const participant of alike) participant.draft = { actions };
    }
    show(asked, declaredCard);
  }
  function add2(asked, extra) {
    return edit2(
      asked,
      (menu, actions) => withActions(
        actions,
        chosen2(asked, menu).map((action) => ({ ...action, ...extra }))
      )
    );
  }
  function chosen2({ words }, menu) {
    const [name, typed = ""] = words.slice(1).join(" ").split("=");
    const { actions } = choiceIn(menu, name);
    const [needed] = missingFields(menu, actions);
    return needed ? withValue(actions, needed.index, needed.field, read(needed.field, typed)) : actions;
  }
  function detail2(asked) {
    const [, , name, ...typed] = asked.words;
    return edit2(asked, (menu, actions) => {
      const index = placeIn(actions, asked);
      const field = actionFields(menu, actions, index).find((each) => each.name === name);
      if (!field) refuse("That action has no such detail.");
      return withValue(actions, index, field, read(field, typed.join(" ")));
    });
  }
  function placeIn(actions, { words }) {
    const index = Number(words[1]) - 1;
    return actions[index] ? index : refuse("That action is no longer declared.");
  }
  function repeat3(asked) {
    const own2 = onTable().filter(({ id }) => seatOf(asked.player)?.ids.includes(id) ?? true);
    const words = asked.words.length ? asked.words : [idsOf(own2).join("+")];
    return pressFor({ ...asked, words }, "repeat", "has no earlier declaration left to repeat");
  }
  async function confirm(asked) {
    const { player } = asked;
    for (const alike of alikeSets(namedIn(asked))) {
      const actions = alike[0].draft?.actions ?? refuse(`${labelOf2(alike)} has nothing new to confirm.`);
      const offer = offerTo(player, alike, DECLARING_OFFERS, "cannot change its action now");
      await press(offer, { player, values: { actions } });
      for (const participant of alike) delete participant.draft;
    }
  }
  async function rollersIn(asked) {
    insistDeclaring();
    const [participants, { cancellations }] = [namedIn(asked), now()];
    await whenAnswered();
    if (now().cancellations === cancellations) return participants;
    return refuse("Those dice were not used, because the GM moved on before the service answered.");
  }
  async function dice2(asked) {
    for (const each of await rollersIn(asked)) {
      offerTo(asked.player, [each], ["dice", "total"], NO_DICE);
      tell(asked.player, optionsCard(subjectOf2([each], asked.player), { group: "dice" }));
    }
  }
  async function total2(asked) {
    const { player, words } = asked;
    for (const each of await rollersIn(asked)) {
      const offer = words[1] ? offerTo(player, [each], ["total"], NO_DICE) : offerTo(player, [each], ["clearDice"], "has no total to clear");
      await press(offer, { player, values: { total: words[1] } });
    }
    show(asked, declaredCard);
  }
  function remind() {
    insistDeclaring();
    sendMenus();
    tellGM(declarationsCard());
  }
  async function pressFor(asked, id, lack) {
    const participants = namedIn(asked);
    const offer = offerTo(asked.player, participants, [id], lack);
    if (offer.pressed !== true) await press(offer, { player: asked.player });
    show(asked, declaredCard, participants.filter(declaredBy));
  }
  function offerTo(player, participants, ids, lack) {
    const offer = offersFor(subjectOf2(participants, player)).find(({ id }) => ids.includes(id));
    return offer ?? refuse(`${labelOf2(participants)} ${lack}.`);
  }

  // mod/commands/offers.js
  var forms = /* @__PURE__ */ new Map();
  var OFFER_COMMANDS = {
    do: { forPlayers: true, run: (asked) => begin(clickOf(asked)) },
    form: { forPlayers: true, run: (asked) => fillIn(clickOf(asked)) },
    submit: { forPlayers: true, run: (asked) => submit(clickOf(asked)) }
  };
  function clickOf({ player, selected, words: [code2 = "", ...rest] }) {
    const viewer = viewerOf(player);
    const alike = rest.length && !rest[0].startsWith("--") ? namedIn({ player, selected, words: rest }) : [];
    const subject = alike.length ? subjectOf2(alike, player) : void 0;
    const offers = subject ? offersFor(subject) : [...viewer.roundOffers(), ...viewer.prompts().flatMap((prompt) => prompt.offers)];
    const offer = offers.find((each) => codeOf(each) === code2);
    if (!offer) refuse("That is no longer possible. Play may have moved on.");
    const typed = /* @__PURE__ */ new Map();
    let field;
    for (const word of rest) {
      const next3 = offer.fields.find(({ name }) => word === `--${name}`);
      field = next3 ?? field;
      if (field) typed.set(field, next3 ? "" : `${typed.get(field)} ${word}`.trim());
    }
    return { player, viewer, offer, alike, who: subject?.who ?? [thisRound()], typed };
  }
  function begin(click) {
    forms.delete(click.player);
    const needsForm = hasForm(click.offer) || [...click.typed.values()].includes(SEVERAL);
    return needsForm ? fillIn(click) : pressWith(click);
  }
  function fillIn(click) {
    const { player, viewer, offer, who } = click;
    const values = valuesOf(click);
    forms.set(player, { code: codeOf(offer), values });
    tell(player, formCard(viewer, offer, who, values));
  }
  async function submit(click) {
    if (forms.get(click.player)?.code !== codeOf(click.offer)) refuse("That form is closed. Open it again.");
    await pressWith(click);
    forms.delete(click.player);
  }
  function valuesOf({ player, viewer, offer, typed }) {
    const form = forms.get(player);
    const values = form?.code === codeOf(offer) ? { ...form.values } : {};
    for (const [field, text2] of typed) {
      const { name, type, ids = [] } = field;
      if (type === "actions") values[name] = choiceIn(viewer.menu(ids), text2).actions;
      else if (type !== "several") values[name] = read(field, text2) ?? null;
      else if (text2 !== SEVERAL) values[name] = toggled(values[name] ?? [], read(field, text2));
    }
    return values;
  }
  function toggled(picked, value) {
    if (value === void 0) return picked;
    return picked.includes(value) ? picked.filter((each) => each !== value) : [...picked, value];
  }
  async function pressWith(click) {
    const { player, offer, alike } = click;
    const changed = await press(offer, { player, values: valuesOf(click) });
    if (changed === false) return tell(player, messageCard("That changed nothing."));
    if (!offer.command.ids) return;
    const subject = subjectOf2(alike, player);
    const { group, more: all } = offer;
    tell(player, group === "declaring" ? declaredCard(subject) : optionsCard(subject, { group, all }));
  }

  // mod/commands/playing.js
  var PLAYING_COMMANDS = {
    next: {
      forPlayers: true,
      help: ["", "Finish the current turn. The tracker's arrow does the same."],
      run: next2
    },
    options: {
      forPlayers: true,
      help: ["[WHO]", "Show all that a creature can do now, such as delay, ready or react."],
      run: options2
    },
    update: { run: refresh },
    undo: { help: ["", "Take back the last thing that happened."], run: undo },
    redo: { help: ["", "Bring back what undo took back."], run: redo },
    round: {
      help: ["[declare]", "Go on to the next round."],
      run: ({ words }) => startNextRound(words[0] === "declare")
    }
  };
  function next2({ player, words: [id] }) {
    const answer = theOrder();
    const done2 = seatOf(player) && (doneOffer(player) ?? refuse("It is not your turn."));
    const steps = turnNow(answer)?.steps ?? [];
    if (id && !steps.some((step) => [step.id, asSeen(answer, step)?.id].includes(id)))
      refuse("That turn is over.");
    return done2 ? press(done2, { player }) : passTurns();
  }
  function doneOffer(player) {
    const viewer = viewerOf(player);
    const steps = orderRows(viewer.view).find(({ current }) => current)?.steps ?? [];
    const own2 = steps.filter(
      ({ status, combatant }) => status === "pending" && seatOf(player)?.ids.includes(combatant)
    );
    return viewer.stepOffers(idsOf(own2)).find(({ id }) => id === "done");
  }
  function options2(asked) {
    const viewer = viewerOf(asked.player);
    const sets = alikeSets(
      namedIn(asked),
      ({ id }) => viewer.view.order.filter(({ combatant }) => combatant === id).map(({ label, status, allows }) => [label, status, allows])
    );
    for (const alike of sets)
      tell(asked.player, optionsCard(subjectOf2(alike, asked.player), { all: asked.words[1] === "all" }));
  }

  // mod/commands/relay.js
  var RELAY_COMMANDS = {
    result: { run: result },
    paste: { run: paste },
    retry: { help: ["", "Send again what the service has not answered."], run: retry },
    cancel: { help: ["", "Stop waiting for the service."], run: cancel },
    code: { run: code }
  };
  function result({ words }) {
    const line2 = words.join(" ");
    const frames = framesIn(line2);
    if (!frames.length) receiveFragment(line2);
    for (const frame of frames) receiveFrame(frame, false);
  }
  function paste({ words }) {
    const line2 = words.join(" ");
    const frames = framesIn(line2);
    if (!frames.length && !receiveFragment(line2))
      refuse("That paste is not whole. Copy the page's answer again.");
    for (const frame of frames) {
      if (!receiveFrame(frame, true) && frame.number === 1)
        refuse("That answer is used or out of date. Use the newest link.");
    }
  }
  function retry() {
    if (waitingCalls().length) return retryCalls();
    const { encounter } = saved();
    if (!encounter) refuse("Nothing is waiting for the service.");
    return isOpen2() && !encounter.participants.some(({ lookups }) => lookups.length) ? refresh() : lookUp();
  }
  function cancel() {
    cancelCalls();
    dropProposal();
    saved().lookup = null;
    tellGM(messageCard("No longer waiting. What the service did not answer has not happened."));
  }
  function code({ words }) {
    showCode(
      waitingCalls().find(({ nonce }) => nonce === words[0]) ?? refuse("That request is no longer waiting.")
    );
  }

  // mod/commands/roster.js
  var THIS_FIGHT_ONLY = ["initiative", "modifier", "secret", "group", "side", "monster", "name", "acts_with"];
  var ROSTER_COMMANDS = {
    start: { help: ["", "Start a fight with the selected tokens."], run: start },
    add: { help: ["", "Add the selected tokens to the fight."], run: add3 },
    remove: { help: ["[WHO]", "Take tokens out of the fight."], run: remove2 },
    end: { help: ["", "End the fight."], run: end },
    roster: { help: ["", "Show what was prefilled for each token."], run: () => tellGM(rosterCard()) },
    edit: { run: (asked) => showEditors(namedIn(asked)) },
    set: { help: ["WHO STATISTIC [VALUE]", "Override a statistic, or restore it."], run: set },
    condition: { help: ["WHO NAME", "Add a condition, or remove it."], run: toggleCondition }
  };
  async function start({ selected }) {
    const participants = await participantsFrom(selected);
    if (isOpen2())
      return tellGM(
        messageCard("A fight is already on.", mainButton("Add selected to it", "add"), endButton())
      );
    endFight();
    saved().encounter = {
      seed: randomText(),
      edition: editionFor(participants),
      fight: null,
      participants,
      menus: null,
      menusWanted: 0,
      tracker: [],
      answeredRows: strayRows([]).flatMap(({ key, token }) => token && selected.includes(token) ? key : []),
      told: { round: 0, order: false, turn: "", prompts: [] }
    };
    return lookUp();
  }
  async function add3({ words: [who = "selected"], selected }) {
    const ids = who.toLowerCase() === "selected" ? selected : who.split("+");
    const given = await participantsFrom(ids);
    const { participants } = theEncounter();
    const fresh = given.filter(({ id }) => !participantWith(id));
    const returning = participants.filter(
      (each) => ids.includes(each.id) && isOpen2() && (each.left || !isInFight(each))
    );
    if (!fresh.length && !returning.length) refuse("Those tokens are in the fight already.");
    if (participants.length + fresh.length > MOST_TOKENS) refuse(`A fight has at most ${MOST_TOKENS} tokens.`);
    if (isCalled()) insistNoProposal();
    participants.push(...fresh);
    for (const participant of returning) Object.assign(participant, { left: false, invited: false });
    const known = [...returning, ...fresh.filter(({ lookups }) => !lookups.length)];
    if (known.length && isOpen2()) tellGM(rosterCard(known));
    return known.length < returning.length + fresh.length || !isOpen2() ? lookUp() : bringInNewcomers();
  }
  async function remove2(asked) {
    const participants = namedIn(asked);
    if (isCalled()) insistNoProposal();
    for (const participant of participants) participant.left = true;
    await record2([{ type: "remove", ids: idsOf(participants) }]);
    const back3 = button("Bring back", "add", idsOf(participants).join("+"));
    tellGM(messageCard(`${labelOf2(participants)} left the fight.`, back3));
  }
  function end({ words }) {
    if (read(SURE, words.join(" ")) === false) return;
    if (!saved().encounter) refuse("No fight is on.");
    endFight();
    tellGM(messageCard("The fight is over."));
  }
  function set(asked) {
    const [, typed = "", ...rest] = asked.words;
    const name = slug(typed).replace(/-/g, "_");
    const field = entryOf(STATS, name) ?? refuse(`The statistics are: ${Object.keys(STATS).join(", ")}.`);
    const participants = namedIn(asked);
    const given = read(field, tidy(rest.join(" ")));
    const value = name === "acts_with" && given ? riderCalled(given, participants) : given;
    if (isCalled()) insistNoProposal();
    for (const participant of participants) override(participant, name, value);
    if (name === "monster" && value) return lookUp();
    showEditors(participants);
    if (!isCalled()) return catchUpWithSettings({ ask: !saved().byHand });
    if (name === "initiative" && value !== void 0) return takeRolls(participants);
    if (["secret", "name"].includes(name)) return watchTokens(participants);
    tellGM(messageCard("No step that is already in the order moves before the next round."));
    if (THIS_FIGHT_ONLY.includes(name)) return;
    const edits = participants.filter(isInFight).map((each) => ({
      type: "edit",
      ids: [each.id],
      set: only(fieldsFrom(each), [field.sets ?? name])
    }));
    return record2(edits, { undoable: false });
  }
  function riderCalled(typed, mounts) {
    const others = onTable().filter((each) => !mounts.includes(each));
    const rider = others.find((each) => each.id === typed || slug(nameOf(each)) === slug(typed));
    return rider?.id ?? refuse(`Nobody else in the fight is called "${typed}".`);
  }
  function override(participant, name, value) {
    if (value === void 0) delete participant.overrides[name];
    else participant.overrides[name] = value;
    if (name === "monster" && value) participant.lookups = [String(value)];
    if (name === "monster" && !value) {
      delete participant.sheet.stats.monster;
      delete participant.srd;
    }
    const { character, overrides } = participant;
    if (character && (isPlayer(participant) || character in saved().characters))
      saved().characters[character] = without(overrides, THIS_FIGHT_ONLY);
  }
  async function toggleCondition(asked) {
    const participants = namedIn(asked);
    const name = slug(tidy(asked.words.slice(1).join(" "))) || refuse("Name the condition.");
    const absent = participants.find((each) => !isInFight(each));
    if (absent) refuse(`${nameOf(absent)} is still waiting for the service.`);
    const removing = participants.every((each) => conditionsOf(each).includes(name));
    await record2([{ type: "condition", ids: idsOf(participants), [removing ? "remove" : "add"]: [name] }]);
    tellGM(messageCard(`${labelOf2(participants)}: ${removing ? "no longer " : ""}${name}.`));
  }
  function showEditors(participants) {
    for (const alike of rosterSets(participants)) tellGM(editCard(alike));
  }

  // mod/commands/settings.js
  var houseInbox = new Inbox();
  var SETTINGS_COMMANDS = {
    rules: { help: ["[RULE SET]", "Show the rule set and its options, or switch."], run: rules },
    option: { help: ["NAME [VALUE]", "Set a table option, or restore it."], run: option },
    house: { help: ["", "Play by a house-rules file."], run: house },
    settings: { help: ["", "Show the edition, bar and marker settings."], run: () => tellGM(settingsCard()) },
    edition: { run: ({ words }) => setEdition(readRequired(EDITION, words.join(" "))) },
    bar: { run: ({ words }) => configure({ bar: readRequired(BAR, words.join(" ")) }) },
    zero: { run: ({ words }) => configure({ dropAtZero: readRequired(DROP_AT_ZERO, words.join(" ")) }) },
    names: { run: ({ words }) => configure({ tellNames: readRequired(TELL_NAMES, words.join(" ")) }) },
    marker: { run: marker }
  };
  async function rules({ words }) {
    const typed = words.join(" ");
    if (!saved().catalogue) {
      await lookUp(
        /** @type {Ruleset} */
        typed || void 0
      );
      if (!typed || typed === saved().ruleset) return;
    }
    if (!typed) return tellGM(rulesCard());
    insistBetweenRounds();
    const id = readRequired(choiceField("The rule set", rulesetChoices()), typed);
    const ruleset2 = id === "house" && saved().house?.definition || id;
    return isSame(ruleset2, saved().ruleset) && !saved().lookup ? tellGM(rulesCard()) : lookUp(ruleset2);
  }
  function house({ words }) {
    const [frame] = framesIn(words.join(" "));
    if (!frame) {
      const why = words.length ? "That is not a whole line from the page, and chat alters a file pasted as it is. " : "";
      const page = link("Open the page", `${PAGE}#house-rules`);
      return tellGM(messageCard(`${why}The page turns a house-rules file into lines to paste here.`, page));
    }
    if (isCalled() && frame.number > 1) return;
    insistBetweenRounds();
    const whole = houseInbox.add(frame);
    if (!whole)
      return frame.number === frame.count ? refuse("Some lines of those rules are missing. Paste all of them.") : void 0;
    houseInbox = new Inbox();
    if (whole === "damaged" || !whole.value || typeof whole.value !== "object")
      refuse("Those lines were damaged on their way. Copy them from the page again.");
    return lookUp(whole.value);
  }
  function option({ words: [typed = "", ...rest] }) {
    insistBetweenRounds();
    const { options: options3 } = theRules();
    const chosen3 = options3.find(({ name }) => slug(name) === slug(typed));
    if (!chosen3) refuse(`The options are: ${options3.map(({ name }) => name).join(", ") || "none"}.`);
    let value;
    if (chosen3.type !== "dice") {
      value = read(optionField(chosen3), rest.join(" "));
    } else if (rest.length) {
      const die2 = readRequired(optionField(chosen3), rest[0]);
      value = { ...optionValue(chosen3), [die2]: readRequired(DIE, (rest[1] ?? "").replace(/^d/i, "")) };
    }
    if (chosen3.name === "edition") return setEdition(value ?? "sheets");
    saved().options[rulesetKey(chosenRuleset())] = present({ ...chosenOptions(), [chosen3.name]: value });
    tellGM(rulesCard());
    return isOpen2() && catchUpWithSettings({ ask: true });
  }
  function setEdition(chosen3) {
    insistBetweenRounds();
    const [game, before] = [saved(), theEdition()];
    game.edition = chosen3 === "sheets" ? null : chosen3;
    if (game.encounter) game.encounter.edition = editionFor(game.encounter.participants);
    tellGM(settingsCard());
    if (!game.encounter || theEdition() === before) return;
    for (const participant of game.encounter.participants) {
      if (participant.srd) participant.lookups = [participant.srd.name];
    }
    return lookUp();
  }
  function marker({ words }) {
    const [name, condition2] = words.join(" ").split("=").map((part) => slug(tidy(part.split("::")[0])));
    if (!name) refuse("Name the marker and its condition: !roundcall marker sleepy = unconscious");
    const { markers } = saved();
    return configure({ markers: condition2 ? { ...markers, [name]: condition2 } : without(markers, [name]) });
  }
  async function configure(settings2) {
    if (isCalled()) insistNoProposal();
    Object.assign(saved(), settings2);
    tellGM(settingsCard());
    if (!isOpen2()) return;
    const participants = theEncounter().participants.filter(isInFight);
    const commands = participants.flatMap((participant) => {
      const token = tokenOf(participant.id);
      if (token) participant.vitals = readVitals(participant, token);
      return corrections(participant);
    });
    for (const each of "dropAtZero" in settings2 ? participants : [])
      commands.push({ type: "edit", ids: [each.id], set: { at_zero: zeroRule(each) } });
    return commands.length ? record2(commands, { undoable: false }) : watchTokens(participants);
  }
  function insistBetweenRounds() {
    if (isCalled())
      refuse(
        "The rules can change only between rounds. To end this round and choose them, type !roundcall round declare."
      );
  }

  // mod/commands/index.js
  var COMMANDS2 = {
    "": { forPlayers: true, help: ["", "Show where the fight stands, with its buttons."], run: showState },
    ...DECLARING_COMMANDS,
    ...OFFER_COMMANDS,
    ...PLAYING_COMMANDS,
    ...ROSTER_COMMANDS,
    ...SETTINGS_COMMANDS,
    ...RELAY_COMMANDS,
    help: { forPlayers: true, help: ["", "Show this list."], run: help }
  };
  function isCommand({ type, content, playerid }) {
    return type === "api" && /^!roundcall(\s|$)/i.test(content) && Boolean(getObj("player", playerid));
  }
  async function runCommand({ content, playerid: player, selected = [], inlinerolls = [] }) {
    const rolled = content.replace(
      /\$\[\[(\d+)\]\]/g,
      (_, index) => String(inlinerolls[index]?.results?.total ?? "")
    );
    const [, typed = "", ...words] = rolled.trim().split(/\s+/);
    const name = typed.toLowerCase();
    const command2 = entryOf(COMMANDS2, name) ?? refuse(`There is no command "${tidy(typed)}". Type !roundcall help.`);
    if (!command2.forPlayers && !playerIsGM(player)) refuse("Only the GM can do that.");
    const stamp = words[0]?.startsWith("--at=") ? words.shift() : void 0;
    const tokens = selected.filter(({ _type }) => _type === "graphic").map(({ _id }) => _id);
    const asked = { player, words, selected: [...new Set(tokens)] };
    if (stamp && stamp !== `--at=${saved().stamp}`) {
      tell(player, messageCard("That button is out of date."));
      return showState(asked);
    }
    if (isOpen2() && !(name in RELAY_COMMANDS) && name !== "end") {
      guarded(noticeScripts)();
      await whenApplied();
    }
    return command2.run(asked);
  }
  function showState({ player }) {
    if (playerIsGM(player) && !saved().encounter) return tell(player, welcomeCard());
    const [seat, viewer] = [seatOf(player), viewerOf(player)];
    const own2 = onTable().filter(({ id }) => seat?.ids.includes(id));
    if (!seat) tell(player, isCalled() ? playCard() : declarationsCard());
    else if (!own2.length) refuse("You control no token in this fight.");
    else if (isCalled()) for (const each of own2) tell(player, optionsCard(subjectOf2([each], player)));
    else for (const alike of alikeSets(own2)) tell(player, menuCard(subjectOf2(alike, player)));
    for (const prompt of promptsOf(viewer)) tell(player, card("", [promptRow(viewer, prompt)]));
  }
  function help({ player }) {
    const rows2 = Object.entries(COMMANDS2).flatMap(
      ([name, command2]) => command2.help && (command2.forPlayers || playerIsGM(player)) ? bold(`!roundcall ${name} ${command2.help[0]}`.trim()) + aside(command2.help[1]) : []
    );
    tell(player, card("Roundcall", [...rows2, aside(`WHO is the word "selected" or a token's id.`)]));
  }

  // mod/migration.js
  var TRACK = ["hp"];
  var SETTINGS = ["bar", "dropAtZero", "tellNames", "markers", "options", "characters", "byHand", "stamp"];
  function migrate() {
    if (state.Roundcall?.version === 1) state.Roundcall = fromVersion1(state.Roundcall);
    if (state.Roundcall?.version === 2) state.Roundcall = fromVersion2(state.Roundcall);
  }
  function fromVersion2({ smallFrames: _smallFrames, edition, encounter, ...rest }) {
    return {
      ...rest,
      version: 3,
      edition: edition === "2014" ? null : edition,
      encounter: encounter && encounterFromVersion2(encounter, edition)
    };
  }
  function encounterFromVersion2(old, edition) {
    const participants = old.participants;
    const declarations = participants.flatMap(
      ({ id, earlier }) => earlier ? { combatant: id, ...earlier } : []
    );
    const fight = old.fight?.fight;
    const own2 = fight && { ...fight.own, lastDeclared: { round: fight.request.round, declarations } };
    return {
      ...old,
      edition,
      fight: fight ? { ...old.fight, fight: { ...fight, own: own2 } } : null,
      participants: participants.map((each) => without(each, ["earlier", "dice"])),
      menus: null,
      menusWanted: 1,
      answeredRows: [],
      told: { ...old.told, prompts: [] }
    };
  }
  function fromVersion1(old) {
    const ruleset2 = old.catalogue?.ruleset.id ?? null;
    const lookup = old.calls.find((call3) => call3.purpose === "lookup")?.errand;
    return copy({
      .../** @type {Saved} */
      only(old, SETTINGS),
      version: 2,
      edition: old.options[ruleset2]?.edition ?? "2014",
      ruleset: ruleset2,
      house: null,
      catalogue: old.catalogue && only(old.catalogue, ["rulesets", "ruleset", "weapons"]),
      lookup: lookup || old.fight?.round === 0 ? { ruleset: lookup?.ruleset ?? ruleset2 } : null,
      encounter: old.fight && encounterFrom(old)
    });
  }
  function encounterFrom(old) {
    const { seed, round, creatures, play } = old.fight;
    const participants = creatures.map((each) => participantFrom2(each, old));
    const isOrdering = old.calls.some((call3) => call3.purpose === "order");
    const declaring = () => ({
      fight: declaringFight(old, participants),
      queue: isOrdering ? [{ commands: [{ type: "call" }] }] : []
    });
    return {
      seed,
      fight: (
        /** @type {any} */
        play ? playedFight(old, participants) : round ? declaring() : null
      ),
      participants,
      menus: null,
      menusWanted: 1,
      tracker: play?.rows ?? [],
      told: { round, order: Boolean(play), turn: "" }
    };
  }
  function participantFrom2(creature, { fight, dropAtZero }) {
    const { source, npc, figures: stats, attacks, choices } = creature.sheet;
    const weapons = attacks.map(({ name, properties, ranged, bonus, reach }) => ({
      name,
      reach,
      properties: properties ? [properties] : void 0,
      mode: ranged && npc ? "ranged" : void 0,
      activation: bonus ? "bonus" : void 0
    }));
    const { hp, max, conditions: conditions2 } = creature.vitals;
    const unmarked = [
      ...creature.conditions,
      ...dropAtZero && max && hp === 0 ? ["dead", "unconscious"] : []
    ];
    const monster = fight.monsters.find((each) => each.name === stats.monster);
    return {
      .../** @type {Participant} */
      only(creature, ["id", "character", "overrides", "lookups", "hidden", "nameHidden", "left"]),
      sheet: { source, npc, stats, lists: { weapons, choices } },
      srd: monster && { name: monster.name, size: monster.size, dex: monster.dex },
      vitals: {
        hp,
        max,
        conditions: conditions2.filter((name) => !unmarked.includes(name))
      },
      invited: fight.round > 0,
      draft: fight.play && creature.plan || void 0,
      earlier: creature.lastPlan ?? void 0
    };
  }
  function declaringFight({ fight, catalogue, options: options3 }, participants) {
    const creatures = fight.creatures.filter((each) => !each.left);
    const combatants = participants.filter(({ left }) => !left).map((participant, index) => {
      const combatant = combatantFrom(participant);
      return { ...combatant, conditions: [...participant.vitals.conditions, ...creatures[index].conditions] };
    });
    const declarations = creatures.flatMap(({ id, plan }) => plan ? { combatant: id, ...plan } : []);
    const { seed, round, carry } = fight;
    const request = {
      ruleset: catalogue.ruleset.id,
      seed,
      round,
      carry,
      track: TRACK,
      combatants,
      declarations
    };
    return fightFrom(request, { options: options3, own: vitalsById(participants) });
  }
  function playedFight({ fight: { play }, catalogue, options: options3 }, participants) {
    const requests = [play.request];
    for (const entry of play.entries) requests.push(withEntry(requests[requests.length - 1], entry));
    const fights = requests.map((request) => {
      const combatants = request.combatants.map((each) => ({
        ...each,
        at_zero: (
          /** @type {const} */
          "nothing"
        )
      }));
      return fightFrom({ ...request, combatants, track: TRACK }, { options: options3, called: true });
    });
    const [first, last] = [
      fights[0],
      /** @type {typeof fights[0]} */
      fights.pop()
    ];
    const inPlay = participants.filter(({ id }) => last.request.combatants.some((each) => each.id === id));
    const corrections2 = inPlay.filter(({ vitals }) => hitPointsFrom(vitals)).map((each) => ({
      type: "edit",
      combatant: each.id,
      set: { hp: hitPointsFrom(each.vitals), at_zero: zeroRule(each) }
    }));
    const fight = withRequest(
      { ...last, own: vitalsById(inPlay) },
      { events: [...last.request.events, ...corrections2] }
    );
    const passed = last.request.events.slice(play.answered).flatMap(({ after }) => after ?? []).pop();
    const reached = play.gm.order.findIndex((step) => step.id === passed);
    const order = play.gm.order.map(
      (step, index) => index <= reached && step.status === "pending" ? { ...step, status: "done" } : step
    );
    const secrecy = Object.fromEntries(inPlay.map((each) => [each.id, secrecyOf(each)]));
    return {
      fight,
      past: [{ ...first, called: false }, ...fights].map((each) => ({ fight: each })),
      known: {
        ruleset: catalogue.ruleset,
        request: { events: [], ...requests[play.answered] },
        answer: { ...play.gm, order, players: play.players, secrecy },
        unsent: "more"
      }
    };
  }
  function withEntry(request, entry) {
    if (entry.event) return withEvent(request, entry.event);
    if (entry.change) return withChange(request, entry.change, entry.actions);
    return withJoin(request, { combatant: entry.join, declaration: entry.declaration });
  }
  function vitalsById(participants) {
    return Object.fromEntries(participants.map(({ id, vitals }) => [id, vitals]));
  }

  // mod/main.js
  var LOOK_EVERY = 1e3;
  var TURN_COMMANDS = /* @__PURE__ */ new Map([
    ["!eot", 1],
    ["!pot", -1]
  ]);
  var isLooking = false;
  function onChat(message) {
    if (isCommand(message)) {
      guarded(runCommand, message.playerid)(message);
      keepLooking();
    } else if (message.type === "api") {
      later(noticeScripts)(TURN_COMMANDS.get(message.content.trim()));
    }
  }
  function keepLooking() {
    if (isLooking) return;
    isLooking = true;
    later(lookAgain, LOOK_EVERY)();
  }
  async function lookAgain() {
    isLooking = false;
    await noticeScripts();
    if (isOpen2()) keepLooking();
  }
  function onTrackerChange(_campaign, before) {
    if (!isOpen2()) return void 0;
    later(redraw)();
    keepLooking();
    return followPerson(before.turnorder);
  }
  function redraw() {
    if (isOpen2() && theEncounter().tracker.length) showTracker();
  }
  function resume() {
    if (isFromNewerRelease()) return;
    migrate();
    const { encounter, lookup } = saved();
    if (lookup) guarded(lookUp)();
    if (!encounter?.fight) return;
    const cutOff = openStore(encounter.fight);
    assumeTold();
    keepLooking();
    if (cutOff.length) return isCalled() ? propose((front2) => front2.run(cutOff)) : callRound();
    if (encounter.menusWanted || isCalled() && now().behind && !saved().byHand) refresh();
    return noticeScripts();
  }
  onChange(showFight);
  onChange(inviteNewcomers);
  onChange(fetchMenusForSayingWhich);
  onChange(sendPrompts);
  onChange(passOnNotice);
  onChange(keepLooking);
  on("change:campaign:turnorder", guarded(onTrackerChange));
  on(
    "ready",
    guarded(() => {
      on("chat:message", guarded(onChat));
      on("change:campaign:initiativepage", guarded(followClosing));
      on("change:graphic", guarded(followToken));
      on("destroy:graphic", later(followToken));
      if (typeof TokenMod !== "undefined") TokenMod?.ObserveTokenChange?.(guarded(followToken));
      if (typeof GroupInitiative !== "undefined")
        GroupInitiative?.ObserveTurnOrderChange?.(guarded(() => noticeScripts()));
      return resume();
    })
  );
  return __toCommonJS(main_exports);
})();
