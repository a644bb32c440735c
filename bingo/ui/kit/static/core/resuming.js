// Carries on where a caller or a player was: with the acts that a reload cut short, and with the
// marks that this phone has for a hand that is opened afresh.

/** @import { QueuedAct } from "./session.js" */
import { act } from "./acts.js";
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

function keepMarks() {
  const { page } = state.session;
  if (!page || page === seen) return;
  seen = page;
  const [panel] = page.frame.scene.picture;
  const memory = panel?.kind === "cards" ? panel.memory : undefined;
  const arrived = key !== memory?.key;
  key = memory?.key ?? "";
  if (!memory) return;
  const stored = hand(key).load();
  if (arrived && memory.fresh && stored && stored !== memory.state) act("resume", stored);
  else if (arrived || page.steps.length) hand(key).save(memory.state);
}

export function startResuming() {
  onChange(keepMarks);
  onChange(keepActs);
}
