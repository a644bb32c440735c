// Each kind of control, drawn from the server's description of it.

import { act, go, goToStep } from "../core/acts.js";
import { linkTo } from "../core/address.js";
import { backToCalls, isOn, turn } from "../core/calls.js";
import { classes, h } from "../core/dom.js";
import { outside } from "../core/host.js";
import { shownValue, state } from "../core/state.js";
import { told } from "../page/answer.js";
import { printPage } from "../page/print.js";
import { named, note } from "../page/text.js";
import { board } from "../pictures/board.js";
import { book } from "./book.js";
import { box } from "./box.js";
import { caller } from "./caller.js";
import { list } from "./list.js";
import { player } from "./player.js";
import { closeSheet, sheet } from "./sheet.js";
import { slider } from "./slider.js";

/**
 * A link to another page, which may be followed `by` a control. A pupil's page has none.
 * @type {(path: string, props: Props & {by?: string, query?: string, follow?: () => void}, ...children: Content[]) => Content}
 */
export function link(path, { by, query, follow, ...props }, ...children) {
  if (typeof state.session.page?.task === "string") return null;
  /** @type {Props["onclick"]} */
  const onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (follow) follow();
    else go(path, by);
  };
  return h(
    "a",
    { href: linkTo(outside(), { path, query: query ?? "" }), onclick, ...props },
    children,
  );
}

/** @type {(panel: BoardPanel, width: number, height: number) => Content} */
const drawing = (panel, width, height) => board(panel, { width, height, em: 15 }, state.theme);

/** @type {(control: ChoiceControl, content: (i: number) => Content) => Markup} */
function options(control, content) {
  const buttons = control.options.map(([id], i) => {
    const props = { key: id, "aria-pressed": id === shownValue(control) };
    return h("button", { ...props, onclick: () => act(control.id, id) }, content(i));
  });
  const group = { class: `${control.kind} of-${control.id}`, key: control.id, role: "group" };
  return h("div", { ...group, "aria-label": control.label, "data-label": control.label }, buttons);
}

/** @type {(control: GalleryControl) => Content} */
const gallery = (control) => [
  options(control, (i) => {
    const [id, label] = control.options[i];
    return [drawing(control.pictures[id], 52, 38), label];
  }),
  control.hint && h("p", { class: "aside" }, control.hint),
];

/** @type {(control: ChoiceControl) => Markup} */
function menu(control) {
  const { id, label, short, options } = control;
  const value = shownValue(control);
  const chosen = options.findIndex(([each]) => each === value);
  const all = options.map(([each, name]) => h("option", { key: each, value: each }, name));
  return h(
    "div",
    { class: `menu opens ${id}`, key: id },
    h("b", { "aria-hidden": true }, short?.[chosen] ?? options[chosen]?.[1]),
    h("select", { "aria-label": label, value, onchange: (e) => act(id, e.target.value) }, all),
  );
}

/** @type {(control: SwitchControl) => Markup} */
function toggle(control) {
  const { id, label, hint, local } = control;
  return h(
    "label",
    { class: "switch", key: id, "data-offline": local },
    h("input", {
      type: "checkbox",
      role: "switch",
      checked: local ? isOn(id) : shownValue(control) === "1",
      "aria-label": label,
      "aria-describedby": hint && `hint-${id}`,
      onchange: ({ target }) =>
        local ? turn(id, target.checked) : act(id, Number(target.checked)),
    }),
    h("span", {}, label, hint && h("span", { class: "hint", id: `hint-${id}` }, hint)),
  );
}

/** @type {(control: ButtonControl) => Markup} */
function button(control) {
  const { id, label, prints, short, sign, primary, idle, hint, expanded, count, right } = control;
  const entry = expanded !== undefined;
  const props = {
    class: classes(
      "button",
      prints && "print",
      primary && "primary",
      entry && "entry opens",
      right && "right",
      control.wide && "wide",
    ),
    key: id,
    title: (idle && hint) || null,
    "aria-label": sign && label,
    "aria-expanded": expanded,
    "aria-pressed": control.pressed,
    "aria-disabled": idle || null,
    "data-offline": control.uncovers,
  };
  /** @type {Props["onclick"]} */
  const onclick = ({ currentTarget: pressed }) => {
    // Its next label may be shorter, and it must still be under the finger.
    if (!entry && control.pressed === undefined)
      pressed.style.setProperty("--pressed", `${pressed.getBoundingClientRect().width}px`);
    if (control.closes) closeSheet();
    if (control.uncovers) backToCalls();
    else if (!prints) act(id);
    else if (!idle) printPage();
  };
  const text = entry ? h("span", {}, label) : named(label, short);
  const votes = count !== undefined && [" ", h("b", {}, String(count))];
  return h("button", { ...props, onclick }, sign ?? text, votes);
}

/** @type {(control: AnyControl) => Content} */
function drawn(control) {
  const { id, label } = control;
  switch (control.kind) {
    case "slider":
      return slider(control, controls(control.parts ?? []));
    case "player":
      return player(control);
    case "caller":
      return caller(control);
    case "book":
      return book();
    case "tabs":
      return options(control, (i) => named(control.options[i][1], control.short?.[i]));
    case "gallery":
      return gallery(control);
    case "menu":
      return menu(control);
    case "switch":
      return toggle(control);
    case "box":
      return h("label", { class: "box", key: id }, !control.bare && label, box(control));
    case "count": {
      const { before, unit } = control;
      return h("label", { class: "count", key: id }, before && label, box(control), unit);
    }
    case "area":
      return list(control);
    case "file":
      return null;
    case "looks":
      return options(control, (i) => {
        const [look, name] = control.options[i];
        return h(
          "span",
          { class: `look-${look}`, title: name },
          h("span", { class: "unseen" }, name),
        );
      });
    case "button":
      return button(control);
    case "group": {
      const props = { class: classes("group", control.inset && "inset"), role: "group" };
      const title = control.titled && h("p", { class: "aside" }, label);
      return h(
        "div",
        { ...props, key: id, "aria-label": label },
        title,
        inSheet(control.parts ?? []),
      );
    }
    case "link": {
      const { path, query, href, primary, current: here } = control;
      const plain = query === undefined ? classes("button", primary && "primary") : "plain";
      const style = here === undefined ? plain : "step";
      return link(
        path,
        {
          class: style,
          key: id,
          by: id,
          follow: href === undefined ? undefined : () => goToStep(control),
          query: query ?? href,
          "aria-current": here ? "step" : null,
        },
        label,
      );
    }
    case "cells": {
      const cells = drawing(control.board, 260, Math.min(260, 36 * control.board.rows));
      return h("div", { class: "cells", key: id }, h("p", { class: "aside" }, label), cells);
    }
    case "sheet": {
      const name = [`${label} `, h("b", {}, control.value)];
      return sheet(id, name, () => inSheet(control.parts ?? []), { opens: true });
    }
  }
}

/**
 * Draws a row of controls.
 * @type {(row: AnyControl[]) => Content}
 */
export const controls = (row) => row.map(drawn);

/** @type {(control: AnyControl) => boolean} */
const isAbout = ({ id, kind, parts }) =>
  state.problem?.id === id || (kind === "area" && state.problem?.id === parts?.[0].id);

/**
 * Controls in a sheet, where tabs say what they choose and a problem is told beside its box.
 * @type {(row: AnyControl[]) => Content}
 */
export const inSheet = (row) =>
  row.map((control) => [
    control.kind === "tabs" && h("p", { class: "aside", key: control.id }, control.label),
    drawn(control),
    isAbout(control) && state.problem && note(told(state.problem)),
  ]);
