// Learning from a round: what its analysis says, and when the server is asked for one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "./audit.mjs";
import { PHONE, sentFrames, setUp } from "./browser.mjs";
import { eventually } from "./eventually.mjs";
import { againstScript, heads, lesson, plays, types } from "./room.mjs";
import { importSource, phrasesIn } from "./source.mjs";
import { wire } from "./wire.mjs";

const world = setUp();
const LOCALES = process.env.SCREENSHOTS ? ["es", "en"] : ["es"];

/** Ana guesses Beto's secret, and `analysis` is what the server makes of it. */
async function guessed(game, secret, keys, { rules, ...options } = {}) {
  const { ana, beto } = await againstScript(world, { game, role: "guesser", rules }, options);
  await beto.send({ type: "set_secret", secret });
  await types(ana, keys);
  await beto.sees(({ phase }) => phase === "finished");
  const { analysis } = await beto.send({ type: "replay", round: 1 });
  return { ana, beto, analysis };
}

/** Picks a guess, and resolves to what is said of it. */
async function detailsOf({ page }, index) {
  await page.locator(".graded button").nth(index).click();
  return (await page.locator(".move").innerText()).replace(/\s+/g, " ");
}

const scoresOf = async (box) => (await box.locator(".meter b").allTextContents()).map(Number);

test("a saving is told in words, in both languages", async () => {
  const { savingOf, tenths } = await importSource("rules/analysis");
  const [{ t: en }, { t: es }] = await Promise.all(["en", "es"].map(phrasesIn));
  for (const [saved, english, spanish] of [
    [0.004, /tiny/, /mínima/],
    [0.037, /one time in 30\./, /una de cada 30 veces/],
    [0.26, /one time in 4\./, /una de cada 4 veces/],
    [0.46, /about half a guess\./, /medio intento\./],
    [1, /about one guess\./, /un intento\./],
    [1.4, /about a guess and a half\./, /un intento y medio\./],
    [2.1, /about 2 guesses\./, /2 intentos\./],
  ]) {
    const saving = savingOf({ expected: 3 + saved, best_expected: 3 });
    assert.match(en.saving(saving, "toros_vacas"), english);
    assert.match(es.saving(saving, "toros_vacas"), spanish);
  }
  assert.match(en.saving(savingOf({ chance: 20, best_chance: 75 }), "hangman"), /half a miss/);
  assert.deepEqual([2, 54, 98].map(tenths), [0, 5, 10]);
});

test("a code's result has skill, luck and par, and opens on the guess with the most to teach", async () => {
  const { ana, analysis } = await guessed("toros_vacas", "1234", "1123\n1111\n1234\n");
  await ana.sees(`The computer needs ${analysis.par + 1} guesses for this code.`);
  assert.deepEqual(await scoresOf(ana.page), [analysis.skill, analysis.luck]);
  const signs = await ana.page.locator(".graded button .grade").evaluateAll((all) => all.map((it) => it.ariaLabel));
  assert.deepEqual(
    signs,
    analysis.moves.map(({ grade }) => ana.t.grades[grade]),
  );
  await ana.page.getByRole("button", { name: /^1 1 1 1/, expanded: true }).waitFor();
  await ana.page
    .locator(".better")
    .getByRole("img", { name: [...analysis.moves[1].best].join(" ") })
    .waitFor();
  assert.match(await detailsOf(ana, 1), /The proven best: .* It would have saved/);
  assert.match(await detailsOf(ana, 0), /1,296 codes were possible\. It’s proven that nothing was better\./);
  assert.doesNotMatch(await ana.page.locator(".analysis").innerText(), /\d\.\d/);
});

test("a good probe is praised, though it could not be the code", async () => {
  const { ana } = await guessed("toros_vacas", "5332", "1436\n2526\n1515\n5332\n");
  assert.match(await detailsOf(ana, 2), /it was a clever question/);
});

test("nothing is called proven in a variant that is too large for it", async () => {
  const rules = { length: 5, digits: "0-9" };
  const { ana, analysis } = await guessed("toros_vacas", "12340", "11111\n12340\n", { rules });
  assert(!analysis.exact);
  assert.match(await detailsOf(ana, 0), /The computer prefers/);
  assert.doesNotMatch(await detailsOf(ana, 1), /proven/);
});

test("hangman says how many words fitted, some of them, and the likeliest letter", async () => {
  const { ana, analysis } = await guessed("hangman", "garden", "zgarden", { rules: { language: "en" } });
  const [{ fitted, best, examples }] = analysis.moves;
  const said = await detailsOf(ana, 0);
  for (const part of [
    `${fitted.toLocaleString("en")} words fitted`,
    `likeliest was “${best.toUpperCase()}”`,
    ...examples,
  ]) {
    assert(said.includes(part), `${part}: ${said}`);
  }
  assert.match(said, /______ .* It missed\. .* It would have saved/);
  assert.doesNotMatch(await detailsOf(ana, 1), /would have saved/, "a hit cost no miss");
  await ana.sees(ana.t.parOfWord(analysis.par));
});

test("a word that no dictionary has still gets an analysis", async () => {
  const { ana } = await guessed("hangman", "zqxjkw", "zqxjkw");
  assert.match(await detailsOf(ana, 5), /knows no word that fitted/);
});

test("a pupil and a setter are sent an analysis only when they ask", async () => {
  const { frames, record } = sentFrames("replay");
  const { teacher, ana } = await lesson(world, { guessers: 30 }, ["sol", "mar"], [], { prepare: record });
  await teacher.send({ type: "start" });
  await types(ana, "sol");
  await ana.button("See the analysis").waitFor();
  const setter = await againstScript(world, { game: "toros_vacas" }, { prepare: record });
  await setter.ana.setCode("1234");
  await plays(setter.beto, ["1123", "1234"]);
  await setter.ana.button("See the analysis").waitFor();
  assert.equal(frames.length, 0);

  await ana.click("See the analysis");
  await ana.sees("The computer makes");
  await setter.ana.click("See the analysis");
  await setter.ana.page.locator("h2:focus", { hasText: "How Beto played" }).waitFor();
  assert((await setter.ana.page.locator(".meters").boundingBox()).y < PHONE.height / 2, "it is brought into view");
});

test("a refused analysis can be asked for again, and one that came is not asked for twice", async () => {
  const line = wire();
  let asked = 0;
  line.up = (frame) => {
    if (frame.type !== "replay" || ++asked > 1) return frame;
    line.socket.send(JSON.stringify({ type: "error", code: "rate_limited", id: frame.id, retry_in_ms: 9000 }));
    return null;
  };
  const { ana } = await guessed("toros_vacas", "1234", "1234\n", line);
  await ana.sees("Try again in 9 s.");
  await ana.click("Try again");
  await ana.sees("The computer needs");
  const lost = line.socket;
  await lost.close();
  await eventually("the page reconnects", () => line.socket !== lost);
  await ana.page.getByText("Reconnecting…").waitFor({ state: "detached" });
  await ana.say("ok");
  await ana.page.locator(".chat p").waitFor();
  assert.equal(asked, 2);
});

for (const locale of LOCALES) {
  test(`${locale}: the end of a match compares both players`, async () => {
    const keys = "1123\n1111\n2344\n1234\n";
    const { ana, beto } = await guessed("toros_vacas", "1234", keys, { rules: { rounds: 2 }, locale });
    const { t, page } = ana;
    await ana.click(t.showAnalysis);
    await inspect(ana, "analysis-code", t.aboutAnalysis);
    await ana.setCode("6543");
    await beto.send({ type: "rematch" });
    await plays(beto, ["1122", "1111", "2222", "1212", "6543"]);
    await heads(ana, t.status.matchWon);
    const { players } = await beto.send({ type: "compare", round: 2 });
    const card = page.locator(".comparison");
    await card.getByText("Beto").scrollIntoViewIfNeeded();
    assert.deepEqual(await card.locator("h3").allTextContents(), ["Ana", "Beto"]);
    assert.deepEqual(
      await scoresOf(card),
      players.flatMap(({ skill, luck }) => [skill, luck]),
    );
    await inspect(ana, "comparison");
  });

  test(`${locale}: the analysis of hangman fits every screen`, async () => {
    const secret = { es: "murciélago", en: "butterfly" }[locale];
    const keys = { es: "aexzomurcilg", en: "aezbutrfly" }[locale];
    const { ana } = await guessed("hangman", secret, keys, { rules: { language: locale }, locale });
    await ana.click(ana.t.showAnalysis);
    await inspect(ana, "analysis-word", ana.t.aboutAnalysis);
  });
}

test("a secret is not lost behind a slow analysis, though the next round opens before it gets there", async () => {
  const line = wire();
  const { ana, beto } = await guessed("toros_vacas", "1234", "1234\n", line);
  await ana.sees("The computer needs");
  await beto.send({ type: "rematch" });
  const held = [];
  line.up = (frame) => (frame.type === "rematch" ? void held.push(frame) : frame);
  await ana.click("Go on, and hide it later");
  await ana.setCode("6543");
  await eventually("both requests wait", () => held.length === 2);
  for (const frame of held) line.server.send(JSON.stringify(frame));
  await plays(beto, ["6543"]);
  await heads(ana, "Beto took 1 guess");
});
