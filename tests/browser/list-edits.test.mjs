// What a teacher does to a list is not lost: with other columns, or on another day.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setUp } from "./browser.mjs";
import { Pupil } from "./pupils.mjs";
import { importSource } from "./source.mjs";
import { Teacher, workbook } from "./teacher.mjs";

const world = setUp();
const { edited, withEditsOf } = await importSource("screens/class/list/edits");

async function fillIn(teacher, button, secret, hint) {
  await teacher.click(button);
  await teacher.field(teacher.c.word).fill(secret);
  if (hint) await teacher.field(teacher.t.optionalHint).fill(hint);
  await teacher.click(teacher.c.save);
  await teacher.page.getByRole("dialog").waitFor({ state: "detached" });
}

async function chooseColumn(teacher, part, column, sample) {
  await teacher.click(teacher.c.columns);
  await teacher.page.getByRole("combobox", { name: teacher.c.layout[part] }).selectOption(column);
  await teacher.page.locator(".sample", { hasText: sample }).waitFor();
  await teacher.click(teacher.t.done);
}

test("corrections, added words and ticks outlast a change of columns, and are in the saved list", async () => {
  const teacher = await Teacher.arrive(world, { locale: "es" });
  const { c, page } = teacher;
  await teacher.paste("perro\tdog\tLadra\ngatto\tcat\tMaúlla\nva_ca\tcow\tMuge\npato\tduck\tNada");
  await fillIn(teacher, c.correctWord("gatto"), "gato");
  await fillIn(teacher, c.correctLine(3), "vaca");
  await fillIn(teacher, c.add, "oveja", "Bala");
  await page.getByRole("checkbox", { name: "pato" }).uncheck();

  await chooseColumn(teacher, "hint", "2", "Ladra");
  assert.deepEqual(await teacher.entries(4), ["perro Ladra", "gato Maúlla", "vaca Muge", "oveja Bala"]);
  assert.equal(await page.locator(".skipped").count(), 0);
  await chooseColumn(teacher, "secret", "1", "dog");
  await chooseColumn(teacher, "hint", "0", "perro");
  const swapped = ["dog perro", "cat gato", "cow vaca", "oveja Bala"];
  assert.deepEqual(await teacher.entries(4), swapped);

  await page.reload();
  await teacher.press(/^perro, gatto/);
  assert.deepEqual(await teacher.entries(4), swapped);
  assert(!(await page.getByRole("checkbox", { name: "duck" }).isChecked()));
});

test("a skipped row is corrected from its own word and its whole hint", async () => {
  const teacher = await Teacher.arrive(world);
  const { c, t } = teacher;
  const rows = [
    [null, "Word", "Hint"],
    [null, "sun", "Shines"],
    [null, "mo_on", "Waxes; wanes"],
  ];
  await teacher.pick(await workbook("sky.xlsx", rows));
  await teacher.click(c.correctLine(3));
  assert.equal(await teacher.field(c.word).inputValue(), "mo_on");
  assert.equal(await teacher.field(t.optionalHint).inputValue(), "Waxes; wanes");
});

test("a saved list has its own rules, whatever was played since", async () => {
  const teacher = await Teacher.arrive(world);
  const { c, t, page } = teacher;
  await teacher.paste("sun\nmoon");
  await teacher.press(c.settings);
  await teacher.setRules({ preset: "children", seconds: 60 });
  await teacher.click(t.done);
  await teacher.click(c.otherList);
  await teacher.paste("cat\ndog");
  await teacher.entries(2);

  await page.reload();
  await teacher.press(/^sun, moon/);
  const ana = await Pupil.join(await teacher.launch("challenge"), "Ana");
  const { max_misses, figure, turn_seconds } = ana.state.rules;
  assert.deepEqual([max_misses, figure, turn_seconds], [10, "tree", 60]);
});

/** A reading with these rows of cells, of which the first two are the word and the hint. */
function readingOf(rows, sheet) {
  const entries = rows.flatMap((row, index) => (row ? [{ secret: row[0], hint: row[1], line: index + 1, sheet }] : []));
  return { entries, reading: { skipped: [], layout: { sheet } } };
}
const shown = ({ entries }) =>
  entries.map(({ secret, hint, off }) => [secret, hint, off && "off"].filter(Boolean).join(" "));

test("edits come back after a layout that does not read their rows", () => {
  const first = () => readingOf([["sol"], ["lunna"], ["mar"]], 0);
  const list = first();
  list.entries[0].off = true;
  list.entries[1] = edited(list.entries[1], { secret: "luna" });

  const other = withEditsOf(list, readingOf([["uno"], ["dos"]], 1));
  assert.deepEqual(shown(other), ["uno", "dos", "luna"]);
  assert.deepEqual(shown(withEditsOf(other, first())), ["sol off", "luna", "mar"]);
  const headed = withEditsOf(list, readingOf([null, null, ["mar"]], 0));
  assert.deepEqual(shown(withEditsOf(headed, first())), ["sol off", "luna", "mar"]);
});

test("a shuffled list keeps its order, and a line that was split by hand stays split", () => {
  const list = readingOf([["sol: brila"], ["mar: moja"]]);
  list.entries = [list.entries[1], edited(list.entries[0], { secret: "sol", hint: "brilla" })];
  const split = readingOf([
    ["sol", "brila"],
    ["mar", "moja"],
  ]);
  assert.deepEqual(shown(withEditsOf(list, split)), ["mar moja", "sol brilla"]);
});
