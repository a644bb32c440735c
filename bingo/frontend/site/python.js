// The page's side of the Web Worker: it starts Python, sends it requests, and replaces it if it fails.

/** A job that has not stopped this long after a newer one came is ended with its worker. */
const STUCK = 5000; // milliseconds
const CRASHED =
  "Python stopped on this, most likely for lack of memory, and has been started again. Try fewer " +
  "players, prizes or games, or close other tabs and reload.";

/**
 * @typedef {object} PythonListeners
 * @property {(message: Message | Uint8Array<ArrayBuffer>) => void} message
 * @property {(online: boolean) => void} connection Also called when work under way has been lost.
 * @property {() => void} progress Called when `ready` or `done` has changed.
 */

export class Python {
  /** Whether Python has started. */
  ready = false;
  /** @type {number | undefined} The share that is done of its loading, or else of its job. */
  done = 0;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {WorkerJob | undefined} */
  #job;
  /** The request that Python last crashed on, as JSON. */
  #fatal = "";
  #timer = 0;

  /**
   * @param {SiteListing} listing
   * @param {PythonListeners} listeners
   */
  constructor(listing, listeners) {
    this.listing = listing;
    this.listeners = listeners;
  }

  /** Starts Python, unless it has been started. */
  start() {
    if (this.#worker) return;
    const { listing } = this;
    this.#worker = new Worker(`${listing.app}site/worker.js`, { type: "module" });
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    this.#worker.onerror = (event) => (event.message ? cannotStart() : this.#retry());
    this.#worker.postMessage({ listing, folder: document.baseURI });
  }

  /** @type {(envelope: Envelope) => void} Sends a request, which takes over from the last. */
  send(envelope) {
    const { id, request } = envelope;
    if (JSON.stringify(request) === this.#fatal) {
      const refusal = { id, asked: request, at: 0, why: CRASHED, again: false };
      queueMicrotask(() => this.listeners.message({ kind: "refusal", ...refusal }));
      return;
    }
    this.start();
    if (this.#job) URL.revokeObjectURL(this.#job.token);
    this.#job = { envelope, token: URL.createObjectURL(new Blob(["?"])) };
    this.#worker?.postMessage(this.#job);
    if (!this.ready) return;
    this.done = undefined;
    this.#timer ||= setTimeout(() => this.#restart(), STUCK);
  }

  #restart() {
    this.#worker?.terminate();
    clearTimeout(this.#timer);
    [this.#worker, this.#timer, this.ready, this.done] = [undefined, 0, false, 0];
    this.start();
    this.listeners.connection(true);
  }

  /** The worker's own script did not load. */
  #retry() {
    this.listeners.connection(false);
    setTimeout(() => this.#restart(), STUCK);
  }

  /** @type {(news: FromWorker) => void} */
  #hear(news) {
    switch (news.kind) {
      case "message":
        return this.listeners.message(news.bytes);
      case "online":
      case "offline":
        return this.listeners.connection(news.kind === "online");
      case "heard":
        clearTimeout(this.#timer);
        this.#timer = 0;
        return;
      case "failed":
        if (!this.ready) return cannotStart();
        this.#fatal = JSON.stringify(this.#job?.envelope.request);
        return this.#restart();
      case "ready":
        [this.ready, this.done] = [true, undefined];
        break;
      default:
        this.done = news.done;
    }
    this.listeners.progress();
  }
}
