// The QR code that leads players to their cards, and the link that it holds.

import { h } from "../core/dom.js";
import { state } from "../core/state.js";
import { copyable } from "../page/copy.js";

/** @type {Props["onclick"]} */
const fillTheScreen = ({ currentTarget }) =>
  currentTarget.closest(".invite")?.querySelector("img")?.requestFullscreen();

/**
 * Draws the QR code of the page's invitation, with its link.
 * @type {Drawer<CodePanel>}
 */
export function code({ with_link }, { width, height, em }) {
  const { url, code: src, warning } = state.session.page?.invite ?? {};
  const beside = width > 1.5 * height;
  const below = beside ? 0 : (warning ? 3 : 0) + (with_link || !src ? 7 : 3.6);
  const side = Math.max(0, Math.min(width, height - below * em));
  const image = { src, alt: "A QR code that leads to the cards", width: side, height: side };
  const large = src && with_link && document.fullscreenEnabled;
  return h(
    "div",
    { class: beside ? "invite beside" : "invite" },
    src && h("a", { href: url, target: "_blank" }, h("img", image)),
    h(
      "div",
      {},
      warning && h("p", { class: src ? "aside" : "note", role: src ? null : "alert" }, warning),
      url && copyable("The players’ link", url, "Copy link", "button primary"),
      large && h("button", { class: "button", onclick: fillTheScreen }, "Fill the screen"),
    ),
  );
}
