// Counts on a line, above things that people know. Labels that would collide take another lane.

import { h } from "../core/dom.js";
import { widthOf, words } from "../page/text.js";

/**
 * Gives each label its middle and its lane, sliding it a little to stay in a lower one.
 * @template {{x: number, width: number, slides?: boolean}} Label
 * @param {Label[]} labels
 * @param {number} width
 * @param {number} gap
 */
function inLanes(labels, width, gap) {
  /** @type {number[]} */
  const ends = [];
  return labels.map((label, i) => {
    const half = label.width / 2;
    const next = labels[i + 1];
    const crowded = next && next.x - label.x < (label.width + next.width) / 2 + gap;
    const wanted = label.slides && crowded ? label.x - half + gap / 2 : label.x;
    /** @type {(x: number) => number} */
    const clamp = (x) => Math.min(Math.max(x, half), width - half);
    /** @type {(end: number) => number} */
    const from = (end) => clamp(Math.max(wanted, end + gap + half));
    /** @type {(end: number) => boolean} */
    const fits = (end) =>
      from(end) - half >= end + gap - 1 && Math.abs(from(end) - label.x) <= half;
    const found = ends.findIndex(fits);
    const lane = found < 0 ? ends.length : found;
    const middle = found < 0 ? clamp(wanted) : from(ends[lane]);
    ends[lane] = middle + half;
    return { ...label, middle, lane };
  });
}

/** @type {Drawer<ScalePanel>} */
export function scale({ counts, known, ticks, caption, label }, { width, height, em }, theme) {
  const narrow = width < 34 * em;
  const size = Math.min((narrow ? 0.78 : 0.92) * em, height / 9);
  /** @type {(share: number) => number} */
  const along = (share) => em / 2 + share * (width - em);
  /** @type {(text: string, weight?: number) => number} */
  const measure = (text, weight) => widthOf(text, size, theme.font, weight);
  const ours = counts.map(([share, name, digits, short]) => {
    const lines = narrow ? [`${name}: ${short}`] : [name, digits];
    return {
      x: along(share),
      lines,
      brief: `${name}: ${short}`,
      width: Math.max(...lines.map((text) => measure(text, 650))),
      slides: true,
    };
  });
  const theirs = known.map(([share, name]) => ({ x: along(share), name, width: measure(name) }));
  const above = inLanes(ours, width, em);
  const stacked = above.some(({ lane }) => lane > 0) && !narrow;
  const below = inLanes(theirs, width, 0.5 * em).filter(({ lane }) => lane < 2);
  const axis = height - 4.4 * size;
  /** @type {(x: number, y1: number, y2: number, stroke: string) => Markup} */
  const upright = (x, y1, y2, stroke) => h("line", { x1: x, x2: x, y1, y2, stroke });
  /** @type {(label: (typeof above)[number]) => {stem: Markup, text: Markup[]}} */
  const count = ({ x, lines, brief, middle, lane }) => {
    const shown = stacked ? [brief] : lines;
    const foot = axis - size * (1.1 + 1.25 * lane);
    const halo = { stroke: theme.surface, "stroke-width": 4, "paint-order": "stroke" };
    /** @type {(line: string, i: number) => Markup} */
    const text = (line, i) =>
      words(
        line,
        middle,
        foot - size * (0.65 + 1.25 * (shown.length - 1 - i)),
        size,
        i ? theme.text : theme.accent,
        { "font-weight": i ? 400 : 650, ...halo },
      );
    return { stem: upright(x, axis, foot, theme.main), text: shown.map(text) };
  };
  const drawn = above.map(count);
  return h(
    "svg",
    { width, height, role: "img", "aria-label": label },
    h("line", {
      x1: along(0),
      x2: along(1),
      y1: axis,
      y2: axis,
      stroke: theme.line,
      "stroke-width": 2,
    }),
    Array.from({ length: ticks + 1 }, (_, i) =>
      upright(along(i / ticks), axis - 5, axis + 5, theme.context),
    ),
    below.map(({ x, name, middle, lane }) => [
      h("circle", { cx: x, cy: axis, r: 0.25 * em, fill: theme.context }),
      words(name, middle, axis + size * (1.2 + 1.15 * lane), 0.95 * size, theme.muted),
    ]),
    drawn.map(({ stem }) => stem),
    drawn.map(({ text }) => text),
    above.map(({ x }) =>
      h("circle", {
        cx: x,
        cy: axis,
        r: 0.45 * em,
        fill: theme.main,
        stroke: theme.surface,
        "stroke-width": 2,
      }),
    ),
    words(caption, width / 2, height - 0.7 * size, 0.88 * size, theme.muted),
  );
}
