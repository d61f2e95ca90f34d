// The projector while a word is in play. Each board is a dot with no name, which fills as its letters are found.

import type { Standing } from "../../../protocol";
import { glyphs, tilesIn } from "../../../rules/letters";
import { type WithState, boardCounts, roundNumber } from "../../../rules/state";
import { classes } from "../../../ui/attributes";
import { Icon } from "../../../ui/icon";
import { c } from "../text";

export function Guessing({ state }: WithState) {
  const { game, hint, match, rules, standings = [] } = state;
  const { all, solved } = boardCounts(state);
  const outline = state.outline ?? "_".repeat(rules.length ?? 1);
  const whole = tilesIn(outline);
  return (
    <>
      <h1 class="count">{c.wordOf[game](roundNumber(state), match?.rounds)}</h1>
      {hint && (
        <p class="clue" dir="auto" style={{ "--characters": hint.length }}>
          {hint}
        </p>
      )}
      <Blanks outline={outline} />
      <div class="class-dots" aria-hidden="true" style={{ "--across": across(all) }}>
        {standings.map((standing) => dot(standing, whole))}
      </div>
      <p class="count" role="status">
        {c.haveIt(solved, all)}
      </p>
    </>
  );
}

function Blanks({ outline }: { outline: string }) {
  const slot = (glyph: string) => (glyph === "_" ? <i class="blank" /> : <i>{glyph}</i>);
  return (
    <p class="blanks" aria-hidden="true" style={{ "--characters": outline.length }}>
      {outline.split(" ").map((word) => (
        <span>{glyphs(word).map(slot)}</span>
      ))}
    </p>
  );
}

function dot({ found, finished }: Standing, whole: number) {
  if (finished !== "solved")
    return <i class={classes(finished && "ended")} style={{ "--found": `${(100 * found) / whole}%` }} />;
  return (
    <i class="solved">
      <Icon name="check" />
    </i>
  );
}

/** How many dots go in a row, so that any class makes a band about eight times as wide as it is high. */
function across(dots: number) {
  return Math.max(12, Math.ceil(Math.sqrt(8 * dots)));
}
