// A pupil's view of a party and of a challenge, and a race among friends.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setUp } from "./browser.mjs";
import { heads, hosted, lesson, plays, tableOf, types } from "./room.mjs";
import { scripted } from "./scripted.mjs";

const world = setUp();

test("a pupil plays a list to its end, and sees the leaders and herself but never the weakest", async () => {
  const classmates = ["Beto", "Cleo", "Dani", "Eva"];
  const { teacher, ana, pupils } = await lesson(world, { guessers: 30 }, ["sol", "mar"], classmates);
  await heads(ana, "You’re in! Profe will start the game");
  for (const word of ["sol", "mar"]) {
    await teacher.send({ type: "start" });
    await ana.sees(word === "sol" ? "Word 1 of 2" : "Word 2 of 2");
    await types(ana, `xyz${word}`);
    await heads(ana, "You got it! Waiting for the others");
    await ana.sees("You can write again when the round ends.");
    for (const [index, misses] of ["", "x", "xyzw", "xyzwvut"].entries()) {
      await plays(pupils[index], misses.length < 7 ? misses + word : misses);
    }
    await ana.sees("You solved it with 3 misses. 4 of 5 got it.");
    assert.doesNotMatch(await ana.page.locator(".play").textContent(), /Dani|Eva/);
    if (word === "sol") {
      await ana.sees("Profe will open the next round.");
      await teacher.send({ type: "rematch" });
    }
  }
  await heads(ana, "That’s all!");
  assert.deepEqual(await tableOf(ana), [
    ["1", "Beto", "2", "2", "0"],
    ["2", "Cleo", "2", "2", "2"],
    ["3", "Ana", "2", "2", "6"],
  ]);
  assert.equal(await ana.button("Play again").count(), 0);
});

test("a challenge is played word by word with its setter away, and shares a link to it but no word", async () => {
  const { teacher, ana, link } = await lesson(world, { format: "challenge" }, ["sol", "mar"], []);
  await teacher.send({ type: "start" });
  teacher.close();
  await types(ana, "xsol");
  await heads(ana, "You got it!");
  await ana.click("Next word");
  await ana.sees("Word 2 of 2");
  await ana.page.reload();
  await types(ana, "bcdefgh");
  await ana.sees("You solved 1 of 2.");
  await ana.sees("The secret was mar");
  assert.equal(await ana.page.getByRole("log", { name: "Chat" }).count(), 0);
  assert.equal(await ana.button("Next word").count(), 0);
  await ana.click("Share");
  await ana.page.waitForFunction(() => document.querySelector("textarea")?.value.includes("🟩"));
  const shared = await ana.page.getByRole("textbox", { name: "Share the result" }).inputValue();
  assert.match(shared, /^Adivina · Hangman\n1 of 2 solved · 8 misses\n🟩🟥\nhttp/);
  assert(shared.endsWith(new URL(link).search));
});

test("the host of a race among friends starts it, plays, ends it and opens the next round", async () => {
  const { ana, code } = await hosted(world, { game: "hangman", rules: { format: "race", guessers: 4, rounds: 2 } });
  assert(await ana.button("Start!").isDisabled());
  for (const name of ["Beto", "Cleo"]) await scripted(world.server, { type: "join", room: code, name });
  await ana.sees("3 players");
  await ana.click("Start!");
  await ana.sees("0 of 3 finished");
  await ana.confirm("End round");
  await heads(ana, "Not this time");
  assert.equal((await tableOf(ana)).length, 3);
  await ana.click("Next round");
  await ana.sees("Round 2 of 2");
  await ana.sees("0 of 3 finished");
});

test("a race for two grows to seat a family of five", async () => {
  const { ana, code } = await hosted(world, { game: "hangman", rules: { format: "race", rounds: 2 } });
  await ana.page.getByRole("combobox", { name: "How many play" }).selectOption("5");
  await ana.state(({ seats }) => seats === 5);
  for (const name of ["Beto", "Cleo", "Dani", "Eva"]) await scripted(world.server, { type: "join", room: code, name });
  await ana.click("Start!");
  await ana.sees("0 of 5 finished");
});
