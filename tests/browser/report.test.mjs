// What a lesson's report says of each pupil, what its teacher does next, and its file on a LAN.

import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { inspect } from "./audit.mjs";
import { eventually } from "./eventually.mjs";
import { LAN_HOST, chromiumOptions } from "./programs.mjs";
import { LOST, Pupil, joinAll } from "./pupils.mjs";
import { guest } from "./room.mjs";
import { phrasesIn } from "./source.mjs";
import { Teacher, setUpSchool } from "./teacher.mjs";

const world = setUpSchool(["--grace", "4s"]);

test("giving up, running out of time, failing and being absent differ, on screen and in the file", async () => {
  const teacher = await Teacher.arrive(world);
  const { c, t, page } = teacher;
  await teacher.create({ game: "hangman", role: "setter", rules: { guessers: 30, turn_seconds: 5 } });
  const link = await teacher.invite();
  const [ana, beto, cleo] = await joinAll(link, ["Ana", "Beto", "Cleo", "Dani"]);
  const eva = await guest(world, "Eva", link);
  await eva.page.goto("about:blank");
  await teacher.sees(c.hereOf(4, 5));
  await teacher.setWord("sol");
  await teacher.click(c.start);
  await Promise.all([ana.play(1, "sol", 1), beto.play(1, "sol", LOST)]);
  await cleo.send({ type: "resign" });
  await teacher.sees(c.solvedBy(1, 5));

  await teacher.click(c.report);
  const told = { Ana: "Solved", Beto: "Not solved", Cleo: "Gave up", Dani: "Out of time", Eva: "Absent" };
  for (const [name, outcome] of Object.entries(told)) await page.getByLabel(`${name}, sol: ${outcome}`).waitFor();
  assert.deepEqual([...(await teacher.grid()).cells.keys()].slice(3), ["Ana", "Eva"]);
  await inspect(teacher, "report-outcomes");
  const [[, ...rows]] = await teacher.download();
  assert.deepEqual(
    rows.slice(0, 5).map((row) => row.at(-1)),
    [1, "Not solved (7)", "Gave up (0)", "Out of time (0)", "Absent"],
  );
  await eva.page.goto(link);
  await eva.click(t.continueAs("Eva"));
  await inspect(eva, "pupil-absent", t.wasAbsent);
});

test("a teacher practises the hardest in mid-lesson without leaving, and Leave offers to end the class", async () => {
  const teacher = await Teacher.arrive(world);
  const { c, t } = teacher;
  await teacher.paste("sol\nluna\nmar");
  const ana = await Pupil.join(await teacher.launch("classic"), "Ana");
  await teacher.deal(1, 3);
  await ana.play(1, "sol", LOST);
  await teacher.deal(2, 3);
  await teacher.sees(c.endedOf(0, 1));
  await teacher.click(c.report);
  await teacher.click(c.practise);
  await teacher.sees(c.afterThisRound);
  await ana.play(2, "luna");
  assert.deepEqual(await teacher.entries(2), ["mar", "sol"]);
  await teacher.click(c.saveList);
  await teacher.deal(3, 4);

  await teacher.click(t.leave);
  await inspect(teacher, "desk-leaving", c.endClassExplained);
  await teacher.press(c.endClass);
  await ana.sees(({ match, locked, you }) => match.over && locked && you.role === "guesser");
  await teacher.sees(`${t.finishedGames} (1)`);
});

test("from a plain-HTTP address, Chromium's own downloads save the report", async (context) => {
  const profile = mkdtempSync(join(tmpdir(), "adivina-"));
  const saved = join(profile, "saved");
  for (const folder of [saved, join(profile, "Default")]) mkdirSync(folder);
  writeFileSync(join(profile, "Default", "Preferences"), JSON.stringify({ download: { default_directory: saved } }));
  const browser = await chromium.launchPersistentContext(profile, { ...chromiumOptions(), locale: "en-GB" });
  context.after(async () => {
    await browser.close();
    rmSync(profile, { recursive: true });
  });
  const teacher = new Teacher(await browser.newPage(), await phrasesIn("en"));
  const { c, page } = teacher;
  // The driver takes downloads over, and would let through what the browser holds back.
  const devtools = await browser.browser().newBrowserCDPSession();
  await devtools.send("Browser.setDownloadBehavior", { behavior: "default" });

  await page.goto(`${world.server.url.replace("127.0.0.1", LAN_HOST)}?class`);
  await teacher.paste("año");
  const link = await teacher.launch("challenge");
  await (await Pupil.join(link.replace(LAN_HOST, "127.0.0.1"), '=1+"1"')).work(["año"], [2]);
  await teacher.click(c.report);
  await inspect(teacher, "report-lan", c.asExcel);
  await teacher.click(c.download);
  const file = await eventually("the file is saved", () => readdirSync(saved).find((name) => name.endsWith(".csv")));
  const [heading, row] = readFileSync(join(saved, file), "utf8").split("\r\n");
  assert.match(heading, /^\ufeff"Name",.*,"año"$/);
  assert.equal(row, `"'=1+""1""",1,1,1,2,,2`);
});
