// Matches that are cut short: by someone who leaves, idles or stays away, and what each of the two is told.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "./audit.mjs";
import { setUp } from "./browser.mjs";
import { againstScript, guest, heads, pair, plays, tableOf, types } from "./room.mjs";
import { scripted } from "./scripted.mjs";
import { wire } from "./wire.mjs";

const world = setUp(["--grace", "1s", "--no-client-limits"]);
const linkTo = ({ room }) => `${world.server.url}?room=${room}`;
const MATCH = { game: "hangman", rules: { rounds: 4 } };

test("whoever leaves loses the match, everywhere that it shows, and a lost board shows its misses", async () => {
  const { ana, beto } = await pair(world, { ...MATCH, role: "guesser" });
  await beto.setWord("sol");
  await types(ana, "abcdefg");
  await heads(ana, "You lost");
  await beto.click("Leave");
  await beto.sees("The match is still on. If you leave, you lose it");
  await beto.page.getByRole("dialog").getByRole("button", { name: "Leave" }).click();
  await heads(ana, "You win the match!");
  await inspect(ana, "match-left", "Beto left the match.");
  assert.deepEqual(await tableOf(ana), [
    ["Beto", "1", "0", "0"],
    ["Ana", "0", "0", "7"],
  ]);
  await ana.click("History");
  await ana.sees("Ana wins the match! · Beto left the match.");
  await ana.click("Close");
  await ana.goHome();
  await ana.page.getByText("Finished games (1)").click();
  await ana.page.getByRole("button", { name: /^Beto You won: they left/ }).waitFor();
});

test("the match is claimed from someone who will not go on, who is warned and told why", async () => {
  const { ana, beto } = await pair(world, MATCH, { beto: { locale: "es" } });
  await ana.setWord("sol");
  await types(beto, "sol");
  await ana.click("Next round");
  await inspect(beto, "match-at-risk", "¡Corre! Ana ya puede reclamar la partida");
  await inspect(ana, "match-claim", "Claim the match");
  await ana.confirm("Claim the match");
  await heads(ana, "You win the match!");
  await ana.sees("Beto didn’t go on in time.");
  await beto.sees("No seguiste a tiempo.");
});

test("a guesser sees no countdown until little of their time is left", async () => {
  const line = wire();
  const { ana, beto } = await againstScript(world, { ...MATCH, role: "guesser", public: true }, line);
  await beto.send({ type: "set_secret", secret: "sol" });
  await ana.tap("s");
  await ana.seesWord("s__");
  await ana.state(({ at_risk }) => at_risk?.stake === "round");
  assert.equal(await ana.page.getByRole("timer").count(), 0);
  line.down = (frame) => (frame.at_risk ? { ...frame, at_risk: { ...frame.at_risk, in_ms: 29_000 } } : frame);
  await ana.tap("o");
  await heads(ana, "Play, or you may lose the round");
  await ana.page.getByRole("timer").waitFor();
});

test("someone whose seat was freed is told so, in “Your games” and at the room's link", async () => {
  const beto = await scripted(world.server, { type: "create", name: "Beto", ...MATCH });
  const ana = await guest(world, "Ana", linkTo(beto.joined));
  await beto.send({ type: "set_secret", secret: "sol" });
  await types(ana, "sol");
  await heads(ana, "You won!");
  await ana.goHome();
  const { claim_in_ms } = await beto.sees(({ claim_for }) => claim_for === "match");
  await new Promise((resolve) => setTimeout(resolve, claim_in_ms + 10));
  await beto.send({ type: "claim" });
  await ana.page.reload();
  await ana.page.getByText("Finished games (1)").click();
  await ana.press(/^Beto You lost/);
  await inspect(ana, "door-seat-freed", "Your seat was freed while you were away. You lost the match.");
  assert.equal(await ana.page.getByText(/invite[sd]/).count(), 0);
  await ana.click("Join");
  await ana.state(({ players }) => players.length === 2);
});

test("an invite whose host has left says so, and offers no seat", async () => {
  const beto = await scripted(world.server, { type: "create", name: "Beto", ...MATCH });
  await beto.send({ type: "leave" });
  const ana = await world.open(null, { url: linkTo(beto.joined) });
  await inspect(ana, "door-deserted", "Everyone has left this room.");
  assert.equal(await ana.button("Join").count(), 0);
  await ana.click("Play a friend");
  assert.notEqual((await ana.state()).room, beto.joined.room);
});

test("a round is claimed from a guesser who is away, with a button that says so", async () => {
  const { ana, beto } = await againstScript(world, MATCH);
  await ana.setWord("sol");
  await plays(beto, "s");
  beto.close();
  await ana.click("Claim the round");
  await heads(ana, "You won!");
  await ana.button("Claim the match").waitFor();
});
