// A button that opens a panel. The page stays live behind it, and one is open at a time.

import { openSheet } from "../core/acts.js";
import { classes, h } from "../core/dom.js";
import { state } from "../core/state.js";

/** `want` names an extra that the contents need from the server. */
export function sheet(id, label, contents, { want, opens, name } = {}) {
  const open = state.sheet === id;
  const button = {
    class: classes("button", opens && "opens"),
    "aria-expanded": open,
    "aria-label": name,
    id: `opens-${id}`,
    onclick: () => (open ? openSheet(null) : openSheet(id, want)),
  };
  const panel = { class: "sheet", role: "dialog", "aria-labelledby": button.id, tabindex: 0 };
  const closer = { class: "close", "aria-label": "Close", onclick: close };
  return h(
    "div",
    { class: `holder ${id}`, key: id },
    h("button", button, h("span", {}, label)),
    open && h("div", panel, h("button", closer, "×"), contents()),
  );
}

function close() {
  document.getElementById(`opens-${state.sheet}`)?.focus();
  openSheet(null);
}

addEventListener("keydown", ({ key }) => key === "Escape" && state.sheet && close());

// On a click and not a press, so that what is under the finger does not move before it lands.
addEventListener(
  "click",
  ({ target }) => {
    const inside = target.closest(".holder") || !target.closest(".lab");
    if (state.sheet && !inside) setTimeout(() => openSheet(null));
  },
  true,
);
