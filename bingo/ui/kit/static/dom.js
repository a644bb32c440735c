// Describes elements, and changes the document to match in place, so that focus and drags survive.

const SVG = "http://www.w3.org/2000/svg";
const PROPERTIES = new Set(["value", "checked"]);

/** `key` tells siblings apart. `ref` is given the element, and looks after its children. */
export const h = (tag, props, ...children) => ({
  tag,
  props: props ?? {},
  children: children.flat(Number.POSITIVE_INFINITY).filter(Boolean),
});

export const classes = (...names) => names.filter(Boolean).join(" ");

function setProps(element, props) {
  const old = element.props ?? {};
  for (const name in { ...old, ...props }) {
    const value = props[name];
    if (name === "key" || name === "ref" || PROPERTIES.has(name) || value === old[name]) continue;
    if (name.startsWith("on")) element[name] = value ?? null;
    else if (value === undefined || value === null) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
  element.props = props;
}

function create(node, parent) {
  if (!node.tag) return document.createTextNode("");
  const drawn = node.tag === "svg" || parent.namespaceURI === SVG;
  return drawn ? document.createElementNS(SVG, node.tag) : document.createElement(node.tag);
}

function refresh(element, node) {
  if (!node.tag) {
    if (element.data !== String(node)) element.data = node;
    return;
  }
  setProps(element, node.props);
  if (node.props.ref) node.props.ref(element);
  else patch(element, node.children);
  for (const name of PROPERTIES) {
    if (name in node.props && element[name] !== node.props[name]) element[name] = node.props[name];
  }
}

export function patch(parent, nodes) {
  const seen = new Map();
  const keys = nodes.map(({ tag, props }) => {
    const kind = `${tag} ${props?.key ?? props?.class?.split(" ")[0]}`;
    seen.set(kind, (seen.get(kind) ?? 0) + 1);
    return `${kind} ${seen.get(kind)}`;
  });
  const kept = new Map();
  const wanted = new Set(keys);
  for (const child of [...parent.childNodes]) {
    if (wanted.has(child.key)) kept.set(child.key, child);
    else child.remove();
  }
  let next = parent.firstChild;
  nodes.forEach((node, i) => {
    const element = kept.get(keys[i]) ?? Object.assign(create(node, parent), { key: keys[i] });
    if (element === next) next = next.nextSibling;
    else parent.insertBefore(element, next);
    refresh(element, node);
  });
}
