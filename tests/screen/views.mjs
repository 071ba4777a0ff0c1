// Reading and submitting a view, which is a plain tree, with no browser.

/** The views in a view that have this tag or class. */
export function viewsIn(view, name) {
  if (typeof view === "string") return [];
  const matches = view.tag === name || view.props.class?.split(" ").includes(name);
  return [...(matches ? [view] : []), ...view.children.flatMap((child) => viewsIn(child, name))];
}

/** Submits a form with these fields changed. `dialogs` draws its page's open dialogs. */
export async function submitView(form, typed, dialogs) {
  const values = new Map();
  for (const { props } of viewsIn(form, "input")) values.set(props.name, props.checked ? "on" : props.value);
  for (const { props, children } of viewsIn(form, "select")) {
    values.set(props.name, (children.find((option) => option.props.selected) ?? children[0]).props.value);
  }
  for (const [name, value] of Object.entries(typed)) values.set(name, value);
  const around = dialogs().at(-1)?.props;
  const element = { open: true, dataset: { dialog: around?.["data-dialog"] }, querySelector: () => null };
  Object.defineProperty(element, "open", {
    get: () => dialogs().some(({ props }) => props.id === around?.id),
  });
  const handled = [];
  const target = {
    dataset: {},
    reset() {},
    contains: () => false,
    closest: () => element,
    querySelector: (selector) => (selector === "input" ? { value: "" } : null),
    dispatchEvent: ({ type }) => handled.push(form.props[`on${type}`]({ target })),
  };
  const { FormData } = globalThis;
  globalThis.FormData = class {
    get = (name) => values.get(name);
  };
  handled.push(form.props.onsubmit({ preventDefault() {}, target }));
  globalThis.FormData = FormData;
  await Promise.all(handled);
}
