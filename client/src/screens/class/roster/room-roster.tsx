// An open room's roster: who has come, letting a pupil go on from another device, and other names.

import { useState } from "preact/hooks";
import { send } from "../../../net/requests";
import type { RosterName, State } from "../../../protocol";
import { type WithState, guessersOf, lineOf } from "../../../rules/state";
import { explain, t } from "../../../text";
import { scrolling } from "../../../ui/attributes";
import { Button } from "../../../ui/buttons";
import { ConfirmButton } from "../../../ui/dialogs";
import { Problem } from "../../../ui/feedback";
import { Labelled } from "../../../ui/labelled";
import { setRoster } from "../hosting";
import { c } from "../text";
import { ClassChoice } from "./class-choice";

export function RoomRoster({ state }: WithState) {
  const people = peopleIn(state);
  const [isChoosing, setChoosing] = useState(people.length === 0);
  const [problem, setProblem] = useState("");

  async function enrol(names: string[]) {
    const delivery = await setRoster(names);
    setProblem(typeof delivery === "object" ? explain(delivery) : "");
    setChoosing(false);
  }

  async function release(player: string) {
    const reply = await send({ type: "release", player });
    setProblem(reply.type === "error" ? explain(reply) : "");
  }

  if (isChoosing) return <ClassChoice onChoose={({ pupils }) => enrol(pupils)} />;
  const question = state.roster ? c.sureRelease : c.sureReleaseTyped;
  return (
    <>
      <ul {...scrolling("people roster", c.roster)}>
        {people.map(({ name, player, taken }) => (
          <li key={name}>
            <Labelled title={name} detail={standingOf({ name, player, taken }, state)} />
            {player && taken && (
              <ConfirmButton
                kind="round"
                icon="phone"
                aria-label={c.releaseName(name)}
                action={c.release}
                question={question(name)}
                onConfirm={() => release(player)}
              />
            )}
          </li>
        ))}
      </ul>
      <p class="muted">{c.releaseExplained}</p>
      <Problem text={problem} />
      <Button icon="edit" text={state.roster ? c.changeRoster : c.addRoster} onClick={() => setChoosing(true)} />
    </>
  );
}

/** The roster, and then whoever has a seat without being on it. */
function peopleIn(state: State): RosterName[] {
  const { roster = [] } = state;
  const others = guessersOf(state).filter(({ player }) => !roster.some((name) => name.player === player));
  return [...roster, ...others.map(({ player, name, released }) => ({ player, name, taken: !released }))];
}

function standingOf({ player, taken }: RosterName, { players }: State) {
  if (!player) return c.notStarted;
  if (!taken) return c.released;
  const seat = lineOf(players, player);
  return seat ? (seat.online ? c.online : t.offline) : t.gone;
}
