// What a player does in a room, sent so that nothing takes effect twice.

import { app, notify, until, update } from "../app.js";
import { canGuess } from "../rules/round.js";
import { explain } from "../text/language.js";
import { socket } from "./session.js";

/** @import { MessageFrame, RequestFrame, State } from "../protocol.js" */

/** More than anyone types ahead of the server's answers. */
const MAX_PENDING = 12;

/**
 * Resolves to the answer, or tells the player why there is none.
 * @template {MessageFrame["type"]} T
 * @param {RequestFrame} request
 * @param {T} answer The type of the reply that is not a refusal.
 */
export async function ask(request, answer) {
  const reply = await socket.request(request);
  if (reply.type === answer) return /** @type {Extract<MessageFrame, { type: T }>} */ (reply);
  if (reply.type === "error") notify(explain(reply.code));
  return null;
}

/** @param {RequestFrame} request */
export function act(request) {
  return ask(request, "ok");
}

/**
 * Queues a guess. Each waits for the one before, because it must carry the turn that follows.
 * @param {string} text
 */
export function guess(text) {
  const { pending, state } = app;
  if (!state || pending.includes(text) || pending.length >= MAX_PENDING) return;
  update({ pending: [...pending, text], notice: null });
  if (pending.length === 0) sendPending(state);
}

/** @param {State} first The state in which the first guess was made. */
async function sendPending({ room, round }) {
  while (app.state?.room === room && app.pending[0] !== undefined) {
    if (app.state.round !== round || !canGuess(app.state)) return update({ pending: [] });
    await deliver(app.pending[0], app.state);
    update({ pending: app.pending.slice(1) });
  }
}

/**
 * Sends a guess until it is answered. The turn stays the same, so only one copy can count.
 * @param {string} text
 * @param {State} state
 */
async function deliver(text, { room, turn }) {
  const gone = () => app.state?.room !== room;
  for (let resent = false; ; resent = true) {
    await until(() => gone() || (app.current && socket.isOpen));
    if (gone()) return;
    const reply = await socket.request({ type: "guess", guess: text, turn });
    if (reply.type === "ok") return until(() => gone() || (app.state?.seq ?? 0) >= reply.seq);
    if (reply.type !== "error" || (resent && reply.code === "stale_turn")) return;
    if (reply.code !== "offline") return notify(explain(reply.code));
  }
}
