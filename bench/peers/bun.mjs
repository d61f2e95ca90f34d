// The peer on Bun, which has uWebSockets inside. It sends a reply and its state in one write.
/* global Bun */

import { HEARTBEAT_SECONDS, MAX_MESSAGE_BYTES, close, receive } from "./sockets.mjs";

const server = Bun.serve({
  hostname: "127.0.0.1",
  port: 0,
  fetch(request, server) {
    if (!server.upgrade(request, { data: { match: null, player: null } })) {
      return new Response("This is a WebSocket server.", { status: 400 });
    }
  },
  websocket: {
    maxPayloadLength: MAX_MESSAGE_BYTES,
    idleTimeout: 2 * HEARTBEAT_SECONDS,
    message: (socket, data) => receive(socket, socket.data, data),
    close: (socket) => close(socket.data),
  },
});

console.log(`http://127.0.0.1:${server.port}/`);
