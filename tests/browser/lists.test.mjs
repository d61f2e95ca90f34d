// Bringing a list, and checking it before it is played.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "./audit.mjs";
import { setUp } from "./browser.mjs";
import { Pupil } from "./pupils.mjs";
import { Teacher, workbook } from "./teacher.mjs";

const world = setUp();

const file = (name, buffer) => ({ name, mimeType: "application/octet-stream", buffer });

for (const locale of ["es", "en"]) {
  test(`${locale}: a paste is shown as understood, corrected, and kept for next week`, async () => {
    const teacher = await Teacher.arrive(world, { locale });
    const { c, t, page } = teacher;
    await inspect(teacher, "planner", c.lead);
    await teacher.paste("Palabra\tPista\nmitosis\tDivisión\nen_zima\tAcelera\ntejdo\tCélulas\nglucosa\tAzúcar");
    assert.deepEqual(await teacher.entries(3), ["mitosis División", "tejdo Células", "glucosa Azúcar"]);
    await inspect(teacher, "preview", `${c.line(3)}: ${c.skips.underscore}`);

    await teacher.click(c.correctLine(3));
    await teacher.click(c.save);
    await page.getByRole("dialog").getByText(c.skips.underscore).waitFor();
    await inspect(teacher, "correct");
    await teacher.field(c.word).fill("enzima");
    await teacher.click(c.save);
    await teacher.click(c.correctWord("tejdo"));
    await teacher.field(c.word).fill("tejido");
    await teacher.click(c.save);
    await page.getByRole("checkbox", { name: "glucosa" }).uncheck();
    const corrected = ["mitosis División", "enzima Acelera", "tejido Células"];
    assert.deepEqual(await teacher.entries(3), corrected);
    await teacher.press(c.settings);
    await teacher.field(c.keptAs).fill("Tema 3");
    await inspect(teacher, "planner-rules", t.moreOptions);

    await page.reload();
    await inspect(teacher, "planner-shelf", c.yourLists);
    await teacher.press(/^Tema 3/);
    assert.deepEqual(await teacher.entries(3), corrected);
    await teacher.click(c.otherList);
    await teacher.confirm(c.discardList("Tema 3"), c.discard);
    await page.getByText(c.yourLists, { exact: true }).waitFor({ state: "detached" });
  });

  test(`${locale}: columns are chosen, built-in words are drawn, and codes follow their rules`, async () => {
    const teacher = await Teacher.arrive(world, { locale });
    const { c, t, page } = teacher;
    await teacher.pick(
      await workbook("inglés.xlsx", [
        ["perro", "dog", "Ladra"],
        ["gato", "cat", "Maúlla"],
      ]),
    );
    await teacher.click(c.columns);
    await page.getByRole("combobox", { name: c.layout.secret }).selectOption("1");
    await page.locator(".sample b", { hasText: "dog" }).waitFor();
    await page.getByRole("combobox", { name: c.layout.hint }).selectOption("2");
    await page.locator(".sample small", { hasText: "Ladra" }).waitFor();
    await inspect(teacher, "columns");
    await teacher.click(t.done);
    assert.deepEqual(await teacher.entries(2), ["dog Ladra", "cat Maúlla"]);

    await teacher.click(c.otherList);
    await teacher.click(c.builtIn);
    await inspect(teacher, "built-in", c.allCategories);
    await teacher.click("Animal");
    assert((await teacher.entries(10)).every((entry) => entry.endsWith(" Animal")));

    await teacher.click(c.otherList);
    await teacher.click(c.randomCodes);
    await teacher.press(c.settings);
    await page.getByRole("radio", { name: t.presets.children }).check();
    await teacher.click(t.done);
    const codes = await teacher.entries(10, "toros_vacas");
    assert.equal(new Set(codes.filter((code) => /^[1-5]{3}$/.test(code))).size, 10);
    await inspect(teacher, "preview-codes");
    const ana = await Pupil.join(await teacher.launch("challenge"), "Ana");
    await ana.work(codes, [0, 0]);
  });
}

test("from over 100 words, some are picked or drawn, and they are played in the order shown", async () => {
  const teacher = await Teacher.arrive(world);
  const { c, page } = teacher;
  const words = Array.from({ length: 300 }, (_, index) => `sol ${index}`);
  await teacher.sees(c.lead);
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "long.json"));
    return transfer;
  }, JSON.stringify(words));
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await inspect(teacher, "preview-long", c.tooMany.hangman(300, 100));
  assert(await page.getByRole("button", { name: c.ways.classic.title }).isDisabled());

  await teacher.field(c.search).fill("SÓL 299");
  await page.getByRole("checkbox").check();
  await teacher.field(c.search).fill("");
  assert.deepEqual(await teacher.entries(1), ["sol 299"]);
  await teacher.field(c.howMany).fill("100");
  await teacher.click(c.draw);
  const drawn = await teacher.entries(100);
  await teacher.click(c.shuffle);
  const shuffled = await teacher.entries(100);
  assert.notDeepEqual(shuffled, drawn);
  assert.deepEqual(new Set(shuffled), new Set(drawn));

  const ana = await Pupil.join(await teacher.launch("challenge"), "Ana");
  await ana.work(shuffled, [0, 0]);
  assert.deepEqual([ana.state.secret, ana.state.match.rounds], [shuffled[1], 100]);
});

test("a refusal names its cause and keeps what was typed", async () => {
  const teacher = await Teacher.arrive(world, { locale: "es" });
  const { c, t, page } = teacher;
  await teacher.paste(" ");
  await teacher.sees(c.unreadable.empty);
  await teacher.field(c.pasteHere).fill("gato, animal\npera, fruta");
  await teacher.pick(file("apuntes.pdf", Buffer.from("%PDF-1.7\n\0\0\x01")));
  await teacher.sees(c.unreadable.not_a_list);
  await teacher.pick(file("enorme.txt", Buffer.alloc(5 << 20, "sol\n")));
  await teacher.sees(c.unreadable.too_large);
  await page.route(/word-list/, (route) => route.abort(), { times: 1 });
  await teacher.click(c.readList);
  await teacher.sees(t.errors.upload_lost);

  await page.reload();
  await teacher.click(c.readList);
  await inspect(teacher, "ambiguous", c.unreadable.ambiguous);
  await teacher.press(`gato ${t.hint}: animal`);
  assert.deepEqual(await teacher.entries(2), ["gato animal", "pera fruta"]);
});
