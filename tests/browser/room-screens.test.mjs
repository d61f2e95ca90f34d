// A tour of every screen in a room, each held to the audit. It is in Spanish, whose words are longer;
// for pictures, it is in both languages.

import { test } from "node:test";
import { inspect } from "./audit.mjs";
import { setUp } from "./browser.mjs";
import { againstScript, guest, hosted, lesson, plays, types } from "./room.mjs";
import { scripted } from "./scripted.mjs";

const world = setUp(["--grace", "1s"]);

/** Inspects the dialog that a button opens. */
async function inspectDialog(player, button, screen, text) {
  await player.click(button);
  await inspect(player, screen, text);
  await player.page.keyboard.press("Escape");
}

for (const locale of process.env.SCREENSHOTS ? ["es", "en"] : ["es"]) {
  test(`${locale}: a match of hangman by turns`, async () => {
    const { ana, code } = await hosted(world, { game: "hangman", role: "setter", rules: { rounds: 2 } }, { locale });
    const { t } = ana;
    await ana.setWord("---");
    await inspect(ana, "room-waiting", t.causes.no_letter);
    await ana.setWord("Mariposa azul", "🦋");
    await inspect(ana, "room-inviting", t.secretReady);
    const beto = await scripted(world.server, { type: "join", room: code, name: "Maximiliano" });
    await beto.send({ type: "chat", text: "¡Suerte!" });
    await plays(beto, "aeitsno");
    await inspect(ana, "room-setter", t.hit("O", 1));
    await ana.field(t.message).scrollIntoViewIfNeeded();
    await inspectDialog(ana, t.removeName("Maximiliano"), "room-remove", t.lockToo);
    await inspectDialog(ana, t.renameSelf, "room-rename", t.saveName);
    await plays(beto, "mrpzul");
    await inspect(ana, "room-lost", t.verdicts.lost);
    await beto.send({ type: "rematch" });
    await ana.click(t.nextRound);
    await inspect(ana, "room-setting", t.getReady);
    await beto.send({ type: "set_secret", secret: "jirafa", hint: "Animal" });
    await types(ana, "aex");
    await inspect(ana, "room-hangman", t.miss("X"));
    await types(ana, "jirf");
    await inspect(ana, "room-final", t.status.matchWon);
    await inspectDialog(ana, t.share, "room-share", t.noSpoilers);
    await ana.click(t.history);
    await inspect(ana, "room-history", t.wonBy("Ana"));
    await ana.page.getByRole("button", { name: `${t.round(1)} ·` }).click();
    await inspect(ana, "room-replay-hangman", t.moveOf(13, 13));
  });

  test(`${locale}: a duel of toros y vacas`, async () => {
    const rules = { format: "duel", rounds: 3, turn_seconds: 900, length: 5, digits: "0-9" };
    const { ana, beto, link } = await againstScript(world, { game: "toros_vacas", rules }, { locale });
    const { t } = ana;
    await ana.sees(t.secretCode);
    await ana.page.keyboard.type("123");
    await inspect(ana, "room-code-form", t.secretCode);
    await ana.setCode("45");
    await beto.send({ type: "set_secret", secret: "43410" });
    await inspect(ana, "room-toros-empty", t.mayRepeat);
    await inspectDialog(ana, t.howTo, "room-rules", t.example);
    await plays(beto, ["11223", "54321"]);
    await types(ana, "42220\n44220\n34510\n61349\n01434\n43");
    await inspect(ana, "room-duel-toros", t.guessesLeft(5));
    const cleo = await guest(world, "Cleo", link, { locale, action: "watch" });
    await inspect(cleo, "room-duel-spectator", t.boardBy("Ana"));
    await types(ana, "410\n");
    await inspect(ana, "room-duel-done", t.status.solvedFirst("Beto"));
    await plays(beto, ["12345"]);
    await inspect(ana, "room-analysis", t.aboutAnalysis);
    await ana.click(t.history);
    await ana.page.getByRole("button", { name: `${t.round(1)} ·` }).click();
    await inspect(ana, "room-replay-toros", t.moveOf(6, 6));
  });

  test(`${locale}: a duel of hangman, an absent rival, and a race`, async () => {
    const rules = { format: "duel", figure: "tree", turn_seconds: 900 };
    const { ana, beto } = await againstScript(world, { game: "hangman", rules }, { locale });
    const { t } = ana;
    await ana.setWord("murciélago");
    await beto.send({ type: "set_secret", secret: "estrella de mar", hint: "🌊" });
    await plays(beto, "aoxc");
    await types(ana, "eaz");
    await inspect(ana, "room-duel-hangman", t.miss("Z"));
    beto.close();
    await ana.button(t.claim.round).waitFor();
    await inspect(ana, "room-claim");
    await ana.click(t.claim.round);
    await inspect(ana, "room-absent", t.claim.seat);

    const race = await againstScript(world, { game: "toros_vacas", rules: { format: "race" } }, { locale });
    await types(race.ana, "12");
    await inspect(race.ana, "room-race", t.status.guess.toros_vacas);
    const group = await hosted(world, { game: "hangman", rules: { format: "race", guessers: 6 } }, { locale });
    await inspect(group.ana, "room-gathering", t.status.gather);
  });

  test(`${locale}: a pupil in a party`, async () => {
    const names = ["Beto", "Cleo", "Dani"];
    const { teacher, pupils, ana } = await lesson(world, { guessers: 30 }, ["león", "oso"], names, { locale });
    const { t } = ana;
    await inspect(ana, "room-pupil-waiting", t.getReady);
    await teacher.send({ type: "start" });
    await plays(pupils[0], "leon");
    await types(ana, "xleon");
    await inspect(ana, "room-pupil-solved", t.status.solvedEarly);
    await teacher.send({ type: "end" });
    await inspect(ana, "room-pupil-round", t.nextRoundSoon("Profe"));
    for (const type of ["rematch", "start", "end"]) await teacher.send({ type });
    await inspect(ana, "room-pupil-final", t.youSolved(1, 2));
  });
}
