// The whole phone page. What must be tapped is at the bottom, under the thumb.

/** @import { Child } from "../../dom.js" */
/** @import { Me } from "./state.js" */
import { titled } from "../../../js/front-end.js";
import { h } from "../../dom.js";
import { notes } from "../../players/contents.js";
import { codeForm, linkedTable } from "../code-form.js";
import { openSheet, sheet, tap } from "./controls.js";
import { declaring, declaringDock, intended } from "./declaring.js";
import { promptCard } from "./offers.js";
import { placeOf, playing, playingDock } from "./playing.js";
import { seats } from "./seats.js";
import { mine, page, phone, show, stage } from "./state.js";

/** The turn or save for which the page last turned to a character by itself. */
let turnedFor = "";

/** Changes when other controls come under the thumb. */
export function scene() {
  const me = active();
  if (!me) return phone.board ? "seats" : "door";
  return `${me.id} ${stage()} ${whyNeeded(me)}`;
}

export function frame() {
  const { board } = phone;
  if (!linkedTable) return door("Join your table", "", codeForm(show));
  if (board?.closed) return door("The table is closed", "Thanks for playing.", codeForm(show));
  if (!board) return door("Finding your table", "", phone.trouble && codeForm(show));
  const me = active();
  if (me) return seated(me);
  if (phone.isHidden)
    return door(
      "You are hidden",
      "The GM is keeping your character secret. You still have your seat: tell the GM what you do.",
      seats(),
    );
  if (phone.isAbsent)
    return door(
      "You are not in this fight",
      "Your seat is kept until the GM brings your character back. You can watch, or play someone else.",
      seats(),
    );
  return door("Who are you playing?", "", seats());
}

/**
 * Why a character needs its player now, or "".
 * @param {Me} me
 */
function whyNeeded(me) {
  const urgent = me.play.prompts.find((prompt) => prompt.urgent);
  if (urgent) return `${urgent.key} prompt`;
  const { step, before, isFinished } = placeOf(me);
  return me.board.called && step && before === 0 && !isFinished ? `${step.id} your turn` : "";
}

/** The character on show. The page turns to one whose turn has come, unless a sheet is open. */
function active() {
  if (page.sheet?.stage && page.sheet.stage !== stage()) page.sheet = undefined;
  const all = mine();
  const wanted = all.find(whyNeeded);
  const now = wanted ? whyNeeded(wanted) : "";
  if (now !== turnedFor && !page.sheet) [turnedFor, page.active] = [now, wanted?.id ?? page.active];
  const me = all.find(({ id }) => id === page.active) ?? all[0];
  if (me?.id !== page.active) [page.active, page.sheet] = [me?.id, undefined];
  return /** @type {Me | undefined} */ (me);
}

/**
 * The page while there is no character to play.
 * @param {string} title
 * @param {string} text
 * @param {Child} content
 */
function door(title, text, content) {
  return [
    trouble(),
    h(
      "main.door",
      {},
      h(
        "div.brand",
        {},
        h("img", { src: "clients/screen/icon.svg", alt: "" }),
        h("h1", {}, title),
        h("p.hint", {}, text),
      ),
      refusal(),
      content,
    ),
  ];
}

/** @param {Me} me */
function seated(me) {
  const { board } = me;
  const urgent = me.play.prompts.find((prompt) => prompt.urgent);
  const prompts = me.play.prompts
    .filter((prompt) => prompt !== urgent)
    .map((prompt) => promptCard(me, prompt));
  const controls = urgent ? promptCard(me, urgent) : board.called ? playingDock(me) : declaringDock(me);
  const aside = notes(me.feed).map(({ title, text }) =>
    h("li", {}, h("bdi.title", {}, title), " ", h("bdi", {}, text)),
  );
  return [
    header(me),
    trouble(),
    h(
      "main",
      { key: `${me.id} ${stage()}`, class: phone.trouble && "stale", tabindex: 0 },
      board.called ? playing(me, prompts) : [prompts, declaring(me)],
      aside.length > 0 && h("section.notes", {}, h("h3", {}, "In effect"), h("ul", {}, aside)),
    ),
    h("footer.dock", {}, refusal(), tabs(me), controls),
    sheet(me),
  ];
}

/** @param {Me} me */
function header({ name, who: { hp, conditions, form }, feed }) {
  const states = [...(form ? [`As ${form.name}`] : []), ...conditions.map(titled)];
  const share = hp ? `${Math.round((100 * Math.max(0, hp.current)) / Math.max(1, hp.max))}%` : "0%";
  return h(
    "header.player",
    { style: { "--health": share } },
    h(
      "div",
      {},
      h("h1", {}, h("bdi", {}, name)),
      h("p.hint", {}, [`Round ${feed.answer.round}`, ...states].join(" · ")),
    ),
    hp && h("p.hp", {}, h("strong", {}, hp.current), hp.temp > 0 && `+${hp.temp}`, `/${hp.max} hp`),
    tap("quiet", "Seats", () => openSheet("Seats", () => [refusal(), seats()])),
  );
}

/** @param {Me} shown */
function tabs(shown) {
  const all = mine();
  const each = all.map((me) => {
    const isDue = me.board.called ? whyNeeded(me) : me.board.declares && me.who.can_act && !intended(me);
    const label = [h("bdi", {}, me.name), isDue && h("span.due", {}, h("span.unseen", {}, " is awaited"))];
    return tap("tab", label, () => show({ active: me.id }), {
      key: me.id,
      "aria-pressed": me.id === shown.id,
    });
  });
  return all.length > 1 && h("nav", { "aria-label": "Your characters" }, each);
}

function trouble() {
  const { trouble: text, board } = phone;
  return text && h("p.trouble", { role: "alert" }, board && h("strong", {}, "Out of date. "), text);
}

function refusal() {
  const { refusal: refused } = phone;
  if (!refused || refused.n === page.dismissed) return undefined;
  const dismiss = tap("quiet", "OK", () => show({ dismissed: refused.n }));
  return h("div.refusal", {}, h("p", { role: "alert" }, refused.text), dismiss);
}
