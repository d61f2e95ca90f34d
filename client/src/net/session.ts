// Gets the page into a room, and keeps it there across refreshes and lost connections.

import type { CreateRequest, Joined, MessageFrame, QuickMatchRequest, RequestFrame, State } from "../protocol";
import { discardedSecret, hasNewcomer, resultToKeep } from "../rules/changes";
import { isAmongStrangers, opponent, partInClass, upcoming } from "../rules/state";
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
import { tokenBeforeReload } from "./tab-seat";

/** The request that puts a connection in this page's room. Each new connection sends it. */
interface Admission {
  request: RequestFrame;
  mode: Mode;
  room?: string;
}

/** As far back as a state's `retracted` reaches. */
const MAX_CHAT_LINES = 30;

let admission: Admission | null = null;
/** Whether this tab took the browser's one seat in the room, and has yet to see that the room is not a class's. */
let isSeatAssumed = false;
/** Whether the server answered for a page after the last failed handshake. */
let wasUp = false;

export const socket = new Socket(() => socketUrl(admission?.room ?? store.route?.room), {
  open() {
    wasUp = false;
    // In a room, the page is offline until it has the present state.
    update({ connections: store.connections + 1, offline: store.offline && store.state !== null, blocked: false });
    sendAdmission();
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
    if (admission && !admission.room) giveUp({ type: "error", code: "offline" });
  },
  message: receive,
});

export function start() {
  addEventListener("popstate", () => followAddress());
  // Back may bring the page out of the browser's memory, with its board on show.
  addEventListener("pageshow", ({ persisted }) => persisted && store.state && partInClass(store.state) && handOn());
  addEventListener("online", () => socket.wake());
  addEventListener("offline", () => socket.wake());
  document.addEventListener("visibilitychange", () => document.hidden || socket.wake());
  followAddress(tokenBeforeReload());
}

function followAddress(token?: string) {
  const { seat, pass } = privatePart();
  if (seat) return offerSeat(seat);
  const route = currentRoute();
  if (pass && route?.room) saved.keepPass(route, pass);
  visit(route, token);
}

/**
 * Goes to a screen or a room. It takes no new seat, and gives none up.
 * A device may be shared by a class, so a seat in a class's room opens only when its token is `chosen`.
 */
export function visit(route: Route | null, chosen?: string) {
  const held = route?.mode === "play" ? saved.seatsIn(route.room) : [];
  const own = held.find(({ token }) => token === chosen);
  const seat = own ?? (held.some(({ part }) => part) ? undefined : held[0]);
  isSeatAssumed = Boolean(seat && !own);
  showRoute(route);
  update({ ...NO_ROOM, route, token: seat?.token ?? null });
  setAdmission(route?.room ? wayBackTo(route) : null);
}

/** Keeps the seat, and asks who is playing. */
export function handOn() {
  visit(store.route);
}

/** Goes to the screen that asks before it takes a seat that came in a private link. */
export function offerSeat(seat: saved.Seat) {
  const route: Route = { room: seat.room, mode: "play" };
  if (saved.seatAt(seat)) return visit(route, seat.token);
  showRoute(route, seat);
  update({ ...NO_ROOM, route, offered: seat.token });
  setAdmission(null);
}

/** Resolves to whether the room opened. */
export async function create(room: Omit<CreateRequest, "type">) {
  if (!mayEnter()) return false;
  enter({ type: "create", ...room, name: room.name ?? ownName() });
  await until(() => !store.entering);
  return store.state !== null;
}

export function join(room: string, name = ownName()) {
  const held = saved.seatsIn(room).find(({ part }) => !part);
  if (held?.game) return visit({ room, mode: "play" }, held.token);
  if (!mayEnter()) return;
  // Saved first, so that a refresh before the reply still finds the seat. Another name may be another person.
  const token = held?.name === name ? held.token : saved.newToken();
  saved.keepSeat({ room, token, name });
  enter({ type: "join", room, name, token }, room, token);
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

function enter(request: RequestFrame, room?: string, token: string | null = null) {
  isSeatAssumed = false;
  update({ ...NO_ROOM, token });
  setAdmission({ request, room, mode: "play" });
}

function wayBackTo({ room, mode }: RoomRoute): Admission | null {
  const token = mode === "play" ? store.token : saved.seatIn(room)?.token;
  if (mode === "play") return token ? { room, mode, request: { type: "resume", room, token } } : null;
  const name = mode === "projector" ? t.projector : ownName();
  return { room, mode, request: { type: "watch", room, name, token, pass: saved.passFor({ room, mode }) } };
}

function setAdmission(next: Admission | null) {
  const wasIn = admission !== null;
  admission = next;
  update({ entering: next !== null });
  // Only a new connection gets out of a room without giving up the seat.
  if (wasIn || !socket.isUpToDate) socket.connect();
  else sendAdmission();
}

async function sendAdmission() {
  const sent = admission;
  if (!sent) return;
  const reply = await socket.insist(sent.request);
  if (admission !== sent) return;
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

function entered({ room, token, pass, invite }: Joined, { request, mode, room: asked }: Admission) {
  const route = { room, mode };
  // Someone who comes back to a quick match may be paired in another room. The old one shows until its state is here.
  if (asked && asked !== room) {
    saved.dropSeat({ room: asked, token: store.token ?? "" });
    update({ ...NO_ROOM, state: store.state, entering: true });
  }
  if (request.type === "join") saved.dropPasses(room);
  if (token) saved.keepSeat({ room, token });
  else if (pass) saved.keepPass(route, pass);
  update({ token: token ?? null });
  admission = wayBackTo(route);
  showRoute(route);
  update({ route, pass: pass ?? "", invite: invite ?? linkTo({ room, mode: "play" }) });
}

function refused(failure: Failure, { request, room, mode }: Admission) {
  const { code, retry_in_ms } = failure;
  const isComingBack = request.type === "resume" || request.type === "watch";
  if (isComingBack && (code === "unavailable" || code === "rate_limited")) return socket.retry(retry_in_ms ?? 0);
  const isShutOut = ["bad_token", "room_not_found", "room_full", "room_locked"].includes(code);
  if (!room || !isShutOut) return giveUp(failure);
  // A token that was saved for a join that never happened is no seat lost.
  const refusal = code === "bad_token" && !seatInUse()?.game ? null : code;
  const lostToken = refusal === "bad_token" ? store.token : null;
  // Only a seat that is certainly gone is forgotten.
  forgetSeatInUse();
  admission = null;
  showRoute({ room, mode });
  update({ ...NO_ROOM, route: { room, mode }, offline: false, refusal, lostToken });
}

/** Stays on the screen that asked, which keeps what was typed there. */
function giveUp(failure: Failure) {
  admission = null;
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
  if (store.token) noteInSeat(store.token, state);
  // An earlier release saved the seat, and not that it is a class's.
  if (isSeatAssumed && partInClass(state)) return handOn();
  isSeatAssumed = false;
  if (state.quick && phase !== "waiting") saved.retireQuickToken(room);
  const seals = commitment && phase === "guessing" && store.sealed?.round !== round;
  const sealed = seals ? { round, commitment } : store.sealed;
  const chat = retracted ? store.chat.filter(({ player }) => !retracted.includes(player)) : store.chat;
  const kept = store.state && keptFrom(store.state, state);
  update({ ...kept, state, sealed, chat, stateAt: performance.now(), current: true, entering: false, offline: false });
}

function noteInSeat(token: string, state: State) {
  const { room, seq, you } = state;
  const stranger = isAmongStrangers(state) && opponent(state);
  saved.noteSeat(token, state);
  if (state.phase !== "guessing") saved.dropNotes({ room, player: you.player });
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
  if (unseated) forgetSeatInUse();
  admission = null;
  visit(null);
}

/** A spectator's tab plays none, whatever its browser holds. */
export function seatInUse() {
  const room = admission?.room;
  return room && store.token ? saved.seatAt({ room, token: store.token }) : undefined;
}

function forgetSeatInUse() {
  const seat = seatInUse();
  if (!seat) return;
  saved.forgetSeat(seat);
  if (seat.game) saved.dropPasses(seat.room);
}
