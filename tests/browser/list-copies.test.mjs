// Saving a teacher's lists and classes to a file, and opening it.

import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { inspect } from "./audit.mjs";
import { setUp } from "./browser.mjs";
import { eventually } from "./eventually.mjs";
import { LAN_HOST, chromiumOptions } from "./programs.mjs";
import { phrasesIn } from "./source.mjs";
import { Teacher } from "./teacher.mjs";

const world = setUp();

const CLASS = { name: "3.º B", pupils: ["Ana Núñez", "Beto"] };
const SKY = { name: "Sky", language: "en", entries: [{ secret: "sun" }] };

const file = (name, content) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
const copyOf = (content) => JSON.stringify({ format: "adivina-lists", version: 1, ...content });
const saved = ({ page }, key) => page.evaluate((key) => JSON.parse(localStorage[`adivina.${key}`] ?? "[]"), key);
const keeping = (key, value) => (page) =>
  page.addInitScript(([key, json]) => (localStorage[`adivina.${key}`] ??= json), [key, JSON.stringify(value)]);

async function openCopy(teacher, picked) {
  const [chooser] = await Promise.all([teacher.page.waitForEvent("filechooser"), teacher.click(teacher.c.openBackup)]);
  await chooser.setFiles(picked);
}

for (const locale of ["es", "en"]) {
  test(`${locale}: lists, their rules and classes go to another browser, and replace nothing there`, async () => {
    const teacher = await Teacher.arrive(world, { locale, prepare: keeping("classes", [CLASS]) });
    const { c, t, page } = teacher;
    await teacher.pick(file("Tema 3.txt", "cœur;Late\nárbol;Crece\nmar;Moja"));
    await page.getByRole("checkbox", { name: "mar" }).uncheck();
    await teacher.press(c.settings);
    await teacher.setRules({ preset: "hard" });
    await teacher.click(t.done);
    await teacher.click(c.otherList);
    const [download] = await Promise.all([page.waitForEvent("download"), teacher.click(c.saveBackup)]);
    await inspect(teacher, "copies", c.whyBackUp);
    const copy = file(download.suggestedFilename(), readFileSync(await download.path()));

    await openCopy(teacher, copy);
    await teacher.sees(c.alreadyHere(2));

    const own = { ...SKY, id: "own", name: "Tema 3", game: "hangman" };
    const other = await Teacher.arrive(world, { locale, prepare: keeping("lists", [own]) });
    // As if it were a list of words.
    await other.pick(copy);
    await inspect(other, "copy-opened", c.added(1, 1));
    await other.sees(c.keptBoth(c.quoted("Tema 3 (2)")));
    await other.click(t.done);
    await openCopy(other, copy);
    await other.sees(c.alreadyHere(2));
    await other.click(t.done);
    assert.deepEqual(await saved(other, "classes"), [CLASS]);
    assert.deepEqual((await saved(other, "lists")).slice(1), [own]);

    await other.press(/^Tema 3 \(2\)/);
    assert.deepEqual(await other.entries(2), ["cœur Late", "árbol Crece"]);
    await other.sees(t.misses(4));
  });
}

test("a file that is no whole copy changes nothing and says why, and a list of words can be read as one", async () => {
  const teacher = await Teacher.arrive(world);
  const { c, t } = teacher;
  const good = copyOf({ lists: [{ ...SKY, name: "<b>Sky</b>" }] });
  for (const [fault, content] of [
    ["broken", good.slice(0, -9)],
    ["newer", copyOf({ version: 2, lists: [SKY] })],
    ["empty", copyOf({})],
    ["too_large", good + " ".repeat(8 << 20)],
    ["encoding", Buffer.from(copyOf({ classes: [CLASS] }), "latin1")],
    ["bad_value", copyOf({ lists: [SKY, { ...SKY, entries: [{ secret: { type: "img" } }] }] })],
    ["bad_value", copyOf({ lists: [{ ...SKY, rules: { max_misses: 99 } }] })],
    ["bad_value", copyOf({ classes: [{ name: "A", pupils: "Ana" }] })],
  ]) {
    await teacher.pick(file("copy.json", content));
    await teacher.sees(c.backupFaults[fault]);
    await teacher.click(t.done);
  }
  assert.deepEqual([await saved(teacher, "lists"), await saved(teacher, "classes")], [[], []]);

  await openCopy(teacher, file("notepad.json", Buffer.from(`\ufeff${good}`, "utf16le")));
  await teacher.sees(c.added(1, 0));
  await teacher.click(t.done);
  await teacher.sees("<b>Sky</b>");
  await openCopy(teacher, file("pets.csv", "cat;Purrs\ndog;Barks"));
  await inspect(teacher, "copy-foreign", c.backupFaults.foreign);
  await teacher.click(c.readAsWords);
  assert.deepEqual(await teacher.entries(2), ["cat Purrs", "dog Barks"]);
});

test("what does not fit is left out and counted, and pushes out no list that was here", async () => {
  const entries = Array.from({ length: 1000 }, () => ({ secret: "sun", hint: "x".repeat(400) }));
  const own = { id: "own", name: "Mine", game: "hangman", entries };
  const teacher = await Teacher.arrive(world, { prepare: keeping("lists", [own]) });
  await openCopy(teacher, file("copy.json", copyOf({ lists: ["A", "B"].map((name) => ({ name, entries })) })));
  await teacher.sees(teacher.c.leftOut(1));
  assert.deepEqual(
    (await saved(teacher, "lists")).map(({ name }) => name),
    ["A", "Mine"],
  );
});

/** A window whose downloads go to a folder by Chromium's own rules, with no driver to take them over. */
async function launchWithDownloads(profile, folder) {
  mkdirSync(join(profile, "Default"), { recursive: true });
  writeFileSync(join(profile, "Default/Preferences"), JSON.stringify({ download: { default_directory: folder } }));
  const context = await chromium.launchPersistentContext(profile, { ...chromiumOptions(), locale: "en-GB" });
  const session = await context.newCDPSession(context.pages()[0]);
  await session.send("Browser.setDownloadBehavior", { behavior: "default" });
  return context;
}

test("Chrome saves a copy from a plain-HTTP address on a LAN", async (run) => {
  const folder = mkdtempSync(join(tmpdir(), "adivina-"));
  const context = await launchWithDownloads(join(folder, "profile"), folder);
  run.after(() => context.close().then(() => rmSync(folder, { recursive: true, force: true })));
  const teacher = new Teacher(context.pages()[0], await phrasesIn("en"));
  await keeping("classes", [CLASS])(teacher.page);
  await teacher.page.goto(`http://${LAN_HOST}:${new URL(world.server.url).port}/?class`);
  assert(!(await teacher.page.evaluate(() => isSecureContext)));
  await teacher.click(teacher.c.saveBackup);
  const name = await eventually("the copy is saved", () => readdirSync(folder).find((each) => each.endsWith(".json")));
  assert.deepEqual(JSON.parse(readFileSync(join(folder, name))).classes, [CLASS]);
});
