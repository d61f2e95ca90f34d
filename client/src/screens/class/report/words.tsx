// A report's secrets, hardest first.

import type { Game } from "../../../protocol";
import { dotted, t } from "../../../text";
import { scrolling } from "../../../ui/attributes";
import { Shares } from "../host/scores";
import { c } from "../text";
import type { Word } from "./findings";

export function Words({ words, game }: { words: Word[]; game: Game }) {
  return (
    <>
      <h3 class="caption">{c.hardestFirst}</h3>
      <ol {...scrolling("scores", c.secrets[game])}>
        {words.map(({ round, secret, played, solved, misses }, index) => (
          <li key={round}>
            <b class="rank">{played > 0 ? index + 1 : "–"}</b>
            <b translate={false}>{secret}</b>
            <small>{played > 0 ? dotted(c.solvedOf(solved, played), t.misses(misses)) : c.unplayed}</small>
            <Shares solved={solved} played={played} all={played} />
          </li>
        ))}
      </ol>
    </>
  );
}
