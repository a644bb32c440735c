// A presenter's keys. They leave alone a control that was reached from the keyboard.

import { canStep, step } from "../controls/player.js";
import { act } from "../core/acts.js";
import { callerOnShow, callNext, callsNow, isOn, undoCall } from "../core/calls.js";
import { state } from "../core/state.js";

/** @type {Record<string, number>} */
const KEYS = {
  " ": 1,
  ArrowRight: 1,
  ArrowDown: 1,
  PageDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
  PageUp: -1,
};
/** @type {Node | null} */
let clicked = null;

/**
 * Whether a game has no call to make in this direction, so that a lesson goes on from it.
 * @type {(caller: CallerControl, by: number) => boolean}
 */
function isAtEnd(caller, by) {
  const made = callsNow(caller).called.length;
  return by > 0 ? caller.over || made === caller.balls.length : made === 0;
}

addEventListener(
  "pointerdown",
  ({ target }) => {
    clicked = target instanceof Node ? target : null;
  },
  true,
);

addEventListener(
  "keydown",
  (event) => {
    const { key, target, altKey, ctrlKey, metaKey } = event;
    if (key === "Tab") clicked = null;
    const { page, opening } = state.session;
    const player = page?.frame.controls.answer.find((control) => control.kind === "player");
    const caller = callerOnShow();
    const driven = (caller || player || page?.clicker) && !state.sheet && !opening;
    if (!(target instanceof HTMLElement)) return;
    if (caller && isOn("cage")) return;
    if (!driven || !KEYS[key] || altKey || ctrlKey || metaKey) return;
    const typing = target.matches("[type=text], textarea");
    const chosen =
      target.matches("input, select") || (key === " " && target.matches("button, summary"));
    if (!key.startsWith("Page") && (typing || (chosen && !target.contains(clicked)))) return;
    event.preventDefault();
    if (chosen) target.blur();
    if (caller && event.repeat) return;
    const turns = caller && page?.clicker && isAtEnd(caller, KEYS[key]);
    if (caller && !turns) (KEYS[key] > 0 ? callNext : undoCall)();
    else if (player && (canStep(player, KEYS[key]) || !page?.clicker)) step(player, KEYS[key]);
    else act(KEYS[key] > 0 ? "forward" : "backward");
  },
  true,
);
