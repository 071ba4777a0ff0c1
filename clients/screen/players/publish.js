// The GM's side of the players' window: sends it a feed whenever the fight changes.

/** @import { FightStore, State } from "../../js/store/store.js" */
/** @import { Feed } from "./feed.js" */
import { RoundcallError } from "../../js/front-end.js";
import { openChannel } from "./channel.js";
import { feedOf } from "./feed.js";

/**
 * Makes no feed, and so no call, until a window has asked for one.
 * @param {FightStore} store
 */
export function publishToPlayers(store) {
  let isWatched = false;
  /** @type {{feed?: Feed, behind: boolean} | undefined} */
  let latest;
  /** @type {State | undefined} The state that the latest feed is being made from, or was. */
  let source;

  const send = openChannel(({ type }) => {
    if (type !== "ask") return;
    isWatched = true;
    if (latest) send({ type: "feed", ...latest });
    update();
  });

  async function update() {
    const { state } = store;
    const isNew = state.fight !== source?.fight || state.answer !== source.answer;
    // Without its rule set's entry, the store has had no answer yet.
    if (!isWatched || !isNew || !state.ruleset) return;
    source = state;
    try {
      const feed = await feedOf(store);
      if (source !== state) return;
      latest = { feed, behind: false };
    } catch (error) {
      if (!(error instanceof RoundcallError)) throw error;
      if (source !== state) return;
      // Try again when a window next asks.
      source = undefined;
      latest = { feed: latest?.feed, behind: true };
    }
    send({ type: "feed", ...latest });
  }

  store.subscribe(update);
  addEventListener("pagehide", () => send({ type: "closed" }));
  send({ type: "opened" });
}
