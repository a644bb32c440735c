// Many small boards, with a frame around each family of them.

import { h } from "../core/dom.js";
import { board } from "./board.js";

const [MARGIN, GAP] = [0.07, 0.12]; // Around a board and between frames, as shares of its tile.

/**
 * The frames in rows, in units of a board's tile, when a row holds `across` tiles.
 * @type {(sizes: number[], across: number) => {frames: (Point & {columns: number, rows: number})[], width: number, height: number}}
 */
function flowed(sizes, across) {
  let [x, y, used, width, height] = [0, 0, 0, 0, 0];
  const frames = sizes.map((size) => {
    const rows = Math.ceil(size / across);
    const columns = Math.ceil(size / rows);
    if (used + columns > across) [x, y, used] = [0, height + GAP, 0];
    const frame = { x, y, columns, rows };
    [width, height] = [Math.max(width, x + columns), Math.max(height, y + rows)];
    [x, used] = [x + columns + GAP, used + columns];
    return frame;
  });
  return { frames, width, height };
}

/**
 * Draws the boards as large as will let them all fit.
 * @type {Drawer<GalleryPanel>}
 */
export function families({ label, families: all }, { width, height, em }, theme) {
  const sizes = all.map((family) => family.length);
  const layouts = Array.from({ length: 16 }, (_, n) => {
    const layout = flowed(sizes, n + 1);
    const tile = Math.min((width - 2) / layout.width, (height - 2) / layout.height, 13 * em);
    return { ...layout, tile };
  });
  const { frames, tile, ...whole } = layouts.reduce((a, b) => (b.tile > a.tile ? b : a));
  const [left, top] = [(width - tile * whole.width) / 2, (height - tile * whole.height) / 2];
  const side = tile * (1 - 2 * MARGIN);
  const drawn = frames.map(({ x, y, columns, rows }, n) => {
    const frame = { width: columns * tile, height: rows * tile, rx: MARGIN * tile };
    const boards = all[n].map((panel, i) => {
      const corner = [i % columns, Math.floor(i / columns)].map((at) => (at + MARGIN) * tile);
      const small = board(panel, { width: side, height: side, em }, theme);
      return h("g", { transform: `translate(${corner})` }, small);
    });
    const place = { transform: `translate(${left + x * tile} ${top + y * tile})` };
    return h("g", place, h("rect", { ...frame, fill: "none", stroke: theme.muted }), boards);
  });
  return h("svg", { width, height, role: "img", "aria-label": label }, drawn);
}
