import type { Command, Menu, Offer, Saved, Values, View, Viewer } from "../../js/front-end.js";
import type * as Api from "../../js/types.js";
import type { Host } from "./host.mjs";

export type { Host };

/** A Combat of the world. fvtt-types allows for combatants that have no id yet, which it cannot hold. */
export type Encounter = {
  combatants: foundry.utils.Collection<Combatant.Stored>;
  turns: Combatant.Stored[];
} & Combat.Stored;

/** How much of a monster's declaration the players are told. */
export type Shown = "all" | "kind" | "action" | "none";

/** A die that has been rolled or typed in. `roll` is Foundry's Roll, until the chat has shown it. */
export interface ThrownDie {
  round: number;
  owner: string;
  name: string;
  sides: number;
  face: number;
  roll?: string;
}

export interface Wound {
  combatant: string;
  amount: number;
}

/** All that is known of a fight. It never leaves its host's browser. */
export interface Ledger {
  version: number;
  world: string;
  id: string;
  /** The shared store, with its answer. */
  saved: Saved;
  /** The combat has been begun. Before that, people may declare early. */
  isOpen: boolean;
  /** It was stored as the round before, while the next was being declared. */
  mustOpenNext?: boolean;
  /** Foundry's round, and those whose Foundry turn has started and ended in it, in that order. */
  round: number;
  started: string[];
  ended: string[];
  /** The last round whose order is in the chat. */
  posted: number;
  dice: ThrownDie[];
  /** The faces that this round's answer uses, and the last one's. */
  rolls: { round: number; faces: Api.RoundRequest["rolls"] }[];
  /** Initiative that was rolled or typed in Foundry while a round was under way. */
  scores: Record<string, number>;
  /** Damage that the service has not been told of yet. */
  wounds: Wound[];
  /** What the GM chose to show of each monster, from which round on. */
  shown: { id: string; round: number; shown: Shown }[];
  /** By monster, the round in which the GM showed all after all. */
  revealed: Record<string, number>;
  /** Lost spells whose slots have been taken off their sheets, as "round step". */
  spentSlots: string[];
}

/** What the tracker is drawn from. The Combat's flag holds the players'. */
export interface Board {
  view: View;
  isOpen: boolean;
  ruleset: Pick<Api.Ruleset, "name" | "phases">;
  /** While the table declares: the living monsters, and what has been announced of them. */
  monsters: { id: string; name: string }[];
  announced: Pick<Api.Step, "combatant" | "label" | "initiative">[];
  lostSlots: NonNullable<Api.Round["spent"]>;
}

/** What one window sees. It has `host` if its browser holds the fight. */
export interface Sight {
  board: Board;
  viewer: Viewer;
  host?: Host;
}

export interface CombatFlag {
  version: number;
  /** The GM who runs the fight, and the id of the ledger in their browser. */
  host: string | null;
  ledger: string | null;
  /** The GM has gone back to Foundry's own initiative. */
  off: boolean;
  /** The players' board and their menus. They are JSON text, because Foundry would merge objects into the old. */
  board: string | null;
  menus: string | null;
}

/** What one window asks of another. `look` only has the host show the fight as it stands. */
export type Message =
  | { type: "look" | "begin" | "retry" | "claim" }
  | { type: "press"; command: Command; values?: Values }
  | { type: "form"; command: Command }
  | { type: "odds"; id: string; actions: Api.Action[]; inspiration?: number }
  | { type: "endTurns"; ids: string[] }
  | { type: "board"; board: Board };

export interface Reply {
  error?: string;
  offer?: Offer;
  menu?: Menu;
  odds?: { id: string; name: string; chance: number }[];
}

/** What goes over the socket. A receipt and a reply have their message's id. */
export interface Letter {
  id: string;
  combat?: string;
  message?: Message;
  reply?: Reply;
}

/** A table's own file, which is sent as it is, and what the service said of it. */
export interface HouseRules {
  definition?: Exclude<Api.RoundRequest["ruleset"], string>;
  entry?: Api.Ruleset;
}

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface SettingConfig {
    "roundcall.address": string;
    "roundcall.key": string;
    "roundcall.ruleset": string;
    "roundcall.options": Record<string, Record<string, unknown>>;
    "roundcall.dice": string;
    "roundcall.edition": string;
    "roundcall.hitPoints": string;
    "roundcall.houseRules": HouseRules;
    "roundcall.rulesets": { list: Api.Ruleset[] };
    "roundcall.ledgers": Record<string, Ledger>;
    "roundcall.leadingTab": string;
  }

  interface FlagConfig {
    Combat: { roundcall: { fight: CombatFlag } };
    ChatMessage: { roundcall: { combat: string; creatures: { id: string; name: string }[] } };
    Combatant: { roundcall: { declared: any; rank: number; startedIn: number } };
  }

  namespace Hooks {
    interface HookConfig {
      "roundcall.fightChanged": (combat: Encounter) => void;
    }
  }
}
