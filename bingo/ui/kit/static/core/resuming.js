// Carries on where a caller or a player was: with the acts that a reload cut short, and with the
// marks that this phone has for a hand that is opened afresh.

/** @import { QueuedAct } from "./session.js" */
import { act, marksOn } from "./acts.js";
import { dispatch } from "./connection.js";
import { hand, kept } from "./memory.js";
import { sameAddress } from "./session.js";
import { onChange, state } from "./state.js";

/** @typedef {{address: Address, acts: QueuedAct[]} | null} Unanswered */
const unanswered = kept("sessionStorage", "unanswered", /** @type {Unanswered} */ (null));
/** @type {QueuedAct[] | undefined} */
let saved;
/** @type {PageReply | undefined} */
let seen;
let key = "";

function keepActs() {
  const { acts, address, page } = state.session;
  if (!page || acts === saved) return;
  const before = saved ? null : unanswered.load();
  saved = acts;
  // They are made again in order, so the first that does not last ends them.
  const end = acts.findIndex(({ lasting, id }) => !lasting && id !== "claim");
  const lasting = acts.slice(0, end < 0 ? undefined : end).filter((each) => each.lasting);
  unanswered.save(lasting.length ? { address, acts: lasting } : null);
  if (!before || !sameAddress(before.address, address)) return;
  for (const each of before.acts) dispatch({ kind: "act", act: each });
}

/** Back to fewer marks leaves the memory alone, so only an act or an arrival writes it. */
function keepMarks() {
  const { page, acts } = state.session;
  if (!page || (page === seen && !acts.length)) return;
  const [panel] = page.frame.scene.picture;
  const { cards = [], memory } = panel?.kind === "cards" ? panel : {};
  const arrived = key !== memory?.key;
  [seen, key] = [page, memory?.key ?? ""];
  if (!memory || acts.some(({ lasting }) => !lasting)) return;
  const marks = cards.map((card) =>
    [...marksOn(card)].map((place) => card.numbers[place]).join("."),
  );
  const [stored, now] = [hand(key).load(), `${memory.round} ${marks.join("-")}`];
  if (arrived && memory.fresh && !acts.length && stored && stored !== now) act("resume", stored);
  else if (arrived || acts.length || page.steps.length) hand(key).save(now);
}

export function startResuming() {
  onChange(keepActs);
  onChange(keepMarks);
}
