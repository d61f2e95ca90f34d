// Finding someone to play, and what a room offers once there: clocks, chat, host tools and parties.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, Player, match, setUp } from "./browser.mjs";

const world = setUp();

test("the computer sets a code, agrees to a rematch and cracks mine", async () => {
  const ana = await world.open("Ana");
  await ana.start("computer", "toros_vacas", { level: "perfect" });
  await ana.sees("Your move: try a code");
  await ana.confirm("Give up");
  await ana.sees("Checked: the secret never changed");
  await ana.click("Rematch");
  await ana.click("Random code");
  await ana.click("Hide it");
  await ana.sees("Computer found the secret.");
  await ana.sees("0 – 2");
});

test("the random word comes with its hint, and the computer plays it", async () => {
  const ana = await world.open("Ana");
  await ana.start("computer", "hangman", { role: "setter", maxMisses: 26 });
  await ana.click("Random word");
  await ana.button("Cover the secret").waitFor();
  const word = await ana.field("Secret word or phrase").inputValue();
  assert.notEqual(await ana.field("Hint (optional)").inputValue(), "");
  await ana.click("Hide it");
  await ana.sees(`The secret was ${word}`);
});

test("a public room appears in an open lobby", async () => {
  const beto = await world.open("Beto");
  await beto.start("opponent", "toros_vacas");
  await beto.sees("None right now.");
  const ana = await world.open("Ana");
  await ana.start("friend", "toros_vacas", { listed: true, length: 5 });
  await beto.page.getByRole("button", { name: /Ana.*You guess · 5 digits/ }).click();
  await beto.sees("Ana is choosing the secret");
});

test("a quick match pairs two people and never two tabs, and whoever waits is offered a bot", async () => {
  async function search(player) {
    await player.start("opponent", "hangman");
    await player.page.getByRole("button", { name: /^Quick match/ }).click();
  }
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
  await tab.sees("Computer");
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

test("chat outlasts a refresh, and the host turns it off, removes people and locks the room", async () => {
  const { ana, beto, link } = await match(world, "hangman", "luna");
  await beto.say("¡hola!");
  await ana.sees("¡hola!");
  await ana.page.reload();
  await ana.page.getByRole("log").getByText("¡hola!").waitFor();
  assert.equal(await beto.page.getByRole("switch").count(), 0);
  await ana.page.getByRole("switch", { name: "Allow chat" }).click();
  await beto.sees("The chat is off.");

  const cleo = await world.open("Cleo", { url: link });
  await cleo.click("Watch");
  await ana.confirm("Remove Cleo", "Remove");
  await cleo.sees("You’re no longer in that room.");

  await ana.page.getByRole("switch", { name: "Lock the room" }).click();
  await beto.sees("The room is locked.");
  await ana.confirm("Remove Beto", "Remove");
  await beto.sees("You’re no longer in that room.");
  await beto.page.goto(link);
  await beto.click("Join");
  await beto.sees("The room is locked to newcomers.");
});

test("a party races to a ranking, and its projector shows no secret until the end", async () => {
  const host = await world.open("Profe", { viewport: DESKTOP });
  await host.start("party", "hangman", { party: true });
  const link = await host.invite();
  const [tab] = await Promise.all([
    host.page.context().waitForEvent("page"),
    host.page.getByRole("link", { name: "Projector" }).click(),
  ]);
  const projector = new Player(tab, host.t);
  await projector.sees(new URL(link).searchParams.get("room"));
  await host.setWord("kiwi", "Fruit");

  const guessers = [];
  for (const name of ["Ana", "Beto", "Cleo"]) {
    guessers.push(await world.open(name, { url: link }));
    await guessers.at(-1).click("Join");
  }
  const [ana, beto, cleo] = guessers;
  await projector.sees("3 players are here.");
  await host.page.getByRole("switch", { name: "Lock the room" }).click();
  await ana.sees("The room is locked.");
  await tab.reload();
  await projector.sees("3 players are here.");
  await host.click("Start!");

  await ana.tap("xkiw");
  await ana.sees("You got it! Waiting for the others");
  await ana.sees("You can write again when the round ends.");
  await cleo.tap("i");
  await projector.sees("2 letters · 0 misses");
  await projector.sees("Solved · 1 miss");
  await beto.sees("Solved · 1 miss");
  await beto.seesWord("____");
  assert.doesNotMatch(await tab.content(), /kiwi|class="slot/i);

  await beto.tap("kiw");
  await host.sees("2 of 3 finished");
  await host.confirm("End round");
  await projector.sees("Beto wins!");
  await projector.sees("kiwi");
  assert.deepEqual(await tab.locator(".standings span > b").allTextContents(), ["Beto", "Ana", "Cleo"]);
  await beto.sees("You won!");
  await host.click("Another round");
  await cleo.sees("Profe will start the race");
});
