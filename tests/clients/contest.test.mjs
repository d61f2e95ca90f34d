// The recipe of docs/clients.md for comparing a class's bots: the teacher's page, and its shell commands.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";

import { setUp } from "../browser/browser.mjs";
import { Teacher } from "../browser/teacher.mjs";

const world = setUp();

test("twenty bots play the same codes, and the report tells them apart", async (t) => {
  const cwd = await mkdtemp(join(tmpdir(), "adivina-"));
  t.after(() => rm(cwd, { recursive: true }));
  const example = await readFile("examples/player.py", "utf8");
  // This one asks the same codes in order, whatever the answers are.
  const careless = example.replace("fits(c, answer) for", 'c != answer["guess"] for');
  const names = Array.from({ length: 19 }, (_, index) => `pupil${index + 1}`);
  await mkdir(join(cwd, "bots"));
  for (const name of names) await writeFile(join(cwd, "bots", `${name}.py`), example);
  await writeFile(join(cwd, "bots", "careless.py"), careless);

  const teacher = await Teacher.arrive(world, { prepare: (page) => page.addInitScript(seedRandom) });
  const { c } = teacher;
  await teacher.click(c.randomCodes);
  const codes = await teacher.entries(10, "toros_vacas");
  const link = await teacher.launch("challenge");

  const [recipe] = /^link=[^`]*/m.exec(await readFile("docs/clients.md", "utf8"));
  const python = dirname(resolve(process.env.PYTHON ?? ".venv/bin/python"));
  const env = { ...process.env, PATH: python + delimiter + process.env.PATH };
  const commands = recipe.replace(/'http.*'/, `'${link}'`);
  const { stderr } = await promisify(execFile)("sh", ["-c", commands], { cwd, env, timeout: 120_000 });
  assert.equal(stderr, "");

  await teacher.click(c.report);
  const { words, cells } = await teacher.grid();
  assert.deepEqual(words.toSorted(), codes.toSorted());
  assert.equal(cells.size, 20);
  assert.equal([...cells.keys()][0], "careless", "the bot that had most trouble is first");
  assert.match(cells.get("pupil1").join(" "), /^\d( \d){9}$/, "the example solves all ten");
  for (const name of names) assert.deepEqual(cells.get(name), cells.get("pupil1"));

  const [[, ...rows]] = await teacher.download();
  const place = (bot) => rows.find(([name]) => name === bot)[1];
  assert.deepEqual([place("pupil1"), place("careless")], [1, 20]);
});

/** In the page, which draws the codes. */
function seedRandom() {
  let seed = 1;
  Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}
