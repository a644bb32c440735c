// The one board that every page draws: a dealt card, a set of lines, or cells to tap.

import { act, marksOn } from "../core/acts.js";
import { h } from "../core/dom.js";
import { widthOf, words } from "../page/text.js";
import { lineKind, manyLines, strokes } from "./lines.js";

const MOST_CELLS = 25; // A side. Past this only a board's lines and gaps are drawn.
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

/** The cards nearest to winning after a call. Fewer are shown where they would be too small. */
export function leaders({ cards, balls, leaders: byCall, counted }, call, { width, height, em }) {
  const called = new Set(balls.slice(0, call));
  const boards = byCall[call].map(([holder, lacks]) => {
    const card = cards[holder];
    const hits = card.numbers.flatMap((number, i) => (called.has(number) ? [i] : []));
    const marked = [...hits, ...card.free];
    const progress = lacks === 0 ? ": bingo!" : counted ? `: needs ${lacks}` : "";
    return { ...card, marked, lit: lacks ? [] : card.wins, caption: [card.label + progress] };
  });
  const [narrow, low] = [width < 30 * em, height < 21 * em && width > 2 * height];
  return boards.slice(0, boards[0].columns > 6 && (narrow || low) ? 1 : low ? 2 : 3);
}

function tappable({ taps, rows, columns, numbers }, i, marked, free) {
  const [row, column] = [Math.floor(i / columns), i % columns];
  const tap = () => free || act(taps, i);
  const onkeydown = (event) => {
    const [down, across] = ARROWS[event.key] ?? [];
    if (event.key === " " || event.key === "Enter") tap();
    else if (down === undefined) return;
    else {
      const to = ((row + down + rows) % rows) * columns + ((column + across + columns) % columns);
      event.currentTarget.parentNode.children[to].focus();
    }
    event.preventDefault();
  };
  const name = `Row ${row + 1}, column ${column + 1}${free ? ", free" : numbers ? `: ${numbers[i]}` : ""}`;
  const roles = {
    role: "button",
    tabindex: i ? -1 : 0,
    "aria-label": name,
    "aria-pressed": marked,
  };
  return { ...roles, onclick: tap, onkeydown };
}

function cells(panel, side, theme) {
  const { rows, columns, numbers, lines, tinted } = panel;
  const [marks, free, lit] = [marksOn(panel), new Set(panel.free), new Set(panel.lit)];
  const gaps = panel.gaps && new Set(panel.gaps);
  const gap = Math.min(4, side / 10);
  const digits = Math.max(2, ...(numbers ?? []).map((number) => String(number).length));
  return Array.from({ length: rows * columns }, (_, i) => {
    const [row, column] = [Math.floor(i / columns), i % columns];
    const kind = lines && lineKind(lines, rows, row, column);
    const marked = gaps ? !gaps.has(i) && !free.has(i) : marks.has(i);
    const plain = tinted && (numbers[i] || free.has(i)) ? theme.tint : theme.cell;
    const fill = kind ? theme[kind] : lit.has(i) ? theme.observed : marked ? theme.solid : plain;
    const blank = numbers && !numbers[i] && !free.has(i);
    const [x, y] = [column * side, row * side];
    const square = { x: x + gap / 2, y: y + gap / 2, width: side - gap, height: side - gap };
    const colour = marked && !blank ? "#fff" : theme.text;
    const weight = { "font-weight": 650 };
    return h(
      "g",
      panel.taps ? tappable(panel, i, marked, free.has(i)) : {},
      h("rect", {
        ...square,
        rx: side / 7,
        fill,
        ...(panel.ringed?.includes(i) && { stroke: theme.text, "stroke-width": 3 }),
        "fill-opacity": kind ? 0.3 : blank && !tinted ? 0.45 : 1,
      }),
      numbers?.[i] &&
        words(
          String(numbers[i]),
          x + side / 2,
          y + side / 2,
          (1.3 * side) / (digits + 1),
          colour,
          weight,
        ),
    );
  });
}

/** Last, and on a disc, so that no line hides it. */
function stars({ free = [], columns, lines, marked = [] }, side, theme) {
  const size = lines || columns > MOST_CELLS ? Math.max(side, 20) : side;
  return free.map((i) => {
    const [cx, cy] = [((i % columns) + 0.5) * side, (Math.floor(i / columns) + 0.5) * side];
    const disc = size > side || lines;
    const colour = !disc && marked.includes(i) ? "#fff" : theme.text;
    return [
      disc && h("circle", { cx, cy, r: 0.38 * size, fill: theme.surface }),
      words("★", cx, cy, 0.52 * size, colour, { class: "star" }),
    ];
  });
}

export function board(panel, { width, height, em }, theme) {
  const { rows, columns, numbers, lines, heading = [], caption = [] } = panel;
  const longest = (texts, weight) =>
    Math.max(1, ...texts.map((text) => widthOf(text, 1, theme.font, weight)));
  const captionSize = Math.min(0.95 * em, width / longest(caption, 650));
  const above = 1.35 * captionSize * caption.length + (caption.length ? 0.2 * em : 0);
  const headed = heading.length ? Math.min(1.3 * em, height / (rows + 1)) : 0;
  const side = Math.min(width / columns, (height - above - headed) / rows, 4.4 * em);
  const left = (width - side * columns) / 2;
  const top = (height - side * rows + above + headed) / 2;
  const lettered = heading[0] === "B";
  const headingSize = Math.min(
    lettered ? 0.8 * headed : 0.82 * em,
    (0.86 * side) / longest(heading),
  );
  const large = !numbers && Math.max(rows, columns) > MOST_CELLS;
  const label = [panel.label, numbers?.filter(Boolean).join(", ")].filter(Boolean).join(": ");
  const role = panel.taps ? "group" : "img";
  return h(
    "svg",
    { width, height, ...(panel.label ? { role, "aria-label": label } : { "aria-hidden": true }) },
    caption.map((text, i) => {
      const y = top - headed - above + 1.35 * captionSize * (i + 0.5);
      return words(text, width / 2, y, captionSize, i ? theme.muted : theme.text, {
        "font-weight": i ? 400 : 650,
      });
    }),
    heading.map((text, i) => {
      const [fill, weight] = lettered ? [theme.accent, 700] : [theme.muted, 400];
      return words(text, left + (i + 0.5) * side, top - headed / 2, headingSize, fill, {
        "font-weight": weight,
      });
    }),
    h(
      "g",
      { class: "grid", transform: `translate(${left} ${top})` },
      h("g", {}, large ? manyLines(panel, side, theme) : cells(panel, side, theme)),
      h(
        "g",
        { "pointer-events": "none" },
        lines && !large && strokes(lines, rows, side, theme),
        stars(panel, side, theme),
      ),
    ),
  );
}
