// The client's parts that need no browser, and its generated files.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { DIST, bundle, filesIn } from "../../scripts/client-build.mjs";
import { TYPES, declarations } from "../../scripts/client-generate.mjs";
import { binary } from "./server.mjs";
import { importSource, phraseTables } from "./source.mjs";

const { roomCode, Socket, backOff, initialOf } = await importSource("net/route", "net/socket", "ui/avatar");
const { commitmentTo } = await importSource("rules/commitment");
const { hyphenate, keyRows, lettersIn, spacedLike, timesShown, wrongTries } = await importSource("rules/letters");
const tables = await phraseTables("es");

const ENGLISH = "abcdefghijklmnopqrstuvwxyz";
const SPANISH = `${ENGLISH}ñ`;

test("the protocol's types are up to date", () => {
  const schema = JSON.parse(execFileSync(binary, ["schema"], { encoding: "utf8" }));
  const isCurrent = readFileSync(TYPES, "utf8") === declarations(schema);
  assert(isCurrent, "protocol.d.ts is stale: run `adivina schema | scripts/client-generate.mjs`");
});

test("the bundle is up to date, and has its libraries' notices", async () => {
  const [built, committed] = [await bundle(), filesIn(DIST)];
  const names = new Set([...built.keys(), ...committed.keys()]);
  const stale = [...names].filter((name) => !committed.has(name) || !built.get(name)?.equals(committed.get(name)));
  assert.deepEqual(stale, [], "client/dist is stale: run `npm run build`");
  assert.match(String(built.get("licenses.txt")), /^fast-sha256 .*^preact .*^uqr /ms);
});

test("a commitment is the SHA-256 of the salt and the secret, as UTF-8", () => {
  const secret = "ñ🐂:".repeat(40);
  assert.equal(commitmentTo("00ff", secret), createHash("sha256").update(`00ff:${secret}`).digest("hex"));
});

test("an avatar's initial is a whole grapheme", () => {
  for (const initial of ["🇪🇸", "👩🏽‍🚀", "👨‍👩‍👧", "E\u0301", "1️⃣"]) assert.equal(initialOf(`${initial}🇲🇽 Ana`), initial);
});

test("a try at the whole secret gets the secret's spaces, if it is as long", () => {
  assert.equal(spacedLike("elgato", "¿E_ ____?"), "el gato");
  assert.equal(spacedLike("elperro", "__ ____"), "elperro");
});

test("letters fold as the rules say", () => {
  assert.equal(lettersIn("¿Pingüino, AÑO 2?", SPANISH), "pinguinoaño");
  assert.equal(lettersIn("an\u0303o", SPANISH), "año");
  assert.equal(lettersIn("año", ENGLISH), "ano");
  assert.equal(lettersIn("Øl", ENGLISH), "øl");
});

test("a letter is counted as it was played, and not at all beside one that only the server reads", () => {
  assert.equal(timesShown("n", { mask: "_ñ_n", guessed: ["n"] }), 2);
  assert.equal(timesShown("n", { mask: "_ñ_n", guessed: ["ñ", "n"] }), 1);
  assert.equal(timesShown("s", { mask: "S___ß_", guessed: ["s"] }), 0);
});

test("a try is wrong if the server counted a miss for it, however the board is spelled", () => {
  const board = { mask: "cœur", guessed: ["x", "o"], missed: ["x"], tries: ["cour", "coeur"], misses: 2 };
  assert.deepEqual(wrongTries(board), ["cour"]);
  assert.deepEqual(wrongTries({ mask: "Straße", guessed: [], tries: ["strasse"], misses: 0 }), []);
});

test("every letter of an alphabet has a key", () => {
  for (const alphabet of [ENGLISH, SPANISH, `${ENGLISH}çß`]) {
    assert.deepEqual(keyRows(alphabet).flat().sort(), [...alphabet].sort());
  }
});

test("a word is cut only if no line holds it, into even pieces with room for a hyphen", () => {
  const cut = (word, line) => hyphenate([...word], line).map((piece) => piece.join(""));
  assert.deepEqual(cut("murciélago", 10), ["murciélago"]);
  assert.deepEqual(cut("murciélago", 9), ["murci", "élago"]);
  assert.deepEqual(cut("murciélago", 5), ["murc", "iél", "ago"]);
});

test("the back-off grows, is capped and is jittered", () => {
  assert(backOff(0) < backOff(3));
  const waits = Array.from({ length: 20 }, () => backOff(2000));
  assert(waits.every((wait) => wait >= 4000 && wait <= 8000));
  assert(new Set(waits).size > 1);
});

test("after a handshake that hangs, one try does not name the room", (t) => {
  const dialled = [];
  class Hanging {
    constructor(url) {
      dialled.push(url);
    }
    close() {}
  }
  const real = globalThis.WebSocket;
  Object.assign(globalThis, { WebSocket: Hanging });
  t.after(() => Object.assign(globalThis, { WebSocket: real }));
  t.mock.timers.enable({ apis: ["setTimeout"] });
  t.mock.method(globalThis, "setInterval", () => 0);
  new Socket(() => "ws://a/ws?room=K7QM2X", { open() {}, lost() {}, message() {} }).connect();
  while (dialled.length < 3) t.mock.timers.tick(100);
  assert.deepEqual(dialled, ["ws://a/ws?room=K7QM2X", "ws://a/ws", "ws://a/ws?room=K7QM2X"]);
});

test("a room's code is found in whatever is pasted", () => {
  for (const pasted of [
    " k7q-m2x",
    "K7Q M2X",
    "K7QM2X.",
    "«K7QM2X»",
    "Cuenta conmigo: la sala es k7qm2x, entra por la puerta",
    "Play with me! https://games.example/a/?room=K7QM2X&watch. It’s FUN234",
    "(http://192.168.1.20:8080/?tv=K7QM2X#pass=ACDEFH)",
  ]) {
    assert.equal(roomCode(pasted), "K7QM2X", pasted);
  }
  assert.equal(roomCode("Mi cuenta: ACDEFH, por la puerta"), "ACDEFH");
  for (const pasted of ["", "nope", "K7QM2XY", "http://games.example/"]) assert.equal(roomCode(pasted), null, pasted);
});

test("no phrase is hidden by one of the same name in another file", () => {
  assert.deepEqual(
    tables.flatMap(Object.keys).filter((key, index, keys) => keys.indexOf(key) < index),
    [],
  );
});
