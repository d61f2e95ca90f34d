// Gets the page into a room, and keeps it there across refreshes and lost connections.

import { NO_ROOM, app, notify, ownName, until, update } from "../app.js";
import { stageOf } from "../home/stage.js";
import * as saved from "../saved.js";
import { explain, t } from "../text/language.js";
import { currentRoute, linkTo, showRoute, socketUrl, takePrivatePart } from "./route.js";
import { Socket } from "./socket.js";

/** @import { Mode, Route } from "../app.js" */
/** @import { Joined, MessageFrame, Refusal, RequestFrame, State } from "../protocol.js" */
/** @typedef {{ request: RequestFrame, mode: Mode, room?: string }} Entry */
/**
 * @template {RequestFrame["type"]} T
 * @typedef {Omit<Extract<RequestFrame, { type: T }>, "type">} Fields
 */

/** As far back as a state's `retracted` reaches. */
const MAX_CHAT_LINES = 30;

/**
 * The request that puts a connection in this page's room. Each new connection sends it.
 * @type {Entry | null}
 */
let entry = null;

export const socket = new Socket(() => socketUrl(entry?.room ?? app.route?.room), {
  open() {
    // In a room, the page is offline until it has the present state.
    update({ connections: app.connections + 1, offline: app.offline && app.state !== null });
    sendEntry();
    askAbout();
  },
  lost() {
    update({ offline: true, current: false });
    // A room that opened by itself minutes after the tap would be a surprise.
    if (entry && !entry.room) giveUp(explain("offline"));
  },
  message: receive,
});

/** @param {ReturnType<typeof takePrivatePart>} privatePart Of the address that the page was opened at. */
export function start(privatePart) {
  addEventListener("popstate", () => follow(takePrivatePart()));
  addEventListener("online", () => socket.wake());
  addEventListener("offline", () => socket.wake());
  document.addEventListener("visibilitychange", () => document.hidden || socket.wake());
  follow(privatePart);
}

/** @param {ReturnType<typeof takePrivatePart>} privatePart */
function follow({ seat, pass }) {
  if (seat) return offerSeat(seat);
  const route = currentRoute();
  if (pass && route?.room) saved.keepPass(route, pass);
  visit(route);
}

/**
 * Goes to a screen or a room. It takes no new seat, and gives none up.
 * @param {Route | null} route
 */
export function visit(route) {
  showRoute(route);
  update({ ...NO_ROOM, route });
  setEntry(route?.room ? wayBackTo(route.room, route.mode) : null);
}

/**
 * Goes to the door of a seat that came in a private link, which asks before taking it.
 * @param {saved.Seat} seat
 */
export function offerSeat({ room, token }) {
  if (saved.seatIn(room)?.token === token) return visit({ room, mode: "play" });
  showRoute({ room, mode: "play" });
  update({ ...NO_ROOM, route: { room, mode: "play" }, offered: token });
  setEntry(null);
}

/**
 * Resolves to whether the room opened.
 * @param {Fields<"create">} room
 */
export async function create(room) {
  if (!mayEnter()) return false;
  enter({ type: "create", name: ownName(), ...room });
  await until(() => !app.entering);
  return app.state !== null;
}

/** @param {string} room */
export function join(room) {
  const held = saved.seatIn(room);
  if (held?.game) return visit({ room, mode: "play" });
  if (!mayEnter()) return;
  // Saved first, so that a refresh before the reply still finds the seat.
  const seat = held ?? { room, token: saved.newToken() };
  saved.keepSeat(seat);
  enter({ type: "join", room, name: ownName(), token: seat.token }, room);
}

/** @param {Fields<"quick_match">} wish */
export function quickMatch(wish) {
  const token = saved.quickToken([wish.game, wish.language, wish.format].join("/"));
  if (mayEnter()) enter({ type: "quick_match", ...wish, name: ownName(), token });
}

/** Gives up the seat, or stops watching. */
export async function leave() {
  const reply = await socket.request({ type: "leave" });
  if (reply.type === "error") notify(explain(reply.code));
  else goHome({ unseated: true });
}

/** A double tap opens one room, not two. */
function mayEnter() {
  if (!app.offline) return !app.entering;
  notify(explain("offline"));
  socket.wake();
  return false;
}

/**
 * @param {RequestFrame} request
 * @param {string} [room]
 */
function enter(request, room) {
  update(NO_ROOM);
  setEntry({ request, room, mode: "play" });
}

/**
 * @param {string} room
 * @param {Mode} mode
 * @returns {Entry | null}
 */
function wayBackTo(room, mode) {
  const token = saved.seatIn(room)?.token;
  if (mode === "play") return token ? { room, mode, request: { type: "resume", room, token } } : null;
  const name = mode === "projector" ? t.projector : ownName();
  return { room, mode, request: { type: "watch", room, name, token, pass: saved.passFor({ room, mode }) } };
}

/** @param {Entry | null} next */
function setEntry(next) {
  const wasIn = entry !== null;
  entry = next;
  update({ entering: next !== null });
  // Only a new connection gets out of a room without giving up the seat.
  if (wasIn || !socket.isUpToDate) socket.connect();
  else sendEntry();
}

async function sendEntry() {
  const sent = entry;
  if (!sent) return;
  const reply = await socket.insist(sent.request);
  if (entry !== sent) return;
  if (reply.type === "joined") entered(reply, sent);
  else if (reply.type === "error" && reply.code !== "offline") refused(reply, sent);
}

async function askAbout() {
  const about = await socket.request({ type: "about" });
  if (about.type !== "about") return;
  saved.save("about", about);
  update({ about });
}

/**
 * @param {Joined} joined
 * @param {Entry} sent
 */
function entered({ room, token, pass, invite }, { mode, room: asked }) {
  // Someone who comes back to a quick match may be paired in another room.
  if (asked && asked !== room) {
    saved.dropSeat(asked);
    update({ ...NO_ROOM, entering: true });
  }
  if (token) saved.keepSeat({ ...saved.seatIn(room), room, token });
  else if (pass) saved.keepPass({ room, mode }, pass);
  entry = wayBackTo(room, mode);
  showRoute({ room, mode });
  update({ route: { room, mode }, pass: pass ?? "", invite: invite ?? linkTo({ room, mode: "play" }) });
}

/**
 * @param {Refusal} refusal
 * @param {Entry} sent
 */
function refused({ code, retry_in_ms }, { request, room, mode }) {
  const isComingBack = request.type === "resume" || request.type === "watch";
  if (isComingBack && (code === "unavailable" || code === "rate_limited")) return socket.retry(retry_in_ms ?? 0);
  // A token that was saved for a join that never happened is no seat lost.
  const refusal = code === "bad_token" && room && !saved.seatIn(room)?.game ? null : code;
  // Only a seat that is certainly gone is forgotten.
  const gone = ["bad_token", "room_not_found", "room_full", "room_locked"].includes(code);
  if (room && gone && mode === "play") saved.forgetSeat(room);
  const atDoor = room && gone && (app.route || code !== "room_not_found");
  if (!atDoor) return giveUp(explain(code, retry_in_ms));
  entry = null;
  showRoute({ room, mode });
  update({ ...NO_ROOM, route: { room, mode }, offline: false, refusal });
}

/**
 * Stays on the screen that asked, which keeps what was typed there.
 * @param {string} why
 */
function giveUp(why) {
  entry = null;
  update({ ...NO_ROOM, offline: !socket.isOpen });
  notify(why);
}

/** @param {MessageFrame} message */
function receive(message) {
  if (message.type === "state") {
    show(message);
  } else if (message.type === "chat") {
    // A line comes again on each new connection, under its speaker's present name.
    const others = app.chat.filter(({ seq }) => seq !== message.seq);
    update({ chat: [...others, message].sort((a, b) => a.seq - b.seq).slice(-MAX_CHAT_LINES) });
  } else if (message.type === "removed") {
    goHome({ unseated: message.reason !== "replaced" });
    notify(t.removed[message.reason] ?? t.removed.unseated);
  }
}

/** @param {State} state */
function show(state) {
  const { room, game, round, phase, commitment, retracted } = state;
  if (app.route?.mode === "play") saved.noteSeat(room, { game, stage: stageOf(state) });
  if (state.quick && phase !== "waiting") saved.retireQuickToken(room);
  const seals = commitment && phase === "guessing" && app.sealed?.round !== round;
  const sealed = seals ? { round, commitment } : app.sealed;
  const chat = retracted ? app.chat.filter(({ player }) => !retracted.includes(player)) : app.chat;
  update({ state, sealed, chat, stateAt: performance.now(), current: true, entering: false, offline: false });
}

/**
 * For when the server has taken this connection out of its room.
 * @param {{ unseated: boolean }} how
 */
function goHome({ unseated }) {
  // A projector's tab shares its storage with the setter's, whose seat is not its to forget.
  if (unseated && app.route?.mode === "play") saved.forgetSeat(app.route.room);
  entry = null;
  visit(null);
}
