// The bar at the top: the menu, the projector's switch and Share.

import { link } from "../controls/controls.js";
import { sheet } from "../controls/sheet.js";
import { act } from "../core/acts.js";
import { h } from "../core/dom.js";
import { state } from "../core/state.js";
import { share } from "./share.js";

const ICON = new URL("../icon.svg", import.meta.url).href;

/**
 * Draws the bar at the top of the page.
 * @type {(page: PageReply | null) => Markup}
 */
export function bar(page) {
  const [home, ...entries] = state.site?.menu ?? [];
  const { path } = page ?? state.session.address;
  const here = entries.find(({ paths }) => paths.includes(path));
  const links = () =>
    entries.map((entry) => {
      const current = { "aria-current": entry === here ? "page" : null };
      return link(entry === here ? path : entry.paths[0], current, entry.name);
    });
  const flip = { class: "flip", "aria-pressed": page?.projector, onclick: () => act("projector") };
  const projector = () => page && h("button", flip, "Projector");
  const brand = [h("img", { src: ICON, alt: "" }), home.name];
  // Nothing on a player's or a pupil's page leads to the other pages.
  if (page && (page.for_guests || page.task !== null))
    return h("header", { class: "bar" }, h("b", { class: "brand alone" }, brand), share());
  return h(
    "header",
    { class: "bar" },
    link("", { class: "brand" }, brand),
    page && h("nav", { "aria-label": "Pages" }, links()),
    page && sheet("pages", here?.name ?? "Pages", () => [links(), projector()], { opens: true }),
    projector(),
    page && share(),
  );
}
