// Scripted pupils, who miss as often as a test tells them to.

import { randomUUID } from "node:crypto";
import { scripted } from "./scripted.mjs";

/** A board of hangman is lost at this many misses, unless its room says otherwise. */
export const LOST = 7;

export class Pupil {
  /** Takes a seat by an invite link. */
  static join(link, name) {
    return new Pupil(new URL(link), name).connect();
  }

  constructor({ origin, searchParams }, name) {
    this.server = { url: `${origin}/` };
    this.entry = { type: "join", room: searchParams.get("room"), name, token: randomUUID() };
  }

  /** The same token returns the same seat, so this is also how a pupil comes back. */
  async connect() {
    const person = await scripted(this.server, this.entry);
    await person.sees(() => true);
    return Object.assign(this, { person, send: person.send, sees: person.sees, disconnect: person.close });
  }

  get state() {
    return this.person.state;
  }

  /** Once their board of that round is open, misses so many times, and then solves it unless it is lost. */
  async play(round, secret, misses = 0) {
    await this.sees((state) => state.round === round && state.can?.includes("guess"));
    const wrong = [..."zxwkqjyvhgfb"].filter((letter) => !secret.toLowerCase().includes(letter));
    for (const guess of wrong.slice(0, misses)) await this.send({ type: "guess", guess });
    if (misses < LOST) await this.send({ type: "guess", guess: secret });
  }

  /** Goes on through a challenge, with so many misses on each of its next words. */
  async work(secrets, misses) {
    for (const count of misses) {
      const dealing = this.state.phase === "finished";
      const round = this.state.round + (dealing ? 1 : 0);
      if (dealing) await this.send({ type: "rematch" });
      await this.play(round, secrets[round - 1], count);
      await this.sees((state) => state.round === round && state.phase === "finished");
    }
  }
}

/** Seats pupils in the order of their names. */
export async function joinAll(link, names) {
  const pupils = [];
  for (const name of names) pupils.push(await Pupil.join(link, name));
  return pupils;
}

const FIRST_NAMES =
  "Ana Beto Carla Diego Elena Fede Gabriela Hugo Inés Javier Karen Luis Marta Nico Olga Pablo Quique Rosa Santiago Teresa".split(
    " ",
  );
const SURNAMES = ["Ruiz", "Fernández", "Gil", "Mamani", "Villanueva"];

/** Up to 100 names, none of which is part of another. */
export function roster(count) {
  return SURNAMES.flatMap((surname) => FIRST_NAMES.map((name) => `${name} ${surname}`)).slice(0, count);
}
