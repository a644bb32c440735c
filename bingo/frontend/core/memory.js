// What outlasts a reload. A browser may deny storage or run out of it, and an embed shares it with
// the app's other embeds. In those cases a value lasts only as long as the page.

import { isEmbedded } from "./host.js";

const PREFIX = "bingo-lab ";

/**
 * Values of one kind, by their keys, which are kept for this tab or for this device.
 * @template Value
 * @param {"sessionStorage" | "localStorage"} where
 * @param {string} kind
 * @returns {Shelf<Value>}
 */
function shelf(where, kind) {
  const start = PREFIX + kind;
  /** @type {Map<string, Value | null>} The values that the browser would not store. */
  const unstored = new Map();
  /** @type {<Result>(use: (storage: Storage) => Result) => Result | null} */
  const withStorage = (use) => {
    try {
      return isEmbedded() ? null : use(window[where]);
    } catch {
      return null;
    }
  };
  return {
    load: (key) =>
      unstored.has(key)
        ? (unstored.get(key) ?? null)
        : withStorage((storage) => JSON.parse(storage.getItem(start + key) ?? "null")),
    save(key, value) {
      const stored = withStorage((storage) => {
        if (value === null) storage.removeItem(start + key);
        else storage.setItem(start + key, JSON.stringify(value));
        return true;
      });
      if (stored) unstored.delete(key);
      else unstored.set(key, value);
    },
    keys() {
      const stored = (withStorage(Object.keys) ?? []).filter((name) => name.startsWith(start));
      return [...new Set([...stored.map((name) => name.slice(start.length)), ...unstored.keys()])];
    },
  };
}

/** @type {Shelf<Address[]>} Each page's last link in this tab, under the empty key. */
export const pages = shelf("sessionStorage", "addresses");

/** @type {Shelf<KeptEvent>} The latest state of each event, by its identity. */
export const events = shelf("localStorage", "event ");

/** @type {Shelf<KeptMarks | string>} A player's marks, by their cards. A string is format 1. */
export const hands = shelf("localStorage", "hand ");
