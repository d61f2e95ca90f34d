// Finding someone to play: the computer, the lobby and a quick match; and playing against the clock.

import assert from "node:assert/strict";
import { test } from "node:test";
import { match, setUp } from "./browser.mjs";
import { scripted } from "./scripted.mjs";

const world = setUp();

test("the computer sets a code, agrees to a rematch and cracks mine", async () => {
  const ana = await world.open("Ana");
  await ana.start("computer", "toros_vacas", { level: "perfect" });
  await ana.sees("Your move: try a code");
  await ana.confirm("Give up");
  await ana.button("Checked: the secret never changed").waitFor();
  await ana.click("Next round");
  await ana.click("Random code");
  await ana.click("Hide it");
  await ana.sees(/Computer took \d guess/);
  await ana.sees(/11 – \d guesses/);
});

test("the random word comes with its hint, which goes when the word is typed over", async () => {
  const ana = await world.open("Ana");
  await ana.start("computer", "hangman", { hideFirst: true, maxMisses: 26 });
  await ana.click("Random word");
  await ana.button("Cover the secret").waitFor();
  assert.notEqual(await ana.field("Hint (optional)").inputValue(), "");
  await ana.field("Secret word or phrase").fill("sun");
  assert.equal(await ana.field("Hint (optional)").inputValue(), "");
  await ana.click("Hide it");
  await ana.sees("The secret was sun");
});

test("a public room appears in an open lobby", async () => {
  const beto = await world.open("Beto");
  await beto.start("opponent", "toros_vacas");
  await beto.sees("Nobody is waiting right now.");
  const ana = await world.open("Ana");
  await ana.start("opponent", "toros_vacas");
  await ana.click(ana.t.waitWithOwnRules);
  await ana.changeRules({ length: 5 });
  await beto.press(/Ana.*5 digits.*You guess/);
  await beto.sees("Ana is choosing the secret");
});

test("a quick match pairs two people and never two tabs, and whoever waits is offered a bot", async () => {
  const search = (player) => player.seek("hangman");
  const ana = await world.open("Ana");
  await search(ana);
  await ana.sees("Looking for an opponent…");
  const tab = await ana.newTab(world.server.url);
  await search(tab);
  await tab.sees("Looking for an opponent…");
  assert.equal(tab.page.url(), ana.page.url());

  const beto = await world.open("Beto");
  await search(beto);
  await beto.sees("Ana is choosing the secret");
  await tab.sees("Think of a word");

  await tab.page.getByRole("link", { name: "Adivina" }).click();
  await search(tab);
  await tab.click("Skip the wait: play the computer");
  await tab.press(/^Ruthless/);
  await tab.state(({ players }) => players[1]?.bot === "perfect");
  assert.notEqual(tab.page.url(), ana.page.url());
});

test("the clock counts down and runs out on a device whose time is wrong, and changes", async () => {
  const prepare = (page) =>
    page.addInitScript(() => {
      let now = Date.UTC(1999, 0);
      Date.now = () => (now += 3_600_000);
      window.readings = new Set();
      new MutationObserver(() => {
        const timer = document.querySelector("[role=timer]");
        if (timer) window.readings.add(timer.textContent);
      }).observe(document, { subtree: true, childList: true, characterData: true });
    });
  const { beto } = await match(world, "hangman", "luna", { rules: { seconds: 5 }, beto: { prepare } });
  await beto.sees("You ran out of time.");
  const shown = await beto.page.evaluate(() => [...window.readings]);
  assert(shown.length >= 2 && shown.every((reading) => /^0:0[0-5]$/.test(reading)), `${shown}`);
  assert.deepEqual(shown, shown.toSorted().reverse());
});

test("after a stranger leaves a quick match, the search goes on only when asked", async () => {
  const stranger = await scripted(world.server, { type: "quick_match", game: "toros_vacas", name: "Beto" });
  const ana = await world.open("Ana");
  await ana.seek("toros_vacas");
  await stranger.send({ type: "set_secret", secret: "1234" });
  await ana.sees("Your move: try a code");
  await stranger.send({ type: "leave" });
  await ana.sees("Beto left the room.");
  await ana.click("Find another opponent");
  await ana.sees("Looking for an opponent…");
});
