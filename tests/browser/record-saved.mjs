// Uses the page of a release, taken from its commit, and writes what it left in the browser to that release's fixtures.
// Usage: node tests/browser/record-saved.mjs 1|2

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchChromium } from "./programs.mjs";
import { scripted } from "./scripted.mjs";
import { startServer } from "./server.mjs";
import { SOCKET } from "./wire.mjs";

const COMMITS = { 1: "4ca4f01", 2: "b9d0433" };
const release = process.argv[2];

const folder = mkdtempSync(join(tmpdir(), "adivina-"));
execFileSync("tar", ["-xC", folder], { input: execFileSync("git", ["archive", `${COMMITS[release]}:client`]) });
const [server, browser] = await Promise.all([startServer(), launchChromium()]);
const page = await browser.newPage({
  locale: "en",
  colorScheme: "light",
  reducedMotion: "reduce",
  permissions: ["local-network-access"],
});
await page.route("**/*", (route) => {
  const { pathname } = new URL(route.request().url());
  if (["/word-list", "/qr.svg"].includes(pathname)) return route.continue();
  return route.fulfill({ path: join(folder, pathname === "/" ? "index.html" : pathname) });
});
let losesGuesses = false;
await page.routeWebSocket(SOCKET, (client) => {
  const upstream = client.connectToServer();
  client.onMessage((text) => (losesGuesses && JSON.parse(text).type === "guess") || upstream.send(text));
});

const press = (name) => page.getByRole("button", { name }).click();
const choose = (name) => page.getByRole("radio", { name }).check();

async function visitRoom(game, secret, query = "") {
  const beto = await scripted(server, { type: "create", game, name: "Beto" });
  await beto.send({ type: "set_secret", secret });
  await page.goto(`${server.url}?room=${beto.joined.room}${query}`);
  if (!query) await press(/^Join$/);
  await page.locator("main.room").waitFor();
}

await page.goto(server.url);
await page.getByLabel("Your name").fill("Ana");
await choose("Toros y vacas");
if (release === "1") {
  await press("Dark theme");
} else {
  await press("Theme and sound");
  await choose("Dark");
  await press("Close");
  await choose("Duel");
  await press("Options");
  await choose("Classic bulls and cows");
  await page.getByText("More options").click();
  await page.getByRole("combobox", { name: "Rounds" }).selectOption("5");
  await page.getByRole("combobox", { name: "Computer’s level" }).selectOption("easy");
  await press("Done");
  await press("Class or group");
  await page.getByLabel("Paste or type one word a line").fill("sol: Brilla\nluna: Sale de noche\nmar: Es salado");
  await press("Continue");
  await page.getByRole("checkbox", { name: "luna" }).uncheck();
  await visitRoom("hangman", "mar", "&watch");
}
await visitRoom("toros_vacas", "1234");
await visitRoom("hangman", "luna");
await press("Switch to the apple tree");
losesGuesses = true;
await press(/^u$/);

const saved = await page.evaluate(() => Object.entries(localStorage).sort());
const fixture = new URL(`../fixtures/release-${release}/browser.json`, import.meta.url);
writeFileSync(fixture, `${JSON.stringify(Object.fromEntries(saved), null, 2)}\n`);
await Promise.all([browser.close(), server.stop()]);
rmSync(folder, { recursive: true });
