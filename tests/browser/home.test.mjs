// The first screen: what each choice opens, what is kept, and what the server has turned off.

import assert from "node:assert/strict";
import { test } from "node:test";
import { sentFrames, setUp } from "./browser.mjs";
import { scripted } from "./scripted.mjs";
import { startServer } from "./server.mjs";
import { SOCKET, wire } from "./wire.mjs";

const world = setUp();

const pick = (object, ...keys) => keys.map((key) => object[key]);
const way = ({ page }, name) => page.getByRole("button", { name });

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
    assert.deepEqual(pick((await ana.state()).rules, "format", "rounds", "relaxed"), [stated, rounds, true]);

    await ana.goHome();
    await ana.start("computer", "toros_vacas");
    const { rules } = await ana.state(({ players }) => players.some(({ bot }) => bot));
    assert.deepEqual(pick(rules, "format", "rounds"), [stated, rounds]);

    await ana.goHome();
    await ana.start("opponent", "toros_vacas");
    await way(ana, /^Quick match/).click();
    await ana.state(({ quick }) => quick);
    await scripted(world.server, { type: "quick_match", game: "toros_vacas", format });
    const paired = await ana.state(({ players }) => players.length === 2);
    assert.deepEqual(pick(paired.rules, "format", "rounds", "relaxed"), [stated, rounds, undefined]);
  });
}

test("a room with a clock, or a public one, is not relaxed", async () => {
  for (const options of [{ seconds: 60 }, { listed: true }]) {
    const ana = await world.open("Ana");
    await ana.start("friend", "hangman", options);
    assert(!(await ana.state()).rules.relaxed, JSON.stringify(options));
  }
});

test("a preset sets several rules, and the apple tree stays with hangman", async () => {
  const ana = await world.open("Ana");
  await ana.start("friend", "hangman", { preset: "children" });
  assert.deepEqual(pick((await ana.state()).rules, "figure", "max_misses"), ["tree", 10]);
  await ana.goHome();
  await ana.start("friend", "toros_vacas", { preset: "classic" });
  const { rules } = await ana.state();
  assert.deepEqual(pick(rules, "length", "digits", "distinct", "figure"), [4, "0-9", true, undefined]);

  await ana.goHome();
  await ana.start("friend", "toros_vacas", { digits: "1-3" });
  assert(!(await ana.state()).rules.distinct, "four different digits cannot be drawn from three");
});

test("options are kept after a game and a reload, and the first screen says what they are", async () => {
  const ana = await world.open("Ana");
  await ana.start("computer", "hangman", { format: "duel", maxMisses: 12, level: "easy", rounds: null });
  await ana.state();
  await ana.goHome();
  await ana.page.reload();
  await ana.sees("12 misses");
  await way(ana, "Play the computer").click();
  const { rules, players } = await ana.state();
  assert.deepEqual(pick(rules, "format", "max_misses", "rounds"), ["duel", 12, undefined]);
  assert.equal(players[1].bot, "easy");
});

test("“Guess my word” takes one tap, and “Class or group” has an address of its own", async () => {
  const ana = await world.open("Ana");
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

test("“Change game” offers the same choices, and says when they begin a new match", async () => {
  const ana = await world.open("Ana");
  await ana.start("friend", "hangman", { preset: "children", seconds: 60 });
  await ana.click("Change game");
  await ana.page.getByRole("radio", { name: "Toros y vacas" }).check();
  await ana.page.getByRole("radio", { name: "Classic bulls and cows" }).check();
  await ana.sees("The match goes on");
  await ana.page.getByRole("radio", { name: "Race" }).check();
  await ana.sees("A new match begins");
  await ana.click("Change");
  const { rules } = await ana.state(({ game }) => game === "toros_vacas");
  assert.deepEqual(pick(rules, "format", "rounds", "digits", "turn_seconds"), ["race", 3, "0-9", 60]);

  await ana.click("Change game");
  await ana.page.getByRole("radio", { name: "By turns" }).check();
  await ana.click("Change");
  const { seats, match } = await ana.state(({ rules }) => !rules.format);
  assert.deepEqual([seats, match.rounds], [undefined, 4]);
});

test("the lobby lists public rooms of every format", async () => {
  const ana = await world.open("Ana");
  await ana.start("opponent", "toros_vacas");
  for (const [name, format] of Object.entries({ Beto: "classic", Cleo: "duel", Dani: "race" })) {
    await scripted(world.server, { type: "create", game: "toros_vacas", name, rules: { format }, public: true });
  }
  await way(ana, /^Beto/).waitFor();
  await way(ana, /^Dani Race/).waitFor();
  await way(ana, /^Cleo Duel/).click();
  assert.equal((await ana.state()).rules.format, "duel");
});

test("what the server has turned off is not offered", async (t) => {
  const server = await startServer(["--no-public-rooms", "--no-chat"]);
  t.after(() => server.stop());
  const prepare = (page) => page.addInitScript(() => (localStorage["adivina.preferences"] = '{"listed":true}'));
  const ana = await world.open("Ana", { url: server.url, prepare });
  await way(ana, "Find an opponent").waitFor({ state: "detached" });
  await ana.click("Options");
  await ana.page.getByText("More options").click();
  assert.deepEqual(await ana.page.locator(".switch").allInnerTexts(), ["An apple tree instead of the gallows"]);
  await ana.click("Done");
  await way(ana, "Play a friend").click();
  assert(!(await ana.state()).public);
});

test("a pasted invite opens its room, and a wrong code leaves what was typed", async () => {
  const { joined } = await scripted(world.server, { type: "create", game: "hangman" });
  const ana = await world.open("Ana");
  for (const [typed, answer] of [
    ["nope", "There’s no code in that."],
    ["AAAAAA", "No room has that code."],
  ]) {
    await ana.field("Got a code?").fill(typed);
    await ana.click("Join");
    await ana.sees(answer);
    assert.equal(await ana.field("Got a code?").inputValue(), typed);
  }
  await ana.field("Got a code?").fill(`¡Juega conmigo! ${world.server.url}?room=${joined.room}. Te espero`);
  await ana.click("Join");
  assert.equal((await ana.state()).room, joined.room);
});

test("a tap while offline says so and opens nothing later, and the next choice counts", async () => {
  let online = false;
  const prepare = (page) => page.routeWebSocket(SOCKET, (socket) => (online ? socket.connectToServer() : socket.close()));
  const ana = await world.open("Ana", { prepare });
  await ana.sees("Reconnecting…");
  await way(ana, "Play a friend").click();
  await ana.sees("Try again once you’re back.");
  online = true;
  await ana.page.getByText("Reconnecting…").waitFor({ state: "detached" });
  await way(ana, "Play the computer").click();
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
  await ana.choose("hangman", { maxMisses: 9 });
  await ana.click("English");
  await ana.sees("Play the computer");
  await ana.page.reload();
  await ana.page.locator("html[lang=en]").waitFor();
  await way(ana, "Play a friend").click();
  assert.deepEqual(pick((await ana.state()).rules, "language", "max_misses"), ["en", 9]);
});

test("a chosen theme is kept, and can follow the device again", async () => {
  const ana = await world.open("Ana", { colorScheme: "light" });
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
