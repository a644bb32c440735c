// The buttons under a player's cards, which work with no connection.

import { h } from "../core/dom.js";
import { handOnShow, marked, openGame, pageOf, setMarks, turnTo } from "../core/marks.js";
import { named } from "../page/text.js";

/**
 * Draws the buttons that clear a player's marks and turn their pages.
 * @type {() => Content}
 */
export function book() {
  const hand = handOnShow();
  if (!hand) return null;
  /** @type {(label: string, short: string, works: unknown, use: () => void) => Markup} */
  const button = (label, short, works, use) => {
    const props = { class: "button", key: label, "data-offline": true };
    const onclick = () => works && use();
    return h("button", { ...props, "aria-disabled": !works || null, onclick }, named(label, short));
  };
  /** @type {(label: string, short: string, game: number) => Markup} */
  const turn = (label, short, game) =>
    button(label, short, pageOf(hand, game), () => turnTo(hand, game));
  const [game, any] = [openGame(hand), marked(hand).flat().length];
  return [
    button("Clear marks", "Clear", any, () => setMarks(hand, [])),
    hand.games > 1 && [turn("Game before", "‹", game - 1), turn("Next game", "Next ›", game + 1)],
  ];
}
