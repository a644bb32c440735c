// Plays a game call by call. It is a slider that a clock moves, so the link changes at a pause.

import { finish, move } from "../core/acts.js";
import { h } from "../core/dom.js";
import { shownValue, state } from "../core/state.js";

const TICK = 700; // milliseconds a ball
const LONGEST_GAME = 30_000;
let clock = 0;

/** @type {(control: PlayerControl) => boolean} */
const isPlaying = ({ id }) => state.held?.id === id && state.held.gripped;

/** @type {(control: PlayerControl, call: number, playing?: boolean) => void} */
function goTo(control, call, playing = false) {
  const last = control.stops.length - 1;
  const to = String(Math.max(0, Math.min(call, last)));
  clearTimeout(clock);
  move(control, shownValue(control), to, playing && call < last);
  const pause = Math.min(TICK, LONGEST_GAME / last);
  if (playing) clock = setTimeout(() => isPlaying(control) && goTo(control, call + 1, true), pause);
}

/**
 * Whether a game that plays call by call has a call so many steps away.
 * @type {(control: PlayerControl, by: number) => boolean}
 */
export const canStep = (control, by) => String(Number(shownValue(control)) + by) in control.stops;

/**
 * Moves a game that plays call by call by so many calls.
 * @type {(control: PlayerControl, by: number) => void}
 */
export const step = (control, by) => goTo(control, Number(shownValue(control)) + by);

/**
 * Draws the buttons that go through a game's calls.
 * @type {(control: PlayerControl) => Content}
 */
export function player(control) {
  const at = Number(shownValue(control));
  const over = at >= control.stops.length - 1;
  const play = () => (isPlaying(control) ? finish() : goTo(control, over ? 0 : at + 1, true));
  /** @type {(key: string, label: string, onclick: () => void, more?: Props) => Markup} */
  const button = (key, label, onclick, more) => h("button", { key, onclick, ...more }, label);
  if (control.invites) {
    const label = isPlaying(control) ? "Pause" : over ? "Play it again" : control.invites;
    return button("play", label, play, { class: "plays wide primary" });
  }
  return [
    h("span", { class: "ball", "aria-hidden": true }, at ? String(control.balls?.[at - 1]) : ""),
    button("play", isPlaying(control) ? "Pause" : "Play", play, { class: "plays primary" }),
    button("step", "Step", () => step(control, 1), { "aria-disabled": over }),
    button("restart", "Restart", () => goTo(control, 0)),
  ];
}
