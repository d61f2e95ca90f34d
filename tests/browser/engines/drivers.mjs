// Three engines behind one small interface. Each function starts a browser with a profile of its
// own, and resolves to `goto(url)`, `evaluate(expression)` and `perform(actions)`, which takes a
// source of WebDriver actions. They stop nothing: the namespace that they run in ends them all.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { WebSocket } from "ws";
import { PATIENCE_MS, eventually } from "../eventually.mjs";
import { findProgram, freePort, launchChromium } from "../programs.mjs";

const WINDOW = { width: 500, height: 900 };

async function firstMatch(stream, pattern) {
  for await (const line of createInterface(stream)) {
    const found = pattern.exec(line)?.[0];
    if (!found) continue;
    setImmediate(() => stream.resume());
    return found;
  }
  assert.fail(`the program ended before it printed ${pattern}`);
}

export async function chromium() {
  const page = await (await launchChromium()).newPage({ viewport: WINDOW });
  const steps = {
    pointerMove: ({ x, y }) => page.mouse.move(x, y),
    pointerDown: () => page.mouse.down(),
    pointerUp: () => page.mouse.up(),
    keyDown: ({ value }) => page.keyboard.down(value),
    keyUp: ({ value }) => page.keyboard.up(value),
  };
  return {
    goto: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    async perform({ actions }) {
      for (const action of actions) await steps[action.type](action);
    },
  };
}

/** Firefox speaks WebDriver BiDi by itself. */
export async function firefox() {
  const profile = mkdtempSync(join(tmpdir(), "firefox-"));
  const flags = ["--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"];
  const child = spawn(findProgram("firefox-esr", "firefox"), flags, { stdio: ["ignore", "ignore", "pipe"] });
  const socket = new WebSocket(`${await firstMatch(child.stderr, /ws:\/\/\S+/)}/session`);
  await once(socket, "open");

  let lastId = 0;
  async function send(method, params) {
    socket.send(JSON.stringify({ id: ++lastId, method, params }));
    const reply = JSON.parse((await once(socket, "message", { signal: AbortSignal.timeout(PATIENCE_MS) }))[0]);
    assert.equal(reply.type, "success", `${method}: ${reply.message}`);
    return reply.result;
  }
  await send("session.new", { capabilities: {} });
  const { context } = await send("browsingContext.create", { type: "tab" });
  await send("browsingContext.setViewport", { context, viewport: WINDOW });
  return {
    goto: (url) => send("browsingContext.navigate", { context, url, wait: "complete" }),
    async evaluate(expression) {
      const outcome = await send("script.evaluate", { expression, target: { context }, awaitPromise: true });
      assert.equal(outcome.type, "success", outcome.exceptionDetails?.text);
      return outcome.result.value;
    },
    perform: (source) => send("input.performActions", { context, actions: [source] }),
  };
}

/** WebKitGTK has a classic WebDriver server, and needs a display. */
export async function webkit() {
  const screen = ["-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp", "-nolisten", "unix"];
  const xvfb = spawn(findProgram("Xvfb"), screen, { stdio: ["ignore", "pipe", "ignore"] });
  const env = {
    ...process.env,
    DISPLAY: `:${await firstMatch(xvfb.stdout, /\d+/)}`,
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  };
  const port = await freePort();
  spawn(findProgram("WebKitWebDriver"), [`--port=${port}`], { env, stdio: "ignore" });
  await eventually("WebKit's driver listens", () => fetch(`http://127.0.0.1:${port}/status`).catch(() => null));

  async function post(path, body) {
    const request = { method: "POST", body: JSON.stringify(body), signal: AbortSignal.timeout(PATIENCE_MS) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request).catch((error) =>
      assert.fail(`${path} ${request.body}: ${error.message}`),
    );
    const { value } = await response.json();
    assert(response.ok, `${path}: ${value?.error}: ${value?.message}`);
    return value;
  }
  const session = `/session/${(await post("/session", { capabilities: {} })).sessionId}`;
  await post(`${session}/window/rect`, WINDOW);
  return {
    goto: (url) => post(`${session}/url`, { url }),
    evaluate: (expression) => post(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    perform: (source) => post(`${session}/actions`, { actions: [source] }),
  };
}
