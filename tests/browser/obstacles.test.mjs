// When a proxy or the server's limits stand in the way, the page gets round them or names the cause.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer, request } from "node:http";
import { test } from "node:test";
import { inspect } from "./audit.mjs";
import { setUp } from "./browser.mjs";
import { eventually } from "./eventually.mjs";
import { Pupil } from "./pupils.mjs";
import { startServer } from "./server.mjs";
import { Teacher } from "./teacher.mjs";

const world = setUp(["--max-message-bytes", "1024"]);

/** A proxy on loopback that drops the headers of an upgrade, as nginx does unless it is told otherwise. */
async function plainProxy(t, upstream) {
  const proxy = createServer((incoming, outgoing) => {
    const headers = Object.fromEntries(
      Object.entries(incoming.headers).filter(([name]) => !["upgrade", "connection"].includes(name)),
    );
    const forwarded = request(new URL(incoming.url, upstream), { method: incoming.method, headers }, (answer) => {
      answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers));
    });
    incoming.pipe(forwarded.on("error", () => outgoing.destroy()));
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  t.after(() => proxy.close().closeAllConnections());
  return `http://127.0.0.1:${proxy.address().port}/`;
}

test("a proxy that passes no WebSockets is named in the page and in the log", async (t) => {
  const ana = await world.open("Ana", { url: await plainProxy(t, world.server.url) });
  await inspect(ana, "home-blocked", ana.t.blocked);
  await eventually("the log has the cause", () => world.server.log().includes("does not pass WebSockets"));
});

test("a proxy that refuses a large upload is named", async () => {
  const teacher = await Teacher.arrive(world);
  await teacher.page.route(/word-list/, (route) => route.fulfill({ status: 413, body: "<h1>Too large</h1>" }));
  await teacher.paste("sol\nluna");
  await teacher.sees(teacher.t.errors.upload_refused);
});

test("a long list reaches a server that takes only small messages", async () => {
  const teacher = await Teacher.arrive(world);
  const entries = Array.from({ length: 100 }, (_, index) => ({ secret: `sol ${index}`, hint: "Brilla. ".repeat(10) }));
  await teacher.paste(JSON.stringify(entries));
  const ana = await Pupil.join(await teacher.launch("challenge"), "Ana");
  assert.equal(ana.state.match.rounds, 100);
});

test("an entry that no message can hold is given up on, with the cause", async (t) => {
  const server = await startServer(["--max-message-bytes", "400"]);
  t.after(() => server.stop());
  const teacher = await Teacher.arrive(world, { url: server.url });
  await teacher.paste(JSON.stringify([{ secret: "ñ".repeat(100), hint: "ñ".repeat(120) }]));
  await teacher.press(teacher.c.ways.classic.title);
  await teacher.sees(teacher.t.errors.too_large);
});
