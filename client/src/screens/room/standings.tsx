// How the guessers of one round are doing, best first: counts, and never a letter or a code.

import type { State } from "../../protocol";
import { shownTo } from "../../rules/leaders";
import { type WithState, lineOf } from "../../rules/state";
import { dotted, t } from "../../text";
import { nameOf } from "../../text/names";
import { minutesAndSeconds } from "../../text/status";
import { cost } from "../../text/verdicts";
import { classes, scrolling } from "../../ui/attributes";
import { Avatar } from "../../ui/avatar";
import { Icon } from "../../ui/icon";
import { Labelled } from "../../ui/labelled";
import { Place } from "./table";

export function Standings({ state }: WithState) {
  const { standings = [], result } = state;
  // The ranking keeps those who have left, and the standings add those who came late.
  const order = new Set([...(result?.ranking ?? []), ...standings].map(({ player }) => player));
  const lines = [...order].map((player, index) => lineFor(state, player, index + 1));
  const shown = shownTo(state, lines);
  if (shown.length === 0) return null;
  const title = result ? t.ranking : t.standings;
  return (
    <section class="card stack tight">
      <h2>{title}</h2>
      <ol {...scrolling("people standings", title)}>
        {shown.map((line) => (
          <Row key={line.player} state={state} {...line} />
        ))}
      </ol>
    </section>
  );
}

/** One board as a line of a table. */
function lineFor({ standings, result }: State, player: string, position: number) {
  const standing = lineOf(standings, player);
  const rank = lineOf(result?.ranking, player);
  const solved = Number(rank?.solved ?? standing?.finished === "solved");
  const { misses = 0 } = standing ?? rank ?? {};
  return { player, place: rank?.place ?? position, solved, misses, played: standing?.unranked ? 0 : 1, standing, rank };
}

function Row({ state, player, place, solved, standing, rank }: WithState & ReturnType<typeof lineFor>) {
  const person = lineOf(state.players, player) ?? rank;
  const counts = standing ?? rank;
  if (!person || !counts) return null;
  const notes = dotted(
    standing?.finished ? t.endings[standing.finished] : standing && t.found[state.game](standing.found),
    cost(state.game, counts).words,
    rank?.solved && minutesAndSeconds(Math.round(rank.time_ms / 1000)),
    standing?.unranked && t.unranked,
  );
  return (
    <li class={classes(player === state.you.player && "own")}>
      <Place place={standing?.unranked ? "–" : place} medal={Boolean(rank?.solved)} />
      <Avatar person={person} />
      <Labelled title={nameOf(person)} detail={notes} />
      {solved > 0 && <Icon name="check" />}
    </li>
  );
}
