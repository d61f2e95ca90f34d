// The page's address, which names its room. Every URL keeps the path that the page is served under.
// What is private goes in the fragment, which a browser sends to no server.

import { type Puzzle, puzzleNamed } from "../rules/daily";
import type { Seat } from "../saved";

export type Mode = "play" | "watch" | "projector";
export type RoomRoute = { room: string; mode: Mode };
export type Route =
  RoomRoute | { room?: undefined; mode: "class" } | { room?: undefined; mode: "daily"; puzzle: Puzzle };

/** What the fragment of a link carries. */
interface PrivatePart {
  seat: Seat | null;
  pass: string | null;
}

const CODE_LENGTH = 6;
/** A word of the letters and digits that codes are made of, whole or in two halves. */
const CODE_IN_TEXT = /\b[2-9ACDEFHJKMNPQRTUWXY]{3}-?[2-9ACDEFHJKMNPQRTUWXY]{3}\b/gi;

/** A room's code as the server writes it, from a code, an invite link, or a message with either in it. */
export function roomCode(typed: string) {
  const bare = (text = "") => text.replace(/[^\p{L}\d]/gu, "").toUpperCase();
  const linked = /[?&](?:room|tv)=([a-z\d-]+)/i.exec(typed)?.[1];
  const words: string[] = typed.match(CODE_IN_TEXT) ?? [];
  // "Cuenta" could be a code too, but is less likely to be one than a word with a digit or in capitals.
  const likely = words.find((word) => /\d/.test(word)) ?? words.find((word) => word === word.toUpperCase());
  return [linked, typed, likely, words.at(-1)].map(bare).find(({ length }) => length === CODE_LENGTH) ?? null;
}

export function currentRoute(): Route | null {
  const query = new URLSearchParams(location.search);
  const typed = query.get("tv") ?? query.get("room");
  const puzzle = puzzleNamed(query.get("daily"));
  if (!typed && puzzle) return { mode: "daily", puzzle };
  if (!typed) return query.has("class") ? { mode: "class" } : null;
  const mode = query.has("tv") || query.has("projector") ? "projector" : query.has("watch") ? "watch" : "play";
  return { room: roomCode(typed) ?? typed, mode };
}

/** `base` is any link to this page, such as an invite. */
export function linkTo(route: Route | null, base = location.href) {
  const { origin, pathname } = new URL(base);
  if (!route) return origin + pathname;
  if (route.mode === "daily") return `${origin}${pathname}?daily=${route.puzzle}`;
  const room = encodeURIComponent(route.room ?? "");
  const queries = { class: "class", play: `room=${room}`, watch: `room=${room}&watch`, projector: `tv=${room}` };
  return `${origin}${pathname}?${queries[route.mode]}`;
}

/** Opens a room's projector, even while the room is locked. */
export function projectorLink(room: string, pass: string, base?: string) {
  return `${linkTo({ room, mode: "projector" }, base)}#${new URLSearchParams({ pass })}`;
}

/** Opens a seat in another browser. It has no `?room=`, so it does not look like an invite. */
export function seatLink({ room, token }: Seat, base: string) {
  return `${linkTo(null, base)}#${new URLSearchParams({ private: room, seat: token })}`;
}

/** The server's address, for someone who has to type it. Given a bare address, a browser tries plain HTTP too. */
export function shortAddress(invite: string) {
  return invite.replace(/^https?:\/\/|\/?\?.*$/g, "");
}

export function privatePartOf(link: string): PrivatePart {
  const fields = new URLSearchParams(/#(\S*)/.exec(link)?.[1]);
  const [room, token] = [fields.get("private"), fields.get("seat")];
  return { seat: room && token ? { room, token } : null, pass: fields.get("pass") };
}

/** What is private in the present address, or was before a reload. */
export function privatePart(): PrivatePart {
  const { seat, pass } = privatePartOf(location.hash);
  return { seat: seat ?? history.state?.offered ?? null, pass };
}

/**
 * Puts a route in the address bar, in place of any fragment. Back then leads out of a room, and never to its invite.
 * A seat that is on offer stays with the tab's history, where a reload finds it and nobody sees it.
 */
export function showRoute(route: Route | null, offered?: Seat) {
  if (currentRoute() || location.hash) history.replaceState({ offered }, "", linkTo(route));
  else if (route) history.pushState({ offered }, "", linkTo(route));
}

/** Naming the room lets a load balancer send its connections to one node. */
export function socketUrl(room?: string) {
  return new URL(room ? `ws?${new URLSearchParams({ room })}` : "ws", location.href).href.replace(/^http/, "ws");
}
