// Playing strangers: real words, a newcomer who takes a seat, and a wait that moves to another room.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "./audit.mjs";
import { sentFrames, setUp } from "./browser.mjs";
import { heads, plays } from "./room.mjs";
import { scripted } from "./scripted.mjs";

const world = setUp(["--no-client-limits"]);

test("a quick match says what will be played, and takes only real words", async () => {
  const { frames, record } = sentFrames("quick_match");
  const ana = await world.open("Ana", { prepare: record });
  await ana.start("opponent", "hangman");
  await ana.press(/^Wait for an opponent Hangman · By turns · 4 rounds · English · Real words only/);
  await ana.setWord("xkqjw");
  await ana.sees("“xkqjw” isn’t in the English dictionary. Only real words count here.");
  assert.equal(await ana.button("Hide it anyway").count(), 0);
  await ana.click("Leave");
  await ana.seek("toros_vacas");
  await ana.click("Leave");
  assert.deepEqual(
    frames.map(({ language, real_words }) => [language, real_words]),
    [
      ["en", true],
      [undefined, undefined],
    ],
  );
});

test("a public room's host keeps the result until they go on, and each stranger has a chat of their own", async () => {
  const ana = await world.open("Ana");
  await ana.start("opponent", "hangman");
  await ana.click(ana.t.waitWithOwnRules);
  const { room, rules } = await ana.state();
  assert.equal(rules.real_words, "required");
  const beto = await scripted(world.server, { type: "join", room, name: "Beto" });
  await ana.setWord("sun");
  await plays(beto, "sun");
  await beto.send({ type: "chat", text: "bye" });
  await ana.say("see you, Beto");
  await ana.page.getByRole("log").getByText("see you, Beto").waitFor();
  await beto.send({ type: "leave" });
  await heads(ana, "You win the match!");

  const cleo = await scripted(world.server, { type: "join", room, name: "Cleo" });
  await cleo.send({ type: "chat", text: "hello" });
  await inspect(ana, "match-newcomer", "Cleo has come to play!");
  await heads(ana, "You win the match!");
  await ana.sees("Beto left the match.");
  await ana.click("Play Cleo");
  await ana.page.locator(".scoreboard", { hasText: /0 – 0.*Cleo/s }).waitFor();
  const chat = async () => {
    await ana.page.getByRole("log").getByText("hello").waitFor();
    return ana.page.getByRole("log").locator("p").allTextContents();
  };
  assert.deepEqual(await chat(), ["Cleo hello"]);
  await ana.page.reload();
  assert.deepEqual(await chat(), ["Cleo hello"]);
});

test("someone left to wait alone is moved to another who waits, with no sign of an outage", async () => {
  const wish = { type: "quick_match", game: "toros_vacas", format: "race" };
  const beto = await scripted(world.server, { ...wish, name: "Beto" });
  const ana = await world.open("Ana");
  await ana.seek("toros_vacas", { format: "race" });
  await ana.sees("Your move: try a code");
  const cleo = await scripted(world.server, { ...wish, name: "Cleo" });
  await beto.send({ type: "leave" });
  await ana.page.evaluate(() => {
    window.gaps = 0;
    const look = () =>
      (window.gaps += document.querySelector(".notice") || !document.querySelector("main.room") ? 1 : 0);
    new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
  });
  await ana.click("Find another opponent");
  await ana.page.locator(".scoreboard", { hasText: "Cleo" }).waitFor();
  await ana.sees("Your move: try a code");
  assert.equal((await ana.state()).room, cleo.joined.room);
  assert.equal(await ana.page.evaluate(() => window.gaps), 0);
});
