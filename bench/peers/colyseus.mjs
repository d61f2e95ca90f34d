// The peer on Colyseus. States go as messages, at once: schema patches would wait for a tick.

import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { Match } from "./match.mjs";

const send = (client, type, fields) => client.send(type, fields);

class TorosVacas extends Room {
  maxClients = 2;
  patchRate = null;

  onCreate() {
    this.match = new Match(this.roomId, send);
    this.onMessage("*", (client, type, request) => {
      this.match.handle(client.userData, type, request ?? {});
    });
  }

  onJoin(client, { name }) {
    client.userData = this.match.join(client, name);
  }

  onLeave(client) {
    this.match.disconnect(client.userData);
  }
}

const transport = new WebSocketTransport({ pingInterval: 20_000 });
const server = new Server({ transport, greet: false });
server.define("toros_vacas", TorosVacas);
await server.listen(0, "127.0.0.1");
console.log(`http://127.0.0.1:${transport.server.address().port}/`);
