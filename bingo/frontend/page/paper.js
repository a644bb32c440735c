// What a page prints in place of its picture: a table, a code to scan, or many sheets of cards.

import { classes, h } from "../core/dom.js";
import { state } from "../core/state.js";
import { sheet } from "../pictures/sheets.js";
import { table } from "./text.js";

/** @type {(sheets: SheetsPanel) => Content} */
function callersSheet({ caller, design }) {
  const items = caller?.ticks.map(([said, answer]) =>
    h(
      "li",
      {},
      h("span", {}, h("bdi", {}, said), answer && [" → ", h("b", {}, h("bdi", {}, answer))]),
    ),
  );
  const code = state.session.page?.invite?.code;
  const words = "Scan this to call the game. Keep it from the players.";
  return h(
    "section",
    { class: classes("ticks", design.names.length && "words") },
    code && h("figure", {}, h("img", { src: code, alt: "" }), h("figcaption", {}, words)),
    h("h2", { dir: "auto" }, design.title),
    h("p", {}, caller?.heading),
    h("ul", {}, items),
  );
}

/** @type {(poster: Poster) => Markup} */
function poster({ title, lines }) {
  const { code, url } = state.session.page?.invite ?? {};
  return h(
    "div",
    { class: "poster" },
    h("h2", { dir: "auto" }, title),
    code ? h("img", { src: code, alt: "" }) : h("small", {}, url),
    lines.map((line) => h("p", {}, line)),
  );
}

/**
 * Draws what a page prints in place of its picture.
 * @type {(given: Paper) => Markup}
 */
export function paper(given) {
  if (given.kind === "poster") return poster(given);
  if (given.kind === "table") {
    const style = `--rows:${given.table.rows.length};--shared:${given.table.header.length - given.fixed}`;
    return h("div", { class: `paper fixed-${given.fixed}`, style }, table(given.table));
  }
  const pages = given.pages.map((units) => h("div", { class: "whole-page" }, sheet(given, units)));
  return h("div", { class: "leaves" }, pages, callersSheet(given));
}

/**
 * What the page on show would print, if that is not its picture.
 * @type {() => Paper | null}
 */
export function paperOnOffer() {
  const { page, details } = state.session;
  const own = details?.path === page?.path && details?.query === page?.query;
  return page?.frame.scene.paper ?? ((own && details?.paper) || null);
}
