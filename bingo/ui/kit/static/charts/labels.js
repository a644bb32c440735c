// Names each curve where it runs: at the nearest place that is clear of the others.

import { widthOf } from "../page/text.js";
import { ink } from "../page/theme.js";
import { colourOf, pointsOf } from "./geometry.js";

/** @typedef {Point & {weight: number}} Ink A point that is drawn on, and the cost of covering it. */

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

/**
 * Points a step apart on a path, each with the cost of writing over it.
 * @type {(points: number[][], weight?: number) => Ink[]}
 */
function along(points, weight = 30) {
  /** @type {Ink[]} */
  const found = [];
  points.forEach(([x, y], i) => {
    const [toX, toY] = points[i + 1] ?? [x, y];
    const steps = Math.min(99, Math.max(Math.abs(toX - x), Math.abs(toY - y), 1) / STEP);
    for (let k = 0; k < steps; k++) {
      found.push({ x: x + ((toX - x) * k) / steps, y: y + ((toY - y) * k) / steps, weight });
    }
  });
  return found;
}

/** @type {(trace: Trace, area: PlotArea) => Ink[]} */
function inkOf(trace, area) {
  if (trace.fill) return [];
  const points = pointsOf(trace, area);
  if (trace.type !== "bar") return along(points, trace.line?.dash === "dot" ? 4 : 30);
  const floor = area[trace.yaxis ?? "y"](0);
  const half = (area.x(trace.width ?? 0) - area.x(0)) / 2;
  const sides = half > STEP ? [-half, 0, half] : [0];
  /** @type {(x: number, y: number) => Ink[]} */
  const upright = (x, y) =>
    along([
      [x, y],
      [x, floor],
    ]);
  return points.flatMap(([x, y]) =>
    y < floor - 1 ? sides.flatMap((to) => upright(x + to, y)) : [],
  );
}

/**
 * Points of a trace, from the preferred one outwards.
 * @type {(trace: Trace, inked: Ink[], area: PlotArea) => Point[]}
 */
function anchors(trace, inked, area) {
  const near = area.x(trace.meta?.near ?? 0);
  const own = pointsOf(trace, area).map(([x, y]) => ({ x, y }));
  const wanted = own.reduce((a, b) => (Math.abs(b.x - near) < Math.abs(a.x - near) ? b : a));
  const spaced = trace.type === "bar" ? own : inked.filter((_, i) => i % 3 === 0);
  const ranked = spaced.map(({ x, y }) => ({
    x,
    y,
    far: (x - wanted.x) ** 2 + (y - wanted.y) ** 2,
  }));
  return [wanted, ...ranked.sort((a, b) => a.far - b.far)].slice(0, PLACES);
}

/** @type {(box: Edges, area: PlotArea, points: Ink[], taken: Edges[]) => number} */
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
  for (const { x, y, weight } of points) {
    if (x > left && x < right && y > top && y < bottom) total += weight;
  }
  return total;
}

/** @type {(places: Point[], width: number, size: number, area: PlotArea, points: Ink[], taken: Edges[]) => Edges & {cost: number}} */
function place(places, width, size, area, points, taken) {
  /** @type {Edges & {cost: number}} */
  let best = { ...area, cost: Number.POSITIVE_INFINITY };
  for (const [rank, { x, y }] of places.entries()) {
    for (const [across, down] of AROUND) {
      const left = x + across * 0.8 * size + ((across - 1) * width) / 2;
      const middle = y + down * 0.95 * size;
      const box = {
        left,
        right: left + width,
        top: middle - 0.65 * size,
        bottom: middle + 0.65 * size,
      };
      const total = rank + cost(box, area, points, taken);
      if (total < best.cost) best = { ...box, cost: total };
      if (best.cost <= rank) return best;
    }
  }
  return best;
}

/** @type {(traces: Trace[], marks: Mark[], area: PlotArea, size: number, theme: Theme) => Annotation[]} */
export function labels(traces, marks, area, size, theme) {
  /** @type {(x: number, from: number) => Ink[]} */
  const down = (x, from) =>
    along([
      [x, from],
      [x, area.bottom],
    ]);
  const heights = marks.map(({ y }) => (y === null ? area.top : Math.min(area.y(y), area.bottom)));
  const uprights = marks.map(({ x }, i) => down(area.x(x), heights[i]));
  const inks = new Map(traces.map((trace) => [trace, inkOf(trace, area)]));
  const points = [...inks.values(), ...uprights].flat();
  const wanted = [
    ...marks.map(({ label, short, colour, x, y }, i) => {
      const places = uprights[i].filter((_, k) => k % 2 === 0);
      // A dot near the floor has no room beside it, so its name may rise.
      const above = { x: area.x(x), y: heights[i] - size };
      return {
        text: label,
        short,
        colour,
        weight: 650,
        places: y === null ? places : [...places.slice(0, 2), above],
      };
    }),
    ...traces
      .filter((trace) => trace.meta)
      .map((trace) => {
        const quiet = trace.line?.dash === "dot" || trace.yaxis === "y2";
        const colour = quiet ? theme.context : colourOf(trace);
        return {
          text: trace.name ?? "",
          short: trace.meta?.short,
          colour,
          weight: quiet ? 400 : 650,
          places: anchors(trace, inks.get(trace) ?? [], area),
        };
      }),
  ];
  /** @type {Edges[]} */
  const taken = [];
  return wanted
    .filter(({ text }) => text)
    .flatMap(({ text: long, short, colour, weight, places }) => {
      /** @type {(text: string) => [string, Edges & {cost: number}]} */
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
