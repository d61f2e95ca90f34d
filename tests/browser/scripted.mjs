// Someone with no browser, who speaks the protocol as a test tells them to.

import assert from "node:assert/strict";
import { on, once } from "node:events";
import { WebSocket } from "ws";
import { PATIENCE_MS } from "./eventually.mjs";

/** Connects, and sends `entry`, such as a `create` or a `join`, if there is one. It ends with the server. */
export async function scripted(server, entry) {
  const socket = new WebSocket(`${server.url.replace("http", "ws")}ws`);
  await once(socket, "open");
  let lastId = 0;
  socket.on("error", () => {});
  socket.on("message", (text) => {
    const frame = JSON.parse(text);
    if (frame.type === "state") person.state = frame;
  });

  async function next(test) {
    for await (const [text] of on(socket, "message", { signal: AbortSignal.timeout(PATIENCE_MS) })) {
      const frame = JSON.parse(text);
      if (test(frame)) return frame;
    }
  }

  const person = {
    state: null,
    /** Resolves to the reply, which must be no refusal. */
    async send(request) {
      const id = ++lastId;
      socket.send(JSON.stringify({ ...request, id }));
      const reply = await next((frame) => frame.id === id);
      assert.notEqual(reply.type, "error", `${request.type}: ${reply.message}`);
      return reply;
    },
    /** Resolves to the first state, from the present one on, that passes a test. */
    async sees(test) {
      return person.state && test(person.state) ? person.state : next((frame) => frame.type === "state" && test(frame));
    },
    close: () => socket.close(),
  };
  return Object.assign(person, entry && { joined: await person.send(entry) });
}
