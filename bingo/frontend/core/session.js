// The logic of requests, replies and history, as a function: a session and an event go in, and the
// next session and its effects come out. It touches no browser, clock or network.
//
// A request holds an address and every act since, so it can always be sent again. Only the reply
// to the latest request counts. It writes the history, and so does an edit that the browser makes by
// itself, such as a call.

import {
  edited,
  identityOf,
  isEventPage,
  isIssued,
  sameAddress,
  setting,
  standsFor,
} from "./address.js";

/**
 * An act that has not been answered. Those with the same `edit` are one stretch of typing.
 * A `position` of a slider gives way to the next one. A `decisive` one changes the record of an
 * event, so no ball is called until it is answered. One that `covers` the calls is dropped by a call.
 * @typedef {Act & {edit?: number, position?: boolean, decisive?: boolean, covers?: boolean}} QueuedAct
 *
 * @typedef {object} Pending The request that awaits its reply.
 * @property {Envelope} envelope
 * @property {QueuedAct[]} acts
 * @property {number} at
 * @property {boolean} lost Whether it may never be answered.
 * @property {boolean} [stale] Whether the address has been edited since, so that it does not count.
 *
 * @typedef {object} Activity What a visitor is doing besides acts.
 * @property {ExtraName | null} want
 * @property {boolean} holding Whether a slider is held.
 * @property {Act | null} preview A position whose frame only the server has.
 * @property {string | null} frames If frames are wanted, the name of those at hand.
 *
 * @typedef {object} Session
 * @property {string} site The URL that pages' paths follow, as other people would open it.
 * @property {Address} address What the address bar holds.
 * @property {PageReply | null} page The page on show.
 * @property {boolean} opening Whether the address's own page has yet to come.
 * @property {boolean} outdated Whether the address has been edited since its page came.
 * @property {boolean} unwritten Whether that edit has yet to reach the address bar.
 * @property {DetailsMessage | null} details
 * @property {OddsMessage | null} odds
 * @property {{details: boolean, odds: boolean, frames: boolean}} coming What is still to be sent.
 * @property {QueuedAct[]} acts
 * @property {{path: string, by: string} | null} going
 * @property {Activity} activity
 * @property {Act | null} previewed
 * @property {Pending | null} pending
 * @property {{edit: number, from: string, written: boolean} | null} typing The last step, if typed.
 * @property {Address[]} left Each page as it was last seen, the latest last.
 * @property {number[]} writes The times of recent writes to the history.
 * @property {number} notBefore
 * @property {string} refusal Why the server has put a request off.
 * @property {boolean} online
 * @property {number} serial
 *
 * @typedef {{kind: "act", act: QueuedAct}
 *   | {kind: "leave", path: string, by: string}
 *   | {kind: "activity", activity: Activity}
 *   | {kind: "moved" | "open", address: Address, typed?: boolean}
 *   | {kind: "edit", query: string, asks: boolean, uncovers?: boolean}
 *   | {kind: "give up"}
 *   | {kind: "connection", online: boolean}
 *   | {kind: "time"}
 *   | Reply | DetailsMessage | OddsMessage} SessionEvent
 *
 * @typedef {{kind: "send", envelope: Envelope}
 *   | {kind: "push" | "replace" | "older", address: Address}
 *   | {kind: "wake", at: number}
 *   | {kind: "show", page: PageReply}
 *   | {kind: "preview", id: string, frame: Frame}} Effect
 *
 * @typedef {[Session, Effect[]]} Outcome
 */

// These times are in milliseconds.
const PATIENCE = 500; // A newer request then takes the place of a slow one.
const RETRY = 3000;
// Safari throws after 100 writes to the history in 10 seconds. Past a burst, they are spaced out.
const [WRITES_WINDOW, WRITES_BURST, WRITES_GAP] = [10_000, 40, 250];

const NOTHING_COMING = { details: false, odds: false, frames: false };

/** @type {(one: unknown, other: unknown) => boolean} */
const equal = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * A session whose first page is on its way, since the host answers the first address unasked.
 * @type {(site: string, address: Address, left: Address[]) => Session}
 */
export function start(site, address, left) {
  const request = { ...address, acts: [], outside: site + address.path };
  return {
    ...{ site, address, left, page: null, opening: true, details: null, coming: NOTHING_COMING },
    ...{ acts: [], going: null, previewed: null, typing: null, writes: [], notBefore: 0 },
    ...{ refusal: "", online: true, serial: 0, outdated: false, unwritten: false, odds: null },
    activity: { want: null, holding: false, preview: null, frames: null },
    pending: { envelope: { id: 0, request }, acts: [], at: 0, lost: false },
  };
}

/** @type {(message: Address | null, page: PageReply | null) => boolean} */
const follows = (message, page) => message?.path === page?.path && message?.query === page?.query;

/**
 * Whether the page on show has details that have not come yet.
 * @type {(session: Session) => boolean}
 */
export const awaitsDetails = ({ page, details }) =>
  Boolean(page?.has_details) && !follows(details, page);

/**
 * Whether the page on show has odds that have not come yet.
 * @type {(session: Session) => boolean}
 */
export const awaitsOdds = ({ page, odds }) => Boolean(page?.odds_follow) && !follows(odds, page);

/**
 * The sentence and the working that follow the page, and whether they are still an earlier page's.
 * @type {(session: Session) => {sentence: string, working: Block[], stale: boolean}}
 */
export function laterWords(session) {
  const { page, details, odds } = session;
  const stale = awaitsDetails(session) || awaitsOdds(session);
  const failed = page?.has_details && follows(details, page) && details?.sentence;
  const { sentence = "", working = [] } = (page?.odds_follow && !failed ? odds : details) ?? {};
  const isOwn = page?.has_details || (page?.odds_follow && !stale);
  return { sentence: isOwn ? sentence : "", working, stale };
}

/**
 * The session with the odds in its page, if they are that page's. A closed verdict stays closed.
 * @type {(session: Session) => Session}
 */
function withOdds(session) {
  const { page, odds } = session;
  if (!page?.odds_follow || !odds?.answer || !follows(odds, page)) return session;
  const { frame, covered } = odds.answer;
  const frames = covered && !page.covered ? { frame: covered } : { frame, covered };
  return { ...session, page: { ...page, ...frames } };
}

/**
 * The session with the details' scene in its page, if they have one and are that page's.
 * @type {(session: Session) => Session}
 */
function filledIn(session) {
  const { page, details } = session;
  if (!page || !details?.scene || !follows(details, page)) return session;
  return { ...session, page: { ...page, frame: { ...page.frame, scene: details.scene } } };
}

/**
 * Whether what is on show is about to change.
 * @type {(session: Session) => boolean}
 */
export function isBusy({ page, opening, outdated, acts, going, activity: { want, holding } }) {
  if (!page || opening || outdated || acts.length > 0 || going) return true;
  const lacksExtra =
    want !== null && page.extras[want] === undefined && !page.extras.failed?.[want];
  return lacksExtra || (page.invites && !page.invite && !holding);
}

/**
 * The request that would bring the page up to date, if it needs one.
 * @type {(session: Session) => PageRequest | null}
 */
function needed(session) {
  const { address, page, typing, going, activity, coming, left } = session;
  const here = { ...address, acts: [], outside: session.site + address.path };
  // The visitor may leave a page that is slow to open.
  if (session.opening || !page) return going ? { ...here, go: { ...going, left } } : here;
  // More typing starts again from the link before it, so a half-typed number leaves no trace.
  const retyped = typing && typing.edit === session.acts[0]?.edit;
  const rev = setting(address.query, "rev"); // An event's revision never goes back.
  const query = retyped ? edited(typing.from, { rev }) : address.query;
  const acts = session.acts.map(({ edit, position, decisive, covers, ...act }) => act);
  const request = { ...here, query, acts };
  if (going) return { ...request, go: { ...going, left } };
  const whole = activity.want ? { ...request, want: activity.want } : request;
  if (isBusy(session)) return whole;
  if (activity.preview && !equal(activity.preview, session.previewed)) {
    return { ...request, preview: activity.preview };
  }
  const lost = (awaitsDetails(session) && !coming.details) || (awaitsOdds(session) && !coming.odds);
  const lacksDetails = lost && !activity.holding;
  const lacksFrames =
    page.frames && activity.frames !== null && activity.frames !== page.frames.name;
  return lacksDetails || (lacksFrames && !coming.frames) ? whole : null;
}

/**
 * Sends what is needed, now or when it is due.
 * @type {(session: Session, now: number) => Outcome}
 */
function ask(session, now) {
  const { pending, acts, activity, online } = session;
  const request = needed(session);
  if (!online) return [session, []];
  if (pending?.lost) {
    if (pending.stale || !equal(request, pending.envelope.request))
      return ask({ ...session, pending: null }, now);
    const again = { ...pending, at: now, lost: false };
    return [{ ...session, pending: again }, [{ kind: "send", envelope: pending.envelope }]];
  }
  const asked = pending && !pending.stale && equal(request, pending.envelope.request);
  if (!request || asked || (pending && request.preview)) return [session, []];
  const due = pending ? pending.at + PATIENCE : session.notBefore;
  if (now < due) return [session, [{ kind: "wake", at: due }]];
  const serial = session.serial + 1;
  const envelope = { id: serial, request, frames: activity.frames ?? undefined };
  const sent = { serial, pending: { envelope, acts, at: now, lost: false } };
  return [{ ...session, ...sent, coming: NOTHING_COMING }, [{ kind: "send", envelope }]];
}

/**
 * The pages as they were last seen, with this one. A player's page is never among them.
 * @type {(session: Session, address: Address) => Address[]}
 */
const remembered = ({ left, page }, { path, query }) =>
  page?.for_guests ? left : [...left.filter((each) => each.path !== path), { path, query }];

/**
 * Whether a change takes the place of the history's entry. Back never undoes an issued event.
 * @type {(session: Session, from: string, to: string) => boolean}
 */
const replaces = ({ page }, from, to) =>
  isEventPage(page) && isIssued(from) && identityOf(from) === identityOf(to);

/**
 * Gives each answered act that changed the link an entry in the history.
 * @type {(session: Session, answered: QueuedAct[], steps: string[]) => Outcome}
 */
function stepped(session, answered, steps) {
  let { address, typing } = session;
  /** @type {Effect[]} */
  const effects = [];
  const crowded = session.writes.length + steps.length > WRITES_BURST;
  for (const [i, { edit }] of answered.entries()) {
    if (crowded && i < steps.length - 1) continue;
    const from = i ? steps[i - 1] : address.query;
    if (!edit) typing = null;
    else if (typing?.edit !== edit) typing = { edit, from, written: false };
    if (sameAddress(address, { ...address, query: steps[i] })) continue;
    const replaced = typing?.written || replaces(session, address.query, steps[i]);
    address = { path: address.path, query: steps[i] };
    effects.push({ kind: replaced ? "replace" : "push", address });
    if (typing) typing = { ...typing, written: true };
  }
  const acts = session.acts.filter((act) => !answered.includes(act));
  return [{ ...session, address, typing, acts, left: remembered(session, address) }, effects];
}

/**
 * A session at another address. What was under way belongs to the last one.
 * @type {(session: Session, address: Address) => Session}
 */
const opening = (session, address) => ({
  ...session,
  ...{ address, opening: true, acts: [], going: null, typing: null, pending: null },
  ...{ refusal: "", notBefore: 0, unwritten: false },
});

/** @type {(session: Session, page: PageReply, pending: Pending | null) => Outcome} */
function shown(before, page, pending) {
  const [session, effects] = stepped(before, pending?.acts ?? [], page.steps);
  const address = { path: page.path, query: page.query };
  // The server may have added a new deal's seed, or tidied a mangled link.
  if (!sameAddress(address, session.address)) effects.push({ kind: "replace", address });
  const frames = page.id !== null && pending?.envelope.frames !== undefined;
  const changes = { page, address, opening: false, outdated: false, previewed: null };
  const coming = { details: true, odds: true, frames };
  const left = remembered({ ...session, page }, page);
  return [
    filledIn(withOdds({ ...session, ...changes, coming, left })),
    [...effects, { kind: "show", page }],
  ];
}

/** @type {(session: Session, reply: GoReply, pending: Pending) => Outcome} */
function gone(before, { path, query, steps }, pending) {
  const [session, effects] = stepped(before, pending.acts, steps);
  const { go } = pending.envelope.request;
  // The visitor has done more since, or has chosen another page, so that is asked for next.
  if (session.acts.length || go?.path !== session.going?.path) return [session, effects];
  const address = { path, query };
  if (!sameAddress(address, session.address)) effects.push({ kind: "push", address });
  return [opening(session, address), effects];
}

/**
 * The session when the server may have dropped what it was doing.
 * @type {(session: Session) => Session}
 */
const interrupted = (session) => ({
  ...session,
  pending: session.pending && { ...session.pending, lost: true },
  coming: NOTHING_COMING,
});

/** @type {(session: Session, reply: Reply, now: number) => Outcome} */
function replied(before, reply, now) {
  const { pending } = before;
  const session = { ...before, pending: null, refusal: "" };
  if (reply.id === null) {
    // A host may answer unasked: on arrival, after Back, and when it reconnects.
    const awaited = before.opening && sameAddress(reply.asked, before.address);
    return awaited && reply.kind === "page"
      ? shown(session, reply, null)
      : [interrupted(before), []];
  }
  if (reply.id !== pending?.envelope.id) return [before, []];
  if (pending.stale) return [session, []];
  switch (reply.kind) {
    case "page":
      return shown(session, reply, pending);
    case "go":
      return gone(session, reply, pending);
    case "preview": {
      const previewed = pending.envelope.request.preview ?? null;
      const coming = { ...NOTHING_COMING, frames: pending.envelope.frames !== undefined };
      const effect = { id: previewed?.id ?? "", frame: reply.frame };
      return [{ ...session, previewed, coming }, [{ kind: "preview", ...effect }]];
    }
    case "refusal": {
      const dropped = reply.again ? {} : { acts: [], going: null };
      return [{ ...session, ...dropped, refusal: reply.why, notBefore: now + RETRY }, []];
    }
  }
}

/** @type {(session: Session, act: QueuedAct) => Session} */
function queued(session, act) {
  const last = session.acts.at(-1);
  const retyped = act.edit !== undefined && act.edit === last?.edit;
  const moved = act.position && last?.position && last.id === act.id;
  return { ...session, acts: [...session.acts.slice(0, retyped || moved ? -1 : undefined), act] };
}

/**
 * The session after the browser has edited the address. Unanswered acts are sent again from there.
 * If it `uncovers` the calls, a claim that was on show or on its way goes.
 * @type {(session: Session, edit: SessionEvent & {kind: "edit"}) => Session}
 */
function withEdit(session, { query, asks, uncovers }) {
  const { page, pending, acts, opening } = session;
  const address = { path: session.address.path, query };
  const beneath = uncovers && page?.covered && { ...page, frame: page.covered, covered: null };
  return {
    ...{ ...session, address, unwritten: true, typing: null, page: beneath || page },
    outdated: session.outdated || asks,
    acts: uncovers ? acts.filter(({ covers }) => !covers) : acts,
    pending: pending && !opening ? { ...pending, stale: true } : null,
    left: opening ? session.left : remembered(session, address),
  };
}

/**
 * The session without what waits for the server. What was typed stays, since its box shows it.
 * @type {(session: Session) => Session}
 */
const givenUp = (session) => ({
  ...session,
  acts: session.acts.filter(({ edit, decisive }) => edit !== undefined && !decisive),
  going: null,
  pending: session.pending && { ...session.pending, stale: true },
});

/** @type {(session: Session, event: SessionEvent, now: number) => Outcome} */
function happened(session, event, now) {
  const locked = !session.online && isEventPage(session.page);
  switch (event.kind) {
    case "act":
      return [session.opening || locked ? session : queued(session, event.act), []];
    case "leave":
      // With no page yet there are no settings to take along, so the host need not be asked.
      if (!session.page)
        return happened(session, { kind: "open", address: { path: event.path, query: "" } }, now);
      return [locked ? session : { ...session, going: { path: event.path, by: event.by } }, []];
    case "edit":
      return [withEdit(session, event), []];
    case "give up":
      return [givenUp(session), []];
    case "open":
      return [opening(session, event.address), [{ kind: "push", address: event.address }]];
    case "activity":
      return [{ ...session, activity: event.activity }, []];
    case "moved":
      return [opening(session, event.address), []];
    case "connection": {
      const isLive = isEventPage(session.page) && !session.page?.is_sample;
      const left = !event.online && isLive ? givenUp(session) : session;
      return [{ ...interrupted(left), online: event.online }, []];
    }
    case "details":
      // They may be another link's, if two runs each made a fresh deal. Then it asks again.
      return [
        filledIn({ ...session, details: event, coming: { ...session.coming, details: false } }),
        [],
      ];
    case "odds":
      return [
        withOdds({ ...session, odds: event, coming: { ...session.coming, odds: false } }),
        [],
      ];
    case "time":
      return [session, []];
    default:
      return replied(session, event, now);
  }
}

/**
 * With no connection, an event's page that is still on show serves an address that it stands for.
 * @type {(session: Session) => Session}
 */
const resumed = (session) =>
  session.opening && !session.online && standsFor(session.page, session.address)
    ? { ...session, opening: false, outdated: true }
    : session;

/**
 * The session after an event, and the effects to carry out.
 * @type {(session: Session, event: SessionEvent, now: number) => Outcome}
 */
export function next(before, event, now) {
  const recent = before.writes.filter((at) => at > now - WRITES_WINDOW);
  const [session, effects] = happened({ ...before, writes: recent }, event, now);
  const isWrite = (/** @type {Effect} */ { kind }) => kind === "push" || kind === "replace";
  const due = recent.length < WRITES_BURST ? now : session.notBefore;
  const waits = session.unwritten && !effects.some(isWrite);
  if (waits && due <= now) effects.push({ kind: "replace", address: session.address });
  const written = effects.filter(isWrite);
  const writes = [...recent, ...written.map(() => now)];
  const pause = written.length && writes.length >= WRITES_BURST ? WRITES_GAP * written.length : 0;
  const notBefore = pause ? now + pause : session.notBefore;
  const unwritten = waits && due > now;
  const [after, requests] = ask(resumed({ ...session, writes, notBefore, unwritten }), now);
  /** @type {Effect[]} */
  const wake = unwritten ? [{ kind: "wake", at: due }] : [];
  return [after, [...effects, ...requests, ...wake]];
}
