// Cards to play with, in HTML so that words of any script wrap. Their sizes follow their width.

import { act, marksOn } from "../core/acts.js";
import { classes, h } from "../core/dom.js";
import { fitted } from "../page/text.js";

const [NARROWEST, EASY_TO_TAP] = [30, 38]; // pixels
const FLATTEST = 0.65;
const TRIM = 1.5; // The ems that a card's title and border take.

/** `tall` is a cell's height over its width. */
export function card(deck, each, tall, theme) {
  const { columns, heading, names, free, title, foot } = deck;
  const [marks, lit] = [marksOn(each), new Set(each.lit)];
  const cell = (ball, i) => {
    if (!ball) return h("span", { class: "blank" }, free.includes(i) && "★");
    const text = names[ball - 1] ?? String(ball);
    const looks = {
      class: classes("spot", marks.has(i) && "marked", lit.has(i) && "lit"),
      style: `--size:${fitted(text, tall, theme.font, names.length ? 0.27 : 0.6)}`,
      dir: "auto",
    };
    const tapped = { "aria-pressed": marks.has(i), onclick: () => act(each.taps, i) };
    return h(each.taps ? "button" : "span", each.taps ? { ...looks, ...tapped } : looks, text);
  };
  const name = `Card ${each.number}`;
  return h(
    "div",
    {
      class: "card",
      style: `--columns:${columns};--tall:${tall}`,
      role: "group",
      "aria-label": name,
    },
    h("p", {}, h("b", {}, name), h("bdi", {}, title), h("small", {}, foot)),
    h(
      "div",
      { class: "spots" },
      heading.map((letter) => h("b", { "aria-hidden": true }, letter)),
      each.numbers.map(cell),
    ),
  );
}

/** As large as they can be with all in view, unless that is too small to tap. */
export function cards(deck, { width, height, em }, theme) {
  const rows = deck.rows + (deck.heading.length ? 0.6 : 0);
  const layout = (across) => {
    const wide = (width - 0.6 * em * (across - 1)) / across / deck.columns;
    const high = (height / Math.ceil(deck.cards.length / across) - TRIM * em) / rows;
    const least = deck.cards[0].taps ? EASY_TO_TAP * (deck.names.length ? 2 : 1) : 0;
    const side = Math.min(wide, Math.max(high / FLATTEST, least), 7 * em);
    const most = deck.names.length ? 1.3 : 1;
    return {
      across,
      side,
      tall: Math.min(most, Math.max(FLATTEST, high / side)),
      fits: Math.min(wide, high),
    };
  };
  const options = [1, 2, 3, 4].slice(0, deck.cards.length).map(layout);
  const roomy = options.filter(({ side }, i) => i === 0 || side >= NARROWEST);
  const { across, side, tall } = roomy.reduce((a, b) => (b.fits > a.fits ? b : a));
  const style = `grid-template-columns:repeat(${across},${side * deck.columns}px)`;
  return h(
    "div",
    { class: "hand", style },
    deck.cards.map((each) => card(deck, each, Math.floor(20 * tall) / 20, theme)),
  );
}

export const numbers = ({ count, taps }) =>
  Array.from({ length: count }, (_, i) =>
    h("button", { class: "button", onclick: () => act(taps, i + 1) }, String(i + 1)),
  );
