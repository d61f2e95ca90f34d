// What a host does in several requests: giving a list, opening a room with one, moving on, and ending the class.

import { beginRound } from "../../net/moves";
import { type Attempt, type Delivery, deliver, tell } from "../../net/requests";
import { create, seatInUse } from "../../net/session";
import type { Next, State } from "../../protocol";
import { can } from "../../rules/state";
import { type ListEntry, amendSeat } from "../../saved";
import { notify, store, update } from "../../store";
import { givesAway } from "./roster/names";
import { c, whySkipped } from "./text";

export type GroupFormat = "classic" | "challenge";

/** Half of the 16 KiB that a request may have, unless the server was told otherwise. */
const PIECE_BYTES = 8192;
const SEATS = 100;
const MAX_TITLE = 80;

/** Pupils wait for their teacher, and not for a made-up animal. */
export function hostName() {
  return store.preferences.name.trim() || c.teacher;
}

/** Opens a party or a challenge, and gives it the list and the class that were planned, if any. */
export function openRoom({ game, rules }: Next, format: GroupFormat, entries: ListEntry[], listName = "") {
  const { plannedClass } = store;
  // Relaxed, so that nobody claims the round from a teacher whose phone sleeps. A random word is one for children.
  const group = { ...rules, words: undefined, rounds: undefined, format, guessers: SEATS, relaxed: true };
  return run(async () => {
    const title = titleFor(listName, entries) || undefined;
    if (!(await create({ game, name: hostName(), role: "setter", rules: group, chat: false, title }))) return "dropped";
    keepListName(listName);
    // First, since a challenge is open to anyone as soon as it has its list.
    const enrolled = plannedClass ? await setRoster(plannedClass.pupils) : "done";
    return enrolled === "done" ? setList(entries, 0) : enrolled;
  });
}

/** Pupils read a room's title, and a pasted list is named after its first words. */
function titleFor(listName: string, entries: ListEntry[]) {
  return entries.some(({ secret }) => givesAway(listName, secret)) ? "" : [...listName].slice(0, MAX_TITLE).join("");
}

function keepListName(listName: string) {
  const seat = seatInUse();
  if (seat) amendSeat(seat, { listName: listName || undefined });
}

export function setRoster(names: string[]) {
  return deliver(() => ({ type: "set_roster", names }));
}

/** Replaces a room's list from a position on. After a match, it begins the next. Only a new list has a `listName`. */
export function giveList({ match, round }: State, entries: ListEntry[], from: number, listName?: string) {
  return run(async () => {
    const opened = match?.over ? await deliver(() => ({ type: "rematch", round })) : "done";
    if (opened !== "done") return opened;
    if (listName !== undefined) {
      keepListName(listName);
      const title = titleFor(listName, entries);
      await deliver((state) => ((state.title ?? "") === title ? "done" : { type: "configure", title }));
    }
    return setList(entries, from);
  });
}

export function nextWord(state: State) {
  return run(() => beginRound(state));
}

/** Ends what is in play, drops the words to come and locks the room. The report stays. */
export function endClass() {
  const steps: Attempt[] = [
    (state) => (can(state, "end") ? { type: "end" } : "done"),
    ({ list, match, phase }) =>
      list && match && !match.over && phase === "finished"
        ? { type: "set_list", secrets: [], from: match.played }
        : "done",
    ({ locked }) => (locked ? "done" : { type: "configure", locked: true }),
  ];
  return run(async () => {
    for (const step of steps) {
      const delivery = await deliver(step);
      if (delivery !== "done") return delivery;
    }
    return "done";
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
  return store.state?.own_pace ? beginRound(store.state) : "done";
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
