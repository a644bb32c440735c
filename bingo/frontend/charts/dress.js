// Fits a figure to a size and a theme, and adds its marks and labels.

import { widthOf } from "../page/text.js";
import { plotArea } from "./geometry.js";
import { labels } from "./labels.js";

/** @type {(given: Axis, theme: Theme, em: number) => Axis} */
function axis(given, theme, em) {
  const title = { ...given.title, standoff: 0.4 * em };
  const fixed = { fixedrange: true, automargin: false, zeroline: false, tickangle: 0 };
  return {
    gridcolor: theme.line,
    linecolor: theme.line,
    ticklabelstandoff: 4,
    ...fixed,
    ...given,
    title,
  };
}

/** @type {(layout: Layout, size: number, font: string) => Record<string, number>} */
function margins({ yaxis }, size, font) {
  const longest = yaxis.tickformat ? "22.5%" : String(Math.round(yaxis.range[1]));
  const ticks = (yaxis.ticktext ?? [longest]).map((text) => widthOf(text, size, font));
  const title = yaxis.title?.text ? 1.7 * size : 0;
  return { l: Math.max(...ticks) + title + 8, r: 0.6 * size, t: 0.7 * size, b: 3.2 * size, pad: 0 };
}

/**
 * An x axis without the named ticks that would be cut off, and with as many others as have room.
 * @type {(axis: Axis, area: PlotArea, width: number, size: number, font: string) => Axis}
 */
function thinned(axis, area, width, size, font) {
  const { tickvals, ticktext } = axis;
  if (!tickvals || !ticktext) return axis;
  const ticks = tickvals
    .map((value, i) => {
      const [x, half] = [area.x(value), widthOf(ticktext[i], size, font) / 2];
      return { value, text: ticktext[i], left: x - half, right: x + half };
    })
    .filter(({ right }) => right <= width);
  for (let every = 1; ; every++) {
    const kept = ticks.filter((_, i) => i % every === 0);
    if (kept.every(({ left }, i) => !i || left > kept[i - 1].right + 0.6 * size)) {
      const [values, texts] = [kept.map(({ value }) => value), kept.map(({ text }) => text)];
      return { ...axis, tickvals: values, ticktext: texts };
    }
  }
}

/**
 * A dot on a dashed line, and the bar that it stands on.
 * @type {(mark: Mark, figure: Figure, area: PlotArea, em: number, theme: Theme) => {shape: Shape, traces: Trace[]}}
 */
function marked({ x, y, colour }, figure, area, em, theme) {
  const height = y === null ? area.top : Math.min(area.y(y), area.bottom);
  const line = { color: colour, width: 0.1 * em, dash: "dot" };
  const shape = { type: "line", x0: x, x1: x, yref: "paper", y0: 0, y1: area.share(height), line };
  const marker = { color: colour, size: 0.85 * em, line: { color: theme.surface, width: 2 } };
  /** @type {Trace[]} */
  const traces = [];
  if (y !== null && area.y(y) <= area.bottom) {
    traces.push({ type: "scatter", mode: "markers", x: [x], y: [y], marker, cliponaxis: false });
  }
  const bars = figure.data.find((trace) => trace.yaxis === "y2");
  if (y !== null && colour === theme.yours && bars?.x.includes(x)) {
    const on = bars.y[bars.x.indexOf(x)];
    traces.push({ ...bars, x: [x], y: [on], marker: { color: colour }, meta: null });
  }
  const silent = { hoverinfo: "skip", hovertemplate: null };
  return { shape, traces: traces.map((trace) => ({ ...trace, ...silent })) };
}

/** @type {(trace: Trace, em: number) => Trace} */
function thickened(trace, em) {
  return trace.line?.width
    ? { ...trace, line: { ...trace.line, width: (trace.line.width * em) / 16 } }
    : trace;
}

/**
 * A chart's figure as Plotly is to draw it, and where its points will fall.
 * @type {(panel: ChartPanel, size: Size, theme: Theme) => {figure: Figure, area: PlotArea}}
 */
export function dressed({ figure, marks }, { width, height, em }, theme) {
  const font = { family: theme.font, size: 0.82 * em, color: theme.muted };
  const given = figure.layout;
  const margin = margins(given, font.size, font.family);
  const area = plotArea(given, width, height, margin);
  const inside = marks.filter(({ x }) => area.x(x) >= area.left && area.x(x) <= area.right);
  const added = inside.map((mark) => marked(mark, figure, area, em, theme));
  /** @type {(room: number) => number} */
  const nticks = (room) => Math.min(9, Math.max(3, Math.round(room / (3.2 * em))));
  const xaxis = { showgrid: false, showline: true, nticks: nticks(width), showspikes: false };
  /** @type {Layout} */
  const layout = {
    ...given,
    width,
    height,
    margin,
    font,
    xaxis: axis(
      { ...xaxis, ...thinned(given.xaxis, area, width, font.size, font.family) },
      theme,
      em,
    ),
    yaxis: axis({ nticks: nticks(height), ...given.yaxis }, theme, em),
    shapes: [...(given.shapes ?? []), ...added.map(({ shape }) => shape)],
    annotations: labels(figure.data, inside, area, 0.92 * em, theme),
    paper_bgcolor: "transparent",
    plot_bgcolor: "transparent",
    showlegend: false,
    dragmode: false,
    hovermode: "x unified",
    hoversubplots: "axis",
    hoverlabel: { bgcolor: theme.surface, bordercolor: theme.line, namelength: -1 },
  };
  if (given.yaxis2) layout.yaxis2 = axis(given.yaxis2, theme, em);
  const data = [
    ...figure.data.map((each) => thickened(each, em)),
    ...added.flatMap(({ traces }) => traces),
  ];
  return { figure: { data, layout }, area };
}
