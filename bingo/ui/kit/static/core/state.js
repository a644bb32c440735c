// All that the browser holds. The page is drawn from this alone.

export const state = {
  site: null, // The menu, and where the libraries are.
  theme: null,
  page: null, // The server's last full reply.
  details: null, // The expensive part of a page, which follows it.
  frames: null, // A slider's frames, sent ahead.
  acts: [], // Made, and not yet answered.
  held: null, // A slider on the move: its `id`, `value` and `stops`.
  preview: null, // The frame on show while it moves.
  draft: null, // A box being typed in: its `id` and `value`.
  trouble: null, // What was wrong with the last value typed.
  sheet: null, // The id of the open sheet.
  want: null, // An extra that has been asked for.
  going: null, // The path of a page that has been asked for, and the control that asked.
  leaving: false, // The address has changed, and its page is on the way.
  asking: false,
  busy: "", // Why the server has put a request off.
  online: true,
  printing: false,
};

const listeners = [];
let running = false;
let again = false;

export const onChange = (listener) => listeners.push(listener);

/** A listener may cause another update, as when a removed box loses its focus. That one waits. */
export function update(changes) {
  Object.assign(state, changes);
  again = true;
  if (running) return;
  running = true;
  try {
    while (again) {
      again = false;
      for (const listener of listeners) listener();
    }
  } finally {
    running = false;
  }
}

export const awaitsDetails = ({ page, details } = state) =>
  Boolean(page?.has_details) && String(details?.follows) !== String([page.path, page.query]);

/** Every control in some rows, with those that are parts of others. */
export const family = (rows) => rows.flat().flatMap((each) => [each, ...family(each.parts ?? [])]);

/** What is known of a slider's stop without asking the server. */
export function frameAt(id, value) {
  const { page, frames, acts, preview } = state;
  if (page.picks?.id === id && page.picks.at[value]) {
    return { ...(preview ?? page.frame), ...page.picks.at[value] };
  }
  if (acts.some((act) => act.id !== id)) return null;
  if (page.frame.controls.side.some((each) => each.id === id && each.value === value)) {
    return page.frame;
  }
  const fresh = page.ahead?.[0] === id && String(frames?.ahead) === String(page.ahead);
  const { frame, picks } = (fresh && frames.at[value]) || {};
  const chosen = page.picks?.chosen;
  if (!frame || !chosen) return frame ?? null;
  if (!picks.at[chosen]) return null;
  const side = frame.controls.side.map((c) => (c.id === picks.id ? { ...c, value: chosen } : c));
  return { ...frame, ...picks.at[chosen], controls: { ...frame.controls, side } };
}

/** A control shows the visitor's latest wish at once, and the server's word when it comes. */
export function shownValue({ id, value }) {
  if (state.held?.id === id) return state.held.value;
  return state.acts.findLast((act) => act.id === id)?.value ?? value;
}
