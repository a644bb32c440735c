// A wall of cards that fill as the balls are called, until the first of them lights up.

import { h } from "../core/dom.js";
import { BOLD, sizeToFit, words } from "../page/text.js";

const APART = 1.3; // Of a cell, between two cards.
const SMALLEST_NUMBERED = 15; // pixels

/**
 * Draws many small cards, as they stand at a call.
 * @type {Drawer<WallPanel & {small?: boolean}>}
 */
export function wall(panel, { width, height, em }, theme) {
  const { rows, columns, cards, balls, free, label, call = balls.length } = panel;
  const called = new Set(balls.slice(0, call));
  const wins = new Map(call < balls.length ? [] : panel.wins);
  const size = panel.small ? 0 : sizeToFit([label], 0.95 * em, width, theme.font);
  /** @type {(abreast: number) => number} */
  const sideFor = (abreast) =>
    Math.min(
      width / abreast / (columns + APART),
      (height - 1.5 * size) / Math.ceil(cards.length / abreast) / (rows + APART),
      3.6 * em,
    );
  const abreast = cards.map((_, i) => i + 1).reduce((a, b) => (sideFor(b) > sideFor(a) ? b : a));
  const side = sideFor(abreast);
  const [wide, tall] = [(columns + APART) * side, (rows + APART) * side];
  const left = (width - abreast * wide + APART * side) / 2;
  const top = (height + 1.5 * size - Math.ceil(cards.length / abreast) * tall + APART * side) / 2;

  const paths = { blank: "", cell: "", solid: "", observed: "" };
  /** @type {Content[][]} */
  const [rings, numbers] = [[], []];
  const inner = (0.68 * side).toFixed(1);
  cards.forEach((card, place) => {
    const [x, y] = [left + (place % abreast) * wide, top + Math.floor(place / abreast) * tall];
    card.forEach((number, i) => {
      const blank = !number && !free.includes(i);
      const [cx, cy] = [
        x + ((i % columns) + 0.5) * side,
        y + (Math.floor(i / columns) + 0.5) * side,
      ];
      const marked = !number || called.has(number);
      const tone = wins.get(place)?.includes(i) ? "observed" : marked ? "solid" : "cell";
      const corner = [cx, cy].map((at) => (at - 0.34 * side).toFixed(1)).join(" ");
      paths[blank ? "blank" : tone] += `M${corner}h${inner}v${inner}h-${inner}z`;
      if (blank || side < SMALLEST_NUMBERED) return;
      const colour = marked ? "#fff" : theme.text;
      numbers.push(words(String(number || "★"), cx, cy, 0.42 * side, colour, BOLD));
    });
    if (!wins.has(place) || cards.length === 1) return;
    const out = 0.32 * side;
    const ring = { x: x - out, y: y - out, width: columns * side + 2 * out, rx: 2 * out };
    const stroke = {
      stroke: theme.observed,
      "stroke-width": Math.max(2, 0.2 * side),
      fill: "none",
    };
    rings.push(h("rect", { ...ring, height: rows * side + 2 * out, ...stroke, class: "lights" }));
  });
  const rounded = { "stroke-width": 0.22 * side, "stroke-linejoin": "round" };
  const squares = /** @type {const} */ (["cell", "solid", "observed"]).map((tone) => {
    const faded = tone === "solid" && wins.size > 0 && side < SMALLEST_NUMBERED;
    const colour = { fill: theme[tone], stroke: theme[tone], opacity: faded ? 0.65 : 1 };
    return h("path", { d: paths[tone], ...colour, ...rounded });
  });
  return h(
    "svg",
    { width, height, role: "img", "aria-label": label },
    size > 0 &&
      words(label, width / 2, top - (APART * side) / 2 - 0.75 * size, size, theme.text, BOLD),
    h("path", { d: paths.blank, fill: theme.cell, stroke: theme.cell, opacity: 0.45, ...rounded }),
    squares,
    rings,
    numbers,
  );
}
