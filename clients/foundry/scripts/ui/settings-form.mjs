import { serviceRoot } from "../../../js/api/service-root.js";
import { isRefusal, RoundcallError } from "../../../js/front-end.js";
import { isDnd5e, worldEdition } from "../dnd5e.mjs";
import { explainFailure } from "../failures.mjs";
import { manifestFlags, service } from "../service.mjs";
import { edition, HOUSE_RULES, keepRulesets } from "../settings.mjs";
import { ModuleError, say, templatePath } from "../text.mjs";

/** @import { Option } from "../../../js/types.js" */

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
const DICE_MODES = ["rolled", "players", "typed"];
const EDITIONS = ["2014", "2024"];
const TEXT_SETTINGS = /** @type {const} */ (["address", "key", "ruleset", "dice", "edition", "hitPoints"]);

/** The rule sets and their options are drawn from what the service says of them. */
export class SettingsForm extends HandlebarsApplicationMixin(ApplicationV2) {
  /** @override */
  static DEFAULT_OPTIONS = {
    id: "roundcall-settings",
    tag: "form",
    classes: ["roundcall", "roundcall-settings"],
    position: { width: 540 },
    window: { title: "ROUNDCALL.Settings.Name", contentClasses: ["standard-form"] },
    form: { handler: SettingsForm.prototype.onSubmit },
    actions: { test: SettingsForm.prototype.onTest },
  };

  /** @override */
  static PARTS = { form: { template: templatePath("settings"), scrollable: [".roundcall-scroll"] } };

  /** @type {Record<string, string>} */
  #values = {
    ...Object.fromEntries(TEXT_SETTINGS.map((name) => [name, game.settings.get("roundcall", name)])),
    edition: edition(),
  };
  #options = structuredClone(game.settings.get("roundcall", "options"));
  #rulesets = game.settings.get("roundcall", "rulesets").list;
  #houseRules = game.settings.get("roundcall", "houseRules");
  /** @type {{text: string, failed?: boolean} | undefined} */
  #connection;
  /** @type {string[]} Why the last house-rules file was not taken. */
  #fileErrors = [];

  /** The service's, and then the table's own. */
  get #offered() {
    const { entry } = this.#houseRules;
    if (!entry) return this.#rulesets;
    const name = say("Settings.HouseRules.Named", { name: entry.name });
    return [...this.#rulesets, { ...entry, id: HOUSE_RULES, name }];
  }

  get #ruleset() {
    return this.#offered.find(({ id }) => id === this.#values.ruleset) ?? this.#rulesets.at(0);
  }

  /**
   * @override
   * @returns {Promise<any>}
   */
  async _prepareContext() {
    const ruleset = this.#ruleset;
    const options = ruleset?.options.filter(({ name }) => name !== "edition");
    const usual =
      worldEdition() || String(ruleset?.options.find(({ name }) => name === "edition")?.default ?? "2014");
    const { dice, edition } = this.#values;
    return {
      ...this.#values,
      hasEngine: manifestFlags().engine,
      connection: this.#connection,
      fileErrors: this.#fileErrors,
      ruleset,
      rulesets: this.#offered.map(({ id, name }) => ({ id, name, selected: id === ruleset?.id })),
      options: options?.map((option) => drawnOption(option, this.#options[ruleset?.id ?? ""]?.[option.name])),
      modes: DICE_MODES.map((id) => ({ id, label: say(`Settings.Dice.${id}`), selected: id === dice })),
      editions: ["", ...EDITIONS].map((id) => ({
        id,
        label: id || say("Settings.WorldEdition", { edition: usual }),
        selected: id === edition,
      })),
      otherSystem: !isDnd5e() && { usual: game.system.primaryTokenAttribute },
    };
  }

  /**
   * @override
   * @param {any} _config
   * @param {Event} event
   */
  async _onChangeForm(_config, event) {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const { option, die } = input.dataset;
    if (input.files?.length) await this.#takeHouseRules(input.files[0]);
    else if (option && this.#ruleset) {
      // Only what the GM has touched is kept, so the rest follows the service's defaults.
      const options = this.#options[this.#ruleset.id] ?? {};
      const value = input.type === "checkbox" ? input.checked : input.value;
      options[option] = die ? { .../** @type {object} */ (options[option]), [die]: Number(value) } : value;
      this.#options[this.#ruleset.id] = options;
    } else this.#values[input.name] = input.value.trim();
    if (["ruleset", "houseRules"].includes(input.name)) await this.render();
  }

  async onTest() {
    await this.#connect();
    await this.render();
  }

  /** A service that is down just now is no reason to lose what was typed. */
  async onSubmit() {
    const isConnected = await this.#connect();
    await game.settings.set("roundcall", "houseRules", this.#houseRules);
    for (const name of TEXT_SETTINGS) await game.settings.set("roundcall", name, this.#values[name]);
    // The edition has a setting of its own.
    for (const options of Object.values(this.#options)) delete options.edition;
    await game.settings.set("roundcall", "options", this.#options);
    await keepRulesets(this.#rulesets);
    await (isConnected ? this.close() : this.render());
  }

  /**
   * A file that the service refuses changes nothing.
   * @param {File} file
   */
  async #takeHouseRules(file) {
    try {
      const definition = definitionIn(await file.text());
      this.#houseRules = { definition, entry: await this.#service().ruleset(definition) };
      this.#values.ruleset = HOUSE_RULES;
      this.#fileErrors = [];
      // The file has its own defaults, which options chosen for an earlier file would override.
      delete this.#options[HOUSE_RULES];
    } catch (error) {
      if (!(error instanceof RoundcallError)) throw error;
      const faults = isRefusal(error) ? error.errors : [];
      const told = faults.map(({ pointer, detail }) =>
        pointer ? say("About", { name: pointer, detail }) : detail,
      );
      const causes = told.length ? told : [await explainFailure(error, this.#values.address)];
      this.#fileErrors = [say("Settings.HouseRules.Refused", { name: file.name }), ...causes];
    }
  }

  async #connect() {
    try {
      this.#rulesets = await this.#service().rulesets();
      this.#values.ruleset = this.#ruleset?.id ?? "";
      this.#connection = { text: say("Settings.Connected", { count: this.#rulesets.length }) };
      return true;
    } catch (error) {
      if (!(error instanceof RoundcallError)) throw error;
      this.#connection = { text: await explainFailure(error, this.#values.address), failed: true };
      return false;
    }
  }

  /** Tidies the address that was typed, and gives a client for it. */
  #service() {
    const { address, key } = this.#values;
    const root = !address && manifestFlags().engine ? "" : serviceRoot(address);
    if (root === undefined) throw new ModuleError("Failure.Address");
    this.#values.address = root.replace(/\/$/, "");
    return service(this.#values.address, key);
  }
}

/** @param {string} text */
function definitionIn(text) {
  let definition;
  try {
    definition = JSON.parse(text);
  } catch (error) {
    throw new ModuleError("Settings.HouseRules.NotJson", { cause: /** @type {Error} */ (error).message });
  }
  if (definition?.constructor !== Object) throw new ModuleError("Settings.HouseRules.NotRules");
  return definition;
}

/**
 * @param {Option} option
 * @param {any} chosen
 */
function drawnOption(option, chosen) {
  /** @type {any} */
  const value =
    option.type === "dice"
      ? { .../** @type {object} */ (option.default), ...chosen }
      : (chosen ?? option.default);
  return {
    ...option,
    isSwitch: option.type === "boolean",
    isTable: option.type === "dice",
    value,
    choices: option.choices.map((choice) => ({
      ...choice,
      selected: choice.value === value,
      sides: value[choice.value],
    })),
  };
}
