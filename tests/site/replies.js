// Runs a built site's own worker under Node: `node replies.js SITE`.
//
// Each line of input is a request's envelope. Each line of output has that request's messages, the
// seconds of CPU time that they took, and the size of Python's memory.

import { readFileSync } from "node:fs";
import process from "node:process";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { runInThisContext } from "node:vm";

const folder = pathToFileURL(`${process.argv[2]}/`).href;
const read = (url) => readFileSync(new URL(url, folder));
const listing = JSON.parse(/id="listing".*?>(.*)<\/script>/.exec(read("index.html"))[1]);
const script = String(read(`${listing.app}site/worker.js`));
const { instantiate } = WebAssembly;
let [messages, memory] = [[], null];

// Node's own Response needs its globals as it loads. After that, this thread poses as a worker.
await new Response("").text();
Object.defineProperty(process, "browser", { value: true });
Object.defineProperty(process, "type", { value: "renderer" });
Object.assign(globalThis, {
  self: globalThis,
  WorkerGlobalScope: Object,
  location: new URL(folder),
  onmessage: null,
  fetch: async (url) => new Response(read(url)),
  XMLHttpRequest: class {
    status = 200;
    open() {}
    send() {}
  },
  postMessage({ kind, bytes }) {
    if (kind === "message") messages.push(JSON.parse(Buffer.from(bytes)));
  },
});
WebAssembly.instantiate = async (...given) => {
  const result = await instantiate(...given);
  memory ??= result.instance?.exports.memory;
  return result;
};
runInThisContext(`{${script.replaceAll("import.meta.url", "location.href")}}`);

await globalThis.onmessage({ data: { listing, folder } });
for await (const line of createInterface(process.stdin)) {
  const before = process.cpuUsage();
  messages = [];
  await globalThis.onmessage({ data: { envelope: JSON.parse(line), token: "" } });
  const { user, system } = process.cpuUsage(before);
  const [seconds, bytes] = [(user + system) / 1e6, memory.buffer.byteLength];
  const answer = `${JSON.stringify({ messages, seconds, bytes })}\n`;
  await new Promise((written) => process.stdout.write(answer, written));
}
process.exit();
