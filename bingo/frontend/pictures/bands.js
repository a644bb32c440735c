// A board too large to show its cells, to scale. Neighbouring lines make one band.

import { act } from "../core/acts.js";
import { h } from "../core/dom.js";

const HAIRLINE = 1; // pixel

/** @type {(indexes: number[]) => [first: number, count: number][]} */
function runs(indexes) {
  /** @type {[number, number][]} */
  const found = [];
  for (const index of indexes) {
    const last = found.at(-1);
    if (last && last[0] + last[1] === index) last[1]++;
    else found.push([index, 1]);
  }
  return found;
}

/**
 * Draws a board's lines as bands, where a cell has this `side` in pixels.
 * @type {(panel: BoardPanel, side: number, theme: Theme) => Content}
 */
export function bands(panel, side, theme) {
  const { rows, columns, lines = [[], [], []], gaps, fills, taps, layout, flat } = panel;
  const [width, height] = [columns * side, rows * side];
  /** @type {(run: [number, number], length: number) => [start: number, size: number]} */
  const span = ([first, count], length) => {
    const size = Math.max(count * side, HAIRLINE);
    return [Math.min(first * side, length - size), size];
  };
  /** @type {(cells: number[], fill: string) => Markup} */
  const specks = (cells, fill) => {
    const size = Math.max(side, cells.length < 10 ? 3 : HAIRLINE);
    const corners = cells.map((i) => `M${(i % columns) * side} ${Math.floor(i / columns) * side}`);
    return h("path", { d: corners.map((at) => `${at}h${size}v${size}h${-size}z`).join(""), fill });
  };
  const upright = runs(lines[1]).map((run) => {
    const [x, wide] = span(run, width);
    return h("rect", { class: "column", x, width: wide, height, fill: theme.column });
  });
  const level = runs(lines[0]).map((run) => {
    const [y, tall] = span(run, height);
    return h("rect", { class: "row", y, width, height: tall, fill: theme.row });
  });
  const slanted = lines[2].map((rising) => {
    const d = `M0 ${rising ? height : 0}L${width} ${rising ? 0 : height}`;
    const line = { stroke: theme.diagonal, "stroke-width": Math.max(side / Math.SQRT2, HAIRLINE) };
    return h("path", { class: "diagonal", d, ...line });
  });
  const [row, column, size] = panel.window ?? [0, 0, 0];
  const seen = Math.max(size * side, 9);
  const [x, y] = [column, row].map((first) => (first + size / 2) * side - seen / 2);
  const frame = { x, y, width: seen, height: seen, fill: "none", stroke: theme.text };
  /** @type {Props["onclick"]} */
  const onclick = ({ clientX, clientY, currentTarget }) => {
    const { left, top } = /** @type {Element} */ (currentTarget.firstChild).getBoundingClientRect();
    const [down, across] = [clientY - top, clientX - left].map((pixels) =>
      Math.max(0, Math.min(Math.floor(pixels / side), rows - 1)),
    );
    if (taps) act(taps, down * columns + across, layout);
  };
  return h(
    "g",
    taps ? { class: "zooms", onclick } : {},
    h("rect", { width, height, fill: gaps ? theme.solid : theme.cell }),
    h("g", { opacity: flat ? 0.45 : 1 }, upright, level),
    slanted,
    gaps && specks(gaps, "#fff"),
    fills?.diagonal && specks(fills.diagonal, theme.diagonal),
    size > 0 && h("rect", { ...frame, "stroke-width": 2 }),
  );
}
