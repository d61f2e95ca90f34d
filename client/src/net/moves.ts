// What a player has typed or tapped, sent so that nothing takes effect twice and nothing is lost in silence.

import type { State } from "../protocol";
import { lettersIn } from "../rules/letters";
import { can, triedOn } from "../rules/state";
import { keepUnanswered, unansweredOf } from "../saved";
import { notify, store, until, update } from "../store";
import { t } from "../text";
import { type Attempt, deliver, isLive, tell } from "./requests";

/** More than anyone types ahead of the server's answers. */
export const MAX_UNANSWERED = 12;

export interface TypedSecret {
  secret: string;
  hint?: string;
  /** Hides it although the dictionary lacks it. */
  anyway?: boolean;
}

/** Plays a guess on the board of a state, and resolves to whether it counted. */
export async function guess(text: string, state: State) {
  if (store.pending.includes(text) || store.pending.length >= MAX_UNANSWERED) return false;
  update({ notice: null });
  if (!isOnBoard(text, state)) return play(text, state, !isLive());
  notify(t.repeated(text.toUpperCase()));
  return false;
}

/** Takes up the guesses that were unanswered when this seat was last played. */
export function resumeGuesses({ room, you }: State) {
  const kept = unansweredOf({ room, player: you.player });
  if (kept && store.pending.length === 0) for (const text of kept.guesses) play(text, kept, true);
}

/** A board takes each guess once, so only one copy can count. One that `waited` may be thought to have been played. */
async function play(text: string, { room, round }: Pick<State, "room" | "round">, waited: boolean) {
  const { connections, state } = store;
  const player = state?.you.player;
  function keep(guesses: string[]) {
    keepUnanswered({ room, round, player, guesses });
    update({ pending: guesses });
  }
  keep([...store.pending, text]);
  const delivery = await deliver((state) => {
    if (state.round === round && isOnBoard(text, state)) return "done";
    if (state.round === round && can(state, "guess")) return { type: "guess", guess: text, turn: state.turn };
    if (waited || store.connections !== connections) notify(t.tooLate(text.toUpperCase()));
    return "dropped";
  });
  if (store.state?.room === room) keep(store.pending.filter((other) => other !== text));
  return tell(delivery);
}

function isOnBoard(text: string, { board, alphabet = "" }: State) {
  return triedOn(board).some((tried) => tried === text || tried === lettersIn(text, alphabet));
}

/** Sets the secret of a state's round, or corrects it. */
export function setSecret({ round, secret: earlier }: State, typed: TypedSecret) {
  const replace = earlier != null;
  return deliver((state) => {
    if (state.round !== round) return "dropped";
    return replace || can(state, "set_secret") ? { type: "set_secret", ...typed, round, replace } : "done";
  });
}

/** Asks for the round that follows a state's, and hides its secret. That round may have opened meanwhile. */
export async function hideNextSecret({ round }: State, typed: TypedSecret) {
  const attempt: Attempt = (state) => {
    if (state.round === round) return { type: "rematch", ...typed, round };
    const isOwed = state.round === round + 1 && can(state, "set_secret");
    return isOwed ? { type: "set_secret", ...typed, round: state.round } : "done";
  };
  const delivery = await deliver(attempt);
  if (typeof delivery !== "object" || delivery.code !== "stale_turn") return delivery;
  // It opened while the secret was on its way.
  await until(() => store.state?.round !== round);
  return deliver(attempt);
}

/** Opens a group's next round, and starts it if its secret is there already. */
export async function beginRound({ phase, round }: State) {
  const opened = phase === "finished" ? await deliver(() => ({ type: "rematch", round })) : "done";
  if (opened !== "done") return opened;
  return deliver((state) => (can(state, "start") ? { type: "start", round: state.round } : "done"));
}

/** The server would take a line twice, so it is sent again only if the chat has no new line of one's own. */
export async function say(text: string) {
  let sentAt = 0;
  const delivery = await deliver(({ you, seq }, isResend) => {
    const lastOwn = store.chat.filter(({ player }) => player === you.player).at(-1)?.seq ?? 0;
    if (!isResend) sentAt = Math.max(seq, lastOwn);
    return lastOwn > sentAt ? "done" : { type: "chat", text };
  });
  return tell(delivery);
}
