// Keeps what the server said about the last list, with the text or file that it was read from.

import { state, withParts } from "./state.js";

/**
 * What the last list among some acts was read from, so that it can be read another way.
 * @type {(acts: Act[], rows: ControlRows) => ListMessage | undefined}
 */
function sourceOf(acts, rows) {
  const kinds = new Map(withParts(Object.values(rows).flat()).map(({ id, kind }) => [id, kind]));
  return acts
    .filter(({ id }) => ["area", "file"].includes(kinds.get(id) ?? ""))
    .map(({ id, value }) => (kinds.get(id) === "file" ? JSON.parse(value) : { text: value }))
    .findLast((message) => !("lines" in message));
}

/**
 * Keeps a reply's arrival, and opens the panel if the host has something to choose or to restore.
 * @type {(page: PageReply, answered: Act[]) => void}
 */
export function noteArrival({ arrival, frame }, answered) {
  if (!arrival) return;
  const { table, sheets, others, lines } = arrival;
  const hasChoice = table || sheets.length || others.some(([name]) => name !== "as typed");
  const needsLook = hasChoice || lines.some(([, leftOut]) => leftOut);
  const open = Boolean(state.arrival?.open || (needsLook && !state.draft));
  state.arrival = { ...arrival, open, source: sourceOf(answered, frame.controls) ?? {} };
}
