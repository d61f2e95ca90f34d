// What people are called on the page.

import { t } from ".";
import type { Person } from "../protocol";
import { lineOf } from "../rules/state";
import { prefer, store } from "../store";

/** The server names a bot in English, with a number if a person had the name first. */
const BOT_NAME = /^Robot( \d+)?$/;
const DRAW = Math.floor(Math.random() * 900);

export function nameOf(person: Person | undefined) {
  if (!person) return t.someone;
  return isComputer(person) ? t.computer : person.name;
}

/** Only its seat says that a player is a bot. Once it has been sent away, its name is all that is left. */
function isComputer({ player, name }: Person) {
  const { players, audience, you, led } = store.state ?? {};
  const seat = lineOf(players, player);
  if (seat) return Boolean(seat.bot);
  return !led && player !== you?.player && !lineOf(audience, player) && BOT_NAME.test(name);
}

/** The made-up name of someone who types none. */
export function nickname() {
  return store.preferences.nickname ?? `${t.animals[DRAW % t.animals.length]} ${10 + Math.floor(DRAW / 10)}`;
}

/** The name to enter a room under. A made-up one is kept, since others will know the person by it. */
export function ownName() {
  const typed = store.preferences.name.trim();
  if (!typed && !store.preferences.nickname) prefer({ nickname: nickname() });
  return typed || nickname();
}
