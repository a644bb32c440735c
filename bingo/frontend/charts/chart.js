// A chart is Plotly's at rest. While a slider moves, a light sketch is laid over its still axes.

import { act } from "../core/acts.js";
import { h, patch } from "../core/dom.js";
import { state } from "../core/state.js";
import { focusable } from "../page/focus.js";
import { dressed } from "./dress.js";
import { plotArea } from "./geometry.js";
import { loadPlotly } from "./plotly.js";
import { sketch } from "./sketch.js";

const CONFIG = { displayModeBar: false, doubleClick: false, showTips: false };
/** @type {WeakMap<Element, {axes: string, drawing: string}>} What Plotly last drew in each. */
const plotted = new WeakMap();

/**
 * Makes a tap on a chart set a slider, unless the tap is one that ends typing or closes a sheet.
 * @type {(element: HTMLElement, area: PlotArea, slider: string | null, slack: number) => void}
 */
function listenForTaps(element, area, slider, slack) {
  element.onpointerdown = (press) => {
    const typing = focusable(document.querySelector(":is([type=text], textarea):focus"));
    typing?.blur();
    if (!slider || typing || state.sheet) return;
    const watch = new AbortController();
    /** @type {(event: PointerEvent) => void} */
    const released = ({ type, clientX, clientY }) => {
      watch.abort();
      const still = Math.hypot(clientX - press.clientX, clientY - press.clientY) < slack;
      const call = Math.round(area.xAt(clientX - element.getBoundingClientRect().left));
      if (still && type === "pointerup") act(slider, Math.max(1, call));
    };
    // Plotly covers the page between a press and its release, so the release is heard elsewhere.
    addEventListener("pointerup", released, { signal: watch.signal });
    addEventListener("pointercancel", released, { signal: watch.signal });
  };
}

/**
 * Draws a chart in an element. A tap on it sets `slider`, if there is one.
 * @type {(to: HTMLElement, panel: ChartPanel, size: Size, theme: Theme, slider: string | null) => void}
 */
export function drawChart(element, panel, size, theme, slider) {
  if (!element.firstChild) {
    const props = { "aria-hidden": true, ref: () => {} };
    patch(element, [
      h("div", { class: "plot", ...props }),
      h("svg", { class: "sketch", ...props }),
    ]);
    loadPlotly();
  }
  const [plot, overlay] = element.children;
  const { figure, area } = dressed(panel, size, theme);
  const { xaxis, yaxis, width, height } = figure.layout;
  const [axes, last] = [JSON.stringify([xaxis, yaxis, width, height]), plotted.get(element)];
  const sketching = !window.Plotly || (Boolean(state.preview) && axes === last?.axes);

  element.classList.toggle("sketching", sketching);
  patch(overlay, sketching ? sketch(figure, area) : []);
  const drawing = sketching ? null : JSON.stringify(figure);
  if (drawing && drawing !== last?.drawing) {
    plotted.set(element, { axes, drawing });
    window.Plotly?.react(plot, { ...JSON.parse(drawing), config: CONFIG });
  }
  listenForTaps(element, area, slider, size.em);
}

/**
 * A chart as an SVG element, for a download.
 * @type {(panel: ChartPanel, size: Size, theme: Theme) => Promise<Element>}
 */
export async function chartImage(panel, size, theme) {
  const { figure } = dressed(panel, size, theme);
  const plotly = await loadPlotly();
  const url = await plotly.toImage(structuredClone(figure), { format: "svg", ...size });
  const text = decodeURIComponent(url.slice(url.indexOf(",") + 1));
  return new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
}

/**
 * Draws a figure with no axes or labels, and without Plotly.
 * @type {Drawer<SketchPanel>}
 */
export function smallChart({ figure }, { width, height }) {
  const area = plotArea(figure.layout, width, height, { l: 0, r: 0, t: 2, b: 2 });
  return h("svg", { width, height, "aria-hidden": true }, sketch(figure, area));
}
