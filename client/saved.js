// What the browser keeps between visits: preferences, and the tokens of its seats.

/** @import { Game } from "./protocol.js" */
/** @typedef {{ room: string, token: string, game?: Game }} Seat `game` is known once seated. */
/**
 * @typedef {object} Saved
 * @property {Partial<import("./app.js").Preferences>} preferences
 * @property {Seat[]} seats
 * @property {Record<string, string>} quickTokens
 */

const MAX_SEATS = 20;

/**
 * Stands in where storage is blocked or full, so that a game still lasts as long as its page.
 * @type {Partial<Saved>}
 */
const unsaved = {};

/**
 * @template {keyof Saved} K
 * @param {K} key
 * @returns {Saved[K] | undefined}
 */
export function load(key) {
  try {
    return unsaved[key] ?? JSON.parse(localStorage.getItem(`adivina.${key}`) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * @template {keyof Saved} K
 * @param {K} key
 * @param {Saved[K]} value
 */
export function save(key, value) {
  try {
    localStorage.setItem(`adivina.${key}`, JSON.stringify(value));
    delete unsaved[key];
  } catch {
    unsaved[key] = value;
  }
}

/** The seats that this browser holds, newest first. */
export function seats() {
  return load("seats") ?? [];
}

/** @param {string} room */
export function seatIn(room) {
  return seats().find((seat) => seat.room === room);
}

/** @param {Seat} seat */
export function keepSeat(seat) {
  save("seats", [seat, ...seats().filter(({ room }) => room !== seat.room)].slice(0, MAX_SEATS));
}

/** @param {string} room */
export function forgetSeat(room) {
  retireQuickToken(room);
  save(
    "seats",
    seats().filter((seat) => seat.room !== room),
  );
}

/** `crypto.randomUUID` is missing on a plain-HTTP origin, and this is not. */
export function newToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * The token that all tabs wait with in one queue, so that they are not matched with each other.
 * @param {string} queue
 */
export function quickToken(queue) {
  const tokens = load("quickTokens");
  const token = tokens?.[queue] ?? newToken();
  save("quickTokens", { ...tokens, [queue]: token });
  return token;
}

/**
 * Ends the wait that led to a room, so that the next quick match is a new one.
 * @param {string} room
 */
export function retireQuickToken(room) {
  const spent = seatIn(room)?.token;
  const tokens = Object.entries(load("quickTokens") ?? {});
  save("quickTokens", Object.fromEntries(tokens.filter(([, token]) => token !== spent)));
}
