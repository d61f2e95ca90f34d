// A lesson played live, from a spreadsheet to the report.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "./audit.mjs";
import { LOST, Pupil, joinAll, roster } from "./pupils.mjs";
import { Teacher, setUpSchool, workbook } from "./teacher.mjs";
import { wire } from "./wire.mjs";

// A word waits for the absent for a quarter of the grace.
const world = setUpSchool(["--grace", "8s"]);

const WORDS = `mitosis enzima tejido glucosa núcleo membrana bacteria proteína oxígeno neurona
  hormona arteria pulmón clorofila polen semilla hábitat especie fósil átomo`.split(/\s+/);

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const solvedIn = (misses) => misses.filter((count) => count < LOST);

/** Counts every click, key, paste and picked file of a person, in all the tabs of their browser. */
function actionCounter() {
  const actions = [];
  async function prepare(page) {
    await page.context().exposeFunction("noteAction", (type) => actions.push(type));
    await page.context().addInitScript(() => {
      for (const type of ["click", "keydown", "input"]) {
        addEventListener(type, (event) => (event.isTrusted || type === "input") && window.noteAction(type), true);
      }
    });
  }
  return { actions, prepare };
}

test("from a 20-word xlsx to the podium and the downloaded report in at most 30 actions", async (context) => {
  const names = [...roster(27), "=1+1"];
  // What each pupil will do, from which the whole report follows.
  const plan = names.map((_, p) =>
    WORDS.map((_, w) => Math.min(LOST, ((p * 7 + w * 5) % 11) % (3 + ((p + w * w) % 7)))),
  );
  const { actions, prepare } = actionCounter();
  const teacher = await Teacher.arrive(world, { prepare });
  const { c, t, page } = teacher;
  await teacher.pick(
    await workbook("Biología.xlsx", [["Palabra", "Pista"], ...WORDS.map((word, w) => [word, `Pista ${w + 1}`])]),
  );
  const pupils = await joinAll(await teacher.launch("classic"), names);
  await teacher.click(c.projector);
  const [projector] = await Promise.all([
    page.waitForEvent("popup"),
    page.getByRole("link", { name: c.openHere }).click(),
  ]);
  await projector.getByText(c.present(28)).waitFor();

  for (const [w, word] of WORDS.entries()) {
    await teacher.deal(w + 1, 20);
    await Promise.all(pupils.map((pupil, p) => pupil.play(w + 1, word, plan[p][w])));
  }
  await projector.getByText(c.finalResults).waitFor();
  await teacher.click(c.seeReport);
  const { words, cells } = await teacher.grid();
  const [[head, ...rows], [, ...totals]] = await teacher.download();

  context.diagnostic(`${actions.length} actions`);
  assert(actions.length <= 30, `${actions.length} actions`);
  assert.deepEqual(
    actions.filter((type) => type !== "click"),
    ["input"],
    "one file is picked, and nothing is typed",
  );

  const byWord = words.map((word) => plan.map((misses) => misses[WORDS.indexOf(word)]));
  assert.deepEqual([...words].sort(), [...WORDS].sort());
  const solvers = byWord.map((misses) => solvedIn(misses).length);
  assert.deepEqual(
    solvers,
    [...solvers].sort((a, b) => a - b),
    "the hardest words come first",
  );
  assert(solvers[0] < solvers.at(-1));
  assert.deepEqual(
    totals,
    words.map((word, at) => [word, `Pista ${WORDS.indexOf(word) + 1}`, 28, solvers[at], sum(byWord[at])]),
  );

  const merit = plan.map((misses) => 1000 * solvedIn(misses).length - sum(solvedIn(misses)));
  const places = merit.map((own) => 1 + merit.filter((other) => other > own).length);
  assert.deepEqual(head, [...c.sheet.players, ...words]);
  assert.deepEqual([rows.length, cells.size], [30, 28]);
  for (const [p, name] of names.entries()) {
    const own = byWord.map((misses) => misses[p]);
    assert.deepEqual(
      cells.get(name),
      own.map((count) => (count < LOST ? `${count}` : `✗${count}`)),
      name,
    );
    const line = [
      name,
      places[p],
      solvedIn(own).length,
      20,
      sum(solvedIn(own)),
      null,
      ...own.map((count) => (count < LOST ? count : `Not solved (${count})`)),
    ];
    assert.deepEqual(
      rows.find(([first]) => first === name),
      line,
    );
  }
  const winners = await projector.locator(".podium .medal-1 .names b").allTextContents();
  assert.deepEqual(winners.sort(), names.filter((_, p) => places[p] === 1).sort());
  assert.equal(merit[names.indexOf([...cells.keys()][0])], Math.min(...merit), "whoever struggled most is first");

  const failing = names[byWord[0].indexOf(LOST)];
  await teacher.click(`${failing}, ${words[0]}: ${c.outcomes.failed}, ${t.misses(LOST)}`);
  await teacher.sees(t.missesOf(LOST, LOST));
});

for (const locale of ["es", "en"]) {
  test(`${locale}: a host ends a word, changes the list, and practises the hardest with the same class`, async () => {
    const teacher = await Teacher.arrive(world, { locale });
    const { c, t } = teacher;
    await teacher.paste("sol: Brilla\nluna: Sale de noche\nmar: Es salado");
    const link = await teacher.launch("classic");
    await inspect(teacher, "desk-gathering", c.present(0));
    const [ana, beto, cleo] = await joinAll(link, ["Ana", "Beto", "Cleo"]);
    await teacher.click(c.projector);
    await inspect(teacher, "desk-projector", c.typeAddress);
    await teacher.click(t.close);

    await teacher.deal(1, 3);
    await ana.play(1, "sol");
    await cleo.send({ type: "guess", guess: "s" });
    cleo.disconnect();
    await inspect(teacher, "desk-guessing", c.endedOf(1, 3));
    await teacher.sees(`Beto ${t.misses(0)}`);
    await teacher.click(c.endWord.hangman);
    await teacher.sees(c.sureEnd(1));
    await teacher.click(t.cancel);
    await beto.play(1, "sol", LOST);
    await teacher.sees(c.endedOf(2, 3));
    // Only someone who is offline is left, so nothing is asked.
    await teacher.click(c.endWord.hangman);
    await inspect(teacher, "desk-between", c.solvedBy(1, 3));

    await teacher.click(c.list);
    assert.deepEqual(await teacher.entries(2), ["luna Sale de noche", "mar Es salado"]);
    await teacher.page.getByRole("checkbox", { name: "luna" }).uncheck();
    await inspect(teacher, "desk-list");
    await teacher.click(c.saveList);
    await cleo.connect();
    await teacher.deal(2, 2);
    await Promise.all([ana, beto, cleo].map((pupil) => pupil.play(2, "mar")));
    await inspect(teacher, "desk-final", c.finalResults);

    await teacher.click(c.seeReport);
    await inspect(teacher, "report-pupils", c.key);
    await teacher.press("Beto, sol");
    await inspect(teacher, "report-board", t.missesOf(LOST, LOST));
    await teacher.page.keyboard.press("Escape");
    await teacher.click(c.secrets.hangman);
    await inspect(teacher, "report-words", c.hardestFirst);
    await teacher.click(c.practise);
    assert.deepEqual(await teacher.entries(1), ["sol Brilla"]);
    await teacher.confirm(c.useList);
    await teacher.deal(1, 1);
    await Promise.all([ana, beto, cleo].map((pupil) => pupil.play(3, "sol")));
    await teacher.sees(c.tookPart(3));
  });
}

test("a latecomer, a leaver and a closed page hold nobody up, and the bell may end the lesson early", async () => {
  const teacher = await Teacher.arrive(world);
  const { c, t, page } = teacher;
  await teacher.paste("sol\nluna\nmar");
  const link = await teacher.launch("classic");
  const [ana, beto, cleo] = await joinAll(link, ["Ana", "Beto", "Cleo"]);
  const lockAt = () =>
    page.getByRole("switch", { name: t.lockRoom }).evaluate((it) => it.getBoundingClientRect().top + scrollY);
  await teacher.deal(1, 3);
  await ana.play(1, "sol", 1);
  const dani = await Pupil.join(link, "Dani");
  await teacher.sees(c.endedOf(1, 4));
  const before = await lockAt();
  await Promise.all([dani, beto, cleo].map((pupil) => pupil.play(1, "sol", 2)));
  await teacher.sees(c.solvedBy(4, 4));
  assert.equal(await lockAt(), before, "the host's other controls stay where they are");

  await beto.send({ type: "leave" });
  cleo.disconnect();
  await teacher.deal(2, 3);
  await Promise.all([ana.play(2, "luna"), dani.play(2, "luna", LOST)]);
  await teacher.sees(c.solvedBy(1, 3));
  await teacher.confirm(c.finishHere);
  await teacher.click(c.seeReport);
  const { words, cells } = await teacher.grid();
  assert.deepEqual(words, ["luna", "sol"]);
  assert.deepEqual(
    [...cells].map((row) => row.flat().join(" ")),
    ["Dani ✗7 (2)", "Beto – 2", "Cleo – 2", "Ana 0 1"],
  );
});

test("a class that is given a clock stays relaxed, so that nobody claims from its teacher", async () => {
  const teacher = await Teacher.arrive(world);
  await teacher.click(teacher.c.noList.hangman);
  await teacher.changeRules({ seconds: 60 });
  const { rules } = await teacher.state(({ rules }) => rules.turn_seconds === 60);
  assert(rules.relaxed);
});

test("a host types words one by one, and then gives the running party a list", async () => {
  const teacher = await Teacher.arrive(world);
  const { c } = teacher;
  await teacher.click(c.noList.hangman);
  const ana = await Pupil.join(await teacher.invite(), "Ana");
  assert(ana.state.rules.relaxed, "nobody may claim from a teacher whose phone sleeps");
  await inspect(teacher, "desk-typing");
  for (const [index, word] of ["sol", "luna"].entries()) {
    if (index > 0) await teacher.click(c.next.hangman);
    await teacher.setWord(word);
    await teacher.click(c.start);
    await ana.play(index + 1, word);
  }
  await teacher.click(c.list);
  await teacher.paste("mar\nrío");
  await teacher.confirm(c.useList);
  await teacher.press(/word.* 1 of 2/);
  await ana.play(3, "mar");
  await teacher.sees(c.nextOf.hangman(2, 2));
});

test("a double tap on each main button has one effect, and the main button never moves", async () => {
  const sent = [];
  const record = (page) => {
    page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(JSON.parse(payload).type)));
    page.on("request", (request) => request.method() === "POST" && sent.push(new URL(request.url()).pathname));
  };
  const teacher = await Teacher.arrive(world, { prepare: record });
  const { c, page } = teacher;
  const twice = (name) => page.getByRole("button", { name }).dblclick({ delay: 60 });
  const boxes = new Set();
  const noteBox = async () =>
    boxes.add(
      await page
        .locator(".console > .button")
        .evaluate((it) => [it.offsetTop, it.offsetLeft, it.offsetWidth, it.offsetHeight].join()),
    );

  await teacher.field(c.pasteHere).fill("sol\nluna\nmar");
  await twice(c.readList);
  assert.deepEqual(await teacher.entries(3), ["sol", "luna", "mar"]);
  await twice(c.ways.classic.title);
  const link = await teacher.invite();
  await noteBox();
  const [ana, beto] = await joinAll(link, ["Ana", "Beto"]);
  for (const [index, word] of ["sol", "luna", "mar"].entries()) {
    await twice(c[index === 0 ? "startOf" : "nextOf"].hangman(index + 1, 3));
    await ana.play(index + 1, word, 1);
    await beto.send({ type: "guess", guess: "z" });
    await teacher.sees(c.endedOf(1, 2));
    await noteBox();
    await twice(c.endWord.hangman);
    await page.getByRole("dialog").getByRole("button", { name: c.endWord.hangman }).dblclick();
    await teacher.sees(index < 2 ? c.solvedBy(1, 2) : c.finalResults);
    await noteBox();
  }
  await twice(c.seeReport);
  await Promise.all([page.waitForEvent("download"), twice(c.download)]);
  await twice(c.practise);
  await teacher.sees(c.newList);
  await teacher.click(c.newRoom);
  await twice(c.ways.challenge.title);
  await teacher.sees(c.sendLink);

  const words = ["start", "end", "rematch", "start", "end", "rematch", "start", "end"];
  assert.deepEqual(
    sent.filter((type) => !["ping", "about", "peek"].includes(type)),
    ["/word-list", "create", "set_list", ...words, "report", "report", "/spreadsheet", "create", "set_list", "start"],
  );
  assert.equal(boxes.size, 1, [...boxes].join(" "));
});

test("a list of 100 long entries and a tap on the next word both outlive a lost connection", async () => {
  const line = wire();
  const teacher = await Teacher.arrive(world, { prepare: line.prepare });
  const entries = Array.from({ length: 100 }, (_, index) => ({
    secret: `${"sol ".repeat(20)}${index}`,
    hint: "ñ".repeat(120),
  }));
  await teacher.paste(JSON.stringify(entries));
  line.cutAt("down", "ok");
  const ana = await Pupil.join(await teacher.launch("classic"), "Ana");
  await teacher.deal(1, 100);
  await ana.play(1, entries[0].secret);
  await teacher.sees(teacher.c.solvedBy(1, 1));
  line.cutAt("down", "ok");
  await teacher.deal(2, 100);
  await ana.play(2, entries[1].secret);
  await teacher.sees(teacher.c.nextOf.hangman(3, 100));
});
