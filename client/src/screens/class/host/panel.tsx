// The panel of whoever sets the secrets for a group.

import type { WithState } from "../../../rules/state";
import { store } from "../../../store";
import { Waiting } from "../../../ui/feedback";
import { c } from "../text";
import { Challenge } from "./challenge";
import { Lesson } from "./lesson";

export function HostPanel({ state }: WithState) {
  const isOpening = store.busy && state.players.length === 1 && !state.list;
  if (isOpening) return <Waiting text={c.opening} />;
  return state.own_pace ? <Challenge state={state} /> : <Lesson state={state} />;
}
