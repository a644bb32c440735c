// A chance as a block of dots, some of them coloured, under words in the same colour.

import { h } from "../core/dom.js";
import { widthOf, words } from "../page/text.js";
import { ink } from "../page/theme.js";

const ROWS = { 100: [4, 5, 10], 1000: [10, 20, 25] };

/**
 * Draws chances as coloured dots.
 * @type {Drawer<DotsPanel>}
 */
export function dots({ total, counts, names, caption, label, bare }, { width, height, em }, theme) {
  const strengths = [1, 0.45]; // A shared win is a paler one.
  const wide = widthOf([caption, ...names].join("  "), 1, theme.font, 650);
  const size = Math.min(1.05 * em, width / wide);
  const above = bare ? 0 : 1.6 * size;
  /** @type {(rows: number) => number} */
  const pitchOf = (rows) => Math.min((width * rows) / total, (height - above) / rows, 2.6 * em);
  const rows = ROWS[total].reduce((a, b) => (pitchOf(b) > pitchOf(a) ? b : a));
  const [pitch, columns] = [pitchOf(rows), total / rows];
  const left = bare ? (width - pitch * columns) / 2 : 0;
  const top = above + (height - above - pitch * rows) / 2;
  /** @type {(i: number) => string} */
  const at = (i) =>
    `${left + ((i % columns) + 0.5) * pitch} ${top + (Math.floor(i / columns) + 0.5) * pitch}`;
  let next = 0;
  /** @type {(count: number, stroke: string, scale: number, opacity?: number) => Markup} */
  const run = (count, stroke, scale, opacity) => {
    const d = Array.from({ length: count }, () => `M${at(next++)}h0`).join("");
    return h("path", {
      d,
      stroke,
      opacity,
      "stroke-width": scale * pitch,
      "stroke-linecap": "round",
    });
  };
  const coloured = counts.map((count, i) => run(count, theme.yours, 0.8, strengths[i]));
  const named = names.map((name, i) =>
    h("tspan", { dx: "0.5em", fill: ink(theme.yours, theme), "font-weight": i ? 400 : 700 }, name),
  );
  const start = { "text-anchor": "start" };
  return h(
    "svg",
    { width, height, ...(bare ? { "aria-hidden": true } : { role: "img", "aria-label": label }) },
    !bare && words([caption, named], 0, top - 0.8 * size, size, theme.muted, start),
    coloured,
    run(total - next, theme.line, 0.55),
  );
}
