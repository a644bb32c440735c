// Sentences and tables. Text only ever becomes text nodes, so none of it can be markup.

import { classes, h } from "./dom.js";

const ruler = document.createElement("canvas").getContext("2d");
const letters = new Map();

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

export const measureAfresh = () => letters.clear();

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
