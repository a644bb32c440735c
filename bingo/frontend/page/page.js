// The page: a bar, the question with its views, the workspace, and the tools below it.

import { controls, inSheet, link } from "../controls/controls.js";
import { sheet } from "../controls/sheet.js";
import { callerOnShow, saidNow } from "../core/calls.js";
import { classes, h } from "../core/dom.js";
import { isEmbedded, isInCloud } from "../core/host.js";
import { isBusy } from "../core/session.js";
import { state } from "../core/state.js";
import { stages } from "../pictures/caller.js";
import { picture, thumbnail } from "../pictures/picture.js";
import { answer, notes, troubles } from "./answer.js";
import { bar } from "./bar.js";
import { sections } from "./document.js";
import { download } from "./download-sheet.js";
import { eventsLine } from "./events.js";
import { withConnection } from "./offline.js";
import { paper, paperOnOffer } from "./paper.js";
import { plainTheme, variables } from "./theme.js";
import { why } from "./why.js";

/** @type {Record<string, Content>} */
const lastDrawn = {};

/**
 * A part that stays as it is in mid-drag, unless the slider is in a sheet.
 * @type {(name: string, draw: () => Content) => Content}
 */
function still(name, draw) {
  if (!state.held || state.sheet || !lastDrawn[name]) lastDrawn[name] = draw();
  return lastDrawn[name];
}

/** @type {(page: PageReply) => Content} */
function head({ question, frame: { controls: rows } }) {
  const steps = { class: "steps tabs", role: "navigation", "aria-label": "Steps" };
  return [
    h(
      "div",
      { class: "head" },
      rows.steps[0]?.kind === "link" ? h("div", steps, controls(rows.steps)) : controls(rows.steps),
      h("h1", {}, question),
    ),
    h("div", { class: "views" }, controls(rows.views)),
  ];
}

/** @type {(rows: ControlRows) => Markup} */
function settings({ top, more }) {
  const others = more.length > 0 && sheet("more", "More", () => inSheet(more));
  return h("div", { class: "settings" }, controls(top), others);
}

/**
 * The sliders and the card. In mid-drag no control comes or goes, so none moves.
 * @type {(page: PageReply, frame: Frame, theme: Theme) => Markup}
 */
function side(page, { controls: rows, scene }, theme) {
  const now = page.frame.controls.side.map(
    (each) => rows.side.find((c) => c.id === each.id) ?? each,
  );
  return h(
    "div",
    { class: "side" },
    controls(now),
    controls(rows.votes),
    scene.card?.kind === "stages"
      ? stages(scene.card, theme)
      : scene.card && thumbnail(scene.card, theme),
  );
}

/** @type {(page: PageReply) => Markup} */
function foot({ frame: { scene, controls: rows } }) {
  return h(
    "footer",
    { class: "foot" },
    h("div", { class: "extra" }, controls(rows.foot)),
    controls(rows.tools),
    scene.picture.length > 0 && download(scene),
  );
}

/** @type {(scene: Scene, theme: Theme) => Markup} */
function tiles(scene, theme) {
  const all = scene.tiles.map(({ path, by, query, title, line, picture: panel }) =>
    link(
      path,
      { class: "tile", by, query },
      thumbnail(panel, theme),
      h("b", {}, title),
      h("span", {}, line),
    ),
  );
  return h("div", { class: "tiles" }, all);
}

/**
 * The words and the picture share a room whose size is fixed, so no sentence can move a control.
 * @type {(page: PageReply, theme: Theme) => Content}
 */
function body(page, theme) {
  const frame = state.preview ?? page.frame;
  const { scene, controls: rows } = frame;
  const { arrangement } = frame;
  const [home, playing] = [arrangement.includes("hero"), arrangement.includes("playing")];
  const onPaper = state.printing && paperOnOffer();
  const actions = () => h("div", { class: "actions" }, controls(rows.answer));
  const isTitled = arrangement.some((each) => ["hero", "calling", "lesson"].includes(each));
  const caption = [page.projector && !isTitled && `${scene.about}.`, page.caption, scene.aside];
  if (scene.document.length) {
    const text = h(
      "div",
      { class: "document" },
      notes(page, rows),
      sections(scene.document, theme),
    );
    return [head(page), text, foot(page)];
  }
  return [
    !home && still("head", () => head(page)),
    h("p", { class: "about" }, scene.about),
    h(
      "div",
      { class: classes("workspace", ...arrangement, frame.why && "explained") },
      home ? h("h1", {}, page.question) : still("settings", () => settings(rows)),
      side(page, frame, theme),
      h(
        "div",
        { class: "show" },
        answer(page, frame),
        notes(page, rows),
        onPaper ? paper(onPaper) : picture(page, frame, theme),
        h("p", { class: "aside caption" }, caption.filter(Boolean).join(" ")),
      ),
      playing ? actions() : still("actions", actions),
      frame.why && why(frame.why, theme),
    ),
    still("foot", () => (home ? tiles(page.frame.scene, theme) : foot(page))),
  ];
}

/**
 * Draws the whole page from the state.
 * @type {() => Markup}
 */
export function page() {
  const { session, printing, preview, held } = state;
  const shown = session.page;
  const theme = printing ? plainTheme(state.theme) : state.theme;
  const modes = [
    shown?.projector && !printing && !shown.frame.arrangement.includes("making") && "projector",
    shown?.bare && "bare",
    shown?.frame.arrangement.includes("calling") && "hall",
    isEmbedded() ? "embedded" : isInCloud() && "in-cloud",
    printing && (paperOnOffer()?.kind ?? "table") !== "table" && "dealing",
  ];
  const busy = isBusy(session) || Boolean(session.pending?.envelope.request.preview);
  const caller = callerOnShow();
  const stuck = session.opening && troubles().length > 0;
  const waiting = () => h("div", { class: "waiting" }, stuck ? troubles() : "Working it out…");
  const whole = h(
    "div",
    {
      class: classes("lab", ...modes),
      style: variables(theme),
      "aria-busy": busy,
      "data-moving": held?.id,
    },
    still("bar", () => bar(shown)),
    still("events", () => eventsLine(shown)),
    shown?.task && h("p", { class: "task", dir: "auto", role: "note" }, shown.task),
    h(
      "main",
      { inert: (shown && session.opening && !stuck) || null },
      shown && !stuck ? body(shown, theme) : waiting(),
    ),
    h(
      "p",
      { class: "unseen", role: "status" },
      caller ? saidNow(caller) : (preview ?? shown?.frame)?.pick.called,
    ),
  );
  return withConnection(whole);
}
