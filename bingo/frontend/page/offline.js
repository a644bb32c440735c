// With no connection, an event's page disables every control that would need one.

import { isEventPage } from "../core/address.js";
import { state } from "../core/state.js";

const FIELDS = ["button", "input", "select", "textarea"];

/** Whether an event's controls are disabled for want of a connection. */
export const isLocked = () => !state.session.online && isEventPage(state.session.page);

/** @type {(node: Markup | string) => Markup | string} */
function disabled(node) {
  if (typeof node === "string" || node.props["data-offline"]) return node;
  const { tag, props, children } = node;
  const link = { href: null, role: "link", "aria-disabled": true, onclick: undefined };
  const off = FIELDS.includes(tag) ? { disabled: true } : tag === "a" && link;
  return { tag, props: { ...props, ...off }, children: children.map(disabled) };
}

/**
 * Some markup as it is drawn just now. Whatever has `data-offline` always stays as it is.
 * @type {(markup: Markup) => Markup}
 */
export const withConnection = (markup) =>
  isLocked() ? /** @type {Markup} */ (disabled(markup)) : markup;
