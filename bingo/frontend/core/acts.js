// What the visitor does. Each act first finishes whatever was being typed or moved, so both count.

import { edited } from "./address.js";
import { dispatch } from "./connection.js";
/** @import { QueuedAct } from "./session.js" */
import { leaves } from "./panels.js";
import { frameAt, state, update, withParts } from "./state.js";

// These times are in milliseconds.
const KEYS_AT_REST = 300;
const TYPING_AT_REST = 600;
const TIME_TO_READ = 1000;
let resting = 0;
let edits = 0;

/**
 * A control of the page on show, which may be inside its picture.
 * @type {(id: string) => AnyControl | undefined}
 */
export function controlOnShow(id) {
  const { controls, scene } = state.session.page?.frame ?? {};
  const inPicture = leaves(scene?.picture ?? []).flatMap((p) =>
    p.kind === "buttons" ? p.controls : [],
  );
  return withParts([...Object.values(controls ?? {}).flat(), ...inPicture]).find(
    (c) => c.id === id,
  );
}

/** Drops a note that has had time to be read, or that would stand in the way of a tap. */
export function dropNote(atOnce = false) {
  const { problem } = state;
  const read = problem && performance.now() - problem.at > TIME_TO_READ;
  if (atOnce || problem?.answers || (read && (!problem.refused || !problem.value)))
    state.problem = null;
}

/** @type {(act: QueuedAct) => void} */
function add(act) {
  const { decisive, timed, covers } = controlOnShow(act.id) ?? {};
  const isTwice = decisive && state.session.acts.some(({ id }) => id === act.id);
  if (isTwice) return;
  dropNote(state.problem?.id === act.id || Boolean(act.layout));
  const clock = timed ? new Date().toTimeString().slice(0, 5) : undefined;
  dispatch({ kind: "act", act: { ...act, clock, covers, decisive: decisive || act.confirmed } });
}

/** Makes an act of what has been typed so far. The box keeps it just as it is. */
function count() {
  const { draft } = state;
  if (!draft || draft.counted) return;
  state.draft = { ...draft, counted: true };
  add({ id: draft.id, value: draft.value, edit: draft.edit });
}

/** Turns a draft, or a held slider, into an act. */
export function finish() {
  const { draft, held, session } = state;
  clearTimeout(resting);
  if (!draft && !held) return;
  count();
  const moved = held && held.value !== held.start;
  const preview = moved || session.acts.length ? state.preview : null;
  Object.assign(state, { draft: null, held: null, preview });
  if (moved) add({ id: held.id, value: held.value, position: true });
  else update();
}

/**
 * Uses a control. A tap on a board names the `layout` that it was made on.
 * @type {(id: string, value?: string | number, layout?: number) => void}
 */
export function act(id, value = "", layout = undefined) {
  finish();
  add({ id, value: String(value), layout });
}

/**
 * Makes an act again, now that the visitor has said yes to its question.
 * @type {(problem: Problem) => void}
 */
export function confirm({ id, value }) {
  forget();
  add({ id, value, confirmed: true });
}

/**
 * Says what is wrong, without asking the server.
 * @type {(id: string, why: string) => void}
 */
export function refuse(id, why) {
  const problem = { id, value: "", why, refused: true, used: null, answers: null };
  update({ problem: { ...problem, at: performance.now() } });
}

/**
 * Takes what is in a box. It counts after a pause; but a value that counts only `whole` waits
 * until its box is left, since half of it would mean something else.
 * @type {(control: TypedControl, value: string) => void}
 */
export function type({ id, whole }, value) {
  if (state.draft?.id !== id) finish();
  clearTimeout(resting);
  if (!whole && value.trim()) resting = setTimeout(count, TYPING_AT_REST);
  update({ draft: { id, value, edit: state.draft?.edit ?? ++edits, counted: false } });
}

/** Drops what has been typed and not yet counted. */
export const forget = () => update({ draft: null, problem: null });

/**
 * Moves a slider without changing the link. Unless it is `gripped`, a pause lets it go.
 * @type {(slider: {id: string, stops: string[]}, start: string, to: string, gripped: boolean) => void}
 */
export function move({ id, stops }, start, value, gripped) {
  if (state.held?.id !== id) finish();
  const held = { id, stops, start, ...state.held, value, gripped };
  clearTimeout(resting);
  if (!gripped) resting = setTimeout(finish, KEYS_AT_REST);
  update({ held, preview: frameAt(id, value) ?? state.preview });
}

/** Lets go of a slider, and leaves it where it was. */
export const cancel = () => update({ held: null, preview: null });

/**
 * Goes to another page, `by` a control or else by the menu.
 * @type {(path: string, by?: string) => void}
 */
export function go(path, by = "") {
  finish();
  Object.assign(state, { sheet: null, want: null });
  dispatch({ kind: "leave", path, by });
}

/**
 * Goes to another step of hosting. If no act is unanswered its link has the whole event, so it is
 * opened directly, and does not wait for the odds of the page that is left.
 * @type {(control: LinkControl) => void}
 */
export function goToStep({ id, path, href = "", direct }) {
  finish();
  const { acts, page, opening } = state.session;
  if (acts.length || opening || !direct || path === page?.path) return go(path, id);
  dispatch({
    kind: "open",
    address: { path, query: edited(href, { projector: Number(page?.projector) }) },
  });
}

/**
 * Opens a sheet, or with null closes it. `want` is what it needs from the server.
 * @type {(sheet: string | null, want?: ExtraName | null) => void}
 */
export function openSheet(sheet, want = null) {
  finish();
  update({ sheet, want });
}

/**
 * A board's marks, with the taps that the server has not yet answered.
 * @type {(board: BoardPanel) => Set<number>}
 */
export function marksOn({ marked = [], taps, layout, kept }) {
  const marks = new Set(marked);
  for (const act of state.session.acts) {
    if (act.id !== taps || act.layout !== layout) continue;
    if (kept || !marks.delete(Number(act.value))) marks.add(Number(act.value));
  }
  return marks;
}
