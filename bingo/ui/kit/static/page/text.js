// Sentences and tables. Text only ever becomes text nodes, so none of it can be markup.

import { classes, h } from "../core/dom.js";

const ruler = document.createElement("canvas").getContext("2d");
const letters = new Map();
const sizes = new Map();
const UNBROKEN = 14; // letters
const UNSPACED = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}]/u;

export const rich = (sentence) =>
  sentence.split("**").map((part, i) => (i % 2 ? h("b", {}, part) : part));

export const plain = (sentence) => sentence.replaceAll("**", "");

/** By its letters, each measured once, since a drag asks again at every step. */
export function widthOf(words, size, font, weight = 400) {
  const face = `${weight} 100px ${font}`;
  if (!letters.has(face)) letters.set(face, new Map());
  const known = letters.get(face);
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

/** The text, or as much of it as `fits` before an ellipsis. */
export function clipped(text, fits) {
  const letters = [...text];
  if (fits(text)) return text;
  while (letters.length && !fits(`${letters.join("")}…`)) letters.pop();
  return `${letters.join("").trimEnd()}…`;
}

export function measureAfresh() {
  letters.clear();
  sizes.clear();
}

/** Measured whole, since some scripts join their letters. */
const widthOfWord = (word, font) => widthOf([word], 1, font, 650);

/** The lines that a word may be broken over. Chinese and Japanese break anywhere. */
const piecesOf = (word) => Math.ceil(word.length / (UNSPACED.test(word) ? 4 : UNBROKEN)) || 1;

/** The lines that a text takes, at a size of 1, if a word is broken only where it has to be. */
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

/** The largest size at which a text fits a box that is 1 wide. A short word is never broken. */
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
  return sizes.get(key);
}

/** Words in a drawing, centred on a point unless `more` says otherwise. */
export const words = (text, x, y, size, fill, more) =>
  h(
    "text",
    { x, y, dy: "0.35em", "font-size": size, fill, "text-anchor": "middle", ...more },
    text,
  );

export function table({ caption, header, rows, yours }) {
  const cell = (text) => h("td", {}, text);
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
    {},
    h("caption", {}, caption),
    h("thead", {}, h("tr", {}, head)),
    h("tbody", {}, rows.map(row)),
  );
}

export const note = (sentence) => h("p", { class: "note", role: "alert" }, sentence);
