// Two people play a match, and then one teaches the other, in the engine that the argument names.
// engines.system.test.mjs runs it.

import assert from "node:assert/strict";
import { startServer } from "../server.mjs";
import { phrasesIn } from "../source.mjs";
import * as drivers from "./drivers.mjs";
import { Person } from "./person.mjs";

const { t, c } = await phrasesIn("en");
const server = await startServer();

async function arrive() {
  const person = new Person(await drivers[process.argv[2]]());
  await person.open(server.url);
  return person;
}

async function accept(guest, host, name) {
  await host.sees(t.roomCode);
  await guest.open(await host.run(() => location.href));
  await guest.sees(t.invitedBy("Ana"));
  if (name) await guest.fill(t.yourName, name);
  await guest.tap(t.join);
}

/** Three rounds of a duel: a win each at hangman, and one of toros y vacas that decides it. */
async function playMatch(ana, beto) {
  await ana.tap(t.ways.friend.title);
  await ana.fill(t.yourName, "Ana");
  await ana.tap(t.formats.duel);
  await ana.sees(t.rounds(3));
  await accept(beto, ana, "Beto");
  for (const [winner, loser] of [
    [ana, beto],
    [beto, ana],
  ]) {
    for (const person of [winner, loser]) {
      await person.fill(t.secretWord, "sun");
      await person.tap(t.setSecret);
    }
    await loser.tap("x", "s");
    await loser.sees(t.hit("S", 1));
    const size = await loser.run(() => getComputedStyle(document.querySelector(".word .slot")).fontSize);
    assert(parseFloat(size) >= 20, `the word's letters are ${size}`);
    await loser.type("un");
    await winner.tap("s", "u", "n");
    await winner.sees(t.verdicts.won);
    await loser.sees(t.verdicts.lost);
    if (winner === beto) await ana.tap(t.changeGame, t.games.toros_vacas, t.applyChange);
  }
  for (const person of [ana, beto]) await person.tap(t.hideLater);

  await beto.open(server.url);
  await beto.sees(t.stages.turn);
  await beto.tap("Ana");
  for (const person of [ana, beto]) await person.tap(..."1234", t.setSecret);
  for (const person of [ana, beto]) await person.sees(t.status.guess.toros_vacas);
  await ana.tap(..."4321", t.tryCode);
  for (const person of [ana, beto]) await person.tap(..."1234", t.tryCode);
  await beto.sees(t.status.matchWon);
  await ana.sees(t.status.winsMatch("Beto"));
}

async function playClassRound(teacher, pupil) {
  await teacher.open(server.url);
  await teacher.tap(t.ways.group.title);
  await teacher.fill(c.pasteHere, "mar");
  await teacher.tap(c.readList, c.ways.classic.title);
  await accept(pupil, teacher);
  await teacher.sees(c.present(1));
  await teacher.tap(c.startOf.hangman(1, 1));
  await pupil.tap(..."xmar");
  await teacher.sees(c.finalResults);
  await teacher.tap(c.seeReport);
  await teacher.sees(c.download);
  await teacher.open(await teacher.run(() => location.href.replace("?room=", "?tv=")));
  await teacher.sees(c.finalResults);
  await teacher.sees(`${t.secretWas} mar`);
}

const people = [await arrive(), await arrive()];
await playMatch(...people);
await playClassRound(...people);
process.exit(0);
