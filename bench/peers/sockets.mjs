// What the peers on plain WebSockets share: their rooms, and reading a frame.

import { randomBytes } from "node:crypto";
import { Match } from "./match.mjs";

export const MAX_MESSAGE_BYTES = 16 * 1024;
export const HEARTBEAT_SECONDS = 20;

const matches = new Map();

function send(socket, type, fields) {
  fields.type = type;
  socket.send(JSON.stringify(fields));
}

function openMatch() {
  let code;
  do code = randomBytes(3).toString("hex");
  while (matches.has(code));
  const match = new Match(code, send);
  matches.set(code, match);
  return match;
}

function parse(data) {
  try {
    return JSON.parse(data);
  } catch {
    return null;
  }
}

/** `seat` is the transport's place for what belongs to this socket. */
export function receive(socket, seat, data) {
  const request = parse(data);
  if (seat.match && request) return seat.match.handle(seat.player, request.type, request);
  if (request?.type !== "create" && request?.type !== "join") {
    return send(socket, "error", { code: "bad_request" });
  }
  const match = request.type === "create" ? openMatch() : matches.get(request.room);
  if (!match) return send(socket, "error", { code: "room_not_found" });
  if (match.players.length === 2) return send(socket, "error", { code: "room_full" });
  seat.match = match;
  seat.player = match.join(socket, request.name);
}

export function close({ match, player }) {
  if (!match) return;
  match.disconnect(player);
  if (match.players.every((each) => !each.connection)) matches.delete(match.room);
}
