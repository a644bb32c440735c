// The box for a host's list, with a way to open a file, and what was done to the last one.

import { act, refuse } from "../core/acts.js";
import { h } from "../core/dom.js";
import { state } from "../core/state.js";
import { rich } from "../page/text.js";
import { box } from "./box.js";

/** @type {(file: File) => Promise<string>} */
const inBase64 = (file) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.readAsDataURL(file);
  });

/** @type {(control: FileControl, file: File | undefined) => Promise<void>} */
async function open({ id, largest, too_large }, file) {
  if (!file) return;
  if (file.size > largest) return refuse(id, too_large);
  act(id, JSON.stringify({ name: file.name, file: await inBase64(file), reading: "" }));
}

/** @type {(control: BoxControl) => Markup} */
export function list(control) {
  const opener = /** @type {FileControl} */ (control.parts?.[0]);
  const { arrival } = state;
  const others = arrival?.others.map(([reading, label]) => {
    const onclick = () => act(opener.id, JSON.stringify({ ...arrival.source, reading }));
    return h("button", { class: "plain", key: reading, onclick }, label);
  });
  /** @type {Props["onchange"]} */
  const onchange = async ({ target }) => {
    await open(opener, target.files?.[0]);
    target.value = "";
  };
  /** @type {(event: DragEvent) => void} */
  const ondrop = (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    open(opener, event.dataTransfer.files[0]);
  };
  return h(
    "div",
    { class: "list", key: control.id, ondrop },
    h("span", { "aria-hidden": true }, control.label),
    h("label", { class: "plain" }, opener.label, h("input", { type: "file", onchange })),
    box(control),
    h(
      "p",
      { class: "aside", role: "status", tabindex: 0 },
      rich(control.hint ?? ""),
      " ",
      arrival?.said,
      others,
    ),
  );
}
