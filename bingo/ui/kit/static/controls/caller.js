// The caller's buttons. Auto and Speak belong to this device, and are in no link.

import { actForGood } from "../core/acts.js";
import { callerOnShow, callsNow, saidNow } from "../core/calls.js";
import { h } from "../core/dom.js";
import { onChange, state, update } from "../core/state.js";
import { named } from "./controls.js";

let [clock, timedFrom, spoken] = [0, -1, ""];

/** @type {(control: CallerControl) => boolean} */
const hasNext = (control) =>
  !control.over && callsNow(control).called.length < control.order.length;

/**
 * Presses one of them, unless nobody could see what that did.
 * @type {(control: CallerControl, id: string, value?: string | number) => void}
 */
export function press(control, id, value = "") {
  if (!control.parts.some((part) => part.id === id)) return;
  if (id === "undo") state.auto = false;
  if (state.session.online || callsNow(control).sure) actForGood(id, value, control.timed);
}

/**
 * A box for a ball from the cage. It waits for Enter or its button, since 7 may be half of 72.
 * @type {(control: CallerControl, part: EntryControl) => Markup}
 */
function entry(control, { id, label, keyboard }) {
  /** @type {(event: Event & {target: HTMLFormElement}) => void} */
  const onsubmit = (event) => {
    event.preventDefault();
    const box = /** @type {HTMLInputElement} */ (event.target.elements[0]);
    if (box.value.trim()) press(control, id, box.value);
    box.value = "";
  };
  const props = { type: "text", inputmode: keyboard, autocomplete: "off", enterkeyhint: "send" };
  return h(
    "form",
    { class: "drawn", key: id, onsubmit },
    h("input", { class: "text", "aria-label": label, placeholder: label, ...props }),
    h("button", { class: "primary" }, named("Call it", "Call")),
  );
}

/** @type {(control: CallerControl) => Markup} */
export function caller(control) {
  const { called, answers } = callsNow(control);
  /** @type {(part: Control) => Content} */
  const drawn = (part) => {
    if (part.kind === "entry") return entry(control, part);
    if (part.kind !== "button" || !part.label) return null;
    const { id, label, short } = part;
    const props = {
      key: id,
      class: id === "next" ? "primary" : null,
      "aria-disabled": (id === "next" ? !hasNext(control) : !called.length) || null,
      "aria-pressed": id === "answer" ? answers : null,
    };
    return h("button", { ...props, onclick: () => press(control, id) }, named(label, short));
  };
  /** @type {(name: "auto" | "speak", label: string) => Markup} */
  const toggle = (name, label) => {
    const onclick = () => {
      if (name === "auto" && !state.auto && !called.length) press(control, "next");
      update({ [name]: !state[name] });
    };
    return h("button", { key: name, "aria-pressed": state[name], onclick }, label);
  };
  const [first, ...rest] = control.parts.map(drawn);
  return h(
    "div",
    { class: "keys", key: control.id, role: "group", "aria-label": control.label },
    first,
    control.order.length > 0 && toggle("auto", "Auto"),
    rest,
    "speechSynthesis" in window && toggle("speak", "Speak"),
  );
}

/** Auto counts from the latest call, and stops for a claim. */
function keepTime() {
  const control = callerOnShow();
  const { draft, session } = state;
  const claimed =
    draft?.id === "claim" || session.acts.some(({ id }) => ["claim", "anyone"].includes(id));
  if (state.auto && (!control || claimed || !hasNext(control))) update({ auto: false });
  const count = control && state.auto ? callsNow(control).called.length : -1;
  if (count === timedFrom) return;
  timedFrom = count;
  clearTimeout(clock);
  if (control && state.auto) {
    clock = setTimeout(() => press(callerOnShow() ?? control, "next"), 1000 * control.seconds);
  }
}

function speak() {
  const control = callerOnShow();
  const words = control && state.speak ? saidNow(control) : "";
  if (words === spoken) return;
  spoken = words;
  speechSynthesis.cancel();
  if (words) speechSynthesis.speak(new SpeechSynthesisUtterance(words));
}

export function startCaller() {
  onChange(keepTime);
  onChange(speak);
}
