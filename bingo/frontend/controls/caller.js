// The caller's buttons, which work with no connection. Auto and Speak belong to this device, and
// are in no link.

import { controlOnShow } from "../core/acts.js";
import { identityOf } from "../core/address.js";
import {
  callerOnShow,
  callNext,
  callsNow,
  callTyped,
  isOn,
  saidNow,
  turn,
  undoCall,
} from "../core/calls.js";
import { h } from "../core/dom.js";
import { onChange, state, update } from "../core/state.js";
import { named } from "../page/text.js";

const OFFLINE = { "data-offline": true };
const PRIZE_FIRST = "A winner was recorded on this call. Undo that first.";
/** Tells an event's other tabs of a claim, so that Auto stops there too. */
const claims = new BroadcastChannel("bingo-lab claims");
let [clock, timedFrom, spoken, wasClaimed] = [0, -1, "", false];
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let awake;

/**
 * A box for a ball from the cage. It waits for Enter or its button, since 7 may be half of 72.
 * @type {(control: CallerControl) => Markup}
 */
function entry(control) {
  /** @type {(event: Event & {target: HTMLFormElement}) => void} */
  const onsubmit = (event) => {
    event.preventDefault();
    const box = /** @type {HTMLInputElement} */ (event.target.elements[0]);
    if (box.value.trim()) callTyped(control, box.value);
    box.value = "";
  };
  const [label, inputmode] = control.worded ? ["Item drawn"] : ["Ball drawn", "numeric"];
  const props = { type: "text", inputmode, autocomplete: "off", enterkeyhint: "send" };
  const closed = !callsNow(control).open || null;
  return h(
    "form",
    { class: "drawn", key: "ball", onsubmit },
    h("input", { class: "text", "aria-label": label, placeholder: label, ...props, ...OFFLINE }),
    h(
      "button",
      { class: "primary", "aria-disabled": closed, ...OFFLINE },
      named("Call it", "Call"),
    ),
  );
}

/**
 * Draws the caller's buttons, or with a real cage the box for a ball.
 * @type {(control: CallerControl) => Markup}
 */
export function caller(control) {
  const { called, open, next, undo } = callsNow(control);
  /** @type {(label: string, works: boolean, use: () => void, props?: Props, short?: string) => Markup} */
  const key = (label, works, use, props, short) => {
    const usual = { key: label, "aria-disabled": !works || null, onclick: () => works && use() };
    return h("button", { ...usual, ...OFFLINE, ...props }, named(label, short));
  };
  const auto = () => {
    if (!state.auto && !called.length) callNext();
    update({ auto: !state.auto });
  };
  const [answers, { speak }] = [isOn("answers"), state];
  const title = called.length && called.length <= control.kept ? PRIZE_FIRST : null;
  const reveal = () => turn("answers", !answers);
  return h(
    "div",
    { class: "keys", key: control.id, role: "group", "aria-label": control.label },
    isOn("cage")
      ? entry(control)
      : [
          key("Next call", next, callNext, { class: "primary" }),
          key("Auto", next || state.auto, auto, { "aria-pressed": state.auto }),
        ],
    key("Undo", undo, undoCall, { title }),
    control.clued &&
      key("Show answer", open && called.length > 0, reveal, { "aria-pressed": answers }, "Answer"),
    "speechSynthesis" in window &&
      key("Speak", true, () => update({ speak: !speak }), { "aria-pressed": speak }),
  );
}

/** Auto counts from the latest call. It stops for a claim or the results, and whenever no ball can be called. */
function keepTime() {
  const control = callerOnShow();
  const { draft, session } = state;
  const claimed = [draft, ...session.acts].some((used) => used && controlOnShow(used.id)?.covers);
  if (claimed && !wasClaimed) claims.postMessage(identityOf(session.address.query));
  wasClaimed = claimed;
  const stopped = !control || claimed || isOn("cage") || !callsNow(control).next;
  if (state.auto && stopped) update({ auto: false });
  const count = control && state.auto ? callsNow(control).called.length : -1;
  if (count === timedFrom) return;
  timedFrom = count;
  clearTimeout(clock);
  if (control && state.auto) clock = setTimeout(callNext, 1000 * control.seconds);
}

/** Says the latest call. A host's own list is said in the browser's language. */
function speak() {
  const control = callerOnShow();
  const words = control && state.speak ? saidNow(control) : "";
  if (words === spoken) return;
  spoken = words;
  speechSynthesis.cancel();
  if (!words) return;
  const utterance = new SpeechSynthesisUtterance(words);
  if (control?.worded) utterance.lang = navigator.language;
  speechSynthesis.speak(utterance);
}

/** Keeps the screen on while the caller is in view. A page on plain HTTP cannot. */
function stayAwake() {
  if (callerOnShow() && !document.hidden) {
    awake ??= navigator.wakeLock?.request().catch(() => undefined);
  } else {
    awake?.then((lock) => lock?.release());
    awake = undefined;
  }
}

/** Starts Auto, Speak and the wake lock, which then follow the state. */
export function startCaller() {
  claims.onmessage = ({ data }) => {
    if (data === identityOf(state.session.address.query)) update({ auto: false });
  };
  onChange(keepTime);
  onChange(speak);
  onChange(stayAwake);
  document.addEventListener("visibilitychange", stayAwake);
}
