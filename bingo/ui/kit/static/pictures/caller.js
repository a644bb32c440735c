// What a class looks at: the code to scan, then each call beside the board of those so far.

import { classes, h } from "../core/dom.js";
import { state } from "../core/state.js";
import { fitted } from "../page/text.js";

export function code(_, { width, height, em }) {
  const { url, code: src, warning } = state.page.invite ?? {};
  const side = Math.min(width, height - (warning ? 3 * em : 0));
  const image = { src, alt: "A QR code that leads to the cards", width: side, height: side };
  return h(
    "div",
    { class: "invite" },
    src && h("a", { href: url, target: "_blank" }, h("img", image)),
    warning && h("p", { class: src ? "aside" : "note", role: src ? null : "alert" }, warning),
  );
}

/** The most columns for which cells of this shape are as large as they can be. */
function columnsFor(count, width, height, tall) {
  const side = (columns) => Math.min(width / columns, height / Math.ceil(count / columns) / tall);
  const every = Array.from({ length: 60 }, (_, i) => i + 1);
  return every.reduce((a, b) => (side(b) > side(a) ? b : a));
}

export function caller({ balls, total, clues, letters, call }, size, theme) {
  if (!call) return code(null, size);
  const called = balls.slice(0, call);
  const ball = called.at(-1);
  const letter = letters[Math.floor(((ball - 1) * letters.length) / total)] ?? "";
  const now = clues[ball - 1] ?? `${letter} ${ball}`.trim();
  const [top, height] = [0.3 * size.height, 0.68 * size.height];
  const listed = clues.length > 0;
  const shape = listed ? 0.4 : 1;
  const tens = total <= 100 && (height * 1.2 < size.width / 2 ? 15 : 10);
  const columns = letters
    ? total / letters.length + 1
    : (!listed && tens) || columnsFor(total, size.width, height, shape);
  const rows = Math.ceil((total + letters.length) / columns);
  const wide = size.width / columns;
  const tall = Math.floor(20 * Math.min(1.2, height / rows / wide)) / 20;
  const spot = (number) => {
    const text = clues[number - 1] ?? String(number);
    const looks = classes("spot", called.includes(number) && "marked", number === ball && "lit");
    return h(
      "span",
      {
        class: looks,
        dir: "auto",
        style: `--size:${fitted(text, tall, theme.font, listed ? 0.2 : 0.6)}`,
      },
      text,
    );
  };
  const every = Array.from({ length: total }, (_, i) => [
    letters && i % (columns - 1) === 0 && h("b", {}, letters[i / (columns - 1)]),
    listed ? (called[i] ? spot(called[i]) : h("span", { class: "blank" })) : spot(i + 1),
  ]);
  const font = size.width * fitted(now, top / size.width, theme.font, 1);
  return [
    h(
      "p",
      { class: "now", dir: "auto", role: "status", style: `height:${top}px;font-size:${font}px` },
      now,
    ),
    h(
      "div",
      { class: "card called", style: `--columns:${columns};--tall:${tall}` },
      h("div", { class: "spots" }, every),
    ),
  ];
}
