// A range input over a list of stops, and the box in which any other value can be typed.

import { cancel, finish, forget, move, type } from "../core/acts.js";
import { classes, h } from "../core/dom.js";
import { shownValue, state } from "../core/state.js";

let pointer = "up"; // Or "down", or "cancelled" once a swipe has turned out to be a scroll.

export function box(control) {
  const { id, label, stops } = control;
  const refused = state.trouble?.id === id && state.trouble.refused && state.held?.id !== id;
  const draft = state.draft?.id === id ? state.draft : null;
  const value = draft?.value ?? (refused ? state.trouble.value : shownValue(control));
  const area = control.kind === "area";
  const entered = (target) => (control.done ? target.blur() : finish());
  const keys = area ? {} : { Enter: entered, Escape: forget };
  return h(area ? "textarea" : "input", {
    class: stops ? "number" : "text",
    ...(area ? { rows: 9, dir: "auto" } : { type: "text", enterkeyhint: "done" }),
    value,
    style: stops && `width:${Math.max(3, value.length + 1)}ch`,
    "aria-label": label,
    "aria-invalid": refused || null,
    autocomplete: "off",
    spellcheck: false,
    onfocus: ({ target }) => (stops || control.kind === "count") && target.select(),
    oninput: ({ target }) => type(id, target.value),
    onblur: () => state.draft?.id === id && finish(),
    onkeydown: ({ key, target }) => keys[key]?.(target),
  });
}

function range(control, stops) {
  const shown = shownValue(control);
  const value = stops.includes(shown) ? shown : control.value;
  const [index, last] = [Math.max(0, stops.indexOf(value)), stops.length - 1];
  return h("input", {
    class: "range",
    type: "range",
    min: 0,
    max: last,
    value: String(index),
    disabled: last === 0 || null,
    style: `--share:${index / (last || 1)}`,
    "aria-label": control.label,
    "aria-valuetext": value,
    onpointerdown: () => {
      pointer = "down";
    },
    oninput: ({ target }) => {
      if (pointer === "cancelled") return cancel();
      move({ ...control, stops }, shown, stops[target.value], pointer === "down");
    },
  });
}

export function slider(control) {
  const stops = state.held?.id === control.id ? state.held.stops : control.stops;
  const end = (text) => h("span", {}, text);
  return h(
    "div",
    { class: classes("slider", control.tone), key: control.id },
    h("span", { class: "name", "aria-hidden": true }, control.label),
    box(control),
    range(control, stops),
    h("div", { class: "ends", "aria-hidden": true }, end(stops[0]), end(stops.at(-1))),
  );
}

addEventListener("pointerup", () => {
  if (pointer === "down") finish();
  pointer = "up";
});
addEventListener("pointercancel", () => {
  if (pointer !== "down") return;
  pointer = "cancelled";
  cancel();
});
for (const ending of ["touchend", "touchcancel"]) {
  addEventListener(ending, () =>
    setTimeout(() => {
      if (pointer === "cancelled") pointer = "up";
    }),
  );
}
