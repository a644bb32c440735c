// A board's lines, drawn so that each can be seen however large the board is.

import { h } from "../core/dom.js";

const [ROOMY, TIGHT] = [9, 2.4]; // Pixels from one line to the next.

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

/**
 * Where lines go. Those too close to tell apart are spread out, or thinned if too many.
 * @type {(indexes: number[], side: number, pitch: number, length: number) => number[]}
 */
function spread(indexes, side, pitch, length) {
  /** @type {number[]} */
  const places = [];
  const crowded = indexes.length * pitch > length + 1;
  for (const index of indexes) {
    const [place, earliest] = [(index + 0.5) * side, (places.at(-1) ?? -pitch / 2) + pitch];
    if (!crowded || place >= earliest) places.push(Math.max(place, earliest));
  }
  for (let i = places.length - 1, latest = length - pitch / 2; i >= 0; i--) {
    places[i] = Math.min(places[i], latest);
    latest = places[i] - pitch;
  }
  return places;
}

/** @type {(panel: BoardPanel, side: number, theme: Theme) => Content} */
export function manyLines({ rows: size, lines = [[], [], []], gaps }, side, theme) {
  const length = size * side;
  const ground = h("rect", {
    width: length,
    height: length,
    rx: 3,
    fill: gaps ? theme.solid : theme.cell,
  });
  if (gaps) {
    const hole = Math.max(side, 2.5);
    /** @type {(index: number) => number} */
    const corner = (index) => (index + 0.5) * side - hole / 2;
    const d = gaps.map(
      (i) => `M${corner(i % size)} ${corner(Math.floor(i / size))}h${hole}v${hole}h${-hole}z`,
    );
    return [ground, h("path", { d: d.join(""), fill: "#fff" })];
  }
  const most = Math.max(lines[0].length, lines[1].length);
  const pitch = Math.max(side, TIGHT, Math.min(ROOMY, length / 8 / most));
  const [rows, columns] = lines.slice(0, 2).map((some) => spread(some, side, pitch, length));
  return [
    ground,
    drawn([rows, columns, lines[2]], pitch / 2, length - pitch / 2, 0.5 * pitch, theme),
  ];
}
