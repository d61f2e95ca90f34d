// Waiting for something that sends no event when it happens.

import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";

/** Generous, for a loaded machine. A test that passes never waits it out. */
export const PATIENCE_MS = 30_000;
const POLL_MS = 50;

/** Resolves to the first truthy result of `look`. */
export async function eventually(what, look) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await pause(POLL_MS)) {
    const found = await look();
    if (found) return found;
  }
  assert.fail(`gave up waiting until ${what}`);
}
