// The checks on the client's code can fail: each is shown a planted fault.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { ESLint } from "eslint";

const root = fileURLToPath(new URL("../../", import.meta.url));

test("ESLint refuses syntax and styles that the oldest browsers lack, and an import of a screen from below", async () => {
  const eslint = new ESLint({ cwd: root });
  for (const [file, code, complaint] of [
    ["planted.ts", "export const a = /(?<=a)b/;", /lookbehind/],
    ["planted.ts", "export const a = /[a--b]/v;", /flag v/],
    ["planted.ts", "export class A { static {} }", /static blocks/],
    ["planted.ts", "await fetch('a');", /top level/],
    ["net/planted.ts", 'export { Page } from "../screens/page";', /Only a screen/],
    ["ui/planted.tsx", 'export { Room } from "../screens/room/room";', /Only a screen/],
    ["supported.js", "window.a = () => 1;", /Parsing error/],
    ["planted.css", "a:has(b) { color: red; }", /'has'/],
    ["planted.css", "a { font-size: min(2rem, 9cqw); }", /cqw/],
    ["planted.css", "a { --size: 9cqw; }", /cqw/],
    ["planted.css", "a { height: 100dvh; }", /'dvh'/],
    ["planted.css", "a { rotate: 3deg; }", /'rotate'/],
    ["planted.css", "a { color: color-mix(in srgb, red, blue); }", /'color-mix'/],
    ["planted.css", "a { & b { color: red; } }", /'nesting'/],
    ["planted.css", "@media (width > 20rem) { a { color: red; } }", /min-width/],
  ]) {
    const [{ messages }] = await eslint.lintText(code, { filePath: join(root, "client/src", file) });
    assert.match(messages.map(({ message }) => message).join(), complaint, code);
  }
});

test("a web API that the oldest browsers lack is refused, unless the file asks whether it is there", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "adivina-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "planted.ts");
  writeFileSync(
    file,
    `document.querySelector("form")?.requestSubmit();
     document.querySelector("dialog")?.showPopover();
     AbortSignal.timeout(1);
     new CompressionStream("gzip");
     requestIdleCallback(() => document.querySelector("dialog")?.showModal());
     if ("vibrate" in navigator) navigator.vibrate(1);`,
  );
  const { status, stderr } = spawnSync(join(root, "scripts/check-web-apis.mjs"), [file], { encoding: "utf8" });
  const refused = stderr.match(/\w+(?= is not in)/g);
  assert.deepEqual(refused, ["requestSubmit", "showPopover", "timeout", "CompressionStream", "requestIdleCallback"]);
  assert.equal(status, 1);
});
