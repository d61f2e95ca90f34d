// A party as its host runs it: one button, always in the same place, moves the class on.

import { act } from "../../../net/requests";
import type { State } from "../../../protocol";
import { type WithState, boardCounts, can, lineOf, othersAwaited, roundNumber } from "../../../rules/state";
import { store } from "../../../store";
import { t } from "../../../text";
import { cost } from "../../../text/verdicts";
import { classes, scrolling } from "../../../ui/attributes";
import { ConfirmButton } from "../../../ui/dialogs";
import { useFocusWithin, useHeading } from "../../../ui/focus";
import { Hint, SecretWas } from "../../games/secret";
import { OwnSecret, SecretForm } from "../../games/secret-form";
import { Invite } from "../../room/invite";
import { ChangeGameButton } from "../../setup/change-game";
import { c } from "../text";
import { attendance } from "./attendance";
import { Scores } from "./scores";
import { StepButton } from "./step-button";
import { HostTools, useTool } from "./tools";

export function Lesson({ state }: WithState) {
  const { game, phase, round, match, table, list, secret, hint } = state;
  const tool = useTool();
  const isGathering = phase === "waiting" && round === 1;
  const title = match?.over ? c.finalResults : c.wordOf[game](roundNumber(state), match?.rounds);
  return (
    <div class="host-panel stack">
      <section ref={useFocusWithin()} class="card stack tight console">
        <h1 aria-live="polite" {...useHeading()}>
          {isGathering ? c.gather : title}
        </h1>
        <p role="status">{headcount(state)}</p>
        <StepButton state={state} onReport={() => tool.open("report")} />
      </section>
      <HostTools state={state} tool={tool} />
      <div class={classes("stack", !isGathering && "host-band")}>
        {can(state, "set_secret") && !store.busy && <SecretForm state={state} />}
        {phase === "finished" ? (
          <SecretWas game={game} secret={secret} />
        ) : (
          !(isGathering && list) && <OwnSecret key={round} state={state} />
        )}
        {phase === "guessing" && <Hint hint={hint} />}
        {isGathering && (
          <section class="card">
            <Invite state={state} />
          </section>
        )}
        {phase === "guessing" ? <StillPlaying state={state} /> : table && <Scores state={state} />}
        {phase !== "guessing" && <WayOut state={state} />}
      </div>
    </div>
  );
}

function headcount(state: State) {
  const { phase, match, table = [] } = state;
  const { all, ended, solved } = boardCounts(state);
  if (match?.over) return c.tookPart(table.length);
  if (phase === "finished") return c.solvedBy(solved, all);
  return phase === "guessing" ? c.endedOf(ended, all) : attendance(state);
}

/** In the middle of a list the bell may ring. With no list under way, the host may turn to another game. */
function WayOut({ state }: WithState) {
  const { game, phase, list, match } = state;
  if (!list || !match || match.over) return <ChangeGameButton state={state} kind="quiet" />;
  if (phase !== "finished") return null;
  const finish = () => act({ type: "set_list", secrets: [], from: match.played });
  return (
    <ConfirmButton
      kind="quiet"
      icon="trophy"
      action={c.finishHere}
      question={c.sureFinish[game](match.rounds - match.played)}
      onConfirm={finish}
    />
  );
}

/** Who may need a hand, in an order that does not change as they guess. */
function StillPlaying({ state }: WithState) {
  return (
    <section class="card stack tight filling">
      <h2>{c.stillPlaying}</h2>
      <ul {...scrolling("chips", c.stillPlaying)}>
        {othersAwaited(state).map(({ player, name, online }) => {
          const standing = lineOf(state.standings, player);
          return (
            <li key={player} class={classes(!online && "away")}>
              <b>{name}</b> <small>{online ? standing && cost(state.game, standing).words : t.offline}</small>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
