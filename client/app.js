// The one state object that every screen is drawn from.

import { load, save } from "./saved.js";

/** @import { ChatLine, Game, Language, State } from "./protocol.js" */
/** @import { Failure } from "./net/socket.js" */
/** @typedef {{ room: string, mode: "play" | "watch" | "projector" }} Route */
/**
 * @typedef {object} Preferences
 * @property {Language} language
 * @property {"light" | "dark" | null} theme `null` follows the device.
 * @property {"gallows" | "tree"} figure
 * @property {boolean} showCandidates
 * @property {Game} game
 * @property {string} name
 */

const NOTICE_MS = 4500;

/** @type {Preferences} */
const defaults = {
  language: navigator.languages.find((tag) => /^e[ns]\b/.test(tag))?.startsWith("es") ? "es" : "en",
  theme: null,
  figure: "gallows",
  showCandidates: false,
  game: "hangman",
  name: "",
};

/** What the page knows of its room, as it stands outside one. */
export const NO_ROOM = {
  state: /** @type {State | null} */ (null),
  /** When the state came, by `performance.now()`, which the device's own time does not affect. */
  stateAt: 0,
  /** Whether the state came on the connection that is open now. */
  current: false,
  /** The commitment as first seen in this round, to hold the server to it. */
  sealed: /** @type {{ round: number, commitment: string } | null} */ (null),
  invite: "",
  chat: /** @type {ChatLine[]} */ ([]),
  /** Guesses that the state does not show yet, oldest first. */
  pending: /** @type {string[]} */ ([]),
  entering: false,
  /** Why the last attempt to enter the room of the address failed. */
  refusal: /** @type {Failure | null} */ (null),
};

export const app = {
  ...NO_ROOM,
  preferences: /** @type {Preferences} */ ({ ...defaults, ...load("preferences") }),
  route: /** @type {Route | null} */ (null),
  offline: false,
  notice: /** @type {{ text: string } | null} */ (null),
};

/** @type {Set<() => void>} */
const listeners = new Set();

/** @param {() => void} listener */
export function onChange(listener) {
  listeners.add(listener);
}

/** @param {Partial<typeof app>} change */
export function update(change) {
  Object.assign(app, change);
  for (const listener of listeners) listener();
}

/**
 * Resolves once the state passes a test.
 * @param {() => boolean} test
 * @returns {Promise<void>}
 */
export function until(test) {
  return new Promise((resolve) => {
    const check = () => {
      if (!test()) return;
      listeners.delete(check);
      resolve();
    };
    listeners.add(check);
    check();
  });
}

/** @param {Partial<Preferences>} change */
export function prefer(change) {
  save("preferences", { ...load("preferences"), ...change });
  update({ preferences: { ...app.preferences, ...change } });
}

/**
 * Shows a line for a few seconds.
 * @param {string} text
 */
export function notify(text) {
  const notice = { text };
  update({ notice });
  setTimeout(() => app.notice === notice && update({ notice: null }), NOTICE_MS);
}
