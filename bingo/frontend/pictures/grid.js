// What makes cells a grid for the keyboard and for a screen reader, in HTML or in SVG.

import { h } from "../core/dom.js";
import { focusable } from "../page/focus.js";

/** @type {Record<string, [down: number, across: number]>} */
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

/**
 * Moves the focus to the next button in an arrow's direction, past blanks and round the edges.
 * @type {Handler<KeyboardEvent, Element>}
 */
function onkeydown(event) {
  const [down, across] = ARROWS[event.key] ?? [];
  if (down === undefined) return;
  event.preventDefault();
  const rows = [...event.currentTarget.querySelectorAll("[role=row]:has([role=gridcell])")];
  let row = rows.findIndex((each) => each.contains(event.target));
  let column = [...rows[row].children].findIndex((each) => each.contains(event.target));
  const columns = rows[row].children.length;
  for (;;) {
    [row, column] = [
      (row + down + rows.length) % rows.length,
      (column + across + columns) % columns,
    ];
    const button = rows[row].children[column]?.querySelector("[aria-pressed]");
    if (button) return focusable(button)?.focus();
  }
}

/**
 * The props of the element that holds the rows.
 * @type {(label: string, tappable: boolean) => Props}
 */
export const gridProps = (label, tappable) => ({
  role: "grid",
  "aria-label": label,
  ...(tappable ? { onkeydown } : { "aria-readonly": true }),
});

/**
 * Cells in rows of `columns`.
 * @type {(tag: string, cells: Markup[], columns: number) => Markup[]}
 */
export const inRows = (tag, cells, columns) =>
  Array.from({ length: Math.ceil(cells.length / columns) }, (_, row) =>
    h(tag, { role: "row" }, cells.slice(row * columns, (row + 1) * columns)),
  );
