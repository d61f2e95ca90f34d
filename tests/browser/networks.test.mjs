// Away from localhost: plain HTTP on a LAN, and nginx with TLS under a sub-path.

import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { WebSocket } from "ws";
import { match, setUp } from "./browser.mjs";
import { startNginx } from "./nginx.mjs";
import { LAN_HOST } from "./programs.mjs";
import { startServer } from "./server.mjs";

const world = setUp(["--heartbeat", "1s"]);
const lanUrl = () => world.server.url.replace("127.0.0.1", LAN_HOST);

async function heartbeats(count) {
  const socket = new WebSocket(`${world.server.url.replace("http", "ws")}ws`);
  for (let heard = 0; heard < count; heard++)
    await once(socket, "ping", { signal: AbortSignal.timeout(30_000) });
  socket.close();
}

async function seesQrCode({ page }, link) {
  const image = page.getByRole("img", { name: "QR code" });
  await image.evaluate((element) => element.decode());
  assert.equal(new URL(await image.getAttribute("src"), link).searchParams.get("text"), link);
}

test("on a plain-HTTP origin, a round is played and its commitment checked", async () => {
  const { beto, link } = await match(world, "hangman", "ñu", {
    rules: { language: "es" },
    ana: { url: lanUrl() },
  });
  assert(link.startsWith(`${lanUrl()}?room=`), link);
  const secureOnly = await beto.page.evaluate(() =>
    [crypto.subtle, crypto.randomUUID, navigator.clipboard].filter(Boolean),
  );
  assert.deepEqual(secureOnly, []);
  await beto.tap("ñu");
  await beto.page.getByLabel(beto.t.commitmentKept).waitFor();
});

test("on a plain-HTTP origin, the invite is copied, and never said to be when it is not", async () => {
  const ana = await world.open("Ana", { url: lanUrl() });
  await ana.start("friend", "hangman");
  await ana.click("Copy link");
  await ana.sees(ana.t.copied);
  await ana.field("Hint (optional)").press("ControlOrMeta+v");
  assert.equal(await ana.field("Hint (optional)").inputValue(), await ana.invite());

  await ana.page.evaluate(() => {
    document.execCommand = () => false;
  });
  await ana.click("Copy link");
  await ana.sees("Couldn’t copy.");
  assert.equal(await ana.page.getByText(ana.t.copied).count(), 0);
});

test("the invite and its QR code use the server's public address", async (t) => {
  const server = await startServer(["--public-url", "https://games.example/adivina/"]);
  t.after(() => server.stop());
  const ana = await world.open("Ana", { url: server.url });
  await ana.start("friend", "hangman");
  const link = await ana.invite();
  assert.match(link, /^https:\/\/games\.example\/adivina\/\?room=\w{6}$/);
  await seesQrCode(ana, link);
});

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
  await ana.sees("Beto found the secret.");
  await ana.page.getByRole("button", { name: /^Invite/ }).click();
  await seesQrCode(ana, link);
  const socket = `${base.replace("https", "wss")}ws`;
  assert.deepEqual(sockets, [socket, socket + new URL(link).search]);
  assert.deepEqual(
    requests.filter((url) => !url.startsWith(base)),
    [],
  );
});
