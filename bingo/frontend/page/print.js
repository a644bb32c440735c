// Printing the page.

import { closeSheet } from "../controls/sheet.js";
import { issue } from "../core/calls.js";
import { atRest } from "../core/connection.js";

let taps = 0;

/** Prints the page once it is at rest. Printing an event's cards issues them. */
export async function printPage() {
  closeSheet();
  issue();
  const tap = ++taps;
  await atRest();
  if (tap === taps) print(); // Several taps during one wait print once.
}
