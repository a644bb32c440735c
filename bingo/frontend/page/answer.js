// The sentences of an answer, and the notes below them.

import { confirm, forget } from "../core/acts.js";
import { isDeciding } from "../core/calls.js";
import { dispatch } from "../core/connection.js";
import { classes, h } from "../core/dom.js";
import { handOnShow, pageOf } from "../core/marks.js";
import { laterWords } from "../core/session.js";
import { state, update, withParts } from "../core/state.js";
import { isLocked } from "./offline.js";
import { note, plain, rich } from "./text.js";

const TAG_LETTERS = 8;
const OFFLINE = "No connection. Your changes will count as soon as it is back.";
const LOCKED = {
  caller: "No connection. Go on calling: the rest comes back with it.",
  hand: "No connection. Go on marking.",
  other: "No connection. The controls come back with it.",
};
const SLOW = "The last change is still on its way, so calling waits. ";
const CUT_OFF = "The connection has ended. Your settings are safe in the address. ";
const NO_AXES = "The chart’s axes did not load. It will try again.";
let steadyHeight = 0;

/**
 * The word that says whether an answer is exact. A tap on Estimate shows its error.
 * @type {(uncertainty: string) => Markup}
 */
function badge(uncertainty) {
  if (!uncertainty) return h("span", { class: "tag" }, "Exact");
  const { errorShown } = state;
  const props = { title: uncertainty, "aria-expanded": errorShown, "data-offline": true };
  const onclick = () => update({ errorShown: !errorShown });
  return h(
    "button",
    { class: "badge", ...props, onclick },
    h("span", { class: "tag estimate" }, "Estimate"),
  );
}

/** @type {(label: string, onclick: () => void) => Markup} */
const choice = (label, onclick) =>
  h("button", { class: "button", key: label, "data-offline": true, onclick }, label);

/** What a visitor can do with no connection. After Back, they can return to the page that they had. */
function offlineWords() {
  const { page, opening } = state.session;
  if (!page || !isLocked()) return OFFLINE;
  const { path, query } = page;
  const back = () => dispatch({ kind: "open", address: { path, query } });
  if (opening) return [LOCKED.other, " ", choice("Return to the game", back)];
  const calling = (page.covered ?? page.frame).arrangement.includes("calling");
  return LOCKED[calling ? "caller" : handOnShow() ? "hand" : "other"];
}

/**
 * Draws a scene's headline and sentences.
 * @type {(page: PageReply, frame: Frame) => Markup}
 */
export function answer(page, { scene, pick, unseen }) {
  const { session, preview, held } = state;
  const hand = handOnShow();
  const headline = (hand && pageOf(hand)?.headline) || pick.headline || scene.headline;
  const tag = scene.uncertainty !== null && [" ", badge(scene.uncertainty)];
  const lines = pick.headline ? [pick.sentence, ...scene.lines] : [...scene.lines, pick.sentence];
  // The details are for the page at rest.
  const later = laterWords(session);
  const details = classes("details", preview ? "stale moving" : later.stale && "stale");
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
      scene.tagged && tag,
    ),
    h(
      "p",
      {},
      lines.filter(Boolean).map((line) => [h("span", {}, rich(line)), " "]),
      (page.has_details || later.sentence) && h("span", { class: details }, rich(later.sentence)),
      !scene.tagged && scene.uncertainty && tag,
      unseen && [" ", h("span", { class: "settings-used" }, unseen)],
      state.errorShown &&
        scene.uncertainty && [" ", h("span", { class: "error" }, scene.uncertainty)],
    ),
  );
}

/**
 * The notes about the connection and the server.
 * @type {() => Markup[]}
 */
export function troubles() {
  const { session, cutOff, plotly } = state;
  const reload = choice("Reload", () => location.reload());
  const offline = !session.online && (cutOff ? [CUT_OFF, reload] : offlineWords());
  const all = [offline, session.refusal, plotly === "failed" && session.online && NO_AXES];
  return all.filter(Boolean).map(note);
}

/**
 * What is wrong with an act, or the question that it raised and its two answers.
 * @type {(problem: Problem) => Content}
 */
export function told(problem) {
  const { why, answers } = problem;
  if (!answers) return why;
  const yes = h("button", { class: "button", onclick: () => confirm(problem) }, answers.yes);
  return [why, " ", yes, " ", choice(answers.no, forget)];
}

/**
 * Every note, except one that an open sheet shows beside its control.
 * @type {(page: PageReply, rows: ControlRows) => Markup}
 */
export function notes(page, { more, top }) {
  const { sheet, problem } = state;
  const opened = sheet === "more" ? more : top.find(({ id }) => id === sheet)?.parts;
  const toldThere = withParts(opened ?? []).some(({ id }) => id === problem?.id);
  const all = [
    ...page.notes,
    !toldThere && problem && h("span", { class: "answered" }, told(problem)),
  ].filter(Boolean);
  const giveUp = choice("Cancel, and call on", () => dispatch({ kind: "give up" }));
  const waiting = isDeciding() && h("p", { class: "note late" }, SLOW, giveUp);
  return h("div", { class: "notes" }, all.map(note), troubles(), waiting);
}
