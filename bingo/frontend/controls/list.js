// The box for a host's list, with a way to open a file and a way to check what was read.

import { act, refuse } from "../core/acts.js";
import { classes, h } from "../core/dom.js";
import { state } from "../core/state.js";
import { rich } from "../page/text.js";
import { box } from "./box.js";
import { reviewPanel, showReview } from "./review.js";

/** @type {(file: File) => Promise<string | null>} */
const inBase64 = (file) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => resolve(null);
    reader.readAsDataURL(file);
  });

/** @type {(control: FileControl, chosen: File | undefined) => Promise<void>} */
async function open({ id, largest, too_large }, chosen) {
  if (!chosen) return;
  if (chosen.size > largest) return refuse(id, too_large);
  const file = await inBase64(chosen);
  if (file === null) refuse(id, "The browser could not read that file.");
  else act(id, JSON.stringify({ name: chosen.name, file }));
}

/**
 * Draws the box for a host's list, with its heading and its status.
 * @type {(control: AreaControl) => Markup}
 */
export function list(control) {
  const opener = /** @type {FileControl} */ (control.parts?.[0]);
  const { arrival } = state;
  const canCheck = Boolean(control.value || arrival?.lines.length || arrival?.refused);
  const isOpen = canCheck && Boolean(arrival?.open);
  /** @type {Props["onchange"]} */
  const onchange = async ({ target }) => {
    await open(opener, target.files?.[0]);
    target.value = "";
  };
  /** @type {Handler<DragEvent, HTMLElement>} */
  const ondrop = (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    if (!event.currentTarget.querySelector(":disabled")) open(opener, event.dataTransfer.files[0]);
  };
  const checker = {
    class: "plain",
    id: "opens-review",
    "aria-expanded": isOpen,
    onclick: () => showReview(!isOpen),
  };
  const warnings = [arrival?.warning, opener.in_use && opener.warning].filter(Boolean);
  return h(
    "div",
    { class: classes("list", !opener.in_use && "unused"), key: control.id, ondrop },
    h(
      "div",
      { class: "heading" },
      h("span", { "aria-hidden": true }, control.label),
      canCheck && h("button", checker, "Check items"),
      h("label", { class: "plain" }, opener.label, h("input", { type: "file", onchange })),
    ),
    box(control),
    h(
      "div",
      { class: "status", role: "status", tabindex: control.hint ? 0 : null },
      h("p", { class: "aside" }, rich(control.hint ?? ""), " ", arrival?.said),
      warnings.map((warning) => h("p", { class: "warning", role: "alert" }, warning)),
    ),
    isOpen && reviewPanel(control, opener),
  );
}
