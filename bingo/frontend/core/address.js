// Reads, edits and compares addresses. It touches no browser.

const LONGEST_LINK = 2000; // characters
const EMBEDDING = ["embed", "embed_options"];

/** The parameters that the browser edits by itself while it calls a game, or marks a card. */
const LOCAL = {
  host: "rev issued out calls clock date answers cage claim claim_names summary".split(" "),
  guest: ["rev", "marks", "round"],
};

/**
 * The last value of a parameter in a query, or an empty text.
 * @type {(query: string, name: string) => string}
 */
export const setting = (query, name) => new URLSearchParams(query).getAll(name).at(-1) ?? "";

/**
 * A query with some changes. An empty value takes its parameter out.
 * @type {(query: string, changes: Changes) => string}
 */
export function edited(query, changes) {
  const settings = new URLSearchParams(query);
  for (const [name, value] of Object.entries(changes)) {
    if (value) settings.set(name, String(value));
    else settings.delete(name);
  }
  return String(settings).replaceAll("%2C", ",");
}

/**
 * The parameters of a query that pass a test, in a fixed order.
 * @type {(query: string, wanted: (name: string) => boolean) => string}
 */
export function filtered(query, wanted) {
  const settings = new URLSearchParams([...new URLSearchParams(query)].filter(([n]) => wanted(n)));
  settings.sort();
  return String(settings);
}

/**
 * Whether two addresses are the same, apart from the parameters that are `ignored`.
 * @type {(one: Address, other: Address, ignored?: string[]) => boolean}
 */
export function sameAddress(one, other, ignored = []) {
  /** @type {(name: string) => boolean} */
  const counts = (name) => !ignored.includes(name);
  return one.path === other.path && filtered(one.query, counts) === filtered(other.query, counts);
}

/**
 * The identity of the event in a query, or an empty text.
 * @type {(query: string) => string}
 */
export const identityOf = (query) => setting(query, "event");

/**
 * The URL of an address. The parameters of an event or of a long link follow `#`, where no host
 * sees them, so that none logs or refuses them. replies/extras.py does the same for Share.
 * @type {(folder: string, address: Address) => string}
 */
export function linkTo(folder, { path, query }) {
  const link = query ? `${folder}${path}?${query}` : folder + path;
  return identityOf(query) || link.length > LONGEST_LINK ? `${folder}${path}#${query}` : link;
}

/**
 * The parameters of a URL, from before and after `#`, without those that embed the page.
 * @type {(url: {search: string, hash: string}) => string}
 */
export function queryIn({ search, hash }) {
  const parts = [search, hash.includes("=") ? hash : ""].flatMap((q) => q.slice(1).split("&"));
  return parts.filter((part) => part && !EMBEDDING.includes(part.split("=")[0])).join("&");
}

/**
 * A link with the parameters that embed the page, as the query `search` has them.
 * @type {(link: string, search: string) => URL}
 */
export function embeddedAs(link, search) {
  const url = new URL(link);
  const embedding = filtered(search, (name) => EMBEDDING.includes(name));
  url.search = [url.search.slice(1), embedding].filter(Boolean).join("&");
  return url;
}

/**
 * The revision of the event in a query, or 0.
 * @type {(query: string) => number}
 */
export const revisionOf = (query) => Number(setting(query, "rev")) || 0;

/**
 * Whether the cards of a query's event are issued.
 * @type {(query: string) => boolean}
 */
export const isIssued = (query) => setting(query, "issued") === "1";

/**
 * Whether a page is a step of hosting, or a player's. Such a page queues nothing while it has no
 * connection.
 * @type {(page: PageReply | null) => boolean}
 */
export const isEventPage = (page) => Boolean(page?.event?.hosting || page?.for_guests);

/**
 * Whether an event's page can stand for an address, since they differ only in what the browser
 * draws by itself.
 * @type {(page: PageReply | null, address: Address) => boolean}
 */
export const standsFor = (page, address) =>
  page !== null &&
  isEventPage(page) &&
  sameAddress(page, address, page.for_guests ? LOCAL.guest : LOCAL.host);
