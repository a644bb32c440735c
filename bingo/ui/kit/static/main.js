// Where Streamlit hands over: the wire's element, a reply, an details or frames.

import { loadPlotly } from "./charts/chart.js";
import "./page/clicker.js";
import { patch } from "./core/dom.js";
import { onChange, state, update } from "./core/state.js";
import { connect, receive, reconnected, travelled } from "./core/wire.js";
import { page } from "./page/page.js";
import { measureAfresh } from "./page/text.js";
import { themeFor } from "./page/theme.js";
import { isDark, isHere, watchConnection } from "./streamlit/host.js";

const OPEN_BRACE = 123;
const root = document.createElement("div");
const wires = new Map(); // Each page has its own.
let plugged;

/** After quick moves Streamlit may hand over an old page's wire last, so the address decides. */
function plugIn() {
  const live = [...wires.values()].filter(({ parentElement }) => parentElement.isConnected);
  const wire = live.find(({ site }) => isHere(site.path)) ?? live[0];
  if (!wire || wire === plugged) return;
  plugged = wire;
  const { site, parentElement, setTriggerValue } = wire;
  if (root.parentElement !== parentElement) parentElement.append(root);
  connect((request) => setTriggerValue("request", request));
  update({ site, theme: themeFor(isDark(root), site.palette) });
}

function open(site, { parentElement, setTriggerValue }) {
  if (state.site && state.site.version !== site.version) location.reload();
  if (!wires.size) {
    loadPlotly(site.plotly).then(() => update());
    watchConnection((online) => {
      update({ online });
      if (online) reconnected();
    });
  }
  wires.set(site.path, { site, parentElement, setTriggerValue });
}

async function unpack(bytes) {
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const frames = await new Response(stream).json();
  update({ frames });
}

export default function (component) {
  const { data } = component;
  if (data[0] !== OPEN_BRACE) return unpack(data);
  const message = JSON.parse(new TextDecoder().decode(data));
  if (message.follows) return update(isHere(message.follows[0]) ? { details: message } : {});
  if (message.menu) open(message, component);
  plugIn();
  if (!message.menu) receive(message);
}

onChange(() => state.site && patch(root, [page()]));
// Labels are placed by measuring them, so a font that arrives late means a fresh drawing.
document.fonts.addEventListener("loadingdone", () => {
  measureAfresh();
  update({ theme: { ...state.theme } });
});
addEventListener("popstate", travelled);
addEventListener("beforeprint", () => update({ printing: true }));
addEventListener("afterprint", () => update({ printing: false }));
