// A chart is Plotly's at rest. While a slider moves, a light sketch is laid over its still axes.

import { act } from "../core/acts.js";
import { h, patch } from "../core/dom.js";
import { state } from "../core/state.js";
import { dressed } from "./dress.js";
import { plotArea } from "./geometry.js";
import { sketch } from "./sketch.js";

const CONFIG = { displayModeBar: false, doubleClick: false, showTips: false };
let loaded;

export function loadPlotly(src) {
  loaded = new Promise((onload) => {
    document.head.append(Object.assign(document.createElement("script"), { src, onload }));
  });
  return loaded;
}

export function drawChart(element, panel, size, theme, picks) {
  if (!element.firstChild) {
    const props = { "aria-hidden": true, ref: () => {} };
    patch(element, [
      h("div", { class: "plot", ...props }),
      h("svg", { class: "sketch", ...props }),
    ]);
  }
  const [plot, overlay] = element.children;
  const { figure, area } = dressed(panel, size, theme);
  const { xaxis, yaxis, width, height } = figure.layout;
  const axes = JSON.stringify([xaxis, yaxis, width, height]);
  const sketching = !window.Plotly || (Boolean(state.preview) && axes === element.axes);

  element.classList.toggle("sketching", sketching);
  patch(overlay, sketching ? sketch(figure, area) : []);
  const drawing = sketching ? element.drawing : JSON.stringify(figure);
  if (drawing !== element.drawing) {
    Object.assign(element, { axes, drawing });
    window.Plotly.react(plot, { ...JSON.parse(drawing), config: CONFIG });
  }
  // Plotly covers the page between a press and its release, so the release is heard elsewhere.
  element.onpointerdown = (press) => {
    const released = ({ type, clientX, clientY }) => {
      watch.abort();
      const still = Math.hypot(clientX - press.clientX, clientY - press.clientY) < size.em;
      const call = Math.round(area.xAt(clientX - element.getBoundingClientRect().left));
      if (picks && still && type === "pointerup") act(picks, Math.max(0, call));
    };
    const watch = new AbortController();
    for (const type of ["pointerup", "pointercancel"]) {
      addEventListener(type, released, { signal: watch.signal });
    }
  };
}

export async function chartImage(panel, size, theme) {
  await loaded;
  const { figure } = dressed(panel, size, theme);
  const url = await window.Plotly.toImage(structuredClone(figure), { format: "svg", ...size });
  const text = decodeURIComponent(url.slice(url.indexOf(",") + 1));
  return new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
}

export function smallChart({ figure }, { width, height }) {
  const area = plotArea(figure.layout, width, height, { l: 0, r: 0, t: 2, b: 2 });
  return h("svg", { width, height, "aria-hidden": true }, sketch(figure, area));
}
