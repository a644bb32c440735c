// Requests and replies. A request holds a link and every act since, so it can safely be repeated.

import { isEmbedded, isHere, outerAddress, settingsIn, travel, visit } from "../streamlit/host.js";
import { awaitsDetails, family, frameAt, onChange, state, update } from "./state.js";

const PATIENCE = 500; // Milliseconds before a newer wish takes the place of a slow request.
const RETRY = 3000;
const LEFT = "bingo-lab pages";

let send;
let flight = null; // The request that awaits its reply.
let peeked = null;
let astray = false; // The last reply was for another address.
let bound = null; // Where Back led, if it overtook a request whose reply may change the address.
let timer;
let notBefore = 0; // A busy server is left alone until then.
let serial = Date.now();
let waiters = [];

export function connect(trigger) {
  send = trigger;
}

/** Each page's last link in this tab, the most recent last. A frame may be denied storage. */
const left = () => (isEmbedded() ? [] : JSON.parse(sessionStorage.getItem(LEFT) ?? "[]"));

function remember({ path, query }) {
  if (isEmbedded()) return;
  const others = left().filter(([each]) => each !== path);
  sessionStorage.setItem(LEFT, JSON.stringify([...others, [path, query]]));
}

function wish() {
  const { page, held, want, going, leaving, site } = state;
  if (astray) return { link: location.search, acts: [] };
  if (leaving || page?.path !== site.path) return null;
  const acts = state.acts.map(({ id, value, typed }) => ({ id, value, typed }));
  const base = { link: page.query, acts };
  if (going !== null) return { ...base, ...going, left: left() };
  if (acts.length || (want && !page.extras?.[want]) || (page.invites && !page.invite && !held)) {
    return { ...base, want, address: outerAddress() };
  }
  const peek = held && [held.id, held.value];
  return peek && !frameAt(...peek) && String(peek) !== peeked ? { ...base, peek } : null;
}

function ask(request) {
  flight = { ...request, id: ++serial, text: JSON.stringify(request), at: performance.now() };
  for (const act of state.acts) act.sent = true;
  send({ ...request, id: serial, has: state.frames?.ahead });
  update({ asking: true });
}

function pump() {
  clearTimeout(timer);
  if (!state.site || !state.online) return;
  const request = wish();
  const resting = !request && !flight && !awaitsDetails();
  if (resting) for (const tell of waiters.splice(0)) tell(state.page);
  if (!request || flight?.text === JSON.stringify(request) || (flight && request.peek)) return;
  const wait = (flight ? flight.at + PATIENCE : notBefore) - performance.now();
  if (wait > 0) timer = setTimeout(pump, wait);
  else ask(request);
}

/** Resolves with the page once every act and wish has been answered. */
export function atRest() {
  const promise = new Promise((resolve) => waiters.push(resolve));
  pump();
  return promise;
}

function show(page, acts, asked) {
  remember(page);
  const { held, preview } = state;
  if (page.trouble) state.trouble = { ...page.trouble, at: performance.now() };
  const { id, used, refused } = state.trouble ?? {};
  const control = family(Object.values(page.frame?.controls ?? {})).find((each) => each.id === id);
  // A word about the value in use is untrue once that has moved again.
  if (!control || (!refused && control.value !== used)) state.trouble = null;
  if (page.fault || (asked && !page.extras)) state.want = null;
  [peeked, astray] = [null, false];
  update({ page, acts, preview: held || acts.length ? preview : null, leaving: false });
}

/** The address may hold unanswered acts already, so they start again from the page on show. */
const acting = () => state.acts.length > 0 && !state.leaving;

/** Streamlit runs the page by itself on arrival, after Back, and when it reconnects. */
function unasked(reply) {
  flight = null;
  state.asking = false;
  if (acting()) return update();
  astray = !isHere(reply.path) || settingsIn(reply.query) !== settingsIn(location.search);
  if (astray) update();
  else show(reply, state.acts);
}

/** A reply that nobody awaits may have changed the address, and may be the last to come. */
function late() {
  if (flight || state.leaving || acting()) return;
  astray = true;
  update();
}

/** The acts stay as they are, to be sent again. A page that has not yet come is asked for again. */
function refused({ id, busy }) {
  astray ||= id === null && !acting();
  [flight, notBefore] = [null, performance.now() + RETRY];
  update({ asking: false, busy });
}

export function receive(reply) {
  if (bound && reply.id === null) {
    const address = bound;
    bound = null;
    if (address !== location.href) return visit(address, true);
  }
  if (reply.id !== null && reply.id !== flight?.id) return late();
  if (reply.busy) return refused(reply);
  [state.busy, notBefore] = ["", 0];
  if (reply.instead) return travel(reply.path, reply.query, true);
  if (reply.id === null) return unasked(reply);
  const { link, acts, peek, want } = flight;
  flight = null;
  state.asking = false;
  if (astray && link !== location.search) {
    update();
  } else if (reply.peek) {
    peeked = String(peek);
    const [id] = peek;
    const moving = state.held?.id === id || state.acts.at(-1)?.id === id;
    const known = state.held && frameAt(state.held.id, state.held.value);
    update(moving && !known ? { preview: reply.peek } : {});
  } else if (reply.go && reply.go[0] !== reply.path) {
    remember(reply);
    travel(...reply.go);
  } else if (reply.go) {
    update({ going: null });
  } else {
    if (reply.fault) Object.assign(state, { going: null, held: null });
    show(reply, state.acts.slice(acts.length), want);
  }
}

/** The address has changed, so whatever was under way belongs to another page. */
export function travelled() {
  if (flight) send(null); // Streamlit may not have sent it yet, and would do so after Back's run.
  bound = flight || bound ? location.href : null;
  [flight, astray, waiters] = [null, false, []];
  const dropped = { held: null, preview: null, draft: null, trouble: null, going: null };
  update({ ...dropped, acts: [], sheet: null, want: null, leaving: true, asking: false });
}

/** A request made while the connection was down is lost, and so is a step Back. */
export function reconnected() {
  if (state.leaving) location.reload();
  flight = null;
  update({ asking: false });
}

onChange(pump);
