// The client's parts that need no browser, and its generated files.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { roomCode } from "../../client/net/route.js";
import { backOff } from "../../client/net/socket.js";
import { flawInSecret, lettersIn } from "../../client/rules/letters.js";
import { sha256 } from "../../client/rules/sha256.js";
import { home } from "../../client/text/es/home.js";
import { room } from "../../client/text/es/room.js";
import { generate } from "../../scripts/client-generate.mjs";
import { binary } from "./server.mjs";

test("the protocol's types and the vendored libraries are up to date", () => {
  const schema = JSON.parse(execFileSync(binary, ["schema"], { encoding: "utf8" }));
  for (const [path, content] of Object.entries(generate(schema))) {
    const committed = readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
    assert(committed === content, `${path} is stale: run \`adivina schema | scripts/client-generate.mjs\``);
  }
});

test("SHA-256 agrees with Node's at every length across several blocks", () => {
  for (let length = 0; length < 300; length++) {
    for (const text of ["a".repeat(length), "ñ🐂:".repeat(length)]) {
      assert.equal(sha256(text), createHash("sha256").update(text).digest("hex"));
    }
  }
});

test("letters fold as the rules say", () => {
  assert.equal(lettersIn("¿Pingüino, AÑO 2?", "es"), "pinguinoaño");
  assert.equal(lettersIn("an\u0303o", "es"), "año");
  assert.equal(lettersIn("año", "en"), "ano");
  assert.equal(flawInSecret(" dos\tpalabras\n", "es"), null);
  assert.deepEqual(flawInSecret("dя", "es"), { cause: "foreign", glyph: "я" });
  assert.deepEqual(flawInSecret(`a${"!".repeat(200)}`, "es"), { cause: "tooLong" });
});

test("the back-off grows, is capped and is jittered", () => {
  assert(backOff(0) < backOff(3));
  const waits = Array.from({ length: 20 }, () => backOff(2000));
  assert(waits.every((wait) => wait >= 4000 && wait <= 8000));
  assert(new Set(waits).size > 1);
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

test("no phrase of the first screen is hidden by one of a room's", () => {
  assert.deepEqual(Object.keys(home).filter((key) => key in room), []);
});
