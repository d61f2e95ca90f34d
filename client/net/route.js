// The page's address, which names its room. Every URL keeps the path that the page is served under.
// What is private goes in the fragment, which a browser sends to no server.

/** @import { Route } from "../app.js" */

const CODE_LENGTH = 6;
/** A word of the letters and digits that codes are made of, whole or in two halves. */
const CODE_IN_TEXT = /\b[2-9ACDEFHJKMNPQRTUWXY]{3}-?[2-9ACDEFHJKMNPQRTUWXY]{3}\b/gi;

/**
 * A room's code as the server writes it, if there is one.
 * @param {string} typed A code, an invite link, or a message with either in it.
 */
export function roomCode(typed) {
  const bare = (/** @type {string} */ text) => text.replace(/[^\p{L}\d]/gu, "").toUpperCase();
  const linked = /[?&](?:room|tv)=([a-z\d-]+)/i.exec(typed)?.[1];
  const words = typed.match(CODE_IN_TEXT) ?? [];
  // "Cuenta" could be a code too, but is less likely to be one than a word with a digit or in capitals.
  const likely = words.find((word) => /\d/.test(word)) ?? words.find((word) => word === word.toUpperCase());
  const candidates = [linked, typed, likely, words.at(-1)].map((text) => bare(text ?? ""));
  return candidates.find(({ length }) => length === CODE_LENGTH) ?? null;
}

/** @returns {Route | null} */
export function currentRoute() {
  const query = new URLSearchParams(location.search);
  const typed = query.get("tv") ?? query.get("room");
  if (!typed) return query.has("class") ? { mode: "class" } : null;
  const mode = query.has("tv") || query.has("projector") ? "projector" : query.has("watch") ? "watch" : "play";
  return { room: roomCode(typed) ?? typed, mode };
}

/**
 * @param {Route | null} route
 * @param {string} base Any link to this page, such as an invite.
 */
export function linkTo(route, base = location.href) {
  const { origin, pathname } = new URL(base);
  if (!route) return origin + pathname;
  const room = encodeURIComponent(route.room ?? "");
  const queries = { class: "class", play: `room=${room}`, watch: `room=${room}&watch`, projector: `tv=${room}` };
  return `${origin}${pathname}?${queries[route.mode]}`;
}

/**
 * Opens a room's projector, even while the room is locked.
 * @param {string} room
 * @param {string} pass
 * @param {string} [base]
 */
export function projectorLink(room, pass, base) {
  return `${linkTo({ room, mode: "projector" }, base)}#${new URLSearchParams({ pass })}`;
}

/**
 * Opens a seat in another browser. It has no `?room=`, so it does not look like an invite.
 * @param {{ room: string, token: string }} seat
 * @param {string} base
 */
export function seatLink({ room, token }, base) {
  return `${linkTo(null, base)}#${new URLSearchParams({ private: room, seat: token })}`;
}

/**
 * What the fragment of a link carries.
 * @param {string} link
 */
export function privatePartOf(link) {
  const fields = new URLSearchParams(/#(\S*)/.exec(link)?.[1]);
  const [room, token] = [fields.get("private"), fields.get("seat")];
  return { seat: room && token ? { room, token } : null, pass: fields.get("pass") };
}

/** Reads the fragment of the address, and takes it out of the address bar. */
export function takePrivatePart() {
  const part = privatePartOf(location.hash);
  if (location.hash) history.replaceState(null, "", location.pathname + location.search);
  return part;
}

/**
 * Puts a route in the address bar. Back then leads out of a room, and never to its door.
 * @param {Route | null} route
 */
export function showRoute(route) {
  if (currentRoute()) history.replaceState(null, "", linkTo(route));
  else if (route) history.pushState(null, "", linkTo(route));
}

/** @param {string} [room] Lets a load balancer send a room's connections to one node. */
export function socketUrl(room) {
  return new URL(room ? `ws?${new URLSearchParams({ room })}` : "ws", location.href).href.replace(/^http/, "ws");
}
