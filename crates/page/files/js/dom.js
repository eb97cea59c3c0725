// Views are plain trees, and `draw` changes the page to match. Elements are kept where they can
// be, so focus, scroll and typing survive a redraw. A tree that is the very one drawn last time is
// skipped. Strings only ever become text nodes.

/** @typedef {Record<string, unknown>} Props */
/** @typedef {{ tag: string, props: Props, children: (Tree | string)[] }} Tree */
/** @typedef {Tree | string | number | boolean | null | undefined} Leaf */
/** @typedef {Leaf | readonly Content[]} Content */

const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Node, Tree>} */
const drawn = new WeakMap();
let view = () => {};
let isDue = false;
/** @type {(() => void)[]} */
const followUps = [];
/** Unlike a timer's, its messages are never held back. */
const reminder = new MessageChannel();
reminder.port1.onmessage = drawIfDue;

/**
 * @param {string} name A tag with any classes, such as `p.hint`.
 * @param {Props} props Attributes, `on...` handlers, `--custom` properties, and a `key`.
 * @param {...Content} content
 * @returns {Tree}
 */
export function h(name, props = {}, ...content) {
  const [tag, classes] = partsOf(name);
  const className = classes && props.class ? `${classes} ${props.class}` : classes || props.class;
  /** @type {Tree["children"]} */
  const children = [];
  gather(content, children);
  return { tag, props: { ...props, class: className || null }, children };
}

/** @param {string} name */
function partsOf(name) {
  const dot = name.indexOf(".");
  return dot < 0 ? [name, ""] : [name.slice(0, dot), name.slice(dot + 1).replaceAll(".", " ")];
}

/**
 * @param {Content} content
 * @param {Tree["children"]} children
 */
function gather(content, children) {
  if (Array.isArray(content)) for (const part of content) gather(part, children);
  else if (typeof content === "number") children.push(String(content));
  // A part that is left out keeps its place, so that its neighbours keep their elements.
  else children.push(content === true ? "" : /** @type {Tree | string} */ (content) || "");
}

/** @param {() => void} drawAll Runs now, and again after every event and `redraw`. */
export function keepDrawn(drawAll) {
  view = drawAll;
  view();
}

/** Draws once, after all else that follows from the present reply or event. */
export function redraw() {
  if (!isDue) reminder.port2.postMessage(null);
  isDue = true;
}

function drawIfDue() {
  if (!isDue) return;
  isDue = false;
  view();
  for (const followUp of followUps.splice(0)) followUp();
}

/** @param {() => void} followUp Runs with the next drawing, so that no tap comes between the two. */
export function onceDrawn(followUp) {
  followUps.push(followUp);
  redraw();
}

/**
 * @param {Element} parent
 * @param {(Tree | string)[]} children
 */
export function draw(parent, children) {
  let old = parent.firstChild;
  for (const child of children) {
    const next = old && old.nextSibling;
    const node = typeof child === "string" ? text(old, child) : element(old, child, parent);
    if (!old) parent.append(node);
    else if (node !== old) old.replaceWith(node);
    old = next;
  }
  while (old?.parentNode) parent.lastChild?.remove();
}

/**
 * @param {Node | null} old
 * @param {string} words
 */
function text(old, words) {
  if (!(old instanceof Text)) return new Text(words);
  if (old.data !== words) old.data = words;
  return old;
}

/**
 * @param {Node | null} old
 * @param {Tree} tree
 * @param {Element} parent
 */
function element(old, tree, parent) {
  const { tag, props, children } = tree;
  const before = old && drawn.get(old);
  const kept = before?.tag === tag && before.props.key === props.key ? before : undefined;
  const node = /** @type {HTMLElement} */ (
    kept ? old : document.createElementNS(tag === "svg" ? SVG : parent.namespaceURI, tag)
  );
  if (kept === tree) return node;
  drawn.set(node, tree);
  draw(node, children);
  for (const name in kept?.props) if (!(name in props)) set(node, name, undefined);
  for (const name in props) {
    // The player changes these two behind the tree's back.
    const isLive = name === "value" || name === "checked";
    const isSame = kept && !isLive && kept.props[name] === props[name];
    if (name !== "key" && !isSame) set(node, name, props[name]);
  }
  return node;
}

/**
 * @param {HTMLElement} node
 * @param {string} name
 * @param {unknown} value
 */
function set(node, name, value) {
  if (name.startsWith("on")) {
    Reflect.set(node, name, typeof value === "function" ? redrawing(value) : null);
  } else if (name.startsWith("--")) {
    node.style.setProperty(name, String(value ?? ""));
  } else if (name === "value" || name === "checked") {
    if (Reflect.get(node, name) !== value) Reflect.set(node, name, value ?? "");
  } else if (value === undefined || value === null || value === false) {
    node.removeAttribute(name);
  } else if (node.getAttribute(name) !== String(value)) {
    node.setAttribute(name, String(value));
  }
}

/** @param {Function} handler */
function redrawing(handler) {
  return (/** @type {Event} */ event) => {
    const result = handler(event);
    // The next tap must find the page as this one left it.
    isDue = true;
    queueMicrotask(drawIfDue);
    if (result instanceof Promise) result.finally(redraw);
  };
}
