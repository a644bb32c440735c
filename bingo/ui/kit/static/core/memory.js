// Each page's last link in this tab, kept over a reload. A browser may deny storage, and an embed
// shares it with the app's other embeds; either way the session's own copy serves.

import { isEmbedded } from "../streamlit/host.js";

const KEY = "bingo-lab addresses";

/** @type {() => Address[]} */
export function loadPages() {
  try {
    return isEmbedded() ? [] : JSON.parse(sessionStorage.getItem(KEY) ?? "[]");
  } catch {
    return [];
  }
}

/** @type {(left: Address[]) => void} */
export function savePages(left) {
  try {
    if (!isEmbedded()) sessionStorage.setItem(KEY, JSON.stringify(left));
  } catch {
    // Denied, or full.
  }
}
