// What the pages of earlier releases saved in a browser keeps working. record-saved.mjs recorded it from those pages.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { sentFrames, setUp } from "./browser.mjs";
import { scripted } from "./scripted.mjs";
import { Teacher } from "./teacher.mjs";

const world = setUp();

/** Ana's browser as a release left it. Her rooms are opened again, with her tokens, and only their codes are new. */
async function browserOf(release, options) {
  let text = readFileSync(new URL(`../fixtures/release-${release}/browser.json`, import.meta.url), "utf8");
  const seats = JSON.parse(JSON.parse(text)["adivina.seats"]);
  for (const { room, token, game } of seats) {
    const beto = await scripted(world.server, { type: "create", game, name: "Beto" });
    await beto.send({ type: "set_secret", secret: game === "hangman" ? "luna" : "1234" });
    (await scripted(world.server, { type: "join", room: beto.joined.room, name: "Ana", token })).close();
    text = text.replaceAll(room, beto.joined.room);
  }
  const saved = JSON.parse(text);
  async function prepare(page) {
    await page.addInitScript((saved) => localStorage.length === 0 && Object.assign(localStorage, saved), saved);
    await options?.prepare(page);
  }
  const ana = await world.open(null, { prepare, as: Teacher });
  return { ana, saved: (key) => JSON.parse(saved[`adivina.${key}`]) };
}

for (const release of [1, 2]) {
  test(`release ${release}: the seats, the name, the game, the figure and the theme`, async () => {
    const { ana } = await browserOf(release);
    await ana.page.locator("html[data-theme=dark]").waitFor();
    await ana.sees("Your games (2)");
    await ana.press(/^Beto Your turn! · Hangman/);
    await ana.page.getByRole("img", { name: "The apple tree" }).waitFor();
    await ana.tap("a");
    await ana.seesWord(release === 1 ? "___a" : "_u_a");

    await ana.goHome();
    await ana.press("Play a friend");
    const { game, players } = await ana.state();
    assert.deepEqual([game, players[0].name], ["toros_vacas", "Ana"]);
  });
}

test("release 2: the last options, a list with its draft, and a pass", async () => {
  const { frames, record } = sentFrames("watch");
  const { ana, saved } = await browserOf(2, { prepare: record });
  await ana.press("Play the computer");
  await ana.sees("Duel · 5 rounds · 4 digits from 0 to 9 · No repeated digits");
  await ana.page.keyboard.press("Enter");
  assert.equal((await ana.state()).players[1].bot, "easy");

  await ana.goHome();
  await ana.press("Class or group");
  assert.equal(await ana.field(ana.c.pasteHere).inputValue(), saved("draft"));
  await ana.press(/^sol, luna, mar/);
  assert.deepEqual(await ana.entries(2), ["sol Brilla", "mar Es salado"]);

  const [[place, pass]] = saved("passes");
  await ana.page.goto(`${world.server.url}?room=${place.split("/")[1]}&watch`);
  await ana.sees("No room has that code.");
  assert.equal(frames[0].pass, pass);
});
