// Away from localhost: plain HTTP on a LAN, and a public address.

import assert from "node:assert/strict";
import { test } from "node:test";
import { match, setUp } from "./browser.mjs";
import { LAN_HOST } from "./programs.mjs";
import { seesQrCode } from "./qr-code.mjs";
import { againstScript, plays } from "./room.mjs";
import { startServer } from "./server.mjs";

const world = setUp();
const lanUrl = () => world.server.url.replace("127.0.0.1", LAN_HOST);

test("on a plain-HTTP origin, a round is played and its commitment checked", async () => {
  const { beto, link } = await match(world, "hangman", "ñu", {
    rules: { language: "es" },
    ana: { url: lanUrl() },
  });
  assert(link.startsWith(`${lanUrl()}?room=`), link);
  const secureOnly = await beto.page.evaluate(() =>
    [crypto.subtle, crypto.randomUUID, navigator.clipboard].filter(Boolean),
  );
  assert.deepEqual(secureOnly, []);
  await beto.tap("ñu");
  await beto.page.getByLabel(beto.t.commitmentKept).waitFor();
});

test("on a plain-HTTP origin, the invite is copied, and never said to be when it is not", async () => {
  const ana = await world.open("Ana", { url: lanUrl() });
  await ana.start("friend", "hangman");
  await ana.click("Copy link");
  await ana.sees(ana.t.copied);
  await ana.field("Hint (optional)").press("ControlOrMeta+v");
  assert.equal(await ana.field("Hint (optional)").inputValue(), await ana.invite());

  await ana.page.evaluate(() => {
    document.execCommand = () => false;
  });
  await ana.click("Copy link");
  await ana.sees("Couldn’t copy.");
  assert.equal(await ana.page.getByText(ana.t.copied).count(), 0);
});

test("the invite and its QR code use the server's public address", async (t) => {
  const server = await startServer(["--public-url", "https://games.example/adivina/"]);
  t.after(() => server.stop());
  const ana = await world.open("Ana", { url: server.url });
  await ana.start("friend", "hangman");
  const link = await ana.invite();
  assert.match(link, /^https:\/\/games\.example\/adivina\/\?room=\w{6}$/);
  await seesQrCode(ana, link);
});

test("a shared result links to the server's public address", async (t) => {
  const server = await startServer(["--public-url", "https://games.example/adivina/"]);
  t.after(() => server.stop());
  const duel = { game: "hangman", rules: { format: "duel", rounds: 1 } };
  const { ana, beto } = await againstScript({ ...world, server }, duel, { url: server.url });
  await beto.send({ type: "set_secret", secret: "sol" });
  await ana.setWord("mar");
  await plays(beto, "mar");
  await ana.tap("sol");
  await ana.click("Share");
  const shared = await ana.page.getByRole("textbox", { name: "Share the result" }).inputValue();
  assert.equal(shared.split("\n").at(-1), "https://games.example/adivina/");
});
