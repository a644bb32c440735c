// What a page prints in place of its picture.

import { h } from "./dom.js";
import { table } from "./text.js";

export const paper = (given) =>
  h("div", { class: "paper", style: `--rows:${given.rows.length}` }, table(given));
