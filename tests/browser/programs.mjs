// Finding and starting the programs that the tests drive.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/** Chromium maps it to loopback, and treats it as any other insecure origin. */
export const LAN_HOST = "adivina.test";

export function findProgram(...names) {
  const folders = [...process.env.PATH.split(delimiter), "/usr/sbin", "/sbin"];
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  assert(found, `${names[0]} is not on the PATH`);
  return found;
}

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

export function launchChromium() {
  return chromium.launch(chromiumOptions());
}

export function chromiumOptions() {
  return {
    executablePath: process.env.CHROMIUM ?? findProgram("chromium", "chromium-browser", "google-chrome"),
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--disable-quic",
      "--disable-gpu",
      "--no-proxy-server",
      `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    ],
  };
}
