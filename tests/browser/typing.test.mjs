// Whatever way a letter is typed, it makes one guess or none.

import assert from "node:assert/strict";
import { test } from "node:test";
import { match, sentFrames, setUp } from "./browser.mjs";

const world = setUp();

/** A round of hangman in Spanish letters, with a record of the guesses that Beto's page sends. */
async function round(secret, options) {
  const { frames, record } = sentFrames("guess");
  const players = await match(world, "hangman", secret, {
    rules: { language: "es" },
    beto: { prepare: record, ...options },
  });
  const input = await players.beto.page.context().newCDPSession(players.beto.page);
  return { ...players, input, sent: () => frames.map(({ guess }) => guess) };
}

test("case and accents are forgiven, and a repeat, a digit or a double click costs nothing", async () => {
  const { beto, sent } = await round("Cancún");
  await beto.page.keyboard.press("c");
  await beto.seesWord("C__c__");
  await beto.page.keyboard.press("C");
  await beto.sees("You’ve already tried “C”");
  await beto.page.keyboard.press("7");
  await beto.sees("That needs at least one letter.");
  await beto.button("x").dblclick();
  await beto.page.keyboard.type("uan");
  await beto.sees("You won!");
  await beto.sees("Misses: 1 of 7");
  assert.deepEqual(sent(), [..."c7xuan"]);
});

test("a refused secret is explained in the player's language, and punctuation shows from the start", async () => {
  const ana = await world.open("Ana", { locale: "es" });
  await ana.start("friend", "hangman");
  const link = await ana.invite();
  const masking = await ana.field(ana.t.secretWord).evaluate((field) => getComputedStyle(field).webkitTextSecurity);
  assert.equal(masking, "disc");
  for (const [secret, cause] of [
    ["---", "Hace falta al menos una letra."],
    ["мир", "una letra que no está en el alfabeto"],
    ["a_b", "No puede llevar «_»"],
    ["a\u200bb", "carácter invisible"],
    ["a".repeat(101), "demasiado largo"],
  ]) {
    await ana.setWord(secret);
    await ana.sees(cause);
  }
  await ana.insistOn("¿Qué tal, ex-jefe?");
  const beto = await world.open("Beto", { url: link });
  await beto.click("Join");
  await beto.seesWord("¿___ ___, __-____?");
});

test("a dead key and its letter are one guess, on the page and in the field", async () => {
  const { beto, input, sent } = await round("canción");
  await input.send("Input.dispatchKeyEvent", { type: "keyDown", key: "Dead" });
  await input.send("Input.dispatchKeyEvent", { type: "keyDown", key: "á", text: "á" });
  await beto.seesWord("_a_____");

  await beto.field("Type a letter").focus();
  await input.send("Input.imeSetComposition", { text: "´", selectionStart: 1, selectionEnd: 1 });
  await input.send("Input.insertText", { text: "ó" });
  await beto.seesWord("_a___ó_");
  assert.deepEqual(sent(), ["a", "o"]);
  assert.equal(await beto.page.getByRole("alert").textContent(), "");
});

test("a phone's keyboard makes one guess a letter, and tapping alone finishes the round", async () => {
  const { beto, input, sent } = await round("niño", { hasTouch: true, isMobile: true });
  await beto.field("Type a letter").tap();
  await input.send("Input.dispatchKeyEvent", {
    type: "rawKeyDown",
    key: "Unidentified",
    windowsVirtualKeyCode: 229,
  });
  await input.send("Input.insertText", { text: "ñ" });
  await beto.seesWord("__ñ_");
  // Predictive keyboards keep even plain letters in composition.
  await input.send("Input.imeSetComposition", { text: "n", selectionStart: 1, selectionEnd: 1 });
  await beto.seesWord("n_ñ_");
  await beto.button("i").tap();
  await beto.button("o").tap();
  await beto.sees("You won!");
  assert.deepEqual(sent(), [..."ñnio"]);
});

test("shortcuts, the chat box and an open dialog guess no letter", async () => {
  const { ana, beto, sent } = await round("perro");
  for (const shortcut of ["Control+r", "Meta+r", "Alt+r"]) await beto.page.keyboard.press(shortcut);
  await beto.page.getByPlaceholder("Say something…").pressSequentially("hola\n");
  await ana.sees("hola");
  await beto.click("Give up");
  await beto.page.keyboard.press("e");
  await beto.click("Cancel");
  await beto.page.getByRole("dialog").waitFor({ state: "detached" });
  await beto.page.keyboard.press("p");
  await beto.seesWord("p____");
  assert.deepEqual(sent(), ["p"]);
});

test("what is typed for the chat is never a guess, after Send or once the chat is turned off", async () => {
  const { ana, beto, sent } = await round("perro");
  await beto.say("hola");
  await beto.page.keyboard.type("que");
  assert.equal(await beto.field("Message").inputValue(), "que");
  await ana.page.getByRole("switch", { name: "Allow chat" }).click();
  await beto.field("Message").waitFor({ state: "detached" });
  await beto.page.keyboard.type(" tal");
  await beto.sees("Tap the board, or press Esc");
  await beto.page.locator(".word").click();
  await beto.page.keyboard.press("p");
  await beto.seesWord("p____");
  assert.deepEqual(sent(), ["p"]);
});

test("markup in a name, a hint or a chat line is shown as text", async () => {
  const markup = "<img src=x onerror=alert(1)>";
  const ana = await world.open(markup);
  await ana.start("friend", "hangman");
  const beto = await world.open("Beto", { url: await ana.invite() });
  await beto.click("Join");
  await ana.insistOn("sol", markup);
  await ana.say(markup);
  for (const place of [".scoreboard", ".hint", ".chat span"]) {
    await beto.page.locator(place).filter({ hasText: markup }).waitFor();
  }
  assert.equal(await beto.page.locator("main img").count(), 0);
});
