// All that a front end imports. It uses no DOM and nothing newer than ES2020, so Roll20's sandbox runs it too.

/**
 * @typedef {import("./offers/offer.js").Command} Command
 * @typedef {import("./offers/offer.js").Offer} Offer
 * @typedef {import("./offers/offer.js").Prompt} Prompt
 * @typedef {import("./session/view.js").Seat} Seat
 * @typedef {import("./session/view.js").View} View
 * @typedef {import("./store/state.js").Declaration} Declaration
 * @typedef {import("./store/state.js").FightState} FightState
 * @typedef {import("./store/store.js").Command} StoreCommand
 * @typedef {import("./store/store.js").Saved} Saved
 * @typedef {import("./store/store.js").State} State
 * @typedef {import("./views/declaration.js").Menu} Menu
 * @typedef {import("./views/fields.js").Field} Field
 * @typedef {import("./views/fields.js").Values} Values
 * @typedef {import("./views/words.js").Fault} Fault
 */

export {
  CommandError,
  FieldError,
  ProblemError,
  RoundcallError,
  TimeoutError,
  UnreachableError,
} from "./api/errors.js";
export { currentStep } from "./api/requests.js";
export { grouped, pressedFor } from "./offers/offer.js";
export { FrontEnd } from "./session/front-end.js";
export { Viewer } from "./session/viewer.js";
export { withActions, withoutActions } from "./store/actions.js";
export { isRefusal } from "./store/asking.js";
export {
  combatantOf,
  combatantsOf,
  declarationOf,
  fightFrom,
  newFight,
  optionsOf,
  originOf,
  rulesetKey,
  typedDice,
  UnreadableFight,
} from "./store/state.js";
export {
  actionFields,
  allChoices,
  choiceCalled,
  choiceWords,
  choose,
  chosen,
  describeActions,
  describeDeclaration,
  isBroad,
  menuIn,
  missingFields,
  oddsRows,
  sections,
  withValue,
} from "./views/declaration.js";
export { numberFrom, readValue, shownFields, soleChoice } from "./views/fields.js";
export { namesLabel, orderRows, reasonOf, rosterRows, scoreOf } from "./views/rows.js";
export {
  actionLabel,
  actionsLabel,
  checkTitle,
  dieLabel,
  effectEnding,
  effectText,
  faultsText,
  percent,
  scoreText,
  titled,
} from "./views/words.js";
