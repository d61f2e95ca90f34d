// The example clients, run as a person would run them.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { test } from "node:test";
import { promisify } from "node:util";

import { scripted } from "../browser/scripted.mjs";
import { startServer } from "../browser/server.mjs";

const EXAMPLES = [
  [
    process.env.PYTHON ?? "python3",
    "examples/player.py",
    /^1296 codes fit.*\n[^]*The guesser wins: it was [1-6]{4}\.\n$/,
  ],
  [process.execPath, "examples/player.mjs", /misses: 0; trying e\n[^]*The (guesser|setter) wins: it was \p{L}.*\.\n$/u],
];

const MATCHES = [
  ["hangman", { language: "en", max_misses: 26 }, "jazz"],
  ["toros_vacas", { length: 3, digits: "0-9", distinct: true, max_guesses: 20 }, "907"],
];

async function serve(t, flags = []) {
  const server = await startServer(["--bot-pace", "1ms", ...flags]);
  t.after(() => server.stop());
  return server;
}

for (const [program, example, expected] of EXAMPLES) {
  const run = (...args) => promisify(execFile)(program, [example, ...args], { timeout: 60_000 });

  test(`${example} plays a round against the computer`, async (t) => {
    const { url } = await serve(t);
    const { stdout } = await run(`${url.replace("http", "ws")}ws`);
    assert.match(stdout, expected);
  });

  for (const [game, rules, secret] of MATCHES) {
    test(`${example} takes an invite to ${game}, and plays both roles to the end of the match`, async (t) => {
      const server = await serve(t);
      const ana = await scripted(server, { type: "create", game, rules: { ...rules, rounds: 2 } });
      await ana.send({ type: "set_secret", secret });
      const playing = run(`${server.url}?room=${ana.joined.room}`, "Ada");

      const { result, players } = await ana.sees((state) => state.phase === "finished");
      assert.deepEqual([players[1].name, result.reason], ["Ada", "solved"]);
      await ana.send({ type: "rematch" });
      await ana.sees((state) => state.round === 2 && state.phase === "guessing");
      await ana.send({ type: "resign" });
      const results = (await playing).stdout.match(/^The .*/gm);
      assert.equal(results.length, 2);
      assert.equal(results[0], `The guesser wins: it was ${secret}.`);
    });
  }

  test(`${example} waits when the server says that it is too fast`, async (t) => {
    const server = await serve(t, ["--messages-per-second", "5"]);
    const rules = { format: "challenge", max_misses: 26 };
    const teacher = await scripted(server, { type: "create", game: "hangman", rules });
    // The example asks for w last, which takes more guesses than one burst allows.
    await teacher.send({ type: "set_list", secrets: [{ secret: "kiwi" }] });
    await teacher.send({ type: "start" });
    const { stdout } = await run(`${server.url}?room=${teacher.joined.room}`);
    assert.match(stdout, /The guesser wins: it was kiwi\.\n$/);
  });

  test(`${example} says why it cannot join`, async (t) => {
    const { url } = await serve(t);
    await assert.rejects(run(`${url}?room=K7QM2X`, "Ada"), { code: 1, stderr: /^Ada stops: .*room.*\n$/ });
    await assert.rejects(run("K7QM2X"), { code: 1, stderr: /K7QM2X is not an invite link/ });
  });
}
