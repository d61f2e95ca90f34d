// The first screen: what each choice opens, what is kept, and what the server has turned off.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, sentFrames, setUp } from "./browser.mjs";
import { scripted } from "./scripted.mjs";
import { startServer } from "./server.mjs";
import { cutOff, wire } from "./wire.mjs";

const world = setUp();

const pick = (object, ...keys) => keys.map((key) => object[key]);
const way = ({ page }, name) => page.getByRole("button", { name });

test("the first screen has the game and then whom to play, in at most ten controls", async (t) => {
  const { page } = await world.open();
  await page.getByText("Play a friend").waitFor();
  const controls = page.locator("a, button, input, select, textarea, summary").filter({ visible: true });
  t.diagnostic(`${await controls.count()} controls`);
  assert((await controls.count()) <= 10);
  assert.match(
    await page.getByRole("main").innerText(),
    /Hangman.*Toros y vacas.*Today’s word.*Today’s code.*a friend.*the computer/s,
  );
});

test("a newcomer has a board against the computer in two taps, and an invite in one", async () => {
  const ana = await world.open();
  await ana.press("Play the computer");
  await ana.press(/^Easy/);
  await ana.page.locator(".keyboard").waitFor();
  assert.equal((await ana.state()).players[1].bot, "easy");

  const beto = await world.open();
  await beto.press("Play a friend");
  const { y, height } = await beto.button("Copy link").boundingBox();
  assert(y + height <= PHONE.height, "the invite is in view");
});

test("a host with no name is asked for one in the room, and the invite carries it", async () => {
  const ana = await world.open();
  await ana.start("friend", "hangman");
  await ana.field("Your name").fill("Ana");
  await ana.click("Copy link");
  await (await world.open(null, { url: await ana.invite() })).sees("Ana invites you to play!");
});

test("whoever sends one word to a group is asked for a name too", async () => {
  const ana = await world.open();
  await ana.press("Class or group");
  await ana.press("Guess my word");
  await ana.field("Your name").fill("Ana");
  await ana.setWord("sol");
  await ana.state(({ phase, players }) => phase === "guessing" && players[0].name === "Ana");
});

test("one tap opens a relaxed match of four rounds by turns, and a double tap opens one room", async () => {
  const { frames, record } = sentFrames("create");
  const ana = await world.open(null, { prepare: record });
  await way(ana, "Play a friend").dblclick();
  const { rules, you, match } = await ana.state();
  assert.deepEqual([rules.format, rules.relaxed, match.rounds, you.role], [undefined, true, 4, "setter"]);
  assert.equal(frames.length, 1);
});

for (const [format, stated, rounds] of [
  ["classic", undefined, 4],
  ["duel", "duel", 3],
  ["race", "race", 3],
]) {
  test(`${format} is played with a friend, the computer or a stranger`, async () => {
    const ana = await world.open("Ana");
    await ana.start("friend", "toros_vacas", { format });
    const opened = await ana.state(({ rules }) => rules.format === stated);
    assert.deepEqual(pick(opened.rules, "format", "rounds", "relaxed"), [stated, rounds, true]);

    await ana.goHome();
    await ana.start("computer", "toros_vacas");
    const { rules } = await ana.state(({ players }) => players.some(({ bot }) => bot));
    assert.deepEqual(pick(rules, "format", "rounds"), [stated, rounds]);

    await ana.goHome();
    await ana.seek("toros_vacas");
    await ana.state(({ quick }) => quick);
    await scripted(world.server, { type: "quick_match", game: "toros_vacas", format });
    const paired = await ana.state(({ players }) => players.length === 2);
    assert.deepEqual(pick(paired.rules, "format", "rounds", "relaxed"), [stated, rounds, undefined]);
  });
}

test("a room with a clock, or a public one, is not relaxed", async () => {
  const ana = await world.open("Ana");
  await ana.start("friend", "hangman", { seconds: 60 });
  assert(!(await ana.state(({ rules }) => rules.turn_seconds)).rules.relaxed);

  const beto = await world.open("Beto");
  await beto.start("opponent", "hangman");
  await beto.click(beto.t.waitWithOwnRules);
  await beto.changeRules({ maxMisses: 9 });
  const state = await beto.state(({ rules }) => rules.max_misses === 9);
  assert.deepEqual([state.public, state.rules.relaxed], [true, undefined]);
});

test("a preset sets several rules, and the apple tree stays with hangman", async () => {
  const ana = await world.open("Ana");
  await ana.start("friend", "hangman", { preset: "children" });
  assert.deepEqual(pick((await ana.state(({ rules }) => rules.figure)).rules, "figure", "max_misses"), ["tree", 10]);
  await ana.goHome();
  await ana.start("friend", "toros_vacas", { preset: "classic" });
  const { rules } = await ana.state(({ rules }) => rules.distinct);
  assert.deepEqual(pick(rules, "length", "digits", "distinct", "figure"), [4, "0-9", true, undefined]);

  await ana.goHome();
  await ana.start("friend", "toros_vacas", { digits: "1-3" });
  assert(
    !(await ana.state(({ rules }) => rules.digits === "1-3")).rules.distinct,
    "four different digits cannot be drawn from three",
  );
});

test("options are kept after a game and a reload, and the computer's dialog says what they are", async () => {
  const ana = await world.open("Ana");
  await ana.start("computer", "hangman", { format: "duel", maxMisses: 12, level: "easy", rounds: null });
  await ana.state();
  await ana.goHome();
  await ana.page.reload();
  await way(ana, "Play the computer").click();
  await ana.sees("12 misses");
  await ana.page.keyboard.press("Enter");
  const { rules, players } = await ana.state();
  assert.deepEqual(pick(rules, "format", "max_misses", "rounds"), ["duel", 12, undefined]);
  assert.equal(players[1].bot, "easy");
});

test("“Class or group” has an address of its own, and offers “Guess my word”", async () => {
  const ana = await world.open("Ana");
  await way(ana, "Class or group").click();
  await way(ana, "Guess my word").click();
  const { rules, you } = await ana.state();
  assert.deepEqual([rules.format, you.role], ["challenge", "setter"]);
  await ana.goHome();
  await way(ana, "Class or group").click();
  await ana.page.getByRole("heading", { name: "Class or group" }).waitFor();
  assert.equal(ana.page.url(), `${world.server.url}?class`);
  await ana.page.goBack();
  await ana.sees("Play a friend");
});

test("the way to play and the rules are chosen in the room, and the next room starts from them", async () => {
  const ana = await world.open("Ana");
  await ana.start("friend", "hangman", { preset: "children", seconds: 60 });
  await ana.choose("Race");
  await ana.state(({ rules }) => rules.format === "race");
  await ana.click("Change game");
  assert.equal(await ana.page.getByRole("radio", { name: "Race" }).count(), 1, "each setting appears once");
  await ana.choose("Toros y vacas");
  await ana.setRules({ preset: "classic", guessers: 6 });
  await ana.click("Change");
  const chosen = ({ rules }) => pick(rules, "format", "rounds", "digits", "turn_seconds", "guessers");
  assert.deepEqual(chosen(await ana.state(({ game }) => game === "toros_vacas")), ["race", 3, "0-9", 60, 6]);
  await ana.page.getByRole("switch", { name: "Allow chat" }).click();
  await ana.state(({ chat_off }) => chat_off);

  await ana.goHome();
  await ana.press("Play a friend");
  const next = await ana.state();
  assert.deepEqual([chosen(next), next.chat_off], [["race", 3, "0-9", 60, 6], true]);
  await ana.choose("By turns");
  const { seats, match } = await ana.state(({ rules }) => !rules.format);
  assert.deepEqual([seats, match.rounds], [undefined, 4]);
});

test("“Change game” says when a choice begins a new match", async () => {
  const ana = await world.open("Ana");
  await ana.start("computer", "hangman");
  await ana.sees("Your move");
  await ana.confirm("Give up");
  await ana.click("Change game");
  await ana.choose("Toros y vacas");
  await ana.sees("The match goes on");
  await ana.choose("Race");
  await ana.sees("A new match begins");
});

test("everyone who waits is in one list, each with their game, way and language", async () => {
  const ana = await world.open("Ana");
  await ana.start("opponent", "toros_vacas");
  for (const request of [
    { type: "quick_match", name: "Beto", game: "hangman", language: "en" },
    { type: "quick_match", name: "Cleo", game: "hangman", language: "es", format: "race" },
    { type: "create", name: "Dani", game: "toros_vacas", rules: { format: "duel" }, public: true },
  ]) {
    await scripted(world.server, request);
  }
  await way(ana, /^Beto Hangman · By turns · English/).waitFor();
  await way(ana, /^Dani Toros y vacas · Duel/).waitFor();
  await way(ana, /^Cleo Hangman · Race · Spanish/).click();
  assert.deepEqual(pick((await ana.state()).rules, "format", "language"), ["race", "es"]);
});

test("the button for a quick match says what will be played, whatever rules were last chosen", async () => {
  const ana = await world.open("Ana");
  await ana.start("friend", "hangman", { maxMisses: 12, rounds: 10, language: "es" });
  await ana.goHome();
  await ana.start("opponent", "hangman", { format: "duel" });
  await ana.click("Wait for an opponent Hangman · Duel · 3 rounds · Spanish · Real words only · The usual rules");
  assert.deepEqual(pick((await ana.state()).rules, "format", "rounds", "language", "max_misses"), ["duel", 3, "es", 7]);
});

test("what the server has turned off is not offered", async (t) => {
  const server = await startServer(["--no-public-rooms", "--no-chat"]);
  t.after(() => server.stop());
  const prepare = (page) => page.addInitScript(() => (localStorage["adivina.preferences"] = '{"listed":true}'));
  const ana = await world.open("Ana", { url: server.url, prepare });
  await way(ana, "Find an opponent").waitFor({ state: "detached" });
  await way(ana, "Play a friend").click();
  assert(!(await ana.state()).public);
  assert.deepEqual(await ana.page.locator(".switch").allInnerTexts(), ["Lock the room to newcomers"]);
});

test("a pasted invite opens its room, and a wrong code leaves what was typed", async () => {
  const { joined } = await scripted(world.server, { type: "create", game: "hangman" });
  const ana = await world.open("Ana");
  for (const [typed, answer] of [
    ["nope", "There’s no code in that."],
    ["AAAAAA", "No room has that code."],
  ]) {
    await ana.enterCode(typed);
    await ana.sees(answer);
    assert.equal(await ana.field("Room code or link").inputValue(), typed);
  }
  await ana.enterCode(`¡Juega conmigo! ${world.server.url}?room=${joined.room}. Te espero`);
  await ana.sees("invites you to play!");
  await ana.click("Join");
  assert.equal((await ana.state()).room, joined.room);
});

test("a tap while offline says so and opens nothing later, and the next choice counts", async () => {
  let online = false;
  const prepare = (page) => cutOff(page, () => !online);
  const ana = await world.open("Ana", { prepare });
  await ana.sees("Reconnecting…");
  await way(ana, "Play a friend").click();
  await ana.sees("Try again once you’re back.");
  online = true;
  await ana.page.getByText("Reconnecting…").waitFor({ state: "detached" });
  await ana.start("computer", "hangman");
  await ana.state(({ players }) => players.some(({ bot }) => bot));
});

test("a short wait that the server asks for is sat out, and a long one is told", async () => {
  const line = wire();
  const ana = await world.open("Ana", line);
  const times = [];
  const refuseOnce = (retry_in_ms) => (frame) => {
    if (frame.type !== "create") return frame;
    line.up = (next) => (next.type === "create" && times.push(performance.now()), next);
    times.push(performance.now());
    line.socket.send(JSON.stringify({ type: "error", code: "rate_limited", message: "", id: frame.id, retry_in_ms }));
    return null;
  };
  line.up = refuseOnce(41_500);
  await way(ana, "Play a friend").click();
  await ana.sees("Try again in 42 s.");
  line.up = refuseOnce(500);
  await way(ana, "Play a friend").click();
  await ana.state();
  assert(times.length === 3 && times[2] - times[1] >= 490, `${times}`);
});

test("the language follows the browser, can be switched, and is remembered, and new secrets follow it", async () => {
  const ana = await world.open("Ana", { locale: "es-MX" });
  await ana.start("friend", "hangman", { maxMisses: 9 });
  await ana.goHome();
  await ana.click("English");
  await ana.sees("Play the computer");
  await ana.page.reload();
  await ana.page.locator("html[lang=en]").waitFor();
  await way(ana, "Play a friend").click();
  assert.deepEqual(pick((await ana.state()).rules, "language", "max_misses"), ["en", 9]);
});

test("a chosen theme is kept, and can follow the device again", async () => {
  const ana = await world.open("Ana", { colorScheme: "light" });
  await ana.press("Play a friend");
  await ana.state();
  const looks = (theme) => ana.page.locator(`html[data-theme=${theme}]`).waitFor();
  async function choose(name) {
    await ana.click("Theme and sound");
    await ana.page.getByRole("radio", { name }).check();
    await ana.page.reload();
  }
  await choose("Dark");
  await looks("dark");
  await choose("Automatic");
  await looks("light");
  await ana.page.emulateMedia({ colorScheme: "dark" });
  await looks("dark");
});
