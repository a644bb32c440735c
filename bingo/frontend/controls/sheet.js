// A button that opens a panel. One is open at a time. It holds the focus, and gives it back.

import { openSheet } from "../core/acts.js";
import { classes, h } from "../core/dom.js";
import { state } from "../core/state.js";
import { focusable, tabStops } from "../page/focus.js";

const openPanel = () => focusable(document.querySelector(".lab .sheet"));

/**
 * Draws a button, and its sheet while that is open. `want` names what it needs from the server.
 * @param {string} id
 * @param {Content} label
 * @param {() => Content} contents
 * @param {{want?: ExtraName, opens?: boolean}} options
 */
export function sheet(id, label, contents, { want, opens } = {}) {
  const isOpen = state.sheet === id;
  const open = () => {
    openSheet(id, want);
    openPanel()?.focus();
  };
  const button = {
    class: classes("button", opens && "opens"),
    "aria-expanded": isOpen,
    "aria-haspopup": "dialog",
    id: `opens-${id}`,
    onclick: isOpen ? closeSheet : open,
  };
  const panel = { class: "sheet", role: "dialog", "aria-labelledby": button.id, tabindex: 0 };
  const closer = {
    class: "close",
    "aria-label": "Close",
    "data-offline": true,
    onclick: closeSheet,
  };
  return h(
    "div",
    { class: `holder ${id}`, key: id },
    h("button", button, h("span", {}, label)),
    isOpen && h("div", panel, h("button", closer, "×"), contents()),
  );
}

/** Closes the open sheet, and puts the focus on the button that opened it. */
export function closeSheet() {
  document.getElementById(`opens-${state.sheet}`)?.focus();
  openSheet(null);
}

addEventListener("keydown", (event) => {
  const panel = state.sheet && openPanel();
  if (!panel) return;
  if (event.key === "Escape") closeSheet();
  if (event.key !== "Tab") return;
  const stops = [panel, ...tabStops(panel)];
  const [from, to] = event.shiftKey ? [stops[0], stops.at(-1)] : [stops.at(-1), stops[0]];
  if (document.activeElement !== from && panel.contains(document.activeElement)) return;
  event.preventDefault();
  to?.focus();
});

// A click outside closes the sheet. A press would move what is under the finger before it lands.
addEventListener(
  "click",
  ({ target }) => {
    const outside = target instanceof Element && target.matches(".lab *:not(.holder *)");
    if (state.sheet && outside) setTimeout(() => openSheet(null));
  },
  true,
);
