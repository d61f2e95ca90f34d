// Starts the real server on loopback, for a test.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const binary = process.env.ADIVINA_BIN ?? fileURLToPath(new URL("../../target/debug/adivina", import.meta.url));

/**
 * Resolves to the server's `url`, which ends in a slash, `stop(signal?)`, and the end of its `log()`.
 * Unless `args` say otherwise, it takes a free port and stores nothing on disk.
 */
export async function startServer(args = []) {
  const defaults = [
    ["--listen", "127.0.0.1:0"],
    ["--database", ":memory:"],
    // A build that is not optimised takes about ten times as long over the same work.
    ["--cpu-per-address", "300"],
  ].filter(([flag]) => !args.includes(flag));
  const child = spawn(binary, ["serve", ...defaults.flat(), ...args], { stdio: ["ignore", "pipe", "pipe"] });
  process.once("exit", () => child.kill("SIGKILL"));
  let log = "";
  child.stderr.on("data", (chunk) => (log = (log + chunk).slice(-4096)));

  const closed = once(child, "close");
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), closed]);
  const url = /http:\/\/\S+\/$/.exec(line)?.[0];
  if (!url) throw new Error(`the server printed no address:\n${log}`);

  async function stop(signal = "SIGTERM") {
    child.kill(signal);
    await closed;
  }
  return { url, stop, log: () => log };
}

/** A server for one test, which can be killed and started again with the same address and database. */
export async function restartable(t) {
  const folder = mkdtempSync(join(tmpdir(), "adivina-"));
  const database = ["--database", join(folder, "games.db")];
  let server = await startServer(database);
  t.after(async () => {
    await server.stop();
    rmSync(folder, { recursive: true });
  });
  return {
    url: server.url,
    kill: () => server.stop("SIGKILL"),
    restart: async () => (server = await startServer([...database, "--listen", new URL(server.url).host])),
  };
}
