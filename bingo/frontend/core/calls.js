// Calling a game. A call is written straight into the address, so it needs no connection, and no
// ball is chosen before it is called.

import { dropNote, finish, refuse } from "./acts.js";
import { edited, identityOf, revisionOf, setting, standsFor } from "./address.js";
import { ballsNamed, drawn } from "./balls.js";
import { catchUp, dispatch } from "./connection.js";
import { events } from "./memory.js";
import { state } from "./state.js";

const MOST_NAMED = 3;
/** The parameters that a call, or going back to the calls, clears from the address. */
const UNCOVERED = { claim: "", claim_names: "", summary: "" };

/**
 * The caller's control, if the page on show has one.
 * @type {() => CallerControl | undefined}
 */
export const callerOnShow = () =>
  state.session.page?.frame.controls.answer.find((control) => control.kind === "caller");

/**
 * Changes the event in the address, and gives it its next revision.
 * @type {(changes: Changes, uncovers?: boolean) => void}
 */
function revise(changes, uncovers = false) {
  const { query } = state.session.address;
  const all = { ...changes, ...(uncovers && UNCOVERED), rev: revisionOf(query) + 1 };
  dispatch({ kind: "edit", query: edited(query, all), asks: true, uncovers });
}

/** Notes that the cards have left the host's hands, if this page has any to hand out. */
export function issue() {
  catchUp();
  const { page, opening } = state.session;
  // With no count of the players who have cards, the server takes it to be all of them.
  if (!opening && page?.event?.hands_out) revise({ issued: 1, out: "" });
}

/** Closes a verdict or the results. */
export function backToCalls() {
  finish();
  const query = edited(state.session.address.query, UNCOVERED);
  dispatch({ kind: "edit", query, asks: true, uncovers: true });
}

/**
 * Whether a switch is on in the address.
 * @type {(name: string) => boolean}
 */
export const isOn = (name) => /^(1|true|yes|on)$/i.test(setting(state.session.address.query, name));

/**
 * Turns one of the event's switches on or off, with no need of a connection.
 * @type {(name: string, on: boolean) => void}
 */
export function turn(name, on) {
  catchUp();
  revise({ [name]: Number(on) });
}

/** Whether a change to the record is on its way, which must be answered before the next call. */
export const isDeciding = () => state.session.acts.some(({ decisive }) => decisive);

/**
 * The game as the room sees it. It is `open` to calls only if the page is that of the address.
 * @type {(control: CallerControl) => {called: number[], open: boolean, next: boolean, undo: boolean}}
 */
export function callsNow(control) {
  const { page, address, opening, going } = state.session;
  const [current, calls] = [!opening && standsFor(page, address), setting(address.query, "calls")];
  const answered = !current || calls === setting(page?.query ?? "", "calls");
  const called = answered ? control.called : (calls.match(/\d+/g) ?? []).map(Number);
  const open = current && !going && !isDeciding();
  const next = open && !control.over && called.length < control.balls.length;
  return { called, open, next, undo: open && called.length > control.kept };
}

/** @type {(control: CallerControl, called: number[]) => void} */
function write({ timed }, called) {
  const now = new Date();
  const local = new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString();
  const date = setting(state.session.address.query, "date") || local.slice(0, 10);
  const clock = timed ? local.slice(11, 16) : "";
  revise({ calls: called.join("."), issued: 1, answers: "", date, clock }, true);
}

/**
 * The caller, once anything typed has counted and any other tab's calls are in.
 * @type {() => CallerControl | undefined}
 */
function ready() {
  finish();
  dropNote();
  catchUp();
  return callerOnShow();
}

/**
 * The balls that were called after these in this game, and then undone.
 * @type {(called: number[]) => number[]}
 */
function undoneAfter(called) {
  const { query } = state.session.address;
  const { game, balls = [] } = events.load(identityOf(query))?.undone ?? {};
  const follows = game === setting(query, "round") && called.every((ball, i) => balls[i] === ball);
  return follows ? balls.slice(called.length) : [];
}

/** Calls a random ball, or the one that Undo took back. */
export function callNext() {
  const control = ready();
  if (!control || !callsNow(control).next) return;
  const { called } = callsNow(control);
  const left = control.balls.filter((ball) => !called.includes(ball));
  const [again] = undoneAfter(called);
  write(control, [...called, left.includes(again) ? again : drawn(left)]);
}

/** Takes back the last call. Only this device remembers the ball, for the next call. */
export function undoCall() {
  state.auto = false;
  const control = ready();
  if (!control || !callsNow(control).undo) return;
  const { called } = callsNow(control);
  const balls = [...called, ...undoneAfter(called)];
  write(control, called.slice(0, -1));
  const { query } = state.session.address;
  const [kept, game] = [events.load(identityOf(query)), setting(query, "round")];
  if (kept) events.save(identityOf(query), { ...kept, undone: { game, balls } });
}

/** @type {(text: string) => string} */
const quoted = (text) => `“\u2068${text}\u2069”`;

/**
 * Why a ball from the cage cannot be called, or nothing if it can.
 * @type {(control: CallerControl, ball: number) => string}
 */
function reasonNotToCall(control, ball) {
  const { called, open } = callsNow(control);
  const name = control.worded ? quoted(control.items[ball - 1][1]) : ball;
  if (!open) return `${name} was not called, as the last change is still on its way.`;
  if (!control.balls.includes(ball)) return `${name} is not called in this game.`;
  if (called.includes(ball))
    return `${name} has come already, on call ${called.indexOf(ball) + 1}.`;
  return control.over ? "This game is over. Go on to the next, or undo its last prize." : "";
}

/**
 * Calls a ball from a real cage, or says why it cannot be called.
 * @type {(ball: number) => void}
 */
export function callBall(ball) {
  const control = ready();
  if (!control) return;
  const why = reasonNotToCall(control, ball);
  if (why) refuse(control.id, why);
  else write(control, [...callsNow(control).called, ball]);
}

/**
 * Calls the ball that a typed text names, or says why it names none or several.
 * @type {(control: CallerControl, typed: string) => void}
 */
export function callTyped(control, typed) {
  const { id, items, worded } = control;
  const [found, said] = [ballsNamed(control, typed), quoted(typed.trim())];
  if (found.length === 1) return callBall(found[0]);
  const names = found.slice(0, MOST_NAMED).map((ball) => quoted(items[ball - 1][1]));
  if (found.length > MOST_NAMED) names.push(`${found.length - MOST_NAMED} more`);
  const range = `is no ball. They go from ${items[0][0]} to ${items.at(-1)?.[0]}`;
  const why = found.length
    ? `could be ${names.join(" or ")}`
    : worded
      ? "is not on the list"
      : range;
  refuse(id, `${said} ${why}.`);
}

/**
 * What the caller says for the latest call, or its answer while that is shown.
 * @type {(control: CallerControl) => string}
 */
export const saidNow = (control) =>
  control.items[(callsNow(control).called.at(-1) ?? 0) - 1]?.[Number(isOn("answers"))] ?? "";
