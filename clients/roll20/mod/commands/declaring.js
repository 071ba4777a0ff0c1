// Declaring. Once the round is called, the same commands draft a declaration, which is then confirmed.

/** @import { Menu } from "../../../js/front-end.js" */
/** @import { Action } from "../../../js/types.js" */
/** @import { Invocation, Command, Participant } from "../state-types.js" */
import {
  actionFields,
  missingFields,
  withActions,
  withoutActions,
  withValue,
} from "../../../js/front-end.js";
import { sendMenus } from "../announcements.js";
import { declarationsCard, declaredCard, detailsCard, menuCard } from "../cards/declaring.js";
import { DECLARING_OFFERS, optionsCard } from "../cards/options.js";
import { tell, tellGM } from "../chat.js";
import { choiceIn } from "../choices.js";
import { read } from "../fields.js";
import { offersFor, subjectOf } from "../offers.js";
import { press } from "../pressing.js";
import { alikeSets, declaredBy, idsOf, labelOf, namedIn, onTable, seatOf } from "../roster.js";
import { announceMonsters, callRound } from "../rounds.js";
import { refuse } from "../state.js";
import { insistDeclaring, isCalled, now, whenAnswered } from "../store.js";

const MOST_ACTIONS = 20;
const NO_DICE = "has no dice to roll. Declare first, as that decides them";

/** @type {Record<string, Command>} */
export const DECLARING_COMMANDS = {
  declare: {
    forPlayers: true,
    help: ["[WHO] [CHOICE]", "Declare an action, or show the menu."],
    run: (asked) =>
      asked.words.length < 2 ? show(asked, menuCard) : edit(asked, (menu) => chosen(asked, menu)),
  },
  also: {
    forPlayers: true,
    help: ["WHO CHOICE", "Add an action or a move."],
    run: (asked) => add(asked, {}),
  },
  bonus: {
    forPlayers: true,
    help: ["WHO CHOICE", "Add a bonus action."],
    run: (asked) => add(asked, { bonus: true }),
  },
  pass: { forPlayers: true, help: ["[WHO]", "Declare no action."], run: (asked) => edit(asked, () => []) },
  hold: {
    forPlayers: true,
    help: ["[WHO]", "Keep last round's readied action."],
    run: (asked) => pressFor(asked, "hold", "has no readied action from last round to hold"),
  },
  repeat: { forPlayers: true, help: ["[WHO]", "Declare the same as last round."], run: repeat },
  details: { forPlayers: true, run: (asked) => show(asked, detailsCard) },
  detail: { forPlayers: true, run: detail },
  drop: {
    forPlayers: true,
    run: (asked) =>
      edit(asked, (_, actions) => withoutActions(actions, (_, at) => at === placeIn(actions, asked))),
  },
  confirm: { forPlayers: true, help: ["[WHO]", "Make a mid-round declaration count."], run: confirm },
  dice: { forPlayers: true, help: ["[WHO]", "Type in the dice that you rolled yourself."], run: dice },
  total: {
    forPlayers: true,
    help: ["WHO [TOTAL]", "Give a score that you rolled and added up."],
    run: total,
  },
  remind: { help: ["", "Send the menus again to those who have not declared."], run: remind },
  announce: { help: ["", "Show the players what the monsters will do."], run: announceMonsters },
  resolve: { help: ["", "Call the round."], run: callRound },
};

/**
 * @param {Invocation} asked
 * @param {typeof menuCard} cardFor
 */
function show(asked, cardFor, participants = namedIn(asked)) {
  for (const alike of alikeSets(participants)) tell(asked.player, cardFor(subjectOf(alike, asked.player)));
}

/**
 * Changes the actions of those whom the command names. If that fails for one, it changes nobody's.
 * @param {Invocation} asked
 * @param {(menu: Menu, actions: Action[]) => Action[]} change
 */
async function edit(asked, change) {
  const { player } = asked;
  const edits = alikeSets(namedIn(asked)).map((alike) => {
    const { menu, declared } = subjectOf(alike, player);
    const actions = change(menu, declared?.actions ?? []);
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

/**
 * @param {Invocation} asked
 * @param {{bonus?: true}} extra
 */
function add(asked, extra) {
  return edit(asked, (menu, actions) =>
    withActions(
      actions,
      chosen(asked, menu).map((action) => ({ ...action, ...extra })),
    ),
  );
}

/**
 * `CHOICE = VALUE` also answers the first detail that the rule set needs.
 * @param {Invocation} asked
 * @param {Menu} menu
 */
function chosen({ words }, menu) {
  const [name, typed = ""] = words.slice(1).join(" ").split("=");
  const { actions } = choiceIn(menu, name);
  const [needed] = missingFields(menu, actions);
  return needed ? withValue(actions, needed.index, needed.field, read(needed.field, typed)) : actions;
}

/** @param {Invocation} asked */
function detail(asked) {
  const [, , name, ...typed] = asked.words;
  return edit(asked, (menu, actions) => {
    const index = placeIn(actions, asked);
    const field = actionFields(menu, actions, index).find((each) => each.name === name);
    if (!field) refuse("That action has no such detail.");
    return withValue(actions, index, field, read(field, typed.join(" ")));
  });
}

/**
 * The index of the action that the command's second word numbers.
 * @param {Action[]} actions
 * @param {Invocation} asked
 */
function placeIn(actions, { words }) {
  const index = Number(words[1]) - 1;
  return actions[index] ? index : refuse("That action is no longer declared.");
}

/**
 * Without a name, for all of the caller's creatures that have not declared.
 * @param {Invocation} asked
 */
function repeat(asked) {
  const own = onTable().filter(({ id }) => seatOf(asked.player)?.ids.includes(id) ?? true);
  const words = asked.words.length ? asked.words : [idsOf(own).join("+")];
  return pressFor({ ...asked, words }, "repeat", "has no earlier declaration left to repeat");
}

/** @param {Invocation} asked */
async function confirm(asked) {
  const { player } = asked;
  for (const alike of alikeSets(namedIn(asked))) {
    const actions = alike[0].draft?.actions ?? refuse(`${labelOf(alike)} has nothing new to confirm.`);
    const offer = offerTo(player, alike, DECLARING_OFFERS, "cannot change its action now");
    await press(offer, { player, values: { actions } });
    for (const participant of alike) delete participant.draft;
  }
}

/**
 * Those whom a command names, once the service has said which dice they roll.
 * @param {Invocation} asked
 */
async function rollersIn(asked) {
  insistDeclaring();
  const [participants, { cancellations }] = [namedIn(asked), now()];
  await whenAnswered();
  if (now().cancellations === cancellations) return participants;
  return refuse("Those dice were not used, because the GM moved on before the service answered.");
}

/** @param {Invocation} asked */
async function dice(asked) {
  for (const each of await rollersIn(asked)) {
    offerTo(asked.player, [each], ["dice", "total"], NO_DICE);
    tell(asked.player, optionsCard(subjectOf([each], asked.player), { group: "dice" }));
  }
}

/** @param {Invocation} asked */
async function total(asked) {
  const { player, words } = asked;
  for (const each of await rollersIn(asked)) {
    const offer = words[1]
      ? offerTo(player, [each], ["total"], NO_DICE)
      : offerTo(player, [each], ["clearDice"], "has no total to clear");
    await press(offer, { player, values: { total: words[1] } });
  }
  show(asked, declaredCard);
}

function remind() {
  insistDeclaring();
  sendMenus();
  tellGM(declarationsCard());
}

/**
 * @param {Invocation} asked
 * @param {string} id
 * @param {string} lack
 */
async function pressFor(asked, id, lack) {
  const participants = namedIn(asked);
  const offer = offerTo(asked.player, participants, [id], lack);
  if (offer.pressed !== true) await press(offer, { player: asked.player });
  show(asked, declaredCard, participants.filter(declaredBy));
}

/**
 * @param {string} player
 * @param {Participant[]} participants
 * @param {string[]} ids The offers that will do.
 * @param {string} lack What is said of them if none is made.
 */
function offerTo(player, participants, ids, lack) {
  const offer = offersFor(subjectOf(participants, player)).find(({ id }) => ids.includes(id));
  return offer ?? refuse(`${labelOf(participants)} ${lack}.`);
}
