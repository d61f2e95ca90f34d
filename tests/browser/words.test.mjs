// Which of the server's words the page asks for.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "./audit.mjs";
import { sentFrames, setUp } from "./browser.mjs";
import { eventually } from "./eventually.mjs";
import { scripted } from "./scripted.mjs";

const world = setUp();

/** Someone whose `draws` taps "Random word", and resolves to the list that was asked for. */
async function setter() {
  const { frames, record } = sentFrames("random_word");
  const ana = await world.open("Ana", { prepare: record });
  async function draws() {
    await ana.click("Random word");
    return (await eventually("a word is asked for", () => frames.pop())).words;
  }
  return Object.assign(ana, { draws });
}

test("an adult starts on everyday words, against the computer and for a random word", async () => {
  const ana = await setter();
  await ana.start("computer", "hangman");
  assert.equal((await ana.state()).rules.words, "everyday");
  await ana.goHome();
  await ana.start("friend", "hangman");
  assert.equal(await ana.draws(), "everyday");
  await ana.goHome();
  await ana.seek("hangman");
  await ana.state();
  await scripted(world.server, { type: "quick_match", game: "hangman", language: "en", real_words: true, rounds: 4 });
  assert.equal(await ana.draws(), "everyday");
});

test("the preset for young children keeps their words and the apple tree, in the next room too", async () => {
  const ana = await setter();
  await ana.start("friend", "hangman", { preset: "children" });
  await ana.state(({ rules }) => rules.figure === "tree");
  assert.equal(await ana.draws(), "children");
  await ana.changeRules({ maxMisses: 12 });
  await ana.goHome();
  await ana.page.reload();
  await ana.start("computer", "hangman");
  const { rules } = await ana.state();
  assert.deepEqual([rules.words, rules.figure, rules.max_misses], [undefined, "tree", 12]);
});

test("hard words are chosen once, are kept, and come with no hint", async () => {
  const ana = await world.open("Ana", { locale: "es" });
  const { t, page } = ana;
  await ana.press(t.ways.computer.title);
  await page.locator("dialog summary").first().click();
  await ana.choose(t.wordSets.hard);
  await inspect(ana, "words", t.wordSetsExplained.hard);
  await page.reload();
  await ana.start("computer", "hangman");
  const { rules, hint } = await ana.state(({ phase }) => phase === "guessing");
  assert.deepEqual([rules.words, hint ?? null], ["hard", null]);
});

for (const [name, hangman, words] of [
  ["the children's preset", { max_misses: 10, figure: "tree" }, undefined],
  ["the experts' preset", { max_misses: 4 }, "everyday"],
]) {
  test(`${name}, as release 2 saved it, gets the words that suit it`, async () => {
    const save = (rules) => (localStorage["adivina.preferences"] = JSON.stringify({ rules }));
    const ana = await world.open(null, { prepare: (page) => page.addInitScript(save, { hangman }) });
    await ana.start("computer", "hangman");
    const { rules } = await ana.state();
    assert.deepEqual([rules.words, rules.figure, rules.max_misses], [words, hangman.figure, hangman.max_misses]);
  });
}

test("a class with no list still draws words for children", async () => {
  const ana = await setter();
  await ana.press("Class or group");
  await ana.click(ana.c.noList.hangman);
  assert.equal(await ana.draws(), "children");
});
