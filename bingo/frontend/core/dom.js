// Describes elements, and changes the document to match in place, so that focus and drags survive.

const SVG = "http://www.w3.org/2000/svg";
const PROPERTIES = ["value", "checked"];
/** @typedef {{kind: string, element: Element | Text, node?: Markup | string}} Slot */
/** @type {WeakMap<Element, Slot[]>} */
const drawn = new WeakMap();

/**
 * `key` tells siblings apart. `ref` is given the element, and looks after its children.
 * @type {(tag: string, props: Props | null, ...children: Content[]) => Markup}
 */
export const h = (tag, props, ...children) => ({
  tag,
  props: props ?? {},
  children: /** @type {Markup["children"]} */ (
    /** @type {unknown[]} */ (children).flat(Number.POSITIVE_INFINITY).filter(Boolean)
  ),
});

/**
 * A class attribute from some names, leaving out those that are false or empty.
 * @type {(...names: unknown[]) => string}
 */
export const classes = (...names) => names.filter(Boolean).join(" ");

/** @type {(element: Element, old: Props, props: Props) => void} */
function setProps(element, old, props) {
  for (const name in old) if (!(name in props)) setProp(element, name);
  for (const name in props) if (props[name] !== old[name]) setProp(element, name, props[name]);
}

/** @type {(element: Element, name: string, value?: unknown) => void} */
function setProp(element, name, value) {
  if (name === "key" || name === "ref" || PROPERTIES.includes(name)) return;
  if (name.startsWith("on")) Reflect.set(element, name, value ?? null);
  else if (value === undefined || value === null) element.removeAttribute(name);
  else element.setAttribute(name, String(value));
}

/** @type {(node: Markup | string, parent: Element) => Element | Text} */
function create(node, parent) {
  if (typeof node === "string") return document.createTextNode("");
  const inSvg = node.tag === "svg" || parent.namespaceURI === SVG;
  return inSvg ? document.createElementNS(SVG, node.tag) : document.createElement(node.tag);
}

/**
 * Sets a property. Text that was all selected stays so, or the next key would add to the new value.
 * @type {(element: Element, name: string, value: unknown) => void}
 */
function setKeepingSelection(element, name, value) {
  const box = element === document.activeElement && element instanceof HTMLInputElement && element;
  const selected = box && box.selectionStart === 0 && box.selectionEnd === box.value.length;
  Reflect.set(element, name, value);
  if (selected) box.select();
}

/**
 * A slot is an element with the node that it was last drawn from.
 * @type {(slot: Slot, node: Markup | string) => void}
 */
function refresh(slot, node) {
  if (slot.node === node) return;
  const element = /** @type {HTMLElement} */ (slot.element);
  const old = /** @type {Markup | undefined} */ (slot.node);
  slot.node = node;
  if (typeof node === "string") {
    element.nodeValue = node;
    return;
  }
  const { props } = node;
  setProps(element, old?.props ?? {}, props);
  if (props.ref) props.ref(element);
  else patch(element, node.children);
  for (const name of PROPERTIES) {
    const stale = name in props && Reflect.get(element, name) !== props[name];
    if (stale) setKeepingSelection(element, name, props[name]);
  }
}

/** @type {(node: Markup | string) => string} */
const kindOf = (node) =>
  typeof node === "string"
    ? ""
    : `${node.tag} ${node.props.key ?? node.props.class?.split(" ", 1)}`;

/**
 * Gives each node the first unused element of its kind, and moves only what has to move.
 * @type {(parent: Element, old: Slot[], nodes: Markup["children"], kinds: string[]) => Slot[]}
 */
function rearranged(parent, old, nodes, kinds) {
  const slots = nodes.map((node, i) => {
    const found = old.findIndex(({ kind }) => kind === kinds[i]);
    return found < 0 ? { kind: kinds[i], element: create(node, parent) } : old.splice(found, 1)[0];
  });
  for (const { element } of old) element.remove();
  let next = parent.firstChild;
  for (const { element } of slots) {
    if (element === next) next = element.nextSibling;
    else parent.insertBefore(element, next);
  }
  return slots;
}

/**
 * Updates an element's children in place, to match their descriptions.
 * @type {(parent: Element, nodes: Markup["children"]) => void}
 */
export function patch(parent, nodes) {
  let slots = drawn.get(parent) ?? [];
  const kinds = nodes.map(kindOf);
  if (slots.length !== nodes.length || slots.some(({ kind }, i) => kind !== kinds[i])) {
    slots = rearranged(parent, slots, nodes, kinds);
    drawn.set(parent, slots);
  }
  for (let i = 0; i < nodes.length; i++) refresh(slots[i], nodes[i]);
}
