// A player's marks, on every page of their book. The phone keeps them, and the address follows, so
// marking and turning pages need no connection.

import { edited, revisionOf, setting } from "./address.js";
import { dispatch } from "./connection.js";
import { hands } from "./memory.js";
import { onChange, state, update } from "./state.js";

const VERSION = 2;
/** @type {{key: string, pages: BookPage[]}} All the pages of the last book that was opened. */
let book = { key: "", pages: [] };

/**
 * The panel of a player's own cards, if the page on show has one.
 * @type {() => HandPanel | undefined}
 */
export const handOnShow = () =>
  state.session.page?.frame.scene.picture.find((panel) => panel.kind === "hand");

/**
 * The marks that this phone has for some cards. Format 1 had only one game's, after its number.
 * @type {(key: string) => KeptMarks | null}
 */
export function keptMarks(key) {
  const kept = hands.load(key);
  if (typeof kept !== "string") return kept?.version === VERSION ? kept : null;
  const [game, marks] = kept.split(" ");
  return { version: VERSION, revision: 1, game: Number(game), pages: { [game]: marks } };
}

/**
 * The marks in force: the phone's own, unless the address has later ones.
 * @type {(hand: HandPanel) => KeptMarks}
 */
function marksNow({ key, page }) {
  const [kept, query] = [keptMarks(key), state.session.page?.query ?? ""];
  if (kept?.revision && kept.revision >= revisionOf(query)) return kept;
  const pages = { ...kept?.pages, [page.game]: setting(query, "marks") };
  return { version: VERSION, revision: revisionOf(query), game: page.game, pages };
}

/**
 * A page of the book, if it has arrived. With no game given it is the one that is open.
 * @type {(hand: HandPanel, game?: number) => BookPage | undefined}
 */
export function pageOf(hand, game = openGame(hand)) {
  return [hand.page, ...(book.key === hand.key ? book.pages : [])].find((p) => p.game === game);
}

/**
 * The game whose page is open. The phone may remember one that this night does not have.
 * @type {(hand: HandPanel) => number}
 */
export const openGame = (hand) => Math.min(marksNow(hand).game, hand.games);

/**
 * The balls that are marked on each card of the open page.
 * @type {(hand: HandPanel) => number[][]}
 */
export function marked(hand) {
  const cards = (marksNow(hand).pages[openGame(hand)] ?? "").split("-");
  return hand.page.cards.map((_, i) => (cards[i]?.match(/\d+/g) ?? []).map(Number));
}

/** @type {(hand: HandPanel, changes: Partial<KeptMarks>) => void} */
function change(hand, changes) {
  const now = marksNow(hand);
  hands.save(hand.key, { ...now, ...changes, revision: now.revision + 1 });
  update();
}

/**
 * Replaces the marked balls of each card on the open page.
 * @type {(hand: HandPanel, cards: number[][]) => void}
 */
export function setMarks(hand, cards) {
  const marks = cards.map((balls) => balls.join(".")).join("-");
  change(hand, { pages: { ...marksNow(hand).pages, [openGame(hand)]: marks.replace(/-+$/, "") } });
}

/**
 * Marks a ball on one of a player's cards, or takes its mark off.
 * @type {(hand: HandPanel, card: number, ball: number) => void}
 */
export function toggleMark(hand, card, ball) {
  const cards = marked(hand);
  const others = cards[card].filter((each) => each !== ball);
  cards[card] = others.length < cards[card].length ? others : [...others, ball];
  setMarks(hand, cards);
}

/**
 * Opens another game's page of a player's book.
 * @type {(hand: HandPanel, game: number) => void}
 */
export const turnTo = (hand, game) => change(hand, { game });

/** Takes in the book's pages when they arrive, and keeps the phone and the address in step. */
function keepInStep() {
  const [hand, { address, page, details, opening }] = [handOnShow(), state.session];
  if (!hand || opening) return;
  if (details?.book.length && details.query === page?.query) {
    book = { key: hand.key, pages: details.book };
  }
  const [now, game] = [marksNow(hand), openGame(hand)];
  if (JSON.stringify(now) !== JSON.stringify(keptMarks(hand.key))) hands.save(hand.key, now);
  if (now.revision === revisionOf(address.query)) return;
  const changes = { round: game > 1 ? game : "", marks: now.pages[game] ?? "", rev: now.revision };
  dispatch({ kind: "edit", query: edited(address.query, changes), asks: false });
}

/** Starts keeping a phone's marks in step with its address. */
export const startMarking = () => onChange(keepInStep);
