// A party: its start, the race and the ranking.

import { Icon } from "../art/icons.js";
import { Hint, OwnSecret } from "../games/secret.js";
import { act } from "../net/moves.js";
import { linkTo } from "../net/route.js";
import { t } from "../text/language.js";
import { Button, ConfirmButton } from "../ui/controls.js";
import { classes, html } from "../ui/html.js";
import { minutesAndSeconds } from "./clock.js";
import { Avatar } from "./people.js";

/** @import { Rank, Standing, State } from "../protocol.js" */

/** @param {{ room: string }} props */
export function ProjectorLink({ room }) {
  return html`<a class="button" href=${linkTo({ room, mode: "projector" })} target="_blank">
    <${Icon} name="screen" />${t.projector}
  </a>`;
}

/** @param {{ state: State }} props */
export function PartyStart({ state: { players, secret, round, room } }) {
  const guessers = players.length - 1;
  const start = () => act({ type: "start", round });
  const ready = secret != null && guessers > 0;
  return html`<section class="card stack">
    <p class="centred" role="status">${t.gathered(guessers)}</p>
    <div class="row even">
      <${ProjectorLink} room=${room} />
      <${Button} kind="primary" icon="bolt" disabled=${!ready} onClick=${start}>${t.start}<//>
    </div>
  </section>`;
}

/**
 * What those with no board see of a running round.
 * @param {{ state: State }} props
 */
export function PartyBrief({ state: { hint, secret, round, room } }) {
  const end = () => act({ type: "end", round });
  return html`
    <${Hint} hint=${hint} />
    ${secret != null &&
    html`<${OwnSecret} secret=${secret} />
      <div class="row even">
        <${ProjectorLink} room=${room} />
        <${ConfirmButton} kind="primary" icon="flag" action=${t.endRound} question=${t.sureEnd} onConfirm=${end} />
      </div>`}
  `;
}

/**
 * Every guesser's progress, best first: counts, and never a letter or a code.
 * @param {{ state: State }} props
 */
export function Standings({ state }) {
  const { standings = [], result, you } = state;
  const players = new Map(state.players.map((player) => [player.player, player]));
  const ranks = new Map(result?.ranking?.map((rank) => [rank.player, rank]));
  // The ranking keeps those who have left, and the standings add those who came late.
  const order = new Set([...ranks.keys(), ...standings.map(({ player }) => player)]);
  const rows = [...order].map((id, index) => {
    const rank = ranks.get(id);
    const standing = standings.find(({ player }) => player === id);
    const person = players.get(id) ?? rank;
    if (!person) return null;
    const solved = rank?.solved ?? standing?.finished === "solved";
    return html`<li key=${id} class=${classes(id === you.player && "own", rank?.solved && `place-${index + 1}`)}>
      <b class="place">${standing?.unranked ? "–" : index + 1}</b>
      <${Avatar} person=${person} />
      <span>
        <b>${person.name}</b>
        <small>${progress(state, standing, rank).join(" · ")}</small>
        ${!result && html`<i class="pips" style=${{ "--count": standing?.found }} />`}
      </span>
      ${solved && html`<${Icon} name="check" />`}
      ${"score" in person && html`<small>${t.points(person.score)}</small>`}
    </li>`;
  });
  const done = standings.filter(({ finished }) => finished).length;
  return html`<div class="stack tight">
    <div class="spread">
      <h2>${result ? t.ranking : t.standings}</h2>
      <small>${t.round(state.round)}${!result && ` · ${t.finishedCount(done, standings.length)}`}</small>
    </div>
    <ol class="people standings" tabindex="0" aria-label=${result ? t.ranking : t.standings}>${rows}</ol>
  </div>`;
}

/**
 * @param {State} state
 * @param {Standing | undefined} standing
 * @param {Rank | undefined} rank
 */
function progress({ game }, standing, rank) {
  const { misses = 0, guesses = 0 } = standing ?? rank ?? {};
  const finished = standing?.finished;
  return [
    finished ? t.endings[finished] : standing && t.found[game](standing.found),
    game === "hangman" ? t.misses(misses) : t.guesses(guesses),
    rank?.solved && minutesAndSeconds(Math.round(rank.time_ms / 1000)),
    standing?.unranked && t.unranked,
  ].filter(Boolean);
}
