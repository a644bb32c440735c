// Where a host starts the app, and hands over each message. core/host.js says what a host provides.

/** @import { Host } from "./core/host.js" */
import { startCaller } from "./controls/caller.js";
import { issue } from "./core/calls.js";
import { connect, dispatch, takeFrames } from "./core/connection.js";
import { patch } from "./core/dom.js";
import { host } from "./core/host.js";
import { startMarking } from "./core/marks.js";
import { onChange, state, update } from "./core/state.js";
import "./page/clicker.js";
import "./page/double-tap.js";
import { keepingFocus } from "./page/focus.js";
import { page } from "./page/page.js";
import { measureAfresh } from "./page/text.js";
import { themeFor } from "./page/theme.js";

const OPEN_BRACE = 123;
/** The element that the app is drawn in. */
export const root = document.createElement("div");
/** @type {string | undefined} */
let drawnPath;

function draw() {
  keepingFocus(() => patch(root, [page()]));
  const path = state.session.page?.path;
  if (drawnPath !== undefined && path !== drawnPath) root.scrollIntoView();
  drawnPath = path;
}

/** Labels are placed by measuring them, so a font that arrives late means a fresh drawing. */
function fontArrived() {
  measureAfresh();
  update({ theme: { ...state.theme } });
}

/**
 * Starts the app on a host, once `root` is in the document.
 * @type {(given: Host, site: Site) => void}
 */
export function start(given, site) {
  Object.assign(host, given);
  connect(site);
  startMarking();
  startCaller();
  onChange(draw);
  const font = `1em ${state.theme.font}`;
  if (!document.fonts.check(font)) document.fonts.load(font).then(fontArrived, () => {});
  state.site = site;
  followTheme();
}

/** Draws the page in light or dark, as the host's `color-scheme` has it. */
export function followTheme() {
  const isDark = getComputedStyle(root).colorScheme === "dark";
  if (state.site) update({ theme: themeFor(isDark, state.site.palette) });
}

/**
 * Follows a host's link that skips the menu, without changing the address.
 * @type {(event: Event) => void}
 */
export function skipToMain(event) {
  event.preventDefault();
  event.stopPropagation();
  const main = /** @type {HTMLElement} */ (root.querySelector("main"));
  main.tabIndex = -1;
  main.addEventListener("blur", () => main.removeAttribute("tabindex"), { once: true });
  main.focus({ preventScroll: true });
}

/**
 * The message in some bytes of JSON, which may be deflated.
 * @type {(bytes: Uint8Array<ArrayBuffer>) => Message | Promise<Message>}
 */
export function unpacked(bytes) {
  if (bytes[0] === OPEN_BRACE) return JSON.parse(new TextDecoder().decode(bytes));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).json();
}

/** @type {(Reply | DetailsMessage | OddsMessage)[]} The messages that came before the app had started. */
const early = [];

/**
 * Takes a message from the host.
 * @type {(message: Message) => void}
 */
export function receive(message) {
  if (message.kind === "frames") takeFrames(message);
  else if (message.kind !== "site") early.push(message);
  if (state.site) early.splice(0).forEach(dispatch);
}

// A sample's cards are left off the paper, so printing it hands out none.
let printsSample = false;
addEventListener("beforeprint", () => {
  printsSample = Boolean(state.session.page?.is_sample);
  update({ printing: true });
});
addEventListener("afterprint", () => {
  update({ printing: false });
  if (!printsSample) issue();
});
