// The whole table, which only the host sees like this.

import type { WithState } from "../../../rules/state";
import { dotted, t } from "../../../text";
import { scrolling } from "../../../ui/attributes";
import { c } from "../text";

export function Scores({ state: { table = [], match, own_pace } }: WithState) {
  const rounds = match?.rounds ?? Math.max(...table.map(({ played }) => played));
  // Out of all that they could have played by now, whether or not they did.
  const due = own_pace || !match ? rounds : match.played;
  return (
    <section class="card stack tight filling">
      <h2>{c.table}</h2>
      <small>{c.tableKey}</small>
      <ol {...scrolling("scores", c.table)}>
        {table.map(({ player, name, place, solved, played, misses, left }) => (
          <li key={player}>
            <b class="rank">{played > 0 ? place : "–"}</b>
            <b>
              {name} {left && <small>{c.left}</small>}
            </b>
            <small>{dotted(c.solvedOf(solved, due), solved > 0 && t.misses(misses))}</small>
            <Shares solved={solved} played={played} all={rounds} />
          </li>
        ))}
      </ol>
    </section>
  );
}

/** A bar of boards: solved, then failed, then still to play. */
export function Shares({ solved, played, all }: { solved: number; played: number; all: number }) {
  const share = (boards: number) => `${(100 * boards) / (all || 1)}%`;
  return <i class="shares" style={{ "--good-share": share(solved), "--ended-share": share(played) }} />;
}
