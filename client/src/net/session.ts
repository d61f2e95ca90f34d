// Gets the page into a room, and keeps it there across refreshes and lost connections.

import type { CreateRequest, Joined, MessageFrame, QuickMatchRequest, RequestFrame, State } from "../protocol";
import { discardedSecret, hasNewcomer, resultToKeep } from "../rules/changes";
import { isAmongStrangers, opponent, upcoming } from "../rules/state";
import * as saved from "../saved";
import { NO_ROOM, draftOf, notify, store, until, update } from "../store";
import { explain, t } from "../text";
import { ownName } from "../text/names";
import { isServerUp } from "./http";
import {
  type Mode,
  type RoomRoute,
  type Route,
  currentRoute,
  linkTo,
  privatePart,
  showRoute,
  socketUrl,
} from "./route";
import { type Failure, Socket } from "./socket";

/** The request that puts a connection in this page's room. Each new connection sends it. */
interface Entry {
  request: RequestFrame;
  mode: Mode;
  room?: string;
}

/** As far back as a state's `retracted` reaches. */
const MAX_CHAT_LINES = 30;

let entry: Entry | null = null;
/** Whether the server answered for a page after the last failed handshake. */
let wasUp = false;

export const socket = new Socket(() => socketUrl(entry?.room ?? store.route?.room), {
  open() {
    wasUp = false;
    // In a room, the page is offline until it has the present state.
    update({ connections: store.connections + 1, offline: store.offline && store.state !== null, blocked: false });
    sendEntry();
    askAbout();
  },
  lost(hadOpened, isSentBack) {
    // Someone who waits for a quick match is being moved to their opponent's room, which is no outage.
    if (isSentBack && store.current && store.state?.quick && store.state.phase === "waiting") {
      update({ current: false });
      return socket.connect();
    }
    update({ offline: true, current: false });
    if (!hadOpened) checkForBlock();
    // A room that opened by itself minutes after the tap would be a surprise.
    if (entry && !entry.room) giveUp({ type: "error", code: "offline" });
  },
  message: receive,
});

export function start() {
  addEventListener("popstate", followAddress);
  addEventListener("online", () => socket.wake());
  addEventListener("offline", () => socket.wake());
  document.addEventListener("visibilitychange", () => document.hidden || socket.wake());
  followAddress();
}

function followAddress() {
  const { seat, pass } = privatePart();
  if (seat) return offerSeat(seat);
  const route = currentRoute();
  if (pass && route?.room) saved.keepPass(route, pass);
  visit(route);
}

/** Goes to a screen or a room. It takes no new seat, and gives none up. */
export function visit(route: Route | null) {
  showRoute(route);
  update({ ...NO_ROOM, route });
  setEntry(route?.room ? wayBackTo(route) : null);
}

/** Goes to the screen that asks before it takes a seat that came in a private link. */
export function offerSeat(seat: saved.Seat) {
  const route: Route = { room: seat.room, mode: "play" };
  if (saved.seatIn(seat.room)?.token === seat.token) return visit(route);
  showRoute(route, seat);
  update({ ...NO_ROOM, route, offered: seat.token });
  setEntry(null);
}

/** Resolves to whether the room opened. */
export async function create(room: Omit<CreateRequest, "type">) {
  if (!mayEnter()) return false;
  enter({ type: "create", ...room, name: room.name ?? ownName() });
  await until(() => !store.entering);
  return store.state !== null;
}

export function join(room: string) {
  const held = saved.seatIn(room);
  if (held?.game) return visit({ room, mode: "play" });
  if (!mayEnter()) return;
  // Saved first, so that a refresh before the reply still finds the seat.
  const seat = held ?? { room, token: saved.newToken() };
  saved.keepSeat(seat);
  enter({ type: "join", room, name: ownName(), token: seat.token }, room);
}

export function quickMatch(wish: Omit<QuickMatchRequest, "type">) {
  const token = saved.quickToken([wish.game, wish.language, wish.format].join("/"));
  if (mayEnter()) enter({ type: "quick_match", ...wish, name: ownName(), token });
}

/** Gives up the seat, or stops watching. */
export async function leave() {
  const reply = await socket.request({ type: "leave" });
  if (reply.type === "error") notify(explain(reply));
  else goHome({ unseated: true });
}

/** A double tap opens one room, not two. */
function mayEnter() {
  if (!store.offline) return !store.entering;
  notify(explain({ code: "offline" }));
  socket.wake();
  return false;
}

function enter(request: RequestFrame, room?: string) {
  update(NO_ROOM);
  setEntry({ request, room, mode: "play" });
}

function wayBackTo({ room, mode }: RoomRoute): Entry | null {
  const token = saved.seatIn(room)?.token;
  if (mode === "play") return token ? { room, mode, request: { type: "resume", room, token } } : null;
  const name = mode === "projector" ? t.projector : ownName();
  return { room, mode, request: { type: "watch", room, name, token, pass: saved.passFor({ room, mode }) } };
}

function setEntry(next: Entry | null) {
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

/** A server that has just started is no block, so it must have been up both before and after a failed handshake. */
async function checkForBlock() {
  const { connections } = store;
  const isUp = await isServerUp();
  if (store.connections !== connections) return;
  update({ blocked: wasUp && isUp });
  wasUp = isUp;
}

function entered({ room, token, pass, invite }: Joined, { mode, room: asked }: Entry) {
  const route = { room, mode };
  // Someone who comes back to a quick match may be paired in another room. The old one shows until its state is here.
  if (asked && asked !== room) {
    saved.dropSeat(asked);
    update({ ...NO_ROOM, state: store.state, entering: true });
  }
  if (token) saved.keepSeat({ ...saved.seatIn(room), room, token });
  else if (pass) saved.keepPass(route, pass);
  entry = wayBackTo(route);
  showRoute(route);
  update({ route, pass: pass ?? "", invite: invite ?? linkTo({ room, mode: "play" }) });
}

function refused(failure: Failure, { request, room, mode }: Entry) {
  const { code, retry_in_ms } = failure;
  const isComingBack = request.type === "resume" || request.type === "watch";
  if (isComingBack && (code === "unavailable" || code === "rate_limited")) return socket.retry(retry_in_ms ?? 0);
  const isShutOut = ["bad_token", "room_not_found", "room_full", "room_locked"].includes(code);
  if (!room || !isShutOut) return giveUp(failure);
  // A token that was saved for a join that never happened is no seat lost.
  const refusal = code === "bad_token" && !saved.seatIn(room)?.game ? null : code;
  const lostToken = refusal === "bad_token" ? saved.seatIn(room)?.token : null;
  // Only a seat that is certainly gone is forgotten.
  if (mode === "play") saved.forgetSeat(room);
  entry = null;
  showRoute({ room, mode });
  update({ ...NO_ROOM, route: { room, mode }, offline: false, refusal, lostToken });
}

/** Stays on the screen that asked, which keeps what was typed there. */
function giveUp(failure: Failure) {
  entry = null;
  update({ ...NO_ROOM, offline: !socket.isOpen });
  notify(explain(failure));
}

function receive(message: MessageFrame) {
  if (message.type === "state") {
    show(message);
  } else if (message.type === "chat") {
    // A line comes again on each new connection, under its speaker's present name.
    const others = store.chat.filter(({ seq }) => seq !== message.seq);
    update({ chat: [...others, message].sort((a, b) => a.seq - b.seq).slice(-MAX_CHAT_LINES) });
  } else if (message.type === "removed") {
    goHome({ unseated: message.reason !== "replaced" });
    notify(t.removed[message.reason] ?? t.removed.unseated);
  }
}

function show(state: State) {
  const { room, round, phase, commitment, retracted } = state;
  if (store.route?.mode === "play") noteInSeat(state);
  if (state.quick && phase !== "waiting") saved.retireQuickToken(room);
  const seals = commitment && phase === "guessing" && store.sealed?.round !== round;
  const sealed = seals ? { round, commitment } : store.sealed;
  const chat = retracted ? store.chat.filter(({ player }) => !retracted.includes(player)) : store.chat;
  const kept = store.state && keptFrom(store.state, state);
  update({ ...kept, state, sealed, chat, stateAt: performance.now(), current: true, entering: false, offline: false });
}

function noteInSeat(state: State) {
  const { room, seq } = state;
  const stranger = isAmongStrangers(state) && opponent(state);
  saved.noteSeat(state);
  if (state.phase !== "guessing") saved.dropNotes(room);
  if (stranger) saved.noteStranger(room, { player: stranger.player, seq });
}

function keptFrom(before: State, state: State) {
  const discarded = discardedSecret(before, state);
  return {
    draft: discarded ? draftOf(upcoming(before).game, discarded) : store.draft,
    keptResult: store.keptResult && hasNewcomer(state) ? store.keptResult : resultToKeep(before, state),
  };
}

/** For when the server has taken this connection out of its room. */
function goHome({ unseated }: { unseated: boolean }) {
  // A projector's tab shares its storage with the setter's, whose seat is not its to forget.
  if (unseated && store.route?.mode === "play") saved.forgetSeat(store.route.room);
  entry = null;
  visit(null);
}
