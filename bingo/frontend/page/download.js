// Files to take away, named for their question. A picture is drawn afresh, in light, at one size.

import { chartImage } from "../charts/chart.js";
import { closeSheet } from "../controls/sheet.js";
import { refuse } from "../core/acts.js";
import { linkTo } from "../core/address.js";
import { issue } from "../core/calls.js";
import { atRest } from "../core/connection.js";
import { h, patch } from "../core/dom.js";
import { outside } from "../core/host.js";
import { leaves } from "../core/panels.js";
import { isBusy, laterWords } from "../core/session.js";
import { state, update } from "../core/state.js";
import { arrange } from "../pictures/arrange.js";
import { tableDrawn } from "../pictures/figures.js";
import { draw, isDrawn } from "../pictures/picture.js";
import { clipped, plain, widthOf, words } from "./text.js";
import { plainTheme } from "./theme.js";

const [WIDTH, HEIGHT, MARGIN, TOP, BOTTOM] = [1200, 720, 32, 156, 40];
const LONGEST_SOURCE = 240; // letters

/** @type {(blob: Blob, page: PageReply, extension: string) => void} */
function save(blob, { download }, extension) {
  const link = { href: URL.createObjectURL(blob), download: `${download?.name}.${extension}` };
  Object.assign(document.createElement("a"), link).click();
}

/** @type {(page: PageReply) => string} */
function source({ download }) {
  const [path, query] = (download?.address ?? "").split("?");
  return linkTo(outside(), { path, query });
}

/** @type {(frame: Frame) => string} */
function sentences({ scene, pick, why, unseen }) {
  const { sentence, stale } = laterWords(state.session);
  const all = [...scene.lines, pick.sentence, !stale && sentence, unseen];
  return plain(why?.words || all.filter(Boolean).join(" "));
}

/** Copies the answer with its question, tables and link, and says whether that worked. */
export function copyAsText() {
  const { page } = state.session;
  if (!page || isBusy(state.session)) return false;
  const { scene, pick } = page.frame;
  const tables = leaves(scene.picture).flatMap((each) =>
    each.kind === "table" ? [[each.caption], each.header, ...each.rows] : [],
  );
  const said = [plain(pick.headline || scene.headline), sentences(page.frame), scene.uncertainty];
  const lines = [page.question, scene.about, ...said, ...tables.map((row) => row.join("\t"))];
  const text = [...lines, source(page)].filter(Boolean).join("\n");
  /** @type {(event: ClipboardEvent) => void} */
  const fill = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  addEventListener("copy", fill);
  const done = document.execCommand("copy");
  removeEventListener("copy", fill);
  issue();
  return done;
}

/**
 * The CSV file that the server has deflated and written in base 64.
 * @type {(packed: string) => Promise<Blob>}
 */
function inflated(packed) {
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate-raw"));
  return new Response(stream, { headers: { "Content-Type": "text/csv" } }).blob();
}

/** Fetches the page's CSV file, and saves it. */
export async function saveFigures() {
  closeSheet();
  update({ want: "csv" });
  const page = await atRest();
  update({ want: state.want === "csv" ? null : state.want });
  const { csv, failed } = page.extras;
  if (csv) save(await inflated(csv), page, "csv");
  else if (failed?.csv) refuse("", failed.csv);
}

/** @type {(page: PageReply) => Promise<string>} */
async function titled(page) {
  const { question, frame } = page;
  const theme = plainTheme(state.theme);
  const { scene } = frame;
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  /** @type {(text: string, y: number, most: number, fill: string, weight: number) => Markup} */
  const line = (text, y, most, fill, weight) => {
    const size = most * Math.min(1, (WIDTH - 2 * MARGIN) / widthOf(text, most, theme.font, weight));
    return words(text, MARGIN, y, size, fill, { "text-anchor": "start", "font-weight": weight });
  };
  const size = { width: WIDTH - 2 * MARGIN, height: HEIGHT - TOP - BOTTOM, em: 18 };
  const drawn = { ...scene, picture: scene.picture.filter(isDrawn) };
  const panels = arrange({ ...frame, scene: drawn }, size).map(async ({ panel, x, y, ...box }) => {
    const place = { transform: `translate(${MARGIN + x} ${TOP + y})` };
    if (panel.kind === "table") return h("g", place, tableDrawn(panel, box, theme));
    if (panel.kind !== "chart") return h("g", place, draw(panel, box, theme));
    const chart = await chartImage(panel, box, theme);
    return h("g", { ...place, ref: (group) => group.append(chart) });
  });
  const estimate = scene.uncertainty ? " (an estimate)" : "";
  patch(svg, [
    h("title", {}, question),
    h("rect", { width: WIDTH, height: HEIGHT, fill: theme.surface }),
    line(question, 36, 28, theme.text, 700),
    line(`${scene.about} · Bingo Lab`, 66, 18, theme.muted, 400),
    line(plain(frame.pick.headline || scene.headline) + estimate, 102, 24, theme.accent, 700),
    line(sentences(frame), 132, 18, theme.text, 400),
    line(
      clipped(source(page), (text) => text.length < LONGEST_SOURCE),
      HEIGHT - 18,
      13,
      theme.muted,
      400,
    ),
    ...(await Promise.all(panels)),
  ]);
  const attributes = { width: WIDTH, height: HEIGHT, "font-family": theme.font };
  for (const [name, value] of Object.entries(attributes)) svg.setAttribute(name, String(value));
  return new XMLSerializer().serializeToString(svg);
}

/** @type {(svg: string) => Promise<Blob>} */
async function rasterised(svg) {
  const image = Object.assign(new Image(), {
    src: `data:image/svg+xml,${encodeURIComponent(svg)}`,
  });
  await image.decode();
  const canvas = new OffscreenCanvas(2 * WIDTH, 2 * HEIGHT);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

/**
 * Saves the page's picture as a PNG or an SVG file.
 * @type {(kind: string) => Promise<void>}
 */
export async function savePicture(kind) {
  closeSheet();
  issue();
  const page = await atRest();
  const svg = await titled(page);
  const blob = kind === "PNG" ? await rasterised(svg) : new Blob([svg], { type: "image/svg+xml" });
  save(blob, page, kind.toLowerCase());
}
