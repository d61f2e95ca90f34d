// The page's address, which names its room. Every URL keeps the path that the page is served under.

/** @import { Route } from "../app.js" */

/**
 * A room's code as the server writes it.
 * @param {string} typed A code, or a whole invite link.
 */
export function roomCode(typed) {
  const code = /[?&]room=([^&#]*)/.exec(typed)?.[1] ?? typed;
  return code.replace(/[\s-]/g, "").toUpperCase();
}

/** @returns {Route | null} */
export function currentRoute() {
  const query = new URLSearchParams(location.search);
  const room = roomCode(query.get("room") ?? "");
  const mode = query.has("projector") ? "projector" : query.has("watch") ? "watch" : "play";
  return room ? { room, mode } : null;
}

/** @param {Route | null} route */
export function linkTo(route) {
  const page = location.origin + location.pathname;
  if (!route) return page;
  return `${page}?room=${encodeURIComponent(route.room)}${route.mode === "play" ? "" : `&${route.mode}`}`;
}

/**
 * Puts a route in the address bar. Back then leads out of a room, and never to its door.
 * @param {Route | null} route
 */
export function showRoute(route) {
  if (currentRoute()) history.replaceState(null, "", linkTo(route));
  else if (route) history.pushState(null, "", linkTo(route));
}

export function socketUrl() {
  return new URL("ws", location.href).href.replace(/^http/, "ws");
}
