// Requests, replies, Back and lost connections, in seeded random orders.

import assert from "node:assert/strict";
import { test } from "node:test";
import { next } from "../../bingo/frontend/core/session.js";
import { after, luckFrom, World } from "./world.js";

const ROUNDS = 1500;
const LONG = 60_000;

/** A world whose first page has come. */
function opened(seed = 1, lag = undefined) {
  const world = new World(luckFrom(seed), lag);
  world.wait(LONG);
  return world;
}

const tap = (world, value) => world.tell({ kind: "act", act: { id: "log", value } });
const queries = (world) => world.entries.map(({ query }) => query);
const settings = (query) => Object.fromEntries(new URLSearchParams(query));

/** Uses a page at random. Returns the query that the acts since the last move should lead to. */
function meddle(world, { moves }) {
  const { luck } = world;
  const pick = (options) => options[Math.floor(luck() * options.length)];
  let [wanted, serial, edit] = [world.address.query, 0, 1];
  const act = (made) => {
    if (!world.session.opening) wanted = after(wanted, made);
    world.tell({ kind: "act", act: made });
    if (!made.edit) edit++;
  };
  const move = (by) => {
    const entries = structuredClone(world.entries);
    if (world.move(by)) wanted = world.address.query;
    assert.deepEqual(world.entries, entries);
  };
  const doings = [
    () => act({ id: "log", value: String(++serial) }),
    () => act({ id: "log", value: String(++serial) }),
    () => act({ id: "players", value: String(++serial), position: true }),
    () => act({ id: "balls", value: String(++serial), edit }),
    () => world.tell({ kind: "leave", path: pick(["odds", "plan"]), by: "" }),
    () => world.doing({ want: pick([null, "share"]) }),
    () => world.doing({ frames: pick([null, world.frames]) }),
    () => world.doing({ holding: true, preview: { id: "players", value: String(++serial) } }),
    () => world.doing({ holding: false, preview: null }),
    () => world.connect(!world.online),
    () => world.ownRun(pick(world.entries)),
    ...(moves ? [() => move(-1), () => move(-1), () => move(1)] : []),
  ];
  world.busy = pick([0, 0, 0.2]);
  for (let n = 0; n < 40; n++) {
    pick(doings)();
    world.wait(1500 * luck() ** 3);
  }
  world.busy = 0;
  if (!world.online) world.connect(true);
  world.doing({ holding: false, preview: null });
  world.wait(LONG);
  return wanted;
}

test("a page comes to rest at its address, and every act since the last move counts once", () => {
  for (let seed = 0; seed < ROUNDS; seed++) {
    const world = new World(luckFrom(seed));
    const wanted = meddle(world, { moves: true });
    const { page, activity, pending } = world.session;
    const why = `seed ${seed}`;
    assert.ok(world.atRest && !pending, why);
    assert.deepEqual({ path: page.path, query: page.query }, world.address, why);
    assert.deepEqual(settings(page.query), settings(wanted), why);
    assert.ok([null, page.frames.name].includes(activity.frames), why);
    assert.equal(activity.want && page.extras[activity.want], activity.want && page.query, why);
  }
});

test("each tap is one entry in the history, however the replies fall", () => {
  for (let seed = 0; seed < ROUNDS; seed++) {
    const world = opened(seed);
    meddle(world, { moves: false });
    const taps = queries(world).map((query) => (settings(query).log ?? "").split(".").length);
    const steps = taps.slice(1).map((count, i) => count - taps[i]);
    assert.deepEqual(
      steps.filter((step) => step !== 0 && step !== 1),
      [],
      `seed ${seed}`,
    );
  }
});

test("quick Backs and Forwards land on their entry, and no entry is lost", () => {
  for (let seed = 0; seed < ROUNDS; seed++) {
    const world = opened(seed);
    for (const path of ["plan", "odds", "plan"]) {
      tap(world, path);
      world.tell({ kind: "leave", path, by: "" });
      world.wait(LONG);
    }
    const entries = structuredClone(world.entries);
    tap(world, "unanswered");
    let index = entries.length - 1;
    for (let n = 0; n < 6; n++) {
      const by = n && world.luck() < 0.3 ? 1 : -1;
      if (world.move(by)) index += by;
      world.wait(40 + 160 * world.luck());
    }
    world.wait(LONG);
    assert.deepEqual([world.entries, world.index], [entries, index], `seed ${seed}`);
    assert.equal(world.session.page.query, entries[index].query, `seed ${seed}`);
  }
});

test("a number typed with pauses is one step, and starts each time from the link before it", () => {
  for (let seed = 0; seed < 200; seed++) {
    const world = opened(seed);
    for (const value of ["1", "12", "120"]) {
      world.tell({ kind: "act", act: { id: "log", value, edit: 1 } });
      world.wait(600 + 2000 * world.luck());
    }
    world.tell({ kind: "act", act: { id: "log", value: "7", edit: 2 } });
    world.wait(LONG);
    assert.deepEqual(queries(world), ["", "log=.120", "log=.120.7"], `seed ${seed}`);
  }
});

test("however fast the taps, the history is written fewer than 100 times in 10 seconds", () => {
  for (const lag of [1, 30, 400]) {
    const world = opened(1, () => lag);
    for (let n = 0; n < 900; n++) {
      tap(world, "x");
      world.wait(25);
    }
    world.wait(LONG);
    const { writes } = world;
    assert.equal(settings(world.address.query).log, ".x".repeat(900));
    assert.deepEqual(
      writes.filter((at, i) => writes[i + 99] - at < 10_000),
      [],
    );
  }
});

test("a page asks for nothing until it is used, and for frames once a pointer is near", () => {
  const world = opened();
  tap(world, "1");
  world.wait(LONG);
  world.doing({ frames: "" });
  world.wait(LONG);
  assert.deepEqual(
    world.sent.map(({ frames }) => frames),
    [undefined, ""],
  );
});

test("a fault in a request drops its acts, and a busy server keeps them", () => {
  for (const again of [true, false]) {
    const world = opened(1, () => LONG);
    world.wait(3 * LONG);
    tap(world, "1");
    world.tell({ kind: "refusal", id: world.sent.at(-1).id, why: "No", again });
    assert.deepEqual([world.session.refusal, world.session.acts.length], ["No", again ? 1 : 0]);
  }
});

test("a page that is slow to open can be left, even if it is the first", () => {
  const first = new World(luckFrom(1), () => LONG);
  first.tell({ kind: "leave", path: "", by: "" });
  assert.deepEqual([first.address, first.entries.length], [{ path: "", query: "" }, 2]);

  const world = opened(1, () => 2000);
  world.tell({ kind: "open", address: { path: "plan", query: "players=9" } });
  world.tell({ kind: "leave", path: "grid", by: "" });
  world.wait(1000);
  assert.equal(world.sent.at(-1).request.go.path, "grid");
  world.wait(LONG);
  assert.deepEqual([world.session.page.path, world.atRest], ["grid", true]);
});

test("a cut connection drops an event's waiting acts, unless its page is only a sample", () => {
  for (const is_sample of [false, true]) {
    const { session } = opened();
    const page = { ...session.page, event: { hosting: true }, is_sample };
    const waiting = { ...session, page, acts: [{ id: "look", value: "rose" }] };
    const [after] = next(waiting, { kind: "connection", online: false }, 0);
    assert.equal(after.acts.length, Number(is_sample));
  }
});
