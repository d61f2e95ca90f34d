// How many of a group are here.

import type { State } from "../../../protocol";
import { guessersOf } from "../../../rules/state";
import { c } from "../text";

/** A seat outlasts its lesson, so only those who are online count. */
export function attendance(state: State) {
  const seated = guessersOf(state);
  const here = seated.filter(({ online }) => online).length;
  const expected = Math.max(seated.length, state.roster?.length ?? 0);
  return here === expected ? c.present(here) : c.hereOf(here, expected);
}
