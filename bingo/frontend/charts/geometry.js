// Where a figure's points fall, in pixels. Every axis states its range, so Plotly is not asked.

/** @type {(axis: Axis, start: number, end: number) => (value: number) => number} */
function scale({ range: [low, high], type }, start, end) {
  /** @type {(value: number) => number} */
  const straight = type === "log" ? (value) => Math.max(Math.log10(value), 2 * low - high) : Number;
  return (value) => start + ((straight(value) - low) / (high - low)) * (end - start);
}

/**
 * The edges of a figure's plot, and the functions from its values to pixels.
 * @type {(layout: Layout, width: number, height: number, margin: Record<string, number>) => PlotArea}
 */
export function plotArea(layout, width, height, margin) {
  const [left, right, top, bottom] = [margin.l, width - margin.r, margin.t, height - margin.b];
  /** @type {(share: number) => number} */
  const up = (share) => bottom + share * (top - bottom);
  /** @type {(axis: Axis) => (value: number) => number} */
  const upright = (axis) => scale(axis, up(axis.domain?.[0] ?? 0), up(axis.domain?.[1] ?? 1));
  const [low, high] = layout.xaxis.range;
  return {
    left,
    right,
    top,
    bottom,
    up,
    x: scale(layout.xaxis, left, right),
    y: upright(layout.yaxis),
    y2: upright(layout.yaxis2 ?? layout.yaxis),
    xAt: (pixel) => low + ((pixel - left) / (right - left)) * (high - low),
    share: (pixel) => (pixel - bottom) / (top - bottom),
  };
}

/**
 * A trace's points, in pixels.
 * @type {(trace: Trace, area: PlotArea) => [x: number, y: number][]}
 */
export function pointsOf(trace, area) {
  const y = area[trace.yaxis ?? "y"];
  return trace.x.map((x, i) => [area.x(x), y(trace.y[i])]);
}

/**
 * The colour of a trace's line or markers.
 * @type {(trace: Trace) => string}
 */
export const colourOf = (trace) => trace.line?.color ?? trace.marker?.color ?? "";
