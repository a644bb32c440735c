// The Web Worker in which Python runs. It loads Pyodide and our packages, and then passes each
// request to bingo/site/worker.py.

import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { loadPyodide } from "pyodide/pyodide.mjs";
import { info } from "pyodide/pyodide-lock.json";

const RETRY = 2000; // milliseconds
const NEWLINE = 10;
const START = `
import gc
gc.disable()
from importlib import invalidate_caches
from pyodide.ffi import to_js
from bingo.site import worker
worker.start()
lambda envelope, send, *more: worker.answer(envelope, lambda data: send(to_js(data)), *more)
`;

/** @type {(message: FromWorker) => void} */
const post = (message) => postMessage(message);
const fetchFile = fetch;

/**
 * A deflated file's contents. `arrived` is told how many of its bytes have come so far.
 * @type {(url: string, arrived: (bytes: number) => void) => Promise<Uint8Array<ArrayBuffer>>}
 */
async function download(url, arrived) {
  const { ok, body } = await fetchFile(url);
  if (!ok || !body) throw new Error(`${url} is not on the site.`);
  let bytes = 0;
  const counter = new TransformStream({
    transform(chunk, onward) {
      bytes += chunk.length;
      arrived(bytes);
      onward.enqueue(chunk);
    },
  });
  const stream = body.pipeThrough(counter).pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/**
 * The files that Python starts from. If the network fails, it keeps those that came and tries again.
 * @type {(listing: SiteListing, folder: string) => Record<string, ReturnType<typeof download>>}
 */
function startingFiles({ python }, folder) {
  const total = Object.values(python).reduce((sum, [, size]) => sum + size, 0);
  /** @type {Record<string, number>} */
  const arrived = {};
  let offline = false;
  /** @type {(path: string) => ReturnType<typeof download>} */
  const patiently = (path) =>
    download(folder + path, (bytes) => {
      if (offline) post({ kind: "online" });
      [arrived[path], offline] = [bytes, false];
      post({ kind: "loading", done: Object.values(arrived).reduce((a, b) => a + b) / total });
    }).catch(async (error) => {
      if (!(error instanceof TypeError || error instanceof DOMException)) throw error;
      offline = true;
      post({ kind: "offline" });
      await new Promise((resolve) => setTimeout(resolve, RETRY));
      return patiently(path);
    });
  return Object.fromEntries(Object.entries(python).map(([name, [p]]) => [name, patiently(p)]));
}

/**
 * Whether the page still wants an answer. A busy worker gets no messages, and sharing memory needs
 * headers that static hosts do not set. So the page revokes a URL, which can be read at any time.
 * @type {(token: string) => boolean}
 */
function isWanted(token) {
  const request = new XMLHttpRequest();
  request.open("GET", token, false);
  try {
    request.send();
  } catch {}
  return request.status === 200;
}

/**
 * Starts Python, and gives the function that answers a job.
 * @type {(listing: SiteListing, folder: string) => Promise<(job: WorkerJob) => Promise<void>>}
 */
async function start(listing, folder) {
  const { runtime, library, packages } = startingFiles(listing, folder);
  for (const file of [runtime, library, packages]) file.catch(fail);
  // Pyodide fetches its two files itself, and would wait for ever if one failed to compile.
  self.fetch = async (url) => new Response(await (String(url).endsWith(".zip") ? library : null));
  WebAssembly.instantiateStreaming = (_, imports) =>
    runtime.then((bytes) => WebAssembly.instantiate(bytes, imports)).catch(fail);
  const lockFileContents = JSON.stringify({ info, packages: {} });
  const python = await loadPyodide({ indexURL: folder, createPyodideModule, lockFileContents });

  /** @type {(archive: Uint8Array) => void} Its format is that of `_archive` in packing.py. */
  function unpack(archive) {
    let at = archive.indexOf(NEWLINE) + 1;
    for (const [name, size] of JSON.parse(new TextDecoder().decode(archive.subarray(0, at)))) {
      const path = `/home/pyodide/${name}`;
      python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      python.FS.writeFile(path, archive.subarray(at, at + size), { canOwn: true });
      at += size;
    }
  }

  unpack(await packages);
  const answer = python.runPython(START);
  const absent = new Set(Object.keys(listing.on_demand));
  // Some hosts forbid reading an object URL. The page then restarts the worker to stop a job.
  const canPoll = isWanted(URL.createObjectURL(new Blob(["?"])));
  post({ kind: "ready" });

  return async (job) => {
    /** @type {(bytes: Uint8Array<ArrayBuffer>) => void} */
    const send = (bytes) => post({ kind: "message", bytes });
    /** @type {(done?: number) => boolean} */
    const poll = (done) => {
      if (done !== undefined) post({ kind: "working", done });
      return !canPoll || isWanted(job.token);
    };
    const unreachable = new Set();
    while (job === latest) {
      const name = answer(JSON.stringify(job.envelope), send, poll, absent, unreachable);
      if (!name) return;
      const [path, size] = listing.on_demand[name];
      try {
        unpack(await download(folder + path, (n) => post({ kind: "working", done: n / size })));
        python.runPython("invalidate_caches()");
        absent.delete(name);
      } catch {
        unreachable.add(name);
      }
    }
  };
}

/** @type {(error: unknown) => never} */
function fail(error) {
  post({ kind: "failed" });
  throw error;
}

/** @type {ReturnType<typeof start>} */
let started;
/** @type {WorkerJob} */
let latest;

self.onmessage = async (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  if ("listing" in data) {
    started = start(data.listing, data.folder).catch(fail);
    await started;
  } else {
    latest = data;
    post({ kind: "heard" });
    await (await started)(data).catch(fail);
  }
};
