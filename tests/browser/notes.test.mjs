// Thinking on a board of toros y vacas: slots filled in any order, and private notes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "./audit.mjs";
import { setUp } from "./browser.mjs";
import { againstScript, heads, types } from "./room.mjs";
import { importSource } from "./source.mjs";
import { wire } from "./wire.mjs";

const world = setUp();
const TINY = { viewport: { width: 320, height: 568 }, hasTouch: true };

/** Ana is about to guess Beto's code. */
async function guessing(secret, { rules, ...options } = {}) {
  const room = await againstScript(world, { game: "toros_vacas", role: "guesser", rules }, options);
  await room.beto.send({ type: "set_secret", secret });
  await room.ana.button(room.ana.t.notes).waitFor();
  return room;
}

const draftOf = ({ page }) =>
  page
    .locator(".slots .digit")
    .evaluateAll((all) => all.map((it) => (it.matches(".filled") ? it.textContent : "_")).join(""));
const storedNotes = ({ page }) => page.evaluate(() => JSON.parse(localStorage["adivina.notes"] ?? "[]"));
const row = ({ page }, name) => page.getByRole("log").getByRole("img", { name, exact: true });

test("any slot is filled first or corrected by touch, and the draft lasts through a reload", async () => {
  const { ana } = await guessing("1253", TINY);
  await ana.button("Place 3: blank").tap();
  await ana.tap("51");
  assert.equal(await draftOf(ana), "1_5_");
  await ana.click("Guess");
  await ana.sees("The code has 4 digits.");

  await ana.page.reload();
  await ana.tap("63");
  await ana.button("Place 2: 6").tap();
  await ana.click("Delete");
  assert.equal(await draftOf(ana), "1_53");
  await ana.tryCode("2");
  await heads(ana, "Found in 1 guess!");
});

test("the arrows pick a slot, a digit may take its own place again, and Enter sends a draft after a reload", async () => {
  const { ana } = await guessing("1234", { rules: { distinct: true } });
  const { keyboard } = ana.page;
  for (const key of ["ArrowRight", "ArrowRight", "3", "1", "2", "6", "ArrowLeft", "6"]) await keyboard.press(key);
  assert.equal(await ana.page.locator(".notice").count(), 0);
  for (const key of ["ArrowLeft", "1"]) await keyboard.press(key);
  await ana.sees("Digits don’t repeat");
  await keyboard.press("4");
  await ana.page.reload();
  await types(ana, "\n");
  await heads(ana, "Found in 1 guess!");
});

test("digits are marked on the keys and in past rows, in private, and a mark forbids nothing", async () => {
  const line = wire();
  const { ana } = await guessing("1234", { ...TINY, ...line });
  await types(ana, "1556\n1626\n4");
  await ana.sees("8 guesses left");
  const sent = [];
  line.up = (frame) => (frame.type === "ping" || sent.push(frame), frame);

  await ana.button("Notes").tap();
  await ana.tap(["5", "2", "2 (out)"]);
  await ana.sees("Noted: 2 is in the code.");
  const second = ana.page.getByRole("group", { name: "1 6 2 6" });
  for (const name of ["Place 1: 1", "Place 1: 1 (not here)", "Place 2: 6"]) {
    await second.getByRole("button", { name, exact: true }).tap();
  }
  await ana.sees("Noted: 6 doesn’t go in place 2.");
  assert.deepEqual(sent, []);

  await ana.page.reload();
  await row(ana, "1 (certain here) 5 (out) 5 (out) 6").waitFor();
  await row(ana, "1 (certain here) 6 (not here) 2 (certain) 6").waitFor();
  await ana.tryCode(["5 (out)", "5 (out)", "5 (out)"]);
  assert.equal((await ana.state(({ board }) => board.history.length === 3)).board.history[2].guess, "4555");

  await ana.click("Notes");
  await ana.confirm("Clear my notes", "Delete");
  await ana.click("Notes");
  await row(ana, "1 5 5 6").waitFor();
});

test("notes are taken by keyboard alone, and each is said to a screen reader", async () => {
  const { ana } = await guessing("1234");
  const { keyboard } = ana.page;
  const says = (text) => ana.page.locator(".keypad [aria-live]", { hasText: text }).waitFor({ state: "attached" });
  await types(ana, "1356\n");
  await ana.sees("9 guesses left");
  await keyboard.type("n6");
  await says("Noted: the code has no 6.");
  await ana.page.getByRole("log", { name: "Guesses and answers" }).focus();
  for (const key of ["Tab", "Enter", "Enter"]) await keyboard.press(key);
  await says("Noted: 1 goes in place 1.");
  await keyboard.type("n");
  await keyboard.press("ArrowRight");
  await says("Place 2: blank");
  await keyboard.type("2134\n");
  await heads(ana, "Found in 2 guesses!");
});

test("notes belong to one board, and go when it ends or its seat does", async () => {
  const ana = await world.open("Ana");
  const race = { game: "toros_vacas", rules: { format: "race" }, bot: "easy" };
  await ana.create(race);
  await types(ana, "12n3");
  const first = ana.page.url();
  await ana.create(race);
  await types(ana, "n4n");
  assert.deepEqual([await draftOf(ana), await ana.button("3").count()], ["____", 1]);
  assert.equal((await storedNotes(ana)).length, 2);
  await ana.confirm("Leave");
  await ana.sees("Pick a game");

  await ana.page.goto(first);
  await ana.button("3 (out)").waitFor();
  await ana.confirm("Give up");
  await ana.button("Rematch").waitFor();
  assert.deepEqual(await storedNotes(ana), []);
});

test("no more than twenty boards' notes are kept", async () => {
  const { keepNotes, notesOn, load } = await importSource("saved");
  const stored = {};
  globalThis.localStorage = { getItem: (key) => stored[key], setItem: (key, text) => (stored[key] = text) };
  const notes = { draft: "12", marks: {} };
  for (let room = 0; room < 30; room++) keepNotes({ room, round: 1, player: "ana" }, notes);
  assert.equal(load("notes").length, 20);
  assert.deepEqual(notesOn({ room: 29, round: 1, player: "ana" }), notes);
  assert.equal(notesOn({ room: 29, round: 1, player: "beto" }).draft, "");
  assert.equal(notesOn({ room: 29, round: 2, player: "ana" }).draft, "");
});

for (const [name, rules, secret, guesses] of [
  ["usual", {}, "1234", "1556\n1626\n"],
  ["widest", { length: 5, digits: "0-9" }, "12340", "15567\n16269\n"],
]) {
  test(`the ${name} board fits the smallest phone, and taking notes moves no key`, async () => {
    const { ana } = await guessing(secret, { ...TINY, rules, locale: "es" });
    await types(ana, `${guesses}4`);
    await ana.sees(ana.t.guessesLeft(8));
    const pad = await ana.page.locator(".pad").boundingBox();
    assert(pad.y + pad.height <= TINY.viewport.height, `the keys end at ${pad.y + pad.height}`);
    await types(ana, "n522");
    for (const at of [0, 0, 3]) await ana.page.locator("button.digit").nth(at).tap();
    await ana.page.evaluate(() => scrollTo(0, 0));
    assert.deepEqual(await ana.page.locator(".pad").boundingBox(), pad);
    await inspect(ana, `notes-${name}-open`);
    await types(ana, "n");
    await inspect(ana, `notes-${name}`);
  });
}
