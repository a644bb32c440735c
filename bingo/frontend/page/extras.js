// The sheets that every page has: Share and Download.

import { sheet } from "../controls/sheet.js";
import { h } from "../core/dom.js";
import { state } from "../core/state.js";
import { isDrawn } from "../pictures/picture.js";
import { copied, copyable } from "./copy.js";
import { copyAsText, saveFigures, savePicture } from "./download.js";
import { paperOnOffer } from "./paper.js";
import { printPage } from "./print.js";
import { named, note } from "./text.js";

/**
 * A sheet whose contents come from the server. They are withheld while an act is unanswered, since
 * they would be those of the page before it.
 * @template {ExtraName} Name
 * @param {Name} name
 * @param {string} label
 * @param {(given: NonNullable<Extras[Name]>) => Content} draw
 */
function extra(name, label, draw) {
  const contents = () => {
    const { session, draft, held } = state;
    const outdated =
      session.acts.length > 0 ||
      session.opening ||
      session.outdated ||
      held ||
      draft?.counted === false;
    const extras = outdated ? undefined : session.page?.extras;
    const [given, failed] = [extras?.[name], extras?.failed?.[name]];
    if (failed) return note(failed);
    return given
      ? draw(/** @type {NonNullable<Extras[Name]>} */ (given))
      : h("p", { class: "aside" }, "One moment…");
  };
  return sheet(name, label, contents, { want: name });
}

/**
 * The host's own link, which stays folded away until it is asked for.
 * @type {(host: {url: string, about: string}) => Markup}
 */
const forTheHost = ({ url, about }) =>
  h(
    "details",
    { class: "own" },
    h("summary", {}, "The host’s link"),
    h("p", { class: "aside" }, about),
    copyable("The host’s link", url, "Copy", "button"),
  );

export const share = () =>
  extra("share", "Share", ({ url, about, code, embed, picture, warning, host }) => [
    about && h("p", {}, about),
    copyable("Link", url, "Copy", "button primary"),
    code
      ? h("img", { class: "code", src: code, alt: "A QR code of the link" })
      : h("p", {}, "This link is too long for a QR code. Copy it instead."),
    warning && h("p", { class: "aside" }, warning),
    embed && copyable("Embed snippet", embed, "Embed", "button"),
    picture && copyable("Snippet for the picture alone", picture, "Picture", "button"),
    host && forTheHost(host),
  ]);

/** @type {(scene: Scene) => Markup} */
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
