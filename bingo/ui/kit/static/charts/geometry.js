// Where a figure's points fall, in pixels. Every axis states its range, so Plotly is not asked.

function scale({ range: [low, high], type }, start, end) {
  const straight = type === "log" ? (value) => Math.max(Math.log10(value), 2 * low - high) : Number;
  return (value) => start + ((straight(value) - low) / (high - low)) * (end - start);
}

export function plotArea(layout, width, height, margin) {
  const [left, right, top, bottom] = [margin.l, width - margin.r, margin.t, height - margin.b];
  const up = (share) => bottom + share * (top - bottom);
  const upright = (axis) => axis && scale(axis, ...(axis.domain ?? [0, 1]).map(up));
  const [low, high] = layout.xaxis.range;
  return {
    left,
    right,
    top,
    bottom,
    up,
    x: scale(layout.xaxis, left, right),
    y: upright(layout.yaxis),
    y2: upright(layout.yaxis2),
    xAt: (pixel) => low + ((pixel - left) / (right - left)) * (high - low),
    share: (pixel) => (pixel - bottom) / (top - bottom),
  };
}

export function pointsOf(trace, area) {
  const y = area[trace.yaxis ?? "y"];
  return trace.x.map((x, i) => [area.x(x), y(trace.y[i])]);
}

export const colourOf = (trace) => trace.line?.color ?? trace.marker.color;
