// A match's table, and its winners.

import { shownTo } from "../../rules/leaders";
import { type WithState, countsGuesses, lineOf } from "../../rules/state";
import { t } from "../../text";
import { nameOf } from "../../text/names";
import { classes } from "../../ui/attributes";
import { Avatar } from "../../ui/avatar";
import { Icon } from "../../ui/icon";

export function Place({ place, medal }: { place: number | string; medal: boolean }) {
  return <b class={classes("place", medal && `place-${place}`)}>{place}</b>;
}

export function Table({ state, kind }: WithState & { kind?: string }) {
  const lines = shownTo(state, state.table ?? []);
  if (lines.length === 0) return null;
  // Where guesses are the score, points matter only once a code has gone unfound.
  const hasPoints = !countsGuesses(state) || lines.some(({ score }) => score !== lines[0]?.score);
  // A match that was cut short is not won by its table.
  const hasPlaces = (state.match?.reason ?? "played") === "played";
  const columns = [t.table, ...(hasPoints ? [t.columns.score] : []), t.columns.solved, t.columns[state.game]];
  return (
    <div class={kind}>
      <table class="league">
        <thead>
          <tr>
            {columns.map((column) => (
              <th scope="col">{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines.map((line) => (
            <tr key={line.player} class={classes(line.player === state.you.player && "own")}>
              <th scope="row">
                <span>
                  {hasPlaces && <Place place={line.place} medal={line.score > 0} />}
                  <span>{nameOf(line)}</span>
                </span>
              </th>
              {hasPoints && (
                <td>
                  <b>{line.score}</b>
                </td>
              )}
              <td>{line.solved}</td>
              <td>{hasPoints ? (line.cost ?? 0) : <b>{line.cost ?? 0}</b>}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** Whoever won the match, under a trophy. */
export function Winners({ state }: WithState) {
  const { table = [], match, players } = state;
  const winners = shownTo(state, table).filter(({ player }) => match?.winners?.includes(player));
  if (winners.length === 0) return null;
  return (
    <div class="winners" aria-hidden="true">
      <Icon name="trophy" />
      {winners.map(({ player, name }) => (
        <Avatar person={{ player, name, bot: lineOf(players, player)?.bot }} />
      ))}
    </div>
  );
}
