// Plays a game call by call. It is a slider that a clock moves, so the link changes at a pause.

import { finish, move } from "./acts.js";
import { h } from "./dom.js";
import { shownValue, state } from "./state.js";

const TICK = 700; // milliseconds a ball
const LONGEST_GAME = 30_000;
let clock;

export function player(control) {
  const last = control.stops.length - 1;
  const at = Number(shownValue(control));
  const isPlaying = () => state.held?.id === control.id && state.held.gripped;
  const goTo = (call, playing) => {
    clearTimeout(clock);
    move(control, String(at), String(Math.min(call, last)), playing && call < last);
    const next = () => isPlaying() && goTo(call + 1, true);
    if (playing) clock = setTimeout(next, Math.min(TICK, LONGEST_GAME / last));
  };
  const play = () => (isPlaying() ? finish() : goTo(at >= last ? 0 : at + 1, true));
  const button = (key, label, onclick, more) => h("button", { key, onclick, ...more }, label);
  return [
    h("span", { class: "ball" }, at ? String(control.balls[at - 1]) : ""),
    button("play", isPlaying() ? "Pause" : "Play", play, { class: "primary" }),
    button("step", "Step", () => goTo(at + 1), { "aria-disabled": at >= last }),
    button("restart", "Restart", () => goTo(0)),
  ];
}
