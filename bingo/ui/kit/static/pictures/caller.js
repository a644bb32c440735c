// What a class looks at: the code to scan, then each call beside the board of those so far.

import { classes, h } from "../core/dom.js";
import { state } from "../core/state.js";
import { fitted } from "../page/text.js";
import { gridProps, inRows } from "./grid.js";

/** @type {Drawer<CodePanel & {small?: boolean}>} */
export function code({ small }, { width, height, em }) {
  const { url, code: src, warning } = state.session.page?.invite ?? {};
  const side = Math.min(width, height - (warning && !small ? 3 * em : 0));
  const image = { src, alt: "A QR code that leads to the cards", width: side, height: side };
  return h(
    "div",
    { class: "invite" },
    src && h("a", { href: url, target: "_blank" }, h("img", image)),
    warning && h("p", { class: src ? "aside" : "note", role: src ? null : "alert" }, warning),
  );
}

/**
 * The most columns for which cells of this shape are as large as they can be.
 * @type {(count: number, width: number, height: number, tall: number) => number}
 */
function columnsFor(count, width, height, tall) {
  /** @type {(columns: number) => number} */
  const side = (columns) => Math.min(width / columns, height / Math.ceil(count / columns) / tall);
  const every = Array.from({ length: 60 }, (_, i) => i + 1);
  return every.reduce((a, b) => (side(b) > side(a) ? b : a));
}

/**
 * The places on the board, in order: a ball's number, a letter, or 0 for an empty one.
 * @type {(panel: ReadyCaller) => (number | string)[]}
 */
function places({ balls, total, clues, letters, call }) {
  if (clues.length) return Array.from({ length: total }, (_, i) => (i < call ? balls[i] : 0));
  if (!letters.length) return Array.from({ length: total }, (_, i) => i + 1);
  const length = Math.max(...letters.map(([, count]) => count));
  let ball = 0;
  return letters.flatMap(([letter, count]) => [
    letter,
    ...Array.from({ length }, (_, i) => (i < count ? ++ball : 0)),
  ]);
}

/** @type {Drawer<ReadyCaller>} */
export function caller(panel, size, theme) {
  const { balls, total, clues, letters, call, called: now } = panel;
  if (!call) return code({ kind: "code" }, size, theme);
  const [called, all] = [balls.slice(0, call), places(panel)];
  const [top, height] = [0.3 * size.height, 0.68 * size.height];
  const listed = clues.length > 0;
  const tens = total <= 100 && (height * 1.2 < size.width / 2 ? 15 : 10);
  const columns = letters.length
    ? all.length / letters.length
    : (!listed && tens) || columnsFor(total, size.width, height, listed ? 0.4 : 1);
  const [rows, wide] = [Math.ceil(all.length / columns), size.width / columns];
  const tall = Math.floor(20 * Math.min(1.2, height / rows / wide)) / 20;
  const cells = all.map((ball) => {
    if (typeof ball === "string") return h("b", { role: "rowheader" }, ball);
    if (!ball) return h("span", { class: "blank", role: "gridcell" });
    const [text, marked] = [clues[ball - 1] ?? String(ball), called.includes(ball)];
    const spot = {
      class: classes("spot", marked && "marked", ball === called.at(-1) && "lit"),
      style: `--size:${fitted(text, tall, theme.font, listed ? 0.2 : 0.6)}`,
      "aria-label": marked ? `${text}, called` : null,
    };
    return h("span", { ...spot, dir: "auto", role: "gridcell" }, text);
  });
  const font = size.width * fitted(now, (0.87 * top) / size.width, theme.font, 1);
  return [
    h("p", { class: "now", dir: "auto", style: `height:${top}px;font-size:${font}px` }, now),
    h(
      "div",
      { class: "card called", style: `--columns:${columns};--tall:${tall}` },
      h(
        "div",
        { class: "spots", ...gridProps("Called so far", false) },
        inRows("div", cells, columns),
      ),
    ),
  ];
}
