// Why?, beside the picture: its steps, and the working that follows the page at rest.

import { controls } from "../controls/controls.js";
import { act } from "../core/acts.js";
import { classes, h } from "../core/dom.js";
import { laterWords } from "../core/session.js";
import { state } from "../core/state.js";
import { block } from "./document.js";
import { focusable } from "./focus.js";
import { rich } from "./text.js";

function close() {
  focusable(document.querySelector(".foot [aria-pressed=true]"))?.focus();
  act("why");
}

/**
 * Draws the Why? panel.
 * @type {(why: WhyPanel, theme: Theme) => Markup}
 */
export function why({ titles, number, words, formula, article }, theme) {
  const { session, preview } = state;
  const { sentence, working: parts, stale } = laterWords(session);
  const outdated = Boolean(preview) || session.acts.length > 0 || stale;
  const working = h(
    "div",
    { class: classes("working", outdated && "outdated") },
    parts.map((part) => block(part, theme)),
    !parts.length && h("p", { class: "aside" }, outdated ? "One moment…" : sentence),
  );
  const steps = titles.map((title, i) => {
    const here = i + 1 === number;
    const name = [h("span", {}, String(i + 1)), h("span", { class: "title" }, `. ${title}`)];
    return h(
      "li",
      { "aria-current": here ? "step" : null },
      h("button", { "aria-label": `${i + 1}. ${title}`, onclick: () => act("step", i + 1) }, name),
      here &&
        h(
          "div",
          { class: "told", "data-title": title },
          h("p", {}, rich(words)),
          formula && h("p", { class: "formula" }, formula),
        ),
    );
  });
  return h(
    "section",
    { class: "why", "aria-label": "Why?", tabindex: 0 },
    h("h2", {}, "Why?"),
    h("button", { class: "shut", "aria-label": "Close", onclick: close }, "×"),
    titles.length
      ? [
          h("ol", { "aria-live": "polite" }, steps),
          h("details", {}, h("summary", {}, "The working"), working),
          article && controls([article]),
        ]
      : working,
  );
}
