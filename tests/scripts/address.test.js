// The two forms of a link: its parameters after "?", or after "#".

import assert from "node:assert/strict";
import { test } from "node:test";
import { embeddedAs, linkTo, queryIn } from "../../bingo/frontend/core/address.js";

const FOLDER = "https://example.org/bingo/";
const link = (query) => linkTo(FOLDER, { path: "deal", query });
const ofLength = (length) => "words=".padEnd(length - `${FOLDER}deal?`.length, "a");

test("only an event, or a link of over 2,000 characters, keeps its parameters from the host", () => {
  assert.equal(link(""), `${FOLDER}deal`);
  for (const query of ["seed=1&title=event%3Da", ofLength(2000)]) {
    assert.equal(link(query), `${FOLDER}deal?${query}`);
  }
  for (const query of ["seed=1&event=a", ofLength(2001)]) {
    assert.equal(link(query), `${FOLDER}deal#${query}`);
  }
});

test("both forms read back the same, embedded or not", () => {
  for (const query of ["", "title=No.+%231", "title=%23&event=a", ofLength(9000)]) {
    const embedded = embeddedAs(link(query), "?players=3&embed=true");
    assert.equal(embedded.searchParams.get("embed"), "true");
    assert.deepEqual([queryIn(new URL(link(query))), queryIn(embedded)], [query, query]);
  }
});

test("a tracker's query does not hide what follows #, and an anchor is no parameter", () => {
  assert.equal(queryIn(new URL(`${FOLDER}?fbclid=1#event=a`)), "fbclid=1&event=a");
  assert.equal(queryIn(new URL(`${FOLDER}?size=7#main`)), "size=7");
});
