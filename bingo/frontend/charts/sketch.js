// A figure's traces, shapes and labels as a few SVG paths: a hundredth of Plotly's work.

import { h } from "../core/dom.js";
import { words } from "../page/text.js";
import { pointsOf } from "./geometry.js";

/** @type {Record<string, string>} */
const DASHES = { dot: "3 3", dash: "9 9" };

/** @type {(points: number[][]) => string} */
const through = (points) =>
  `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;

/** @type {(d: string, line?: Stroke) => Markup} */
const stroke = (d, { color, width, dash = "" } = { width: 0 }) =>
  h("path", {
    d,
    fill: "none",
    stroke: color,
    "stroke-width": width,
    "stroke-dasharray": DASHES[dash],
  });

/** @type {(trace: Trace, area: PlotArea) => Content} */
function bars(trace, area) {
  const floor = area[trace.yaxis ?? "y"](0);
  const width = area.x(trace.width ?? 0.84) - area.x(0);
  const paths = new Map();
  pointsOf(trace, area).forEach(([x, y], i) => {
    const opacity = trace.marker?.opacity?.[i] ?? 1;
    const bar = `M${(x - width / 2).toFixed(1)} ${floor}V${y.toFixed(1)}h${width.toFixed(1)}V${floor}z`;
    paths.set(opacity, (paths.get(opacity) ?? "") + bar);
  });
  return [...paths].map(([opacity, d]) => h("path", { d, opacity, fill: trace.marker?.color }));
}

/** @type {(trace: Trace, area: PlotArea) => Content} */
function scatter(trace, area) {
  const points = pointsOf(trace, area);
  if (trace.mode === "markers") {
    const { size = 0, color, line } = trace.marker ?? {};
    const dot = { r: size / 2, fill: color, stroke: line?.color, "stroke-width": line?.width };
    return points.map(([cx, cy]) => h("circle", { cx, cy, ...dot }));
  }
  const d = through(points);
  return trace.fill ? h("path", { d, fill: trace.fillcolor }) : stroke(d, trace.line);
}

/** @type {(shape: Shape, area: PlotArea) => Markup} */
function shape({ type, x0, x1, y0, y1, fillcolor, line }, area) {
  const [left, right, low, high] = [area.x(x0), area.x(x1), area.up(y0), area.up(y1)];
  if (type === "line") return stroke(`M${left} ${low}V${high}`, line);
  return h("path", { d: `M${left} ${low}V${high}H${right}V${low}z`, fill: fillcolor });
}

/** @type {(annotation: Annotation, area: PlotArea) => Markup} */
function label({ text, x, y, font, bgcolor }, area) {
  const halo = bgcolor && {
    stroke: bgcolor,
    "stroke-width": font.size / 2,
    "paint-order": "stroke",
  };
  const more = { "text-anchor": "start", "font-weight": font.weight, ...halo };
  return words(
    text,
    area.left + x * (area.right - area.left),
    area.up(y),
    font.size,
    font.color,
    more,
  );
}

/**
 * Draws a figure's shapes, traces and labels as plain SVG.
 * @type {(figure: Figure, area: PlotArea) => Markup[]}
 */
export function sketch({ data, layout }, area) {
  /** @type {(type: string) => Trace[]} */
  const ofType = (type) => data.filter((trace) => trace.type === type);
  // A nested drawing clips what lies past the axes.
  const [width, height] = [area.right - area.left, area.bottom + 1];
  const clipped = h(
    "svg",
    { x: area.left, width, height, viewBox: `${area.left} 0 ${width} ${height}` },
    (layout.shapes ?? []).map((each) => shape(each, area)),
    ofType("bar").map((trace) => bars(trace, area)),
    ofType("scatter").map((trace) => scatter(trace, area)),
  );
  return [clipped, ...(layout.annotations ?? []).map((each) => label(each, area))];
}
