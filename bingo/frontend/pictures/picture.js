// Draws a picture's panels, each at the size that it gets.

import { drawChart, smallChart } from "../charts/chart.js";
import { chartTable } from "../charts/table.js";
import { h, patch } from "../core/dom.js";
import { leaves } from "../core/panels.js";
import { state, update } from "../core/state.js";
import { withConnection } from "../page/offline.js";
import { table } from "../page/text.js";
import { arrange } from "./arrange.js";
import { board } from "./board.js";
import { buttons, called, now } from "./caller.js";
import { cards, hand, numbers } from "./cards.js";
import { code } from "./code.js";
import { dots } from "./dots.js";
import { families } from "./families.js";
import { banner, digits } from "./figures.js";
import { piles } from "./piles.js";
import { scale } from "./scale.js";
import { shares } from "./shares.js";
import { sheets } from "./sheets.js";
import { timeline } from "./timeline.js";
import { wall } from "./wall.js";

/** @typedef {Exclude<ReadyPanel, ChartPanel | TablePanel>} PlainPanel */

const PAPER = { width: 660, height: 440, em: 14 };

const IN_HTML = { now, called, buttons, cards, hand, sheets, code, numbers };
/** @type {{[Kind in PlainPanel as Kind["kind"]]: Drawer<Kind>}} */
const DRAWERS = {
  board,
  families,
  piles,
  wall,
  banner,
  digits,
  dots,
  scale,
  shares,
  timeline,
  sketch: smallChart,
  ...IN_HTML,
};

/**
 * Whether a panel can be part of a downloaded picture.
 * @type {(panel: Panel) => boolean}
 */
export const isDrawn = (panel) => leaves([panel]).every(({ kind }) => !(kind in IN_HTML));

/**
 * Draws any panel but a chart or a table.
 * @type {Drawer<PlainPanel>}
 */
export const draw = (panel, size, theme) =>
  /** @type {Drawer<PlainPanel>} */ (DRAWERS[panel.kind])(panel, size, theme);

/** @type {WeakMap<Element, {size?: Size, inputs?: unknown[]}>} */
const watched = new WeakMap();

const observer = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) {
    const em = Number.parseFloat(getComputedStyle(target).fontSize);
    watched.set(target, { size: { width: contentRect.width, height: contentRect.height, em } });
    if (!target.isConnected) observer.unobserve(target);
  }
  update();
});

/**
 * Fills an element once its size is known, and again only when that or the contents change.
 * @type {(contents: unknown[], draw: (size: Size) => Content) => Props["ref"]}
 */
const sized = (contents, draw) => (element) => {
  if (!watched.has(element)) observer.observe(element);
  const last = watched.get(element) ?? {};
  const size = state.printing && element.matches(".picture") ? PAPER : last.size;
  const inputs = [size, ...contents];
  watched.set(element, { ...last, inputs });
  if (!size?.width || last.inputs?.every((input, i) => input === inputs[i])) return;
  patch(element, withConnection(h("div", {}, draw(size))).children);
};

/**
 * Draws a table. One that is too tall for its room shows the visitor's own row.
 * @type {(panel: TablePanel) => Props["ref"]}
 */
const scrolled = (panel) => (element) => {
  patch(element, [table(panel)]);
  const row = element.querySelector(".yours");
  if (!(row instanceof HTMLElement)) return;
  element.scrollTop = row.offsetTop + row.offsetHeight - element.clientHeight;
};

/**
 * Draws a frame's picture, with each panel in its place.
 * @type {(page: PageReply, frame: Frame, theme: Theme) => Content}
 */
export function picture(page, frame, theme) {
  const { acts, address, details, online, going } = state.session;
  const slider = page.picks?.tapped ? page.picks.id : null;
  // On paper a table has all the room that it needs, below the rest.
  const tables = state.printing ? frame.scene.picture.filter((each) => each.kind === "table") : [];
  const others = frame.scene.picture.filter((each) => !tables.some((one) => one === each));
  /** @type {(size: Size) => Content} */
  const panels = (size) =>
    arrange({ ...frame, scene: { ...frame.scene, picture: others } }, size).map(
      ({ panel, x, y, ...box }, i) => {
        const style = `left:${x}px;top:${y}px;width:${box.width}px;height:${box.height}px`;
        const props = {
          class: `panel ${panel.kind === "hand" ? "cards" : panel.kind}`,
          key: panel.kind + i,
          style,
        };
        if (panel.kind === "table")
          return h("div", { ...props, tabindex: 0, ref: scrolled(panel) });
        if (panel.kind !== "chart") return h("div", props, draw(panel, box, theme));
        const chart = { ...props, role: "img", "aria-label": panel.label };
        const atRest = !state.preview && !state.printing;
        return [
          h("div", { ...chart, ref: (to) => drawChart(to, panel, box, theme, slider) }),
          atRest &&
            panel.figure.data.length > 0 &&
            h("div", { class: "unseen" }, table(chartTable(panel))),
        ];
      },
    );
  const taps = acts.length ? acts : null;
  const contents = [
    frame,
    theme,
    page,
    taps,
    address,
    going,
    state.problem,
    details,
    online,
    Boolean(state.preview),
    state.plotly,
  ];
  const drawing = others.length > 0 || !tables.length;
  return [
    drawing && h("div", { class: "picture", ref: sized(contents, panels) }),
    tables.map(table),
  ];
}

/**
 * A small drawing beside the sliders, on a tile or in a document.
 * @type {(panel: DrawnPanel, theme: Theme) => Markup}
 */
export function thumbnail(panel, theme) {
  const small = { ...panel, small: true };
  const contents = [JSON.stringify(panel), theme];
  const ref = sized(contents, (size) => size.height > 4.5 * size.em && draw(small, size, theme));
  return h("div", { class: "thumbnail", ref });
}
