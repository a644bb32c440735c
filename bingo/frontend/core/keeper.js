// Keeps each event's latest state on a shelf that all tabs share, so that one event in two tabs is
// one event, and an older address cannot undo anything. It wraps the session, and touches no browser.

/** @import { Effect, Outcome, Session, SessionEvent } from "./session.js" */
import {
  edited,
  filtered,
  identityOf,
  isIssued,
  revisionOf,
  sameAddress,
  setting,
} from "./address.js";
import { next } from "./session.js";

const VERSION = 2; // The event format.
const MOST_EVENTS = 30;

/** An identity that no other event has. */
export const newIdentity = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(10)), (n) => (n % 16).toString(16)).join("");

/**
 * The events on a shelf, the latest first.
 * @type {(shelf: Shelf<KeptEvent>) => KeptEvent[]}
 */
export const eventsOn = (shelf) =>
  shelf
    .keys()
    .flatMap((key) => shelf.load(key) ?? [])
    .filter(({ version }) => version === VERSION)
    .sort((one, other) => other.at - one.at);

/**
 * A number that is positive if one state of an event is later than another. An issued state is
 * later than any that is not.
 * @type {(one: string, other: string) => number}
 */
const later = (one, other) =>
  Number(isIssued(one)) - Number(isIssued(other)) || revisionOf(one) - revisionOf(other);

/**
 * Whether one state of an event has all the calls and prizes of another.
 * @type {(one: string, other: string) => boolean}
 */
function extendsRecord(one, other) {
  /** @type {(query: string) => string[]} Each game's calls, after its number. */
  const games = (query) => [
    ...setting(query, "past").split("-"),
    setting(query, "calls") && `${setting(query, "round") || 1}_${setting(query, "calls")}`,
  ];
  /** @type {(query: string) => string[]} A later claim may add to a prize that it was a tie. */
  const record = (query) => [...games(query), ...setting(query, "wins").split("-")];
  const held = record(one).map((part) => `${part}.`);
  return record(other).every((part) => !part || held.some((each) => each.startsWith(`${part}.`)));
}

/** Keeps a session's event in the browser's storage, and in step with other tabs. */
export class Keeper {
  /** The identity of the event in the address. */
  #identity = "";
  /** The state of that event on the shelf, as this tab last read or wrote it. */
  #known = "";
  /** An earlier state that Back has returned to. It is not kept unless the host goes on from it. */
  #revisited = "";
  /** @type {PageReply | null} The page that the event was last described from. */
  #described = null;
  /** @type {Session} */
  #session;
  /** @type {Effect[]} */
  #effects = [];
  #now = 0;

  /**
   * @param {Shelf<KeptEvent>} shelf
   * @param {string[]} names The parameters that belong to an event, and not to its page.
   * @param {Session} session
   */
  constructor(shelf, names, session) {
    this.shelf = shelf;
    this.names = names;
    this.#session = session;
  }

  /**
   * The session's next step, with whatever the shelf adds to it.
   * @type {(session: Session, event: SessionEvent, now: number) => Outcome}
   */
  next(session, event, now) {
    [this.#session, this.#effects, this.#now] = [session, [], now];
    if (event.kind !== "moved") this.#follow();
    if (event.kind === "leave") {
      this.#session = { ...this.#session, left: this.#session.left.map((a) => this.#latest(a)) };
    }
    const from = this.#session.address;
    this.#tell(event);
    const { address, opening } = this.#session;
    const went = event.kind === "go" && opening && address !== from;
    const moved = went || event.kind === "moved" || event.kind === "open";
    if (moved || identityOf(address.query) !== this.#identity) this.#arrive(event, from);
    this.#keep();
    return [this.#session, this.#effects];
  }

  /** @type {(event: SessionEvent) => void} */
  #tell(event) {
    const [session, effects] = next(this.#session, event, this.#now);
    this.#session = session;
    this.#effects.push(...effects);
  }

  /** @type {(query: string) => void} */
  #edit(query) {
    this.#tell({ kind: "edit", query, asks: true });
  }

  /** @type {(query: string) => string} */
  #eventIn(query) {
    return filtered(query, (name) => this.names.includes(name));
  }

  /** @type {(identity: string) => KeptEvent | null} */
  #kept(identity) {
    const kept = identity ? this.shelf.load(identity) : null;
    return kept?.version === VERSION ? kept : null;
  }

  /**
   * A query with its page's own settings, and a kept event in place of its own.
   * @type {(query: string, kept: KeptEvent) => string}
   */
  #withEvent(query, kept) {
    const own = filtered(query, (name) => !this.names.includes(name));
    return edited(`${own}&${kept.query}`, {});
  }

  /** @type {(address: Address) => Address} */
  #latest({ path, query }) {
    const kept = this.#kept(identityOf(query));
    return {
      path,
      query: kept && later(kept.query, query) > 0 ? this.#withEvent(query, kept) : query,
    };
  }

  /** Takes up whatever another tab has done to the event. */
  #follow() {
    const kept = this.#kept(this.#identity);
    if (!kept || kept.query === this.#known) return;
    this.#known = kept.query;
    const { query } = this.#session.address;
    // A call takes a verdict off the screen, in every tab.
    const uncovers =
      setting(query, "calls") !== setting(kept.query, "calls") && !setting(query, "summary");
    const own = edited(query, uncovers ? { claim: "", claim_names: "" } : {});
    this.#tell({ kind: "edit", query: this.#withEvent(own, kept), asks: true, uncovers });
  }

  /**
   * Settles whether an address that has just been reached, or the shelf, has the event's state.
   * @type {(cause: SessionEvent, from: Address) => void}
   */
  #arrive(cause, from) {
    const { address } = this.#session;
    const [identity, { query }] = [identityOf(address.query), address];
    const [kept, stays] = [this.#kept(identity), identity === this.#identity];
    const left = cause.kind === "page" && !stays && this.#kept(this.#identity);
    if (left) this.shelf.save(this.#identity, { ...left, next: identity });
    [this.#identity, this.#known, this.#revisited] = [identity, kept?.query ?? "", ""];
    if (!kept || kept.query === this.#eventIn(query)) return;
    const [issued, older] = [isIssued(kept.query), later(query, kept.query) < 0];
    const back = cause.kind === "moved" && !cause.typed;
    const fromOutside = !back && !["open", "go"].includes(cause.kind);
    if (later(query, kept.query) > 0) {
      // Another device may have gone its own way, and this one's record must not be lost to it.
      if (!extendsRecord(query, kept.query)) this.#keepCopy(kept);
      return;
    }
    const latest = { ...address, query: this.#withEvent(query, kept) };
    if (!issued && back && stays && from.path === address.path) {
      // Until the cards are issued, Back within a page undoes a change, as on any other page.
      this.#edit(edited(query, { rev: revisionOf(kept.query) }));
      this.#revisited = this.#eventIn(this.#session.address.query);
    } else if (!older && issued && fromOutside) {
      // This address was edited by hand, so it is another event.
      this.#edit(edited(query, { event: newIdentity() }));
      this.#identity = "";
      this.#arrive(cause, from);
    } else if (older || issued) {
      this.#edit(latest.query);
      const told = fromOutside || (issued && back);
      if (told && !sameAddress(address, latest, ["rev"]))
        this.#effects.push({ kind: "older", address });
    }
  }

  /** @type {(event: KeptEvent) => void} */
  #add(event) {
    this.shelf.save(identityOf(event.query), event);
    const [latest, ...others] = eventsOn(this.shelf);
    // The oldest draft goes before any event whose cards are out.
    const old = others.findLast(({ query }) => !isIssued(query)) ?? others.at(-1) ?? latest;
    if (others.length >= MOST_EVENTS) this.shelf.save(identityOf(old.query), null);
  }

  /** @type {(kept: KeptEvent) => void} */
  #keepCopy(kept) {
    this.#add({ ...kept, query: this.#eventIn(edited(kept.query, { event: newIdentity() })) });
  }

  /** Puts the event in the address on the shelf. A new one waits for its page to describe it. */
  #keep() {
    const { address, page, opening } = this.#session;
    const query = this.#eventIn(address.query);
    if (!this.#identity || !revisionOf(query) || query === this.#revisited) return;
    if (query === this.#known && page === this.#described) return;
    const before = this.#kept(this.#identity);
    const shown = !opening && identityOf(page?.query ?? "") === this.#identity && page?.event;
    const described = shown || before;
    if (!described || (before && later(query, before.query) < 0)) return;
    const { title, about, path, view } = described;
    const at = before?.query === query ? before.at : Date.now();
    const event = { ...before, version: VERSION, query, title, about, path, view, at };
    if (before) this.shelf.save(this.#identity, event);
    else this.#add(event);
    [this.#known, this.#revisited, this.#described] = [query, "", page];
  }
}
