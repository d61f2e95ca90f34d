// The projector: what it shows and hides, that it fits, and that it comes back.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "./audit.mjs";
import { LOST, joinAll, roster } from "./pupils.mjs";
import { importSource } from "./source.mjs";
import { SCREEN, Teacher, setUpSchool } from "./teacher.mjs";

const { leaders } = await importSource("rules/leaders");
const world = setUpSchool();

/** The height of a letter that the back of a classroom reads on 1280 by 720. */
const READABLE_PX = 24;

/** In the page: the texts that are too small or off the screen, and whether it scrolls. */
function unreadable(smallest) {
  const { scrollHeight, clientHeight, scrollWidth, clientWidth } = document.documentElement;
  const texts = [...document.querySelectorAll(".projector *")].filter((element) =>
    [...element.childNodes].some((node) => node instanceof Text && node.data.trim()),
  );
  const bad = texts.filter((element) => {
    const { top, bottom, left, right } = element.getBoundingClientRect();
    return (
      parseFloat(getComputedStyle(element).fontSize) < smallest ||
      top < 0 ||
      left < 0 ||
      bottom > clientHeight ||
      right > clientWidth
    );
  });
  return [
    ...bad.map(({ textContent }) => textContent),
    ...(scrollHeight > clientHeight || scrollWidth > clientWidth ? ["it scrolls"] : []),
  ];
}

const textOn = ({ page }) => page.locator(".projector").innerText();

for (const [size, locale] of [
  [30, "es"],
  [100, "en"],
]) {
  test(`with ${size} pupils it fits 1280 by 720 in large type, spoils nothing and names only the best`, async () => {
    const teacher = await Teacher.arrive(world, { locale });
    const { c } = teacher;
    const long = "el ácido desoxirribonucleico se enrolla en el núcleo de las células animales "
      .repeat(2)
      .slice(0, 110)
      .trim();
    await teacher.paste(
      JSON.stringify([
        ["mitosis", "División de la célula"],
        [long, "Una pista muy larga. ".repeat(6).slice(0, 120)],
      ]),
    );
    const names = ["María de los Ángeles Fernández de Córdob", ...roster(size - 1)];
    const pupils = await joinAll(await teacher.launch("classic"), names);
    const projector = await world.open(null, { url: await teacher.projectorLink(), viewport: SCREEN, locale });
    async function check(screen, text) {
      await inspect(projector, `projector-${size}-${screen}`, text);
      assert.deepEqual(await projector.page.evaluate(unreadable, READABLE_PX), [], screen);
      const shown = await textOn(projector);
      return names.filter((name) => shown.includes(name));
    }
    await check("gathering", c.present(size));

    // Five tie for the first place, and two for the next.
    const misses = (p) => (p < 5 ? 0 : p < 7 ? 1 : p < 10 ? p - 5 : p % 2 ? 6 : LOST);
    for (const [index, word] of ["mitosis", long].entries()) {
      await teacher.deal(index + 1, 2);
      await Promise.all(pupils.slice(0, 10).map((pupil, p) => pupil.play(index + 1, word, misses(p))));
      await pupils[11].send({ type: "guess", guess: "o" });
      assert.deepEqual(await check(`guessing-${index + 1}`, c.haveIt(10, size)), []);
      assert(!(await projector.page.content()).includes(word));
      await Promise.all(pupils.slice(10).map((pupil, p) => pupil.play(index + 1, word, misses(p + 10))));
      if (index === 0) assert.deepEqual(await check("between", c.solvedBy(size / 2 + 5, size)), names.slice(0, 10));
    }
    assert.deepEqual(await check("podium", c.finalResults), names.slice(0, 8));
    const isWhole = (name) => name.scrollWidth <= name.clientWidth;
    assert(await projector.page.getByText(names[0]).evaluate(isWhole), "a long name is not cut");
  });
}

test("on another computer it survives a lock, a reload and a restart, and forgets a removed pupil", async () => {
  const teacher = await Teacher.arrive(world);
  const { c, t } = teacher;
  await teacher.paste("sol\nluna");
  const invite = await teacher.launch("classic");
  const pupils = await joinAll(invite, ["NOMBRE FEO", "Ana", "Beto", "Cleo"]);
  await teacher.click(c.projector);
  const typed = await teacher.page.locator(".typed-address").innerText();
  await teacher.click(t.close);
  const byHand = await world.open(null, { url: `http://${typed.toLowerCase()}`, viewport: SCREEN });
  await teacher.deal(1, 2);
  await Promise.all(pupils.map((pupil, misses) => pupil.play(1, "sol", misses)));
  await byHand.sees("NOMBRE FEO");

  await teacher.page.getByRole("switch", { name: t.lockRoom }).click();
  await byHand.sees(c.locked);
  const link = await teacher.projectorLink();
  const seats = await teacher.page.evaluate(() => JSON.parse(localStorage.getItem("adivina.seats")));
  assert(!link.includes(seats[0].token) && !new URL(link).search.includes("pass"));
  const byLink = await world.open(null, { url: link, viewport: SCREEN });
  await byLink.sees("NOMBRE FEO");
  await teacher.confirm(t.removeName("NOMBRE FEO"), t.remove);

  async function bothShow(text) {
    for (const projector of [byHand, byLink]) {
      await projector.sees(text);
      await projector.page.getByText("NOMBRE FEO").waitFor({ state: "detached" });
    }
  }
  await bothShow("Ana");
  await Promise.all([byHand.page.reload(), byLink.page.reload()]);
  await bothShow("Ana");
  await world.crash();
  await Promise.all(pupils.slice(1).map((pupil) => pupil.connect()));
  await teacher.page.getByText(t.reconnecting).waitFor({ state: "detached" });
  await teacher.deal(2, 2);
  await Promise.all(pupils.slice(1).map((pupil, misses) => pupil.play(2, "luna", misses)));
  await bothShow(c.finalResults);
  assert.deepEqual(await byHand.page.locator(".podium .names").allInnerTexts(), ["Ana"]);
});

test("the weakest are never named, however small the class or wide the tie", () => {
  /** Each pupil is a letter, and those who share a place are written together, best first. */
  function shown(order, { late = "", away = "", names = 3 } = {}) {
    let place = 1;
    const table = order.split(" ").flatMap((tie) => {
      const lines = [...tie].map((name) => ({
        name,
        place,
        solved: away.includes(name) ? 0 : 5,
        misses: place,
        played: late.includes(name) ? 2 : 10,
      }));
      place += tie.length;
      return lines;
    });
    return leaders(table, { steps: 5, names })
      .map(({ names, count }) => names.join("") || count)
      .join(" ");
  }
  assert.equal(shown("a"), "a");
  assert.equal(shown("a b"), "a");
  assert.equal(shown("ab"), "ab");
  assert.equal(shown("a b c"), "a");
  assert.equal(shown("ab c"), "ab");
  assert.equal(shown("a bcd"), "a");
  assert.equal(shown("a b c d e f"), "a b c");
  assert.equal(shown("a b cd e f"), "a b");
  assert.equal(shown("abcd e f g h i j"), "4 e");
  assert.equal(shown("a b c d e f g h i j k l m n"), "a b c d e");
  assert.equal(shown("abcd ef", { names: 6 }), "4");
  assert.equal(shown("a b c x y z", { late: "xyz" }), "a");
  assert.equal(shown("a b xy", { away: "xy" }), "a");
  assert.equal(shown("xy", { away: "xy" }), "");
});
