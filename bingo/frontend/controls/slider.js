// A range input over a list of stops, and the box in which any other value can be typed.

import { cancel, finish, move } from "../core/acts.js";
import { atRest } from "../core/connection.js";
import { classes, h } from "../core/dom.js";
import { shownValue, state, update, withParts } from "../core/state.js";
import { box } from "./box.js";

const NEAR = { across: 120, down: 12 }; // Pixels. The next slider is not near.
/** @type {"up" | "down" | "cancelled"} The last is a swipe that has turned out to be a scroll. */
let pointer = "up";

/** @type {Record<string, number>} */
const ARROWS = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 };

/**
 * Moves a slider by one stop, once the server has said where a typed value lies among them.
 * @type {(id: string, by: number) => Promise<void>}
 */
async function stepLater(id, by) {
  const { frame } = await atRest();
  const control = withParts(Object.values(frame.controls).flat()).find((each) => each.id === id);
  if (control?.kind !== "slider") return;
  const shown = shownValue(control);
  move(control, shown, control.stops[control.stops.indexOf(shown) + by] ?? shown, false);
}

/** @type {(control: SliderControl, stops: string[]) => Markup} */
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
    "aria-disabled": last === 0 || null,
    style: `--share:${index / (last || 1)}`,
    "aria-label": control.label,
    "aria-valuetext": value,
    "aria-describedby": control.hint && `hint-${control.id}`,
    onkeydown: (event) => {
      if (!ARROWS[event.key] || stops.includes(shown)) return;
      event.preventDefault();
      stepLater(control.id, ARROWS[event.key]);
    },
    onpointerdown: () => {
      pointer = "down";
    },
    oninput: ({ target }) => {
      if (pointer === "cancelled") return cancel();
      move({ id: control.id, stops }, shown, stops[target.valueAsNumber], pointer === "down");
    },
  });
}

/**
 * Draws a slider. Its hint takes the place of its ends, so that nothing moves.
 * @type {(control: SliderControl, buttons: Content) => Markup}
 */
export function slider(control, buttons) {
  const { id, label, hint, tone } = control;
  const stops = state.held?.id === id ? state.held.stops : control.stops;
  const live = state.session.page?.frames?.slider === id;
  const ends = [stops[0], stops.at(-1)].map((text) => h("span", {}, text));
  return h(
    "div",
    { class: classes("slider", tone, live && "live"), key: id },
    h("span", { class: "name", "aria-hidden": true }, label),
    box(control),
    range(control, stops),
    hint
      ? h("div", { class: "hint", id: `hint-${id}` }, hint)
      : h("div", { class: "ends", "aria-hidden": true }, ends),
    buttons,
  );
}

/**
 * Notes whether the slider with frames is about to be used, so that they are made only then.
 * @type {(near: boolean) => void}
 */
const approach = (near) => near !== state.near && update({ near });

/** @type {(event: PointerEvent) => void} */
function pointerAt({ clientX, clientY }) {
  const area = !state.held && document.querySelector(".slider.live")?.getBoundingClientRect();
  if (!area) return;
  const across = Math.max(area.left - clientX, clientX - area.right);
  const down = Math.max(area.top - clientY, clientY - area.bottom);
  approach(across < NEAR.across && down < NEAR.down);
}

addEventListener("pointermove", pointerAt);
addEventListener("pointerdown", pointerAt);
addEventListener("focusin", ({ target }) => {
  approach(target instanceof Element && target.matches(".slider.live *"));
});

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
