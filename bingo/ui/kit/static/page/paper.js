// What a page prints in place of its picture: one sheet with a table, or many with cards.

import { classes, h } from "../core/dom.js";
import { card } from "../pictures/cards.js";
import { table } from "./text.js";

const TALLEST = 0.86; // A card's cells, over its width. Three then fit down a sheet of Letter.

/** @type {(deck: PaperCards, theme: Theme) => Markup} */
function sheets(deck, theme) {
  const { cards, strip, names, rows, columns, letters, ticks, caller, title } = deck;
  const wide = names.length > 0 && columns > 5;
  const room = (names.length ? 1.15 : TALLEST - (letters ? 0.2 : 0.1)) * (columns / rows);
  const tall = Math.min(strip > 1 ? 1.3 : 1, room, strip > 1 ? (2.2 * columns) / rows / strip : 1);
  const units = Array.from({ length: Math.ceil(cards.length / strip) }, (_, i) =>
    cards.slice(i * strip, (i + 1) * strip).map((each) => card(deck, each, tall, theme)),
  );
  const across = wide || columns > 10 ? 1 : 2;
  const lines = Array.from({ length: Math.ceil(units.length / across) }, (_, i) =>
    h(
      "div",
      { class: "across" },
      units.slice(i * across, (i + 1) * across).map((unit) => h("div", {}, unit)),
    ),
  );
  return h(
    "div",
    { class: "paper sheets", style: `--across:${across}` },
    lines,
    h(
      "section",
      { class: classes("ticks", names.length && "words") },
      h("h2", {}, h("bdi", {}, title), title && " · ", caller),
      h(
        "ul",
        {},
        ticks.map((text) => h("li", {}, h("bdi", {}, text))),
      ),
    ),
  );
}

/** @type {(given: Paper, theme: Theme) => Markup} */
export const paper = (given, theme) =>
  given.kind === "cards"
    ? sheets(given, theme)
    : h("div", { class: "paper", style: `--rows:${given.rows.length}` }, table(given));
