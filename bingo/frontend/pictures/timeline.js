// A night, game under game. Rows too thin for their words keep only some of them.

import { h } from "../core/dom.js";
import { clipped, widthOf, words } from "../page/text.js";
import { ink } from "../page/theme.js";

const START = { "text-anchor": "start" };
const LEADING = 1.15;

/**
 * A name's lines, broken after its commas. The last of `most` lines takes all that is left.
 * @type {(name: string, most: number, fits: (text: string) => boolean) => string[]}
 */
function wrapped(name, most, fits) {
  const [first, ...rest] = name.replaceAll(", ", ",\n").split("\n");
  const lines = [first];
  for (const part of rest) {
    const joined = `${lines.at(-1)} ${part}`;
    if (lines.length >= most || fits(joined)) lines[lines.length - 1] = joined;
    else lines.push(part);
  }
  return lines;
}

/**
 * Draws a night's games along the clock.
 * @type {Drawer<TimelinePanel>}
 */
export function timeline({ rows, ticks, end, late, label, bare }, { width, height, em }, theme) {
  const size = (width < 30 * em ? 0.8 : 0.95) * em;
  /** @type {(text: string) => number} */
  const measure = (text) => widthOf(text, size, theme.font, 650);
  const [top, bottom] = bare ? [0, height] : [1.4 * size, height - 1.6 * size];
  const pitch = Math.min((bottom - top) / rows.length, 7 * em);
  const named = measure("00:00") + 0.6 * size;
  /** @type {(text: string) => boolean} */
  const fits = (text) => measure(text) < Math.min(16 * size, 0.5 * width - named - size / 3);
  /** @type {(name: string) => string[]} */
  const linesOf = (name) => wrapped(name, Math.floor(pitch / LEADING / size), fits);
  const longest = Math.max(...rows.flatMap(({ name }) => linesOf(name)).map(measure));
  const left = bare ? 0 : Math.min(named + longest + size, 0.5 * width);
  /** @type {(share: number) => number} */
  const along = (share) => left + share * (width - left - (bare ? 0 : size));
  const every = Math.ceil((1.05 * size) / pitch);
  /** @type {(row: TimelinePanel["rows"][number], i: number) => Content} */
  const row = ({ time, name, game, ends }, i) => {
    const [y, tall] = [top + (i + 0.5) * pitch, Math.min(0.72 * pitch, 2.6 * em)];
    /** @type {(to: number, k: number) => Markup} */
    const stage = (to, k) =>
      h("rect", {
        x: along(ends[k]),
        y: y - tall / 2,
        width: Math.max(1.5, along(to) - along(ends[k]) - 1.5),
        height: tall,
        rx: Math.min(4, tall / 4),
        fill: game ? theme.main : theme.cell,
        "fill-opacity": 0.3 + (0.7 * (k + 1)) / (ends.length - 1),
      });
    const [colour, weight] = game ? [theme.text, 650] : [theme.muted, 400];
    /** @type {(line: string, k: number, lines: string[]) => Markup} */
    const title = (line, k, { length }) => {
      const shown = clipped(line, (text) => measure(text) < left - named - size / 3);
      const at = y + (k - (length - 1) / 2) * LEADING * size;
      return words(shown, named, at, size, colour, { ...START, "font-weight": weight });
    };
    const said = [words(time, 0, y, size, theme.muted, START), linesOf(name).map(title)];
    return [!bare && i % every === 0 && said, ends.slice(1).map(stage)];
  };
  if (bare) return h("svg", { width, height, "aria-hidden": true }, rows.map(row));
  const floor = top + pitch * rows.length;
  /** @type {(x: number, y1: number, stroke: string, more?: Props) => Markup} */
  const upright = (x, y1, stroke, more) =>
    h("line", { x1: x, x2: x, y1, y2: floor, stroke, ...more });
  const room = ticks.length > 1 ? along(ticks[1][0]) - along(ticks[0][0]) : width;
  const spaced = Math.ceil(Math.max(0, ...ticks.map(([, text]) => measure(text))) / room);
  /** @type {(tick: [number, string], i: number) => Content} */
  const tick = ([share, text], i) => [
    upright(along(share), top, theme.line),
    i % spaced === 0 && words(text, along(share), floor + size, 0.85 * size, theme.muted),
  ];
  const [x, strong] = [along(end[0]), { "text-anchor": "end", "font-weight": 650 }];
  const band = { x, y: 0, width: Math.max(0, along(late) - x), height: floor };
  return h(
    "svg",
    { width, height, role: "img", "aria-label": label },
    ticks.map(tick),
    h("rect", { ...band, fill: theme.yours, "fill-opacity": 0.15 }),
    rows.map(row),
    upright(x, 0, theme.yours, { "stroke-width": 2 }),
    words(end[1], x - size / 2, 0.6 * size, size, ink(theme.yours, theme), strong),
  );
}
