// Gets the page into a room, and keeps it there across refreshes and lost connections.

import { NO_ROOM, app, notify, update } from "../app.js";
import { forgetSeat, keepSeat, newToken, quickToken, retireQuickToken, seatIn } from "../saved.js";
import { explain, t } from "../text/language.js";
import { currentRoute, linkTo, showRoute, socketUrl } from "./route.js";
import { Socket } from "./socket.js";

/** @import { Route } from "../app.js" */
/** @import { Game, Joined, Language, MessageFrame, RequestFrame, State } from "../protocol.js" */
/** @import { Failure } from "./socket.js" */

const MAX_CHAT_LINES = 100;

/**
 * The request that puts a connection in this page's room. Each new connection sends it.
 * @type {{ request: RequestFrame, mode: Route["mode"] } | null}
 */
let entry = null;

export const socket = new Socket(socketUrl(), {
  open() {
    if (!app.state) update({ offline: false });
    sendEntry();
  },
  lost: () => update({ offline: true, current: false }),
  message: receive,
});

export function start() {
  addEventListener("popstate", () => visit(currentRoute()));
  addEventListener("online", () => socket.wake());
  addEventListener("offline", () => socket.wake());
  document.addEventListener("visibilitychange", () => document.hidden || socket.wake());
  socket.connect();
  visit(currentRoute());
}

/**
 * Goes home or to a room. It takes no new seat, and gives none up.
 * @param {Route | null} route
 */
export function visit(route) {
  exit();
  showRoute(route);
  update({ ...NO_ROOM, route });
  if (!route) return;
  const { room, mode } = route;
  const token = seatIn(room)?.token;
  const name = mode === "projector" ? t.projector : ownName();
  if (mode !== "play") enter({ type: "watch", room, name, token }, mode);
  else if (token) enter({ type: "resume", room, token });
}

/** @param {Omit<Extract<RequestFrame, { type: "create" }>, "type">} room */
export function create(room) {
  enter({ type: "create", name: ownName(), ...room });
}

/** @param {string} room */
export function join(room) {
  if (seatIn(room)?.game) return visit({ room, mode: "play" });
  // Saved first, so that a refresh before the reply still finds the seat.
  const seat = seatIn(room) ?? { room, token: newToken() };
  keepSeat(seat);
  enter({ type: "join", room, name: ownName(), token: seat.token });
}

/**
 * @param {Game} game
 * @param {Language} [language]
 */
export function quickMatch(game, language) {
  const token = quickToken(`${game}/${language ?? ""}`);
  enter({ type: "quick_match", game, language, name: ownName(), token });
}

/** Gives up the seat, or stops watching. */
export async function leave() {
  const reply = await socket.request({ type: "leave" });
  if (reply.type === "error") notify(explain(reply.code));
  else goHome({ unseated: true });
}

const NICKNAME = Math.floor(Math.random() * 900);

/** The name that the player typed, or else a made-up one. */
export function ownName() {
  const animal = t.animals[NICKNAME % t.animals.length];
  return app.preferences.name.trim() || `${animal} ${10 + Math.floor(NICKNAME / 10)}`;
}

/**
 * @param {RequestFrame} request
 * @param {Route["mode"]} mode
 */
function enter(request, mode = "play") {
  // A double click opens one room, not two.
  if (app.entering) return;
  exit();
  entry = { request, mode };
  update({ ...NO_ROOM, entering: true });
  sendEntry();
}

/** Only a new connection gets out of a room without giving up the seat. */
function exit() {
  if (entry) socket.connect();
  entry = null;
}

async function sendEntry() {
  const sent = entry;
  if (!sent) return;
  const reply = await socket.request(sent.request);
  if (entry !== sent) return;
  if (reply.type === "joined") entered(reply, sent.mode);
  else if (reply.type === "error" && reply.code !== "offline") refused(reply.code, sent.request);
}

/**
 * @param {Joined} joined
 * @param {Route["mode"]} mode
 */
function entered({ room, token, invite }, mode) {
  if (token) {
    keepSeat({ ...seatIn(room), room, token });
    entry = { request: { type: "resume", room, token }, mode };
  }
  showRoute({ room, mode });
  update({ route: { room, mode }, invite: invite ?? linkTo({ room, mode: "play" }) });
}

/**
 * @param {Failure} code
 * @param {RequestFrame} request
 */
function refused(code, request) {
  const passing = code === "unavailable" || code === "rate_limited";
  if (passing && (app.state || request.type === "resume")) return socket.retry();
  entry = null;
  const room = "room" in request ? request.room : null;
  // A token that was saved for a join that never happened is no seat lost.
  const refusal = code === "bad_token" && room && !seatIn(room)?.game ? null : code;
  // Only a seat that is certainly gone is forgotten.
  const gone = ["bad_token", "room_not_found", "room_full", "room_locked"].includes(code);
  if (room && gone && request.type !== "watch") forgetSeat(room);
  const route =
    room && (app.route || code === "room_full") ? { room, mode: /** @type {const} */ ("play") } : null;
  showRoute(route);
  update({ ...NO_ROOM, route, offline: false, refusal: route && refusal });
  if (!route) notify(explain(code));
}

/** @param {MessageFrame} message */
function receive(message) {
  if (message.type === "state") {
    show(message);
  } else if (message.type === "chat" && !app.chat.some(({ seq }) => seq === message.seq)) {
    update({ chat: [...app.chat, message].slice(-MAX_CHAT_LINES) });
  } else if (message.type === "removed") {
    goHome({ unseated: message.reason === "unseated" });
    notify(message.reason === "replaced" ? t.replaced : t.unseated);
  }
}

/** @param {State} state */
function show(state) {
  const { room, game, round, phase, commitment } = state;
  const seat = !app.state && seatIn(room);
  if (seat) keepSeat({ ...seat, game });
  if (state.quick && phase !== "waiting") retireQuickToken(room);
  const seals = commitment && phase === "guessing" && app.sealed?.round !== round;
  const sealed = seals ? { round, commitment } : app.sealed;
  update({ state, sealed, stateAt: performance.now(), current: true, entering: false, offline: false });
}

/**
 * For when the server has taken this connection out of its room.
 * @param {{ unseated: boolean }} how
 */
function goHome({ unseated }) {
  // A projector's tab shares its storage with the setter's, whose seat is not its to forget.
  if (unseated && app.route?.mode === "play") forgetSeat(app.route.room);
  entry = null;
  visit(null);
}
