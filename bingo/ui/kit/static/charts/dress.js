// Fits a figure to a size and a theme, and adds its marks and labels.

import { widthOf } from "../page/text.js";
import { plotArea } from "./geometry.js";
import { labels } from "./labels.js";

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

function margins({ yaxis }, size, font) {
  const longest = yaxis.tickformat ? "22.5%" : String(Math.round(yaxis.range[1]));
  const ticks = (yaxis.ticktext ?? [longest]).map((text) => widthOf(text, size, font));
  const title = yaxis.title?.text ? 1.7 * size : 0;
  return { l: Math.max(...ticks) + title + 8, r: 0.6 * size, t: 0.7 * size, b: 3.2 * size, pad: 0 };
}

/** A dot on a dashed line, and the bar that it stands on. */
function marked({ x, y, colour }, figure, area, em, theme) {
  const height = y === null ? area.top : Math.min(area.y(y), area.bottom);
  const line = { color: colour, width: 0.1 * em, dash: "dot" };
  const shape = { type: "line", x0: x, x1: x, yref: "paper", y0: 0, y1: area.share(height), line };
  const marker = { color: colour, size: 0.85 * em, line: { color: theme.surface, width: 2 } };
  const dot = { type: "scatter", mode: "markers", x: [x], y: [y], marker, cliponaxis: false };
  const bars = figure.data.find((trace) => trace.yaxis === "y2");
  const on = y !== null && colour === theme.yours ? (bars?.x.indexOf(x) ?? -1) : -1;
  const bar = on >= 0 && {
    ...bars,
    x: [x],
    y: [bars.y[on]],
    marker: { color: colour },
    meta: null,
  };
  const traces = [y !== null && area.y(y) <= area.bottom && dot, bar].filter(Boolean);
  const silent = { hoverinfo: "skip", hovertemplate: null };
  return { shape, traces: traces.map((trace) => ({ ...trace, ...silent })) };
}

function thickened(trace, em) {
  return trace.line?.width
    ? { ...trace, line: { ...trace.line, width: (trace.line.width * em) / 16 } }
    : trace;
}

export function dressed({ figure, marks }, { width, height, em }, theme) {
  const font = { family: theme.font, size: 0.82 * em, color: theme.muted };
  const given = figure.layout;
  const margin = margins(given, font.size, font.family);
  const area = plotArea(given, width, height, margin);
  const inside = marks.filter(({ x }) => area.x(x) >= area.left && area.x(x) <= area.right);
  const added = inside.map((mark) => marked(mark, figure, area, em, theme));
  const nticks = (room) => Math.min(9, Math.max(3, Math.round(room / (3.2 * em))));
  const xaxis = { showgrid: false, showline: true, nticks: nticks(width), showspikes: false };
  const layout = {
    ...given,
    width,
    height,
    margin,
    font,
    xaxis: axis({ ...xaxis, ...given.xaxis }, theme, em),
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
