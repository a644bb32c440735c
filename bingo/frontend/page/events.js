// The line under the bar: the events that this browser has kept, or word of an older address.

import { sheet } from "../controls/sheet.js";
import { edited, identityOf } from "../core/address.js";
import { dispatch } from "../core/connection.js";
import { h } from "../core/dom.js";
import { eventsOn, newIdentity } from "../core/keeper.js";
import { events } from "../core/memory.js";
import { state, update } from "../core/state.js";

/** The identity of the event whose Delete has been pressed once. */
let doomed = "";

/** @type {(address: Address) => void} */
const open = (address) => dispatch({ kind: "open", address });

/** @type {(event: KeptEvent) => void} */
const resume = ({ path, query, view }) => open({ path, query: edited(query, { view }) });

/** @type {(event: KeptEvent) => Markup} */
function row(event) {
  const { title, about, at } = event;
  const identity = identityOf(event.query);
  const when = new Date(at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const sure = doomed === identity;
  const remove = () => {
    if (sure) events.save(identity, null);
    doomed = sure ? "" : identity;
    update();
  };
  const label = sure ? "Delete for good" : "Delete";
  return h(
    "li",
    { key: identity },
    h(
      "button",
      { class: "button kept", onclick: () => resume(event) },
      h("b", { dir: "auto" }, title),
      h("small", {}, about),
      h("small", {}, when),
    ),
    h(
      "button",
      { class: "button", key: label, "aria-label": `${label}: ${title}`, onclick: remove },
      label,
    ),
  );
}

/**
 * The older state opens as a copy, so that nothing done there can undo the event itself.
 * @type {(older: Address) => Markup}
 */
function olderLine({ path, query }) {
  const copy = () => open({ path, query: edited(query, { event: newIdentity(), rev: "" }) });
  const shut = { class: "button", "aria-label": "Dismiss", "data-offline": true };
  return h(
    "div",
    { class: "event-line older", role: "status" },
    h("span", {}, "That address was older, so this is the event as it is now."),
    h("button", { class: "button", onclick: copy }, "See the older one"),
    h("button", { ...shut, onclick: () => update({ older: null }) }, "×"),
  );
}

/**
 * Draws the line under the bar that offers a kept event, if there is one to offer.
 * @type {(page: PageReply | null) => Content}
 */
export function eventsLine(page) {
  if (state.sheet !== "events") doomed = "";
  if (state.older) return olderLine(state.older);
  const successor =
    page?.event?.hosting && events.load(events.load(identityOf(page.query))?.next ?? "");
  if (successor) {
    const onward = h("button", { class: "button", onclick: () => resume(successor) }, "Go to it");
    const words = h("span", {}, "A new event was started after this one.");
    return h("div", { class: "event-line older", role: "status" }, words, onward);
  }
  if (!page?.lists_events) return null;
  const all = eventsOn(events).filter(({ query }) => identityOf(query) !== identityOf(page.query));
  if (!all.length) return null;
  const [latest] = all;
  return h(
    "div",
    { class: "event-line" },
    h(
      "button",
      { class: "button continue", onclick: () => resume(latest) },
      h("span", {}, "Continue: ", h("b", {}, h("bdi", {}, latest.title))),
    ),
    sheet("events", "Your events", () => h("ul", {}, all.map(row)), { opens: true }),
  );
}
