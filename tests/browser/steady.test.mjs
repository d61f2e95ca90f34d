// The page never costs a move: controls stay put, a double tap counts once, and a loss is asked about first.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { sentFrames, setUp } from "./browser.mjs";
import { againstScript, heads, hosted, plays, types } from "./room.mjs";
import { scripted } from "./scripted.mjs";
import { wire } from "./wire.mjs";

const world = setUp(["--grace", "1s"]);
const SMALL = { viewport: { width: 360, height: 640 }, hasTouch: true };
/** Between the two taps of a double one: time enough for the page to change under the finger. */
const GAP_MS = 120;
/** A running clock can be paused only at a moment that it has not reached. Skipping to it takes no time. */
const PAUSE_AHEAD_MS = 5000;

/** Where each control of the board, the toolbar and the chat is on the page. */
function places({ page }) {
  return page
    .locator(".play > :is(.hangman, .toros, .toolbar, .outcome) :is(button, input), .say > *")
    .evaluateAll((all) =>
      all.map((control) => {
        const { x, y, width, height } = control.getBoundingClientRect();
        return [x, y + scrollY, width, height].join();
      }),
    );
}

for (const [game, secret, miss] of [
  ["hangman", "murciélago", "x"],
  ["toros_vacas", "1234", "1123\n"],
]) {
  test(`${game}: no control moves through guesses, a chat line, a disconnection and a claim`, async () => {
    const rules = { format: "duel", turn_seconds: 600, ...(game === "hangman" && { max_misses: 6 }) };
    const line = wire();
    const { ana, beto } = await againstScript(world, { game, rules }, { ...SMALL, ...line });
    await beto.send({ type: "set_secret", secret });
    await (game === "hangman" ? ana.setWord(secret) : ana.setCode(secret));
    await ana.page.getByRole("timer").waitFor();
    await heads(ana, ana.t.status.guess[game]);
    const before = await places(ana);
    assert(before.length > 12);
    const unmoved = async (event) => assert.deepEqual(await places(ana), before, event);

    await types(ana, miss);
    await plays(beto, [miss.trim()]);
    await ana.sees(game === "hangman" ? "There goes the right leg." : "9 guesses left");
    await ana.page.locator(".glance", { hasText: /1 (miss|guess)/ }).waitFor();
    await unmoved("guesses");

    await beto.send({ type: "chat", text: "A long line, which would wrap on a phone. ".repeat(5) });
    const preview = await ana.page.locator(".chat-preview").boundingBox();
    assert(preview.y + preview.height <= (await ana.page.locator(".scoreboard").boundingBox()).y);
    await unmoved("a chat line");

    beto.close();
    await heads(ana, "Beto is offline");
    await unmoved("the opponent's disconnection");
    await ana.button("Claim the round").waitFor();
    await unmoved("a claim");
    line.down = () => null;
    await line.socket.close();
    await ana.sees("You’re offline");
    await unmoved("a lost connection");
  });
}

test("the button for the next round stays put when the opponent asks, and then goes away", async () => {
  const { ana, beto } = await againstScript(world, { game: "hangman" }, SMALL);
  await ana.setWord("sol");
  await plays(beto, "sol");
  const before = await ana.button("Rematch").boundingBox();
  await beto.send({ type: "rematch" });
  await ana.sees("Beto wants to go on!");
  beto.close();
  await ana.button("Free their seat").waitFor();
  assert.deepEqual(await ana.button("Rematch").boundingBox(), before);
});

test("a double tap on each main button has one effect", async () => {
  const line = wire();
  const sent = [];
  line.up = (frame) => (["ping", "replay", "history"].includes(frame.type) || sent.push(frame.type), frame);
  const { ana, beto } = await againstScript(world, { game: "toros_vacas" }, { ...SMALL, ...line });
  const { page } = ana;
  await page.evaluate(() => {
    window.taps = [];
    addEventListener(
      "click",
      ({ target }) => target.closest("button, a, label") && window.taps.push(target.textContent),
    );
  });

  async function doubleTap(button, requests, outcome) {
    await button.click({ trial: true });
    const { x, y, width, height } = await button.boundingBox();
    sent.length = 0;
    await page.evaluate(() => (window.taps = []));
    // The page's clock stands still, so that the taps are close together for it on the slowest machine too.
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + PAUSE_AHEAD_MS);
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await pause(GAP_MS);
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await page.clock.resume();
    await ana.sees(outcome);
    assert.equal((await page.evaluate(() => window.taps)).length, 1, outcome);
    assert.deepEqual(sent, requests, outcome);
    assert.equal(await page.locator(".notice").count(), 0, outcome);
  }

  await page.clock.install();
  await ana.tap("1234");
  await doubleTap(ana.button("Hide it"), ["set_secret"], "Beto is guessing");
  await plays(beto, ["1234"]);
  await beto.send({ type: "rematch" });
  await doubleTap(ana.button("Rematch"), ["rematch"], "Beto is choosing the secret");
  await beto.send({ type: "set_secret", secret: "6543" });
  await ana.tap("6554");
  await doubleTap(ana.button("Guess"), ["guess"], "9 guesses left");
  await ana.field("Message").fill("hola");
  await doubleTap(ana.button("Send"), ["chat"], "hola");
  await doubleTap(ana.button("Give up"), [], "this round is over for you");
  await doubleTap(page.getByRole("dialog").getByRole("button", { name: "Give up" }), ["resign"], "You gave up.");
  await beto.send({ type: "rematch" });
  await doubleTap(ana.button("Go on, and hide it later"), ["rematch"], "Choose a code");
  assert.equal(await page.locator(".draft .filled").count(), 0);
  await ana.setCode("1234");
  await beto.sees(({ can }) => can.includes("guess"));
  beto.close();
  await doubleTap(ana.button("Claim the round"), ["claim"], "You won!");
  await doubleTap(ana.button("Leave"), [], "you give up your seat");
});

test("a tap that was meant for a key does not land on the button that takes its place", async () => {
  const { frames, record } = sentFrames("rematch");
  const { ana, beto } = await againstScript(world, { game: "hangman", role: "guesser" }, { ...SMALL, prepare: record });
  await beto.send({ type: "set_secret", secret: "sol" });
  await ana.button("q").click({ trial: true });
  await ana.page.clock.install();
  await ana.page.clock.pauseAt(Date.now() + PAUSE_AHEAD_MS);
  await beto.send({ type: "resign" });
  const { x, y } = await ana.button("Go on, and hide it later").boundingBox();
  await ana.page.touchscreen.tap(x + 20, y + 20);
  await ana.page.clock.resume();
  await ana.say("done");
  await ana.page.getByRole("log").getByText("done").waitFor();
  assert.deepEqual(frames, []);
});

test("leaving asks first whenever something would be lost", async () => {
  const { ana, code } = await hosted(world, { game: "hangman" });
  await scripted(world.server, { type: "join", room: code, name: "Beto" });
  await heads(ana, "Think of a word");
  await ana.click("Leave");
  await ana.sees("If you leave, you give up your seat");
  await ana.click("Cancel");
  await heads(ana, "Think of a word");

  const { ana: alone } = await hosted(world, { game: "hangman" });
  await alone.click("Leave");
  await alone.sees("Play a friend");
});

test("a guess made offline looks pending, and after a reload is played or said to be too late", async () => {
  const line = wire();
  const { ana, beto } = await againstScript(world, { game: "hangman", role: "guesser" }, line);
  await beto.send({ type: "set_secret", secret: "luna" });
  async function guessOffline(letter) {
    await ana.button(letter).waitFor();
    line.silence();
    await ana.tap(letter);
    await ana.button(`${letter}, sending`).waitFor();
  }
  await guessOffline("u");
  await ana.page.reload();
  await ana.seesWord("_u__");

  await guessOffline("n");
  await beto.send({ type: "resign" });
  await ana.page.reload();
  await ana.sees("“N” wasn’t played: the round was already over.");
});

test("a setter who can lose on time sees the time", async () => {
  const { ana } = await againstScript(world, { game: "hangman" });
  await ana.page
    .getByRole("timer")
    .getByText(/^[12]:\d\d$/)
    .waitFor();
});

test("a replay opens on the final board, and keeps the current move in view", async () => {
  const { ana, beto } = await againstScript(world, { game: "toros_vacas" }, SMALL);
  await ana.setCode("1234");
  const guesses = ["1123", "2222", "3333", "4444", "5555", "6666", "4321", "1234"];
  await plays(beto, guesses);
  await heads(ana, "Beto took 8 guesses");
  await ana.click("History");
  await ana.page.getByRole("button", { name: "Round 1" }).click();
  async function showsMove(move) {
    await ana.sees(`Move ${move} of 8`);
    const code = ana.page.locator(".replayed").getByRole("img", { name: [...guesses[move - 1]].join(" ") });
    const onTop = (element) => {
      const { x, y, height } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(x + 10, y + height / 2));
    };
    assert(await code.evaluate(onTop), `move ${move} is out of view`);
  }
  await showsMove(8);
  for (const [button, moves] of [
    ["Previous move", [7, 6, 5, 4, 3, 2, 1]],
    ["Next move", [2, 3, 4, 5, 6, 7, 8]],
  ]) {
    for (const move of moves) await ana.click(button).then(() => showsMove(move));
  }
});
