// Starting the page afresh when a part of it cannot be fetched.

import { socket } from "./session";
import { pause } from "./socket";

const PING_EVERY_MS = 1000;
/** If a reload has not helped, the fault is not a passing one, and the next is in no hurry. */
const RELOAD_AGAIN_MS = 10000;

/**
 * A browser remembers that a module failed to load, and an upgraded server no longer has this page's modules. A new
 * page mends both, and the address and the saved seats bring it back to where this one is.
 */
export async function reloadWhenOnline() {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (visit?.type === "reload") await pause(RELOAD_AGAIN_MS - performance.now());
  while ((await socket.request({ type: "ping" })).type !== "pong") await pause(PING_EVERY_MS);
  location.reload();
}
