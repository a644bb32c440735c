// How the static site's page deals with a worker that is busy, stuck or crashed.

import assert from "node:assert/strict";
import { resolveObjectURL } from "node:buffer";
import { test } from "node:test";
import { Python } from "../../bingo/frontend/site/python.js";

const envelope = (id, query) => ({ id, request: { path: "odds", query, acts: [] } });

/** A Python that has started, on workers that do nothing unless a test speaks for them. */
function started(t) {
  const [workers, messages] = [[], []];
  globalThis.document = { baseURI: "https://example.org/" };
  globalThis.Worker = class {
    jobs = [];
    constructor() {
      workers.push(this);
    }
    postMessage = (job) => job.envelope && this.jobs.push(job);
    terminate = () => Object.assign(this, { ended: true });
    says = (kind) => this.onmessage({ data: { kind } });
  };
  t.mock.timers.enable({ apis: ["setTimeout"] });
  let last;
  const ask = (...given) => {
    last = envelope(...given);
    python.send(last);
  };
  // As the session does, this sends its request again when the work under way has been lost.
  const connection = () => python.send(last);
  const message = (sent) => messages.push(sent);
  const python = new Python({ app: "" }, { message, connection, progress() {} });
  python.start();
  workers[0].says("ready");
  return { ask, workers, messages };
}

test("a new request withdraws the last, and only a worker that stays deaf is replaced", (t) => {
  const { ask, workers } = started(t);
  ask(1, "players=1");
  ask(2, "players=2");
  const wanted = workers[0].jobs.map(({ token }) => Boolean(resolveObjectURL(token)));
  assert.deepEqual(wanted, [false, true]);
  workers[0].says("heard");
  t.mock.timers.tick(60_000);
  assert.equal(workers.length, 1);
  ask(3, "players=3");
  t.mock.timers.tick(60_000);
  assert.deepEqual([workers[0].ended, workers[1].jobs.map((job) => job.envelope.id)], [true, [3]]);
});

test("a request that crashed Python is refused, and the next goes to a new worker", async (t) => {
  const { ask, workers, messages } = started(t);
  ask(1, "players=1e30");
  workers[0].says("failed");
  await Promise.resolve();
  assert.deepEqual([messages[0].id, messages[0].again], [1, false]);
  assert.match(messages[0].why, /memory/);
  ask(2, "players=2");
  assert.deepEqual([workers.length, workers[1].jobs.map((job) => job.envelope.id)], [2, [2]]);
});
