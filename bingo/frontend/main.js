// Where Streamlit hands over each of the server's messages.

import { startCaller } from "./controls/caller.js";
import { issue } from "./core/calls.js";
import { connect, dispatch, takeFrames } from "./core/connection.js";
import { patch } from "./core/dom.js";
import { startMarking } from "./core/marks.js";
import { onChange, state, update } from "./core/state.js";
import "./page/clicker.js";
import "./page/double-tap.js";
import { printPage } from "./page/download.js";
import { keepingFocus } from "./page/focus.js";
import { page } from "./page/page.js";
import { measureAfresh } from "./page/text.js";
import { themeFor } from "./page/theme.js";
import { isDark, takeKeys, takeOverMain } from "./streamlit/host.js";

const OPEN_BRACE = 123;
const root = document.createElement("div");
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

/** @type {(site: Site, component: Component) => void} */
function open(site, { parentElement, setTriggerValue }) {
  if (root.parentElement !== parentElement) parentElement.append(root);
  connect(site, (envelope) => setTriggerValue("request", envelope));
  if (!state.site) {
    startMarking();
    startCaller();
    onChange(draw);
    takeKeys(printPage);
    takeOverMain();
    const font = `1em ${state.theme.font}`;
    if (!document.fonts.check(font)) document.fonts.load(font).then(fontArrived, () => {});
  }
  update({ site, theme: themeFor(isDark(root), site.palette) });
}

/** @type {(bytes: Uint8Array<ArrayBuffer>) => Promise<Frames>} */
function unpacked(bytes) {
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).json();
}

/** @type {(Reply | Details | Odds)[]} Those that came before the site. */
const early = [];

/** @param {Component} component */
export default async function (component) {
  const { data } = component;
  /** @type {Message} */
  const message =
    data[0] === OPEN_BRACE ? JSON.parse(new TextDecoder().decode(data)) : await unpacked(data);
  if (message.kind === "site") open(message, component);
  else if (message.kind === "frames") takeFrames(message);
  else early.push(message);
  if (state.site) early.splice(0).forEach(dispatch);
}

addEventListener("beforeprint", () => update({ printing: true }));
addEventListener("afterprint", () => {
  update({ printing: false });
  issue();
});
