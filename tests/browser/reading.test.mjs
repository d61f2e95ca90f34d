// What matters stays in view, in reach of the keyboard, and in good words.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "./audit.mjs";
import { setUp } from "./browser.mjs";
import { againstScript, heads, hosted, plays } from "./room.mjs";

const world = setUp();

/** In the page: whether the whole of an element is on the screen. */
function isInView(element) {
  const { top, left, bottom, right } = element.getBoundingClientRect();
  return top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth;
}

for (const viewport of [
  { width: 320, height: 568 },
  { width: 195, height: 422 },
]) {
  test(`at ${viewport.width} px, the clock and a chat line are in view from the last row of keys`, async () => {
    const room = { game: "hangman", role: "guesser", rules: { turn_seconds: 600 } };
    const { ana, beto } = await againstScript(world, room, { viewport });
    await beto.send({ type: "set_secret", secret: "murciélago" });
    await ana
      .button("m")
      .evaluate((key) => scrollBy(0, Math.max(130, key.getBoundingClientRect().bottom - innerHeight)));
    await beto.send({ type: "chat", text: "¡Suerte!" });
    const [line, clock] = [ana.page.locator(".chat-preview"), ana.page.getByRole("timer")];
    for (const thing of [line, clock, ana.button("m")]) assert(await thing.evaluate(isInView), `${thing}`);
    const [above, below] = [await line.boundingBox(), await clock.boundingBox()];
    assert(above.x + above.width <= below.x || above.y + above.height <= below.y, "the line covers the clock");
  });
}

test("after “Change game” or a replay, the focus is on the next thing to do", async () => {
  const { ana, beto } = await againstScript(world, { game: "hangman" });
  const focusIsOn = (control) => control.and(ana.page.locator(":focus")).waitFor();
  await ana.setWord("sol");
  await plays(beto, "sol");
  await heads(ana, "You lost");
  await ana.button("Change game").press("Enter");
  await ana.page.getByRole("radio", { name: "Hangman" }).press("ArrowRight");
  await ana.button("Change").press("Enter");
  await focusIsOn(ana.button("Rematch"));

  const round = ana.page.getByRole("button", { name: "Round 1" });
  await ana.button("History").press("Enter");
  await round.press("Enter");
  await ana.button("All rounds").press("Enter");
  await focusIsOn(round);
  await ana.page.keyboard.press("Enter");
  await ana.sees("Move 3 of 3");
  await ana.page.keyboard.press("Escape");
  await focusIsOn(ana.button("History"));
});

test("a word of 23 letters gets a hyphen at 360 px, and none where it fits", async () => {
  const viewport = { width: 360, height: 640 };
  const { ana, beto } = await againstScript(world, { game: "hangman", role: "guesser" }, { viewport });
  await beto.send({ type: "set_secret", secret: "electroencefalografista" });
  await ana.tap("e");
  await inspect(ana, "room-long-word", ana.t.hit("E", 4));
  await ana.page.locator(".word .hyphen").waitFor();
  const lines = await ana.page
    .locator(".word > span")
    .evaluateAll((pieces) => pieces.map((piece) => new Set([...piece.children].map((tile) => tile.offsetTop)).size));
  assert.deepEqual(lines, [1, 1]);
  await ana.page.setViewportSize({ width: 1280, height: 720 });
  await ana.page.locator(".word .hyphen").waitFor({ state: "detached" });
});

test("the computer is “la máquina” in mid-sentence, and still once it has been removed", async () => {
  const rules = { format: "race", length: 3, digits: "1-2" };
  const { ana } = await hosted(world, { game: "toros_vacas", rules, bot: "perfect" }, { locale: "es" });
  await ana.confirm("Rendirse");
  await ana.sees(/^Solo la máquina lo ha resuelto\.$/);
  await ana.confirm("Expulsar a la máquina", "Expulsar");
  await ana.button("Jugar contra la máquina").waitFor();
  await ana.click("Historial");
  await ana.sees("Ronda 1 ·");
  assert.doesNotMatch(await ana.page.locator("main.room").innerText(), /Robot/);
});
