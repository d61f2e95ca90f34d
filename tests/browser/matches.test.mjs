// Matches between two: by turns, duels and races, from the first round to the table.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setUp } from "./browser.mjs";
import { againstScript, guest, heads, hosted, pair, plays, tableOf, types } from "./room.mjs";
import { restartable } from "./server.mjs";

const world = setUp();
const duel = (game, rules) => ({ game, rules: { format: "duel", ...rules } });

test("a whole match changes game half-way, and ends in a table, a result to share and a new match", async () => {
  const { ana, beto } = await pair(world, { game: "hangman", rules: { rounds: 4 } });
  const bothGoOn = () => Promise.all([ana.goOn(), beto.goOn()]);
  await beto.sees("Round 1 of 4");
  await ana.setWord("luna");
  await types(beto, "xluna");
  await ana.sees("Beto found the secret.");
  await bothGoOn();
  await heads(beto, "Think of a word");
  await beto.setWord("sol");
  await types(ana, "sol");
  await ana.sees("1 – 1");

  assert.equal(await beto.button("Change game").count(), 0);
  await ana.click("Change game");
  await ana.page.getByRole("radio", { name: "Toros y vacas" }).check();
  await ana.click("Change");
  await beto.page.locator(".upcoming", { hasText: "Toros y vacas" }).waitFor();
  await bothGoOn();
  await ana.setCode("1234");
  await beto.sees("Round 3 of 4");
  await types(beto, "1123\n2222\n1234\n");
  await bothGoOn();
  await beto.setCode("6543");
  await types(ana, "6554\n6543\n");

  await heads(ana, "You win the match!");
  await heads(beto, "Ana wins the match!");
  await beto.sees("Fewer guesses win.");
  assert.deepEqual(await tableOf(beto), [
    ["1", "Ana", "2", "2"],
    ["2", "Beto", "2", "4"],
  ]);
  await ana.click("Share");
  await ana.page.waitForFunction(() => document.querySelector("textarea")?.value.includes("🟩"));
  const shared = await ana.page.getByRole("textbox", { name: "Share the result" }).inputValue();
  assert.equal(shared, `Adivina · Hangman + Toros y vacas\nAna 2 – 4 Beto (guesses)\n🟥🟩⬜🟩\n${world.server.url}`);
  await ana.click("Close");

  await beto.click("History");
  await beto.page.getByRole("button", { name: "Round 1 · Beto won" }).click();
  await beto.seesWord("luna");
  await beto.sees("Misses: 1 of 7");
  await beto.click("Close");
  await bothGoOn();
  await ana.sees("Round 1 of 4");
  await ana.sees("0 – 0");
});

test("a duel goes on after the server is killed and restarted", async (t) => {
  const server = await restartable(t);
  const { ana, beto } = await pair(world, duel("toros_vacas", { rounds: 3 }), { ana: { url: server.url } });
  await ana.setCode("1234");
  await beto.setCode("6543");
  await types(ana, "6554\n");
  await types(beto, "1123\n");
  await ana.page.getByRole("group", { name: "Beto’s progress" }).getByRole("img", { name: "1 1 2 3" }).waitFor();
  await ana.sees("9 guesses left");

  await server.kill();
  await ana.sees("You’re offline");
  await types(ana, "6543\n");
  await server.restart();
  await heads(ana, "You got it! Waiting for Beto");
  await types(beto, "3333\n1234\n");
  await ana.sees("2 guesses against 3.");
  await heads(ana, "You won!");
  await beto.sees("3 guesses against 2.");
  await beto.button("Checked: the secret never changed").waitFor();
});

test("a secret is corrected, a spectator sees both boards and no secret, and equal boards draw", async () => {
  const { ana, beto, link } = await againstScript(world, duel("hangman"));
  await ana.setWord("lnua", "At night");
  await ana.click("Change the secret");
  assert.equal(await ana.field("Hint (optional)").inputValue(), "At night");
  await ana.setWord("luna", "At night");
  await ana.sees("Your secret is safely hidden.");
  await beto.send({ type: "set_secret", secret: "cometa" });
  const cleo = await guest(world, "Cleo", link, { action: "watch" });
  await plays(beto, "xu");
  await types(ana, "zc");
  await cleo.seesWord("_u__");
  await cleo.seesWord("c_____");
  assert.doesNotMatch(await cleo.page.locator("main.room").innerHTML(), /luna|cometa/);

  await plays(beto, ["luna"]);
  await types(ana, "ometa");
  await heads(cleo, "A draw");
  await ana.sees("1 miss each.");
  await ana.click("History");
  await ana.page.getByRole("button", { name: /Round 1 · A draw.*luna.*cometa/ }).click();
  const replayed = (name) => ana.page.getByRole("dialog").getByRole("img", { name }).waitFor();
  await replayed("c o m e t a");
  await ana.page.getByRole("combobox", { name: "Whose board" }).selectOption({ label: "Beto" });
  await replayed("l u n a");
});

for (const [game, secret, guesses] of [
  ["hangman", "murciélago", [..."aex"]],
  ["toros_vacas", "1234", ["1111", "2143"]],
]) {
  test(`${game}: a duel on a small phone shows the whole board and the rival's progress`, async () => {
    const viewport = { width: 360, height: 640 };
    const { ana, beto } = await againstScript(world, duel(game, { turn_seconds: 600 }), { viewport });
    await beto.send({ type: "set_secret", secret, hint: game === "hangman" ? "It flies at night" : null });
    await (game === "hangman" ? ana.setWord(secret) : ana.setCode(secret));
    await plays(beto, guesses);
    await ana.page.locator(".glance", { hasText: game === "hangman" ? /_____é_a__.*1 miss/ : "2 guesses" }).waitFor();
    const { y, height } = await ana.page.locator(".play > :is(.hangman, .toros) :is(.typing, .digits)").boundingBox();
    assert(y + height <= viewport.height, `the board ends at ${y + height}`);
    assert.equal(await ana.page.evaluate(() => scrollY), 0);
  });
}

test("a race shows the rival's count and none of their codes, and says why it was won", async () => {
  const rules = { format: "race", length: 3, digits: "1-2", max_guesses: 8 };
  const { ana, beto } = await againstScript(world, { game: "toros_vacas", rules });
  await plays(beto, ["121"]);
  const glance = ana.page.getByRole("group", { name: "Beto’s progress" });
  await glance.getByText("1 guess").waitFor();
  assert.equal(await ana.page.locator(".digit.filled").count(), 0);
  await ana.confirm("Give up");
  await beto.sees(({ board }) => board.history.length === 1);
  for (const guess of ["111", "112", "122", "211", "212", "221", "222"]) {
    if (!beto.state.can.includes("guess")) break;
    const { seq } = await beto.send({ type: "guess", guess });
    await beto.sees((state) => state.seq >= seq);
  }
  await ana.sees("Only Beto solved it.");
});

test("whoever leaves is named, and the result stays as it stood until a new match", async () => {
  const { ana, beto, link } = await againstScript(world, { game: "hangman" });
  await ana.setWord("sol");
  await plays(beto, "sol");
  await beto.send({ type: "leave" });
  await ana.sees("Beto has left the room.");
  await ana.sees("0 – 1");
  await ana.sees("Beto found the secret.");
  await ana.click("Invite someone else");
  await guest(world, "Cleo", link);
  await ana.page.locator(".scoreboard", { hasText: /0 – 0.*Cleo/s }).waitFor();
});

test("the computer keeps its level and follows the page's language, and removing it wins nothing", async () => {
  const prepare = (page) => page.addInitScript(() => (localStorage["adivina.preferences"] ??= '{"level":"easy"}'));
  const { ana } = await hosted(world, { game: "hangman", role: "guesser", rules: { language: "en" } }, { prepare });
  await ana.click("Skip the wait: play the computer");
  await ana.page.keyboard.press("Enter");
  await ana.page.locator(".people li", { hasText: /Computer.*Easy/s }).waitFor();
  await heads(ana, "Your move: pick a letter");
  await ana.click("Español");
  await ana.sees("En inglés");
  await ana.confirm("Rendirse");
  await ana.page.locator(".upcoming", { hasText: "Español" }).waitFor();
  await ana.click("Revancha");
  await ana.page.locator(".tags", { hasText: "Español" }).waitFor();

  const { ana: other } = await hosted(world, { game: "hangman", role: "guesser", bot: "easy" });
  await heads(other, "Your move: pick a letter");
  await other.confirm("Remove Computer", "Remove");
  await heads(other, "Round over");
  await other.sees("0 – 0");
});

test("the apple tree that the host chose is everyone's", async () => {
  const { ana, beto } = await pair(world, { game: "hangman", rules: { figure: "tree" } });
  await ana.setWord("sol");
  await beto.page.getByRole("img", { name: "The apple tree" }).waitFor();
  assert.equal(await beto.button("Switch to the gallows").count(), 0);
});
