// What a person has typed or tapped outlasts a lost connection, another room and a switch of language.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setUp } from "./browser.mjs";
import { againstScript } from "./room.mjs";
import { scripted } from "./scripted.mjs";
import { wire } from "./wire.mjs";

const world = setUp();

/** Keeps a page offline, until the function that it resolves to is called. */
async function disconnect(player, line) {
  line.up = () => void line.socket.close();
  await line.socket.close();
  await player.sees("You’re offline");
  return () => (line.up = (frame) => frame);
}

test("a guess made offline is kept for its room, though another game is played meanwhile", async () => {
  const line = wire();
  const { ana, beto, link } = await againstScript(world, { game: "hangman", role: "guesser" }, line);
  await beto.send({ type: "set_secret", secret: "luna" });
  await ana.button("u").waitFor();
  const reconnect = await disconnect(ana, line);
  await ana.tap("u");
  await ana.goHome();
  reconnect();

  const cleo = await scripted(world.server, { type: "create", game: "hangman" });
  await cleo.send({ type: "set_secret", secret: "sol" });
  await ana.page.goto(`${world.server.url}?room=${cleo.joined.room}`);
  await ana.click("Join");
  await ana.tap("s");
  await ana.seesWord("s__");
  await ana.page.goto(link);
  await ana.seesWord("_u__");
});

test("a secret that is being typed stays when the language is switched, and the room's words follow", async () => {
  const ana = await world.open("Ana");
  await ana.start("computer", "hangman", { hideFirst: true });
  await ana.field("Secret word or phrase").fill("murcié");
  await ana.click("Español");
  await ana.page.locator(".tags", { hasText: "Español" }).waitFor();
  assert.equal(await ana.field("Palabra o frase secreta").inputValue(), "murcié");
});

test("a chat line is said once and not offered again, whether it or its reply is lost", async () => {
  const line = wire();
  const { ana } = await againstScript(world, { game: "hangman" }, line);
  const said = ana.page.getByRole("log").locator("p:not(.unsent) span");
  line.cutAt("up", "chat");
  await ana.say("uno");
  await said.getByText("uno").waitFor();
  line.down = () => {
    line.down = (frame) => frame;
    line.socket.close();
    line.silence();
  };
  await ana.say("dos");
  await said.getByText("dos").waitFor();
  assert.equal(await ana.field("Message").inputValue(), "");
  await ana.say("tres");
  await said.getByText("tres").waitFor();
  assert.deepEqual(await said.allTextContents(), ["uno", "dos", "tres"]);
});

test("a secret that is hidden offline is set once the page is back, and leaves no complaint", async () => {
  const line = wire();
  const { ana } = await againstScript(world, { game: "hangman" }, line);
  const reconnect = await disconnect(ana, line);
  await ana.setWord("sol");
  await ana.button("Sending").waitFor();
  reconnect();
  await ana.sees("Beto is guessing");
  assert.equal(await ana.page.locator(".problem, .notice").count(), 0);
});

test("a spectator who gave no name keeps the made-up one through a reload", async () => {
  const host = await scripted(world.server, { type: "create", game: "hangman" });
  const cleo = await world.open(null, { url: `${world.server.url}?room=${host.joined.room}&watch` });
  // The host can see her before her own page has the pass that brings her back as herself.
  await cleo.page.locator("main.room").waitFor();
  const { audience: before } = await host.sees(({ audience }) => audience);
  await cleo.page.goto("about:blank");
  await host.sees(({ audience }) => !audience);
  await cleo.page.goBack();
  assert.deepEqual((await host.sees(({ audience }) => audience)).audience, before);
});
