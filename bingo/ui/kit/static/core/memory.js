// What outlasts a reload. A browser may deny storage, and an embed shares it with the app's other
// embeds; either way the session's own copy serves.

import { isEmbedded } from "../streamlit/host.js";

/**
 * A value that is kept for this tab, or for this device.
 * @template Value
 * @param {"sessionStorage" | "localStorage"} where
 * @param {string} name
 * @param {Value} none
 */
export const kept = (where, name, none) => ({
  /** @type {() => Value} */
  load() {
    try {
      return (
        (!isEmbedded() && JSON.parse(window[where].getItem(`bingo-lab ${name}`) ?? "null")) || none
      );
    } catch {
      return none;
    }
  },
  /** @type {(value: Value) => void} */
  save(value) {
    try {
      if (!isEmbedded()) window[where].setItem(`bingo-lab ${name}`, JSON.stringify(value));
    } catch {
      // Denied, or full.
    }
  },
});

/** Each page's last link in this tab. */
export const pages = kept("sessionStorage", "addresses", /** @type {Address[]} */ ([]));

/** @type {(key: string) => ReturnType<typeof kept<string>>} */
export const hand = (key) => kept("localStorage", `hand ${key}`, "");
