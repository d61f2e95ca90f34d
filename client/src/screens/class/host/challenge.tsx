// A challenge as its host sees it: the link to send, how far each person has got, and its end.

import { act } from "../../../net/requests";
import type { State } from "../../../protocol";
import { type WithState, can, guessersOf } from "../../../rules/state";
import { store } from "../../../store";
import { Button } from "../../../ui/buttons";
import { ConfirmButton } from "../../../ui/dialogs";
import { useHeading } from "../../../ui/focus";
import { SecretForm } from "../../games/secret-form";
import { HostName } from "../../name-field";
import { Invite } from "../../room/invite";
import { nextWord, setList } from "../hosting";
import { c } from "../text";
import { Scores } from "./scores";
import { HostTools } from "./tools";

export function Challenge({ state }: WithState) {
  const { game, phase, match } = state;
  const { all, ended } = progress(state);
  const titles = {
    waiting: c.hideOne[game],
    setting: c.hideOne[game],
    guessing: c.sendLink,
    finished: c.challengeOver,
  };
  const soFar = all > 0 ? c.endedOf(ended, all) : c.nobodyYet;
  return (
    <div class="host-panel stack">
      <h1 class="centred" {...useHeading(phase)}>
        {titles[phase]}
      </h1>
      {phase === "waiting" && <Unsent state={state} />}
      {phase === "waiting" && <HostName state={state} />}
      {phase === "guessing" && (
        <section class="card stack tight">
          <Invite state={state} />
          <p class="muted centred">{c.ownPace[game](match?.rounds ?? 1)}</p>
        </section>
      )}
      <HostTools state={state} />
      {can(state, "end") && (
        <ConfirmButton
          kind="quiet"
          icon="flag"
          action={c.endChallenge}
          question={c.sureEndChallenge(all - ended)}
          onConfirm={() => act({ type: "end" })}
        />
      )}
      {phase !== "waiting" && (
        <>
          <p class="centred" role="status">
            <b>{phase === "finished" ? c.tookPart(all) : soFar}</b>
          </p>
          <div class="stack host-band">
            <Scores state={state} />
          </div>
        </>
      )}
    </div>
  );
}

/** One secret is a list of one, and the challenge opens as soon as it is set. */
function Unsent({ state }: WithState) {
  if (!can(state, "start")) return <SecretForm state={state} onSet={(typed) => setList([typed], 0)} />;
  return (
    <Button
      kind="primary big"
      icon="bolt"
      text={c.openChallenge}
      aria-busy={store.busy}
      onClick={() => nextWord(state)}
    />
  );
}

/** How many have come, and how many of them have played all of it. */
function progress(state: State) {
  const { table = [], match } = state;
  const all = new Set([...table, ...guessersOf(state)].map(({ player }) => player)).size;
  return { all, ended: table.filter(({ played }) => played === match?.rounds).length };
}
