// Piles of balls: the calls under each letter, or whole orders sorted by how they end.

import { h } from "../core/dom.js";
import { BOLD, sizeToFit, words } from "../page/text.js";
import { ink } from "../page/theme.js";

const MOST_ABREAST = 12;
const SMALLEST_NUMBERED = 10; // pixels
const APART = 0.6; // Of a ball, between two orders side by side.

/**
 * Draws piles of balls, as they stand at a call.
 * @type {Drawer<PilesPanel>}
 */
export function piles(panel, { width, height, em }, theme) {
  const { piles: all, most, tubes, levels = [], caption = [], strong } = panel;
  const { call = Number.POSITIVE_INFINITY } = panel;
  const long = Math.max(1, ...all.map(({ items }) => items[0]?.[1].length ?? 1));
  const [high, low] = [caption.length ? caption : levels[0]?.words, levels[1]?.words];
  const small = sizeToFit([...(high ?? []), ...(low ?? [])], 0.95 * em, width, theme.font);
  const names = all.flatMap(({ name, top }) => [name, top]);
  const large = sizeToFit(names, 1.15 * em, (0.94 * width) / all.length, theme.font);
  const topped = all.some(({ top }) => top) || !tubes ? 1.5 * large : 0;
  const above = 1.25 * small * (high?.length ?? 0) + 0.3 * em + topped;
  const below = 1.7 * large + 1.25 * small * (low?.length ?? 0);

  /** @type {(abreast: number) => number} The width of a pile, in balls. */
  const across = (abreast) => abreast * long + (long > 1 ? APART * (abreast - 1) : 0);
  const margin = tubes ? 0.3 : 1.4;
  /** @type {(abreast: number) => number} */
  const ballFor = (abreast) =>
    Math.min(
      width / all.length / (across(abreast) + margin),
      (height - above - below) / Math.ceil(most / abreast),
      3.4 * em,
    );
  const options = Array.from({ length: levels.length ? 1 : MOST_ABREAST }, (_, i) => i + 1);
  const abreast = options.reduce((a, b) => (ballFor(b) > 1.25 * ballFor(a) ? b : a));
  const ball = Math.max(1, ballFor(abreast));
  const [wide, tall] = [across(abreast) * ball, Math.ceil(most / abreast) * ball];
  const pitch = tubes ? wide + margin * ball : width / all.length;
  const left = (width - pitch * all.length) / 2;
  const floor = tubes ? (height + above + tall - below) / 2 : height - below;

  /** @type {(item: PilesPanel["piles"][0]["items"][0], place: number, start: number) => Markup} */
  function item([time, balls], place, start) {
    const x = start + (place % abreast) * (across(2) - long) * ball;
    const cy = floor - (Math.floor(place / abreast) + 0.5) * ball;
    const fresh = panel.fresh && time === call;
    const drawn = balls.map((number, i) => {
      const [cx, matters] = [x + (i + 0.5) * ball, !strong || strong.includes(number)];
      const fill = matters ? (fresh ? theme.observed : theme.main) : theme.line;
      const size = ball * (long > 1 ? 0.58 : number > 99 ? 0.38 : 0.48);
      return [
        h("circle", { cx, cy, r: 0.45 * ball, fill }),
        ball >= SMALLEST_NUMBERED &&
          words(String(number), cx, cy, size, matters ? "#fff" : theme.muted, BOLD),
      ];
    });
    return h("g", { key: String(time), class: fresh ? "lands" : null }, drawn);
  }

  const drawn = all.map(({ name, top, items }, i) => {
    const [middle, landed] = [left + (i + 0.5) * pitch, items.filter(([time]) => time <= call)];
    const summit = floor - Math.ceil(landed.length / abreast) * ball;
    const tube = { x: middle - wide / 2 - 0.06 * ball, width: wide + 0.12 * ball, rx: ball / 2 };
    return h(
      "g",
      {},
      tubes && h("rect", { ...tube, y: floor - tall, height: tall, fill: theme.cell }),
      h(
        "g",
        {},
        landed.map((each, place) => item(each, place, middle - wide / 2)),
      ),
      words(top, middle, summit - 0.8 * large, large, theme.accent, BOLD),
      words(name, middle, floor + large, large, tubes ? theme.accent : theme.text, BOLD),
    );
  });
  const dashed = levels.map(({ heights, kind }) => {
    const d = heights
      .map((n, i) => `${i ? "V" : `M${left} `}${floor - n * ball}h${pitch}`)
      .join("");
    const line = { fill: "none", "stroke-width": 0.12 * em, "stroke-dasharray": "6 4" };
    return h("path", { d, stroke: theme[kind], ...line });
  });
  /** @type {(texts: string[] | undefined, y: number, colour: string) => Content} */
  const lines = (texts, y, colour) =>
    texts?.map((text, i) =>
      words(text, width / 2, y + 1.25 * small * (i + 0.5), small, colour, i ? {} : BOLD),
    );
  const [upper, lower] = levels.map(({ kind }) => ink(theme[kind], theme));
  return h(
    "svg",
    { width, height, role: "img", "aria-label": [panel.label, ...caption].join(". ") },
    lines(high, floor - tall - above, upper ?? theme.text),
    !tubes && h("path", { d: `M0 ${floor + 0.2 * em}H${width}`, stroke: theme.context }),
    drawn,
    dashed,
    lines(low, floor + 1.7 * large, lower),
  );
}
