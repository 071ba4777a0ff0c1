// Views describe the page and `patch` brings it up to date, so an answer that arrives late never takes
// the GM's focus or half-typed text. Text only ever becomes a text node: no name can be read as markup.

/**
 * Attributes and `on…` handlers. `key` tells siblings apart, `style` is an object of CSS properties,
 * `current` is a control's value, and `onmount` is called with the element once it is on the page.
 * @typedef {Record<string, any>} Props
 * @typedef {{tag: string, props: Props, children: (View | string)[]}} View
 * @typedef {View | string | number | false | null | undefined | {length: number, [index: number]: Child}} Child
 */

const SVG = "http://www.w3.org/2000/svg";
const TEXT = "#text";
const NOT_ATTRIBUTES = new Set(["key", "current", "onmount", "style"]);

/** @type {WeakMap<Node, View>} */
const shown = new WeakMap();

/**
 * @param {string} selector A tag and its classes, such as `li.step`.
 * @param {Props} props
 * @param {Child[]} children
 * @returns {View}
 */
export function h(selector, props = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const key = `${selector} ${props.key ?? props.id ?? props.name ?? ""}`;
  const names = classes.concat(props.class).filter(Boolean).join(" ");
  return { tag, props: { ...props, key, class: names || undefined }, children: flat(children) };
}

/**
 * @param {Element} parent
 * @param {Child} content
 */
export function patch(parent, content) {
  updateChildren(parent, flat(content));
}

/**
 * @param {Element} parent
 * @param {(View | string)[]} views
 */
function updateChildren(parent, views) {
  const nodes = nodesInPlace(parent, views) ?? rearranged(parent, views);
  nodes.forEach((node, index) => {
    const view = views[index];
    if (typeof view !== "string") update(node, view);
    else if (node.nodeValue !== view) node.nodeValue = view;
  });
}

/**
 * The usual case: the children are already the right ones, in the right order.
 * @param {Element} parent
 * @param {(View | string)[]} views
 */
function nodesInPlace(parent, views) {
  const nodes = [];
  let node = parent.firstChild;
  for (const view of views) {
    if (!node || keyOf(node) !== (typeof view === "string" ? TEXT : view.props.key)) return undefined;
    nodes.push(node);
    node = node.nextSibling;
  }
  return node ? undefined : nodes;
}

/**
 * Makes, removes and moves children until there is one for each view.
 * @param {Element} parent
 * @param {(View | string)[]} views
 */
function rearranged(parent, views) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (let node = parent.firstChild; node; node = node.nextSibling) {
    const key = keyOf(node);
    if (!spare.get(key)?.push(node)) spare.set(key, [node]);
  }
  const nodes = views.map((view) =>
    typeof view === "string"
      ? (spare.get(TEXT)?.shift() ?? new Text())
      : (spare.get(view.props.key)?.shift() ?? create(view.tag, parent)),
  );
  for (const unused of spare.values()) for (const node of unused) node.remove();
  let next = parent.firstChild;
  for (const node of nodes) {
    // Leave the node that has the focus where it is, as moving it would blur it. The others go round it.
    if (node === next || node.contains(document.activeElement)) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
  return nodes;
}

/** @param {Node} node */
function keyOf(node) {
  return shown.get(node)?.props.key ?? node.nodeName;
}

/**
 * @param {string} tag
 * @param {Element} parent
 */
function create(tag, parent) {
  const drawn = tag === "svg" || parent.namespaceURI === SVG;
  return drawn ? document.createElementNS(SVG, tag) : document.createElement(tag);
}

/**
 * @param {Child} child
 * @param {(View | string)[]} [views] Those before it.
 */
function flat(child, views = []) {
  if (Array.isArray(child)) for (const each of child) flat(each, views);
  else if (child instanceof Object) views.push(/** @type {View} */ (child));
  else if (child !== false && child != null && child !== "") views.push(String(child));
  return views;
}

/**
 * Calls the handler that the element was last drawn with. Only `preventDefault` cancels an event.
 * @this {Element}
 * @param {Event} event
 */
function dispatch(event) {
  const handler = shown.get(this)?.props[`on${event.type}`];
  if (handler) handler(event);
}

/**
 * @param {any} element
 * @param {View} view
 */
function update(element, view) {
  const before = shown.get(element);
  if (before === view) return;
  const { current, onmount, style } = view.props;
  const old = before?.props ?? {};
  for (const name in old) if (!(name in view.props)) setProp(element, name, undefined);
  // A handler that has only been replaced needs no new listener.
  for (const name in view.props)
    if (view.props[name] !== old[name] && !(old[name] instanceof Function))
      setProp(element, name, view.props[name]);
  // Set one by one, since the Content Security Policy refuses a `style` attribute.
  if (style || old.style)
    for (const name in { ...old.style, ...style }) element.style.setProperty(name, style?.[name] ?? "");
  updateChildren(element, view.children);
  // `value` is only what a form starts with. `current` follows the fight, except while the GM types.
  if (typeof current === "boolean") element.checked = current;
  else if (current !== undefined && element.value !== current) {
    const isTyping = element === document.activeElement && view.tag !== "select" && current === old.current;
    if (!isTyping) element.value = current;
  }
  shown.set(element, view);
  if (!before) onmount?.(element);
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {any} value
 */
function setProp(element, name, value) {
  if (NOT_ATTRIBUTES.has(name)) return;
  const isAria = name.startsWith("aria-");
  if (name.startsWith("on")) element.addEventListener(name.slice(2), dispatch);
  else if (value == null || (value === false && !isAria)) element.removeAttribute(name);
  else element.setAttribute(name, value === true && !isAria ? "" : value);
}
