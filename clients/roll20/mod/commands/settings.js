// The rule set, its options, house rules, and the script's own settings.

/** @import { Ruleset } from "../../service-calls.js" */
/** @import { Invocation, Command, Edition, Saved } from "../state-types.js" */
import { rulesetKey } from "../../../js/front-end.js";
import { isSame, present, without } from "../../../js/objects.js";
import { framesIn, Inbox } from "../../frames.js";
import {
  BAR,
  DIE,
  DROP_AT_ZERO,
  EDITION,
  optionField,
  optionValue,
  rulesCard,
  rulesetChoices,
  settingsCard,
  TELL_NAMES,
} from "../cards/settings.js";
import { tellGM } from "../chat.js";
import { choiceField, read, readRequired } from "../fields.js";
import { lookUp } from "../lookups.js";
import { link, messageCard } from "../markup.js";
import { slug, tidy } from "../parsing.js";
import { record, watchTokens } from "../recording.js";
import { PAGE } from "../relay-calls.js";
import { editionFor, isInFight } from "../roster.js";
import { catchUpWithSettings } from "../rounds.js";
import { chosenOptions, chosenRuleset, refuse, saved, theEdition, theEncounter } from "../state.js";
import { zeroRule } from "../stats.js";
import { insistNoProposal, isCalled, isOpen, theRules } from "../store.js";
import { corrections, readVitals } from "../token-changes.js";
import { tokenOf } from "../tokens.js";

/** Gathers a house-rules file's lines. */
let houseInbox = new Inbox();

/** @type {Record<string, Command>} */
export const SETTINGS_COMMANDS = {
  rules: { help: ["[RULE SET]", "Show the rule set and its options, or switch."], run: rules },
  option: { help: ["NAME [VALUE]", "Set a table option, or restore it."], run: option },
  house: { help: ["", "Play by a house-rules file."], run: house },
  settings: { help: ["", "Show the edition, bar and marker settings."], run: () => tellGM(settingsCard()) },
  edition: { run: ({ words }) => setEdition(readRequired(EDITION, words.join(" "))) },
  bar: { run: ({ words }) => configure({ bar: readRequired(BAR, words.join(" ")) }) },
  zero: { run: ({ words }) => configure({ dropAtZero: readRequired(DROP_AT_ZERO, words.join(" ")) }) },
  names: { run: ({ words }) => configure({ tellNames: readRequired(TELL_NAMES, words.join(" ")) }) },
  marker: { run: marker },
};

/** @param {Invocation} asked */
async function rules({ words }) {
  const typed = words.join(" ");
  if (!saved().catalogue) {
    // The service answers with its default for anything but an id, so a name or a typo is read afterwards.
    await lookUp(/** @type {Ruleset} */ (typed) || undefined);
    if (!typed || typed === saved().ruleset) return;
  }
  if (!typed) return tellGM(rulesCard());
  insistBetweenRounds();
  const id = readRequired(choiceField("The rule set", rulesetChoices()), typed);
  const ruleset = (id === "house" && saved().house?.definition) || id;
  return isSame(ruleset, saved().ruleset) && !saved().lookup ? tellGM(rulesCard()) : lookUp(ruleset);
}

/**
 * Takes a definition in the frames that the service's page makes of it, since chat would alter plain JSON.
 * @param {Invocation} asked
 */
function house({ words }) {
  const [frame] = framesIn(words.join(" "));
  if (!frame) {
    const why = words.length
      ? "That is not a whole line from the page, and chat alters a file pasted as it is. "
      : "";
    const page = link("Open the page", `${PAGE}#house-rules`);
    return tellGM(messageCard(`${why}The page turns a house-rules file into lines to paste here.`, page));
  }
  if (isCalled() && frame.number > 1) return; // The first line has been refused.
  insistBetweenRounds();
  const whole = houseInbox.add(frame);
  if (!whole)
    return frame.number === frame.count
      ? refuse("Some lines of those rules are missing. Paste all of them.")
      : undefined;
  houseInbox = new Inbox(); // So that the same lines can be pasted again.
  if (whole === "damaged" || !whole.value || typeof whole.value !== "object")
    refuse("Those lines were damaged on their way. Copy them from the page again.");
  return lookUp(whole.value);
}

/** @param {Invocation} asked */
function option({ words: [typed = "", ...rest] }) {
  insistBetweenRounds();
  const { options } = theRules();
  const chosen = options.find(({ name }) => slug(name) === slug(typed));
  if (!chosen) refuse(`The options are: ${options.map(({ name }) => name).join(", ") || "none"}.`);
  let value;
  if (chosen.type !== "dice") {
    value = read(optionField(chosen), rest.join(" "));
  } else if (rest.length) {
    const die = readRequired(optionField(chosen), rest[0]);
    value = { ...optionValue(chosen), [die]: readRequired(DIE, (rest[1] ?? "").replace(/^d/i, "")) };
  }
  if (chosen.name === "edition") return setEdition(value ?? "sheets");
  saved().options[rulesetKey(chosenRuleset())] = present({ ...chosenOptions(), [chosen.name]: value });
  tellGM(rulesCard());
  return isOpen() && catchUpWithSettings({ ask: true });
}

/**
 * Looks the monsters up again, since each edition has its own.
 * @param {Edition | "sheets"} chosen
 */
function setEdition(chosen) {
  insistBetweenRounds();
  const [game, before] = [saved(), theEdition()];
  game.edition = chosen === "sheets" ? null : chosen;
  if (game.encounter) game.encounter.edition = editionFor(game.encounter.participants);
  tellGM(settingsCard());
  if (!game.encounter || theEdition() === before) return;
  for (const participant of game.encounter.participants) {
    if (participant.srd) participant.lookups = [participant.srd.name];
  }
  return lookUp();
}

/** @param {Invocation} asked */
function marker({ words }) {
  const [name, condition] = words
    .join(" ")
    .split("=")
    .map((part) => slug(tidy(part.split("::")[0])));
  if (!name) refuse("Name the marker and its condition: !roundcall marker sleepy = unconscious");
  const { markers } = saved();
  return configure({ markers: condition ? { ...markers, [name]: condition } : without(markers, [name]) });
}

/** @param {Partial<Saved>} settings */
async function configure(settings) {
  if (isCalled()) insistNoProposal();
  Object.assign(saved(), settings);
  tellGM(settingsCard());
  if (!isOpen()) return;
  const participants = theEncounter().participants.filter(isInFight);
  // Correct the service: reading another bar is not a wound.
  const commands = participants.flatMap((participant) => {
    const token = tokenOf(participant.id);
    if (token) participant.vitals = readVitals(participant, token);
    return corrections(participant);
  });
  for (const each of "dropAtZero" in settings ? participants : [])
    commands.push({ type: "edit", ids: [each.id], set: { at_zero: zeroRule(each) } });
  return commands.length ? record(commands, { undoable: false }) : watchTokens(participants);
}

function insistBetweenRounds() {
  if (isCalled())
    refuse(
      "The rules can change only between rounds. To end this round and choose them, type !roundcall round declare.",
    );
}
