// Words in any language that has Latin letters, and lists with an ñ.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "./audit.mjs";
import { match, setUp } from "./browser.mjs";
import { Pupil } from "./pupils.mjs";
import { SCREEN, Teacher } from "./teacher.mjs";

const world = setUp();

/** A key of a keyboard that the driver has no layout for. */
function strike({ page }, key, modifiers = {}) {
  return page.dispatchEvent("body", "keydown", { key, ...modifiers });
}

async function solve(player, text) {
  await player.field(player.t.wholeSecret).fill(text);
  await player.click(player.t.solve);
}

const struckOut = (scope) => scope.locator(".missed s").allTextContents();

test("œ, ß, ø and ł are one tile each, and the keys and the replay say what the server counted", async () => {
  const { beto } = await match(world, "hangman", "cœur Straße øł");
  const { t, page } = beto;
  await beto.tap("e");
  await beto.seesWord("_œ__ _____e __");
  await beto.sees(t.isThere("E"));
  await strike(beto, "ß");
  await beto.seesWord("_œ__ S___ße __");
  await strike(beto, "ø", { altKey: true });
  await beto.seesWord("_œ__ S___ße ø_");
  await strike(beto, "ł", { altKey: true, ctrlKey: true });
  await beto.seesWord("_œ__ S___ße øł");
  await strike(beto, "c", { altKey: true });
  await beto.field(t.typeLetter).fill("đ");
  await beto.button(`d, ${t.marks.miss}`).waitFor();
  for (const letter of "esol") await beto.button(`${letter}, ${t.marks.hit}`).waitFor();
  assert.match((await page.locator(".word").innerText()).replace(/\s/g, ""), /^ŒSßEØŁ$/);

  // Not a repeat of `l`.
  await solve(beto, "øl");
  await beto.sees(t.wrongTry("OL"));
  await inspect(beto, "room-latin");
  await solve(beto, "coeur strasse ol");
  await beto.seesWord("cœur Straße øł");
  // By key, because the analysis may arrive under the pointer.
  await beto.button(t.history).press("Enter");
  await beto.press(`${t.round(1)} ·`);
  const replay = page.getByRole("dialog").last();
  await replay.getByText(t.rightTry).waitFor();
  assert.deepEqual(await struckOut(replay), ["D", "OL"]);
});

test("the projector shows a blank for each tile, and then the word as it is spelled", async () => {
  const teacher = await Teacher.arrive(world);
  await teacher.paste("Straße\nsœur");
  const ana = await Pupil.join(await teacher.launch("classic"), "Ana");
  const projector = await world.open(null, { url: await teacher.projectorLink(), viewport: SCREEN });
  await teacher.deal(1, 2);
  await projector.page.locator(".blanks").waitFor();
  assert.equal(await projector.page.locator(".blank").count(), 6);
  await ana.play(1, "strasse");
  await inspect(projector, "projector-latin", "Straße");
  assert.equal(await projector.page.locator(".answer-was").innerText(), "Straße");
});

const BRINGING = {
  pasted: (teacher) => teacher.paste("el año\nthe day"),
  async corrected(teacher) {
    await teacher.paste("el ano\nthe day");
    await teacher.click(teacher.c.correctWord("el ano"));
    await teacher.field(teacher.c.word).fill("el año");
    await teacher.click(teacher.c.save);
  },
  async added(teacher) {
    await teacher.paste("the day");
    await teacher.click(teacher.c.add);
    await teacher.field(teacher.c.word).fill("el año");
    await teacher.click(teacher.c.save);
  },
  async "saved in English"(teacher) {
    const list = { id: "a", name: "Time", game: "hangman", language: "en", entries: [{ secret: "el año" }] };
    await teacher.page.evaluate((json) => (localStorage["adivina.lists"] = json), JSON.stringify([list]));
    await teacher.page.reload();
    await teacher.press(/^Time/);
  },
};

for (const [how, bring] of Object.entries(BRINGING)) {
  test(`a word with ñ that is ${how} gets its key in an English browser`, async () => {
    const teacher = await Teacher.arrive(world);
    await bring(teacher);
    await teacher.sees(teacher.c.playedWithEnye("el año"));
    const ana = await Pupil.join(await teacher.launch("challenge"), "Ana");
    assert.match(ana.state.alphabet, /ñ/);
  });
}

test("without its ñ a list is in English again, and a room in English says that it has no such key", async () => {
  const teacher = await Teacher.arrive(world);
  const { c, page } = teacher;
  await teacher.paste("piñata\nparty");
  await inspect(teacher, "preview-enye", c.playedWithEnye("piñata"));
  await page.getByRole("checkbox", { name: "piñata" }).uncheck();
  await teacher.launch("classic");
  assert.equal((await teacher.state()).rules.language, "en");
  await teacher.click(c.list);
  await teacher.click(c.add);
  await teacher.field(c.word).fill("año");
  await teacher.click(c.save);
  await teacher.sees(c.noEnyeKey("año"));
});
