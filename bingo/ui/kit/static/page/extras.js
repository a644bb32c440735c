// The sheets that every page has: Why?, Share and Download.

import { named } from "../controls/controls.js";
import { sheet } from "../controls/sheet.js";
import { h } from "../core/dom.js";
import { state } from "../core/state.js";
import { isDrawn } from "../pictures/picture.js";
import { printPage, saveFigures, savePicture } from "./download.js";
import { rich, table } from "./text.js";

const COPIED_FOR = 2000; // milliseconds

function extra(id, label, draw) {
  const contents = () => {
    const given = state.page.extras?.[id];
    return given ? draw(given) : h("p", { class: "aside" }, "One moment…");
  };
  return sheet(id, label, contents, { want: id });
}

function block(part) {
  if (!part.kind) return h("p", {}, rich(part));
  return part.kind === "table" ? table(part) : h("p", { class: "formula" }, part.text);
}

/** The clipboard's newer interface is missing over plain HTTP, as on a classroom's network. */
function copy({ target }) {
  const box = target.previousSibling;
  box.select();
  target.dataset.copied = document.execCommand("copy");
  target.focus();
  setTimeout(() => delete target.dataset.copied, COPIED_FOR);
}

const copyable = (label, value, verb, looks) =>
  h(
    "div",
    { class: "copyable" },
    h("input", { class: "text", readonly: true, "aria-label": label, value }),
    h("button", { class: looks, onclick: copy }, verb),
  );

export const why = () => extra("why", "Why?", (parts) => parts.map(block));

export const share = () =>
  extra("share", "Share", ({ url, code, embed, warning }) => [
    copyable("Link", url, "Copy", "button primary"),
    code
      ? h("img", { class: "code", src: code, alt: "A QR code of the link" })
      : h("p", {}, "This link is too long for a QR code. Copy it instead."),
    warning && h("p", { class: "aside" }, warning),
    copyable("Embed snippet", embed, "Embed", "button"),
  ]);

export function download({ picture, paper }) {
  const hasPicture = picture.some(isDrawn);
  const choice = (label, onclick) => h("button", { class: "button", onclick }, label);
  const contents = () => [
    hasPicture &&
      ["PNG", "SVG"].map((kind) => choice(`Picture (${kind})`, () => savePicture(kind))),
    choice("Figures (CSV)", saveFigures),
    choice(paper?.label ?? "Print", printPage),
  ];
  return sheet("download", named("Download", "↓"), contents, { opens: true });
}
