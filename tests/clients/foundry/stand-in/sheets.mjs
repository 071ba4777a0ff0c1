// Stands in for dnd5e's data preparation: source data in, the shape of a prepared actor out.
// It leaves a null reach and a spell's raw activation as they are, so the adapter must get those right itself.

import { Collection } from "./objects.mjs";

const keyed = (entries) => new Collection(entries.map((entry) => [entry.id, entry]));

/** `world` has dnd5e's `version` and its settings. */
export function prepareActor(source, world = {}) {
  const system = structuredClone(source.system);
  const { abilities, attributes } = system;
  const proficiency = Math.max(2, Math.ceil((system.details?.cr ?? 1) / 4) + 1);
  // dnd5e 5 takes exhaustion off when it rolls (actor.mjs). dnd5e 6 has it in the totals (attributes.mjs).
  const isSix = world.version?.startsWith("6");
  const reduction = isSix && world["dnd5e.rulesVersion"] !== "legacy" ? -2 * (attributes.exhaustion ?? 0) : 0;
  for (const ability of Object.values(abilities)) {
    ability.mod = Math.floor((ability.value - 10) / 2);
    ability.save = { value: ability.mod + (ability.proficient ? proficiency : 0) + reduction };
  }
  const [, times = 0] = /^@prof \* (\d)$/.exec(attributes.init?.bonus) ?? [];
  const alert = source.flags?.dnd5e?.initiativeAlert ? 5 : 0;
  const appliedEffects = source.appliedEffects ?? [];
  const fromEffects = appliedEffects
    .flatMap(({ changes }) => changes)
    .reduce((sum, { key, value }) => sum + (key === "system.attributes.init.bonus" ? Number(value) : 0), 0);
  // Under the 2024 rules, which are dnd5e's default, these conditions set the roll's mode.
  const isHindered = ["surprised", "incapacitated"].some((status) => source.statuses?.includes(status));
  attributes.init = {
    ...attributes.init,
    total: abilities.dex.mod + times * proficiency + alert + fromEffects + reduction,
    roll: { mode: isHindered ? -1 : (attributes.init?.roll?.mode ?? 0) },
  };
  const { hp } = attributes;
  if (hp) {
    hp.max ??= hp.value;
    hp.value = Math.min(hp.value, hp.max + (hp.tempmax ?? 0));
  }
  const actor = {
    name: source.name,
    type: source.type,
    flags: source.flags ?? {},
    system,
    appliedEffects,
    statuses: new Set(source.statuses),
    ...(isSix && { conditionRollReduction: reduction }),
  };
  actor.items = keyed(source.items.map((item) => prepareItem(item, actor)));
  const classes = actor.items.filter(({ type }) => type === "class");
  actor.classes = Object.fromEntries(classes.map((each) => [each.identifier, each]));
  return actor;
}

function prepareItem(source, actor) {
  const system = structuredClone(source.system);
  system.properties = new Set(system.properties);
  if (system.activities) {
    system.activities = keyed(
      Object.entries(system.activities).map(([id, each]) => ({ ...each, id, _id: id })),
    );
  }
  if (system.preparation) {
    // The migration from dnd5e 4.
    system.method = system.preparation.mode === "prepared" ? "spell" : system.preparation.mode;
    system.prepared = Number(system.preparation.prepared);
  }
  const identifier = system.identifier || source.name.toLowerCase().replaceAll(" ", "-");
  return {
    id: source._id ?? identifier,
    _id: source._id ?? identifier,
    name: source.name,
    type: source.type,
    flags: source.flags ?? {},
    identifier,
    system,
    actor,
  };
}
