// Two people play both games, each in a real browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { match, setUp } from "./browser.mjs";
import { compile } from "./source.mjs";

const world = setUp();

test("hangman: a win, a refresh, a rematch with the roles swapped, and a loss", async () => {
  const { ana, beto } = await match(world, "hangman", "Año", { rules: { language: "es", maxMisses: 6 } });
  await beto.tap("na");
  await ana.seesWord("A__");
  await ana.sees("Misses: 1 of 6");
  assert.equal(await ana.page.locator(".word").textContent(), "A");
  await ana.click("Show the secret");
  assert.equal(await ana.page.locator(".word").textContent(), "Año");

  await beto.page.reload();
  await beto.seesWord("A__");
  await beto.button("a, hit").waitFor();
  await beto.button("n, miss").waitFor();
  await beto.tap("ño");
  await beto.sees("You won!");
  await beto.button("Checked: the secret never changed").waitFor();
  await ana.sees("Beto found the secret.");

  await beto.goOn();
  await beto.button("Waiting for Ana…").waitFor();
  await ana.sees("Beto wants to go on!");
  await ana.click("Next round");
  await beto.sees("Think of a word");
  await beto.setWord("sol", "It shines");
  await ana.sees("It shines");
  await ana.tap("a");
  await ana.sees("There’s no “A”. There goes the right leg.");
  await ana.field("The whole secret").fill("el mar");
  await ana.click("Solve");
  await ana.sees("It isn’t “EL MAR”. There goes the left leg.");
  await ana.tap("bcde");
  await ana.sees("You made too many misses.");
  await ana.sees("The secret was sol");
  await beto.sees("2 – 0");
});

test("toros y vacas: scores, the count of codes, the analysis and the replay", async () => {
  const { ana, beto } = await match(world, "toros_vacas", "1234");
  await beto.page.getByRole("switch", { name: "Count codes" }).click();
  await beto.sees("1,296 codes fit");
  await beto.tryCode("1123");
  await beto.sees("1 toro · 2 vacas");
  await beto.sees("84 codes fit");
  await beto.page.keyboard.type("1127");
  await beto.sees("Only the digits 1–6 are in play.");
  await beto.page.keyboard.press("Backspace");
  await beto.page.keyboard.type("22\n");
  await ana.sees("1 toro · 1 vaca");
  await beto.page.keyboard.type("1123\n");
  await beto.sees("You’ve already tried “1123”");

  await beto.page.reload();
  await beto.sees("8 guesses left");
  await beto.tryCode("1234");
  await beto.sees("Found in 3 guesses!");
  await beto.sees("84 codes were possible.");

  await ana.click("History");
  await ana.page.getByRole("button", { name: "Round 1 · Beto found it" }).click();
  await ana.click("Previous move");
  await ana.sees("Move 2 of 3");
  await ana.sees("84 codes were possible.");
  assert.equal(await ana.page.getByRole("dialog").getByRole("listitem").count(), 2);
});

test("a variant's keypad takes only codes of its form", async () => {
  const { beto } = await match(world, "toros_vacas", "098", {
    rules: { length: 3, digits: "0-9", distinct: true },
  });
  await beto.page.keyboard.type("00");
  await beto.sees("Digits don’t repeat in this room.");
  await beto.click("Guess");
  await beto.sees("The code has 3 digits.");
  await beto.page.keyboard.type("89\n");
  await beto.sees("1 toro · 2 vacas");
});

test("a round of hangman is replayed move by move", async () => {
  const { beto } = await match(world, "hangman", "ola");
  await beto.tap("axlo");
  await beto.sees("You won!");
  await beto.click("History");
  await beto.page.getByRole("button", { name: "Round 1" }).click();
  const replay = beto.page.getByRole("dialog");
  await replay.getByText("The secret was ola").waitFor();
  await replay.getByText("Missed: X").waitFor();
  for (const mask of ["_la", "__a", "__a", "___"]) {
    await beto.click("Previous move");
    await beto.seesWord(mask);
  }
  await beto.sees("Move 0 of 4");
});

test("a full room offers to watch, and a spectator sees the board but no secret", async () => {
  const { beto, link } = await match(world, "hangman", "murciélago");
  const cleo = await world.open("Cleo", { url: link });
  await cleo.sees("The room is full.");
  await cleo.click("Watch");
  await cleo.sees("Beto is guessing");
  await beto.tap("e");
  await cleo.page.reload();
  await cleo.seesWord("_____é____");
  assert.doesNotMatch(await cleo.page.content(), /murci/);
  await beto.confirm("Give up");
  await cleo.sees("Ana wins!");
  await cleo.sees("murciélago");
});

test("a round is played by keyboard alone, and things move only for those who want them to", async () => {
  const { ana, beto } = await match(world, "hangman", "sol", { ana: { reducedMotion: "no-preference" } });
  const animations = ({ page }) => page.evaluate(() => document.getAnimations().length);
  await beto.page.keyboard.type("sol");
  await beto.sees("You won!");
  assert.equal(await animations(beto), 0);
  assert((await animations(ana)) > 0);

  await ana.click("Next round");
  await beto.button("Go on, and hide it later").press("Enter");
  await beto.page.locator("h1:focus", { hasText: "Think of a word" }).waitFor();
  await beto.page.keyboard.press("Tab");
  await beto.page.keyboard.type("sea\n");
  await ana.seesWord("___");
});

test("with every limit, each miss changes both figures and the last completes them", async () => {
  const { page } = await world.open();
  const imports = 'import { h, render } from "preact"; import { Figure } from "./ui/figure";';
  await page.evaluate(await compile(`${imports} window.drawing = { h, render, Figure };`, "iife"));
  const flaws = await page.evaluate(() => {
    const { h, render, Figure } = window.drawing;
    const box = document.createElement("div");
    const flaws = [];
    for (const figure of ["gallows", "tree"]) {
      for (let limit = 1; limit <= 26; limit++) {
        const toCome = Array.from({ length: limit + 1 }, (_, misses) => {
          render(h(Figure, { figure, limit, misses, mood: "calm" }), box);
          return box.querySelectorAll(".outline, .apple:not(.fallen)").length;
        });
        if (new Set(toCome).size <= limit || toCome[limit] !== 0) flaws.push({ figure, limit, toCome });
      }
    }
    return flaws;
  });
  assert.deepEqual(flaws, []);
});
