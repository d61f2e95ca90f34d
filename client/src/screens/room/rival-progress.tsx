// The opponent's progress in one band. It shows their board if the state has it, and otherwise counts.

import type { Answer, Standing } from "../../protocol";
import { tilesIn } from "../../rules/letters";
import { type WithState, lineOf, opponent } from "../../rules/state";
import { t } from "../../text";
import { nameOf } from "../../text/names";
import { cost } from "../../text/verdicts";
import { classes } from "../../ui/attributes";
import { Toro, Vaca } from "../../ui/drawings";
import { Code } from "../games/answers";

export function RivalProgress({ state }: WithState) {
  const other = opponent(state);
  const standing = lineOf(state.standings, other?.player);
  return (
    <div class={classes("glance", state.rival && "beside")} role="group" aria-label={t.progressOf(nameOf(other))}>
      <b>{nameOf(other)}</b>
      <div>{standing && <Progress state={state} standing={standing} />}</div>
      <small>{standing && cost(state.game, standing).words}</small>
    </div>
  );
}

function Progress({ state, standing }: WithState & { standing: Standing }) {
  const board = state.rival?.board;
  if (board && "mask" in board) {
    return (
      <span class="mask" translate={false} aria-hidden="true">
        {board.mask}
      </span>
    );
  }
  const last = board?.history.at(-1);
  return last ? <LastAnswer {...last} /> : <Pips state={state} found={standing.found} />;
}

function LastAnswer({ guess, toros, vacas }: Answer) {
  return (
    <>
      <Code code={guess} />
      <span class="tally-of-beasts" role="img" aria-label={`${t.toros(toros)}, ${t.vacas(vacas)}`}>
        {toros}
        <Toro />
        {vacas}
        <Vaca />
      </span>
    </>
  );
}

/** How much of the secret someone has found, as a bar. */
function Pips({ state: { board, rules, game }, found }: WithState & { found: number }) {
  const length = board && "mask" in board ? tilesIn(board.mask) : (rules.length ?? found);
  return (
    <span class="pips" role="img" aria-label={t.found[game](found)}>
      {Array.from({ length }, (_, index) => (
        <i class={classes(index < found && "found")} />
      ))}
    </span>
  );
}
