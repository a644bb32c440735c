// The one board that every page draws: a dealt card, a set of lines, or cells to tap.

import { act, marksOn } from "../core/acts.js";
import { h } from "../core/dom.js";
import { BOLD, sizeToFit, widthOf, words } from "../page/text.js";
import { bands } from "./bands.js";
import { gridProps, inRows } from "./grid.js";
import { lineKind, strokes } from "./lines.js";

const MOST_CELLS = 25; // On a side. Past this a board is drawn as bands.

/**
 * A cell as a screen reader and the keyboard meet it.
 * @type {(panel: BoardPanel, i: number, marked: boolean, drawing: Content) => Markup}
 */
function gridCell({ taps, layout, columns, numbers, free }, i, marked, drawing) {
  const isFree = free?.includes(i);
  const held = isFree ? "free" : numbers && String(numbers[i] || "blank");
  if (!taps) {
    const name = [held, marked && !isFree && "marked"].filter(Boolean).join(", ");
    return h("g", { role: "gridcell", "aria-label": name }, drawing);
  }
  const tap = () => isFree || act(taps, i, layout);
  const place = `Row ${Math.floor(i / columns) + 1}, column ${(i % columns) + 1}`;
  /** @type {Props} */
  const button = {
    role: "button",
    tabindex: i ? -1 : 0,
    "aria-label": held ? `${place}: ${held}` : place,
    "aria-pressed": marked,
    onclick: tap,
    onkeydown: (event) => {
      if (event.key !== " " && event.key !== "Enter") return;
      event.preventDefault();
      tap();
    },
  };
  return h("g", { role: "gridcell" }, h("g", button, drawing));
}

/** @type {(panel: BoardPanel, side: number, theme: Theme, asGrid: boolean) => Markup[]} */
function cells(panel, side, theme, asGrid) {
  const { rows, columns, numbers, lines, tinted } = panel;
  const [marks, free, lit] = [marksOn(panel), new Set(panel.free), new Set(panel.lit)];
  const gaps = panel.gaps && new Set(panel.gaps);
  const filled = new Map(
    Object.entries(panel.fills ?? {}).flatMap(([kind, some]) => some.map((i) => [i, kind])),
  );
  const gap = Math.min(4, side / 10);
  const digits = Math.max(2, ...(numbers ?? []).map((number) => String(number).length));
  const all = Array.from({ length: numbers?.length ?? rows * columns }, (_, i) => {
    const [row, column] = [Math.floor(i / columns), i % columns];
    const kind = lines && lineKind(lines, rows, row, column);
    const marked = gaps ? !gaps.has(i) && !free.has(i) : marks.has(i);
    const blank = numbers && !numbers[i] && !free.has(i);
    const plain = tinted && !blank ? theme.tint : theme.cell;
    const tone = kind ?? /** @type {LineKind | undefined} */ (filled.get(i));
    const outlined = panel.flat && !kind;
    const unmarked = outlined ? theme.surface : plain;
    const fill = tone ? theme[tone] : lit.has(i) ? theme.observed : marked ? theme.solid : unmarked;
    const [x, y, size] = [column * side, row * side, (1.3 * side) / (digits + 1)];
    const square = { x: x + gap / 2, y: y + gap / 2, width: side - gap, height: side - gap };
    const colour = (marked || filled.has(i)) && !blank ? "#fff" : theme.text;
    const drawing = [
      h("rect", {
        ...square,
        rx: side / 7,
        fill,
        ...(outlined && { stroke: theme.text, "stroke-width": Math.min(1.5, side / 20) }),
        ...(panel.ringed?.includes(i) && {
          stroke: theme.text,
          "stroke-width": Math.min(3, side / 12),
        }),
        "fill-opacity": kind ? 0.3 : blank && !tinted ? 0.45 : 1,
      }),
      numbers?.[i]
        ? words(String(numbers[i]), x + side / 2, y + side / 2, size, colour, {
            "font-weight": 650,
          })
        : null,
    ];
    return asGrid ? gridCell(panel, i, marked, drawing) : h("g", {}, drawing);
  });
  return asGrid ? inRows("g", all, columns) : all;
}

/**
 * The stars of free cells. They are drawn last, and on a disc, so that no line hides them.
 * @type {(panel: BoardPanel, side: number, theme: Theme) => Content}
 */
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

/**
 * The figures that are written on some cells, each on a plate that hides the lines behind it.
 * @type {(panel: BoardPanel, side: number, theme: Theme) => Content}
 */
function notes({ notes = [], free = [], columns }, side, theme) {
  return notes.map(([i, note]) => {
    const [x, y] = [((i % columns) + 0.5) * side, (Math.floor(i / columns) + 0.5) * side];
    const text = free.includes(i) ? `★${note}` : note;
    const size = sizeToFit([text], 0.44 * side, 0.78 * side, theme.font);
    const [width, height] = [widthOf(text, size, theme.font, 650) + 0.16 * side, 0.56 * side];
    const plate = { x: x - width / 2, y: y - height / 2, width, height, rx: side / 7 };
    return [
      h("rect", { ...plate, fill: theme.surface }),
      words(text, x, y, size, theme.text, BOLD),
    ];
  });
}

/**
 * Draws a board, with its caption and its headings.
 * @type {Drawer<BoardPanel & {small?: boolean}>}
 */
export function board(panel, { width, height, em }, theme) {
  const { rows, columns, numbers, lines, letters, caption = [] } = panel;
  const heading = letters ? [...letters] : (panel.heading ?? []);
  /** @type {(texts: string[], weight?: number) => number} */
  const longest = (texts, weight) =>
    Math.max(1, ...texts.map((text) => widthOf(text, 1, theme.font, weight)));
  const captionSize = Math.min(0.95 * em, width / longest(caption, 650));
  const above = 1.35 * captionSize * caption.length + (caption.length ? 0.2 * em : 0);
  const headed = heading.length ? Math.min(1.3 * em, height / (rows + 1)) : 0;
  const footed = panel.footing ? 1.7 * em : 0;
  const room = height - above - headed - footed;
  const side = Math.max(0.01, Math.min(width / columns, room / (panel.room ?? rows), 4.4 * em));
  const left = (width - side * columns) / 2;
  const top = (height - side * rows + above + headed - footed) / 2;
  const headingSize = Math.min(
    letters ? 0.8 * headed : 0.82 * em,
    (0.86 * side) / longest(heading),
  );
  const footingSize = Math.min(1.1 * em, (0.9 * side) / longest(panel.footing ?? [], 650));
  const large = !numbers && Math.max(panel.room ?? rows, columns) > MOST_CELLS;
  const label = [panel.label, numbers?.filter(Boolean).join(", ")].filter(Boolean).join(": ");
  const asGrid = !large && Boolean(panel.taps || (numbers && panel.label && !panel.small));
  const named = asGrid
    ? { role: "group", "aria-label": caption.join(", ") || null }
    : { role: "img", "aria-label": label };
  return h(
    "svg",
    { width, height, ...(panel.label ? named : { "aria-hidden": true }) },
    caption.map((text, i) => {
      const y = top - headed - above + 1.35 * captionSize * (i + 0.5);
      return words(text, width / 2, y, captionSize, i ? theme.muted : theme.text, {
        "font-weight": i ? 400 : 650,
      });
    }),
    heading.map((text, i) => {
      const [fill, weight] = letters ? [theme.accent, 700] : [theme.muted, 400];
      return words(text, left + (i + 0.5) * side, top - headed / 2, headingSize, fill, {
        "font-weight": weight,
      });
    }),
    panel.footing?.map((text, i) => {
      const y = top + rows * side + footed / 2;
      return words(text, left + (i + 0.5) * side, y, footingSize, theme.accent, BOLD);
    }),
    h(
      "g",
      { class: "grid", transform: `translate(${left} ${top})` },
      h(
        "g",
        asGrid ? gridProps(panel.label, Boolean(panel.taps)) : {},
        large ? bands(panel, side, theme) : cells(panel, side, theme, asGrid),
      ),
      h(
        "g",
        { "pointer-events": "none", "aria-hidden": true },
        lines && !large && !panel.flat && strokes(lines, rows, side, theme),
        stars(panel, side, theme),
        notes(panel, side, theme),
      ),
    ),
  );
}
