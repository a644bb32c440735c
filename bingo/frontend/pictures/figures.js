// Pictures that are made of type: a sum, the digits of a float, and a table for a download.

import { h } from "../core/dom.js";
import { BOLD, sizeToFit, words } from "../page/text.js";
import { ink } from "../page/theme.js";

/**
 * Draws a sum or a formula in large type.
 * @type {Drawer<BannerPanel>}
 */
export function banner({ text, above, colour }, { width, height, em }, theme) {
  const fill = colour ? ink(colour, theme) : theme.text;
  const small = above ? sizeToFit([above], 0.95 * em, width, theme.font) : 0;
  const large = sizeToFit([text], 1.55 * em, 0.98 * width, theme.font);
  return h(
    "svg",
    { width, height, role: "img", "aria-label": `${above} ${text}`.trim() },
    words(above, width / 2, height / 2 - 0.75 * large, small, colour ? fill : theme.muted),
    words(text, width / 2, height / 2 + 0.65 * small, large, fill, BOLD),
  );
}

/**
 * Draws numbers with a line after the digits that a float keeps.
 * @type {Drawer<DigitsPanel>}
 */
export function digits({ rows, header, kept, room, label }, { width, height, em }, theme) {
  const [name, before, after, ...titles] = header;
  const [length, narrow] = [rows[0].digits.length, width < 30 * em];
  const [first, wide] = narrow ? [2, 5.6] : [2.6, 6];
  const side = width / (first + length + wide * titles.length);
  const pitch = Math.min(height / (room + 1), 2.6 * em);
  const size = Math.min(narrow ? 1.25 * side : 0.8 * side, 0.6 * pitch);
  const [top, cut] = [(height - pitch * (room + 1)) / 2, (first + 2 + kept) * side];
  /** @type {(i: number) => number} */
  const figureAt = (i) => (first + length + wide * (i + 0.55)) * side;
  const drawn = rows.map((row, r) => {
    const y = top + pitch * (r + 1.5);
    const start = row.digits.slice(2).search(/[^9]/) + 2;
    const cells = [...row.digits].map((digit, i) => {
      const [x, tells, lost] = [(first + i + 0.5) * side, i >= start, i >= kept + 2];
      const box = { x: x - 0.46 * side, y: y - 0.4 * pitch, width: 0.92 * side, rx: side / 5 };
      const fill = tells ? (lost ? theme.observed : theme.solid) : theme.cell;
      const strength = { "fill-opacity": tells && lost ? 0.22 : 1 };
      return [
        i > 1 && h("rect", { ...box, height: 0.8 * pitch, fill, ...strength }),
        words(digit, x, y, size, tells && !lost ? "#fff" : theme.muted, tells ? BOLD : {}),
      ];
    });
    const wrong = row.figures[0] === "0";
    const figures = row.figures.map((text, i) =>
      words(
        text,
        figureAt(i),
        y,
        size,
        wrong && !i ? ink(theme.observed, theme) : theme.text,
        BOLD,
      ),
    );
    const called = words(row.name, (first * side) / 2, y, size, theme.text, BOLD);
    return h(
      "g",
      { key: row.name, class: r === rows.length - 1 ? "lands" : null },
      called,
      cells,
      figures,
    );
  });
  const small = sizeToFit(titles, 0.95 * em, 0.92 * wide * side, theme.font);
  /** @type {(text: string, x: number, fill?: string) => Markup} */
  const title = (text, x, fill = theme.muted) => words(text, x, top + pitch / 2, small, fill, BOLD);
  const line = { stroke: theme.observed, "stroke-width": 2, "stroke-dasharray": "6 4" };
  return h(
    "svg",
    { width, height, role: "img", "aria-label": label },
    title(name, (first * side) / 2),
    title(before, cut - (kept * side) / 2, theme.accent),
    title(after, (cut + (first + length) * side) / 2, ink(theme.observed, theme)),
    titles.map((text, i) => title(text, figureAt(i))),
    drawn,
    h("path", { d: `M${cut} ${top}v${pitch * (room + 1)}`, ...line }),
  );
}

/**
 * Draws a table as SVG, for a downloaded picture.
 * @type {Drawer<TablePanel>}
 */
export function tableDrawn({ caption, header, rows, yours }, { width, height, em }, theme) {
  const pitch = Math.min(height / (rows.length + 2), 2 * em);
  const wide = width / (header.length + 1);
  const size = sizeToFit(header, Math.min(0.9 * em, 0.7 * pitch), wide, theme.font);
  const lines = [header, ...rows].map((cells, r) => {
    const style = r === 0 || r - 1 === yours ? BOLD : {};
    return cells.map((text, i) => {
      const place = { ...style, "text-anchor": i ? "end" : "start" };
      return words(text, i ? wide * (i + 2) : 0, pitch * (r + 1.5), size, theme.text, place);
    });
  });
  const title = words(caption, 0, pitch / 2, size, theme.muted, { "text-anchor": "start" });
  return h("svg", { width, height }, title, lines);
}
