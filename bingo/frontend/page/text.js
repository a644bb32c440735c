// Sentences and tables. Text only ever becomes text nodes, so none of it can be markup.

import { classes, h } from "../core/dom.js";

const ruler = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);
/** @type {Map<string, Map<string, number>>} */
const letters = new Map();
/** @type {Map<string, number>} */
const sizes = new Map();
const UNBROKEN = 14; // letters
const UNSPACED = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}]/u;

/**
 * A sentence as markup, with its **bold** parts in bold.
 * @type {(sentence: string) => Content}
 */
export const rich = (sentence) =>
  sentence.split("**").map((part, i) => (i % 2 ? h("b", {}, part) : part));

/**
 * A sentence without its marks for bold.
 * @type {(sentence: string) => string}
 */
export const plain = (sentence) => sentence.replaceAll("**", "");

/**
 * A text's width. Each letter is measured once, since a drag asks again at every step.
 * @type {(words: Iterable<string>, size: number, font: string, weight?: number) => number}
 */
export function widthOf(words, size, font, weight = 400) {
  const face = `${weight} 100px ${font}`;
  const known = letters.get(face) ?? new Map();
  letters.set(face, known);
  let width = 0;
  for (const letter of words) {
    if (!known.has(letter)) {
      ruler.font = face;
      known.set(letter, ruler.measureText(letter).width / 100);
    }
    width += size * known.get(letter);
  }
  return width;
}

export const BOLD = { "font-weight": 650 };

/**
 * The largest size, up to `most`, at which each of some bold texts fits a width.
 * @type {(texts: string[], most: number, width: number, font: string) => number}
 */
export const sizeToFit = (texts, most, width, font) =>
  Math.min(most, ...texts.map((text) => width / widthOf(text, 1, font, 650)));

/**
 * The text, or as much of it as `fits` before an ellipsis.
 * @type {(text: string, fits: (text: string) => boolean) => string}
 */
export function clipped(text, fits) {
  const letters = [...text];
  if (fits(text)) return text;
  while (letters.length && !fits(`${letters.join("")}…`)) letters.pop();
  return `${letters.join("").trimEnd()}…`;
}

/** Forgets the measured widths of text, as is needed when a font arrives. */
export function measureAfresh() {
  letters.clear();
  sizes.clear();
}

/**
 * A word's width at a size of 1. It is measured whole, since some scripts join their letters.
 * @type {(word: string, font: string) => number}
 */
const widthOfWord = (word, font) => widthOf([word], 1, font, 650);

/**
 * The lines that a word may be broken over. Chinese and Japanese break anywhere.
 * @type {(word: string) => number}
 */
const piecesOf = (word) => Math.ceil(word.length / (UNSPACED.test(word) ? 4 : UNBROKEN)) || 1;

/**
 * The lines that a text takes, at a size of 1, if a word is broken only where it has to be.
 * @type {(text: string, width: number, font: string) => number}
 */
function linesOf(text, width, font) {
  let [lines, used] = [1, 0];
  for (const word of text.split(" ")) {
    const wide = widthOfWord(word, font);
    if (used && used + wide > width) [lines, used] = [lines + 1, 0];
    const broken = Math.floor(wide / Math.max(1, Math.floor(width)));
    if (wide > width) [lines, used] = [lines + broken, width];
    else used += wide + 0.3;
  }
  return lines;
}

/**
 * The largest size at which a text fits a box that is 1 wide. A short word is never broken.
 * @type {(text: string, tall: number, font: string, largest: number) => number}
 */
export function fitted(text, tall, font, largest) {
  const key = [text, tall, font, largest].join();
  if (!sizes.has(key)) {
    const pieces = text.split(" ").map((word) => widthOfWord(word, font) / piecesOf(word));
    const widest = Math.max(1.5, ...pieces);
    let size = Math.min(largest, 0.84 / widest);
    while (1.15 * size * linesOf(text, 0.86 / size, font) > 0.92 * tall && size > 0.01)
      size *= 0.93;
    sizes.set(key, size);
  }
  return sizes.get(key) ?? 0;
}

/**
 * Words in a drawing, centred on a point unless `more` says otherwise.
 * @type {(text: Content, x: number, y: number, size: number, fill: string, more?: Props) => Markup}
 */
export const words = (text, x, y, size, fill, more) =>
  h(
    "text",
    { x, y, dy: "0.35em", "font-size": size, fill, "text-anchor": "middle", ...more },
    text,
  );

/**
 * Draws a table.
 * @type {(table: TablePanel) => Markup}
 */
export function table({ caption, header, rows, yours, prose }) {
  /** @type {(text: string) => Markup} */
  const cell = (text) => h("td", {}, text);
  /** @type {(cells: string[], i: number) => Markup} */
  const row = ([first, ...rest], i) =>
    h(
      "tr",
      { class: classes("row", i === yours && "yours"), "aria-current": i === yours || null },
      h("th", { scope: "row" }, first),
      rest.map(cell),
    );
  const head = header.map((name) => h("th", { scope: "col" }, name));
  return h(
    "table",
    { class: prose ? "prose" : null },
    h("caption", {}, caption),
    h("thead", {}, h("tr", {}, head)),
    h("tbody", {}, rows.map(row)),
  );
}

/**
 * Draws a note, which a screen reader announces.
 * @type {(sentence: Content) => Markup}
 */
export const note = (sentence) => h("p", { class: "note", role: "alert" }, sentence);

/**
 * A label with a short form for a phone. A screen reader always has the long one.
 * @type {(label: string, short?: string) => Content}
 */
export const named = (label, short) =>
  short && short !== label
    ? [
        h("span", { class: "long" }, label),
        h("span", { class: "short", "aria-hidden": true }, short),
      ]
    : label;
