// Keeping order in a room: the chat, names, removing, locking and deleting.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setUp } from "./browser.mjs";
import { againstScript, guest, pair, plays } from "./room.mjs";
import { scripted } from "./scripted.mjs";

const world = setUp();
const ROOM = { game: "hangman" };

test("the chat outlasts a refresh, and is gone while it is off", async () => {
  const { ana, beto } = await pair(world, ROOM);
  await beto.say("¡hola!");
  await ana.sees("¡hola!");
  await ana.page.reload();
  await ana.page.getByRole("log").getByText("¡hola!").waitFor();
  assert.equal(await beto.page.getByRole("switch").count(), 0);
  await ana.page.getByRole("switch", { name: "Allow chat" }).click();
  await beto.page.getByRole("log", { name: "Chat" }).waitFor({ state: "detached" });
});

test("anyone renames themselves, the host renames anyone, and the chat follows", async () => {
  const { ana, beto } = await pair(world, ROOM);
  async function rename(player, button, name) {
    await player.click(button);
    await player.field("Name").fill(name);
    await player.click("Save");
  }
  await rename(beto, "Change my name", "Feo");
  await beto.say("hola");
  assert.equal(await beto.button("Rename Ana").count(), 0);
  await rename(ana, "Rename Feo", "Alberto");
  for (const { page } of [ana, beto]) await page.getByRole("log").getByText("Alberto").waitFor();
});

test("removing someone takes their lines away, and offers to lock them out", async () => {
  const { ana, beto, link } = await pair(world, ROOM);
  const cleo = await guest(world, "Cleo", link, { action: "watch" });
  await cleo.button("Change my name").waitFor();
  await cleo.say("something rude");
  await beto.sees("something rude");
  await ana.click("Remove Cleo");
  await ana.page.getByRole("switch", { name: "so they can’t return" }).click();
  await ana.click("Remove");
  await cleo.sees("You’re no longer in that room.");
  await beto.sees("The room is locked.");
  await beto.page.getByText("something rude").first().waitFor({ state: "detached" });

  await ana.click("Invite");
  assert.equal(await ana.page.getByRole("img", { name: "QR code" }).count(), 0);
  await ana.click("Unlock the room");
  await ana.page.getByRole("img", { name: "QR code" }).waitFor();
});

test("someone who has left a group can still be taken out of its table", async () => {
  const { ana, beto, code } = await againstScript(world, { ...ROOM, rules: { format: "race", guessers: 5 } });
  const cleo = await scripted(world.server, { type: "join", room: code, name: "Cleo" });
  await ana.click(ana.t.start);
  await plays(beto, "a");
  await beto.send({ type: "leave" });
  await cleo.send({ type: "resign" });
  await ana.confirm(ana.t.resign);
  await ana.sees("Has left");
  await ana.confirm("Remove Beto", "Remove");
  await cleo.sees(({ table }) => table?.length === 2);
});

test("the host deletes the room after a question, and everyone is told", async () => {
  const { ana, beto } = await pair(world, ROOM);
  assert.equal(await beto.button("Delete the room").count(), 0);
  await ana.confirm("Delete the room");
  for (const player of [ana, beto]) await player.sees("The room has been deleted.");
});

test("a chat line leaves the log where it is for someone who is reading it", async () => {
  const { ana, beto } = await againstScript(world, ROOM);
  const log = ana.page.getByRole("log", { name: "Chat" });
  for (let line = 1; line <= 6; line++) await beto.send({ type: "chat", text: `line ${line}` });
  await log.getByText("line 6").waitFor();
  assert((await log.evaluate((box) => box.scrollTop)) > 0);
  await log.evaluate((box) => box.scrollTo(0, 0));
  await beto.send({ type: "chat", text: "line 7" });
  await log.getByText("line 7").waitFor();
  assert.equal(await log.evaluate((box) => box.scrollTop), 0);
});
