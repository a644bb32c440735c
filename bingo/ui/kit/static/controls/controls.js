// Each kind of control, drawn from the server's description of it.

import { act, finish, go } from "../core/acts.js";
import { classes, h } from "../core/dom.js";
import { shownValue, state } from "../core/state.js";
import { printPage } from "../page/download.js";
import { note } from "../page/text.js";
import { board } from "../pictures/board.js";
import { addressOf } from "../streamlit/host.js";
import { player } from "./player.js";
import { sheet } from "./sheet.js";
import { box, slider } from "./slider.js";

/** A phone shows the short form, and a screen reader always has the long one. */
export const named = (label, short) =>
  short
    ? [
        h("span", { class: "long" }, label),
        h("span", { class: "short", "aria-hidden": true }, short),
      ]
    : label;

export function link(path, { by, ...props }, ...children) {
  const onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(path, by);
  };
  return h("a", { href: addressOf(path).href, onclick, ...props }, children);
}

const drawing = (panel, width, height) => board(panel, { width, height, em: 15 }, state.theme);

function options(control, content) {
  const option = ([id, label], i) => {
    const props = { key: id, "aria-pressed": id === shownValue(control) };
    return h("button", { ...props, onclick: () => act(control.id, id) }, content(id, label, i));
  };
  const group = { class: control.kind, key: control.id, role: "group" };
  return h("div", { ...group, "aria-label": control.label }, control.options.map(option));
}

const KINDS = {
  slider,
  player,
  tabs: (control) => options(control, (_, label, i) => named(label, control.short?.[i])),
  gallery: (control) => [
    options(control, (id, label) => [drawing(control.pictures[id], 52, 38), label]),
    control.hint && h("p", { class: "aside" }, control.hint),
  ],
  menu: (control) => {
    const value = shownValue(control);
    const chosen = control.options.findIndex(([id]) => id === value);
    const onchange = ({ target }) => act(control.id, target.value);
    const option = ([id, label]) => h("option", { key: id, value: id }, label);
    return h(
      "div",
      { class: `menu opens ${control.id}`, key: control.id },
      h("b", { "aria-hidden": true }, control.short[chosen] ?? control.options[chosen][1]),
      h("select", { "aria-label": control.label, value, onchange }, control.options.map(option)),
    );
  },
  switch: (control) => {
    const onchange = ({ target }) => act(control.id, Number(target.checked));
    const input = { type: "checkbox", role: "switch", checked: shownValue(control) === "1" };
    const props = { class: "switch", key: control.id };
    return h("label", props, h("input", { ...input, onchange }), control.label);
  },
  box: (control) => h("label", { class: "box", key: control.id }, control.label, box(control)),
  count: (control) =>
    h(
      "label",
      { class: "count", key: control.id },
      control.before && control.label,
      box(control),
      control.unit,
    ),
  area: (control) => [
    h("label", { class: "box", key: control.id }, control.label, box(control)),
    h("p", { class: "aside" }, control.hint),
    h("button", { class: "button", key: "use", onclick: finish }, "Use this list"),
  ],
  button: ({ id, label, short, sign, primary, idle, hint, expanded }) => {
    const kinds = classes("button", primary && "primary", expanded !== undefined && "entry opens");
    const looks = { class: kinds, title: (idle && hint) || null, "aria-expanded": expanded };
    const props = { key: id, "aria-disabled": idle || null, onclick: () => act(id) };
    const text = expanded === undefined ? named(label, short) : h("span", {}, label);
    return h("button", { ...looks, ...props, "aria-label": sign && label }, sign ?? text);
  },
  print: ({ label, short, primary }) => {
    const looks = classes("button print", primary && "primary");
    return h("button", { class: looks, key: "print", onclick: printPage }, named(label, short));
  },
  group: ({ id, label, parts, titled, inset }) =>
    h(
      "div",
      { class: classes("group", inset && "inset"), key: id, role: "group", "aria-label": label },
      titled && h("p", { class: "aside" }, label),
      inSheet(parts),
    ),
  link: ({ id, path, label, primary }) =>
    link(path, { class: classes("button", id, primary && "primary"), key: id, by: id }, label),
  cells: ({ id, label, board: panel }) =>
    h(
      "div",
      { class: "cells", key: id },
      h("p", { class: "aside" }, label),
      drawing(panel, 300, Math.min(300, 36 * panel.rows)),
    ),
  sheet: ({ id, label, value, parts }) =>
    sheet(id, [`${label} `, h("b", {}, value)], () => inSheet(parts), { opens: true }),
};

export const controls = (row) => row.map((control) => KINDS[control.kind](control));

/** In a sheet, tabs say what they choose, and trouble is told beside its box. */
export const inSheet = (row) =>
  row.map((control) => [
    control.kind === "tabs" && h("p", { class: "aside", key: control.id }, control.label),
    controls([control]),
    state.trouble?.id === control.id && note(state.trouble.why),
  ]);
