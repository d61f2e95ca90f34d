// What the page fetches and when, what others read from it, and what it does in a browser that is too old.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setUp } from "./browser.mjs";
import { scripted } from "./scripted.mjs";
import { startServer } from "./server.mjs";

const world = setUp();

/** The width and the height of a PNG file. */
async function sizeOf(url) {
  const response = await fetch(url);
  assert.equal(response.headers.get("content-type"), "image/png");
  const bytes = new DataView(await response.arrayBuffer());
  return `${bytes.getUint32(16)}x${bytes.getUint32(20)}`;
}

/** Has a page's requests that reach the network noted in `responses`, each with its bytes, headers included. */
function traffic() {
  const responses = [];
  async function prepare(page) {
    const network = await page.context().newCDPSession(page);
    const urls = new Map();
    await network.send("Network.enable");
    network.on("Network.requestWillBeSent", ({ requestId, request }) => urls.set(requestId, request.url));
    network.on("Network.webSocketCreated", ({ url }) => responses.push({ url, bytes: 0 }));
    network.on("Network.loadingFinished", ({ requestId, encodedDataLength: bytes }) => {
      if (bytes > 0) responses.push({ url: urls.get(requestId), bytes });
    });
  }
  const kib = () => responses.reduce((sum, { bytes }) => sum + bytes, 0) / 1024;
  return { responses, prepare, kib };
}

test("from an invite to a seat takes at most 8 requests and 90 KiB, and a second visit next to nothing", async (t) => {
  const { joined } = await scripted(world.server, { type: "create", game: "hangman" });
  const { responses, prepare, kib } = traffic();
  const ana = await world.open("Ana", { url: `${world.server.url}?room=${joined.room}`, prepare });
  await ana.click("Join");
  await ana.state();
  await ana.page.waitForLoadState("networkidle");
  t.diagnostic(`first visit: ${responses.length} requests, the socket's included, and ${kib().toFixed(1)} KiB`);
  assert(responses.length <= 8 && kib() > 10 && kib() <= 90, JSON.stringify(responses));
  for (const { url } of responses) assert.equal(new URL(url).host, new URL(world.server.url).host);

  responses.length = 0;
  await ana.page.goto(world.server.url);
  await ana.sees("Your games");
  t.diagnostic(`second visit: ${responses.length} requests and ${kib().toFixed(1)} KiB`);
  assert(kib() < 4, JSON.stringify(responses));
});

for (const [mishap, answer] of [
  ["the connection dropped", (route) => route.abort()],
  ["an upgraded server no longer has them", (route) => route.fulfill({ status: 404 })],
]) {
  test(`a teacher's screens come by themselves, though ${mishap}`, async () => {
    const ana = await world.open(null);
    await ana.page.route("**/assets/screens-*.js", answer, { times: 1 });
    await ana.press("Class or group");
    await ana.sees(ana.c.lead);
  });
}

test("an invite has a title and the full address of a picture, for chat apps", async (t) => {
  const tag = async (url, name, headers) => {
    const page = await (await fetch(`${url}?room=K7QM2X`, { headers })).text();
    return new RegExp(`property="og:${name}" content="(.*?)"`).exec(page)[1];
  };
  assert.match(await tag(world.server.url, "title"), /^Adivina/);
  assert.equal(await sizeOf(await tag(world.server.url, "image")), "1200x630");
  assert.match(await tag(world.server.url, "image", { "X-Forwarded-Proto": "https" }), /^https:/);

  const server = await startServer(["--public-url", "https://games.example/a&b/"]);
  t.after(() => server.stop());
  assert.equal(await tag(server.url, "image"), "https://games.example/a&amp;b/pictures/invite.png");
});

test("the browser reads the manifest, and its icons are as large as it says", async () => {
  const { page } = await world.open("Ana");
  const { url, errors, data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  const { icons } = JSON.parse(data);
  assert.deepEqual(await Promise.all(icons.map(({ src }) => sizeOf(new URL(src, url)))), ["192x192", "512x512"]);
});

test("a browser that is too old is told so in both languages, and no other is", async () => {
  const notice = ({ page }) => page.getByText(/iOS 15\.4, Chrome 100, Firefox 115/).filter({ visible: true });
  for (const age of [
    () => delete AbortSignal.prototype.throwIfAborted,
    () => {
      window.mozInnerScreenX = 0;
      delete Array.prototype.toSorted;
    },
  ]) {
    const old = await world.open(null, { prepare: (page) => page.addInitScript(age) });
    assert.equal(await notice(old).count(), 2);
    assert.equal(await old.page.getByRole("button").count(), 0);
  }
  assert.equal(await notice(await world.open("Ana")).count(), 0);
});

test("the policy names WebSockets for Safari 15, and a socket that throws leaves no blank page", async () => {
  const { headers } = await fetch(world.server.url);
  assert.match(headers.get("content-security-policy"), /connect-src [^;]*ws: wss:/);
  const { joined } = await scripted(world.server, { type: "create", game: "hangman", name: "Beto" });
  const throwOnce = () => {
    const Real = WebSocket;
    window.WebSocket = function () {
      window.WebSocket = Real;
      throw new DOMException("The operation is insecure.", "SecurityError");
    };
  };
  const url = `${world.server.url}?room=${joined.room}`;
  const ana = await world.open(null, { url, prepare: (page) => page.addInitScript(throwOnce) });
  await ana.sees("Beto invites you to play!");
});
