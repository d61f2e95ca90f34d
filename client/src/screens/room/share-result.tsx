// A match's result as text to send to others. It holds no secret, and in a group no name.

import { useAnswer } from "../../net/queries";
import { linkTo } from "../../net/route";
import type { PastRound, State, VerdictKind } from "../../protocol";
import { type WithState, contenders, countsGuesses, lineOf, scores } from "../../rules/state";
import { store } from "../../store";
import { dotted, t } from "../../text";
import { nameOf } from "../../text/names";
import { cost } from "../../text/verdicts";
import { Copyable } from "../../ui/sharing";

const SQUARES: Partial<Record<VerdictKind, string>> = { won: "🟩", solved: "🟩", drawn: "🟨", over: "🟨" };

export function ShareResult({ state }: WithState) {
  const page = useAnswer({ type: "history" });
  const rounds = page?.type === "history" ? page.rounds.slice(0, state.match?.played).reverse() : [];
  const text = resultText(state, rounds);
  return (
    <>
      <p class="muted">{t.noSpoilers}</p>
      <Copyable text={text} label={t.shareResult} action={t.copy} shared={{ text }} />
    </>
  );
}

/** `rounds` are the match's, or the last of them if it was long. */
function resultText(state: State, rounds: PastRound[]) {
  const played = new Set([...rounds.flatMap(({ game }) => game ?? []), state.game]);
  const games = [...played].map((game) => t.games[game]).join(" + ");
  const squares = rounds.map((past) => square(past, state)).join("");
  const link = state.own_pace && !state.locked ? store.invite : linkTo(null, store.invite || undefined);
  return [dotted("Adivina", games), score(state), squares, link].join("\n");
}

function square({ result: { verdict } }: PastRound, { you }: State) {
  if (verdict?.kind === "counted") return verdict.winner === you.player ? "🟩" : "⬜";
  return SQUARES[verdict?.kind ?? "over"] ?? "🟥";
}

function score(state: State) {
  if (state.led) {
    const { solved = 0, played = 0, cost: count = 0 } = lineOf(state.table, state.you.player) ?? {};
    return dotted(t.solvedOf(solved, played), cost(state.game, { misses: count, guesses: count }).words);
  }
  const [first, second] = contenders(state);
  const line = `${nameOf(first)} ${scores(state).join(" – ")} ${nameOf(second)}`;
  return countsGuesses(state) ? `${line} (${t.guessesAsScore})` : line;
}
