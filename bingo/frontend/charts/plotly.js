// Fetches Plotly, the first time that a chart is drawn.

import { state, update } from "../core/state.js";

const RETRY = 3000; // milliseconds
/** @type {Promise<NonNullable<Window["Plotly"]>> | undefined} */
let loading;

/** @type {(resolve: (plotly: NonNullable<Window["Plotly"]>) => void) => void} */
function fetchIt(resolve) {
  const script = Object.assign(document.createElement("script"), { src: state.site?.plotly });
  script.onload = script.onerror = () => {
    if (window.Plotly) resolve(window.Plotly);
    else setTimeout(fetchIt, RETRY, resolve);
    update({ plotly: window.Plotly ? "ready" : "failed" });
  };
  document.head.append(script);
}

/** Resolves with Plotly. Until then, charts are sketches. */
export function loadPlotly() {
  loading ??= new Promise(fetchIt);
  return loading;
}
