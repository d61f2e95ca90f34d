// Two people play both games, each in a real browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { match, setUp } from "./browser.mjs";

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
  await beto.sees("Checked: the secret never changed");
  await ana.sees("Beto found the secret.");

  await beto.click("Rematch");
  await ana.sees("Beto wants a rematch!");
  await ana.click("Rematch");
  await beto.setWord("sol", "It shines");
  await ana.sees("It shines");
  await ana.tap("a");
  await ana.sees("There’s no “A”. There goes the right leg.");
  await ana.field("The whole secret").fill("mar");
  await ana.click("Solve");
  await ana.sees("It isn’t “MAR”. There goes the left leg.");
  await ana.tap("bcde");
  await ana.sees("You lost");
  await ana.sees("The secret was sol");
  await beto.sees("2 – 0");
});

test("toros y vacas: scores, the count of codes, the review and the replay", async () => {
  const { ana, beto } = await match(world, "toros_vacas", "1234");
  await beto.page.getByRole("switch", { name: "Count the codes" }).click();
  await beto.sees("1,296 codes fit");
  await beto.tryCode("1111");
  await beto.sees("1 toro · 0 vacas");
  await beto.sees("500 codes fit");
  await beto.page.keyboard.type("1127");
  await beto.sees("Only the digits 1–6 are in play.");
  await beto.page.keyboard.press("Backspace");
  await beto.page.keyboard.type("22\n");
  await ana.sees("1 toro · 1 vaca");
  await beto.page.keyboard.type("1111\n");
  await beto.sees("You’ve already tried “1111”");

  await beto.page.reload();
  await beto.sees("8 guesses left");
  await beto.tryCode("1234");
  await beto.sees("You won!");
  await beto.sees("1,296 → 500 codes fit");
  await ana.sees("Earlier clues had ruled this out");

  await ana.click("History");
  await ana.page.getByRole("button", { name: "Round 1 · Beto won" }).click();
  await ana.click("Next move");
  await ana.click("Next move");
  await ana.sees("Move 2 of 3");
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
  await beto.click("History");
  await beto.page.getByRole("button", { name: "Round 1" }).click();
  for (const mask of ["___", "__a", "__a", "_la"]) {
    await beto.seesWord(mask);
    await beto.click("Next move");
  }
  await beto.sees("Move 4 of 4");
});

test("a full room offers to watch, and a spectator sees the board but no secret", async () => {
  const { beto, link } = await match(world, "hangman", "murciélago");
  const cleo = await world.open("Cleo", { url: link });
  await cleo.click("Join");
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

test("a code is read as people type it, and a seat given up goes to a newcomer", async () => {
  const { ana, beto, link } = await match(world, "hangman", "sol");
  await beto.confirm("Leave");
  await ana.sees("You won!");
  await beto.field("Got a code?").fill("nope");
  await beto.click("Join");
  await beto.sees("No room has that code.");

  const code = new URL(link).searchParams.get("room").toLowerCase();
  const cleo = await world.open("Cleo");
  await cleo.field("Got a code?").fill(` ${code.slice(0, 3)}-${code.slice(3)}`);
  await cleo.click("Join");
  await ana.sees("Cleo");

  await cleo.page.goBack();
  await ana.sees("Cleo is offline.");
  await cleo.click(`Hangman · ${code.toUpperCase()}`);
  await cleo.sees("Round 2");
});

test("a round is played by keyboard alone, and things move only for those who want them to", async () => {
  const { ana, beto } = await match(world, "hangman", "sol", { ana: { reducedMotion: "no-preference" } });
  const animations = ({ page }) => page.evaluate(() => document.getAnimations().length);
  await beto.page.keyboard.type("sol");
  await beto.sees("You won!");
  assert.equal(await animations(beto), 0);
  assert((await animations(ana)) > 0);

  await ana.click("Rematch");
  await beto.button("Rematch").press("Enter");
  await beto.page.locator("h1:focus", { hasText: "Think of a word" }).waitFor();
  await beto.page.keyboard.press("Tab");
  await beto.page.keyboard.type("mar\n");
  await ana.seesWord("___");
});

test("the language follows the browser, can be switched, and is remembered", async () => {
  const ana = await world.open("Ana", { locale: "es-MX", colorScheme: "dark" });
  await ana.sees("Jugar contra la máquina");
  await ana.click("Tema claro");
  await ana.click("English");
  await ana.page.reload();
  await ana.sees("Play the computer");
  await ana.page.locator("html[lang=en][data-theme=light]").waitFor();
});

test("with every limit, each miss changes both figures and the last completes them", async () => {
  const { page } = await world.open();
  const flaws = await page.evaluate(async () => {
    const { h, render } = await import("./vendor/preact.js");
    const { Figure } = await import("./art/figure.js");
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
