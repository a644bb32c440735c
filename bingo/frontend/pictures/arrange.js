// Shares a picture's room among its panels.

import { leaves } from "../core/panels.js";
import { awaitsDetails } from "../core/session.js";
import { state } from "../core/state.js";
import { leaders } from "./race.js";
import { ROW_HEIGHT } from "./shares.js";

/** @typedef {Size & Point} Box */

const WIDE = 1.6;
const [FLATTEST, NARROW] = [6, 30]; // em

/**
 * Shares a box by `weights`, after the parts that have a `fixed` size.
 * @type {(box: Box, weights: number[], across: boolean, fixed?: number[]) => Box[]}
 */
function split({ x, y, width, height, em }, weights, across, fixed = []) {
  const total = weights.reduce((sum, weight, i) => sum + (fixed[i] ? 0 : weight), 0);
  const gap = fixed.some(Boolean) ? 0.4 * em : em;
  const taken = fixed.reduce((sum, size) => sum + size, gap * (weights.length - 1));
  const room = (across ? width : height) - taken;
  let next = across ? x : y;
  return weights.map((weight, i) => {
    const [start, size] = [next, fixed[i] || Math.max(1, (room * weight) / total)];
    next += size + gap;
    return across
      ? { x: start, y, width: size, height, em }
      : { x, y: start, width, height: size, em };
  });
}

/**
 * Up to three boards to a row, as for the tickets of a strip.
 * @type {(box: Box, count: number) => Box[]}
 */
function tiled(box, count) {
  const across = count > 3 && box.width < 2.4 * box.height ? 2 : Math.min(3, count);
  const rows = split({ ...box, em: box.em / 3 }, Array(Math.ceil(count / across)).fill(1), false);
  return rows.flatMap((row) => split({ ...row, em: box.em }, Array(across).fill(1), true));
}

/**
 * In mid-drag a fitted axis stays as it was. Only a slider that changes the game itself, and takes
 * its curve out of sight, may move it.
 * @type {(figure: Figure) => Figure}
 */
function heldStill(figure) {
  const { preview, held, session } = state;
  if (!preview || !figure.layout.meta || !session.page) return figure;
  const atRest = leaves(session.page.frame.scene.picture).find((each) => each.kind === "chart");
  if (!atRest?.figure.layout.meta) return figure;
  const [{ xaxis }, { middle }] = [atRest.figure.layout, figure.layout.meta];
  const inSight = xaxis.range[0] < middle && middle < xaxis.range[1];
  const moved = held?.id ?? session.acts.at(-1)?.id;
  const stays = inSight || moved === session.page.frames?.slider;
  return stays ? { ...figure, layout: { ...figure.layout, xaxis } } : figure;
}

/**
 * A panel with what it needs from the pick and the details. A race becomes its leading cards.
 * @type {(panel: Exclude<Panel, GroupPanel>, frame: Frame, size: Size) => ReadyPanel | ReadyPanel[]}
 */
function ready(panel, { pick, call }, size) {
  const { session, preview } = state;
  switch (panel.kind) {
    case "race":
      return leaders(panel, call, size);
    case "chart":
      return { ...panel, figure: heldStill(panel.figure), marks: [...panel.marks, ...pick.marks] };
    case "piles":
    case "wall":
      return { call, ...panel };
    case "shares": {
      const rows = session.details?.shares.slice(0, panel.count) ?? [];
      return { ...panel, rows, stale: Boolean(preview) || awaitsDetails(session) };
    }
    default:
      return panel;
  }
}

/**
 * Boards stay side by side. The rest go beside them where there is room, and below if not.
 * @type {(panels: ReadyPanel[], size: Size) => (Box & {panel: ReadyPanel})[]}
 */
function placed(panels, size) {
  const last = panels.at(-1);
  if (last?.kind === "shares") {
    const height = last.count * ROW_HEIGHT * size.em;
    const above = { ...size, height: size.height - height - 0.3 * size.em };
    const below = { ...size, panel: last, x: 0, y: size.height - height, height };
    return [...placed(panels.slice(0, -1), above), below];
  }
  const boards = panels.filter((panel) => panel.kind === "board");
  const others = panels.filter(({ kind }) => kind !== "board");
  const ruler = others[0]?.kind === "scale";
  const wide = size.width > WIDE * size.height;
  const across = !ruler && boards.length < 3 && wide;
  const weights = others.map(({ kind }) => (across && kind === "table" ? 1.25 : 1));
  const rulerHeight = Math.min((size.width < 34 * size.em ? 7.2 : 8.6) * size.em, size.height / 2);
  const [beside, over] = boards[0]?.weights ?? [1.1 * boards.length, 1.5];
  const share = ruler ? size.height / rulerHeight - 1 : across ? beside : over;
  const whole = { x: 0, y: 0, ...size };
  const [first, ...rest] = split(whole, boards.length ? [share, ...weights] : weights, across);
  // Under boards, a chart too flat to read gives them its room.
  const squashed = boards.length && last?.kind === "chart" && rest[0].height < FLATTEST * size.em;
  if (squashed) return placed(boards, size);
  const boxes = [...tiled(first, boards.length || 1).slice(0, boards.length || 1), ...rest];
  return [...boards, ...others].map((panel, i) => ({ panel, ...boxes[i] }));
}

/** @type {(panel: Panel, frame: Frame, box: Box, narrow: boolean) => (Box & {panel: ReadyPanel})[]} */
function grouped(panel, frame, box, narrow) {
  if (panel.kind !== "group") return [{ ...box, panel: [ready(panel, frame, box)].flat()[0] }];
  const parts = panel.parts.filter(({ spare }) => !(spare && narrow));
  const across = { row: true, column: false, either: box.width > 0.9 * box.height, lead: !narrow }[
    panel.way
  ];
  const low = panel.way === "lead" && narrow;
  const weights = parts.map(({ weight }, i) => (low && !i ? weight / 2 : weight));
  const boxes = split(
    box,
    weights,
    across,
    parts.map(({ ems }) => ems * box.em),
  );
  return parts.flatMap((part, i) => grouped(part.panel, frame, boxes[i], narrow));
}

/**
 * Each of a frame's panels, with its place. A group says how its own are placed.
 * @type {(frame: Frame, size: Size) => (Box & {panel: ReadyPanel})[]}
 */
export function arrange(frame, size) {
  const { picture } = frame.scene;
  if (picture[0]?.kind === "group") {
    return grouped(picture[0], frame, { x: 0, y: 0, ...size }, size.width < NARROW * size.em);
  }
  const panels = leaves(picture).flatMap((panel) => ready(panel, frame, size));
  return panels.length ? placed(panels, size) : [];
}
