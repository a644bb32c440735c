// The Download sheet, which every page with a picture has.

import { sheet } from "../controls/sheet.js";
import { h } from "../core/dom.js";
import { isDrawn } from "../pictures/picture.js";
import { copied } from "./copy.js";
import { copyAsText, saveFigures, savePicture } from "./download.js";
import { paperOnOffer } from "./paper.js";
import { printPage } from "./print.js";
import { named } from "./text.js";

/**
 * Draws the Download button, and its sheet while that is open.
 * @type {(scene: Scene) => Markup}
 */
export function download({ picture }) {
  /** @type {(label: string, onclick: () => void) => Markup} */
  const choice = (label, onclick) => h("button", { class: "button", onclick }, label);
  const contents = () => [
    picture.some(isDrawn) &&
      ["PNG", "SVG"].map((kind) => choice(`Picture (${kind})`, () => savePicture(kind))),
    choice("Figures (CSV)", saveFigures),
    h(
      "button",
      { class: "button", onclick: ({ target }) => copied(target, copyAsText()) },
      "Copy as text",
    ),
    choice(paperOnOffer()?.label ?? "Print", printPage),
  ];
  return sheet("download", named("Download", "↓"), contents, { opens: true });
}
