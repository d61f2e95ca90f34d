// What the browser keeps between visits: preferences, and the tokens and passes of its rooms.

/** @import { Route } from "./app.js" */
/** @import { Stage } from "./home/stage.js" */
/** @import { Game } from "./protocol.js" */
/** @typedef {{ room: string, token: string, game?: Game, stage?: Stage }} Seat The last two as last seen, once seated. */
/**
 * @typedef {object} Saved
 * @property {Partial<import("./app.js").Preferences>} preferences
 * @property {{ chat_off?: boolean, public_rooms_off?: boolean }} about
 * @property {Seat[]} seats
 * @property {{ room: string, round: number, guesses: string[] } | null} pending
 * @property {import("./class/list/list.js").List[]} lists
 * @property {string} draft
 * @property {[place: string, pass: string][]} passes
 * @property {Record<string, string>} quickTokens
 */

/** Nobody watches more rooms at once. */
const MAX_PASSES = 20;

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
  save("seats", [seat, ...seats().filter(({ room }) => room !== seat.room)]);
}

/**
 * Notes how a seat's game stands, for the next time that it is listed.
 * @param {string} room
 * @param {{ game: Game, stage: Stage }} news
 */
export function noteSeat(room, news) {
  const seat = seatIn(room);
  if (!seat || (seat.game === news.game && seat.stage === news.stage)) return;
  save(
    "seats",
    seats().map((each) => (each.room === room ? { ...each, ...news } : each)),
  );
}

/**
 * Forgets a seat, but not the wait for a quick match that led to it.
 * @param {string} room
 */
export function dropSeat(room) {
  save(
    "seats",
    seats().filter((seat) => seat.room !== room),
  );
}

/** @param {string} room */
export function forgetSeat(room) {
  retireQuickToken(room);
  dropSeat(room);
}

/** @param {Route} route */
export function passFor({ room, mode }) {
  return new Map(load("passes")).get(`${mode}/${room}`);
}

/**
 * @param {Route} route
 * @param {string} pass
 */
export function keepPass({ room, mode }, pass) {
  save("passes", [...new Map(load("passes")).set(`${mode}/${room}`, pass)].slice(-MAX_PASSES));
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
