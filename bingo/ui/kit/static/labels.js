// Names each curve where it runs: at the nearest place that is clear of the others.

import { colourOf, pointsOf } from "./geometry.js";
import { widthOf } from "./text.js";
import { ink } from "./theme.js";

const STEP = 7; // Pixels between the points that stand for a line.
const PLACES = 24;
const CRAMPED = 3; // A cost past which a shorter name is used.
const AROUND = [
  [1, 1],
  [1, 0],
  [0, -1],
  [-1, -1],
  [1, -1],
  [-1, 0],
  [-1, 1],
  [0, 1],
];

function along(points) {
  return points.flatMap(([x, y], i) => {
    const [toX, toY] = points[i + 1] ?? [x, y];
    const steps = Math.min(99, Math.ceil(Math.hypot(toX - x, toY - y) / STEP)) || 1;
    return Array.from({ length: steps }, (_, k) => [
      x + ((toX - x) * k) / steps,
      y + ((toY - y) * k) / steps,
    ]);
  });
}

function inkOf(trace, area) {
  const points = pointsOf(trace, area);
  if (trace.line?.dash === "dot") return along(points).map((point) => [...point, 4]);
  if (trace.type !== "bar") return trace.fill ? [] : along(points);
  const floor = area[trace.yaxis ?? "y"](0);
  const half = (area.x(trace.width ?? 0) - area.x(0)) / 2;
  const outline = ([x, y]) =>
    along([
      [x - half, floor],
      [x - half, y],
      [x + half, y],
      [x + half, floor],
    ]);
  return points.filter(([, y]) => y < floor - 1).flatMap(outline);
}

/** Points of a trace, from the preferred one outwards. */
function anchors(trace, area, size) {
  const points = pointsOf(trace, area);
  const near = area.x(trace.meta.near);
  const wanted = points.reduce((a, b) => (Math.abs(b[0] - near) < Math.abs(a[0] - near) ? b : a));
  const distance = ([x, y]) => Math.hypot(x - wanted[0], y - wanted[1]);
  const spaced = trace.type === "bar" ? points : along(points).filter((_, i) => i % 3 === 0);
  const clear = spaced.map(([x, y]) => [x, Math.min(y, area.bottom - 0.3 * size)]);
  return [wanted, ...clear.sort((a, b) => distance(a) - distance(b))].slice(0, PLACES);
}

function cost(box, area, points, taken) {
  const { left, right, top, bottom } = box;
  const outside =
    left < area.left || right > area.right + 4 || top < area.top - 2 || bottom > area.bottom;
  if (outside) return 1e6;
  let total = 0;
  for (const other of taken) {
    if (left < other.right && other.left < right && top < other.bottom && other.top < bottom)
      total += 1e3;
  }
  for (const [x, y, weight = 30] of points) {
    if (x > left && x < right && y > top && y < bottom) total += weight;
  }
  return total;
}

function place(places, width, size, area, points, taken) {
  let best = { cost: Number.POSITIVE_INFINITY };
  for (const [rank, [x, y]] of places.entries()) {
    for (const [across, down] of AROUND) {
      const left = x + across * 0.8 * size + ((across - 1) * width) / 2;
      const middle = y + down * 0.95 * size;
      const box = {
        left,
        right: left + width,
        top: middle - 0.65 * size,
        bottom: middle + 0.65 * size,
      };
      box.cost = rank + cost(box, area, points, taken);
      if (box.cost < best.cost) best = box;
      if (best.cost <= rank) return best;
    }
  }
  return best;
}

export function labels(traces, marks, area, size, theme) {
  const down = (x, from) =>
    along([
      [x, from],
      [x, area.bottom],
    ]);
  const heights = marks.map(({ y }) => (y === null ? area.top : Math.min(area.y(y), area.bottom)));
  const uprights = marks.map(({ x }, i) => down(area.x(x), heights[i]));
  const points = [...traces.flatMap((trace) => inkOf(trace, area)), ...uprights.flat()];
  const wanted = [
    ...marks.map(({ label, short, colour, y }, i) => {
      const places = uprights[i].filter((_, k) => k % 2 === 0);
      return {
        text: label,
        short,
        colour,
        weight: 650,
        places: y === null ? places : places.slice(0, 2),
      };
    }),
    ...traces
      .filter((trace) => trace.meta)
      .map((trace) => {
        const quiet = trace.line?.dash === "dot" || trace.yaxis === "y2";
        const colour = quiet ? theme.context : colourOf(trace);
        return {
          text: trace.name,
          short: trace.meta.short,
          colour,
          weight: quiet ? 400 : 650,
          places: anchors(trace, area, size),
        };
      }),
  ];
  const taken = [];
  return wanted
    .filter(({ text }) => text)
    .flatMap(({ text: long, short, colour, weight, places }) => {
      const tried = (text) => [
        text,
        place(places, widthOf(text, size, theme.font, weight), size, area, points, taken),
      ];
      let [text, box] = tried(long);
      if (short && box.cost > CRAMPED) [text, box] = tried(short);
      if (box.cost >= 1e3) return []; // Hover still names it.
      taken.push(box);
      return {
        text,
        font: { color: ink(colour, theme), size, weight },
        x: (box.left - area.left) / (area.right - area.left),
        y: area.share((box.top + box.bottom) / 2),
        ...{ xref: "paper", yref: "paper", xanchor: "left", yanchor: "middle" },
        ...{ showarrow: false, borderpad: 0, borderwidth: 0 },
      };
    });
}
