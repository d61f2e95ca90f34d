// While the guessing runs: one's own board, the rival's, and how the others are doing.

import { act } from "../../net/requests";
import { type WithState, can, isAlone, lineOf, ownSeat } from "../../rules/state";
import { dotted, t } from "../../text";
import { cost } from "../../text/verdicts";
import { ConfirmButton } from "../../ui/dialogs";
import { Waiting } from "../../ui/feedback";
import { Board } from "../games/board";
import { Hint, Revealed } from "../games/secret";
import { Word } from "../games/word";
import { BothBoards, RivalBoard } from "./named-boards";
import { RivalProgress } from "./rival-progress";
import { Standings } from "./standings";

export function Playing({ state }: WithState) {
  const { game, board, hint, secret, rival, standings, outline, you, led, round } = state;
  const own = lineOf(standings, you.player);
  if (rival && !ownSeat(state)) return <BothBoards state={state} />;
  if (rival && own?.finished) {
    return (
      <>
        <div class="card outcome">
          <Revealed state={state} />
          <p>{dotted(t.endings[own.finished], cost(game, own).words)}</p>
        </div>
        <RivalBoard state={state} />
      </>
    );
  }
  const idle = own ? "over" : "watching";
  return (
    <>
      {!led && own && <RivalProgress state={state} />}
      {board ? (
        <Board
          state={state}
          board={board}
          hint={hint}
          secret={secret}
          unlisted={state.unlisted}
          stance={can(state, "guess") ? "playing" : idle}
        />
      ) : (
        <Hint hint={hint} />
      )}
      {!board && outline && <Word mask={outline} />}
      {standings && (!own || (led && !isAlone(state))) && <Standings state={state} />}
      {!board && !standings && <Waiting />}
      {can(state, "end") && !isAlone(state) && (
        <ConfirmButton
          icon="flag"
          action={t.endRound}
          question={t.sureEnd}
          onConfirm={() => act({ type: "end", round })}
        />
      )}
    </>
  );
}
