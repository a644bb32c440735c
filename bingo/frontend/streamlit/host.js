// All that the scripts know about Streamlit's own page, and about Community Cloud's frame around
// it. host.css is the same for styles.

/** @import { Host } from "../core/host.js" */
import { embeddedAs, linkTo, queryIn } from "../core/address.js";
import { isEmbedded } from "../core/host.js";

const CONNECTION = "data-test-connection-state";
const CLOUD_FOLDER = "/~/+/";

/** Community Cloud shows the app in a frame, from a folder under the address that people use. */
const inCloud = location.pathname.includes(CLOUD_FOLDER);

const folder = new URL(".", location.href).href;

/** @type {Host["address"]} */
function address(paths) {
  const path = location.pathname.split("/").at(-1) ?? "";
  // Community Cloud's frame may not be given what follows "#", but it can read the page around it.
  const { hash } = inCloud && frameElement ? parent.location : location;
  const query = queryIn({ search: location.search, hash });
  return { path: paths.includes(path) ? path : "", query };
}

/**
 * The URL for the address bar. Community Cloud's page follows only a query, so there it is one.
 * @type {(address: Address) => URL}
 */
function urlOf(address) {
  const link = linkTo(folder, address);
  return embeddedAs(inCloud ? link.replace("#", "?") : link, location.search);
}

/** What we send Streamlit to make it read the address. It then tells its host of the page. */
class Nudge extends PopStateEvent {}
const nudge = () => dispatchEvent(new Nudge("popstate"));

/**
 * Makes `write` the only writer of the history, and calls `moved` after Back or Forward.
 *
 * Streamlit adds an entry whenever a run's page is not the address's. After quick Backs such runs
 * arrive late, and would wipe out the entries ahead.
 * @type {(moved: () => void) => void}
 */
function takeOverHistory(moved) {
  Object.assign(history, { pushState() {}, replaceState() {} });
  addEventListener("popstate", (event) => event instanceof Nudge || moved());
}

/**
 * Writes the history, and lets the page around a frame follow.
 * @type {(how: "push" | "replace", address: Address) => void}
 */
function write(how, address) {
  const url = urlOf(address);
  const samePage = url.pathname === location.pathname;
  History.prototype[`${how}State`].call(history, {}, "", url);
  if (inCloud && frameElement && parent.location.hash) {
    parent.history.replaceState(parent.history.state, "", parent.location.href.split("#")[0]);
  }
  const message = { stCommVersion: 1, type: "SET_QUERY_PARAM", queryParams: url.search };
  if (!samePage) nudge();
  else if (parent !== window) parent.postMessage(message, "*");
}

/**
 * Calls `changed` when the connection comes or goes, and closes Streamlit's own dialog about it.
 * @type {(changed: (online: boolean, forGood: boolean) => void) => void}
 */
function watchConnection(changed) {
  const app = /** @type {Element} */ (document.querySelector(`[${CONNECTION}]`));
  const isOnline = () => app.getAttribute(CONNECTION) === "CONNECTED";
  const report = () => {
    if (isOnline()) nudge(); // It misses a change of page while it is not connected.
    changed(isOnline(), app.getAttribute(CONNECTION) === "DISCONNECTED_FOREVER");
  };
  new MutationObserver(report).observe(app, { attributeFilter: [CONNECTION] });
  if (!isOnline()) report();
  new MutationObserver(() => {
    const close = document.querySelector("[data-testid=stDialog] [aria-label=Close]");
    if (!isOnline() && close instanceof HTMLElement) close.click();
  }).observe(document.body, { childList: true });
}

/**
 * Streamlit as the app's host, given the way to send it a request.
 * @type {(send: Host["send"]) => Host}
 */
export const streamlit = (send) => ({
  ...{ send, address, write, inCloud },
  outside: folder.replace(CLOUD_FOLDER, "/"),
  watch({ moved, connection }) {
    takeOverHistory(moved);
    watchConnection(connection);
  },
});

/**
 * In Community Cloud's frame: takes the focus, so that a clicker works, and Ctrl+P, which would
 * print the page outside.
 * @type {(print: () => void) => void}
 */
export function takeKeys(print) {
  if (!inCloud || isEmbedded()) return;
  focus();
  addEventListener("keydown", (event) => {
    if (event.key !== "p" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    print();
  });
}

/**
 * Makes our `main` the only main landmark, and has `skip` follow Streamlit's "Skip to main content".
 * Streamlit's own landmark holds the menu too.
 * @type {(skip: (event: Event) => void) => void}
 */
export function takeOverMain(skip) {
  document.querySelector("[data-testid=stMain]")?.setAttribute("role", "group");
  /** @type {(event: Event) => void} */
  const clicked = (event) => {
    const { target } = event;
    if (target instanceof Element && target.closest("[data-testid=stSkipToContent]")) skip(event);
  };
  addEventListener("click", clicked, { capture: true });
}
