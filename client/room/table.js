// A match's table, and whom a list of results may name.

import { Icon } from "../art/icons.js";
import { leaders } from "../rules/leaders.js";
import { nameOf } from "../rules/names.js";
import { lineOf, quizmaster } from "../rules/round.js";
import { t } from "../text/language.js";
import { Avatar } from "../ui/avatar.js";
import { classes, h, html } from "../ui/html.js";

/** @import { State } from "../protocol.js" */

/** Up to this many who play as equals are friends round a table, and all are listed. */
const FRIENDS = 6;
const LEADERS = { steps: 5, names: 5 };

/**
 * The lines that the viewer is shown. A class sees its leaders and each pupil their own line, but never the weakest.
 * @template {{ player: string, place: number, solved: number, misses: number, played: number }} Line
 * @param {State} state
 * @param {Line[]} lines Best first.
 */
export function named(state, lines) {
  if (!quizmaster(state) && lines.length <= FRIENDS) return lines;
  const byId = lines.map((line) => ({ ...line, name: line.player }));
  const shown = [state.you.player, ...leaders(byId, LEADERS).flatMap(({ names }) => names)];
  return lines.filter(({ player }) => shown.includes(player));
}

/** @param {{ place: number | string, medal: boolean }} props */
export function Place({ place, medal }) {
  return html`<b class=${classes("place", medal && `place-${place}`)}>${place}</b>`;
}

/** @param {{ state: State, kind?: string }} props */
export function Table({ state, kind }) {
  const { table = [], you } = state;
  const lines = named(state, table);
  if (lines.length === 0) return null;
  return html`<div class=${kind}><table class="league">
    <thead>
      <tr>
        <th scope="col">${t.table}</th>
        ${t.columns.map((column) => html`<th scope="col">${column}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${lines.map(
        (line) => html`<tr key=${line.player} class=${classes(line.player === you.player && "own")}>
          <th scope="row">
            <span>${h(Place, { place: line.place, medal: line.score > 0 })}<span>${nameOf(line)}</span></span>
          </th>
          <td><b>${line.score}</b></td>
          <td>${line.solved}</td>
          <td>${line.misses}</td>
        </tr>`,
      )}
    </tbody>
  </table></div>`;
}

/**
 * Whoever won the match, under a trophy.
 * @param {{ state: State }} props
 */
export function Podium({ state }) {
  const winners = named(state, state.table ?? []).filter(({ place, score }) => place === 1 && score);
  if (winners.length === 0) return null;
  return html`<div class="winners" aria-hidden="true">
    ${h(Icon, { name: "trophy" })}
    ${winners.map(({ player, name }) => h(Avatar, { person: { player, name, bot: lineOf(state.players, player)?.bot } }))}
  </div>`;
}
