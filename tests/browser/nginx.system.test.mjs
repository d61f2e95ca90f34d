// The page behind nginx, with TLS and under a sub-path.

import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { WebSocket } from "ws";
import { match, setUp } from "./browser.mjs";
import { startNginx } from "./nginx.mjs";
import { LAN_HOST } from "./programs.mjs";
import { seesQrCode } from "./qr-code.mjs";

const world = setUp(["--heartbeat", "1s"]);

async function heartbeats(count) {
  const socket = new WebSocket(`${world.server.url.replace("http", "ws")}ws`);
  for (let heard = 0; heard < count; heard++) await once(socket, "ping", { signal: AbortSignal.timeout(30_000) });
  socket.close();
}

test("through the documented nginx, everything keeps the prefix and heartbeats keep the socket open", async (t) => {
  const nginx = await startNginx(new URL(world.server.url).host, { readTimeout: "3s" });
  t.after(nginx.stop);
  const base = `https://${LAN_HOST}:${nginx.port}/juegos/`;
  const [requests, sockets] = [[], []];
  const prepare = (page) => {
    page.on("request", (request) => requests.push(request.url()));
    page.on("websocket", (socket) => sockets.push(socket.url()));
  };
  const options = { url: base, ignoreHTTPSErrors: true, prepare };
  const { ana, beto, link } = await match(world, "toros_vacas", "4341", {
    ana: options,
    beto: options,
  });
  assert(link.startsWith(`${base}?room=`), link);
  await beto.tryCode("3451");
  await ana.sees("1 toro · 2 vacas");

  // The pages sit idle for twice the proxy's timeout.
  await heartbeats(6);
  await beto.tryCode("4341");
  await ana.sees("Beto took 2 guesses");
  await ana.page.getByRole("button", { name: /^Invite/ }).click();
  await seesQrCode(ana, link);
  const socket = `${base.replace("https", "wss")}ws`;
  assert.deepEqual(sockets, [socket, socket + new URL(link).search]);
  assert.deepEqual(
    requests.filter((url) => !url.startsWith(base)),
    [],
  );
});
