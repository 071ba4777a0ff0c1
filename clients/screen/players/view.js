// Draws a feed. The same feed gives the same picture, in this browser or on another device.

/** @import { Child } from "../dom.js" */
/** @import { Entry } from "./contents.js" */
/** @import { Feed } from "./feed.js" */
import { h, patch } from "../dom.js";
import { announcements, notes, stepsAhead } from "./contents.js";
import { fit } from "./fit.js";

const OUT_OF_DATE = "Out of date: the GM's screen is not answering.";

const resizes = new ResizeObserver((changes) => {
  for (const { target } of changes) fitAll(target);
});

/**
 * @param {HTMLElement} element
 * @param {Feed | undefined} feed
 * @param {{stale?: boolean | string, waiting?: string}} [how] `stale` may be the words to say.
 */
export function drawFeed(element, feed, { stale = false, waiting = "Waiting for the GM." } = {}) {
  patch(element, feed ? board(feed, stale) : h("div.board", {}, header("Roundcall", waiting, false)));
  fitAll(element);
  resizes.observe(element);
}

/** @param {Element} element */
function fitAll(element) {
  for (const box of element.querySelectorAll(".fitted")) fit(/** @type {HTMLElement} */ (box));
}

/**
 * @param {Feed} feed
 * @param {boolean | string} stale
 */
function board(feed, stale) {
  const aside = notes(feed).map(({ title, text, urgent }) =>
    h("li.note", { class: urgent && "urgent" }, h("bdi.title", {}, title), " ", h("bdi", {}, text)),
  );
  return h(
    "div.board",
    { class: stale && "stale" },
    header(`Round ${feed.answer.round}`, news(feed), stale),
    h("div.stage", {}, feed.stage === "playing" ? order(feed) : announced(feed)),
    aside.length > 0 && list("notes", "In effect", aside),
  );
}

/**
 * @param {string} title
 * @param {string} text
 * @param {boolean | string} stale
 */
function header(title, text, stale) {
  return h(
    "header",
    {},
    h("h1", {}, title),
    h("p.news", { role: "status" }, text),
    stale && h("p.out-of-date", { role: "alert" }, stale === true ? OUT_OF_DATE : stale),
  );
}

/** @param {Feed} feed */
function news({ stage, awaited }) {
  if (awaited.length) return `Still to declare: ${awaited.join(", ")}`;
  return stage === "declaring" ? "The round is about to begin." : "";
}

/** @param {Feed} feed */
function announced(feed) {
  const entries = announcements(feed);
  if (entries.length) return list("announced", "The monsters", entries.map(row));
  return h("p.lull", {}, feed.awaited.length ? "What do you do?" : "Get ready.");
}

/** @param {Feed} feed */
function order(feed) {
  const [now, next, ...later] = stepsAhead(feed);
  if (!now) return h("p.lull", { role: "status" }, feed.pick?.text ?? "The round is ending.");
  if (feed.pick) return picking(feed.pick, [now, next ?? [], later].flat());
  return [
    h(
      "div.up",
      { "aria-live": "polite" },
      card("now", "Now", now, h("p.rationale", {}, now.rationale)),
      next && card("next", "Next", next),
    ),
    later.length > 0 && list("later", "To come", later.map(row)),
  ];
}

/**
 * @param {NonNullable<Feed["pick"]>} pick
 * @param {Entry[]} ahead
 */
function picking({ isOpen, text, names }, ahead) {
  const waiting = isOpen ? ahead : ahead.slice(1);
  const candidates = h(
    "div.fitted",
    {},
    h("p.candidates", {}, h("bdi", {}, names)),
    h("p.rationale", {}, text),
  );
  return [
    h(
      "div.up",
      { "aria-live": "polite" },
      !isOpen && card("now", "Now", ahead[0]),
      h("section.card.next", {}, h("h2", {}, "May go next"), candidates),
    ),
    waiting.length > 0 &&
      list(
        "later",
        "Yet to act",
        waiting.map((entry) => row({ ...entry, score: "" })),
      ),
  ];
}

/**
 * @param {string} name
 * @param {string} heading
 * @param {Entry} entry
 * @param {Child} [below]
 */
function card(name, heading, entry, below) {
  return h(
    `section.card.${name}`,
    { class: entry.kind },
    h("h2", {}, heading, entry.phase && ` · ${entry.phase}`),
    h("div.fitted", {}, h("div.entry", {}, count(entry), h("p", {}, deed(entry))), below),
  );
}

/**
 * @param {string} name
 * @param {string} heading
 * @param {Child} items
 */
function list(name, heading, items) {
  return h(`section.${name}`, {}, h("h2", {}, heading), h("ol.fitted", {}, items, h("li.more")));
}

/** @param {Entry} entry */
function row(entry) {
  return h("li.entry", { key: entry.key, class: entry.kind }, count(entry), h("p", {}, deed(entry)));
}

/** @param {Entry} entry */
function count({ score }) {
  return score && h("span.count", {}, h("span.unseen", {}, "Initiative "), score);
}

/** @param {Entry} entry */
function deed({ name, label }) {
  return [h("bdi.name", {}, name), " ", h("bdi.deed", {}, label)];
}
