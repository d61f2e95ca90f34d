// Two friends' matches: over days, scored by guesses, with real words, and through a change of rules.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "./audit.mjs";
import { setUp } from "./browser.mjs";
import { guest, heads, hosted, pair, tableOf, types } from "./room.mjs";
import { scripted } from "./scripted.mjs";
import { restartable } from "./server.mjs";

const world = setUp();

test("two browsers that are never open together finish four rounds in six visits, across a restart", async (t) => {
  const server = await restartable(t);
  const browsers = {};
  let [link, visits] = [null, 0];
  async function visit(name, steps) {
    const person = await world.open(browsers[name] ? null : name, {
      url: link ?? server.url,
      storageState: browsers[name],
    });
    await steps(person);
    browsers[name] = await person.page.context().storageState();
    await person.page.context().close();
    visits++;
  }
  const takeTurn = (found, hidden) => async (person) => {
    await person.press(/^(Join|Next round)$/);
    await types(person, found);
    await person.sees(`The secret was ${found.replace("x", "")}`);
    if (!hidden) return heads(person, "You win the match!");
    await person.sees("Hide the next secret");
    await person.setWord(hidden, "A hint");
    await person.click("Tell them it’s their turn");
    const message = await person.page.getByRole("dialog").getByRole("textbox").inputValue();
    assert.equal(message, `Your turn! Hangman, on Adivina:\n${link}`);
  };

  await visit("Ana", async (ana) => {
    await ana.start("friend", "hangman");
    link = await ana.invite();
    await ana.setWord("sun");
    await ana.sees("Your secret is safely hidden.");
  });
  await visit("Beto", takeTurn("xsun", "cat"));
  await visit("Ana", takeTurn("cat", "dog"));
  await server.kill();
  await server.restart();
  await visit("Beto", takeTurn("dog", "owl"));
  await visit("Ana", takeTurn("owl"));
  await visit("Beto", async (beto) => {
    await heads(beto, "Ana wins the match!");
    await beto.sees("Level on points, so fewer misses win.");
    await beto.sees("Matches won Beto 0 – 1 Ana");
    await beto.goHome();
    await beto.page.getByText("Finished games (1)").click();
    await beto.page.getByRole("button", { name: "Ana You lost · Hangman 2–2 Matches 0–1" }).waitFor();
    await inspect(beto, "your-matches");
  });
  assert.equal(visits, 6);
});

test("at toros y vacas by turns guesses are the score, and History numbers each match from 1", async () => {
  const { ana, beto } = await pair(world, { game: "toros_vacas", rules: { rounds: 2 } }, { beto: { locale: "es" } });
  await ana.setCode("1234");
  await types(beto, "1123\n2222\n1234\n");
  await heads(ana, "Beto took 3 guesses");
  await ana.sees("The number to beat: 3 guesses.");
  await ana.sees("0 – 3 guesses");
  await inspect(beto, "match-counted", "¡Lo tienes en 3 intentos!");
  await beto.setCode("1111");
  await beto.click(beto.t.changeSecret);
  await beto.page.keyboard.press("Backspace");
  await beto.setCode("2");
  await inspect(beto, "match-next-hidden", beto.t.secretReady);
  await ana.click("Next round");
  await heads(ana, "Your move. To beat: 3 guesses");
  await types(ana, "1111\n1112\n");
  await heads(ana, "You win the match!");
  await ana.sees("Fewer guesses win.");
  assert.deepEqual(await tableOf(ana), [
    ["1", "Ana", "1", "2"],
    ["2", "Beto", "1", "3"],
  ]);
  await inspect(beto, "match-by-guesses");

  await ana.click("Play again");
  await ana.setCode("6666");
  await beto.click(beto.t.playAgain);
  await types(beto, "6666\n");
  await heads(ana, "Beto took 1 guess");
  await ana.sees("Round 1 of 2");
  await ana.sees("Matches won Ana 1 – 0 Beto");
  await ana.click("History");
  await inspect(ana, "match-history", "This match");
  assert.deepEqual(await ana.page.locator("dialog :is(h3, .line small)").allTextContents(), [
    "This match",
    "Round 1 · Beto found it",
    "Ana wins the match!",
    "Round 2 · Ana found it",
    "Round 1 · Beto found it",
  ]);
});

test("a friend is asked about an unknown word, and its guesser is told and shown no shield", async () => {
  const ana = await world.open("Ana", { locale: "es" });
  await ana.start("friend", "hangman");
  const beto = await guest(world, "Beto", await ana.invite());
  await ana.setWord("el xkqjw");
  await inspect(ana, "word-unknown", "«xkqjw» no está en el diccionario de español.");
  await ana.click(ana.t.hideAnyway);
  await inspect(beto, "word-unlisted", "Not in the dictionary");
  await types(beto, "abcdfgh");
  await beto.sees("The secret was el xkqjw");
  await beto.sees("Not in the dictionary");
  assert.equal(await beto.button(beto.t.commitmentKept).count(), 0);
  await inspect(beto, "word-next");

  await beto.setWord("canciones");
  await ana.goOn();
  await types(ana, "canioes");
  await ana.button(ana.t.commitmentKept).waitFor();
  assert.equal(await ana.page.getByText(ana.t.unlisted).count(), 0);
});

test("a change of rules is told, keeps the guest's text, and once a match has begun needs their consent", async () => {
  const { ana, beto } = await pair(world, { game: "hangman", rules: { format: "duel", rounds: 3, language: "en" } });
  const typed = () => beto.field("Secret word or phrase").inputValue();
  await beto.field("Secret word or phrase").fill("cat");
  await ana.choose("By turns");
  await beto.sees("Ana changed the game: Hangman · By turns");
  await ana.setWord("sun");
  await beto.tap("sun");
  await beto.sees("Hide the next secret");
  assert.equal(await typed(), "cat");
  await beto.click("Hide it");
  await ana.sees("Beto wants to go on!");

  await ana.click("Change game");
  await ana.setRules({ rounds: 2 });
  await ana.sees("If your opponent is ahead, this one is theirs.");
  await ana.setRules({ preset: "hard" });
  await ana.click("Change");
  await inspect(beto, "match-proposal", "Ana wants to change to");
  await beto.sees("A new match begins, from zero. If you are ahead, this one is yours.");
  await beto.sees("1 – 0");
  assert.equal(await typed(), "cat");
  await beto.click("Hide it");
  await ana.goOn();
  await types(ana, "cat");
  await beto.sees("Matches won Beto 1 – 0 Ana");
  await Promise.all([ana.goOn(), beto.goOn()]);
  await heads(ana, "Think of a word");
  assert.equal(await ana.button("Change game").count(), 0);
});

test("a race on a clock waits for its host, and says whose time ran out", async () => {
  const rules = { format: "race", turn_seconds: 5, length: 3, digits: "1-2" };
  const host = await scripted(world.server, { type: "create", game: "toros_vacas", name: "Ana", rules });
  const { room, token } = host.joined;
  const watcher = await scripted(world.server, { type: "watch", room });
  host.close();
  await watcher.sees(({ players }) => !players[0].online);
  const beto = await guest(world, "Beto", `${world.server.url}?room=${room}`);
  await heads(beto, "Waiting for Ana to come back");
  await beto.button("Tell them it’s their turn").waitFor();
  await inspect(beto, "match-awaiting-return", "The clock won’t start until they’re back.");
  await scripted(world.server, { type: "resume", room, token });
  await beto.sees("Ana ran out of time.");
});

test("the computer's words follow the page after a reload and by “Skip the wait”, unless a language was chosen", async () => {
  const room = { game: "hangman", role: "guesser", rules: { language: "es" } };
  const { ana } = await hosted(world, room);
  await ana.click("Skip the wait: play the computer");
  await ana.press(/^Easy/);
  assert.equal((await ana.state(({ phase }) => phase === "guessing")).rules.language, "en");
  await ana.click("Español");
  await ana.page.reload();
  await ana.confirm("Rendirse");
  await ana.state(({ next }) => next?.rules.language === "es");

  const cleo = await world.open("Cleo");
  await cleo.start("computer", "hangman", { language: "es" });
  await cleo.click("Español");
  await cleo.click("English");
  await cleo.confirm("Give up");
  await cleo.goOn();
  assert.equal((await cleo.state(({ round }) => round === 2)).rules.language, "es");
});
