// Types generated from the schema, by the command that docs/clients.md gives.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";

import { startServer } from "../browser/server.mjs";

/** Runs a program of the Python environment that scripts/install-tools makes. */
const run = (program, args, options) =>
  promisify(execFile)(resolve(".venv/bin", program), args, { timeout: 120_000, ...options });

test("a client with generated types plays a round of each game", async (t) => {
  const server = await startServer(["--bot-pace", "0ms"]);
  t.after(() => server.stop());
  const cwd = await mkdtemp(join(tmpdir(), "adivina-"));
  t.after(() => rm(cwd, { recursive: true }));

  await writeFile(join(cwd, "schema.json"), await (await fetch(new URL("schema.json", server.url))).text());
  const [command] = /^datamodel-codegen (.*\\\n)*.*/m.exec(await readFile("docs/clients.md", "utf8"));
  const [generator, ...flags] = command.split(/[\s\\]+/);
  await run(generator, flags, { cwd });
  const types = await readFile(join(cwd, "adivina_types.py"), "utf8");
  assert.doesNotMatch(types, /^class \w+\d\(/m, "every class has a name, and not a number");

  const url = new URL("ws", server.url).href.replace("http", "ws");
  const env = { ...process.env, PYTHONPATH: cwd };
  const { stdout } = await run("python", ["tests/clients/typed_player.py", url], { env });
  assert.deepEqual(stdout.trim().split("\n"), [
    "hangman solved None",
    "toros_vacas solved 10",
    "toros_vacas solved None",
    "from_a_later_release",
  ]);
});
