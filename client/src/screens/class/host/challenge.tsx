// A challenge as its host sees it: the link to send, how far each person has got, and its end.

import { act } from "../../../net/requests";
import type { State } from "../../../protocol";
import { type WithState, can, guessersOf } from "../../../rules/state";
import { store } from "../../../store";
import { dotted } from "../../../text";
import { Button, Destination } from "../../../ui/buttons";
import { ConfirmButton, DialogButton } from "../../../ui/dialogs";
import { useHeading } from "../../../ui/focus";
import { SecretForm } from "../../games/secret-form";
import { HostName } from "../../name-field";
import { Invite } from "../../room/invite";
import { MoveSeat } from "../../room/room-settings";
import { nextWord, setList } from "../hosting";
import { c } from "../text";
import { listName } from "./list-name";
import { Scores } from "./scores";
import { HostTools } from "./tools";

export function Challenge({ state }: WithState) {
  const { game, phase, match } = state;
  const { all, ended } = progress(state);
  const absent = state.roster?.filter(({ player }) => !player).length ?? 0;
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
      {listName(state) && <p class="list-name">{listName(state)}</p>}
      {phase === "waiting" && <Unsent state={state} />}
      {phase === "waiting" && <HostName state={state} />}
      {phase === "guessing" && (
        <section class="card stack tight">
          <Invite state={state} />
          <p class="muted centred">{c.ownPace[game](match?.rounds ?? 1)}</p>
        </section>
      )}
      {phase === "guessing" && (
        <DialogButton kind="line" icon="lock" heading={c.keepLink.title} content={() => <OwnLink />}>
          <Destination {...c.keepLink} />
        </DialogButton>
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
            <b>
              {phase === "finished"
                ? c.tookPart(all)
                : dotted(soFar, all > 0 && absent > 0 && c.notStartedCount(absent))}
            </b>
          </p>
          <div class="stack host-band">
            <Scores state={state} />
          </div>
        </>
      )}
    </div>
  );
}

/** Safari erases what a site has stored after a week without a visit, and the host's seat with it. */
function OwnLink() {
  return (
    <>
      <p>{c.whyKeepLink}</p>
      <MoveSeat />
    </>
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
