// A match and a class round in each engine. Firefox and WebKit cannot be kept off the internet by
// flags, so each runs in namespaces of its own: loopback is its only network, and nothing outlives it.

import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { findProgram } from "./programs.mjs";

const PLAY = fileURLToPath(new URL("engines/play.mjs", import.meta.url));
const AS_ROOT = process.getuid() === 0 ? [] : ["--map-root-user"];
const OF_THE_DESKTOP = /^(XDG_|DBUS_|WAYLAND_|DISPLAY$)/;
const NAMESPACES = [...AS_ROOT, "--net", "--pid", "--fork", "--kill-child", "--mount-proc"];
const LIMIT = { timeout: 300_000, killSignal: "SIGKILL" };

for (const engine of ["chromium", "firefox", "webkit"]) {
  test(`${engine} plays a match and a class round`, async (t) => {
    const home = mkdtempSync(join(tmpdir(), "adivina-"));
    t.after(() => rmSync(home, { recursive: true }));
    const script = `${findProgram("ip")} link set lo up && exec "$@"`;
    const command = [...NAMESPACES, "sh", "-c", script, "sh", process.execPath, PLAY, engine];
    const inherited = Object.entries(process.env).filter(([name]) => !OF_THE_DESKTOP.test(name));
    const env = { ...Object.fromEntries(inherited), HOME: home, TMPDIR: home };
    await promisify(execFile)("unshare", command, { ...LIMIT, env });
  });
}
