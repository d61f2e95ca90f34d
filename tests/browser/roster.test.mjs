// Homework with a roster, on a tablet that pupils share, and the report that comes of it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "./audit.mjs";
import { Pupil } from "./pupils.mjs";
import { guest, lesson, types } from "./room.mjs";
import { Teacher, setUpSchool } from "./teacher.mjs";

const world = setUpSchool();

const CLASS =
  "Nº\tApellidos, Nombre\tGrupo\n1\tRuiz, Ana\t3B\n2\tGil, Beto\t3B\n3\tPaz, Cleo\t3B\n4\tSáez, Dani\t3B\n5\tMamani Villanueva, Eva María\t3B";

async function homework(teacher, pupils) {
  await teacher.paste("sol\nluna");
  await teacher.press(teacher.c.planRoster);
  await teacher.pasteClass("3B", pupils);
  await teacher.click(teacher.c.useClass);
  return teacher.launch("challenge");
}

async function tapName(pupil, name) {
  await pupil.confirm(name, pupil.t.join);
  await pupil.seesWord("___");
}

async function isAskedWho({ page, t }) {
  await page.getByRole("heading", { name: t.whoIsPlaying }).waitFor();
  assert.equal(await page.locator("main.room").count(), 0);
  assert.doesNotMatch(await page.locator("body").innerText(), /\b(sol|luna)\b/i);
}

for (const locale of ["en", "es"]) {
  test(`${locale}: three pupils do one homework on one tablet, and the report names the two who have not started`, async () => {
    const teacher = await Teacher.arrive(world, { locale });
    const { c, t } = teacher;
    await teacher.paste("sol\nluna");
    await teacher.nameList("Tema 4");
    await teacher.press(c.planRoster);
    await teacher.pasteClass("3B", `${CLASS}\n6\tRUIZ, Ána\t3B`);
    await inspect(teacher, "class-form", c.namesRepeated("Ána RUIZ"));
    assert(await teacher.button(c.useClass).isDisabled());
    await teacher.pasteClass("3B", CLASS);
    await teacher.click(c.useClass);
    await inspect(teacher, "class-planned", c.namesRead(5));
    const link = await teacher.launch("challenge");
    await inspect(teacher, "homework-sent", c.keepLink.title);
    await teacher.press(c.keepLink.title);
    await teacher.click(t.showPrivateLink);
    const privateLink = await teacher.field(t.privateLink).inputValue();

    const tablet = await world.open(null, { url: link, locale });
    const { page } = tablet;
    await inspect(tablet, "door-roster", t.tapYourName);
    await tapName(tablet, "Ana Ruiz");
    await types(tablet, "xsol");
    await tablet.click(t.nextSecret.hangman);
    await types(tablet, "lu");
    await tablet.seesWord("lu__");
    await page.reload();
    await types(tablet, "na");
    await inspect(tablet, "homework-done", t.youSolved(2, 2));
    await tablet.click(t.handOn);
    await isAskedWho(tablet);

    await tablet.click(t.someoneElse);
    assert(await tablet.button("Ana Ruiz").isDisabled());
    await tapName(tablet, "Beto Gil");
    await tablet.confirm(t.resign);
    await tablet.sees(t.secretWas);
    await page.goto("about:blank");
    await page.goBack();
    await isAskedWho(tablet);

    await tablet.goHome();
    await inspect(tablet, "your-games-shared", "Tema 4");
    await tablet.press(/^Tema 4.*Beto Gil, Ana Ruiz/);
    await isAskedWho(tablet);
    await page.goBack();
    await page.goForward();
    await isAskedWho(tablet);
    await tablet.click(t.someoneElse);
    await tapName(tablet, "Cleo Paz");
    await types(tablet, "o");
    await tablet.seesWord("_o_");
    const tab = await tablet.newTab(link);
    await isAskedWho(tab);
    await inspect(tab, "door-who");
    await tab.click(t.continueAs("Cleo Paz"));
    await tab.seesWord("_o_");

    // Her browser has forgotten everything.
    const later = await world.open(null, { url: privateLink, locale, as: Teacher });
    await later.click(t.continueAs(c.teacher));
    await later.click(c.report);
    await inspect(later, "report-homework", `${c.absentNames(2)} Dani Sáez, Eva María Mamani Villanueva`);
    assert.deepEqual([...(await later.grid()).cells.keys()], ["Beto Gil", "Ana Ruiz", "Cleo Paz"]);
    await later.page.getByRole("rowheader", { name: `Beto Gil ${c.solvedOf(0, 2)}` }).waitFor();
    const named = later.page.waitForEvent("download");
    const [[, ...rows]] = await later.download();
    assert.match((await named).suggestedFilename(), /^adivina-Tema-4-\d{4}-\d\d-\d\d\.xlsx$/);
    const { gave_up, playing, not_reached } = c.outcomes;
    assert.deepEqual(
      rows.slice(0, 5).map(([name, , solved, of, , ...rest]) => [name, solved, of, ...rest]),
      [
        ["Ana Ruiz", 2, 2, null, 1, 0],
        ["Beto Gil", 0, 2, null, `${gave_up} (0)`, not_reached],
        ["Cleo Paz", 0, 2, null, playing, not_reached],
        ["Dani Sáez", null, 2, c.notStarted, null, null],
        ["Eva María Mamani Villanueva", null, 2, c.notStarted, null, null],
      ],
    );
    assert.match(rows.at(-1)[0], /^Tema 4 · .*\d{4}$/);
    await later.click(c.key);
    await inspect(later, "report-key", c.lateExplained);
  });
}

test("a pupil who left, or whose device is lost, goes on from another, even in a locked room", async () => {
  const teacher = await Teacher.arrive(world);
  const { c, t } = teacher;
  const link = await homework(teacher, "Ana\nBeto\nCleo");
  const [ana, beto] = [await Pupil.join(link, "Ana"), await Pupil.join(link, "Beto")];
  assert.equal(ana.state.title, undefined, "a list that is named after its words gives the room no title");
  await ana.send({ type: "guess", guess: "s" });
  await beto.send({ type: "leave" });
  await teacher.page.getByRole("switch", { name: t.lockRoom }).click();
  await teacher.click(c.roster);
  for (const name of ["Ana", "Beto"]) await teacher.confirm(c.releaseName(name), c.release);
  await inspect(teacher, "room-roster", c.released);

  const phone = await world.open(null, { url: link });
  await phone.button("Beto").waitFor();
  assert.equal(await phone.button("Cleo").count(), 0);
  await phone.confirm("Ana", t.join);
  await phone.seesWord("s__");
  assert.equal(await phone.button(t.renameSelf).count(), 0);

  await teacher.click(t.close);
  await teacher.goHome();
  await teacher.press(/^sol, luna/);
  await teacher.click(c.report);
  await teacher.sees(`${c.absentNames(1)} Cleo`);
});

test("on the teacher's own tablet, her seat is not a pupil's, and her class is there next time", async () => {
  const teacher = await Teacher.arrive(world);
  const { c, t } = teacher;
  const link = await homework(teacher, "Ana\nBeto");
  const tab = await teacher.newTab(link);
  await isAskedWho(tab);
  await tab.click(t.hereToPlay);
  await tapName(tab, "Ana");
  await tab.goHome();
  await tab.press(/^Your group|^Teacher’s group/);
  await isAskedWho(tab);
  assert.deepEqual(await tab.page.getByRole("button", { name: /^Continue as/ }).allInnerTexts(), ["Continue as Ana"]);
  await tab.confirm(t.runRoom);
  await tab.sees(c.sendLink);

  await teacher.goHome();
  await teacher.press(c.title);
  await teacher.click(c.noList.hangman);
  await teacher.click(c.roster);
  await inspect(teacher, "class-choice", c.newClass);
  await teacher.press(/^3B/);
  await teacher.sees(c.hereOf(0, 2));
});

test("with no roster, each pupil gives a name, and a tab that was left open asks who is playing", async () => {
  const prepare = (page) => page.clock.install();
  const { teacher, ana: tablet, link } = await lesson(world, { format: "challenge" }, ["sol"], [], { prepare });
  const { t, page } = tablet;
  await teacher.send({ type: "start" });
  await types(tablet, "so");
  await tablet.seesWord("so_");
  await page.clock.fastForward("06:00");
  await isAskedWho(tablet);
  await tablet.click(t.someoneElse);
  await tablet.click(t.join);
  await page.locator("input:invalid").fill("Beto");
  await tablet.click(t.join);
  await tablet.seesWord("___");
  await tablet.click(t.handOn);
  await tablet.click(t.continueAs("Ana"));
  await tablet.seesWord("so_");

  const stranger = await world.open(null);
  await stranger.enterCode(teacher.joined.room);
  await stranger.page.locator("main input:invalid").waitFor();
  await teacher.send({ type: "end" });
  await stranger.page.goto(link);
  await inspect(stranger, "door-ended", t.challengeEnded);
});

test("a class's seat that an earlier release saved is asked about too", async () => {
  const { teacher, pupils, link } = await lesson(world, { format: "challenge" }, ["sol"], ["Beto"]);
  await teacher.send({ type: "start" });
  const seats = JSON.stringify([{ room: teacher.joined.room, token: pupils[0].joined.token, game: "hangman" }]);
  const prepare = (page) => page.addInitScript((text) => (localStorage["adivina.seats"] ??= text), seats);
  const tablet = await world.open(null, { url: link, prepare });
  await isAskedWho(tablet);
  await tablet.click("Continue as Beto");
  await tablet.seesWord("___");
});

test("someone who watched, took a seat and was removed is locked out", async () => {
  const { teacher, link } = await lesson(world, { guessers: 30 }, ["sol"], []);
  const cleo = await guest(world, "Cleo", link, { action: "watch" });
  await cleo.click(cleo.t.takeSeat);
  await cleo.click(cleo.t.join);
  const { you } = await cleo.state(({ you }) => you.role === "guesser");
  await teacher.send({ type: "configure", locked: true });
  await teacher.send({ type: "remove", player: you.player });
  await cleo.sees(cleo.t.removed.unseated);
  await cleo.page.goto(`${link}&watch`);
  await cleo.sees(cleo.t.errors.room_locked);
});
