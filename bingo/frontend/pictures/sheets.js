// Sheets of cards, as they are printed. The preview is the first of them, made smaller.

import { classes, h } from "../core/dom.js";

const [WIDE, TALL] = [210, 288]; // Millimetres: between A4 and Letter.
const PIXELS = 96 / 25.4;

/**
 * A size of type, rounded up so that a browser's own rounding cannot take it under 8 pt.
 * @type {(mm: number) => number}
 */
const roundedUp = (mm) => Math.ceil(100 * mm) / 100;

/** @type {(sheets: SheetsPanel, card: DealtCard, labelled: boolean) => Markup} */
function card({ design, sizes }, { number, numbers, book }, labelled) {
  const { names, free, centre, letters, foot } = design;
  const cells = numbers.map((ball, i) => {
    if (free.includes(i)) return h("span", { class: "free", dir: "auto" }, centre || "★");
    if (!ball) return h("span", { class: "gap" });
    if (!names.length) return h("span", {}, String(ball));
    const style = `font-size:${roundedUp(sizes.items[ball - 1])}mm`;
    return h("span", { style, dir: "auto" }, names[ball - 1]);
  });
  return h(
    "div",
    { class: "printed" },
    letters &&
      h(
        "div",
        { class: "letters" },
        [...letters].map((each) => h("b", {}, each)),
      ),
    h("div", { class: "squares" }, cells),
    h(
      "p",
      {},
      book && !labelled && h("b", {}, book),
      h(book ? "span" : "b", {}, `Card ${number}`),
      h("span", {}, foot),
    ),
  );
}

/**
 * Draws one printed sheet of cards.
 * @type {(sheets: SheetsPanel, units: SheetsPanel["pages"][0]) => Markup}
 */
export function sheet(sheets, units) {
  const { design, sizes, across, down, together } = sheets;
  const lengths = {
    "title-height": sizes.title[0],
    "title-size": roundedUp(sizes.title[1]),
    "label-height": sizes.label,
    "letters-height": sizes.letters,
    "centre-size": roundedUp(sizes.centre),
    "item-size": roundedUp(sizes.items[0]),
    tallest: sizes.tallest,
  };
  const style = [
    ...Object.entries(lengths).map(([name, mm]) => `--${name}:${mm}mm`),
    ...Object.entries({ across, down, together, rows: design.rows, columns: design.columns }).map(
      ([name, count]) => `--${name}:${count}`,
    ),
  ].join(";");
  const places = Array.from({ length: across * down }, (_, i) => {
    const [unit, cuts] = [units[i], [i % across > 0 && "cut-left", i >= across && "cut-above"]];
    const cutOut =
      unit &&
      h(
        "div",
        { class: "unit", style: unit.colour ? `--page:${unit.colour}` : null },
        design.title && h("h3", { dir: "auto" }, design.title),
        unit.label.length > 0 &&
          h(
            "p",
            { class: "label" },
            unit.label.map((text) => h("b", {}, text)),
          ),
        unit.cards.map((each) => card(sheets, each, unit.label.length > 0)),
      );
    return h("div", { class: classes("place", ...cuts) }, cutOut);
  });
  const kind = design.names.length ? "worded" : "numbered";
  return h("div", { class: `leaf look-${design.look} ${kind}`, style }, places);
}

/**
 * Draws the first printed sheet, scaled to fit.
 * @type {Drawer<SheetsPanel>}
 */
export function sheets(panel, { width, height }) {
  const scale = Math.min((width - 4) / WIDE, (height - 4) / TALL) / PIXELS;
  const style = `width:${WIDE}mm;height:${TALL}mm;transform:translate(-50%,-50%) scale(${scale})`;
  const props = { class: "preview", style, role: "img", "aria-label": panel.label };
  return h("div", props, sheet(panel, panel.pages[0]));
}
