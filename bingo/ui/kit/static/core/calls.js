// The calls as the room sees them: the server's, and then the presses that it has not yet answered.

import { state } from "./state.js";

/** Acts that leave the game and its calls as they are. */
const HARMLESS = ["claim", "unclaim", "anyone", "odds", "projector"];

/** @type {(text: string) => string} */
const plain = (text) => text.toLowerCase().replace(/\s/g, "");

/** @type {() => CallerControl | undefined} */
export const callerOnShow = () =>
  state.session.page?.frame.controls.answer.find((control) => control.kind === "caller");

/**
 * The ball that an act adds, or 0 if only the server can tell.
 * @type {(control: CallerControl, count: number, act: Act) => number}
 */
function ballOf({ order, items }, count, { id, value }) {
  if (id === "next") return order[count] ?? 0;
  if (id === "tap") return Number(value);
  const same = items.filter((item) => item.map(plain).includes(plain(value)));
  return same.length === 1 ? items.indexOf(same[0]) + 1 : 0;
}

/**
 * It is not `sure` while an act is unanswered that may lead to another game.
 * @type {(control: CallerControl) => {called: number[], answers: boolean, sure: boolean}}
 */
export function callsNow(control) {
  const called = [...control.called];
  let { answers } = control;
  for (const act of state.session.acts) {
    if (HARMLESS.includes(act.id)) continue;
    if (!control.parts.some(({ id }) => id === act.id)) return { called, answers, sure: false };
    answers = act.id === "answer" && !answers;
    if (act.id === "undo") called.pop();
    if (act.id === "undo" || act.id === "answer") continue;
    const ball = ballOf(control, called.length, act);
    const ended = control.over && called.length >= control.called.length;
    if (ball && !ended && !called.includes(ball)) called.push(ball);
  }
  return { called, answers, sure: true };
}

/**
 * What the caller says for the latest call, or its answer while that is shown.
 * @type {(control: CallerControl) => string}
 */
export function saidNow(control) {
  const { called, answers } = callsNow(control);
  return control.items[(called.at(-1) ?? 0) - 1]?.[Number(answers)] ?? "";
}
