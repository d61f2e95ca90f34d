// The example clients, run as a person would run them.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { test } from "node:test";
import { promisify } from "node:util";

import { startServer } from "../browser/server.mjs";

const EXAMPLES = [
  [
    process.env.PYTHON ?? "python3",
    "examples/player.py",
    /^1296 codes fit.*\n[^]*The guesser wins: it was [1-6]{4}\.\n$/,
  ],
  [process.execPath, "examples/player.mjs", /misses: 0; trying e\n[^]*The (guesser|setter) wins: it was \p{L}.*\.\n$/u],
];

for (const [program, example, expected] of EXAMPLES) {
  test(`${example} plays a round to its end`, async (t) => {
    const server = await startServer(["--bot-pace", "1ms"]);
    t.after(() => server.stop());
    const url = new URL("ws", server.url).href.replace("http", "ws");
    const { stdout } = await promisify(execFile)(program, [example, url], { timeout: 60_000 });
    assert.match(stdout, expected);
  });
}
