// Playing alone: the puzzles of the day, their record, and going on with no opponent.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "./audit.mjs";
import { sentFrames, setUp } from "./browser.mjs";
import { eventually } from "./eventually.mjs";
import { heads, types } from "./room.mjs";
import { scripted } from "./scripted.mjs";

const world = setUp();
const DAY_MS = 24 * 60 * 60 * 1000;
const NOW = Date.now();

const dateIn = (days) => new Date(NOW + days * DAY_MS).toISOString().slice(0, 10);
const stored = ({ page }, key) => page.evaluate((key) => JSON.parse(localStorage[`adivina.${key}`] ?? "null"), key);
const figuresOf = ({ page }) => page.locator(".figures b").allTextContents();

/** Ana on the first screen, with her device's calendar so many days from the server's. */
function visitor({ days = 0, prepare, ...options } = {}) {
  const setClock = (page) => page.clock.setFixedTime(NOW + days * DAY_MS).then(() => prepare?.(page));
  return world.open(null, { timezoneId: "UTC", prepare: setClock, ...options });
}

/** A day's secret, from someone else who gives it up. */
async function secretOf(game, { days = 0, language } = {}) {
  const rules = { format: "race", guessers: 1, daily: dateIn(days), language };
  const other = await scripted(world.server, { type: "create", game, rules });
  await other.send({ type: "resign" });
  return (await other.sees(({ secret }) => secret)).secret;
}

const notThe = (code) => (code === "1123" ? "1124" : "1123");

async function solveWord(player, secret) {
  await player.field(player.t.wholeSecret).fill(secret);
  await player.click(player.t.solve);
  await heads(player, player.t.verdicts.solved);
}

async function sharedText(player) {
  await player.click(player.t.share);
  const text = await player.page.getByRole("textbox", { name: player.t.shareResult }).inputValue();
  await player.click(player.t.close);
  return text;
}

test("each puzzle is one tap from its board, which has nothing of a room for several", async () => {
  const { frames, record } = sentFrames("create");
  const ana = await visitor({ prepare: record });
  await ana.page.getByRole("button", { name: "Today’s word" }).dblclick();
  await heads(ana, "Your move: pick a letter");
  assert.doesNotMatch(
    await ana.page.getByRole("main").innerText(),
    /Invite|Chat|In the room|Your name|End round|point/,
  );
  await ana.goHome();
  await ana.press("Today’s code");
  await heads(ana, "Your move: try a code");
  const usual = { format: "race", guessers: 1, daily: dateIn(0) };
  assert.deepEqual(
    frames.map(({ rules }) => rules),
    [{ ...usual, language: "en" }, usual],
  );
});

test("the date is the player's own, and one that is far off is explained", async () => {
  for (const timezoneId of ["Pacific/Kiritimati", "Pacific/Pago_Pago"]) {
    const ana = await visitor({ timezoneId });
    await ana.press("Today’s code");
    assert.equal((await ana.state()).rules.daily, new Date(NOW).toLocaleDateString("sv", { timeZone: timezoneId }));
  }
  const beto = await visitor({ days: 3 });
  await beto.press("Today’s code");
  await beto.sees("This device’s date seems to be wrong");
});

test("a second tap leads to the same board, then its result, and counts once however the room goes on", async () => {
  const secret = await secretOf("toros_vacas");
  const { frames, record } = sentFrames("create");
  const ana = await visitor({ prepare: record });
  await ana.press("Today’s code New");
  await types(ana, `${notThe(secret)}\n`);
  await ana.sees("9 guesses left");
  await ana.goHome();
  await ana.press("Today’s code Begun");
  await ana.sees("9 guesses left");
  await types(ana, `${secret}\n`);
  await heads(ana, "You got it!");
  await ana.page.reload();
  await ana.goHome();
  assert.equal(await ana.page.locator(".your-games").count(), 0);
  await ana.press("Today’s code Done A streak of 1 day");
  await ana.sees("Solved with 2 guesses: 1 day");
  const shared = await sharedText(ana);

  await ana.click("Another one");
  await ana.sees("10 guesses left");
  await ana.confirm("Give up");
  await heads(ana, "Not this time");
  assert.equal(await ana.page.locator(".record").count(), 0);
  await ana.goHome();
  await ana.press("Today’s code Done");
  await ana.sees("Solved with 2 guesses: 1 day");
  assert.deepEqual([await figuresOf(ana), await sharedText(ana), frames.length], [["1", "1", "1"], shared, 1]);
  await ana.click("Another one");
  assert.equal((await ana.state()).rules.daily, undefined);
});

test("deleting the room in mid-board gives no second try", async () => {
  const ana = await visitor();
  await ana.press("Today’s code");
  await types(ana, `${notThe(await secretOf("toros_vacas"))}\n`);
  await ana.sees("9 guesses left");
  await ana.confirm("Delete the room");
  await ana.press("Today’s code Done");
  await ana.sees("Not solved: 1 day");
});

test("a streak goes on past midnight, with a board that was begun before it", async () => {
  const ana = await visitor();
  await ana.press("Today’s code");
  await heads(ana, "Your move: try a code");
  await ana.page.clock.setFixedTime(NOW + DAY_MS);
  await ana.goHome();
  await ana.press("Today’s code New");
  await types(ana, `${await secretOf("toros_vacas", { days: 1 })}\n`);
  await heads(ana, "You got it!");
  assert.deepEqual(await figuresOf(ana), ["1", "1", "1"]);
  await ana.goHome();
  await ana.press("Your turn! · Toros y vacas");
  await types(ana, `${await secretOf("toros_vacas")}\n`);
  await heads(ana, "You got it!");
  await ana.goHome();
  await ana.button("Today’s code Done A streak of 2 days").waitFor();
});

test("a shared result spoils nothing, and its link opens the same word in a friend's other language", async () => {
  const secret = await secretOf("hangman", { language: "es" });
  const ana = await visitor({ locale: "es" });
  await ana.press("Palabra de hoy");
  await types(
    ana,
    [..."wkx"].find((letter) => !secret.toLowerCase().includes(letter)),
  );
  await ana.sees("Fallos: 1 de 7");
  await solveWord(ana, secret);
  const [title, ...rest] = (await sharedText(ana)).split("\n");
  assert.match(title, /^Adivina · Palabra del día · \d+ \S+ \d{4}$/);
  assert.deepEqual(rest, ["Resuelto con 1 fallo", "🟥🟩", `${world.server.url}?daily=word-es`]);

  const beto = await visitor({ url: rest.at(-1) });
  await beto.sees("Word of the day (Spanish)");
  await solveWord(beto, secret);
  await beto.goHome();
  await beto.button("Today’s word New").waitFor();

  const cleo = await visitor({ url: ana.page.url() });
  await cleo.click("Play");
  await heads(cleo, "Your move: pick a letter");
  assert.notEqual(cleo.page.url(), ana.page.url());
});

test("after the day's word come everyday words, and a change of rules leaves other matches' shape alone", async () => {
  const ana = await visitor();
  await ana.press("Today’s word");
  await ana.confirm("Give up");
  await ana.click("Change game");
  await ana.page.getByRole("radio", { name: "Everyday", checked: true }).waitFor();
  await ana.choose("Hard");
  await ana.click("Change");
  await ana.click("Another one");
  const { rules, hint, seats } = await ana.state(({ round }) => round === 2);
  assert.deepEqual([rules.words, rules.daily, hint ?? null, seats], ["hard", undefined, null, 1]);

  await ana.goHome();
  await ana.press("Play a friend");
  const next = await ana.state();
  assert.deepEqual([next.rules.format, next.rules.words, next.seats], [undefined, "hard", undefined]);
});

test("playing alone is offered beside the computer, and its rooms do not pile up", async () => {
  const ana = await visitor();
  for (let room = 0; room < 5; room++) {
    await ana.press("Play the computer");
    await ana.click("Or play alone, with no opponent");
    assert.equal((await ana.state()).seats, 1);
    await ana.goHome();
  }
  await ana.sees("Your games (1)");
  await eventually("the oldest are forgotten", async () => (await stored(ana, "seats")).length === 3);
});

for (const locale of process.env.SCREENSHOTS ? ["es", "en"] : ["es"]) {
  test(`${locale}: the screens of a puzzle`, async () => {
    const days = [5, 4, "missed", 6, 5, 5, 4, 7, 3, 5, 4, 6];
    const results = Object.fromEntries(days.map((result, index) => [dateIn(index - days.length), result]));
    const remember = (daily) => (localStorage["adivina.daily"] ??= JSON.stringify(daily));
    const prepare = (page) => page.addInitScript(remember, { code: { results }, [`word-${locale}`]: { results } });
    const ana = await visitor({ locale, prepare });
    const { t } = ana;
    await ana.press(t.todays.hangman);
    await types(ana, "ae");
    await inspect(ana, "daily-word");
    await ana.confirm(t.resign);
    await inspect(ana, "daily-missed", t.comeBackTomorrow);
    await ana.goHome();
    await ana.press(t.todays.toros_vacas);
    const secret = await secretOf("toros_vacas");
    await types(ana, `${notThe(secret)}\n${secret}\n`);
    await inspect(ana, "daily-solved", t.aboutAnalysis);
    assert.deepEqual(await figuresOf(ana), ["10", "10", "13"]);
    await ana.click(t.anotherOne.toros_vacas);
    await inspect(ana, "alone", t.guessesLeft(10));
    await ana.goHome();
    await inspect(ana, "home-played", t.alone);
    await ana.press(t.todays.toros_vacas);
    await inspect(ana, "daily-record", t.comeBackTomorrow);
    await ana.click(t.share);
    await inspect(ana, "daily-share", t.noSpoilers);
  });
}
