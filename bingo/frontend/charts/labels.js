// Names each curve and dot where it is: at a clear place that is nearer to it than to any other.

import { widthOf } from "../page/text.js";
import { ink } from "../page/theme.js";
import { colourOf, pointsOf } from "./geometry.js";

/**
 * @typedef {object} Wanted A label that needs a place.
 * @property {string[]} texts Its name, then any shorter one.
 * @property {string} colour
 * @property {number} weight
 * @property {Point[]} places The points to stand beside, the best first.
 * @property {boolean} [inline] Whether it may be written over the thing that it names.
 * @property {Point[]} own The points of the thing that it names.
 * @property {Point[]} rivals The points of the things that it must not seem to name.
 */

const STEP = 4; // Pixels between the points that stand for a line.
const PLACES = 48;
const CRAMPED = 12; // A cost past which a shorter name is tried.
const BARRED = Number.POSITIVE_INFINITY;
const CROSSING = 15; // The cost of covering one point of a dashed upright.
const SLACK = 1.5; // Pixels within which two marks are equally near, since their strokes overlap.
const AROUND = [
  [1, 1],
  [1, 0],
  [0, -1],
  [-1, -1],
  [1, -1],
  [-1, 0],
  [-1, 1],
  [0, 1],
  [0.7, -1.2],
  [-0.7, -1.2],
  [0.7, 1.2],
  [-0.7, 1.2],
];
/** The places of a name that has no room beside its curve, and is written over it. */
const OVER = [0, 0.15, -0.15, 0.3, -0.3].map((down) => [0, down]);

/**
 * Points a step apart on a path.
 * @type {(points: number[][]) => Point[]}
 */
function along(points) {
  /** @type {Point[]} */
  const found = [];
  points.forEach(([x, y], i) => {
    const [toX, toY] = points[i + 1] ?? [x, y];
    const steps = Math.min(199, Math.max(Math.abs(toX - x), Math.abs(toY - y), 1) / STEP);
    for (let k = 0; k < steps; k++) {
      found.push({ x: x + ((toX - x) * k) / steps, y: y + ((toY - y) * k) / steps });
    }
  });
  return found;
}

/** @type {(x: number, from: number, to: number) => Point[]} */
const upright = (x, from, to) =>
  along([
    [x, from],
    [x, to],
  ]);

/**
 * The points that a trace draws within the axes. A band has none, since it may be written on.
 * @type {(trace: Trace, area: PlotArea) => Point[]}
 */
function inkOf(trace, area) {
  const points = trace.fill ? [] : pointsOf(trace, area);
  /** @type {(point: Point) => boolean} */
  const shown = ({ x, y }) => x >= area.left && x <= area.right && y <= area.bottom + 1;
  if (trace.mode === "markers") return points.map(([x, y]) => ({ x, y })).filter(shown);
  if (trace.type !== "bar") return along(points).filter(shown);
  const floor = area[trace.yaxis ?? "y"](0);
  const half = (area.x(trace.width ?? 0.84) - area.x(0)) / 2;
  const sides = half > STEP ? [-half, 0, half] : [0];
  return points
    .flatMap(([x, y]) => (y < floor - 1 ? sides.flatMap((to) => upright(x + to, y, floor)) : []))
    .filter(shown);
}

/**
 * Points all over a trace, from the preferred one outwards.
 * @type {(trace: Trace, inked: Point[], area: PlotArea) => Point[]}
 */
function anchors(trace, inked, area) {
  const near = area.x(trace.meta?.near ?? 0);
  const own = pointsOf(trace, area).map(([x, y]) => ({ x, y }));
  const wanted = own.reduce((a, b) => (Math.abs(b.x - near) < Math.abs(a.x - near) ? b : a));
  const every = trace.type === "bar" ? own : inked;
  const apart = Math.ceil(every.length / PLACES);
  /** @type {(point: Point) => number} */
  const far = ({ x, y }) => Math.hypot(x - wanted.x, y - wanted.y);
  return [wanted, ...every.filter((_, i) => i % apart === 0).sort((a, b) => far(a) - far(b))];
}

/**
 * The square of the distance from a box to a point, which is 0 if it covers it.
 * @type {(box: Edges, point: Point) => number}
 */
const squared = ({ left, right, top, bottom }, { x, y }) =>
  Math.max(left - x, 0, x - right) ** 2 + Math.max(top - y, 0, y - bottom) ** 2;

/** @type {(box: Edges, points: Point[], reach: number) => boolean} */
const within = (box, points, reach) => points.some((point) => squared(box, point) < reach ** 2);

/** @type {(box: Edges, points: Point[]) => number} */
function distance(box, points) {
  let least = Number.POSITIVE_INFINITY;
  for (const point of points) least = Math.min(least, squared(box, point));
  return Math.sqrt(least);
}

/**
 * The points that can matter to a label of some width beside a place. A drag lays out its labels at
 * every step, so the rest are left out once and not at each try.
 * @type {(points: Point[], place: Point, width: number, size: number) => Point[]}
 */
const nearby = (points, { x, y }, width, size) =>
  points.filter(
    (each) => Math.abs(each.y - y) < 4.5 * size && Math.abs(each.x - x) < width + 3 * size,
  );

/** @type {(one: Edges, other: Edges) => boolean} */
const overlap = (one, other) =>
  one.left < other.right &&
  other.left < one.right &&
  one.top < other.bottom &&
  other.top < one.bottom;

/**
 * The cheapest box for a text beside one of its places, if any is allowed.
 * @type {(places: Point[], ways: number[][], width: number, size: number, area: PlotArea, costAt: (place: Point) => (box: Edges) => number) => (Edges & {cost: number}) | null}
 */
function place(places, ways, width, size, area, costAt) {
  /** @type {(Edges & {cost: number}) | null} */
  let best = null;
  for (const [rank, { x, y }] of places.entries()) {
    const cost = costAt({ x, y });
    for (const [across, down] of ways) {
      const wanted = x + across * 0.6 * size + ((across - 1) * width) / 2;
      const left = Math.max(area.left + 2, Math.min(wanted, area.right + 4 - width));
      const top = y + (down * (across ? 0.95 : 1.1) - 0.6) * size;
      const box = { left, right: left + width, top, bottom: top + 1.2 * size };
      if (box.right > area.right + 5 || top < area.top - 0.6 * size || box.bottom > area.bottom)
        continue;
      const total = rank + cost(box);
      if (total < (best?.cost ?? BARRED)) best = { ...box, cost: total };
      if (best && best.cost <= rank) return best;
    }
  }
  return best;
}

/**
 * The labels of a chart's marks, then those of its traces.
 * @type {(traces: Trace[], marks: Mark[], spots: Point[][], inks: Point[][], area: PlotArea, size: number, theme: Theme) => Wanted[]}
 */
function wantedLabels(traces, marks, spots, inks, area, size, theme) {
  const ofMarks = marks.map(({ label, short, colour, y }, i) => {
    const [own, { x, y: top }] = [spots[i], spots[i][0]];
    const dot = { left: x, right: x, top, bottom: top };
    // A curve that runs through a dot, or close by, is bound to be as near to its label.
    const apart = y === null ? [] : inks.filter((each) => !within(dot, each, size));
    const shifted = [0, -0.3, 0.3, -0.6, 0.6, -1, 1].map((by) => ({ x, y: top + by * size }));
    return {
      texts: [label, short],
      colour,
      weight: 650,
      inline: y === null,
      places: y === null ? own.filter((_, k) => k % 4 === 0) : shifted,
      own,
      rivals: [...spots.filter((each) => each !== own), ...apart].flat(),
    };
  });
  const ofTraces = traces.flatMap((trace, i) => {
    if (!trace.meta) return [];
    const quiet = trace.line?.dash === "dot" || trace.yaxis === "y2";
    return {
      texts: [trace.name ?? "", trace.meta.short ?? ""],
      colour: quiet ? theme.context : colourOf(trace),
      weight: quiet ? 400 : 650,
      places: anchors(trace, inks[i], area),
      inline: trace.mode === "lines",
      own: inks[i],
      rivals: [...spots, ...inks.filter((each) => each !== inks[i])].flat(),
    };
  });
  // The labels with the fewest places to choose from go first.
  ofTraces.sort((one, other) => one.own.length - other.own.length);
  return [...ofMarks, ...ofTraces].filter(({ texts }) => texts[0]);
}

/**
 * A chart's labels. One that has no place is left out, and hovering still names its curve.
 * @type {(traces: Trace[], marks: Mark[], area: PlotArea, size: number, theme: Theme) => Annotation[]}
 */
export function labels(traces, marks, area, size, theme) {
  const heights = marks.map(({ y }) => (y === null ? area.top : Math.min(area.y(y), area.bottom)));
  const uprights = marks.map(({ x }, i) => upright(area.x(x), heights[i], area.bottom));
  const spots = uprights.map((line, i) => (marks[i].y === null ? line : line.slice(0, 1)));
  const inks = traces.map((trace) => inkOf(trace, area));
  const scattered = inks.filter((_, i) => traces[i].mode === "markers");
  const dots = [...spots.filter((_, i) => marks[i].y !== null), ...scattered].flat();
  const [lines, dashes] = [[...inks, ...spots].flat(), uprights.flat()];
  /** @type {Edges[]} */
  const taken = [];
  const wanted = wantedLabels(traces, marks, spots, inks, area, size, theme);
  return wanted.flatMap(({ texts, colour, weight, places, inline, own, rivals }) => {
    /** @type {(box: Edges, avoided: Point[], close: Point[], others: Point[]) => number} */
    const cost = (box, avoided, close, others) => {
      if (taken.some((other) => overlap(box, other))) return BARRED;
      if (within(box, dots, 0.4 * size) || within(box, avoided, 0.12 * size)) return BARRED;
      const [near, far] = [distance(box, close), distance(box, others)];
      if (near > far + SLACK || near > 1.5 * size) return BARRED;
      const level = { ...box, top: box.top + 0.6 * size, bottom: box.top + 0.6 * size };
      // Of two dots one above the other, a label is read as that of the one level with it.
      if (spots.includes(own) && distance(level, own) > distance(level, spots.flat()) + SLACK)
        return BARRED;
      const crossed = dashes.filter((point) => squared(box, point) === 0).length;
      // A place is better if no other mark is nearly as close.
      const doubt = far < near ? PLACES : far < near + 0.4 * size ? CRAMPED : 0;
      return CROSSING * crossed + doubt;
    };
    /** @type {(ways: number[][], avoided: Point[]) => (Edges & {text: string}) | null} */
    const placed = (ways, avoided) => {
      let best = null;
      for (const text of texts.filter(Boolean)) {
        const width = widthOf(text, size, theme.font, weight);
        /** @type {(at: Point) => (box: Edges) => number} */
        const costAt = (at) => {
          const [clear, close, others] = [avoided, own, rivals].map((each) =>
            nearby(each, at, width, size),
          );
          return (box) => cost(box, clear, close, others);
        };
        const box = place(places, ways, width, size, area, costAt);
        if (box && (!best || box.cost < best.cost)) best = { ...box, text };
        if (best && best.cost <= CRAMPED) break;
      }
      return best;
    };
    const beside = placed(AROUND, lines);
    const box = beside ?? (inline ? placed(OVER, rivals) : null);
    if (!box) return [];
    taken.push({ ...box, left: box.left - 0.5 * size, right: box.right + 0.5 * size });
    return {
      text: box.text,
      ...(!beside && { bgcolor: theme.surface }),
      font: { color: ink(colour, theme), size, weight },
      x: (box.left - area.left) / (area.right - area.left),
      y: area.share((box.top + box.bottom) / 2),
      ...{ xref: "paper", yref: "paper", xanchor: "left", yanchor: "middle" },
      ...{ showarrow: false, borderpad: 0, borderwidth: 0 },
    };
  });
}
