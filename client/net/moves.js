// What a player does in a room, sent so that nothing takes effect twice and nothing is lost in silence.

import { app, notify, until, update } from "../app.js";
import { lettersIn } from "../rules/letters.js";
import { can, triedOn } from "../rules/round.js";
import { load, save } from "../saved.js";
import { explain, t } from "../text/language.js";
import { socket } from "./session.js";

/** @import { MessageFrame, RequestFrame, State } from "../protocol.js" */
/** @import { Reply } from "./socket.js" */

/** More than anyone types ahead of the server's answers. */
const MAX_PENDING = 12;

/**
 * The requests that await a reply, by their text.
 * @type {Map<string, Promise<Reply>>}
 */
const underWay = new Map();

/**
 * Sends a request, unless the same one is under way: on a slow network, people tap again.
 * @param {RequestFrame} request
 */
export function send(request) {
  const key = JSON.stringify(request);
  const reply = underWay.get(key) ?? socket.request(request).finally(() => underWay.delete(key));
  underWay.set(key, reply);
  return reply;
}

/**
 * A refusal in the player's language.
 * @param {Extract<Reply, { type: "error" }>} error
 */
export function inWords(error) {
  const cause = "cause" in error && error.cause;
  return (
    /** @type {Record<string, string>} */ (t.causes)[cause || ""] ??
    explain(error.code, "retry_in_ms" in error ? error.retry_in_ms : null)
  );
}

/**
 * Resolves to the answer, or tells the player why there is none.
 * @template {MessageFrame["type"]} T
 * @param {RequestFrame} request
 * @param {T} answer The type of the reply that is not a refusal.
 */
export async function ask(request, answer) {
  const reply = await send(request);
  if (reply.type === answer) return /** @type {Extract<MessageFrame, { type: T }>} */ (reply);
  if (reply.type === "error") notify(inWords(reply));
  return null;
}

/** @param {RequestFrame} request */
export function act(request) {
  return ask(request, "ok");
}

/** Each guess waits for the one before, because it must carry the turn that follows. */
let queue = Promise.resolve(true);

/**
 * Plays a guess on the board of a state, and resolves to whether it counted.
 * @param {string} text
 * @param {State} state
 */
export async function guess(text, state) {
  if (app.pending.includes(text) || app.pending.length >= MAX_PENDING) return false;
  update({ notice: null });
  if (!isOnBoard(text, state)) return enqueue(text, state, false);
  notify(t.repeated(text.toUpperCase()));
  return false;
}

/**
 * Takes up the guesses that were unanswered when the last page left this room.
 * @param {string} room
 */
export function resumeGuesses(room) {
  const kept = load("pending");
  if (kept?.room === room && app.pending.length === 0) for (const text of kept.guesses) enqueue(text, kept, true);
}

/**
 * @param {string} text
 * @param {{ room: string, round: number }} where
 * @param {boolean} delayed
 */
function enqueue(text, { room, round }, delayed) {
  /** @param {string[]} guesses */
  const keep = (guesses) => {
    save("pending", guesses.length > 0 ? { room, round, guesses } : null);
    update({ pending: guesses });
  };
  keep([...app.pending, text]);
  queue = queue.then(async () => {
    const counted = await deliver(text, { room, round }, delayed);
    if (app.state?.room === room) keep(app.pending.filter((other) => other !== text));
    return counted;
  });
  return queue;
}

/**
 * Sends a guess until it is answered. A board takes each guess once, so only one copy can count.
 * @param {string} text
 * @param {{ room: string, round: number }} where
 * @param {boolean} delayed Whether it waited for a connection, so that the player may think it played.
 */
async function deliver(text, { room, round }, delayed) {
  const gone = () => app.state?.room !== room;
  const online = () => app.current && socket.isOpen;
  for (delayed ||= !online(); ; delayed = true) {
    await until(() => gone() || online());
    const { state } = app;
    if (!state || gone()) return false;
    if (state.round === round && isOnBoard(text, state)) return true;
    if (state.round !== round || !can(state, "guess")) {
      if (delayed) notify(t.tooLate(text.toUpperCase()));
      return false;
    }
    const reply = await socket.request({ type: "guess", guess: text, turn: state.turn });
    if (reply.type === "ok") return until(() => gone() || (app.state?.seq ?? 0) >= reply.seq).then(() => true);
    if (reply.type === "error" && reply.code === "offline") continue;
    if (reply.type === "error") notify(inWords(reply));
    return false;
  }
}

/**
 * @param {string} text
 * @param {State} state
 */
function isOnBoard(text, { board, rules }) {
  return triedOn(board).includes(rules.language ? lettersIn(text, rules.language) : text);
}
