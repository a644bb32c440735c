// The page: a bar, the question, the stage, and the tools below it.

import { controls, inSheet, link } from "../controls/controls.js";
import { sheet } from "../controls/sheet.js";
import { act } from "../core/acts.js";
import { classes, h } from "../core/dom.js";
import { awaitsDetails, family, state } from "../core/state.js";
import { picture, thumbnail } from "../pictures/picture.js";
import { isEmbedded } from "../streamlit/host.js";
import { download, share, why } from "./extras.js";
import { paper } from "./paper.js";
import { note, plain, rich } from "./text.js";
import { plainTheme, variables } from "./theme.js";

const ICON = new URL("../icon.svg", import.meta.url).href;
const TAG_LETTERS = 8;
const OFFLINE = "No connection. Your changes will count as soon as it is back.";
let steadyHeight = 0;
const around = {};

/** What is around the stage does not change in mid-drag, unless the slider is in one of its sheets. */
function still(name, draw) {
  if (!state.held || state.sheet || !around[name]) around[name] = draw();
  return around[name];
}

function bar(page) {
  const { menu, path } = { ...state.site, ...page };
  const [[, brand], ...pages] = menu;
  const links = () =>
    pages
      .filter(([, , listed]) => listed)
      .map(([to, name]) => link(to, { "aria-current": to === path ? "page" : null }, name));
  const here = path ? Object.fromEntries(menu)[path] : "Pages";
  const flip = { class: "flip", "aria-pressed": page.projector, onclick: () => act("projector") };
  const projector = () => page.frame && h("button", flip, "Projector");
  return h(
    "header",
    { class: "bar" },
    link("", { class: "brand" }, h("img", { src: ICON, alt: "" }), brand),
    h("nav", { "aria-label": "Pages" }, links()),
    sheet("pages", here, () => [links(), projector()], { opens: true }),
    projector(),
    page.frame && share(),
  );
}

function answer(page, { scene, pick }) {
  const headline = pick?.headline || scene.headline;
  const exact = scene.uncertainty === "";
  const tag = { class: classes("tag", !exact && "estimate"), title: scene.uncertainty || null };
  const lines = pick?.headline ? [pick.sentence, ...scene.lines] : [...scene.lines, pick?.sentence];
  // The details is for the page at rest.
  const details = {
    class: classes("details", state.preview ? "stale moving" : awaitsDetails() && "stale"),
  };
  // The picture below would jump if a shorter sentence took fewer lines in mid-drag.
  steadyHeight = state.preview
    ? steadyHeight || document.querySelector(".answer").getBoundingClientRect().height
    : 0;
  const live = { "aria-live": "polite", "aria-busy": Boolean(state.held?.gripped) };
  return h(
    "section",
    { class: "answer", style: `min-height:${steadyHeight}px`, ...live },
    h(
      "h2",
      { class: "headline", style: `--letters:${plain(headline).length + TAG_LETTERS}` },
      rich(headline),
      scene.tagged &&
        scene.uncertainty !== null && [" ", h("span", tag, exact ? "Exact" : "Estimate")],
    ),
    h(
      "p",
      {},
      lines.filter(Boolean).map((line) => [h("span", {}, rich(line)), " "]),
      page.has_details && h("span", details, rich(state.details?.sentence ?? "")),
    ),
  );
}

function notes(page, { more, top }) {
  const opened = state.sheet === "more" ? more : top.find(({ id }) => id === state.sheet)?.parts;
  const toldThere = family(opened ?? []).some(({ id }) => id === state.trouble?.id);
  const all = [
    ...page.notes,
    !toldThere && state.trouble?.why,
    !state.online && OFFLINE,
    state.busy,
  ];
  return h("div", { class: "notes" }, all.filter(Boolean).map(note));
}

function tile({ path, title, line, picture: panel }, theme) {
  return link(
    path,
    { class: "tile" },
    thumbnail(panel, theme),
    h("b", {}, title),
    h("span", {}, line),
  );
}

function head(page, { top, more }) {
  const others = more.length > 0 && sheet("more", "More", () => inSheet(more));
  return h("div", { class: "head" }, h("h1", {}, page.question), controls(top), others);
}

function foot(page, { scene, controls: rows }) {
  return h(
    "footer",
    { class: "foot" },
    h("div", { class: "views" }, controls(rows.foot)),
    controls(rows.tools),
    page.has_why && why(),
    scene.picture.length > 0 && download(scene),
  );
}

function body(page, theme) {
  const frame = state.preview ?? page.frame;
  const { scene, controls: rows } = frame;
  const home = scene.tiles.length > 0;
  const tiles = () =>
    h(
      "div",
      { class: "tiles" },
      scene.tiles.map((each) => tile(each, theme)),
    );
  return [
    !home && still("head", () => head(page, rows)),
    h("p", { class: "about" }, scene.about),
    h(
      "div",
      {
        class: classes(
          "stage",
          home && "hero",
          rows.answer.some(({ kind }) => kind === "player") && "playing",
        ),
      },
      home && h("h1", {}, page.question),
      answer(page, frame),
      notes(page, rows),
      h("div", { class: "actions" }, controls(rows.answer)),
      state.printing && scene.paper ? paper(scene.paper, theme) : picture(frame, theme),
      h("p", { class: "aside caption" }, [page.caption, scene.aside].join(" ").trim()),
      h("div", { class: "side" }, controls(rows.side), scene.card && thumbnail(scene.card, theme)),
    ),
    still("foot", home ? tiles : () => foot(page, frame)),
  ];
}

export function page() {
  const { leaving, asking, printing } = state;
  const shown = state.page ?? {};
  const theme = printing ? plainTheme(state.theme) : state.theme;
  const modes = [
    shown.projector && !printing && "projector",
    isEmbedded() && "embedded",
    printing && shown.frame?.scene.paper?.cards && "dealing",
  ];
  const busy = asking || Boolean(state.busy) || leaving || !shown.question;
  const waiting = shown.fault || state.busy ? note(shown.fault || state.busy) : "Working it out…";
  return h(
    "div",
    {
      class: classes("lab", ...modes),
      style: variables(theme),
      "aria-busy": busy,
      "data-moving": state.held?.id,
    },
    still("bar", () => bar(shown)),
    h(
      "main",
      { inert: leaving || null },
      shown.frame ? body(shown, theme) : h("div", { class: "waiting" }, waiting),
    ),
  );
}
