// Whether a game waits for its player, waits for someone else, or is over.

/** @import { State } from "../protocol.js" */
/** @typedef {"turn" | "waiting" | "over"} Stage */

/**
 * @param {State} state
 * @returns {Stage}
 */
export function stageOf({ phase, can = [], match, players, you, led }) {
  if (phase === "waiting") return "waiting";
  if (phase !== "finished") return can.includes("guess") || can.includes("set_secret") ? "turn" : "waiting";
  // The rival has left.
  if (!led && players.length < 2) return "over";
  const asking = players.filter(({ rematch, bot }) => rematch && !bot);
  if (asking.some(({ player }) => player === you.player)) return "waiting";
  if (asking.length === 0 && (!match || match.over)) return "over";
  return can.includes("rematch") ? "turn" : "waiting";
}
