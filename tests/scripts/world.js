// A browser's history, a slow network and Streamlit, in miniature, around one session.

import { awaitsDetails, isBusy, next, start } from "../../bingo/frontend/core/session.js";

/** A seeded source of numbers from 0 to under 1. */
export function luckFrom(seed) {
  let state = seed * 7919 + 1;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** A tap joins the link's `log`, so one that is lost or counted twice shows. Others set a value. */
export function after(query, { id, value }) {
  const settings = new URLSearchParams(query);
  settings.set(id, id === "log" ? `${settings.get(id) ?? ""}.${value}` : value);
  if (settings.has("event")) settings.set("rev", Number(settings.get("rev")) + 1);
  return String(settings);
}

function replyTo({ path, query, acts, go, preview, want }) {
  const steps = [];
  for (const act of acts) steps.push(after(steps.at(-1) ?? query, act));
  const last = steps.at(-1) ?? query;
  const frames = { slider: "players", name: `${path}?${last}` };
  if (preview) return { kind: "preview", frame: preview, frames };
  if (go) return { kind: "go", steps, path: go.path, query: last };
  const extras = want ? { [want]: last } : {};
  const event = last.includes("event=") ? { hosting: true } : null;
  const page = { kind: "page", steps, path, query: last, has_details: path === "plan" };
  return { ...page, frames, extras, event };
}

export class World {
  now = 0;
  /** The session's logic, which a test may wrap. */
  next = next;
  index = 0;
  writes = [];
  sent = [];
  online = true;
  /** The chance that the server refuses a request. */
  busy = 0;
  /** The name of the frames that the browser has. */
  frames = "";
  #agenda = [];
  #run = 0;
  #line = 0;
  #free = { up: 0, down: 0 };
  #timer = 0;

  constructor(luck, lag = () => 20 + 900 * luck() ** 3, first = { path: "odds", query: "" }) {
    Object.assign(this, { luck, lag, entries: [first] });
    this.session = start("http://here/", this.address, []);
    this.ownRun();
  }

  get address() {
    return this.entries[this.index];
  }

  get atRest() {
    return !isBusy(this.session) && !awaitsDetails(this.session);
  }

  tell(event) {
    const timer = ++this.#timer;
    const [session, effects] = this.next(this.session, event, this.now);
    this.session = session;
    for (const effect of effects) {
      const { kind, address, envelope, at } = effect;
      if (kind === "send") this.#send(envelope);
      if (kind === "wake") this.#at(at, () => timer === this.#timer && this.tell({ kind: "time" }));
      if (kind === "push" || kind === "replace") this.#write(kind, address);
    }
  }

  doing(changes) {
    this.tell({ kind: "activity", activity: { ...this.session.activity, ...changes } });
  }

  /** Back or Forward. Returns whether there was an entry to go to. */
  move(by) {
    if (!this.entries[this.index + by]) return false;
    this.index += by;
    this.ownRun();
    this.tell({ kind: "moved", address: this.address });
    return true;
  }

  /** Streamlit runs a page by itself, perhaps for an address that is long gone. */
  ownRun(address = this.address) {
    this.#send({ id: null, request: { ...address, acts: [] } });
  }

  /** Whatever is on its way is lost with the connection. */
  connect(online) {
    this.online = online;
    this.#line++;
    if (online && this.luck() < 0.5) this.ownRun(this.entries[0]);
    this.tell({ kind: "connection", online });
  }

  wait(milliseconds) {
    const end = this.now + milliseconds;
    while (this.#agenda[0]?.at <= end) {
      const { at, happen } = this.#agenda.shift();
      this.now = at;
      happen();
    }
    this.now = end;
  }

  #keep(frames) {
    this.frames = frames;
    if (this.session.activity.frames !== null) this.doing({ frames });
  }

  #at(at, happen) {
    this.#agenda.push({ at, happen });
    this.#agenda.sort((one, other) => one.at - other.at);
  }

  /** Messages keep their order in each direction. */
  #carry(way, arrive) {
    const line = this.#line;
    this.#free[way] = Math.max(this.#free[way], this.now + this.lag());
    if (this.online) this.#at(this.#free[way], () => line === this.#line && arrive());
  }

  #write(kind, address) {
    const otherPage = address.path !== this.address.path;
    if (kind === "push") this.entries.length = ++this.index;
    this.entries[this.index] = address;
    this.writes.push(this.now);
    if (otherPage) this.ownRun();
  }

  /** A new run stops the one before it, wherever that has got to. */
  #send(envelope) {
    if (envelope.id !== null) this.sent.push(envelope);
    this.#carry("up", () => {
      const run = ++this.#run;
      const { id, request, frames } = envelope;
      const refused = this.luck() < this.busy && { kind: "refusal", why: "Busy", again: true };
      const reply = { ...(refused || replyTo(request)), id, asked: request };
      const parts = [() => this.tell(reply)];
      if (reply.has_details) parts.push(() => this.tell({ ...reply, kind: "details" }));
      if (frames !== undefined && reply.frames) parts.push(() => this.#keep(reply.frames.name));
      let at = this.now;
      for (const part of parts) {
        at += this.lag();
        this.#at(at, () => run === this.#run && this.#carry("down", part));
      }
    });
  }
}
