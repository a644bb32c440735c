// Text to read or to print: the working under Why?, the articles, and a lesson's sheets.

import { controls } from "../controls/controls.js";
import { classes, h } from "../core/dom.js";
import { draw, thumbnail } from "../pictures/picture.js";
import { rich, table } from "./text.js";

const SHEET = { width: 640, em: 14 };

/** @type {(claims: ClaimRow[]) => Markup} */
function claimed(claims) {
  const names = ["It says", "We find", "Verdict", "Why", "Link"];
  const head = names.map((name, i) =>
    h("th", { scope: "col" }, h("span", { class: i > 1 ? "unseen" : null }, name)),
  );
  const rows = claims.map(({ says, finds, agrees, note, link }) => {
    const tag = { class: classes("tag", !agrees && "estimate") };
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, says),
      h("td", {}, h("b", {}, finds)),
      h("td", {}, h("span", tag, agrees ? "Agrees" : "Differs")),
      h("td", { class: "aside" }, note),
      h("td", {}, controls([link])),
    );
  });
  return h("table", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, rows));
}

/**
 * Draws a paragraph, or another part of a document.
 * @type {(part: Block, theme: Theme) => Content}
 */
export function block(part, theme) {
  if (typeof part === "string") return h("p", {}, rich(part));
  switch (part.kind) {
    case "table":
      return table(part);
    case "formula":
      return h("p", { class: "formula" }, part.text);
    case "list": {
      const room = part.lines > 0 && h("div", { class: "ruled", style: `--lines:${part.lines}` });
      return h(
        "ol",
        {},
        part.items.map((text) => h("li", {}, rich(text), room)),
      );
    }
    case "drawing": {
      const size = { ...SHEET, width: SHEET.width / part.copies, height: part.ems * SHEET.em };
      const copies = Array.from({ length: part.copies }, (_, i) =>
        h("svg", { x: i * size.width }, draw(part.panel, size, theme)),
      );
      return h("svg", { class: "drawing", viewBox: `0 0 ${SHEET.width} ${size.height}` }, copies);
    }
    case "claims":
      return h("div", { class: "claims" }, claimed(part.rows), thumbnail(part.panel, theme));
  }
}

/**
 * Draws a document's sections.
 * @type {(sections: Section[], theme: Theme) => Content}
 */
export const sections = (all, theme) =>
  all.map(({ title, source, blocks }) =>
    h(
      "section",
      { key: title },
      h("h2", {}, title),
      source && h("a", { class: "source", href: source.url, target: "_blank" }, `${source.name} ↗`),
      blocks.map((part) => block(part, theme)),
    ),
  );
