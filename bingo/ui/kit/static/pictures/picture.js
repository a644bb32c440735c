// Shares a picture's room among its panels, and draws each at the size it gets.

import { drawChart, smallChart } from "../charts/chart.js";
import { h, patch } from "../core/dom.js";
import { awaitsDetails, state, update } from "../core/state.js";
import { table } from "../page/text.js";
import { board, leaders } from "./board.js";
import { caller, code } from "./caller.js";
import { cards, numbers } from "./cards.js";
import { dots } from "./dots.js";
import { scale } from "./scale.js";
import { ROW_HEIGHT, shares } from "./shares.js";
import { timeline } from "./timeline.js";

const PAPER = { width: 660, height: 440, em: 14 };
const WIDE = 1.6;

const PAGELETS = { caller, cards, code, numbers }; // These are HTML, so no picture holds them.
export const isDrawn = ({ kind }) => kind !== "table" && !PAGELETS[kind];
export const DRAWERS = { board, dots, scale, shares, timeline, sketch: smallChart };

function split({ x, y, width, height, em }, weights, across) {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const room = (across ? width : height) - em * (weights.length - 1);
  let next = across ? x : y;
  return weights.map((weight) => {
    const [start, size] = [next, (room * weight) / total];
    next += size + em;
    return across
      ? { x: start, y, width: size, height, em }
      : { x, y: start, width, height: size, em };
  });
}

/** Up to three boards to a row, as for the tickets of a strip. */
function tiled(box, count) {
  const across = count > 3 && box.width < 2.4 * box.height ? 2 : Math.min(3, count);
  const evenly = (area, n, sideways) => split(area, Array(n).fill(1), sideways);
  const rows = evenly({ ...box, em: box.em / 3 }, Math.ceil(count / across), false);
  return rows.flatMap((row) => evenly({ ...row, em: box.em }, across, true)).slice(0, count);
}

/** Boards stay side by side. The rest go beside them where there is room, and below if not. */
export function arrange({ scene, pick, call }, size) {
  const last = scene.picture.at(-1);
  if (last?.kind === "shares") {
    const height = last.count * ROW_HEIGHT * size.em;
    const rest = { ...scene, picture: scene.picture.slice(0, -1) };
    const above = { ...size, height: size.height - height - 0.3 * size.em };
    const panel = { ...last, rows: state.details?.shares.slice(0, last.count) ?? [] };
    panel.stale = Boolean(state.preview) || awaitsDetails();
    const below = { ...size, panel, x: 0, y: size.height - height, height };
    return [...arrange({ scene: rest, pick, call }, above), below];
  }
  const panels = scene.picture.flatMap((panel) => {
    if (panel.kind === "race") return leaders(panel, call, size);
    if (panel.kind === "caller") return { ...panel, call };
    return panel.kind === "chart" ? { ...panel, marks: [...panel.marks, ...pick.marks] } : panel;
  });
  const boards = panels.filter(({ kind }) => kind === "board" || kind === "caller");
  const others = panels.filter((panel) => !boards.includes(panel));
  const ruler = others[0]?.kind === "scale";
  const wide = size.width > WIDE * size.height || others.at(-1)?.kind === "code";
  const across = !ruler && boards.length < 3 && wide;
  const weights = others.map(() => 1);
  const rulerHeight = Math.min((size.width < 34 * size.em ? 7.2 : 8.6) * size.em, size.height / 2);
  const [beside, over] = boards[0]?.weights ?? [1.1 * boards.length, 1.5];
  const share = ruler ? size.height / rulerHeight - 1 : across ? beside : over;
  const boxes = split(
    { x: 0, y: 0, ...size },
    boards.length ? [share, ...weights] : weights,
    across,
  );
  const placed = boards.length ? tiled(boxes.shift(), boards.length) : [];
  return [...boards, ...others].map((panel, i) => ({ panel, ...[...placed, ...boxes][i] }));
}

const observer = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) {
    const em = Number.parseFloat(getComputedStyle(target).fontSize);
    if (target.isConnected)
      target.size = { width: contentRect.width, height: contentRect.height, em };
    else {
      // Between two pages it may be out of the document, and it is watched again if it returns.
      observer.unobserve(target);
      target.watched = false;
    }
  }
  update();
});

/** Fills an element once its size is known, and again only when that or the contents change. */
const sized = (contents, draw) => (element) => {
  if (!element.watched) observer.observe(element);
  element.watched = true;
  const size = state.printing && element.matches(".picture") ? PAPER : element.size;
  const inputs = [size, ...contents];
  if (!size?.width || element.inputs?.every((input, i) => input === inputs[i])) return;
  element.inputs = inputs;
  patch(element, draw(size));
};

/** A table that is too tall for its room shows the visitor's own row. */
const scrolled = (panel) => (element) => {
  patch(element, [table(panel)]);
  const row = element.querySelector(".yours");
  if (row) element.scrollTop = row.offsetTop + row.offsetHeight - element.clientHeight;
};

const draw = (panel, ...rest) => (DRAWERS[panel.kind] ?? PAGELETS[panel.kind])(panel, ...rest);

export function picture(frame, theme) {
  const picks = state.page.picks?.tapped && state.page.picks.id;
  const panel = ({ panel: each, x, y, ...box }, i) => {
    const style = `left:${x}px;top:${y}px;width:${box.width}px;height:${box.height}px`;
    const props = { class: `panel ${each.kind}`, key: each.kind + i, style };
    if (each.kind === "table") return h("div", { ...props, tabindex: 0, ref: scrolled(each) });
    if (each.kind !== "chart") return h("div", props, draw(each, box, theme));
    const ref = (element) => drawChart(element, each, box, theme, picks);
    return h("div", { ...props, role: "img", "aria-label": each.label, ref });
  };
  const contents = [
    frame,
    theme,
    state.page,
    state.acts,
    state.details,
    Boolean(state.preview),
    window.Plotly,
  ];
  const ref = sized(contents, (size) => arrange(frame, size).map(panel));
  return h("div", { class: "picture", ref });
}

export function thumbnail(panel, theme) {
  const drawn = (size) => (size.height > 3 * size.em ? [draw(panel, size, theme)] : []);
  return h("div", {
    class: "thumbnail",
    ref: sized([JSON.stringify([panel, state.page.invite]), theme], drawn),
  });
}
