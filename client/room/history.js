// The room's finished rounds, each under the rules that it was played by.

import { Icon } from "../art/icons.js";
import { SecretText } from "../games/secret.js";
import { nameOf } from "../rules/names.js";
import { lineOf } from "../rules/round.js";
import { t } from "../text/language.js";
import { Button, IconButton, Select } from "../ui/controls.js";
import { useAnswer, useHeading } from "../ui/hooks.js";
import { h, html } from "../ui/html.js";
import { useState } from "../vendor/hooks.js";
import { BoardReplay, Unanswered } from "./replay.js";
import { isDraw } from "./status.js";

/** @import { PastRound, State } from "../protocol.js" */

/** @param {{ state: State }} props */
export function History({ state }) {
  const [chosen, setChosen] = useState(/** @type {PastRound | null} */ (null));
  const [before, setBefore] = useState(/** @type {number | null} */ (null));
  const page = useAnswer({ type: "history", before });
  const heading = useHeading(chosen);
  if (chosen) {
    return html`<div class="past-round">
        ${h(IconButton, { icon: "back", label: t.allRounds, kind: "round quiet", onClick: () => setChosen(null) })}
        <h3 tabindex="-1" ref=${heading}>${t.round(chosen.round)} · ${outcomeOf(chosen, state)}</h3>
      </div>
      ${h(PastBoards, { state, past: chosen })}`;
  }
  if (page?.type !== "history") return h(Unanswered, { reply: page });
  const { rounds, next } = page;
  return html`
    ${rounds.length === 0 && html`<p class="muted">${t.noRounds}</p>`}
    ${rounds.map((past) => h(Line, { key: past.round, state, past, onClick: () => setChosen(past) }))}
    ${next && h(Button, { onClick: () => setBefore(next) }, t.more)}
    ${before && h(Button, { kind: "quiet", onClick: () => setBefore(null) }, t.firstPage)}
  `;
}

/** @param {{ state: State, past: PastRound, onClick: () => void }} props */
function Line({ state, past, onClick }) {
  const { round, game } = past;
  const secrets = (past.secrets ?? [past]).flatMap(({ secret }) => secret ?? []);
  return h(
    Button,
    { kind: "line", onClick },
    html`<span>
      <small>${t.round(round)} · ${outcomeOf(past, state)}</small>
      <span class="secrets">
        ${secrets.length > 0 ? secrets.map((secret) => h(SecretText, { game, secret })) : t.noSecret}
      </span>
    </span>`,
    h(Icon, { name: "next" }),
  );
}

/**
 * @param {PastRound} past
 * @param {State} state
 */
function outcomeOf({ result, setter, guessers }, { led }) {
  const { winners = [], ranking } = result;
  if (led && ranking) {
    const solvers = ranking.filter(({ solved }) => solved).length;
    if (ranking.length === 1) return solvers ? t.endings.solved : t.notSolved;
    return t.solvedBy(solvers, ranking.length);
  }
  const winner = lineOf([setter, ...guessers], winners[0]);
  return winner ? t.wonBy(nameOf(winner)) : isDraw(result) ? t.status.draw : t.noWinner;
}

/** @param {{ state: State, past: PastRound }} props */
function PastBoards({ state: { you, led, players }, past: { round, guessers } }) {
  const own = lineOf(guessers, you.player);
  // In a group, the others' boards are the host's to see.
  const visible = led && !lineOf(players, you.player)?.host ? (own ? [own] : []) : guessers;
  const [player, setPlayer] = useState((own ?? visible[0])?.player);
  /** @type {[string | undefined, string][]} */
  const choices = visible.map((guesser) => [guesser.player, nameOf(guesser)]);
  return html`${choices.length > 1 && Select({ label: t.boardOf, value: player, choices, onChange: setPlayer })}
  ${h(BoardReplay, { key: player, round, player })}`;
}
