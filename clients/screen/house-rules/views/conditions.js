// Who and what a row applies to: as a sentence, and as tags to add and remove.

/** @import { Row } from "../draft.js" */
import { titled } from "../../../js/front-end.js";
import { groupedBy } from "../../../js/objects.js";
import { button, control, withText } from "../../controls/controls.js";
import { h } from "../../dom.js";
import { forceFocus } from "../../store/focus.js";
import { redraw } from "../../store/page.js";
import { editor } from "../editing.js";
import { chipLine, menuProps } from "./cells.js";

const OR = /\s+or\s+/i;

/** The list whose new tag is waiting for a name, such as a class's. */
let naming = { list: "", prefix: "", label: "", text: "" };

/**
 * Such as "Light weapon, cantrip or potion", or "Any action except move".
 * @param {Row} row
 */
export function conditionsInWords({ when = [], unless = [] }) {
  const clauses = when.map((/** @type {string} */ clause) => either(clause.split(OR).map(inSentence)));
  if (!clauses.length && !unless.length) return "Any other action";
  const exceptions = unless.length ? `, except: ${either(unless.map(inSentence))}` : "";
  return titled((clauses.join("; ") || "any action") + exceptions);
}

/**
 * @param {string} id
 * @param {Row} row
 * @param {(cells: {when?: string[], unless?: string[]}) => void} set
 */
export function conditionLists(id, row, set) {
  /** @type {string[][]} */
  const clauses = (row.when ?? []).map((/** @type {string} */ clause) => clause.split(OR));
  const lines = [...clauses, []];
  /** @param {string[][]} changed */
  const setWhen = (changed) => set({ when: changed.map((tags) => tags.join(" or ")).filter(Boolean) });
  return [
    lines.map((tags, index) =>
      tagList(`${id}-when-${index}`, index ? "And also" : "Applies to", tags, (changed) =>
        setWhen(lines.with(index, changed)),
      ),
    ),
    tagList(`${id}-unless`, "But not", row.unless ?? [], (unless) => set({ unless })),
  ];
}

/**
 * @param {string} id
 * @param {string} title
 * @param {string[]} tags
 * @param {(tags: string[]) => void} set
 */
function tagList(id, title, tags, set) {
  /** @param {string[]} changed */
  const change = (changed) => {
    set([...new Set(changed)]);
    if (changed.length < tags.length) forceFocus(id);
  };
  const chips = tags.map((tag, index) => [
    index > 0 && h("span.or", {}, "or"),
    button(`${longLabel(tag)} ✕`, () => change(tags.toSpliced(index, 1)), {
      key: tag,
      class: "chip small",
      "aria-label": `Remove: ${longLabel(tag)}`,
    }),
  ]);
  /** @param {string[]} more */
  const add = (...more) => change([...tags, ...more]);
  return chipLine(id, title, [
    chips,
    naming.list === id ? nameField(id, add) : tagPicker(id, title, tags, add),
  ]);
}

/**
 * @param {string} id
 * @param {string} title
 * @param {string[]} chosen
 * @param {(...tags: string[]) => void} add
 */
function tagPicker(id, title, chosen, add) {
  const { tags, prefixes } = editor.vocabulary;
  const unchosen = tags.filter(({ value }) => !chosen.includes(value));
  const options = [
    ...[...groupedBy(unchosen, ({ group }) => group)].map(([label, options]) => ({ label, options })),
    { label: "By name", options: prefixes.map(({ value, label }) => ({ value, label: `${label}…` })) },
  ];
  /** @param {string} value */
  function onpick(value) {
    const prefix = prefixes.find((each) => each.value === value);
    if (!prefix) return add(value);
    naming = { list: id, prefix: value, label: prefix.label, text: "" };
    forceFocus(id);
  }
  const prompt = chosen.length ? "or…" : "Choose…";
  return control({
    id,
    class: "small",
    "aria-label": `${title}: add`,
    ...menuProps(prompt, options, onpick),
  });
}

/**
 * @param {string} id
 * @param {(...tags: string[]) => void} add
 */
function nameField(id, add) {
  const finish = () => {
    const { list, prefix, text } = naming;
    if (list !== id) return;
    naming = { ...naming, list: "" };
    // "Wizard or sorcerer" is two names.
    const names = text.trim().split(OR).filter(Boolean);
    add(...names.map((name) => prefix + name));
    redraw();
  };
  const oninput = withText((text) => Object.assign(naming, { text }));
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    if (event.key !== "Enter" && event.key !== "Escape") return;
    event.preventDefault();
    if (event.key === "Escape") naming.text = "";
    finish();
    forceFocus(id);
  };
  const { label } = naming;
  return control({
    id,
    class: "small",
    "aria-label": label,
    placeholder: label,
    oninput,
    onkeydown,
    onblur: finish,
  });
}

/** @param {string} tag */
function longLabel(tag) {
  const { tags, prefixes } = editor.vocabulary;
  const prefix = prefixes.find(({ value }) => tag.startsWith(value));
  if (prefix) return `${prefix.label} “${tag.slice(prefix.value.length)}”`;
  return tags.find(({ value }) => value === tag)?.label ?? tag;
}

/** @param {string} tag */
function inSentence(tag) {
  const label = longLabel(tag);
  return label[0].toLowerCase() + label.slice(1);
}

/** @param {string[]} words */
function either(words) {
  return words.length < 3 ? words.join(" or ") : `${words.slice(0, -1).join(", ")} or ${words.at(-1)}`;
}
