// What the page says of a list that may not have been read as it was meant.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "./audit.mjs";
import { setUp } from "./browser.mjs";
import { Teacher } from "./teacher.mjs";

const world = setUp();

/** Each flagged entry, as "word: warning". */
function flags({ page }) {
  return page
    .locator(".entries li:has(.flags)")
    .evaluateAll((rows) =>
      rows.map((row) => `${row.querySelector("b").textContent}: ${row.querySelector(".flags > span").textContent}`),
    );
}

/** Has the next reading come with these warnings. */
function warnOf({ page }, warnings) {
  const answer = async (route) => route.fulfill({ json: { ...(await (await route.fetch()).json()), warnings } });
  return page.route(/word-list/, answer, { times: 1 });
}

for (const locale of ["es", "en"]) {
  test(`${locale}: a warning stands by its entry until that is corrected, unticked or passed`, async () => {
    const teacher = await Teacher.arrive(world, { locale });
    const { c, t, page } = teacher;
    const { duplicate, hint_has_secret: leak, damaged_accents: accents } = c.warnings;
    await teacher.paste("sol;Brilla\nluna;La luna llena\nni¤o;Juega\nmar;El mar Rojo\nSol;Calienta\nrío;Fluye");
    await inspect(teacher, "warnings", c.toCheck(4));
    for (const { advice } of [duplicate, leak, accents]) await teacher.sees(advice);
    const all = [`luna: ${leak.what}`, `ni¤o: ${accents.what}`, `mar: ${leak.what}`, `Sol: ${duplicate.what}`];
    assert.deepEqual(await flags(teacher), all);

    await page.getByRole("checkbox", { name: "Brilla" }).uncheck();
    await teacher.click(`${c.isFine}: mar`);
    await teacher.sees(c.toCheck(2));
    await page.reload();
    await teacher.press(/^sol, luna/);
    await teacher.sees(c.toCheck(2));
    assert.deepEqual(await flags(teacher), all.slice(0, 2));

    await teacher.click(c.correctWord("ni¤o"));
    await teacher.field(c.word).fill("nene");
    await teacher.click(c.save);
    await teacher.click(c.correctWord("luna"));
    await teacher.field(t.optionalHint).fill("Sale de noche");
    await teacher.click(c.save);
    await page.locator(".doubts").waitFor({ state: "detached" });

    await teacher.click(c.add);
    await teacher.field(c.word).fill("río");
    await teacher.field(t.optionalHint).fill("Un río");
    await teacher.click(c.save);
    await teacher.sees(c.toCheck(2));
    assert.deepEqual(await flags(teacher), [`río: ${leak.what}. ${duplicate.what}`]);
  });
}

test("a clean list has no warning, one about no entry is summed up, and an unknown one is quoted", async () => {
  const teacher = await Teacher.arrive(world, { locale: "es" });
  const { c, page } = teacher;
  await teacher.paste("Palabra\tPista\nsol\tBrilla\nluna\tMengua");
  await teacher.entries(2);
  assert.equal(await page.locator(".doubts, .flags").count(), 0);

  await teacher.click(c.otherList);
  await warnOf(teacher, [
    { cause: "unsure_columns", message: "guessed" },
    { cause: "maybe_heading", line: 1, message: "may be an entry" },
    { cause: "from_the_future", line: 3, message: "<b>too</b> bright" },
  ]);
  await teacher.click(c.readList);
  await inspect(teacher, "warnings-list", c.warnings.unsure_columns.advice);
  await teacher.sees(`${c.line(1)}: «Palabra; Pista»`);
  await teacher.sees(c.maybeEntry.advice);
  assert.deepEqual(await flags(teacher), ["luna: <b>too</b> bright"]);
});
