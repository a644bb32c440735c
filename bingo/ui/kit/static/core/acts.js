// What the visitor does. Each act first finishes whatever was being typed or moved, so both count.

import { frameAt, state, update } from "./state.js";

const KEYS_AT_REST = 300; // milliseconds
const TIME_TO_READ = 1000;
let resting;

function add(act, replaces) {
  const { trouble, acts } = state;
  const read = !trouble?.refused && performance.now() - trouble?.at > TIME_TO_READ;
  if (read || trouble?.id === act.id) state.trouble = null;
  const last = acts.at(-1);
  const kept = replaces && last?.id === act.id && !last.sent ? acts.slice(0, -1) : acts;
  state.acts = [...kept, act];
}

/** Turns a draft, or a held slider, into an act. */
export function finish() {
  const { draft, held } = state;
  clearTimeout(resting);
  if (draft) add({ ...draft, typed: true });
  if (held && held.value !== held.start) add({ id: held.id, value: held.value }, true);
  const preview = state.acts.length ? state.preview : null;
  if (draft || held) update({ draft: null, held: null, preview });
}

export function act(id, value = "") {
  finish();
  add({ id, value: String(value) });
  update();
}

export function type(id, value) {
  if (state.held) finish();
  update({ draft: { id, value } });
}

export const forget = () => update({ draft: null, trouble: null });

/** Moves a slider without changing the link. Unless it is `gripped`, a pause lets it go. */
export function move(control, start, value, gripped) {
  if (state.held?.id !== control.id) finish();
  const held = { id: control.id, stops: control.stops, start, ...state.held, value, gripped };
  clearTimeout(resting);
  if (!gripped) resting = setTimeout(finish, KEYS_AT_REST);
  update({ held, preview: frameAt(control.id, value) ?? state.preview });
}

export const cancel = () => update({ held: null, preview: null });

export function go(path, by) {
  finish();
  update({ going: { go: path, by }, sheet: null, want: null });
}

export function openSheet(sheet, want = null) {
  finish();
  update({ sheet, want });
}

/** Taps that the server has not yet answered already show. */
export function marksOn({ marked = [], taps, kept }) {
  const marks = new Set(marked);
  for (const { id, value } of state.acts) {
    if (id === taps && (kept || !marks.delete(Number(value)))) marks.add(Number(value));
  }
  return marks;
}
