// A list sent as a challenge, and "guess my word".

import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "./audit.mjs";
import { LOST, Pupil, roster } from "./pupils.mjs";
import { Teacher, setUpSchool } from "./teacher.mjs";
import { wire } from "./wire.mjs";

const world = setUpSchool();

test("two pupils play a challenge at different times, across a kill -9, with the host away", async () => {
  const teacher = await Teacher.arrive(world);
  const { c, t, page } = teacher;
  const words = ["sol", "luna", "mar"];
  await teacher.paste(words.join("\n"));
  const link = await teacher.launch("challenge");
  await teacher.sees(c.nobodyYet);
  await page.goto("about:blank");

  const ana = await world.open("Ana", { url: link });
  await ana.click(t.join);
  await ana.tap("xsol");
  await ana.click(t.nextSecret.hangman);
  await ana.tap("lu");
  await ana.seesWord("lu__");
  await ana.page.goto("about:blank");
  await world.crash();

  const beto = await Pupil.join(link, "Beto");
  await beto.work(words, [2, LOST]);
  beto.disconnect();
  await ana.page.goto(link);
  await ana.click(t.continueAs("Ana"));
  await ana.seesWord("lu__");
  await ana.tap("zna");
  await ana.click(t.nextSecret.hangman);
  await ana.tap("mar");
  await ana.seesWord("mar");

  await page.goto(link);
  await teacher.click(t.runRoom);
  await teacher.sees(c.endedOf(1, 2));
  await teacher.click(c.report);
  const { words: order, cells } = await teacher.grid();
  assert.deepEqual(order, ["luna", "sol", "mar"]);
  assert.deepEqual(
    [...cells],
    [
      ["Beto", ["✗7", "2", "·"]],
      ["Ana", ["1", "1", "0"]],
    ],
  );
  await beto.connect();
  await beto.work(words, [3]);
  const [[, ...rows]] = await teacher.download();
  assert.deepEqual(
    rows.slice(0, 2).map((row) => row.slice(0, 5)),
    [
      ["Ana", 1, 3, 3, 2],
      ["Beto", 2, 2, 3, 5],
    ],
    "the file is up to date",
  );
});

for (const locale of ["es", "en"]) {
  test(`${locale}: one word is sent to a group, followed and ended`, async () => {
    const teacher = await Teacher.arrive(world, { locale });
    const { c } = teacher;
    await teacher.create({ game: "hangman", role: "setter", rules: { format: "challenge" } });
    await inspect(teacher, "challenge-word", c.hideOne.hangman);
    await teacher.setWord("jirafa", "🦒");
    const link = await teacher.invite();
    const [ana, beto] = [await Pupil.join(link, "Ana"), await Pupil.join(link, "Beto")];
    await ana.work(["jirafa"], [1]);
    await inspect(teacher, "challenge-open", c.endedOf(1, 2));

    const projector = await teacher.newTab(await teacher.projectorLink());
    await inspect(projector, "projector-challenge", c.present(2));

    await teacher.click(c.endChallenge);
    await teacher.sees(c.sureEndChallenge(1));
    await teacher.page.getByRole("dialog").getByRole("button", { name: c.endChallenge }).dblclick();
    await beto.sees(({ phase, locked }) => phase === "finished" && locked);
    await inspect(teacher, "challenge-over", c.challengeOver);
    await projector.page.locator(".podium", { hasText: "Ana" }).waitFor();
  });
}

test("a report of 100 by 100 is read on a small phone, with the names in view, and downloads whole", async () => {
  const line = wire();
  const teacher = await Teacher.arrive(world, { viewport: { width: 320, height: 568 }, prepare: line.prepare });
  const { c, page } = teacher;
  await teacher.paste(JSON.stringify(Array.from({ length: 100 }, (_, index) => `sol ${index}`)));
  const ana = await Pupil.join(await teacher.launch("challenge"), "Ana");
  await ana.work(["sol 0"], [2]);
  // Ten thousand boards take too long to play, so Ana's one stands for them all.
  const enlarged = ([own]) =>
    roster(100).map((name) => ({
      ...own,
      name,
      player: name,
      boards: Array(100).fill(own.boards[0]),
      outcomes: Array(100).fill("solved"),
    }));
  line.down = (frame) => (frame.type === "report" ? { ...frame, players: enlarged(frame.players) } : frame);
  await teacher.click(c.report);
  assert.equal((await teacher.grid()).cells.size, 100);

  await page.getByRole("group", { name: c.gridHelp }).focus();
  for (let column = 0; column < 20; column++) await page.keyboard.press("ArrowRight");
  for (const box of [page.locator("tbody th").first(), page.locator(".cell:focus")]) {
    const { x, width } = await box.boundingBox();
    assert(x >= 0 && x + width <= 320);
  }
  await page.getByRole("combobox", { name: c.columns }).selectOption("81–100");
  assert.equal((await teacher.grid()).words.at(-1), "sol 99");
  const [rows] = await teacher.download();
  assert.deepEqual([rows.length, rows[100].length, rows[100].at(-1)], [103, 106, 2]);
});
