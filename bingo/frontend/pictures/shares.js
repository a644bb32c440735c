// Bars that are divided by how many cards share a prize. Each part says as much as fits in it.

import { h } from "../core/dom.js";
import { widthOf, words } from "../page/text.js";

export const ROW_HEIGHT = 1.75; // em

/**
 * Draws the bars that are divided by the number of winners.
 * @type {Drawer<ReadyShares>}
 */
export function shares({ rows, stale }, { width, height, em }, theme) {
  const size = 0.85 * em;
  /** @type {(text: string) => number} */
  const measure = (text) => widthOf(text, size, theme.font, 650);
  const left = Math.min(
    0.42 * width,
    Math.max(0, ...rows.map(({ name }) => measure(name))) + em / 2,
  );
  /** @type {(bar: SharesRow, row: number) => Content} */
  const bar = ({ name, parts }, row) => {
    const [y, tall] = [row * ROW_HEIGHT * em, (ROW_HEIGHT - 0.25) * em];
    let next = left;
    /** @type {(part: SharesRow["parts"][number], i: number) => Content} */
    const part = ({ share, texts, covered }, i) => {
      const [x, wide] = [next, share * (width - left)];
      next += wide;
      const text = texts.find((each) => measure(each) < wide - 4);
      const fill = covered ? (i ? theme.tint : theme.solid) : theme.cell;
      const colour = fill === theme.solid ? "#fff" : theme.text;
      return [
        h("rect", { x, y, width: Math.max(0, wide - 2), height: tall, rx: 4, fill }),
        text && words(text, x + wide / 2 - 1, y + tall / 2, size, colour, { "font-weight": 650 }),
      ];
    };
    const fitted = size * Math.min(1, (left - em / 2) / measure(name));
    return [
      words(name, 0, y + tall / 2, fitted, theme.muted, { "text-anchor": "start" }),
      parts.map(part),
    ];
  };
  const said = rows.map(({ name, parts }) => `${name}: ${parts.map(({ texts }) => texts[0])}`);
  const label = { role: "img", "aria-label": `Cards that share the prize. ${said.join(". ")}` };
  return h("svg", { width, height, opacity: stale ? 0.25 : 1, ...label }, rows.map(bar));
}
