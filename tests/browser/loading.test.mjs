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

for (const locale of ["es", "en"]) {
  test(`the first load in ${locale} transfers at most 100 KiB, all from the server, in one language`, async (t) => {
    const requests = [];
    const prepare = (page) => page.on("request", (request) => requests.push(request));
    const { page, t: words } = await world.open(null, { locale, prepare });
    await page.getByText(words.ways.friend[0]).waitFor();
    await page.waitForLoadState("networkidle");
    let bytes = 0;
    for (const request of requests) {
      assert(request.url().startsWith(world.server.url), request.url());
      assert.doesNotMatch(request.url(), locale === "es" ? /\/en\b/ : /\/es\b/);
      assert.equal((await request.response()).status(), 200, request.url());
      const { responseHeadersSize, responseBodySize } = await request.sizes();
      bytes += responseHeadersSize + responseBodySize;
    }
    t.diagnostic(`${(bytes / 1024).toFixed(1)} KiB in ${requests.length} responses, headers included`);
    assert(bytes > 10 * 1024 && bytes <= 100 * 1024, `${bytes} bytes`);
  });
}

test("a game goes on though the connection dropped while its code was on the way", async () => {
  const ana = await world.open(null);
  await ana.sees("Play a friend");
  await ana.page.route("**/room/room.js", (route) => route.abort(), { times: 1 });
  await ana.start("computer", "hangman");
  await ana.sees(ana.t.status.guess.hangman);
});

test("the other language comes in the end, though the first try to fetch it failed", async () => {
  const ana = await world.open("Ana");
  await ana.page.route("**/es/home.js", (route) => route.abort(), { times: 1 });
  await ana.click("Español");
  await ana.sees("Jugar con alguien");
});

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
