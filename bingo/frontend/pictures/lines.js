// The lines of a board that is small enough to show its cells.

import { h } from "../core/dom.js";

/**
 * The kind of line that colours a cell. A diagonal goes before a row, and a row before a column.
 * @type {(lines: BoardLines, size: number, row: number, column: number) => LineKind | undefined}
 */
export function lineKind([rows, columns, diagonals], size, row, column) {
  if (diagonals.some((rising) => column === (rising ? size - 1 - row : row))) return "diagonal";
  if (rows.includes(row)) return "row";
  return columns.includes(column) ? "column" : undefined;
}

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
 * A stroke through each line.
 * @type {(lines: BoardLines, size: number, side: number, theme: Theme) => Content}
 */
export function strokes(lines, size, side, theme) {
  /** @type {(indexes: number[]) => number[]} */
  const middles = (indexes) => indexes.map((i) => (i + 0.5) * side);
  /** @type {BoardLines} */
  const placed = [middles(lines[0]), middles(lines[1]), lines[2]];
  return drawn(placed, side / 2, (size - 0.5) * side, Math.max(1.5, side / 7), theme);
}
