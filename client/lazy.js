// Parts of the page that are fetched when they are first needed.

import { app, update } from "./app.js";
import { socket } from "./net/session.js";
import { setLanguage } from "./text/language.js";
import { Waiting } from "./ui/controls.js";
import { createElement } from "./vendor/preact.js";

/** @import { ComponentChildren, FunctionComponent } from "./vendor/preact.js" */

const PING_EVERY_MS = 1000;
/** If a reload has not helped, the fault is not a passing one, and the next is in no hurry. */
const RELOAD_AGAIN_MS = 10000;

/**
 * A component that is fetched, with its phrases and style sheets, when it is first drawn or at `preload()`.
 * @template {object} P
 * @param {() => Promise<(props: P) => ComponentChildren>} load
 * @param {string[]} sheets
 * @returns {((props: P) => ComponentChildren) & { preload(): void }}
 */
export function lazy(load, ...sheets) {
  /** @type {FunctionComponent<P> | undefined} */
  let loaded;
  let [started, failed] = [false, false];

  async function preload() {
    if (started) return;
    started = true;
    try {
      const [component] = await Promise.all([load(), ...sheets.map(addSheet)]);
      await setLanguage(app.preferences.language);
      loaded = component;
    } catch (cause) {
      console.error(cause);
      failed = true;
    }
    update({});
  }

  /** @param {P} props */
  function Lazy(props) {
    preload();
    if (failed) reloadWhenOnline();
    return loaded ? createElement(loaded, props) : createElement(Waiting, {});
  }
  return Object.assign(Lazy, { preload });
}

/** @type {Map<string, Promise<unknown>>} */
const added = new Map();

/** @param {string} href */
function addSheet(href) {
  const sheet =
    added.get(href) ??
    new Promise((onload, onerror) => {
      document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }));
    });
  added.set(href, sheet);
  return sheet;
}

let reloading = false;

/**
 * A browser remembers that a module failed to load, and only a new page asks for it again. The
 * address and the saved seats bring that page back to where this one is.
 */
export async function reloadWhenOnline() {
  if (reloading) return;
  reloading = true;
  const pause = (/** @type {number} */ ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (visit?.type === "reload") await pause(RELOAD_AGAIN_MS - performance.now());
  while ((await socket.request({ type: "ping" })).type !== "pong") await pause(PING_EVERY_MS);
  location.reload();
}
