// The static site as the app's host. A page with no parameters is drawn from files that the build
// made, and every other request goes to Python in a Web Worker.

/** @import { Host, HostListeners } from "../core/host.js" */
import { embeddedAs, linkTo, queryIn } from "../core/address.js";
import { dispatch } from "../core/connection.js";
import { isEmbedded } from "../core/host.js";
import { newIdentity } from "../core/keeper.js";
import { awaitsDetails, awaitsOdds, isBusy } from "../core/session.js";
import { frameAt, onChange, state } from "../core/state.js";
import { followTheme, receive, root, skipToMain, start, unpacked } from "../main.js";
import { Python } from "./python.js";

/** @type {(id: string) => HTMLElement} */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @type {SiteListing} */
const listing = JSON.parse(element("listing").textContent ?? "");
const folder = document.baseURI;
/** @type {HostListeners} */
let listeners;
let saving = false;

const python = new Python(listing, {
  message: async (sent) => receive(sent instanceof Uint8Array ? await unpacked(sent) : sent),
  connection: (online) => listeners.connection(online, false),
  progress() {
    if (python.ready && !saving && !isEmbedded()) saveForOffline();
    showProgress();
  },
});

function saveForOffline() {
  saving = true;
  // Plain HTTP and some private windows have no service workers, and need the network.
  const save = () => navigator.serviceWorker?.register("offline.js").catch(() => {});
  addEventListener("online", save);
  save();
}

/** Whether the picture on show is already the one that Python will give. */
function needsNoPython() {
  const { page, acts, opening, going } = state.session;
  const last = acts.at(-1);
  if (opening || going || page?.event?.hands_out) return false;
  return last ? Boolean(state.preview && frameAt(last.id, last.value)) : Boolean(page?.is_sample);
}

function showProgress() {
  const { session } = state;
  const waits = isBusy(session) || awaitsDetails(session) || awaitsOdds(session);
  const [label, { ready, done }] = [element("progress"), python];
  const [words, bar] = label.children;
  label.hidden = (ready && (!waits || Boolean(session.refusal))) || !session.online;
  if (label.hidden) return;
  label.classList.toggle("aside", !waits);
  label.style.setProperty("--done", `${100 * (done ?? 0)}%`);
  const loading = done === 1 ? "Starting…" : `Loading: ${Math.floor(100 * (done ?? 0))}%`;
  words.textContent = ready ? "Working it out…" : loading;
  if (done === undefined || (!ready && done === 1)) bar.removeAttribute("value");
  else bar.setAttribute("value", String(done));
}

/**
 * Shows a page's default scene, and then its slider's frames. Python loads only after the scene,
 * so that they do not share a slow connection.
 * @type {(envelope: Envelope) => Promise<void>}
 */
async function showDefault({ id, request: { path } }) {
  const file = `${listing.app}default-${path}`;
  const text = await (await fetch(`${file}.json`)).text();
  const seed = String(100_000 + (crypto.getRandomValues(new Uint32Array(1))[0] % 900_000));
  const own = text.replaceAll("NEW_EVENT", newIdentity()).replaceAll("NEW_SEED", seed);
  const [page, ...others] = JSON.parse(own);
  if (state.session.pending?.envelope.id !== id) return;
  const { provisional } = listing.pages[path];
  for (const message of [{ ...page, id, is_sample: provisional }, ...others]) receive(message);
  if (provisional) dispatch({ kind: "edit", query: page.query, asks: true });
  if (!page.frames) return;
  const frames = await (await fetch(`${file}.frames`)).arrayBuffer();
  receive(await unpacked(new Uint8Array(frames)));
}

/** @type {Host} */
const host = {
  outside: folder,
  inCloud: false,
  send(envelope) {
    const { id, request } = envelope;
    const { query, go, acts } = request;
    // With no setting to carry along, the menu leads to a default page, which needs no Python.
    const carries = query || acts.length > 0 || go?.by || go?.left.some((each) => each.query);
    if (go && !carries && !python.ready) {
      const there = { path: go.path, query: "", steps: [] };
      return queueMicrotask(() => receive({ kind: "go", id, asked: request, at: 0, ...there }));
    }
    if (python.ready || !state.session.opening || query || go) return python.send(envelope);
    showDefault(envelope).then(
      () => python.start(),
      () => python.send(state.session.pending?.envelope ?? envelope),
    );
  },
  address(paths) {
    // A host may add "/" or ".html", and a message may have changed the case or added a full stop.
    const rest = location.pathname.slice(new URL(folder).pathname.length);
    const [, name = "", swallowed = ""] = /^([a-z]*).*?(?:%3F(.*))?$/i.exec(rest) ?? [];
    const query = [swallowed, queryIn(location)].filter(Boolean).join("&");
    return { path: paths.find((path) => path === name.toLowerCase()) ?? "", query };
  },
  write: (how, address) =>
    history[`${how}State`]({}, "", embeddedAs(linkTo(folder, address), location.search)),
  watch(given) {
    listeners = given;
    addEventListener("popstate", given.moved);
  },
};

document.body.append(root);
element("skip").onclick = skipToMain;
matchMedia("(prefers-color-scheme: dark)").onchange = followTheme;
start(host, listing.site);
onChange(() => {
  const { page, address } = state.session;
  const title = page?.title || listing.pages[(page ?? address).path].title;
  if (document.title !== title) document.title = title;
  root.classList.toggle("sample", Boolean(page?.is_sample));
  root.classList.toggle("up-to-date", !python.ready && needsNoPython());
  showProgress();
});
// The session waits for its first page unasked, until it hears that the connection is new.
dispatch({ kind: "connection", online: true });
