// Opens an invite in a new Chromium, as a slow phone would, and takes the seat.
// Prints the milliseconds, the requests and the bytes that this took. Usage: node page.mjs SERVER_URL

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { chromium } from "playwright-core";
import { WebSocket } from "ws";

const BYTES_A_SECOND = 1_600_000 / 8;
const LINK = { offline: false, latency: 150, downloadThroughput: BYTES_A_SECOND, uploadThroughput: BYTES_A_SECOND };
const CPU_SLOWDOWN = 4;

const server = process.argv[2];
const host = new WebSocket(`${server.replace("http", "ws")}ws`);
await once(host, "open");
host.send(JSON.stringify({ type: "create", game: "hangman" }));
const { room } = JSON.parse((await once(host, "message"))[0]);

/** In the page: the middle of the button that takes the seat, once a finger there would reach it. */
function joinButton() {
  const button = [...document.querySelectorAll("button")].find(({ textContent }) => textContent.trim() === "Join");
  if (!button) return null;
  const { left, top, width, height } = button.getBoundingClientRect();
  const point = [left + width / 2, top + height / 2];
  return document.elementFromPoint(...point) === button && point;
}

const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
try {
  const page = await browser.newPage({ locale: "en", viewport: { width: 390, height: 844 } });
  const devtools = await page.context().newCDPSession(page);
  let [requests, bytes] = [0, 0];
  devtools.on("Network.requestWillBeSent", () => requests++);
  devtools.on("Network.webSocketCreated", () => requests++);
  devtools.on("Network.loadingFinished", ({ encodedDataLength }) => (bytes += encodedDataLength));
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", LINK);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });

  await page.goto(`${server}?room=${room}`, { waitUntil: "commit" });
  await page.mouse.click(...(await (await page.waitForFunction(joinButton)).jsonValue()));
  const seated = await page.waitForFunction(() => document.querySelector(".scoreboard") && performance.now());
  console.log(await seated.jsonValue(), requests, bytes);
} finally {
  await browser.close();
  host.close();
}
