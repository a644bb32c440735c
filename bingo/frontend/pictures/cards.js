// Cards to play with, in HTML so that words of any script wrap. Their sizes follow their width.

import { act } from "../core/acts.js";
import { classes, h } from "../core/dom.js";
import { keptMarks, marked, pageOf, toggleMark } from "../core/marks.js";
import { fitted } from "../page/text.js";
import { gridProps, inRows } from "./grid.js";

const [NARROWEST, EASY_TO_TAP] = [30, 38]; // pixels
const FLATTEST = 0.65;
const SHOUT = 2.3; // The ems kept free for the words that tell of a win.
const TRIM = 1.5; // The ems that a card's title and border take.

/**
 * Cards to draw. A player's own have `goals`, and `tap` marks a ball on one of them.
 * @typedef {CardDesign & Pick<CardsPanel, "cards" | "colour"> & {goals?: WayToWin[], tap?: (card: number, ball: number) => void}} Deck
 */

/**
 * The goals that a card's marks meet, each with the cells that meet it.
 * @type {(deck: Deck, each: DealtCard) => {shout: string, lit: number[]}[]}
 */
function winning({ goals = [] }, each) {
  const marks = new Set(each.marked);
  const places = each.numbers.flatMap((ball, place) => (ball ? [place] : []));
  return goals.flatMap(({ shout, count, shapes }) => {
    const whole = shapes
      .map((shape) => shape.map((n) => places[n]))
      .filter((shape) => shape.every((place) => marks.has(place)));
    return whole.length < count ? [] : [{ shout, lit: whole.flat() }];
  });
}

/**
 * One card, which reads as a grid. `tall` is a cell's height over its width.
 * @type {(deck: Deck, each: DealtCard, tall: number, theme: Theme) => Markup}
 */
function card(deck, each, tall, theme) {
  const { columns, letters, names, free, title, foot, centre, look, colour } = deck;
  const [{ tap }, { numbers, book }] = [deck, each];
  const [marks, lit, first] = [
    new Set(each.marked),
    new Set(each.lit ?? winning(deck, each).at(-1)?.lit),
    numbers.findIndex(Boolean),
  ];
  const cells = numbers.map((ball, i) => {
    if (!ball) {
      const blank = { role: "gridcell", "aria-label": free.includes(i) ? "free" : "blank" };
      if (!free.includes(i)) return h("span", { class: "blank", ...blank });
      const style = `--size:${fitted(centre || "★", tall, theme.font, centre ? 0.27 : 0.4)}`;
      return h("span", { class: "blank free", style, dir: "auto", ...blank }, centre || "★");
    }
    const text = names[ball - 1] ?? String(ball);
    const spot = {
      class: classes(
        "spot",
        marks.has(i) && "marked",
        lit.has(i) && "lit",
        each.lacking?.includes(i) && "lacking",
      ),
      style: `--size:${fitted(text, tall, theme.font, names.length ? 0.27 : 0.6)}`,
      dir: "auto",
    };
    const name = marks.has(i) ? `${text}, marked` : null;
    if (!tap) return h("span", { ...spot, role: "gridcell", "aria-label": name }, text);
    const button = { ...spot, "aria-pressed": marks.has(i), tabindex: i === first ? 0 : -1 };
    const onclick = () => tap(deck.cards.indexOf(each), ball);
    const tapped = h("button", { ...button, "data-offline": true, onclick }, text);
    return h("span", { class: "cell", role: "gridcell" }, tapped);
  });
  const heading = [...letters].map((letter) => h("b", { role: "columnheader" }, letter));
  const name = `Card ${each.number}`;
  const style = `--columns:${columns};--tall:${tall};${colour && `--page:${colour}`}`;
  return h(
    "div",
    { class: `card look-${look}`, style, role: "group", "aria-label": name },
    h(
      "p",
      {},
      h("b", {}, book || name),
      book && h("small", {}, name),
      h("bdi", {}, title),
      h("small", {}, foot),
    ),
    h(
      "div",
      { class: "spots", ...gridProps(name, Boolean(tap)) },
      inRows("div", [...heading, ...cells], columns),
    ),
  );
}

/**
 * Cards as large as they can be with all in view, unless that is too small to tap.
 * @type {Drawer<Deck>}
 */
function laidOut(deck, { width, height: whole, em }, theme) {
  const height = whole - (deck.goals ? SHOUT * em : 0);
  const rows = deck.rows + (deck.letters ? 0.6 : 0);
  /** @type {(across: number) => {across: number, side: number, tall: number, fits: number}} */
  const layout = (across) => {
    const wide = (width - 0.6 * em * (across - 1)) / across / deck.columns;
    const high = (height / Math.ceil(deck.cards.length / across) - TRIM * em) / rows;
    const least = deck.tap ? EASY_TO_TAP * (deck.names.length ? 2 : 1) : 0;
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
  const shouts = deck.cards.flatMap((each) => winning(deck, each).map(({ shout }) => shout));
  const best = deck.goals?.findLast(({ shout }) => shouts.includes(shout));
  return [
    deck.goals && h("p", { class: "shout", role: "status" }, best?.shout),
    h(
      "div",
      { class: "hand", style },
      deck.cards.map((each) => card(deck, each, Math.floor(20 * tall) / 20, theme)),
    ),
  ];
}

/**
 * Draws the cards of a claim.
 * @type {Drawer<CardsPanel>}
 */
export const cards = (panel, size, theme) => laidOut({ ...panel.design, ...panel }, size, theme);

/**
 * A player's own cards, at the page that is open.
 * @type {Drawer<HandPanel>}
 */
export function hand(panel, size, theme) {
  const [page, marks] = [pageOf(panel), marked(panel)];
  if (!page) return h("p", { class: "aside" }, "One moment…");
  const held = page.cards.map((each, i) => {
    const places = each.numbers.flatMap((ball, place) => (marks[i].includes(ball) ? [place] : []));
    return { ...each, marked: places };
  });
  const tap = toggleMark.bind(null, panel);
  return laidOut({ ...panel.design, ...page, cards: held, tap }, size, theme);
}

/**
 * Draws a button for each player's number. Those with kept marks stand out.
 * @type {Drawer<NumbersPanel>}
 */
export const numbers = ({ keys, taps }) =>
  keys.map((key, i) => {
    const props = { class: classes("button", keptMarks(key) && "primary") };
    return h("button", { ...props, onclick: () => act(taps, i + 1) }, String(i + 1));
  });
