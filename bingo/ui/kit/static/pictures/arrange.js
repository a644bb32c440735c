// Shares a picture's room among its panels.

import { awaitsDetails } from "../core/session.js";
import { state } from "../core/state.js";
import { leaders } from "./board.js";
import { ROW_HEIGHT } from "./shares.js";

/** @typedef {Size & Point} Box */

const WIDE = 1.6;
const FLATTEST = 6; // em

/** @type {(box: Box, weights: number[], across: boolean) => Box[]} */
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
 * A panel with what it needs from the pick and the details. A race becomes its leading cards.
 * @type {(panel: Panel, frame: Frame, size: Size) => ReadyPanel | ReadyPanel[]}
 */
function ready(panel, { pick, call }, size) {
  const { session, preview } = state;
  switch (panel.kind) {
    case "race":
      return leaders(panel, call, size);
    case "caller":
      return { ...panel, call, called: pick.called };
    case "chart":
      return { ...panel, marks: [...panel.marks, ...pick.marks] };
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
  const boards = panels.filter((panel) => panel.kind === "board" || panel.kind === "caller");
  const others = panels.filter(({ kind }) => kind !== "board" && kind !== "caller");
  const ruler = others[0]?.kind === "scale";
  const wide = size.width > WIDE * size.height || last?.kind === "code";
  const across = !ruler && boards.length < 3 && wide;
  const weights = others.map(() => 1);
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

/**
 * Each of a frame's panels, with its place.
 * @type {(frame: Frame, size: Size) => (Box & {panel: ReadyPanel})[]}
 */
export function arrange(frame, size) {
  const panels = frame.scene.picture.flatMap((panel) => ready(panel, frame, size));
  return panels.length ? placed(panels, size) : [];
}
