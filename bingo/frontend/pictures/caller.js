// What a room looks at: the latest call, the board of those so far, and the stages of the game.

import { controls } from "../controls/controls.js";
import { callBall, callerOnShow, callsNow, isOn } from "../core/calls.js";
import { classes, h } from "../core/dom.js";
import { state } from "../core/state.js";
import { fitted } from "../page/text.js";
import { board } from "./board.js";
import { code } from "./code.js";
import { gridProps, inRows } from "./grid.js";

const RECENT = 5;

/**
 * The props of a button that calls a ball from the cage.
 * @type {(ball: number, open: boolean) => Props}
 */
const tap = (ball, open) => ({
  "data-offline": true,
  "aria-disabled": !open || null,
  onclick: () => callBall(ball),
});

/** @type {(text: string, width: number, height: number, style: string, theme: Theme) => Markup} */
function filling(text, width, height, style, theme) {
  const size = width * fitted(text, Math.floor((50 * height) / width) / 50, theme.font, 0.5);
  return h(
    "p",
    { class: style, dir: "auto", style: `height:${height}px;font-size:${size}px` },
    text,
  );
}

/**
 * Draws the latest call and the few before it, or what shows before the first.
 * @type {Drawer<NowPanel>}
 */
export function now({ invites, button, notice }, size, theme) {
  const control = callerOnShow();
  if (!control) return null;
  const [{ called }, { width, height, em }, answers] = [callsNow(control), size, isOn("answers")];
  if (!called.length && invites) return code({ kind: "code" }, size, theme);
  if (!called.length && button) return h("div", { class: "invite" }, controls([button]));
  if (!called.length && notice) return filling(notice, width, height, "said", theme);
  const [said, answer] = control.items[(called.at(-1) ?? 0) - 1] ?? ["", ""];
  const count =
    !state.session.online && h("b", { class: "so-far" }, `Calls so far: ${called.length}`);
  if (control.worded) {
    const share = answers && said !== answer ? 0.5 : 1;
    const solved = share < 1 && filling(answer, width, height / 2, "said solved", theme);
    return [filling(said, width, share * height, "said", theme), solved, count];
  }
  const beside = width > 1.7 * height;
  const small = Math.min(
    4 * em,
    height / 2.2,
    beside ? (width - height) / 3.8 : Math.min(width / 5.8, height / 6),
  );
  const side = beside ? height : Math.min(width, height - 1.25 * small);
  const letter = said.slice(0, -answer.length).trim();
  const before = called.slice(-1 - RECENT, -1).reverse();
  return h(
    "div",
    { class: classes("balls", beside && "beside") },
    h(
      "p",
      { class: "said big", style: `font-size:${side}px;--digits:${Math.max(2, answer.length)}` },
      letter && [h("small", {}, letter), " "],
      h("b", {}, answer),
    ),
    h(
      "ol",
      { style: `font-size:${small}px`, "aria-label": "The calls before" },
      before.map((ball) => h("li", {}, h("span", {}, String(ball)))),
    ),
    count,
  );
}

/**
 * The places on the board, in order: a ball's number, a letter, or 0 for an empty one.
 * @type {(letters: CalledPanel["letters"], total: number) => (number | string)[]}
 */
function places(letters, total) {
  if (!letters.length) return Array.from({ length: total }, (_, i) => i + 1);
  const length = Math.max(...letters.map(([, count]) => count));
  let ball = 0;
  return letters.flatMap(([letter, count]) => [
    letter,
    ...Array.from({ length }, (_, i) => (i < count ? ++ball : 0)),
  ]);
}

/**
 * Rows of ten or fifteen, unless there are so many balls that only the largest cells will do.
 * @type {(count: number, width: number, height: number) => number}
 */
function columnsFor(count, width, height) {
  /** @type {(columns: number) => number} */
  const side = (columns) => Math.min(width / columns, (1.3 * height) / Math.ceil(count / columns));
  const every = count <= 100 ? [10, 15] : Array.from({ length: 60 }, (_, i) => i + 1);
  return every.reduce((a, b) => (side(b) > side(a) ? b : a));
}

/**
 * Words stay large, the latest first. From a cage, those still to come follow, to be tapped.
 * @type {(control: CallerControl) => Markup}
 */
function wordsCalled(control) {
  const [{ called, open }, { items }] = [callsNow(control), control];
  const [answers, byHand] = [isOn("answers"), isOn("cage")];
  const before = called.slice(0, -1).reverse();
  const left = byHand ? control.balls.filter((ball) => !called.includes(ball)) : [];
  /** @type {(ball: number) => Markup} */
  const earlier = (ball) => {
    const [said, answer] = items[ball - 1];
    const solved = answers && said !== answer && [" → ", h("b", {}, h("bdi", {}, answer))];
    return h("li", {}, h("bdi", {}, said), solved);
  };
  /** @type {(ball: number) => Markup} */
  const waiting = (ball) => {
    const props = { key: String(ball), class: "button", dir: "auto" };
    return h("button", { ...props, ...tap(ball, open) }, items[ball - 1][0]);
  };
  return h(
    "div",
    { class: classes("earlier", byHand && "by-hand") },
    h("ol", { "aria-label": "The calls before", tabindex: 0 }, before.map(earlier)),
    left.length > 0 &&
      h("div", { role: "group", "aria-label": "Still to come" }, left.map(waiting)),
  );
}

/**
 * Draws the board of the balls, or the list of the items, that have been called.
 * @type {Drawer<CalledPanel>}
 */
export function called({ letters }, { width, height }, theme) {
  const control = callerOnShow();
  if (!control || control.worded) return control && wordsCalled(control);
  const [{ called: balls, open }, tappable] = [callsNow(control), isOn("cage")];
  const all = places(letters, control.items.length);
  const columns = letters.length
    ? all.length / letters.length
    : columnsFor(all.length, width, height);
  const tall =
    Math.floor(50 * Math.min(1.6, (height * columns) / Math.ceil(all.length / columns) / width)) /
    50;
  const cells = all.map((ball) => {
    if (typeof ball === "string") return h("b", { role: "rowheader" }, ball);
    if (!ball) return h("span", { class: "blank", role: "gridcell" });
    const [text, marked] = [String(ball), balls.includes(ball)];
    const spot = {
      class: classes("spot", marked && "marked", ball === balls.at(-1) && "lit"),
      style: `--size:${fitted(text, tall, theme.font, 0.6)}`,
    };
    const name = marked ? `${text}, called` : null;
    if (!tappable) return h("span", { ...spot, role: "gridcell", "aria-label": name }, text);
    const button = { ...spot, "aria-pressed": marked, tabindex: ball === 1 ? 0 : -1 };
    const tapped = h("button", { ...button, ...tap(ball, open) }, text);
    return h("span", { class: "cell", role: "gridcell" }, tapped);
  });
  return h(
    "div",
    { class: "card", style: `--columns:${columns};--tall:${tall}` },
    h(
      "div",
      { class: "spots", ...gridProps("Called so far", tappable) },
      inRows("div", cells, columns),
    ),
  );
}

/**
 * Draws a row of controls inside the picture.
 * @type {Drawer<ButtonsPanel>}
 */
export const buttons = (panel) => controls(panel.controls);

/**
 * Draws a game's stages, and the pattern that is being played for.
 * @type {(panel: StagesPanel, theme: Theme) => Markup}
 */
export function stages({ where, stages: every, prize, pattern }, theme) {
  const items = every.map(([name, how]) =>
    h(
      "li",
      { class: how, "aria-current": how === "now" ? "step" : null },
      name,
      how === "won" && " ✓",
    ),
  );
  return h(
    "div",
    { class: "stages" },
    h("ol", { "aria-label": "Stages" }, items),
    h("p", {}, prize && [h("b", { class: "prize", dir: "auto" }, prize), " "], where),
    pattern &&
      h(
        "svg",
        { viewBox: "0 0 100 100" },
        board(pattern, { width: 100, height: 100, em: 15 }, theme),
      ),
  );
}
