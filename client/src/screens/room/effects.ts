// What a room does by itself when something changes.

import { useEffect, useRef } from "preact/hooks";
import type { State } from "../../protocol";
import { haveRulesChanged } from "../../rules/changes";
import { lineOf } from "../../rules/state";
import { notify } from "../../store";
import { dotted, t } from "../../text";
import { nameOf } from "../../text/names";
import { describeMatch } from "../../text/summary";

/** Says who has left a room for two. After a round, the result says it instead. */
export function useDepartures({ players, led, phase }: State) {
  const before = useRef(players);
  useEffect(() => {
    const gone = before.current.find(({ player, bot }) => !bot && !lineOf(players, player));
    if (gone && !led && phase !== "finished") notify(t.hasLeft(gone.name));
    before.current = players;
  }, [players]);
}

/** Says that the host has changed a round that has not begun. On a result, the change is shown to be agreed to. */
export function useRuleChanges(state: State) {
  const before = useRef(state);
  useEffect(() => {
    const host = state.players.find(({ host }) => host);
    const isNews =
      host?.player !== state.you.player && before.current.phase !== "finished" && state.phase !== "finished";
    if (isNews && haveRulesChanged(before.current, state)) {
      notify(t.changedTo(nameOf(host), dotted(...describeMatch(state))));
    }
    before.current = state;
  }, [state]);
}
