// Parts of the page that are fetched when they are first needed.

import { app, update } from "./app.js";
import { socket } from "./net/session.js";
import { setLanguage } from "./text/language.js";
import { Waiting } from "./ui/controls.js";
import { h } from "./vendor/preact.js";

/** @import { ComponentChildren, FunctionComponent } from "./vendor/preact.js" */

const RETRY_MS = 2000;

/**
 * A component that is fetched, with its phrases and style sheets, when it is first drawn.
 * @template {object} P
 * @param {() => Promise<(props: P) => ComponentChildren>} load
 * @param {string[]} sheets
 * @returns {(props: P) => ComponentChildren}
 */
export function lazy(load, ...sheets) {
  /** @type {FunctionComponent<P> | undefined} */
  let loaded;
  /** @type {Promise<void> | undefined} */
  let loading;
  async function fetchAll() {
    const [component] = await Promise.all([load(), ...sheets.map(addSheet)]);
    await setLanguage(app.preferences.language);
    loaded = component;
    update({});
  }
  return (props) => {
    loading ??= fetchAll().catch(reloadWhenOnline);
    return loaded ? h(loaded, props) : h(Waiting, {});
  };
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

/**
 * A browser remembers that a module failed to load, and only a new page asks for it again. The
 * address and the saved seats bring that page back to where this one is.
 * @param {unknown} cause
 */
export function reloadWhenOnline(cause) {
  console.error(cause);
  setInterval(async () => (await socket.request({ type: "ping" })).type === "pong" && location.reload(), RETRY_MS);
}
