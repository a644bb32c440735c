// Keeps what the server said about the last list, with the text or file that it was made from.

import { state } from "./state.js";

/**
 * What the last list among some acts was made from, so that it can be read another way.
 * @type {(acts: Act[]) => object}
 */
function sourceOf(acts) {
  const { id, value = "" } = acts.findLast((act) => ["words", "file"].includes(act.id)) ?? {};
  return id === "file" ? JSON.parse(value) : { text: value };
}

/** @type {(page: PageReply, answered: Act[]) => void} */
export function noteArrival({ arrival }, answered) {
  if (arrival) state.arrival = { ...arrival, source: sourceOf(answered) };
}
