// A text with a button that copies it.

import { h } from "../core/dom.js";

const COPIED_FOR = 2000; // milliseconds

/**
 * Copies the box before a button. The clipboard's newer interface is missing over plain HTTP, as on
 * a classroom's network.
 * @type {(event: {target: HTMLElement}) => void}
 */
function copy({ target }) {
  /** @type {HTMLInputElement} */ (target.previousSibling).select();
  copied(target, document.execCommand("copy"));
}

/**
 * Shows on a button, for a moment, whether it copied.
 * @type {(button: HTMLElement, done: boolean) => void}
 */
export function copied(button, done) {
  button.dataset.copied = String(done);
  button.focus();
  setTimeout(() => delete button.dataset.copied, COPIED_FOR);
}

/**
 * Draws a text in a box, beside a button that copies it.
 * @type {(label: string, value: string, verb: string, style: string) => Markup}
 */
export const copyable = (label, value, verb, style) =>
  h(
    "div",
    { class: "copyable" },
    h("input", { class: "text", readonly: true, "aria-label": label, value }),
    h("button", { class: style, onclick: copy }, verb),
  );
