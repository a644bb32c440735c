// All that the browser holds. The page is drawn from this alone.

/** @import { Session } from "./session.js" */
import { themeFor } from "../page/theme.js";
import { start } from "./session.js";

/**
 * @typedef {object} Held A slider on the move.
 * @property {string} id
 * @property {string[]} stops
 * @property {string} start
 * @property {string} value
 * @property {boolean} gripped Whether a finger or a clock has it. If not, a pause lets it go.
 *
 * @typedef {object} Draft A box being typed in.
 * @property {string} id
 * @property {string} value
 * @property {number} edit The number of this stretch of typing.
 * @property {boolean} counted Whether this value has become an act.
 *
 * @typedef {object} State
 * @property {Site | null} site
 * @property {Theme} theme
 * @property {Session} session
 * @property {Frames | null} frames
 * @property {boolean} near Whether a pointer or the focus is near the slider that has frames.
 * @property {Held | null} held
 * @property {Frame | null} preview The frame on show while a slider moves.
 * @property {Draft | null} draft
 * @property {(Problem & {at: number}) | null} problem
 * @property {(ListReport & {source: object, open?: boolean}) | null} arrival The last list's tidying, and its original.
 * @property {Address | null} older An address that was opened at its event's later state.
 * @property {boolean} errorShown Whether an estimate's error is on show.
 * @property {string | null} sheet The id of the open sheet.
 * @property {ExtraName | null} want
 * @property {boolean} cutOff Whether the host has stopped answering for good.
 * @property {"" | "failed" | "ready"} plotly
 * @property {boolean} printing
 * @property {boolean} auto Whether the caller calls by itself.
 * @property {boolean} speak Whether it says each call aloud.
 */

/**
 * The one state of this tab.
 * @type {State}
 */
export const state = {
  site: null,
  theme: themeFor(false, /** @type {Palette} */ ({})),
  session: start("", { path: "", query: "" }, []),
  frames: null,
  near: false,
  held: null,
  preview: null,
  draft: null,
  problem: null,
  arrival: null,
  older: null,
  errorShown: false,
  sheet: null,
  want: null,
  cutOff: false,
  plotly: "",
  printing: false,
  auto: false,
  speak: false,
};

/** @type {(() => void)[]} */
const listeners = [];
let running = false;
let again = false;

/**
 * Adds a function to call after every update.
 * @type {(listener: () => void) => void}
 */
export const onChange = (listener) => listeners.push(listener);

/**
 * Changes the state and tells the listeners. An update that a listener causes waits its turn.
 * @type {(changes?: Partial<State>) => void}
 */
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

/**
 * Some controls, with those that are parts of them.
 * @type {(row: AnyControl[]) => AnyControl[]}
 */
export const withParts = (row) => row.flatMap((each) => [each, ...withParts(each.parts ?? [])]);

/**
 * What is known of a slider's stop without asking the server.
 * @type {(id: string, value: string) => Frame | null}
 */
export function frameAt(id, value) {
  const { frames, preview } = state;
  const { page, acts } = state.session;
  if (!page) return null;
  if (page.picks?.id === id && page.picks.at[value]) {
    return { ...(preview ?? page.frame), ...page.picks.at[value] };
  }
  if (acts.some((act) => act.id !== id)) return null;
  const { side } = page.frame.controls;
  if (side.some((each) => each.id === id && each.value === value && !each.hint)) return page.frame;
  const fresh = page.frames?.slider === id && frames?.name === page.frames.name;
  const known = fresh ? frames.at[value] : null;
  const chosen = page.picks?.chosen;
  if (!known || !chosen) return known?.frame ?? null;
  // The frames were made with no call chosen, so this page's own choice is put back.
  const { frame, picks } = known;
  if (!picks?.at[chosen]) return null;
  const own = side.find((each) => each.id === picks.id);
  const controls = frame.controls.side.map((each) => (each.id === own?.id ? own : each));
  return { ...frame, ...picks.at[chosen], controls: { ...frame.controls, side: controls } };
}

/**
 * A control's value: the visitor's latest at once, and the server's when it comes.
 * @type {(control: {id: string, value: string}) => string}
 */
export function shownValue({ id, value }) {
  if (state.held?.id === id) return state.held.value;
  return state.session.acts.findLast((act) => act.id === id)?.value ?? value;
}
