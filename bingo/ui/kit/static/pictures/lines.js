// The lines of a board that is small enough to show its cells.

import { h } from "../core/dom.js";

/** @type {(lines: BoardLines, size: number, row: number, column: number) => LineKind[]} */
function kindsAt([rows, columns, diagonals], size, row, column) {
  const slants = diagonals.filter((rising) => column === (rising ? size - 1 - row : row));
  /** @type {LineKind[]} */
  const kinds = slants.map(() => "diagonal");
  if (rows.includes(row)) kinds.push("row");
  if (columns.includes(column)) kinds.push("column");
  return kinds;
}

/** @type {(...place: Parameters<typeof kindsAt>) => LineKind | undefined} */
export const lineKind = (...place) => kindsAt(...place)[0];

/** @type {(lines: BoardLines, near: number, far: number, width: number, theme: Theme) => Content} */
function drawn([rows, columns, diagonals], near, far, width, theme) {
  /** @type {(kind: LineKind, ...endsAndThickness: number[]) => Markup} */
  const line = (kind, x1, y1, x2, y2, thickness) =>
    h("line", {
      class: kind,
      x1,
      y1,
      x2,
      y2,
      stroke: theme[kind],
      "stroke-width": thickness,
      "stroke-linecap": "round",
    });
  return [
    rows.map((y) => line("row", near, y, far, y, width)),
    columns.map((x) => line("column", x, near, x, far, width)),
    diagonals.map((rising) =>
      line("diagonal", near, rising ? far : near, far, rising ? near : far, Math.max(width, 2.5)),
    ),
  ];
}

/**
 * A stroke through each line, and a ring on each cell that two of them share.
 * @type {(lines: BoardLines, size: number, side: number, theme: Theme) => Content}
 */
export function strokes(lines, size, side, theme) {
  /** @type {(indexes: number[]) => number[]} */
  const middles = (indexes) => indexes.map((i) => (i + 0.5) * side);
  const rings = Array.from({ length: side > 14 ? size * size : 0 }, (_, i) => {
    const [row, column] = [Math.floor(i / size), i % size];
    const [cy, cx] = middles([row, column]);
    const ring = {
      cx,
      cy,
      r: 0.15 * side,
      fill: theme.surface,
      stroke: theme.text,
      "stroke-width": side / 24,
    };
    return kindsAt(lines, size, row, column).length > 1 && h("circle", ring);
  });
  /** @type {BoardLines} */
  const placed = [middles(lines[0]), middles(lines[1]), lines[2]];
  return [drawn(placed, side / 2, (size - 0.5) * side, Math.max(1.5, side / 7), theme), rings];
}
