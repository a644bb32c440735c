// Describes elements, and changes the document to match in place, so that focus and drags survive.

const SVG = "http://www.w3.org/2000/svg";
const PROPERTIES = ["value", "checked"];
const drawn = new WeakMap();

/** `key` tells siblings apart. `ref` is given the element, and looks after its children. */
export const h = (tag, props, ...children) => ({
  tag,
  props: props ?? {},
  children: children.flat(Number.POSITIVE_INFINITY).filter(Boolean),
});

export const classes = (...names) => names.filter(Boolean).join(" ");

function setProps(element, old, props) {
  for (const name in old) if (!(name in props)) setProp(element, name);
  for (const name in props) if (props[name] !== old[name]) setProp(element, name, props[name]);
}

function setProp(element, name, value) {
  if (name === "key" || name === "ref" || PROPERTIES.includes(name)) return;
  if (name.startsWith("on")) element[name] = value ?? null;
  else if (value === undefined || value === null) element.removeAttribute(name);
  else element.setAttribute(name, value);
}

function create(node, parent) {
  if (!node.tag) return document.createTextNode("");
  const inSvg = node.tag === "svg" || parent.namespaceURI === SVG;
  return inSvg ? document.createElementNS(SVG, node.tag) : document.createElement(node.tag);
}

/** A slot is an element with the node that it was last drawn from. */
function refresh(slot, node) {
  const { element, node: old } = slot;
  if (old === node) return;
  slot.node = node;
  if (!node.tag) {
    element.data = node;
    return;
  }
  const { props } = node;
  setProps(element, old?.props ?? {}, props);
  if (props.ref) props.ref(element);
  else patch(element, node.children);
  for (const name of PROPERTIES) {
    if (name in props && element[name] !== props[name]) element[name] = props[name];
  }
}

const kindOf = ({ tag, props }) => `${tag} ${props?.key ?? props?.class?.split(" ", 1)}`;

/** Gives each node the first unused element of its kind, and moves only what has to move. */
function rearranged(parent, old, nodes, kinds) {
  const slots = nodes.map((node, i) => {
    const found = old.findIndex(({ kind }) => kind === kinds[i]);
    return found < 0 ? { kind: kinds[i], element: create(node, parent) } : old.splice(found, 1)[0];
  });
  for (const { element } of old) element.remove();
  let next = parent.firstChild;
  for (const { element } of slots) {
    if (element === next) next = next.nextSibling;
    else parent.insertBefore(element, next);
  }
  return slots;
}

export function patch(parent, nodes) {
  let slots = drawn.get(parent) ?? [];
  const kinds = nodes.map(kindOf);
  if (slots.length !== nodes.length || slots.some(({ kind }, i) => kind !== kinds[i])) {
    slots = rearranged(parent, slots, nodes, kinds);
    drawn.set(parent, slots);
  }
  for (let i = 0; i < nodes.length; i++) refresh(slots[i], nodes[i]);
}
