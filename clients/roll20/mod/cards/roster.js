// Who is in the fight, what was prefilled for each, and the buttons that override it.

/** @import { Participant, Stats } from "../state-types.js" */
import { queryFor, shown, switchField, valueButton } from "../fields.js";
import { aside, askFor, bold, button, card, line, text, thisRound } from "../markup.js";
import { alikeSets, conditionsOf, handleOf, idsOf, labelOf, onTable } from "../roster.js";
import { participantWith, saved, theEdition, theEncounter } from "../state.js";
import { isUnnamed, nameOf, STATS, statsOf } from "../stats.js";
import { theRules } from "../store.js";
import { characterOf, hiddenTokensNear, namesOf, vitalsOf } from "../tokens.js";

export const SURE = switchField("End the fight");

const ALWAYS_LISTED = [
  "size",
  "dex",
  "initiative_bonus",
  "con_save",
  "roll",
  "alert",
  "group",
  "side",
  "secret",
];
const MOST_HIDDEN = 12;

/** @param {Participant[]} participants */
export function rosterCard(participants = onTable()) {
  const rows = rosterSets(participants).map((alike) => {
    const [first] = alike;
    const stats = shownStats(first);
    const known = usedStats()
      .filter(
        (name) => stats[name] !== undefined && (ALWAYS_LISTED.includes(name) || name in first.overrides),
      )
      .map((name) => `${STATS[name].label} ${shown(STATS[name], stats[name])}`);
    const source = [
      stats.kind,
      stats.monster && `SRD ${stats.monster}`,
      first.sheet.source,
      first.hidden && "GM layer",
      isUnnamed(first) && "name hidden from players",
    ];
    const edit = button("Edit", "edit", thisRound(), handleOf(alike));
    return `${bold(labelOf(alike))} ${edit}${aside([...source.filter(Boolean), ...known].join(" · "))}`;
  });
  const group = button("Group selected…", "set", "selected", "group", askFor("Group name"));
  return card(`Roster: ${theEdition()} rules`, [
    participants.length === onTable().length ? editionRow() : "",
    ...rows,
    participants.some(({ overrides }) => "initiative" in overrides) ? aside(unusedRolls()) : "",
    hiddenRow(),
    button("Add selected", "add") + group + button("Settings", "settings"),
  ]);
}

/** @param {Participant[]} participants */
export function rosterSets(participants) {
  return alikeSets(participants, (each) => ({ ...statsOf(each), name: isUnnamed(each) }));
}

/** @param {Participant[]} alike */
export function editCard(alike) {
  const who = [thisRound(), handleOf(alike)];
  const stats = shownStats(alike[0]);
  const buttons = usedStats().map((name) => valueButton(STATS[name], stats[name], "set", ...who, name));
  const conditions = conditionsOf(alike[0]);
  const label = conditions.length ? `Conditions: ${conditions.join(", ")}` : "Conditions…";
  return card(labelOf(alike), [
    buttons.join("") + aside("A blank restores the prefilled value."),
    button(label, "condition", ...who, askFor("Condition to add or remove")) +
      button("Options", "options", ...who) +
      button("Remove from the fight", "remove", ...who),
  ]);
}

/** Says so, if the rule set reads no rolled initiative. */
export function unusedRolls() {
  const { name, ignores } = theRules();
  return ignores.includes("initiative")
    ? `${name} does not use initiative that is rolled into the tracker.`
    : "";
}

/** It asks first, as there is no way back. */
export function endButton() {
  return button("End the fight…", "end", thisRound(), queryFor(SURE));
}

/** Says when it was the sheets that chose the 2024 rules, since some tables use them to play 2014. */
function editionRow() {
  if (saved().edition || theEdition() === "2014") return "";
  const why = "This fight plays by the 2024 rules, to match your game's 2024 sheets.";
  return text(why) + line(button("Keep to 2024", "edition", "2024"), button("Play 2014", "edition", "2014"));
}

/** Offers the page's hidden tokens, which cannot be selected together with the rest. */
function hiddenRow() {
  const hidden = hiddenTokensNear(idsOf(theEncounter().participants));
  if (!hidden.length) return "";
  const nearest = hidden.slice(0, MOST_HIDDEN);
  const buttons = nearest.map((token) => button(`Add ${namesOf(token)[0]}`, "add", token.id));
  // The GM layer also holds labels and other scripts' markers, which have neither sheet nor hit points.
  const creatures = nearest.filter((token) => characterOf(token) || vitalsOf(token).max).map(({ id }) => id);
  if (creatures.length > 1)
    buttons.push(button(`Add these ${creatures.length} creatures`, "add", creatures.join("+")));
  const more =
    hidden.length > nearest.length ? "These are the nearest. Select any others on the GM layer." : "";
  return `On the GM layer, and not in the fight:${line(...buttons)}${aside(more)}`;
}

/**
 * Its stats as the GM reads them: with what its SRD stat block adds, and its rider by name.
 * @param {Participant} participant
 * @returns {Stats}
 */
function shownStats(participant) {
  const stats = statsOf(participant);
  const rider = participantWith(stats.acts_with);
  return {
    size: participant.srd?.size,
    dex: participant.srd?.dex,
    ...stats,
    acts_with: rider && nameOf(rider),
  };
}

function usedStats() {
  return Object.keys(STATS).filter((name) => !theRules().ignores.includes(STATS[name].sets ?? name));
}
