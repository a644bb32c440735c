// All that the scripts know about Streamlit's own page. host.css is the same for styles.

const CONNECTION = "data-test-connection-state";
const EMBEDDING = ["embed", "embed_options"];

export const isDark = (element) => getComputedStyle(element).colorScheme === "dark";

export const isEmbedded = () => new URLSearchParams(location.search).get("embed") === "true";

export function watchConnection(tell) {
  const app = document.querySelector(`[${CONNECTION}]`);
  const changed = () => tell(app.getAttribute(CONNECTION) === "CONNECTED");
  new MutationObserver(changed).observe(app, { attributeFilter: [CONNECTION] });
}

/** The settings in a query, in a form that can be compared. */
export function settingsIn(query) {
  const ours = [...new URLSearchParams(query)].filter(([name]) => !EMBEDDING.includes(name));
  const sorted = new URLSearchParams(ours);
  sorted.sort();
  return sorted.toString();
}

/** Community Cloud shows the app in a frame, from a folder under the address that people use. */
export const outerAddress = () => location.origin + location.pathname.replace("/~/+/", "/");

export function addressOf(path, query = "") {
  const url = new URL(`./${path}`, location.href);
  url.search = query;
  return url;
}

export const isHere = (path) => addressOf(path).pathname === location.pathname;

/** Streamlit follows Back and Forward, so a new entry in the history is all that it needs. */
export function visit(url, instead) {
  history[instead ? "replaceState" : "pushState"]({}, "", url);
  dispatchEvent(new PopStateEvent("popstate"));
}

export function travel(path, query, instead) {
  const url = addressOf(path, query);
  for (const [name, value] of new URLSearchParams(location.search)) {
    if (EMBEDDING.includes(name)) url.searchParams.append(name, value);
  }
  visit(url, instead);
}
