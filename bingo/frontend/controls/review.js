// The panel in which a host checks a list: its table, its other readings, and a tick for each line.

import { act } from "../core/acts.js";
import { classes, h } from "../core/dom.js";
import { state, update } from "../core/state.js";

/** @typedef {(choice: Partial<ListChoice>) => void} Choose */

/** The report that stands in for a list that came in the link. */
const UNREAD = {
  ...{ said: "", warning: "", refused: false, others: [], sheets: [], table: null, lines: [] },
  ...{ choice: { reading: "", sheet: null, items: null, answers: null }, source: {} },
};

/** @type {(changes: Partial<ListReport> & {open?: boolean}) => void} */
const change = (changes) => update({ arrival: { ...(state.arrival ?? UNREAD), ...changes } });

/**
 * Opens or closes Check items, and moves the focus with it.
 * @type {(open: boolean) => void}
 */
export function showReview(open) {
  change({ open });
  document.getElementById(open ? "review" : "opens-review")?.focus();
}

/**
 * The lines of the list, after any tick that the server has not yet answered.
 * @type {(control: AreaControl, id: string) => string[]}
 */
function linesNow({ value }, id) {
  const last = state.session.acts.findLast((each) => each.id === id);
  const ticked = last?.value.startsWith('{"lines"') ? JSON.parse(last.value).lines : value;
  return ticked.split("\n").filter(Boolean);
}

/**
 * The lines to show. Those that were read or removed are kept while they describe this list.
 * @type {(now: string[]) => ListReport["lines"][0][]}
 */
function linesShown(now) {
  const known = state.arrival?.lines ?? [];
  const texts = new Set(known.map(([text]) => text));
  if (!now.every((text) => texts.has(text))) return now.map((text) => [text, ""]);
  // A line that is an item in one place is not offered again in another.
  const items = new Set(known.filter(([, leftOut]) => !leftOut).map(([text]) => text));
  return known.filter(([text, leftOut]) => !leftOut || !items.has(text));
}

/** @type {(control: AreaControl, opener: FileControl) => Markup} */
function ticks(control, { id, doubts }) {
  const now = linesNow(control, id);
  const [shown, kept, doubted] = [linesShown(now), new Set(now), new Map(doubts)];
  /** @type {(text: string) => void} */
  const flip = (text) => {
    if (!kept.delete(text)) kept.add(text);
    change({ lines: shown, said: "" }); // A line that is removed keeps its place.
    const lines = shown.map(([each]) => each).filter((each) => kept.has(each));
    act(id, JSON.stringify({ lines: lines.join("\n") }));
  };
  const rows = shown.map(([text, leftOut]) => {
    const checked = kept.has(text);
    const why = checked ? doubted.get(text) : leftOut || "removed";
    const tick = { type: "checkbox", checked, "aria-label": text, onchange: () => flip(text) };
    return h(
      "label",
      { class: classes("tick", !checked && "out", checked && why && "doubted") },
      h("input", tick),
      h("span", {}, h("bdi", {}, text)),
      why && h("small", {}, why),
    );
  });
  return h("div", { class: "lines", role: "group", "aria-label": "Items" }, rows);
}

/**
 * A table's first rows. Each column has a button that makes it the items, and one for the answers.
 * @type {(table: NonNullable<ListReport["table"]>, choice: ListChoice, choose: Choose) => Markup}
 */
function columns({ names, rows }, { items, answers }, choose) {
  /** @type {(n: number) => void} */
  const asItems = (n) => choose({ items: n, answers: n === answers ? null : answers });
  /** @type {(n: number) => void} */
  const asAnswers = (n) => {
    const clues = [items, answers, 0, 1].find((each) => each !== null && each !== n);
    choose({ items: clues, answers: n === answers ? null : n });
  };
  /** @type {(n: number) => Props} */
  const marked = (n) => ({ class: classes("column", (n === items || n === answers) && "chosen") });
  /** @type {(label: string, chosen: number | null, use: (n: number) => void) => Markup} */
  const buttons = (label, chosen, use) => {
    const cells = names.map((name, n) => {
      const props = { "aria-pressed": n === chosen, "aria-label": `${label}: ${name}` };
      return h("td", marked(n), h("button", { ...props, onclick: () => use(n) }, label));
    });
    return h("tr", { class: "uses" }, cells);
  };
  /** @type {(tag: string, texts: string[]) => Markup} */
  const row = (tag, texts) =>
    h(
      "tr",
      {},
      texts.map((text, n) => h(tag, marked(n), h("bdi", {}, text))),
    );
  const body = rows.map((texts) => row("td", texts));
  const uses = [buttons("Items", items, asItems), buttons("Answers", answers, asAnswers)];
  const table = h("table", {}, h("thead", {}, row("th", names)), h("tbody", {}, body, uses));
  return h("div", { class: "columns" }, table);
}

/**
 * The ways to read the last text or file again.
 * @type {(arrival: ListReport & {source: object}, id: string) => Content}
 */
function choices({ source, choice, sheets, table, others }, id) {
  /** @type {Choose} */
  const choose = (chosen) =>
    act(id, JSON.stringify({ ...source, choice: { sheet: choice.sheet, ...chosen } }));
  const tabs = sheets.map((name, sheet) => {
    const props = { "aria-pressed": sheet === choice.sheet, onclick: () => choose({ sheet }) };
    return h("button", props, h("bdi", {}, name));
  });
  const readings = others.map(([reading, label]) =>
    h("button", { key: reading, onclick: () => choose({ reading }) }, label),
  );
  return [
    tabs.length > 0 && h("div", { class: "ways", role: "group", "aria-label": "Sheet" }, tabs),
    table && columns(table, choice, (chosen) => choose({ reading: "a table", ...chosen })),
    readings.length > 0 &&
      h("div", { class: "ways", key: "readings" }, h("span", {}, "Or:"), readings),
  ];
}

/** @type {ListChoice | undefined} */
let scrolledFor;

/** Brings the chosen column of a wide table into view, once for each arrival. */
function revealChosen() {
  const cell = document.querySelector(".review .chosen");
  const table = cell?.closest(".columns");
  if (!cell || !table || scrolledFor === state.arrival?.choice) return;
  scrolledFor = state.arrival?.choice;
  const [own, room] = [cell.getBoundingClientRect(), table.getBoundingClientRect()];
  if (own.left < room.left || own.right > room.right) table.scrollLeft += own.left - room.left - 40;
}

/**
 * Draws Check items: what was read, and the other ways to read it.
 * @type {(control: AreaControl, opener: FileControl) => Markup}
 */
export function reviewPanel(control, opener) {
  const { arrival } = state;
  const close = () => showReview(false);
  /** @type {Props["onkeydown"]} */
  const onkeydown = ({ key }) => key === "Escape" && close();
  queueMicrotask(revealChosen);
  return h(
    "section",
    { class: "review", id: "review", "aria-label": "Check the list", tabindex: -1, onkeydown },
    h(
      "div",
      { class: "heading" },
      h("b", {}, "Ticked lines go on the cards"),
      h("button", { class: "button", onclick: close }, "Done"),
    ),
    h(
      "div",
      { class: "contents" },
      arrival && choices(arrival, opener.id),
      !arrival?.refused && ticks(control, opener),
    ),
  );
}
