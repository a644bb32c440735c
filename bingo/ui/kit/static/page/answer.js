// The sentences of an answer, and the notes below them.

import { act, forget } from "../core/acts.js";
import { classes, h } from "../core/dom.js";
import { awaitsDetails } from "../core/session.js";
import { state, withParts } from "../core/state.js";
import { note, plain, rich } from "./text.js";

const TAG_LETTERS = 8;
const OFFLINE = "No connection. Your changes will count as soon as it is back.";
const CUT_OFF = "The connection has ended. Your settings are safe in the address. ";
const NO_AXES = "The chart’s axes did not load. It will try again.";
let steadyHeight = 0;

/** @type {(page: PageReply, frame: Frame) => Markup} */
export function answer(page, { scene, pick }) {
  const { session, preview, held } = state;
  const headline = pick.headline || scene.headline;
  const exact = scene.uncertainty === "";
  const tag = { class: classes("tag", !exact && "estimate"), title: scene.uncertainty || null };
  const tagged = scene.tagged && scene.uncertainty !== null;
  const lines = pick.headline ? [pick.sentence, ...scene.lines] : [...scene.lines, pick.sentence];
  // The details are for the page at rest.
  const details = classes("details", preview ? "stale moving" : awaitsDetails(session) && "stale");
  // The picture below would jump if a shorter sentence took fewer lines in mid-drag.
  const height = () => document.querySelector(".answer")?.getBoundingClientRect().height ?? 0;
  steadyHeight = preview ? steadyHeight || height() : 0;
  const live = { "aria-live": "polite", "aria-busy": Boolean(held?.gripped), tabindex: -1 };
  return h(
    "section",
    { class: "answer", style: `--steady:${steadyHeight}px`, ...live },
    h(
      "h2",
      { class: "headline", style: `--letters:${plain(headline).length + TAG_LETTERS}` },
      rich(headline),
      tagged && [" ", h("span", tag, exact ? "Exact" : "Estimate")],
    ),
    h(
      "p",
      {},
      lines.filter(Boolean).map((line) => [h("span", {}, rich(line)), " "]),
      page.has_details && h("span", { class: details }, rich(session.details?.sentence ?? "")),
    ),
  );
}

/**
 * The notes about the connection and the server.
 * @type {() => Markup[]}
 */
export function troubles() {
  const { session, cutOff, plotly } = state;
  const reload = h("button", { class: "button", onclick: () => location.reload() }, "Reload");
  const offline = !session.online && (cutOff ? [CUT_OFF, reload] : OFFLINE);
  const all = [offline, session.refusal, plotly === "failed" && session.online && NO_AXES];
  return all.filter(Boolean).map(note);
}

/**
 * What is wrong with an act, and a way to make it all the same if there is one.
 * @type {(problem: Problem) => Content}
 */
export function told({ id, value, why, insist }) {
  const anyway = () => {
    forget();
    act("insist");
    act(id, value);
  };
  /** @type {(label: string, onclick: () => void) => Content} */
  const choice = (label, onclick) => [" ", h("button", { class: "button", onclick }, label)];
  return [why, insist && [choice("Change them anyway", anyway), choice("Keep them", forget)]];
}

/**
 * Every note, except one that an open sheet shows beside its control.
 * @type {(page: PageReply, rows: Rows) => Markup}
 */
export function notes(page, { more, top }) {
  const { sheet, problem } = state;
  const opened = sheet === "more" ? more : top.find(({ id }) => id === sheet)?.parts;
  const toldThere = withParts(opened ?? []).some(({ id }) => id === problem?.id);
  const all = [...page.notes, !toldThere && problem && told(problem)].filter(Boolean);
  return h("div", { class: "notes" }, all.map(note), troubles());
}
