// The phone's page in Node. A view is a plain tree, so its buttons can be read and tapped without a browser.

import assert from "node:assert/strict";
import { register } from "node:module";
import { viewsIn } from "../screen/views.mjs";
import { exchange, root } from "./parties.mjs";

register("../screen/campaign/tab-hooks.mjs", import.meta.url);

let loads = 0;

const textOf = (view) =>
  typeof view === "string" ? view : view.props["aria-hidden"] ? "" : view.children.map(textOf).join("");

/** A new phone that has opened the table's link. The one before it can no longer be used. */
export async function phonePage(gm) {
  const stored = new Map();
  Object.assign(globalThis, {
    location: new URL(`join#${gm.browser.id}`, root),
    localStorage: { getItem: (key) => stored.get(key), setItem: (key, text) => stored.set(key, text) },
    document: { querySelector: () => null },
    addEventListener() {},
  });
  const query = `?tab=${++loads}`;
  const { frame } = await import(`../../clients/screen/phones/page/frame.js${query}`);
  const { phone } = await import(`../../clients/screen/phones/page/state.js${query}`);
  await phone.sync();

  const whole = () => ({ tag: "body", props: {}, children: frame().flat(9).filter(Boolean) });
  const all = (name) => viewsIn(whole(), name);
  const inReach = (name) => viewsIn(all("dialog")[0] ?? whole(), name);
  const input = (label) => {
    const { props } = inReach("label").find((view) => textOf(view).startsWith(label));
    return inReach("input").find((view) => view.props.id === props.for);
  };

  /** Taps buttons of the open sheet, or of the page, by the words that their names start with. */
  function tap(...names) {
    for (const name of names) {
      const buttons = inReach("button").filter(({ props }) => !props.disabled);
      const button = buttons.find((view) => `${textOf(view).replace(/[:…]/g, " ")} `.startsWith(`${name} `));
      assert.ok(button, `${name} is not among ${buttons.map(textOf)}`);
      if (button.props.type === "submit") inReach("form")[0].props.onsubmit({ preventDefault() {} });
      else button.props.onclick();
    }
  }

  const hear = () => exchange(gm, phone);
  const texts = (name) => all(name).map(textOf);
  return {
    tap,
    hear,
    texts,
    type: (label, value) => input(label).props.oninput({ target: { value } }),
    typed: (label) => input(label).props.value,
    sees: (text, name = "body") => assert.ok(texts(name).join().includes(text), `${text} in ${texts(name)}`),
    /** Taps what the GM's screen must then grant. */
    async play(...names) {
      tap(...names);
      assert.equal(phone.waiting.length, 1);
      await hear();
      assert.deepEqual([phone.waiting, phone.refusal], [[], undefined]);
    },
  };
}
