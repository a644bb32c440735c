// A box to type in. While someone types, it shows just what they have typed.

import { finish, forget, type } from "../core/acts.js";
import { h } from "../core/dom.js";
import { shownValue, state } from "../core/state.js";

/**
 * Draws a control's text box.
 * @type {(control: TypedControl) => Markup}
 */
export function box(control) {
  const { id, label, kind, keyboard } = control;
  const { problem, held, draft } = state;
  const refused = problem?.id === id && problem.refused && held?.id !== id ? problem : null;
  const value = draft?.id === id ? draft.value : (refused?.value ?? shownValue(control));
  const line = { type: "text", inputmode: keyboard, enterkeyhint: "done" };
  return h(kind === "area" ? "textarea" : "input", {
    class: kind === "slider" ? "number" : "text",
    ...(kind === "area" ? { rows: 7, dir: "auto" } : line),
    placeholder: "placeholder" in control ? control.placeholder : null,
    maxlength: "longest" in control ? control.longest : null,
    value,
    style: kind === "slider" ? `--letters:${value.length}` : null,
    "aria-label": label,
    "aria-invalid": refused && true,
    autocomplete: "off",
    spellcheck: false,
    onfocus: ({ target }) => keyboard && state.draft?.id !== id && target.select(),
    oninput: (event) => {
      type(control, event.target.value);
      // A list that arrives whole is tidied at once.
      const { inputType, data } = /** @type {InputEvent} */ (/** @type {Event} */ (event));
      if (kind === "area" && (/Paste|Drop/.test(inputType) || /.\n/.test(data ?? ""))) finish();
    },
    onblur: () => state.draft?.id === id && finish(),
    onkeydown: ({ key, target }) => {
      if (kind === "area") return;
      if (key === "Escape") forget();
      if (key === "Enter") "done" in control ? target.blur() : finish();
    },
  });
}
