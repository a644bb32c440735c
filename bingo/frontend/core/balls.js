// Draws a ball, and finds one by what the caller types. It touches no page.

/**
 * One of some balls, each as likely as any other.
 * @type {(balls: number[]) => number}
 */
export function drawn(balls) {
  // Values from the last, incomplete run of `balls.length` would favour the first balls.
  const fair = 2 ** 32 - (2 ** 32 % balls.length);
  for (;;) {
    const [luck] = crypto.getRandomValues(new Uint32Array(1));
    if (luck < fair) return balls[luck % balls.length];
  }
}

/** @type {(text: string) => string} */
const plain = (text) => text.normalize("NFKC").toLowerCase().replace(/\s/g, "");

/** @type {(text: string) => string} */
const withoutAccents = (text) =>
  plain(text)
    .normalize("NFD")
    .replace(/[\u0300-\u036f'’]/g, "");

/**
 * The balls that a text may mean. A number may have its letter. Words need only be enough to tell
 * one item from the others, and their accents may be left off.
 * @type {(control: Pick<CallerControl, "items" | "worded">, typed: string) => number[]}
 */
export function ballsNamed({ items, worded }, typed) {
  const number = plain(typed).replace(/^([a-z]?)\W?0*(?=\d)/, "$1");
  const loose = withoutAccents(typed);
  /** @type {((text: string) => boolean)[]} The ways to match, the strictest first. */
  const ways = worded
    ? [
        (text) => text === typed.trim(),
        (text) => plain(text) === plain(typed),
        (text) => withoutAccents(text) === loose,
        (text) => loose !== "" && withoutAccents(text).includes(loose),
      ]
    : [(text) => plain(text) === number];
  for (const matches of ways) {
    const found = items.flatMap((item, i) => (item.some(matches) ? [i + 1] : []));
    if (found.length) return found;
  }
  return [];
}
