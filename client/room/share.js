// A match's result as text to send to others. It holds no secret, and in a group no name.

import { app } from "../app.js";
import { linkTo } from "../net/route.js";
import { nameOf } from "../rules/names.js";
import { lineOf, quizmaster } from "../rules/round.js";
import { t } from "../text/language.js";
import { useAnswer } from "../ui/hooks.js";
import { h, html } from "../ui/html.js";
import { Copyable } from "./invite.js";
import { contenders } from "./scoreboard.js";

/** @import { PastRound, State } from "../protocol.js" */

/** @param {{ state: State }} props */
export function ShareResult({ state }) {
  const page = useAnswer({ type: "history" });
  const rounds = page?.type === "history" ? page.rounds.slice(0, state.match?.played).reverse() : [];
  const text = resultText(state, rounds);
  return html`<p class="muted">${t.noSpoilers}</p>
    ${h(Copyable, { text, label: t.shareResult, action: t.copy, shared: { text } })}`;
}

/**
 * @param {State} state
 * @param {PastRound[]} rounds The match's, or the last of them if it was long.
 */
function resultText(state, rounds) {
  const { you, table, led, locked } = state;
  const games = [...new Set([...rounds.flatMap(({ game }) => game ?? []), state.game])].map((game) => t.games[game]);
  const squares = rounds.map(({ result: { winners } }) => {
    return winners?.includes(you.player) ? "🟩" : winners || led ? "🟥" : "🟨";
  });
  const own = lineOf(table, you.player);
  const [first, second] = contenders(state);
  const score = led
    ? `${t.solvedOf(own?.solved ?? 0, own?.played ?? 0)} · ${t.misses(own?.misses ?? 0)}`
    : `${nameOf(first)} ${first?.score ?? 0} – ${second?.score ?? 0} ${nameOf(second)}`;
  const stillOpen = quizmaster(state) && !state.standings && !locked;
  return [`Adivina · ${games.join(" + ")}`, score, squares.join(""), stillOpen ? app.invite : linkTo(null)].join("\n");
}
