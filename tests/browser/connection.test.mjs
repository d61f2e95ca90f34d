// A game outlives restarts, dead sockets and lost replies.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { match, setUp } from "./browser.mjs";
import { restartable } from "./server.mjs";
import { wire } from "./wire.mjs";

const world = setUp(["--grace", "1s"]);

test("after the server is killed and restarted, both pages carry on by themselves", async (t) => {
  const server = await restartable(t);
  const { ana, beto } = await match(world, "hangman", "luna", { ana: { url: server.url } });
  await beto.tap("lx");
  await ana.say("good luck");
  await beto.sees("good luck");
  await beto.sees("Misses: 1 of 7");

  await server.kill();
  await beto.sees("You’re offline. Reconnecting…");
  await beto.tap("u");
  await server.restart();
  await ana.seesWord("lu__");
  await beto.page.getByText("You’re offline").waitFor({ state: "detached" });
  await beto.tap("na");
  await ana.sees("You lost");
  assert.equal(await beto.page.getByRole("log").getByText("good luck").count(), 1);
});

test("a guess is spent once, whether the guess or its reply is lost", async () => {
  const line = wire();
  const { beto } = await match(world, "toros_vacas", "1234", { beto: line });
  line.cutAt("up", "guess");
  await beto.tryCode("1111");
  await beto.sees("9 guesses left");

  const refusals = [];
  line.up = (frame) => {
    if (frame.type !== "guess") return frame;
    // The guess gets through, and nothing comes back on this socket.
    line.up = (next) => next;
    line.down = () => {
      line.down = (next) => (next.type === "error" && refusals.push(next.code), next);
      line.socket.close();
      line.silence();
    };
    return frame;
  };
  await beto.tryCode("2222");
  await beto.tryCode("3333");
  await beto.sees("7 guesses left");
  assert.deepEqual(refusals, []);
  assert.equal(await beto.page.getByRole("alert").textContent(), "");
});

test("a lost reply to a join strands nobody", async () => {
  const line = wire();
  line.cutAt("down", "joined");
  const { ana, beto } = await match(world, "hangman", "a", { beto: line });
  await beto.tap("a");
  await ana.sees("Beto found the secret.");
});

test("a phone that wakes with a dead socket gets the current board with no reload", async () => {
  const line = wire();
  const { ana, beto } = await match(world, "hangman", "luna", { ana: line });
  await ana.seesWord("____");
  line.silence();
  await beto.tap("a");
  await beto.seesWord("___a");
  await ana.seesWord("____");
  await ana.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  // Sooner than the regular ping would find out.
  ana.page.setDefaultTimeout(9000);
  await ana.seesWord("___a");
});

test("two tabs share a seat, and closing one leaves the player online", async () => {
  const { ana, beto, link } = await match(world, "hangman", "luna");
  const tab = await beto.newTab(link);
  await tab.tap("l");
  await beto.seesWord("l___");
  await beto.page.close();
  await tab.tap("u");
  await ana.seesWord("lu__");
  assert.equal(await ana.page.getByText("offline").count(), 0);
});

test("a round is claimed from an opponent who stays away", async () => {
  const { ana, beto } = await match(world, "hangman", "luna", { rules: { seconds: 900 } });
  await beto.page.close();
  await ana.sees("Beto is offline");
  await ana.click("Claim the round");
  await ana.sees("You won!");
});

test("a secret that changed during the round fails the check, even with a commitment to match", async () => {
  const line = wire();
  const { beto } = await match(world, "hangman", "luna", { beto: line });
  const commit = (salt) => createHash("sha256").update(`${salt}:lupa`).digest("hex");
  line.down = (frame) => (frame.salt ? { ...frame, secret: "lupa", commitment: commit(frame.salt) } : frame);
  await beto.confirm("Give up");
  await beto.sees("the secret doesn’t match its seal");
});

test("a game is played with the browser's storage blocked", async () => {
  const prepare = (page) =>
    page.addInitScript(() =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("blocked", "SecurityError");
        },
      }),
    );
  const { ana, beto } = await match(world, "hangman", "a", { beto: { prepare } });
  await beto.tap("a");
  await ana.sees("Beto found the secret.");
});
