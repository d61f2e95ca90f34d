// The peer on Node `ws`.

import { WebSocketServer } from "ws";
import { HEARTBEAT_SECONDS, MAX_MESSAGE_BYTES, close, receive } from "./sockets.mjs";

function onMessage(data) {
  receive(this, this, data);
}

function onClose() {
  close(this);
}

function onPong() {
  this.alive = true;
}

const server = new WebSocketServer({ host: "127.0.0.1", port: 0, maxPayload: MAX_MESSAGE_BYTES });

server.on("connection", (socket) => {
  socket.alive = true;
  socket.on("message", onMessage).on("pong", onPong).on("close", onClose).on("error", socket.terminate);
});

server.on("listening", () => console.log(`http://127.0.0.1:${server.address().port}/`));

setInterval(() => {
  for (const socket of server.clients) {
    if (socket.alive) socket.ping();
    else socket.terminate();
    socket.alive = false;
  }
}, HEARTBEAT_SECONDS * 1000);
