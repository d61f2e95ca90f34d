// What a host does in several requests: giving a list, opening a room with one, and moving on to the next word.

import { type Delivery, deliver, tell } from "../../net/requests";
import { create } from "../../net/session";
import type { Next, State } from "../../protocol";
import { can } from "../../rules/state";
import type { ListEntry } from "../../saved";
import { notify, store, update } from "../../store";
import { c, whySkipped } from "./text";

export type GroupFormat = "classic" | "challenge";

/** Half of the 16 KiB that a request may have, unless the server was told otherwise. */
const PIECE_BYTES = 8192;
const SEATS = 100;

/** Pupils wait for their teacher, and not for a made-up animal. */
export function hostName() {
  return store.preferences.name.trim() || c.teacher;
}

/** Opens a party or a challenge, and gives it its list if it has one. */
export function openRoom({ game, rules }: Next, format: GroupFormat, entries: ListEntry[]) {
  // Relaxed, so that nobody claims the round from a teacher whose phone sleeps. A random word is one for children.
  const group = { ...rules, words: undefined, rounds: undefined, format, guessers: SEATS, relaxed: true };
  return run(async () => {
    const isOpen = await create({ game, name: hostName(), role: "setter", rules: group, chat: false });
    return isOpen ? setList(entries, 0) : "dropped";
  });
}

/** Replaces a room's list from a position on. After a match, it begins the next with that list. */
export function giveList({ match, round }: State, entries: ListEntry[], from: number) {
  return run(async () => {
    const opened = match?.over ? await deliver(() => ({ type: "rematch", round })) : "done";
    return opened === "done" ? setList(entries, from) : opened;
  });
}

/** Opens the next round, and starts it if its secret is there already. */
export function nextWord({ phase, round }: State) {
  return run(async () => {
    const opened = phase === "finished" ? await deliver(() => ({ type: "rematch", round })) : "done";
    return opened === "done" ? start() : opened;
  });
}

/** Sends a list in pieces. A server that hangs up on one is sent it again in halves. */
export async function setList(entries: ListEntry[], from: number): Promise<Delivery> {
  const rest = entries.map(({ secret, hint }) => ({ secret, hint }));
  let budget = PIECE_BYTES;
  while (rest.length > 0) {
    const secrets = firstPiece(rest, budget);
    const delivery = await deliver(() => ({ type: "set_list", secrets, from }));
    if (delivery === "done") from += rest.splice(0, secrets.length).length;
    else if (delivery !== "dropped" && delivery.code === "too_large" && secrets.length > 1)
      budget = bytesIn(secrets) / 2;
    else return delivery;
  }
  // Where each plays at their own pace, there is nobody to wait for.
  return store.state?.own_pace ? start() : "done";
}

function start() {
  return deliver((state) => (can(state, "start") ? { type: "start", round: state.round } : "done"));
}

/** As many entries as fit, and at least one. */
function firstPiece(entries: ListEntry[], budget: number) {
  let bytes = 0;
  return entries.filter((entry, index) => (bytes += bytesIn(entry)) <= budget || index === 0);
}

function bytesIn(value: unknown) {
  return new Blob([JSON.stringify(value)]).size;
}

/** Does one run at a time, so that a second tap does nothing. Resolves to whether all of it was done. */
async function run(steps: () => Promise<Delivery>) {
  if (store.busy) return false;
  update({ busy: true });
  const delivery = await steps();
  update({ busy: false });
  if (typeof delivery !== "object" || !delivery.entry) return tell(delivery);
  notify(c.badEntry(delivery.entry, whySkipped(delivery.cause)));
  return false;
}
