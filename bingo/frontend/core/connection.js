// Joins the session to the world: events go to it, and its effects are carried out.

import { noteArrival } from "./arrival.js";
/** @import { Effect, SessionEvent, Activity } from "./session.js" */
import { host } from "./host.js";
import { Keeper } from "./keeper.js";
import { events, pages } from "./memory.js";
import { awaitsDetails, awaitsOdds, isBusy, start } from "./session.js";
import { frameAt, onChange, state, update, withParts } from "./state.js";

/** @type {Keeper} */
let keeper;
/** @type {number[]} */
const timers = [];
/** @type {((page: PageReply) => void)[]} */
let waiters = [];

/** @type {(page: PageReply) => void} */
function show(page) {
  const { held, session } = state;
  if (page.problem) state.problem = { ...page.problem, at: performance.now() };
  const { id, used, refused } = state.problem ?? {};
  const control = withParts(Object.values(page.frame.controls).flat()).find((c) => c.id === id);
  // A word about the value in use is untrue once that has moved again.
  if (!page.problem && (!control || (!refused && control.value !== used))) state.problem = null;
  if (!held && !session.acts.length) state.preview = null;
  pages.save("", session.left);
}

/** @type {(id: string, frame: Frame) => void} */
function preview(id, frame) {
  const { held, session } = state;
  const moving = held?.id === id || session.acts.at(-1)?.id === id;
  if (moving && !(held && frameAt(held.id, held.value))) state.preview = frame;
}

/** @type {(effect: Effect) => void} */
function carryOut(effect) {
  switch (effect.kind) {
    case "send":
      return host.send(effect.envelope);
    case "push":
    case "replace":
      return host.write(effect.kind, effect.address);
    case "wake":
      timers.push(setTimeout(catchUp, effect.at - performance.now()));
      return;
    case "older":
      state.older = effect.address;
      return;
    case "show":
      return show(effect.page);
    case "preview":
      return preview(effect.id, effect.frame);
  }
}

/**
 * Gives the session an event, and carries out what follows.
 * @type {(event: SessionEvent) => void}
 */
function tell(event) {
  timers.splice(0).forEach(clearTimeout);
  const answered = state.session.pending;
  if (event.kind === "page" && answered && event.id === answered.envelope.id)
    noteArrival(event, answered.acts);
  const [session, effects] = keeper.next(state.session, event, performance.now());
  const moved = session.opening && session.address !== state.session.address;
  if (event.kind === "moved" || event.kind === "open" || (event.kind === "go" && moved)) {
    waiters = [];
    const dropped = { held: null, preview: null, draft: null, problem: null, arrival: null };
    Object.assign(state, dropped, { sheet: null, want: null, near: false, older: null });
  }
  state.session = session;
  effects.forEach(carryOut);
}

/**
 * Gives the session an event, and redraws the page.
 * @type {(event: SessionEvent) => void}
 */
export function dispatch(event) {
  tell(event);
  update();
}

/** Does whatever is due, and takes up what another tab has done to the event. */
export const catchUp = () => dispatch({ kind: "time" });

/**
 * Keeps a slider's frames, and shows the one for where it is held.
 * @type {(frames: Frames) => void}
 */
export function takeFrames(frames) {
  state.frames = frames;
  const { held, preview } = state;
  update({ preview: (held && frameAt(held.id, held.value)) ?? preview });
}

/** @type {() => Activity} */
function activity() {
  const { held, want, near, frames } = state;
  const unknown = held && !frameAt(held.id, held.value);
  return {
    want,
    holding: Boolean(held),
    preview: unknown ? { id: held.id, value: held.value } : null,
    frames: near ? (frames?.name ?? "") : null,
  };
}

/** Keeps the session told of what the visitor is doing, and tells those who wait for rest. */
function keepUp() {
  const now = activity();
  if (JSON.stringify(now) !== JSON.stringify(state.session.activity)) {
    tell({ kind: "activity", activity: now });
  }
  const { session } = state;
  // Cards are printed from the details alone. On any other page the odds are part of the picture.
  const awaits = session.page?.has_details ? awaitsDetails : awaitsOdds;
  if (session.page && !isBusy(session) && !awaits(session)) {
    for (const resolve of waiters.splice(0)) resolve(session.page);
  }
}

/**
 * Resolves with the page once every act and all other activity have been answered; never, if it is left first.
 * @type {() => Promise<PageReply>}
 */
export function atRest() {
  /** @type {Promise<PageReply>} */
  const promise = new Promise((resolve) => waiters.push(resolve));
  update();
  return promise;
}

/**
 * Starts the session at the address in the address bar.
 * @type {(site: Site) => void}
 */
export function connect(site) {
  const paths = site.menu.flatMap((entry) => entry.paths);
  const left = (pages.load("") ?? []).filter(({ path }) => paths.includes(path));
  state.session = start(host.outside, host.address(paths), left);
  keeper = new Keeper(events, site.event_parameters, state.session);
  host.write("replace", state.session.address);
  tell({ kind: "time" });
  onChange(keepUp);
  addEventListener("storage", catchUp);
  host.watch({
    moved() {
      // A link that differs only after "#" opens with no reload. Only its entry has no state yet.
      const [address, typed] = [host.address(paths), history.state === null];
      if (typed) host.write("replace", address);
      dispatch({ kind: "moved", address, typed });
    },
    connection(online, cutOff) {
      state.cutOff = cutOff;
      dispatch({ kind: "connection", online });
    },
  });
}
