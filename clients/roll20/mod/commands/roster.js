// Starting and ending a fight, and changing who is in it.

import { entryOf, only, without } from "../../../js/objects.js";
/** @import { StoreCommand } from "../../../js/front-end.js" */
/** @import { Invocation, Command, Participant } from "../state-types.js" */
import { editCard, endButton, rosterCard, rosterSets, SURE } from "../cards/roster.js";
import { tellGM } from "../chat.js";
import { read } from "../fields.js";
import { lookUp } from "../lookups.js";
import { button, mainButton, messageCard } from "../markup.js";
import { slug, tidy } from "../parsing.js";
import { record, watchTokens } from "../recording.js";
import { randomText } from "../relay-calls.js";
import {
  conditionsOf,
  editionFor,
  idsOf,
  isInFight,
  labelOf,
  MOST_TOKENS,
  namedIn,
  onTable,
  participantsFrom,
} from "../roster.js";
import { bringInNewcomers, catchUpWithSettings, endFight } from "../rounds.js";
import { participantWith, refuse, saved, theEncounter } from "../state.js";
import { fieldsFrom, isPlayer, nameOf, STATS } from "../stats.js";
import { insistNoProposal, isCalled, isOpen } from "../store.js";
import { strayRows } from "../tracker.js";
import { takeRolls } from "../tracker-changes.js";

const THIS_FIGHT_ONLY = ["initiative", "modifier", "secret", "group", "side", "monster", "name", "acts_with"];

/** @type {Record<string, Command>} */
export const ROSTER_COMMANDS = {
  start: { help: ["", "Start a fight with the selected tokens."], run: start },
  add: { help: ["", "Add the selected tokens to the fight."], run: add },
  remove: { help: ["[WHO]", "Take tokens out of the fight."], run: remove },
  end: { help: ["", "End the fight."], run: end },
  roster: { help: ["", "Show what was prefilled for each token."], run: () => tellGM(rosterCard()) },
  edit: { run: (asked) => showEditors(namedIn(asked)) },
  set: { help: ["WHO STATISTIC [VALUE]", "Override a statistic, or restore it."], run: set },
  condition: { help: ["WHO NAME", "Add a condition, or remove it."], run: toggleCondition },
};

/** @param {Invocation} asked */
async function start({ selected }) {
  const participants = await participantsFrom(selected);
  if (isOpen())
    return tellGM(
      messageCard("A fight is already on.", mainButton("Add selected to it", "add"), endButton()),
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
    answeredRows: strayRows([]).flatMap(({ key, token }) => (token && selected.includes(token) ? key : [])),
    told: { round: 0, order: false, turn: "", prompts: [] },
  };
  return lookUp();
}

/**
 * A button names its tokens by id, as those on the GM layer cannot be selected with the rest.
 * @param {Invocation} asked
 */
async function add({ words: [who = "selected"], selected }) {
  const ids = who.toLowerCase() === "selected" ? selected : who.split("+");
  const given = await participantsFrom(ids);
  const { participants } = theEncounter();
  const fresh = given.filter(({ id }) => !participantWith(id));
  const returning = participants.filter(
    (each) => ids.includes(each.id) && isOpen() && (each.left || !isInFight(each)),
  );
  if (!fresh.length && !returning.length) refuse("Those tokens are in the fight already.");
  if (participants.length + fresh.length > MOST_TOKENS) refuse(`A fight has at most ${MOST_TOKENS} tokens.`);
  if (isCalled()) insistNoProposal();
  participants.push(...fresh);
  for (const participant of returning) Object.assign(participant, { left: false, invited: false });
  const known = [...returning, ...fresh.filter(({ lookups }) => !lookups.length)];
  if (known.length && isOpen()) tellGM(rosterCard(known));
  return known.length < returning.length + fresh.length || !isOpen() ? lookUp() : bringInNewcomers();
}

/** @param {Invocation} asked */
async function remove(asked) {
  const participants = namedIn(asked);
  if (isCalled()) insistNoProposal();
  for (const participant of participants) participant.left = true;
  await record([{ type: "remove", ids: idsOf(participants) }]);
  const back = button("Bring back", "add", idsOf(participants).join("+"));
  tellGM(messageCard(`${labelOf(participants)} left the fight.`, back));
}

/** @param {Invocation} asked */
function end({ words }) {
  if (read(SURE, words.join(" ")) === false) return;
  if (!saved().encounter) refuse("No fight is on.");
  endFight();
  tellGM(messageCard("The fight is over."));
}

/** @param {Invocation} asked */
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
  if (name === "initiative" && value !== undefined) return takeRolls(participants);
  if (["secret", "name"].includes(name)) return watchTokens(participants);
  tellGM(messageCard("No step that is already in the order moves before the next round."));
  if (THIS_FIGHT_ONLY.includes(name)) return;
  /** @type {StoreCommand[]} */
  const edits = participants.filter(isInFight).map((each) => ({
    type: "edit",
    ids: [each.id],
    set: only(fieldsFrom(each), [field.sets ?? name]),
  }));
  return record(edits, { undoable: false });
}

/**
 * @param {string} typed A token's id or name.
 * @param {Participant[]} mounts
 */
function riderCalled(typed, mounts) {
  const others = onTable().filter((each) => !mounts.includes(each));
  const rider = others.find((each) => each.id === typed || slug(nameOf(each)) === slug(typed));
  return rider?.id ?? refuse(`Nobody else in the fight is called "${typed}".`);
}

/**
 * @param {Participant} participant
 * @param {string} name
 * @param {unknown} value
 */
function override(participant, name, value) {
  if (value === undefined) delete participant.overrides[name];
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

/** @param {Invocation} asked */
async function toggleCondition(asked) {
  const participants = namedIn(asked);
  const name = slug(tidy(asked.words.slice(1).join(" "))) || refuse("Name the condition.");
  const absent = participants.find((each) => !isInFight(each));
  if (absent) refuse(`${nameOf(absent)} is still waiting for the service.`);
  const removing = participants.every((each) => conditionsOf(each).includes(name));
  await record([{ type: "condition", ids: idsOf(participants), [removing ? "remove" : "add"]: [name] }]);
  tellGM(messageCard(`${labelOf(participants)}: ${removing ? "no longer " : ""}${name}.`));
}

/** @param {Participant[]} participants */
function showEditors(participants) {
  for (const alike of rosterSets(participants)) tellGM(editCard(alike));
}
