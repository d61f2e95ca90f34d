// The schema against real frames: every type of request and of message, in both directions.

import assert from "node:assert/strict";
import { on, once } from "node:events";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import Ajv from "ajv/dist/2020.js";
import WebSocket from "ws";

import { startServer } from "../browser/server.mjs";

/** Which of the frames were requests. */
const sent = new WeakSet();

async function connect(t, server, frames) {
  const socket = new WebSocket(new URL("ws", server.url).href.replace("http", "ws"));
  t.after(() => socket.terminate());
  const inbox = on(socket, "message");
  await once(socket, "open");
  return async (request) => {
    const frame = { id: frames.length, ...request };
    frames.push(frame);
    sent.add(frame);
    socket.send(JSON.stringify(frame));
    for (;;) {
      const message = JSON.parse((await inbox.next()).value[0]);
      frames.push(message);
      if (message.id === frame.id) return message;
    }
  };
}

test("the schema accepts every kind of frame, and protocol.md describes all of it", { timeout: 60_000 }, async (t) => {
  const server = await startServer(["--no-client-limits", "--public-url", "https://example.org"]);
  t.after(() => server.stop());
  const schema = await (await fetch(new URL("schema.json", server.url))).json();
  const ajv = new Ajv({ validateFormats: false });
  const accepts = ajv.compile(schema);

  const frames = [];
  const [ana, beto, eva] = await Promise.all([1, 2, 3].map(() => connect(t, server, frames)));
  for (const [game, rules, secret, miss] of [
    ["hangman", { max_misses: 6, language: "en", guessers: 3 }, "ola", "mar"],
    ["toros_vacas", { max_guesses: null, length: 3, digits: "0-9", distinct: true, turn_seconds: 60 }, 123, "4 5 6"],
  ]) {
    const { room } = await ana({ type: "create", game, rules, name: "Ana", role: "setter", public: true });
    await eva({ type: "list_rooms", game });
    const { token } = await beto({ type: "join", room, token: "t".repeat(32) });
    const { player } = await eva({ type: "watch", room, id: "text" });
    await ana({ type: "set_secret", secret, hint: "pista", round: 1 });
    await ana({ type: "start" });
    await beto({ type: "guess", guess: miss, turn: 0 });
    await beto({ type: "chat", text: "hola" });
    for (const type of ["claim", "end", "resign", "history", "random_word", "ping", "add_bot"]) await ana({ type });
    await ana({ type: "replay", round: 1 });
    await ana({ type: "rematch" });
    await ana({ type: "set_roster", names: ["Beto"] });
    await ana({ type: "set_list", secrets: [{ secret, hint: "pista" }], from: 0 });
    await ana({ type: "rename", name: "Anita" });
    await ana({ type: "peek", room, token });
    for (const type of ["report", "about"]) await ana({ type });
    await ana({ type: "configure", chat: false, locked: true });
    await ana({ type: "remove", player });
    await ana({ type: "release", player });
    await eva({ type: "resume", room, token });
    for (const client of [eva, beto, ana]) await client({ type: "leave" });
  }
  await ana({ type: "quick_match", game: "hangman", language: "en" });
  await ana({ type: "close" });
  await beto({ type: "create", game: "toros_vacas", rules: { format: "race", guessers: 1 } });
  await beto({ type: "guess", guess: "1123" });
  await beto({ type: "resign" });
  await beto({ type: "compare", round: 1 });

  for (const frame of frames) assert.ok(accepts(frame), JSON.stringify(frame));
  const [isRequest, isMessage] = schema.anyOf.map(({ $ref }) => ajv.compile({ $ref, $defs: schema.$defs }));
  for (const frame of frames) assert.ok((sent.has(frame) ? isRequest : isMessage)(frame), JSON.stringify(frame));
  assert.ok(!isRequest({ type: "pong" }) && !isMessage({ type: "ping" }));
  assert.ok(
    isMessage({ type: "error", code: "later", message: "" }) && isMessage({ type: "removed", reason: "later" }),
  );
  const invalid = [{}, { type: "dance" }, { type: "guess" }, { type: "ok", seq: "1" }, { type: "ping", id: 1.5 }];
  for (const frame of invalid) assert.ok(!accepts(frame), JSON.stringify(frame));

  const types = new Set();
  const words = new Set();
  JSON.stringify(schema, (key, value) => {
    if (key === "properties") Object.keys(value).forEach((field) => words.add(field));
    if (key === "const") words.add(value);
    if ((key === "enum" || key === "examples") && Array.isArray(value)) value.forEach((word) => words.add(word));
    if (key === "type" && value.const) types.add(value.const);
    return value;
  });
  assert.deepEqual(new Set(frames.map((frame) => frame.type)), types);
  const reference = readFileSync("protocol.md", "utf8");
  assert.deepEqual(
    [...words].filter((word) => !new RegExp(`[\`"]${word}[\`"?]`).test(reference)),
    [],
  );
});
