// Drawing a ball, and finding one by what the caller types.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ballsNamed, drawn } from "../../bingo/frontend/core/balls.js";

const BALLS = Array.from({ length: 75 }, (_, i) => i + 1);
const NUMBERS = {
  worded: false,
  items: BALLS.map((n) => [`${"BINGO"[Math.floor((n - 1) / 15)]} ${n}`, String(n)]),
};
const SONGS = ["Slow Train", "Last Train", "Beyoncé", "A", "Co", "CO", "It’s Late", "año", "ano"];
const WORDS = { worded: true, items: [...SONGS.map((song) => [song, song]), ["5²", "25"]] };

test("every ball is as likely as any other, and a value that would bias them is drawn again", (t) => {
  const values = [2 ** 32 - 1, ...BALLS.map((n) => n + 74)];
  t.mock.method(crypto, "getRandomValues", () => [values.shift()]);
  assert.deepEqual(
    BALLS.map(() => drawn(BALLS)),
    BALLS,
  );
});

test("a number is found as people type it", () => {
  for (const typed of ["7", " 07 ", "B7", "b 7", "B-7", "７"]) {
    assert.deepEqual(ballsNamed(NUMBERS, typed), [7], typed);
  }
  for (const typed of ["76", "G7", "x", "0", "7.0"]) {
    assert.deepEqual(ballsNamed(NUMBERS, typed), [], typed);
  }
});

test("an item is found by enough of its words, with or without their accents", () => {
  const found = { train: [1, 2], "slow train": [1], beyonce: [3], a: [4], CO: [6], co: [5, 6] };
  const more = { "its late": [7], año: [8], ano: [9], 25: [10], "5²": [10], zzz: [] };
  for (const [typed, balls] of Object.entries({ ...found, ...more })) {
    assert.deepEqual(ballsNamed(WORDS, typed), balls, typed);
  }
});
