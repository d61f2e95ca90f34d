// How the guessers of one round are doing, best first: counts, and never a letter or a code.

import { Icon } from "../art/icons.js";
import { nameOf } from "../rules/names.js";
import { lineOf } from "../rules/round.js";
import { t } from "../text/language.js";
import { Avatar } from "../ui/avatar.js";
import { classes, h, html } from "../ui/html.js";
import { minutesAndSeconds } from "./clock.js";
import { cost } from "./status.js";
import { Place, named } from "./table.js";

/** @import { Standing, State } from "../protocol.js" */

/** @param {{ state: State }} props */
export function Standings({ state }) {
  const { standings = [], result } = state;
  // The ranking keeps those who have left, and the standings add those who came late.
  const order = new Set([...(result?.ranking ?? []), ...standings].map(({ player }) => player));
  const lines = [...order].map((player, index) => lineFor(state, player, index + 1));
  const shown = named(state, lines);
  if (shown.length === 0) return null;
  const title = result ? t.ranking : t.standings;
  return html`<section class="card stack tight">
    <h2>${title}</h2>
    <ol class="people standings scrolls" tabindex="0" aria-label=${title}>
      ${shown.map((line) => h(Row, { key: line.player, state, line }))}
    </ol>
  </section>`;
}

/**
 * One board as a line of a table.
 * @param {State} state
 * @param {string} player
 * @param {number} position
 */
function lineFor({ standings, result }, player, position) {
  const [standing, rank] = [lineOf(standings, player), lineOf(result?.ranking, player)];
  const solved = Number(rank?.solved ?? standing?.finished === "solved");
  const { misses = 0 } = standing ?? rank ?? {};
  return { player, place: rank?.place ?? position, solved, misses, played: standing?.unranked ? 0 : 1, standing, rank };
}

/** @param {{ state: State, line: ReturnType<typeof lineFor> }} props */
function Row({ state, line }) {
  const { player, place, standing, rank } = line;
  const person = lineOf(state.players, player) ?? rank;
  const counts = standing ?? rank;
  if (!person || !counts) return null;
  const notes = [
    standing?.finished ? t.endings[standing.finished] : standing && t.found[state.game](standing.found),
    cost(state.game, counts).words,
    rank?.solved && minutesAndSeconds(Math.round(rank.time_ms / 1000)),
    standing?.unranked && t.unranked,
  ];
  return html`<li class=${classes(player === state.you.player && "own")}>
    ${h(Place, { place: standing?.unranked ? "–" : place, medal: Boolean(rank?.solved) })} ${h(Avatar, { person })}
    <span><b>${nameOf(person)}</b> <small>${notes.filter(Boolean).join(" · ")}</small></span>
    ${line.solved > 0 && h(Icon, { name: "check" })}
  </li>`;
}

/**
 * How much of the secret someone has found, as a bar.
 * @param {{ state: State, standing: Standing }} props
 */
export function Pips({ state: { board, rules, game }, standing: { found } }) {
  const all = board && "mask" in board ? board.mask.match(/[_\p{Lu}\p{Ll}]/gu)?.length : rules.length;
  return html`<span class="pips" role="img" aria-label=${t.found[game](found)}>
    ${Array.from({ length: all ?? found }, (_, index) => html`<i class=${classes(index < found && "found")} />`)}
  </span>`;
}
