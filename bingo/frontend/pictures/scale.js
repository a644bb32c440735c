// Counts on a line, above things that people know. Each label stands at the end of its own stem.

import { h } from "../core/dom.js";
import { widthOf, words } from "../page/text.js";

/** @typedef {{x: number, width: number, lines: string[]}} Label */
/** @typedef {Label & {left: number, lane: number}} Placed */

const REVISED = 2; // The earlier labels that may move to make room for the next.

/**
 * The places for a label: over its stem, or else beside it like a flag. Low lanes come first.
 * @type {(label: Label, lanes: number, room: number, gap: number) => Placed[]}
 */
function placesFor(label, lanes, room, gap) {
  const { x, width } = label;
  const over = Math.max(0, Math.min(x - width / 2, room - width));
  const lefts = [over, x + gap / 2, x - gap / 2 - width];
  const inside = lefts.filter((left) => left >= 0 && left + width <= room);
  return Array.from({ length: lanes }, (_, lane) =>
    inside.map((left) => ({ ...label, left, lane })),
  ).flat();
}

/**
 * Whether two labels touch, or the longer stem passes nearer the lower label than its own does.
 * @type {(one: Placed, other: Placed, gap: number) => boolean}
 */
function clash(one, other, gap) {
  const [low, high] = one.lane <= other.lane ? [one, other] : [other, one];
  /** @type {(left: number, right: number) => number} */
  const apart = (left, right) => Math.max(low.left - right, left - low.left - low.width);
  if (low.lane === high.lane) return apart(high.left, high.left + high.width) < 1.5 * gap;
  return apart(high.x, high.x) < 0.49 * gap;
}

/**
 * Some labels added to those that are placed, or null if there is no room for them all.
 * @type {(placed: Placed[], labels: Label[], lanes: number, room: number, gap: number) => Placed[] | null}
 */
function added(placed, [label, ...rest], lanes, room, gap) {
  if (!label) return placed;
  for (const place of placesFor(label, lanes, room, gap)) {
    if (placed.some((other) => clash(place, other, gap))) continue;
    const found = added([...placed, place], rest, lanes, room, gap);
    if (found) return found;
  }
  return null;
}

/**
 * Places as many labels as fit, in as few lanes as they need.
 * @type {(labels: Label[], lanes: number, room: number, gap: number) => Placed[]}
 */
function inLanes(labels, lanes, room, gap) {
  /** @type {Placed[]} */
  let placed = [];
  for (const label of labels) {
    const [fixed, loose] = [placed.slice(0, -REVISED), [...placed.slice(-REVISED), label]];
    let found = null;
    for (let most = 1; most <= lanes && !found; most++)
      found = added(fixed, loose, most, room, gap);
    placed = found ?? placed;
  }
  return placed;
}

/**
 * Draws counts and known things along a log scale.
 * @type {Drawer<ScalePanel>}
 */
export function scale({ counts, known, ticks, caption, label }, { width, height, em }, theme) {
  const narrow = width < 34 * em;
  const size = Math.min((narrow ? 0.78 : 0.92) * em, height / 9);
  /** @type {(share: number, lines: string[], size: number, weight?: number) => Label} */
  const measured = (share, lines, size, weight) => ({
    x: along(share),
    lines,
    width: Math.max(...lines.map((text) => widthOf(text, size, theme.font, weight))),
  });
  /** @type {(share: number) => number} */
  const along = (share) => em / 2 + share * (width - em);
  const gap = 0.6 * size;

  /** @type {(size: number) => [Placed[], number]} The counts in short, as large as they all fit. */
  function briefly(size) {
    const brief = counts.map(([at, name, , short]) =>
      measured(at, [`${name}: ${short}`], size, 650),
    );
    const placed = inLanes(brief, 3, width, gap);
    return placed.length === counts.length || size < 6 ? [placed, size] : briefly(0.92 * size);
  }
  const whole = counts.map(([at, name, digits]) => measured(at, [name, digits], size, 650));
  const inFull = narrow ? [] : inLanes(whole, 1, width, gap);
  const [above, large] = inFull.length === counts.length ? [inFull, size] : briefly(size);
  const theirs = known.map(([at, name]) => measured(at, [name], 0.95 * size));
  const below = inLanes(theirs, 2, width, gap);

  const axis = Math.min(height - 4.4 * size, height / 2 + size);
  /** @type {(x: number, y1: number, y2: number, stroke: string) => Markup} */
  const upright = (x, y1, y2, stroke) => h("line", { x1: x, x2: x, y1, y2, stroke });
  /** @type {(label: Placed, way: number, size: number, stroke: string) => Markup} */
  function onStem({ x, left, width: wide, lane, lines }, way, size, stroke) {
    const beside = x < left || x > left + wide;
    const middle = axis + way * size * (1.5 + 1.3 * lane);
    const texts = lines.map((text, i) => {
      const [y, named] = [middle - 1.25 * size * (lines.length - 1 - i), way < 0 && i === 0];
      const fill = named ? theme.accent : way < 0 ? theme.text : theme.muted;
      const [anchor, at] = !beside ? ["middle", 0.5] : x < left ? ["start", 0] : ["end", 1];
      const style = { "font-weight": named ? 650 : 400, "text-anchor": anchor };
      return words(text, left + at * wide, y, size, fill, style);
    });
    const stem = upright(x, axis, middle - (beside ? 0 : way * 0.6 * size), stroke);
    return h("g", { class: "stemmed" }, stem, texts);
  }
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
    below.map((each) => onStem(each, 1, 0.95 * size, theme.context)),
    below.map(({ x }) => h("circle", { cx: x, cy: axis, r: 0.25 * em, fill: theme.context })),
    above.map((each) => onStem(each, -1, large, theme.main)),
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
    words(caption, width / 2, axis + 3.85 * size, 0.88 * size, theme.muted),
  );
}
