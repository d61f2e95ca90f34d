// The one state object that every screen is drawn from.

import { load, save } from "./saved.js";
import { t } from "./text/language.js";

/** @import { MatchFormat } from "./home/match-form.js" */
/** @import { ChatLine, Game, Language, Level, Rules, SeatRole, State } from "./protocol.js" */
/** @import { Failure } from "./net/socket.js" */
/** @typedef {"play" | "watch" | "projector"} Mode */
/** @typedef {{ room: string, mode: Mode } | { room?: undefined, mode: "class" }} Route `null` is the first screen. */
/**
 * @typedef {object} Preferences
 * @property {Language} language
 * @property {"light" | "dark" | null} theme `null` follows the device.
 * @property {"gallows" | "tree"} figure
 * @property {boolean} showCandidates
 * @property {boolean} sound
 * @property {string} name
 * @property {Game} game
 * @property {MatchFormat} format
 * @property {Partial<Record<Game, Rules>>} rules
 * @property {Partial<Record<MatchFormat, number | null>>} rounds `null` is a match with no end.
 * @property {SeatRole | null} role `null` sets the secret for a friend, and guesses the computer's.
 * @property {number} racers
 * @property {Level} level
 * @property {boolean} listed
 * @property {boolean} chat
 */

const NOTICE_MS = 4500;

/** @type {Preferences} */
const defaults = {
  language: navigator.languages.find((tag) => /^e[ns]\b/.test(tag))?.startsWith("es") ? "es" : "en",
  theme: null,
  figure: "gallows",
  showCandidates: false,
  sound: false,
  name: "",
  game: "hangman",
  format: "classic",
  rules: {},
  rounds: {},
  role: null,
  racers: 2,
  level: "normal",
  listed: false,
  chat: true,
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
  /** Gets a spectator into the room while it is locked. */
  pass: "",
  /** The token of a seat that came in a private link, until the person takes it. */
  offered: /** @type {string | null} */ (null),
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
  /** What the server has turned off. */
  about: load("about") ?? {},
  offline: false,
  /** How many connections have opened. What was asked on an earlier one may need asking again. */
  connections: 0,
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

const NICKNAME = Math.floor(Math.random() * 900);

/** The name that the player typed, or else a made-up one. */
export function ownName() {
  const animal = t.animals[NICKNAME % t.animals.length];
  return app.preferences.name.trim() || `${animal} ${10 + Math.floor(NICKNAME / 10)}`;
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
