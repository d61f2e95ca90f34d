// The calendar and the record of the daily puzzles, with no browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "./source.mjs";

const { longestStreak, recorded, streakOn, today } = await importSource("rules/daily");

const solved = (...dates) => Object.fromEntries(dates.map((date) => [date, 3]));
const guess = (toros, vacas) => ({ guess: "1234", toros, vacas });
const ended = (kind, ...history) => ({ phase: "finished", result: { verdict: { kind } }, board: { history } });

test("today is the device's date, to its last second", () => {
  process.env.TZ = "Europe/Madrid";
  assert.equal(today(new Date("2027-03-28T21:59:59Z")), "2027-03-28");
  assert.equal(today(new Date("2027-03-28T22:00:00Z")), "2027-03-29");
});

test("a streak crosses the ends of months and years, a leap day, and both changes of summer time", () => {
  for (const zone of ["Europe/Madrid", "America/Santiago", "Pacific/Auckland"]) {
    process.env.TZ = zone;
    const dates = Array.from({ length: 450 }, (_, day) => today(new Date(2027, 0, 1 + day, 0, 30)));
    assert(dates.includes("2028-02-29"));
    assert.equal(streakOn(dates.at(-1), solved(...dates)), 450, zone);
  }
});

test("yesterday's streak stands until today's puzzle ends, and a day that is missed or skipped ends it", () => {
  const results = solved("2027-02-27", "2027-02-28");
  assert.equal(streakOn("2027-03-01", results), 2);
  assert.equal(streakOn("2027-03-01", { ...results, "2027-03-01": "open" }), 2);
  assert.equal(streakOn("2027-03-01", { ...results, "2027-03-01": 0 }), 3);
  assert.equal(streakOn("2027-03-01", { ...results, "2027-03-01": "missed" }), 0);
  assert.equal(streakOn("2027-03-02", results), 0);
  assert.equal(longestStreak({ ...solved("2027-03-02"), "2027-03-01": "open", ...results }), 2);
});

test("only a day's first ending counts, and its squares have no digit", () => {
  const first = recorded({ results: {} }, "2027-01-01", ended("solved", guess(1, 2), guess(4, 0)));
  assert.deepEqual(first, {
    results: { "2027-01-01": 2 },
    last: { date: "2027-01-01", squares: "🟩🟨🟨⬜\n🟩🟩🟩🟩" },
  });
  assert.equal(recorded(first, "2027-01-01", ended("solved", guess(4, 0))), first);
  assert.deepEqual(recorded(first, "2026-12-31", ended("missed")).last, first.last);
});

test("a record keeps the newest thousand days", () => {
  const dates = Array.from({ length: 1001 }, (_, day) => today(new Date(2027, 0, 1 + day)));
  const { results } = recorded({ results: solved(...dates.slice(0, -1)) }, dates.at(-1), ended("missed"));
  assert.deepEqual(Object.keys(results), dates.slice(1));
});
