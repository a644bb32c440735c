// One event in two tabs, with slow replies, Back and lost connections, in seeded random orders.

import assert from "node:assert/strict";
import { test } from "node:test";
import { edited, revisionOf, setting } from "../../bingo/frontend/core/address.js";
import { eventsOn, Keeper } from "../../bingo/frontend/core/keeper.js";
import { luckFrom, World } from "./world.js";

const NAMES = ["event", "rev", "issued", "calls", "log"];
const LONG = 60_000;

function newShelf() {
  const kept = new Map();
  return {
    load: (key) => kept.get(key) ?? null,
    save: (key, value) => (value ? kept.set(key, value) : kept.delete(key)),
    keys: () => [...kept.keys()],
  };
}

function tab(shelf, query, luck = luckFrom(1), lag = undefined) {
  const world = new World(luck, lag, { path: "call", query });
  const keeper = new Keeper(shelf, NAMES, world.session);
  world.next = keeper.next.bind(keeper);
  world.tell({ kind: "time" });
  world.wait(LONG);
  return world;
}

/** Makes a call as calls.js does, and says whether the page was open to one. */
function call(world, ball) {
  world.tell({ kind: "time" });
  const { address, opening } = world.session;
  if (opening) return false;
  const calls = `${setting(address.query, "calls")}.${ball}`;
  const query = edited(address.query, { calls, issued: 1, rev: revisionOf(address.query) + 1 });
  world.tell({ kind: "edit", query, asks: true });
  return true;
}

const tap = (world, value) => world.tell({ kind: "act", act: { id: "log", value } });

test("no call is lost, and both tabs come to rest on the same event", () => {
  for (let seed = 0; seed < 200; seed++) {
    const [shelf, luck] = [newShelf(), luckFrom(seed)];
    const pick = (options) => options[Math.floor(luck() * options.length)];
    const tabs = [0, 1].map(() => tab(shelf, "event=a&rev=1", luck));
    let made = "";
    for (let n = 0; n < 40; n++) {
      const world = pick(tabs);
      const calling = () => {
        if (call(world, n)) made += `.${n}`;
      };
      pick([
        ...[calling, calling, calling],
        () => tap(world, String(n)),
        () => world.tell({ kind: "leave", path: pick(["call", "plan"]), by: "" }),
        () => world.move(pick([-1, -1, 1])),
        () => world.tell({ kind: "open", address: pick(world.entries) }),
        () => world.connect(!world.online),
      ])();
      const pause = 1500 * luck() ** 3;
      for (const each of tabs) each.wait(pause);
    }
    for (const world of [...tabs, ...tabs]) {
      if (!world.online) world.connect(true);
      world.tell({ kind: "time" });
      world.wait(LONG);
    }
    const [one, other] = tabs.map(({ address }) => NAMES.map((n) => setting(address.query, n)));
    assert.deepEqual(one, other, `seed ${seed}`);
    assert.equal(one[NAMES.indexOf("calls")], made, `seed ${seed}`);
    assert.ok(tabs.every((world) => world.atRest));
  }
});

test("calls replace the history's entry, fewer than 100 times in 10 seconds", () => {
  const world = tab(newShelf(), "event=a&rev=1");
  for (let n = 0; n < 500; n++) {
    call(world, 1);
    world.wait(25);
  }
  world.wait(LONG);
  const { entries, writes } = world;
  assert.deepEqual([entries.length, setting(entries[0].query, "calls")], [1, ".1".repeat(500)]);
  assert.ok(writes.every((at, i) => !(writes[i + 99] - at < 10_000)));
});

test("until the cards are issued Back undoes a change, and the shelf keeps it meanwhile", () => {
  const shelf = newShelf();
  const world = tab(shelf, "event=a&rev=1");
  const logs = () => [world.address, shelf.load("a")].map(({ query }) => setting(query, "log"));
  for (const step of [() => tap(world, "1"), () => tap(world, "2"), () => world.move(-1)]) {
    step();
    world.wait(LONG);
  }
  assert.deepEqual(logs(), [".1", ".1.2"]);
  tap(world, "3");
  world.wait(LONG);
  assert.deepEqual(logs(), [".1.3", ".1.3"]);
});

test("an issued event's address that was edited by hand is another event", () => {
  const shelf = newShelf();
  for (const log of ["1", "2"]) tab(shelf, `event=a&rev=4&issued=1&log=${log}`);
  assert.deepEqual([setting(shelf.load("a").query, "log"), shelf.keys().length], ["1", 2]);
});

test("a later address from another device replaces the event, and a record that it lacks stays", () => {
  const shelf = newShelf();
  const calls = () =>
    eventsOn(shelf)
      .map(({ query }) => setting(query, "calls"))
      .sort();
  for (const state of ["rev=4&calls=1.2", "rev=5&calls=1.2.3"])
    tab(shelf, `event=a&issued=1&${state}`);
  assert.deepEqual(calls(), ["1.2.3"]);
  tab(shelf, "event=a&issued=1&rev=9&calls=1.2.34");
  assert.deepEqual(
    [calls(), setting(shelf.load("a").query, "calls")],
    [["1.2.3", "1.2.34"], "1.2.34"],
  );
});

test("with no connection an act is not queued", () => {
  const world = tab(newShelf(), "event=a&rev=1");
  tap(world, "in flight");
  world.connect(false);
  tap(world, "offline");
  world.connect(true);
  world.wait(LONG);
  assert.equal(setting(world.address.query, "log"), "");
});

test("the latest 30 events are kept, printed ones before drafts, and no untouched plan", (t) => {
  const shelf = newShelf();
  let now = 0;
  t.mock.method(Date, "now", () => ++now);
  tab(shelf, "event=printed&rev=1&issued=1");
  for (let n = 0; n < 33; n++) tab(shelf, `event=${n}&rev=${n === 32 ? 0 : 1}`);
  const kept = eventsOn(shelf).map(({ query }) => setting(query, "event"));
  assert.deepEqual([kept.length, kept[0], ...kept.slice(-2)], [30, "31", "3", "printed"]);
});
